package combat_test

import (
	"testing"

	"gambeson/internal/testkit/scene"
)

const (
	priest = " class:cleric 17 wis:16"
	druid  = " class:druid 17 wis:16"
)

// inBothEditions plays a fight under each. The first creature is the caster.
func inBothEditions(t *testing.T, size string, creatures []string, play func(*testing.T, *scene.Table)) {
	t.Helper()
	for _, edition := range []string{"2014", "2024"} {
		t.Run(edition, func(t *testing.T) { play(t, fieldOf(t, edition, size, creatures...)) })
	}
}

func left(t *testing.T, table *scene.Table, line string, want int) {
	t.Helper()
	if got := table.Do(line).Result.Creature.Movement; got != want {
		t.Errorf("%s leaves %d ft, and should leave %d", line, got, want)
	}
}

// middle checks the square of the thing that the first zone on the map has in its middle.
func middle(t *testing.T, table *scene.Table, owner, want string) {
	t.Helper()
	core, _ := table.Game().BoardOf(table.Find(owner)).Zones()[0].Core()
	if got := core.Square.String(); got != want {
		t.Errorf("it is at %s, and should be at %s", got, want)
	}
}

func TestASpiritualWeaponHasASquareAndMovesTwentyFeet(t *testing.T) {
	all := []string{"Pia A2" + priest, "Near E2", "Mid I2", "Far T2"}
	inBothEditions(t, "20x3", all, func(t *testing.T, table *scene.Table) {
		table.Refuses("/cast spell:Spiritual Weapon who:Pia targets:Far", "95 ft away")
		table.Do("/cast spell:Spiritual Weapon who:Pia targets:Near")
		middle(t, table, "Pia", "D2")
		attacks := table.Do("/cast spell:Spiritual Weapon who:Pia targets:Mid").Result.Attacks
		if len(attacks) != 1 || attacks[0].Cover != "" {
			t.Errorf("Near is between Pia and Mid, and gives no cover from the weapon: %+v", attacks)
		}
		middle(t, table, "Pia", "H2")
		table.Refuses("/cast spell:Spiritual Weapon who:Pia targets:Far", "60 ft from it")
		table.Refuses("/cast spell:Spiritual Weapon who:Pia at:M2", "25 ft from where it is")
		attacks = table.Do("/cast spell:Spiritual Weapon who:Pia targets:Far approach:true").Result.Attacks
		if attacks != nil {
			t.Errorf("it attacked from afar: %+v", attacks)
		}
		middle(t, table, "Pia", "L2")
		table.Do("/map paint squares:K1:K3 as:wall")
		table.Refuses("/cast spell:Spiritual Weapon who:Pia targets:Mid", "behind a wall")
		table.Do("/cast spell:Spiritual Weapon who:Pia at:P1")
		middle(t, table, "Pia", "P1")
		standing(t, table, "Pia A2 100")
	})
}

func TestArcaneHandPushesFromWhereItIsAndKeepsUp(t *testing.T) {
	inBothEditions(t, "20x8", []string{"Wyn A4" + mage, "Orc J4"}, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Arcane Hand who:Wyn targets:Orc choice:push at:K4")
		standing(t, table, "Orc F3 100")
		middle(t, table, "Wyn", "G3")
	})
}

func TestLightningFallsUnderTheCloudWhereverItsCasterGoes(t *testing.T) {
	all := []string{"Dru A1" + druid, "Near M1", "Far P1"}
	table := fieldOf(t, "2024", "20x3", all...)
	table.Refuses("/cast spell:Call Lightning who:Dru at:P1", "75 ft away, and it reaches 60")
	table.Do("/cast spell:Call Lightning who:Dru at:Near", "/move who:Dru to:G1")
	table.Refuses("/cast spell:Call Lightning who:Dru at:P1", "75 ft from the middle of its cloud")
	table.Refuses("/cast spell:Call Lightning who:Dru targets:Far", "its cloud")
	table.Do("/cast spell:Call Lightning who:Dru at:M1")
	standing(t, table, "Near M1 88", "Far P1 100")
}

func TestThicketsCostFourfoldAndAHeadwindDouble(t *testing.T) {
	inBothEditions(t, "12x1", []string{"Dru A1" + druid, "Orc H1"}, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Gust of Wind who:Dru at:B1", "/map place who:Orc at:H1")
		left(t, table, "/move who:Orc to:I1", 25)
		left(t, table, "/move who:Orc to:G1", 5)
		table.Do("/cast spell:Wall of Thorns who:Dru at:C1")
		left(t, table, "/move who:Dru to:C1", 5)
	})
	inBothEditions(t, "12x1", []string{"Dru A1" + druid}, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Plant Growth who:Dru at:F1")
		left(t, table, "/move who:Dru to:B1", 10)
		table.Refuses("/move who:Dru to:C1", "That takes 20 ft")
	})
}

func TestAGlobeStaysPutAndKeepsOutLowSpellsFromOutside(t *testing.T) {
	all := []string{"Wyn C2" + mage, "Foe L2" + mage, "In D2", "Out F2"}
	inBothEditions(t, "14x3", all, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Globe of Invulnerability who:Wyn", "/cast spell:Fireball who:Foe at:E2 level:5")
		standing(t, table, "Wyn C2 100", "In D2 100", "Out F2 80")
		table.Do("/cast spell:Magic Missile who:Wyn targets:In", "/map place who:Wyn at:I1")
		table.Do("/cast spell:Magic Missile who:Wyn targets:In")
		standing(t, table, "In D2 91")
		table.Do("/cast spell:Chain Lightning who:Foe targets:In")
		standing(t, table, "In D2 71")
	})
}

func TestAWallOfFireBurnsOnItsFarSideAndInsideItsRing(t *testing.T) {
	all := []string{"Wyn A5" + mage, "Cool E5", "Hot H5", "Clear I5"}
	inBothEditions(t, "14x9", all, func(t *testing.T, table *scene.Table) {
		round := []string{"/encounter next", "/encounter next", "/encounter next", "/encounter next"}
		table.Do("/cast spell:Wall of Fire who:Wyn at:F5")
		table.Do(round...)
		standing(t, table, "Cool E5 100", "Hot H5 90", "Clear I5 100")
		table.Do("/cast spell:Wall of Fire who:Wyn at:I5 choice:ring")
		table.Do(round...)
		standing(t, table, "Cool E5 100", "Hot H5 80", "Clear I5 90")
	})
}

func TestNobodyHasCoverFromAWallThatRisesOnThem(t *testing.T) {
	table := battlefield(t, "9x9", "Wyn A5"+mage, "Ann F1", "Bob F3", "Cid F5")
	for _, save := range table.Do("/cast spell:Wall of Fire who:Wyn at:F5").Result.Saves {
		if save.Total != 5 {
			t.Errorf("%s saved with %d", save.Name, save.Total)
		}
	}
}

func TestAWallOfForcePushesAsideAndStopsAreas(t *testing.T) {
	all := []string{"Wyn A2" + mage, "Orc F2", "Near D1"}
	inBothEditions(t, "12x3", all, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Wall of Force who:Wyn at:F2")
		standing(t, table, "Orc G2 100")
		if got := caughtBy(table, "/cast spell:Fireball who:Wyn at:E2"); got != "Near Wyn" {
			t.Errorf("caught %s", got)
		}
		table.Do("/cast spell:Misty Step who:Wyn at:G1")
	})
	inBothEditions(t, "12x9", all, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Wall of Force who:Wyn at:G3 choice:dome", "/move who:Orc to:G3")
		standing(t, table, "Orc G3 100")
		table.Refuses("/move who:Orc to:J3", "no way there")
		table.Refuses("/cast spell:Fire Bolt who:Wyn targets:Orc", "behind a wall")
	})
}

func TestBladesGiveCoverAndWindTurnsArrowsAside(t *testing.T) {
	all := []string{"Pia A2" + priest, "Orc H2"}
	inBothEditions(t, "12x3", all, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Blade Barrier who:Pia at:E2")
		got := table.Do("/cast spell:Guiding Bolt who:Pia targets:Orc").Result.Attacks[0].Cover
		if got != "three-quarters" {
			t.Errorf("the cover is %q", got)
		}
		table.Do("/heal who:Orc amount:100", "/cast spell:Wind Wall who:Pia at:E2")
		table.Do("/weapon add who:Pia name:Shortbow", "/attack attacker:Pia target:Orc with:Shortbow roll:19")
		standing(t, table, "Orc H2 100")
		table.Do("/cast spell:Guiding Bolt who:Pia targets:Orc roll:19")
		standing(t, table, "Orc H2 92")
	})
}

func TestACageHoldsAllButOneWhoSavesToTeleport(t *testing.T) {
	all := []string{"Wyn A2" + mage, "Foe G2" + mage}
	inBothEditions(t, "14x6", all, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Forcecage who:Wyn at:F1", "/cast spell:Fire Bolt who:Wyn targets:Foe roll:1")
		table.Refuses("/move who:Foe to:J2", "no way there")
		table.Refuses("/move who:Wyn to:F2", "no way there")
		table.Do("/cast spell:Misty Step who:Foe at:L2")
		standing(t, table, "Foe G2 100")
		table.Do(":dice 2 20", "/cast spell:Misty Step who:Foe at:L2")
		standing(t, table, "Foe L2 100")
	})
}

func TestAMagicCircleKeepsOutItsOwnKind(t *testing.T) {
	table := battlefield(t, "10x4", "Pia B2"+priest, "Ghoul G2", "Imp G3")
	table.Find("Ghoul").Type, table.Find("Imp").Type = "undead", "fiend"
	table.Do("/cast spell:Magic Circle who:Pia at:C3 choice:undead", "/move who:Imp to:D3")
	table.Refuses("/move who:Ghoul to:D2", "no way there")
}

func TestAPrismaticWallBlindsTheNearAndBurnsWhoeverCrosses(t *testing.T) {
	table := battlefield(t, "14x1", "Wyn A1"+mage, "Orc K1")
	table.Do("/cast spell:Prismatic Wall who:Wyn at:E1", "/move who:Orc to:I1")
	if !table.Find("Orc").Has("blinded") {
		t.Error("the glare did nothing")
	}
	table.Refuses("/cast spell:Fire Bolt who:Wyn targets:Orc", "behind a wall")
	table.Do(":dice 1 20", "/move who:Orc to:E1")
	standing(t, table, "Orc E1 75")
}

func TestAGuardianFillsALargeSpaceAndAHoundBitesByItself(t *testing.T) {
	all := []string{"Pia A2" + priest, "Orc K2"}
	inBothEditions(t, "14x6", all, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Guardian of Faith who:Pia at:E2", "/move who:Orc to:I2")
		standing(t, table, "Orc I2 100")
		table.Do("/move who:Orc to:H2")
		standing(t, table, "Orc H2 80")
		table.Refuses("/move who:Pia to:F3", "no way there")
	})
	inBothEditions(t, "30x3", []string{"Wyn A2" + mage, "Orc E2", "Elf E1"}, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Faithful Hound who:Wyn at:D2", "/encounter next", "/encounter next", "/encounter next")
		standing(t, table, "Orc E2 92", "Elf E1 100")
	})
}

func TestTheSpiritsOf2024AreLarge(t *testing.T) {
	table := fieldOf(t, "2024", "20x6", "Dru A2"+druid, "Orc H2", "Far I2")
	table.Do("/cast spell:Conjure Animals who:Dru at:E2")
	standing(t, table, "Orc H2 94", "Far I2 100")
	for at, want := range map[string]bool{"D2": true, "C2": false} {
		table.Do("/map place who:Dru at:" + at)
		if got := table.Find("Dru").Under("Beside the Pack") != nil; got != want {
			t.Errorf("at %s, having the pack's advantage is %v", at, got)
		}
	}
	table.Do("/cast spell:Conjure Elemental who:Dru at:K2", "/move who:Far to:J2")
	standing(t, table, "Far J2 100")
	table.Do("/move who:Far to:K2")
	standing(t, table, "Far K2 84")
}

func TestATsunamiRollsOnWithThoseInIt(t *testing.T) {
	table := fieldOf(t, "2024", "40x5", "Dru A3"+druid, "Orc L3", "Far U3")
	table.Do("/cast spell:Tsunami who:Dru at:J3", "/encounter next", "/encounter next", "/map place who:Far at:U1")
	standing(t, table, "Orc L3 88", "Far U1 100")
	table.Do("/encounter next")
	standing(t, table, "Orc V3 78", "Far U1 90")
}
