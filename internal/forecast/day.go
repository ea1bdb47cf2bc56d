package forecast

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
)

// The most fights in a day, and how many days are played unless a question says.
const (
	MaxLegs     = 8
	DefaultDays = 2000
)

// RestWord stands for a short rest in a list of encounters.
const RestWord = "rest"

// Leg is one fight of a day. All have the same party.
type Leg struct {
	Encounter string
	// Rest says that a short rest follows it.
	Rest bool
	Question
}

// ParseDay reads a list of prepared encounters and rests. The legs have no questions yet.
func ParseDay(typed string, prepared []string) (legs []Leg, err error) {
	for piece := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == ';' }) {
		piece = strings.TrimSpace(piece)
		switch word := strings.TrimPrefix(names.Fold(piece), "a "); {
		case piece == "":
		case word == "long rest":
			return nil, refusal.Newf("A long rest ends the day. Forecast the fights after it as a day of their own.")
		case (word == RestWord || word == "short rest") && legs == nil:
			return nil, refusal.Newf("A `rest` goes after a fight. To begin fresh, add `rested:true`.")
		case word == RestWord || word == "short rest":
			legs[len(legs)-1].Rest = true
		case len(legs) == MaxLegs:
			return nil, refusal.Newf("A day has at most %d fights. Take some out.", MaxLegs)
		default:
			i, err := names.Pick("prepared encounter", piece, prepared)
			if err != nil {
				return nil, err
			}
			legs = append(legs, Leg{Encounter: prepared[i]})
		}
	}
	if legs == nil {
		return nil, refusal.Newf("That names no fight. List prepared encounters in order, like `Bridge, rest, Ford`.")
	}
	return legs, nil
}

// Day plays the legs in order, as many times as the first one asks. Each forecast is of the days on which the party
// got that far, and counts the hit points, slots and uses that are gone since the day began.
func Day(ctx context.Context, legs []Leg) ([]*Forecast, error) {
	setups := make([]*setup, len(legs))
	for i, leg := range legs {
		leg.Seed, leg.Progress = leg.Seed+uint64(i), legs[0].Progress
		leg.Thrift = thrift(len(legs) - 1 - i)
		s, err := newSetup(leg.Question)
		if err != nil {
			return nil, err
		}
		setups[i] = s
	}
	allTotals, err := playAll(ctx, legs[0].Question, setups, dayOf(legs).work)
	if err != nil {
		return nil, err
	}
	if allTotals[0].fights == 0 {
		return nil, ErrTooSlow
	}
	forecasts, reached := make([]*Forecast, len(legs)), 1.0
	for i, leg := range legs {
		f := allTotals[i].forecast(setups[i])
		if f.Fights == 0 && reached > 0 {
			return nil, ErrTooSlow
		}
		f.Encounter, f.Reached, f.Rest = leg.Encounter, reached, leg.Rest
		forecasts[i], reached = f, reached*(1-f.Wipe)
	}
	return forecasts, nil
}

// thrift has the party ask more of a slot or a use for each fight that is still to come.
func thrift(toCome int) float64 {
	const each, most = 0.5, 2.5
	return min(1+each*float64(toCome), most)
}

type dayOf []Leg

// work plays the next day, until there are none left or time is up.
func (legs dayOf) work(fights []*fight, next *atomic.Int64, q Question) error {
	for n := int(next.Add(1)) - 1; n < q.Fights; n = int(next.Add(1)) - 1 {
		finished, err := legs.play(fights, n)
		if err != nil || !finished {
			return err
		}
		if q.Progress != nil {
			q.Progress.played.Add(int64(len(fights)))
		}
	}
	return nil
}

func (legs dayOf) play(fights []*fight, n int) (finished bool, err error) {
	for i, f := range fights {
		f.reset(n)
		if i > 0 {
			f.goOnFrom(fights[i-1])
		}
		finished, err = f.run()
		if err != nil || !finished {
			return false, err
		}
		f.totals.add(f, n)
		if f.ending() == Wiped || i == len(fights)-1 {
			break
		}
		if err := f.regroup(legs[i].Rest); err != nil {
			return false, err
		}
	}
	return true, nil
}

// goOnFrom gives the party of a fight that has been reset the state that an earlier one left it in.
func (f *fight) goOnFrom(earlier *fight) {
	for i, c := range f.sides[party] {
		was := &earlier.fighters[i].State
		effects, used := c.Effects[:0], c.Used[:0]
		c.State = *was
		effects, used = append(effects, was.Effects...), append(used, was.Used...)
		c.Effects, c.Used = effects, used
		c.Prone, c.Momentum, c.StaggerDamage = false, 0, 0
		for e := range effects { // those who caused them are not in this fight
			effects[e].Source, effects[e].Anchor = 0, 0
		}
	}
	isOut := func(id rules.ID) bool { return f.fighters[id-1].Out() }
	f.join.Who = slices.DeleteFunc(slices.Clone(f.joining), isOut)
}

// regroup ends a fight that is over. The fallen come round with 1 hit point, what is brief wears off, and on a rest
// each spends the hit dice that it has use for.
func (f *fight) regroup(rest bool) error {
	if _, err := f.game.Do(&combat.End{Channel: channel}); err != nil {
		return err
	}
	for _, c := range f.sides[party] {
		if c.Out() {
			continue
		}
		var all combat.Each
		if c.HP == 0 {
			all = append(all, &combat.SetHP{Who: c.ID, Value: min(1, c.Maximum())})
		}
		for i := range c.Effects {
			if !f.outlasts(c, &c.Effects[i]) {
				all = append(all, &combat.RemoveEffect{Targets: []rules.ID{c.ID}, Name: c.Effects[i].Name})
			}
		}
		if _, err := f.game.Do(all); err != nil {
			return err
		}
		if !rest || tactics.OutOfFight(f.book, &c.Creature) {
			continue
		}
		breather := &combat.Rest{Who: []rules.ID{c.ID}, Kind: rules.ShortRest, HitDice: f.hitDiceWanted(c)}
		if _, err := f.game.Do(breather); err != nil {
			return err
		}
	}
	return nil
}

// outlasts reports whether an effect is still there when the next fight begins.
func (f *fight) outlasts(c *fighter, e *rules.Effect) bool {
	switch {
	case e.Held || e.Shape || e.Summons || e.Zone != nil || e.Last || e.Is(rules.Concentrating):
		return false
	case e.Rounds > 0:
		return e.Rounds > int(rules.Hour)
	case e.Is(rules.Exhaustion) || e.Affliction != "" || e.MaxHP != 0 || e.Drained > 0:
		return true
	}
	hadIt := slices.ContainsFunc(c.start.Effects, func(old rules.Effect) bool { return old.Name == e.Name })
	return hadIt && c.start.HP > 0 || c.HP > 0 && tactics.OutOfFight(f.book, &c.Creature)
}

// hitDiceWanted counts those of which, on average, half at least would not be wasted.
func (f *fight) hitDiceWanted(c *fighter) (count int) {
	missing := c.Maximum() - c.HP
	for _, sides := range f.book.HitDiceLeft(&c.Creature) {
		mean := max(1, (sides+1)/2+c.Mod(rules.CON))
		if 2*missing < mean {
			break
		}
		count, missing = count+1, missing-mean
	}
	return count
}
