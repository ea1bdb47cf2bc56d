// Package battlemap draws an encounter's map.
//
// Of reads a board into a Scene, which holds only what one audience may see, and Draw paints from the scene alone. So
// a picture cannot depend on a secret. Pictures are made for a phone, and nothing in them rests on colour alone.
package battlemap

import (
	"image"

	"gambeson/internal/campaign"
	"gambeson/internal/grid"
)

// Scene is all that one picture shows. It shares nothing with the game, so it outlives its transaction.
type Scene struct {
	// Size is the whole map's, and Window the part that is drawn, in squares.
	Size   image.Point
	Window image.Rectangle
	// Painting is the picture under the whole map, if it has one. Traced makes the walls stand out from it.
	Painting campaign.PictureID
	Traced   bool
	// Terrain has the window's squares, row by row.
	Terrain []grid.Terrain
	// Walls are the thin ones, in pieces that each lie in one square.
	Walls []grid.Segment
	Doors []grid.Door
	// Tokens has those outside the window too.
	Tokens []Token
	// Trail is the path of the last move.
	Trail []grid.Point
	// Routes are all the paths of a fight that is over.
	Routes []Route
	Zones  []Zone
	// Reach is where a creature can go, and Area what it is aiming at.
	Reach, Area []grid.Square
}

// unexplored is the terrain of a square under fog.
const unexplored grid.Terrain = 0

// Token is a creature on the map.
type Token struct {
	grid.Box
	Name, Label string
	// Wounds is from 0, for unhurt, to maxWounds: how many quarters of its hit points have been broken into.
	Wounds      int
	Foe, Acting bool
	// Down is at 0 hit points, and Dead beyond help.
	Prone, Down, Dead bool
	// Unseen marks, for a GM, one that players are not shown.
	Unseen bool
}

const maxWounds = 4

// Zone is a lasting area.
type Zone struct {
	Name    string
	Squares []grid.Square
	// Murky says that it blocks sight, and Faint that only its edge matters.
	Murky, Faint bool
	// Core is the room of the thing in its middle, or the zero Box.
	Core grid.Box
}

func pointOf(s grid.Square) image.Point { return image.Pt(s.X, s.Y) }

func rectOf(b grid.Box) image.Rectangle {
	return image.Rect(b.Square.X, b.Square.Y, b.Square.X+b.Size, b.Square.Y+b.Size)
}

// Corners returns the first and the last square that are drawn.
func (s *Scene) Corners() (topLeft, bottomRight grid.Square) {
	w := s.Window
	return grid.Square{X: w.Min.X, Y: w.Min.Y}, grid.Square{X: w.Max.X - 1, Y: w.Max.Y - 1}
}

func (s *Scene) at(square grid.Square) grid.Terrain {
	if !pointOf(square).In(s.Window) {
		return unexplored
	}
	return s.Terrain[(square.Y-s.Window.Min.Y)*s.Window.Dx()+square.X-s.Window.Min.X]
}
