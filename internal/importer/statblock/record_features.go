package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
)

// sectionKeys are the fields that list each section's features.
var sectionKeys = []string{
	"traits trait specialabilities additionalabilities", "actions action attacks", "bonusactions bonus",
	"reactions reaction", "legendaryactions legendary", "mythicactions mythic", "lairactions",
}

func (b *block) readFeatureFields(r record) {
	b.legendaryActions = r.first("legendaryactionsperround").Scalar().Int()
	b.readLegendaryUses(oneLine(r.first("legendarydesc legendarydescription legendaryheader").Texts().Lines()))
	for s, keys := range sectionKeys {
		for _, list := range r.all(keys) {
			if !list.Scalar().IsNumber() {
				b.addFeatures(section(s), list)
			} else if section(s) == legendarySection {
				b.legendaryActions = list.Scalar().Int()
			}
		}
	}
	for _, casting := range itemsOf(r.first("spellcasting")) {
		b.addToolsSpellcasting(casting)
	}
	// Open5e has a bare list there, of the spells that its traits name.
	if spells := r.first("spells"); spells != nil && r.first("armorclass") == nil {
		var lines []string
		for _, item := range itemsOf(spells) {
			lines = append(lines, string(item.Scalar()))
			for label, list := range item.Members {
				lines = append(lines, label+": "+list.Texts().Commas())
			}
		}
		b.add(traitSection, "Spellcasting", strings.Join(lines, "\n"))
	}
}

// addFeatures takes each as an object, as a pair of its name and its text, as "Name: text" or as text alone.
func (b *block) addFeatures(s section, list input.JSON) {
	type keyed struct {
		key   string
		value input.JSON
		o     input.Object
	}
	var all []keyed
	for key, value := range list.Members {
		all = append(all, keyed{key, value, value.Object()})
	}
	order := func(f keyed) int { return f.o["order_in_statblock"].Scalar().Int() }
	slices.SortStableFunc(all, func(x, y keyed) int { return cmp.Compare(order(x), order(y)) })
	if list.IsString() {
		b.add(s, "", string(list.Scalar()))
	}
	for _, f := range all {
		switch {
		case f.o.Has("name", "desc", "entries"):
			own := s
			if f.o.Has("action_type") {
				own = sectionNamed(f.o["action_type"].Scalar().Lower())
			}
			b.add(own, usageIn(own, f.o).ownOr(cmp.Or(f.o.Text("name"), f.key)), textIn(own, f.o))
		case f.key != "" || f.value.IsString():
			b.add(s, f.key, f.value.Texts().Lines())
		case f.value.IsObject():
			b.addFeatures(s, f.value)
		case len(itemsOf(f.value)) > 1:
			b.add(s, string(f.value.Only().Scalar()), pairText(itemsOf(f.value)[1:]))
		}
	}
}

// pairText joins what follows the name in a pair. Without quotes around it, YAML cuts it up at its commas and colons.
func pairText(pieces []input.JSON) string {
	var words []string
	for _, piece := range pieces {
		for label, rest := range piece.Members {
			words = append(words, strings.TrimPrefix(label+": ", ": ")+rest.Texts().Commas())
		}
		words = append(words, string(piece.Scalar()))
	}
	return joinList(words, ", ")
}

// sectionNamed reads a kind of action in lower case, such as "bonus" or "legendary_action".
func sectionNamed(kind string) section {
	for s := bonusSection; s <= lairSection; s++ {
		if strings.HasPrefix(kind, strings.ToLower(sectionHeadings[s][:4])) {
			return s
		}
	}
	return actionSection
}

// textIn trusts a feature's prose over its fields, which lack riders and alternatives and hold some mistakes.
func textIn(s section, f input.Object) string {
	var lines input.Texts
	for _, key := range []string{"desc", "description", "text", "content"} {
		lines = append(lines, f[key].Texts()...)
	}
	text := lines.Lines() + toolsEntries(f)
	saysNoRoll := !strings.Contains(strings.ToLower(text), "damage") && !makesRoll(oneLine(text))
	if s != traitSection && f.Text("attack_bonus") != "" && saysNoRoll {
		text = attackIn(f) + text
	}
	if text != "" || !f.Has("actions") {
		return text
	}
	steps := names.Of(itemsOf(f["actions"]), func(step input.JSON) string {
		return scalarIn(step, "count") + " " + scalarIn(step, "action_name")
	})
	return "It makes " + strings.Join(steps, " and ") + " attacks."
}

func attackIn(f input.Object) string {
	var parts []damagePart
	for _, part := range f["damage"].Members {
		if o := part.Object(); o.Text("damage_dice") != "" {
			parts = append(parts, damagePart{o.Text("damage_dice"), o["damage_type"].Texts()})
		}
	}
	if formula := f.Text("damage_dice"); formula != "" {
		parts = append(parts, damagePart{formula: fmt.Sprintf("%s%+d", formula, f["damage_bonus"].Scalar().Int())})
	}
	if parts == nil {
		return ""
	}
	roll := attackRollWords{melee: true, bonus: fmt.Sprintf("%+d", f["attack_bonus"].Scalar().Int())}
	return roll.String() + ". Hit: " + damageWords(parts) + " damage. "
}

// usageIn reads a feature's usage from its words, or from dnd5eapi's or Open5e's fields.
func usageIn(s section, f input.Object) usage {
	u, fields := parseUsage(oneLine(f.Text("usage"))), f.First("usage", "usage_limits").Object()
	kind := cmp.Or(fields["type"].Scalar(), f["uses_type"].Scalar()).Lower()
	n := cmp.Or(fields.First("min_value", "times", "param").Scalar(), f["uses_param"].Scalar()).Int()
	switch rests := fields["rest_types"].Texts(); {
	case fields.Has("times") || strings.Contains(kind, "day"):
		u.uses, u.per = max(n, 1), perDay
	case rests != nil:
		u.uses, u.per = 1, periodOf(slices.Max(rests))
	case strings.Contains(kind, "rest"):
		u.uses, u.per = 1, perShortRest
	case fields.Has("min_value") || strings.Contains(kind, "recharge"):
		u.recharge = min(cmp.Or(n, 6), 6)
	}
	if s == legendarySection {
		u.setCost(f["legendary_action_cost"].Scalar().Int())
	}
	if form := f["limited_to_form"].Scalar(); !strings.Contains(f["name"].Scalar().Lower(), form.Lower()) {
		u.other = string(form)
	}
	return u
}
