package forecast

import (
	"math"
	"math/rand/v2"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// samples is how many rolls of some damage stand for them all. DR makes the mean of the dice a poor guide to the mean of the harm.
const samples = 16

// mirrored is dice on which every second sample is the one before turned upside down, so that their mean is true.
type mirrored struct {
	pcg     rand.PCG
	flipped bool
	drawn   int
}

func (m *mirrored) begin(sample int) {
	m.pcg.Seed(uint64(sample/2), samples)
	m.flipped, m.drawn = sample%2 == 1, 0
}

func (m *mirrored) IntN(n int) int {
	m.drawn++
	face := int(m.pcg.Uint64() % uint64(n))
	if m.flipped {
		return n - 1 - face
	}
	return face
}

// blow is what one attack roll comes to on average. hits is the chance that it counts as a hit.
type blow struct{ harm, stagger, hits float64 }

func (a *appraiser) blow(strike rules.Strike, attacker, target *rules.Creature) (b blow) {
	side := monsters
	if attacker.Friendly {
		side = party
	}
	strike.Facts = strike.Facts.With(a.heads[side] > 1, rules.AllyNear)
	roll := &a.roll
	a.book.Aim(roll, &strike, attacker, target, nil)
	bonus, mode := roll.Opening+int(math.Round(strike.ToHit.Mean()+mean(roll.Boosts))), roll.Circumstances.Mode()
	for face := 1; face <= 20; {
		contact, from := roll.Contact(face, face+bonus), face
		for face <= 20 && roll.Contact(face, face+bonus) == contact {
			face++
		}
		if contact.Avoided() {
			continue
		}
		share := (chanceBelow(face, mode) - chanceBelow(from, mode)) / samples
		for sample := range samples {
			harm := a.sample(sample, &roll.Damage, contact, roll.Parts, roll.Style)
			b.harm += share * float64(harm.HP)
			b.stagger += share * float64(harm.Stagger)
			if !a.book.Misses(harm.Outcome) {
				b.hits += share
			}
		}
	}
	return b
}

// blast returns the mean of a step's damage that needs no attack roll, whole and halved.
func (a *appraiser) blast(u *use, damage rules.Amount, meets rules.Armouring, oneRoll bool) (whole, half float64) {
	parts := damage.Append(nil, "", &u.values)
	if u.facts.Tags&rules.SpellCast != 0 && !u.rider && oneRoll {
		parts = a.book.SpellDamage(parts, u.user, rules.Occasion{Facts: u.facts, Name: u.name, Slot: u.values.Slot})
	}
	once := func(*rules.Part, rules.Contact) (dice.Critical, bool) { return dice.Normal, true }
	contact := a.book.Unaimed(&a.damage, &a.defence, parts, u.traits, meets, u.target, rules.Occasion{Facts: u.facts, Other: u.user})
	var means [2]float64
	for halvings := range means {
		a.damage.Halvings = halvings
		for sample := range samples {
			means[halvings] += float64(a.sample(sample, &a.damage, contact, parts, once).HP) / samples
		}
	}
	return means[0], means[1]
}

type styler = func(*rules.Part, rules.Contact) (style dice.Critical, rolled bool)

func (a *appraiser) sample(n int, d *rules.Damage, contact rules.Contact, parts rules.Parts, styleOf styler) rules.Harm {
	a.spend(stepWork + a.dice.drawn/10)
	a.dice.begin(n)
	a.amounts = append(a.amounts[:0], make([]int, len(d.Types))...)
	for i := range parts {
		part := &parts[i]
		if style, rolled := styleOf(part, contact); rolled {
			a.amounts[d.Index(part.Type)] += part.Total(&a.dice, style)
		}
	}
	return d.Harm(contact, a.amounts)
}

func mean(parts rules.Parts) (total float64) {
	for i := range parts {
		total += parts[i].Dice.Mean() + float64(parts[i].Flat)
	}
	return total
}

// chanceBelow returns the chance that the d20 shows less than a face.
func chanceBelow(face int, mode rules.Mode) float64 {
	one := float64(min(max(face-1, 0), 20)) / 20
	switch mode {
	case rules.Advantage:
		return one * one
	case rules.Disadvantage:
		return 1 - (1-one)*(1-one)
	default:
		return one
	}
}
