package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// fallenDice is a source that notes each die as it falls, and can then give the same ones again.
type fallenDice struct {
	src   dice.Source
	fell  []fallenDie
	given int
}

// fallenDie has its face from 0, as a source gives it.
type fallenDie struct{ sides, face int }

func (d *fallenDice) IntN(sides int) int {
	if d.given == len(d.fell) {
		d.fell = append(d.fell, fallenDie{sides, d.src.IntN(sides)})
	}
	d.given++
	return min(d.fell[d.given-1].face, sides-1)
}

// rerolls counts the damage dice to roll again: the worst whatever they show, and then some that are below their mean.
type rerolls struct{ worst, low int }

func (r *rerolls) add(f *frame, v *rules.ChangeVerb) {
	r.low += max(0, v.LowDice.Number(&f.values))
	if v.RerollDamage && v.LowDice.IsZero() {
		r.worst = 1
	}
}

// reroll rolls again the dice that are furthest below their mean, and goes back to the first.
func (d *fallenDice) reroll(r rerolls, src dice.Source) {
	lack := func(die *fallenDie) int { return die.sides - 1 - 2*die.face }
	var all []*fallenDie
	for i := range d.fell {
		all = append(all, &d.fell[i])
	}
	slices.SortStableFunc(all, func(one, other *fallenDie) int { return lack(other) - lack(one) })
	for i, die := range all {
		if i < r.worst || i < r.worst+r.low && lack(die) > 0 {
			die.face = src.IntN(die.sides)
		}
	}
	d.given = 0
}

// damageDice returns the source of an attack's damage, in which some dice may have been rolled again.
func (g *Game) damageDice(e *Attacked) dice.Source {
	src := g.dice(forDamage, 0)
	if e.rerollsDamage == (rerolls{}) {
		return src
	}
	fallen := &fallenDice{src: src}
	for i := range e.Roll.Parts {
		if style, rolled := e.Roll.Style(&e.Roll.Parts[i], e.Contact); rolled {
			g.rollPart(&e.Roll.Parts[i], style, fallen)
		}
	}
	fallen.reroll(e.rerollsDamage, g.dice(forOthers, e.Attacker.ID))
	return fallen
}

// blastDice is damageDice for damage that needs no attack roll, and that is part of a creature's own use.
func (g *Game) blastDice(f *frame, parts rules.DiceParts) dice.Source {
	return g.offerReroll(f, rules.RollingDamage, parts, g.dice(forDamage, 0))
}

// offerReroll opens a moment for the dice that a use is about to roll from a source, and returns the source to use.
func (g *Game) offerReroll(f *frame, when rules.Moments, parts rules.DiceParts, src dice.Source) dice.Source {
	if f.moment != nil || !g.hears(f.user, when) || !parts.Damage().Sum().HasDice() {
		return src
	}
	m := g.moments.hold(moment{when: when, who: f.user, occasion: f.occasion(nil)})
	g.open(m)
	if m.rerolls == (rerolls{}) {
		return src
	}
	fallen := &fallenDice{src: src}
	g.roll(nil, parts, fallen)
	fallen.reroll(m.rerolls, g.dice(forOthers, f.user.ID))
	return fallen
}

// waitsForDamage reports whether an effect that may be spent on an attack's d20 or on its damage is kept for the
// damage, since the attack has hit.
func (g *Game) waitsForDamage(m *moment, due *rules.DueTrigger) bool {
	if m.when != rules.Attacking || !due.Ask || due.Known != nil || m.attack.Contact.Avoided() {
		return false
	}
	lasting := g.Book.Lasting(&due.Effect)
	return lasting != nil &&
		slices.ContainsFunc(lasting.Triggers, func(t rules.Trigger) bool { return t.Ask && t.When == rules.Hitting })
}

// lessened returns damage that needs no attack roll, less what the foes of whoever rolls it take off for everyone.
func (g *Game) lessened(f *frame, parts rules.DiceParts) rules.DiceParts {
	if f.moment != nil || !g.heard(rules.FoeRollingDamage) || !parts.Damage().Sum().HasDice() {
		return parts
	}
	var by mitigation
	g.fireForFoes(f.user, moment{when: rules.FoeRollingDamage, softened: &by})
	if by.reduction == 0 {
		return parts
	}
	return append(slices.Clip(parts),
		rules.DicePart{Name: "lessened", Flat: -by.reduction, Type: parts[0].Type, Joined: true})
}
