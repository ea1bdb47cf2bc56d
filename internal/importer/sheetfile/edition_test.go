package sheetfile

import (
	"fmt"
	"testing"

	"gambeson/internal/rules"
)

const (
	beyond2024  = `{"classes": [{"level": 1, "definition": {"name": "Paladin", "sources": [{"sourceId": 145}]}}]}`
	foundry2024 = `{"name": "Tam", "type": "character", "system": {
	 "abilities": {"str": {"value": 16}, "dex": {"value": 14},
	 "con": {"value": 14}, "int": {"value": 10}, "wis": {"value": 16}, "cha": {"value": 18}}},
	 "items": [{"name": "Paladin", "type": "class", "system": {"levels": 5, "source": {"rules": "2024"}}}]}`
)

func TestFeaturesOf2024(t *testing.T) {
	paladin := string(overlay(t, plainBeyond, `{"classes": null}`, beyond2024))
	feat := func(name string, source int) string {
		return fmt.Sprintf(`{"feats": [{"definition": {"name": %q, "sources": [{"sourceId": %d}]}}]}`, name, source)
	}
	trait := func(name string) string {
		return fmt.Sprintf(`{"race": {"racialTraits": [{"definition": {"name": %q}}]}}`, name)
	}
	for _, c := range []struct {
		base    string
		patches []string
		want    string // the features that are added, and then those that are not played
	}{
		{paladin, these(feat("Great Weapon Master", 145)), "[] [Great Weapon Master]"},
		{paladin, these(feat("Great Weapon Master", 2)), "[Great Weapon Master] []"},
		{paladin, these(feat("Dueling", 145), feat("Longsword (Sap)", 145)), "[Dueling] []"},
		{paladin, these(trait("Breath Weapon"), granted("race", "resistance cold")),
			"[Breath Weapon Breath Weapon (Cold)] []"},
		{paladin, these(trait("Elven Lineage"), trait("Wood Elf Lineage")), "[Elven Lineage Wood Elf] []"},
		{plainBeyond, these(trait("Stone's Endurance")), "[] [Stone's Endurance]"},
		{foundry2024, these(owned("feat", "Channel Divinity", "")), "[] []"},
		{foundry2024, these(owned("feat", "Fiendish Legacy, Abyssal", "")), "[Abyssal Legacy] []"},
	} {
		s, err := Read(overlay(t, c.base, c.patches...))
		if err != nil {
			t.Fatal(err)
		}
		hero := rules.New("Hero")
		r, err := s.Apply(plainRules(), hero)
		if got := fmt.Sprint(hero.Features, r.Unknown.Features); got != c.want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", c.patches, got, err, c.want)
		}
	}
}

func TestMasteries(t *testing.T) {
	for _, file := range [][]byte{
		overlay(t, plainBeyond, `{"classes": null}`, beyond2024,
			granted("feat", "weapon-mastery sap-war-pick", "weapon-mastery slow-crossbow-light")),
		overlay(t, foundry2024,
			system(`"traits": {"weaponProf": {"mastery": {"value": ["warpick", "lightcrossbow"]}}}`)),
	} {
		s, err := Read(file)
		if err != nil {
			t.Fatal(err)
		}
		if kinds := character(t, s).Masteries; fmt.Sprint(kinds) != "[War Pick Light Crossbow]" {
			t.Errorf("%s: got %v", s.Source, kinds)
		}
	}
}

func TestFreeCastsOfAFeat(t *testing.T) {
	hero := withItems(t, rules.New("Hero"), plainBeyond,
		`{"spells": {"feat": [{"limitedUse": {"maxUses": 1}, "definition": {"name": "Bless", "level": 1}}]}}`)
	if bless := plainRules().Spell(hero, "Bless"); !bless.Innate || bless.Most != 1 {
		t.Errorf("a fighter's Bless takes no slot: %v, and has %d uses", bless.Innate, bless.Most)
	}
}
