// Package combat is the game: the only way that play changes anything. A Game takes an Action,
// rolls its dice around the rules' steps, applies all that follows, and tells it as Events.
//
// It knows no store and words nothing, so commands, buttons and the simulator all play through it.
package combat

import (
	"cmp"
	"slices"
	"strconv"

	"gambeson/internal/dice"
	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Table is where a game finds what it plays with. Each thing is handed out as one pointer, to be
// changed in place. A creature or an encounter that is not there is nil; an economy never is.
type Table interface {
	Creature(rules.ID) *rules.Creature
	Economy(rules.ID) *Economy
	Encounter(rules.ChannelID) *Encounter
	// Map returns what lies under a channel's encounter, or nil. Play never changes it.
	Map(rules.ChannelID) *grid.Map
}

// Game plays actions at a table under a book. It is for one goroutine.
type Game struct {
	Book  *rules.Book
	Table Table
	Dice  dice.Source
	// Decide, if set, answers each offer of a reaction as it arises, and Concentration checks are
	// rolled unasked. Without it both are left to people, as events.
	Decide func(*Offered) (take bool, slot int)
	// Blind leaves hidden creatures off its maps. It is for questions that are asked for a player, and never for Do.
	Blind bool
	// Unseen, if set, lists those whose places that player is not shown. They stand in nobody's way.
	Unseen func() []rules.ID

	run
	pools
	listeners
	outlines map[*rules.Feature]*outline
	// board is the last that was asked for, and pathfinder the memory in which single ways are found.
	board      *Board
	pathfinder Pathfinder
	// refusedParts are those of a WholeTurn, from 1, that this replay leaves out.
	refusedParts []int
}

// run is what belongs to the action being played.
type run struct {
	// unsettled says that something has been used that settleUses must see to.
	unsettled bool
	events    []Event
	budget    dice.Budget
	// record is set while the action's dice are kept, and sources replays each of its tapes.
	record  *Play
	sources map[string]dice.Source
	// applied marks the record's amendments that have had their moment.
	applied []bool
	probe   *probe
	// secret is the user whose secret the present steps are, if any.
	secret rules.UserID
	// swings counts the attack rolls so far, and swing is the one being resolved, from 1, or 0.
	swings, swing int
	steps         int
	firing        []rules.Spend
	// counterblows are the triggers that have struck back, of which those from blow on did so for the present blow.
	counterblows []counterblow
	blow         int
	// spent has what counts once a turn and has been used, where no encounter keeps the turns.
	spent []rules.Spend
	due   []ConcentrationDue
	// casting is the creature whose spell is being resolved, and whose concentration must wait for the end of that.
	casting *rules.Creature
	// answering are those who began to concentrate in answer to a roll. What hangs on that may come as late as the
	// action's end.
	answering []*rules.Creature
	// admitted counts the creatures that it has summoned, and leaving are those that are to go as it ends.
	admitted int
	leaving  []*rules.Creature
	// net is the last answer to a fall.
	net safetyNet
	// mapped is the channel of a map that has had a part in it, if any has.
	mapped rules.ChannelID
	// part is the one of a WholeTurn that is being played again, from 1, and base what its swings count from.
	part, base int
}

// Action is something that a creature does, or that is done to one.
type Action interface{ do(*Game) error }

// Do plays an action and returns what happened, in order. An error is a refusal, which may come
// partway: the caller must then discard whatever the table handed out.
func (g *Game) Do(a Action) (events []Event, err error) {
	defer dice.Halt(&err)
	defer catch(&err)
	g.run = run{events: g.events[:0], budget: dice.Budget{Source: g.Dice}, firing: g.firing[:0], spent: g.spent[:0],
		due: g.due[:0], probe: g.probe}
	if g.Book.IsQuiet() {
		g.pools.rewind()
	} else {
		g.events, g.pools = nil, pools{}
	}
	if err := a.do(g); err != nil {
		return nil, err
	}
	g.settle()
	return g.events, nil
}

// settle does what follows from any action.
func (g *Game) settle() {
	if g.mapped != "" {
		g.settleBoard()
	}
	g.settleUses()
	g.settleConcentration()
	g.settleSummons()
}

// halted carries a refusal out from deep inside an action, when a limit is passed.
type halted struct{ err error }

func halt(err error) { panic(halted{err}) }

func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case halted:
		*err = cause.err
	default:
		panic(cause)
	}
}

func (g *Game) tell(e Event) { g.events = append(g.events, e) }

// Creature returns a creature of the table, ready for the book to read; or nil.
func (g *Game) Creature(id rules.ID) *rules.Creature {
	if id == 0 {
		return nil
	}
	c := g.Table.Creature(id)
	if c != nil {
		g.Book.Ready(c)
		if c.Seat.At != nil {
			g.mapped = c.Seat.Channel
		}
	}
	return c
}

// ErrGone refuses an action on a creature that has been removed.
var ErrGone = refusal.Newf("That creature is no longer on the table. Use the command again with another.")

func (g *Game) need(id rules.ID) *rules.Creature {
	c := g.Creature(id)
	if c == nil {
		halt(ErrGone)
	}
	return c
}

func (g *Game) needAll(ids []rules.ID) []*rules.Creature {
	all := make([]*rules.Creature, len(ids))
	for i, id := range ids {
		all[i] = g.need(id)
	}
	return all
}

// IDs returns the ID of each creature.
func IDs(creatures ...*rules.Creature) []rules.ID {
	ids := make([]rules.ID, len(creatures))
	for i, c := range creatures {
		ids[i] = IDOf(c)
	}
	return ids
}

// IDOf returns a creature's ID, or 0 for nil.
func IDOf(c *rules.Creature) rules.ID {
	if c == nil {
		return 0
	}
	return c.ID
}

// purpose is what dice are rolled for. A record keeps a tape for each purpose, swing and creature,
// so that a change to one roll leaves the others as they fell.
type purpose string

const (
	toHit         purpose = "hit"
	forDamage     purpose = "damage"
	forSave       purpose = "save"
	concentration purpose = "concentration"
	forOthers     purpose = "other"
)

func tapeKey(p purpose, swing int, who rules.ID) string {
	key := string(p) + strconv.Itoa(swing)
	if who != 0 {
		key += ":" + strconv.FormatInt(int64(who), 10)
	}
	return key
}

func (g *Game) dice(p purpose, who rules.ID) dice.Source {
	if g.record == nil {
		return &g.budget
	}
	key := tapeKey(p, cmp.Or(g.swing, g.base), who)
	if g.sources[key] == nil {
		if g.record.Dice[key] == nil {
			g.record.Dice[key] = new(dice.Tape)
		}
		g.sources[key] = g.record.Dice[key].Replay(&g.budget)
	}
	return g.sources[key]
}

// Memory is a Table of plain values, for tests and for the simulator.
type Memory struct {
	// Creatures and Economies are by ID, from 1. A creature that has been removed is nil.
	Creatures []*rules.Creature
	Economies []*Economy
	Fight     *Encounter
	// Ground is the fight's map, if it has one.
	Ground *grid.Map
}

// Seat adds a creature, and gives it the next ID.
func (m *Memory) Seat(c *rules.Creature) *rules.Creature {
	m.Creatures, m.Economies = append(m.Creatures, c), append(m.Economies, new(Economy))
	c.ID = rules.ID(len(m.Creatures))
	return c
}

// Creature returns a creature, or nil.
func (m *Memory) Creature(id rules.ID) *rules.Creature {
	if id < 1 || int(id) > len(m.Creatures) {
		return nil
	}
	return m.Creatures[id-1]
}

// Economy returns a creature's. One that a replay has yet to summon has done nothing.
func (m *Memory) Economy(id rules.ID) *Economy {
	if int(id) > len(m.Economies) {
		return new(Economy)
	}
	return m.Economies[id-1]
}

// Encounter returns the fight, if it is in that channel.
func (m *Memory) Encounter(channel rules.ChannelID) *Encounter {
	if m.Fight == nil || m.Fight.Channel != channel {
		return nil
	}
	return m.Fight
}

// Map returns the fight's map, or nil.
func (m *Memory) Map(rules.ChannelID) *grid.Map { return m.Ground }

// without returns a copy of a list that lacks an item.
func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == item })
}
