package forecast

import (
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Risk is the chance that someone drops against so many of a monster.
type Risk struct {
	Count   int
	AnyDown float64
}

// Balance finds how many of a monster, beside any that the question has, come nearest to a chance that someone drops.
// It returns the forecast of that fight, and the numbers that it tried on the way, from the lowest.
func Balance(ctx context.Context, q Question, entry *rules.Creature, risk float64) (*Forecast, []Risk, error) {
	most := combat.MaxCombatants - len(q.Party) - len(q.Monsters)
	if most < 1 {
		return nil, nil, refusal.Newf("That leaves no room for a %s: the limit is %d combatants. Take some out.",
			entry.Name, combat.MaxCombatants)
	}
	with := func(count int) Question {
		more := q
		more.Monsters = Muster(slices.Clip(q.Monsters), entry, count)
		return more
	}
	tried := map[int]float64{}
	// Too few is known to fall short and enough to reach the risk. The count doubles until it is enough, and then they
	// close in.
	tooFew, enough := 0, most+1
	for enough-tooFew > 1 {
		count := (tooFew + enough) / 2
		if enough > most {
			count = min(max(1, 2*tooFew), most)
		}
		chance, err := try(ctx, with(count))
		if err != nil {
			return nil, nil, err
		}
		tried[count] = chance
		if chance < risk {
			tooFew = count
		} else {
			enough = count
		}
	}
	count := enough
	if enough > most || tooFew > 0 && math.Abs(tried[tooFew]-risk) < math.Abs(tried[enough]-risk) {
		count = tooFew
	}
	f, err := Run(ctx, with(count))
	if err != nil {
		return nil, nil, err
	}
	f.Count, tried[count] = count, f.AnyDown
	var risks []Risk
	for _, n := range slices.Sorted(maps.Keys(tried)) {
		risks = append(risks, Risk{n, tried[n]})
	}
	return f, risks, nil
}

// try returns the chance that someone drops, from fewer fights that each stop there. It takes a share of whatever time
// is left.
func try(ctx context.Context, q Question) (float64, error) {
	const fights, share = 1000, 8
	if deadline, limited := ctx.Deadline(); limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/share)
		defer cancel()
	}
	q.Fights, q.Progress = min(q.Fights, fights), nil
	s, err := newSetup(q)
	if err != nil {
		return 0, err
	}
	s.untilDown = true
	allTotals, err := playAll(ctx, q, []*setup{s}, work)
	if err != nil {
		return 0, err
	}
	if allTotals[0].fights == 0 {
		return 0, ErrTooSlow
	}
	return float64(allTotals[0].anyDown) / float64(allTotals[0].fights), nil
}
