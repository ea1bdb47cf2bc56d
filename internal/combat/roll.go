// Package combat rolls the dice around the rules' steps, applies what follows, and keeps the turns.
package combat

import (
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// D20 is the die of an attack or a check.
type D20 struct {
	Face int
	// Dropped is the other die of advantage or disadvantage, or 0.
	Dropped int
	// Typed marks a real die that the user rolled.
	Typed bool
	Edges rules.Edges
}

// RollD20 rolls under these edges. A typed face other than 0 is the die that counts, whatever the mode.
func RollD20(edges rules.Edges, typed int, src dice.Source) D20 {
	if typed != 0 {
		return D20{Face: typed, Typed: true, Edges: edges}
	}
	d := D20{Face: src.IntN(20) + 1, Edges: edges}
	if mode := edges.Mode(); mode != "" {
		d.Dropped = src.IntN(20) + 1
		if (d.Dropped > d.Face) == (mode == rules.Advantage) {
			d.Face, d.Dropped = d.Dropped, d.Face
		}
	}
	return d
}

// Checked is a rolled check.
type Checked struct {
	rules.Check
	Die   D20
	Total int
}

// RollCheck rolls a save, a Concentration check or initiative.
func RollCheck(c rules.Check, typed int, src dice.Source) Checked {
	die := RollD20(c.Edges, typed, src)
	return Checked{c, die, die.Face + c.Bonus.Total()}
}

// Meets reports whether the check succeeds against a DC.
func (c Checked) Meets(dc int) bool { return c.Fails == "" && c.Total >= dc }

// RolledPart is one rolled part of some damage.
type RolledPart struct {
	dice.Roll
	Type dice.Type
}

// Rolled is rolled damage.
type Rolled []RolledPart

// RollDamage rolls each part in the order written.
func RollDamage(d dice.Damage, critical dice.Critical, src dice.Source) Rolled {
	rolled := make(Rolled, len(d))
	for i, part := range d {
		rolled[i] = RolledPart{part.Dice.Roll(src, critical), part.Type}
	}
	return rolled
}

// Total adds the parts as they fell.
func (r Rolled) Total() int {
	total := 0
	for _, part := range r {
		total += part.Total
	}
	return total
}

// Wound is rolled damage as one target took it.
type Wound struct {
	Rolled  Rolled
	Blow    rules.Blow
	Defence rules.Defence
	Contact rules.Contact
	// Amounts holds what was rolled for each of Blow.Kinds.
	Amounts []int
	rules.Harm
	After rules.Aftermath
}

func (w *Wound) inflict(target *rules.Creature) {
	w.Amounts = make([]int, len(w.Blow.Kinds))
	for _, part := range w.Rolled {
		w.Amounts[w.Blow.Index(part.Type)] += part.Total
	}
	w.Harm = w.Blow.Harm(w.Contact, w.Amounts)
	w.After = target.Suffer(w.Harm)
}

// Caught returns the layers that caught the roll.
func (w *Wound) Caught() []rules.LayerKind {
	caught := []rules.LayerKind{}
	for i, layer := range w.Defence {
		if w.Contact.Caught[i] {
			caught = append(caught, layer.Kind)
		}
	}
	return caught
}

// Effect is damage that needs no attack roll, rolled once for all its targets.
type Effect struct {
	Damage     dice.Damage
	Rolled     Rolled
	Traits     rules.Traits
	WeaponLike bool
}

// Inflict applies the effect to one target: halved if asked, then resisted, then reduced if weapon-like.
func (e Effect) Inflict(r rules.Rules, target *rules.Creature, halve bool) Wound {
	w := Wound{Rolled: e.Rolled}
	w.Blow, w.Contact, w.Defence = r.Effect(e.Damage, e.Traits, halve, e.WeaponLike, target)
	w.inflict(target)
	return w
}

// Hazard is an effect that targets save against.
type Hazard struct {
	Effect
	Name     string
	Ability  rules.Ability
	DC       int
	Half     bool
	Reminder string
	Mode     rules.Mode
	Typed    int
}

// Saving is one target's save, and what it took.
type Saving struct {
	Target *rules.Creature
	Check  Checked
	Saved  bool
	Wound  Wound
}

// Face has one target make its save.
func (h Hazard) Face(r rules.Rules, target *rules.Creature, src dice.Source) Saving {
	check := target.SavingThrow(h.Ability)
	check.Edges = check.Edges.With(h.Mode, "")
	s := Saving{Target: target, Check: RollCheck(check, h.Typed, src)}
	if s.Saved = s.Check.Meets(h.DC); !s.Saved || h.Half {
		s.Wound = h.Inflict(r, target, s.Saved)
	}
	return s
}
