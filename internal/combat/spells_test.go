package combat_test

import (
	"slices"
	"testing"

	"gambeson/internal/testkit/scene"
)

// spellScene seats two casters of level 20, a fighter and two foes under the plain rules. Every die shows 3, and every
// d20 10, which hits the foes and fails their saves.
func spellScene(t *testing.T, script ...string) *scene.Table {
	t.Helper()
	return scene.New(t, append([]string{
		"/rules set ruleset:plain",
		"/character create name:Wyn class:wizard 20 int:16 hp:100",
		"/character create name:Cleo class:cleric 20 wis:16 hp:100",
		"/character create name:Finn class:fighter 1 str:16 hp:40 weapon:mace",
		"/monster add name:Dummy ac:10 hp:500", "/monster add name:Other ac:10 hp:500", ":dice 3 10",
	}, script...)...)
}

func beginFight(table *scene.Table) {
	table.Do("/encounter start", "/encounter join who:Wyn initiative:20", "/encounter join who:Dummy initiative:10",
		"/encounter next")
}

func wantHP(t *testing.T, table *scene.Table, name string, want int) {
	t.Helper()
	if got := table.Creature(name).HP; got != want {
		t.Errorf("%s has %d hit points, want %d", name, got, want)
	}
}

func wantCondition(t *testing.T, table *scene.Table, name, condition string, want bool) {
	t.Helper()
	if got := table.Creature(name).Conditions; slices.Contains(got, condition) != want {
		t.Errorf("%s has %v, and %s should be %t", name, got, condition, want)
	}
}

func TestTheMostPotentAidCountsAndTheWeakerTakesOver(t *testing.T) {
	table := spellScene(t, "/cast spell:Aid who:Cleo targets:Finn level:3", "/rest kind:short who:Finn",
		"/cast spell:Aid who:Cleo targets:Finn level:2")
	wantHP(t, table, "Finn", 50)
	for range 7 {
		table.Do("/rest kind:short who:Finn")
	}
	wantHP(t, table, "Finn", 45)
	table.Do("/cast spell:Aid who:Wyn targets:Finn level:4")
	wantHP(t, table, "Finn", 55)
}

func TestTwinsDoNotAddUpButEachServesItsOwn(t *testing.T) {
	table := spellScene(t, "/weapon add name:club who:Wyn",
		"/cast spell:Hunter's Mark who:Finn targets:Dummy free:true",
		"/cast spell:Hunter's Mark who:Wyn targets:Dummy", "/attack attacker:Finn target:Dummy",
		"/attack attacker:Wyn target:Dummy")
	wantHP(t, table, "Dummy", 500-9-6)

	table.Do("/cast spell:Bane who:Wyn targets:Other", "/cast spell:Bane who:Cleo targets:Other")
	table.Says("/attack attacker:Other target:Cleo to-hit:3 damage:1", "Hit for 1")

	table.Do("/cast spell:Protection From Energy who:Wyn targets:Finn choice:fire",
		"/cast spell:Protection From Energy who:Cleo targets:Finn choice:cold",
		"/damage who:Finn amount:10 fire + 10 cold")
	wantHP(t, table, "Finn", 30)

	table.Do("/cast spell:Magic Weapon who:Wyn targets:Finn", "/cast spell:Magic Weapon who:Cleo targets:Finn level:6",
		"/attack attacker:Finn target:Other")
	wantHP(t, table, "Other", 500-9)
}

func TestEachAcidArrowBurns(t *testing.T) {
	table := spellScene(t, "/cast spell:Acid Arrow who:Wyn targets:Dummy",
		"/cast spell:Acid Arrow who:Cleo targets:Dummy",
		"/stagger round")
	wantHP(t, table, "Dummy", 500-2*(12+6))
}

func TestTemporaryHitPointsEndWithTheirOwnSpell(t *testing.T) {
	for line, want := range map[string]int{"/heal who:Wyn amount:2 temporary:true": 0,
		"/heal who:Wyn amount:9 temporary:true": 9} {
		table := spellScene(t, "/cast spell:False Life who:Wyn", line, "/cast spell:Dispel Magic who:Cleo targets:Wyn")
		if got := table.Creature("Wyn").TempHP; got != want {
			t.Errorf("after %s: %d temporary hit points, want %d", line, got, want)
		}
	}
}

func TestTelekinesisIsACheckAndTheHandIsNot(t *testing.T) {
	table := spellScene(t, "/monster edit who:Dummy str:18", "/cast spell:Telekinesis who:Wyn targets:Dummy")
	wantCondition(t, table, "Dummy", "restrained", false)
	table.Do("/cast spell:Guidance who:Cleo targets:Wyn", "/cast spell:Telekinesis who:Wyn targets:Dummy")
	wantCondition(t, table, "Dummy", "restrained", true)

	table.Do("/cast spell:Arcane Hand who:Wyn targets:Other choice:crush")
	wantHP(t, table, "Other", 500)
	table.Do("/cast spell:Arcane Hand who:Wyn targets:Dummy choice:grasp",
		"/cast spell:Arcane Hand who:Wyn targets:Dummy choice:crush", "/use ability:Escape who:Dummy roll:14")
	wantHP(t, table, "Dummy", 500-9)
	wantCondition(t, table, "Dummy", "grappled", true)
	table.Do("/use ability:Escape who:Dummy roll:15")
	wantCondition(t, table, "Dummy", "grappled", false)
}

func TestAWeaponSpellIsOnOneWeapon(t *testing.T) {
	table := spellScene(t, "/weapon add name:longsword who:Finn", "/weapon add name:+1 club who:Finn",
		"/cast spell:Magic Weapon who:Wyn targets:Finn choice:longsword",
		"/attack attacker:Finn target:Dummy with:Longsword (two-handed)",
		"/attack attacker:Finn target:Other with:Mace")
	wantHP(t, table, "Dummy", 500-7)
	wantHP(t, table, "Other", 500-6)
	table.Refuses("/cast spell:Magic Weapon who:Wyn targets:Finn choice:club", "Longsword")

	table.Do("/weapon add name:club who:Cleo", "/weapon add name:quarterstaff who:Cleo",
		"/cast spell:Shillelagh who:Cleo",
		"/attack attacker:Cleo target:Dummy with:Club", "/attack attacker:Cleo target:Other with:Quarterstaff")
	wantHP(t, table, "Dummy", 493-6)
	wantHP(t, table, "Other", 494-3)
}

func TestACharmEndsOnlyOnHarmFromItsCastersSide(t *testing.T) {
	for line, stays := range map[string]bool{
		"/damage who:Dummy amount:5":                            true,
		"/attack attacker:Other target:Dummy to-hit:9 damage:5": true,
		"/cast spell:Suggestion who:Cleo targets:Dummy":         true,
		"/attack attacker:Finn target:Dummy roll:1":             false,
		"/cast spell:Bane who:Cleo targets:Dummy roll:20":       false,
		"/cast spell:Magic Missile who:Wyn targets:Dummy":       false,
	} {
		t.Run(line, func(t *testing.T) {
			wantCondition(t, spellScene(t, "/cast spell:Charm Person who:Wyn targets:Dummy", line), "Dummy", "charmed",
				stays)
		})
	}
	table := spellScene(t, "/cast spell:Mass Suggestion who:Wyn targets:Dummy")
	table.Says("/attack attacker:Finn target:Dummy roll:1", "!Ended")
	table.Says("/attack attacker:Finn target:Dummy", "Ended: Mass Suggestion")
}

func TestAStormAdvancesAndItsDeafnessOutlivesIt(t *testing.T) {
	table, hp := spellScene(t), 500
	for _, damage := range []int{6, 3, 30, 6, 3, 3} {
		table.Do("/cast spell:Storm of Vengeance who:Wyn targets:Dummy")
		hp -= damage
		wantHP(t, table, "Dummy", hp)
	}
	table.Do("/condition remove name:concentrating who:Wyn")
	wantCondition(t, table, "Dummy", "deafened", true)
}

func TestFleshToStoneThatRunsItsTimeStays(t *testing.T) {
	for rounds, stays := range map[int]bool{5: false, 10: true} {
		table := spellScene(t, "/cast spell:Flesh to Stone who:Wyn targets:Dummy")
		for range rounds {
			table.Do("/stagger round")
		}
		table.Do("/cast spell:Blur who:Wyn")
		wantCondition(t, table, "Dummy", "petrified", stays)
	}
}

func TestTheVioletRaysSaveWaitsForItsCastersTurn(t *testing.T) {
	table := spellScene(t)
	beginFight(table)
	table.Do("/cast spell:Prismatic Wall who:Wyn targets:Dummy choice:violet")
	table.Says("/cast spell:Lesser Restoration who:Cleo targets:Dummy", "!another plane")
	table.Do("/encounter next")
	table.Says("/encounter next", "WIS save", "another plane")
}

func TestADelayedBlastGrowsAsItsCastersTurnEnds(t *testing.T) {
	table := spellScene(t)
	beginFight(table)
	table.Do("/cast spell:Delayed Blast Fireball who:Wyn", "/encounter next",
		"/cast spell:Delayed Blast Fireball who:Wyn targets:Dummy")
	wantHP(t, table, "Dummy", 500-13*3)
}

func TestSpellsByTheirDamage(t *testing.T) {
	for name, c := range map[string]struct {
		script []string
		lost   int
	}{
		"a curse adds to its caster's spells": {[]string{
			"/cast spell:Bestow Curse who:Wyn targets:Dummy", "/cast spell:Fireball who:Wyn targets:Dummy",
			"/cast spell:Fire Bolt who:Wyn targets:Dummy", "/cast spell:Fireball who:Cleo targets:Dummy",
		}, 27 + 15 + 24},
		"a sanctuary turns a spell, but no area": {[]string{
			"/cast spell:Sanctuary who:Cleo targets:Dummy", "/cast spell:Magic Missile who:Wyn targets:Dummy",
			"/cast spell:Fireball who:Wyn targets:Dummy",
		}, 24},
		"nondetection stops a mark": {[]string{
			"/cast spell:Nondetection who:Wyn targets:Dummy",
			"/cast spell:Hunter's Mark who:Finn targets:Dummy free:true",
			"/attack attacker:Finn target:Dummy",
		}, 6},
	} {
		t.Run(name, func(t *testing.T) { wantHP(t, spellScene(t, c.script...), "Dummy", 500-c.lost) })
	}
}

func TestSpellsSayWhatCameOfThem(t *testing.T) {
	table := spellScene(t, "/cast spell:Guardian of Faith who:Cleo targets:Dummy, Other")
	table.Says("/cast spell:Guardian of Faith who:Cleo targets:Dummy roll:20", "10 left")
	table.Says("/cast spell:Guardian of Faith who:Cleo targets:Dummy", "Ended: Guardian of Faith")

	table.Refuses("/cast spell:Plane Shift who:Wyn targets:Dummy, Other choice:banish", "1 at most")
	table.Do("/cast spell:Plane Shift who:Wyn targets:Finn, Cleo")

	table.Do("/monster edit who:Other int:2")
	table.Says("/cast spell:Animal Friendship who:Wyn targets:Other, Dummy level:2", "nothing to Dummy (too clever)")

	table.Says("/cast spell:Heat Metal who:Cleo targets:Dummy", "CON save")
	table.Do("/cast spell:Resilient Sphere who:Wyn targets:Dummy")
	table.Says("/cast spell:Heat Metal who:Cleo targets:Dummy", "!CON save")

	table.Do("/cast spell:Blink who:Wyn", ":dice 3 15", "/stagger round")
	table.Says("/cast spell:Dispel Magic who:Cleo targets:Wyn", "Ended: Blink")
}

func TestCalmSuspendsAllThatComesWithACharm(t *testing.T) {
	table := spellScene(t, "/cast spell:Hypnotic Pattern who:Dummy targets:Finn roll:1")
	table.Says("/attack attacker:Finn target:Other", "could not normally")
	table.Do("/cast spell:Calm Emotions who:Cleo targets:Finn")
	table.Says("/attack attacker:Finn target:Other", "!could not normally")
	if speed := table.Creature("Finn").Speed; speed != 30 {
		t.Errorf("speed is %d, want 30", speed)
	}
}

func TestABondEndsWithItsCastersFallOrACastingOnEither(t *testing.T) {
	for line, lost := range map[string]int{
		"/condition add name:unconscious who:Cleo":       5,
		"/damage who:Cleo amount:100":                    10,
		"/cast spell:Warding Bond who:Cleo targets:Wyn":  5,
		"/cast spell:Warding Bond who:Wyn targets:Cleo":  10,
		"/cast spell:Warding Bond who:Cleo targets:Finn": 5,
	} {
		t.Run(line, func(t *testing.T) {
			table := spellScene(t, "/cast spell:Warding Bond who:Cleo targets:Finn", line,
				"/damage who:Finn amount:10 fire")
			wantHP(t, table, "Finn", 40-lost)
		})
	}
	table := spellScene(t, "/cast spell:Foresight who:Wyn targets:Finn")
	table.Says("/cast spell:Foresight who:Wyn targets:Cleo free:true", "Ended: Foresight on Finn")
}

func TestEnlargeAndReduceChangeSizeAndLeaveOneDamage(t *testing.T) {
	table := spellScene(t, "/monster edit who:Dummy size:large", "/cast spell:Enlarge who:Wyn targets:Dummy")
	table.Says("/cast spell:Resilient Sphere who:Cleo targets:Dummy", "too large")
	table.Do("/weapon add name:dagger who:Cleo", "/cast spell:Reduce who:Wyn targets:Cleo",
		"/attack attacker:Cleo target:Other")
	wantHP(t, table, "Other", 499)
}

func TestAFormMustBeOneThatTheSpellAllows(t *testing.T) {
	table := spellScene(t)
	table.Refuses("/cast spell:Polymorph who:Wyn targets:Finn choice:Goblin", "not beast")
	table.Refuses("/cast spell:True Polymorph who:Wyn targets:Finn choice:Ogre", "challenge rating")
	table.Refuses("/cast spell:Shapechange who:Wyn choice:Zombie", "undead")
	table.Do("/cast spell:Shapechange who:Wyn choice:Wolf", "/cast spell:Shapechange who:Wyn choice:Ogre")
	wantHP(t, table, "Wyn", 11)
}

func TestANewShapeHealsNothingAfterTheLastHasDropped(t *testing.T) {
	table := spellScene(t, "/hp who:Wyn value:5", "/cast spell:Shapechange who:Wyn choice:Wolf",
		"/damage who:Wyn amount:12", "/cast spell:Shapechange who:Wyn choice:Ogre")
	wantHP(t, table, "Wyn", 4)
}

func TestSpellsThatPutACreatureOutOfReach(t *testing.T) {
	for _, spell := range []string{"Banishment", "Maze", "Resilient Sphere"} {
		table := spellScene(t, "/cast spell:"+spell+" who:Wyn targets:Dummy", "/attack attacker:Finn target:Dummy",
			"/cast spell:Blindness who:Cleo targets:Dummy")
		wantHP(t, table, "Dummy", 500)
		wantCondition(t, table, "Dummy", "blinded", false)
	}
	table := spellScene(t, "/cast spell:Eyebite who:Wyn targets:Dummy roll:20", "/armour set who:Finn armour:leather")
	table.Refuses("/cast spell:Eyebite who:Wyn targets:Dummy", "immune")
	table.Refuses("/cast spell:Mage Armor who:Wyn targets:Finn", "armoured")
}
