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
	for typed, want := range map[string]string{"Torll": "mean Troll?", "dragon": "mean Adult Gold Dragon?",
		"zzzz": "or Ogre."} {
		if _, err := Pick("creature", typed, table); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Pick(%q) = %v, want %q in it", typed, err, want)
		}
	}
}

func TestClean(t *testing.T) {
	if got, err := Clean(" Sir\n\u202eBors\t"); got != "Sir Bors" || err != nil {
		t.Errorf("Clean = %q, %v", got, err)
	}
	for _, bad := range []string{
		"", " \u200b ", "Zo\xeb", "Zo\ufffd", strings.Repeat("é", MaxLength+1),
		"\u3164", "\u115f\u1160", "\uffa0 \u2800", "\ufe0f", "\u034f\u17b4", "\U000e0100", "\u200d", "\u20dd",
	} {
		if _, err := Clean(bad); err == nil {
			t.Errorf("Clean(%q) was accepted", bad)
		}
	}
}

func TestCleanLeavesOnlyWhatShows(t *testing.T) {
	for typed, want := range map[string]string{
		"Sir\u3164Bors\u2800": "Sir Bors", "Bo\u034frs\ufe0f": "Bors",
		"⚔\ufe0f Bors": "⚔\ufe0f Bors", "🧙\u200d♀\ufe0f": "🧙\u200d♀\ufe0f",
	} {
		got, err := Clean(typed)
		if _, found := Find(typed, []string{got}); got != want || err != nil || !found {
			t.Errorf("Clean(%q) = %q, %v; found again: %t", typed, got, err, found)
		}
	}
}

// Format 1 holds such names. Its files are checked with Tidy and keyed by Fold.
func TestBlankNamesOnRecordStillWork(t *testing.T) {
	table := []string{"Bors", "Bors\u3164", "\u3164"}
	for want, name := range table {
		if got, ok := Find(name, table); !ok || got != want || Tidy(name) != name {
			t.Errorf("%q is found as %d, %t, and tidied to %q", name, got, ok, Tidy(name))
		}
	}
}

func TestSuggestKnowsSlipsFromOtherWords(t *testing.T) {
	table := []string{"blinded", "charmed", "prone", "dying", "steel", "slashing", "Goblin", "shield", "Фёдор"}
	for typed, want := range map[string]string{
		"stel": "steel", "slahsing": "slashing", "Gobbo": "Goblin", "shiedl": "shield", "blnded": "blinded",
		"федро":   "Фёдор",
		"blessed": "", "bleeding": "", "cursed": "", "flying": "", "slowed": "", "zz": "",
	} {
		if got := strings.Join(Suggest(typed, table, 3), ","); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", typed, got, want)
		}
	}
}
