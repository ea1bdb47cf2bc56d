package combat

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"unicode/utf8"

	"gambeson/internal/dice"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Field is what has become of an encounter's map in play. Its maps and lists are replaced whole.
type Field struct {
	// Name is the map's, and is empty for an encounter with none.
	Name string `json:"name,omitzero"`
	// Doors has those that are no longer as the map has them.
	Doors map[int]grid.DoorState `json:"doors,omitempty"`
	// Recalled has those that have changed out of the party's sight, as it last saw them.
	Recalled map[int]grid.DoorState `json:"recalled,omitempty"`
	// Seen is the squares that one of the party has ever had in sight. NoFog shows players all of them.
	Seen  grid.Squares `json:"seen,omitempty"`
	NoFog bool         `json:"no_fog,omitzero"`
	// Trail is the path of the latest move that players could see, and Mover who made it.
	Trail []grid.Position `json:"trail,omitempty"`
	Mover rules.ID        `json:"mover,omitzero"`
}

func (f *Field) validate() error {
	const squares = grid.MaxSide * grid.MaxSide
	sound := len(f.Seen) <= squares/8+1 && len(f.Trail) <= rules.MaxSpeed
	for _, doors := range []map[int]grid.DoorState{f.Doors, f.Recalled} {
		sound = sound && len(doors) <= grid.MaxDoors
		for _, state := range doors {
			sound = sound && slices.Contains(grid.DoorStates, state)
		}
	}
	if !sound || utf8.RuneCountInString(f.Name) > names.MaxLength {
		return refusal.Newf("What it remembers of its map is out of range.")
	}
	return nil
}

// Board is an encounter's map with its creatures on it: the Space of a table that has a map.
type Board struct {
	grid.Ground
	Fight *Encounter
	game  *Game
}

// Board returns a channel's, or nil if it has no encounter or that has no map.
func (g *Game) Board(channel rules.ChannelID) *Board {
	e := g.Table.Encounter(channel)
	if e == nil || e.Field.Name == "" {
		return nil
	}
	m := g.Table.Map(channel)
	if m == nil {
		return nil
	}
	g.mapped = channel
	if b := g.board; b == nil || b.Fight != e || b.Map != m || b.game != g {
		g.board = &Board{Ground: grid.Ground{Map: m}, Fight: e, game: g}
	}
	g.board.Changed, g.board.Diagonals = e.Field.Doors, g.Book.Diagonals()
	return g.board
}

// BoardOf returns the board that a creature stands on, or nil. The creature may be nil.
func (g *Game) BoardOf(c *rules.Creature) *Board {
	if c == nil || c.Seat.At == nil {
		return nil
	}
	if b := g.Board(c.Seat.Channel); b != nil && b.Holds(c.Seat.At.Square) {
		return b
	}
	return nil
}

// Box returns the room that a creature on the board takes.
func (b *Board) Box(c *rules.Creature) grid.Box { return b.BoxAt(c, *c.Seat.At) }

// BoxAt returns the room that a creature would take at some position.
func (b *Board) BoxAt(c *rules.Creature, at grid.Position) grid.Box {
	return b.Squeezed(grid.Box{Position: at, Size: c.SizeNow().Squares()})
}

// Creatures yields all that have a place on the board, the dead among them, in the order of the fight.
func (b *Board) Creatures() iter.Seq[*rules.Creature] {
	return func(yield func(*rules.Creature) bool) {
		for i := range b.Fight.Order {
			place := &b.Fight.Order[i]
			c := b.game.Table.Creature(place.ID)
			if c != nil && c.Hidden && b.game.Blind {
				continue
			}
			if !place.Lair && c != nil && c.Seat.At != nil && b.Holds(c.Seat.At.Square) && !yield(c) {
				return
			}
		}
	}
}

// Feet returns the distance between two creatures.
func (b *Board) Feet(one, other *rules.Creature) int { return b.Distance(b.Box(one), b.Box(other)) }

// Screens returns the boxes of all but two creatures that could give cover.
func (b *Board) Screens(one, other *rules.Creature) (boxes []grid.Box) {
	for c := range b.Creatures() {
		if c.ID != IDOf(one) && c.ID != IDOf(other) && c.HP > 0 && !c.Prone && b.fills(c) {
			boxes = append(boxes, b.Box(c))
		}
	}
	return boxes
}

// Obstacles returns the boxes that a creature cannot end in. The dead are no obstacle.
func (b *Board) Obstacles(to *rules.Creature) (boxes []grid.Box) {
	for c := range b.Creatures() {
		if c.ID != to.ID && b.fills(c) {
			boxes = append(boxes, b.Box(c))
		}
	}
	return boxes
}

// isBeside reports whether a creature, in its own box, is able, within 5 ft of another box and in its sight.
func (b *Board) isBeside(c *rules.Creature, own, box grid.Box) bool {
	return own.Within(box, grid.Feet) && b.InSight(box, own) && b.game.CanAct(b.game.Creature(c.ID)) &&
		b.game.away(c) == ""
}

// CoverBonus returns what a degree of cover adds. Total cover is refused unless somebody goes ahead anyway, and then
// adds nothing.
func CoverBonus(cover grid.Cover) int {
	return [...]int{grid.HalfCover: rules.HalfCover, grid.ThreeQuartersCover: rules.ThreeQuartersCover,
		grid.TotalCover: 0}[cover]
}

// Situation adds the distance, cover, flanking, and whether a foe crowds the attacker.
func (b *Board) Situation(said rules.Situation, attacker, target *rules.Creature) rules.Situation {
	return b.SituationFrom(b.Box(attacker), said, attacker, target)
}

// SituationFrom is Situation for an attacker that stood in another box.
func (b *Board) SituationFrom(from grid.Box, said rules.Situation, attacker, target *rules.Creature) rules.Situation {
	s, to := said, b.Box(target)
	s.Distance = max(grid.Feet, b.Distance(from, to))
	screens := make([]grid.Box, 0, 16)
	for c := range b.Creatures() {
		if c.HP == 0 || c.ID == attacker.ID || !b.fills(c) {
			continue
		}
		box := b.Box(c)
		if s.Distance > grid.Feet && c.ID != target.ID && !c.Prone {
			screens = append(screens, box)
		}
		if !s.Flanked && !s.NotFlanked && !Allied(c, target) && box.Within(to, grid.Feet) {
			s.Flanked = grid.Flanks(to, from, box) && b.isBeside(c, box, to)
		}
		s.Crowded = s.Crowded || !Allied(c, attacker) && b.isBeside(c, box, from) && b.game.Book.MakesOut(c, attacker)
	}
	if s.Cover == 0 && !s.NoCover {
		s.Cover = CoverBonus(b.Cover(from, to, screens))
	}
	s.Unafraid = b.unafraid(attacker, from)
	s.Squeezed, s.TargetSqueezed = b.cramped(attacker, from), b.cramped(target, to)
	b.screen(&s, from, to, said.Cover != 0 || said.NoCover)
	s.Shell = b.shellBetween(attacker, from, to)
	s.AttackerUnseen, s.TargetUnseen = b.obscured(target, to, from), b.obscured(attacker, from, to)
	return s
}

// AllyBeside assumes nothing.
func (b *Board) AllyBeside(attacker, target *rules.Creature) (beside, assumed bool) {
	box := b.Box(target)
	for c := range b.Creatures() {
		if c.ID != attacker.ID && c.ID != target.ID && Allied(c, attacker) && b.isBeside(c, b.Box(c), box) {
			return true, false
		}
	}
	return false, false
}

// Beyond gives the distance, and says whether it is that or a wall that is in the way.
func (b *Board) Beyond(from, target *rules.Creature, feet int) string {
	return b.BeyondBox(b.Box(from), b.Box(target), feet)
}

// BeyondBox is Beyond for any two boxes.
func (b *Board) BeyondBox(from, target grid.Box, feet int) string {
	distance := b.Distance(from, target)
	switch {
	case feet > 0 && distance > feet:
		return fmt.Sprintf("%d ft away, and it reaches %d", distance, feet)
	case !b.InSight(from, target):
		return fmt.Sprintf("%d ft away, and out of sight", distance)
	case b.walledOff(from, target):
		return fmt.Sprintf("%d ft away, behind a wall", distance)
	}
	return ""
}

// explore adds to what the party has seen all that a creature sees from where it stands, if it is one of them.
func (b *Board) explore(c *rules.Creature) {
	if b.Fight.Field.NoFog && b.game.Book.IsQuiet() || c.Side() != rules.Party { // nobody is shown a simulation
		return
	}
	seen := slices.Clone(b.Fight.Field.Seen)
	lookout := b.Lookout(b.Box(c), b.Murk(c))
	lookout.Explore(&seen)
	b.lookAtDoors(lookout)
	b.Fight.Field.Seen = seen
}

// setDoor changes a door, and lets the party see what that shows.
func (b *Board) setDoor(door int, state grid.DoorState) {
	b.recall(door)
	doors := map[int]grid.DoorState{}
	maps.Copy(doors, b.Changed)
	doors[door] = state
	b.Changed, b.Fight.Field.Doors = doors, doors
	for c := range b.Creatures() {
		if c.HP > 0 {
			b.explore(c)
		}
	}
}

// settleBoard does what follows on a map from all that an action has done: holds are parted, zones act, fliers that
// cannot stay up fall, and what has come into sight is seen.
func (g *Game) settleBoard() {
	if b := g.Board(g.mapped); b != nil {
		affected := b.anyAffected()
		if affected {
			b.placeGrown()
			b.carryEnclosed()
			b.drag()
			b.part()
		}
		b.settleZones()
		if affected {
			b.shareAuras()
		}
		b.placeReturned()
		g.dropFliers()
		if affected {
			b.expose()
		}
		b.spot()
	}
}

// anyAffected reports whether anyone has an effect, as all that holds, lingers or hides is.
func (b *Board) anyAffected() bool {
	for i := range b.Fight.Order {
		if c := b.game.Table.Creature(b.Fight.Order[i].ID); c != nil && len(c.Effects) > 0 {
			return true
		}
	}
	return false
}

func (g *Game) dropFliers() {
	for i := 0; i < len(g.events); i++ { // a fall adds events
		if c := g.events[i].Subject(); c != nil && c.Seat.Aloft && !g.staysAloft(c) {
			g.fall(c)
		}
	}
}

func (g *Game) staysAloft(c *rules.Creature) bool {
	if b := g.BoardOf(c); b != nil && len(c.Effects) > 0 && b.isHeldUp(c) {
		return true
	}
	hovers := c.Hover || g.Book.Quality(c, rules.Hovers, rules.Occasion{}) != ""
	return hovers && !c.Out() || g.CanAct(c) && !c.Prone && g.Book.FlySpeed(c).Total > 0
}

// FellFromHeight is Who falling so many feet to the ground.
type FellFromHeight struct {
	On
	Feet int
}

func (g *Game) fall(c *rules.Creature) {
	b := g.BoardOf(c)
	c.Seat.Aloft = false
	if b == nil {
		return
	}
	feet := c.Seat.At.Height()
	c.Seat.At = &grid.Position{Square: b.nearestRoom(c, []grid.Square{c.Seat.At.Square})}
	g.land(c, feet)
}

// safetyNet is a reaction to a fall, which has so many targets left for others who fall in the same action.
type safetyNet struct {
	user        *rules.Creature
	known       *rules.Known
	level, left int
}

// catchInNet makes one who falls a further target of the last answer to a fall, and reports whether it could.
func (g *Game) catchInNet(c *rules.Creature) bool {
	net := &g.net
	m := moment{when: rules.AllyFalling, who: net.user, occasion: rules.Occasion{Other: c}}
	if net.left <= 0 || !Allied(net.user, c) || !g.fits(&m, net.known) {
		return false
	}
	net.left--
	f := g.frames.hold(g.frameOf(net.user, net.known, g.Book.ScaleAt(net.user, net.known, net.level)))
	g.do(f, net.known.Do, g.just(c))
	return true
}

// land deals 1d6 for each 10 ft of a fall, up to 20d6, and leaves a creature that it hurt prone.
func (g *Game) land(c *rules.Creature, feet int) {
	const feetForADie, mostDice = 10, 20
	g.tell(&FellFromHeight{On{c}, feet})
	defer g.endOn(c, rules.EndsOnLanding)
	if feet < feetForADie || c.Out() {
		return
	}
	caught := g.catchInNet(c)
	g.fire(moment{when: rules.Falling, who: c})
	if !caught {
		g.fireForAllies(moment{when: rules.AllyFalling, who: c, occasion: rules.Occasion{Other: c}})
	}
	ground := rules.DicePart{Dice: dice.Pool(min(feet/feetForADie, mostDice), 6), Type: dice.Bludgeoning}
	impact := blast{Blast: rules.Blast{Parts: g.Book.FallDamage(c, feet, ground)}}
	if impact.Parts == nil {
		return
	}
	impact.rolled = g.roll(nil, impact.Parts, g.dice(forOthers, c.ID))
	w := g.wound(&impact, c, nil, mitigation{})
	g.tell(&Hurt{On: On{c}, Name: "Fall", Wound: w})
	g.suffer(c, nil, w)
	if w.HP > 0 && !c.Prone && !c.Out() {
		g.afflict(c, nil, rules.Effect{Name: string(rules.Prone)}, rules.Facts{})
	}
}
