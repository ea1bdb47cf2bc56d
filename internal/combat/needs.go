package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/rules"
)

// Needs is what must be decided before a spell or a feature is used.
type Needs struct {
	// Least and Most bound its targets. Both are 0 if it works on its user alone.
	Least, Most int
	// Harmful says that it is for foes, and RollsToHit that it makes attack rolls.
	Harmful, RollsToHit bool
	// Slots lists the levels that it could be cast at, if it takes a slot.
	Slots []int
	// Points is the most that it could spend, if it asks how many.
	Points  int
	Choices []string
	// Form says that it needs a creature to turn into.
	Form bool
}

// Needs returns what an option to cast or to use needs, with a slot of some level or with 0 its lowest.
func (g *Game) Needs(c *rules.Creature, o *Option, slot int) (n Needs) {
	known, steps := o.Known, o.Known.Do
	if o.Again && known.Again == nil { // the end of a toggle
		return n
	}
	values := rules.Values{Scale: g.Book.ScaleAt(c, known, cmp.Or(slot, o.Slot)), Of: c}
	if o.Again {
		values.Scale, steps = againMarker(c, known.Name).Scale, known.AgainSteps()
	} else {
		n.Slots, n.Form = g.slotsFor(c, o), known.Shapes()
		if known.TakesAmount() {
			n.Points = g.pointsFor(c, known)
		}
	}
	harms := known.Hostile || rules.Harms(steps)
	n.Harmful, n.RollsToHit, n.Choices = harms && !rules.Willing(steps), rules.Aims(steps), known.Choices
	if known.Again.Commands() && o.Again {
		return Needs{Choices: known.Choices}
	}
	if known.Again.Commands() {
		n.Choices = nil
	}
	if harms || !known.Targets.Self {
		n.Most = max(known.MostTargets(&values), rules.MostBlows(steps, &values))
		setUp := !o.Again && (known.Again != nil && (harms || known.Again.Uses > 0) || known.Lingers && harms)
		if !setUp || known.Targets.Other {
			n.Least = 1
		}
	}
	return n
}

func (g *Game) slotsFor(c *rules.Creature, o *Option) (levels []int) {
	if o.Slot == 0 || o.Known.Innate && o.Known.Charged == nil {
		return nil
	}
	for level := o.Slot; level <= rules.MaxSlot; level++ {
		if _, lacks := g.cost(c, o.Known, level, 0); lacks == noShortfall {
			levels = append(levels, level)
		}
	}
	return levels
}

func (g *Game) pointsFor(c *rules.Creature, known *rules.Known) int {
	if pool := g.Book.Kit(c).Known(known.Spends); pool != nil {
		return pool.Left(c)
	}
	return max(1, known.Left(c))
}

// OutOfTurn lists what a creature may do between its turns: legendary actions, a further use of what it keeps up,
// what it has been prompted to use, an opportunity attack, and the reactions that answer no roll.
func (g *Game) OutOfTurn(c *rules.Creature) (options []Option) {
	if g.readied(c) != "" && g.CanAct(c) && !g.Economy(c).Reacted {
		options = g.appendFeatures(g.appendAttacks(nil, c, &Turn{}), c, &Turn{})
		return slices.DeleteFunc(options,
			func(o Option) bool { return o.Time != rules.Action && o.Time != rules.OneAttack })
	}
	kit, able, reacted := g.Book.Kit(c), g.CanAct(c), g.Economy(c).Reacted
	if able {
		options = g.appendKeptUp(g.legendary(c), c)
	}
	strikes := able && g.Book.Quality(c, rules.NoOpportunities, rules.Occasion{}) == ""
	for _, o := range g.appendAttacks(nil, c, &Turn{}) {
		if strikes && o.Time == rules.OneAttack && !o.Armed.Strikes[0].Ranged {
			options = append(options, Option{Kind: ToAttack, Armed: o.Armed, Time: rules.Reaction, Late: reacted})
		}
	}
	for _, known := range slices.Concat(kit.Features, kit.Spells) {
		prompted := known.AnyStep(func(s *rules.Step) bool { return s.Prompt })
		reaction := able && known.Time == rules.Reaction && !known.AnswersOnly()
		if !known.Usable() || !prompted && !reaction || Offers(options, known.Name) {
			continue
		}
		if o, ok := g.option(c, known); ok {
			o.Late = reaction && reacted
			options = append(options, o)
		}
	}
	return options
}

// Offers reports whether one of the options is a spell or a feature of this name.
func Offers(options []Option, name string) bool {
	return slices.ContainsFunc(options, func(o Option) bool { return o.Known != nil && o.Known.Name == name })
}

// appendKeptUp adds a further use of each lasting spell that is up, whether or not it is on the sheet.
func (g *Game) appendKeptUp(options []Option, c *rules.Creature) []Option {
	for i := range c.Effects {
		e := &c.Effects[i]
		if !e.Again || Offers(options, e.Name) {
			continue
		}
		if known := g.Known(c, e.Name, false, true); known != nil && known.Again != nil {
			o, _ := g.option(c, known)
			options = append(options, o)
		}
	}
	return options
}

// OffSheet lists the spells that a creature could cast in its turn though its sheet lacks them: those that it
// keeps up, and then the rest of its classes' that it has a slot for.
func (g *Game) OffSheet(c *rules.Creature) (options []Option) {
	kit, turn := g.Book.Kit(c), g.Economy(c).Turn
	if c.HP == 0 || g.Book.Idle(c) != "" {
		return nil
	}
	options = g.appendKeptUp(nil, c)
	hasSlots := kit.HighestSlot(c) > 0
	for _, spell := range g.Book.Of(c).Spells() {
		if !hasSlots || spell.When != 0 || !inOwnTurn(spell.Time) {
			continue
		}
		if !g.Book.CouldLearn(c, spell) || Offers(options, spell.Name) {
			continue
		}
		if o, ok := g.option(c, g.Book.Know(c, spell)); ok {
			options = append(options, o)
		}
	}
	for i := range options {
		options[i].Late = turn.late(options[i].Time)
	}
	return slices.DeleteFunc(options, func(o Option) bool { return kit.Known(o.Name()) != nil })
}

// SwingsLeft returns how many attacks a creature has left of its Attack action, or of one that it has yet to begin.
// with is the attack that they would be made with, or nil for any.
func (g *Game) SwingsLeft(c *rules.Creature, with *rules.Armed) int {
	turn, most := g.Economy(c).Turn, g.Book.AttacksOf(c, with)
	if turn.Swings == 0 && turn.Actions <= 0 {
		return turn.attacksOf(most)
	}
	return min(turn.Swings, most)
}
