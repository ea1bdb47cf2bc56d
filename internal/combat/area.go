package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has where a spell or a feature goes on a map: its range, and whom its area catches.

// Spot is where something is aimed. The zero Spot is nowhere.
type Spot struct {
	// Square is a place on the map, so many squares above the ground. End is what a wall runs towards from there.
	Square *grid.Square `json:"square,omitzero"`
	Level  int          `json:"level,omitzero"`
	End    *grid.Square `json:"end,omitzero"`
	// Creature takes their place: an area is put to catch that one, the most foes and the fewest friends.
	Creature rules.ID `json:"creature,omitzero"`
	// Next is where another of its areas goes, if it has several.
	Next *Spot `json:"next,omitzero"`
}

// SeveralSquares reads two or more squares that have commas between them. It is nil for any other text.
func SeveralSquares(text string) (first *Spot) {
	parts := strings.Split(text, ",")
	for _, part := range slices.Backward(parts) {
		square, isSquare := grid.ParseSquare(strings.TrimSpace(part))
		if !isSquare || len(parts) == 1 {
			return nil
		}
		first = &Spot{Square: &square, Next: first}
	}
	return first
}

// IsZero reports whether it is nowhere.
func (s Spot) IsZero() bool { return s.Square == nil && s.Creature == 0 }

func (s Spot) position() grid.Position { return grid.Position{Square: *s.Square, Level: s.Level} }

// AreaPlaced is an area that Who has put on the map, and all whom it caught, the hidden among them.
type AreaPlaced struct {
	On
	Name   string
	Shape  rules.Area
	Area   grid.Area
	Caught []*rules.Creature
}

// Extent is how far one use of a feature goes. What is zero is not checked.
type Extent struct {
	Range int
	Area  rules.Area
}

// Extent returns how far a creature's use of a feature goes, with a slot or with 0 its lowest. One that makes an attack
// or borrows an action goes as far as that does.
func (g *Game) Extent(user *rules.Creature, known *rules.Known, choice string, slot int) Extent {
	x := Extent{g.Book.RangeOf(user, known), cmp.Or(known.Areas[rules.Word(choice)], known.Area)}
	x.Area.Template = x.Area.Above(known.At(slot).Above)
	if known.Spirit.IsCloud() {
		x.Range = int(known.Spirit.Cloud)
	}
	for i := 0; i < len(known.Do) && x == (Extent{}); i++ {
		if s := &known.Do[i]; s.IsFor(choice) && s.Who == rules.OnTarget {
			x = g.borrowedExtent(user, known, s)
		}
	}
	return x
}

func (g *Game) borrowedExtent(user *rules.Creature, known *rules.Known, s *rules.Step) Extent {
	weapon, _ := s.Verb.(*rules.WeaponVerb)
	if use, borrows := s.Verb.(*rules.UseVerb); borrows {
		if other := g.Known(user, use.Use, false, true); other != nil && other.Name != known.Name {
			return Extent{int(other.Range), other.Area}
		}
		weapon = &rules.WeaponVerb{Weapon: use.Use}
	}
	if weapon == nil {
		return Extent{}
	}
	strikes := g.Wielded(user, weapon, &rules.Values{Scale: known.Scale, Of: user})
	if len(strikes) == 0 {
		return Extent{}
	}
	return Extent{Range: cmp.Or(strikes[0].Afar, &strikes[0]).Furthest()}
}

// furthest returns the most feet from its user at which a creature could be caught, or 0 if there is no limit.
func (x Extent) furthest() int {
	if x.Range == 0 && !x.Area.FromUser() {
		return 0
	}
	return x.Range + x.Area.Size
}

// sure returns the feet within which a creature in plain view can be caught, in whichever direction it is.
func (x Extent) sure() int {
	switch {
	case x.Area.Shape == grid.Cone || x.Area.Shape == grid.Ray: // they are measured as the crow flies
		return max(grid.Feet, x.Area.Size*7/10)
	case x.Area.FromUser():
		return x.Area.Size
	}
	return x.Range
}

// aim is one use of a feature that is being pointed at its targets.
type aim struct {
	Extent
	user  *rules.Creature
	known *rules.Known
	at    Spot
	// named are the targets that were named outright, and most how many an area may catch.
	named            []*rules.Creature
	most             int
	approach, anyway bool
	// teleport is the step that takes its user to the spot, or nil.
	teleport *rules.MoveVerb
	// lies is the zone that an earlier use left, or nil. moves is that or a cloud, if this use's area must be within
	// leash feet of it.
	lies, moves *grid.Area
	leash       int
	// spirit is where one that an earlier use left stands, or nil.
	spirit *grid.Box
	// from is the familiar that delivers it, or nil.
	from *rules.Creature
}

// resume makes it the aim of a further use, if its user keeps the feature up from at least that slot.
func (a *aim) resume(b *Board, slot int) {
	marker := againMarker(a.user, a.known.Name)
	if marker == nil || a.known.Again == nil || slot > marker.Level {
		return
	}
	if a.known.Again.Far {
		a.Range = 0
	}
	switch {
	case !b.holdsZone(marker):
	case a.known.Spirit.IsCloud():
		a.Range, a.moves, a.leash = 0, &marker.Zone.Area, int(a.known.Spirit.Cloud)
	case a.known.Spirit.Strikes():
		a.spirit = &marker.Zone.Source
	case a.known.Zone != nil:
		a.lies = new(b.following(a.user, a.known.Feature, marker.Zone.Area))
		if a.known.Zone.Moves > 0 && !a.Area.FromUser() {
			a.Range, a.moves, a.leash, a.Area.Template = 0, a.lies, int(a.known.Zone.Moves), a.lies.Template
		}
	}
}

// aimFor returns the aim of a use that is being thought of, with a slot or with 0 its lowest.
func (b *Board) aimFor(user *rules.Creature, known *rules.Known, slot int) aim {
	a := aim{Extent: b.game.Extent(user, known, "", slot), user: user, known: known}
	a.most = mostCaught(known, &rules.Values{Scale: known.At(slot), Of: user})
	if !b.game.actsAlone(user, known) {
		a.resume(b, slot)
	}
	return a
}

// offLeash returns why a box is too far from the zone that is being moved or the cloud that is being used, or "".
func (b *Board) offLeash(a *aim, box grid.Box, slack int) string {
	if a.moves == nil {
		return ""
	}
	if a.lies != nil && a.known.Zone.When&rules.OnRamming != 0 && box.Level > a.lies.At.Level {
		return "higher than it can roll"
	}
	words := "%d ft from where it lies, and it moves %d"
	if a.known.Spirit.IsCloud() {
		words, box.Level = "%d ft from the middle of its cloud, which spreads %d", 0
	}
	if feet := b.Distance(grid.Box{Position: a.moves.At, Size: 1}, box); feet > a.leash+slack {
		return fmt.Sprintf(words, feet, a.leash)
	}
	return ""
}

// aimed is what an aim came to. area is nil unless one was put on the map.
type aimed struct {
	// targets are whom it works on now, and caught all that are named or in its area.
	targets, caught []*rules.Creature
	area            *grid.Area
	shape           rules.Area
	// destination is where it teleports to, or nil.
	destination *grid.Position
	// from is as its aim's, and each has every one of its areas, if it has several.
	from *rules.Creature
	each []aimed
	// stopped says that the user was stopped on its way, and does nothing. short says that it works on nobody yet.
	stopped, short bool
}

// takeAim moves the user if it may and must, and settles whom a use is on. It refuses what is out of range.
func (g *Game) takeAim(a aim) (aimed, error) {
	b := g.BoardOf(a.user)
	g.moveFirst(&a)
	if a.teleport != nil && b != nil {
		if a.known.TeleportsFirst() {
			return b.aimOnArrival(a)
		}
		to, err := b.destination(&a)
		if err != nil {
			return aimed{}, err
		}
		a.at = Spot{}
		result, err := b.aim(&a)
		result.destination = to
		return result, err
	}
	if a.at.Creature != 0 && (b == nil || a.Area.IsZero() || !b.has(g.need(a.at.Creature))) {
		if c := g.need(a.at.Creature); !slices.Contains(a.named, c) {
			a.named = append(a.named, c)
		}
		a.at = Spot{}
	}
	switch {
	case b == nil && a.at.IsZero():
		return aimed{targets: a.named}, nil
	case b == nil:
		return aimed{}, refusal.Newf("%s is not on a map, so `at` names no square. Name its `targets`.", a.user.Name)
	}
	return b.aimOrApproach(a)
}

// aimOrApproach aims from where the user stands or, if it may and must, from where a move takes it.
func (b *Board) aimOrApproach(a aim) (aimed, error) {
	if a.at.Next != nil {
		return b.aimEach(a)
	}
	if a.at.Square != nil && a.Area.IsZero() && a.known.AnyStep(rules.Is[*rules.DispelVerb]) {
		return b.aimAtZone(&a)
	}
	if a.at.Square != nil && a.Area.IsZero() && a.Range > 0 && a.known.Do == nil && a.known.Spirit == nil {
		return aimed{targets: a.named}, b.checkPlace(&a)
	}
	if a.at.Square != nil {
		if err := b.checkSpot(&a); err != nil {
			return aimed{}, err
		}
	}
	result, err := b.aim(&a)
	if err != nil {
		if lent, found := b.aimFromLentSpace(&a); found {
			return lent, nil
		}
	}
	if err == nil || !a.approach {
		return result, err
	}
	way := b.approach(&a)
	if way == nil {
		return result, err
	}
	if !b.walk(a.user, way, false) {
		return aimed{stopped: true}, nil
	}
	return b.aim(&a)
}

// aimEach puts an area at each of several squares. One who is in more than one is caught once.
func (b *Board) aimEach(a aim) (all aimed, err error) {
	for at := new(a.at); at != nil; at = at.Next {
		if most := max(1, a.known.Spots); len(all.each) == most || at.Square == nil {
			return all, refusal.Newf("%s goes to %d at most. Give fewer squares in `at`.", a.known.Name, most)
		}
		a.at = *at
		if err := b.checkSpot(&a); err != nil {
			return all, err
		}
		one, err := b.aim(&a)
		if err != nil {
			return all, err
		}
		one.targets = slices.DeleteFunc(slices.Clone(one.targets),
			func(c *rules.Creature) bool { return slices.Contains(all.targets, c) })
		all.targets, all.area, all.each = append(all.targets, one.targets...), one.area, append(all.each, one)
	}
	return all, nil
}

// knownTo returns those of some creatures that a user's side may know of.
func knownTo(user *rules.Creature, all []*rules.Creature) []*rules.Creature {
	return slices.DeleteFunc(slices.Clone(all), func(c *rules.Creature) bool { return c.Hidden && !Allied(user, c) })
}

// has reports whether a creature stands on this board.
func (b *Board) has(c *rules.Creature) bool {
	return c.Seat.At != nil && c.Seat.Channel == b.Fight.Channel && b.Holds(c.Seat.At.Square)
}

// checkPlace refuses a square that is out of range, for what is put there and only the table plays.
func (b *Board) checkPlace(a *aim) error {
	if why := b.spotBeyond(a, a.at); why != "" && !a.anyway {
		return cmp.Or(b.CheckSquare(*a.at.Square), b.tooFar(a, a.at.Square.String(), why))
	}
	return b.CheckSquare(*a.at.Square)
}

// checkSpot refuses a square that will not do from anywhere.
func (b *Board) checkSpot(a *aim) error {
	at := a.at.position()
	switch {
	case a.Area.IsZero() && !a.known.Spirit.Strikes():
		return refusal.Newf("%s fills no area, so it takes no square. Name its `targets`.", a.known.Name)
	case at.Level < 0 || at.Height() > rules.MaxHeight:
		return refusal.Newf("A height is from 0 to %d ft. Give one of those.", rules.MaxHeight)
	case a.at.End != nil && !b.Holds(*a.at.End):
		return b.CheckSquare(*a.at.End)
	case !a.Area.FromUser() || !b.Holds(at.Square):
		return b.CheckSquare(at.Square)
	case !a.Area.IsAura() && b.Box(a.user).Overlaps(grid.Box{Position: at, Size: 1}):
		return refusal.Newf("%s is where %s stands. Give a square to point %s towards.",
			at.Square, a.user.Name, a.known.Name)
	}
	return nil
}

func (b *Board) aim(a *aim) (aimed, error) {
	if a.known.Spirit.Strikes() {
		return b.aimSpirit(a)
	}
	if a.at.IsZero() && a.lies == nil {
		for i, c := range a.named {
			if why := b.misplaced(a, i); why != "" {
				return aimed{}, b.tooFar(a, c.Name, why)
			}
		}
		b.deliver(a)
	}
	area, err := b.place(a)
	if area != nil && len(a.named) > 0 && a.waits() {
		return aimed{caught: a.named, area: area, shape: a.Area, short: true}, nil
	}
	if area == nil || len(a.named) > 0 {
		return aimed{targets: a.named, caught: a.named, area: area, shape: a.Area, from: a.from}, err
	}
	return b.catchIn(a, area), nil
}

// catchIn returns what an aim comes to whose area picks its targets. A solid ring is for those whom it pens in.
func (b *Board) catchIn(a *aim, area *grid.Area) aimed {
	if a.lies != nil && a.known.Zone.When&rules.OnRamming != 0 {
		b.ram(a, area)
	}
	caught := b.caught(a, *area, slices.Collect(b.Creatures()), b.barriers(stopsSpells))
	if z := a.known.Zone; z != nil && z.Solid && z.When == rules.OnUse && area.Shape == grid.Ring && a.lies == nil {
		within := *area
		within.Shape = grid.Cylinder
		penned := b.game.needAll(IDs(b.caught(a, within, slices.Collect(b.Creatures()), nil)...))
		return aimed{targets: without(penned, a.user), caught: penned, area: area, shape: a.Area}
	}
	if a.lies != nil && a.known.Zone.When&rules.OnReaching != 0 {
		caught = b.swept(a, *area, caught)
	}
	if c := b.game.Creature(a.at.Creature); c != nil && a.anyway && !slices.Contains(caught, c) {
		caught = append(caught, c)
	}
	caught = b.game.needAll(IDs(caught...))
	if a.known.AnyStep(rules.Is[*rules.MoveVerb]) { // or the nearer would be pushed into the further
		slices.SortStableFunc(caught, func(one, other *rules.Creature) int {
			return b.Feet(a.user, other) - b.Feet(a.user, one)
		})
	}
	return aimed{targets: a.worksOn(caught), caught: caught, area: area, shape: a.Area}
}

// waits reports whether a use makes a zone that will come to its targets by itself, as they move or take their turns.
func (a *aim) waits() bool {
	zone := a.known.Zone
	return a.lies == nil && zone.Waits() && zone.When&rules.OnUse == 0 && rules.Harms(a.known.Do)
}

// worksOn returns those whom a use works on at once, of those that its area has caught.
func (a *aim) worksOn(caught []*rules.Creature) []*rules.Creature {
	zone, again := a.known.Zone, a.lies != nil
	switch {
	case a.known.Targets.Self && !again:
		return []*rules.Creature{a.user}
	case a.known.Do == nil && !again, a.breaks():
		return nil
	case zone == nil || !again && !zone.Waits() || again && a.at.IsZero() && zone.When&rules.OnUse != 0:
		return caught
	case zone.When&rules.OnReaching != 0 && again && !a.at.IsZero():
		return caught
	case zone.When&rules.OnRamming != 0 && again:
		return slices.DeleteFunc(slices.Clone(caught), func(c *rules.Creature) bool { return c.ID != a.at.Creature })
	}
	return nil
}

// place returns where a use's area goes. It is nil if there is none, or if it is enough that the targets are named.
func (b *Board) place(a *aim) (*grid.Area, error) {
	spot := a.at
	switch {
	case a.Area.IsZero():
		return nil, nil
	case a.Area.IsAura(), a.known.Targets.Self && a.Range == 0 && !a.Area.FromUser() && a.lies == nil:
		spot = Spot{Square: &a.user.Seat.At.Square, Level: a.user.Seat.At.Level}
	case spot.Creature != 0:
		c := b.game.need(spot.Creature)
		var found bool
		spot, found = b.spotToCatch(a, c)
		if !found && !a.anyway {
			why := cmp.Or(b.spotBeyond(a, spot), b.Beyond(a.user, c, a.furthest()),
				"not where it can be caught from here")
			return nil, b.tooFar(a, c.Name, why)
		}
	case spot.Square != nil:
		if why := b.spotBeyond(a, spot); why != "" && !a.anyway {
			return nil, b.tooFar(a, spot.Square.String(), why)
		}
	case a.lies != nil && (len(a.named) > 0 || a.known.Zone.When&rules.OnUse != 0):
		return a.lies, nil
	case len(a.named) > 0 && b.has(a.named[0]):
		spot, _ = b.spotToCatch(a, a.named[0])
	case len(a.named) > 0:
		return nil, nil
	default:
		return nil, refusal.Newf("Where does %s go? Give a square or a creature in `at`.", a.known.Name)
	}
	return new(b.areaAt(a, spot)), nil
}

// spotBeyond returns why an area cannot be put at a square, or "".
func (b *Board) spotBeyond(a *aim, spot Spot) string {
	box := grid.Box{Position: spot.position(), Size: 1}
	from := b.Box(a.user)
	if a.Area.FromUser() || a.breaks() && b.InSight(from, box) && b.Distance(from, box) <= a.Range {
		return ""
	}
	return cmp.Or(b.offLeash(a, box, 0), b.BeyondBox(from, box, a.Range))
}

// outOfRange returns why a target that was named cannot be reached, or "". An area may reach one that is out of sight.
func (b *Board) outOfRange(a *aim, c *rules.Creature) string {
	feet := a.furthest()
	switch {
	case a.anyway || c.ID == a.user.ID || !b.has(c):
		return ""
	case b.relay(a, c) != nil, a.known.BreaksFree() && b.besideHolder(a.user, c):
		return ""
	case a.known.Spirit.Strikes():
		_, why := b.spiritPlace(a, c)
		return why
	case a.moves != nil && a.lies == nil:
		return b.offLeash(a, b.Box(c), a.Area.Size)
	case feet == 0 || (!a.Area.IsZero() || a.known.ThroughWalls) && b.Feet(a.user, c) <= feet:
		return ""
	}
	return b.Beyond(a.user, c, feet)
}

func (b *Board) tooFar(a *aim, what, why string) error {
	wayOut := ErrTooFar
	if b.approach(a) != nil {
		wayOut = ErrMoveFirst
	}
	return refusal.Newf("%s: %s is %s. %s", a.known.Name, what, why, wayOut)
}

// approach returns the best move that brings all that a use is aimed at within its range, or nil.
func (b *Board) approach(a *aim) *Way {
	var boxes []grid.Box
	switch {
	case a.at.Square != nil:
		boxes = append(boxes, grid.Box{Position: a.at.position(), Size: 1})
	case a.at.Creature != 0:
		boxes = append(boxes, b.Box(b.game.need(a.at.Creature)))
	}
	for _, c := range a.named {
		if a.at.IsZero() && c.ID != a.user.ID && b.has(c) {
			boxes = append(boxes, b.Box(c))
		}
	}
	for i, c := range a.named {
		if b.Strays(a.known.Feature, a.named[:i], c) != "" { // no move of the user's would help
			return nil
		}
	}
	if boxes == nil || a.moves != nil || a.spirit != nil {
		return nil
	}
	const mostTried = 24
	var ways []*Way
	for _, way := range b.Ways(a.user, false, boxes[0].Level, func(grid.Position) bool { return true }) {
		beyond := func(box grid.Box) bool { return b.BeyondBox(b.BoxAt(a.user, way.To), box, a.sure()) != "" }
		if way.Squares == 0 || slices.ContainsFunc(boxes, beyond) {
			continue
		}
		if len(ways) == mostTried || len(ways) > 0 && way.Risk() > ways[0].Risk() {
			break
		}
		if a.at.Creature == 0 || !a.Area.FromUser() || b.sparesFriends(a, way) {
			return way
		}
		ways = append(ways, way)
	}
	return first(ways)
}

// sparesFriends reports whether an area could catch the creature that it is aimed at, and no friend, after a move.
func (b *Board) sparesFriends(a *aim, way *Way) bool {
	seat := a.user.Seat
	way.Suppose(a.user)
	all := b.placements(a, b.game.need(a.at.Creature))
	a.user.Seat = seat
	return len(all) > 0 && all[0].Friends == nil
}

// keepsToGround reports whether its area is flat, or rolls.
func (a *aim) keepsToGround() bool {
	rolls := a.known.Zone != nil && a.known.Zone.When&rules.OnRamming != 0
	return rolls || a.Area.Height == grid.Feet && !a.Area.FromUser() && !a.Area.IsWall()
}

// areaAt puts an area at a square. A wall with no end runs through that square, across its user's line of sight.
// The thing in the middle of a burst that stays takes the nearest free room.
func (b *Board) areaAt(a *aim, spot Spot) grid.Area {
	if a.keepsToGround() {
		spot.Level = 0
	}
	area := b.AreaFrom(b.Box(a.user), &a.Area, spot)
	if !a.Area.Burst || a.known.Zone == nil || b.isFree(area.Source) {
		return area
	}
	near := cmp.Or(a.moves, &grid.Area{Source: b.Box(a.user)}).Source
	if room := b.placesBeside(grid.Box{Position: area.At, Size: 1}, area.Source.Size, near); room != nil {
		area.At, area.Source = room[0].Position, room[0]
	}
	return area
}

// AreaFrom returns where a shape would lie, if one who stood in a box aimed it at a square.
func (b *Board) AreaFrom(user grid.Box, shape *rules.Area, spot Spot) grid.Area {
	area := grid.Area{Template: shape.Template, At: spot.position()}
	switch {
	case shape.FromUser():
		area.Source = user
	case shape.Burst:
		area.Source = grid.Box{Position: area.At, Size: widthOf(shape.Large)}
	case area.Shape != grid.Curtain:
	case spot.End != nil:
		area.End = *spot.End
	default:
		from, along := user.Square, grid.Square{X: 1}
		if x, y := spot.Square.X-from.X, spot.Square.Y-from.Y; x*x > y*y {
			along = grid.Square{Y: 1}
		}
		area.At.Square, area.End = b.Through(*spot.Square, along, area.Size/grid.Feet)
	}
	return area
}

// caught returns those of some creatures that an area works on. If that is too many, it is the worst hurt of them.
func (b *Board) caught(a *aim, area grid.Area, among []*rules.Creature, walls []barrier) (caught []*rules.Creature) {
	region := b.Region(area)
	for _, c := range among {
		inside := region.Catches(b.Box(c)) && !b.shielded(region, b.Box(c), walls)
		if a.known.ThroughWalls && a.Area.IsAura() && c.ID != a.user.ID {
			inside = b.Feet(a.user, c) <= a.Area.Size
		}
		if !inside || b.game.isGone(c) || a.Area.Spares(a.user, c) {
			continue
		}
		if chooses := a.Area.FoesOnly || a.Area.AlliesOnly; !chooses || a.known.Reaches(c) {
			caught = append(caught, c)
		}
	}
	if len(caught) <= a.most {
		return caught
	}
	lost := func(c *rules.Creature) int {
		if c.ID == a.at.Creature {
			return rules.MaxHP + 1
		}
		return c.Maximum() - c.HP
	}
	slices.SortStableFunc(caught, func(one, other *rules.Creature) int { return lost(other) - lost(one) })
	return caught[:a.most]
}

// cover tells of an area, if there is one, and notes the cover that the map gives each target of a save.
// What the table has said of cover overrules that.
func (g *Game) cover(f *frame, known *rules.Known, result aimed) {
	b := g.BoardOf(f.user)
	if b == nil {
		return
	}
	if result.each != nil {
		for _, one := range result.each {
			g.cover(f, known, one)
		}
		return
	}
	origin := grid.Area{Source: b.Box(f.user)}
	f.area, f.destination, f.from = result.area, result.destination, result.from
	if f.area != nil {
		origin = *f.area
		g.tell(&AreaPlaced{On{f.user}, known.Name, result.shape, origin, result.caught})
		b.warnOfStrays(known, f.area, result.targets)
	}
	if origin.IsWall() || !known.AnyStep(rules.Is[*rules.SaveVerb]) { // a wall rises where they stand
		return
	}
	for _, c := range result.targets {
		said := f.switchesAgainst(c)
		if said&(HalfCover|ThreeQuartersCover|NoCover) != 0 || !b.has(c) || c.ID == f.user.ID ||
			b.liesApart(known, f.area, result.targets[0], c) {
			continue
		}
		s := rules.Situation{Cover: CoverBonus(b.CoverFrom(origin, b.Box(c), b.Screens(f.user, c)))}
		b.screen(&s, cmp.Or(origin.Source, grid.Box{Position: origin.At, Size: 1}), b.Box(c), false)
		switch s.Cover {
		case rules.HalfCover:
			f.against = append([]Against{{c.ID, said | HalfCover}}, f.against...)
		case rules.ThreeQuartersCover:
			f.against = append([]Against{{c.ID, said | ThreeQuartersCover}}, f.against...)
		}
	}
}
