package statblock

import (
	"cmp"

	"gambeson/internal/rules"
)

// initiativeMonster is a creature of Improved Initiative.
type initiativeMonster struct {
	Type, Challenge loose
	HP, AC          initiativeFigure
	Speed           speeds
	// InitiativeModifier is added to Dexterity.
	InitiativeModifier, InitiativeAdvantage loose
	Saves, Skills                           totals
	Senses                                  texts
	camelLists

	Traits, Actions, BonusActions, Reactions, LegendaryActions, MythicActions []initiativeFeature
}

// initiativeFigure is a number with notes. Other programs' exports give the number bare, or both in a list of one.
type initiativeFigure struct {
	Value loose
	Notes texts
}

func (f *initiativeFigure) UnmarshalJSON(data []byte) error {
	r := recordOf(onlyItem(data))
	f.Value, f.Notes = cmp.Or(looseOf(r["value"]), looseOf(data)), textsOf(r["notes"])
	return nil
}

// onlyItem returns the first value of a list, and any other value as it is.
func onlyItem(data []byte) []byte {
	if isList(data) {
		for _, item := range members(data) {
			return item
		}
	}
	return data
}

type initiativeFeature struct {
	Name, Usage loose
	Content     texts
}

// camelLists are the four lists, as Improved Initiative and CritterDB name them.
type camelLists struct{ DamageResistances, DamageImmunities, DamageVulnerabilities, ConditionImmunities texts }

func (l camelLists) lists() susceptibilityFields {
	return susceptibilityFields{l.DamageResistances, l.DamageImmunities, l.DamageVulnerabilities, l.ConditionImmunities}
}

func (b *block) readImprovedInitiative(data []byte) error {
	var m initiativeMonster
	if err := decode(data, &m, "Improved Initiative"); err != nil {
		return err
	}
	var abilities shortScores
	if err := decode(onlyItem(recordOf(data)["abilities"]), &abilities, "Improved Initiative"); err != nil {
		return err
	}
	b.reportUnread(recordOf(data), m)
	b.setType(string(m.Type))
	b.ac, b.acFrom, b.hp = m.AC.Value.number(), m.AC.Notes.commas(), m.HP.Value.number()
	b.speed, b.scores, b.senses = string(m.Speed), abilities.scores(), m.Senses.commas()
	if b.setHitDice(m.HP.Notes.commas()); b.hitDice == "1d1+0" { // what its editor starts with
		b.hitDice = ""
	}
	var mode rules.Mode
	if m.InitiativeAdvantage.isTrue() {
		mode = rules.Advantage
	}
	b.setInitiative(b.mod(rules.DEX)+m.InitiativeModifier.number(), mode)
	b.completeHitDice()
	b.setChallenge(string(m.Challenge))
	b.readTotals(string(m.Saves), b.addSave)
	b.readTotals(string(m.Skills), b.addSkill)
	b.setSusceptibilities(m.lists())
	for s, list := range [][]initiativeFeature{m.Traits, m.Actions, m.BonusActions, m.Reactions, m.LegendaryActions, m.MythicActions} {
		for _, f := range list {
			b.add(section(s), parseUsage(oneLine(string(f.Usage))).ownOr(string(f.Name)), f.Content.paragraphs())
		}
	}
	return nil
}
