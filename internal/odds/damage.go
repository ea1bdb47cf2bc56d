package odds

import (
	"math/rand/v2"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// damageRoll is damage that has reached its target, and is still to be rolled.
type damageRoll struct {
	damage  *rules.Damage
	contact rules.Contact
	pools   []pool
}

// pool is all the damage dice that are of one type, and are rolled in one style.
type pool struct {
	index int // in Damage.Types
	style dice.Critical
	sum   dice.Expr
}

// hitRoll returns an attack's damage after one contact.
func hitRoll(aim *rules.AttackRoll, c rules.Contact) damageRoll {
	roll := damageRoll{damage: &aim.Damage, contact: c}
	for i := range aim.Parts {
		if style, rolled := aim.Style(&aim.Parts[i], c); rolled && !c.Avoided() {
			roll.add(&aim.Parts[i], style)
		}
	}
	return roll
}

// blastRoll returns a blast's damage to one target.
func blastRoll(b *rules.Book, blast *rules.Blast, halvings int, source, target *rules.Creature) damageRoll {
	damage := &rules.Damage{Halvings: halvings}
	parts, contact := b.AimBlast(damage, new(rules.Defence), blast, source, target)
	roll := damageRoll{damage: damage, contact: contact}
	for i := range parts {
		roll.add(&parts[i], dice.Normal)
	}
	return roll
}

func (r *damageRoll) add(part *rules.DicePart, style dice.Critical) {
	index := r.damage.Index(part.Type)
	at := slices.IndexFunc(r.pools, func(p pool) bool { return p.index == index && p.style == style })
	if at < 0 {
		at, r.pools = len(r.pools), append(r.pools, pool{index: index, style: style})
	}
	r.pools[at].sum = r.pools[at].sum.Plus(part.Expr())
}

// enumerate sends every combination of the pools' totals through the rules. dists has each pool's distribution.
func (r *damageRoll) enumerate(dists []dice.Dist, visit func(h rules.Harm, chance float64)) {
	amounts := make([]int, len(r.damage.Types))
	var from func(n int, chance float64)
	from = func(n int, chance float64) {
		if n == len(r.pools) {
			visit(r.damage.Harm(r.contact, amounts), chance)
			return
		}
		for amount, p := range dists[n].All() {
			amounts[r.pools[n].index] += amount
			from(n+1, chance*p)
			amounts[r.pools[n].index] -= amount
		}
	}
	from(0, 1)
}

// samples is how many rolls stand for dice that are too many to enumerate. DR and rounding make the mean of the dice
// a poor guide to the mean of the damage.
const samples = 32

// sample sends the same few rolls through the rules each time, and returns how many dice that took.
func (r *damageRoll) sample(visit func(h rules.Harm, chance float64)) (rolled int) {
	var src mirroredDice
	amounts := make([]int, len(r.damage.Types))
	for n := range samples {
		src.begin(n)
		clear(amounts)
		for _, p := range r.pools {
			amounts[p.index] += p.sum.Total(&src, p.style)
		}
		visit(r.damage.Harm(r.contact, amounts), 1.0/samples)
	}
	return src.rolled
}

// mirroredDice make every second sample the one before turned upside down, so that their mean is true.
type mirroredDice struct {
	pcg     rand.PCG
	flipped bool
	rolled  int
}

func (m *mirroredDice) begin(sample int) {
	m.pcg.Seed(uint64(sample/2), samples)
	m.flipped = sample%2 == 1
}

func (m *mirroredDice) IntN(n int) int {
	m.rolled++
	face := int(m.pcg.Uint64() % uint64(n))
	if m.flipped {
		return n - 1 - face
	}
	return face
}
