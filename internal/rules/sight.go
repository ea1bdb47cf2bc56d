package rules

import "slices"

const (
	blinded   Condition = "blinded"
	charmed   Condition = "charmed"
	invisible Condition = "invisible"
)

// seesThrough reports whether the other creature's invisibility hides nothing from this one.
func (r *reading) seesThrough(other *reading) bool {
	return other.quality(Revealed, &Occasion{}) != "" || r.quality(SeesInvisible, &Occasion{}) != ""
}

// perceive settles the facts about another creature that depend on who asks.
func (r *reading) perceive(facts Facts, other *Creature) Facts {
	has := other.Conditions()
	if has.Has(invisible) && r.seesThrough(new(r.read(other))) {
		facts.conditions &^= uint64(invisible.Set()) << len(conditionNames)
	}
	if has&r.library.incapacitating != 0 {
		facts.conditions |= uint64(Incapacitated.Set()) << len(conditionNames)
	}
	// A hold or a charm that was put on by name could be anyone's.
	mine := func(name Condition) bool {
		return has.Has(name) && (other.hasFrom(name, r.c.ID) || other.hasFrom(name, 0))
	}
	return facts.With(mine(Grappled), Grappling).With(mine("charmed"), Charming)
}

func (s *State) hasFrom(name Condition, source ID) bool {
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Source == source && e.Conditions().Has(name) {
			return true
		}
	}
	return false
}

// Charms reports whether one creature, which may be nil, has another under a charm that is in force.
func (b *Book) Charms(charmer, c *Creature) bool {
	return charmer != nil && charmer != c && charmer.ID != 0 && c.hasFrom(charmed, charmer.ID) &&
		b.read(c).held.Has(charmed)
}

// unveil takes away the advantage and disadvantage that come of not being seen, where a creature is seen after all
// or the other does not need to see it.
func (a *AttackRoll) unveil(attacker, target *reading) {
	alert := target.quality(Alert, &Occasion{}) != ""
	unerring := attacker.quality(StrikesUnseen, &a.Occasion) != ""
	a.Circumstances = slices.DeleteFunc(a.Circumstances, func(c Circumstance) bool {
		why := Condition(c.Why)
		switch {
		case why != invisible && why != blinded:
			return false
		case c.Mode == Advantage:
			return alert || why == invisible && target.seesThrough(attacker)
		}
		return unerring || why == invisible && attacker.seesThrough(target)
	})
}
