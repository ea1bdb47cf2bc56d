package rules

// Plain is unchanged fifth edition: one AC and no DR.
const Plain Ruleset = "plain"

var plainRules = ruleset{
	name:      Plain,
	about:     "Fifth edition as it comes: one AC, and no DR, stagger or momentum.",
	mechanics: HeavyArmourMaster,
	aim:       plainAim,
	defence:   plainDefence,
	drawbacks: plainDrawbacks,
	harm:      reduceOnly,
}

// Fifth edition's numbers: the AC of no armour, what a shield adds, and the most DEX that medium armour counts.
const (
	PlainBase      = unarmouredAC
	PlainMediumDex = 2
	PlainShield    = 2
)

func plainDefence(r reading, s Situation, d *Defence) {
	row, dex := r.kit.armour.row, r.c.Mod(DEX)
	switch row.Weight {
	case MediumWeight:
		dex = min(dex, PlainMediumDex)
	case Heavy:
		dex = 0
	case Light:
	}
	spell := r.spellArmour()
	armour := Term{row.AC + r.hide() + r.monkWisdom() + r.magicPlus(r.c.Gear.Magic) + r.style(), "armour"}
	if !r.kit.armour.on && spell.natural.Value > armour.Value {
		armour = spell.natural
	} else if r.kit.unworn == Natural {
		dex += min(0, r.c.Gear.Natural)
	}
	ac := r.withShield(r.sum(unarmouredAC, "").plus(dex, "DEX").plus(armour.Value, armour.Label), PlainShield, s)
	ac = ac.plus(max(0, spell.leastAC.Value-ac.Total), spell.leastAC.Label)
	d.add(Layer{Kind: DodgeLayer, Below: ac.and(s.raise)})
}

// plainAim plays Heavy Armour Master as fifth edition has it: against nonmagical weapons, before resistance.
func plainAim(target reading, a *AttackRoll) {
	if target.mastery() > 0 && !a.traits.Magical && a.Occasion.Tags.Has(WeaponAttack) && len(a.Parts) > 0 &&
		a.Parts[0].Type.IsWeapon() {
		a.blunted, a.Shapers = HeavyArmourMasterDR, append(a.Shapers, "Heavy Armour Master")
	}
}

// plainDrawbacks reads fifth edition's two columns off the dodge rules', which ask more Strength of plate and let
// padded armour and ring mail be quiet. Mithril has neither drawback.
func plainDrawbacks(row *ArmourRow, g *Gear) (d Drawbacks) {
	const mostStrength = 15
	if g.Mithril {
		return d
	}
	d.Noisy = row.Clunky || row.Lightweight || row.Weight == Heavy
	if row.Weight == Heavy {
		d.NeedsStrength = min(row.Strength, mostStrength)
	}
	return d
}

// PlainAC returns the AC that the creature has in fifth edition.
func (b *Book) PlainAC(c *Creature) int {
	return b.Under(Plain).Defence(c, Situation{}).Layers()[0].Below.Total
}
