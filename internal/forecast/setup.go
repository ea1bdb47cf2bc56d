package forecast

import (
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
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
	// book is the question's, made quiet.
	book *rules.Book
	// combatants is the party and then the monsters. A creature's ID is its place here, from 1.
	combatants []combatant
	order      combat.Encounter
	// joining lists those who roll initiative, and legends those who have legendary actions.
	joining, legends []rules.ID
	headcount        [2]int
	// ground is nil with no map. formations have a place on it for each combatant, and apart is the feet between sides
	// that had none of their own.
	ground     *grid.Map
	formations [formations][]*grid.Position
	apart      int
	// untilDown ends a fight as soon as one of the party drops.
	untilDown bool
}

// combatant is one creature as the fight opens.
type combatant struct {
	start   *rules.Creature
	economy combat.Economy
	side    int
	stock   stock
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
	case q.Distance < 0 || q.Distance > MaxDistance:
		return refusal.Newf("A `distance` is from %d to %d ft. Give one of those.", grid.Feet, MaxDistance)
	case q.Surprised != "" && q.Begun != nil:
		return refusal.Newf("This fight has begun, so nobody can be surprised. Leave `surprise` out.")
	}
	return nil
}

func newSetup(q Question) (*setup, error) {
	if err := q.check(); err != nil {
		return nil, err
	}
	s := &setup{Question: q, book: q.Book.Quiet()}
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
	return s, s.layGround()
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

// floundering is the most speed on land of a creature that lives in the water.
const floundering = 10

func (s *setup) seat(original *rules.Creature, id rules.ID, ids renumbering) {
	r := combatant{start: original.Clone(), side: monsters}
	if int(id) <= s.headcount[party] {
		r.side = party
	}
	if r.side == party && s.Rested {
		r.start = original.Fresh()
	}
	c := r.start
	c.ID, c.Friendly, c.Hidden, c.Origin.Text = id, r.side == party, false, ""
	at := original.Seat.At
	if s.Placed == nil || s.Mapless() || at == nil || s.Map == nil || !s.Map.Holds(at.Square) {
		at, c.Momentum, c.Seat.Footing = nil, 0, rules.Footing{}
	}
	if s.Map == nil && !s.Mapless() && c.Fly == 0 && c.Speed <= floundering { // it is met where it is at home
		c.Speed = max(c.Speed, c.Swim)
	}
	ids.effects(c)
	if slices.ContainsFunc(s.order.Order, func(p combat.Place) bool { return p.ID == id }) {
		c.Seat.Channel, r.economy = channel, ids.economy(s.Economies[original.ID])
	} else {
		c.Seat = rules.Seat{Footing: rules.Footing{At: at, Aloft: c.Seat.Aloft}}
		s.joining = append(s.joining, id)
	}
	s.book.Ready(c)
	if r.side == party {
		s.holdBack(c)
		r.stock = stockOf(s.book, c)
	}
	if s.book.Kit(c).Legendary != nil {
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
	for _, known := range tactics.Rationed(kit) {
		c.SetUsed(known.Name, c.UsedOf(known.Name)+kept(known.Left(c)))
	}
}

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
		e.Source, e.Anchor, e.On = ids[e.Source], ids[e.Anchor], ids.all(e.On)
		if e.Zone != nil {
			zone := *e.Zone
			zone.Met, zone.Inside = ids.all(zone.Met), ids.all(zone.Inside)
			e.Zone = &zone
		}
	}
}

func (ids renumbering) all(old []rules.ID) (now []rules.ID) {
	for _, id := range old {
		now = append(now, ids[id])
	}
	return now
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
