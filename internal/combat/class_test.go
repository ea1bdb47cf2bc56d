package combat_test

import (
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

func (tb *table) dealt(a combat.Action, d20s ...int) int {
	tb.t.Helper()
	return firstAttack(tb.do(a, d20s...)).HP
}

func offeredNames(events []combat.Event) (all []string) {
	for _, e := range combat.Find[*combat.Offered](events) {
		all = append(all, e.Name)
	}
	return all
}

func TestARageStopsSpells(t *testing.T) {
	for _, armour := range []rules.Armour{"", "plate"} {
		tb := newTable(t, rules.Plain)
		urs, foe := tb.classed("Urs", "barbarian 1, warlock 2"), tb.foe("Foe", 100)
		urs.Gear.Armour, urs.Spells = armour, []string{"Hellish Rebuke", "Eldritch Blast"}
		tb.equal("offers when calm", offeredNames(tb.do(swing(foe, urs, "6"), 19)), []string{"Hellish Rebuke"})
		tb.put("concentrating", urs)
		tb.do(using(urs, "Rage"))
		tb.equal("concentration", urs.Has(rules.Concentrating), false)
		tb.equal("offers when raging", offeredNames(tb.do(swing(foe, urs, "6"), 19)), []string(nil))
		tb.equal("the cantrip is an option", combat.Offers(tb.Options(urs), "Eldritch Blast"), false)
		cast := using(urs, "Eldritch Blast", foe)
		tb.refuses(cast)
		cast.Free = true
		tb.do(cast)
	}
}

func TestAQuietTurnEndsARage(t *testing.T) {
	for _, c := range []struct {
		name, class string
		round       func(tb *table, urs, foe *rules.Creature)
		raging      bool
	}{
		{"nothing", "barbarian 1", func(*table, *rules.Creature, *rules.Creature) {}, false},
		{"a miss", "barbarian 1", func(tb *table, urs, foe *rules.Creature) { tb.do(swing(urs, foe, "1"), 1) }, true},
		{"a shove", "barbarian 1", func(tb *table, urs, foe *rules.Creature) { tb.do(using(urs, "Shove", foe)) }, true},
		{"a wound", "barbarian 1", func(tb *table, urs, _ *rules.Creature) { tb.hurt(urs, "1") }, true},
		{"Persistent Rage", "barbarian 15", func(*table, *rules.Creature, *rules.Creature) {}, true},
	} {
		tb := newTable(t, rules.Plain)
		urs, foe := tb.classed("Urs", c.class), tb.foe("Foe", 100)
		tb.fight(urs, foe)
		tb.hurt(urs, "1")
		tb.do(using(urs, "Rage"))
		tb.next()
		tb.equal("raging, having been hurt before it began", urs.Has("raging"), true)
		c.round(tb, urs, foe)
		tb.next()
		tb.next()
		tb.equal("raging after "+c.name, urs.Has("raging"), c.raging)
	}
}

func TestABeastsAttacksTakeRageAndNoFightingStyle(t *testing.T) {
	tb := newTable(t, rules.Plain)
	fenn, dummy := tb.classed("Fenn", "druid 8, barbarian 1", "Dueling"), tb.foe("Dummy", 500)
	beast := rules.New("Beast")
	beast.SetMaxHP(30)
	beast.Scores = rules.Scores{12, 16, 10, 2, 10, 6}
	beast.Attacks = []rules.Attack{
		{Name: "Claws", ToHit: diceOf("3"), Damage: damageOf("2d6+1 slashing")},
		{Name: "Bite", ToHit: diceOf("5"), Damage: damageOf("2d6+3 piercing")},
	}
	shape := using(fenn, "Wild Shape")
	shape.Form = beast
	tb.do(shape)
	tb.refuses(using(fenn, "Cure Wounds"))
	tb.do(using(fenn, "Rage"))
	tb.equal("claws, with STR", tb.dealt(attackWith(fenn, dummy, "Claws")), 8+1+2)
	tb.equal("a bite, with DEX", tb.dealt(attackWith(fenn, dummy, "Bite")), 8+3)
	typed := attackWith(fenn, dummy, "Claws")
	typed.Damage = damageOf("7")
	tb.equal("typed damage", tb.dealt(typed), 7)
}

func TestGreatWeaponFightingReachesBrutalCriticalsDie(t *testing.T) {
	tb := newTable(t, rules.Plain)
	urs := wielding(tb.classed("Urs", "barbarian 9", "Great Weapon Fighting"), "Greataxe")
	parts := firstAttack(tb.do(attackWith(urs, tb.foe("Dummy", 500), "Greataxe"), 20)).Roll.Parts
	tb.equal("its dice", parts[1].Dice.String(), diceOf("1d12").RerollOnce(2).String())
}

func TestAFeatsBlowIsMadeWithItsOwnWeapon(t *testing.T) {
	tb := newTable(t, rules.Plain)
	edda, dummy := tb.classed("Edda", "fighter 5", "Polearm Master", "Crossbow Expert"), tb.foe("Dummy", 500)
	edda.Attacks = []rules.Attack{
		{Name: "Javelin", Weapon: "Javelin"},
		{Name: "Reaper", Weapon: "Glaive", Magic: 1},
		{Name: "Hand Crossbow +2", Weapon: "Hand Crossbow", Magic: 2},
	}
	tb.do(attackWith(edda, dummy, "Javelin"))
	haft := firstAttack(tb.do(using(edda, "Polearm Master", dummy)))
	tb.equal("the haft", []int{haft.Total, haft.HP}, []int{17, 8})
	bolt := firstAttack(tb.do(using(edda, "Crossbow Expert", dummy)))
	tb.equal("the bolt", []int{bolt.Total, bolt.HP}, []int{18, 9})
}

func TestAWeaponAnswersToEachSpelling(t *testing.T) {
	tb := newTable(t, rules.Plain)
	edda := tb.hero("Edda", 10, rules.Gear{})
	edda.Attacks = []rules.Attack{
		{Name: "Glaive", Weapon: "Glaive"},
		{Name: "Glaive +1", Weapon: "Glaive", Magic: 1},
		{Name: "Light Crossbow", Weapon: "Light Crossbow", Magic: 2},
	}
	for typed, want := range map[string]string{
		"+1 glaive": "Glaive +1", "glaive": "Glaive",
		"crossbow, light": "Light Crossbow", "+2 light crossbow": "Light Crossbow",
	} {
		tb.equal(typed, must(tb.Book.PickAttack(edda, typed)).Name, want)
	}
	if a, err := tb.Book.PickAttack(edda, "+3 glaive"); err == nil {
		t.Errorf("+3 glaive found %s", a.Name)
	}
}

func TestDivineStrikeIsForTheClericsOwnTurn(t *testing.T) {
	tb := newTable(t, rules.Plain)
	cleo, dummy := wielding(tb.classed("Cleo", "cleric 8", "Life Domain"), "Mace"), tb.foe("Dummy", 500)
	tb.equal("with no encounter", tb.dealt(attackWith(cleo, dummy, "Mace")), 11)
	tb.fight(dummy, cleo)
	tb.equal("in another's turn", tb.dealt(attackWith(cleo, dummy, "Mace")), 7)
	tb.next()
	tb.equal("in her own", tb.dealt(attackWith(cleo, dummy, "Mace")), 11)
}

func TestOpportunityAttacks(t *testing.T) {
	tb := newTable(t, rules.Plain)
	ana, orc := tb.classed("Ana", "ranger 7", "Escape the Horde", "Sentinel"), tb.foe("Orc", 100)
	tb.fight(orc, ana)
	blow := swing(orc, ana, "1")
	tb.equal("an ordinary attack", tb.modeOf(blow), rules.Mode(""))
	blow.Opportunity = true
	tb.equal("against Escape the Horde", tb.modeOf(blow), rules.Disadvantage)

	parting := swing(ana, orc, "1")
	parting.Opportunity = true
	tb.do(parting)
	tb.equal("a Sentinel's", []any{tb.Book.Speed(orc).Total, tb.Game.Economy(ana).Reacted}, []any{0, true})
	tb.next()
	tb.equal("the speed after that turn", tb.Book.Speed(orc).Total, 30)
}

func TestOverchannel(t *testing.T) {
	tb := newTable(t, rules.Plain)
	tb.dice.face = 1
	wyn, dummy := tb.classed("Wyn", "wizard 14", "Overchannel"), tb.foe("Dummy", 5000)
	fireball := func(slot int) []int {
		before := wyn.HP
		tb.do(using(wyn, "Overchannel"))
		cast := using(wyn, "Fireball", dummy)
		cast.Slot = slot
		return []int{firstSave(tb.do(cast, 1)).Wound.HP, before - wyn.HP}
	}
	tb.equal("at level 6, dealt and suffered", fireball(6), []int{11, 0})
	tb.equal("the first", fireball(3), []int{48, 0})
	tb.equal("the second", fireball(5), []int{60, 10})
	tb.equal("the third", fireball(3), []int{48, 9})
	tb.do(&combat.Rest{Who: combat.IDs(wyn), Kind: rules.LongRest})
	tb.equal("the next day", fireball(3), []int{48, 0})
}

func TestElementalAffinityAddsOnceToEachSpell(t *testing.T) {
	tb := newTable(t, rules.Plain)
	zev, dummy := tb.classed("Zev", "sorcerer 6", "Elemental Affinity (Fire)"), tb.foe("Dummy", 500)
	zev.Scores[5] = 16
	tb.fight(zev, dummy)
	tb.equal("the rays", blows(tb.do(using(zev, "Scorching Ray", dummy))), []string{"hit 11", "hit 8", "hit 8"})
	tb.equal("a cantrip in the same turn", blows(tb.do(using(zev, "Fire Bolt", dummy))), []string{"hit 11"})
}

func TestFeaturesAddToHitPointsThatWereWorkedOut(t *testing.T) {
	tb := newTable(t, rules.Plain)
	for _, c := range []struct {
		feature   string
		had, want int
	}{{"Draconic Bloodline", 32, 37}, {"Tough", 32, 46}, {"Tough", 40, 40}} {
		zev := tb.classed("Zev", "sorcerer 5, warlock 2")
		zev.SetMaxHP(c.had)
		before := tb.Book.TypicalHP(zev)
		zev.Features = []string{c.feature}
		tb.Book.FollowTypicalHP(zev, before)
		tb.equal(c.feature, zev.MaxHP, c.want)
	}
}

func TestSorceryPointsMakeASlotUntilALongRest(t *testing.T) {
	tb := newTable(t, rules.Plain)
	zev := tb.classed("Zev", "sorcerer 6")
	create := using(zev, "Create Spell Slot")
	create.Choice = "4th"
	tb.do(create)
	kit := tb.Book.Kit(zev)
	tb.equal("the highest slot, and how many", []int{kit.HighestSlot(zev), kit.SlotsLeft(zev, 4)}, []int{4, 1})
	cast := using(zev, "Mage Armor")
	cast.Slot = 4
	tb.do(cast)
	tb.refuses(cast)
	tb.do(&combat.Rest{Who: combat.IDs(zev), Kind: rules.LongRest})
	tb.equal("after a long rest", []int{kit.HighestSlot(zev), kit.SlotsLeft(zev, 4)}, []int{3, 0})
}

func TestHalfProficiencyCountsOnce(t *testing.T) {
	tb := newTable(t, rules.Plain)
	lark := tb.classed("Lark", "fighter 7, bard 2", "Champion")
	tb.equal("10 + 3 STR + 2", firstCheck(tb.do(&combat.Check{Who: combat.IDs(lark), Ability: rules.STR})).Total, 15)
}

func TestASharpshooterIgnoresCover(t *testing.T) {
	tb := newTable(t, rules.Plain)
	ana, dummy := wielding(tb.classed("Ana", "fighter 1", "Sharpshooter"), "Longbow", "Mace"), tb.foe("Dummy", 500)
	for weapon, ac := range map[string]int{"Longbow": 10, "Mace": 15} {
		a := attackWith(ana, dummy, weapon)
		a.Cover = rules.ThreeQuartersCover
		tb.equal(weapon, firstAttack(tb.do(a)).Defence.Layers()[0].Below.Total, ac)
	}
}

func TestAGrapplerNeedsItsOwnHold(t *testing.T) {
	tb := newTable(t, rules.Plain)
	ann, bo := tb.classed("Ann", "fighter 1", "Grappler"), tb.classed("Bo", "fighter 1", "Grappler")
	orc := tb.foe("Orc", 100)
	tb.do(using(ann, "Grapple", orc), 20, 1)
	modes := []rules.Mode{tb.modeOf(swing(ann, orc, "1")), tb.modeOf(swing(bo, orc, "1"))}
	tb.equal("modes", modes, []rules.Mode{rules.Advantage, ""})
}

func TestFiendishResilienceFailsAgainstMagicAndSilver(t *testing.T) {
	tb := newTable(t, rules.Plain)
	vex, foe := tb.classed("Vex", "warlock 10", "The Fiend"), tb.foe("Foe", 10)
	choose := using(vex, "Fiendish Resilience")
	choose.Choice = "slashing"
	tb.do(choose)
	for traits, want := range map[rules.Traits]int{{}: 5, {Magical: true}: 10, {Silvered: true}: 10} {
		blow := swing(foe, vex, "10 slashing")
		blow.Traits = traits
		tb.equal("damage", tb.dealt(blow, 19), want)
	}
}

func TestReactionsThatNeedToSeeOrBeHeard(t *testing.T) {
	tb := newTable(t, rules.Plain)
	pim, foe := tb.classed("Pim", "rogue 5, bard 3", "College of Lore"), tb.foe("Foe", 10)
	offers := func() []string { return offeredNames(tb.do(swing(foe, pim, "10"), 14, 14)) }
	tb.equal("against a plain foe", offers(), []string{"Cutting Words", "Cutting Words (Damage)", "Uncanny Dodge"})
	foe.ConditionImmune = rules.Condition("charmed").Set()
	tb.equal("against one that cannot be charmed", offers(), []string{"Uncanny Dodge"})
	tb.put("invisible", foe)
	tb.equal("against an invisible one", offers(), []string(nil))
}

func TestOneWhoWithstandsAPresenceIsProofAgainstIt(t *testing.T) {
	for _, presence := range []string{"Intimidating Presence", "Draconic Presence"} {
		tb := newTable(t, rules.Plain)
		hero, orc := tb.classed("Hero", "sorcerer 18", presence), tb.foe("Orc", 10)
		tb.do(using(hero, presence, orc), 20)
		tb.dice.d20s = []int{1}
		_, _ = tb.Do(using(hero, presence, orc)) // refused or passed over, it must not take hold
		tb.equal("frightened by a second "+presence, orc.Has("frightened"), false)
	}
}

func TestThirstingBladeIsForAMeleeWeapon(t *testing.T) {
	for weapon, want := range map[string]int{"Longsword": 1, "Shortbow": 0} {
		table := scene.New(t, "/character create name:Cor class:warlock 5 weapon:"+weapon,
			"/feature add who:Cor name:Thirsting Blade", "/monster add name:Dummy ac:10 hp:99", "/encounter start",
			"/encounter join who:Cor initiative:9", "/encounter next", "/attack attacker:Cor target:Dummy")
		if left := table.Game().SwingsLeft(table.Find("Cor"), nil); left != want {
			t.Errorf("after a %s, %d attacks are left, want %d", weapon, left, want)
		}
	}
}
