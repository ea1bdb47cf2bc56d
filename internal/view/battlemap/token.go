package battlemap

import (
	"image"
	"math"
	"slices"
	"strconv"

	"gambeson/internal/grid"
)

// trail draws the last move as a row of dots, from a ring where it began.
func (c *canvas) trail() {
	if len(c.Trail) == 0 {
		return
	}
	for _, layer := range []struct {
		colour
		extra float64
	}{{white.faded(0xd0), 0.04}, {ink.faded(0xc0), 0}} {
		for i, to := range c.Trail[1:] {
			x0, y0 := c.place(c.Trail[i])
			x1, y1 := c.place(to)
			for _, along := range []float64{1.0 / 3, 2.0 / 3, 1} {
				c.DrawCircle(x0+along*(x1-x0), y0+along*(y1-y0), c.squares(0.065+layer.extra))
			}
		}
		c.fill(layer.colour)
		x, y := c.place(c.Trail[0])
		c.DrawCircle(x, y, c.squares(0.17))
		c.stroke(layer.colour, c.squares(0.07+2*layer.extra))
	}
}

// tokens draws the dead first, and then the large before the small, so that nobody is lost under a dragon.
func (c *canvas) tokens() {
	shown := slices.DeleteFunc(slices.Clone(c.Tokens), func(t Token) bool { return !rectOf(t.Box).Overlaps(c.Window) })
	depth := func(t Token) int {
		switch {
		case t.Dead:
			return math.MinInt16
		case t.Acting:
			return -2*t.Size + 1
		}
		return -2 * t.Size
	}
	slices.SortStableFunc(shown, func(a, b Token) int { return depth(a) - depth(b) })
	for _, t := range shown {
		c.token(t)
	}
	for _, t := range shown {
		if x, y, radius := c.centre(t); t.Level > 0 {
			size := max(c.squares(0.36), min(c.lettering, radius*0.6))
			c.tag("▲"+strconv.Itoa(t.Height())+" ft", size, x, y-radius-size*0.3, ink)
		}
	}
}

func (c *canvas) centre(t Token) (x, y, radius float64) {
	x, y = c.place(t.Square.Corner())
	half := c.squares(float64(t.Size)) / 2
	return x + half, y + half, half - c.squares(0.03)
}

func (t Token) colour() colour {
	switch {
	case t.Down:
		return grey
	case t.Unseen:
		return purple
	case t.Foe:
		return vermilion
	}
	return blue
}

// token draws one of the party round and a foe square. One that is prone or down lies flat.
func (c *canvas) token(t Token) {
	x, y, radius := c.centre(t)
	if t.Dead {
		c.cross(x, y, radius*0.42, t.colour())
		return
	}
	height := radius
	if t.Prone || t.Down {
		height *= 0.66
	}
	shape := func(x, y, grown float64, with colour) {
		w, h := radius+c.squares(grown), height+c.squares(grown)
		if t.Foe {
			w, h = w-c.squares(0.02), h-c.squares(0.02)
			c.DrawRoundedRectangle(x-w, y-h, 2*w, 2*h, c.squares(0.13+grown))
		} else {
			c.DrawEllipse(x, y, w, h)
		}
		c.fill(with)
	}
	drop := c.squares(0.05)
	if t.Level > 0 {
		drop = c.squares(0.16 + 0.06*float64(t.Size))
	}
	shape(x+drop*0.7, y+drop, 0, ink.faded(0x58))
	if t.Acting {
		shape(x, y, 0.14, ink)
		shape(x, y, 0.11, gold)
		shape(x, y, -0.02, ink)
	} else {
		shape(x, y, 0, white)
	}
	shape(x, y, -0.05, t.colour())
	size := c.squares(0.5 + 0.2*float64(t.Size-1))
	size *= min(1, radius*1.62/max(1, c.measure(t.Label, size)))
	c.write(t.Label, size, x, y, white)
	if t.Down {
		c.cross(x+radius*0.62, y-height, c.squares(0.13), vermilion)
	} else if t.Wounds > 0 {
		c.health(x, y+height-c.squares(0.07), radius*0.8, t.Wounds)
	}
}

func (c *canvas) cross(x, y, arm float64, with colour) {
	for _, layer := range []struct {
		colour
		width float64
	}{{white.faded(0xc0), 0.19}, {with, 0.11}} {
		c.DrawLine(x-arm, y-arm, x+arm, y+arm)
		c.DrawLine(x-arm, y+arm, x+arm, y-arm)
		c.stroke(layer.colour, c.squares(layer.width))
	}
}

// health draws a bar that shortens with each wound.
func (c *canvas) health(x, y, half float64, wounds int) {
	left := [maxWounds + 1]struct {
		share float64
		colour
	}{{1, green}, {0.85, green}, {0.62, gold}, {0.38, orange}, {0.16, 0xff4040ff}}[wounds]
	thickness, rim := c.squares(0.13), c.squares(0.035)
	c.DrawRoundedRectangle(x-half-rim, y-thickness/2-rim, 2*(half+rim), thickness+2*rim, thickness/2)
	c.fill(ink)
	c.DrawRectangle(x-half, y-thickness/2, 2*half*left.share, thickness)
	c.fill(left.colour)
}

// pointers marks, at the edge that is nearest, those who are outside the window. Of several in one spot it names the
// first, and counts the rest.
func (c *canvas) pointers() {
	type pointer struct {
		Token
		at, way image.Point
		more    int
	}
	var pointers []pointer
	w := c.Window
	for _, t := range c.Tokens {
		if t.Dead || rectOf(t.Box).Overlaps(w) {
			continue
		}
		at := image.Pt(min(max(t.Square.X, w.Min.X), w.Max.X-1), min(max(t.Square.Y, w.Min.Y), w.Max.Y-1))
		crowds := func(p pointer) bool { return max(p.at.X-at.X, at.X-p.at.X) < 3 && p.at.Y == at.Y }
		if i := slices.IndexFunc(pointers, crowds); i >= 0 {
			pointers[i].more++
		} else {
			pointers = append(pointers, pointer{t, at, pointOf(t.Square).Sub(at), 0})
		}
	}
	for _, p := range pointers {
		text := p.Label
		if p.more > 0 {
			text += "+" + strconv.Itoa(p.more)
		}
		centre := grid.Square{X: p.at.X, Y: p.at.Y}.Centre()
		switch way := p.way; {
		case way.X > max(way.Y, -way.Y):
			text += "→"
		case -way.X > max(way.Y, -way.Y):
			text = "←" + text
		case way.Y > 0:
			text, centre.Y = text+"↓", centre.Y+grid.Unit/2
		default:
			text, centre.Y = text+"↑", centre.Y-grid.Unit/2
		}
		x, y := c.place(centre)
		c.tag(text, c.lettering*0.85, x, y, p.colour())
	}
}
