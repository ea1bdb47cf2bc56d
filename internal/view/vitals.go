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
	return v.withCreature(c, v.change(card, c.Name+" "+what))
}

// staggerLine shows what stagger and momentum do to the creature's defence now.
func (v View) staggerLine(c *rules.Creature) string {
	if !v.seesDefence(c.GMControlled()) {
		return ""
	}
	return v.defenceBrief(c)
}

// Stagger shows stagger points and what they do.
func (v View) Stagger(c *rules.Creature) Reply {
	c = v.Seen(c)
	v.onStagger = true
	card := &card{title: esc(c.Name) + "'s stagger", colour: blue, tail: v.status(c), footer: []string{v.rulesFooter()}}
	if v.seesDefence(c.GMControlled()) {
		card.add("Stagger points " + worked(v.book.MaxStagger(c)))
		switch lost, penalty := v.book.StaggerLost(c), v.book.StaggerPenalty(c); {
		case penalty > 0 && v.book.Uses(rules.EvasionOptions):
			card.addf("%d lost: attacks against it get +%d", lost, penalty)
		case penalty > 0:
			card.addf("%d lost: −%d to dodge and shield", lost, penalty)
		}
		card.addf("Regains %d each round, and %d for each forfeit.",
			v.book.RoundRecovery(c), v.book.Figure(rules.ForfeitPoints))
		card.paragraph(v.staggerLine(c))
	}
	return v.withCreature(c, v.reply(card))
}

// Footwork shows what a creature did about its stagger or its movement.
func (v View) Footwork(c *rules.Creature, events []combat.Event) Reply {
	v.onStagger = true
	if len(events) == 0 {
		return v.happened(c, green, "is steady again", v.staggerLine(c))
	}
	var lines []string
	switch e := events[0].(type) {
	case *combat.Staggered:
		if v.seesDefence(c.GMControlled()) {
			lines = []string{"Loses " + commas(rolledLines(e.Rolled, maxFaces)...) + " stagger.", v.staggerLine(c)}
		}
		return v.happened(c, orange, "is staggered", append(lines, v.story(events, e)...)...)
	case *combat.StaggerRegained:
		if v.seesDefence(c.GMControlled()) {
			lines = append(lines, "Regains "+number(e.Points)+" stagger.")
		}
		if e.Conflict {
			lines = append(lines, movedAndForfeited)
		}
		return v.happened(c, green, "forfeits the "+e.Forfeit.Label()+" to recover", append(lines, v.staggerLine(c))...)
	case *combat.Moved:
		return v.happened(c, sky, moveWords(e), append(moveLines(c, e), v.staggerLine(c))...)
	}
	return v.happened(c, green, "stands up", "That takes half of the turn's movement.")
}

const movedAndForfeited = "⚠️ That is both a move and a forfeited move in one round. The GM may want to `/undo` one."

func moveLines(c *rules.Creature, e *combat.Moved) []string {
	lines := []string{dashCost(e)}
	if e.Demanded > 0 {
		lines = append(lines,
			"⚠️ Momentum called for at least "+number(e.Demanded)+" ft. The GM decides what stopping short costs.")
	}
	if e.Conflict {
		lines = append(lines, movedAndForfeited)
	}
	if c.Momentum == 0 {
		return append(lines, "No momentum.")
	}
	feet := c.Momentum * rules.Square
	return append(lines, fmt.Sprintf("Momentum **%d**: next turn must move at least %d ft.", c.Momentum, feet))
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
	amount, working := number(e.Amount), commas(rolledLines(e.Rolled, maxFaces)...)+bracket(esc(e.Fullest))
	var lines []string
	if e.Temporary {
		if v.seesHP(c.GMControlled()) {
			lines = append(lines, working+". They do not add up: the larger amount stays.")
		}
		return v.happened(c, green, "gains temporary hit points", lines...)
	}
	if working != amount {
		lines = append(lines, working)
	}
	if e.Woke {
		lines = append(lines, esc(c.Name)+" is back in the fight.")
	}
	for _, reminder := range combat.Find[*combat.Reminded](events) {
		lines = append(lines, v.story([]combat.Event{reminder}, nil)...)
	}
	return v.happened(c, green, "is healed for "+amount, lines...)
}

// HPSet shows hit points, or temporary ones, set outright.
func (v View) HPSet(c *rules.Creature, set *combat.SetHP, before int, events []combat.Event) Reply {
	what := "· hit points set"
	if set.Temporary {
		what = "· temporary hit points set"
	}
	if v.seesHP(c.GMControlled()) {
		what += fmt.Sprintf(" from %d to %d", before, set.Value)
	}
	return v.happened(c, blue, what, v.story(events, nil)...)
}

// ConditionAdded shows what was put on creatures by a typed name.
// near is a known condition that free text looks like, or "".
func (v View) ConditionAdded(creatures []*rules.Creature, typed string, events []combat.Event, near string) Reply {
	name, about := typed, ""
	if condition, _, known := v.book.ParseCondition(typed); known {
		name, about = string(condition), v.book.Condition(condition).About
	}
	if gained := combat.Find[*combat.Gained](events); len(gained) > 0 {
		e := &gained[0].Effect
		name = e.Name
		if e.Feature {
			about = esc(v.book.EntryOf(e).About)
		}
		if about == "" {
			about = "This is a reminder, and changes no roll."
			if near != "" {
				about += " If you meant " + near + ", `/undo` this and add that."
			}
		}
		if lasts := lastingWords(e); lasts != "" && !gained[0].Kept {
			about += " Lasts " + strings.TrimPrefix(lasts, "for ")
			if e.Rounds > 0 && creatures[0].Seat.Channel == "" {
				about += ", counted in an encounter or by `/stagger round`"
			}
			about += "."
		}
	}
	others := slices.DeleteFunc(slices.Clone(events), func(event combat.Event) bool {
		gained, isGain := event.(*combat.Gained)
		_, fell := event.(*combat.FellProne)
		lost, isLoss := event.(*combat.Lost)
		return isGain && !gained.Kept || fell || isLoss && lost.Why == combat.UsedUp && lost.Effect.Name == name
	})
	lines := append([]string{about}, v.story(others, nil)...)
	for _, e := range combat.Find[*combat.Joined](events) {
		lines = append(lines, shownName(e.Who)+" rolls initiative again: "+checkWords(e.Check))
	}
	return v.group(creatures, purple, "· "+name, lines...)
}

// ConditionRemoved shows a condition gone, and all that went with it.
func (v View) ConditionRemoved(creatures []*rules.Creature, name string, events []combat.Event) Reply {
	others := slices.DeleteFunc(slices.Clone(events), func(event combat.Event) bool {
		lost, ok := event.(*combat.Lost)
		return ok && lost.Why == combat.Removed && lost.Effect.Name == name
	})
	what := "· no longer " + name
	if !v.book.IsCondition(name) && v.book.Feature(name) != nil {
		what = "· no longer under " + name
	}
	return v.group(creatures, green, what, v.story(others, nil)...)
}

// Rested shows a rest.
func (v View) Rested(rest *combat.Rest, events []combat.Event) Reply {
	creatures := subjects[*combat.Rested](events)
	if len(creatures) == 0 {
		return v.group(subjects[*combat.Unaffected](events), orange, "· no rest", v.story(events, nil)...)
	}
	lines := append([]string{v.restoredLine(rest.Kind == rules.LongRest, creatures)}, v.story(events, nil)...)
	if rest.Kind != rules.LongRest && rest.HitDice == 0 {
		lines = append(lines, "To spend hit dice, give their number in `hit-dice`.")
	}
	if slices.ContainsFunc(creatures, func(c *rules.Creature) bool { return c.Seat.Channel != "" }) {
		lines = append(lines, "⚠️ That is a rest during an encounter. If it was a slip, `/undo` it.")
	}
	return v.group(creatures, green, "· "+string(rest.Kind)+" rest", lines...)
}

func (v View) restoredLine(longRest bool, creatures []*rules.Creature) string {
	var restored []string
	uses := "short-rest uses"
	if longRest {
		restored, uses = []string{"hit points"}, "slots and uses"
	}
	if v.book.Uses(rules.Stagger) {
		restored = append(restored, "stagger")
	}
	if slices.ContainsFunc(creatures, func(c *rules.Creature) bool { return len(c.Classes) > 0 }) {
		restored = append(restored, uses)
	}
	if restored == nil {
		return ""
	}
	return capital(commas(restored...)) + " restored."
}

// group is happened for one creature or several.
func (v View) group(creatures []*rules.Creature, colour int, what string, lines ...string) Reply {
	if len(creatures) == 1 {
		return v.happened(creatures[0], colour, what, lines...)
	}
	who := names.Of(creatures, func(c *rules.Creature) string { return names.Clip(c.Name, 30) })
	summary := few(who, 4) + " " + what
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
	case !e.Passed && e.Die.Face == 1:
		colour, what = red, "fails two death saves"
	case !e.Passed:
		colour, what = red, "fails a death save"
	}
	return v.happened(e.Who, colour, what, "DC "+number(rules.DeathSaveDC)+": "+checkWords(&e.Checked))
}
