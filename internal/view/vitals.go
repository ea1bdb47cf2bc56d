package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// happened is the reply to a small change to one creature: "<name> <what>", any lines, and its status.
// what is plain text and goes into the log, so it must hold nothing that secrecy hides.
func (v View) happened(c *rules.Creature, colour int, what string, lines ...string) Reply {
	card := &card{title: esc(c.Name + " " + what), colour: colour, tail: v.status(c)}
	card.add(lines...)
	return v.of(c, v.change(card, c.Name+" "+what))
}

// footing shows what stagger and momentum do to the creature's defence now.
func (v View) footing(c *rules.Creature) string {
	return when(v.seesDefence(c.IsMonster()), v.defenceBrief(c))
}

// Stagger shows stagger points and what they do.
func (v View) Stagger(c *rules.Creature) Reply {
	c = v.Seen(c)
	v.onStagger = true
	card := &card{title: esc(c.Name) + "'s stagger", colour: blue, tail: v.status(c), footer: []string{v.rulesFooter()}}
	if v.seesDefence(c.IsMonster()) {
		penalty := v.book.StaggerPenalty(c)
		effect := either(v.book.Uses(rules.EvasionOptions), "attacks against it get +%d", "−%d to dodge and shield")
		card.add("Stagger points "+worked(v.book.MaxStagger(c)), when(penalty > 0, fmt.Sprintf("%d lost: "+effect, v.book.StaggerLost(c), penalty)),
			fmt.Sprintf("Regains %d each round, and %d for each forfeit.", v.book.RoundRecovery(c), v.book.Figure(rules.ForfeitPoints)))
		card.paragraph(v.footing(c))
	}
	return v.of(c, v.reply(card))
}

// Footwork shows what a creature did about its stagger or its movement.
func (v View) Footwork(c *rules.Creature, events []combat.Event) Reply {
	const conflict = "⚠️ That is both a move and a forfeited move in one round. The GM may want to `/undo` one."
	v.onStagger = true
	seen := v.seesDefence(c.IsMonster())
	if len(events) == 0 {
		return v.happened(c, green, "is steady again", v.footing(c))
	}
	switch e := events[0].(type) {
	case *combat.Staggered:
		lost := when(seen, "Loses "+strings.Join(rolledLines(e.Rolled, maxFaces), ", ")+" stagger.")
		return v.happened(c, orange, "is staggered", append([]string{lost, v.footing(c)}, v.story(events, e)...)...)
	case *combat.Steadied:
		return v.happened(c, green, "forfeits the "+e.Forfeit.Label()+" to recover",
			when(seen, "Regains "+number(e.Points)+" stagger."), when(e.Conflict, conflict), v.footing(c))
	case *combat.Moved:
		onward := fmt.Sprintf("Momentum %s: next turn must move at least %d ft.", bold(number(c.Momentum)), c.Momentum*rules.Square)
		return v.happened(c, sky, moveWords(e), dashCost(e),
			when(e.Demanded > 0, fmt.Sprintf("⚠️ Momentum called for at least %d ft. The GM decides what stopping short costs.", e.Demanded)),
			when(e.Conflict, conflict), either(c.Momentum > 0, onward, "No momentum."), v.footing(c))
	}
	return v.happened(c, green, "stands up", "That takes half of the turn's movement.")
}

func moveWords(e *combat.Moved) string {
	switch {
	case e.Dash && e.Flew:
		return fmt.Sprintf("dashes %d ft on the wing", e.Feet)
	case e.Dash:
		return fmt.Sprintf("dashes %d ft", e.Feet)
	case e.Flew:
		return fmt.Sprintf("flies %d ft", e.Feet)
	}
	return fmt.Sprintf("moves %d ft", e.Feet)
}

func dashCost(e *combat.Moved) string {
	switch {
	case e.Late:
		return "⚠️ A Dash takes the action, which is spent already. The GM may want to `/undo` it."
	case e.Took == rules.Action:
		return "That takes the action."
	case e.Took == rules.BonusAction:
		return "That takes the bonus action."
	}
	return ""
}

// Healed shows healing. It gives the amount rolled, since the amount regained could betray a monster's maximum.
func (v View) Healed(targets []*rules.Creature, events []combat.Event) Reply {
	events = v.told(events)
	healed := combat.Find[*combat.Healed](events)
	if len(targets) > 1 || len(healed) == 0 {
		return v.group(targets, green, "· healing", v.story(events, nil)...)
	}
	c, e := targets[0], healed[0]
	amount, working := number(e.Amount), strings.Join(rolledLines(e.Rolled, maxFaces), ", ")+bracket(esc(e.Fullest))
	if e.Temporary {
		return v.happened(c, green, "gains temporary hit points", when(v.seesHP(c.IsMonster()), working+". They do not add up: the larger amount stays."))
	}
	return v.happened(c, green, "is healed for "+amount, when(working != amount, working), when(e.Woke, esc(c.Name)+" is back in the fight."))
}

// HPSet shows hit points, or temporary ones, set outright.
func (v View) HPSet(c *rules.Creature, set *combat.SetHP, before int, events []combat.Event) Reply {
	change := when(v.seesHP(c.IsMonster()), fmt.Sprintf(" from %d to %d", before, set.Value))
	return v.happened(c, blue, "· "+when(set.Temporary, "temporary ")+"hit points set"+change, v.story(events, nil)...)
}

// ConditionAdded shows what was put on creatures by a typed name. near is a known condition that free text looks like, or "".
func (v View) ConditionAdded(creatures []*rules.Creature, typed string, events []combat.Event, near string) Reply {
	name, about := typed, ""
	if condition, _, known := v.book.ParseCondition(typed); known {
		name, about = string(condition), v.book.Condition(condition).About
	}
	if gained := combat.Find[*combat.Gained](events); len(gained) > 0 {
		e := &gained[0].Effect
		if name = e.Name; e.Feature {
			about = esc(v.book.Feature(name).About)
		}
		if about == "" {
			about = "This is a reminder, and changes no roll." + when(near != "", " If you meant "+near+", `/undo` this and add that.")
		}
		if lasts := lastingWords(e); lasts != "" && !gained[0].Kept {
			loose := e.Rounds > 0 && creatures[0].Seat.Channel == ""
			about += " Lasts " + strings.TrimPrefix(lasts, "for ") + when(loose, ", counted in an encounter or by `/stagger round`") + "."
		}
	}
	others := slices.DeleteFunc(slices.Clone(events), func(event combat.Event) bool {
		gained, isGain := event.(*combat.Gained)
		_, fell := event.(*combat.Fell)
		return isGain && !gained.Kept || fell
	})
	return v.group(creatures, purple, "· "+name, append([]string{about}, v.story(others, nil)...)...)
}

// ConditionRemoved shows a condition gone, and all that went with it.
func (v View) ConditionRemoved(creatures []*rules.Creature, name string, events []combat.Event) Reply {
	others := slices.DeleteFunc(slices.Clone(events), func(event combat.Event) bool {
		lost, ok := event.(*combat.Lost)
		return ok && lost.Why == combat.Removed && lost.Effect.Name == name
	})
	return v.group(creatures, green, "· no longer "+when(!v.book.IsCondition(name) && v.book.Feature(name) != nil, "under ")+name, v.story(others, nil)...)
}

// Rested shows a rest.
func (v View) Rested(rest *combat.Rest, events []combat.Event) Reply {
	creatures, long := subjects[*combat.Rested](events), rest.Kind == rules.LongRest
	if len(creatures) == 0 {
		return v.group(subjects[*combat.Unaffected](events), orange, "· no rest", v.story(events, nil)...)
	}
	counts := slices.ContainsFunc(creatures, func(c *rules.Creature) bool { return len(c.Classes) > 0 })
	restored := present(when(long, "hit points"), when(v.book.Uses(rules.Stagger), "stagger"), when(counts, either(long, "slots and uses", "short-rest uses")))
	fighting := slices.ContainsFunc(creatures, func(c *rules.Creature) bool { return c.Seat.Channel != "" })
	return v.group(creatures, green, "· "+string(rest.Kind)+" rest", slices.Concat(
		[]string{when(len(restored) > 0, capital(strings.Join(restored, ", "))+" restored.")}, v.story(events, nil), []string{
			when(!long && rest.HitDice == 0, "To spend hit dice, give their number in `hit-dice`."),
			when(fighting, "⚠️ That is a rest during an encounter. If it was a slip, `/undo` it."),
		})...)
}

// group is happened for one creature or several.
func (v View) group(creatures []*rules.Creature, colour int, what string, lines ...string) Reply {
	if len(creatures) == 1 {
		return v.happened(creatures[0], colour, what, lines...)
	}
	summary := few(names.Of(creatureNames(creatures), func(name string) string { return names.Clip(name, 30) }), 4) + " " + what
	card := &card{title: esc(summary), colour: colour}
	card.add(lines...)
	card.paragraph(v.briefs(creatures)...)
	return v.change(card, summary)
}

// DeathSaved shows a death save.
func (v View) DeathSaved(events []combat.Event) Reply {
	e := combat.Find[*combat.DeathSaved](events)[0]
	colour, what := green, "passes a death save"
	switch life := e.Who.Life(); {
	case life == rules.Up:
		what = "rolls a 20 and wakes with 1 hit point"
	case life == rules.Stable:
		what = "is stable"
	case life == rules.Dead:
		colour, what = grey, "dies"
	case !e.Passed:
		colour, what = red, "fails "+either(e.Die.Face == 1, "two death saves", "a death save")
	}
	return v.happened(e.Who, colour, what, "DC "+number(rules.DeathSaveDC)+": "+checkWords(&e.Checked))
}
