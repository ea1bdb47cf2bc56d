package statblock

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/importer/input"
	"gambeson/internal/rules"
)

// critterStats are a CritterDB creature's. Its hit points, saves and skills are mostly left to be worked out.
type critterStats struct {
	Size, Race                        scalar
	ArmorType, ArmorClass             scalar
	NumHitDie, HitDieSize, HitPoints  scalar
	Speed                             speeds
	AbilityScores                     namedScores
	ProficiencyBonus, ChallengeRating scalar
	SavingThrows, Skills              []critterTraining
	Senses                            input.Texts
	camelLists

	AdditionalAbilities, Actions, BonusActions, Reactions, LegendaryActions []critterFeature
	LegendaryActionsPerRound                                                scalar
}

// critterTraining is a save or a skill, with its own total or else with proficiency.
type critterTraining struct{ Ability, Name, Value, Proficient scalar }

type critterFeature struct{ Name, Description scalar }

func (b *block) readCritterDB(data input.JSON) error {
	var record struct{ Stats critterStats }
	if err := decode(data, &record, "CritterDB"); err != nil {
		return err
	}
	m := record.Stats
	b.reportUnread(data.Object()["stats"].Object(), m)
	b.setType(typeWords(string(m.Size), string(m.Race), ""))
	b.ac, b.acFrom = m.ArmorClass.Int(), string(m.ArmorType)
	b.speed, b.scores, b.senses = string(m.Speed), m.AbilityScores.scores(), m.Senses.Commas()
	b.setChallenge(string(m.ChallengeRating))
	count, sides := m.NumHitDie.Int(), cmp.Or(m.HitDieSize.Int(), hitDieOf(b.size))
	if count > 0 && sides > 0 {
		b.hitDice = sumWords(fmt.Sprintf("%dd%d%+d", count, sides, count*b.mod(rules.CON)))
	}
	mean, _ := average(b.hitDice)
	b.hp = cmp.Or(m.HitPoints.Int(), max(mean, boolCount(count > 0)))
	total := func(t critterTraining, a rules.Ability) int {
		if n, ok := input.NumberIn(string(t.Value)); ok && (n != 0 || !t.Proficient.True()) {
			return n
		}
		return b.mod(a) + boolCount(t.Proficient.True())*cmp.Or(m.ProficiencyBonus.Int(), b.proficiency())
	}
	for _, t := range m.SavingThrows {
		ability, _ := rules.ParseAbility(string(t.Ability))
		b.addSave(string(t.Ability), total(t, ability))
	}
	for _, t := range m.Skills {
		var ability rules.Ability
		if skill := findSkill(string(t.Name)); skill != "" {
			ability = skill.Ability()
		}
		b.addSkill(string(t.Name), total(t, ability))
	}
	b.setSusceptibilities(m.lists())
	b.legendaryActions = m.LegendaryActionsPerRound.Int()
	for s, list := range [][]critterFeature{m.AdditionalAbilities, m.Actions, m.BonusActions, m.Reactions, m.LegendaryActions} {
		for _, f := range list {
			b.add(section(s), string(f.Name), string(f.Description))
		}
	}
	return nil
}

// hitDieOf returns the sides of a size's hit die, or 0.
func hitDieOf(size string) int {
	return []int{0, 4, 6, 8, 10, 12, 20}[slices.Index(rules.Sizes, rules.Size(size))+1]
}

// proficiency returns the bonus of the block's challenge rating.
func (b *block) proficiency() int {
	cr, _ := rules.ParseCR(b.cr)
	return (&rules.Sheet{CR: cr}).PB()
}
