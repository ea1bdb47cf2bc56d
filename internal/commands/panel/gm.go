package panel

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func (p *Panel) toolsContent() view.ToolsContent {
	content := view.ToolsContent{Targets: p.targetMenu(), Legends: p.table.Legends(p.Fight.Encounter)}
	for _, page := range []view.Page{view.DamagePage, view.RestorePage, view.ConditionPage} {
		content.Tools = append(content.Tools, p.turningTo(page))
	}
	if len(p.Targets) == 1 && p.Fight.Round > 0 {
		actAs := view.Draft{Who: p.Targets[0], Picks: view.Picks{Input: view.Reopen}}
		content.Tools = append(content.Tools, view.Offer{Draft: actAs})
	}
	if len(p.Targets) > 0 {
		content.Tools = append(content.Tools, view.Offer{Draft: p.Doing(view.Dismiss)})
	}

	finish := p.On(view.FinishPage)
	finish.Targets = nil
	if p.Fight.MonstersBeaten() { // there is nothing to ask
		finish.Input = view.Confirm
	}
	content.Closing = []view.Offer{{Draft: finish}}
	if p.Fight.Round > 0 {
		content.Closing = append(content.Closing, reopening(view.MainPage))
	}
	return content
}

// amounts are those that the GM's menus offer. A draft's Amount counts them from 1.
func amounts() []string {
	return []string{
		"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "12", "15", "20", "25", "30", "40", "50",
		"1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6", "10d6",
	}
}

func (p *Panel) amountContent() view.PageContent {
	if p.Page == view.DamagePage {
		return view.DamageContent{Targets: p.targetMenu(), Amounts: amounts(), Types: dice.Types}
	}
	return view.RestoreContent{Targets: p.targetMenu(), Amounts: amounts()}
}

// GMAmount returns the damage or the healing that the GM has chosen, as it would be typed, or "".
func (p *Panel) GMAmount() string {
	if all := amounts(); p.Amount > 0 && int(p.Amount) <= len(all) {
		return all[p.Amount-1]
	}
	return ""
}

// DamageType returns the type that the GM has chosen, if any.
func (p *Panel) DamageType() dice.Type { return keyed(dice.Types, p.Choice) }

// conditionContent keeps the rounds in the draft's Amount.
func (p *Panel) conditionContent() view.ConditionContent {
	return view.ConditionContent{
		Targets:   p.targetMenu(),
		Durations: []rules.Duration{1, 2, 3, 5, rules.Minute},
		Addable:   append(p.table.Book.ConditionNames(), string(rules.Stable)),
		Removable: p.removable(),
	}
}

// removable lists all that could be taken off any of the targets.
func (p *Panel) removable() (all []string) {
	for _, c := range p.Picked() {
		all = append(all, combat.Removable(c)...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Cure returns the condition that has a key, and those of the targets who have it. It may have ended for all.
func (p *Panel) Cure(key view.Key) (name string, holders []*rules.Creature) {
	name = keyed(p.removable(), key)
	return name, filter(p.Picked(), func(c *rules.Creature) bool { return slices.Contains(combat.Removable(c), name) })
}
