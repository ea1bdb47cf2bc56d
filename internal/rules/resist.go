package rules

import (
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Susceptibility is a damage type that a creature resists, ignores or is vulnerable to.
type Susceptibility struct {
	Type dice.Type `json:"type"`
	// Nonmagical limits it to attacks that are not magical, nor of the metals marked below.
	Nonmagical    bool `json:"nonmagical,omitzero"`
	NotSilvered   bool `json:"not_silvered,omitzero"`
	NotAdamantine bool `json:"not_adamantine,omitzero"`
}

// Susceptibilities is one of a stat block's three lists of damage types.
type Susceptibilities []Susceptibility

func (list Susceptibilities) covers(t dice.Type, traits Traits) bool {
	return slices.ContainsFunc(list, func(s Susceptibility) bool {
		bypassed := s.Nonmagical && traits.Magical || s.NotSilvered && traits.Silvered || s.NotAdamantine && traits.Adamantine
		return s.Type == t && !bypassed
	})
}

func (s Susceptibility) condition() string {
	switch {
	case s.NotSilvered && s.NotAdamantine:
		return " from nonmagical attacks that aren't silvered or adamantine"
	case s.NotSilvered:
		return " from nonmagical attacks that aren't silvered"
	case s.NotAdamantine:
		return " from nonmagical attacks that aren't adamantine"
	case s.Nonmagical:
		return " from nonmagical attacks"
	}
	return ""
}

// String returns the list as a stat block would, in words that ParseSusceptibilities reads back.
func (list Susceptibilities) String() string {
	var out strings.Builder
	for i, s := range list {
		out.WriteString(string(s.Type))
		switch {
		case i == len(list)-1:
			out.WriteString(s.condition())
		case list[i+1].condition() != s.condition():
			out.WriteString(s.condition() + "; ")
		default:
			out.WriteString(", ")
		}
	}
	return out.String()
}

var (
	nonmagical  = regexp.MustCompile(`non[- ]?magic(al)?`)
	weaponTypes = []dice.Type{dice.Bludgeoning, dice.Piercing, dice.Slashing}
	// fillers are the words that a list may hold around its types and conditions.
	fillers = strings.Fields("and or from damage attack attacks weapon weapons that aren't arent are is isn't not made with by none")
)

// ParseSusceptibilities reads a list such as "fire, cold; bludgeoning, piercing, and slashing from
// nonmagical attacks that aren't silvered". A condition covers the weapon types of its own clause,
// or all three if it names none. "none" is the empty list.
func ParseSusceptibilities(text string) (Susceptibilities, error) {
	var list Susceptibilities
	for clause := range strings.SplitSeq(nonmagical.ReplaceAllString(names.Fold(text), "nonmagical"), ";") {
		types, limit, err := parseClause(clause)
		if err != nil {
			return nil, err
		}
		if limit.Nonmagical && !slices.ContainsFunc(types, dice.Type.IsWeapon) {
			types = append(types, weaponTypes...)
		}
		for _, t := range types {
			s := Susceptibility{}
			if t.IsWeapon() {
				s = limit
			}
			if s.Type = t; !slices.Contains(list, s) {
				list = append(list, s)
			}
		}
	}
	return list, nil
}

func parseClause(clause string) (types []dice.Type, limit Susceptibility, err error) {
	for _, word := range strings.FieldsFunc(clause, func(r rune) bool { return strings.ContainsRune(" ,./()&-", r) }) {
		switch {
		case slices.Contains(dice.Types, dice.Type(word)):
			types = append(types, dice.Type(word))
		case word == "nonmagical":
			limit.Nonmagical = true
		case word == "silvered" || word == "silver":
			limit.Nonmagical, limit.NotSilvered = true, true
		case word == "adamantine":
			limit.Nonmagical, limit.NotAdamantine = true, true
		case !slices.Contains(fillers, word):
			if near := names.Suggest(word, names.Strings(dice.Types), 1); len(near) > 0 {
				return nil, limit, refusal.Newf("“%s” is not a damage type. Did you mean %s?", word, near[0])
			}
			return nil, limit, refusal.Newf("“%s” is not a damage type. List them like `fire, cold; slashing from nonmagical attacks`, or write `none`.", word)
		}
	}
	return types, limit, nil
}

// Response is how a creature takes one type of damage from one attack.
type Response struct{ Immune, Resistant, Vulnerable bool }

func (c *Creature) response(t dice.Type, traits Traits) Response {
	if t == dice.Untyped {
		return Response{}
	}
	return Response{
		Immune:     c.Immune.covers(t, traits),
		Resistant:  c.Resist.covers(t, traits) || c.Has(Petrified) || c.Has(Raging) && t.IsWeapon(),
		Vulnerable: c.Vulnerable.covers(t, traits),
	}
}

func (r Response) apply(amount int) int {
	if r.Immune {
		return 0
	}
	if r.Resistant {
		amount /= 2
	}
	if r.Vulnerable {
		amount *= 2
	}
	return amount
}
