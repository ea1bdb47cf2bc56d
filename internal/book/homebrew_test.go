package book_test

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

func homebrewPage(t *testing.T) (prose string, examples []string) {
	t.Helper()
	text, err := os.ReadFile("../../docs/homebrew.md")
	if err != nil {
		t.Fatal(err)
	}
	fenced := regexp.MustCompile("(?s)```yaml\n(.*?)```")
	for _, m := range fenced.FindAllStringSubmatch(string(text), -1) {
		examples = append(examples, m[1])
	}
	return fenced.ReplaceAllString(string(text), ""), examples
}

// formWords returns every key of the form, and every word of its closed sets.
func formWords() (words []string) {
	parts := []any{&rules.Feature{}, &rules.Again{}, &rules.Zone{}, &rules.Step{}, &rules.Modifier{}, &rules.Trigger{}}
	parts = append(parts, &rules.Requirement{}, &rules.Item{}, &rules.ItemSpell{}, &rules.Raise{})
	parts = append(parts, &rules.Spirit{}, &rules.Fringe{}, &rules.FormLimit{})
	for _, verb := range rules.Verbs() {
		parts = append(parts, verb)
	}
	for _, part := range parts {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(part).Elem()) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "name" && key != "-" {
				words = append(words, key)
			}
		}
	}
	for _, vocabulary := range rules.Vocabularies() {
		words = append(words, vocabulary...)
	}
	words = append(words, names.Strings(rules.ItemKinds)...)
	slices.Sort(words)
	return slices.Compact(words)
}

func TestHomebrewPageHasTheFormsWordsAndNoOthers(t *testing.T) {
	prose, _ := homebrewPage(t)
	form := formWords()
	for _, word := range form {
		if !strings.Contains(prose, "`"+word+"`") {
			t.Errorf("docs/homebrew.md does not mention `%s`", word)
		}
	}
	known := slices.Concat(form, strings.Fields(`spells features self other area body whole pact against-charmed target-prone
		disease curse scores new-slot touch at barred same away towards nature`))
	for _, m := range regexp.MustCompile("`([^`]*)`").FindAllStringSubmatch(prose, -1) {
		if !strings.ContainsAny(m[1], " /") && !slices.Contains(known, m[1]) {
			t.Errorf("docs/homebrew.md mentions `%s`, which the form lacks", m[1])
		}
	}
}

func homebrewTable(t *testing.T, file string) table {
	t.Helper()
	table := newTable(t, "/monster add name:Dummy ac:10 hp:500", ":dice 4 10",
		"/character create name:Pia class:paladin 5, fighter 3 str:16 cha:16 hp:60 weapon:longsword")
	table.Import(file)
	return table
}

func TestHomebrewPagesExamplesPlay(t *testing.T) {
	const attack = "/attack attacker:Pia target:Dummy"
	scenes := [][]string{{
		attack, "/amend with:Ash Smite level:2 => dealt: 19; saved: false; Dummy.conditions: blinded; Pia.slots: 4 1",
		"/spell add who:Pia name:Ash Smite", attack + " => offers: Ash Smite",
	}, {
		"/cast who:Pia spell:Frost Smite", attack + " roll:1 => Pia.effects: Frost Smite",
		attack + " => dealt: 15; Dummy.conditions: restrained; Pia.effects: none; Pia.conditions: concentrating",
		attack + " => dealt: 7",
		"/cast who:Pia spell:Fireball targets:Dummy free:true roll:1 => taken: 24",
	}, {
		"/feature add who:Pia name:Duellist => Pia.Flair: 2", attack,
		":press Leg Sweep => dealt: 11; Dummy.prone: true; Pia.Flair: 1",
		"/feature add who:Pia name:Ember Cloak",
		"/cast who:Dummy spell:Fireball targets:Pia roll:1 => save: 2; taken: 16",
	}, {
		"/item add who:Pia name:Ember Wand", "/item add who:Pia name:Troll's Bane",
		"/cast who:Pia spell:Burning Hands (Ember Wand) level:2 targets:Dummy => taken: 16; Pia.Ember Wand: 3",
		attack + " with:Troll's Bane => dealt: 8",
	}, {
		"/cast who:Pia spell:Call Moth level:4 free:true => Moth.hp: 30",
		"/attack attacker:Moth target:Dummy with:Wing => dealt: 8",
	}}
	_, examples := homebrewPage(t)
	if len(examples) != len(scenes) || strings.Count(examples[0], "\n") > 10 {
		t.Fatalf("want %d examples, the first of ten lines, in:\n%s", len(scenes), examples)
	}
	for i, scene := range scenes {
		table := homebrewTable(t, examples[i])
		for _, line := range scene {
			playAndCheck(t, table, line)
		}
	}
}

func TestHomebrewAsPeopleWriteIt(t *testing.T) {
	table := homebrewTable(t, `
spells:
  Searing Brand:
    {level: 1, when: hit, concentration: true, lasts: 1 minute, do: [{extra: 1d6 fire}, {triggers: {when: turn-start, do: {damage: 2}}}]}
  Brief Brand: {level: 1, when: hit, concentration: true, lasts: 1 minute, do: {extra: 1}}
features:
  Grit: {uses: 2}
  Ward: {modifiers: {blocks: magic missile}}
  Shove Off: {spends: grit, when: hit, do: {extra: 1}}
  Thorns: {triggers: {when: damaged, do: {damage: 1}}}
`)
	for line := range strings.SplitSeq(`/attack attacker:Pia target:Dummy
/amend with:Searing Brand => dealt: 11; Pia.conditions: concentrating; Dummy.effects: Searing Brand
/attack attacker:Pia target:Dummy
/amend with:Brief Brand => Pia.conditions: none; Dummy.effects: none
/feature add who:Pia name:Grit
/feature add who:Pia name:Shove Off
/attack attacker:Pia target:Dummy
/amend with:Shove Off => Pia.Grit: 1
/feature add who:Pia name:Ward
/cast who:Dummy spell:Magic Missile targets:Pia => Pia.hp: 60
/feature add who:Pia name:Thorns
/feature add who:Dummy name:Thorns
/attack attacker:Pia target:Dummy => Pia.hp: 59; Dummy.hp: 465`, "\n") {
		playAndCheck(t, table, line)
	}
}

func TestHomebrewMistakesAreRefusedWithTheirLine(t *testing.T) {
	for body, want := range map[string]string{
		"do:\n      save: dex\n      damage: 2d6 fyre": "Line 5: “fyre” is not a damage type. " +
			"Did you mean fire?",
		"do: {use: B}\n  B:\n    do: {use: A}": "Line 2: A: It uses itself",
		"triggers:\n      when: damaged\n      do: {damage: 1, who: self}": "Line 4: That trigger does what sets " +
			"it off",
		"when: damaged\n    do: {halve: true}": "Line 3: `halve` and `reduce` go with " +
			"`when` set to",
		"about: B\n    triggers: {when: turn-start, do: {extra: 1d6}}": "Line 4: `extra` goes with `when` set to",
		"about: B\n    modifiers: {to: ac, add: 1d4}":                  "Line 4: That number is never rolled",
		"until: my-turn-ends\n    do: {condition: blinded}": "Line 2: A: `ends` and `until` go in " +
			"the step",
		"if: melee\n    modifiers: {to: damage, add: 2}":                     "Line 2: A: Here, `if`",
		"spends: Kee\n    do: {heal: 1}":                                     "Line 2: A: It names “Kee”",
		"choices: [hot, cold]\n    costs: {warm: 2}\n    do: {heal: 1 + pb}": "Line 3: “warm” is not a known choice",
	} {
		if _, err := book.ReadRules([]byte("features:\n  A:\n    " + body + "\n")); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v, want %s", body, err, want)
		}
	}
}
