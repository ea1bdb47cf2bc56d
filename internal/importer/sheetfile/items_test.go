package sheetfile

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

func magicItem(name string, specs ...string) string {
	return carried(`"equipped": true, "isAttuned": true`,
		fmt.Sprintf(`"name": %q, "magic": true, "canAttune": true`, name),
		specs...)
}

func potions(count int) string {
	return carried(fmt.Sprint(`"quantity": `, count), `"name": "Potion of Healing (Greater)", "filterType": "Potion"`)
}

func withItems(t *testing.T, c *rules.Creature, base string, patches ...string) *rules.Creature {
	t.Helper()
	s, err := Read(overlay(t, base, patches...))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := s.Apply(plainRules(), c); err != nil {
		t.Fatal(err)
	}
	return c
}

// itemFigures gives the AC, the CON score, the hit points and what the sheet itself adds to saves and resists.
func itemFigures(c *rules.Creature) string {
	return strings.TrimSpace(fmt.Sprintf("AC %d, CON %d, %d HP, %+d %s", plainRules().PlainAC(c), c.Score(rules.CON),
		c.MaxHP, c.SaveBonus, c.Resist))
}

func TestAnItemCountsOnceAndGoesWhole(t *testing.T) {
	const rare = `"equipped": true, "rarity": "rare"`
	for _, c := range []struct{ item, base, patch, with, without string }{
		{"Cloak of Protection", plainBeyond,
			magicItem("Cloak of Protection", `bonus armor-class "value":1`, `bonus saving-throws "value":1`),
			"AC 13, CON 14, 44 HP, +0", "AC 12, CON 14, 44 HP, +0"},
		{"Amulet of Health", plainBeyond, magicItem("Amulet of Health", `set constitution-score "value":19`),
			"AC 12, CON 19, 54 HP, +0", "AC 12, CON 14, 44 HP, +0"},
		{"Belt of Dwarvenkind", plainBeyond,
			magicItem("Belt of Dwarvenkind", `bonus constitution-score "value":2`, "resistance poison"),
			"AC 12, CON 16, 49 HP, +0", "AC 12, CON 14, 44 HP, +0"},
		{"Ring of Protection", plainFoundry,
			owned("equipment", "Ring of Protection", rare,
				passive("attributes.ac.bonus 2 1", "bonuses.abilities.save 2 1")),
			"AC 13, CON 14, 44 HP, +0", "AC 12, CON 14, 44 HP, +0"},
		{"Ring of Protection", plainFoundry, owned("equipment", "Ring of Protection", rare),
			"AC 13, CON 14, 44 HP, +0", "AC 12, CON 14, 44 HP, +0"},
		{"Amulet of Health", plainFoundry,
			owned("equipment", "Amulet of Health", rare, passive("abilities.con.value 4 19")),
			"AC 12, CON 19, 54 HP, +0", "AC 12, CON 14, 44 HP, +0"},
	} {
		hero := withItems(t, rules.New("Hero"), c.base, c.patch)
		if got := itemFigures(hero); got != c.with || hero.Carrying(c.item) == nil {
			t.Fatalf("with %s: got %s and %v, want %s", c.item, got, hero.Items, c.with)
		}
		plainRules().Take(hero, *hero.Carrying(c.item))
		if got := itemFigures(hero); got != c.without {
			t.Errorf("without %s: got %s, want %s", c.item, got, c.without)
		}
	}
}

func TestAMagicWeaponAddsItsDamageOnce(t *testing.T) {
	brand := carried(`"isAttuned": true`, `"name": "Frost Brand Longsword", "type": "Longsword", "magic": true,
		"filterType": "Weapon", "attackType": 1, "categoryId": 1, "damage": {"diceString": "1d8"},
		"damageType": "Slashing"`,
		`damage cold "dice": {"diceString": "1d6"}`)
	b, hero := plainRules(), withItems(t, rules.New("Hero"), plainBeyond, brand)
	_, damage := b.Standing(hero, &rules.FindArmed(b.Arsenal(hero), "Frost Brand").Strikes[0])
	if got := damage.String(); got != "1d8+3 slashing + 1d6 cold" || len(hero.Attacks) != 1 {
		t.Errorf("got %s, of %d attacks", got, len(hero.Attacks))
	}
}

func TestItemsThroughAnotherImport(t *testing.T) {
	b, wand := plainRules(), magicItem("Wand of Web")
	hero := withItems(t, rules.New("Hero"), plainBeyond, potions(3), wand,
		carried(`"equipped": true`, `"name": "Ring of Protection", "magic": true, "canAttune": true`))
	hero.UseUp(b.Item(hero.Items[0].Name), 1)
	if _, _, err := b.Give(hero, rules.ItemGrant{Entry: b.Item("Amulet of Health")}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		patches []string
		want    string
	}{
		{these(potions(3), wand), "[2 Wand of Web Amulet of Health] 54"},
		{these(potions(5)), "[5 Amulet of Health] 54"},
	} {
		withItems(t, hero, plainBeyond, c.patches...)
		listed := names.Of(hero.Items, rules.Carried.Label)
		listed[0] = fmt.Sprint(hero.Items[0].Count)
		if got := fmt.Sprint(listed, hero.MaxHP); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
