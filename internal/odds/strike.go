package odds

import (
	"fmt"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

type contact struct {
	rules.Contact
	chance float64
}

// contacts lists how the attack roll can meet the defence.
func contacts(aim *rules.AttackRoll, bonus dice.Dist) []contact {
	var found []contact
	mode := aim.Circumstances.Mode()
	for face := 1; face <= 20; face++ {
		weight := faceChance(face, mode)
		for extra, chance := range bonus.All() {
			c := aim.Contact(face, face+extra+aim.Opening)
			i := len(found) - 1 // totals rise, so it is nearly always the latest
			for i >= 0 && found[i].Contact != c {
				i--
			}
			if i < 0 {
				i, found = len(found), append(found, contact{Contact: c})
			}
			found[i].chance += weight * chance
		}
	}
	return found
}

func faceChance(face int, mode rules.Mode) float64 {
	switch mode {
	case rules.Advantage:
		return float64(2*face-1) / 400
	case rules.Disadvantage:
		return float64(41-2*face) / 400
	}
	return 1.0 / 20
}

type harmKey struct{ outcome, hp, stagger int }

type harm struct {
	harmKey
	chance float64
}

// resolver lists what strikes can do. Stances mostly change what a roll meets, and not what damage
// does after a given contact, so it keeps each list for the next stance.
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
			if r.listed[key], err = r.harms(aim, c.Contact); err != nil {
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
	sum := aim.Strike.ToHit
	for _, boost := range aim.Boosts {
		sum = sum.Plus(boost.Expr())
	}
	key := sum.String()
	if known, ok := r.bonuses[key]; ok {
		return known, nil
	}
	dist, err := sum.Dist(dice.Normal)
	r.bonuses[key] = dist
	return dist, err
}

// harms sends every combination of damage rolls through the rules.
func (b *budget) harms(aim *rules.AttackRoll, c rules.Contact) ([]harm, error) {
	pools, combinations := poolsOf(aim, c), 1
	dists := make([]dice.Dist, len(pools))
	for i, p := range pools {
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
	index, amounts := map[harmKey]int{}, make([]int, len(aim.Damage.Types))
	var visit func(n int, chance float64)
	visit = func(n int, chance float64) {
		if n < len(pools) {
			for amount, p := range dists[n].All() {
				amounts[pools[n].index] += amount
				visit(n+1, chance*p)
				amounts[pools[n].index] -= amount
			}
			return
		}
		h := aim.Damage.Harm(c, amounts)
		key := harmKey{slices.Index(rules.Outcomes, h.Outcome), h.HP, h.Stagger}
		i, seen := index[key]
		if !seen {
			i, found = len(found), append(found, harm{harmKey: key})
			index[key] = i
		}
		found[i].chance += chance
	}
	visit(0, 1)
	return found, nil
}

// pool is all the damage dice that are of one type, and are rolled in one style.
type pool struct {
	index int // in Damage.Types
	style dice.Critical
	sum   dice.Expr
}

func poolsOf(aim *rules.AttackRoll, c rules.Contact) (pools []pool) {
	for i := range aim.Parts {
		part := &aim.Parts[i]
		style, rolled := aim.Style(part, c)
		if !rolled || c.Avoided() {
			continue
		}
		index := aim.Damage.Index(part.Type)
		at := slices.IndexFunc(pools, func(p pool) bool { return p.index == index && p.style == style })
		if at < 0 {
			at, pools = len(pools), append(pools, pool{index: index, style: style})
		}
		pools[at].sum = pools[at].sum.Plus(part.Expr())
	}
	return pools
}
