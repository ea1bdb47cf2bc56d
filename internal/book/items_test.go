package book_test

import (
	"slices"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

func TestItemsGiveTheRightNumbers(t *testing.T) { playScenes(t, "testdata/items.txt") }

// TestEveryItemWorks hands each item to a character in a fight, uses it in each of its ways, and rolls around it.
func TestEveryItemWorks(t *testing.T) {
	for i, edition := range rules.Editions {
		t.Run(edition.String(), func(t *testing.T) {
			t.Parallel()
			b := book.In(edition, rules.Rulesets()[i])
			table := newTable(t, "/rules set edition:"+edition.String()+" ruleset:"+string(b.Ruleset()), ":dice 3 12",
				"/character create name:Hero class:wizard 20 hp:300 weapon:longsword armour:leather",
				"/character create name:Ally hp:300", "/monster add name:Foe ac:10 hp:900",
				"/cast spell:Fireball who:Hero targets:Foe", "/encounter start",
				"/encounter join who:Hero initiative:20",
				"/encounter join who:Ally initiative:15", "/encounter join who:Foe initiative:10", "/encounter next")
			defer checkUndone(t, table)()
			for _, f := range b.Items() {
				if err := f.CheckIdleKeys(); err != nil {
					t.Errorf("%s: %v", f.Name, err)
				}
				trial := trial{t: t, table: table}
				trial.do("/item add who:Hero name:%s", f.Name)
				trial.useItem(b, f)
				trial.undoTo(0)
			}
		})
	}
}

func (tr *trial) useItem(b *rules.Book, f *rules.Feature) {
	holder := rules.New("Holder")
	holder.MaxHP, holder.Gear.Armour = 10, "leather"
	item, _, err := b.Give(holder, rules.ItemGrant{Entry: f})
	if err != nil {
		tr.t.Fatal(err)
	}
	kit, mark := b.Kit(holder), tr.done
	for _, known := range slices.Concat(kit.Features, kit.Spells) {
		command, target := "/use ability", "Hero"
		if known.IsSpell() {
			command = "/cast spell"
		}
		if known.Harmful() || known.Targets.Other {
			target = "Foe"
		}
		if known.Usable() && known.When == 0 && known.Only == nil && !known.AnyStep(rules.Is[*rules.ReviveVerb]) {
			tr.do("%s:%s who:Hero targets:%s", command, known.Name, target)
			tr.do("/encounter next")
			tr.undoTo(mark)
		}
	}
	if f.Item.Kind == rules.MagicWeapon {
		tr.do("/attack attacker:Hero target:Foe with:%s roll:20", item.Label())
	}
	tr.do("/attack attacker:Foe target:Hero to-hit:30 damage:2d6+20 slashing")
	tr.do("/encounter next")
}

func TestItemsAreFoundHoweverTheyAreWorded(t *testing.T) {
	finder := book.Under(rules.House).ItemFinder()
	for typed, want := range map[string][2]string{
		"cloak of protection": {"Cloak of Protection"}, "Bracers of Defence": {"Bracers of Defense"},
		"+1 long sword": {"Weapon +1", "Longsword"}, "Crossbow, Light, +2": {"Weapon +2", "Light Crossbow"},
		"Shield, +1": {"Shield +1"}, "Half Plate +1": {"Armor +1", "half-plate"},
		"Studded Leather, +3": {"Armor +3", "studded-leather"}, "Mithril Chain Mail": {"Mithral Armor", "chain-mail"},
		"Armor of Fire Resistance, Plate": {"Armor of Fire Resistance", "plate"}, "Dwarven Plate": {"Dwarven Plate"},
		"Flame Tongue Greatsword": {"Flame Tongue", "Greatsword"}, "Vorpal Scimitar": {"Vorpal Sword", "Scimitar"},
		"Rapier of Life Stealing":     {"Sword of Life Stealing", "Rapier"},
		"Potion of Healing (Greater)": {"Potion of Greater Healing"}, "potions of healing": {"Potion of Healing"},
		"Belt of Giant Strength (Hill)": {"Belt of Hill Giant Strength"},
		"Spell Scroll: Mage Armor":      {"Scroll of Mage Armor"}, "Spell Scroll (Spell Level 1)": {},
		"Longsword": {}, "Plate": {}, "Shield": {}, "Flame Tongue Wand": {}, "Moon-Touched Longsword": {}, "": {},
	} {
		var got [2]string
		if f, base := finder.Find(typed); f != nil {
			got = [2]string{f.Name, base}
		}
		if got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}

func TestAPotionTakesABonusActionIn2024(t *testing.T) {
	for edition, want := range map[rules.Edition]rules.Time{rules.Edition2014: "",
		rules.Edition2024: rules.BonusAction} {
		for _, f := range book.In(edition, rules.House).Items() {
			if f.Item.Is(rules.Potion) && f.Time != want {
				t.Errorf("%s of %s takes %q, want %q", f.Name, edition, f.Time, want)
			}
		}
	}
}
