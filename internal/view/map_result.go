package view

import (
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// MapResult is the size of a map, in squares.
type MapResult struct {
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
}

// PlaceResult is where a creature stands on a map, and the feet that it has left this turn.
type PlaceResult struct {
	At       grid.Square `json:"at"`
	Height   int         `json:"height"`
	Movement int         `json:"movement"`
}

// At returns the view of a table, which may have maps.
func (v View) At(table combat.Table) View {
	v.table = table
	return v
}

func (v View) placeResult(c *rules.Creature) *PlaceResult {
	if c.Seat.At == nil || v.table == nil {
		return nil
	}
	game := &combat.Game{Book: v.book, Table: v.table}
	return &PlaceResult{c.Seat.At.Square, c.Seat.At.Height(), game.MovementLeft(c, false)}
}

func withMapSize(layout *grid.Layout, r Reply) Reply {
	r.Result.Map = &MapResult{layout.Columns(), layout.Rows()}
	return r
}
