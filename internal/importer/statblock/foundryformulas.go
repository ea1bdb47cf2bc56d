package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/importer/formula"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// bonus works out a formula that should come to a number.
func (s *foundrySheet) bonus(text loose) int {
	if strings.TrimSpace(string(text)) == "" {
		return 0
	}
	sum := s.resolve(string(text), 0)
	n, isPlain := average(sum)
	if sum != unworked && (!isPlain || strings.Contains(sum, "d")) {
		s.leaveOut("the bonus “%s”, which is not a plain number", oneLine(string(text)))
		return 0
	}
	return n
}

// resolve works a formula out as far as its dice allow. mod is what "@mod" means there. One that cannot be
// worked out is reported and comes to a question mark, so that no part of it is taken for the whole.
func (s *foundrySheet) resolve(text string, mod int) string {
	if strings.TrimSpace(text) == "" {
		return ""
	}
	worked, ok := formula.Work(text, func(path string) (string, bool) {
		if path == "mod" {
			return fmt.Sprint(mod), true
		}
		n, known := s.figure(path)
		return fmt.Sprint(n), known
	})
	if !ok {
		s.leaveOut("the formula “%s”, which I cannot work out", names.Clip(names.Tidy(text), 60))
		return unworked
	}
	return sumWords(worked.String())
}

const unworked = "?"

// figure returns one of the numbers that Foundry works out for an actor.
func (s *foundrySheet) figure(ref string) (int, bool) {
	ref = strings.ToLower(strings.TrimPrefix(ref, "@"))
	casting := s.mod(s.castingAbility())
	switch ref {
	case "prof", "attributes.prof":
		return s.pb, true
	case "details.cr":
		return s.Details.CR.number(), s.Details.CR.fraction() >= 1
	case "attributes.spelldc", "attributes.spell.dc":
		return s.dcOf(s.castingAbility()), true
	case "attributes.spellmod", "attributes.spell.mod":
		return casting, true
	case "attributes.spell.attack":
		return s.pb + casting, true
	case "details.spelllevel", "attributes.spell.level":
		return cmp.Or(s.Attributes.Spell.Level, s.Details.SpellLevel).number(), true
	case "resources.legact.max":
		return s.legendaryActions, true
	case "resources.legres.max":
		return s.Resources.Legres.Max.number(), true
	}
	path := strings.Split(ref, ".")
	if len(path) == 3 && path[0] == "skills" && path[2] == "passive" {
		if i := slices.IndexFunc(allSkills, func(k skill) bool { return k.key == path[1] }); i >= 0 {
			total, trained := s.skills[allSkills[i].name]
			return 10 + total + s.mod(allSkills[i].ability)*boolCount(!trained), true
		}
	}
	if len(path) < 3 || path[0] != "abilities" {
		return 0, false
	}
	a := rules.Ability(path[1])
	n, known := map[string]int{"mod": s.mod(a), "dc": s.dcOf(a), "attack": s.pb + s.mod(a), "value": s.Abilities[path[1]].Value.number()}[path[2]]
	return n, known
}

// dcOf returns the DC that goes by an ability. Foundry adds the bonus for spells to them all.
func (s *foundrySheet) dcOf(a rules.Ability) int {
	return 8 + s.pb + s.mod(a) + s.Bonuses["spell"]["dc"].number()
}

func (s *foundrySheet) castingAbility() rules.Ability {
	return rules.Ability(cmp.Or(s.Attributes.Spellcasting.lower(), "int"))
}
