package view

import (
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

// Moving returns the view for a handler that can say how many feet a creature on a map has left.
func (v View) Moving(feetLeft func(*rules.Creature) int) View {
	v.feetLeft = feetLeft
	return v
}

func (v View) placeResult(c *rules.Creature) *PlaceResult {
	if c.Seat.At == nil || v.feetLeft == nil {
		return nil
	}
	return &PlaceResult{c.Seat.At.Square, c.Seat.At.Height(), v.feetLeft(c)}
}

func withMapSize(layout *grid.Layout, r Reply) Reply {
	r.Result.Map = &MapResult{layout.Columns(), layout.Rows()}
	return r
}
