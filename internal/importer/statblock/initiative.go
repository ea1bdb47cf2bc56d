package statblock

import (
	"fmt"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/rules"
)

// setInitiative takes the whole bonus.
func (b *block) setInitiative(bonus int, mode rules.Mode) {
	b.initiative = fmt.Sprintf("%+d", bonus)
	if mode != "" {
		b.initiative += " with " + string(mode)
	}
}

// initiativeRoll reads "+7 with advantage", or "+7 (22)", whose score is 5 higher for advantage.
func (b *block) initiativeRoll() (bonus int, mode rules.Mode) {
	words := strings.ToLower(oneLine(b.initiative))
	bonus, given := input.NumberIn(bracketed.ReplaceAllString(words, ""))
	if !given || max(bonus, -bonus) > rules.MaxBonus {
		bonus = b.mod(rules.DEX)
	}
	score, hasScore := input.NumberIn(bracketed.FindString(words))
	switch {
	case strings.Contains(words, "disadv"), hasScore && score == bonus+5:
		mode = rules.Disadvantage
	case strings.Contains(words, "adv"), hasScore && score == bonus+15:
		mode = rules.Advantage
	}
	return bonus, mode
}

func (b *block) finishInitiative() {
	bonus, mode := b.initiativeRoll()
	b.initiative = ""
	if bonus != b.mod(rules.DEX) || mode != "" {
		b.setInitiative(bonus, mode)
	}
}

func (m *Monster) readInitiative(b *block) {
	bonus, mode := b.initiativeRoll()
	if bonus != b.mod(rules.DEX) {
		m.Initiative.Printed = &bonus
	}
	if mode == "" {
		return
	}
	modifier := rules.Modifier{To: rules.ToCheck, Mode: mode}
	modifier.If.Tags = rules.SetOf(rules.InitiativeCheck)
	trait := &rules.Feature{Name: "Initiative", About: "It rolls initiative with " + string(mode) + "."}
	trait.Modifiers = []rules.Modifier{modifier}
	m.addTrait(trait)
}
