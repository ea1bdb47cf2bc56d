package foundry

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/importer/input"
	"gambeson/internal/rules"
)

// Target is whom a spell or an activity is for. Before version 4 the template's fields stood here, and Type might be
// "creature".
type Target struct {
	Template
	Area     Template `json:"template"`
	Affects  struct{ Count, Type input.Scalar }
	Override input.Scalar
}

// Part is one part of a spell's or a feature's damage or healing.
type Part struct {
	Dice dice.Expr
	// Mod is whether the ability modifier is added.
	Mod bool
	// Types are those that it may have, among them "healing" and "temphp".
	Types []string
	// More is added for Every so many slot levels, or for each of a cantrip's tiers.
	More  dice.Expr
	Every int
}

// Parts works out what an activity deals or heals, and reports whether that was all of it.
func (a *Actor) Parts(item *Item, activity *Activity) (all []Part, whole bool) {
	stored := partsOf(activity.Damage.Parts)
	if healing := partOf(activity.Healing); healing.formula() != "" {
		stored = append(stored, healing)
	}
	a.learn("mod", a.ModOf(item, activity))
	whole = true
	for i, s := range stored {
		part, ok := a.partFrom(s)
		if !ok {
			whole = false
			continue
		}
		if i == 0 && item.StoredActivities == nil {
			s.Scaling.Mode, s.Scaling.Formula = item.Scaling.Mode, item.Scaling.Formula
		}
		whole = a.grow(&part, s) && whole
		all = append(all, part)
	}
	return all, whole
}

func (a *Actor) partFrom(s storedDamage) (part Part, ok bool) {
	for _, kind := range s.Types[:min(len(s.Types), maxTerms)] {
		part.Types = append(part.Types, kind.Lower())
	}
	if len(s.formula()) > maxFormula {
		return part, false
	}
	var rest []string
	for _, t := range termsOf(string(s.formula())) {
		if flavour := strings.ToLower(t.Flavour); slices.Contains(dice.Types, dice.Type(flavour)) {
			if rest != nil && !slices.Contains(part.Types, flavour) {
				return part, false
			}
			part.Types = []string{flavour}
		}
		if t.Text == "@mod" && !part.Mod {
			part.Mod = true
		} else {
			rest = append(rest, t.Text)
		}
	}
	part.Dice, ok = evaluate(strings.Join(rest, "+"), a.Fact)
	return part, ok
}

// grow reports whether it understood how a part grows.
func (a *Actor) grow(part *Part, s storedDamage) (ok bool) {
	formula := string(s.Scaling.Formula)
	every := map[input.Scalar]int{"whole": 1, "half": 2, "level": 1, "cantrip": 1}[s.Scaling.Mode]
	switch sides := part.Dice.FirstDie(); {
	case every == 0:
		return true
	case s.Scaling.Mode == "cantrip" && formula == "":
		formula = part.Dice.String()
	case s.Scaling.Number.Int() > 0 && sides > 0:
		formula = strings.TrimSuffix(fmt.Sprintf("%dd%d+%s", s.Scaling.Number.Int(), sides, formula), "+")
	case formula == "":
		return true
	}
	part.More, ok = evaluate(formula, a.Fact)
	if ok {
		part.Every = every
	}
	return ok
}

// Count works out a number that may be a formula, such as an item's uses, or else returns 0.
func (a *Actor) Count(formula input.Scalar) int {
	e, ok := evaluate(string(formula), a.Fact)
	if !ok || e.HasDice() {
		return 0
	}
	return bounded(float64(e.Fixed()))
}

// AbilityOf returns the ability behind a spell's or a feature's attack or DC, or "" if that is a flat number.
func (a *Actor) AbilityOf(item *Item, activity *Activity) rules.Ability {
	named := []input.Scalar{activity.Save.DC.Calculation, activity.Attack.Ability, item.Ability}
	learntAs := strings.TrimPrefix(string(cmp.Or(item.SourceClass, item.SourceItem)), "class:")
	for _, class := range a.Classes {
		if item.Kind == "spell" && class.Key() == learntAs {
			named = append(named, class.Spellcasting.Ability)
		}
	}
	if item.Kind != "spell" && activity.Type == "attack" {
		named = append(named, input.Scalar(a.abilityOf(item, activity)))
	}
	for _, name := range append(named, a.own("attributes.spellcasting")) {
		if ability := rules.Ability(name.Lower()); slices.Contains(rules.Abilities, ability) {
			return ability
		}
	}
	return ""
}

// Text returns an item's description, as HTML.
func (i *Item) Text() string {
	return string(cmp.Or(i.Description.Object()["value"].Scalar(), i.Description.Scalar()))
}
