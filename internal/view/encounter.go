package view

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Fight is an encounter as it stands. Turn is nil if it is nobody's.
type Fight struct {
	combat.Fight
	Turn *Turn
}

// shortName clips a name but keeps its number, which is what tells a group apart.
func shortName(name string, limit int) string {
	group, n := names.Group(name)
	if n > 0 {
		return names.Clip(group, limit) + " " + number(n)
	}
	return names.Clip(group, limit)
}

// shownName is a creature's name as a sentence has it: short, and escaped. c may be nil.
func shownName(c *rules.Creature) string { return esc(shortName(combat.RefOf(c).Name, 40)) }

// tracker is the card of the turn order.
func (v View) tracker(f combat.Fight, title string) *card {
	lines := v.orderLines(f)
	card := &card{title: title, colour: sky, lines: lines, footer: []string{legend(lines), v.rulesName()}}
	if len(f.Order) == 0 {
		card.add("Nobody has joined yet.")
	}
	if f.Round == 0 {
		press := "**Begin**"
		if !slices.ContainsFunc(f.Order, func(p combat.Place) bool { return f.Creatures[p.ID].IsMonster() }) {
			press = "**Add monsters**, then " + press
		}
		card.paragraph("Players not yet listed: press **Join**.\nGM: press " + press + ".")
	}
	return card
}

func turnTitle(f combat.Fight) string {
	up := slices.DeleteFunc(slices.Clone(f.Acting()), func(p combat.Place) bool { return f.Creatures[p.ID].Out() })
	switch c := f.Current(); {
	case len(up) > 1:
		kind, _ := names.Group(c.Name)
		return fmt.Sprintf("Round %d · %s group's turn", f.Round, kind)
	case c != nil && f.InLair:
		return fmt.Sprintf("Round %d · %s's lair", f.Round, c.Name)
	case c != nil:
		return fmt.Sprintf("Round %d · %s's turn", f.Round, c.Name)
	case f.Round > 0:
		return fmt.Sprintf("Round %d", f.Round)
	}
	return "Roll for initiative"
}

// withFight adds the order to the result, and the buttons that fit the moment.
func (v View) withFight(f Fight, r Reply) Reply {
	r.Result.Encounter = encounterResult(f.Fight)
	if f.Turn != nil {
		return v.WithTurn(r, f.Turn)
	}
	r.offer(
		button("Join", discordgo.PrimaryButton, tap(JoinFight, f.Began)),
		plainButton("Add monsters", tap(OfferMonsters, f.Began)),
		button("Begin", discordgo.SuccessButton, turnTap(EndTurn, f.Encounter)),
	)
	return r
}

func encounterResult(f combat.Fight) *EncounterResult {
	order := names.Of(f.Order, func(p combat.Place) string {
		if p.Lair {
			return f.Creatures[p.ID].Name + "'s lair"
		}
		return f.Creatures[p.ID].Name
	})
	return &EncounterResult{Round: f.Round, Turn: combat.RefOf(f.Current()).Name, Order: order}
}

// Encounter shows the order as it stands.
func (v View) Encounter(f Fight) Reply {
	r := v.withFight(f, v.reply(v.tracker(f.Fight, esc(turnTitle(f.Fight)))))
	r.offer(owedButtons(inOrder(f.Fight)...)...)
	return r
}

// Started opens an encounter.
func (v View) Started(f Fight) Reply {
	r := v.Tracker(f)
	r.Summary = "Started an encounter"
	return r
}

// Joined shows who joined.
func (v View) Joined(f Fight, events []combat.Event) Reply {
	joined := combat.Find[*combat.Joined](events)
	who := few(names.Of(joined, func(e *combat.Joined) string { return shortName(e.Who.Name, 40) }), 4)
	summary := who + " join the fight"
	if len(joined) == 1 {
		summary = who + " joins the fight"
	}
	card := &card{title: esc(summary), colour: sky}
	card.add(v.story(events, nil)...)
	noteInitiatives(card, joined)
	if len(joined) == 1 && !joined[0].Who.GMControlled() {
		card.footer = []string{"You will be mentioned when it is your turn."}
	}
	r := v.withFight(f, v.change(card, summary))
	if len(joined) == 1 {
		return v.withCreature(joined[0].Who, r)
	}
	return r
}

func noteInitiatives(card *card, joined []*combat.Joined) {
	for _, e := range joined[:min(len(joined), 6)] {
		if e.Check != nil {
			card.note(esc(shortName(e.Who.Name, 30)) + ": " + checkWords(e.Check))
		}
	}
}

// Left shows who left, and the next turn if that passed it on.
func (v View) Left(f Fight, leavers []*rules.Creature, events []combat.Event) Reply {
	verb := " leave"
	if len(leavers) == 1 {
		verb = " leaves"
	}
	return v.orderChanged(f, few(creatureNames(leavers), 3)+verb+" the fight", events)
}

// Reordered shows some creatures' new place, and the next turn if they delayed. before may be nil.
func (v View) Reordered(f Fight, movers []*rules.Creature, before *rules.Creature, events []combat.Event) Reply {
	verb, place := " go ", "last"
	if len(movers) == 1 {
		verb = " goes "
	}
	if before != nil {
		place = "before " + before.Name
	}
	return v.orderChanged(f, few(creatureNames(movers), 3)+verb+place, events)
}

func (v View) orderChanged(f Fight, summary string, events []combat.Event) Reply {
	if len(combat.Find[*combat.TurnBegan](events)) == 0 {
		return v.withFight(f, v.change(&card{title: esc(summary), colour: sky}, summary))
	}
	r := v.NewTurn(f, Played{Events: events})
	r.Content, r.Summary = esc(summary)+". "+r.Content, summary
	return r
}

// NewTurn announces a turn with all that came between it and the last, and pings the creature's owner.
// p may have no Play.
func (v View) NewTurn(f Fight, p Played) Reply {
	told, withheld := v.sift(p.Events)
	p.Events = told
	title := turnTitle(f.Fight)
	card := &card{title: esc(title), colour: sky}
	c := v.Seen(f.Current())
	if c != nil && !f.InLair {
		card.add(v.turnWarnings(c)...)
	}
	between, due := v.bookkeepingLines(p.Events), v.dueButtons(f.Fight, p.Events)
	open := p.Play != nil && p.Play.Open()
	card.add(between...)
	if f.MonstersBeaten() {
		card.add("Every monster is down. **End the fight** posts the summary.")
	} else {
		card.footer = []string{v.upNext(f.Fight)}
	}
	if f.Turn != nil && len(nonEmpty(between...)) == 0 && len(due) == 0 && !open && !v.hasMomentum(c) {
		f.Turn = new(*f.Turn)
		f.Turn.bareMention = p.Entry
	}
	r := v.withRolls(p.Events, v.withFight(f, v.change(card, title)))
	r.offer(due...)
	if open {
		r.offer(v.playButtons(p)...)
	}
	if c != nil && !c.GMControlled() {
		r.Content, r.Ping = mention(c.Player())+", your turn.", c.Player()
	}
	return v.withAside(r, withheld)
}

// turnWarnings says what a creature must do, or cannot, in the turn that it begins.
func (v View) turnWarnings(c *rules.Creature) (lines []string) {
	name := shownName(c)
	if c.Life() == rules.Dying {
		lines = append(lines, "🩸 "+name+" is dying, and makes a death save.")
	}
	if unable := v.book.Idle(c); c.Life() == rules.Up && unable != "" {
		lines = append(lines, name+" is "+esc(stateWords(unable))+", and cannot act.")
	}
	if v.hasMomentum(c) {
		feet := c.Momentum * rules.Square
		lines = append(lines, fmt.Sprintf("🏃 Momentum %d: %s must move at least %d ft.", c.Momentum, name, feet))
	}
	return lines
}

// steadied lists those whom the audience may know to have regained stagger.
func (v View) steadied(events []combat.Event) []*combat.StaggerRegained {
	return slices.DeleteFunc(combat.Find[*combat.StaggerRegained](events), func(e *combat.StaggerRegained) bool {
		return !v.knowsOf(e.Who) || !v.seesDefence(e.Who.GMControlled())
	})
}

func (v View) bookkeepingLines(events []combat.Event) []string {
	recovered := names.Of(v.steadied(events), func(e *combat.StaggerRegained) string {
		return esc(shortName(e.Who.Name, 20)) + " " + signed(e.Points)
	})
	lines := v.story(events, nil)
	if len(recovered) > 0 {
		lines = append(lines, "Stagger regained: "+few(recovered, 8)+".")
	}
	return lines
}

// UntrackedRound shows /stagger round. tracked says whether any creatures were left to their encounters.
func (v View) UntrackedRound(p Played, tracked bool) Reply {
	told, withheld := v.sift(p.Events)
	p.Events = told
	card := &card{title: "A new round", colour: green, footer: []string{v.rulesFooter()}}
	card.add(v.bookkeepingLines(p.Events)...)
	for _, e := range v.steadied(p.Events) {
		card.add(v.briefs([]*rules.Creature{e.Who})...)
	}
	if len(card.lines) == 0 {
		card.add("Everyone has regained what stagger they can.")
	}
	if tracked {
		card.note("Creatures in an encounter were left out: `/encounter next` does this for them.")
	}
	r := v.withRolls(p.Events, v.change(card, "A new round: everyone recovers"))
	if p.Play.Open() && v.showsRoll(told) {
		r.offer(v.playButtons(p)...)
	}
	return v.withAside(r, withheld)
}

// Ended sums an encounter up.
func (v View) Ended(f Fight, tallies []campaign.CreatureStats) Reply {
	summary := "The fight is over"
	if f.Round > 0 {
		summary += " after " + count(f.Round, "round")
	}
	card := &card{title: "🏁 " + summary, colour: green}
	var (
		standing, down []string
		defeated       []*rules.Creature
	)
	for _, place := range f.Order {
		c := f.Creatures[place.ID]
		if place.Lair {
			continue
		}
		switch name := esc(shortName(c.Name, 30)); c.Life() {
		case rules.Up:
			standing = append(standing, name+bracket(v.health(c)))
		case rules.Defeated:
			defeated = append(defeated, c)
		default:
			down = append(down, name+bracket(string(c.Life())))
		}
	}
	card.add(
		labelled(bold("Standing: "), few(standing, 12)),
		labelled(bold("Down: "), few(down, 12)),
		labelled(bold("Defeated: "), esc(few(foldNames(defeated), 12))),
		xpLine(f.Fight),
	)
	harmless := func(t campaign.CreatureStats) bool { return t.Monster && t.Dealt == 0 }
	card.paragraph(v.tallyLines(slices.DeleteFunc(slices.Clone(tallies), harmless))...)
	r := v.change(card, summary)
	r.Result.Encounter = encounterResult(f.Fight)
	return r
}
