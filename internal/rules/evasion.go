package rules

import (
	"slices"

	"gambeson/internal/dice"
)

// Evasion is the ruleset of missed, blocked or wounded, with stagger and momentum.
const Evasion Ruleset = "evasion"

var evasionRules = ruleset{
	name:      Evasion,
	about:     "Missed, blocked or wounded, with stagger and momentum.",
	mechanics: Stagger | Flanking | Parry | EvasionOptions | Helplessness,
	defence:   evasionDefence,
	aim:       evasionAim,
	harm:      evasionHarm,
}

// The evasion rules' options.
type (
	// SizeRule says whether size counts 2 for each step from Medium, or 2 in all.
	SizeRule string
	// UnarmouredRule says whether a creature with no Block doubles its skills.
	UnarmouredRule string
	// SneakRule says whether sneak attack adds to the roll or gets past Block.
	SneakRule string
)

// The options that are not the default.
const (
	FlatSize         SizeRule       = "flat"
	PlainUnarmoured  UnarmouredRule = "plain"
	UnblockableSneak SneakRule      = "unblockable"
)

// Each option's values, the default first.
var (
	SizeRules       = []SizeRule{"steps", FlatSize}
	UnarmouredRules = []UnarmouredRule{"double", PlainUnarmoured}
	SneakRules      = []SneakRule{"to-hit", UnblockableSneak}
)

func evasionDefence(r reading, s Situation, d *Defence) {
	c, g := r.c, &r.c.Gear
	own := r.nothing().plus(r.kit.armour.row.Block, r.kit.armour.label).plus(r.magicPlus(g.Magic), "magic")
	if r.kit.unworn != Barbarian {
		own = own.plus(r.hide(), string(g.Armour))
	}
	armour := r.orSpell(own).plus(r.style(), "Defence style")
	block := r.withShield(armour, r.Figure(EvasionShield), Situation{}).plus(g.Parry, "parry")

	steps := slices.Index(Sizes, Medium) - slices.Index(Sizes, c.SizeNow())
	if r.Rules.Size == FlatSize {
		steps = min(max(steps, -1), 1)
	}
	acrobatics, athletics := r.Quiet().Bonus(c, c.Acrobatics, DEX).Total, r.Quiet().Bonus(c, c.Athletics, STR).Total
	doubled := block.Total <= 0 && r.Rules.Unarmoured != PlainUnarmoured
	evasion := r.sum(r.Figure(EvasionBase), "").plus(r.Figure(EvasionSize)*steps, "size")
	evasion = evasion.plus(acrobatics, "Acrobatics").plus(athletics, "Athletics")
	if doubled {
		evasion = evasion.plus(acrobatics+athletics, "unarmoured")
	}
	evasion = evasion.plus(r.momentum(s), "momentum").and(s.raise)
	d.add(Layer{Kind: EvasionLayer, Below: evasion})

	if s.Flanked || s.helpless {
		block = armour
	}
	if !s.unblockable {
		d.add(Layer{Kind: BlockLayer, Below: r.sum(evasion.Total, "evasion").and(block), Block: block})
	}
}

// evasionAim moves a sneak attack from the damage to the roll.
func evasionAim(target reading, a *AttackRoll) {
	a.Opening = target.StaggerPenalty(target.c)
	a.capped = target.Rules.DamageCap
	switch {
	case a.Sneak.IsZero():
	case target.Rules.Sneak == UnblockableSneak:
		a.situation.unblockable = true
	default:
		a.Boosts = append(a.Boosts, DicePart{Name: a.sneakName, Dice: a.Sneak})
	}
	a.sneakWounds = false
}

func evasionHarm(d *Damage, c Contact, amounts []int) Harm {
	h := Harm{Outcome: Hit}
	block, reduction := d.block, d.Reduction
	for i := range d.Types {
		typed := &d.Types[i]
		rolled := d.afterReduction(amounts[i], &reduction)
		amount := d.Taken(i, rolled)
		wound, stagger := amount, 0
		switch typed.Type {
		case dice.Bludgeoning:
			wound, stagger = min(amount, d.Taken(i, rolled-typed.modifier(d, c))), amount
		case dice.Slashing:
			stagger = min(amount, block)
			wound -= stagger
		case dice.Untyped:
			if c.Caught[1] {
				stagger = amount
			}
		default:
		}
		h.Incoming += amount
		h.Stagger += stagger
		if !c.Caught[1] {
			h.HP += wound
		}
	}
	if c.Caught[1] {
		h.Outcome = Blocked
	}
	if c.capped && h.HP > c.margin {
		h.HP, h.Capped = c.margin, true
	}
	return h
}
