package rules

import (
	"slices"

	"gambeson/internal/dice"
)

// Outcome is what an attack came to.
type Outcome string

// The outcomes.
const (
	Avoided  Outcome = "avoided"
	Blocked  Outcome = "blocked"
	Absorbed Outcome = "absorbed"
	Reduced  Outcome = "reduced"
	Hit      Outcome = "hit"
	Critical Outcome = "critical"
)

// Outcomes lists them from the best for the target to the worst.
var Outcomes = []Outcome{Avoided, Blocked, Absorbed, Reduced, Hit, Critical}

// Kind is all of a blow's damage of one type, with how the target takes it.
type Kind struct {
	Type dice.Type
	Dice dice.Expr
	Response
	modifier int // what a roll holds beyond its base damage
}

// Blow is damage set against a target, ready for any amounts to be rolled.
type Blow struct {
	// Kinds are in the order in which their types were first written.
	Kinds  []Kind
	Halved bool

	traits Traits
	layers [MaxLayers]struct{ dr, block int }
	harm   func(*Blow, Contact, []int) Harm
}

func (r Rules) blow(d dice.Damage, t Traits, halve bool, target *Creature, defence Defence) Blow {
	b := Blow{Halved: halve, traits: t, harm: r.book().harm}
	for _, part := range d {
		i := b.Index(part.Type)
		if i < 0 {
			i = len(b.Kinds)
			b.Kinds = append(b.Kinds, Kind{Type: part.Type, Response: target.response(part.Type, t)})
		}
		b.Kinds[i].Dice = b.Kinds[i].Dice.Plus(part.Dice)
		b.Kinds[i].modifier += part.Dice.Modifier()
	}
	for i, layer := range defence {
		b.layers[i].dr, b.layers[i].block = layer.DR.Total(), layer.Block.Total()
	}
	return b
}

// Index returns where a type stands in Kinds, or -1.
func (b *Blow) Index(t dice.Type) int {
	return slices.IndexFunc(b.Kinds, func(k Kind) bool { return k.Type == t })
}

// Taken returns what is left of an amount of kind i before DR: it is halved, then resisted.
func (b *Blow) Taken(i, amount int) int {
	amount = max(0, amount)
	if b.Halved {
		amount /= 2
	}
	return b.Kinds[i].apply(amount)
}

// Harm is what a blow does.
type Harm struct {
	Outcome Outcome
	// Incoming is the damage after halving and resistance, and before DR or Block.
	Incoming int
	// Stopped is the DR that each layer really subtracted.
	Stopped [MaxLayers]int
	// HP and Stagger are what is dealt, even if the target has less.
	HP, Stagger int
	// Capped reports that the damage cap lowered HP.
	Capped bool
}

// DR returns all the DR that was subtracted.
func (h Harm) DR() int { return h.Stopped[0] + h.Stopped[1] + h.Stopped[2] }

// Harm is an attack's second step: what these amounts, one for each of Kinds, do after that contact.
func (b *Blow) Harm(c Contact, amounts []int) Harm {
	if c.Avoided() {
		return Harm{Outcome: Avoided}
	}
	h := b.harm(b, c, amounts)
	if c.Critical {
		h.Outcome = Critical
	}
	return h
}

// Misses reports whether an outcome counts as a miss, so that nothing which needs a hit follows.
func (r Rules) Misses(o Outcome) bool {
	return o == Avoided || o == Blocked || o == Absorbed && r.Uses(AbsorbedMisses)
}

// reduce takes the DR of the layers that caught the roll, once, from the types it stops, in the
// order written. jarring is the bludgeoning, slashing and untyped damage that it stopped.
func (b *Blow) reduce(c Contact, amounts []int, stops func(dice.Type) bool) (h Harm, jarring int) {
	for i, kind := range b.Kinds {
		left := b.Taken(i, amounts[i])
		h.Incoming += left
		for l := 1; l < MaxLayers; l++ {
			if !c.Caught[l] || !stops(kind.Type) {
				continue
			}
			stopped := min(left, b.layers[l].dr-h.Stopped[l])
			h.Stopped[l] += stopped
			left -= stopped
			if kind.Type == dice.Bludgeoning || kind.Type == dice.Slashing || kind.Type == dice.Untyped {
				jarring += stopped
			}
		}
		h.HP += left
	}
	switch {
	case h.DR() == 0:
		h.Outcome = Hit
	case h.HP == 0:
		h.Outcome = Absorbed
	default:
		h.Outcome = Reduced
	}
	return h, jarring
}
