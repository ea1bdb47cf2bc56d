package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Amend changes a play as if the change had come at once. It plays the new version on the table as it was, on the
// same dice, and then each later play that this bears on. So all that follows is right by construction.
// If a later entry stands in the way, the error is a *TooLateError.
type Amend struct {
	// History runs up to the present, and At is the place in it of the play to change.
	History History
	At      int
	// Change is what was decided. Where it does not say which roll or whose reaction, the likeliest is taken.
	Change Amendment
	// Nth says which of its attack rolls, as people count them from 1, in place of the Change's Swing.
	Nth int
	// By is the player who asks, whose own creature is preferred. It is empty for a GM.
	By rules.UserID
	// Target turns an attack on another creature.
	Target rules.ID
	// Switches, if set, are on against that creature, in place of those of the first target.
	Switches *Switches
	// Concentrate rolls the checks that this character was left with.
	Concentrate rules.ID

	// Amended is the new version, and Made the amendments that it gained, once it is done.
	Amended *Play
	Made    []Amendment
	// Replayed is what the history's other plays come to now, and Changed the creatures that are not as they were.
	Replayed []Replayed
	Changed  []*rules.Creature
}

func (a *Amend) do(g *Game) error {
	a.Amended = a.History[a.At].Latest.Clone()
	if len(a.Amended.Amendments) >= maxAmendments {
		return refusal.TooManyAmendments.Newf("That has been amended %d times, which is the limit.", maxAmendments)
	}
	t := newTimeline(a.History, g.Table, g.Dice)
	if err := t.runTo(a.At); err != nil {
		return err
	}
	var search *probe
	if a.Change.With != "" {
		search = &probe{Amendment: a.Change}
	}
	old, err := t.try(a.Amended, search)
	if err != nil {
		return err
	}
	if err := a.settle(g, old, search); err != nil {
		return err
	}
	a.Amended.Amendments = append(a.Amended.Amendments, a.Made...)
	amended, err := t.try(a.Amended, nil)
	if err != nil {
		return err
	}
	if err := t.adopt(amended, a.reactor(amended)); err != nil {
		return err
	}
	if err := t.runTo(len(a.History)); err != nil {
		return err
	}
	a.Changed = t.commit()
	amended.table.showAs(g.Table)
	g.events, a.Replayed = amended.history, t.replayed
	return nil
}

// reactor returns the creature whose reaction the amendment spends, or 0.
func (a *Amend) reactor(amended *replay) rules.ID {
	for _, e := range Find[*Used](amended.history) {
		made := func(m Amendment) bool { return m.Who == e.Who.ID && m.With == e.Name && !m.Free }
		if e.Time == rules.Reaction && slices.ContainsFunc(a.Made, made) {
			return e.Who.ID
		}
	}
	return 0
}

// settle works out what is to change.
func (a *Amend) settle(g *Game, old *replay, search *probe) error {
	if a.Concentrate != 0 {
		if !slices.Contains(a.Amended.Owed, a.Concentrate) {
			return ErrNotDue
		}
		a.Amended.Concentrated = append(a.Amended.Concentrated, a.Concentrate)
		return nil
	}
	if a.Target != 0 {
		if err := a.retarget(g, old); err != nil {
			return err
		}
	}
	swings := Find[*Attacked](old.history)
	if a.Nth > 0 && a.Nth <= len(swings) {
		a.Change.Swing = swings[a.Nth-1].Swing
	}
	change := a.Change
	named := func(e *Attacked) bool { return e.Swing == change.Swing }
	if a.Nth > len(swings) || change.Swing != 0 && !slices.ContainsFunc(swings, named) {
		return refusal.Newf("That had only %d attack rolls. Lower `swing`.", len(swings))
	}
	if search != nil {
		made, err := a.pick(g, search)
		if err != nil {
			return err
		}
		made.Onto = change.Onto
		a.Made = append(a.Made, made)
	}
	if change.Fail {
		return a.settleFailure(Find[*Saved](old.history))
	}
	if !change.shiftsRoll() && change.ExtraDamage == nil && change.Sneak.IsZero() && !change.Halve {
		return nil
	}
	saves := slices.DeleteFunc(Find[*Saved](old.history), func(e *Saved) bool { return e.Kind == ConcentrationCheck })
	saver := func(e *Saved) bool { return e.Who.ID == change.Who }
	if len(swings) == 0 || search == nil && change.Swing == 0 && slices.ContainsFunc(saves, saver) {
		return a.settleSave(saves)
	}
	if err := a.settleMode(swings); err != nil {
		return err
	}
	return a.settleAttack(swings)
}

// settleMode gives advantage or disadvantage to the swing named, or else to them all.
func (a *Amend) settleMode(swings []*Attacked) error {
	change := a.Change
	if change.Mode == "" {
		return nil
	}
	lacks := func(e *Attacked) bool {
		named := change.Swing == 0 || change.Swing == e.Swing
		return named && e.Strike.Mode != change.Mode && e.Roll.Circumstances.Mode() != change.Mode
	}
	if !slices.ContainsFunc(swings, lacks) {
		return errHasMode(change.Mode)
	}
	a.Made = append(a.Made, Amendment{Swing: change.Swing, Mode: change.Mode, Roll: change.Roll})
	return nil
}

func errHasMode(mode rules.Mode) error {
	return refusal.Newf("That roll has %s already, and a second source adds nothing.", mode)
}

func (a *Amend) retarget(g *Game, old *replay) error {
	reaction := g.Book.Feature(a.Change.With)
	switch p := a.Amended; {
	case old.Table.Creature(a.Target) == nil:
		return refusal.TargetCameLater.Newf("That creature came to the table after the attack.")
	case reaction != nil && rules.AnyOf(reaction.Do, turnsAttack): // the first attack stands
		a.Change.Onto, a.Target = a.Target, 0
	case p.Attack != nil:
		turned := *p.Attack
		turned.Target, p.Attack = a.Target, &turned
		if on := a.Switches; on != nil {
			turned.Situation, turned.Ally = on.Situation(), on.Ally()
		}
	case p.Use != nil && len(p.Use.Targets) == 1:
		turned := *p.Use
		turned.Targets, p.Use = []rules.ID{a.Target}, &turned
		if on := a.Switches; on != nil {
			turned.Against = []Against{{a.Target, *on}}
		}
	default:
		return refusal.SeveralTargets.Newf("Only something with one target can be turned on another.")
	}
	return nil
}

// settleAttack gives extra damage, a sneak attack and halving to the last swing that landed, a bonus
// to hit to the last that it could help, and a raised defence to them all.
func (a *Amend) settleAttack(swings []*Attacked) error {
	change := a.Change
	last := func(tests ...func(*Attacked) bool) int {
		for _, test := range tests {
			for _, e := range slices.Backward(swings) {
				if test(e) {
					return cmp.Or(change.Swing, e.Swing)
				}
			}
		}
		return cmp.Or(change.Swing, swings[len(swings)-1].Swing)
	}
	landed := last(func(e *Attacked) bool { return !e.Contact.Avoided() })
	caught := last(
		func(e *Attacked) bool { return e.Contact.Avoided() && e.Die.Face != 1 },
		func(e *Attacked) bool {
			return e.Contact != rules.Contact{} && !e.Contact.Avoided() && !e.Contact.Critical
		},
	)
	sneaked := func(e *Attacked) bool {
		return !e.Roll.Sneak.IsZero() && (!e.Contact.Avoided() || !e.Strike.Sneak.IsZero())
	}
	halved := func(e *Attacked) bool { return e.Swing == landed && e.Damage.Halvings > 0 }
	switch {
	case !change.Sneak.IsZero() && slices.ContainsFunc(swings, sneaked):
		return refusal.Newf("That attack has its sneak attack already. For other dice, use `extra-damage`.")
	case change.Halve && slices.ContainsFunc(swings, halved):
		return refusal.AlreadyHalved.Newf("That damage is halved already.")
	}
	if change.ExtraDamage != nil || change.Halve || !change.Sneak.IsZero() {
		a.Made = append(a.Made, Amendment{
			Swing: landed, ExtraDamage: change.ExtraDamage, Sneak: change.Sneak, Halve: change.Halve,
		})
	}
	if !change.ExtraHit.IsZero() {
		a.Made = append(a.Made, Amendment{Swing: caught, ExtraHit: change.ExtraHit})
	}
	if change.Defence != 0 {
		a.Made = append(a.Made, Amendment{Swing: max(1, change.Swing), Defence: change.Defence})
	}
	return nil
}

// settleSave gives extra damage to all. The rest is for one save: the one named, else the asker's own,
// else the only one that it could turn.
func (a *Amend) settleSave(saves []*Saved) error {
	change := a.Change
	switch {
	case len(saves) == 0:
		return refusal.Newf("Nothing was rolled there, so only a reaction can change it. Name one, like `with:Shield`.")
	case !change.Sneak.IsZero():
		return refusal.Newf("A sneak attack needs an attack roll, and that was a save. Use `extra-damage`.")
	case change.ExtraDamage != nil:
		a.Made = append(a.Made, Amendment{ExtraDamage: change.ExtraDamage})
	}
	if !change.shiftsRoll() && !change.Halve {
		return nil
	}
	if change.Who != 0 {
		saves = slices.DeleteFunc(saves, func(e *Saved) bool { return e.Who.ID != change.Who })
	}
	saves = prefer(saves, func(e *Saved) bool { return a.By != "" && e.Who.Player() == a.By })
	saves = prefer(saves, func(e *Saved) bool { return e.Passed == (change.Mode == rules.Disadvantage) })
	if len(saves) == 0 || slices.ContainsFunc(saves, func(e *Saved) bool { return e.Who != saves[0].Who }) {
		return refusal.Newf("Whose save is that for? Name one of those who made it in `who`.")
	}
	e := saves[0]
	if change.Mode != "" && e.Check.Circumstances.Mode() == change.Mode {
		return errHasMode(change.Mode)
	}
	a.Made = append(a.Made, Amendment{
		Swing: e.Swing, Saver: e.Who.ID, Mode: change.Mode, Roll: change.Roll,
		ExtraHit: change.ExtraHit, Defence: change.Defence, Halve: change.Halve,
	})
	return nil
}

// settleFailure fails the first save that one creature passed: the one named, or else the asker's own.
func (a *Amend) settleFailure(saves []*Saved) error {
	saves = slices.DeleteFunc(saves, func(e *Saved) bool {
		another := a.Change.Who != 0 && e.Who.ID != a.Change.Who || a.By != "" && e.Who.Player() != a.By
		return another || !e.Passed || e.Kind == ConcentrationCheck
	})
	switch {
	case len(saves) == 0:
		return refusal.Newf("No creature of yours passed a save there, so there is none to fail on purpose.")
	case slices.ContainsFunc(saves, func(e *Saved) bool { return e.Who != saves[0].Who }):
		return refusal.Newf("Who fails on purpose? Name one of those who saved in `who`.")
	}
	a.Made = append(a.Made, Amendment{Swing: saves[0].Swing, Saver: saves[0].Who.ID, Fail: true})
	return nil
}

// prefer returns the items that pass a test, or all of them if none does.
func prefer[T any](items []T, test func(T) bool) []T {
	passing := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
	if len(passing) > 0 {
		return passing
	}
	return items
}

// pick chooses among the moments at which a reaction or a rider could be used. One that raises a
// defence goes to the first roll that it helps, since it may last; any other goes to the last.
func (a *Amend) pick(g *Game, search *probe) (Amendment, error) {
	change := a.Change
	found := slices.DeleteFunc(search.found, func(o opening) bool {
		return change.Swing != 0 && o.Swing != change.Swing || change.Saver != 0 && o.Saver != change.Saver
	})
	found = prefer(found, func(o opening) bool { return a.By != "" && o.who.Player() == a.By })
	found = prefer(found, func(o opening) bool { return o.listed })
	found = prefer(found, func(o opening) bool { return o.rightSide })
	found = prefer(found, func(o opening) bool { return o.matters })
	if len(found) == 0 {
		return Amendment{}, g.noOpening(change)
	}
	if slices.ContainsFunc(found, func(o opening) bool { return o.Who != found[0].Who }) {
		return Amendment{}, refusal.Newf("More than one creature could use %s there. Say which in `who`.",
			found[0].With)
	}
	if found[0].when&(rules.Attacked|rules.Targeted|rules.Saving|rules.AllySaving) != 0 {
		return found[0].Amendment, nil
	}
	return found[len(found)-1].Amendment, nil
}

func (g *Game) noOpening(change Amendment) error {
	if f := g.Book.Feature(change.With); f != nil && f.When == 0 && f.FirstEffect() != nil {
		return refusal.Newf("Nobody there was under %s when the dice fell. It has to be cast or used first; "+
			"for a bare bonus, use `extra-hit`.", f.Name)
	}
	return refusal.NobodyHasIt.Newf("Nobody there could use %s: it needs another kind of roll, "+
		"is used there already, or is not on the sheet.", change.With)
}
