package panel

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// This file has what a map knows of a page's targets, and where its area could go.

// sees reports whether the audience may know where a creature on the panel's map stands.
func (p *Panel) sees(c *rules.Creature) bool {
	if p.inSight == nil {
		p.inSight = map[rules.ID]bool{}
	}
	seen, asked := p.inSight[c.ID]
	if !asked {
		seen = p.table.BoardOf(c) != nil && (p.table.Audience.GM || p.board.PartySees(c))
		p.inSight[c.ID] = seen
	}
	return seen
}

// feetTo is further than any map is wide, for one whose place is not known.
func (p *Panel) feetTo(c *rules.Creature) int {
	if !p.sees(c) {
		return grid.Unreachable
	}
	return p.board.Feet(p.Who, c)
}

// situate adds to a target's line how it stands to the panel's creature.
func (p *Panel) situate(line *view.TargetLine) {
	c := line.Members[0]
	if p.board == nil || c == p.Who {
		return
	}
	if !p.sees(c) {
		line.Unseen = c.Seat.At != nil
		return
	}
	line.Where.Distance = max(grid.Feet, p.board.Feet(p.Who, c))
	line.Unseen = !p.board.InSight(p.board.Box(p.Who), p.board.Box(c))
	if !line.Unseen && !combat.Allied(p.Who, c) && !c.Out() {
		line.Where = p.board.Situation(rules.Situation{}, p.Who, c)
		line.Where.Flanked = line.Where.Flanked && p.table.Book.RewardsFlanking()
	}
}

// nearestFoes lists those that are up, the nearest first and those that have gone out of sight last.
func (p *Panel) nearestFoes() []*rules.Creature {
	foes := filter(p.combatants(), func(c *rules.Creature) bool {
		return p.isOpenFoe(c) && p.table.BoardOf(c) != nil
	})
	sortBy(foes, p.feetTo)
	return foes
}

// findPlaces lists where the chosen option's area could go: from here, and then after a move, for the nearest foes
// that those leave out.
func (p *Panel) findPlaces(o *combat.Option) {
	const mostMoves = 2
	p.places = nil
	if p.board == nil || o.Again && (o.Known.Again == nil || o.Known.Again.Commands()) {
		return
	}
	chosen, slot := *o, int(p.Slot)
	chosen.Known, o = o.Known.Choosing(p.choice()), &chosen
	area := p.table.Extent(p.Who, o.Known, "", slot).Area
	arrives := o.Known.AnyStep(rules.Is[*rules.MoveVerb]) || o.Known.Summons()
	if area.IsZero() && !arrives || area.Shape == grid.Aura && p.needs.Most == 0 {
		return
	}
	for _, placement := range p.planner.Placements(o, slot) {
		p.places = append(p.places, view.AreaOption{Placement: placement})
	}
	if p.OutOfTurn || !p.table.mayWalk(p.Who) || !p.needs.Harmful || p.needs.Least == 0 && area.Shape == grid.Aura {
		return
	}
	for _, foe := range first(p.nearestFoes(), mostMoves) {
		if slices.ContainsFunc(p.places, func(place view.AreaOption) bool { return slices.Contains(place.Foes, foe) }) {
			continue
		}
		if placement, way := p.board.PlacementAfterMove(p.Who, o.Known, slot, foe); way != nil {
			p.places = append(p.places, view.AreaOption{Placement: placement, Way: way})
		}
	}
}

// placing reports whether the page asks where an area goes, and not for its targets.
func (p *Panel) placing() bool { return len(p.places) > 0 && p.Place != view.NoPlace }

// place returns the one that the draft has chosen, or nil if that is no longer as it was shown.
func (p *Panel) place() *view.AreaOption {
	for i := range p.places {
		if p.places[i].Key() == p.Place {
			return &p.places[i]
		}
	}
	return nil
}

// onMap adds to a use's page where it goes, and the move that it would begin with.
func (p *Panel) onMap(content *view.UseContent) {
	if p.placing() {
		if p.place() == nil {
			p.Place = p.places[0].Key()
		}
		content.Places, content.Approach.Way, p.Map.Area = p.places, p.place().Way, &p.place().Area
	} else {
		content.Approach = p.table.approachToUse(p.Who, content.Option, int(p.Slot), p.Picked())
	}
	if content.Approach.Way != nil {
		p.Map.Path = content.Approach.Way.Path()
	}
}

func (t Builder) approachToUse(c *rules.Creature, o *combat.Option, slot int, targets []*rules.Creature) view.Approach {
	b := t.BoardOf(c)
	if b == nil {
		return view.Approach{}
	}
	way, tooFar := b.WayToUse(c, o.Known, slot, targets)
	if way != nil && !t.mayWalk(c) {
		return view.Approach{TooFar: true}
	}
	return view.Approach{Way: way, TooFar: tooFar}
}
