package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
)

// Feet is how far a spell or a feature goes. With 0 that is not known, and is not checked.
type Feet int

// Touch is the range of what must be touched, and MaxFeet the longest range or size: a mile.
const (
	Touch   Feet = grid.Feet
	MaxFeet Feet = 5280
)

var (
	footWords = regexp.MustCompile(`(\d+)[ -]*(?:feet|foot|ft\.?|')?[ -]*`)
	shapeText = regexp.MustCompile(`^(\d{1,4}) (?:(?:by|x) ?(\d{1,3}) )?(?:radius[ -])?([a-z]+)( from self)?$`)
	highText  = regexp.MustCompile(`^(\d{1,4}) (?:high|tall)$`)
	growsText = regexp.MustCompile(`^\+? ?(\d{1,3}) (?:more )?per slot$`)
)

// withoutUnits turns "20-foot Cone" into "20 cone".
func withoutUnits(text string) string {
	text = footWords.ReplaceAllString(strings.ToLower(text), "$1 ")
	return strings.Join(strings.Fields(text), " ")
}

// MarshalText writes "60 ft".
func (f Feet) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%d ft", f), nil }

// UnmarshalText reads "60", "60 ft" or "touch".
func (f *Feet) UnmarshalText(text []byte) error {
	words := withoutUnits(string(text))
	if words == "touch" {
		*f = Touch
		return nil
	}
	n, err := strconv.Atoi(words)
	if err != nil || n < grid.Feet || Feet(n) > MaxFeet {
		return refusal.Newf("“%s” is not a distance. Give from 5 to %d ft, or `touch`.", string(text), int(MaxFeet))
	}
	*f = Feet(n)
	return nil
}

// Area is the shape that a spell or a feature fills. The zero Area is none. It is written as "20 ft sphere", and then
// whatever else is so of it: "20 ft sphere, round corners, +20 per slot".
type Area struct {
	grid.Template
	// FromSelf has a cube adjoin its user. A cone, a line and an aura always come from their user.
	FromSelf bool
	// Burst puts an aura round a square, and not round its user.
	// Large has it round four, as a Large thing fills.
	Burst, Large bool
	// PerSlot is the feet that each higher slot adds to its size.
	PerSlot int
	// FoesOnly and AlliesOnly pass over the others. A user is one of its own allies.
	FoesOnly, AlliesOnly bool
}

// IsZero reports whether there is no area.
func (a Area) IsZero() bool { return a.Shape == "" }

// FromUser reports whether it comes out of its user, and is not put somewhere within a range.
func (a Area) FromUser() bool {
	return a.FromSelf || a.Shape == grid.Cone || a.Shape == grid.Ray || a.IsAura()
}

// IsAura reports whether it is all round its user.
func (a Area) IsAura() bool { return a.Shape == grid.Aura && !a.Burst }

// Above returns the shape that it has from a slot that is so many levels above its lowest.
func (a Area) Above(levels int) grid.Template {
	a.Size = min(a.Size+a.PerSlot*max(0, levels), int(MaxFeet))
	return a.Template
}

// Spares reports whether it passes over a creature.
func (a Area) Spares(user, c *Creature) bool {
	if user.Side() != c.Side() {
		return a.AlliesOnly
	}
	return a.FoesOnly || user.ID == c.ID && a.FromUser() && !a.AlliesOnly
}

// Name returns its size and shape, as "20 ft sphere".
func (a Area) Name() string {
	if a.Burst {
		return fmt.Sprintf("%d ft burst", a.Size)
	}
	if a.Width > 0 {
		return fmt.Sprintf("%d by %d ft %s", a.Size, a.Width, a.Shape)
	}
	return fmt.Sprintf("%d ft %s", a.Size, a.Shape)
}

// MarshalText writes what UnmarshalText reads.
func (a Area) MarshalText() ([]byte, error) {
	text := []byte(a.Name())
	for _, part := range []struct {
		given bool
		words string
	}{
		{a.FromSelf, " from self"}, {a.Height > 0, fmt.Sprintf(", %d ft high", a.Height)},
		{a.Large, ", large"}, {a.Barred, ", barred"},
		{a.Spreads, ", round corners"}, {a.PerSlot > 0, fmt.Sprintf(", +%d per slot", a.PerSlot)},
		{a.FoesOnly, ", foes only"}, {a.AlliesOnly, ", allies only"},
	} {
		if part.given {
			text = append(text, part.words...)
		}
	}
	return text, nil
}

// UnmarshalText reads an area as a GM would write it. A square is a cube that is 5 ft high, and a radius a sphere.
func (a *Area) UnmarshalText(text []byte) error {
	parts := strings.Split(string(text), ",")
	if err := a.readShape(parts[0]); err != nil {
		return err
	}
	for _, part := range parts[1:] {
		words := withoutUnits(part)
		high, grows := highText.FindStringSubmatch(words), growsText.FindStringSubmatch(words)
		switch {
		case high != nil:
			a.Height, _ = strconv.Atoi(high[1])
		case grows != nil:
			a.PerSlot, _ = strconv.Atoi(grows[1])
		case strings.HasSuffix(words, "round corners"):
			a.Spreads = true
		case words == "large" && a.Burst:
			a.Large = true
		case words == "barred":
			a.Barred = true
		case words == "foes only":
			a.FoesOnly, a.AlliesOnly = true, false
		case words == "allies only":
			a.FoesOnly, a.AlliesOnly = false, true
		default:
			return refusal.Newf("“%s” says nothing of an area. After its shape may come `40 ft high`, "+
				"`round corners`, `+20 per slot`, `foes only`, `allies only`, `barred` or, for a burst, "+
				"`large`.",
				strings.TrimSpace(part))
		}
	}
	return nil
}

func (a *Area) readShape(text string) error {
	match := shapeText.FindStringSubmatch(withoutUnits(text))
	if match == nil {
		return refusal.Newf("“%s” is not an area. Write one like `20 ft sphere`, `15 ft cone`, `100 by 5 ft line`, "+
			"`15 ft cube from self` or `15 ft aura`.", text)
	}
	*a = Area{}
	a.Size, _ = strconv.Atoi(match[1])
	switch match[3] {
	case "square":
		a.Shape, a.Height = grid.Cube, grid.Feet
	case "burst":
		a.Shape, a.Burst = grid.Aura, true
	case "radius":
		a.Shape = grid.Sphere
	default:
		if err := readWord("shape", grid.Shapes, []byte(match[3]), &a.Shape); err != nil {
			return err
		}
	}
	if match[4] != "" && (a.Shape == grid.Sphere || a.Shape == grid.Cylinder) {
		a.Shape = grid.Aura
	}
	if a.Shape == grid.Ray || a.Shape == grid.Curtain {
		a.Width, _ = strconv.Atoi(match[2]) // or none
	}
	a.FromSelf = match[4] != "" && a.Shape == grid.Cube
	return within("area's size", a.Size, grid.Feet, int(MaxFeet))
}
