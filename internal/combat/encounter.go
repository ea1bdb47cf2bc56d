package combat

import (
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// MaxCombatants is the most creatures in one encounter.
const MaxCombatants = 100

// Encounter is the turn order of one channel.
type Encounter struct {
	Channel rules.ChannelID `json:"channel"`
	// Began is the number of the log entry that started it.
	Began int64 `json:"began"`
	// Round is 0 until the first turn.
	Round int      `json:"round,omitzero"`
	Turn  rules.ID `json:"turn,omitzero"`
	// Step counts the turns taken, so that a button can tell that its turn is over.
	Step  int     `json:"step,omitzero"`
	Order []Place `json:"order,omitempty"`
}

// Place is one creature's place in the order.
type Place struct {
	ID         rules.ID `json:"id"`
	Initiative int      `json:"initiative"`
	Dex        int      `json:"dex"`
}

// Fight is an encounter with its creatures at hand.
type Fight struct {
	*Encounter
	Rules     rules.Rules
	Creatures map[rules.ID]*rules.Creature
}

// Current returns the creature whose turn it is, or nil.
func (f Fight) Current() *rules.Creature { return f.Creatures[f.Turn] }

func (e *Encounter) index(id rules.ID) int {
	return slices.IndexFunc(e.Order, func(p Place) bool { return p.ID == id })
}

// Join puts a creature into the order, or moves it if it is there. The turn stays where it was.
// Ties go to the higher DEX, and then to whoever joined first.
func (f Fight) Join(c *rules.Creature, initiative int) error {
	switch i := f.index(c.ID); {
	case i >= 0:
		f.Order = slices.Delete(f.Order, i, i+1)
	case c.Seat.Channel != "":
		return refusal.Newf("%s is in another channel's encounter. Take it out with `/encounter leave` first.", c.Name)
	case len(f.Order) >= MaxCombatants:
		return refusal.Newf("An encounter holds at most %d creatures. Take some out with `/encounter leave`.", MaxCombatants)
	}
	place := Place{c.ID, initiative, c.Score(rules.DEX)}
	at := slices.IndexFunc(f.Order, func(p Place) bool {
		return p.Initiative < place.Initiative || p.Initiative == place.Initiative && p.Dex < place.Dex
	})
	if at < 0 {
		at = len(f.Order)
	}
	f.Order = slices.Insert(f.Order, at, place)
	f.Creatures[c.ID] = c
	c.Seat.Channel, c.Hidden = f.Channel, false
	return nil
}

// Leave takes creatures out. If it was the turn of one of them, the turn passes on, and Leave
// returns what that brought.
func (f Fight) Leave(leavers ...*rules.Creature) *Bookkeeping {
	next := f.index(f.Turn)
	for _, c := range leavers {
		if i := f.index(c.ID); i >= 0 {
			f.Order = slices.Delete(f.Order, i, i+1)
			if i < next {
				next--
			}
			delete(f.Creatures, c.ID)
			c.Seat = rules.Seat{}
		}
	}
	if f.Turn == 0 || f.Current() != nil {
		return nil
	}
	if f.Turn = 0; !f.anyoneLeft() {
		return nil
	}
	b := &Bookkeeping{}
	f.advance(next, b)
	return b
}

// End frees every creature.
func (f Fight) End() {
	for _, c := range f.Creatures {
		c.Seat = rules.Seat{}
	}
}

func (f Fight) anyoneLeft() bool {
	return slices.ContainsFunc(f.Order, func(p Place) bool { return !f.Creatures[p.ID].Out() })
}

// Next ends the current turn and begins the next.
func (f Fight) Next() (*Bookkeeping, error) {
	if len(f.Order) == 0 {
		return nil, refusal.Newf("Nobody has joined yet. Press Join or Add monsters, or use `/encounter join`.")
	}
	if !f.anyoneLeft() {
		return nil, refusal.Newf("Nobody here can take a turn. Finish with `/encounter end`.")
	}
	b, next := &Bookkeeping{}, len(f.Order)
	if c := f.Current(); c != nil {
		next = f.index(c.ID) + 1
		if !c.Seat.Moved && c.Momentum > 0 {
			c.Momentum, b.Lapsed = 0, c
		}
	}
	f.advance(next, b)
	return b, nil
}

// advance gives the turn to the first creature from place i on that can take it. One must exist.
func (f Fight) advance(i int, b *Bookkeeping) {
	for ; ; i++ {
		if i >= len(f.Order) {
			i = 0
			f.startRound(b)
		}
		c := f.Creatures[f.Order[i].ID]
		for _, p := range f.Order {
			b.countRound(f.Creatures[p.ID], func(anchor rules.ID) bool { return anchor == c.ID })
		}
		if !c.Out() {
			f.Turn, c.Seat = c.ID, rules.Seat{Channel: f.Channel, Forfeited: c.Seat.Forfeited}
			f.Step++
			return
		}
	}
}

func (f Fight) startRound(b *Bookkeeping) {
	f.Round++
	b.NewRound = true
	for _, p := range f.Order {
		c := f.Creatures[p.ID]
		c.Seat.Forfeited = nil
		b.recover(f.Rules, c)
		b.countRound(c, func(anchor rules.ID) bool { return f.Round > 1 && f.Creatures[anchor] == nil })
	}
}

// Bookkeeping is what the passing of turns and rounds did.
type Bookkeeping struct {
	NewRound  bool
	Recovered []Recovery
	Ended     []Ending
	// Lapsed is the creature that lost its momentum by not moving, or nil.
	Lapsed *rules.Creature
}

// Recovery is stagger points regained.
type Recovery struct {
	Creature *rules.Creature
	Points   int
}

// Ending is a condition that ran out.
type Ending struct {
	Creature  *rules.Creature
	Condition rules.ConditionName
}

func (b *Bookkeeping) recover(r rules.Rules, c *rules.Creature) {
	if c.Out() {
		return
	}
	if points := r.RecoverForRound(c); points > 0 {
		b.Recovered = append(b.Recovered, Recovery{c, points})
	}
}

func (b *Bookkeeping) countRound(c *rules.Creature, due func(anchor rules.ID) bool) {
	for _, name := range c.CountRound(due) {
		b.Ended = append(b.Ended, Ending{c, name})
	}
}

// LooseRound starts a round for creatures whose table keeps the turns itself.
func LooseRound(r rules.Rules, creatures []*rules.Creature) *Bookkeeping {
	b := &Bookkeeping{NewRound: true}
	for _, c := range creatures {
		c.Seat.Forfeited = nil
		b.recover(r, c)
		b.countRound(c, func(rules.ID) bool { return true })
	}
	return b
}
