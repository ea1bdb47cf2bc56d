package panel

import (
	"cmp"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
	"gambeson/internal/view"
)

// This file has the moves that a panel offers on a map.

// Walks is the moves of one creature or several, to be made in order.
type Walks []*tactics.Move

// Movers lists each once.
func (all Walks) Movers() (movers []*rules.Creature) {
	for _, m := range all {
		movers = append(movers, m.Who)
	}
	return slices.Compact(movers)
}

// Dash reports whether any of them is one.
func (all Walks) Dash() bool {
	return slices.ContainsFunc(all, func(m *tactics.Move) bool { return m.Dash })
}

// Action returns them as one.
func (all Walks) Action() combat.Action {
	if len(all) == 1 {
		return all[0].Walk()
	}
	var each combat.Each
	for _, m := range all {
		each = append(each, m.Walk())
	}
	return each
}

// mayWalk reports whether a creature is on a map in its own turn, so that what it does may begin with a move.
func (t Builder) mayWalk(c *rules.Creature) bool {
	b := t.BoardOf(c)
	return b != nil && b.Fight.IsTurnOf(c.ID) && !b.Fight.InLair &&
		!slices.Contains(c.Seat.Forfeited, rules.MoveForfeit)
}

// mapShown returns what the page has for its picture, before its content adds a path or an area.
func (p *Panel) mapShown() *view.PanelMap {
	if p.board == nil {
		return nil
	}
	shown := &view.PanelMap{}
	if p.table.mayWalk(p.Who) {
		shown.Left = p.table.MovementLeft(p.Who, false)
		if p.Page == view.MainPage || p.Page == view.MovePage {
			shown.Reach = p.planner.InReach()
		}
	}
	return shown
}

// intentions are those of the first of the group that can still move.
func (p *Panel) intentions() []*tactics.Move {
	planner := p.planner
	canMove := func(c *rules.Creature) bool { return p.table.MovementLeft(c, false) > 0 && p.table.mayWalk(c) }
	if i := slices.IndexFunc(p.Group, canMove); i >= 0 && !canMove(p.Who) {
		planner = tactics.For(p.table.Game, p.Group[i])
	}
	return planner.Intentions(p.table.Creature(dealt(p.Targets, 0)))
}

func (p *Panel) mapMoveContent() view.MapMoveContent {
	content := view.MapMoveContent{Intentions: p.intentions(), Arrows: len(p.Group) == 1, Pointed: p.pointed()}
	if content.Pointed != nil {
		p.Map.Path = content.Pointed.Path()
	}
	return content
}

// pointed returns the move to where the arrows have come, or nil.
func (p *Panel) pointed() *tactics.Move {
	if p.East == 0 && p.South == 0 {
		return nil
	}
	return p.planner.To(p.Who.Seat.At.Square.Plus(grid.Square{X: int(p.East), Y: int(p.South)}))
}

// Pointed answers Go. It is empty if the move is no longer as it was shown.
func (p *Panel) Pointed() Walks {
	if p.board == nil {
		return nil
	}
	if m := p.pointed(); m != nil && view.MoveKey(m) == p.Choice {
		return Walks{m}
	}
	return nil
}

// Intended answers the menu of intentions. It is empty if the move is no longer as it was shown. Those of a group
// that cannot do just the same come as near to it as they can.
func (p *Panel) Intended(key view.Key) Walks {
	if p.board == nil {
		return nil
	}
	all := p.intentions()
	i := slices.IndexFunc(all, func(m *tactics.Move) bool { return view.MoveKey(m) == key })
	if i < 0 {
		return nil
	}
	goal := all[i].Goal
	if goal.Target != nil && !combat.Allied(p.Who, goal.Target) {
		p.table.remember(p.Waiting, combat.IDs(goal.Target))
	}
	if len(p.Group) == 1 {
		return all[i : i+1]
	}
	return tactics.Together(p.table.Game, filter(p.Group, p.table.mayWalk),
		func(member *tactics.Planner) *tactics.Move {
			switch {
			case goal.Target == nil:
				return member.Move(goal)
			case goal.Dash:
				return member.Chase(goal.Target)
			}
			return cmp.Or(member.Move(goal), member.Move(tactics.Goal{Purpose: tactics.Engage, Target: goal.Target}),
				member.Move(tactics.Goal{Purpose: tactics.Advance, Target: goal.Target}))
		})
}

// Chase returns the moves that bring a group nearest to the targets that are dealt out to it.
func (t Builder) Chase(group []*rules.Creature, targets []rules.ID) Walks {
	if len(targets) == 0 {
		return nil
	}
	return tactics.Together(t.Game, filter(group, t.mayWalk), func(member *tactics.Planner) *tactics.Move {
		return member.Chase(t.Creature(dealt(targets, slices.Index(group, member.Who()))))
	})
}

// Chase answers the button of that name.
func (p *Panel) Chase() Walks {
	p.table.remember(p.Waiting, p.Targets)
	return p.table.Chase(p.Waiting, p.Targets)
}

// Owed returns the moves in which those whose turn it is would run out their momentum. With none, nothing is asked.
func (t Builder) Owed(e *combat.Encounter) Walks {
	if e.Field.Name == "" {
		return nil
	}
	return tactics.RunOutAll(t.Game, filter(t.able(e), t.owes))
}

func (t Builder) owes(c *rules.Creature) bool {
	return combat.SquaresOwed(c) > 0 && t.Book.Uses(rules.Stagger) && t.mayWalk(c) && t.MovementLeft(c, false) > 0
}

// Risky reports whether any of them draws an attack or crosses a hazard.
func (all Walks) Risky() bool {
	return slices.ContainsFunc(all, func(m *tactics.Move) bool { return m.Risk() > 0 })
}

// ThenEnd returns the end of a channel's turn, after these moves.
func (all Walks) ThenEnd(channel rules.ChannelID) *combat.Next {
	next := &combat.Next{Channel: channel}
	for _, leg := range all {
		next.RunOut = append(next.RunOut, *leg.Walk())
	}
	return next
}

// approachOf returns what a group must do to make an attack on the targets that are dealt out to it.
func (t Builder) approachOf(group []*rules.Creature, o *combat.Option, targets []rules.ID) view.Approach {
	if len(targets) == 0 || t.BoardOf(group[0]) == nil {
		return view.Approach{}
	}
	tooFar := true
	for i, c := range group {
		target := t.Creature(dealt(targets, i))
		plan, err := t.Plan(&combat.Attack{With: o.Name(), Skip: o.Skip}, c, target)
		if err != nil {
			continue
		}
		if t.mayWalk(c) {
			if way := plan.Way(); way != nil {
				return view.Approach{Way: way}
			}
		}
		tooFar = tooFar && plan.OutOfReach()
	}
	return view.Approach{TooFar: tooFar}
}

// reaching returns an attack's button with what it takes to get there. If it cannot, and the same weapon could in
// another way, as by being thrown, it is the button for that.
func (p *Panel) reaching(offer view.Offer) view.Offer {
	offer.Approach = p.table.approachOf(p.Waiting, offer.Option, p.Targets)
	if !offer.Approach.TooFar {
		return offer
	}
	for _, o := range p.attacks() {
		if o == offer.Option || o.Armed.Base != offer.Option.Armed.Base {
			continue
		}
		other := p.taking(o, !o.Late)
		other.Approach = p.table.approachOf(p.Waiting, o, p.Targets)
		if !other.Approach.TooFar {
			return other
		}
	}
	offer.Lit = false
	return offer
}

// withApproaches says of each attack's button whether it moves first. If the likeliest cannot get there, the move that
// gets nearest comes before it.
func (p *Panel) withApproaches(quick []view.Offer) (row []view.Offer) {
	if p.board == nil || p.OutOfTurn || len(quick) == 0 || quick[0].Option.Kind != combat.ToAttack {
		return quick
	}
	for _, offer := range quick {
		switch {
		case offer.Draft.Whole: // it follows its single attack
			single := row[len(row)-1]
			if single.Approach.TooFar || single.Option != offer.Option {
				continue
			}
			offer.Approach = single.Approach
		case offer.Option.Kind == combat.ToAttack:
			offer = p.reaching(offer)
		}
		if offer.Draft.Whole || !slices.ContainsFunc(row,
			func(other view.Offer) bool { return other.Option == offer.Option }) {
			row = append(row, offer)
		}
	}
	if row[0].Option.Late {
		return row
	}
	if row[0].Approach.TooFar {
		row = first(append(p.chaseOffer(row), row...), mostQuick)
	}
	if i := slices.IndexFunc(row, reaches); i > 0 { // with no move to make, what can get there is the likeliest
		lead := row[i]
		lead.Lit = true
		row = slices.Insert(slices.Delete(row, i, i+1), 0, lead)
	}
	if way := row[0].Approach.Way; way != nil && len(p.Waiting) == 1 {
		p.Map.Path = way.Path()
	}
	return row
}

func reaches(o view.Offer) bool {
	return !o.Approach.TooFar && (o.Option == nil || o.Option.Kind == combat.ToAttack && !o.Option.Late)
}

// outflown reports whether the target is too high to be struck from anywhere that the panel's creature could go.
func (p *Panel) outflown() bool {
	target := p.table.Creature(dealt(p.Targets, 0))
	if p.table.BoardOf(target) == nil || p.table.Book.FlySpeed(p.Who).Total > 0 {
		return false
	}
	below := *target.Seat.At
	below.Level = p.Who.Seat.At.Level
	return p.board.Distance(p.board.BoxAt(p.Who, below), p.board.Box(target)) > p.table.Book.LongestReach(p.Who)
}

// chaseOffer is empty if no move gets any nearer, or none but through harm: that is not for a single tap. Nor does it
// run under a flier, while something could be shot at that from here.
func (p *Panel) chaseOffer(row []view.Offer) []view.Offer {
	if slices.ContainsFunc(row, reaches) && p.outflown() {
		return nil
	}
	const mostAsked = 3 // of a group, to learn whether any of it could
	walks := p.table.Chase(first(p.Waiting, mostAsked), p.Targets)
	if len(walks) == 0 || walks[0].Hazards > 0 {
		return nil
	}
	approach := view.Approach{Way: walks[0].Way, Dash: walks.Dash()}
	return []view.Offer{{Draft: p.Doing(view.Chase), Lit: true, Approach: approach}}
}
