package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestChoosingMasteredWeapons(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Old class:fighter 5", "/rules set edition:2024",
		"/character create name:Grog class:barbarian 1 str:16 weapon:maul", "/monster add name:Dummy ac:30 hp:99")
	table.Refuses("/weapon master who:Old weapons:maul", "no Weapon Mastery", "edition:2024")
	table.Refuses("/weapon master who:Grog weapons:longbow", "Longbow is not a weapon that Grog can master")
	table.Refuses("/weapon master who:Grog weapons:maul, glaive, club", "2 kinds")
	table.Says("/character show who:Grog", "2024 edition", "Topple")
	table.Says("/weapon master who:Grog weapons:glaive, great axe", "Graze", "Cleave", "!Topple")
	table.Do("/weapon add who:Grog name:glaive", ":dice 4 1")
	table.Says("/attack attacker:Grog target:Dummy with:glaive", "Graze")
	table.Says("/attack attacker:Grog target:Dummy with:glaive mastery:false", "!Graze")
	table.Says("/weapon master who:Grog weapons:none", "Topple", "Graze")
}

func TestWhatOnlyTheOtherEditionHasIsNamedAndUsed(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Old class:warlock 5")
	table.Refuses("/spell add name:Chromatik Orb", "Chromatic Orb")
	table.Says("/spell add name:Chromatic Orb", "learns Chromatic Orb")
	table.Refuses("/feature add name:Tactical Mnd", "Tactical Mind")
	table.Refuses("/rules set edition:5.5", "2014", "2024")
	table.Says("/character edit edition:2024", "2024 edition")
	table.Refuses("/spell add name:Feeblemnd", "Feeblemind")
}

func TestSetupAsksForTheEdition(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/setup class:cleric name:Old")
	table.Says("/setup", "2014 edition")
	table.Says(":choose 2024 edition", "2024 edition", "The SRD has 330")
	table.Do("/rules set tuning:grim")
	table.Says("/rules show", "The 2024 edition")
	table.Says("/rules set edition:2024", "Old", "/character edit edition:2024")
}

func TestThePanelHoldsAMasteryBack(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/rules set edition:2024", "/character create name:Pim class:rogue 5 weapon:rapier",
		"/monster add name:Dummy ac:10 hp:99", "/encounter start", "/encounter join who:Pim initiative:20",
		"/encounter join who:Dummy initiative:1", "/encounter next", ":dice 4 15")
	table.Says("/turn", "No mastery", "End turn")
	table.Do(":choose Dummy", ":press No mastery", ":press Rapier")
	table.Says("/monster show who:Dummy", "!Vex")
	table.Do("/turn", ":press No mastery", ":press Rapier")
	table.Says("/monster show who:Dummy", "Vex")
}
