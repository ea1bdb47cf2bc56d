package statblock

import (
	"regexp"
	"slices"
	"strings"
)

var (
	featureStart = regexp.MustCompile(`^((?:\+\d )?\pL[\pL'/+\d-]*(?: [\pL'/+\d-]+){0,4}(?: ?\([^()]{1,80}\))?) ?[.:]( .*|\pL{3}.*|)$`)
	// jotted is an attack as a GM's notes have it, with no stop after its name.
	jotted = regexp.MustCompile(`(?i)^(\pL[\pL' -]{0,30}?),? ([+-]\d+ to hit.*)`)
	// proseWords begin sentences and wrapped lines, but never a feature's name.
	proseWords = strings.Fields("the it its if a an each on one when while until this that in at any for ft hit miss failure success trigger response " +
		"melee ranged weapon spell attack and or to of cantrips legendary strength dexterity constitution intelligence wisdom charisma")
	// unmistakable is a line that begins a feature, even after one that ends without a full stop.
	unmistakable = regexp.MustCompile(`(?i)^(multiattack|parry|\w+ weapons|incorporeal movement)\b|^[^.]*\((recharge|costs|\d/day)|^[^.]*\. ?(melee|ranged)\b|^[^.:]*[.:]? [+-]\d+ to hit`)
)

// splitFeature splits "Bite. Melee Weapon Attack…" into its name and its text. It ignores case, and
// goes by a name being short and not starting as a sentence does.
func splitFeature(text string) (name, rest string, ok bool) {
	m := featureStart.FindStringSubmatch(text)
	if m == nil {
		m = jotted.FindStringSubmatch(text)
	}
	if m == nil {
		return "", "", false
	}
	first, _, _ := strings.Cut(strings.ToLower(m[1]), " ")
	rest = strings.TrimSpace(m[2])
	opening, _, _ := strings.Cut(strings.ToLower(rest), " ")
	return m[1], rest, opening == "melee" || opening == "ranged" || !slices.Contains(proseWords, first)
}

// readFeatures gathers the traits and actions. It stops at a heading that is no part of a stat block.
func (b *block) readFeatures(lines []line) {
	list, name, ended := &b.traits, "", true
	var wrapped []string
	flush := func() {
		if name != "" {
			*list = append(*list, feature{name: name, text: rejoin(wrapped)})
		}
		name, wrapped, ended = "", nil, true
	}
	for _, l := range lines {
		if section := strings.ToLower(l.text); sectionLine.MatchString(section) {
			if flush(); strings.HasPrefix(section, "lair") || strings.HasPrefix(section, "regional") {
				return
			} else if !strings.HasPrefix(section, "traits") {
				list = &b.actions
			}
			continue
		}
		if l.heading {
			break
		}
		if next, rest, ok := splitFeature(l.text); ok && (ended || l.bold || unmistakable.MatchString(l.text)) {
			flush()
			name, wrapped = next, []string{rest}
		} else {
			wrapped = append(wrapped, l.text)
		}
		ended = strings.HasSuffix(l.text, ".") || strings.HasSuffix(l.text, ".)")
	}
	flush()
}

// splitUsage splits "Fire Breath (Recharge 5-6)" into the name and what its brackets hold.
func splitUsage(name string) (bare, usage string) {
	bare, usage, _ = strings.Cut(plain(name), "(")
	return strings.TrimRight(bare, " ."), strings.TrimRight(usage, " ).")
}
