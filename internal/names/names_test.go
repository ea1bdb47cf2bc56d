package names

import (
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	table := []string{"Daniel", "Dan", "Goblin 2", "Goblin 10", "Goblin 21", "Éowyn", "D’Arc"}
	for typed, want := range map[string]string{
		"dan": "Dan", "Dani": "Daniel", "Da": "", "  GOB   2 ": "Goblin 2", "gob": "", "goblin 1": "",
		"eowyn": "Éowyn", "E\u0301O": "Éowyn", "d'arc": "D’Arc", "": "", "niel": "", "Dan\u200b": "Dan",
	} {
		got := ""
		if i, ok := Find(typed, table); ok {
			got = table[i]
		}
		if got != want {
			t.Errorf("Find(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestPickOffersTheNearest(t *testing.T) {
	table := []string{"Troll", "Adult Gold Dragon", "Ogre"}
	for typed, want := range map[string]string{"Torll": "mean Troll?", "dragon": "mean Adult Gold Dragon?", "zzzz": "or Ogre."} {
		if _, err := Pick("creature", typed, table); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Pick(%q) = %v, want %q in it", typed, err, want)
		}
	}
}

func TestClean(t *testing.T) {
	if got, err := Clean(" Sir\n\u202eBors\t"); got != "Sir Bors" || err != nil {
		t.Errorf("Clean = %q, %v", got, err)
	}
	for _, bad := range []string{"", " \u200b ", "Zo\xeb", "Zo\ufffd", strings.Repeat("é", MaxLength+1)} {
		if _, err := Clean(bad); err == nil {
			t.Errorf("Clean(%q) was accepted", bad)
		}
	}
}
