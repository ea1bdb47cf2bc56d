// Package forecast plays one fight many times over, and counts how it ends.
//
// It holds no rule of the game, and makes no choice. Every fight is played by a combat.Game, and every turn by the
// tactician that a real table has, so homebrew is played as the book is.
package forecast

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
)

// The bounds of a forecast.
const (
	MinFights     = 100
	DefaultFights = 10_000
	MaxFights     = 100_000
	// MaxRounds is when a fight is called a draw.
	MaxRounds = 50
	// DefaultDistance is the feet between the sides as a fight begins, and MaxDistance the most that there may be.
	DefaultDistance = 30
	MaxDistance     = 600
)

// Spend is how much of its slots and uses the party will part with. The zero Spend is all.
type Spend string

// The shares. Half is rounded up.
const (
	SpendAll  Spend = "all"
	SpendHalf Spend = "half"
	SpendNone Spend = "none"
)

// Spends lists them.
var Spends = []Spend{SpendAll, SpendHalf, SpendNone}

// Targeting is how monsters choose whom to attack. The zero Targeting is Spread.
type Targeting string

// Careless monsters go for the nearest, and give no thought to where they stand. Spread ones fight well, and pick at
// random among those whom they can get at. Weakest is the cruel end: what threatens most for the least effort, as the
// party always does.
const (
	Careless Targeting = "careless"
	Spread   Targeting = "spread"
	Weakest  Targeting = "weakest"
)

// Targetings lists them.
var Targetings = []Targeting{Careless, Spread, Weakest}

func (t Targeting) temper() tactics.Temper {
	switch t {
	case Careless:
		return tactics.Careless
	case Weakest:
		return tactics.Cruel
	default:
		return tactics.Ordinary
	}
}

// Side is one of a fight's two.
type Side string

// The sides.
const (
	Party    Side = "party"
	Monsters Side = "monsters"
)

// Sides lists them.
var Sides = []Side{Party, Monsters}

// Assumptions are how a fight is played.
type Assumptions struct {
	// Rested starts the party with nothing wrong with it and nothing spent.
	Rested    bool
	Spend     Spend
	Targeting Targeting
	// Thrift multiplies what the party asks of a slot or a use before it spends that. 0 is 1.
	Thrift float64
	// NoMap has everyone reach everyone, and nobody move. So does Area, which is how many foes an area then catches.
	// With 0 that follows from its size.
	NoMap bool
	Area  int
	// Distance is the feet between the sides where nobody has been placed, or 0 for DefaultDistance.
	Distance int
	// Surprised is the side that loses its first turn, if either does.
	Surprised Side
}

// Mapless reports whether the fight is played with no map.
func (a Assumptions) Mapless() bool { return a.NoMap || a.Area > 0 }

// Question is a fight to forecast. Nothing in it is changed.
type Question struct {
	Book *rules.Book
	// Party may hold monsters, as allies. Creatures with no ID are bestiary entries.
	Party, Monsters []*rules.Creature
	// Begun, if set, is the encounter to go on from, and Economies what is remembered of those in it.
	Begun     *combat.Encounter
	Economies map[rules.ID]combat.Economy
	// Map is the ground, or nil for the OpenField.
	Map     *grid.Map
	MapName string
	// Placed, if set, is what has become of that map in play. Those who have a place on it stay there.
	Placed *combat.Field
	Assumptions
	Fights int
	// Range also plays careless monsters and cruel ones, in a tenth as many fights.
	Range bool
	// Seed settles every die, so the same question has the same answer on any number of cores.
	Seed uint64
	// Progress, if set, is kept up as the fights are played.
	Progress *Progress
}

// EveryRuleset returns a book under each ruleset and then, if it is tuned, under its own without the tuning.
// That last keeps the table's own armour, materials and homebrew, which its creatures may need.
func EveryRuleset(b *rules.Book) (books []*rules.Book) {
	for _, name := range rules.Rulesets() {
		books = append(books, b.Under(name))
	}
	if t := b.Rules.Tuning; isTuned(b) {
		untuned := b.Rules
		untuned.Tuning = &rules.Tuning{
			Materials: t.Materials, Armour: maps.Clone(t.Armour), Spells: t.Spells, Features: t.Features,
		}
		for _, builtIn := range b.With(rules.Rules{}).ArmourNames() {
			delete(untuned.Tuning.Armour, builtIn)
		}
		books = append(books, b.With(untuned))
	}
	return books
}

// isTuned reports whether a table has changed any built-in rule, as opposed to adding things of its own.
func isTuned(b *rules.Book) bool {
	t := b.Rules.Tuning
	changed := func(name rules.Armour) bool {
		_, defined := t.Armour[name]
		return defined
	}
	return t != nil && (len(t.Figures) > 0 || t.DRIgnores != nil || t.Critical != "" || t.CriticalDR != "" ||
		slices.ContainsFunc(b.With(rules.Rules{}).ArmourNames(), changed))
}

// ErrTooSlow refuses a question of which not one fight was finished in time.
var ErrTooSlow = refusal.Newf("Not one such fight could be played in time. Try it with fewer creatures.")

// Run plays the fights on every core. If ctx ends first, it answers with those that it has.
func Run(ctx context.Context, q Question) (*Forecast, error) {
	all, err := Compare(ctx, q, q.Book)
	if err != nil {
		return nil, err
	}
	return all[0], nil
}

// Compare is Run under each of several books, on the same dice. They take turns, so that all have as many fights if ctx
// ends first.
func Compare(ctx context.Context, q Question, books ...*rules.Book) ([]*Forecast, error) {
	setups := make([]*setup, len(books))
	for i, book := range books {
		q.Book = book
		s, err := newSetup(q)
		if err != nil {
			return nil, err
		}
		setups[i] = s
	}
	for i := 0; q.Range && i < len(books); i++ {
		setups = append(setups, setups[i].end(Careless), setups[i].end(Weakest))
	}
	allTotals, err := playAll(ctx, q, setups, work)
	if err != nil {
		return nil, err
	}
	forecasts := make([]*Forecast, len(books))
	for i := range books {
		if allTotals[i].fights == 0 {
			return nil, ErrTooSlow
		}
		forecasts[i] = allTotals[i].forecast(setups[i])
		if q.Range {
			ends := allTotals[len(books)+2*i:]
			forecasts[i].Careless, forecasts[i].Cruel = ends[0].outcome(), ends[1].outcome()
		}
	}
	return forecasts, nil
}

// end returns the setup for one end of the range.
func (s *setup) end(targeting Targeting) *setup {
	const share = 10
	end := *s
	end.Progress = nil // that counts the fights that were asked for
	end.Targeting, end.Fights = targeting, min(s.Fights, max(MinFights, s.Fights/share))
	return &end
}

// maxAppraisals is how many appraisals one forecast keeps, which bounds its memory. Any more are worked out each time.
const maxAppraisals = 60_000

// worker plays on one goroutine's fights, which are one for each setup, and takes their numbers from next.
type worker func(fights []*fight, next *atomic.Int64, q Question) error

// playAll deals the fights out by number. Each has dice of its own, and totals are whole numbers, so who plays which
// makes no difference.
func playAll(ctx context.Context, q Question, setups []*setup, work worker) ([]*totals, error) {
	var (
		next    atomic.Int64
		workers = make([][]*fight, runtime.GOMAXPROCS(0))
	)
	if q.Progress != nil {
		total := 0
		for _, s := range setups {
			if s.Progress != nil {
				total += s.Fights
			}
		}
		q.Progress.of.Store(int64(total))
	}
	group, ctx := errgroup.WithContext(ctx)
	for w := range workers {
		group.Go(func() (err error) {
			defer func() {
				if cause := recover(); cause != nil { // on this goroutine it would take the whole bot down
					err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
				}
			}()
			for _, s := range setups {
				f := newFight(ctx, s)
				f.tactician.Room = maxAppraisals / len(workers) / len(setups)
				workers[w] = append(workers[w], f)
			}
			return work(workers[w], &next, q)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	allTotals := make([]*totals, len(setups))
	for i := range setups {
		allTotals[i] = &workers[0][i].totals
		for _, other := range workers[1:] {
			allTotals[i].merge(&other[i].totals)
		}
	}
	return allTotals, nil
}

// work plays the next fight on each setup, until there are none left or time is up.
func work(fights []*fight, next *atomic.Int64, q Question) error {
	for n := int(next.Add(1)) - 1; n < q.Fights; n = int(next.Add(1)) - 1 {
		for _, f := range fights {
			if n >= f.Fights {
				continue
			}
			finished, err := f.play(n)
			if err != nil || !finished {
				return err
			}
			f.totals.add(f, n)
			if f.Progress != nil {
				f.Progress.played.Add(1)
			}
		}
	}
	return nil
}
