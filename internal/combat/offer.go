package combat

import (
	"cmp"
	"math"
	"slices"

	"gambeson/internal/rules"
)

// Openings returns the offers of one reaction or rider to one creature among some events.
func Openings(events []Event, who rules.ID, name string) []*Offered {
	return slices.DeleteFunc(Find[*Offered](events), func(e *Offered) bool { return e.Who.ID != who || e.Name != name })
}

// Best returns the opening that does most good, of one or more: for a rider of damage a critical hit, and for
// what softens a blow the hardest. Anything else goes to the first, since it may last.
func Best(openings []*Offered) *Offered {
	worth := func(e *Offered) int {
		switch {
		case e.Attack == nil:
			return 0
		case e.When&rules.Hitting != 0 && opensUp(e.Known):
			return -e.Swing
		case e.When&rules.Hitting != 0 && e.Attack.Contact.Critical:
			return math.MaxInt32/2 + e.Swing
		case e.When&rules.Hitting != 0:
			return e.Swing
		case e.When&rules.Struck != 0:
			return e.Attack.HP
		}
		return 0
	}
	return slices.MaxFunc(openings, func(a, b *Offered) int { return cmp.Compare(worth(a), worth(b)) })
}

// opensUp reports whether a rider, which may be nil, only leaves its target open to the blows that follow.
func opensUp(rider *rules.Known) bool {
	spoils := func(s *rules.Step) bool { return s.Alters() || s.DealsDamage() || rules.Is[*rules.MoveVerb](s) }
	return rider != nil && (rider.Harmful() || rider.FirstEffect() != nil) && !rider.AnyStep(spoils)
}

// Amendment returns the amendment that takes the offer up, with the lowest slot that serves.
func (e *Offered) Amendment() Amendment {
	a := Amendment{With: e.Name, Who: e.Who.ID, Swing: e.Swing}
	if e.Save != nil {
		a.Saver, a.Concentration = e.Save.Who.ID, e.ForConcentration()
	}
	return a
}

// RoundSince reports whether a whole round has passed since an earlier state of an encounter, or the encounter has
// ended. e may be nil.
func (e *Encounter) RoundSince(then *Encounter) bool {
	if e == nil || e.Began != then.Began {
		return true
	}
	turns := 0
	for _, place := range e.Order {
		if !place.Shares {
			turns++
		}
	}
	return e.Step-then.Step > max(1, turns)
}

// OffersTo lists what one creature is offered among some events, each name once.
func OffersTo(events []Event, who rules.ID) []*Offered {
	var offers []*Offered
	for _, e := range Find[*Offered](events) {
		listed := slices.ContainsFunc(offers, func(other *Offered) bool { return other.Name == e.Name })
		if e.Who.ID == who && !listed {
			offers = append(offers, e)
		}
	}
	return offers
}

// Nth returns the place of an attack roll among some, from 1, which is what people know it by. Its Swing may be far
// higher.
func Nth(swings []*Attacked, swing int) int {
	return 1 + slices.IndexFunc(swings, func(e *Attacked) bool { return e.Swing == swing })
}

// OwnUse returns the use that an action is, or nil. A reaction to the move before it may have come first.
func OwnUse(events []Event) *Used {
	for _, e := range Find[*Used](events) {
		if !e.Answer {
			return e
		}
	}
	return nil
}

// ForConcentration reports whether it is an offer to mend a Concentration check.
func (e *Offered) ForConcentration() bool { return e.Save.breaksConcentration() }

// breaksConcentration reports whether a save, which may be nil, is a Concentration check that has failed.
func (e *Saved) breaksConcentration() bool {
	return e != nil && e.Kind == ConcentrationCheck && !e.Passed
}
