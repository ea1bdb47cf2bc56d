package combat

import (
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// D20 is the die of an attack or a check.
type D20 struct {
	Face int
	// Dropped is the other die of advantage, disadvantage or a reroll; or 0.
	Dropped int
	// Typed marks a real die that the user rolled.
	Typed bool
	// Again names what had it rolled again, if anything.
	Again string

	mode  rules.Mode
	first int // the die that would have counted without the mode
}

// rollD20 takes a typed face other than 0 as the die that counts, whatever the mode.
func rollD20(mode rules.Mode, typed int, src dice.Source) D20 {
	if typed != 0 {
		return D20{Face: typed, Typed: true, mode: mode, first: typed}
	}
	d := D20{Face: src.IntN(20) + 1}
	d.mode, d.first = mode, d.Face
	if mode != "" {
		d.Dropped = src.IntN(20) + 1
		if (d.Dropped > d.Face) == (mode == rules.Advantage) {
			d.Face, d.Dropped = d.Dropped, d.Face
		}
	}
	return d
}

func (d D20) rerolled(keep rules.Reroll, by string, src dice.Source) D20 {
	var face int
	switch {
	case keep == rules.KeepNew:
		face = rollD20(d.mode, 0, src).Face
	case keep == rules.KeepAided && d.mode == rules.Disadvantage:
		face = rollD20("", 0, src).Face
	case keep == rules.KeepAided:
		face = rollD20(rules.Advantage, 0, src).Face
	case keep == rules.Twenty:
		face = 20
	case keep == rules.Hindered && d.mode == rules.Advantage && !d.Typed:
		return D20{Face: d.first, Dropped: d.Face + d.Dropped - d.first, Again: by, first: d.first}
	case keep == rules.Hindered && d.mode == rules.Disadvantage:
		return d
	case keep == rules.KeepNewDie && d.mode == rules.Disadvantage && d.Dropped != 0:
		face = min(src.IntN(20)+1, d.Dropped)
	case keep == rules.KeepNewDie && d.mode == rules.Advantage && d.Dropped != 0:
		face = max(src.IntN(20)+1, d.Face)
	default:
		face = src.IntN(20) + 1
	}
	again := D20{Face: face, Dropped: d.Face, Again: by, mode: d.mode, first: face}
	if keep == rules.KeepHigher && face < d.Face ||
		(keep == rules.KeepLower || keep == rules.Hindered) && face > d.Face {
		again.Face, again.Dropped, again.first = d.Face, face, d.Face
	}
	return again
}

// Checked is a rolled check.
type Checked struct {
	Check  rules.Check
	Die    D20
	Boosts Rolled
	Total  int
}

func (c *Checked) add() { c.Total = c.Check.Total(c.Die.Face, c.Boosts.Total()) }

// Meets reports whether the check succeeds against a DC.
func (c *Checked) Meets(dc int) bool { return c.Check.Meets(c.Total, dc) }

// RolledPart is one rolled part of some damage or of a bonus. Under a quiet book it has no Roll.
type RolledPart struct {
	rules.DicePart
	Total int
	Roll  *dice.Roll
}

// Rolled is rolled parts.
type Rolled []RolledPart

// Total adds the parts as they fell.
func (r Rolled) Total() int {
	total := 0
	for i := range r {
		total += r[i].Total
	}
	return total
}

func (g *Game) rollPart(part *rules.DicePart, style dice.Critical, src dice.Source) RolledPart {
	if !g.Book.IsQuiet() {
		roll := part.Expr().Roll(src, style)
		return RolledPart{*part, roll.Total, &roll}
	}
	return RolledPart{DicePart: *part, Total: part.Total(src, style)}
}

// roll appends each part, rolled in the order written.
func (g *Game) roll(into Rolled, parts rules.DiceParts, src dice.Source) Rolled {
	for i := range parts {
		into = append(into, g.rollPart(&parts[i], dice.Normal, src))
	}
	return into
}

// rollAmount rolls a step's amount, with the slot, level and modifier of its use.
func (g *Game) rollAmount(f *frame, amount rules.Amount, src dice.Source) Rolled {
	return g.roll(nil, amount.Append(nil, "", &f.values), src)
}

// Wound is rolled damage as one target took it.
type Wound struct {
	Rolled  Rolled
	Damage  *rules.Damage
	Defence *rules.Defence
	Contact rules.Contact
	// Amounts holds what was rolled for each of Damage.Types.
	Amounts []int
	rules.Harm
	// felled says that it took its target to 0 hit points.
	felled bool
	// action is what called for the save that it follows, if one did.
	action string
}

// reckon works the harm out.
func (w *Wound) reckon() {
	w.Amounts = w.Amounts[:0]
	for range w.Damage.Types {
		w.Amounts = append(w.Amounts, 0)
	}
	for i := range w.Rolled {
		w.Amounts[w.Damage.Index(w.Rolled[i].Type)] += w.Rolled[i].Total
	}
	if w.Damage.Least > 0 && len(w.Rolled) > 0 {
		w.Amounts[0] = max(w.Amounts[0], w.Damage.Least)
	}
	if w.Damage.Graze > 0 && w.Contact.Avoided() {
		w.Amounts[0] = w.Damage.Graze
	}
	w.Harm = w.Damage.Harm(w.Contact, w.Amounts)
}

// Caught returns the layers that caught the roll.
func (w *Wound) Caught() []rules.LayerKind {
	caught := []rules.LayerKind{}
	for i, layer := range w.Defence.Layers() {
		if w.Contact.Caught[i] {
			caught = append(caught, layer.Kind)
		}
	}
	return caught
}

// seen returns an occasion once the die is known.
func (d D20) seen(o rules.Occasion) rules.Occasion {
	o.Facts = o.With(d.Face == 1, rules.NaturalOne).With(d.Face == 1 || d.Dropped == 1, rules.AnyOne)
	return o
}
