package combat

import "gambeson/internal/rules"

// Switches are the circumstances of an attack that only the table can see.
type Switches uint8

// The switches. With neither AllyBeside nor NoAlly, an encounter may assume an ally.
const (
	WithAdvantage Switches = 1 << iota
	WithDisadvantage
	Flanked
	HalfCover
	ThreeQuartersCover
	AllyBeside
	NoAlly
)

// Against is the switches that are on against one target. With no target, they are on against all.
type Against struct {
	Target   rules.ID `json:"target,omitzero"`
	Switches Switches `json:"switches"`
}

// Mode returns advantage, disadvantage or neither.
func (s Switches) Mode() rules.Mode {
	if s&WithAdvantage != 0 {
		return rules.Advantage
	}
	return when(s&WithDisadvantage != 0, rules.Disadvantage)
}

// Situation returns the cover and the flanking.
func (s Switches) Situation() rules.Situation {
	cover := max(when(s&HalfCover != 0, rules.HalfCover), when(s&ThreeQuartersCover != 0, rules.ThreeQuartersCover))
	return rules.Situation{Flanked: s&Flanked != 0, Cover: cover}
}

// Ally is nil if the table has not said.
func (s Switches) Ally() *bool {
	if s&(AllyBeside|NoAlly) == 0 {
		return nil
	}
	return new(s&AllyBeside != 0)
}

// SwingsLeft returns how many attacks a creature has left of its Attack action, or of one that it has yet to begin.
func (g *Game) SwingsLeft(c *rules.Creature) int {
	turn := g.Habit(c).Turn
	if turn.Swings == 0 && turn.Actions <= 0 {
		return g.Book.AttacksPerAction(c)
	}
	return turn.Swings
}

// Each is several actions as one, as a group takes them.
type Each []Action

func (all Each) do(g *Game) error {
	for _, a := range all {
		if err := a.do(g); err != nil {
			return err
		}
	}
	return nil
}

// Won reports whether a fight has monsters, and all of them are down. It looks no further than the first that is up.
func (g *Game) Won(e *Encounter) (won bool) {
	for _, place := range e.Order {
		c := g.Table.Creature(place.ID)
		if c.IsMonster() && !c.Out() {
			return false
		}
		won = won || c.IsMonster()
	}
	return won
}
