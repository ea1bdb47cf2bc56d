package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestItemsAreGivenShownTakenAndUndone(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":as ana", "/character create name:Finn class:fighter 5 con:10 hp:40 armour:chain-mail")
	before := table.State()
	table.Says("/item add name:amulet of health", "CON 10 → 19", "60/60")
	table.Says("/item add name:Flame Tongue", "Taken as longsword")
	table.Says("/item add name:Weapon +3 base:scimitar", "1d6+3 slashing", "!Taken as")
	table.Says("/item add name:Armor +1", "Chain Mail +1")
	table.Says("/item add name:adamantine armor", "takes the place of Chain Mail +1")
	table.Says("/item add name:potion of healing count:3", "Potion of Healing ×3")
	table.Says("/item add name:wand of web", "Wand of Web 7/7")
	table.Says("/character show", "Adamantine Armor, Potion of Healing ×3, Wand of Web 7/7", "!Web (Wand")
	table.Refuses("/item add name:ring of protection", "only 3")
	table.Do("/item remove name:wand of web", "/item add name:ring of protection")
	table.Says("/character show", "Saves: STR +4, CON +8")
	table.Says("/item remove name:potion count:2", "Potion of Healing ×1")
	table.Says("/item remove name:amulet", "CON 19 → 10", "40/40")
	table.Do("/use ability:Flame Tongue")
	table.Says("/item remove name:flame tongue", "gives up Flame Tongue")
	table.Says("/armour set armour:leather", "leather")
	table.Says("/character show", "Adamantine Armor (not worn)", "!Flame Tongue")
	for range 14 {
		table.Do("/undo")
	}
	if after := table.State(); after != before {
		t.Errorf("undoing left the table changed:\n%s", after)
	}
}

func TestItemSlipsAreRefusedWithTheWayOut(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Finn", "/monster add name:Dummy ac:10 hp:100")
	for line, want := range map[string]string{
		"/item add name:clok of protection":            "Cloak of Protection",
		"/item add name:ring of resistance":            "Ring of Fire Resistance",
		"/item add name:longsword":                     "/weapon add",
		"/item add name:plate":                         "/armour set",
		"/item add name:scroll":                        "Scroll of Fireball",
		"/item add name:Folding Boat":                  "/rules import",
		"/item add name:Armor +1":                      "base:chain-mail",
		"/item add name:Sun Blade base:mace":           "Longsword",
		"/item add name:Ring of Protection count:2":    "Leave count out",
		"/item add name:Ring of Protection base:plate": "Leave base out",
		"/item remove name:Ring of Protection":         "carries no items",
		"/use ability:Wand of Web targets:Dummy":       "/item add",
		"/use ability:Potion of Speed":                 "/item add",
	} {
		table.Refuses(line, want)
	}
	table.Import("features:\n  Cloak of Protection: {modifiers: {to: ac, add: 2}}")
	table.Refuses("/item add name:Cloak of Protection", "/feature add")
	table.Do("/feature add name:Cloak of Protection", ":as ana")
	table.Refuses("/item add name:Ring of Protection who:Finn", "Finn")
}

func TestAnItemsSpellsAreUsedByItsNameOrTheirs(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Finn class:fighter 1", "/monster add name:Dummy ac:10 hp:500",
		"/item add name:Staff of Fire", "/item add name:Wand of Magic Missiles", ":dice 2 2")
	table.Refuses("/use ability:Staff of Fire targets:Dummy", "Burning Hands, Fireball or Wall of Fire")
	table.Says("/use ability:staff of fire choice:fireball targets:Dummy", "16 fire", "Staff of Fire 7/10")
	table.Says("/cast spell:burning hands targets:Dummy", "Staff of Fire 6/10")
	table.Says("/use ability:wand of magic targets:Dummy amount:3", "15 damage", "4/7")
	table.Refuses("/use ability:wand of magic targets:Dummy amount:5", "more than Finn has left")
	table.Refuses("/use ability:wand of magic targets:Dummy amount:8", "1 to 7 charges")

	table.Do("/encounter start", "/encounter join who:Finn initiative:20", "/encounter join who:Dummy initiative:1",
		"/encounter next", "/turn")
	table.Do(":choose Magic Missile (Wand of Magic Missiles)", ":choose Level 2")
	table.Says(":press Cast", "12 damage", "2/7")
}

func TestCountingOnePotionEndsTheEndlessOnes(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Finn hp:40", "/damage amount:30 who:Finn", ":dice 1 10")
	table.Says("/use ability:Potion of Healing", "14/40", "!×")
	table.Do("/item add name:Potion of Healing")
	table.Says("/use ability:Potion of Healing", "18/40", "Potion of Healing ×0")
	table.Refuses("/use ability:Potion of Healing", "no Potion of Healing left", "/item add")
	table.Do("/rest kind:long")
	table.Refuses("/use ability:Potion of Healing", "no Potion of Healing left")
	table.Do("/item remove name:Potion of Healing", "/use ability:Potion of Healing")
}
