package rules

import (
	"slices"

	"gambeson/internal/refusal"
)

// Vitals is everything about a creature that a blow can change.
type Vitals struct {
	HP     int `json:"hp"`
	TempHP int `json:"temp_hp,omitzero"`
	// StaggerDamage is the stagger points lost.
	StaggerDamage int         `json:"stagger_damage,omitzero"`
	Momentum      int         `json:"momentum,omitzero"`
	Prone         bool        `json:"prone,omitzero"`
	Conditions    []Condition `json:"conditions,omitempty"`
	Death         Death       `json:"death,omitzero"`
}

// Death is a character's tally at 0 hit points. Three successes are stable and three failures dead.
type Death struct {
	Successes int `json:"successes,omitzero"`
	Failures  int `json:"failures,omitzero"`
}

const deathTally = 3

// Snapshot returns a copy that later changes leave alone.
func (v Vitals) Snapshot() Vitals {
	v.Conditions = slices.Clone(v.Conditions)
	return v
}

// Equal reports whether nothing differs.
func (v Vitals) Equal(w Vitals) bool {
	return v.HP == w.HP && v.TempHP == w.TempHP && v.StaggerDamage == w.StaggerDamage && v.Momentum == w.Momentum &&
		v.Prone == w.Prone && v.Death == w.Death && slices.Equal(v.Conditions, w.Conditions)
}

// Life is where a creature stands between fighting and dead.
type Life string

// A monster at 0 hit points is defeated; a character is dying, stable or dead.
const (
	Up       Life = "up"
	Dying    Life = "dying"
	Stable   Life = "stable"
	Dead     Life = "dead"
	Defeated Life = "defeated"
)

// Life returns where the creature stands.
func (c *Creature) Life() Life {
	switch {
	case c.HP > 0:
		return Up
	case c.IsMonster():
		return Defeated
	case c.Death.Failures >= deathTally:
		return Dead
	case c.Death.Successes >= deathTally:
		return Stable
	}
	return Dying
}

// Out reports whether the creature takes no more turns.
func (c *Creature) Out() bool { return c.Life() == Defeated || c.Life() == Dead }

// Aftermath is what followed from some harm, besides the numbers.
type Aftermath struct {
	// Became is the creature's new Life, if that changed.
	Became Life
	// Massive reports a death by massive damage.
	Massive bool
	// Failures is the death saves failed by being hurt at 0 hit points.
	Failures int
	// Floored reports a fall for want of stagger points.
	Floored bool
	// ConcentrationDC is the check that is now due, or 0.
	ConcentrationDC   int
	LostConcentration bool
}

// Suffer applies harm to the creature.
func (c *Creature) Suffer(h Harm) Aftermath {
	var after Aftermath
	life, concentrating := c.Life(), c.Has(Concentrating)
	after.Floored = c.LoseStagger(h.Stagger)

	cushioned := min(c.TempHP, h.HP)
	c.TempHP -= cushioned
	wound := h.HP - cushioned
	beyond := wound - c.HP
	if life == Up {
		c.SetHP(max(0, -beyond))
	}
	if wound > 0 && c.HP == 0 && !c.Out() {
		if after.Massive = beyond >= c.MaxHP; after.Massive {
			c.Death.Failures = deathTally
		} else if life != Up {
			after.Failures = 1 + bonusIf(h.Outcome == Critical, 1)
			c.Death = Death{bonusIf(life == Dying, c.Death.Successes), min(deathTally, c.Death.Failures+after.Failures)}
		}
	}
	if c.Life() != life {
		after.Became = c.Life()
	}
	after.LostConcentration = concentrating && !c.Has(Concentrating)
	if h.HP > 0 && c.Has(Concentrating) {
		after.ConcentrationDC = max(10, h.HP/2)
	}
	return after
}

// SetHP sets hit points outright. A character falls unconscious at 0, and comes round above it, even from death.
func (c *Creature) SetHP(hp int) {
	wasUp := c.HP > 0
	c.HP = hp
	switch {
	case wasUp && hp == 0 && c.IsMonster():
		c.Momentum = 0
		c.drop(Concentrating)
	case wasUp && hp == 0:
		c.gain(Condition{Name: Unconscious})
	case !wasUp && hp > 0:
		c.Death = Death{}
		c.drop(Unconscious)
	}
}

// Heal restores hit points, up to the maximum. Temporary ones do not add up: the larger amount stays.
func (c *Creature) Heal(amount int, temporary bool) error {
	amount = min(max(0, amount), MaxHP)
	switch {
	case c.Life() == Dead:
		return refusal.Newf("%s is dead, and healing does not reach that far. To bring them back, use `/hp`.", c.Name)
	case temporary:
		c.TempHP = max(c.TempHP, amount)
	default:
		c.SetHP(min(c.MaxHP, c.HP+amount))
	}
	return nil
}

// DeathSave records a dying character's d20.
func (c *Creature) DeathSave(face int) {
	c.Seat.DeathSaved = c.Seat.Channel != ""
	switch {
	case face == 20:
		c.SetHP(1)
	case face < 10:
		c.Death.Failures = min(deathTally, c.Death.Failures+1+bonusIf(face == 1, 1))
	case c.Death.Successes+1 == deathTally:
		c.Death = Death{Successes: deathTally}
	default:
		c.Death.Successes++
	}
}

// Rest is how long a rest lasts.
type Rest string

// The rests.
const (
	ShortRest Rest = "short"
	LongRest  Rest = "long"
)

// Rest restores stagger and ends what cannot last so long. A long rest also restores hit points
// and lifts one level of exhaustion.
func (c *Creature) Rest(kind Rest) {
	const shortRounds = 600
	c.Conditions = slices.DeleteFunc(c.Conditions, func(k Condition) bool {
		return k.Name == Raging || k.Name == Dodging || k.Rounds > 0 && (kind == LongRest || k.Rounds <= shortRounds)
	})
	if kind == LongRest {
		c.SetHP(c.MaxHP)
		c.TempHP = 0
		if i := c.conditionIndex(Exhaustion); i >= 0 {
			if c.Conditions[i].Level--; c.Conditions[i].Level <= 0 {
				c.drop(Exhaustion)
			}
		}
	}
	c.ResetStagger()
}

// Fresh returns a copy of the creature with nothing wrong with it.
func (c *Creature) Fresh() *Creature {
	fresh := c.Clone()
	fresh.Vitals = Vitals{HP: c.MaxHP}
	return fresh
}
