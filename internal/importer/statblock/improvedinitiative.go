package statblock

import (
	"cmp"

	"gambeson/internal/importer/input"
	"gambeson/internal/rules"
)

// initiativeMonster is a creature of Improved Initiative.
type initiativeMonster struct {
	Type, Challenge scalar
	HP, AC          initiativeFigure
	Speed           speeds
	// InitiativeModifier is added to Dexterity.
	InitiativeModifier, InitiativeAdvantage scalar
	Saves, Skills                           totals
	Senses                                  input.Texts
	camelLists

	Traits, Actions, BonusActions, Reactions, LegendaryActions, MythicActions []initiativeFeature
}

// initiativeFigure is a number with notes. Other programs' exports give the number bare, or both in a list of one.
type initiativeFigure struct {
	Value scalar
	Notes input.Texts
}

func (f *initiativeFigure) UnmarshalJSON(raw []byte) error {
	data := input.JSON(raw)
	r := data.Only().Object()
	f.Value, f.Notes = cmp.Or(r["value"].Scalar(), data.Scalar()), r["notes"].Texts()
	return nil
}

type initiativeFeature struct {
	Name, Usage scalar
	Content     input.Texts
}

// camelLists are the four lists, as Improved Initiative and CritterDB name them.
type camelLists struct{ DamageResistances, DamageImmunities, DamageVulnerabilities, ConditionImmunities input.Texts }

func (l camelLists) lists() susceptibilityFields {
	return susceptibilityFields{l.DamageResistances, l.DamageImmunities, l.DamageVulnerabilities, l.ConditionImmunities}
}

func (b *block) readImprovedInitiative(data input.JSON) error {
	var m initiativeMonster
	if err := decode(data, &m, "Improved Initiative"); err != nil {
		return err
	}
	var abilities shortScores
	if err := decode(data.Object()["abilities"].Only(), &abilities, "Improved Initiative"); err != nil {
		return err
	}
	b.reportUnread(data.Object(), m)
	b.setType(string(m.Type))
	b.ac, b.acFrom, b.hp = m.AC.Value.Int(), m.AC.Notes.Commas(), m.HP.Value.Int()
	b.speed, b.scores, b.senses = string(m.Speed), abilities.scores(), m.Senses.Commas()
	if b.setHitDice(m.HP.Notes.Commas()); b.hitDice == "1d1+0" { // what its editor starts with
		b.hitDice = ""
	}
	var mode rules.Mode
	if m.InitiativeAdvantage.True() {
		mode = rules.Advantage
	}
	b.setInitiative(b.mod(rules.DEX)+m.InitiativeModifier.Int(), mode)
	b.completeHitDice()
	b.setChallenge(string(m.Challenge))
	b.readTotals(string(m.Saves), b.addSave)
	b.readTotals(string(m.Skills), b.addSkill)
	b.setSusceptibilities(m.lists())
	for s, list := range [][]initiativeFeature{m.Traits, m.Actions, m.BonusActions, m.Reactions, m.LegendaryActions, m.MythicActions} {
		for _, f := range list {
			b.add(section(s), parseUsage(oneLine(string(f.Usage))).ownOr(string(f.Name)), f.Content.Lines())
		}
	}
	return nil
}
