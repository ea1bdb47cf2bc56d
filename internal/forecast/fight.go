package forecast

import (
	"context"
	"math/rand/v2"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// fight plays a setup again and again, in the same memory. It is for one goroutine.
type fight struct {
	*appraiser
	game      combat.Game
	table     combat.Memory
	encounter combat.Encounter
	fighters  []fighter
	sides     [2][]*fighter
	// The game and the policy have dice of their own, so that a choice never shifts a roll.
	gameDice, policyDice rand.PCG
	random               *rand.Rand
	// watch, if set, is told of each action. The events last until the next.
	watch func(combat.Action, []combat.Event)

	// What the present fight has come to.
	rounds int
	downs  int
	// damage is what each monster has dealt the party, and stoppedByArmour what armour has kept off it.
	damage          []int
	stoppedByArmour int
	totals          totals

	turn turn
	// prompting counts the prompts answered in this turn, since homebrew could have them set each other off for ever.
	prompting int
	join      combat.Join
	next      combat.Next
}

// fighter is a creature in play.
type fighter struct {
	rules.Creature
	*combatant
	economy combat.Economy
	// surprised lasts until its first turn is over, and opened is whether it has used what its Multiattack opens with.
	dropped, surprised, opened bool
}

// is returns the kind that the fighter is now.
func (f *fighter) is() *kind {
	if f.TrueForm != nil {
		return f.kind
	}
	return f.own
}

func newFight(ctx context.Context, s *setup, capacity int) *fight {
	f := &fight{appraiser: newAppraiser(ctx, s, capacity)}
	f.fighters, f.damage = make([]fighter, len(s.combatants)), make([]int, len(s.combatants))
	for i := range f.fighters {
		c := &f.fighters[i]
		c.combatant = &s.combatants[i]
		f.table.Creatures = append(f.table.Creatures, &c.Creature)
		f.table.Economies = append(f.table.Economies, &c.economy)
		f.sides[c.side] = append(f.sides[c.side], c)
	}
	f.table.Fight, f.random = &f.encounter, rand.New(&f.policyDice)
	f.game = combat.Game{Book: s.book, Table: &f.table, Dice: rand.New(&f.gameDice), Decide: f.decide}
	f.join, f.next = combat.Join{Channel: channel, Who: s.joining}, combat.Next{Channel: channel}
	f.totals = newTotals(s)
	return f
}

func (f *fight) reset(n int) {
	const golden = 0x9e3779b97f4a7c15 // spreads neighbouring numbers over the generator's states
	f.gameDice.Seed(f.Seed, uint64(2*n)*golden)
	f.policyDice.Seed(f.Seed, uint64(2*n+1)*golden)
	order := f.encounter.Order[:0]
	order = append(order, f.order.Order...)
	f.encounter = f.order
	f.encounter.Order = order
	f.downs, f.stoppedByArmour, f.prompting, f.turn.who = 0, 0, 0, nil
	clear(f.damage)
	for i := range f.fighters {
		c := &f.fighters[i]
		c.Reset(c.start)
		c.economy, c.dropped, c.opened = c.combatant.economy, c.HP == 0, false
		c.surprised = f.Surprised == Sides[c.side]
		if c.dropped && c.side == party && !c.IsSummoned() {
			f.downs++
		}
	}
	f.game.Enrol(f.table.Creatures)
}

// play plays fight number n, and reports whether it was finished in time.
func (f *fight) play(n int) (finished bool, err error) {
	f.reset(n)
	if len(f.joining) > 0 {
		if err := f.do(&f.join); err != nil {
			return false, err
		}
	}
	e, first := &f.encounter, max(1, f.order.Round)
	for f.rounds = 1; ; {
		if e.Turn != 0 {
			f.rounds = e.Round - first + 1
			f.takeTurns()
		}
		if f.over() {
			return !f.stopped, nil
		}
		if err := f.do(&f.next); err != nil {
			return false, err
		}
		if f.over() || e.Round-first >= MaxRounds {
			return !f.stopped, nil
		}
	}
}

// takeTurns plays everyone whose turn it is, and then the legendary actions that follow.
func (f *fight) takeTurns() {
	acted := false
	f.prompting = 0
	for _, place := range f.encounter.Acting() {
		if c := &f.fighters[place.ID-1]; !c.Out() && !f.over() {
			acted = true
			if !c.surprised {
				f.takeTurn(c)
			}
			c.surprised = c.surprised && place.Lair
		}
	}
	if !acted || f.encounter.InLair {
		return
	}
	for _, id := range f.legends {
		if c := &f.fighters[id-1]; c.HP > 0 && !c.surprised && !f.encounter.IsTurnOf(id) && !f.over() {
			f.takeLegendaryOrLair(c)
		}
	}
}

func standing(side []*fighter) bool {
	for _, c := range side {
		if c.HP > 0 {
			return true
		}
	}
	return false
}

func (f *fight) over() bool {
	return !standing(f.sides[party]) || !standing(f.sides[monsters]) || f.untilDown && f.downs > 0 || f.stopped
}

// do plays an action, and counts what came of it.
func (f *fight) do(a combat.Action) error {
	events, err := f.game.Do(a)
	f.spend(actionWork + stepWork*len(events))
	var prompts []combat.Reminded
	for _, event := range events {
		switch e := event.(type) {
		case *combat.Attacked:
			f.count(e.Attacker, e.Who, &e.Wound)
		case *combat.Saved:
			f.count(e.Source, e.Who, e.Wound)
		case *combat.Hurt:
			f.count(e.Source, e.Who, e.Wound)
		case *combat.Reminded:
			if e.Prompt && f.prompting < len(f.fighters) {
				prompts = append(prompts, *e)
			}
		case *combat.Became:
			if c := &f.fighters[e.Who.ID-1]; e.Life != rules.Up && !c.dropped && c.side == party && !c.IsSummoned() {
				c.dropped = true
				f.downs++
			}
		}
	}
	if f.watch != nil && err == nil {
		f.watch(a, events)
	}
	for _, prompt := range prompts {
		f.prompting++
		f.answerPrompt(&f.fighters[prompt.Who.ID-1], prompt.Name)
	}
	return err
}

func (f *fight) count(by, to *rules.Creature, w *combat.Wound) {
	if w == nil || !to.Friendly {
		return
	}
	f.stoppedByArmour += w.Incoming - w.HP
	if by != nil && !by.Friendly {
		f.damage[by.ID-1] += w.HP
	}
}
