package combat

import "gambeson/internal/rules"

// Ref names a creature in a record that may outlive it. The zero Ref is nobody.
type Ref struct {
	ID      rules.ID `json:"id"`
	Name    string   `json:"name"`
	Monster bool     `json:"monster,omitzero"`
}

// RefOf refers to c, which may be nil.
func RefOf(c *rules.Creature) Ref {
	if c == nil {
		return Ref{}
	}
	return Ref{c.ID, c.Name, c.IsMonster()}
}
