package commands_test

import (
	"os"
	"path/filepath"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

// released opens a released format's database and imports its export, which must hold the same campaign.
// Both were written by the bot of that release, and must never be made again.
func released(t *testing.T, format string) (stored, imported *tabletest.Table) {
	t.Helper()
	database, err := os.ReadFile("testdata/" + format + ".db")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "copy.db")
	if err := os.WriteFile(path, database, 0o600); err != nil {
		t.Fatal(err)
	}
	stored = tabletest.Open(t, path)
	imported = tabletest.New(t, "/campaign import file:testdata/"+format+".json", ":press Confirm")
	equal(t, "the export's campaign", imported.State(), stored.State())
	equal(t, "the length of its log", len(imported.Archive().Log), len(stored.Archive().Log))
	return stored, imported
}

func TestFormatOneOpensWhole(t *testing.T) {
	t.Parallel()
	stored, imported := released(t, "format-1")
	for _, table := range []*tabletest.Table{stored, imported} {
		table.Says("/character show who:Brienne", "+1 mithril plate (bronze suit), +1 wood shield", "39/44",
			"Dawn +7 to hit", "Hexed (3 rounds)", "STR +6")
		table.Says("/character show who:Odo", "+3 temp", "DC 15 DEX save for half, 8d6 fire")
		table.Says("/monster show who:Lurker", "hidden", "nonmagical attacks that aren't silvered")
		table.Says("/monster search text:lurk", "Lurker")
		table.Says("/rules show", "Evasion rules", "Damage cap: on", "Secrecy all")
		table.Says("/log stats", "Troll · dealt 5")
	}
	stored.Says("/amend defence:20", "0 damage", "44/44")
	turn(t, stored, "/encounter next", "1 Brienne")
	turn(t, imported, "/encounter next", "1 Brienne")
	stored.Do("/monster add name:Lurker ac:9 hp:9 count:0", "/undo")
	equal(t, "the bestiary after an undo", stored.Archive().Bestiary[0].MaxHP, 30)
	stored.Do("/undo", "/undo")
	stored.Says("/undo", "Troll → Brienne")
}

func TestFormatTwoOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	stored, imported := released(t, "format-2")
	again := tabletest.New(t)
	again.Do("/campaign import file:"+again.File(stored.Do("/campaign export").Files[0].Data), ":press Confirm")
	for _, table := range []*tabletest.Table{stored, imported, again} {
		table.Do(":dice 3 10")
		table.Says("/character show who:Brienne", "86/86", "Tourney plate", "DR 15", "Two Winds", "Aid", "Bless")
		table.Says("/character show who:Korg", "65/65", "80 ft", "1d12+6", "Bardic Inspiration")
		table.Says("/monster show who:Bog Warden", "110/152", "Bestow Curse", "Regeneration", "Marsh Breath 0/1")
		table.Says("/monster show who:Ogre", "hidden")
		table.Says("/encounter list", "Mire")
		table.Says("/log stats", "Ilse · dealt 19")
		table.Says("/damage who:Brienne amount:10 fire", "takes 5")   // the second part of a homebrew spell
		table.Says("/damage who:Brienne amount:10 cold", "takes 10")  // and not its first
		table.Says("/damage who:Odo amount:10 fire", "takes 5")       // the same for Fire Shield
		table.Says("/damage who:Lute amount:10 lightning", "takes 5") // a choice of damage type
		table.Says("/attack attacker:Tam target:Bog Warden roll:15", "Bless", "Hunter's Mark", "10 damage")
		table.Says("/attack attacker:Lute target:Bog Warden roll:19", "Bestow Curse", "poisoned")
		table.Says("/attack attacker:Goblin 1 target:Vex with:Scimitar roll:15", "restrained", "2 damage")
		table.Says("/damage who:Fern amount:15", "own shape", "46/50")
		table.Says("/condition remove name:concentrating who:Odo", "Haste on Korg")
		turn(t, table, "/encounter next", "1 Odo")
		equal(t, "the warden after Acid Arrow's second part", table.Creature("Bog Warden").HP < 100-10, true)
		table.Do(":as ana")
		table.Says("/log show", "!Longstrider", "!4d6kh3", "Slam")
	}
}

func TestFormatTwoKeepsItsJournal(t *testing.T) {
	t.Parallel()
	table, _ := released(t, "format-2")
	table.Says("/amend with:Shield", "7 damage through armour", "73/80")
	table.Do("/undo", "/undo")
	equal(t, "Odo before the slam", table.Creature("Odo").HP, 80)
	for len(table.Archive().Creatures) > 0 {
		table.Do("/undo")
	}
	table.Do("/undo")
	equal(t, "the bestiary after a second import is undone", table.Archive().Bestiary[0].MaxHP, 152)
	table.Do(":channel cellar")
	table.Says("/amend extra-damage:5", "17/22", "Dodge rules")
}
