package combat

import (
	"cmp"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Validate refuses a volley that no attack could have left. It guards whatever comes from a file.
func (v *Volley) Validate() error {
	if len(v.Swings) == 0 || len(v.Swings) > rules.MaxSwings || v.Order.Times > rules.MaxSwings || v.Amendments < 0 {
		return refusal.Newf("Its attack is incomplete, or has more than %d rolls.", rules.MaxSwings)
	}
	for _, swing := range v.Swings {
		if swing.Typed < 0 || swing.Typed > 20 {
			return refusal.Newf("Its d20 shows %d.", swing.Typed)
		}
	}
	return cmp.Or(validateVitals(v.Before), validateVitals(v.After))
}

// validateVitals holds them to a creature's limits, since an amendment puts them back on one.
func validateVitals(v rules.Vitals) error {
	c := rules.New("target")
	c.MaxHP, c.Vitals = rules.MaxHP, v
	return c.Validate()
}

// Validate refuses an encounter that play could not have led to. It guards whatever comes from a file.
func (e *Encounter) Validate() error {
	switch {
	case e.Channel == "":
		return refusal.Newf("It has no channel.")
	case len(e.Order) > MaxCombatants:
		return refusal.Newf("It has %d creatures where the limit is %d.", len(e.Order), MaxCombatants)
	case e.Began < 0 || e.Round < 0 || e.Step < 0:
		return refusal.Newf("Its count of rounds or turns is negative.")
	}
	return nil
}
