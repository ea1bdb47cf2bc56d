package statblock

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
)

// toolsEntries flattens 5etools' nested entries, a line each.
func toolsEntries(o input.Object) string {
	var out strings.Builder
	if o.Has("entry") {
		out.WriteString(o.Text("entry") + "\n")
	}
	entries := itemsOf(o["entries"])
	for i, inner := range append(entries, itemsOf(o["items"])...) {
		if name := inner.Object().Text("name"); name != "" {
			out.WriteString("**" + strings.TrimRight(oneLine(name), ".") + ".** ")
		} else if i >= len(entries) {
			out.WriteString("- ")
		}
		out.WriteString(cmp.Or(toolsEntries(inner.Object()), string(inner.Scalar())+"\n"))
	}
	for _, row := range o["rows"].Members {
		out.WriteString(strings.Join(row.Texts(), ": ") + "\n")
	}
	return out.String()
}

// toolsSpellLists are in the order that a block prints them. One with a %d is a list for each number of uses.
var toolsSpellLists = [][2]string{
	{"constant", "Constant"}, {"will", "At will"}, {"rest", "%d/rest"}, {"restlong", "%d/long rest"},
	{"daily", "%d/day"}, {"weekly", "%d/week"}, {"recharge", "Recharge %d-6"}, {"legendary", "%d legendary action"},
	{"ritual", "Rituals"},
}

// addToolsSpellcasting writes the paragraph as it is printed. Hidden lists are those that its prose names already.
func (b *block) addToolsSpellcasting(casting input.JSON) {
	o := casting.Object()
	lines := []string{string(casting.Scalar()), toolsEntries(input.Object{"entries": o["headerentries"]})}
	add := func(key, label string, spells input.JSON) {
		isHidden := slices.ContainsFunc(o["hidden"].Texts(), func(hidden string) bool {
			return strings.EqualFold(hidden, key)
		})
		if spells.IsList() && !isHidden {
			each := names.Of(itemsOf(spells), func(spell input.JSON) string { return scalarIn(spell, "entry") })
			lines = append(lines, label+" "+strings.Join(each, ", "))
		}
	}
	for _, list := range toolsSpellLists {
		key, byUses := list[0], o[list[0]].Object()
		add(key, list[1]+":", o[key])
		for _, uses := range slices.Backward(slices.Sorted(maps.Keys(byUses))) {
			label := strings.Replace(list[1], "%d", fmt.Sprint(scalar(uses).Int()), 1)
			if strings.HasSuffix(uses, "e") {
				label += " each"
			}
			add(key, label+":", byUses[uses])
		}
	}
	byLevel := o["spells"].Object()
	for _, key := range slices.Sorted(maps.Keys(byLevel)) {
		level, at := scalar(key).Int(), byLevel[key].Object()
		label := spellLevelLabel(level, at["slots"].Scalar().Int())
		if lower := at["lower"].Scalar().Int(); lower > 0 && lower < level {
			label = ordinal(lower) + "-" + label
		}
		add("spells", label, at["spells"])
	}
	lines = append(lines, toolsEntries(input.Object{"entries": o["footerentries"]}))
	s := traitSection
	if shownAs := o["displayas"].Scalar().Lower(); shownAs != "" && shownAs != "trait" {
		s = sectionNamed(shownAs)
	}
	b.add(s, cmp.Or(o.Text("name"), "Spellcasting"), strings.Join(lines, "\n"))
}

// lairsIn returns the lair actions that a 5etools file keeps beside its monsters, by their group's name.
func lairsIn(file input.Object) input.Object {
	lairs := input.Object{}
	for _, group := range file["legendarygroup"].Members {
		o := group.Object()
		if actions := o["lairactions"]; len(actions) <= maxSource && len(lairs) < recordLimit.Longest &&
			checkSize(actions) == nil {
			lairs[o["name"].Scalar().Lower()] = actions
		}
	}
	return lairs
}

func (b *block) addLair(lairs input.Object, monster input.JSON) {
	if len(lairs) > 0 {
		actions := lairs[monster.Object()["legendarygroup"].Object()["name"].Scalar().Lower()]
		b.add(lairSection, "", toolsEntries(input.Object{"entries": actions}))
	}
}
