package prose

import (
	"cmp"

	"gambeson/internal/rules"
)

// timing returns the effect that a duration is about, or nil.
func (r *reader) timing() *effect {
	e := cmp.Or(r.during, r.untimed())
	if r.adjoining {
		e = r.last()
	}
	if e == nil || !e.lingers() && !e.drains() || r.worse {
		return nil
	}
	if e.parent != nil && e.root().timed() { // it has an end of its own
		e.parent = nil
	}
	return e.root()
}

// lasting reads "this effect lasts", which a duration follows.
func (r *reader) lasting(m *match) bool {
	e := r.latest((*effect).lingers)
	if m.tokens.has("reduction") {
		e = r.latest((*effect).drains)
	}
	if e == nil || e.root().timed() || r.stopped {
		return false
	}
	r.during = e.root()
	return true
}

var timeUnits = map[string]rules.Duration{"round": 1, "minute": rules.Minute, "hour": rules.Hour, "day": rules.Day}

func (r *reader) lastsFor(m *match) bool {
	if latest := r.latest((*effect).lingers); m.tokens[0].is("after") && latest != nil {
		r.during = latest.root()
	}
	unit := m.tokens[m.tokens.index("round", "minute", "hour", "day")].word
	lasts := rules.Duration(m.number) * timeUnits[unit]
	e := r.timing()
	if e == nil || lasts < 1 || lasts > rules.Year || e.timed() {
		return false
	}
	e.Lasts = lasts
	return true
}

func (r *reader) lastsUntil(m *match) bool {
	e := r.timing()
	if e == nil || e.timed() {
		return false
	}
	e.Until = untilIn(m)
	return true
}

// untilIn reads "until the end of its next turn".
func untilIn(m *match) rules.Until {
	switch starts, its := m.tokens[1].is("start"), isTargets(m.wild); {
	case m.wild.only("this", "current"):
		return rules.ThisTurnEnds
	case !starts && m.wild.has("summoners"):
		return rules.SummonerTurnEnds
	case its && starts:
		return rules.ItsTurnStarts
	case its && m.wild.has("next"):
		return rules.ItsTurnEnds
	case its:
		return rules.ItsTurnPasses
	case starts:
		return rules.MyTurnStarts
	default:
		return rules.MyTurnEnds
	}
}

func (r *reader) lastsTill(m *match) bool {
	e := r.timing()
	switch {
	case e == nil:
		return false
	case m.tokens.has("damage"):
		e.Ends |= rules.EndsOnDamage
	case m.tokens.has("short"):
		e.Ends |= rules.EndsOnShortRest
	default:
		e.Ends |= rules.EndsOnLongRest
	}
	return true
}

// repeats reads "can repeat the saving throw", whose moment is before or after it.
func (r *reader) repeats(*match) bool {
	if r.save == nil || r.latest((*effect).endsBySave) == nil {
		return false
	}
	if r.every != 0 {
		r.setRepeat(r.every, false)
	} else if !r.rest().at(0).is("at", "on", "when", "each") && !r.hurtFirst {
		return false
	}
	if r.hurtFirst {
		r.setRepeat(rules.Damaged, false)
	}
	r.again, r.repeated = true, true
	return true
}

func (r *reader) repeatsWhenHurt(*match) bool {
	if !r.again {
		r.hurtFirst = r.rest().has("repeat")
		return r.hurtFirst
	}
	return r.setRepeat(rules.Damaged, false)
}

// saveEnds reads "(save ends at end of turn)".
func (r *reader) saveEnds(*match) bool {
	if r.save == nil || r.latest((*effect).endsBySave) == nil {
		return false
	}
	return r.setRepeat(rules.TurnEnd, false)
}

// repeatsAsItEnds reads "until the end of its next turn, at which point it repeats the save".
func (r *reader) repeatsAsItEnds(*match) bool {
	e := r.latest((*effect).endsBySave)
	if e == nil || e.Until != rules.ItsTurnEnds {
		return false
	}
	e.Until, e.Repeat, e.Tally = "", rules.TurnEnd, 1
	r.again, r.repeated = true, true
	return true
}

// worsens reads "becoming petrified on a failure", of a save that is made once more.
func (r *reader) worsens(m *match) bool {
	e := r.latest(func(e *effect) bool { return e.Tally > 0 })
	if e == nil || !r.again {
		return false
	}
	e.Worsens = e.Worsens.With(m.tokens[1].condition())
	return true
}

func (e *effect) endsBySave() bool {
	return e.branch == onFailure && e.parent == nil && e.lingers() && !e.Condition.Has(grappled) && !e.needsBadFailure()
}

// setRepeat has the save made again, against what the sentence is about or else all that the failure brought.
func (r *reader) setRepeat(moment rules.Moments, once bool) bool {
	if moment == rules.SourceTurnStart {
		return false
	}
	for _, e := range r.effects {
		if e.endsBySave() && (e == r.during || r.during == nil && e.Until == "") {
			e.Repeat |= moment
			if once {
				e.Tally = 1
			}
		}
	}
	return true
}
