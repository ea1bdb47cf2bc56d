package combat_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
	"gambeson/internal/view"
)

// battlefield starts a fight on a blank field, with the first creature's turn begun. Each is "Name square options": one
// with a class is a character, and any other a monster of 100 hit points. Every die shows 2, and every d20 5.
func battlefield(t *testing.T, size string, creatures ...string) *scene.Table {
	t.Helper()
	return fieldOf(t, "2014", size, creatures...)
}

// fieldOf is battlefield under some edition.
func fieldOf(t *testing.T, edition, size string, creatures ...string) *scene.Table {
	t.Helper()
	table := scene.New(t, "/rules set ruleset:plain edition:"+edition, "/encounter start", "/map use name:"+size,
		":dice 2 5")
	for i, creature := range creatures {
		words := strings.SplitN(creature, " ", 3)
		if len(words) == 3 && strings.HasPrefix(words[2], "class:") {
			table.Do("/character create name:" + words[0] + " hp:100 " + words[2])
		} else {
			table.Do("/monster add name:" + strings.Join(slices.Delete(slices.Clone(words), 1, 2), " ") +
				" ac:10 hp:100")
		}
		table.Do(fmt.Sprintf("/encounter join who:%s initiative:%d", words[0], 30-i))
		table.Do("/map place who:" + words[0] + " at:" + words[1])
	}
	table.Do("/encounter next")
	return table
}

// standing checks each "Name square hp", with a height after the square where there is one: "B2+20".
func standing(t *testing.T, table *scene.Table, want ...string) {
	t.Helper()
	for _, one := range want {
		name, _, _ := strings.Cut(one, " ")
		c := table.Find(name)
		at := c.Seat.At.Square.String()
		if c.Seat.At.Level > 0 {
			at += fmt.Sprintf("+%d", c.Seat.At.Height())
		}
		if got := fmt.Sprintf("%s %s %d", name, at, c.HP); got != one {
			t.Errorf("got %s, want %s", got, one)
		}
	}
}

func caughtBy(table *scene.Table, line string) string {
	return strings.Join(table.Do(line).Result.Caught, " ")
}

const mage = " class:wizard 17 int:16"

func TestASpellIsRefusedBeyondItsRangeOrOutOfSight(t *testing.T) {
	table := battlefield(t, "40x3", "Wyn A2"+mage, "Near Y2", "Far Z2", "Off AN2")
	table.Do("/cast spell:Fire Bolt who:Wyn targets:Near")
	table.Refuses("/cast spell:Fire Bolt who:Wyn targets:Far", "125 ft away, and it reaches 120", "A move would")
	table.Refuses("/cast spell:Fire Bolt who:Wyn targets:Off", "195 ft away", "!A move would")
	table.Do("/cast spell:Fire Bolt who:Wyn targets:Far approach:true")
	standing(t, table, "Wyn B2 100")
	table.Refuses("/cast spell:Shatter who:Wyn at:O2", "O2 is 65 ft away, and it reaches 60")
	table.Do("/map paint squares:F1:F3 as:wall")
	table.Refuses("/cast spell:Shatter who:Wyn at:H2", "out of sight")
	table.Refuses("/cast spell:Shatter who:Wyn at:F2", "is a wall")
	table.Refuses("/cast spell:Shatter who:Wyn at:A9", "off the map")
	table.Refuses("/cast spell:Shatter who:Wyn", "Where does Shatter go?")
	table.Refuses("/cast spell:Burning Hands who:Wyn at:B2", "where Wyn stands")
	table.Refuses("/cast spell:Fire Bolt who:Wyn at:C2", "fills no area")
}

func TestMetamagicAndInvocationsLengthenARange(t *testing.T) {
	table := battlefield(t, "70x1", "Sol A1 class:sorcerer 5", "Six G1", "Seven H1", "Far AW1", "Further BJ1")
	table.Do("/feature add who:Sol name:Distant Spell, Eldritch Spear")
	table.Do("/use ability:Distant Spell who:Sol")
	table.Refuses("/cast spell:Shocking Grasp who:Sol targets:Seven", "it reaches 30")
	table.Refuses("/cast spell:Fire Bolt who:Sol targets:Further", "it reaches 240")
	table.Do("/cast spell:Shocking Grasp who:Sol targets:Six")
	table.Refuses("/cast spell:Fire Bolt who:Sol targets:Far", "it reaches 120")
	table.Refuses("/cast spell:Eldritch Blast who:Sol targets:Further", "305 ft away, and it reaches 300")
}

func TestAnAreaAtACreatureCatchesTheMostFoesAndSparesFriends(t *testing.T) {
	table := battlefield(t, "30x12", "Wyn A1"+mage, "Finn K6 class:fighter 1", "Ann L6", "Bob P6", "Cid S6", "Dan AD12")
	if got := caughtBy(table, "/cast spell:Fireball who:Wyn at:Ann"); got != "Ann Bob Cid" {
		t.Errorf("caught %s", got)
	}
	g, wyn := table.Game(), table.Find("Wyn")
	g.Creature(table.Find("Cid").ID).Hidden = true
	var got []string
	for _, p := range g.BoardOf(wyn).Placements(wyn, g.Known(wyn, "Fireball", true, false), 0) {
		got = append(got, strings.Join(names.Of(slices.Concat(p.Foes, p.Friends), func(c *rules.Creature) string {
			return c.Name
		}), " "))
	}
	if len(got) != 5 || got[0] != "Ann Bob" || strings.Contains(strings.Join(got, " "), "Cid") {
		t.Errorf("the placements are %q", got)
	}
}

func TestFireGoesRoundCornersAndCoverAddsToDexteritySaves(t *testing.T) {
	table := battlefield(t, "12x7", "Wyn A4"+mage, "Open F4", "Behind H4", "Round G1")
	table.Do("/map paint squares:F2:H2 as:wall")
	saves := table.Do("/cast spell:Lightning Bolt who:Wyn at:B4").Result.Saves
	if len(saves) != 2 || saves[0].Total != 5 || saves[1].Total != 7 {
		t.Errorf("the saves are %+v, want 5 in the open and 7 behind a creature", saves)
	}
	if got := caughtBy(table, "/cast spell:Sleep who:Wyn at:G4"); got != "Behind Open" {
		t.Errorf("Sleep caught %s", got)
	}
	if got := caughtBy(table, "/cast spell:Fireball who:Wyn at:G4"); got != "Behind Open Round" {
		t.Errorf("Fireball caught %s", got)
	}
}

func TestSpiritGuardiansGoesWithItsCasterAndStrikesOnceOnEntering(t *testing.T) {
	table := battlefield(t, "14x3", "Cleo A1 class:cleric 5 wis:16", "Finn C2 class:fighter 1", "Ann G1", "Bob I3")
	table.Says("/cast spell:Spirit Guardians who:Cleo", "!Cast it again")
	table.Do("/move who:Cleo to:D1", "/encounter next")
	standing(t, table, "Finn C2 100", "Ann G1 100")
	table.Do("/encounter next")
	standing(t, table, "Ann G1 94")
	table.Do("/encounter next", "/move who:Bob to:G3 dash:true", "/move who:Bob to:H3", "/move who:Bob to:G3")
	standing(t, table, "Bob G3 94")
	table.Do("/condition remove who:Cleo name:concentrating")
	if zones := table.Game().BoardOf(table.Find("Cleo")).Zones(); len(zones) != 0 {
		t.Errorf("%s outlasts the concentration", zones[0].Name)
	}
}

func TestSpikeGrowthHurtsForEachSquareAndIsWalkedRound(t *testing.T) {
	table := battlefield(t, "20x1", "Fenn A1 class:druid 3 wis:16", "Ann O1")
	table.Says("/cast spell:Spike Growth who:Fenn at:K1", "!(5 ft)")
	table.Do("/encounter next", "/move who:Ann to:L1")
	standing(t, table, "Ann L1 88")
	table.Refuses("/move who:Ann to:K1", "has 0 left")

	table = battlefield(t, "8x5", "Wyn A5"+mage, "Ann B2")
	table.Do("/cast spell:Grease who:Wyn at:C1", "/encounter next", "/move who:Ann to:E2")
	if table.Find("Ann").Prone {
		t.Error("it walked through the grease, with a way round")
	}
}

func TestAZoneIsMovedByAFurtherUse(t *testing.T) {
	table := battlefield(t, "30x3", "Fenn A1 class:druid 5 wis:16", "Ann H2", "Bob AA2")
	table.Do("/cast spell:Flaming Sphere who:Fenn at:C2")
	table.Refuses("/cast spell:Flaming Sphere who:Fenn at:J2", "35 ft from where it lies, and it moves 30")
	table.Do("/cast spell:Flaming Sphere who:Fenn at:Ann")
	standing(t, table, "Ann H2 96")
	table.Do("/encounter next", "/encounter next")
	standing(t, table, "Ann H2 92", "Bob AA2 100")
	if slots := table.Creature("Fenn").Slots; slots[1] != 2 {
		t.Errorf("the slots left are %v", slots)
	}
}

func TestZonesThatDriftWaitOrRunOut(t *testing.T) {
	table := battlefield(t, "30x1", "Wyn A1"+mage, "Ann O1")
	table.Do("/cast spell:Cloudkill who:Wyn at:J1", "/encounter next")
	standing(t, table, "Ann O1 100")
	table.Do("/encounter next", "/encounter next")
	standing(t, table, "Ann O1 90")

	table.Do("/cast spell:Delayed Blast Fireball who:Wyn at:N1")
	standing(t, table, "Ann O1 90")
	table.Do("/cast spell:Delayed Blast Fireball who:Wyn")
	if ann, zones := table.Find("Ann"), table.Game().BoardOf(table.Find("Wyn")).Zones(); ann.HP > 66 || len(zones) > 0 {
		t.Errorf("it left %d hit points and %d zones", ann.HP, len(zones))
	}
}

func TestSilenceLastsWhileACreatureIsInside(t *testing.T) {
	table := battlefield(t, "20x1", "Cleo A1 class:cleric 5", "Ann N1")
	table.Do("/cast spell:Silence who:Cleo at:K1")
	for _, step := range []struct {
		line string
		deaf bool
	}{{"/encounter next", true}, {"/move who:Ann to:O1", false}, {"/move who:Ann to:M1", true}} {
		table.Do(step.line)
		if table.Find("Ann").Has("deafened") != step.deaf {
			t.Errorf("after %s, deafened should be %v", step.line, step.deaf)
		}
	}
}

func TestWallsBurnOrStopThoseWhoCross(t *testing.T) {
	table := battlefield(t, "9x9", "Wyn A9"+mage, "Ann F4")
	table.Do("/cast spell:Wall of Fire who:Wyn at:A1:I9", "/encounter next", "/move who:Ann to:D6")
	standing(t, table, "Ann D6 90")

	table = battlefield(t, "9x5", "Wyn A3"+mage, "Ann G3")
	table.Do("/cast spell:Wall of Force who:Wyn at:D3")
	table.Refuses("/cast spell:Fire Bolt who:Wyn targets:Ann", "behind a wall")
	table.Refuses("/move who:Ann to:C3", "no way there")
}

func TestFogAndDarknessHideBothSides(t *testing.T) {
	table := battlefield(t, "20x1", "Wyn A1"+mage, "Ann K1")
	mode := func(attacker, target string) rules.Mode {
		return table.Do("/attack attacker:" + attacker + " target:" + target + " to-hit:0 damage:1 ranged:true").
			Result.Attacks[0].Mode
	}
	table.Do("/condition add who:Wyn name:poisoned", "/cast spell:Fog Cloud who:Wyn at:K1")
	if got := mode("Wyn", "Ann"); got != "" {
		t.Errorf("in fog the roll has %s, where unseen and unseeing cancel all else", got)
	}
	table.Do("/condition remove who:Wyn name:poisoned", "/feature add who:Wyn name:Devil's Sight")
	table.Do("/cast spell:Darkness who:Wyn at:K1")
	if ours, theirs := mode("Wyn", "Ann"), mode("Ann", "Wyn"); ours != rules.Advantage || theirs != rules.Disadvantage {
		t.Errorf("with Devil's Sight the rolls have %q and %q", ours, theirs)
	}
}

func TestAPaladinsAuraWorksByItselfWithinItsRange(t *testing.T) {
	for level, want := range map[int][]int{6: {8, 5}, 18: {8, 8}} {
		table := battlefield(t, "6x1", fmt.Sprintf("Pia A1 class:paladin %d cha:16", level),
			"Near C1 class:fighter 1", "Far D1 class:fighter 1")
		for _, dc := range []string{"3", "7"} {
			saves := table.Do("/save targets:Near, Far ability:wis dc:" + dc).Result.Saves
			if offers, _ := table.OnOffer(); saves[0].Total != want[0] || saves[1].Total != want[1] || offers != nil {
				t.Errorf("at level %d the saves are %+v, with %v on offer", level, saves, offers)
			}
		}
	}
}

func TestAReactionNeedsItsRange(t *testing.T) {
	table := battlefield(t, "20x2", "Ann A1", "Finn B1 class:wizard 1", "Pia C1 class:fighter 1 shield:steel",
		"Wyn M2"+mage)
	table.Do("/feature add who:Pia name:Protection", "/spell add who:Wyn name:Counterspell")
	for _, c := range []struct {
		place, line string
		offered     int
	}{
		{"Pia at:C1", "/attack attacker:Ann target:Finn to-hit:20 damage:1", 1},
		{"Pia at:D1", "/attack attacker:Ann target:Finn to-hit:20 damage:1", 0},
		{"Wyn at:M2", "/cast spell:Magic Missile who:Ann targets:Finn", 1},
		{"Wyn at:N2", "/cast spell:Magic Missile who:Ann targets:Finn", 0},
	} {
		table.Do("/map place who:"+c.place, c.line)
		if offers, _ := table.OnOffer(); len(offers) != c.offered {
			t.Errorf("with %s, %v is on offer", c.place, offers)
		}
	}
}

func TestAPushStopsAtAWallAndFallsIntoAPit(t *testing.T) {
	table := battlefield(t, "9x1", "Wyn A1 class:wizard 1 int:16", "Ann B1", "Bob C1")
	table.Do("/map paint squares:F1 as:wall", "/cast spell:Thunderwave who:Wyn at:B1")
	standing(t, table, "Ann D1 96", "Bob E1 96")
	table.Do("/map place who:Ann at:B1", "/map paint squares:C1:D1 as:pit", "/cast spell:Thunderwave who:Wyn at:B1")
	standing(t, table, "Ann C1 90")

	table = scene.New(t, "/character create name:Wyn class:wizard 1", "/monster add name:Ann ac:10 hp:50", ":dice 1 2")
	table.Says("/cast spell:Thunderwave who:Wyn targets:Ann", "Ann", "pushed 10 ft")
}

func TestTeleportsAndHeights(t *testing.T) {
	table := battlefield(t, "20x3", "Wyn A1"+mage, "Finn A2 class:monk 4", "Ann H1")
	table.Refuses("/cast spell:Misty Step who:Wyn at:H2", "35 ft away, and it reaches 30")
	table.Refuses("/cast spell:Misty Step who:Wyn at:A2", "Finn is in the way")
	table.Do("/cast spell:Misty Step who:Wyn at:Ann")
	standing(t, table, "Wyn G1 100")
	table.Do("/undo", "/map paint squares:K1:K3 as:wall", "/cast spell:Dimension Door who:Wyn at:S1 targets:Finn")
	standing(t, table, "Wyn S1 100", "Finn S2 100")

	table.Do("/cast spell:Levitate who:Wyn targets:Finn")
	standing(t, table, "Finn S2+20 100")
	table.Do("/condition remove who:Wyn name:concentrating")
	standing(t, table, "Finn S2 100")

	table.Do("/map place who:Wyn at:A1", "/spell add who:Wyn name:Feather Fall")
	table.Do("/cast spell:Reverse Gravity who:Wyn at:J1 targets:Ann")
	standing(t, table, "Ann H1+100 100")
	table.Do("/condition remove who:Wyn name:concentrating")
	standing(t, table, "Ann H1 80")
}

func TestFeatherFallAndSlowFallAnswerAFall(t *testing.T) {
	for reaction, want := range map[string]string{"Feather Fall": "Mo C1 96", "Slow Fall": "Mo C1 96"} {
		table := battlefield(t, "9x2", "Ann A1", "Mo B1 class:monk 4", "Wyn I2"+mage)
		table.Do("/spell add who:Wyn name:Feather Fall", "/map paint squares:C1 as:pit")
		table.Do("/cast spell:Thunderwave who:Ann at:B1")
		standing(t, table, "Mo C1 94")
		table.Do(":press " + reaction)
		standing(t, table, want)
	}
}

func TestAHoldOrABondEndsWhenTheTwoAreParted(t *testing.T) {
	table := battlefield(t, "20x2", "Cleo A1 class:cleric 5 str:20", "Finn A2 class:fighter 1", "Ann B1")
	table.Do("/use ability:Grapple who:Cleo targets:Ann", "/cast spell:Warding Bond who:Cleo targets:Finn")
	table.Do("/map place who:Finn at:M2")
	if !table.Find("Ann").Has(rules.Grappled) || table.Find("Finn").Under("Warding Bond") == nil {
		t.Fatal("the hold and the bond should stand")
	}
	table.Do("/use ability:Shove who:Cleo targets:Ann choice:push", "/map place who:Finn at:N2")
	if table.Find("Ann").Has(rules.Grappled) || table.Find("Finn").Under("Warding Bond") != nil {
		t.Error("the hold and the bond should have ended")
	}
}

func TestAGrantedMoveAddsToATurnsOwn(t *testing.T) {
	table := battlefield(t, "20x2", "Ann A1", "Bob A2 class:fighter 1")
	table.Import("ruleset: plain\nfeatures:\n  Surge: {everyone: true, time: free, targets: self, do: {move: 50}}")
	for name, want := range map[string]int{"Ann": 45, "Bob": 15} {
		table.Do("/use ability:Surge who:" + name)
		if got := table.Game().MovementLeft(table.Find(name), false); got != want {
			t.Errorf("%s has %d ft, want %d", name, got, want)
		}
	}
}

func TestFeatsDecideWhoseReachMayBeLeft(t *testing.T) {
	table := battlefield(t, "9x3", "Pim B2 class:rogue 1", "Ann A1", "Bob A3")
	offered := func() (who []string) {
		g := table.Game()
		events, err := g.Do(&combat.Walk{Who: table.Find("Pim").ID,
			To: new(table.Find("Pim").Seat.At.Square.Plus(grid.Directions[2]))})
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range combat.Find[*combat.Offered](events) {
			who = append(who, e.Who.Name)
		}
		return who
	}
	table.Do("/feature add who:Pim name:Mobile", "/attack attacker:Pim target:Ann to-hit:0 damage:1 ranged:false")
	if who := offered(); !slices.Equal(who, []string{"Bob"}) {
		t.Errorf("after Mobile's attack on Ann, %v may strike", who)
	}
	table.Do("/map place who:Pim at:B2", "/feature add who:Bob name:Sentinel", "/use ability:Disengage who:Pim")
	if who := offered(); !slices.Equal(who, []string{"Bob"}) {
		t.Errorf("after Disengage, %v may strike", who)
	}
}

func TestAMoveBeforeAnAreaSparesFriendsIfItCan(t *testing.T) {
	table := battlefield(t, "12x10", "Wyn A2"+mage, "Cleo B6 class:cleric 1", "Ann D7")
	table.Refuses("/cast spell:Burning Hands who:Wyn at:Ann", "25 ft away, and it reaches 15")
	if got := caughtBy(table, "/cast spell:Thunderwave who:Wyn at:Ann approach:true"); got != "Ann" {
		t.Errorf("caught %s", got)
	}
}

func TestAZoneCrossedOnTheWayIsToldApartFromTheSpell(t *testing.T) {
	table := battlefield(t, "12x1", "Ann C1", "Cleo G1 class:cleric 5 wis:16")
	table.Do("/cast spell:Spirit Guardians who:Cleo")
	table.Says("/cast spell:Burning Hands who:Ann at:Cleo approach:true",
		"casts Burning Hands · DC 10 DEX save", "Spirit Guardians · DC 14 WIS save")
}

func TestAHiddenCreatureIsCaughtUnseen(t *testing.T) {
	table := battlefield(t, "12x6", "Wyn A1"+mage, "Ann F4")
	table.Do("/map paint squares:H1:H3 as:wall", "/monster add name:Zyzzyx ac:10 hp:100", "/encounter join who:Zyzzyx")
	table.Do("/map place who:Zyzzyx at:I1")
	table.Find("Zyzzyx").Hidden = true
	play := combat.Record(&combat.Use{
		Who: table.Find("Wyn").ID, Name: "Fireball", Spell: true, At: combat.Spot{Square: &grid.Square{X: 6, Y: 3}},
	})
	events, err := table.Game().Do(play)
	if err != nil {
		t.Fatal(err)
	}
	standing(t, table, "Ann F4 84", "Zyzzyx I1 84")
	text := scene.Text(view.For(&campaign.Settings{}, false, false).Play(view.Played{Play: play, Events: events}))
	if strings.Contains(text, "Zyzzyx") || !strings.Contains(text, "Ann fails") {
		t.Errorf("players are told:\n%s", text)
	}
}

func TestATeleportOffersPlacesToArrive(t *testing.T) {
	table := battlefield(t, "20x1", "Wyn J1"+mage, "Ann K1", "Finn F1 class:fighter 1", "Bob T1")
	table.Refuses("/cast spell:Misty Step who:Wyn", "Where does Misty Step take Wyn?")
	g, wyn := table.Game(), table.Find("Wyn")
	var got []string
	for _, p := range g.BoardOf(wyn).Placements(wyn, g.Known(wyn, "Misty Step", true, false), 0) {
		got = append(got, p.At.Square.String())
	}
	if !slices.Equal(got, []string{"D1", "G1"}) {
		t.Errorf("it offers %v, want as far from Ann as it goes, and beside Finn", got)
	}
}

func BenchmarkPlacements(b *testing.B) {
	table := scene.New(b, "/encounter start", "/map use name:60x60", "/character create name:Wyn"+mage,
		"/encounter join who:Wyn", "/map place who:Wyn at:P30")
	for i := range 19 {
		at := grid.Square{X: 18 + i*7%24, Y: 18 + i*11%25}
		table.Do(fmt.Sprintf("/monster add name:M%d ac:10 hp:9", i), fmt.Sprintf("/encounter join who:M%d", i),
			fmt.Sprintf("/map place who:M%d at:%s", i, at))
	}
	g, wyn := table.Game(), table.Find("Wyn")
	for _, spell := range []string{"Fireball", "Cone of Cold", "Wall of Fire"} {
		b.Run(spell, func(b *testing.B) {
			for b.Loop() {
				g.BoardOf(wyn).Placements(wyn, g.Known(wyn, spell, true, false), 0)
			}
		})
	}
}
