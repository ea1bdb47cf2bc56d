package rules

import (
	"slices"

	"gambeson/internal/grid"
)

const (
	charmed Condition = "charmed"
)

// What fog and darkness on a map give as their reasons.
const unseenAttacker, unseenTarget = "unseen attacker", "unseen target"

// seesThrough reports whether the other creature's invisibility hides nothing from this one.
func (r *reading) seesThrough(other *reading) bool {
	return other.revealedTo(r.c) || r.quality(SeesInvisible, &Occasion{place: other.c}) != ""
}

// revealedTo reports whether the creature is revealed to all, or to one, which may be nil, by that one's own doing.
// It asks no facts of that one, since those depend on who is seen.
func (r *reading) revealedTo(seer *Creature) bool {
	if !r.has.Has(Revealed) {
		return false
	}
	bySeer := func(e Effect) bool { return e.isFrom(seer) && r.Lasting(&e).Gives(Revealed) }
	return r.quality(Revealed, &Occasion{}) != "" || slices.ContainsFunc(r.c.Effects, bySeer)
}

// tracks reports whether the other creature is revealed to this one alone, and so cannot even hide from it.
func (r *reading) tracks(other *reading) bool { return other.revealedTo(r.c) && !other.revealedTo(nil) }

// perceive settles the facts about another creature that depend on who asks.
func (r *reading) perceive(facts *truths, other *Creature) {
	has := facts.theirs
	if has&r.bit(Invisible) != 0 && r.seesThrough(new(r.read(other))) {
		facts.theirs &^= r.bit(Invisible)
	}
	if has&r.bit(Hiding) != 0 && !r.tracks(new(r.read(other))) {
		facts.theirs |= r.bit(Invisible)
	}
	if has&r.incapacitating != 0 {
		facts.theirs |= r.incapacitated
	}
	// A hold or a charm that was put on by name could be anyone's.
	mine := func(name Condition) bool {
		return has&r.bit(name) != 0 && (other.hasFrom(name, r.c.ID) || other.hasFrom(name, 0))
	}
	facts.Facts = facts.With(mine(Grappled), Grappling).With(mine(charmed), Charming)
}

func (s *State) hasFrom(name Condition, source ID) bool {
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Source == source && e.Brings(name) {
			return true
		}
	}
	return false
}

// Charms reports whether one creature, which may be nil, has another under a charm that is in force.
func (b *Book) Charms(charmer, c *Creature) bool {
	return charmer != nil && charmer != c && charmer.ID != 0 && c.hasFrom(charmed, charmer.ID) && b.Feels(c, charmed)
}

// Feels reports whether a creature has a condition that nothing suppresses.
func (b *Book) Feels(c *Creature, name Condition) bool { return b.read(c).held&b.bit(name) != 0 }

// unveil takes away the advantage and disadvantage that come of not being seen, where a creature is seen after all
// or the other does not need to see it.
func (a *AttackRoll) unveil(attacker, target *reading) {
	alert := target.quality(Alert, &Occasion{place: a.attacker}) != ""
	unerring := attacker.quality(StrikesUnseen, &a.Occasion) != ""
	a.Circumstances = slices.DeleteFunc(a.Circumstances, func(c Circumstance) bool {
		why := c.Condition
		switch {
		case why != Invisible && why != Blinded && why != Hiding && c.Why != unseenAttacker && c.Why != unseenTarget:
			return false
		case c.Mode == Advantage:
			return alert || why == Invisible && target.seesThrough(attacker) || why == Hiding && target.tracks(attacker)
		}
		return unerring || why == Invisible && (a.Strike.Phantom || attacker.seesThrough(target)) ||
			why == Hiding && attacker.tracks(target)
	})
}

// Blindsees reports whether one creature perceives another without its eyes.
func (b *Book) Blindsees(viewer, other *Creature) bool {
	near := Occasion{place: other}
	return b.Quality(viewer, TrueSight, near) != "" && b.Quality(viewer, StrikesUnseen, near) != ""
}

// CannotSee reports whether conditions keep one creature from seeing another.
func (b *Book) CannotSee(viewer, other *Creature) bool {
	if len(viewer.Effects) == 0 && len(other.Effects) == 0 {
		return false
	}
	r, seen := b.read(viewer), b.read(other)
	if r.held&r.bit(Blinded) != 0 {
		return !b.Blindsees(viewer, other)
	}
	return seen.held&r.bit(Invisible) != 0 && !r.seesThrough(&seen)
}

// SeesInDarkness reports whether a creature sees through a darkness whose middle is at some place.
func (b *Book) SeesInDarkness(c *Creature, at grid.Position) bool {
	if !b.mayHave(c, SeesInDarkness) {
		return false
	}
	middle := &Creature{}
	middle.Size, middle.Seat.At = Medium, &at
	return b.Quality(c, SeesInDarkness, Occasion{place: middle}) != ""
}

var seeing = Test{Unless: Facts{conditions: Blinded.Set().With((targetPrefix + Invisible).Set())}}

// MakesOut reports whether no condition of either creature keeps the one from seeing the other.
func (b *Book) MakesOut(c, other *Creature) bool {
	return len(c.Effects)+len(other.Effects) == 0 || b.Holds(&seeing, c, Occasion{Other: other}, 0)
}
