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
	card := &card{title: esc(c.Name) + "'s stagger", colour: blue, tail: v.status(c), footer: []string{v.rulesFooter()}}
	if v.seesDefence(c.IsMonster()) {
		lost := c.MaxStagger().Total() - c.Stagger()
		effect := either(v.rules.Uses(rules.EvasionOptions), "attacks against it get +%d", "−%d to dodge and shield")
		card.add("Stagger points "+worked(c.MaxStagger()), when(lost > 1, fmt.Sprintf("%d lost: "+effect, lost, lost/2)),
			fmt.Sprintf("Regains %d each round, and %d for each forfeit.", max(0, c.Mod(rules.DEX)), rules.ForfeitPoints))
		card.paragraph(v.footing(c))
	}
	return v.of(c, v.reply(card))
}

// Staggered shows stagger damage dealt outright.
func (v View) Staggered(c *rules.Creature, rolled combat.Rolled, floored bool) Reply {
	lost := when(v.seesDefence(c.IsMonster()), "Loses "+strings.Join(rolledLines(rolled, maxFaces), ", ")+" stagger.")
	return v.happened(c, orange, "is staggered", append([]string{lost, v.footing(c)}, aftermath(c.Name, rules.Aftermath{Floored: floored})...)...)
}

// Recovered shows a forfeit.
func (v View) Recovered(c *rules.Creature, f rules.Forfeit, points int) Reply {
	return v.happened(c, green, "forfeits the "+f.Label()+" to recover",
		when(v.seesDefence(c.IsMonster()), "Regains "+number(points)+" stagger."), forfeitedMove(c, f == rules.MoveForfeit && c.Seat.Moved && c.Momentum > 0), v.footing(c))
}

func forfeitedMove(c *rules.Creature, moved bool) string {
	return when(moved && slices.Contains(c.Seat.Forfeited, rules.MoveForfeit), "⚠️ That is both a move and a forfeited move in one round. The GM may want to `/undo` one.")
}

// Stood shows a creature getting up.
func (v View) Stood(c *rules.Creature) Reply {
	return v.happened(c, green, "stands up", "That takes half of the turn's movement.")
}

// StaggerReset shows stagger restored in full.
func (v View) StaggerReset(c *rules.Creature) Reply {
	return v.happened(c, green, "is steady again", v.footing(c))
}

// Moved shows a move. demanded is the feet that momentum asked for, if the move fell short.
func (v View) Moved(c *rules.Creature, feet int, dash bool, demanded int) Reply {
	return v.happened(c, sky, fmt.Sprintf("%s %d ft", either(dash, "dashes", "moves"), feet),
		when(demanded > 0, fmt.Sprintf("⚠️ Momentum called for at least %d ft. The GM decides what stopping short costs.", demanded)),
		forfeitedMove(c, feet > 0),
		either(c.Momentum > 0, fmt.Sprintf("Momentum %s: next turn must move at least %d ft.", bold(number(c.Momentum)), c.Momentum*rules.Square), "No momentum."),
		v.footing(c))
}

// Damaged shows damage dealt without an attack.
func (v View) Damaged(entry int64, c *rules.Creature, w *combat.Wound, given []rules.Feature) Reply {
	lines := append(v.woundLines(w, c.IsMonster()), aftermath(c.Name, w.After)...)
	prompt := ""
	if dc := w.After.ConcentrationDC; dc > 0 {
		prompt = v.concentrationPrompt(c, []int{dc})
	}
	r := v.happened(c, red, "takes "+number(w.HP)+" damage", append(append(lines, prompt), v.ignored(given)...)...)
	buttons := buttons{plainButton("Undo", tap(UndoEntry, entry))}
	if prompt != "" {
		buttons = append(buttons, plainButton("Concentration", tap(Concentrate, entry, int64(c.ID))))
	}
	r.offer(buttons...)
	return r
}

// Healed shows healing. It gives the amount rolled, since the amount regained could betray a monster's maximum.
func (v View) Healed(c *rules.Creature, rolled combat.Rolled, temporary, woke bool) Reply {
	amount := number(max(0, rolled.Total()))
	working := strings.Join(rolledLines(rolled, maxFaces), ", ")
	if temporary {
		return v.happened(c, green, "gains temporary hit points", when(v.seesHP(c.IsMonster()), working+". They do not add up: the larger amount stays."))
	}
	return v.happened(c, green, "is healed for "+amount, when(working != amount, working), when(woke, esc(c.Name)+" is back in the fight."))
}

// HPSet shows hit points set outright.
func (v View) HPSet(c *rules.Creature, before int) Reply {
	return v.happened(c, blue, "· hit points set"+when(v.seesHP(c.IsMonster()), fmt.Sprintf(" from %d to %d", before, c.HP)))
}

var conditionWords = map[rules.ConditionName]string{
	"blinded":           "Attacks at disadvantage, and is attacked at advantage.",
	"charmed":           "Cannot attack the charmer. The table keeps track of that.",
	"deafened":          "Fails checks that need hearing.",
	"frightened":        "Attacks at disadvantage. Remove it while the source is out of sight.",
	"grappled":          "Speed 0.",
	"incapacitated":     "Takes no actions or reactions.",
	"invisible":         "Attacks at advantage, and is attacked at disadvantage.",
	"paralysed":         "Attacked at advantage, and melee hits are critical. Fails STR and DEX saves.",
	"poisoned":          "Attacks at disadvantage.",
	"restrained":        "Speed 0. Attacks and makes DEX saves at disadvantage, and is attacked at advantage.",
	"stunned":           "Attacked at advantage. Fails STR and DEX saves.",
	"mage-armour":       "Works as natural armour 3, if that is better than what is worn.",
	"barkskin":          "Works as natural armour 6, if that is better than what is worn.",
	rules.Petrified:     "Attacked at advantage, and resists all damage. Fails STR and DEX saves.",
	rules.Prone:         "Attacks at disadvantage. Attacked at advantage in melee, and disadvantage at range. Lasts until it stands.",
	rules.Unconscious:   "Prone, attacked at advantage, and melee hits are critical. Fails STR and DEX saves.",
	rules.Exhaustion:    "Each one added is a level: 2 halves speed, 3 gives disadvantage on attacks and saves, 5 is speed 0.",
	rules.Dodging:       "Attacked at disadvantage, and makes DEX saves at advantage.",
	rules.Raging:        "Resists weapon damage, adds rage damage to standard STR melee weapons, and makes STR saves at advantage.",
	rules.Concentrating: "Damage will prompt a Concentration check.",
}

// ConditionAdded shows new conditions. near is a known condition that free text looks like, or "".
func (v View) ConditionAdded(creatures []*rules.Creature, k rules.Condition, near string) Reply {
	effect, known := conditionWords[k.Name]
	if !known {
		effect = "This is a reminder, and changes no roll." + when(near != "", " If you meant "+near+", `/undo` this and add that.")
	}
	if k.Rounds > 0 && k.Name != rules.Prone {
		effect += " Lasts " + count(k.Rounds, "round") + when(creatures[0].Seat.Channel == "", ", counted in an encounter or by `/stagger round`") + "."
	}
	return v.group(creatures, purple, "· "+string(k.Name), effect)
}

// ConditionRemoved shows a condition gone.
func (v View) ConditionRemoved(creatures []*rules.Creature, name rules.ConditionName) Reply {
	return v.group(creatures, green, "· no longer "+string(name))
}

// Rested shows a rest.
func (v View) Rested(creatures []*rules.Creature, kind rules.Rest) Reply {
	restored := present(when(kind == rules.LongRest, "hit points"), when(v.rules.Uses(rules.Stagger), "stagger"))
	return v.group(creatures, green, "· "+string(kind)+" rest",
		when(len(restored) > 0, capital(and(restored))+" restored."), when(kind == rules.ShortRest, "To spend hit dice, use `/heal`."),
		when(slices.ContainsFunc(creatures, func(c *rules.Creature) bool { return c.Seat.Channel != "" }), "⚠️ That is a rest during an encounter. If it was a slip, `/undo` it."))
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
func (v View) DeathSaved(c *rules.Creature, die combat.D20) Reply {
	colour, what := green, "passes a death save"
	switch {
	case c.Life() == rules.Up:
		what = "rolls a 20 and wakes with 1 hit point"
	case c.Life() == rules.Stable:
		what = "is stable"
	case c.Life() == rules.Dead:
		colour, what = grey, "dies"
	case die.Face < 10:
		colour, what = red, "fails "+either(die.Face == 1, "two death saves", "a death save")
	}
	return v.happened(c, colour, what, d20(die)+" against DC 10")
}
