package combat

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// ErrNoMap refuses what needs a map.
var ErrNoMap = refusal.NoMap.Newf("There is no map under this encounter.")

func (g *Game) needBoard(channel rules.ChannelID) *Board {
	g.needFight(channel)
	b := g.Board(channel)
	if b == nil {
		halt(ErrNoMap)
	}
	return b
}

// StartMap starts play on the map that the table now has under an encounter, with everyone on their side's starting
// squares. With no Name, it takes the map away.
type StartMap struct {
	Channel rules.ChannelID `json:"channel"`
	Name    string          `json:"name,omitzero"`
	// Repainted says that it is the same map, changed. Only those who no longer have room are moved.
	Repainted bool `json:"repainted,omitzero"`
	// NewDoors says that the repainted map has each door as it stands now.
	NewDoors bool `json:"new_doors,omitzero"`
	// Fog, if set, turns the fog on or off.
	Fog *bool `json:"fog,omitzero"`
}

func (a *StartMap) do(g *Game) error {
	e := g.needFight(a.Channel)
	if a.Fog != nil {
		e.Field.NoFog = !*a.Fog
	}
	if a.NewDoors {
		e.Field.Doors, e.Field.Recalled = nil, nil
	}
	if a.Repainted {
		g.needBoard(a.Channel).makeRoom()
		return nil
	}
	e.Field = Field{Name: a.Name, NoFog: e.Field.NoFog}
	for _, place := range e.Order {
		g.need(place.ID).Seat.Footing = rules.Footing{}
	}
	b := g.Board(a.Channel)
	for _, place := range e.Order {
		if c := g.need(place.ID); b == nil {
			g.reveal(c)
		} else if !place.Lair {
			b.deploy(c)
		}
	}
	for _, place := range e.Order {
		if c := g.need(place.ID); b != nil && e.Round == 0 && !b.noticed(c) { // later, the party knows of them already
			c.Hidden = c.Side() == rules.Foes
		}
	}
	return nil
}

func (b *Board) makeRoom() {
	for c := range b.Creatures() {
		if b.At(c.Seat.At.Square) == grid.Wall || !b.Fits(b.Box(c)) {
			c.Seat.At = &grid.Position{Square: b.nearestRoom(c, []grid.Square{c.Seat.At.Square}),
				Level: c.Seat.At.Level}
		}
		b.explore(c)
	}
}

// deploy puts a creature that has no place yet on a free starting square of its side, or the nearest room to those.
func (b *Board) deploy(c *rules.Creature) {
	if c.Seat.At == nil {
		c.Seat.At = &grid.Position{Square: b.nearestRoom(c, Starts(b.Map, c.Side()))}
	}
	b.explore(c)
}

// Starts returns a side's starting squares. On a map that marks none, the sides face each other across its middle.
func Starts(m *grid.Map, side rules.Side) (squares []grid.Square) {
	const apart = 3 // squares from the middle
	mark, x := grid.PartyStart, max(0, m.Columns()/2-apart)
	if side == rules.Foes {
		mark, x = grid.MonsterStart, min(m.Columns()-1, m.Columns()/2+apart)
	}
	for s := range m.Squares() {
		if m.At(s) == mark {
			squares = append(squares, s)
		}
	}
	if squares == nil {
		return []grid.Square{{X: x, Y: m.Rows() / 2}}
	}
	return squares
}

// nearestRoom returns the free ground that is nearest to some squares, on their side of any wall if it can.
// On a map that is full it is the first of them.
func (b *Board) nearestRoom(c *rules.Creature, squares []grid.Square) grid.Square {
	obstacles := b.Obstacles(c)
	for s := range b.Outwards(squares) {
		box := grid.Box{Position: grid.Position{Square: s}, Size: c.SizeNow().Squares()}
		firm := b.At(s) != grid.Pit && b.At(s) != grid.Doorway
		if firm && b.Fits(box) && !slices.ContainsFunc(obstacles, box.Overlaps) {
			return s
		}
	}
	return squares[0]
}

// CheckSquare refuses a square that is off the map, or a wall.
func (b *Board) CheckSquare(s grid.Square) error {
	if !b.Holds(s) {
		last := grid.Square{X: b.Columns() - 1, Y: b.Rows() - 1}
		return refusal.Newf("%s is off the map, which runs from A1 to %s. Choose a square on it.", s, last)
	}
	if b.At(s) == grid.Wall {
		return refusal.Newf("%s is a wall. Choose another square.", s)
	}
	return nil
}

// checkRoom refuses a position that a creature could not end in.
func (b *Board) checkRoom(c *rules.Creature, at grid.Position) error {
	if err := b.CheckSquare(at.Square); err != nil {
		return err
	}
	box := b.BoxAt(c, at)
	switch {
	case at.Level < 0 || at.Height() > rules.MaxHeight:
		return refusal.Newf("A height is from 0 to %d ft. Give one of those.", rules.MaxHeight)
	case !b.Fits(box):
		return refusal.Newf("%s is too large for the room at %s, which would be its top left square. Choose another.",
			c.Name, at.Square)
	}
	for other := range b.Creatures() {
		if other.ID == c.ID || !b.Box(other).Overlaps(box) || !b.fills(other) {
			continue
		}
		if other.Hidden {
			return refusal.Newf("There is no room at %s. Choose another square.", at.Square)
		}
		return refusal.Newf("%s is in the way at %s. Choose a free square.", other.Name, at.Square)
	}
	return nil
}

// Put sets a creature down on its encounter's map. It costs no movement, and draws nothing.
type Put struct {
	Who rules.ID      `json:"who"`
	At  grid.Position `json:"at"`
}

// Placed is Who being set down where it now is.
type Placed struct{ On }

func (a *Put) do(g *Game) error {
	c := g.need(a.Who)
	if c.Seat.Channel == "" {
		return refusal.NotInEncounter.Newf("%s is not in an encounter.", c.Name)
	}
	b := g.needBoard(c.Seat.Channel)
	if err := b.checkRoom(c, a.At); err != nil {
		return err
	}
	c.Seat.At, c.Seat.Aloft = new(a.At), a.At.Level > 0 && g.staysAloft(c)
	g.tell(&Placed{On{c}})
	b.explore(c)
	return nil
}

// SetDoor changes the door that is nearest to a square.
type SetDoor struct {
	Channel rules.ChannelID `json:"channel"`
	Near    grid.Square     `json:"near"`
	State   grid.DoorState  `json:"state"`
}

// DoorChanged is a door of the map, at some square, coming to another state. Who opened it, if anyone did.
type DoorChanged struct {
	On
	At    grid.Square
	State grid.DoorState
}

func (a *SetDoor) do(g *Game) error {
	b := g.needBoard(a.Channel)
	door := b.NearestDoor(a.Near)
	if door < 0 || !slices.Contains(grid.DoorStates, a.State) {
		return refusal.NoDoor.Newf("This map has no door.")
	}
	b.changeDoor(nil, door, a.State)
	return nil
}

func (b *Board) changeDoor(by *rules.Creature, door int, state grid.DoorState) {
	middle := b.Doors[door].Middle()
	b.game.tell(&DoorChanged{On{by}, grid.Square{X: middle.X / grid.Unit, Y: middle.Y / grid.Unit}, state})
	b.setDoor(door, state)
}
