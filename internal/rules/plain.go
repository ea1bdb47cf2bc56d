package rules

// Plain fifth edition: one AC and no DR.
var plainBook = book{defence: plainDefence, harm: dodgeHarm}

func plainDefence(_ Rules, c *Creature, s Situation) []Layer {
	g := c.Gear
	row, dex := g.row(), c.Mod(DEX)
	switch row.Weight {
	case MediumWeight:
		dex = min(dex, 2)
	case Heavy:
		dex = 0
	case Light:
	}
	bark := g.Armour == Barkskin || c.Has(ConditionName(Barkskin))
	armour := row.Block + bonusIf(g.Armour != Barkskin, c.hide()) + c.monkWisdom()
	if !g.Worn() && c.Has(ConditionName(MageArmour)) {
		armour = max(armour, spellArmour[MageArmour])
	}
	ac := g.withShield(base(10).plus(dex, "DEX").plus(armour+g.Magic+g.style(), "armour"))
	if bark {
		ac = ac.atLeast(10 + spellArmour[Barkskin])
	}
	return []Layer{{Kind: DodgeLayer, Below: s.raise(ac, g)}}
}

// PlainAC returns the AC that the creature's gear gives in fifth edition.
func (c *Creature) PlainAC() int { return plainDefence(Rules{}, c, Situation{})[0].Below.Total() }
