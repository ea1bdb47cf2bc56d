package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// orderLines lists the combatants, with less about each the more there are, so that all of them fit.
func (v View) orderLines(f combat.Fight) []string {
	var lines []string
	for _, room := range []struct{ name, rest int }{{90, 400}, {40, 80}, {26, 50}, {18, 36}, {14, 16}} {
		lines = lines[:0]
		for _, place := range f.Order {
			c := f.Creatures[place.ID]
			name := esc(shortName(c.Name, room.name))
			line := dotted(number(place.Initiative)+" "+bold(name), names.Clip(v.brief(c), room.rest))
			if c.Out() {
				line = dotted(number(place.Initiative)+" ~~"+name+"~~", string(c.Life()))
			}
			lines = append(lines, when(c.ID == f.Turn, "▶ ")+line)
		}
		if length(lines...) < roomForLines {
			break
		}
	}
	return lines
}

// shortName clips a name but keeps its number, which is what tells a group apart.
func shortName(name string, limit int) string {
	group, n := names.Group(name)
	return names.Clip(group, limit) + when(n > 0, " "+number(n))
}

// tracker is the card of the turn order.
func (v View) tracker(f combat.Fight, title string) *card {
	card := &card{title: title, colour: sky, footer: []string{v.rulesFooter()}}
	card.add(v.orderLines(f)...)
	card.add(when(len(f.Order) == 0, "Nobody has joined yet."))
	card.paragraph(when(f.Round == 0, "Players: press **Join**.\nGM: press **Add monsters**, then **Begin**."))
	return card
}

func turnTitle(f combat.Fight) string {
	switch c := f.Current(); {
	case c != nil:
		return fmt.Sprintf("Round %d · %s's turn", f.Round, c.Name)
	case f.Round > 0:
		return fmt.Sprintf("Round %d", f.Round)
	}
	return "Roll for initiative"
}

// withFight adds the order to the result, and the buttons that fit the moment.
func (v View) withFight(f combat.Fight, r Reply) Reply {
	r.Result.Encounter = encounterResult(f)
	if c := f.Current(); c != nil {
		r.offer(v.turnButtons(f.Encounter, c)...)
		return r
	}
	r.offer(
		button("Join", discordgo.PrimaryButton, tap(JoinFight, f.Began)), plainButton("Add monsters", tap(OfferMonsters, f.Began)),
		button("Begin", discordgo.SuccessButton, turnTap(EndTurn, f.Encounter)),
	)
	return r
}

func encounterResult(f combat.Fight) *EncounterResult {
	return &EncounterResult{
		Round: f.Round, Turn: combat.RefOf(f.Current()).Name,
		Order: names.Of(f.Order, func(p combat.Place) string { return f.Creatures[p.ID].Name }),
	}
}

// Encounter shows the order as it stands.
func (v View) Encounter(f combat.Fight) Reply {
	return v.withFight(f, v.reply(v.tracker(f, esc(turnTitle(f)))))
}

// Started opens an encounter.
func (v View) Started(f combat.Fight) Reply {
	r := v.Tracker(f)
	r.Summary = "Started an encounter"
	return r
}

// Entrant is a creature that has joined. Check is nil if its initiative was typed in.
type Entrant struct {
	Creature *rules.Creature
	Check    *combat.Checked
}

// Joined shows who joined.
func (v View) Joined(f combat.Fight, entrants []Entrant) Reply {
	summary := few(names.Of(entrants, func(e Entrant) string { return shortName(e.Creature.Name, 40) }), 4) + either(len(entrants) == 1, " joins", " join") + " the fight"
	card := &card{title: esc(summary), colour: sky}
	for _, e := range entrants[:min(len(entrants), 6)] {
		if e.Check != nil {
			card.tail = append(card.tail, esc(shortName(e.Creature.Name, 30))+": "+checkWords(*e.Check))
		}
	}
	r := v.withFight(f, v.change(card, summary))
	if len(entrants) == 1 {
		return v.of(entrants[0].Creature, r)
	}
	return r
}

// Left shows who left. If that passed the turn on, b is what it brought.
func (v View) Left(f combat.Fight, leavers []*rules.Creature, b *combat.Bookkeeping) Reply {
	summary := few(creatureNames(leavers), 3) + either(len(leavers) == 1, " leaves", " leave") + " the fight"
	if b == nil {
		return v.withFight(f, v.change(&card{title: esc(summary), colour: sky}, summary))
	}
	r := v.Turn(f, b)
	r.Content, r.Summary = esc(summary)+". "+r.Content, summary
	return r
}

// Turn announces a turn, and pings the creature's owner.
func (v View) Turn(f combat.Fight, b *combat.Bookkeeping) Reply {
	c := f.Current()
	card := &card{title: esc(turnTitle(f)), colour: sky}
	name := esc(shortName(c.Name, 40))
	card.tail = append([]string{
		when(c.Life() == rules.Dying, "🩸 "+name+" is dying, and makes a death save."),
		when(c.Life() == rules.Up && c.Incapacitated() != "", name+" is "+string(c.Incapacitated())+", and cannot act."),
		when(c.Momentum > 0 && v.rules.Uses(rules.Stagger), fmt.Sprintf("🏃 Momentum %d: %s must move at least %d ft.", c.Momentum, name, c.Momentum*rules.Square)),
	}, v.bookkeepingLines(b)...)
	if !slices.ContainsFunc(f.Order, func(p combat.Place) bool { return f.Creatures[p.ID].IsMonster() && !f.Creatures[p.ID].Out() }) &&
		slices.ContainsFunc(f.Order, func(p combat.Place) bool { return f.Creatures[p.ID].IsMonster() }) {
		card.tail = append(card.tail, "Every monster is down. `/encounter end` posts the summary.")
	}
	r := v.withFight(f, v.change(card, turnTitle(f)))
	if !c.IsMonster() {
		r.Content, r.Ping = mention(c.Owner)+", your turn.", c.Owner
	}
	return r
}

func (v View) bookkeepingLines(b *combat.Bookkeeping) []string {
	var recovered, ended []string
	for _, r := range b.Recovered {
		if !r.Creature.Hidden && v.seesDefence(r.Creature.IsMonster()) {
			recovered = append(recovered, esc(shortName(r.Creature.Name, 20))+" "+signed(r.Points))
		}
	}
	for _, e := range b.Ended {
		if !e.Creature.Hidden {
			ended = append(ended, esc(names.Clip(string(e.Condition), 20)+" on "+shortName(e.Creature.Name, 20)))
		}
	}
	lines := []string{when(ended != nil, "⌛ Ended: "+few(ended, 6)+"."), when(recovered != nil, "Stagger regained: "+few(recovered, 8)+".")}
	if b.Lapsed != nil && v.rules.Uses(rules.Stagger) {
		lines = append(lines, esc(shortName(b.Lapsed.Name, 40))+" did not move, and loses momentum.")
	}
	return present(lines...)
}

// LooseRound shows /stagger round. tracked is how many creatures were left to their encounters.
func (v View) LooseRound(b *combat.Bookkeeping, tracked int) Reply {
	card := &card{title: "A new round", colour: green, footer: []string{v.rulesFooter()}}
	card.add(v.bookkeepingLines(b)...)
	for _, r := range b.Recovered {
		if !r.Creature.Hidden && v.seesDefence(r.Creature.IsMonster()) {
			card.add(v.briefs([]*rules.Creature{r.Creature})...)
		}
	}
	card.add(when(len(card.lines) == 0, "Everyone has regained what stagger they can."))
	card.tail = []string{when(tracked > 0, "Creatures in an encounter were left out: `/encounter next` does this for them.")}
	return v.change(card, "A new round: everyone recovers")
}

// Ended sums an encounter up.
func (v View) Ended(f combat.Fight, tallies []campaign.Tally) Reply {
	summary := "The fight is over" + when(f.Round > 0, " after "+count(f.Round, "round"))
	card := &card{title: "🏁 " + summary, colour: green}
	var standing, down []string
	for _, place := range f.Order {
		c := f.Creatures[place.ID]
		if name := esc(shortName(c.Name, 30)); c.Life() == rules.Up {
			standing = append(standing, name+bracket(v.health(c)))
		} else {
			down = append(down, name+bracket(string(c.Life())))
		}
	}
	card.add(when(standing != nil, bold("Standing: ")+few(standing, 12)), when(down != nil, bold("Down: ")+few(down, 12)))
	card.paragraph(v.tallyLines(tallies)...)
	r := v.change(card, summary)
	r.Result.Encounter = encounterResult(f)
	return r
}

// MonsterMenu offers the monsters that could join: all of them, or by group.
func MonsterMenu(e *combat.Encounter, waiting []*rules.Creature) Reply {
	var (
		choices []choice
		groups  []string
		members = map[string][]*rules.Creature{}
	)
	for _, c := range waiting {
		group, _ := names.Group(c.Name)
		if members[group] == nil {
			groups = append(groups, group)
		}
		members[group] = append(members[group], c)
	}
	if open := slices.DeleteFunc(slices.Clone(waiting), func(c *rules.Creature) bool { return c.Hidden }); len(groups) > 1 && len(open) > 0 {
		choices = append(choices, choice{"All", count(len(open), "monster") + when(len(open) < len(waiting), ", leaving the hidden ones out"), "0"})
	}
	for _, group := range groups {
		first := members[group][0]
		detail := dotted(strings.Join(creatureNames(members[group]), ", "), when(first.Hidden, "hidden until it joins"))
		choices = append(choices, choice{group, when(detail != group, detail), fmt.Sprint(first.ID)})
	}
	return menu("Which monsters join?", tap(AddMonsters, e.Began), true, choices)
}
