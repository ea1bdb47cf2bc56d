package battlemap

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"

	"github.com/fogleman/gg"

	"gambeson/internal/grid"
	"gambeson/internal/names"
)

// The colours of the ground.
const (
	floor   colour = 0xefe7d4ff
	scrub   colour = 0xcdd3a0ff
	tuft    colour = 0x7f8f4eff
	water   colour = 0x93c6e0ff
	ripple  colour = 0xe2f2faff
	chasm   colour = 0x3a2f2bff
	boulder colour = 0xa59d8dff
)

// ground paints every square, and rules the grid on those that can be stood in.
func (c *canvas) ground(painting image.Image) {
	c.wash(c.board, fog)
	if painting != nil {
		c.painted(painting)
	}
	tiles := map[grid.Terrain]image.Image{}
	lay := func(terrain grid.Terrain, cell image.Rectangle) {
		if terrain == grid.Floor || terrain == grid.Doorway {
			return
		}
		if tiles[terrain] == nil {
			tiles[terrain] = tile(terrain, c.cell)
		}
		draw.Draw(c.pixels, cell, tiles[terrain], image.Point{}, draw.Over)
	}
	rule := max(1, c.cell/36)
	for s := range grid.Between(c.Corners()) {
		terrain, cell := c.at(s), c.cellOf(s)
		if terrain == unexplored {
			continue
		}
		if terrain == grid.Wall && (painting != nil || !c.standsAlone(s)) {
			c.rock(s)
			continue
		}
		if painting == nil {
			c.wash(cell, floor)
		}
		if terrain == grid.Wall || terrain == grid.LowCover {
			lay(c.beneath(s), cell)
		}
		lay(terrain, cell)
		c.wash(edgeOf(cell, sides[0], rule), ink.faded(0x26))
		c.wash(edgeOf(cell, sides[3], rule), ink.faded(0x26))
		for _, side := range []grid.Square{sides[0], sides[3]} { // the light is from the top left
			if next := s.Plus(side); c.at(next) == grid.Wall && !c.standsAlone(next) {
				c.wash(edgeOf(cell, side, c.cell/7), ink.faded(0x28))
			}
		}
	}
}

// standsAlone reports whether a wall square has open ground all round it, as a pillar or a tree's trunk has.
func (c *canvas) standsAlone(s grid.Square) bool {
	return !slices.ContainsFunc(sides[:], func(side grid.Square) bool {
		next := c.at(s.Plus(side))
		return next == grid.Wall || next == grid.Doorway || next == unexplored && pointOf(s.Plus(side)).In(c.Window)
	})
}

// beneath returns the ground that something seems to stand on: that of most of its neighbours.
func (c *canvas) beneath(s grid.Square) grid.Terrain {
	around := map[grid.Terrain]int{}
	for _, side := range sides {
		around[c.at(s.Plus(side))]++
	}
	if around[grid.Rough] > around[grid.Floor] {
		return grid.Rough
	}
	return grid.Floor
}

// painted scales each run of known squares by itself, so that nothing bleeds in from under the fog.
func (c *canvas) painted(painting image.Image) {
	size := painting.Bounds().Size()
	source := func(s grid.Square) image.Point { return image.Pt(s.X*size.X/c.Size.X, s.Y*size.Y/c.Size.Y) }
	shows := func(s grid.Square) bool { return c.at(s) != unexplored && c.at(s) != grid.Wall }
	for first := range grid.Between(c.Corners()) {
		if !shows(first) || shows(first.Plus(sides[3])) {
			continue
		}
		last := first
		for shows(last.Plus(sides[1])) {
			last.X++
		}
		from := image.Rectangle{Min: source(first), Max: source(last.Plus(grid.Square{X: 1, Y: 1}))}
		scale(c.pixels, c.cellOf(first).Union(c.cellOf(last)), painting, from)
	}
}

// rock paints a wall square, with a dark line wherever it meets open ground.
func (c *canvas) rock(s grid.Square) {
	c.wash(c.cellOf(s), stone)
	for _, side := range sides {
		if next := c.at(s.Plus(side)); next != grid.Wall && next != unexplored {
			c.wash(edgeOf(c.cellOf(s), side, max(1, c.cell/14)), ink)
		}
	}
}

// tile draws one square of some terrain, to go over the floor or a painting.
func tile(terrain grid.Terrain, pixels int) image.Image {
	t := &canvas{Context: gg.NewContext(pixels, pixels), cell: pixels}
	t.Scale(t.squares(1), t.squares(1))
	cover := func(with colour) {
		t.DrawRectangle(0, 0, 1, 1)
		t.fill(with)
	}
	switch terrain {
	case grid.Rough:
		cover(scrub.faded(0xc8))
		for _, at := range []gg.Point{{X: 0.28, Y: 0.38}, {X: 0.7, Y: 0.78}} {
			for _, lean := range []float64{-0.1, 0, 0.1} {
				t.DrawLine(at.X+lean/3, at.Y, at.X+lean, at.Y-0.16+math.Abs(lean)/3)
			}
		}
		t.stroke(tuft, t.squares(0.035))
	case grid.Water:
		cover(water.faded(0xe0))
		for _, at := range []gg.Point{{X: 0.14, Y: 0.32}, {X: 0.46, Y: 0.72}} {
			t.MoveTo(at.X, at.Y)
			t.QuadraticTo(at.X+0.1, at.Y-0.11, at.X+0.2, at.Y)
			t.QuadraticTo(at.X+0.3, at.Y+0.11, at.X+0.4, at.Y)
		}
		t.stroke(ripple, t.squares(0.045))
	case grid.Wall:
		t.DrawCircle(0.54, 0.55, 0.45)
		t.fill(ink.faded(0x38))
		t.DrawCircle(0.49, 0.49, 0.43)
		t.SetColor(stone)
		t.FillPreserve()
		t.stroke(ink, t.squares(0.06))
		t.DrawCircle(0.49, 0.49, 0.25)
		t.stroke(grey, t.squares(0.05))
	case grid.Pit:
		cover(chasm)
		t.DrawLine(0, 1, 1, 0)
		t.DrawLine(0, 0.5, 0.5, 0)
		t.DrawLine(0.5, 1, 1, 0.5)
		t.stroke(ink, t.squares(0.05))
	case grid.LowCover:
		for _, rock := range []struct{ x, y, radius float64 }{{0.44, 0.44, 0.32}, {0.7, 0.7, 0.19}} {
			t.DrawRegularPolygon(7, rock.x, rock.y, rock.radius, rock.x)
			t.SetColor(boulder)
			t.FillPreserve()
			t.stroke(stone, t.squares(0.04))
		}
	default:
	}
	return t.Image()
}

// shading marks the lasting areas, where a creature can go, and what it is aiming at.
func (c *canvas) shading() {
	for i, zone := range c.Zones {
		switch {
		case zone.Faint && zone.Core.Size > 0:
		case zone.Faint:
			c.shade(zone.Squares, c.zoneColour(i), 0x20)
		case zone.Murky:
			c.shade(zone.Squares, grey, 0xb0)
		default:
			c.shade(zone.Squares, c.zoneColour(i), 0x48)
		}
	}
	c.shade(c.withTokens(c.Reach), sky, 0x40)
	c.shade(c.Area, orange, 0x70)
}

// firstOfName returns the first zone that has the name of another, as a wall has that of its fringe.
func (c *canvas) firstOfName(i int) int {
	return slices.IndexFunc(c.Zones, func(z Zone) bool { return z.Name == c.Zones[i].Name })
}

func (c *canvas) zoneColour(i int) colour {
	return [...]colour{purple, 0x00805eff, 0xa8326eff}[c.firstOfName(i)%3]
}

// core draws the thing in a zone's middle as a diamond, which no creature is, with its initials.
func (c *canvas) core(zone *Zone, with colour) {
	x, y, radius := c.centre(Token{Box: zone.Core})
	c.DrawRegularPolygon(4, x, y, radius*1.15, math.Pi/4)
	c.SetColor(with)
	c.FillPreserve()
	c.stroke(white, c.squares(0.05))
	c.write(abbreviate(strings.ReplaceAll(zone.Name, " of ", " "), 2, true), radius*0.8, x, y, white)
}

// withTokens adds to some squares those of the creatures in their midst, since a line round each would be clutter.
func (c *canvas) withTokens(squares []grid.Square) []grid.Square {
	var open, covered grid.Squares
	for _, s := range squares {
		open.Add(s)
	}
	for _, t := range c.Tokens {
		for s := range t.Squares() {
			covered.Add(s)
		}
	}
	all := slices.Clone(squares)
	for _, t := range c.Tokens {
		for s := range t.Squares() {
			isOpen := func(side grid.Square) bool { return open.Has(s.Plus(side)) }
			isOutside := func(side grid.Square) bool { return !isOpen(side) && !covered.Has(s.Plus(side)) }
			if slices.ContainsFunc(sides[:], isOpen) && !slices.ContainsFunc(sides[:], isOutside) {
				all = append(all, s)
			}
		}
	}
	return all
}

// shade tints some squares, and draws a line round them.
func (c *canvas) shade(squares []grid.Square, with colour, opacity uint8) {
	var set grid.Squares
	for _, s := range squares {
		set.Add(s)
	}
	for s := range grid.Between(c.Corners()) {
		if !set.Has(s) {
			continue
		}
		c.wash(c.cellOf(s), with.faded(opacity))
		for _, side := range sides {
			if !set.Has(s.Plus(side)) {
				c.wash(edgeOf(c.cellOf(s), side, max(1, c.cell/16)), with)
			}
		}
	}
}

// zoneNames puts each name along the top of its area, where it is least likely to lie under a token.
func (c *canvas) zoneNames() {
	for i, zone := range c.Zones {
		shown := bounds(zone.Squares).Intersect(c.Window)
		if shown.Empty() || zone.Faint && zone.Core.Size == 0 && c.firstOfName(i) < i {
			continue
		}
		paper := c.zoneColour(i)
		if zone.Core.Size > 0 {
			c.core(&zone, paper)
		}
		if zone.Core.Size > 0 && zone.Faint {
			continue
		}
		if zone.Murky {
			paper = stone
		}
		x, y := c.place(grid.Point{X: (shown.Min.X + shown.Max.X) * grid.Unit / 2, Y: shown.Min.Y * grid.Unit})
		c.tag(names.Clip(zone.Name, 20), c.lettering*0.85, x, y, paper)
	}
}

// walls draws the thin walls and the doors. Over a painting, which has walls of its own, they are slighter.
func (c *canvas) walls(overPainting bool) {
	with, width := ink, c.squares(0.14)
	if overPainting && c.Traced {
		with = gold
	} else if overPainting {
		with, width = ink.faded(0xb0), c.squares(0.08)
	}
	mask := image.NewAlpha(c.board)
	for _, wall := range c.Walls {
		c.trace(mask, wall, max(0.6, width/2))
	}
	if len(c.Walls) > 0 {
		draw.DrawMask(c.pixels, c.board, image.NewUniform(with), image.Point{}, mask, c.board.Min, draw.Over)
	}
	for _, door := range c.Doors {
		c.door(door)
	}
}

// trace adds a line to a mask. A pixel is as dark as its nearest line makes it, so no joint shows where a wall is
// made of pieces, as one with a secret door is. Strokes would leave a seam there.
func (c *canvas) trace(mask *image.Alpha, wall grid.Segment, radius float64) {
	from, to := wall.Ends()
	x0, y0 := c.place(from)
	x1, y1 := c.place(to)
	dx, dy := x1-x0, y1-y0
	scale := 1 / max(dx*dx+dy*dy, 1e-9)
	near := image.Rect(int(x0), int(y0), int(x1), int(y1)).Inset(-int(radius) - 2).Intersect(mask.Rect)
	reach := radius + 0.5
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			px, py := float64(x)+0.5-x0, float64(y)+0.5-y0
			along := min(1, max(0, (px*dx+py*dy)*scale))
			px, py = px-along*dx, py-along*dy
			if squared := px*px + py*py; squared < reach*reach {
				const steps = 15 // few enough that rounding in the distance cannot show
				pixel := &mask.Pix[mask.PixOffset(x, y)]
				*pixel = max(*pixel, uint8(min(1, reach-math.Sqrt(squared))*steps+0.499)*(0xff/steps))
			}
		}
	}
}

// door draws a shut one as a plank, and an open one as its two posts. A GM's has a letter if it is locked or secret.
func (c *canvas) door(door grid.Door) {
	from, to := door.Span.Ends()
	x0, y0 := c.place(from)
	x1, y1 := c.place(to)
	plank := func(start, end float64, with colour) {
		for _, layer := range []struct {
			colour
			width float64
		}{{ink, 0.32}, {with, 0.2}} {
			c.DrawLine(x0+start*(x1-x0), y0+start*(y1-y0), x0+end*(x1-x0), y0+end*(y1-y0))
			c.stroke(layer.colour, c.squares(layer.width))
		}
	}
	c.SetLineCapButt()
	defer c.SetLineCapRound()
	switch door.State {
	case grid.Open:
		plank(0, 0.16, timber)
		plank(0.84, 1, timber)
	case grid.Closed:
		plank(0, 1, timber)
	case grid.Locked:
		plank(0, 1, timber)
		c.tag("L", c.squares(0.42), (x0+x1)/2, (y0+y1)/2, ink)
	case grid.Secret:
		plank(0, 1, purple)
		c.tag("S", c.squares(0.42), (x0+x1)/2, (y0+y1)/2, ink)
	}
}
