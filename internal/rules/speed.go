package rules

import (
	"cmp"
	"slices"
)

// Speed returns the feet that the creature may walk now, without dashing.
func (b *Book) Speed(c *Creature) Sum {
	r := b.read(c)
	return r.speed(r.walk())
}

// FlySpeed returns the feet that the creature may fly now, which is 0 for one that cannot.
func (b *Book) FlySpeed(c *Creature) Sum {
	r, fly := b.read(c), b.sum(c.Fly, "")
	if wings := r.quality(Flies, &Occasion{}); wings != "" && r.walk().Total > c.Fly {
		fly = b.sum(r.walk().Total, wings)
	}
	r.modifiers(ToFly, &Occasion{}, func(m inForce) {
		if least := m.Least.Number(&m.values); least > fly.Total {
			fly = b.sum(least, m.name)
		}
	})
	if fly.Total == 0 {
		return fly
	}
	return r.speed(fly)
}

// OtherSpeeds lists the kinds of movement besides walking, in a stat block's order.
var OtherSpeeds = []string{"burrow", "climb", "fly", "swim"}

// OtherSpeed returns where the sheet keeps one of OtherSpeeds, or nil for any other word.
func (s *Sheet) OtherSpeed(kind string) *int {
	if i := slices.Index(OtherSpeeds, kind); i >= 0 {
		return [...]*int{&s.Burrow, &s.Climb, &s.Fly, &s.Swim}[i]
	}
	return nil
}

// OtherSpeed returns what one of OtherSpeeds is now, which is 0 for a creature that lacks it.
func (b *Book) OtherSpeed(c *Creature, kind string) Sum {
	switch own := *c.OtherSpeed(kind); {
	case kind == "fly":
		return b.FlySpeed(c)
	case own > 0:
		r := b.read(c)
		return r.speed(b.sum(own, ""))
	}
	return Sum{}
}

// Dodging is the condition that ends when a creature is Halted.
const Dodging Condition = "dodging"

// Halted reports whether something has taken a creature's speed to 0. That holds of one that only swims, too.
func (b *Book) Halted(c *Creature) bool {
	r := b.read(c)
	return r.speed(b.sum(cmp.Or(max(c.Speed, c.Fly), MaxSpeed), "")).Total == 0
}

// walk returns the sheet's speed, or its people's if that is higher. Another body has its own.
func (r *reading) walk() Sum {
	feet := r.c.Speed
	if r.c.TrueForm == nil {
		r.modifiers(ToWalk, &Occasion{}, func(m inForce) { feet = max(feet, m.Least.Number(&m.values)) })
	}
	return r.sum(feet, "")
}

// speed applies all that bears on any of a creature's speeds.
func (r *reading) speed(speed Sum) Sum {
	if r.drawbacks().NeedsStrength > 0 {
		speed = speed.plus(-TooHeavySpeed, "armour too heavy")
	}
	unslowed := r.quality(Unslowed, &Occasion{}) != ""
	shift := func(feet int, by string) Sum {
		if unslowed && feet < 0 && r.isMagic(by) {
			return speed
		}
		return speed.plus(feet, by)
	}
	r.modifiers(ToSpeed, &Occasion{}, func(m inForce) {
		speed = shift(m.Add.Number(&m.values), m.name)
		speed = speed.plus(max(0, m.Least.Number(&m.values)-max(0, speed.Total)), m.name)
	})
	speed = speed.atLeast(0)
	r.modifiers(ToSpeed, &Occasion{}, func(m inForce) {
		if m.Percent != nil {
			scaled := min(speed.Total**m.Percent/100, MaxSpeed)
			speed = shift(max(scaled, m.Least.Number(&m.values))-speed.Total, m.name)
		}
	})
	return speed
}

func (r *reading) isMagic(name string) bool {
	f := r.Entry(r.c, name)
	return f != nil && (f.IsSpell() || f.Magical)
}

// Square is the feet in one square.
const Square = 5

// Movement is what a creature has to move with in its turn.
type Movement struct {
	Walk, Fly, Swim int
	// Standing is the feet that getting up has taken.
	Standing int
	// Stride is what momentum reckons its speeds to be higher by.
	Stride int
}

// Movement returns what a creature has to move with now.
func (b *Book) Movement(c *Creature) Movement {
	if k := c.kit; k != nil && k.book == b && k.pace != nil && isUnhindered(c) {
		return *k.pace
	}
	m := Movement{Walk: b.Speed(c).Total, Fly: b.FlySpeed(c).Total}
	if c.Swim > 0 {
		r := b.read(c)
		m.Swim = r.speed(b.sum(c.Swim, "")).Total
	}
	if c.Seat.At != nil && b.Quality(c, Swims, Occasion{}) != "" {
		m.Swim = max(m.Swim, m.Walk)
	}
	m.Stride = b.Stride(c)
	if c.Seat.Stood {
		m.Standing = m.Walk / 2
	}
	return m
}

// Stride returns the feet of a creature's speed that it has lost, and that momentum still counts.
func (b *Book) Stride(c *Creature) (feet int) {
	if len(c.Effects) == 0 {
		return 0
	}
	r := b.read(c)
	r.modifiers(ToStride, &Occasion{}, func(m inForce) { feet += m.Add.Number(&m.values) })
	return feet
}

// Leaps returns the feet of a creature's long jump, from a standstill and after a run. Both are 0 unless something
// bears on its jumps, since nobody else leaps a pit.
func (b *Book) Leaps(c *Creature) (standing, running int) {
	r, granted := b.read(c), false
	leap := func(runs bool) int {
		score, more, percent, least := c.Score(STR), 0, 100, 0
		r.modifiers(ToJump, &Occasion{Facts: Facts{}.With(runs, HasMoved)}, func(m inForce) {
			granted, more, least = true, more+m.Add.Number(&m.values), max(least, m.Least.Number(&m.values))
			if slices.Contains(Abilities, Ability(m.Using)) {
				score = max(score, c.Score(Ability(m.Using)))
			}
			if m.Percent != nil {
				percent = min(percent**m.Percent/100, MaxSpeed*100)
			}
		})
		if !runs {
			score /= 2
		}
		return min(max(score+more, least)*percent/100, MaxSpeed)
	}
	standing, running = leap(false), leap(true)
	if !granted {
		return 0, 0
	}
	return standing, running
}

func isUnhindered(c *Creature) bool { return len(c.Effects) == 0 && !c.Prone && !c.Seat.Stood }

// steadyPace returns the movement of a creature with nothing on it and no trait that bears on that; or else nil.
func (b *Book) steadyPace(c *Creature) *Movement {
	traits := c.kit.scope
	if !isUnhindered(c) || traits.rolls&(ToSpeed|ToWalk|ToFly) != 0 || traits.has.Has(Flies) || traits.has.Has(Swims) {
		return nil
	}
	return new(b.Movement(c))
}

// At returns the feet that a turn allows at one of its speeds.
func (m Movement) At(speed int, dash bool) int {
	if dash {
		speed *= 2
	}
	return speed - m.Standing
}

// Furthest returns the most feet that the creature can move, on foot or on the wing.
func (m Movement) Furthest(dash bool) int { return m.At(max(m.Walk, m.Fly), dash) }

// Flies reports whether a move is too far to be made on foot.
func (m Movement) Flies(feet int, dash bool) bool { return feet > m.At(m.Walk, dash) }

// Momentum returns what a move gives, by the speed that it is made at.
func (m Movement) Momentum(feet int, dash bool) int {
	if m.Flies(feet, dash) {
		return MomentumOf(feet, m.Fly+m.Stride, dash)
	}
	return MomentumOf(feet, m.Walk+m.Stride, dash)
}

// MomentumOf returns the whole squares moved beyond half of speed, which a dash doubles.
func MomentumOf(feet, speed int, dash bool) int {
	if dash {
		speed *= 2
	}
	return max(0, (2*feet-speed)/(2*Square))
}
