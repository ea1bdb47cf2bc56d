package view

import (
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// saves shows several targets' saves against one thing.
func (v View) saves(p Played) Reply {
	card := &card{colour: orange, footer: []string{v.rulesFooter()}}
	first, targets, verdict := v.savesOn(card, p.Events)
	actor, verdict := combat.RefOf(p.Actor).Name, dotted(verdict, when(p.Amended, "amended"))
	card.title = dotted(esc(shortName(actor, 30)), esc(dotted(names.Clip(first.Name, 40), verdict)))
	card.tail = append(v.ignored(p.Given), card.tail...)

	r := v.change(card, dotted(actor, first.Name, verdict))
	if len(targets) == 1 {
		r = v.of(targets[0], r)
	}
	r.offer(v.playButtons(p)...)
	return v.WithTurn(r, p.Turn)
}

// savesOn fills in a card with the saves that some events open with, and all that followed.
func (v View) savesOn(card *card, events []combat.Event) (first *combat.Saved, targets []*rules.Creature, verdict string) {
	n := narrator{events: events}
	saves := slices.DeleteFunc(combat.Find[*combat.Saved](events), func(e *combat.Saved) bool { return !n.headed(e) })
	var (
		passed, hp int
		rolled     combat.Rolled
	)
	for _, e := range saves {
		if targets = append(targets, e.Who); e.Passed {
			passed++
		}
		if e.Wound != nil {
			hp, rolled = hp+e.Wound.HP, e.Wound.Rolled
		}
	}
	first, verdict = saves[0], fmt.Sprintf("%d of %d saved", passed, len(saves))
	if len(saves) == 1 {
		verdict = first.Who.Name + either(first.Passed, " saves", " fails")
	}
	if v.SeesDefenceOf(targets...) {
		card.add(rolledLines(rolled, maxFaces)...)
	}
	card.add(when(first.Half && len(rolled) > 0, "Half on a success."))
	card.paragraph(v.story(events, nil)...)
	card.tail = append(card.tail, when(len(saves) > 1 && hp > 0, "In all: "+bold(number(hp)+" damage")))
	return first, targets, dotted(saveWords(first), verdict)
}

// Checks shows ability checks.
func (v View) Checks(events []combat.Event) Reply {
	checks := combat.Find[*combat.Tested](events)
	first, passed := checks[0], 0
	for _, e := range checks {
		if e.Passed {
			passed++
		}
	}
	var verdict string
	switch {
	case first.Against != nil && len(checks) == 2:
		verdict = either(first.Passed, first.Who.Name, first.Against.Name) + " wins"
	case first.Against != nil:
		verdict = "against " + first.Against.Name
	case len(checks) == 1:
		verdict = first.Who.Name + " " + number(first.Total) + when(first.DC != 0, either(first.Passed, ", passed", ", failed"))
	case first.DC != 0:
		verdict = fmt.Sprintf("%d of %d passed", passed, len(checks))
	}
	summary := dotted(when(first.DC != 0, "DC "+number(first.DC)+" ")+first.What+" check", verdict)
	card := &card{title: esc(summary), colour: sky}
	card.add(v.story(events, nil)...)
	r := v.withRolls(events, v.change(card, summary))
	if len(checks) == 1 {
		return v.of(first.Who, r)
	}
	return r
}
