package forecast

import (
	"context"
	"math/rand/v2"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
)

// fight plays a setup again and again, in the same memory. It is for one goroutine.
type fight struct {
	*setup
	yielder
	tactician *tactics.Tactician
	game      combat.Game
	table     combat.Memory
	encounter combat.Encounter
	fighters  []fighter
	sides     [2][]*fighter
	// The game and the tactician have dice of their own, so that a choice never shifts a roll.
	gameDice, choiceDice rand.PCG
	// watch, if set, is told of each action. The events last until the next.
	watch func(combat.Action, []combat.Event)

	// What the present fight has come to.
	rounds int
	downs  int
	// damage is what each monster has dealt the party, and stoppedByArmour what armour has kept off it.
	damage          []int
	stoppedByArmour int
	totals          totals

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
	dropped bool
}

func newFight(ctx context.Context, s *setup) *fight {
	f := &fight{setup: s, yielder: yielder{ctx: ctx, stopped: ctx.Err() != nil}}
	var everyone []*rules.Creature
	f.fighters, f.damage = make([]fighter, len(s.combatants)), make([]int, len(s.combatants))
	for i := range f.fighters {
		c := &f.fighters[i]
		c.combatant = &s.combatants[i]
		f.table.Creatures = append(f.table.Creatures, &c.Creature)
		f.table.Economies = append(f.table.Economies, &c.economy)
		f.sides[c.side], everyone = append(f.sides[c.side], c), append(everyone, c.start)
	}
	f.table.Fight, f.table.Ground = &f.encounter, s.ground
	f.game = combat.Game{Book: s.book, Table: &f.table, Dice: rand.New(&f.gameDice)}
	f.tactician = tactics.New(tactics.Setting{
		Game: &f.game, Do: f.do, Tempers: [2]tactics.Temper{tactics.Cruel, s.Targeting.temper()},
		Random: rand.New(&f.choiceDice), Area: s.Area, Thrift: s.Thrift, Room: maxAppraisals, Spend: f.spend,
	}, everyone)
	f.game.Decide = f.tactician.Decide
	f.join, f.next = combat.Join{Channel: channel, Who: s.joining}, combat.Next{Channel: channel}
	f.totals = newTotals(s, f.tactician)
	return f
}

func (f *fight) reset(n int) {
	const golden = 0x9e3779b97f4a7c15 // spreads neighbouring numbers over the generator's states
	f.gameDice.Seed(f.Seed, uint64(2*n)*golden)
	f.choiceDice.Seed(f.Seed, uint64(2*n+1)*golden)
	order := f.encounter.Order[:0]
	order = append(order, f.order.Order...)
	f.encounter = f.order
	f.encounter.Order = order
	f.downs, f.stoppedByArmour, f.prompting = 0, 0, 0
	clear(f.damage)
	for i := range f.fighters {
		c := &f.fighters[i]
		c.Reset(c.start)
		c.economy = c.combatant.economy
		if f.ground != nil {
			c.Seat.At = f.formations[n%formations][i]
		}
	}
}

// play plays fight number n, and reports whether it was finished in time.
func (f *fight) play(n int) (finished bool, err error) {
	f.reset(n)
	return f.run()
}

// open has those who are not yet fighting join, and surprises those who are to be.
func (f *fight) open() error {
	for i := range f.fighters {
		f.fighters[i].dropped = false
	}
	f.countTheOut()
	f.game.Enrol(f.table.Creatures)
	f.tactician.Begin(&f.encounter)
	if len(f.joining) > 0 {
		if err := f.do(&f.join); err != nil {
			return err
		}
	}
	side := slices.Index(Sides, f.Surprised)
	if side < 0 {
		return nil
	}
	surprise := &combat.AddEffect{Name: string(rules.Surprised)}
	for _, c := range f.sides[side] {
		if c.HP > 0 {
			surprise.Targets = append(surprise.Targets, c.ID)
		}
	}
	return f.do(surprise)
}

// countTheOut counts as down those of the party who are out of the fight in any way.
func (f *fight) countTheOut() {
	for _, c := range f.sides[party] {
		if tactics.OutOfFight(f.book, &c.Creature) {
			f.countDown(c)
		}
	}
}

func (f *fight) countDown(c *fighter) {
	if !c.dropped && !c.IsSummoned() {
		c.dropped = true
		f.downs++
	}
}

// run plays a fight that has been reset.
func (f *fight) run() (finished bool, err error) {
	if err := f.open(); err != nil {
		return false, err
	}
	defer f.countTheOut()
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
		if c := f.table.Creature(place.ID); !c.Out() && (!acted || !f.over()) {
			acted = true
			f.tactician.TakeTurn(c)
		}
	}
	if !acted || f.encounter.InLair {
		return
	}
	for _, id := range f.legends {
		if c := &f.fighters[id-1]; c.HP > 0 && !f.encounter.IsTurnOf(id) && !f.over() {
			f.tactician.TakeLegendary(&c.Creature)
		}
	}
}

func (f *fight) standing(side []*fighter) bool {
	for _, c := range side {
		if !tactics.OutOfFight(f.book, &c.Creature) {
			return true
		}
	}
	return false
}

func (f *fight) over() bool {
	return !f.standing(f.sides[party]) || !f.standing(f.sides[monsters]) || f.untilDown && f.downs > 0 || f.stopped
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
			if int(e.Who.ID) <= f.headcount[party] && e.Life != rules.Up {
				f.countDown(&f.fighters[e.Who.ID-1])
			}
		}
	}
	if f.watch != nil && err == nil {
		f.watch(a, events)
	}
	for _, prompt := range prompts {
		f.prompting++
		f.tactician.AnswerPrompt(prompt.Who, prompt.Name)
	}
	return err
}

func (f *fight) count(by, to *rules.Creature, w *combat.Wound) {
	if w == nil || !to.Friendly {
		return
	}
	f.stoppedByArmour += w.Incoming - w.HP
	if by != nil && !by.Friendly && int(by.ID) <= len(f.damage) {
		f.damage[by.ID-1] += w.HP
	}
}
