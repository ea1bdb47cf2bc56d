package campaign

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

func TestFormatTwosPartsAreInTheBook(t *testing.T) {
	for entry, parts := range formatTwoParts {
		for _, part := range parts {
			if has := book.Library().Feature(entry).PartNames(); !slices.Contains(has, part) {
				t.Errorf("%s has the parts %q, and not %q", entry, has, part)
			}
		}
	}
}

func TestAPositionBecomesThePartThatItMeant(t *testing.T) {
	const settings = `{"rules":{"tuning":{"spells":[
		{"name":"fire shield","level":4,"do":[{"modifiers":[{"resist":"acid"}]},{"modifiers":[{"resist":"force"}]}]}]}}}`
	var own Settings
	if err := json.Unmarshal([]byte(settings), &own); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		entry    string
		position int
		settings string
		want     string
	}{
		{"Bless", 1, settings, "main"},
		{"Frenzy", 2, "", "main"},
		{"Calm Emotions", 1, "", "soothe"},
		{"Fire Shield", 2, "", "chill"},
		{"Fire Shield", 2, settings, own.Rules.Own().Spells[0].PartNames()[1]},
		{"Withdrawn", 3, settings, "#3"},
		{"Bless", 0, "", ""},
	} {
		old := fmt.Appendf(nil, `{"vitals":{"conditions":[{"name":%q,"feature":true,"part":%d}]}}`, c.entry, c.position)
		once := NameParts(old, []byte(c.settings))
		for _, text := range [][]byte{once, NameParts(once, []byte(c.settings))} {
			var creature rules.Creature
			if err := json.Unmarshal(text, &creature); err != nil || creature.Effects[0].Part != c.want {
				t.Errorf("%s %d became %s (%v), want %q", c.entry, c.position, text, err, c.want)
			}
		}
	}
}

func TestAnExportsRulesMayFollowItsCreatures(t *testing.T) {
	s := newScanner([]byte(`{"format":"gambeson-campaign","version":2,"creatures":[{}],"settings":{"rules":{"tuning":{
		"features":[{"name":"Ward","choices":["heat"],"do":[{"choice":"heat","modifiers":[{"resist":"fire"}]}]}]}}}}`), nil)
	got := s.nameParts([]byte(`{"vitals":{"conditions":[{"name":"Ward","part":1}]}}`))
	if want := `{"vitals":{"conditions":[{"name":"Ward","part":"heat"}]}}`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
