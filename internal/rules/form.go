package rules

// FormLimit is what a change of shape asks of the creature to turn into.
type FormLimit struct {
	Requirement
	// CRUpTo is its highest challenge rating. With none, that is the challenge rating or the level of whoever changes.
	CRUpTo CR `json:"cr-up-to,omitzero"`
}

// UnfitForm returns why a creature cannot take a form under a limit, which may be nil; or "" if it can.
func (b *Book) UnfitForm(limit *FormLimit, c, form *Creature) string {
	if limit == nil {
		return ""
	}
	highest := limit.CRUpTo
	if highest == 0 {
		highest = max(c.CR, CR(c.Level))
	}
	if form.CR > highest {
		return "too high a challenge rating"
	}
	return b.Unmet(&limit.Requirement, c, form)
}
