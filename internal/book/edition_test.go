package book

import (
	"encoding/json"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gambeson/internal/rules"
)

// revisedBy returns the files of 2014, with one file for 2024.
func revisedBy(t *testing.T, text string) fstest.MapFS {
	t.Helper()
	copied := fstest.MapFS{"data/2024/all.yaml": {Data: []byte(text)}}
	for _, path := range pathsOf(files, rules.Edition2014) {
		data, err := fs.ReadFile(files, path)
		if err != nil {
			t.Fatal(err)
		}
		copied[path] = &fstest.MapFile{Data: data}
	}
	return copied
}

const revision = `
dropped: Feeblemind
spells:
  Bless:
    like: 2014
    class: bard
    concentration:
    do: {modifiers: {to: save, add: 7}}
  "Mend: Greatly": {like: Mending, level: 1}
`

func TestALaterEditionReplacesDropsAndShares(t *testing.T) {
	first := must(Load(revisedBy(t, revision)))
	later := first.In(rules.Edition2024)
	if was, is := first.Feature("Bless"), later.Feature("blessed"); !was.Concentration || is.Concentration ||
		len(was.Class) != 2 || len(is.Class) != 1 || is.Range != was.Range || is.Edition != rules.Edition2024 {
		t.Errorf("Bless was %+v, and is %+v", was, is)
	}
	if later.Feature("Fireball") != first.Feature("Fireball") {
		t.Error("Fireball is not shared")
	}
	for name, lacking := range map[string]*rules.Library{"Feeblemind": later, "Mend: Greatly": first} {
		if f := lacking.Feature(name); f == nil || slices.Contains(lacking.Spells(), f) {
			t.Errorf("%s should be found by name, and not be listed", name)
		}
	}
}

func TestFaultsOfALaterEditionAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"dropped: Feeblemnd":                  "no entry's exact name",
		"spells: {Zap: {like: 2014}}":         "no “Zap”",
		"conditions: {oiled: {about: Slick}}": "the same conditions",
	} {
		if _, err := loadLater(revisedBy(t, text), Library()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func TestTheLaterEditionIsNotReadUntilItIsNeeded(t *testing.T) {
	b := must(Load(revisedBy(t, "spells:\n  Zap: {unreadable"))).Book(rules.Rules{}) // reading it would panic
	c := under(rules.Effect{Name: "a note"}, rules.Effect{Name: "Bless", Feature: true, Part: rules.MainPart})
	c.Classes, c.Spells = []rules.ClassLevel{{Class: "cleric", Level: 5}}, []string{"Bless", "No Such Spell"}
	b.Ready(c)
	if b.Feature("nothing") != nil || len(b.Kit(c).Spells) != 1 {
		t.Errorf("its spells are %v", b.Kit(c).Spells)
	}
}

func TestEveryEntryOfTheLaterEditionIsListed(t *testing.T) {
	later := must(loadLater(files, Library()))
	listed := entryNames(files, pathsOf(files, rules.Edition2024))
	for _, f := range slices.Concat(later.Spells(), later.Features()) {
		if f.Edition == rules.Edition2024 && !slices.ContainsFunc(listed, f.IsCalled) {
			t.Errorf("%s is not listed: its name must be indented by two spaces", f.Name)
		}
	}
}

func TestSheetsAndEffectsKeepTheirEditions(t *testing.T) {
	library := must(Load(revisedBy(t, revision)))
	for _, campaign := range rules.Editions {
		b := library.Book(rules.Rules{Edition: campaign})
		for stored, want := range map[string]rules.Edition{
			`{}`: rules.Edition2014, `{"edition":"2024"}`: rules.Edition2024,
			`{"edition":"2024","spell_editions":{"Bless":"2014"}}`: rules.Edition2014,
			`{"spell_editions":{"Bless":"2024"}}`:                  rules.Edition2024,
		} {
			c := under()
			if err := json.Unmarshal([]byte(stored), c); err != nil {
				t.Fatal(err)
			}
			c.Spells = []string{"Bless"}
			if got := b.Kit(c).Known("Bless").Edition; got != want {
				t.Errorf("%s in a campaign of %s has the Bless of %s", stored, campaign, got)
			}
			effect := rules.Effect{Name: "Bless", Feature: true, Part: rules.MainPart, Edition: want}
			if got := b.Lasting(&effect).Modifiers[0].To == rules.ToSave; got != (want == rules.Edition2024) {
				t.Errorf("a Bless of %s is rebound in a campaign of %s", want, campaign)
			}
		}
	}
}
