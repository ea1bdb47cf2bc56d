package odds

import (
	"fmt"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

type harmKey struct{ outcome, hp, stagger int }

type harm struct {
	harmKey
	chance float64
}

// resolver lists what strikes can do. States mostly change what a roll meets, and not what damage
// does after a given contact, so it keeps each list for the next state.
type resolver struct {
	*budget
	bonuses map[string]dice.Dist
	listed  map[damageKey][]harm
}

type damageKey struct {
	damage  string
	contact rules.Contact
}

func newResolver(b *budget) *resolver {
	return &resolver{b, map[string]dice.Dist{}, map[damageKey][]harm{}}
}

// each visits everything that an attack roll can come to, with its chance.
func (r *resolver) each(aim *rules.AttackRoll, visit func(harmKey, float64)) error {
	bonus, err := r.bonus(aim)
	if err != nil {
		return err
	}
	if err := r.spend(20*bonus.Span()*resolveCost/4+aimCost, 0); err != nil {
		return err
	}
	damage := fmt.Sprint(aim.Parts, aim.Damage)
	for _, c := range contacts(aim, bonus) {
		key := damageKey{damage, c.Contact}
		if r.listed[key] == nil {
			r.listed[key], err = r.harms(hitRoll(aim, c.Contact))
			if err != nil {
				return err
			}
		}
		if err := r.spend(len(r.listed[key])*resolveCost, 0); err != nil {
			return err
		}
		for _, h := range r.listed[key] {
			visit(h.harmKey, c.chance*h.chance)
		}
	}
	return nil
}

// bonus returns the distribution of all that is added to the d20.
func (r *resolver) bonus(aim *rules.AttackRoll) (dice.Dist, error) {
	sum := aim.Strike.ToHit.Plus(sumOf(aim.Boosts))
	key := sum.String()
	if known, ok := r.bonuses[key]; ok {
		return known, nil
	}
	dist, err := sum.Dist(dice.Normal)
	r.bonuses[key] = dist
	return dist, err
}

// harms lists what a damage roll can do, exactly.
func (b *budget) harms(roll damageRoll) ([]harm, error) {
	dists, combinations := make([]dice.Dist, len(roll.pools)), 1
	for i, p := range roll.pools {
		dist, err := p.sum.Dist(p.style)
		if err != nil {
			return nil, err
		}
		dists[i], combinations = dist, min(combinations*dist.Span(), MaxSteps)
		b.steps += dist.Span() * dist.Span() / 2 // about what finding it took
	}
	if err := b.spend(combinations*resolveCost, 0); err != nil {
		return nil, err
	}
	var found []harm
	index := map[harmKey]int{}
	roll.enumerate(dists, func(h rules.Harm, chance float64) {
		key := harmKey{slices.Index(rules.Outcomes, h.Outcome), h.HP, h.Stagger}
		i, seen := index[key]
		if !seen {
			i, found = len(found), append(found, harm{harmKey: key})
			index[key] = i
		}
		found[i].chance += chance
	})
	return found, nil
}
