package statblock

import (
	"fmt"
	"strconv"
	"strings"

	"gambeson/internal/rules"
)

// This file has what the stat blocks of 2024 say in ways of their own.

var (
	newerWords = pattern(`Attack Roll:|Saving Throw: DC|Trigger: .*Response`)
	olderWords = pattern(`(?i)(?:weapon|spell) attack:`)
	inLair     = pattern(`(?i)(\d)(?:/day)? in lair`)
	onceARound = pattern(`(?i) ?(?:failure or success: )?(?:the [\pL' -]+|it) ` +
		`can't (?:take this action|use this|do this) again until the start of its next turn\.`)
)

func (b *block) allText() string {
	var all strings.Builder
	for _, f := range b.features {
		all.WriteString(f.text + "\n")
	}
	return all.String()
}

// edition returns the one that the block is worded for, whose spells it then casts.
func (b *block) edition() rules.Edition {
	switch text := b.allText(); {
	case newerWords.MatchString(text):
		return rules.Edition2024
	case olderWords.MatchString(text):
		return rules.Edition2014
	}
	return b.usualEdition
}

// usesInLair reads "or 4/Day in Lair", or returns 0.
func usesInLair(text string) int {
	if m := inLair.FindStringSubmatch(text); m != nil {
		return scalar(m[1]).Int()
	}
	return 0
}

// withLair returns a number of uses, which may be one more in the monster's lair.
func withLair(uses, inLair int) rules.Amount {
	if inLair != uses+1 {
		return rules.Number(uses)
	}
	amount, _ := rules.ParseAmount(strconv.Itoa(uses) + " + lair") // both are sound
	return amount
}

func (b *block) legendaryUses() string {
	if b.legendaryInLair == 0 {
		return strconv.Itoa(b.legendaryActions)
	}
	return fmt.Sprintf("%d (%d in Lair)", b.legendaryActions, b.legendaryInLair)
}
