package combat

import "gambeson/internal/rules"

// Switches are the circumstances of an attack that only the table can see.
type Switches uint16

// The switches. With neither AllyBeside nor NoAlly, an encounter may assume an ally.
const (
	WithAdvantage Switches = 1 << iota
	WithDisadvantage
	Flanked
	HalfCover
	ThreeQuartersCover
	AllyBeside
	NoAlly
	// These two overrule a map.
	NotFlanked
	NoCover
	// NoMastery holds a weapon's mastery back.
	NoMastery
)

// Against is the switches that are on against one target.
type Against struct {
	Target   rules.ID `json:"target"`
	Switches Switches `json:"switches"`
}

// switchesAgainst returns those that are on for all of a frame's targets, and for this one.
func (f *frame) switchesAgainst(target *rules.Creature) Switches {
	for _, against := range f.against {
		if against.Target == target.ID {
			return f.switches | against.Switches
		}
	}
	return f.switches
}

// Mode returns advantage, disadvantage or neither.
func (s Switches) Mode() rules.Mode {
	switch {
	case s&WithAdvantage != 0:
		return rules.Advantage
	case s&WithDisadvantage != 0:
		return rules.Disadvantage
	}
	return ""
}

// Situation returns the cover and the flanking.
func (s Switches) Situation() rules.Situation {
	situation := rules.Situation{Flanked: s&Flanked != 0, NotFlanked: s&NotFlanked != 0, NoCover: s&NoCover != 0}
	switch {
	case s&ThreeQuartersCover != 0:
		situation.Cover = rules.ThreeQuartersCover
	case s&HalfCover != 0:
		situation.Cover = rules.HalfCover
	}
	return situation
}

// Ally is nil if the table has not said.
func (s Switches) Ally() *bool {
	if s&(AllyBeside|NoAlly) == 0 {
		return nil
	}
	return new(s&AllyBeside != 0)
}
