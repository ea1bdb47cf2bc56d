package rules

import "gambeson/internal/dice"

// Outcome is what an attack came to.
type Outcome string

// The outcomes.
const (
	Avoided  Outcome = "avoided"
	Blocked  Outcome = "blocked"
	Absorbed Outcome = "absorbed"
	Reduced  Outcome = "reduced"
	Hit      Outcome = "hit"
	Critical Outcome = "critical"
)

// Outcomes lists them from the best for the target to the worst.
var Outcomes = []Outcome{Avoided, Blocked, Absorbed, Reduced, Hit, Critical}

// Misses reports whether an outcome counts as a miss, so that nothing which needs a hit follows.
func (b *Book) Misses(o Outcome) bool {
	return o == Avoided || o == Blocked || o == Absorbed && b.Uses(AbsorbedMisses)
}

// TypedDamage is all of some damage that is of one type, with how the target takes it.
type TypedDamage struct {
	Type dice.Type
	Response
	// Soaked is what a Soak has taken off.
	Soaked int

	set    DamageTypes
	beyond int // what a roll holds beyond its base damage
}

func (t *TypedDamage) modifier(d *Damage, c Contact) int {
	if c.Critical && d.book.critical == dice.Doubled {
		return 2 * t.beyond
	}
	return t.beyond
}

// Damage is damage set against a target, ready for any amounts to be rolled.
type Damage struct {
	// Types are in the order in which they were first written.
	Types []TypedDamage
	// Halvings is how often each type is halved, and Reduction what then comes off the whole, both before resistance.
	Halvings, Reduction int
	// Least is the lowest that the first type's roll counts as.
	Least int
	// Graze is how much of the first type is dealt by an attack that is avoided.
	Graze int

	book  *Book
	stops DamageTypes // the types that DR works on
	// bare is whether DR works on untyped damage.
	bare   bool
	dr     [MaxLayers]int
	armour [MaxLayers]bool // which layer that is
	block  int
	harm   func(*Damage, Contact, []int) Harm
}

// set fills the damage in, keeping its Halvings, Reduction and Least.
func (d *Damage) set(target *reading, parts DiceParts, t Traits, o *Occasion, defence *Defence) {
	b := target.Book
	*d = Damage{Types: d.Types[:0], Halvings: d.Halvings, Reduction: d.Reduction, Least: d.Least, book: b,
		harm: b.ruleset.harm}
	if !t.Ethereal || !b.Uses(EtherealAttacks) {
		d.stops, d.bare = EveryType&^b.drIgnores, true
	}
	for p := range parts {
		part := &parts[p]
		i := d.Index(part.Type)
		if i < 0 {
			i = len(d.Types)
			d.Types = append(d.Types,
				TypedDamage{Type: part.Type, set: TypeSet(part.Type), Response: target.response(part.Type, t, o)})
		}
		if part.Type == dice.Bludgeoning && b.Uses(EvasionOptions) {
			d.Types[i].beyond += part.beyondBase()
		}
	}
	for i := range defence.count {
		d.dr[i], d.armour[i] = defence.layers[i].DR.Total, defence.layers[i].Kind == ArmourLayer
		d.block = defence.layers[i].Block.Total
	}
}

func (p *DicePart) beyondBase() int {
	switch {
	case p.Joined:
		return p.Dice.Fixed() + p.Flat
	case p.Dice.IsZero():
		return 0
	}
	return p.Dice.Modifier() + p.Flat
}

// Index returns where a type stands in Types, or -1.
func (d *Damage) Index(t dice.Type) int {
	for i := range d.Types {
		if d.Types[i].Type == t {
			return i
		}
	}
	return -1
}

// afterReduction takes what it can of a reduction off an amount that is still to be halved.
func (d *Damage) afterReduction(amount int, left *int) int {
	taken := min(max(0, amount), *left<<d.Halvings)
	*left -= taken >> d.Halvings
	return amount - taken
}

// Taken returns what is left of an amount of type i before DR: it is halved, then resisted.
func (d *Damage) Taken(i, amount int) int {
	return d.Types[i].apply(max(0, amount>>d.Halvings-d.Types[i].Soaked))
}

// Harm is what some damage does.
type Harm struct {
	Outcome Outcome
	// Incoming is the damage after halving and resistance, and before DR or Block.
	Incoming int
	// Stopped is the DR that each layer really subtracted.
	Stopped [MaxLayers]int
	// HP and Stagger are what is dealt, even if the target has less.
	HP, Stagger int
	// Capped reports that the damage cap lowered HP.
	Capped bool
}

// DR returns all the DR that was subtracted.
func (h *Harm) DR() int { return h.Stopped[0] + h.Stopped[1] + h.Stopped[2] }

// Harm is an attack's second step: what these amounts, one for each of Types, do after that contact.
func (d *Damage) Harm(c Contact, amounts []int) Harm {
	if c.Avoided() && d.Graze > 0 {
		return d.grazed()
	}
	if c.Avoided() {
		return Harm{Outcome: Avoided}
	}
	if d.Least > 0 && amounts[0] < d.Least {
		amounts = append([]int{d.Least}, amounts[1:]...)
	}
	h := d.harm(d, c, amounts)
	if c.Critical {
		h.Outcome = Critical
	}
	return h
}

// Felt returns the types of which anything was left before DR.
func (d *Damage) Felt(amounts []int) (types DamageTypes) {
	for i := range d.Types {
		if d.Taken(i, amounts[i]) > 0 {
			types |= d.Types[i].set
		}
	}
	return types
}

func reduceOnly(d *Damage, c Contact, amounts []int) Harm {
	h, _ := d.reduce(c, amounts)
	return h
}

// reduce takes the DR of the layers that caught the roll, once, from the types it stops, in the
// order written. jarring is the bludgeoning, slashing and untyped damage that it stopped.
func (d *Damage) reduce(c Contact, amounts []int) (h Harm, jarring int) {
	var taken [maxDamageTypes]int
	reduction := d.Reduction
	for i := range d.Types {
		taken[i] = d.Taken(i, d.afterReduction(amounts[i], &reduction))
		h.Incoming += taken[i]
	}
	h.HP = h.Incoming
	least := d.book.Figure(MinimumDamage)
	for i := range d.Types {
		typed := &d.Types[i]
		if typed.set&d.stops == 0 && (typed.set != 0 || !d.bare) {
			continue
		}
		for l := 1; l < MaxLayers; l++ {
			stopped := max(0, min(taken[i], d.drMet(c, l)-h.Stopped[l], h.HP-least))
			h.Stopped[l] += stopped
			taken[i] -= stopped
			h.HP -= stopped
			if typed.Type == dice.Bludgeoning || typed.Type == dice.Slashing || typed.Type == dice.Untyped {
				jarring += stopped
			}
		}
	}
	switch {
	case h.DR() == 0:
		h.Outcome = Hit
	case h.HP == 0:
		h.Outcome = Absorbed
	default:
		h.Outcome = Reduced
	}
	return h, jarring
}

// maxDamageTypes counts untyped damage too.
const maxDamageTypes = 14

// drMet returns how much of a layer's DR a contact meets.
func (d *Damage) drMet(c Contact, layer int) int {
	switch {
	case !c.Caught[layer]:
		return 0
	case c.Critical:
		return d.dr[layer] * d.book.criticalDR / 2
	}
	return d.dr[layer]
}

// Armouring is how damage that needs no attack roll meets armour, under the rulesets in which it can.
type Armouring uint8

// It meets no DR, the armour's DR on its weapon types alone, or the armour's DR as a weapon's hit would.
const (
	MeetsNoDR Armouring = iota
	WeaponTypesMeetDR
	AllMeetsDR
)

// Healing appends what the healer's features add to some healing.
func (b *Book) Healing(parts DiceParts, healer *Creature, o Occasion) DiceParts {
	r := b.read(healer)
	r.modifiers(ToHealing, &o, func(m inForce) { parts = m.Add.Append(parts, m.name, &m.values) })
	return parts
}

// join appends a modifier's damage.
func join(parts DiceParts, m *inForce) DiceParts { return parts.Join(m.Add, m.name, &m.values) }

// Join appends extra damage under a name. Any of it that has no type takes that of the first part.
func (parts DiceParts) Join(extra Amount, name string, v *Values) DiceParts {
	first := len(parts)
	parts = extra.Append(parts, name, v)
	for i := first; i < len(parts); i++ {
		if parts[i].Type == dice.Untyped {
			parts[i].Type, parts[i].Joined = parts[0].Type, true
		}
	}
	return parts
}
