package srdtext

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

func (t Texts) find(kind Kind, f *rules.Feature) string {
	for _, key := range Keys(kind, f) {
		if t[key] != "" {
			return t[key]
		}
	}
	return ""
}

const page = `# Classes
## Cleric
#### Level 2: Channel Divinity
You _pray_.
## Paladin
#### Level 3: Channel Divinity
You **swear**.

<table>
  <tr>
    <th>Level</th>
    <td>*Uses*</td>
  </tr>
</table>
#### Dwarf
_Stone Sense._ You feel the rock.
#### Ring of Resistance
It guards.
`

func TestTextsAreFoundByNameClassAndFamily(t *testing.T) {
	texts := Texts{}
	for kind, file := range map[Kind]string{
		Feature: page, Item: page,
		Spell: `[{"name": "Glow", "desc": ["It glows.", "| a | b |", "|---|---|"], "higher_level": ["More so."]}]`,
	} {
		if err := texts.Read(kind, []byte(file)); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		kind Kind
		f    rules.Feature
		want string
	}{
		{Feature, rules.Feature{Name: "Channel Divinity"}, "You pray."},
		{Feature, rules.Feature{Name: "Channel Divinity", Class: []rules.ClassName{"paladin"}},
			"You swear.\nLevel · Uses"},
		{Feature, rules.Feature{Name: "Stone Sense"}, "You feel the rock."},
		{Item, rules.Feature{Name: "Ring of Fire Resistance"}, "It guards."},
		{Feature, rules.Feature{Name: "Ring of Fire Resistance"}, ""},
		{Spell, rules.Feature{Name: "Shine", Also: []string{"glow"}}, "It glows.\na · b\nMore so."},
		{Item, rules.Feature{Name: "Glow"}, ""},
	} {
		if got := texts.find(c.kind, &c.f); got != c.want {
			t.Errorf("the %s %s is %q, want %q", c.kind, c.f.Name, got, c.want)
		}
	}
}

func TestTheSRDsHaveTheirDigestsAndATextForEachSpellAndItem(t *testing.T) {
	samples := os.Getenv("GAMBESON_SAMPLES")
	if samples == "" {
		t.Skip("GAMBESON_SAMPLES is not set")
	}
	texts := [...]Texts{{}, {}}
	for _, file := range Files("") {
		name, digest, _ := strings.Cut(path.Base(file.Address), "#sha256=")
		local := filepath.Join("srd-5.2", name)
		if file.Edition == rules.Edition2014 {
			local = strings.ToLower(strings.Replace(name, "5e-SRD", "srd-5.1", 1))
		}
		data, err := os.ReadFile(filepath.Join(samples, local))
		if err != nil || fmt.Sprintf("%x", sha256.Sum256(data)) != digest {
			t.Fatalf("%s does not have its digest: %v", local, err)
		}
		if err := texts[file.Edition].Read(file.Kind, data); err != nil {
			t.Fatal(err)
		}
	}
	for _, edition := range rules.Editions {
		b := book.In(edition, rules.House)
		for kind, entries := range map[Kind][]*rules.Feature{Spell: b.Spells(), Item: b.Items()} {
			for _, f := range entries {
				if texts[edition].find(kind, f) == "" && texts[edition.Other()].find(kind, f) == "" {
					t.Errorf("%s of %s has no text", f.Name, edition)
				}
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(page)
	f.Add(`[{"name": "a: (b)", "desc": ["|"]}]`)
	f.Fuzz(func(t *testing.T, file string) {
		texts := Texts{}
		_ = texts.Read(Feature, []byte(file))
		for key, text := range texts {
			if text == "" {
				t.Errorf("%q is kept with no text", key)
			}
		}
	})
}
