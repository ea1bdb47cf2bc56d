package rules

import (
	"slices"

	"gambeson/internal/dice"
)

// The evasion rules: missed, blocked or wounded, with stagger and momentum.
var evasionBook = book{
	features: []Feature{Stagger, Flanking, Parry, EvasionOptions},
	defence:  evasionDefence,
	aim:      evasionAim,
	harm:     evasionHarm,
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

func evasionDefence(r Rules, c *Creature, s Situation) []Layer {
	g := c.Gear
	row := g.row()
	own := Sum{}.plus(row.Block, row.Armour.Label()).plus(g.Magic, "magic")
	if g.Armour != Barbarian {
		own = own.plus(c.hide(), g.Armour.Label())
	}
	armour, _ := c.withSpell(own)
	armour = armour.plus(g.style(), "Defence style")
	block := g.withShield(armour).plus(g.Parry, "parry")

	steps := slices.Index(Sizes, Medium) - slices.Index(Sizes, c.Size)
	if r.Size == FlatSize {
		steps = min(max(steps, -1), 1)
	}
	acrobatics, athletics := c.Bonus(c.Acrobatics, DEX).Total(), c.Bonus(c.Athletics, STR).Total()
	evasion := base(5).plus(2*steps, "size").plus(acrobatics, "Acrobatics").plus(athletics, "Athletics").
		plus(bonusIf(block.Total() <= 0 && r.Unarmoured != PlainUnarmoured, acrobatics+athletics), "unarmoured").
		plus(c.Momentum, "momentum")
	evasion = s.raise(evasion, g)

	if s.Flanked {
		block = armour
	}
	if s.unblockable {
		block = nil
	}
	return []Layer{
		{Kind: EvasionLayer, Below: evasion},
		{Kind: BlockLayer, Below: append(Sum{{evasion.Total(), "evasion"}}, block...), Block: block},
	}
}

func evasionAim(r Rules, target *Creature, a *Aim) {
	a.Opening = target.staggerLost() / 2
	a.capped = r.DamageCap
	if sneak := a.Strike.Sneak; r.Sneak == UnblockableSneak {
		a.Strike.unblockable = !sneak.IsZero()
	} else {
		a.ToHit = a.ToHit.Plus(sneak)
	}
	a.Strike.Sneak = dice.Expr{}
}

func evasionHarm(b *Blow, c Contact, amounts []int) Harm {
	h := Harm{Outcome: Hit}
	block := b.layers[1].block
	for i, kind := range b.Kinds {
		amount := b.Taken(i, amounts[i])
		wound, stagger := amount, 0
		switch kind.Type {
		case dice.Bludgeoning:
			wound, stagger = min(amount, b.Taken(i, amounts[i]-kind.modifier)), amount
		case dice.Slashing:
			stagger = min(amount, block)
			wound -= stagger
		case dice.Untyped:
			stagger = bonusIf(c.Caught[1], amount)
		default:
		}
		h.Incoming += amount
		h.Stagger += stagger
		h.HP += bonusIf(!c.Caught[1], wound)
	}
	if c.Caught[1] {
		h.Outcome = Blocked
	}
	if c.capped && h.HP > c.margin {
		h.HP, h.Capped = c.margin, true
	}
	return h
}
