// Package forecast plays one fight many times over, and counts how it ends.
//
// It holds no rule of the game. Every fight is played by a combat.Game, and a policy chooses among the
// game's Options by what package odds expects of each, so homebrew is played as the book is.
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
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// The bounds of a forecast.
const (
	MinFights     = 100
	DefaultFights = 10_000
	MaxFights     = 100_000
	// MaxRounds is when a fight is called a draw.
	MaxRounds = 50
	// DefaultArea is how many foes an area catches.
	DefaultArea = 2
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

// Spread picks at random each turn, and Weakest whoever can be dropped soonest, as the party always does.
const (
	Spread  Targeting = "spread"
	Weakest Targeting = "weakest"
)

// Targetings lists them.
var Targetings = []Targeting{Spread, Weakest}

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
	// Area is how many foes an area catches, or 0 for DefaultArea.
	Area int
	// Surprised is the side that loses its first turn, if either does.
	Surprised Side
}

// Question is a fight to forecast. Nothing in it is changed.
type Question struct {
	Book *rules.Book
	// Party may hold monsters, as allies. Creatures with no ID are bestiary entries.
	Party, Monsters []*rules.Creature
	// Begun, if set, is the encounter to go on from, and Economies what is remembered of those in it.
	Begun     *combat.Encounter
	Economies map[rules.ID]combat.Economy
	Assumptions
	Fights int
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
		s, err := newSetup(ctx, q)
		if err != nil {
			return nil, err
		}
		setups[i] = s
	}
	allTotals, err := playAll(ctx, q, setups)
	if err != nil {
		return nil, err
	}
	forecasts := make([]*Forecast, len(setups))
	for i, s := range setups {
		if allTotals[i].fights == 0 {
			return nil, ErrTooSlow
		}
		forecasts[i] = allTotals[i].forecast(s)
	}
	return forecasts, nil
}

// maxAppraisals is how many appraisals one forecast keeps, which bounds its memory. Any more are worked out each time.
const maxAppraisals = 60_000

// playAll deals the fights out by number. Each has dice of its own, and totals are whole numbers, so who plays which
// makes no difference.
func playAll(ctx context.Context, q Question, setups []*setup) ([]*totals, error) {
	var (
		next    atomic.Int64
		workers = make([][]*fight, runtime.GOMAXPROCS(0))
	)
	if q.Progress != nil {
		q.Progress.of.Store(int64(q.Fights * len(setups)))
	}
	group, ctx := errgroup.WithContext(ctx)
	for w := range workers {
		for _, s := range setups {
			workers[w] = append(workers[w], newFight(ctx, s, maxAppraisals/len(workers)/len(setups)))
		}
		group.Go(func() (err error) {
			defer func() {
				if cause := recover(); cause != nil { // on this goroutine it would take the whole bot down
					err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
				}
			}()
			return work(workers[w], &next, q)
		})
	}
	err := group.Wait()
	allTotals := make([]*totals, len(setups))
	for i := range setups {
		allTotals[i] = &workers[0][i].totals
		for _, other := range workers[1:] {
			allTotals[i].merge(&other[i].totals)
		}
	}
	return allTotals, err
}

// work plays the next fight on each setup, until there are none left or time is up.
func work(fights []*fight, next *atomic.Int64, q Question) error {
	for n := int(next.Add(1)) - 1; n < q.Fights; n = int(next.Add(1)) - 1 {
		for _, f := range fights {
			finished, err := f.play(n)
			if err != nil || !finished {
				return err
			}
			f.totals.add(f, n)
			if q.Progress != nil {
				q.Progress.played.Add(1)
			}
		}
	}
	return nil
}
