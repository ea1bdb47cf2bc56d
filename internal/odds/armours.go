package odds

import (
	"cmp"
	"math"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Threat is what so many of one foe do in a round.
type Threat struct {
	Foe   *rules.Creature
	Count int
	// Plan is all of their attacks. If Burst is set, each uses that instead.
	Plan  combat.Plan
	Burst *rules.Known
	// Other is a burst that the foe may use in place of its attacks, or nil.
	Other *rules.Known
}

// Fitting is one armour tried on a character.
type Fitting struct {
	Gear    rules.Gear
	Current bool
	Price   rules.ArmourPenalties
	// MeanDamage is the first round's, and Other that of one use of the threat's Other.
	MeanDamage
	Other MeanDamage
	// Rounds is the mean to drop with nothing recovering. It is 0 for every armour if it could not be counted.
	Rounds float64
}

func (f Fitting) compare(other Fitting) int {
	round := func(x float64) float64 { return math.Round(x * 1e9) } // a smaller difference is rounding
	return cmp.Or(cmp.Compare(round(f.HP), round(other.HP)), cmp.Compare(round(other.Rounds), round(f.Rounds)))
}

// Ties reports whether two armours do exactly as well.
func (f Fitting) Ties(other Fitting) bool { return f.compare(other) == 0 }

// Model returns the wearer as armours are tried on it: unhurt and on its feet, but with its conditions.
func Model(wearer *rules.Creature) *rules.Creature {
	model := wearer.Fresh()
	passing := func(e rules.Effect) bool { return e.Is(rules.Unconscious) || e.Shape }
	model.Effects = slices.DeleteFunc(wearer.Clone().Effects, passing)
	return model
}

// Armours tries each armour of the ruleset on the wearer's Model, and ranks them from the least damage to the most.
func Armours(r *rules.Book, t Threat, wearer *rules.Creature) ([]Fitting, error) {
	model := Model(wearer)
	armours := r.InEachArmour(model.Gear)
	current := slices.IndexFunc(armours, func(g rules.Gear) bool { return sameArmour(r, g, model.Gear) })
	if current < 0 {
		current, armours = len(armours), append(armours, rules.Gear{})
	}
	armours[current] = model.Gear

	tester := armourTester{book: r, threat: t, model: model, countsRounds: t.Burst == nil}
	fittings := make([]Fitting, len(armours))
	for i, gear := range armours {
		fittings[i] = Fitting{Gear: gear, Current: i == current, Price: r.PenaltiesOf(model, gear)}
		if err := tester.try(&fittings[i]); err != nil {
			return nil, err
		}
	}
	for i := range fittings {
		if !tester.countsRounds {
			fittings[i].Rounds = 0
		}
	}
	slices.SortStableFunc(fittings, Fitting.compare)
	return fittings, nil
}

type armourTester struct {
	budget
	book   *rules.Book
	threat Threat
	model  *rules.Creature
	// Rounds cost far more than the rest, and the ranking stands without them, so they have a budget of their own.
	rounds       budget
	countsRounds bool
}

func (tester *armourTester) try(f *Fitting) (err error) {
	t, wearer := tester.threat, tester.model.Clone()
	wearer.Gear = f.Gear
	if t.Burst != nil {
		each, err := tester.burst(tester.book, t.Burst, t.Foe, wearer)
		f.MeanDamage = MeanDamage{each.HP * float64(t.Count), each.Stagger * float64(t.Count)}
		return err
	}
	if t.Other != nil {
		f.Other, err = tester.burst(tester.book, t.Other, t.Foe, wearer)
		if err != nil {
			return err
		}
	}
	c, err := tester.chainOf(tester.book, t.Plan, t.Foe, wearer)
	if err != nil {
		return err
	}
	if tester.countsRounds {
		f.Rounds, err = c.meanUses(&tester.rounds, wearer.HP)
		tester.countsRounds = err == nil
	}
	f.MeanDamage, err = c.meanDamage(&tester.budget)
	return err
}

// sameArmour reports whether two sets of gear, alike but for the armour, are one armour to this ruleset.
func sameArmour(r *rules.Book, a, b rules.Gear) bool {
	switch {
	case a.Magic != b.Magic || a.Mithril != b.Mithril:
		return false
	case !r.Uses(rules.Construction) || !a.Worn():
		return a.Armour == b.Armour
	case a.Armour.IsOwn() || b.Armour.IsOwn():
		return a.Armour == b.Armour && r.Build(a) == r.Build(b)
	}
	return r.Build(a) == r.Build(b)
}

// Noticeable is the least gain that shows at one decimal place.
const Noticeable = 0.05

// OtherShare returns how often the threat's Other is ready in the long run, if it recharges; or 0.
func (t Threat) OtherShare() float64 {
	const faces = 6
	if t.Other == nil || t.Other.Recharge == 0 {
		return 0
	}
	return float64(faces+1-t.Other.Recharge) / faces
}

// Advice is what to wear. Chosen is the best that suits the wearer, or Now if that is as good. Best may not suit it.
type Advice struct{ Now, Chosen, Best Fitting }

// Advise chooses among ranked fittings. It weighs a breath by how often that is ready, and never advises more damage
// from the attacks.
func Advise(t Threat, fittings []Fitting) Advice {
	share := t.OtherShare()
	weighed := func(f Fitting) float64 { return (1-share)*f.HP + share*f.Other.HP*float64(t.Count) }
	now := fittings[slices.IndexFunc(fittings, func(f Fitting) bool { return f.Current })]
	a := Advice{Now: now, Chosen: now, Best: fittings[0]}
	for _, f := range fittings {
		if f.Price.Suits() && now.HP-f.HP >= Noticeable && weighed(f) < weighed(a.Chosen)-1e-9 {
			a.Chosen = f
		}
	}
	return a
}

// Beaten reports whether an armour that does not suit the wearer would do better than the chosen one.
func (a Advice) Beaten() bool { return !a.Best.Price.Suits() && a.Chosen.HP-a.Best.HP >= Noticeable }
