package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// hideStep sets a Stealth check against the best passive Perception among the able foes in its maker's fight.
// What follows a success has the check's total as its DC, for a search to beat.
func (g *Game) hideStep(f *frame, v *rules.HideVerb, c *rules.Creature) {
	needed := grid.HalfCover
	if g.Book.General.HidingNeedsMoreCover {
		needed = grid.ThreeQuartersCover
	}
	if watcher := g.watcher(c, needed); watcher != nil {
		halt(refusal.Newf("%s is in plain view of %s. Take cover, or get out of sight, first. "+
			"If it is too dark to see, roll Stealth with /check.", c.Name, watcher.Name))
	}
	e := g.test(c, "", rules.Stealth, f.mode, f.typed)
	var keenest int
	for _, foe := range g.ableFoes(c) {
		keenest = max(keenest, g.Book.Passive(foe, rules.Perception, c))
	}
	e.DC = cmp.Or(v.DC, keenest+1) // a tie leaves things as they were
	e.Passed = e.Meets(e.DC)
	g.dropOffersToWinners()
	after := g.nested(f)
	after.values.DC = e.Total
	g.follow(after, v.After(e.Passed), c)
}

// lastStealth returns the total with which a creature was hiding until this action ended that, or 0.
func (g *Game) lastStealth(c *rules.Creature) int {
	for _, lost := range Find[*Lost](g.events) {
		if lost.Who == c && lost.Effect.Brings(rules.Hiding) {
			return lost.Effect.DC
		}
	}
	return 0
}

// searchStep sets one Perception check against the Stealth of each foe that is hiding.
func (g *Game) searchStep(f *frame, c *rules.Creature) {
	e := g.test(c, "", rules.Perception, f.mode, f.typed)
	for _, foe := range g.ableFoes(c) {
		g.end(foe, Broken, func(hiding *rules.Effect) bool {
			return hiding.Imposes.Has(rules.Hiding) && e.Meets(hiding.DC)
		})
	}
}

// ableFoes lists those of the other side in a creature's encounter who can act.
func (g *Game) ableFoes(c *rules.Creature) []*rules.Creature {
	return slices.DeleteFunc(g.foes(c), func(foe *rules.Creature) bool { return !g.CanAct(foe) })
}

// foes lists those of the other side in a creature's encounter who have hit points.
func (g *Game) foes(c *rules.Creature) (foes []*rules.Creature) {
	e := g.Table.Encounter(c.Seat.Channel)
	if e == nil {
		return nil
	}
	for _, place := range e.Order {
		if other := g.Creature(place.ID); !place.Lair && !Allied(c, other) && other.HP > 0 {
			foes = append(foes, other)
		}
	}
	return foes
}

// watcher returns a foe that has a creature on a map in plain view, with less than some cover; or nil.
// A foe that the party has yet to see is left out, since naming it would give it away.
func (g *Game) watcher(c *rules.Creature, cover grid.Cover) *rules.Creature {
	b := g.BoardOf(c)
	if b == nil {
		return nil
	}
	for _, foe := range g.ableFoes(c) {
		looks := foe.Seat.At != nil && !foe.Hidden && !g.Book.CannotSee(foe, c) && b.Sees(foe, c)
		if looks && b.Cover(b.Box(foe), b.Box(c), b.Screens(foe, c)) < cover && !b.hidesBehind(c, foe) {
			return foe
		}
	}
	return nil
}

// hidesBehind reports whether a creature that can hide behind larger ones has half cover from those against a foe.
func (b *Board) hidesBehind(c, foe *rules.Creature) bool {
	if b.game.Book.Quality(c, rules.HidesBehind, rules.Occasion{}) == "" {
		return false
	}
	var larger []grid.Box
	for other := range b.Creatures() {
		if other.ID != foe.ID && other.HP > 0 && !other.Prone && c.SizeNow().Below(other.SizeNow()) && b.fills(other) {
			larger = append(larger, b.Box(other))
		}
	}
	return b.Cover(b.Box(foe), b.Box(c), larger) > b.Cover(b.Box(foe), b.Box(c), nil)
}

// expose ends the hiding of those who are in plain view.
func (b *Board) expose() {
	for c := range b.Creatures() {
		if c.Has(rules.Hiding) && b.game.watcher(b.game.Creature(c.ID), grid.HalfCover) != nil {
			b.game.end(c, Broken, named(string(rules.Hiding)))
		}
	}
}
