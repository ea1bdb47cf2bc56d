package forecast

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/importer/maps"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has the map that a forecast is played on, and where everyone begins.

// OpenField names the map of a question that has none of its own.
const OpenField = "field"

// openField returns it, repeated as often as it takes for the sides to begin so many feet apart with room behind.
func openField(feet int) (*grid.Map, error) {
	const behind = 4
	layout, err := maps.Scene(OpenField)
	if err != nil {
		return nil, err
	}
	unmarked := strings.NewReplacer(string(grid.PartyStart), string(grid.Floor), string(grid.MonsterStart),
		string(grid.Floor))
	columns := min(max(layout.Columns(), feet/grid.Feet+2*behind), grid.MaxSide)
	for y, row := range layout.Terrain {
		row = strings.Repeat(unmarked.Replace(row), columns/len(row)+1)[:columns]
		if y == layout.Rows()/2-1 {
			row = string(grid.PartyStart) + row[1:columns-1] + string(grid.MonsterStart)
		}
		layout.Terrain[y] = row
	}
	return grid.New(layout), nil
}

// formations is how many ways the sides are drawn up. Fights take them in turn, so that no one decides the answer.
const formations = 8

// layGround settles the map, and the places of those who have none on it.
func (s *setup) layGround() (err error) {
	s.order.Field = combat.Field{}
	if s.Mapless() {
		return nil
	}
	s.ground, s.order.Field.Name = s.Map, cmp.Or(s.MapName, OpenField)
	if s.Map == nil {
		s.ground, err = openField(cmp.Or(s.Distance, DefaultDistance))
		if err != nil {
			return err
		}
	}
	if s.Placed != nil {
		s.order.Field = combat.Field{Name: cmp.Or(s.Placed.Name, OpenField), Doors: s.Placed.Doors}
	}
	s.order.Field.NoFog = true
	d := deployment{setup: s, Ground: grid.Ground{Map: s.ground, Changed: s.order.Field.Doors}}
	d.Diagonals = s.book.Diagonals()
	d.findFronts()
	for n := range s.formations {
		s.formations[n], err = d.drawUp(rand.New(rand.NewPCG(s.Seed, uint64(n))))
		if err != nil {
			return err
		}
	}
	return nil
}

// deployment draws the sides up.
type deployment struct {
	*setup
	grid.Ground
	// fronts are where each side's first rank stands, and away how far each square is from that.
	fronts [2]grid.Square
	away   [2]grid.Steps
}

// findFronts puts them the distance apart, midway along the way from the party's starting squares to the monsters'.
// Where that way is shorter than the distance, they are its two ends.
func (d *deployment) findFronts() {
	starts := [2][]grid.Square{combat.Starts(d.Ground.Map, rules.Party), combat.Starts(d.Ground.Map, rules.Foes)}
	for side := range starts {
		if placed := d.placed(side); placed != nil {
			starts[side] = placed
		}
	}
	firm := func(s grid.Square) bool { return d.At(s) != grid.Pit }
	way := d.StepsTo(starts[monsters], firm).Descent(d.Ground, starts[party][len(starts[party])/2])
	if way == nil {
		way = []grid.Square{starts[party][0], starts[monsters][0]}
	}
	steps := min(max(1, cmp.Or(d.setup.Distance, DefaultDistance)/grid.Feet), len(way)-1)
	first := (len(way) - 1 - steps) / 2
	switch {
	case d.placed(party) != nil:
		first = 0
	case d.placed(monsters) != nil:
		first = len(way) - 1 - steps
	}
	d.fronts = [2]grid.Square{way[first], way[first+steps]}
	for side, front := range d.fronts {
		if placed := d.placed(side); placed != nil { // a latecomer joins its own
			d.fronts[side], front = placed[0], placed[0]
		} else {
			d.apart = steps * grid.Feet
		}
		d.away[side] = d.StepsTo([]grid.Square{front}, firm)
	}
}

// placed returns the squares of those of a side who have one already.
func (d *deployment) placed(side int) (squares []grid.Square) {
	for _, r := range d.combatants {
		if at := r.start.Seat.At; at != nil && r.side == side {
			squares = append(squares, at.Square)
		}
	}
	return squares
}

// drawUp returns a position for each combatant. The hardiest of each side go in front.
func (d *deployment) drawUp(random *rand.Rand) ([]*grid.Position, error) {
	places := make([]*grid.Position, len(d.combatants))
	var boxes [2][]grid.Box
	var waiting []*combatant
	for i := range d.combatants {
		r := &d.combatants[i]
		places[i] = r.start.Seat.At
		if places[i] == nil {
			waiting = append(waiting, r)
		} else if !r.start.Out() {
			boxes[r.side] = append(boxes[r.side], grid.Box{Position: *places[i], Size: r.start.SizeNow().Squares()})
		}
	}
	slices.SortStableFunc(waiting, func(one, other *combatant) int { return other.start.MaxHP - one.start.MaxHP })
	for _, r := range waiting {
		box, found := d.room(r, &boxes, random)
		if !found {
			return nil, refusal.Newf("There is no room on that map for %s. Choose a larger one, or take some out.",
				r.start.Name)
		}
		boxes[r.side], places[r.start.ID-1] = append(boxes[r.side], box), &box.Position
	}
	return places, nil
}

// room returns free ground near a side's front. It asks less each time that there is none: first some elbow room, then
// only to keep the distance, and then nothing.
func (d *deployment) room(r *combatant, boxes *[2][]grid.Box, random *rand.Rand) (box grid.Box, found bool) {
	own, others := boxes[r.side], boxes[1-r.side]
	for strictness := 2; strictness >= 0; strictness-- {
		elbows, tried := 0, 0
		if strictness == 2 {
			elbows = grid.Feet
		}
		for s := range d.Outwards([]grid.Square{d.fronts[r.side]}) {
			box = grid.Box{Position: grid.Position{Square: s}, Size: r.start.SizeNow().Squares()}
			if strictness > 0 && d.away[r.side].From(grid.BoxAt(s)) == grid.Unreachable && d.At(s) != grid.Pit {
				break // all the rest is behind walls
			}
			if strictness == 0 {
				box = d.Squeezed(box)
			}
			crowds := func(other grid.Box) bool { return other.Within(box, elbows) }
			if d.At(s) == grid.Pit || d.At(s) == grid.Doorway || !d.Fits(box) || slices.ContainsFunc(own, crowds) ||
				slices.ContainsFunc(others, box.Overlaps) || strictness > 0 && !d.keepsDistance(box, r.side) {
				continue
			}
			tried++
			if strictness < 2 || own == nil || tried > 3 || random.IntN(2) == 0 {
				return box, true
			}
		}
	}
	return box, false
}

// keepsDistance reports whether a box is on its side's own ground, and no nearer the other's front than its own is.
func (d *deployment) keepsDistance(box grid.Box, side int) bool {
	own, other := d.away[side].From(box), d.away[1-side].From(box)
	return own != grid.Unreachable && other*grid.Feet >= d.apart && own <= other
}
