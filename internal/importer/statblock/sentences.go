package statblock

import (
	"fmt"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Figures that a format keeps only in fields are written out in a printed block's words, so that there
// is one reader of attacks and saves.

// attackRollWords is an attack up to its "Hit:".
type attackRollWords struct {
	melee, ranged, spell bool
	bonus                string
	rules.Range
}

// label returns "Melee Weapon Attack:".
func (a attackRollWords) label() string {
	kind := "Weapon"
	if a.spell {
		kind = "Spell"
	}
	switch {
	case a.melee && a.ranged:
		return "Melee or Ranged " + kind + " Attack:"
	case a.ranged:
		return "Ranged " + kind + " Attack:"
	}
	return "Melee " + kind + " Attack:"
}

func (a attackRollWords) String() string {
	var spans []string
	if a.melee && a.Reach > 0 {
		spans = append(spans, fmt.Sprintf("reach %d ft.", a.Reach))
	}
	if a.ranged && a.Normal > 0 {
		spans = append(spans, "range "+a.Shot()+" ft.")
	}
	return joinList([]string{a.label() + " " + a.bonus + " to hit", strings.Join(spans, " or "), "one target"}, ", ")
}

// damagePart is a formula, and the types that its damage may have.
type damagePart struct {
	formula string
	types   []string
}

// damageWords returns "7 (1d8 + 3) slashing damage plus 3 (1d6) fire", short of the last word.
func damageWords(parts []damagePart) string {
	return strings.Join(names.Of(parts, func(p damagePart) string {
		return strings.TrimSpace(amountWords(p.formula) + " " + strings.ToLower(strings.Join(p.types, " or ")))
	}), " damage plus ")
}

// amountWords returns "7 (1d8 + 3)" or "1". A formula that is no plain sum stands as it is, in brackets.
func amountWords(formula string) string {
	mean, isPlain := average(formula)
	switch sum := sumWords(formula); {
	case !isPlain:
		return "(" + sum + ")"
	case strings.Contains(sum, "d"):
		return fmt.Sprintf("%d (%s)", max(mean, 1), sum)
	}
	return fmt.Sprint(max(mean, 0))
}

// sumWords returns a plain sum with its numbers added up, and any other formula as it is.
func sumWords(formula string) string {
	terms, isPlain := termsOf(formula)
	if !isPlain {
		return strings.TrimSpace(formula)
	}
	var parts []string
	flat := 0
	for _, t := range terms {
		if t.sides == 0 {
			flat += t.count
		} else {
			parts = append(parts, fmt.Sprintf("%dd%d", t.count, t.sides))
		}
	}
	if flat != 0 || parts == nil {
		parts = append(parts, fmt.Sprint(flat))
	}
	return strings.ReplaceAll(strings.Join(parts, " + "), "+ -", "- ")
}

// abilityName returns "Dexterity" for "dex", and any other word as it is.
func abilityName(word string) string {
	full := map[rules.Ability]string{
		rules.STR: "Strength", rules.DEX: "Dexterity", rules.CON: "Constitution",
		rules.INT: "Intelligence", rules.WIS: "Wisdom", rules.CHA: "Charisma",
	}
	if ability, ok := rules.ParseAbility(word); ok {
		return full[ability]
	}
	return word
}

// saveSentence is a saving throw with the damage, if any, that it is against.
func saveSentence(dc, ability string, parts []damagePart, half bool) string {
	words := "The target must make a DC " + dc + " " + ability + " saving throw"
	if parts != nil {
		words += ", taking " + damageWords(parts) + " damage on a failed save"
		if half {
			words += ", or half as much damage on a successful one"
		}
	}
	return words + "."
}

// spellLevelLabel returns "Cantrips (at will):" or "3rd level (2 slots):".
func spellLevelLabel(level, slots int) string {
	switch {
	case level <= 0:
		return "Cantrips (at will):"
	case slots <= 0:
		return ordinal(level) + " level:"
	case slots == 1:
		return ordinal(level) + " level (1 slot):"
	}
	return fmt.Sprintf("%s level (%d slots):", ordinal(level), slots)
}

func ordinal(n int) string {
	if n >= 1 && n <= 3 {
		return []string{"1st", "2nd", "3rd"}[n-1]
	}
	return fmt.Sprint(n, "th")
}
