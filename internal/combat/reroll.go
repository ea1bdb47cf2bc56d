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

// rerollWorst rolls again the die that is furthest below its mean, and goes back to the first.
func (d *fallenDice) rerollWorst(src dice.Source) {
	worst := 0
	for i, die := range d.fell {
		if die.sides-2*die.face > d.fell[worst].sides-2*d.fell[worst].face {
			worst = i
		}
	}
	if len(d.fell) > 0 {
		d.fell[worst].face = src.IntN(d.fell[worst].sides)
	}
	d.given = 0
}

// damageDice returns the source of an attack's damage, in which one die may have been rolled again.
func (g *Game) damageDice(e *Attacked) dice.Source {
	src := g.dice(forDamage, 0)
	if !e.rerollsDamage {
		return src
	}
	fallen := &fallenDice{src: src}
	for i := range e.Roll.Parts {
		if style, rolled := e.Roll.Style(&e.Roll.Parts[i], e.Contact); rolled {
			g.rollPart(&e.Roll.Parts[i], style, fallen)
		}
	}
	fallen.rerollWorst(g.dice(forOthers, e.Attacker.ID))
	return fallen
}

// blastDice is damageDice for damage that needs no attack roll, and that is part of a creature's own use.
func (g *Game) blastDice(f *frame, parts rules.Parts) dice.Source {
	src := g.dice(forDamage, 0)
	if f.moment != nil || !g.hears(f.user, rules.RollingDamage) || !parts.Damage().Sum().HasDice() {
		return src
	}
	m := g.moments.hold(moment{when: rules.RollingDamage, who: f.user, occasion: f.occasion(nil)})
	g.open(m)
	if !m.rerolls {
		return src
	}
	fallen := &fallenDice{src: src}
	g.roll(nil, parts, fallen)
	fallen.rerollWorst(g.dice(forOthers, f.user.ID))
	return fallen
}

// waitsForDamage reports whether an effect that may be spent on an attack's d20 or on its damage is kept for the
// damage, since the attack has hit.
func (g *Game) waitsForDamage(m *moment, due *rules.Due) bool {
	if m.when != rules.Attacking || !due.Ask || due.Known != nil || m.attack.Contact.Avoided() {
		return false
	}
	lasting := g.Book.Lasting(&due.Effect)
	return lasting != nil &&
		slices.ContainsFunc(lasting.Triggers, func(t rules.Trigger) bool { return t.Ask && t.When == rules.Hitting })
}
