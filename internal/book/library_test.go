package book

import (
	"encoding/json"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"gambeson/internal/rules"
)

// loadWith loads the built-in library with more entries at the end of one of its files.
func loadWith(t *testing.T, file, more string) (*rules.Library, error) {
	t.Helper()
	paths, err := fs.Glob(files, "data/*/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	copied := fstest.MapFS{}
	for _, path := range paths {
		text, err := files.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if path == "data/2014/"+file {
			text = append(text, more...)
		}
		copied[path] = &fstest.MapFile{Data: text}
	}
	return Load(copied)
}

func under(effects ...rules.Effect) *rules.Creature {
	c := &rules.Creature{}
	c.Scores, c.MaxHP, c.HP, c.Effects = rules.Scores{10, 10, 10, 10, 10, 10}, 10, 10, effects
	return c
}

func reasons(b *rules.Book, attacker, target *rules.Creature) string {
	var roll rules.AttackRoll
	b.Aim(&roll, &rules.Strike{}, attacker, target, nil)
	var all []string
	for _, c := range roll.Circumstances {
		all = append(all, c.Whose+" "+string(c.Condition)+" "+string(c.Mode))
	}
	return strings.Join(all, "; ")
}

func TestTwoMoreConditionsShiftNothing(t *testing.T) {
	larger, err := loadWith(t, "conditions.yaml", `
  addled:
    modifiers: {to: attack, mode: disadvantage, if: target-oiled}
  oiled:
    modifiers: {to: attacked, mode: advantage, if: prone, unless: target-blinded}
`)
	if err != nil {
		t.Fatal(err)
	}
	before, after := Under(rules.House), larger.Book(rules.Rules{})
	creatures := []*rules.Creature{under(), under()}
	creatures[0].Prone = true
	for _, name := range before.ConditionNames() {
		imposed := rules.Effect{Name: "Hex", Feature: true, Imposes: rules.Condition(name).Set()}
		creatures = append(creatures, under(rules.Effect{Name: name}), under(imposed))
	}
	for _, attacker := range creatures {
		for _, target := range creatures {
			if got, want := reasons(after, attacker, target), reasons(before, attacker, target); got != want {
				t.Errorf("%v against %v: %q, want %q", attacker.ConditionNames(), target.ConditionNames(), got, want)
			}
		}
	}

	var stored rules.Effect
	if err := json.Unmarshal([]byte(`{"name":"Grease","feature":true,"imposes":"oiled"}`), &stored); err != nil {
		t.Fatal(err)
	}
	addled, oiled := under(rules.Effect{Name: "addled"}), under(stored)
	oiled.Prone = true
	want := "target oiled advantage; target prone advantage; attacker addled disadvantage"
	if got := reasons(after, addled, oiled); got != want {
		t.Errorf("with the two: %q, want %q", got, want)
	}
	if got := reasons(before, addled, oiled); got != "target prone advantage" {
		t.Errorf("under a library without them: %q", got)
	}
	if name, _, _ := after.ParseCondition("Addl"); name != "addled" {
		t.Errorf("Addl is %q", name)
	}
}

func TestALibraryRefusesConditionsThatItLacksOrCannotTellApart(t *testing.T) {
	for _, c := range []struct{ file, more, want string }{
		{"conditions.yaml", "  bloodied: {about: x}\n", "“bloodied” has a meaning already"},
		{"conditions.yaml", "  hurt: {about: x}\n", "“target-hurt” has a meaning already"},
		{"conditions.yaml", "  Bad Name: {about: x}\n", "will not do as a condition's name"},
		{"conditions.yaml", "  oiled: {modifiers: {prevents: graplled}}\n", "Did you mean grappled"},
		{"weapons.yaml", "  Bolas: {hit: {condition: prone, unless: target-pron}}\n", "Did you mean target-prone"},
	} {
		if _, err := loadWith(t, c.file, c.more); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: %v, want %q", c.more, err, c.want)
		}
	}
	_, err := ReadRules([]byte("features:\n  Trip:\n    do:\n      condition: [prone, stuned]\n"))
	if err == nil || !strings.Contains(err.Error(), "4") || !strings.Contains(err.Error(), "Did you mean stunned") {
		t.Errorf("a rules file: %v", err)
	}
}

func TestAStrikeCarriesItsRange(t *testing.T) {
	library, err := loadWith(t, "weapons.yaml",
		"  Chakram: {damage: 1d6 slashing, is: thrown, reach: 5, normal: 25, long: 75}\n")
	if err != nil {
		t.Fatal(err)
	}
	c := under()
	for _, name := range []rules.WeaponName{"Chakram", "Glaive", "Longbow"} {
		c.Attacks = append(c.Attacks, rules.Attack{Name: string(name), Weapon: name})
	}
	c.Attacks = append(c.Attacks,
		rules.Attack{Name: "Long Spear", Weapon: "Spear", Range: rules.Range{Reach: 10}},
		rules.Attack{Name: "Claw", Variants: []rules.Variant{{Label: "flung", Range: rules.Range{Normal: 30}}}},
	)
	arsenal := library.Book(rules.Rules{}).Arsenal(c)
	for name, want := range map[string]rules.Range{
		"Chakram (thrown)":    {Reach: 5, Normal: 25, Long: 75},
		"Glaive":              {Reach: 10},
		"Longbow":             {Normal: 150, Long: 600},
		"Long Spear (thrown)": {Reach: 10, Normal: 20, Long: 60},
		"Claw":                {},
		"Claw (flung)":        {Normal: 30},
	} {
		if got := rules.FindArmed(arsenal, name).Strikes[0].Range; got != want {
			t.Errorf("%s: %+v, want %+v", name, got, want)
		}
	}
}
