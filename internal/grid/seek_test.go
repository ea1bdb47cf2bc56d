package grid

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Routes is held to brute force, so a Seeker is held to Routes.
func TestASeekerAgreesWithRoutes(t *testing.T) {
	random, followed, found := rand.New(rand.NewPCG(20, 0)), 0, 0
	for range 150 {
		layout, _ := Field(10, 10)
		anywhere := func() Square { return Square{random.IntN(10), random.IntN(10)} }
		for _, terrain := range []Terrain{Wall, Rough, Pit, Doorway} {
			for range random.IntN(6) {
				layout = layout.Painted([]Square{anywhere()}, terrain)
			}
		}
		g := Ground{Map: New(layout), Diagonals: Diagonals(random.IntN(2))}
		m := Mover{Box: Box{Position{Square: anywhere()}, 1 + random.IntN(2)}, Budget: 30, Flies: random.IntN(4) == 0}
		for range 4 {
			other := Other{BoxAt(anywhere()), random.IntN(2) == 0, Feet * random.IntN(3)}
			if !other.Overlaps(m.Box) {
				m.Others = append(m.Others, other)
			}
		}
		if !g.Fits(m.Box) {
			continue
		}
		var s Seeker
		s.Begin(g, &m, nil)
		routes := g.Routes(&m)
		for _, best := range routes.All(m.Budget)[1:] {
			var path []Position
			for _, step := range routes.Steps(best) {
				path = append(path, step.To)
			}
			same := s.Follow(path)
			if same == nil || same.Feet != best.Feet || same.Risk() != best.Risk() {
				t.Fatalf("along %v on %q, %+v is not %+v", path, layout.Terrain, same, best)
			}
			followed++
			if sought := s.To(Goal{Box: Box{best.To, 1}}); sought != nil {
				found++
				if sought.To != best.To || sought.Feet > m.Budget || sought.Risk() < best.Risk() {
					t.Fatalf("on %q, %+v was sought for %+v", layout.Terrain, sought, best)
				}
			}
		}
		if wall := slices.IndexFunc(m.Others, func(o Other) bool { return o.Bars }); wall >= 0 &&
			s.To(Goal{Box: m.Others[wall].Box}) != nil {
			t.Fatal("it found a way into another's space")
		}
	}
	if followed < 3000 || found*100 < followed*97 {
		t.Errorf("of %d places, it found a way to %d", followed, found)
	}
}
