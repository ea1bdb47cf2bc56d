package rules

import "cmp"

// Heads are a hydra's. One dies in a turn in which it takes FallsAt damage, and two grow for each as its own turn ends.
type Heads struct {
	Count   int `json:"count"`
	FallsAt int `json:"falls-at"`
	// Heals is what it regains when any grow, and HealsEach what it regains for each that does.
	Heals     int `json:"heals,omitzero"`
	HealsEach int `json:"heals-each,omitzero"`
	// StoppedBy are the types of damage after which none grows.
	StoppedBy DamageTypes `json:"stopped-by,omitzero"`
}

func (h *Heads) validate() error {
	if h == nil {
		return nil
	}
	return cmp.Or(within("number of heads", h.Count, 1, MaxSwings), within("`falls-at`", h.FallsAt, 1, MaxHP),
		within("`heals`", h.Heals, 0, MaxHP), within("`heals-each`", h.HealsEach, 0, MaxHP))
}

// Necks is what has become of a creature's Heads.
type Necks struct {
	// Gained is how many more it has than it began with, or fewer.
	Gained int `json:"gained,omitzero"`
	// Cut is how many have died since its last turn, and Seared whether those stay dead.
	Cut    int  `json:"cut,omitzero"`
	Seared bool `json:"seared,omitzero"`
}

func (n Necks) validate() error {
	return cmp.Or(within("heads gained", n.Gained, -MaxSwings, MaxSwings), within("heads cut", n.Cut, 0, MaxSwings))
}

// HeadsOf returns how many heads a creature has now, which is at least one.
func (b *Book) HeadsOf(c *Creature) int {
	if trait := b.Kit(c).Headed; trait != nil {
		return min(max(1, trait.Heads.Count+c.Necks.Gained), MaxSwings)
	}
	return 1
}
