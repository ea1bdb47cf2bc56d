package rules

// The house rules: the layered rules, and what the armour stops staggers you.
//
// Only half of what is stopped staggers, and footwork never lowers armour AC. With all of it
// staggering against every layer, plate would be far worse than it is in plain fifth edition.
var houseBook = book{
	features: []Feature{Stagger, Flanking, EtherealAttacks, WeaponLikeSaves, DRBonus, HeavyArmourMaster, Construction, Reinforcing, AbsorbedMisses},
	defence: func(_ Rules, c *Creature, s Situation) []Layer {
		footwork := Sum{}.plus(c.Momentum, "momentum").plus(-c.staggerLost()/2, "stagger")
		return threeLayers(c, s, footwork, !s.Flanked)
	},
	harm: func(b *Blow, c Contact, amounts []int) Harm {
		h, jarring := b.reduce(c, amounts, b.armourStops)
		h.Stagger = jarring / 2
		return h
	},
}
