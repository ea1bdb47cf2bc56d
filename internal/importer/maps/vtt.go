package maps

import (
	"encoding/base64"
	"math"
	"strings"

	"gambeson/internal/grid"
	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
)

// point is in squares.
type point struct{ x, y float64 }

func pointOf(value input.JSON) (p point, ok bool) {
	o := value.Object()
	x, y := o["x"].Scalar(), o["y"].Scalar()
	return point{x.Float(), y.Float()}, x.IsNumber() && y.IsNumber()
}

// frame is the part of a building that a Universal VTT file shows. Its walls may run far outside that.
type frame struct{ origin, size point }

// clip returns the part of a line that is inside the frame, and whether there is any.
func (f frame) clip(from, to point) (grid.Segment, bool) {
	start, run := point{from.x - f.origin.x, from.y - f.origin.y}, point{to.x - from.x, to.y - from.y}
	enters, leaves := 0.0, 1.0
	for _, axis := range [][3]float64{{start.x, run.x, f.size.x}, {start.y, run.y, f.size.y}} {
		at, by, size := axis[0], axis[1], axis[2]
		if by != 0 {
			near, far := -at/by, (size-at)/by
			enters, leaves = max(enters, min(near, far)), min(leaves, max(near, far))
		} else if at < 0 || at > size {
			return grid.Segment{}, false
		}
	}
	if enters >= leaves {
		return grid.Segment{}, false
	}
	along := func(part float64) grid.Point {
		x, y := start.x+part*run.x, start.y+part*run.y
		return grid.Point{X: int(math.Round(x * grid.Unit)), Y: int(math.Round(y * grid.Unit))}
	}
	return grid.Line(along(enters), along(leaves)), along(enters) != along(leaves)
}

// trace adds to some walls what the frame shows of a list of points.
func (f frame) trace(walls grid.Walls, points input.JSON) (grid.Walls, error) {
	var last *point
	for _, value := range points.Members {
		next, ok := pointOf(value)
		if !ok {
			return nil, refusal.Newf("A wall or a door in that file has a point with no x or no y. Export it again.")
		}
		if last != nil {
			if wall, shown := f.clip(*last, next); shown {
				walls = append(walls, wall)
			}
		}
		if len(walls) > grid.MaxSegments {
			return nil, refusal.Newf("That map has more than %d pieces of wall, which is the limit. "+
				"Crop it, or split it in two.", grid.MaxSegments)
		}
		last = &next
	}
	return walls, nil
}

func readVTT(file input.Object) (*Import, error) {
	var f frame
	resolution := file["resolution"].Object()
	f.origin, _ = pointOf(resolution["map_origin"])
	size, _ := pointOf(resolution["map_size"])
	f.size = point{math.Round(size.x*grid.Unit) / grid.Unit, math.Round(size.y*grid.Unit) / grid.Unit}
	layout, err := grid.Field(int(math.Ceil(f.size.x)), int(math.Ceil(f.size.y)))
	if err != nil {
		return nil, err
	}
	for _, key := range []string{"line_of_sight", "objects_line_of_sight"} {
		for _, points := range file[key].Members {
			if layout.Walls, err = f.trace(layout.Walls, points); err != nil {
				return nil, err
			}
		}
	}
	if layout.Doors, err = f.doors(file["portals"]); err != nil {
		return nil, err
	}
	m := &Import{Layout: layout}
	encoded := string(file["image"].Scalar())
	if encoded == "" {
		m.Remarks = append(m.Remarks, "The file has no picture, so the map is drawn from its walls.")
		return m, nil
	}
	picture, err := base64.RawStdEncoding.DecodeString(
		strings.TrimRight(encoded[strings.IndexByte(encoded, ',')+1:], "=\r\n"))
	if err != nil {
		return nil, errDamagedPicture
	}
	if m.picture, err = measure(picture); err != nil {
		return nil, err
	}
	m.picture.covers = point{max(1, f.size.x), max(1, f.size.y)}
	return m, nil
}

func (f frame) doors(portals input.JSON) (doors []grid.Door, err error) {
	for _, value := range portals.Members {
		portal := value.Object()
		spans, err := f.trace(nil, portal["bounds"])
		if err != nil {
			return nil, err
		}
		state := grid.Closed
		if portal.Has("closed") && !portal["closed"].Scalar().True() {
			state = grid.Open
		}
		for _, span := range spans {
			doors = append(doors, grid.Door{Span: span, State: state})
		}
		if len(doors) > grid.MaxDoors {
			return nil, refusal.Newf("That map has more than %d doors, which is the limit. Crop it.", grid.MaxDoors)
		}
	}
	return doors, nil
}
