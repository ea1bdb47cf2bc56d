package rules

// Layered is the ruleset of one roll against three ACs, in which the DR of shield and armour stacks.
const Layered Ruleset = "layered"

var layeredRules = ruleset{
	name:      Layered,
	about:     "One roll against three ACs. Shield and armour DR stack.",
	mechanics: DRBonus | HeavyArmourMaster | Construction | Reinforcing | AbsorbedMisses | Helplessness,
	defence:   func(r reading, s Situation, d *Defence) { r.threeLayers(s, Sum{}, true, d) },
	harm:      reduceOnly,
}

// CoverageAC returns the armour AC of a coverage before DEX.
func (b *Book) CoverageAC(coverage Armour) int {
	switch coverage {
	case Cuirass:
		return b.Figure(CuirassAC)
	case Hauberk:
		return b.Figure(HauberkAC)
	default:
		return b.Figure(SuitAC)
	}
}

// BuildAC returns the armour AC of a build before DEX.
func (b *Book) BuildAC(build Build) int {
	if build.Reinforced {
		return b.CoverageAC(build.Coverage) + b.Figure(ReinforcedAC)
	}
	return b.CoverageAC(build.Coverage)
}

// WorthOf returns the natural armour that MageArmour or Barkskin counts as.
func (b *Book) WorthOf(spell Armour) int {
	r := b.read(&Creature{Sheet: Sheet{Gear: Gear{Armour: spell}}})
	return r.spellArmour().best().Value
}

// threeLayers reads dodge, shield and armour. footwork moves the first two.
func (r *reading) threeLayers(s Situation, footwork Sum, shieldCounts bool, d *Defence) {
	g := &r.c.Gear
	dex := r.c.Mod(DEX)
	switch r.kit.armour.build.Coverage {
	case Hauberk:
		dex = min(dex, r.Figure(HauberkDex))
	case Suit:
		dex = 0
	default:
	}
	dodge := r.sum(r.Figure(LayeredBase), "").plus(dex, "DEX").plus(r.monkWisdom(), "WIS").and(footwork).and(s.raise)
	d.add(Layer{Kind: DodgeLayer, Below: dodge})

	shielded := g.Shield != "" && shieldCounts && !s.helpless
	if shielded {
		d.add(Layer{
			Kind: ShieldLayer,
			Below: r.sum(dodge.Total, "dodge").plus(r.Figure(LayeredShield), "shield").plus(r.magicPlus(g.ShieldMagic),
				"magic"),
			DR: r.sum(r.kit.armour.shieldDR, string(g.Shield)),
		})
	}
	if below, dr, armoured := r.armourLayer(dex); armoured {
		if shielded {
			below = below.plus(r.Figure(ShieldArmour), "shield")
		}
		d.add(Layer{Kind: ArmourLayer, Below: below.and(s.raise), DR: r.withDRBonus(dr)})
	}
}

func (r *reading) armourLayer(dex int) (below, dr Sum, armoured bool) {
	g, armour := &r.c.Gear, &r.kit.armour
	if armour.on {
		b := armour.build
		below = r.sum(r.CoverageAC(b.Coverage), string(b.Coverage)).plus(dex, "DEX")
		if b.Reinforced {
			below = below.plus(r.Figure(ReinforcedAC), "reinforced")
		}
		below = below.plus(r.magicPlus(g.Magic), "magic").plus(r.style(), "Defence style")
		dr = r.sum(armour.materialDR, string(b.Material)).plus(r.magicPlus(g.Magic), "magic").plus(r.mastery(),
			"Heavy Armour Master")
		armoured = true
	} else if n := r.hide(); n > 0 {
		below, dr = r.naturalLayer(Term{n, string(r.kit.unworn)}, dex)
		armoured = true
	}
	spell := r.spellArmour().best()
	if spell.Value == 0 {
		return below, dr, armoured
	}
	spellBelow, spellDR := r.naturalLayer(spell, dex)
	if armoured && spellDR.Total <= max(0, dr.Total) {
		return below, dr, true
	}
	if spellBelow.Total > below.Total {
		below = spellBelow
	}
	return below, spellDR, true
}

func (r *reading) naturalLayer(n Term, dex int) (below, dr Sum) {
	below = r.sum(r.Figure(LayeredBase), "").plus(dex, "DEX").plus(n.Value, n.Label)
	return below, r.sum(n.Value*r.Figure(NaturalPercent)/100, n.Label)
}
