package odds

import (
	"cmp"
	"reflect"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// chain is an attack as a Markov chain over the target's stances. Stance n is the target after
// losing n more stagger points, so a strike never lowers it. Only the last has fallen.
type chain struct {
	stances int
	// phases holds, for each strike of one use, its step from each stance.
	phases [][]step
}

// step is what one strike does from one stance.
type step struct {
	outcomes    [6]float64 // in the order of rules.Outcomes
	meanStagger float64
	moves       []move
}

// move is a chance to deal hp and leave the target in a stance.
type move struct {
	hp, stance int
	chance     float64
}

func mostDamage(phase []step) int {
	most := 0
	for _, s := range phase {
		for _, m := range s.moves {
			most = max(most, m.hp)
		}
	}
	return most
}

func (b *budget) chain(r *rules.Book, strikes []rules.Strike, attacker, target *rules.Creature) (*chain, error) {
	stances := []*rules.Creature{target}
	if r.Uses(rules.Stagger) {
		// A target that stands at 0 points falls to the next blow that staggers, so there is always a last stance.
		for lost := 1; lost <= max(1, r.Stagger(target)); lost++ {
			c := target.Clone()
			r.LoseStagger(c, lost)
			stances = append(stances, c)
		}
	}
	c := &chain{stances: len(stances)}
	for i, strike := range strikes {
		if same := slices.IndexFunc(strikes[:i], func(s rules.Strike) bool { return reflect.DeepEqual(s, strike) }); same >= 0 {
			c.phases = append(c.phases, c.phases[same])
			continue
		}
		phase, err := b.phase(r, &strike, attacker, stances)
		if err != nil {
			return nil, err
		}
		c.phases = append(c.phases, phase)
	}
	return c, nil
}

// phase works out a strike from every stance. Stance changes what a roll meets, but not what
// damage does after a given contact, so each contact's damage is listed once.
func (b *budget) phase(r *rules.Book, strike *rules.Strike, attacker *rules.Creature, stances []*rules.Creature) ([]step, error) {
	var aim rules.AttackRoll
	r.Aim(&aim, strike, attacker, stances[0], nil)
	toHit := strike.ToHit
	for _, boost := range aim.Boosts {
		toHit = toHit.Plus(boost.Expr())
	}
	bonus, err := toHit.Dist(dice.Normal)
	if err != nil {
		return nil, err
	}
	if err := b.spend(len(stances)*20*bonus.Span()*resolveCost/4, 0); err != nil {
		return nil, err
	}
	harms := map[rules.Contact][]harm{}
	phase := make([]step, len(stances))
	for n, target := range stances {
		step := &phase[n]
		r.Aim(&aim, strike, attacker, target, nil)
		for _, c := range contacts(&aim, bonus) {
			if harms[c.Contact] == nil {
				if harms[c.Contact], err = b.harms(&aim, c.Contact); err != nil {
					return nil, err
				}
			}
			if err := b.spend(len(harms[c.Contact])*resolveCost, len(harms[c.Contact])*len(stances)); err != nil {
				return nil, err
			}
			for _, h := range harms[c.Contact] {
				chance := c.chance * h.chance
				step.outcomes[h.outcome] += chance
				step.meanStagger += chance * float64(h.stagger)
				step.moves = append(step.moves, move{h.hp, min(n+h.stagger, len(stances)-1), chance})
			}
		}
		step.moves = merged(step.moves)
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

// harms sends every combination of damage rolls through the resolver.
func (b *budget) harms(aim *rules.AttackRoll, c rules.Contact) ([]harm, error) {
	var dists []dice.Dist
	combinations := 1
	for _, typed := range aim.Damage.Types {
		if c.Avoided() {
			break
		}
		dist, err := typeDist(aim, typed.Type, c)
		if err != nil {
			return nil, err
		}
		dists, combinations = append(dists, dist), min(combinations*dist.Span(), MaxSteps)
		b.steps += dist.Span() * dist.Span() / 2 // about what finding it took
	}
	if err := b.spend(combinations*resolveCost, 0); err != nil {
		return nil, err
	}

	var found []harm
	index, amounts := map[harmKey]int{}, make([]int, len(dists))
	var visit func(kind int, chance float64)
	visit = func(kind int, chance float64) {
		if kind < len(dists) {
			for amount, p := range dists[kind].All() {
				amounts[kind] = amount
				visit(kind+1, chance*p)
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

// typeDist returns the distribution of all the damage of one type.
func typeDist(aim *rules.AttackRoll, t dice.Type, c rules.Contact) (dice.Dist, error) {
	var sum dice.Expr
	var style dice.Critical
	for i := range aim.Parts {
		if part := &aim.Parts[i]; part.Type == t && !part.CriticalOnly {
			sum = sum.Plus(part.Expr())
			style, _ = aim.Style(part, c)
		}
	}
	return sum.Dist(style)
}
