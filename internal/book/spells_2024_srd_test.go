package book_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// proseSpell is a spell as the SRD 5.2.1's markdown has it.
type proseSpell struct{ name, level, school, classes, time, reach, duration, text string }

var spellHeading = regexp.MustCompile(`(?s)^(.+?)\n\s*_(?:Level (\d) )?(\w+)(?: Cantrip)? \((.+?)\)_\s*` +
	`\*\*Casting Time:\*\* (.+?)\n.*?\*\*Range:\*\* (.+?)\n.*?\*\*Duration:\*\* (.+?)\n(.*)`)

func proseSpells(t *testing.T) (all []proseSpell) {
	t.Helper()
	for section := range strings.SplitSeq(string(tabletest.Sample(t, "srd-5.2/spells.md")), "\n#### ") {
		if m := spellHeading.FindStringSubmatch(section); m != nil {
			all = append(all, proseSpell{m[1], cmp.Or(m[2], "0"), m[3], m[4], m[5], m[6], m[7], m[8]})
		}
	}
	return all
}

// TestSpellsOf2024AgreeWithTheSRD fails on a difference that has no reason in differencesOf2024, and on a stale reason.
func TestSpellsOf2024AgreeWithTheSRD(t *testing.T) {
	data, b := proseSpells(t), book.In(rules.Edition2024, rules.House)
	if len(data) != 339 || len(b.Spells()) != 339 {
		t.Errorf("the SRD has %d spells and the book %d, want 339", len(data), len(b.Spells()))
	}
	excused := map[string]bool{}
	for _, all := range differencesOf2024 {
		for _, key := range all {
			excused[key] = true
		}
	}
	for _, theirs := range data {
		i := slices.IndexFunc(b.Spells(), func(f *rules.Feature) bool { return f.IsCalled(theirs.name) })
		if i < 0 {
			t.Errorf("the book lacks %s", theirs.name)
			continue
		}
		ours := b.Spells()[i]
		for _, fact := range slices.Concat(headingFacts(ours, &theirs), proseFacts(ours, theirs.reach+theirs.text)) {
			key := ours.Name + ": " + fact.what
			if fact.ours == fact.theirs {
				continue
			}
			if !excused[key] {
				t.Errorf("%s is %q in the book and %q in the SRD", key, fact.ours, fact.theirs)
			}
			delete(excused, key)
		}
	}
	for key := range excused {
		t.Errorf("%s no longer differs", key)
	}
}

func headingFacts(ours *rules.Feature, theirs *proseSpell) []spellFact {
	time := rules.Slow
	for word, meant := range map[string]rules.Time{
		"Action": rules.Action, "Bonus": rules.BonusAction, "Reaction": rules.Reaction,
	} {
		if strings.HasPrefix(theirs.time, word) {
			time = meant
		}
	}
	span, held := strings.CutPrefix(strings.ToLower(strings.TrimSpace(theirs.duration)), "concentration")
	span = strings.NewReplacer(",", "", "up to", "", "dispelled", "ended", " or triggered", "").Replace(span)
	var lasts rules.Duration
	if lasts.UnmarshalText([]byte(strings.TrimSpace(span))) != nil {
		lasts = 0
	}
	var feet rules.Feet
	if feet.UnmarshalText([]byte(strings.Replace(strings.TrimSpace(theirs.reach), "1 mile", "5280", 1))) != nil {
		feet = 0
	}
	reach := int(ours.Range)
	if ours.Area.IsAura() && feet != 0 {
		reach = ours.Area.Size
	}
	classes := slices.Sorted(strings.SplitSeq(strings.ToLower(theirs.classes), ", "))
	return []spellFact{
		{"level", fmt.Sprint(*ours.Level), theirs.level},
		{"school", string(ours.School), strings.ToLower(theirs.school)},
		{"classes", fmt.Sprint(ours.Class), fmt.Sprint(classes)},
		{"time", string(cmp.Or(ours.Time, rules.Action)), string(time)},
		{"range", fmt.Sprint(reach), fmt.Sprint(int(feet))},
		{"duration", fmt.Sprint(int(ours.Lasts)), fmt.Sprint(int(lasts))},
		{"concentration", fmt.Sprint(ours.Concentration), fmt.Sprint(held)},
	}
}

var proseDice = regexp.MustCompile(`\d+d\d+`)

// proseFacts lists the dice, the saves and the figures of an area that the book has and the prose does not.
func proseFacts(ours *rules.Feature, text string) []spellFact {
	var dice, saves, figures []string
	saveNames := map[rules.Ability]string{
		rules.STR: "Strength", rules.DEX: "Dexterity", rules.CON: "Constitution", rules.INT: "Intelligence",
		rules.WIS: "Wisdom", rules.CHA: "Charisma",
	}
	ours.AnyStep(func(s *rules.Step) bool {
		amount := s.Damage()
		switch v := s.Verb.(type) {
		case *rules.SaveVerb:
			saves = append(saves, saveNames[v.Save]+" saving throw")
		case *rules.HealVerb:
			amount = v.Heal
		case *rules.ChangeVerb:
			amount = v.Extra
		default:
		}
		dice = append(dice, proseDice.FindAllString(amount.String(), -1)...)
		return false
	})
	for _, feet := range []int{ours.Area.Size, ours.Area.Width, ours.Area.Height} {
		if feet > grid.Feet && !regexp.MustCompile(fmt.Sprintf(`\b%d[- ]f`, feet)).MatchString(text) {
			figures = append(figures, fmt.Sprint(feet))
		}
	}
	said := func(words string) bool { return strings.Contains(text, words) }
	return []spellFact{
		{"dice", names.Or(slices.DeleteFunc(dice, said)), ""},
		{"save", names.Or(slices.DeleteFunc(saves, said)), ""},
		{"area", names.Or(figures), ""},
		{"corners", fmt.Sprint(ours.Area.Spreads), fmt.Sprint(said("around corners"))},
	}
}

// differencesOf2024 lists, under each reason, where the book departs from the SRD's words.
var differencesOf2024 = map[string][]string{
	"It is cast on oneself and then reaches another, as far as the prose says. Dimension Door's is to a companion.": {
		"Detect Thoughts: range", "Dimension Door: range", "Dispel Evil and Good: range", "Eyebite: range",
		"Flame Blade: range", "Goodberry: range", "Magic Jar: range", "Produce Flame: range", "Vampiric Touch: range",
	},
	"The prose gives so many cubes or square feet, and the book one way to lay them out.": {
		"Fire Storm: area", "Forbiddance: area", "Forbiddance: range",
	},
	"The fall into a fissure has the dice of any fall.":                      {"Earthquake: dice"},
	"The area is the phantasm with the 5 ft round it.":                       {"Phantasmal Force: area"},
	"A higher slot takes companions, who must be as near as the prose says.": {"Etherealness: range"},
	"It stays on an object or a place for good, so no creature carries it.": {
		"Arcane Lock: duration", "Continual Flame: duration",
		"Magic Mouth: duration", "Secret Chest: duration", "Simulacrum: duration",
	},
	"It is over within the round, and leaves nothing to count.": {
		"Message: duration", "Teleportation Circle: duration",
	},
	"The prose says how long what it leaves behind lasts.": {
		"Animate Dead: duration", "Awaken: duration", "Create Undead: duration", "Heroes' Feast: duration",
	},
	"The book has added up what the prose gives in parts.": {
		"Call Lightning: dice", "Divine Smite: dice", "Spike Growth: dice", "Tsunami: dice",
		"Wall of Force: area", "Wall of Ice: area", "Wall of Stone: area",
	},
}
