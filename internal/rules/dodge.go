package rules

import "gambeson/internal/dice"

// The dodge rules: armour makes you easier to hit, and takes its DR off each hit.
var dodgeBook = book{
	features: []Feature{EtherealAttacks, WeaponLikeSaves, Mithril, Encumbrance, Proficiency, DRBonus, HeavyArmourMaster},
	defence:  dodgeDefence,
	harm:     dodgeHarm,
}

func dodgeDefence(_ Rules, c *Creature, s Situation) []Layer {
	g := c.Gear
	dodge := base(10).plus(c.Mod(DEX), "DEX").plus(c.PB(), "PB").plus(-g.encumbrance(), "encumbrance")
	dodge = g.withShield(dodge).plus(c.monkWisdom(), "WIS").plus(g.style(), "Defence style")

	row := g.row()
	own := Sum{}.plus(row.DR, row.Armour.Label()).plus(c.hide(), g.Armour.Label())
	dr, _ := c.withSpell(own.plus(g.Magic, "magic").plus(g.mastery(), "Heavy Armour Master"))
	return []Layer{
		{Kind: DodgeLayer, Below: s.raise(dodge, g)},
		{Kind: ArmourLayer, DR: dr.plus(g.DRBonus, "DR bonus")},
	}
}

func (g Gear) encumbrance() int {
	return max(0, g.row().Encumbrance-g.Magic-bonusIf(g.Mithril, 1)-g.EncumbranceBonus)
}

func dodgeHarm(b *Blow, c Contact, amounts []int) Harm {
	h, _ := b.reduce(c, amounts, b.armourStops)
	return h
}

// armourStops reports whether DR works on this type: not on psychic, poison or anything ethereal.
func (b *Blow) armourStops(t dice.Type) bool {
	return !b.traits.Ethereal && t != dice.Psychic && t != dice.Poison
}

// Drawbacks are what worn armour costs besides encumbrance.
type Drawbacks struct {
	// Clunky is disadvantage on Dexterity checks, initiative among them.
	Clunky bool
	// NeedsStrength is the score that the wearer falls short of, which costs 10 ft of speed; or 0.
	NeedsStrength int
	// Distracting is Lightweight armour worn without proficiency: disadvantage on Concentration.
	Distracting bool
}

// Drawbacks returns what the creature's armour costs it under these rules.
func (r Rules) Drawbacks(c *Creature) Drawbacks {
	if !r.Uses(Encumbrance) {
		return Drawbacks{}
	}
	row := c.Gear.row()
	return Drawbacks{
		Clunky:        row.Clunky,
		NeedsStrength: bonusIf(c.Score(STR) < row.Strength, row.Strength),
		Distracting:   row.Lightweight && c.Gear.Unproficient,
	}
}
