package combat

import "gambeson/internal/rules"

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
		if c.Side() == rules.Foes && !c.Out() {
			return false
		}
		won = won || c.Side() == rules.Foes
	}
	return won
}
