package view

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// saves shows several targets' saves against one thing.
func (v View) saves(p Played) Reply {
	card := &card{colour: orange, footer: []string{v.rulesName()}}
	first, targets, verdict := v.savesOn(card, p.Events)
	actor, verdict := combat.RefOf(p.Actor).Name, p.markAmended(verdict)
	card.title = dotted(esc(shortName(actor, 30)), esc(dotted(names.Clip(first.Name, 40), verdict)))
	card.tail = append(v.ignored(p.Given), card.tail...)
	if len(targets) == 1 {
		card.note(v.status(targets[0])...)
	}

	r := v.change(card, dotted(actor, first.Name, verdict))
	if len(targets) == 1 {
		r = v.withCreature(targets[0], r)
	}
	r.offer(v.playButtons(p)...)
	return v.WithTurn(r, p.Turn)
}

// savesOn fills in a card with the saves that some events open with, and all that followed.
func (v View) savesOn(
	card *card, events []combat.Event,
) (first *combat.Saved, targets []*rules.Creature, verdict string) {
	n := narrator{events: events}
	saves := slices.DeleteFunc(combat.Find[*combat.Saved](events), func(e *combat.Saved) bool { return !n.headed(e) })
	var (
		passed int
		rolled combat.Rolled
	)
	for _, e := range saves {
		targets = append(targets, e.Who)
		if e.Passed {
			passed++
		}
		if e.Wound != nil {
			rolled = e.Wound.Rolled
		}
	}
	first, verdict = saves[0], fmt.Sprintf("%d of %d saved", passed, len(saves))
	if len(saves) == 1 {
		verdict = first.Who.Name + savesOrFails(first)
	}
	if len(saves) > 1 && len(rolled) > 0 {
		amount := dotted(partNames(rolled)...)
		if v.SeesDefenceOf(targets...) {
			amount = bold(partWords(rolled))
		}
		if first.Half {
			amount = dotted(amount, "half on a save")
		}
		card.add(amount)
	}
	card.add(v.story(events, nil)...)
	return first, targets, dotted(saveWords(first), verdict)
}

// passMark goes before the name of one who has made a save or a check.
func passMark(passed bool) string {
	if passed {
		return "✅ "
	}
	return "❌ "
}

func passedOrFailed(passed bool) string {
	if passed {
		return "passed"
	}
	return "failed"
}

func savesOrFails(e *combat.Saved) string {
	if e.Passed {
		return " saves"
	}
	return " fails"
}

// Checks shows ability checks.
func (v View) Checks(events []combat.Event) Reply {
	checks := combat.Find[*combat.CheckRolled](events)
	first, passed := checks[0], 0
	for _, e := range checks {
		if e.Passed {
			passed++
		}
	}
	var verdict string
	switch {
	case first.Against != nil && len(checks) == 2 && first.Passed:
		verdict = first.Who.Name + " wins"
	case first.Against != nil && len(checks) == 2:
		verdict = first.Against.Name + " wins"
	case first.Against != nil:
		verdict = "against " + first.Against.Name
	case len(checks) == 1 && first.DC != 0:
		verdict = first.Who.Name + " " + number(first.Total) + ", " + passedOrFailed(first.Passed)
	case len(checks) == 1:
		verdict = first.Who.Name + " " + number(first.Total)
	case first.DC != 0:
		verdict = fmt.Sprintf("%d of %d passed", passed, len(checks))
	}
	summary := dotted(first.What+" check", verdict)
	if first.DC != 0 {
		summary = "DC " + number(first.DC) + " " + summary
	}
	card := &card{title: esc(summary), colour: sky}
	card.add(v.story(events, nil)...)
	r := v.withRolls(events, v.change(card, summary))
	if len(checks) == 1 {
		return v.withCreature(first.Who, r)
	}
	return r
}

// saveLines is one save. One of several is a single line, and so is one that follows a volley's hit.
func (n *narrator) saveLines(e *combat.Saved) []string {
	if n.listed(e) {
		return []string{n.listedSave(e)}
	}
	who := passMark(e.Passed) + bold(esc(shortName(e.Who.Name, 24))) + savesOrFails(e)
	roll := checkWords(&e.Checked) + bracket(esc(e.Turned), esc(e.Spared))
	var lines []string
	switch {
	case n.headed(e):
		lines = []string{who + ": " + roll}
	case n.followsSwing(e) && len(n.swings) > 1:
		lines = []string{dotted(append([]string{who + saveTotal(e), saveWords(e)}, saveNotes(e)...)...)}
	default:
		lines = []string{n.onlyOnce(saveHeader(e)), who + ": " + roll}
	}
	if e.Wound != nil {
		lines = append(lines, n.damageLine(e.Wound, e.Who.GMControlled()))
	}
	return lines
}

// followsSwing reports whether a save is part of one of the attacks that are being told.
func (n *narrator) followsSwing(e *combat.Saved) bool {
	sameName := func(swing *combat.Attacked) bool { return swing.Strike.Name == e.Name }
	return e.Kind == combat.NewSave && slices.ContainsFunc(n.swings, sameName)
}

func saveTotal(e *combat.Saved) string {
	if e.Check.Fails != "" {
		return ""
	}
	return ": " + number(e.Total)
}

func saveNotes(e *combat.Saved) []string {
	return append(checkNotes(&e.Checked), esc(e.Turned), esc(e.Spared))
}

func (n *narrator) listedSave(e *combat.Saved) string {
	mark, w := passMark(e.Passed), e.Wound
	who := mark + bold(esc(shortName(e.Who.Name, 24)))
	switch {
	case n.faces < 0 && w == nil:
		return mark + esc(shortName(e.Who.Name, 12))
	case n.faces < 0 && e.Who.HP == 0:
		return dotted(mark+esc(shortName(e.Who.Name, 12)), number(w.HP)+" damage", "down")
	case n.faces < 0:
		return dotted(mark+esc(shortName(e.Who.Name, 12)), number(w.HP)+" damage")
	case w == nil:
		return dotted(who+savesOrFails(e)+saveTotal(e), dotted(distinct(saveNotes(e))...))
	}
	notes, stopped := saveNotes(e), ""
	if n.seesDefence(e.Who.GMControlled()) {
		notes = append(notes, resistances(w)...)
		if w.DR() > 0 {
			stopped = number(-w.DR()) + " DR"
		}
	}
	words := []string{who + saveTotal(e), stopped, bold(number(w.HP) + " damage"), n.healthBriefly(e.Who)}
	return dotted(append(words, distinct(notes)...)...)
}

// listed reports whether a save is one of several that the reply's title is about.
func (n *narrator) listed(e *combat.Saved) bool {
	return n.headed(e) && slices.ContainsFunc(n.events, func(event combat.Event) bool {
		other, ok := event.(*combat.Saved)
		return ok && other != e && n.headed(other)
	})
}

// toldOfFall reports whether a fall to 0 hit points is plain from the line of its save, or from the card's status.
func (n *narrator) toldOfFall(e *combat.Became) bool {
	if e.Massive || e.Life != rules.Defeated && e.Life != rules.Dying {
		return false
	}
	attacked := slices.ContainsFunc(n.swings, func(swing *combat.Attacked) bool { return swing.Who == e.Who })
	return attacked || slices.ContainsFunc(combat.Find[*combat.Saved](n.events), func(s *combat.Saved) bool {
		return s.Who == e.Who && s.Wound != nil && n.headed(s)
	})
}

// headed reports whether a save is one of those that the reply's title is about, which are the first thing to happen.
func (n *narrator) headed(e *combat.Saved) bool {
	first := firstSave(n.events)
	return first != nil && first.Kind == combat.NewSave && e.Kind == combat.NewSave &&
		e.Name == first.Name && e.DC == first.DC && e.Ability == first.Ability
}

// firstSave returns the save that an action opens with, or nil if it opens with another roll or has none.
func firstSave(events []combat.Event) *combat.Saved {
	var used *combat.Used
	for i, event := range events {
		switch e := event.(type) {
		case *combat.Moved: // whatever befell it on the way does not count
			own := slices.DeleteFunc(combat.Find[*combat.Saved](events[i:]), func(save *combat.Saved) bool {
				return save.Kind != combat.NewSave || save.Swing != 0
			})
			if len(own) == 0 {
				return nil
			}
			return own[0]
		case *combat.Used:
			used = cmp.Or(used, e)
		case *combat.Saved:
			warded := used != nil && used.Who == e.Who && used.Name != e.Name // its user had a ward to get past
			if warded || e.Aside {
				return nil
			}
			return e
		case *combat.Attacked, *combat.Hurt, *combat.CheckRolled, *combat.TableRolled, *combat.RoundBegan,
			*combat.TurnBegan:
			return nil
		}
	}
	return nil
}

func saveWords(e *combat.Saved) string { return fmt.Sprintf("DC %d %s save", e.DC, e.Ability.Label()) }

func saveHeader(e *combat.Saved) string {
	if e.Kind == combat.ConcentrationCheck {
		return "🧠 Concentration, DC " + number(e.DC)
	}
	return dotted(capital(esc(e.Name)), saveWords(e))
}

// listedFirst returns the events with the listed saves together, before all that came of them.
func (n *narrator) listedFirst() []combat.Event {
	var saves, rest []combat.Event
	for _, event := range n.events {
		if e, ok := event.(*combat.Saved); ok && n.listed(e) {
			saves = append(saves, e)
		} else {
			rest = append(rest, event)
		}
	}
	return append(saves, rest...)
}
