package statblock

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// bonus works out a formula that should come to a number.
func (s *foundrySheet) bonus(formula loose) int {
	if strings.TrimSpace(string(formula)) == "" {
		return 0
	}
	sum := s.resolve(string(formula), 0)
	n, isPlain := average(sum)
	if !isPlain || strings.Contains(sum, "d") {
		s.leaveOut("the bonus “%s”, which is not a plain number", oneLine(string(formula)))
		return 0
	}
	return n
}

var (
	reference = regexp.MustCompile(`@[\w.]+`)
	flavour   = regexp.MustCompile(`\[[^\[\]]*\]`)
)

// resolve puts numbers for the references in a formula. mod is what "@mod" means there.
func (s *foundrySheet) resolve(formula string, mod int) string {
	formula = flavour.ReplaceAllString(formula[:min(len(formula), maxTitle)], "")
	return sumWords(reference.ReplaceAllStringFunc(strings.ToValidUTF8(formula, ""), func(ref string) string {
		if ref == "@mod" {
			return fmt.Sprint(mod)
		}
		if n, ok := s.figure(ref); ok {
			return fmt.Sprint(n)
		}
		return ref
	}))
}

// figure returns one of the numbers that Foundry works out for an actor.
func (s *foundrySheet) figure(ref string) (int, bool) {
	ref = strings.ToLower(strings.TrimPrefix(ref, "@"))
	casting := s.mod(s.castingAbility())
	switch ref {
	case "prof", "attributes.prof":
		return s.pb, true
	case "attributes.spelldc", "attributes.spell.dc":
		return 8 + s.pb + casting + s.Bonuses["spell"]["dc"].number(), true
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
	mod := s.mod(rules.Ability(path[1]))
	n, known := map[string]int{"mod": mod, "dc": 8 + s.pb + mod, "attack": s.pb + mod, "value": s.Abilities[path[1]].Value.number()}[path[2]]
	return n, known
}

func (s *foundrySheet) castingAbility() rules.Ability {
	return rules.Ability(cmp.Or(s.Attributes.Spellcasting.lower(), "int"))
}
