package odds

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"gambeson/internal/rules"
)

// chain is an attack as a Markov chain over a scene's stances and the damage taken.
type chain struct {
	stances int
	// start is the first stance, and turnly the bits of a stance that each use begins without.
	start, turnly int
	bands         []band
}

// band is how strikes go once the target has taken some damage.
type band struct {
	from int
	// phases holds, for each strike of one use, its step from each stance.
	phases [][]step
}

// step is what one strike does from one stance.
type step struct {
	outcomes            [6]float64 // in the order of rules.Outcomes
	meanHP, meanStagger float64
	moves               []move
}

// move is a chance to deal hp and leave the scene in a stance.
type move struct {
	hp, stance int
	chance     float64
}

func (c *chain) strikes() int { return len(c.bands[0].phases) }

func (c *chain) bandAt(damage int) *band {
	i := len(c.bands) - 1
	for c.bands[i].from > damage {
		i--
	}
	return &c.bands[i]
}

// size returns the most damage that one strike of a use deals, and the most moves that a band has for it.
func (c *chain) size(strike int) (damage, moves int) {
	for _, band := range c.bands {
		count := 0
		for _, s := range band.phases[strike] {
			count += len(s.moves)
			for _, m := range s.moves {
				damage = max(damage, m.hp)
			}
		}
		moves = max(moves, count)
	}
	return damage, moves
}

// errNewMark says that a strike used up something that the stances do not yet tell apart.
var errNewMark = errors.New("odds: the scene has a new mark")

// chain builds the chain of some strikes. spent is what has been used up this turn already.
func (b *budget) chain(s *scene, strikes []rules.Strike, spent []rules.Spend) (*chain, error) {
	s.learn(spent)
	if s.endsOn(s.attacker, rules.EndsOnAttack) {
		s.learn([]rules.Spend{unveiled})
	}
	r := newResolver(b)
	for len(s.marks) <= maxMarks {
		c := &chain{
			stances: s.stances(),
			start:   s.bits(func(mark rules.Spend) bool { return slices.Contains(spent, mark) }),
			turnly:  s.bits(func(mark rules.Spend) bool { return mark.Once != rules.OnceOnly }),
		}
		if err := r.fill(c, s, strikes); !errors.Is(err, errNewMark) {
			return c, err
		}
	}
	return nil, errTooLarge
}

func (r *resolver) fill(c *chain, s *scene, strikes []rules.Strike) error {
	for _, from := range s.bands() {
		band := band{from: from}
		for i := range strikes {
			if same := slices.IndexFunc(strikes[:i], func(s rules.Strike) bool { return reflect.DeepEqual(s, strikes[i]) }); same >= 0 {
				band.phases = append(band.phases, band.phases[same])
				continue
			}
			phase, err := r.phase(s, &strikes[i], from)
			if err != nil {
				return err
			}
			band.phases = append(band.phases, phase)
		}
		c.bands = append(c.bands, band)
	}
	return nil
}

// phase works out a strike from every stance.
func (r *resolver) phase(s *scene, strike *rules.Strike, damage int) ([]step, error) {
	if err := r.spend(0, s.stances()); err != nil {
		return nil, err
	}
	var aim rules.AttackRoll
	phase, marks, staggers := make([]step, s.stances()), len(s.marks), s.staggers()
	for stance := range phase {
		attacker, target, spent := s.at(stance, damage)
		s.book.Aim(&aim, strike, attacker, target, spent)
		if s.learn(slices.Concat(aim.SpentOnRoll, aim.SpentOnHit)) {
			return nil, errNewMark
		}
		rolled := s.bits(func(m rules.Spend) bool {
			return m == unveiled || slices.Contains(spent, m) || slices.Contains(aim.SpentOnRoll, m)
		})
		landed := rolled | s.bits(func(m rules.Spend) bool { return slices.Contains(aim.SpentOnHit, m) })
		step := &phase[stance]
		err := r.each(&aim, func(h harmKey, chance float64) {
			step.outcomes[h.outcome] += chance
			step.meanHP += chance * float64(h.hp)
			step.meanStagger += chance * float64(h.stagger)
			used := landed
			if s.book.Misses(rules.Outcomes[h.outcome]) {
				used = rolled
			}
			step.moves = append(step.moves, move{h.hp, min(stance>>marks+h.stagger, staggers)<<marks | used, chance})
		})
		if err == nil {
			step.moves = merged(step.moves)
			err = r.spend(0, len(step.moves)*len(phase))
		}
		if err != nil {
			return nil, err
		}
	}
	return phase, nil
}

func merged(moves []move) []move {
	slices.SortFunc(moves, func(a, b move) int { return cmp.Or(a.stance-b.stance, a.hp-b.hp) })
	out := moves[:1]
	for _, m := range moves[1:] {
		if last := &out[len(out)-1]; last.hp == m.hp && last.stance == m.stance {
			last.chance += m.chance
		} else {
			out = append(out, m)
		}
	}
	return out
}
