package view

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Played is an attack, a save, a spell, a feature or plain damage, with what it came to.
type Played struct {
	// Entry is the number of its log entry.
	Entry  int64
	Play   *combat.Play
	Events []combat.Event
	// Actor is whose doing it is, or nil.
	Actor *rules.Creature
	// Turn is set if it is the actor's.
	Turn *Turn
	// Spared is the creature that an amendment turned it away from, or nil.
	Spared *rules.Creature
	// Amended marks a later version, and Again a repeat of an earlier attack.
	Amended, Again bool
	// Given lists the options that were given and that only some rulesets take notice of.
	Given []rules.Mechanic
}

// markAmended adds to a title that this is a later version, if it is.
func (p Played) markAmended(title string) string {
	if p.Amended {
		return dotted(title, "amended")
	}
	return title
}

// Play shows what was played.
func (v View) Play(p Played) Reply {
	told, withheld := v.sift(p.Events)
	p.Events = told
	return v.withAside(v.play(p), withheld)
}

func (v View) play(p Played) Reply {
	var r Reply
	switch {
	case p.Play.Turn != nil:
		return v.wholeTurn(p)
	case onlyMoves(p):
		r = v.walk(p)
	case p.Play.Attack != nil && len(ownSwings(p.Events)) > 0:
		r = v.attack(p)
	case p.Play.Save != nil:
		r = v.saves(p)
	case p.Play.Use != nil:
		r = v.use(p)
	case p.Play.Check != nil:
		r = v.Checks(p.Events)
		if p.Play.Aimed {
			r.offer(v.playButtons(p)...)
		}
		return r
	case p.Play.Death != nil:
		r = v.DeathSaved(p.Events)
		if p.Play.Aimed {
			r.offer(v.playButtons(p)...)
		}
		return v.WithTurn(r, p.Turn)
	case p.Play.Damage != nil:
		r = v.damaged(p)
	default:
		r = v.anyPlay(p)
	}
	return v.withRolls(p.Events, r)
}

// subjects lists those whom the events of one type happened to, each once.
func subjects[E combat.Event](events []combat.Event) []*rules.Creature {
	var all []*rules.Creature
	for _, e := range combat.Find[E](events) {
		if !slices.Contains(all, e.Subject()) {
			all = append(all, e.Subject())
		}
	}
	return all
}

// anyPlay shows a play that has no shape of its own: a group's attacks, or a turn's end that has been amended.
func (v View) anyPlay(p Played) Reply {
	title := "Between turns"
	if swings := ownSwings(p.Events); p.Play.Attacks != nil {
		title = dotted(groupTitle(swings), v.tally(swings))
	}
	if p.Play.Join != nil {
		title = "Initiative"
	}
	title = p.markAmended(title)
	card := &card{title: esc(title), colour: orange, footer: []string{v.rulesName()}}
	card.add(v.story(p.Events, nil)...)
	card.tail = v.briefs(subjects[*combat.Attacked](p.Events))
	if p.Play.Join != nil {
		noteInitiatives(card, combat.Find[*combat.Joined](p.Events))
	}
	r := v.change(card, title)
	r.offer(v.playButtons(p)...)
	return v.WithTurn(r, p.Turn)
}

func (v View) damaged(p Played) Reply {
	hurts := slices.DeleteFunc(combat.Find[*combat.Hurt](p.Events), func(e *combat.Hurt) bool { return e.Name != "" })
	var r Reply
	if e := hurts[0]; len(hurts) == 1 {
		lines := slices.Concat(v.woundLines(e.Wound, e.Who.GMControlled()), v.story(p.Events, e), v.ignored(p.Given))
		r = v.happened(e.Who, red, "takes "+number(e.HP)+" damage", lines...)
	} else {
		targets := subjects[*combat.Hurt](p.Events)
		summary := few(creatureNames(targets), 3) + " take damage"
		card := &card{title: esc(summary), colour: red, tail: v.ignored(p.Given)}
		card.add(v.story(p.Events, nil)...)
		r = v.change(card, summary)
	}
	r.offer(v.playButtons(p)...)
	return r
}

// playButtons are those that any result may have: reactions, checks that are due, Amend and Undo.
func (v View) playButtons(p Played) buttons {
	const most = 3 * maxInRow // the turn's own buttons need the rest
	var offered buttons
	if p.Play.Aimed {
		offered = buttons{
			plainButton("Working", tap(ShowWorking, p.Entry)), plainButton("Amend", tap(OfferAmend, p.Entry)),
		}
	}
	offered = append(offered, plainButton("Undo", tap(UndoEntry, p.Entry)))
	offered = append(offered, v.answerButtons(p)...)
	return offered[:min(len(offered), most)]
}
