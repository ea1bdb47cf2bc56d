package panel

import (
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func (p *Panel) findNeeds() {
	if o := p.Chosen(); o != nil && o.Known != nil {
		p.needs = p.table.Needs(p.Who, o, int(p.Slot))
		p.findPlaces(o)
	}
}

// Prepare turns to the page that asks for what an option needs, with the likeliest answers filled in.
// It reports whether nothing is left to ask. A button, unlike the menu, goes for the target that was showing.
func (p *Panel) Prepare(o *combat.Option) (ready bool) {
	shown := p.Draft
	p.Draft = p.On(view.UsePage)
	p.Option = view.OptionKey(o)
	if o.Known == nil {
		p.Targets, p.Whole = nil, shown.Whole
		return false
	}
	p.findNeeds()
	p.RecallTargets()
	p.Targets = p.likelyTargets(o)
	if p.placing() { // it is shown before it is cast
		p.Targets = nil
		return false
	}

	n := p.needs
	targetShown := shown.Input == view.Take && len(p.Targets) == 1 && slices.Equal(shown.Targets, p.Targets)
	aimed := n.Most == 0 || n.Harmful && n.Most == 1 && targetShown
	oneSlot := len(n.Slots) <= 1 || o.Known.HighestWorthwhile() <= o.Slot
	return aimed && oneSlot && n.Points == 0 && len(n.Choices) <= 1 && !n.Form
}

func (p *Panel) likelyTargets(o *combat.Option) []rules.ID {
	switch n := p.needs; {
	case n.Least == 0 && !n.RollsToHit: // it may be set up before anyone is caught
		return nil
	case n.Harmful && o.Known.Targets.Area && p.board == nil:
		return p.onlyFoe()
	case n.Harmful:
		return first(p.Targets, n.Most)
	case n.Most != 1:
		return nil
	}
	if patients := p.patients(o); len(patients) > 0 {
		return combat.IDs(patients[0])
	}
	if o.Known.Targets.Other {
		return nil
	}
	return combat.IDs(p.Who)
}

// attackContent asks for an attack's targets. It is made as they are chosen.
func (p *Panel) attackContent() view.AttackContent {
	content := view.AttackContent{Option: p.Chosen(), Targets: p.targetMenu(),
		Switches: first(p.switchOffers(), mostQuick)}
	if p.Whole {
		content.Times = p.table.SwingsLeft(p.Who, content.Option.Armed)
	}
	return content
}

func (p *Panel) useContent(o *combat.Option) view.UseContent {
	const mostPoints = 240 // /use takes more
	content := view.UseContent{
		Option: o, Points: min(p.needs.Points, mostPoints), Switches: first(p.switchOffers(), mostQuick),
		Choices: p.choices(), Choice: p.choice(), Shapes: p.needs.Form,
	}
	if p.needs.Most > 0 && !p.placing() {
		content.Targets = p.targetMenu()
	}
	if p.board != nil {
		p.onMap(&content)
	}
	if len(p.needs.Slots) > 1 {
		content.Slots = p.needs.Slots
	}
	return content
}

// choices lists what the chosen option lets its user choose between: shapes, or its own words.
func (p *Panel) choices() []string {
	if p.needs.Form {
		return p.table.Forms()
	}
	return p.needs.Choices
}

// choice returns which of those is chosen, or "". The game then takes the likeliest.
func (p *Panel) choice() string { return keyed(p.choices(), p.Choice) }

// keyed returns the name that has a key, or "".
func keyed[T ~string](all []T, key view.Key) T {
	for _, name := range all {
		if view.KeyOf(name) == key {
			return name
		}
	}
	return ""
}

// PickChoice answers the menu of choices, which may change the shape of an area.
func (p *Panel) PickChoice(key view.Key) {
	p.Choice = key
	p.findNeeds()
}

// PickSlot answers the menu of slots.
func (p *Panel) PickSlot(level uint8) {
	if !slices.Contains(p.needs.Slots, int(level)) {
		p.Note = "No slot of that level is left."
		return
	}
	p.Slot = level
	p.findNeeds()
}

// Lacking says what must still be chosen before the option can be used, or is empty.
func (p *Panel) Lacking() string {
	n := p.needs
	if p.placing() {
		n.Least = 0
	}
	switch {
	case (p.placing() || p.Place > view.NoPlace) && p.place() == nil:
		p.Place = 0
		return "Somebody has moved since this was drawn, so nothing was done. Check where it goes."
	case len(p.Targets) < n.Least && n.Most == 1:
		return "Choose a target first."
	case len(p.Targets) < n.Least:
		return "Choose the targets first."
	case len(p.Targets) > n.Most:
		return fmt.Sprintf("That is %d targets, and it takes %d at most. Choose fewer.", len(p.Targets), n.Most)
	case n.Points > 0 && p.Amount == 0:
		return "Choose how many points first."
	case n.Form && p.choice() == "" && !p.Chosen().Known.IsSpell():
		return "Choose a shape first."
	}
	return ""
}

// Together returns the chosen option as all who are waiting take it, or nil if it is for one at a time.
func (p *Panel) Together() (all combat.Each) {
	if o := p.Chosen(); len(p.Waiting) > 1 && o.Known.Everyone && p.needs.Most == 0 {
		for _, member := range p.Waiting {
			all = append(all, o.Action(member))
		}
	}
	return all
}

// Use returns the chosen spell or feature as it is to be used, and the name of any shape that it still needs.
func (p *Panel) Use() (a *combat.Use, shape string) {
	o := p.Chosen()
	a = &combat.Use{
		Who: p.Who.ID, Name: o.Name(), Spell: o.Kind == combat.ToCast, Targets: p.Targets,
		Slot: int(p.Slot), Points: int(p.Amount), Free: o.Paid,
	}
	a.Switches, a.Against = forUse(p.aim())
	a.Approach = !p.OutOfTurn && p.table.mayWalk(p.Who)
	if place := p.place(); place != nil {
		a.At = place.At
	}
	if p.needs.Form {
		return a, p.choice()
	}
	a.Choice = p.choice()
	return a, ""
}

// forUse parts an aim into its mode, which is for all its targets, and the switches of each.
func forUse(aim view.Aim) (mode combat.Switches, each []combat.Against) {
	for _, against := range aim {
		against.Switches &^= modes
		if against.Switches != 0 {
			each = append(each, against)
		}
	}
	return aim.Shared() & modes, each
}
