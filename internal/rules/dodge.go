package rules

import "gambeson/internal/dice"

// Dodge is the ruleset in which armour makes you easier to hit, and takes its DR off each hit.
const Dodge Ruleset = "dodge"

var dodgeRules = ruleset{
	name:  Dodge,
	about: "Armour makes you easier to hit, and takes its DR off each hit.",
	mechanics: EtherealAttacks | WeaponLikeSaves | Mithril | Encumbrance | DRBonus |
		HeavyArmourMaster | Helplessness,
	drIgnores: TypeSet(dice.Psychic) | TypeSet(dice.Poison),
	defence:   dodgeDefence,
	drawbacks: dodgeDrawbacks,
	harm:      reduceOnly,
}

func dodgeDefence(r reading, s Situation, d *Defence) {
	c, row := r.c, r.kit.armour.row
	g := &c.Gear
	encumbrance := max(0, row.Encumbrance-r.magicPlus(g.Magic)-g.EncumbranceBonus)
	if g.Mithril {
		encumbrance = max(0, encumbrance-1)
	}
	dodge := r.sum(r.Figure(DodgeBase), "").plus(c.Mod(DEX), "DEX").plus(c.PB(), "PB").plus(-encumbrance, "encumbrance")
	dodge = r.withShield(dodge, r.Figure(DodgeShield), s).plus(r.monkWisdom(), "WIS").plus(r.style(), "Defence style")
	d.add(Layer{Kind: DodgeLayer, Below: dodge.and(s.raise)})

	dr := r.nothing().plus(row.DR, r.kit.armour.label).plus(r.hide(), string(r.kit.unworn))
	dr = dr.plus(r.magicPlus(g.Magic), "magic").plus(r.mastery(), "Heavy Armour Master")
	d.add(Layer{Kind: ArmourLayer, Always: true, DR: r.withDRBonus(r.orSpell(dr))})
}

// TooHeavySpeed is the feet that armour costs a wearer who lacks its Strength.
const TooHeavySpeed = 10

// Drawbacks are what worn armour costs besides encumbrance.
type Drawbacks struct {
	// Clunky is disadvantage on Dexterity checks, initiative among them.
	Clunky bool
	// Noisy is disadvantage on Stealth alone.
	Noisy bool
	// NeedsStrength is the score that the wearer falls short of, which costs TooHeavySpeed; or 0.
	NeedsStrength int
	// Distracting is Lightweight armour worn without proficiency: disadvantage on Concentration.
	Distracting bool
}

// Drawbacks returns what the creature's armour costs it under these rules.
func (b *Book) Drawbacks(c *Creature) Drawbacks {
	r := b.read(c)
	return r.drawbacks()
}

func (r *reading) drawbacks() Drawbacks {
	if r.ruleset.drawbacks == nil {
		return Drawbacks{}
	}
	d := r.ruleset.drawbacks(r.kit.armour.row, &r.c.Gear)
	if r.c.Score(STR) >= d.NeedsStrength || r.quality(Unburdened, &Occasion{}) != "" {
		d.NeedsStrength = 0
	}
	return d
}

func dodgeDrawbacks(row *ArmourRow, g *Gear) Drawbacks {
	return Drawbacks{Clunky: row.Clunky, NeedsStrength: row.Strength, Distracting: row.Lightweight && g.Unproficient}
}
