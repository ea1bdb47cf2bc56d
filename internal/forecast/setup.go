package forecast

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// channel is where every forecast fight takes place.
const channel rules.ChannelID = "forecast"

// The sides, as indexes.
const (
	party = iota
	monsters
)

// setup is a fight as it opens, with all that is worked out just once. It is shared between goroutines, and never
// changed.
type setup struct {
	Question
	// book is the question's, made quiet, and builtIn the book with no homebrew.
	book, builtIn *rules.Book
	// combatants is the party and then the monsters. A creature's ID is its place here, from 1.
	combatants []combatant
	order      combat.Encounter
	// joining lists those who roll initiative, and legends those who have legendary actions.
	joining, legends []rules.ID
	kinds            []*kind
	// headcount counts each side, and dpr is its damage per round.
	headcount [2]int
	dpr       [2]float64
	// typical are a few of each side's kinds, which stand for it when something lasting is weighed.
	typical [2][]*kind
	powers  int
	// untilDown ends a fight as soon as one of the party drops.
	untilDown bool
}

// combatant is one creature as the fight opens.
type combatant struct {
	start   *rules.Creature
	economy combat.Economy
	side    int
	// kind is what it opens as, and own what it is in its true form.
	kind, own *kind
}

func (q *Question) check() error {
	switch total := len(q.Party) + len(q.Monsters); {
	case !slices.ContainsFunc(q.Party, func(c *rules.Creature) bool { return c.HP > 0 || q.Rested }):
		return refusal.Newf("Nobody in the party is standing, so there is no fight to play. " +
			"Add `rested:true`, or name others in `party`.")
	case !slices.ContainsFunc(q.Monsters, func(c *rules.Creature) bool { return c.HP > 0 }):
		return refusal.Newf("No monster is standing, so there is no fight to play. " +
			"Name some, like `monsters:Troll, 4 Goblin`.")
	case total > combat.MaxCombatants:
		return refusal.Newf("That is %d combatants and the limit is %d. Take some out.", total, combat.MaxCombatants)
	case q.Surprised != "" && q.Begun != nil:
		return refusal.Newf("This fight has begun, so nobody can be surprised. Leave `surprise` out.")
	}
	return nil
}

func newSetup(ctx context.Context, q Question) (*setup, error) {
	if err := q.check(); err != nil {
		return nil, err
	}
	q.Area = cmp.Or(q.Area, DefaultArea)
	s := &setup{Question: q, book: q.Book.Quiet(), builtIn: q.Book.With(rules.Rules{Edition: q.Book.Rules.Edition})}
	s.headcount = [2]int{len(q.Party), len(q.Monsters)}
	everyone, ids := slices.Concat(q.Party, q.Monsters), renumbering{}
	for i, c := range everyone {
		if c.ID != 0 {
			ids[c.ID] = rules.ID(i + 1)
		}
	}
	s.order = ids.encounter(q.Begun)
	size := 0
	for i, c := range everyone {
		s.seat(c, rules.ID(i+1), ids)
		size += s.sizeOf(s.combatants[i].start)
		if size > maxSize {
			return nil, refusal.Newf("Together they have more than %d attacks, spells and features, "+
				"which is the limit. Take some out.", maxSize)
		}
	}
	s.weighSides(ctx)
	return s, nil
}

// maxSize bounds a setup's memory. A hundred ready-made characters of level 20 come to half of it.
const maxSize = 10_000

func (s *setup) sizeOf(c *rules.Creature) int {
	kit := s.book.Kit(c)
	size := len(kit.Features) + len(kit.Spells)
	for _, armed := range s.book.Arsenal(c) {
		size += 1 + len(armed.Strikes)
	}
	return size
}

func (s *setup) seat(original *rules.Creature, id rules.ID, ids renumbering) {
	r := combatant{start: original.Clone(), side: monsters}
	if int(id) <= s.headcount[party] {
		r.side = party
	}
	if r.side == party && s.Rested {
		r.start = original.Fresh()
	}
	c := r.start
	c.ID, c.Friendly, c.Momentum, c.Origin.Text = id, r.side == party, 0, ""
	ids.effects(c)
	if slices.ContainsFunc(s.order.Order, func(p combat.Place) bool { return p.ID == id }) {
		c.Seat.Channel, r.economy = channel, ids.economy(s.Economies[original.ID])
	} else {
		c.Seat, s.joining = rules.Seat{}, append(s.joining, id)
	}
	s.book.Ready(c)
	if r.side == party {
		s.holdBack(c)
	}
	r.kind, r.own = s.kindOf(c, r.side), s.kindOf(c.Fresh(), r.side)
	if r.kind.legendary {
		s.legends = append(s.legends, id)
	}
	s.combatants = append(s.combatants, r)
}

// holdBack marks as used whatever the party will not spend, so that the game itself keeps it to that.
func (s *setup) holdBack(c *rules.Creature) {
	kept := func(left int) int {
		switch s.Spend {
		case SpendNone:
			return left
		case SpendHalf:
			return left / 2
		default:
			return 0
		}
	}
	kit := s.book.Kit(c)
	for i, slots := range kit.Slots {
		c.SlotsUsed[i] += kept(max(0, slots-c.SlotsUsed[i]))
	}
	c.PactUsed += kept(max(0, kit.Pact.Count-c.PactUsed))
	for _, known := range kit.Counted() {
		if !comesBack(known) {
			c.SetUsed(known.Name, c.UsedOf(known.Name)+kept(known.Left(c)))
		}
	}
}

// comesBack reports whether a feature's uses return within a fight.
func comesBack(k *rules.Known) bool { return k.Recharge > 0 || k.Per == rules.EachTurn }

// kindOf returns the kind of the creatures on that side that have this sheet.
func (s *setup) kindOf(c *rules.Creature, side int) *kind {
	for _, k := range s.kinds {
		if k.side == side && k.model.Owner == c.Owner && reflect.DeepEqual(&k.model.Sheet, &c.Sheet) {
			return k
		}
	}
	model := c.Clone()
	model.State = rules.State{HP: model.MaxHP}
	s.book.Ready(model)
	k := &kind{index: len(s.kinds), side: side, model: model}
	s.listPowers(k)
	s.kinds = append(s.kinds, k)
	return k
}

// weighSides finds what each kind does in an ordinary round.
func (s *setup) weighSides(ctx context.Context) {
	const sampled = 3
	for _, r := range s.combatants {
		if len(s.typical[r.side]) < sampled && !slices.Contains(s.typical[r.side], r.kind) {
			s.typical[r.side] = append(s.typical[r.side], r.kind)
		}
	}
	a := newAppraiser(ctx, s, 0)
	for _, k := range s.kinds {
		for _, m := range k.powers {
			if !m.atWill {
				continue
			}
			if dpr := a.damageDealt(m, k, k.model); dpr > k.dpr {
				k.usual, k.dpr = m, dpr
			}
		}
	}
	for _, r := range s.combatants {
		s.dpr[r.side] += r.kind.dpr
	}
}

// caution is what a side would give in damage dealt for one point of damage not taken.
// Those who are outmatched gain little by lasting longer.
func (s *setup) caution(side int) float64 { return min(1, (s.dpr[side]+1)/(s.dpr[1-side]+1)) }

// renumbering gives each creature's ID in the setup. Anyone who is not there becomes nobody.
type renumbering map[rules.ID]rules.ID

func (ids renumbering) encounter(begun *combat.Encounter) combat.Encounter {
	if begun == nil {
		return combat.Encounter{Channel: channel, Began: 1}
	}
	e := *begun
	e.Channel, e.Turn, e.Order = channel, ids[e.Turn], nil
	for i, place := range begun.Order {
		place.Shares = place.Shares && i > 0 && ids[begun.Order[i-1].ID] != 0
		place.ID = ids[place.ID]
		if place.ID != 0 {
			e.Order = append(e.Order, place)
		}
	}
	return e
}

func (ids renumbering) effects(c *rules.Creature) {
	for i := range c.Effects {
		e := &c.Effects[i]
		e.Source, e.Anchor, e.On = ids[e.Source], ids[e.Anchor], slices.Clone(e.On)
		for j, id := range e.On {
			e.On[j] = ids[id]
		}
	}
}

func (ids renumbering) economy(econ combat.Economy) combat.Economy {
	econ.Engaged = slices.Clone(econ.Engaged)
	for i := range econ.Engaged {
		econ.Engaged[i].Target = ids[econ.Engaged[i].Target]
	}
	return econ
}

// Muster appends so many of a bestiary entry, numbered if there are several.
func Muster(all []*rules.Creature, entry *rules.Creature, count int) []*rules.Creature {
	before := 0
	for _, c := range all {
		if c.Origin.Entry == entry.Name {
			before++
		}
	}
	for i := range count {
		c := entry.Fresh()
		c.ID, c.Origin = 0, rules.Origin{Entry: entry.Name, Read: entry.Origin.Read}
		if before+count > 1 {
			c.Name = fmt.Sprintf("%s %d", entry.Name, before+i+1)
		}
		all = append(all, c)
	}
	return all
}

// Troop returns the name that a monster shares with its like: "Goblin" for Goblin 2.
func Troop(c *rules.Creature) string {
	group, _ := names.Group(c.Name)
	return group
}
