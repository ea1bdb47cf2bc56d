package statblock

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// maxSource is the longest Source, in bytes.
const maxSource = 16_000

const legendaryUsesLabel = "Legendary Action Uses: "

// statLine is a line of the source that holds words as they stand.
type statLine struct {
	label string
	value *string
}

func (b *block) statLines() []statLine {
	return []statLine{
		{"Initiative", &b.initiative}, {"Gear", &b.gear}, {"Damage Vulnerabilities", &b.vulnerable},
		{"Damage Resistances", &b.resist}, {"Damage Immunities", &b.immune},
		{"Condition Immunities", &b.conditionImmune}, {"Senses", &b.senses}, {"Challenge", &b.cr},
	}
}

// source writes the block out in the 2014 layout. A feature's name is in bold, its later paragraphs
// are indented, and its options are a list.
func (b *block) source() string {
	var out strings.Builder
	write := func(label, value string) {
		if value != "" {
			out.WriteString(label + " " + value + "\n")
		}
	}
	out.WriteString(b.name + "\n" + strings.TrimSpace(names.Capital(b.size)+" "+b.kind) + "\n")
	write("Armor Class", withBrackets(b.ac, b.acFrom))
	write("Hit Points", withBrackets(b.hp, b.hitDice))
	write("Speed", b.speed)
	var scores, saves, skills []string
	for i, a := range rules.Abilities {
		scores = append(scores, fmt.Sprint(a.Label(), " ", b.scores[i]))
		if total, ok := b.saves[a]; ok {
			saves = append(saves, fmt.Sprintf("%s %+d", names.Capital(string(a)), total))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.skills)) {
		skills = append(skills, fmt.Sprintf("%s %+d", names.Title(name), b.skills[name]))
	}
	if b.scores != (rules.Scores{}) {
		out.WriteString(strings.Join(scores, " ") + "\n")
	}
	write("Saving Throws", strings.Join(saves, ", "))
	write("Skills", strings.Join(skills, ", "))
	for _, l := range b.statLines() {
		write(l.label, *l.value)
	}
	for i, f := range b.features {
		if i == 0 || f.section != b.features[i-1].section {
			out.WriteString("\n" + sectionHeadings[f.section] + "\n")
			if f.section == legendarySection {
				fmt.Fprintln(&out, legendaryUsesLabel+b.legendaryUses())
			}
		}
		out.WriteString(f.source())
		for _, option := range f.options {
			out.WriteString("- " + option.source())
		}
	}
	return out.String()
}

func withBrackets(n int, words string) string {
	if words == "" {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%d (%s)", n, words)
}

func (f feature) source() string {
	return strings.TrimSpace("**"+f.usage.after(f.name)+".** "+strings.ReplaceAll(f.text, "\n", "\n  ")) + "\n"
}

// fit shortens the block until its source is within maxSource, and returns that. The longest texts go first.
func (b *block) fit() string {
	const shortest = 200
	source := b.source()
	for limit := maxSource / 2; len(source) > maxSource; source = b.source() {
		b.leaveOut("the ends of its longest paragraphs, since a block may have %d characters", maxSource)
		if limit < shortest {
			b.features = b.features[:len(b.features)*3/4]
			b.leaveOut("its last traits and actions, for the same reason")
			if len(b.in(legendarySection)) == 0 {
				b.legendaryActions = 0
			}
			continue
		}
		for i := range b.features {
			b.features[i].shorten(limit)
		}
		limit = limit * 2 / 3
	}
	return source
}

func (f *feature) shorten(limit int) {
	if len(f.text) > limit {
		f.text = strings.TrimSpace(strings.ToValidUTF8(f.text[:limit-utf8.UTFMax], "")) + "…"
	}
	for i := range f.options {
		f.options[i].shorten(limit)
	}
}

// readSource returns the block whose source is exactly text, or nil. It guesses nothing, so no name or
// paragraph can be taken for something else. A source that has been edited is read as any other text is.
func readSource(text string) *block {
	const firstStatLine = 2
	head, body, _ := strings.Cut(text, "\nArmor Class ")
	if strings.Count(head, "\n") != firstStatLine-1 {
		return nil
	}
	name, typeLine, _ := strings.Cut(head, "\n")
	b := newBlock(name)
	b.setType(typeLine)
	stats, features, _ := strings.Cut("Armor Class "+body, "\n\n")
	for l := range strings.SplitSeq(stats, "\n") {
		b.readSourceStat(l)
	}
	b.readSourceFeatures(features)
	if len(b.features) > maxFeatures || b.source() != text {
		return nil
	}
	return b
}

func (b *block) readSourceStat(text string) {
	numberAndWords := func(value string) (int, string) {
		number, words, _ := strings.Cut(value, " (")
		return scalar(number).Int(), strings.TrimSuffix(words, ")")
	}
	var ac, hp, saves, skills, scores string
	special := []statLine{{"Armor Class", &ac}, {"Hit Points", &hp}, {"Speed", &b.speed},
		{"STR", &scores}, {"Saving Throws", &saves}, {"Skills", &skills}}
	for _, l := range slices.Concat(special, b.statLines()) {
		if value, found := strings.CutPrefix(text, l.label+" "); found {
			*l.value = value
		}
	}
	switch s := &b.scores; {
	case ac != "":
		b.ac, b.acFrom = numberAndWords(ac)
	case hp != "":
		b.hp, b.hitDice = numberAndWords(hp)
	case scores != "":
		// The caller compares.
		_, _ = fmt.Sscanf(scores, "%d DEX %d CON %d INT %d WIS %d CHA %d", &s[0], &s[1], &s[2], &s[3], &s[4], &s[5])
	}
	b.readTotals(saves, b.addSave)
	b.readTotals(skills, b.addSkill)
}

func (b *block) readSourceFeatures(text string) {
	var s section
	var latest *feature
	for l := range strings.SplitSeq(text, "\n") {
		title, words, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(l, "- "), "**"), ".**")
		f := feature{section: s, text: strings.TrimPrefix(words, " ")}
		switch {
		case slices.Contains(sectionHeadings, l):
			s = section(slices.Index(sectionHeadings, l))
		case strings.HasPrefix(l, legendaryUsesLabel):
			b.legendaryActions, b.legendaryInLair = scalar(l).Int(), usesInLair(l)
		case strings.HasPrefix(l, "**"):
			f.name, f.usage = parseTitle(title)
			b.features = append(b.features, f)
			latest = &b.features[len(b.features)-1]
		case strings.HasPrefix(l, "- **") && latest != nil:
			f.name, f.usage = parseTitle(title)
			options := &b.features[len(b.features)-1].options
			*options = append(*options, f)
			latest = &(*options)[len(*options)-1]
		case strings.HasPrefix(l, "  ") && latest != nil:
			latest.text += "\n" + l[2:]
		}
	}
}
