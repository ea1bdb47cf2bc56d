package rules

import (
	"cmp"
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
	// Only limits it to attacks that have one of these traits, as a vulnerability to silvered weapons is.
	Only Traits `json:"only,omitzero"`
}

// Susceptibilities is one of a stat block's three lists of damage types.
type Susceptibilities []Susceptibility

func (list Susceptibilities) covers(t dice.Type, traits Traits) bool {
	return slices.ContainsFunc(list, func(s Susceptibility) bool {
		bypassed := s.Nonmagical && traits.Magical || s.NotSilvered && traits.Silvered ||
			s.NotAdamantine && traits.Adamantine
		met := s.Only == Traits{} || s.Only.Magical && traits.Magical || s.Only.Silvered && traits.Silvered ||
			s.Only.Adamantine && traits.Adamantine
		return s.Type == t && met && !bypassed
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
	var only []string
	for i, has := range []bool{s.Only.Magical, s.Only.Silvered, s.Only.Adamantine} {
		if has {
			only = append(only, []string{"magical", "silvered", "adamantine"}[i])
		}
	}
	if only == nil {
		return ""
	}
	return " from " + strings.Join(only, " or ") + " attacks"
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
	negated     = regexp.MustCompile(`\b(?:non|un)[- ]?(magic|silver|adamantine)`)
	weaponTypes = []dice.Type{dice.Bludgeoning, dice.Piercing, dice.Slashing}
	// fillers are the words that a list may hold around its types and conditions.
	fillers   = strings.Fields("and or from damage attack attacks weapon weapons that are is made with by none")
	negations = strings.Fields("not aren't arent isn't")
)

// Defences says what a sheet resists, is immune to and is vulnerable to.
func (s *Sheet) Defences() string {
	immune := append([]string{s.Immune.String()}, s.ConditionImmune.Names()...)
	return "It resists " + cmp.Or(s.Resist.String(), "nothing") +
		". It is immune to " + cmp.Or(strings.TrimPrefix(strings.Join(immune, ", "), ", "), "nothing") +
		". It is vulnerable to " + cmp.Or(s.Vulnerable.String(), "nothing") + "."
}

// ParseSusceptibilities reads a list such as "fire, cold; bludgeoning, piercing, and slashing from
// nonmagical attacks that aren't silvered". A condition covers the weapon types of its own clause,
// or all three if it names none. "silvered weapons" means those alone, "all" is every type, and
// "none" is the empty list.
func ParseSusceptibilities(text string) (Susceptibilities, error) {
	var list Susceptibilities
	for clause := range strings.SplitSeq(negated.ReplaceAllString(names.Fold(text), "not $1"), ";") {
		types, limit, err := parseClause(clause)
		if err != nil {
			return nil, err
		}
		if limit != (Susceptibility{}) && !slices.ContainsFunc(types, dice.Type.IsWeapon) {
			types = append(types, weaponTypes...)
		}
		for _, t := range types {
			s := Susceptibility{}
			if t.IsWeapon() {
				s = limit
			}
			s.Type = t
			if !slices.Contains(list, s) {
				list = append(list, s)
			}
		}
	}
	return list, nil
}

func parseClause(clause string) (types []dice.Type, limit Susceptibility, err error) {
	var named Traits
	all, except := false, false
	for _, word := range strings.FieldsFunc(clause, func(r rune) bool { return strings.ContainsRune(" ,./()&-", r) }) {
		switch {
		case slices.Contains(dice.Types, dice.Type(word)):
			types = append(types, dice.Type(word))
		case word == "all":
			all = true
		case word == "magical" || word == "magic":
			named.Magical = true
		case word == "silvered" || word == "silver":
			named.Silvered = true
		case word == "adamantine":
			named.Adamantine = true
		case slices.Contains(negations, word):
			except = true
		case !slices.Contains(fillers, word):
			return nil, limit, notADamageType(word)
		}
	}
	if all && named == (Traits{}) { // "all nonmagical attacks" are weapons' alone
		if except {
			return nil, limit, refusal.Newf("I cannot take types away from `all`. List the ones that count, like " +
				"`fire, cold`.")
		}
		types = dice.Types
	}
	if except && named != (Traits{}) {
		return types, Susceptibility{Nonmagical: true, NotSilvered: named.Silvered, NotAdamantine: named.Adamantine},
			nil
	}
	return types, Susceptibility{Only: named}, nil
}

func notADamageType(word string) error {
	if near := names.Suggest(word, names.Strings(dice.Types), 1); len(near) > 0 {
		return refusal.Newf("“%s” is not a damage type. Did you mean %s?", word, near[0])
	}
	return refusal.Newf("“%s” is not a damage type. List them like `fire, cold; slashing from nonmagical attacks`, "+
		"or write `none`.", word)
}

// Response is how a creature takes one type of damage from one attack.
type Response struct {
	Immune, Resistant, Vulnerable bool
	// Because names the effect behind it, if the sheet is not.
	Because string
}

func (r *reading) response(t dice.Type, traits Traits, o *Occasion) Response {
	if t == dice.Untyped {
		return Response{}
	}
	c := r.c
	response := Response{Immune: c.Immune.covers(t, traits), Resistant: c.Resist.covers(t, traits),
		Vulnerable: c.Vulnerable.covers(t, traits)}
	if r.rolls&toResponse == 0 {
		return response
	}
	occasion, set := *o, TypeSet(t)
	occasion.Facts = o.With(traits.Magical, Magic).With(traits.Silvered, Silvered)
	r.modifiers(toResponse, &occasion, func(m inForce) {
		if traits.Lingering && m.Has.Has(Absent) {
			return
		}
		covered, before := set, response
		if chosenType.chosen(&m.values.Scale)&set != 0 {
			covered |= chosenType
		}
		response.Immune = response.Immune || m.Immune&covered != 0
		response.Resistant = response.Resistant || m.Resist&covered != 0
		response.Vulnerable = response.Vulnerable || m.Vulnerable&covered != 0
		if response != before {
			response.Because = m.name
		}
	})
	return response
}

// Response returns how a creature takes a type of damage.
func (b *Book) Response(c *Creature, t dice.Type, traits Traits) Response {
	r := b.read(c)
	return r.response(t, traits, &Occasion{})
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
