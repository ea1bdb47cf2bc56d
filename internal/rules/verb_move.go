package rules

import (
	"cmp"

	"gambeson/internal/refusal"
)

// MoveVerb moves its target on a map, or lets it move. With no map it tells the table to.
type MoveVerb struct {
	verbDefaults
	// Push is feet straight away from the user or, below 0, towards it.
	Push Amount `json:"push,omitzero"`
	// Lift is feet straight up or, below 0, gently down.
	Lift int `json:"lift,omitzero"`
	// Teleport is how far off the use's `at` may be. Unseen lets that be out of sight.
	Teleport Feet `json:"teleport,omitzero"`
	Unseen   bool `json:"unseen,omitzero"`
	// Blocked is the damage that it takes instead, where its user could not see that the place has no room. For a push
	// that is stopped short, it is for each 10 ft.
	Blocked Amount `json:"blocked,omitzero"`
	// Move lets it move this percentage of its speed now, besides what its turn allows.
	Move int `json:"move,omitzero"`
	// Swims makes that a percentage of its swimming speed.
	Swims bool `json:"swims,omitzero"`
	// MoveFeet lets it move so many feet more in its own turn, as a long jump does.
	MoveFeet Feet `json:"move-feet,omitzero"`
	// SpendFeet comes off the movement that it has left.
	SpendFeet Feet `json:"spend-feet,omitzero"`
	// Drive has it walk as far as its movement left allows, on a map.
	Drive Heading `json:"drive,omitzero"`
	// InRange stops a push or a lift at the top of the entry's area or, with none, at the end of its range.
	InRange bool `json:"in-range,omitzero"`
	// Unprovoked has that move draw no opportunity attack.
	Unprovoked bool `json:"unprovoked,omitzero"`
}

// Heading is which way a creature is driven.
type Heading string

// Away and Towards are of where the entry comes from. AsChosen is the point of the compass that was its choice.
const (
	Away     Heading = "away"
	Towards  Heading = "towards"
	AsChosen Heading = chosenWord
)

// Compass has the other headings, in the order of grid.Directions.
var Compass = []Heading{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

// UnmarshalText refuses an unknown word.
func (h *Heading) UnmarshalText(text []byte) error {
	return readWord("way to drive it", append([]Heading{Away, Towards, AsChosen}, Compass...), text, h)
}

const maxMove = 300

func (*MoveVerb) keys() []string {
	return []string{"push", "lift", "teleport", "move", "move-feet", "spend-feet", "drive"}
}

func (v *MoveVerb) harms() bool { return !v.Push.IsZero() }

func (v *MoveVerb) amounts() []Amount { return []Amount{v.Push, v.Blocked} }

func (v *MoveVerb) validate() error {
	given := 0
	for _, is := range []bool{
		!v.Push.IsZero(), v.Lift != 0, v.Teleport != 0, v.Move != 0, v.MoveFeet != 0, v.SpendFeet != 0, v.Drive != "",
	} {
		if is {
			given++
		}
	}
	if given != 1 || v.Push.hasDice() {
		return refusal.Newf("A step takes one of `push`, `lift`, `teleport`, `move`, `move-feet`, `spend-feet` " +
			"and `drive`, with no dice.")
	}
	return cmp.Or(within("lift", v.Lift, -MaxHeight, MaxHeight), within("percentage of a move", v.Move, 0, maxMove))
}

// Pushes reports whether the step does no more than push its target away.
func (s Step) Pushes() bool {
	v, moves := s.Verb.(*MoveVerb)
	return moves && v.Push.Number(&Values{}) > 0
}
