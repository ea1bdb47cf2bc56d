package campaign

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

var fewMonsters = func() Bestiary {
	all := []string{
		"Goblin", "Troll", "Wolf", "Harpy", "Werewolf, Hybrid Form", "Unit 7", "Xorn", "Sword and Board", "Lich",
	}
	return Bestiary{
		Has: func(name string) bool {
			return slices.ContainsFunc(all, func(n string) bool { return names.Same(n, name) })
		},
		Find: func(typed string) (string, error) {
			i, err := names.Pick("monster", typed, all)
			if err != nil {
				return "", err
			}
			return all[i], nil
		},
	}
}()

func TestParseTroops(t *testing.T) {
	for typed, want := range map[string]string{
		"Troll, 4 Goblin":                 "[Troll 4 Goblin]",
		" a troll and four goblins ":      "[Troll 4 Goblin]",
		"troll; 2x goblin + Goblin x2,":   "[Troll 4 Goblin]",
		"Troll, Wolf, and 4 × gob":        "[Troll Wolf 4 Goblin]",
		"3 wolves & 2 Harpies, 2 liches":  "[3 Wolf 2 Harpy 2 Lich]",
		"Goblin (4), Wolf 2":              "[4 Goblin 2 Wolf]",
		"2 Xorn, 2 x Xorn":                "[4 Xorn]",
		"2 werewolf, hybrid form, Wolf":   "[2 Werewolf, Hybrid Form Wolf]",
		"Unit 7, 2 Unit 7":                "[3 Unit 7]",
		"3 Sword and Board and Troll":     "[3 Sword and Board Troll]",
		"100 Goblin":                      "[100 Goblin]",
		"100 Goblin, Troll":               "more than 100",
		"99999999999999999999999 Goblins": "more than 100",
		"0 Goblin":                        "1 or more",
		"-2 Goblin":                       "1 or more",
		" , ;":                            "names no monster",
		"3 Gobbo":                         "Goblin",
	} {
		troops, err := fewMonsters.ParseTroops(typed)
		if got := fmt.Sprint(troops); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %s, %v; want %s", typed, got, err, want)
		}
	}
}

func FuzzParseTroops(f *testing.F) {
	f.Add("a troll and 4x goblins; Wolf (2), werewolf, hybrid form")
	f.Fuzz(func(t *testing.T, typed string) {
		troops, err := fewMonsters.ParseTroops(typed)
		if err != nil {
			if refusal.As(err) == nil {
				t.Fatal(err)
			}
			return
		}
		if err := (&Prepared{Name: "Fight", Monsters: troops}).Validate(); err != nil {
			t.Fatalf("%v: %v", troops, err)
		}
		again, err := fewMonsters.ParseTroops(strings.Join(names.Of(troops, Troop.String), ", "))
		if err != nil || !slices.Equal(again, troops) {
			t.Fatalf("%v was read back as %v, %v", troops, again, err)
		}
	})
}
