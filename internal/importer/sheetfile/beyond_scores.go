package sheetfile

import (
	"cmp"
	"regexp"
	"slices"

	"gambeson/internal/rules"
)

// abilityWords are in the order of rules.Abilities, whose ids count from 1.
var abilityWords = []scalar{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}

func (b *beyondReader) readScores() error {
	stat := func(stats []struct{ ID, Value scalar }, i int) int {
		for _, s := range stats {
			if s.ID == idOf(i+1) {
				return s.Value.Int()
			}
		}
		return 0
	}
	for i, ability := range rules.Abilities {
		base, override := stat(b.file.Stats, i), stat(b.file.OverrideStats, i)
		if base == 0 && override == 0 {
			return b.lacksScore(ability)
		}
		all := b.modifiers
		b.modifiers = slices.DeleteFunc(slices.Clone(all), func(m *modifier) bool { return m.from.inBook })
		b.bareScores[i] = b.score(i, base, stat(b.file.BonusStats, i), override)
		b.modifiers = all
		b.setScore(i, b.score(i, base, stat(b.file.BonusStats, i), override))
	}
	for _, m := range markUsed(b.find("bonus", "choose-an-ability-score")) {
		inItsPlace := func(feat beyondEntry) bool { return feat.ComponentID == m.ComponentID && m.ComponentID != "" }
		if !slices.ContainsFunc(b.file.Feats, inItsPlace) {
			b.LeaveOut("An increase to a score that has not been chosen yet.")
		}
	}
	return nil
}

// raisedMaximum finds "+4 to score maximum" or "Maximum of 24" in the condition of an increase.
var raisedMaximum = regexp.MustCompile(`(?i)\+(\d) to \D*maximum|maximum\D*(\d\d)`)

func (b *beyondReader) score(i, base, other, override int) int {
	const usualMaximum = 20
	subType := abilityWords[i] + "-score"
	score, stated, raised := base, usualMaximum, usualMaximum
	for _, m := range markUsed(b.find("bonus", subType)) {
		score += m.number()
		if found := raisedMaximum.FindStringSubmatch(string(m.Restriction)); found != nil {
			stated = max(stated+scalar(found[1]).Int(), scalar(found[2]).Int())
		}
	}
	for _, m := range b.find("bonus", "ability-score-maximum") {
		if m.ability() == rules.Abilities[i] {
			raised += m.number()
		}
	}
	maximum := max(stated, raised)
	if score > maximum && override == 0 {
		b.Guess("%s adds up to %d, and is held at its maximum of %d.", rules.Abilities[i].Label(), score, maximum)
	}
	score = min(score, maximum) + other
	for _, m := range markUsed(b.find("set", subType)) {
		score = max(score, m.number())
	}
	score = cmp.Or(override, score)
	for _, m := range markUsed(b.find("stacking-bonus", subType)) {
		score = max(score, min(score+m.number(), maximum))
	}
	return score
}

func (b *beyondReader) readHitPoints() {
	added := b.Level*b.mod(rules.CON) + b.file.BonusHitPoints.Int()
	for _, m := range b.take("bonus", "hit-points") {
		added += b.sum(m)
		b.Guess("The %+d hit points of %s are taken to raise the maximum.", b.sum(m), cmp.Or(m.from.name, "a feature"))
	}
	for _, m := range markUsed(b.find("bonus", "hit-points-per-level")) {
		levels := b.Level
		if m.from.class != nil {
			levels = m.from.class.Level.Int()
		}
		added += levels * m.number()
	}
	for _, m := range b.find("bonus", "hit-points") {
		m.used = m.used || m.Dice.DiceString != "" // healing
	}
	b.MaxHP = b.file.OverrideHitPoints.Int()
	if b.MaxHP > 0 {
		return
	}
	base, fixed := b.file.BaseHitPoints.Int(), b.fixedHitPoints()
	switch {
	case fixed == 0 || base == fixed:
	case b.file.Preferences.HitPointType == fixedHitPoints || base < 1:
		b.Differs("The hit dice give %d hit points, which I took, but the file also stores a total that comes to %d.",
			fixed+added, base+added)
		base = fixed
	case base < b.Level+b.file.Classes[0].Definition.HitDice.Int()-1:
		b.Differs("The rolled hit points are fewer than the dice can show. Were some levels never rolled for?")
	}
	b.MaxHP = max(1, base+added)
}

// fixedHitPoints returns the first hit die whole and the rest at their rounded-up average, or 0 if a die is not given.
func (b *beyondReader) fixedHitPoints() int {
	total := 0
	for i, c := range b.file.Classes {
		die := c.Definition.HitDice.Int()
		if die < 1 {
			return 0
		}
		total += c.Level.Int() * (die/2 + 1)
		if i == 0 {
			total += die - (die/2 + 1)
		}
	}
	return total
}
