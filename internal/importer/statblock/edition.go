package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/names"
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

// readGranted puts the spells that an action casts on the sheet, where they take its time and its uses, and reports
// whether it is such an action. One whose spell is there already, or that is legendary, borrows the spell instead.
func (m *Monster) readGranted(p *paragraph) bool {
	if p.section == traitSection || p.cost.Spends != "" || m.Edition != rules.Edition2024 {
		return false
	}
	spells, times := p.Granted(book.In(m.Edition, rules.Plain))
	listed := func(s rules.Innate) bool { return slices.Contains(m.Spells, s.Spell) }
	if spells == nil || slices.ContainsFunc(spells, listed) || len(m.Spells)+len(spells) > rules.MaxListed {
		return false
	}
	pool := &rules.Feature{Name: p.title, About: p.words, Cost: p.cost}
	pool.Time = ""
	if times > 1 {
		pool.Uses = rules.Number(times * max(1, p.usage.uses))
	}
	namesake := len(spells) == 1 && names.Same(spells[0].Spell, p.title)
	daily := namesake && p.cost.Recharge == 0 && p.cost.Per == ""
	if namesake && daily {
		pool.Name, pool.Cost = pool.Name+" (as cast)", rules.Cost{}
	} else if namesake {
		pool.Name += " Uses"
	}
	for i := range spells {
		spells[i].Time, m.Spells = cmp.Or(p.cost.Time, rules.Action), append(m.Spells, spells[i].Spell)
		switch {
		case daily:
			spells[i].PerDay = p.usage.uses
		case p.usage.limited():
			spells[i].Spends = pool.Name
		default:
			spells[i].Through = pool.Name
		}
	}
	if !daily || p.SaysMore() {
		m.addTrait(pool)
	}
	casting := p.CastingNumbers()
	casting.Innate = spells
	m.addCasting(p, casting)
	p.done = true
	return true
}
