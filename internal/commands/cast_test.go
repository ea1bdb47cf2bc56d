package commands_test

import (
	"slices"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func castersTable(t *testing.T, script ...string) *tabletest.Table {
	t.Helper()
	table := tabletest.New(t, ":dice 3 10", "/character create name:Wyn class:wizard 17 int:18 hp:200",
		"/character create name:Finn hp:200", "/monster add name:Dummy ac:10 hp:500",
		"/monster add name:Other ac:10 hp:500")
	table.Do(script...)
	return table
}

func TestSpellsKeepSecrets(t *testing.T) {
	t.Parallel()
	c := castersTable(t, "/monster add name:Lurker ac:10 hp:77 hidden:true")
	if reply := c.Do("/cast who:Wyn spell:Fireball targets:Dummy, Lurker"); !reply.Private {
		t.Error("a spell on a hidden monster is public")
	}
	c.Do("/cast who:Lurker spell:Bless targets:Finn secret:true")
	c.Do(":as ana", "/character create name:Ana class:wizard 5 int:16 hp:20")
	c.Refuses("/cast spell:Fire Bolt targets:Lurker")
	c.Refuses("/cast who:Dummy spell:Fire Bolt targets:Ana")
	c.Says("/cast spell:Magic Missile targets:Dummy", "!500", "!464")
	c.Says("/cast spell:Dispel Magic targets:Finn", "!Bless", "!Lurker")
	equal(t, "effects after the dispelling", len(c.Creature("Finn").Effects), 0)
}

func TestSpellSuggestions(t *testing.T) {
	t.Parallel()
	c := castersTable(t, "/spell add who:Wyn name:Shield", "/cast who:Wyn spell:Moonbeam")
	for typed, want := range map[string][]string{"": {"Moonbeam", "Shield"}, "bigby": {"Arcane Hand"},
		"fierball": {"Fireball"}} {
		if got := c.Do(":complete /cast who:Wyn spell:" + typed).Result.Choices; len(got) < len(want) ||
			!slices.Equal(got[:len(want)], want) {
			t.Errorf("%q suggests %q, want %q first", typed, got, want)
		}
	}
}

func TestARefusedSpellSpendsNothing(t *testing.T) {
	t.Parallel()
	c := castersTable(t, "/cast who:Wyn spell:Haste targets:Finn", "/cast who:Wyn spell:Meteor Swarm targets:Other")
	for line, says := range map[string]string{
		"Meteor Swarm targets:Dummy":              "free:true",
		"Fireball level:2 targets:Dummy":          "level 3 or higher",
		"Fire Bolt level:1 targets:Dummy":         "takes no slot",
		"Hold Person targets:Dummy, Other":        "raise",
		"Fireball":                                "targets",
		"Blur targets:Finn":                       "alone",
		"Warding Bond":                            "another creature",
		"Protection from Energy choice:psychic":   "fire",
		"Fireball targets:Dummy choice:cold":      "no choice",
		"Firebal targets:Nobody":                  "Nobody",
		"Fierball targets:Dummy":                  "Fireball",
		"Witch Bolt targets:Dummy":                "/spell add",
		"Polymorph targets:Dummy choice:Unicycle": "Unicycle",
	} {
		c.Refuses("/cast who:Wyn spell:"+line, says)
	}
}

func TestAddingAndRemovingFeatures(t *testing.T) {
	t.Parallel()
	table := castersTable(t, "/character create name:Bru class:barbarian 14",
		"/character edit who:Finn class:fighter 1")
	table.Says("/feature add name:berserker who:Bru", "Retaliation")
	table.Refuses("/feature add name:Fighting Style who:Finn", "Archery")
	table.Refuses("/feature remove name:Second Wind who:Finn", "comes with a class")
}

func TestAFeatureThatIsRemovedIsSwitchedOff(t *testing.T) {
	t.Parallel()
	table := castersTable(t, "/weapon add who:Finn name:longbow", "/feature add name:Sharpshooter who:Finn",
		"/use ability:Sharpshooter who:Finn", "/feature remove name:Sharpshooter who:Finn")
	if got := table.Do("/attack attacker:Finn target:Dummy").Result.Attacks[0]; got.Total != 12 || got.HP != 3 {
		t.Errorf("the attack came to %+v, want 12 to hit and 3 damage", got)
	}
}
