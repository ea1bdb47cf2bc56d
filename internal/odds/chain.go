package odds

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"gambeson/internal/rules"
)

// chain is an attack as a Markov chain over a pair's states and the damage taken.
type chain struct {
	states int
	// start is the first state, and turnly the bits of a state that each use begins without.
	start, perTurn int
	bands          []band
}

// band is how strikes go once the target has taken some damage.
type band struct {
	from int
	// phases holds, for each strike of one use, its odds from each state.
	phases [][]strikeOdds
}

// strikeOdds is what one strike does from one state.
type strikeOdds struct {
	outcomes            [6]float64 // in the order of rules.Outcomes
	meanHP, meanStagger float64
	transitions         []transition
}

// transition is a chance to deal hp and leave the pair in a state.
type transition struct {
	hp, state int
	chance    float64
}

func (c *chain) strikes() int { return len(c.bands[0].phases) }

func (c *chain) bandAt(damage int) *band {
	i := len(c.bands) - 1
	for c.bands[i].from > damage {
		i--
	}
	return &c.bands[i]
}

// size returns the most damage that one strike of a use deals, and the most transitions that a band has for it.
func (c *chain) size(strike int) (damage, transitions int) {
	for _, band := range c.bands {
		count := 0
		for _, s := range band.phases[strike] {
			count += len(s.transitions)
			for _, m := range s.transitions {
				damage = max(damage, m.hp)
			}
		}
		transitions = max(transitions, count)
	}
	return damage, transitions
}

// errNewSpend says that a strike used up something that the states do not yet tell apart.
var errNewSpend = errors.New("odds: the scene has a new mark")

// chain builds the chain of some strikes. spent is what has been used up this turn already.
func (b *budget) chain(s *pair, strikes []rules.Strike, spent []rules.Spend) (*chain, error) {
	s.learn(spent)
	if s.endsOn(s.attacker, rules.EndsOnAttack) {
		s.learn([]rules.Spend{hasAttacked})
	}
	r := newResolver(b)
	for len(s.spends) <= maxSpends {
		c := &chain{
			states:  s.states(),
			start:   s.bits(func(spend rules.Spend) bool { return slices.Contains(spent, spend) }),
			perTurn: s.bits(func(spend rules.Spend) bool { return spend.Once != rules.OnceOnly }),
		}
		if s.lacksOpening() {
			c.start |= s.bit(spendOf(s.opening, s.target))
		}
		if err := r.fill(c, s, strikes); !errors.Is(err, errNewSpend) {
			return c, err
		}
	}
	return nil, errTooLarge
}

func (r *resolver) fill(c *chain, s *pair, strikes []rules.Strike) error {
	for _, from := range s.bands() {
		band := band{from: from}
		for i := range strikes {
			same := slices.IndexFunc(strikes[:i], func(s rules.Strike) bool { return reflect.DeepEqual(s, strikes[i]) })
			if same >= 0 {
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

// phase works out a strike from every state.
func (r *resolver) phase(s *pair, strike *rules.Strike, damage int) ([]strikeOdds, error) {
	if err := r.spend(0, s.states()); err != nil {
		return nil, err
	}
	var aim rules.AttackRoll
	phase, spends, staggers := make([]strikeOdds, s.states()), len(s.spends), s.staggers()
	for state := range phase {
		attacker, target, spent := s.at(state, damage)
		s.book.Aim(&aim, strike, attacker, target, spent)
		sequels, learnt := s.sequels(&aim, target)
		if s.learn(slices.Concat(aim.SpentOnRoll, aim.SpentOnHit)) || learnt {
			return nil, errNewSpend
		}
		rolled := s.bits(func(m rules.Spend) bool {
			return m == hasAttacked || slices.Contains(spent, m) || slices.Contains(aim.SpentOnRoll, m)
		})
		landed := rolled | s.bits(func(m rules.Spend) bool { return slices.Contains(aim.SpentOnHit, m) })
		from := &phase[state]
		err := r.each(&aim, func(h harmKey, chance float64) {
			from.outcomes[h.outcome] += chance
			from.meanHP += chance * float64(h.hp)
			from.meanStagger += chance * float64(h.stagger)
			used, after := landed, sequels[min(1, h.hp)]
			if s.book.Misses(rules.Outcomes[h.outcome]) {
				used, after = rolled, sequel{}
			}
			next := min(state>>spends+h.stagger, staggers)<<spends | used
			from.transitions = s.follow(from.transitions, transition{h.hp, next, chance}, after)
		})
		if err == nil {
			from.transitions = merged(from.transitions)
			err = r.spend(0, len(from.transitions)*len(phase))
		}
		if err != nil {
			return nil, err
		}
	}
	return phase, nil
}

func merged(transitions []transition) []transition {
	slices.SortFunc(transitions, func(a, b transition) int { return cmp.Or(a.state-b.state, a.hp-b.hp) })
	out := transitions[:1]
	for _, m := range transitions[1:] {
		if last := &out[len(out)-1]; last.hp == m.hp && last.state == m.state {
			last.chance += m.chance
		} else {
			out = append(out, m)
		}
	}
	return out
}
