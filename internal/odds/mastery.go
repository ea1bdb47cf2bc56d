package odds

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// toppled stands among a pair's spends for a target that a mastery has put prone. It gets up before the next use.
var toppled = rules.Spend{Name: string(rules.Prone), Once: rules.OnceATurn}

// sequel is what a hit's mastery leaves that bears on the next attack.
type sequel struct {
	// floors is the chance that the target falls prone.
	floors float64
	// opening is an effect that the next attack on the target uses up, or nil.
	opening *rules.Effect
}

// sequelOf follows the mastery of a hit that has dealt so much.
func (e *Estimator) sequelOf(m *rules.Mastery, use rules.Activation, target *rules.Creature, dealt int) (s sequel) {
	use.Values.Dealt = dealt
	for _, left := range e.Steps(use, m.Hit, target).Effects {
		opens := func(m rules.Modifier) bool { return m.To&rules.ToAttacked != 0 }
		if slices.ContainsFunc(left.Verb.Modifiers, opens) {
			s.opening = &rules.Effect{Name: left.Verb.As, Feature: true, Own: &left.Verb.Lasting, Source: use.User.ID}
		}
		immune := e.Game.Book.Immunities(target, rules.Occasion{Other: use.User})
		if left.Verb.Condition.Without(immune).Has(rules.Prone) {
			s.floors = left.Chance
		}
	}
	return s
}

func spendOf(opening *rules.Effect, target *rules.Creature) rules.Spend {
	return rules.Spend{Holder: target.ID, Name: opening.Name, Once: rules.OnceOnly, From: opening.Source}
}

// sequels returns what follows a hit for no damage, and one for some. It reports whether the pair has had to learn of
// something new.
func (s *pair) sequels(aim *rules.AttackRoll, target *rules.Creature) (after [2]sequel, learnt bool) {
	if aim.Mastery == nil {
		return after, false
	}
	e := Estimator{Game: &combat.Game{Book: s.book}}
	for dealt := range after {
		after[dealt] = e.sequelOf(aim.Mastery, aim.MasteryUse(), target, dealt)
		if after[dealt].floors > 0 {
			learnt = s.learn([]rules.Spend{toppled}) || learnt
		}
		if opening := after[dealt].opening; opening != nil && s.opening == nil {
			s.opening, learnt = opening, true
			s.learn([]rules.Spend{spendOf(opening, target)})
		}
	}
	return after, learnt
}

// lacksOpening reports whether the attacks can leave an opening, and the target is without it now.
func (s *pair) lacksOpening() bool {
	return s.opening != nil && !slices.ContainsFunc(s.target.Effects, func(e rules.Effect) bool {
		return e.Name == s.opening.Name && e.Source == s.opening.Source
	})
}

// follow appends a hit's transition, as its sequel divides it. An opening is there for as long as it is not spent.
func (s *pair) follow(all []transition, hit transition, after sequel) []transition {
	if after.opening != nil {
		hit.state &^= s.bit(spendOf(after.opening, s.target))
	}
	if after.floors > 0 {
		all = append(all, transition{hit.hp, hit.state | s.bit(toppled), hit.chance * after.floors})
		hit.chance *= 1 - after.floors
	}
	return append(all, hit)
}

func (s *pair) bit(spend rules.Spend) int { return 1 << slices.Index(s.spends, spend) }

// edge is the chance that the earlier attacks of a run have left the next an opening, and that they have floored its
// target.
type edge struct{ opened, floored float64 }

// after returns the edge once another attack has been made.
func (was edge) after(s sequel, hit float64) edge {
	now := edge{floored: was.floored + (1-was.floored)*hit*s.floors}
	if s.opening != nil {
		now.opened = hit
	}
	return now
}

// resultsWith is attackResults, with the advantage that an edge may give.
func (e *Estimator) resultsWith(
	on edge, at *branch, strike *rules.Strike, v *rules.Blows, spent []rules.Spend,
) attackResults {
	chance := on.opened
	if strike.Close() {
		chance += (1 - chance) * on.floored
	}
	if chance == 0 {
		return e.attackResults(at, strike, v, spent)
	}
	helped := *strike
	helped.Circumstances = slices.Clip(helped.Circumstances).With(rules.Advantage, "")
	with, without := e.attackResults(at, &helped, v, spent), e.attackResults(at, strike, v, spent)
	mix := func(a, b attackResult) attackResult {
		return attackResult{
			chance*a.chance + (1-chance)*b.chance, chance*a.damage + (1-chance)*b.damage,
			chance*a.stagger + (1-chance)*b.stagger,
		}
	}
	mixed := without // for its mastery
	mixed.wide = chance*with.wide + (1-chance)*without.wide
	mixed.miss, mixed.hit = mix(with.miss, without.miss), mix(with.hit, without.hit)
	mixed.critical = mix(with.critical, without.critical)
	return mixed
}
