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
	// Move lets it move this percentage of its speed now, besides what its turn allows.
	Move int `json:"move,omitzero"`
	// MoveFeet lets it move so many feet more in its own turn, as a long jump does.
	MoveFeet Feet `json:"move-feet,omitzero"`
	// SpendFeet comes off the movement that it has left.
	SpendFeet Feet `json:"spend-feet,omitzero"`
	// Unprovoked has that move draw no opportunity attack.
	Unprovoked bool `json:"unprovoked,omitzero"`
}

const maxMove = 300

func (*MoveVerb) keys() []string {
	return []string{"push", "lift", "teleport", "move", "move-feet", "spend-feet"}
}

func (v *MoveVerb) harms() bool { return !v.Push.IsZero() }

func (v *MoveVerb) amounts() []Amount { return []Amount{v.Push} }

func (v *MoveVerb) validate() error {
	given := 0
	for _, is := range []bool{
		!v.Push.IsZero(), v.Lift != 0, v.Teleport != 0, v.Move != 0, v.MoveFeet != 0, v.SpendFeet != 0,
	} {
		if is {
			given++
		}
	}
	if given != 1 || v.Push.hasDice() {
		return refusal.Newf("A step takes one of `push`, `lift`, `teleport`, `move`, `move-feet` and `spend-feet`, " +
			"with a number and no dice.")
	}
	return cmp.Or(within("lift", v.Lift, -MaxHeight, MaxHeight), within("percentage of a move", v.Move, 0, maxMove))
}
