package sheetfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// share is one part of a power's damage or healing.
type share struct {
	dice dice.Expr
	// mod adds the user's ability modifier.
	mod bool
	// types has several if the user chooses among them.
	types []dice.Type
	// more is added for every so many slot levels above the lowest.
	more  dice.Expr
	every int
	// tiers has a cantrip's whole dice, from each of some levels.
	tiers map[int]dice.Expr
	// condition is what the file notes beside it.
	condition string
}

var cantripTiers = []int{5, 11, 17}

// growByTier has a cantrip gain more at each of its tiers.
func (s *share) growByTier(more dice.Expr) {
	s.tiers = map[int]dice.Expr{}
	for i, level := range cantripTiers {
		s.tiers[level] = s.dice.Merge(more.Times(i + 1))
	}
}

// at returns the dice at a slot, or for a cantrip at a character's level.
func (s share) at(level, lowest int) dice.Expr {
	e := s.dice
	for _, from := range slices.Sorted(maps.Keys(s.tiers)) {
		if from <= level {
			e = s.tiers[from]
		}
	}
	if s.every > 0 && level-lowest >= s.every {
		e = e.Merge(s.more.Times((level - lowest) / s.every))
	}
	return e
}

// term writes the share as a term of an Amount, with these words for its dice.
func (s share) term(dice string) string {
	if s.mod {
		dice = strings.TrimPrefix(dice+" + mod", "0 + ")
	}
	switch len(s.types) {
	case 0:
		return dice
	case 1:
		return dice + " " + string(s.types[0])
	}
	return dice + " choice"
}

func (s share) String() string {
	if len(s.types) > 1 {
		return strings.Replace(s.term(s.dice.String()), "choice", names.Or(names.Strings(s.types)), 1)
	}
	return s.term(s.dice.String())
}

// sharesWords says what some shares come to, and how they grow.
func sharesWords(shares []share) string {
	return strings.Join(names.Of(shares, func(s share) string {
		switch levels := slices.Sorted(maps.Keys(s.tiers)); {
		case s.every == 1:
			return fmt.Sprintf("%s (+%s a slot)", s, s.more)
		case s.every > 1:
			return fmt.Sprintf("%s (+%s every %d slots)", s, s.more, s.every)
		case levels != nil:
			return fmt.Sprintf("%s (%s from level %d)", s, s.tiers[levels[0]], levels[0])
		}
		return s.String()
	}), " + ")
}

// amountText writes shares as an Amount: with "per slot" if that will do, and otherwise as a table.
func amountText(shares []share, lowest int) string {
	if !slices.ContainsFunc(shares, func(s share) bool { return s.tiers != nil || s.every > 1 }) {
		return strings.Join(names.Of(shares, func(s share) string {
			if s.every == 0 {
				return s.term(s.dice.String())
			}
			more := strings.ReplaceAll(s.more.String(), "+", " per slot + ") + " per slot"
			return s.term(s.dice.String() + " + " + more)
		}), " + ")
	}
	highest := rules.MaxSlot
	if lowest == 0 {
		highest = rules.MaxLevel
	}
	var rows []string
	last := ""
	for level := max(lowest, 1); level <= highest; level++ {
		terms := names.Of(shares, func(s share) string { return s.term(s.at(level, lowest).String()) })
		row := strings.Join(terms, " + ")
		if row != last {
			rows, last = append(rows, fmt.Sprint(level, ": ", row)), row
		}
	}
	return strings.Join(rows, "; ")
}
