package campaign

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestUpgradeToFormatThree(t *testing.T) {
	tests := []struct {
		name      string
		kind      Kind
		old, want string
	}{
		{
			"an attack of format 1", EntryKind,
			`{"number":4,"volley":{"attacker":{"id":2},"target":{"id":1},"order":{"with":"Bite"},"before":{"hp":9},
				"swings":[{"strike":{"to_hit":"7"},"typed":10,"damage_dice":[[6,3]]},{"hit_dice":[[20,4]]}]}}`,
			`{"number":4,"volley":{"attack":{"attacker":2,"target":1,"with":"Bite","roll":10},"aimed":true,
				"dice":{"damage1":[[6,3]],"hit2":[[20,4]]}}}`,
		},
		{
			"one that was amended", EntryKind,
			`{"volley":{"target":{"id":1},"order":{"extra_hit":"1"},"amendments":1,
				"swings":[{"strike":{"to_hit":"8+1d4","late":"2d8 fire","halve":true,"reaction":5}}]}}`,
			`{"volley":{"attack":{"target":1,"to_hit":"8+1d4"},"aimed":true,"dice":{},
				"amendments":[{"swing":1,"extra_damage":"2d8 fire","halve":true,"defence":5}]}}`,
		},
		{
			"one whose swings differ, as format 2 stored it again", EntryKind,
			`{"volley":{"attack":{"target":1},"before":{"hp":9},
				"amendments":[{"swing":1,"to_hit":"7"},{"swing":2,"to_hit":"7+1d4"},{"swing":2,"halve":true}]}}`,
			`{"volley":{"attack":{"target":1,"to_hit":"0"},
				"amendments":[{"swing":1,"extra_hit":"7"},{"swing":2,"extra_hit":"7+1d4"},{"swing":2,"halve":true}]}}`,
		},
		{
			"an encounter of format 1", EncounterKind,
			`{"round":2,"turn":5,"order":[{"id":4},{"id":5},{"id":6}]}`,
			`{"round":2,"turn":5,"order":[{"id":4,"acted":2},{"id":5,"acted":2},{"id":6}]}`,
		},
		{"a damaged play", EntryKind, `{"volley":{"swings":7}}`, `{"volley":{"swings":7}}`},
		{"no object", EncounterKind, `[null]`, `[null]`},
	}
	decoded := func(text []byte) (value any) {
		if err := json.Unmarshal(text, &value); err != nil {
			t.Fatal(err)
		}
		return value
	}
	for _, test := range tests {
		once := Upgrade(3, test.kind, []byte(test.old))
		for _, got := range [][]byte{once, Upgrade(3, test.kind, once)} {
			if diff := cmp.Diff(decoded([]byte(test.want)), decoded(got)); diff != "" {
				t.Errorf("%s (-want +got):\n%s", test.name, diff)
			}
		}
	}
}
