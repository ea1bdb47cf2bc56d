package grid

import (
	"slices"
	"strings"
	"testing"
)

func at(name string) Square {
	s, _ := ParseSquare(name)
	return s
}

func box(name string) Box { return BoxAt(at(name)) }

// ground reads rows of terrain with spaces between them.
func ground(rows string) Ground {
	layout := Layout{Terrain: strings.Fields(strings.ReplaceAll(rows, "+", "."))}
	for y, row := range strings.Fields(rows) {
		if x := strings.Index(row, "+"); x >= 0 {
			layout = layout.Painted([]Square{{x, y}}, Doorway)
		}
	}
	return Ground{Map: New(layout)}
}

func field(side int) Ground {
	layout, _ := Field(side, side)
	return Ground{Map: New(layout)}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestSquaresAreNamed(t *testing.T) {
	for name, square := range map[string]Square{"A1": {0, 0}, "Z1": {25, 0}, "AA1": {26, 0}, "ET150": {149, 149}} {
		want(t, name, at(strings.ToLower(name)), square)
		want(t, name, square.String(), name)
	}
	for _, text := range []string{"", "A", "A0", "4C", "Ogre 2"} {
		_, ok := ParseSquare(text)
		want(t, text+" being a square", ok, false)
	}
}

func TestDistance(t *testing.T) {
	ogre := Box{Position{Square: at("E5")}, 2}
	want(t, "a diagonal of four", EvenDiagonals.Distance(box("A1"), ogre), 20)
	want(t, "the same at 5-10", AlternateDiagonals.Distance(box("A1"), ogre), 30)
	want(t, "from the ogre's far side", EvenDiagonals.Distance(box("G7"), ogre), 5)
	want(t, "from 20 ft up", EvenDiagonals.Distance(Box{Position{at("E5"), 4}, 1}, ogre), 15)
}

func TestFlankingNeedsMoreThan135Degrees(t *testing.T) {
	want(t, "opposite", Flanks(box("C3"), box("B3"), box("D3")), true)
	want(t, "exactly 135°", Flanks(box("C3"), box("B3"), box("D4")), false)
	want(t, "an arrow in the back", Flanks(box("C3"), box("B3"), box("K5")), true)
}

func TestCover(t *testing.T) {
	g := ground("....... ...o... .......")
	want(t, "behind a barrel", g.Cover(box("A2"), box("F2"), nil), HalfCover)
	want(t, "with the attacker beside the barrel", g.Cover(box("C2"), box("F2"), nil), NoCover)
	want(t, "on the barrel", g.Cover(box("A2"), box("D2"), nil), NoCover)
	g = ground(".......")
	want(t, "behind a friend", g.Cover(box("A1"), box("F1"), []Box{box("C1")}), HalfCover)
	want(t, "above a friend", g.Cover(box("A1"), Box{Position{at("F1"), 3}, 1}, []Box{box("C1")}), NoCover)
	g = ground("..+..")
	want(t, "behind a door", g.Cover(box("A1"), box("E1"), nil), TotalCover)
	g.Changed = map[int]DoorState{0: Open}
	want(t, "through an open one", g.Cover(box("A1"), box("E1"), nil), NoCover)
}

func TestMurkBlocksSightAndNotAttacks(t *testing.T) {
	g := ground(".....")
	var murk Squares
	murk.Add(at("C1"))
	want(t, "sight through fog", g.Lookout(box("A1"), murk).Sees(box("E1")), false)
	want(t, "sight short of it", g.Lookout(box("A1"), murk).Sees(box("B1")), true)
	want(t, "cover", g.Cover(box("A1"), box("E1"), nil), NoCover)
}

func TestAreasHaveTheirSquares(t *testing.T) {
	g, caster := field(30), box("J10")
	for name, each := range map[string]struct {
		Area
		squares int
	}{
		"a sphere of 20 ft": {Area{Template: Template{Shape: Sphere, Size: 20}, At: Position{Square: at("J10")}}, 52},
		"a cone of 15 ft": {Area{Template: Template{Shape: Cone, Size: 15}, At: Position{Square: at("M10")},
			Source: caster}, 7},
		"a line of 30 ft": {Area{Template: Template{Shape: Ray, Size: 30}, At: Position{Square: at("M10")},
			Source: caster}, 6},
		"one 10 ft wide": {Area{Template: Template{Shape: Ray, Size: 30, Width: 10},
			At: Position{Square: at("M10")}, Source: caster}, 12},
		"a cube of 15 ft": {Area{Template: Template{Shape: Cube, Size: 15}, At: Position{Square: at("K10")},
			Source: caster}, 9},
		"an aura of 10 ft": {Area{Template: Template{Shape: Aura, Size: 10}, At: caster.Position, Source: caster},
			25},
		"a cylinder of 10 ft": {Area{Template: Template{Shape: Cylinder, Size: 10}, At: Position{Square: at("J10")}},
			12},
	} {
		want(t, name, len(g.Region(each.Area).Squares()), each.squares)
	}
	wave := g.Region(Area{Template: Template{Shape: Cube, Size: 15}, At: Position{Square: at("K10")},
		Source: caster}).Squares()
	want(t, "the cube's corners", [2]Square{wave[0], wave[8]}, [2]Square{at("K9"), at("M11")})
}

func TestOnlySomeAreasGoRoundCorners(t *testing.T) {
	g := ground("..... ..#.. ..#.. ..#..")
	ball := Area{Template: Template{Shape: Sphere, Size: 20}, At: Position{Square: at("B3")}}
	want(t, "behind the wall", g.Region(ball).Catches(box("D3")), false)
	ball.Spreads = true
	want(t, "when it spreads", g.Region(ball).Catches(box("D3")), true)
}

// cost returns the feet of the best route, or -1.
func cost(g Ground, m Mover, to string) int {
	m.Budget = max(m.Budget, 60)
	if route := g.Routes(&m).To(Position{Square: at(to)}, m.Budget); route != nil {
		return route.Feet
	}
	return -1
}

func TestWhatAMoveCosts(t *testing.T) {
	walker, ogre := Mover{Box: box("A1")}, Mover{Box: Box{Size: 2}}
	want(t, "rough, water and cover", cost(ground(".,~o."), walker, "E1"), 35)
	want(t, "for a swimmer", cost(ground(".,~o."), Mover{Box: box("A1"), Swims: true}, "E1"), 30)
	want(t, "crawling", cost(ground(".,."), Mover{Box: box("A1"), Crawls: true}, "C1"), 25)
	want(t, "over a pit", cost(ground("._."), walker, "C1"), -1)
	want(t, "flying over it", cost(ground("._,"), Mover{Box: box("A1"), Flies: true}, "C1"), 10)
	want(t, "past a wall's corner", cost(ground(".# .."), walker, "B2"), 10)
	want(t, "squeezing", cost(ground("...... ..##.."), ogre, "E1"), 35)
	friend, foe := []Other{{Box: box("B1")}}, []Other{{Box: box("B1"), Bars: true}}
	want(t, "through a friend on rough ground", cost(ground(".,."), Mover{Box: box("A1"), Others: friend}, "C1"), 15)
	want(t, "into a friend's space", cost(ground("..."), Mover{Box: box("A1"), Others: friend}, "B1"), -1)
	want(t, "through a foe", cost(ground("..."), Mover{Box: box("A1"), Others: foe}, "C1"), -1)
	g := field(5)
	g.Diagonals = AlternateDiagonals
	want(t, "four diagonals at 5-10", cost(g, walker, "E5"), 30)
}

func TestAMoveOpensOnlyADoorThatIsClosed(t *testing.T) {
	g := ground(".+.")
	routes := g.Routes(&Mover{Box: box("A1"), Budget: 10})
	steps := routes.Steps(routes.To(Position{Square: at("C1")}, 10))
	want(t, "its first step opening the door", slices.Equal(steps[0].Opens, []int{0}), true)
	for _, state := range []DoorState{Locked, Secret} {
		g.Changed = map[int]DoorState{0: state}
		want(t, "a way through one that is "+string(state), cost(g, Mover{Box: box("A1")}, "C1"), -1)
	}
}

func TestTheSafestWayThatCanBeAffordedIsTaken(t *testing.T) {
	g := field(9)
	routes := g.Routes(&Mover{Box: box("C5"), Budget: 30, Others: []Other{{box("E5"), true, 5}}})
	end := Position{Square: at("G5")}
	safe, hasty := routes.To(end, 30), routes.To(end, 20)
	want(t, "the safe way", [2]int{safe.Feet, safe.Risk()}, [2]int{30, 0})
	want(t, "the short way", [2]int{hasty.Feet, hasty.Risk()}, [2]int{20, 1})
	want(t, "the attack coming before the last step", slices.Equal(routes.Steps(hasty)[3].Draws, []int{0}), true)
}

func TestAPushStopsAtAnObstacle(t *testing.T) {
	g := ground(".....#")
	want(t, "a push of 10 ft", g.Pushed(box("B1"), box("A1"), 10, nil).Square, at("D1"))
	want(t, "one of 30 ft", g.Pushed(box("B1"), box("A1"), 30, nil).Square, at("E1"))
	want(t, "one into another", g.Pushed(box("B1"), box("A1"), 30, []Box{box("D1")}).Square, at("C1"))
	want(t, "a pull", g.Pushed(box("E1"), box("A1"), -30, []Box{box("A1")}).Square, at("B1"))
}

func TestALayoutPastTheLimitsIsRefused(t *testing.T) {
	for name, layout := range map[string]Layout{
		"no rows":        {},
		"too wide":       {Terrain: []string{strings.Repeat(".", MaxSide+1)}},
		"ragged":         {Terrain: []string{"..", "."}},
		"unknown ground": {Terrain: []string{".x."}},
		"a stray wall":   {Terrain: []string{".."}, Walls: []Segment{{0, 0, 300, 0}}},
		"too many walls": {Terrain: []string{".."}, Walls: make([]Segment, MaxSegments+1)},
		"an odd door":    {Terrain: []string{".."}, Doors: []Door{{State: "ajar"}}},
	} {
		want(t, name+" being refused", layout.Validate() != nil, true)
	}
}
