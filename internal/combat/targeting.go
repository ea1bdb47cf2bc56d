package combat

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has what an entry asks of where its creatures are: in sight, near each other, or far from its source.

// unseen reports whether an entry needs its user to see a creature that it cannot.
func (g *Game) unseen(user *rules.Creature, known *rules.Known, c *rules.Creature) bool {
	if !known.Sight || c == nil || user.ID == c.ID {
		return false
	}
	if g.resumes(user, known) && (known.Again.Far || known.Again.Unseen) {
		return false
	}
	return g.unseenBy(user, c)
}

// unseenBy reports whether a user cannot see a creature. A secret effect hides nobody, since a refusal would give it
// away.
func (g *Game) unseenBy(user, c *rules.Creature) bool {
	if b := g.BoardOf(user); b != nil && b.has(c) && b.obscured(user, b.Box(user), b.Box(c)) {
		return !g.Book.Blindsees(user, c)
	}
	veils := func(e rules.Effect) bool {
		return e.Secret != "" && (e.Brings(rules.Blinded) || e.Brings(rules.Invisible))
	}
	return g.Book.CannotSee(user, c) && !slices.ContainsFunc(slices.Concat(user.Effects, c.Effects), veils)
}

// aimsBlind reports whether a use needs a place that its user can see, and that one can see none.
func (g *Game) aimsBlind(user *rules.Creature, known *rules.Known, again bool) bool {
	if !known.SightOfPlace || again && (known.Zone != nil || known.Area.IsZero()) ||
		g.Book.Quality(user, rules.StrikesUnseen, rules.Occasion{}) != "" {
		return false
	}
	return g.Book.Feels(user, rules.Blinded) || g.inMurk(user)
}

// Strays returns how a creature is too far from an entry's earlier targets to be one more, or "".
func (b *Board) Strays(entry *rules.Feature, earlier []*rules.Creature, c *rules.Creature) string {
	most := int(entry.Together)
	if entry.Arcs > 0 {
		most, earlier = int(entry.Arcs), earlier[:min(1, len(earlier))]
	}
	for _, other := range earlier {
		if most > 0 && b.has(other) && b.has(c) && b.Feet(other, c) > most {
			return fmt.Sprintf("%d ft from %s, and must be within %d", b.Feet(other, c), other.Name, most)
		}
	}
	return ""
}

// liesApart reports whether a creature is too far from the first target for an area, which may be nil, to hold both.
func (b *Board) liesApart(known *rules.Known, area *grid.Area, lead, c *rules.Creature) bool {
	if area == nil || known.Area.FromUser() || !b.has(lead) || !b.has(c) {
		return false
	}
	span := 2 * area.Size
	if area.Shape == grid.Cube || area.Shape == grid.Curtain {
		span = area.Size
	}
	return b.Feet(lead, c) > span && !b.Region(*area).Catches(b.Box(c))
}

// warnOfStrays says so of targets that were named, and so stand, though one area cannot hold them.
func (b *Board) warnOfStrays(known *rules.Known, area *grid.Area, targets []*rules.Creature) {
	strays := func(c *rules.Creature) bool { return b.liesApart(known, area, targets[0], c) }
	if i := slices.IndexFunc(targets, strays); i >= 0 && known.Spots <= 1 {
		const text = "It is too far off to share the area, and counts only because it was named."
		b.game.tell(&Reminded{On: On{targets[i]}, Name: targets[i].Name, Text: text})
	}
}

// misplaced returns why one of the targets that were named is not where it must be, or "".
func (b *Board) misplaced(a *aim, i int) string {
	why := b.Strays(a.known.Feature, a.named[:i], a.named[i])
	switch {
	case a.anyway:
		return ""
	case why != "", i > 0 && (a.known.Arcs > 0 || a.known.Spreads()):
		return why
	}
	return b.outOfRange(a, a.named[i])
}

// sourceBox returns a creature's board and where on that a frame comes from, or nil if there is no such place.
func (g *Game) sourceBox(f *frame, c *rules.Creature) (*Board, grid.Box) {
	if b := g.BoardOf(c); b != nil && f.source != c {
		if box, found := b.anchor(f.source, f.name); found {
			return b, box
		}
	}
	return nil, grid.Box{}
}

func (g *Game) sourceUnseen(f *frame) bool {
	b, source := g.sourceBox(f, f.user)
	return b != nil && !b.Lookout(b.Box(f.user), b.Murk(f.user)).Sees(source)
}

func (g *Game) sourceBeyond(f *frame, c *rules.Creature, feet rules.Feet) bool {
	b, source := g.sourceBox(f, c)
	return b != nil && b.Distance(b.Box(c), source) > int(feet)
}

// clearZones ends the zones that an entry clears, where its area touches them; or its own, in one that clears it.
func (g *Game) clearZones(f *frame, entry *rules.Feature) {
	if entry.Clears == nil && entry.Zone == nil || f.area == nil {
		return
	}
	if !entry.Zone.Prevails(f.values.Choice) {
		return
	}
	b := g.BoardOf(f.user)
	if b == nil {
		return
	}
	region := b.Region(*f.area)
	touched := func(s grid.Square) bool { return region.Catches(grid.BoxAt(s)) }
	for _, z := range b.Zones() {
		clearer, cleared, owner := entry, z.entry, z.Owner
		if !slices.ContainsFunc(entry.Clears, z.entry.IsCalled) {
			clearer, cleared, owner = z.entry, entry, f.user
		}
		switch {
		case !slices.ContainsFunc(clearer.Clears, cleared.IsCalled) || !slices.ContainsFunc(z.Squares(), touched):
		case clearer == z.entry && !z.Prevails(z.choice):
		case z.Panels != nil && cleared == z.entry:
			b.breach(&z, touched)
		case z.wall == nil || z.entry.Zone.Panels == nil: // a gap is nothing to clear
			g.end(g.Creature(owner.ID), Broken, func(e *rules.Effect) bool {
				return e.Name == cleared.Name && e.Zone != nil && e.Level <= cmp.Or(clearer.ClearsUpTo, rules.MaxLevel)
			})
		}
	}
	b.clearEffects(entry, region)
}

// clearEffects ends what the entries that one clears have left on the creatures in its area.
func (b *Board) clearEffects(entry *rules.Feature, region *grid.Region) {
	cleared := func(e *rules.Effect) bool {
		spell := b.game.Book.EntryOf(e)
		if spell == nil || spell.Zone != nil || e.Zone != nil || !slices.ContainsFunc(entry.Clears, spell.IsCalled) {
			return false
		}
		return spell.LowestSlot() == 0 || e.Level <= cmp.Or(entry.ClearsUpTo, rules.MaxLevel)
	}
	for c := range b.Creatures() {
		if len(c.Effects) > 0 && region.Catches(b.Box(c)) {
			b.game.end(b.game.need(c.ID), Broken, cleared)
		}
	}
}

// closeZone does what follows as the effect that keeps a zone ends.
func (g *Game) closeZone(owner *rules.Creature, marker *rules.Effect, why Cause) {
	for _, id := range marker.Zone.Inside {
		if c := g.Creature(id); c != nil && !marker.Held { // concentration sees to its own
			g.end(c, why, func(e *rules.Effect) bool { return e.Name == marker.Name && e.Source == owner.ID })
		}
	}
	if why != UsedUp {
		g.detonate(owner, marker)
	}
	if marker.Held && (why == Removed || why == Broken) { // and so all that it had hold of
		g.end(owner, UsedUp, func(e *rules.Effect) bool { return isConcentration(e) && e.Spell == marker.Name })
	}
}

// detonate has the zone of an effect that has just ended act a last time, if it is of that kind.
func (g *Game) detonate(owner *rules.Creature, marker *rules.Effect) {
	b, known := g.BoardOf(owner), g.Known(owner, marker.Name, false, true)
	if b == nil || !b.holdsZone(marker) || known == nil || known.Zone == nil || known.Zone.When&rules.OnEnding == 0 {
		return
	}
	f := g.frameOf(owner, known, marker.Scale)
	f.area, f.values.Slot = &marker.Zone.Area, marker.Level
	f.values.Rounds = g.turnsEnded(owner, known.LastsAt(marker.Level), marker)
	caught := b.inside(&Zone{Owner: owner, Zone: known.Zone, Region: b.Region(*f.area), entry: known.Feature})
	g.inSecret(marker.Secret, func() {
		g.do(&f, known.ZoneSteps(), g.reached(&f, known.Feature, g.needAll(IDs(caught...))))
	})
}

// turnsEnded returns how many turns a caster has ended since it began what a marker keeps up.
func (g *Game) turnsEnded(caster *rules.Creature, lasts rules.Duration, marker *rules.Effect) int {
	turns := max(0, int(lasts)-marker.Rounds)
	if fight := g.fightOf(caster); fight != nil && !fight.IsTurnOf(caster.ID) {
		turns++
	}
	return turns
}

// withinZone returns the use, with the creature in its At named instead if its choice is a further use of a zone that
// stays where it is.
func (a *Use) withinZone(g *Game, user *rules.Creature, known *rules.Known) *Use {
	if a.At.Creature == 0 || known.Zone == nil || known.Zone.Moves > 0 || !known.IsSpell() ||
		!g.resumes(user, known) || !hasOwnStep(known.AgainSteps(), rules.Word(a.Choice)) {
		return a
	}
	named := *a
	named.Targets, named.At = append(slices.Clip(a.Targets), a.At.Creature), Spot{}
	return &named
}

// resumes reports whether a creature's use of an entry would be a further one.
func (g *Game) resumes(c *rules.Creature, known *rules.Known) bool {
	return known.Again != nil && againMarker(c, known.Name) != nil && (!known.Again.AfterDrop || !g.holdsAnother(c))
}
