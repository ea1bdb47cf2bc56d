package rules

import "gambeson/internal/dice"

// The layered rules: one roll against three ACs, and the DR of shield and armour stacks.
var layeredBook = book{
	features: []Feature{DRBonus, HeavyArmourMaster, Construction, Reinforcing, AbsorbedMisses},
	defence:  func(_ Rules, c *Creature, s Situation) []Layer { return threeLayers(c, s, nil, true) },
	harm: func(b *Blow, c Contact, amounts []int) Harm {
		h, _ := b.reduce(c, amounts, func(dice.Type) bool { return true })
		return h
	},
}

var coverageAC = map[Armour]int{Cuirass: 14, Hauberk: 17, Suit: 20}

// CoverageAC returns the armour AC of a coverage before DEX.
func (a Armour) CoverageAC() int { return coverageAC[a] }

// threeLayers reads dodge, shield and armour. footwork moves the first two.
func threeLayers(c *Creature, s Situation, footwork Sum, shieldCounts bool) []Layer {
	g := c.Gear
	dex := c.Mod(DEX)
	if coverage := g.Build().Coverage; coverage == Hauberk {
		dex = min(dex, 2)
	} else if coverage == Suit {
		dex = 0
	}
	dodge := append(base(10).plus(dex, "DEX").plus(c.monkWisdom(), "WIS"), footwork...)
	dodge = s.raise(dodge, g)

	layers := append(make([]Layer, 0, MaxLayers), Layer{Kind: DodgeLayer, Below: dodge})
	if g.Shield != "" && shieldCounts {
		layers = append(layers, Layer{
			Kind:  ShieldLayer,
			Below: Sum{{dodge.Total(), "dodge"}, {3, "shield"}}.plus(g.ShieldMagic, "magic"),
			DR:    Sum{{g.Shield.DR(), string(g.Shield)}},
		})
	}
	if armour := armourLayer(c, dex); armour.Below != nil {
		armour.Below, armour.DR = s.raise(armour.Below, g), armour.DR.plus(g.DRBonus, "DR bonus")
		layers = append(layers, armour)
	}
	return layers
}

// armourLayer has no Below if the creature has no armour at all.
func armourLayer(c *Creature, dex int) Layer {
	g := c.Gear
	layer := Layer{Kind: ArmourLayer}
	natural := func(n Term) Sum { return base(10).plus(dex, "DEX").plus(n.Value, n.Label) }
	if b := g.Build(); g.Worn() {
		layer.Below = Sum{{coverageAC[b.Coverage], string(b.Coverage)}}.plus(dex, "DEX").
			plus(bonusIf(b.Reinforced, 2), "reinforced").plus(g.Magic, "magic").plus(g.style(), "Defence style")
		layer.DR = Sum{{b.Material.DR(), string(b.Material)}}.plus(g.Magic, "magic").plus(g.mastery(), "Heavy Armour Master")
	} else if n := (Term{c.hide(), g.Armour.Label()}); n.Value > 0 {
		layer.Below, layer.DR = natural(n), Sum{n}
	}
	if dr, spelled := c.withSpell(layer.DR); spelled {
		layer.DR = dr
		if below := natural(dr[0]); below.Total() > layer.Below.Total() {
			layer.Below = below
		}
	}
	return layer
}
