package combat

import (
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Reorder moves creatures to just before another and its group, or with 0 to the end. Those of them that shared a turn
// still do. If it is their turn and they move down the order, they delay: the turn passes on, and comes back to them
// there.
type Reorder struct {
	Channel rules.ChannelID `json:"channel,omitzero"`
	Who     []rules.ID      `json:"who,omitempty"`
	Before  rules.ID        `json:"before,omitzero"`
}

func (a *Reorder) check(g *Game, e *Encounter) error {
	for _, c := range g.needAll(a.Who) {
		switch {
		case e.index(c.ID, false) < 0:
			return refusal.NotInEncounter.Newf("%s is not in this encounter.", c.Name)
		case a.Before == c.ID:
			return refusal.Newf("%s cannot come before itself. Name another in `before`.", c.Name)
		}
	}
	if a.Before != 0 && e.index(a.Before, false) < 0 {
		return refusal.Newf("%s is not in this encounter. Name one that is.", g.need(a.Before).Name)
	}
	return nil
}

func (a *Reorder) do(g *Game) error {
	e := g.needFight(a.Channel)
	if err := a.check(g, e); err != nil {
		return err
	}
	moves := func(p Place) bool { return !p.Lair && slices.Contains(a.Who, p.ID) }
	acting := slices.Clone(e.Acting())
	staying := slices.DeleteFunc(slices.Clone(acting), moves)
	// ahead is how many of those that stay come before the turn that is under way.
	ahead := len(slices.DeleteFunc(slices.Clone(e.Order[:max(0, e.index(e.Turn, e.InLair))]), moves))
	moved := e.lift(moves)

	at, initiative := len(e.Order), moved[0].Initiative
	if a.Before != 0 {
		at = e.index(e.group(e.index(a.Before, false))[0].ID, false)
		initiative = e.Order[at].Initiative
	} else if at > 0 {
		initiative = min(initiative, e.Order[at-1].Initiative)
	}
	hadTurn := len(staying) < len(acting)
	delays := hadTurn && at > ahead
	for i := range moved {
		place := &moved[i]
		place.Initiative = initiative
		if delays && slices.ContainsFunc(acting, func(p Place) bool { return p.ID == place.ID }) {
			place.Acted, place.Delayed = e.Round-1, true
		}
	}
	e.Order = slices.Insert(e.Order, at, moved...)
	if hadTurn && len(staying) > 0 {
		e.Turn = staying[0].ID
	} else if delays {
		g.advance(e)
	}
	return nil
}

// lift takes places out of the order, and returns them. Those that were of one group still are.
func (e *Encounter) lift(match func(Place) bool) (lifted []Place) {
	together := false
	for _, place := range e.Order {
		together = together && place.Shares
		if match(place) {
			place.Shares, together = together, true
			lifted = append(lifted, place)
		}
	}
	for _, place := range lifted {
		e.remove(e.index(place.ID, place.Lair))
	}
	return lifted
}
