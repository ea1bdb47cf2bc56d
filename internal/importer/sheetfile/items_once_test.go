package sheetfile

import (
	"fmt"
	"slices"
	"testing"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// itemFacts is played, with the figures that items change.
func itemFacts(c *rules.Creature) []string {
	save := plainRules().SavingThrow(c, rules.INT, rules.Occasion{})
	total := save.Bonus.Total
	for _, boost := range save.Boosts {
		total += boost.Flat
	}
	carried := names.Of(c.Items, func(i rules.Carried) string { return fmt.Sprint(i.Label(), " ", i.Count) })
	return append(played(c), fmt.Sprint("items ", carried), fmt.Sprint("whole save ", total),
		fmt.Sprint("hp ", c.MaxHP),
		fmt.Sprint("con ", c.Score(rules.CON), " of ", c.Scores[2]), fmt.Sprint("attacks ", len(c.Attacks)))
}

func applyFile(t *testing.T, c *rules.Creature, base string, patches ...string) {
	t.Helper()
	sheet, err := Read(overlay(t, base, patches...))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := sheet.Apply(plainRules(), c); err != nil {
		t.Fatal(err)
	}
}

func wantFacts(t *testing.T, c *rules.Creature, want ...string) {
	t.Helper()
	for _, fact := range want {
		if got := itemFacts(c); !slices.Contains(got, fact) {
			t.Errorf("want %q among %q", fact, got)
		}
	}
}

func TestItemsComeWithAFileAndCountOnce(t *testing.T) {
	const (
		attuned = `"equipped": true, "isAttuned": true`
		cloak   = `"name": "Cloak of Protection", "magic": true, "canAttune": true`
		tongue  = `"name": "Flame Tongue Spear", "type": "Spear", "filterType": "Weapon", "attackType": 1, ` +
			`"categoryId": 1, "damage": {"diceString": "1d6"}, "damageType": "Piercing", "magic": true`
		worn = `"equipped": true, "attunement": "required", "attuned": true, "rarity": "rare"`
	)
	protects := []string{`bonus armor-class "value":1`, `bonus saving-throws "value":1`}
	cloakEffect := func() string { return passive("attributes.ac.bonus 2 1", "bonuses.abilities.save 2 1") }
	for _, c := range []struct {
		name, base    string
		patches, want []string
	}{
		{"a cloak", plainBeyond, these(carried(attuned, cloak, protects...)),
			these("ac 13", "whole save 1", "items [Cloak of Protection 0]")},
		{"a cloak that is not attuned", plainBeyond, these(equippedItem(cloak, protects...)),
			these("ac 12", "whole save 0", "items []")},
		{"a cloak under an AC that was typed", plainBeyond,
			these(carried(attuned, cloak, protects...), edited(1, "null", "17")), these("ac 17", "whole save 1")},
		{"an amulet", plainBeyond,
			these(equippedItem(`"name": "Amulet of Health", "magic": true`, `set constitution-score "value":19`)),
			these("con 19 of 14", "hp 54")},
		{"a stone that adds", plainBeyond,
			these(equippedItem(`"name": "Ioun Stone of Fortitude", "magic": true`,
				`bonus constitution-score "value":2`)),
			these("con 16 of 14", "hp 49")},
		{"bracers", plainBeyond, these(granted("class", "proficiency martial-weapons"), equippedItem(longbow),
			equippedItem(`"name": "Bracers of Archery", "magic": true`, `damage longbow "value":2`)),
			these("Longbow: 5, 1d8+4 piercing")},
		{"a weapon's extra dice", plainBeyond, these(equippedItem(tongue, `damage fire "dice":{"diceString":"2d6"}`)),
			these("Flame Tongue: 6, 1d6+3 piercing", "attacks 1")},
		{"magic armour", plainBeyond,
			these(equippedItem(plate+`, "name": "Dwarven Plate", "magic": true`, `bonus armor-class "value":2`)),
			these("ac 20", "items [Dwarven Plate 0]")},
		{"potions in two stacks, and a wand in the pack", plainBeyond,
			these(potions(2), potions(1), carried(`"equipped": false`, `"name": "Wand of Web", "magic": true`)),
			these("items [Potion of Greater Healing 3 Wand of Web 0]", "Web (Wand of Web): +7, DC 15")},

		{"Foundry's cloak", plainFoundry, these(owned("equipment", "Cloak of Protection", worn, cloakEffect())),
			these("ac 13", "whole save 1", "items [Cloak of Protection 0]")},
		{"Foundry's cloak with no effect", plainFoundry, these(owned("equipment", "Cloak of Protection", worn)),
			these("ac 13", "whole save 1")},
		{"Foundry's cloak, typed in", plainFoundry, these(owned("equipment", "Cloak of Protection", worn),
			system(`"bonuses": {"abilities": {"save": "1"}}`),
			onActor(effect(`"name": "Mine"`, "attributes.ac.bonus 2 1"))),
			these("ac 13", "whole save 1")},
		{"Foundry's amulet", plainFoundry,
			these(owned("equipment", "Amulet of Health", worn, passive("abilities.con.value 4 19"))),
			these("con 19 of 14", "hp 54")},
		{"Foundry's amulet with no effect", plainFoundry, these(owned("equipment", "Amulet of Health", worn)),
			these("con 19 of 14")},
		{"Foundry's weapon", plainFoundry, these(owned("weapon", "Dragon Slayer Spear", worn+`, "magicalBonus": 1, `+
			`"actionType": "mwak", "weaponType": "simpleM", `+
			`"damage": {"parts": [["1d6 + @mod", "piercing"], ["3d6", "piercing"]]}`)),
			these("Dragon Slayer: 7, 1d6+4 piercing", "attacks 1")},
		{"Foundry's scrolls", plainFoundry, these(owned("consumable", "Spell Scroll: Bless", `"quantity": 2`)),
			these("items [Scroll of Bless 2]")},
	} {
		t.Run(c.name, func(t *testing.T) {
			creature := rules.New("Tam")
			for range 2 { // a second import changes nothing
				applyFile(t, creature, c.base, c.patches...)
				wantFacts(t, creature, c.want...)
			}
		})
	}
}
