package book_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

var (
	tableRow        = regexp.MustCompile(`(?s)<tr>.*?</tr>`)
	tableCell       = regexp.MustCompile(`(?s)<t[dh][^>]*>(.*?)</t[dh]>`)
	levelHeading    = regexp.MustCompile(`(?m)^#### Level (\d+): (.*)$`)
	subclassHeading = regexp.MustCompile(`(?m)^### \w+ Subclass: (.*)$`)
	optionHeading   = regexp.MustCompile(`(?m)^#### (.*)$`)

	// unwritten matches the features that a sheet's scores, slots, skills and spells hold, and those that never come
	// into a fight.
	unwritten = regexp.MustCompile(`^(Ability Score Improvement|Spellcasting|Pact Magic|Bonus Proficiencies|` +
		`Thieves' Cant|Ritual Adept|Memorize Spell|Evocation Savant)$`)
	// growths are written into an entry that comes earlier. Scenes state their numbers.
	growths = []string{"Sear Undead", "Improved Blessed Strikes", "Improved Elemental Fury", "Heightened Focus",
		"Aura Expansion", "Improved Cunning Strike"}
)

// srdClasses returns the text of each class of the later SRD.
func srdClasses(t *testing.T) map[rules.ClassName]string {
	t.Helper()
	classes := map[rules.ClassName]string{}
	for _, text := range strings.Split(string(tabletest.Sample(t, "srd-5.2/classes.md")), "\n## ")[1:] {
		name, _, _ := strings.Cut(text, "\n")
		classes[rules.ClassName(strings.ToLower(name))] = text
	}
	if len(classes) != 12 {
		t.Fatalf("%d classes", len(classes))
	}
	return classes
}

func rowsOf(text string) (rows [][]string) {
	for _, row := range tableRow.FindAllString(text, -1) {
		rows = append(rows, names.Of(tableCell.FindAllStringSubmatch(row, -1),
			func(cell []string) string { return strings.TrimSpace(cell[1]) }))
	}
	return rows
}

func heroOf(b *rules.Book, class rules.ClassName, level int, features ...string) *rules.Creature {
	c := b.NewCreature("Hero")
	c.SetClasses([]rules.ClassLevel{{Class: class, Level: level}})
	c.Features = features
	return c
}

func TestSRD2024FeaturesComeAtTheirLevels(t *testing.T) {
	b := book.In(rules.Edition2024, rules.Plain)
	for class, text := range srdClasses(t) {
		subclass, seen := subclassHeading.FindStringSubmatch(text)[1], map[string]bool{}
		has := func(level int, name string) bool {
			return level > 0 && b.Kit(heroOf(b, class, level, subclass)).Known(name) != nil
		}
		for _, heading := range levelHeading.FindAllStringSubmatch(text, -1) {
			level, _ := strconv.Atoi(heading[1])
			name := heading[2]
			if strings.HasSuffix(name, " Subclass") {
				offers := func(k *rules.Known) bool { return slices.Contains(k.Pick, subclass) }
				at := func(level int) bool {
					return slices.ContainsFunc(b.Kit(heroOf(b, class, level)).Unpicked(), offers)
				}
				if !at(level) || at(level-1) {
					t.Errorf("%s should be offered %s at level %d", class, subclass, level)
				}
				continue
			}
			spellings := []string{fmt.Sprintf("%s (%s)", name, class), name + " (6th level)", name}
			i := slices.IndexFunc(spellings, func(name string) bool { return b.Feature(name) != nil })
			if i < 0 {
				if !unwritten.MatchString(name) {
					t.Errorf("%s %d lacks %s", class, level, name)
				}
				continue
			}
			entry := b.Feature(spellings[i]).Name
			early := has(level-1, entry) && !seen[entry] && entry != subclass && !slices.Contains(growths, name)
			if !has(level, entry) || early {
				t.Errorf("%s should gain %s at level %d", class, entry, level)
			}
			seen[entry] = true
		}
	}
}

func TestSRD2024TablesByLevel(t *testing.T) {
	b := book.In(rules.Edition2024, rules.Plain)
	for class, text := range srdClasses(t) {
		rows := rowsOf(text)
		head := slices.IndexFunc(rows, func(row []string) bool { return row[0] == "Level" })
		columns, first := rows[head], head+1
		if last := len(columns) - 1; strings.Contains(columns[last], "Spell Slots per") {
			levels := slices.DeleteFunc(rows[first], func(cell string) bool { return cell == "" })
			columns, first = append(columns[:last], levels...), first+1
		}
		if die := fmt.Sprintf("D%d per", b.Class(class).HitDie); !strings.Contains(text, die) {
			t.Errorf("the %s's hit die is not a %s level", class, die)
		}
		for level := 1; level <= 20; level++ {
			figures := columnsOf(b, heroOf(b, class, level))
			for i, column := range columns {
				want := strings.Trim(strings.ReplaceAll(rows[first+level-1][i], "—", "0"), "+ ft.")
				got, kept := figures[column]
				switch {
				case slices.Contains([]string{"Class Features", "Cantrips", "Prepared Spells", "Eldritch Invocations"},
					column):
				case !kept:
					t.Fatalf("nothing stands for the %s's %s", class, column)
				case !strings.EqualFold(fmt.Sprint(got), want):
					t.Errorf("%s %d: %s is %v, want %s", class, level, column, got, want)
				}
			}
		}
	}
}

// columnsOf returns a character's figures, by the heads of the SRD's tables.
func columnsOf(b *rules.Book, c *rules.Creature) map[string]any {
	kit, values := b.Kit(c), &rules.Values{Scale: rules.Scale{Level: c.Level}, Of: c}
	uses := func(features ...string) (most int) {
		for _, known := range kit.Counted() {
			if slices.Contains(features, known.Name) {
				most = known.Most
			}
		}
		return most
	}
	sneak, _ := b.Sneak(c)
	inspiration := b.Feature("Bardic Inspiration").Do[1].Effect().Triggers[0].Do[0].Verb.(*rules.ChangeVerb).Add
	figures := map[string]any{
		"Level": c.Level, "Proficiency Bonus": c.PB(), "Rages": uses("Rage"), "Wild Shape": uses("Wild Shape"),
		"Rage Damage":      b.Condition("raging").Modifiers[1].Add.Number(values),
		"Bardic Die":       inspiration.Append(nil, "", values)[0].Expr().String()[1:],
		"Channel Divinity": uses("Channel Divinity", "Channel Divinity (Paladin)"),
		"Second Wind":      uses("Second Wind"), "Focus Points": uses("Monk's Focus"),
		"Favored Enemy": uses("Favored Enemy"), "Sorcery Points": uses("Sorcery Points"), "Sneak Attack": sneak,
		"Unarmored Movement": b.Speed(c).Total - c.Speed, "Spell Slots": kit.Pact.Count, "Slot Level": kit.Pact.Level,
	}
	for _, known := range kit.Features {
		if strings.HasPrefix(known.Name, "Weapon Mastery") && known.Modifiers != nil {
			figures["Weapon Mastery"] = known.Modifiers[0].Least.Number(values)
		}
	}
	if fists := b.Arsenal(c); len(fists) > 0 {
		figures["Martial Arts"] = fists[0].Strikes[0].Damage[0].Dice
	}
	for slot := 1; slot <= rules.MaxSlot; slot++ {
		figures[strconv.Itoa(slot)] = kit.SlotsLeft(c, slot)
	}
	return figures
}

func TestSRD2024SubclassesGrantTheirSpells(t *testing.T) {
	b, checked := book.In(rules.Edition2024, rules.Plain), 0
	for class, text := range srdClasses(t) {
		at := subclassHeading.FindStringSubmatchIndex(text)
		owners := []string{text[at[2]:at[3]]}
		if class == "druid" {
			owners = []string{"Arid Land", "Polar Land", "Temperate Land", "Tropical Land"}
		}
		table := -1
		for _, row := range rowsOf(text[at[0]:]) {
			level, err := strconv.Atoi(row[0])
			if strings.HasSuffix(row[0], " Level") {
				table++
			}
			if err != nil {
				continue
			}
			for spell := range strings.SplitSeq(row[1], ", ") {
				has := func(level int) bool {
					return b.Kit(heroOf(b, class, level, owners[table])).Known(strings.Trim(spell, "_")) != nil
				}
				if checked++; !has(level) || has(level-1) {
					t.Errorf("%s should give %s at level %d", owners[table], spell, level)
				}
			}
		}
	}
	if checked != 64 {
		t.Errorf("%d spells were checked, of 64", checked)
	}
}

func TestSRD2024OptionsFeatsAndSpeciesAreInTheBook(t *testing.T) {
	b, classes := book.In(rules.Edition2024, rules.Plain), srdClasses(t)
	section := func(text, title string) string {
		_, text, _ = strings.Cut(text, "### "+title)
		text, _, _ = strings.Cut(text, "\n### ")
		return text
	}
	headings := optionHeading.FindAllStringSubmatch(section(classes["sorcerer"], "Metamagic Options")+
		section(classes["warlock"], "Eldritch Invocation Options")+string(tabletest.Sample(t, "srd-5.2/feats.md"))+
		section(string(tabletest.Sample(t, "srd-5.2/character-origins.md")), "Species Descriptions"), -1)
	if want := 10 + 28 + 17 + 9; len(headings) != want {
		t.Errorf("%d headings, want %d", len(headings), want)
	}
	for _, heading := range headings {
		if name := heading[1]; !slices.Contains(b.Features(), b.Feature(name)) && !unwritten.MatchString(name) {
			t.Errorf("2024 lacks %s", name)
		}
	}
}
