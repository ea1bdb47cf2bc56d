package rules

import "cmp"

// Body is a shapechanger's other form. With a Speed, it has only the speeds that are given here.
type Body struct {
	Size  Size `json:"size,omitzero"`
	Speed int  `json:"speed,omitzero"`
	Fly   int  `json:"fly,omitzero"`
	Climb int  `json:"climb,omitzero"`
	Swim  int  `json:"swim,omitzero"`
}

func (b *Body) validate() error {
	if b == nil {
		return nil
	}
	return cmp.Or(within("speed", min(b.Speed, b.Fly, b.Climb, b.Swim), 0, MaxSpeed),
		within("speed", max(b.Speed, b.Fly, b.Climb, b.Swim), 0, MaxSpeed))
}

// Of returns the creature's own sheet in this body, as a form to take.
func (b *Body) Of(c *Creature, name string) *Creature {
	form := &Creature{Name: name, Sheet: c.OwnSheet()}
	form.Size = cmp.Or(b.Size, form.Size)
	if b.Speed > 0 {
		form.Speed, form.Fly, form.Climb, form.Swim, form.Burrow = b.Speed, b.Fly, b.Climb, b.Swim, 0
	}
	return form
}

// ChangesBody reports whether the step gives a Body.
func (s *Step) ChangesBody() bool { return s.Effect() != nil && s.Effect().Body != nil }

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
