// Package tactics plays turns. The engine says what may be done and package odds what it should come to; this says what
// is worth doing. It holds no rule and words nothing.
//
// A Tactician ranks whole turns, on a map or without one, for a real table and for a forecast. A Planner finds the
// moves that a person might mean.
package tactics

import (
	"math/rand/v2"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
)

// Temper is how hard a side tries.
type Temper uint8

// The Cruel strike what threatens most for the least effort. The Ordinary fight as well, but pick at random among those
// whom they can get at as easily. The Careless go for the nearest, and give no thought to where they stand.
const (
	Cruel Temper = iota
	Ordinary
	Careless
)

// Setting is what a tactician plays with. All but Game and Do may be zero.
type Setting struct {
	Game *combat.Game
	// Do plays an action in the game. The action's memory is used again.
	Do func(combat.Action) error
	// Tempers are by side. The Ordinary need Random, and so do the Careless where there is no map.
	Tempers [2]Temper
	Random  *rand.Rand
	// Area is how many foes an area catches where there is no map. With 0 that follows from its size.
	Area int
	// Thrift multiplies what the party asks of a slot or a use before it spends that. 0 is 1.
	Thrift float64
	// Room is how many more appraisals may be kept, which bounds the memory. Any more are worked out each time.
	Room int
	// Spend is told of work done, as an odds.Estimator's is. Once it returns false, nothing more is played.
	Spend func(work int) bool
}

// Tactician chooses what the creatures of one encounter do. It is for one goroutine.
type Tactician struct {
	Setting
	// Refused names whatever it chose and the game refused, as that does homebrew which passes a limit.
	Refused map[string]bool

	// book is the game's, made quiet, and builtIn the same with no homebrew.
	book, builtIn *rules.Book
	odds          odds.Estimator
	kinds         []*kind
	// studied has the kinds of those whom it was first told of, by their kits.
	studied map[*rules.Kit]*kind
	// headcount counts each side as it began, and dpr is its damage per round.
	headcount [2]int
	dpr       [2]float64
	// typical are a few of each side's kinds, which stand for it when something lasting is weighed.
	typical [2][]*kind

	encounter *combat.Encounter
	// fighters are in the order of their IDs. places is how many the encounter had when they were listed.
	fighters []fighter
	places   int
	turn
}

// fighter is a creature in play, with what the tactician remembers of it.
type fighter struct {
	*rules.Creature
	// kind is what it is while it has this kit.
	kind *kind
	kit  *rules.Kit
	// opened says that it has used what its Multiattack opens with.
	opened bool
	// hindered is what it last did in place of any damage, in round hinderedIn.
	hindered   *power
	hinderedIn int

	// The rest is as the creature whose turn it is finds it: where it stands, how far off, and whether in sight.
	box  grid.Box
	feet int
	seen bool
	// beyond is the feet within which there has proved to be no getting.
	beyond int
	// weight is the worth of a point of damage to it, and gain that of catching it in the area that is being placed.
	weight, gain float64
	// provoked is the worth of the attack that leaving its reach would draw.
	provoked float64
}

// New studies those who are to fight, of whom each side must have one. Others may join later. They are not changed.
func New(s Setting, everyone []*rules.Creature) *Tactician {
	t := &Tactician{Setting: s, Refused: map[string]bool{}, book: s.Game.Book, studied: map[*rules.Kit]*kind{}}
	if !t.book.IsQuiet() {
		t.book = t.book.Quiet()
	}
	if t.Spend == nil {
		t.Spend = func(int) bool { return true }
	}
	t.odds = odds.Estimator{
		Game:     &combat.Game{Book: t.book, Table: new(bareTable)},
		AllyNear: func(c *rules.Creature) bool { return t.headcount[c.Side()] > 1 },
		Spend:    t.Spend,
	}
	t.study(everyone)
	return t
}

// bareTable is one at which nobody has done anything.
type bareTable struct {
	combat.Memory
	unspent combat.Economy
}

func (b *bareTable) Economy(rules.ID) *combat.Economy { return &b.unspent }

// Begin has it play an encounter, and forget any earlier one.
func (t *Tactician) Begin(e *combat.Encounter) {
	t.encounter, t.fighters, t.places = e, t.fighters[:0], 0
}

// muster brings the fighters up to date with who is in the encounter.
func (t *Tactician) muster() {
	order := t.encounter.Order
	if len(order) == t.places && !slices.ContainsFunc(t.fighters, hasLeft) {
		return
	}
	t.places, t.fighters = len(order), slices.DeleteFunc(t.fighters, hasLeft)
	for i := range order {
		if at, found := t.find(order[i].ID); !found {
			t.fighters = slices.Insert(t.fighters, at, fighter{Creature: t.Game.Creature(order[i].ID)})
		}
	}
}

func hasLeft(c fighter) bool { return c.Seat.Channel == "" }

// find returns where a creature is among the fighters, or where it belongs.
func (t *Tactician) find(id rules.ID) (at int, found bool) {
	for at < len(t.fighters) && t.fighters[at].ID < id {
		at++
	}
	return at, at < len(t.fighters) && t.fighters[at].ID == id
}

// fighter returns a creature of the encounter, or nil.
func (t *Tactician) fighter(c *rules.Creature) *fighter {
	at, found := t.find(c.ID)
	if !found {
		return nil
	}
	t.recognise(&t.fighters[at])
	return &t.fighters[at]
}

// recognise finds a fighter's kind, which changes with its shape.
func (t *Tactician) recognise(c *fighter) {
	t.Game.Book.Ready(c.Creature)
	if kit := t.Game.Book.Kit(c.Creature); kit != c.kit {
		c.kit, c.kind = kit, t.kindOf(c.Creature)
	}
}

// OutOfFight reports whether a creature is down, or as good as that: petrified, banished, or helpless for longer than
// a fight lasts with no way to shake it off.
func OutOfFight(b *rules.Book, c *rules.Creature) bool {
	return c.HP == 0 || len(c.Effects) > 0 && b.Incapacitated(c) != "" && isGone(b, c)
}

func isGone(b *rules.Book, c *rules.Creature) bool {
	const fight = int(rules.Minute)
	for i := range c.Effects {
		e := &c.Effects[i]
		ends := e.Repeat != 0 && e.Fails < max(1, e.Tally) ||
			e.Ends&^(rules.EndsOnShortRest|rules.EndsOnLongRest) != 0 ||
			e.Escape > 0 || e.Last
		if ends || !disables(b, e) {
			continue
		}
		if !e.Held && (e.Rounds == 0 || e.Rounds > fight) || e.Rounds > 1 && shields(b, e) {
			return true
		}
	}
	return false
}

func disables(b *rules.Book, e *rules.Effect) bool {
	return b.Lasting(e).Gives(rules.CannotAct) || disabling(b, b.Brings(e))
}

// disabling reports whether any of some conditions keeps a creature from acting.
func disabling(b *rules.Book, conditions rules.Conditions) bool {
	return slices.ContainsFunc(conditions.Names(), func(name string) bool {
		return b.IsCondition(name) && b.Condition(rules.Condition(name)).Gives(rules.CannotAct)
	})
}

// shields reports whether an effect puts its bearer beyond all weapons.
func shields(b *rules.Book, e *rules.Effect) bool {
	lasting := b.Lasting(e)
	return lasting != nil &&
		slices.ContainsFunc(lasting.Modifiers, func(m rules.Modifier) bool { return m.Immune&rules.WeaponTypes != 0 })
}
