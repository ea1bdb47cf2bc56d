package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has what stops magic that is no casting: an item's, a feature's, and a zone's.

// checkMagic refuses a use of magic that something on its user forbids. A fresh casting is refused by its cost.
func (g *Game) checkMagic(used *Used) error {
	user := used.Who
	item := used.Item != nil || used.Charged != nil || used.Spends != "" && g.Book.Item(used.Spends) != nil
	if len(user.Effects) == 0 || used.Free {
		return nil
	}
	var by string
	if item || used.Magical || used.Again && used.IsSpell() {
		by = g.deadened(user)
	}
	if item {
		by = cmp.Or(by, g.Book.Quality(user, rules.NoItems, rules.Occasion{}))
	}
	if g.isMagicAction(used) {
		by = cmp.Or(by, g.Book.Quality(user, rules.NoMagicAction, rules.Occasion{}))
	}
	if by == "" {
		return nil
	}
	return refusal.CannotCast.Newf("%s cannot use %s now (%s).", user.Name, used.Name, openName(user, by))
}

// deadened names what keeps all magic from a creature, which may be nil; or is "".
func (g *Game) deadened(c *rules.Creature) string {
	if c == nil || len(c.Effects) == 0 {
		return ""
	}
	return g.Book.Quality(c, rules.Antimagic, rules.Occasion{})
}

// voids returns the zones in which no other magic works.
func (b *Board) voids() []Zone { return b.zones(func(z *rules.Zone) bool { return z.Voids }) }

// voidAt names the one of them that catches a box, or is "".
func (b *Board) voidAt(box grid.Box) string {
	for _, void := range b.voids() {
		if void.Catches(box) {
			return void.Name
		}
	}
	return ""
}

func (z *Zone) isMagic() bool { return (z.entry.IsSpell() || z.entry.Magical) && !z.Voids }

// working returns the squares of a zone, less those where its magic is suppressed.
func (b *Board) working(z *Zone) []grid.Square {
	squares := z.Squares()
	for _, void := range b.voids() {
		squares = slices.DeleteFunc(slices.Clone(squares), func(s grid.Square) bool {
			return z.isMagic() && void.Catches(grid.BoxAt(s))
		})
	}
	return squares
}

// inTheWay returns those of some zones that a creature would meet as it moves. One that carries a void meets no magic,
// and an ethereal one only the things of force, which nothing dispels.
func (b *Board) inTheWay(c *rules.Creature, zones []Zone) []Zone {
	if len(zones) > 0 && b.game.isEthereal(c) {
		return slices.DeleteFunc(zones, func(z Zone) bool { return !z.entry.DispelProof })
	}
	carried := func(z Zone) bool { return z.Owner.ID == c.ID && z.Follows() }
	if len(zones) == 0 || !slices.ContainsFunc(b.voids(), carried) {
		return zones
	}
	return slices.DeleteFunc(zones, func(z Zone) bool { return z.isMagic() })
}
