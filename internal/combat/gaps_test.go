package combat_test

import (
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

const (
	plain2014 = "/rules set ruleset:plain edition:2014"
	plain2024 = "/rules set ruleset:plain edition:2024"
	post      = "/monster add name:Post ac:10 hp:100"
)

// unmapped is a table with no map, where every d20 is a 15 and every other die a 3.
func unmapped(t *testing.T, script ...string) arena {
	t.Helper()
	a := arena{scene.New(t, ":dice 3 15"), t}
	a.Do(script...)
	return a
}

// deals checks the hit points that a line takes from a creature.
func (a arena) deals(line, to string, want int) {
	a.t.Helper()
	before := a.Find(to).HP
	a.Do(line)
	a.is("the damage of "+line, before-a.Find(to).HP, want)
}

func (a arena) turnOf(name string) combat.Turn { return a.Game().Economy(a.Find(name)).Turn }

func TestOnlyOneWeaponIsThePactWeapon(t *testing.T) {
	a := unmapped(t, plain2014, post, "/character create name:Vex class:warlock 12 cha:18 weapon:dagger",
		"/weapon add who:Vex name:longsword", "/feature add who:Vex name:Pact of the Blade, Lifedrinker")
	a.deals("/attack attacker:Vex target:Post with:Dagger", "Post", 3)
	a.deals("/attack attacker:Vex target:Post with:Longsword (two-handed)", "Post", 7)
	a.Do("/use who:Vex ability:Pact of the Blade choice:Dagger")
	a.deals("/attack attacker:Vex target:Post with:Dagger", "Post", 7)
	a.deals("/attack attacker:Vex target:Post with:Longsword", "Post", 3)

	a = unmapped(t, plain2024, post, "/character create name:Vex class:warlock 1 cha:18 weapon:dagger",
		"/weapon add who:Vex name:longsword", "/feature add who:Vex name:Pact of the Blade")
	a.deals("/attack attacker:Vex target:Post with:Dagger", "Post", 3)
	a.Do("/use who:Vex ability:Pact of the Blade choice:Dagger")
	a.deals("/attack attacker:Vex target:Post with:Dagger", "Post", 7)
}

func TestPlainHeavyArmourMasterBluntsNonmagicalWeapons(t *testing.T) {
	a := unmapped(t, plain2014, "/character create name:Finn hp:100 armour:plate",
		"/feature add who:Finn name:Heavy Armor Master", "/character create name:Odo weapon:mace +1")
	a.deals("/attack target:Finn to-hit:9 damage:10 slashing", "Finn", 7)
	a.deals("/attack target:Finn to-hit:9 damage:2 slashing + 5 fire", "Finn", 5)
	a.deals("/attack attacker:Odo target:Finn", "Finn", 4)
	a.Do("/character edit who:Finn resist:slashing")
	a.deals("/attack target:Finn to-hit:9 damage:11 slashing", "Finn", 4)
}

func TestArmourWithoutProficiencyHampers(t *testing.T) {
	a := unmapped(t, plain2014, post, "/character create name:Wyn class:wizard 3 armour:padded weapon:dagger")
	a.Find("Wyn").Gear.Unproficient = true
	a.Says("/attack attacker:Wyn target:Post", "isadvantage")
	a.Says("/check who:Wyn what:arcana", "!isadvantage")
	a.Refuses("/cast who:Wyn spell:Fire Bolt targets:Post", "cannot cast")
	a.Do("/rules set ruleset:dodge")
	a.Says("/attack attacker:Wyn target:Post", "!isadvantage")
}

func TestASecondDashTakesTheAction(t *testing.T) {
	a := newArena(t, "24x3", "Sly A1", plain2014, "/character create name:Sly class:rogue 2")
	a.Do("/use who:Sly ability:Cunning Action choice:dash", "/move who:Sly to:M1 dash:true")
	a.is("the actions after 60 ft", a.turnOf("Sly").Actions, 0)
	a.Refuses("/move who:Sly to:T1 dash:true")
	a.Says("/move who:Sly to:S1 dash:true", "took the action")
	a.is("the actions after 90 ft", a.turnOf("Sly").Actions, 1)
	a.Refuses("/move who:Sly to:T1 dash:true")
}

func TestNothingPassesBetweenPlanes(t *testing.T) {
	a := unmapped(t, plain2014, post, "/character create name:Wyn class:wizard 15 hp:50 weapon:dagger",
		"/cast who:Wyn spell:Maze targets:Post")
	a.Refuses("/attack attacker:Post target:Wyn to-hit:9 damage:5", "cut off by Maze")
	a.Refuses("/use who:Post ability:Shove targets:Wyn", "cut off by Maze")
	a.deals("/attack attacker:Wyn target:Post roll:20", "Post", 0)
	a.Do("/use who:Wyn ability:Shove targets:Post roll:20")
	a.is("whether it was shoved", a.Find("Post").Prone, false)
	a.Do("/use who:Post ability:Escape roll:20")
	a.deals("/attack attacker:Post target:Wyn to-hit:9 damage:5", "Wyn", 5)
}

func TestFearHindersOnlyInSightOfItsSource(t *testing.T) {
	a := newArena(t, "12x5", "Wyn A1, Post E1, Odo F1", plain2014, post, "/character create name:Odo hp:50",
		"/character create name:Wyn class:wizard 5 int:20")
	a.Do("/cast who:Wyn spell:Fear targets:Post roll:1")
	a.Says("/attack attacker:Post target:Odo to-hit:0 damage:1", "isadvantage")
	a.Do("/map paint squares:C1:C5 as:wall")
	a.Says("/attack attacker:Post target:Odo to-hit:0 damage:1", "!isadvantage")
	a.Says("/check who:Post what:str", "!isadvantage")
}

func TestTheIncapacitatedMayMoveButNotDash(t *testing.T) {
	a := newArena(t, "12x3", "Odo A1", plain2024, "/character create name:Odo", "/condition add who:Odo name:stunned")
	a.Refuses("/move who:Odo to:H1 dash:true", "cannot dash")
	a.Do("/move who:Odo to:C1", "/rules set edition:2014")
	a.Refuses("/move who:Odo to:D1")
}

func TestAFoeThatCannotSeeHindersNoShot(t *testing.T) {
	a := newArena(t, "12x3", "Odo A1, Post B1, Far A3", plain2014, post, "/monster add name:Far ac:10 hp:50",
		"/character create name:Odo weapon:shortbow")
	a.Says("/attack attacker:Odo target:Far", "a foe within 5 ft")
	a.Do("/condition add who:Post name:blinded")
	a.Says("/attack attacker:Odo target:Far", "!a foe within 5 ft")
}

func TestAFourthAttunementIsRefused(t *testing.T) {
	a := unmapped(t, "/character create name:Odo", "/item add who:Odo name:Cloak of Protection",
		"/item add who:Odo name:Ring of Protection", "/item add who:Odo name:Amulet of Health",
		"/item add who:Odo name:Boots of Elvenkind", "/item add who:Odo name:Ring of Protection")
	a.Refuses("/item add who:Odo name:Wand of Fireballs", "only 3", "Amulet of Health")
	a.Do("/character edit who:Odo edition:2024 class:rogue 13", "/feature add who:Odo name:Thief",
		"/item add who:Odo name:Wand of Fireballs")
	a.Refuses("/item add who:Odo name:Headband of Intellect", "only 4")
}

func TestAReactionMayHelpAnAllysCheck(t *testing.T) {
	a := unmapped(t)
	a.Import("features: {Nudge: {time: reaction, when: ally-check, do: {add: 2}}}")
	a.Do("/character create name:Odo", "/character create name:Pia", "/feature add who:Pia name:Nudge",
		"/encounter start", "/encounter join who:Odo, Pia", "/check who:Odo what:str dc:17")
	a.Says(":press Nudge", "17", "✅")
}

func TestHeroicInspirationRerollsADieOfASaveSpell(t *testing.T) {
	a := unmapped(t, plain2024, post, "/character create name:Wyn class:wizard 5",
		"/condition add who:Wyn name:Heroic Inspiration", ":dice 1 1")
	a.deals("/cast who:Wyn spell:Fireball targets:Post", "Post", 8)
	a.Do(":dice 6 1")
	a.deals(":press Heroic Inspiration", "Post", 5)
	a.is("what is left of it", len(a.Find("Wyn").Effects), 0)
}

func TestOnlyASpokenSpellEndsHiding(t *testing.T) {
	a := unmapped(t, plain2024, post, "/character create name:Wyn class:sorcerer 5",
		"/feature add who:Wyn name:Subtle Spell", "/condition add who:Wyn name:hiding")
	a.Do("/cast who:Wyn spell:Mind Spike targets:Post", "/use who:Wyn ability:Subtle Spell",
		"/cast who:Wyn spell:Magic Missile targets:Post")
	a.is("hiding after two silent spells", a.Find("Wyn").Has(rules.Hiding), true)
	a.Do("/cast who:Wyn spell:Magic Missile targets:Post")
	a.is("hiding after a spoken one", a.Find("Wyn").Has(rules.Hiding), false)
}

func TestADodgerDoesNotSeeOneWhoIsHiding(t *testing.T) {
	a := unmapped(t, post, "/character create name:Sly weapon:dagger", "/condition add who:Sly name:hiding",
		"/condition add who:Post name:dodging")
	a.Says("/attack attacker:Sly target:Post", "Advantage (attacker hiding)", "!isadvantage")
}

func TestUnderwater(t *testing.T) {
	hindered := map[string][2]bool{ // in 2014, and in 2024
		"Mace": {true, true}, "Spear": {false, false}, "Rapier": {true, false},
		"Light Crossbow": {false, true}, "Sling": {true, true},
	}
	for i, edition := range []string{plain2014, plain2024} {
		a := newArena(t, "12x3", "Odo A1, Post B1", edition, post, "/character create name:Odo hp:50",
			"/condition add who:Odo name:underwater", "/condition add who:Post name:incapacitated")
		for weapon, want := range hindered {
			a.Do("/weapon add who:Odo name:" + weapon)
			a.Says("/attack attacker:Odo target:Post with:"+weapon, map[bool]string{false: "!"}[want[i]]+"isadvantage")
		}
		a.deals("/damage who:Odo amount:10 fire", "Odo", 5)
		a.Find("Odo").Swim = 30
		a.Says("/attack attacker:Odo target:Post with:Mace", "!isadvantage")
		a.Do("/map place who:Post at:H1")
		a.deals("/attack attacker:Odo target:Post with:Sling roll:20", "Post", 0)
	}
}

func TestHelpWithACheck(t *testing.T) {
	a := unmapped(t, plain2024, "/character create name:Odo", "/character create name:Pia skills:arcana",
		"/use who:Pia ability:Help targets:Odo")
	a.Says("/check who:Odo what:history", "!dvantage")
	a.Says("/check who:Odo what:arcana", "dvantage")
	a.Says("/check who:Odo what:arcana", "!dvantage")
	a.Do(plain2014, "/use who:Pia ability:Help targets:Odo")
	a.Says("/check who:Odo what:history", "dvantage")
}

func TestWeaponsWithRulesOfTheirOwn(t *testing.T) {
	a := newArena(t, "12x3", "Finn A1, Post B1", plain2014, post,
		"/character create name:Finn class:fighter 5 dex:16 weapon:lance", "/feature add who:Finn name:Dueling",
		"/weapon add who:Finn name:light crossbow", "/weapon add who:Finn name:blowgun")
	a.Do("/attack attacker:Finn target:Post with:Light Crossbow")
	a.is("the shots left", a.turnOf("Finn").Swings, 0)
	a.Says("/attack attacker:Finn target:Post with:Lance", "too close for a lance", "!Dueling")
	a.Do("/map place who:Post at:C1", "/condition add who:Finn name:mounted")
	a.Says("/attack attacker:Finn target:Post with:Lance", "!too close", "Dueling")
	a.deals("/attack attacker:Finn target:Post with:Blowgun", "Post", 4)
	a.Do(plain2024)
	a.deals("/attack attacker:Finn target:Post with:Blowgun", "Post", 1)
}

func TestAnyoneMayFightWithTwoWeapons(t *testing.T) {
	a := unmapped(t, plain2014, post, "/character create name:Sly dex:16 weapon:dagger")
	a.deals("/use who:Sly ability:Off-Hand Attack targets:Post", "Post", 3)
}

func TestASaveMayBeFailedOnPurpose(t *testing.T) {
	a := unmapped(t, plain2024, "/character create name:Odo hp:50")
	a.deals("/save targets:Odo ability:con dc:5 damage:10 fire half:true", "Odo", 5)
	a.deals("/amend fail:true", "Odo", 5)
	a.Refuses("/amend fail:true", "none to fail")
}

func TestTheAbjuredDoOneThingATurn(t *testing.T) {
	a := newArena(t, "12x3", "Pia A1, Post B1", plain2024, post, "/character create name:Pia class:paladin 9 hp:90")
	a.Do("/use who:Pia ability:Abjure Foes targets:Post roll:1", "/encounter next")
	a.Says("/attack attacker:Post target:Pia to-hit:0 damage:1", "!all that it may")
	a.Refuses("/move who:Post to:C1", "has acted")
	a.Do("/undo")
	a.Refuses("/move who:Post to:K1 dash:true", "cannot dash")
	a.Do("/move who:Post to:B2")
	a.is("its action and bonus action", []any{a.turnOf("Post").Actions, a.turnOf("Post").Bonus}, []any{1, true})
	a.Says("/attack attacker:Post target:Pia to-hit:0 damage:1", "all that it may")
}

func TestABonusActionSpellAllowsOnlyACantrip(t *testing.T) {
	const warning = "only a cantrip"
	a := newArena(t, "12x3", "Pia A1, Post B1", plain2014, post, "/character create name:Pia class:cleric 5")
	a.Says("/cast who:Pia spell:Healing Word", "!"+warning)
	a.Says("/cast who:Pia spell:Sacred Flame targets:Post", "!"+warning)
	a.Says("/cast who:Pia spell:Guiding Bolt targets:Post", warning)
}

func TestThiefsReflexesGiveASecondFirstTurn(t *testing.T) {
	for surprised, want := range map[bool]string{
		false: "[Sly Near Sly Far Sly Near Far]", true: "[Sly Near Far Sly Near Far Sly]",
	} {
		a := unmapped(t, "/character create name:Sly class:rogue 17", "/feature add who:Sly name:Thief",
			"/monster add name:Near ac:10 hp:9", "/monster add name:Far ac:10 hp:9", "/encounter start",
			"/encounter join who:Sly initiative:20", "/encounter join who:Near initiative:11",
			"/encounter join who:Far initiative:9")
		if surprised {
			a.Do("/condition add who:Sly name:surprised")
		}
		var turns []string
		for range 7 {
			a.Do("/encounter next")
			turns = append(turns, a.Game().Current(a.Game().Table.Encounter("scene")).Name)
		}
		a.is("the turns", turns, want)
	}
}

// Post has Evasion 11, and then 13. Sly has +3 to hit, and 9 from the sneak dice.
func TestCunningStrikeComesOffTheRollUnderEvasion(t *testing.T) {
	a := unmapped(t, "/rules set ruleset:evasion edition:2024", "/monster add name:Post ac:13 dex:16 hp:100",
		"/character create name:Sly class:rogue 5 weapon:dagger")
	a.Says("/attack attacker:Sly target:Post ally:true roll:2", "= 14")
	a.Says(":press Cunning Trip", "= 11")
	a.Do("/monster edit who:Post dex:18")
	a.Says("/attack attacker:Sly target:Post ally:true roll:2", "Sneak")
	a.Refuses("/amend with:Cunning Trip")
}

func TestARevisedShortRestNeedsAHitPoint(t *testing.T) {
	a := unmapped(t, plain2024, "/character create name:Finn class:fighter 3", "/hp who:Finn value:0",
		"/condition add who:Finn name:stable", "/rest kind:short who:Finn hit-dice:1")
	a.is("hit points", a.Find("Finn").HP, 0)
}

func TestSizeLimitsGrapplesAndHeavyWeapons(t *testing.T) {
	a := unmapped(t, plain2014, "/monster add name:Post ac:10 hp:50 size:large",
		"/character create name:Pip size:small weapon:maul")
	a.Refuses("/use who:Pip ability:Shove targets:Post", "two sizes larger")
	a.Says("/attack attacker:Pip target:Post", "too small")
	a.Do("/cast who:Pip spell:Enlarge/Reduce choice:enlarge targets:Pip", "/use who:Pip ability:Shove targets:Post")
	a.Says("/attack attacker:Pip target:Post", "!too small")
}
