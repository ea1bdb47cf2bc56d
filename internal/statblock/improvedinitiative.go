package statblock

// initiativeMonster is a creature of Improved Initiative.
type initiativeMonster struct {
	Type, Challenge loose
	HP, AC          struct {
		Value loose
		Notes texts
	}
	Speed         speeds
	Abilities     shortScores
	Saves, Skills totals
	Senses        texts
	camelLists

	Traits, Actions, BonusActions, Reactions, LegendaryActions, MythicActions []initiativeFeature
}

type initiativeFeature struct{ Name, Content, Usage loose }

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
	b.setType(string(m.Type))
	b.ac, b.acFrom, b.hp = m.AC.Value.number(), m.AC.Notes.commas(), m.HP.Value.number()
	b.speed, b.scores, b.senses = string(m.Speed), m.Abilities.scores(), m.Senses.commas()
	if b.setHitDice(m.HP.Notes.commas()); b.hitDice == "1d1+0" { // what its editor starts with
		b.hitDice = ""
	}
	b.completeHitDice()
	b.setChallenge(string(m.Challenge))
	b.readTotals(string(m.Saves), b.addSave)
	b.readTotals(string(m.Skills), b.addSkill)
	b.setSusceptibilities(m.lists())
	for s, list := range [][]initiativeFeature{m.Traits, m.Actions, m.BonusActions, m.Reactions, m.LegendaryActions, m.MythicActions} {
		for _, f := range list {
			b.add(section(s), parseUsage(oneLine(string(f.Usage))).ownOr(string(f.Name)), string(f.Content))
		}
	}
	return nil
}
