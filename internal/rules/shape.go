package rules

import (
	"cmp"
	"fmt"

	"gambeson/internal/names"
)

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
	// CRFrom raises that from some levels of the feature. A form may swim, and fly, only from the levels given.
	CRFrom    map[int]CR `json:"cr-from,omitempty"`
	SwimsFrom int        `json:"swims-from,omitzero"`
	FliesFrom int        `json:"flies-from,omitzero"`
}

// UnfitForm returns why a creature cannot take a form under the limit of a feature, if it has one; or "" if it can.
func (b *Book) UnfitForm(k *Known, c, form *Creature) string {
	limit, level := k.Form, k.Scale.Level
	if limit == nil {
		return ""
	}
	highest := cmp.Or(limit.CRUpTo, max(c.CR, CR(c.Level)))
	for from, cr := range limit.CRFrom {
		if from <= level {
			highest = max(highest, cr)
		}
	}
	if limit.CRFrom != nil && b.Quality(c, MightyForms, Occasion{}) != "" {
		highest = max(highest, 1, CR(level/3))
	}
	switch {
	case form.CR > highest && limit.CRFrom != nil:
		return fmt.Sprintf("the limit is CR %s, unless Circle Forms or the like is on the sheet", highest)
	case form.CR > highest:
		return "too high a challenge rating"
	case b.Quality(form, YieldsSpace, Occasion{}) != "":
		return "a swarm is not one creature"
	case form.Fly > 0 && level < limit.FliesFrom:
		return fmt.Sprintf("no flying before level %d", limit.FliesFrom)
	case form.Swim > 0 && level < limit.SwimsFrom:
		return fmt.Sprintf("no swimming before level %d", limit.SwimsFrom)
	}
	return b.Unmet(&limit.Requirement, c, form)
}

// FormNamed returns the bestiary entry that a choice of shape means. A shapechanger with a stat block for each form has
// those as its Choices, the true one last, so that a werewolf's "wolf" is "Werewolf, wolf Form".
func (f *Feature) FormNamed(choice string) string {
	if f.Form == nil || f.Form.Called == "" || f.Choices == nil {
		return choice
	}
	i, found := names.Find(choice, f.Choices)
	if names.Same(choice, "true form") || names.Same(choice, "humanoid") {
		i, found = len(f.Choices)-1, true
	}
	if !found {
		return choice
	}
	return f.Form.Called + ", " + f.Choices[i] + " Form"
}
