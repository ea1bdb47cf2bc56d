package battlemap

import (
	"image"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// Framing says what a picture is of. The zero value is the action: whoever's turn it is, and those nearby.
type Framing struct {
	// Whole is all of the map that the audience knows.
	Whole bool
	// Near is a square to put in the middle. Actor is a creature to keep in the picture, if the audience sees it.
	Near  *grid.Square
	Actor rules.ID
	// Reach and Area are squares to shade, as in a Scene.
	Reach, Area []grid.Square
	// Path is a move that the actor is offered, from its first step. It is shown in place of the last one.
	Path []grid.Position
}

// Of returns what an audience may see of a board that has some painting, or none, under it.
func Of(b *combat.Board, painting campaign.PictureID, audience campaign.Audience, f Framing) *Scene {
	field := &b.Fight.Field
	v := survey{Ground: b.Ground, gm: audience.GM, fog: !audience.GM && !field.NoFog, seen: field.Seen}
	if v.fog {
		v.Ground = b.AsRecalled()
	}
	s := &Scene{Size: image.Pt(b.Columns(), b.Rows()), Painting: painting}
	s.Reach, s.Area = v.explored(f.Reach), v.explored(f.Area)
	var actor image.Rectangle
	shown := map[rules.ID]bool{}
	for c := range b.Creatures() {
		c = audience.Seen(c)
		token := tokenOf(b, c)
		if token.Unseen && !audience.GM {
			continue
		}
		s.Tokens, shown[c.ID] = append(s.Tokens, token), true
		if c.ID == f.Actor {
			actor = rectOf(token.Box)
		}
		if c.ID == f.Actor && f.Path != nil {
			s.Trail = centres(append([]grid.Position{token.Position}, f.Path...), token.Size)
		} else if c.ID == field.Mover && f.Path == nil {
			s.Trail = centres(v.trail(b, c), token.Size)
		}
	}
	label(s.Tokens)
	s.Zones = v.zones(b, audience, shown)
	switch {
	case f.Whole:
		s.Window = v.extent()
	case f.Near != nil:
		s.Window = s.around(rectOf(grid.BoxAt(*f.Near)), image.Pt(across, across), v.extent())
	default:
		s.Window = s.action(actor, v.extent())
	}
	v.chart(s)
	return s
}

// Plan returns the whole of a map with nobody on it, as a GM sees it, with its walls drawn in.
func Plan(m *campaign.Map) *Scene {
	v := survey{Ground: grid.Ground{Map: m.Compiled()}, gm: true}
	s := &Scene{Size: image.Pt(v.Columns(), v.Rows()), Window: v.extent(), Painting: m.Picture, Traced: true}
	v.chart(s)
	return s
}

func tokenOf(b *combat.Board, c *rules.Creature) Token {
	t := Token{
		Box: b.Box(c), Name: c.Name, Foe: c.Side() == rules.Foes, Prone: c.Prone, Down: c.HP == 0, Dead: c.Out(),
		Unseen: !b.Shows(c),
	}
	if !t.Down {
		t.Wounds = min(maxWounds, maxWounds*max(0, c.Maximum()-c.HP)/max(1, c.Maximum())+1)
	}
	if c.HP >= c.Maximum() {
		t.Wounds = 0
	}
	t.Acting = !t.Dead && slices.ContainsFunc(b.Fight.Acting(), func(p combat.Place) bool { return p.ID == c.ID })
	return t
}

// survey is some ground as one audience knows it.
type survey struct {
	grid.Ground
	gm bool
	// fog keeps all but the squares that were seen, and the walls round those, from the audience.
	fog  bool
	seen grid.Squares
}

func (v *survey) knows(s grid.Square) bool { return v.Holds(s) && (!v.fog || v.seen.Has(s)) }

func (v *survey) explored(squares []grid.Square) (known []grid.Square) {
	for _, s := range squares {
		if v.knows(s) {
			known = append(known, s)
		}
	}
	return known
}

// extent returns the part of the map that has something to show.
func (v *survey) extent() image.Rectangle {
	whole := image.Rect(0, 0, v.Columns(), v.Rows())
	if !v.fog {
		return whole
	}
	var known image.Rectangle
	for s := range v.Squares() {
		if v.seen.Has(s) {
			known = known.Union(rectOf(grid.BoxAt(s)).Inset(-1))
		}
	}
	if known.Empty() {
		known = image.Rect(0, 0, across, fewestRows)
	}
	return known.Intersect(whole)
}

// trail returns the path by which a creature came to where it is. Players get a foe's from where it came into sight.
func (v *survey) trail(b *combat.Board, c *rules.Creature) []grid.Position {
	path := b.Fight.Field.Trail
	if len(path) == 0 || path[len(path)-1] != *c.Seat.At {
		return nil
	}
	earlier := *c
	for i, at := range slices.Backward(path) {
		earlier.Seat.At = &at
		if !v.Holds(at.Square) || !v.gm && !b.PartySees(&earlier) {
			return path[i+1:]
		}
	}
	return path
}

// centres returns the line that a creature of some size draws along a path, if it has any steps.
func centres(path []grid.Position, size int) (points []grid.Point) {
	if len(path) < 2 {
		return nil
	}
	for _, at := range path {
		corner, half := at.Square.Corner(), size*grid.Unit/2
		points = append(points, grid.Point{X: corner.X + half, Y: corner.Y + half})
	}
	return points
}

// zones leaves out one that is a secret, or that would give away where its owner is.
func (v *survey) zones(b *combat.Board, audience campaign.Audience, shown map[rules.ID]bool) (zones []Zone) {
	for _, z := range b.Zones() {
		if !audience.Shares(z.Secret) || !audience.Knows(z.Owner.Hidden) || z.Follows() && !shown[z.Owner.ID] {
			continue
		}
		zone := Zone{Name: z.Name, Squares: v.explored(z.Squares()), Faint: z.Faint()}
		zone.Murky = (z.Fog || z.Dark) && (z.Solid || !z.IsWall()) // fire and thorns keep a colour
		if core, has := z.Core(); has && v.knows(core.Square) {
			zone.Core = core
		}
		if zone.Faint && zone.Core.Size > 0 { // the reach of a weapon would be clutter
			zone.Squares = []grid.Square{zone.Core.Square}
		}
		if zone.Squares != nil {
			zones = append(zones, zone)
		}
	}
	return zones
}
