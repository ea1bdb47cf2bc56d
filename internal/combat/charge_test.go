package combat_test

import (
	"testing"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

// give makes Ann, who is on the map, the monster that some lines of a stat block describe. Its claw deals 5.
func give(t *testing.T, table *scene.Table, traits, actions string) {
	t.Helper()
	read, err := statblock.Read([]byte("Thing\nMedium beast\nArmor Class 10\nHit Points 100\nSpeed 30 ft.\n"+
		"STR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10\nChallenge 1\nTraits\n"+traits+"\nActions\n"+
		"Claw. Melee Weapon Attack: +9 to hit, reach 5 ft. Hit: 1d6 + 3 slashing damage.\n"+actions), 1)
	if err != nil {
		t.Fatal(err)
	}
	c := table.Find("Ann")
	c.Sheet = read.Monsters[0].Sheet
	c.Unready()
}

const hero = " class:fighter 1"

func TestAChargeIsTakenAfterAStraightRun(t *testing.T) {
	const charge = "Charge. If the thing moves at least 20 feet straight toward a target and then hits it with a " +
		"claw, " +
		"the target takes an extra 2d6 damage. It must succeed on a DC 20 Strength saving throw or be pushed up to " +
		"10 feet away and knocked prone."
	for _, c := range []struct{ start, lines, want string }{
		{"A1", "", "Bob H1 91"},
		{"B1", "", "Bob F1 95"},
		{"A1", "/encounter next", "Bob F1 95"},
	} {
		table := battlefield(t, "12x1", "Ann "+c.start, "Bob F1"+hero)
		give(t, table, charge, "")
		table.Do("/move who:Ann to:E1")
		if c.lines != "" {
			table.Do(c.lines, c.lines)
		}
		table.Do("/attack attacker:Ann target:Bob with:Claw")
		standing(t, table, c.want)
	}
}

func TestAnAuraActsAtItsMoment(t *testing.T) {
	table := battlefield(t, "12x3", "Ann A1", "Bob B1"+hero, "Cy C1"+hero)
	give(t, table, "Stench. Any creature that starts its turn within 5 feet of the thing must succeed on a "+
		"DC 20 Constitution saving throw or be poisoned until the start of its next turn.\n"+
		"Fire Aura. At the start of each of the thing's turns, each creature within 10 feet of it takes 3d6 fire "+
		"damage.",
		"")
	table.Do("/encounter next", "/encounter next")
	if !table.Find("Bob").Has("poisoned") || table.Find("Cy").Has("poisoned") {
		t.Error("only the one that began its turn within 5 ft should be poisoned")
	}
	table.Do("/encounter next")
	standing(t, table, "Ann A1 100", "Bob B1 94", "Cy C1 94")
}

func TestADeathBurstCatchesThoseBesideIt(t *testing.T) {
	table := battlefield(t, "12x3", "Bob B1"+hero, "Ann A1", "Cy C1"+hero)
	give(t, table, "Death Burst. When the thing dies, it explodes. Each creature within 5 feet of it must "+
		"make a DC 20 Dexterity saving throw, taking 2d6 fire damage on a failed save, or half as much on a success.",
		"")
	table.Do("/damage who:Ann amount:100")
	standing(t, table, "Bob B1 96", "Cy C1 100")
}

func TestGrantedMoves(t *testing.T) {
	const legendary = "Legendary Actions\n" +
		"Wing Attack. Each creature within 10 feet must succeed on a DC 20 Dexterity saving throw or take 2d6 " +
		"bludgeoning damage. The thing can then fly up to half its flying speed.\n" +
		"Move. The thing moves up to its speed without provoking opportunity attacks.\n" +
		"Pounce. The thing moves up to half its Speed, and it makes one Claw attack."
	for line, want := range map[string]int{
		"/use ability:Wing Attack who:Ann": 15, "/save with:Wing Attack attacker:Ann": 15,
		"/use ability:Move who:Ann":              30,
		"/use ability:Pounce who:Ann targets:Cy": 5,
	} {
		table := battlefield(t, "12x3", "Bob A2"+hero, "Ann A1", "Cy D1"+hero)
		give(t, table, "", legendary)
		table.Do(line)
		if got := table.Game().MovementLeft(table.Find("Ann"), false); got != want {
			t.Errorf("%s leaves %d ft, want %d", line, got, want)
		}
	}
}

func TestAggressiveAndNimbleEscapeTakeABonusAction(t *testing.T) {
	table := battlefield(t, "20x3", "Ann A1", "Bob T1"+hero)
	give(t, table, "Aggressive. As a bonus action, the thing can move up to its speed toward a foe.", "")
	table.Do("/use ability:Aggressive who:Ann", "/move who:Ann to:M1")
	standing(t, table, "Ann M1 100")

	table = battlefield(t, "20x3", "Ann A1", "Bob B1"+hero)
	give(t, table, "Nimble Escape. The thing can take the Disengage or Hide action as a bonus action.", "")
	table.Do("/use ability:Disengage who:Ann")
	if turn := table.Game().Economy(table.Find("Ann")).Turn; !turn.Bonus {
		t.Errorf("it has spent %+v", turn)
	}
}

func TestAGhostGoesThroughAWallButCannotStopInIt(t *testing.T) {
	table := battlefield(t, "12x1", "Ann A1", "Bob L1"+hero)
	table.Do("/map paint squares:C1 as:wall")
	table.Refuses("/move who:Ann to:D1", "no way")
	give(t, table, "Incorporeal Movement. The thing can move through other creatures and objects as if they "+
		"were difficult terrain.", "")
	table.Refuses("/move who:Ann to:C1", "wall")
	table.Do("/move who:Ann to:D1")
	if spent := table.Find("Ann").Seat.Feet; spent != 20 {
		t.Errorf("it spent %d ft", spent)
	}
}

func TestAGrapplerDragsAtHalfSpeed(t *testing.T) {
	table := battlefield(t, "12x1", "Ann B1", "Bob A1"+hero)
	give(t, table, "", "Grab. Melee Weapon Attack: +9 to hit, reach 5 ft. Hit: The target is grappled (escape DC 12).")
	table.Do("/attack attacker:Ann target:Bob with:Grab")
	table.Refuses("/move who:Ann to:F1", "40 ft")
	table.Do("/move who:Ann to:E1")
	standing(t, table, "Ann E1 100", "Bob D1 100")
	if !table.Find("Bob").Has(rules.Grappled) {
		t.Error("the hold has ended")
	}
}

func TestAMonsterTeleportsAndPulls(t *testing.T) {
	table := battlefield(t, "20x1", "Ann A1", "Bob N1"+hero)
	give(t, table, "", "Teleport. The thing magically teleports up to 40 feet to an unoccupied space it can see.\n"+
		"Whip. Melee Weapon Attack: +9 to hit, reach 30 ft. Hit: 1d6 slashing damage, and the target must succeed "+
		"on a "+
		"DC 20 Strength saving throw or be pulled up to 25 feet toward the thing.")
	table.Refuses("/use ability:Teleport who:Ann at:J1", "45 ft")
	table.Do("/use ability:Teleport who:Ann at:I1", "/attack attacker:Ann target:Bob with:Whip")
	standing(t, table, "Ann I1 100", "Bob J1 98")
}
