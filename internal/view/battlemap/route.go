package battlemap

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// Route is the way that one creature has come.
type Route struct {
	Who    rules.ID
	Foe    bool
	Points []grid.Point
}

// Trace adds a move to its creature's route, in place of the trail. It is for a scene whose audience may see all.
func (s *Scene) Trace(c *rules.Creature, path []grid.Position) {
	points := centres(path, c.SizeNow().Squares())
	if points == nil {
		return
	}
	i := slices.IndexFunc(s.Routes, func(r Route) bool { return r.Who == c.ID })
	if i < 0 {
		i, s.Routes = len(s.Routes), append(s.Routes, Route{Who: c.ID, Foe: c.Side() == rules.Foes})
	}
	s.Routes[i].Points, s.Trail = append(s.Routes[i].Points, points...), nil
}

// routes draws each from a ring where it began: the party's whole, and its foes' dashed. They are shifted a little
// apart, since many share squares.
func (c *canvas) routes() {
	const lanes, laneWidth = 5, 0.07
	for i, route := range c.Routes {
		shift, with := c.squares(laneWidth*float64(i%lanes-lanes/2)), blue
		if route.Foe {
			with = vermilion
			c.SetDash(c.squares(0.2), c.squares(0.14))
		}
		for _, point := range route.Points {
			x, y := c.place(point)
			c.LineTo(x+shift, y+shift)
		}
		c.stroke(with, c.squares(0.07))
		c.SetDash()
		x, y := c.place(route.Points[0])
		c.DrawCircle(x+shift, y+shift, c.squares(0.17))
		c.stroke(with, c.squares(0.08))
	}
}
