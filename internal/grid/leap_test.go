package grid

import "testing"

func TestALeapIsStraightAndNeedsItsRunUp(t *testing.T) {
	for _, c := range []struct {
		row                 string
		standing, leap, run int
		feet                int // to the last square, or 0 for no way
	}{
		{"._.", 0, 0, 0, 0},
		{"._.", 5, 10, 0, 10},
		{".__.", 5, 10, 0, 0},
		{".__.", 5, 10, 2, 15},
		{"...__.", 5, 10, 0, 25},
		{"...___.", 5, 10, 0, 0},
		{"..._#_.", 30, 30, 0, 0},
	} {
		m := &Mover{Box: BoxAt(Square{}), Budget: 60, StandingLeap: c.standing, Leap: c.leap, Run: c.run}
		end, feet := Position{Square: Square{X: len(c.row) - 1}}, 0
		if route := ground(c.row).Routes(m).To(end, m.Budget); route != nil {
			feet = route.Feet
		}
		if feet != c.feet {
			t.Errorf("%+v: the way takes %d ft", c, feet)
		}
	}
}
