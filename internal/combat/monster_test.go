package combat_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
)

// thing seats a monster of 50 hit points with these paragraphs.
func (tb *table) thing(paragraphs ...string) *rules.Creature {
	block := "Thing\nLarge fiend\nArmor Class 10\nHit Points 50\nSpeed 30 ft.\n" +
		"STR 16 DEX 10 CON 10 INT 10 WIS 10 CHA 10\nChallenge 1\n" + strings.Join(paragraphs, "\n")
	return tb.Seat(must(statblock.Read([]byte(block), 1)).Monsters[0].Creature)
}

// jab is +5 to hit and deals 7, since the table's dice show 4.
func jab(name, whom, rider string) string {
	return "**" + name + ".** Melee Weapon Attack: +5 to hit, reach 5 ft., one " + whom +
		". Hit: 6 (1d6 + 3) piercing damage" + rider + "."
}

func useOn(name string, by *rules.Creature, targets ...*rules.Creature) *combat.Use {
	return &combat.Use{Who: by.ID, Name: name, Targets: combat.IDs(targets...)}
}

func castOn(spell string, by, at *rules.Creature) *combat.Use {
	return &combat.Use{Who: by.ID, Name: spell, Spell: true, Targets: combat.IDs(at), Free: true}
}

func (tb *table) unfit(a combat.Action, why string) {
	tb.t.Helper()
	if _, err := tb.Do(a); !errors.Is(err, combat.ErrUnfit) || !strings.Contains(err.Error(), "("+why+")") {
		tb.t.Fatalf("it should be refused as %s, but gave %v", why, err)
	}
}

func (tb *table) mayChoose(c *rules.Creature, name string) bool {
	return slices.ContainsFunc(tb.Options(c), func(o combat.Option) bool { return o.Name() == name })
}

func TestAnAttackForTheProneIsRefusedAndNotOfferedUntilOneFalls(t *testing.T) {
	tb := newTable(t, rules.Plain)
	elk, hero := tb.thing("Actions", jab("Hooves", "prone creature", "")), tb.hero("Ash", 50, rules.Gear{})
	tb.fight(elk, hero)
	tb.unfit(attackWith(elk, hero, "Hooves"), "not prone")
	tb.equal("offered", tb.mayChoose(elk, "Hooves"), false)

	anyway := attackWith(elk, hero, "Hooves")
	combat.Anyway(anyway)
	tb.equal("anyway", blows(tb.do(anyway)), []string{"hit 7"})

	tb.put("prone", hero)
	tb.equal("offered", tb.mayChoose(elk, "Hooves"), true)
	tb.equal("on the prone", blows(tb.do(attackWith(elk, hero, "Hooves"))), []string{"hit 7"})
}

func TestAMultiattackJudgesEachBlowAsItComes(t *testing.T) {
	tb := newTable(t, rules.Plain)
	crocodile := tb.thing("Actions",
		"**Multiattack.** The thing makes two attacks: one with its bite and one with its tail.",
		jab("Bite", "target", ", and the target is grappled (escape DC 13)"),
		jab("Tail", "target not grappled by the thing", ""))
	hero := tb.hero("Ash", 50, rules.Gear{})
	tb.equal("a bite that holds", blows(tb.do(attackWith(crocodile, hero, "Multiattack"))), []string{"hit 7"})

	plan := must(tb.Plan(attackWith(crocodile, hero, "Multiattack"), crocodile, hero))
	tb.equal("strikes for the odds", len(plan.Strikes()), 1)

	other := tb.hero("Birch", 50, rules.Gear{})
	tb.equal("a bite that misses", blows(tb.do(attackWith(crocodile, other, "Multiattack"), 1)),
		[]string{"avoided 0", "hit 7"})
}

func TestASwallowNeedsItsOwnHoldOnSomethingSmallEnough(t *testing.T) {
	tb := newTable(t, rules.Plain)
	paragraphs := []string{
		"Actions", jab("Bite", "target", ", and the target is grappled (escape DC 13)"),
		"**Swallow.** The thing makes one bite attack against a Medium or smaller target it is grappling. " +
			"If the attack hits, the target is swallowed, and the grapple ends. The swallowed target is blinded.",
		"Legendary Actions", "**Chomp.** The thing uses its Swallow.",
	}
	toad, rival, hero := tb.thing(paragraphs...), tb.thing(paragraphs...), tb.hero("Ash", 50, rules.Gear{})
	tb.fight(toad, rival, hero)
	tb.do(attackWith(toad, hero, "Bite"))
	tb.do(attackWith(toad, rival, "Bite"))
	tb.unfit(useOn("Swallow", rival, hero), "not in its grip")
	tb.unfit(useOn("Chomp", rival, hero), "not in its grip")
	tb.unfit(useOn("Swallow", toad, rival), "too large")

	tb.do(useOn("Swallow", toad, hero))
	tb.equal("swallowed", hero.ConditionNames(), []string{"blinded"})
	tb.hurt(toad, "50")
	tb.equal("once it is dead", hero.ConditionNames(), []string{})
}

func TestConsumeLifeTakesOnlyTheDying(t *testing.T) {
	tb := newTable(t, rules.Plain)
	wisp := tb.thing("Actions", "**Consume Life.** The thing targets one creature that has 0 hit points. The "+
		"target must "+
		"succeed on a DC 15 Constitution saving throw or die. If the target dies, the thing regains 10 (3d6) hit "+
		"points.")
	hero := tb.hero("Ash", 50, rules.Gear{})
	tb.unfit(useOn("Consume Life", wisp, hero), "not at 0 hit points")
	tb.unfit(&combat.Save{Who: wisp.ID, With: "Consume Life", Targets: combat.IDs(hero)}, "not at 0 hit points")

	tb.hurt(hero, "50")
	tb.hurt(wisp, "20")
	tb.do(useOn("Consume Life", wisp, hero))
	tb.equal("after it", []any{hero.Life(), wisp.HP}, []any{rules.Dead, 42})
	tb.unfit(useOn("Consume Life", wisp, hero), "dead")
}

func TestAnAreaPassesOverThoseItIsNotFor(t *testing.T) {
	tb := newTable(t, rules.Plain)
	ghost := tb.thing("Actions",
		"**Visage.** Each non-undead creature within 60 feet must succeed on a DC 15 Wisdom saving "+
			"throw or be frightened for 1 minute. If its saving throw is successful or the effect ends for it, it is "+
			"immune "+
			"to this for 24 hours.")
	brave, timid, zombie := tb.hero("Ash", 50, rules.Gear{}), tb.hero("Birch", 50, rules.Gear{}), tb.foe("Zombie", 9)
	zombie.Type = "undead"
	saves := func(events []combat.Event) int { return len(combat.Find[*combat.Saved](events)) }
	tb.equal("saves", saves(tb.do(useOn("Visage", ghost, brave, timid, zombie), 20)), 2)
	tb.unfit(useOn("Visage", ghost, brave), "immune to it for now")

	tb.do(&combat.RemoveEffect{Targets: combat.IDs(timid), Name: "frightened"})
	tb.unfit(useOn("Visage", ghost, timid), "immune to it for now")
}

func TestClawsThatSpareElves(t *testing.T) {
	tb := newTable(t, rules.Plain)
	ghoul := tb.thing("Actions", jab("Claws", "target", ". If the target is a creature other than an elf or undead, "+
		"it must succeed on a DC 15 Constitution saving throw or be paralyzed for 1 minute"))
	elf, human := tb.hero("Ash", 50, rules.Gear{}), tb.hero("Birch", 50, rules.Gear{})
	elf.Features = []string{"Elf"}
	tb.do(attackWith(ghoul, elf, "Claws"))
	tb.do(attackWith(ghoul, human, "Claws"))
	tb.equal("paralysed", []bool{elf.Has("paralysed"), human.Has("paralysed")}, []bool{false, true})
}

func TestLimitedMagicImmunityGoesByTheSlot(t *testing.T) {
	tb := newTable(t, rules.Plain)
	rakshasa := tb.thing("**Limited Magic Immunity.** The thing can't be affected by spells of 6th level or lower "+
		"unless it wishes to be.", "Actions", jab("Claw", "target", ""))
	wizard, friend := tb.hero("Ash", 50, rules.Gear{}), tb.foe("Friend", 9)
	wizard.Level = 11
	for _, spell := range []string{"Fire Bolt", "Magic Missile", "Hellish Rebuke"} {
		tb.do(castOn(spell, wizard, rakshasa))
	}
	darts := castOn("Magic Missile", wizard, rakshasa)
	darts.Slot = 6
	tb.do(darts)
	tb.equal("up to level 6", rakshasa.HP, 50)

	darts.Slot = 7
	tb.do(darts)
	tb.equal("nine darts of 5", rakshasa.HP, 5)
	tb.do(castOn("Cure Wounds", friend, rakshasa))
	tb.equal("healed by a friend", rakshasa.HP, 9)

	wizard.Spells = []string{"Hellish Rebuke"}
	wizard.Unready()
	taken := 0
	tb.Decide = func(*combat.Offered) (bool, int) {
		taken++
		return true, 0
	}
	tb.do(attackWith(rakshasa, wizard, "Claw"))
	tb.equal("a rebuke in answer", []int{taken, rakshasa.HP}, []int{1, 9})
}

func TestADrainedScoreCountsInEveryRollAndKillsAtZero(t *testing.T) {
	tb := newTable(t, rules.Plain)
	shadow := tb.thing("Actions", jab("Drain", "creature", ", and the target's Strength score is reduced by 1d4. "+
		"The reduction lasts until the target finishes a short or long rest"))
	hero, ogre := tb.hero("Ash", 90, rules.Gear{}), tb.thing("Actions", jab("Club", "target", ""))
	hero.Attacks, hero.Saves = []rules.Attack{{Name: "Mace", Weapon: "Mace"}}, map[rules.Ability]rules.Skill{
		rules.STR: {Printed: new(4)},
	}
	roll := func(name string, by *rules.Creature) []int {
		e := combat.Find[*combat.Attacked](tb.do(attackWith(by, shadow, name)))[0]
		return []int{e.Total, e.HP}
	}
	tb.do(attackWith(shadow, hero, "Drain"))
	tb.do(attackWith(shadow, ogre, "Drain"))
	tb.equal("a mace at STR 6", roll("Mace", hero), []int{10, 2})
	tb.equal("a printed +5 and 1d6 + 3, from STR 16 to 12", roll("Club", ogre), []int{13, 5})
	tb.equal("a printed save of +4", tb.Book.SavingThrow(hero, rules.STR, rules.Occasion{}).Bonus.Total, 2)

	tb.do(&combat.Rest{Who: combat.IDs(hero), Kind: rules.ShortRest})
	tb.equal("rested", roll("Mace", hero), []int{12, 4})

	restore := castOn("Greater Restoration", hero, ogre)
	tb.do(restore)
	tb.equal("restored", ogre.Score(rules.STR), 16)

	for _, want := range []rules.Life{rules.Up, rules.Up, rules.Dead} {
		tb.do(attackWith(shadow, hero, "Drain"))
		tb.equal("life", hero.Life(), want)
	}
}

func TestDiseasesAndCursesAreSeenByWhatPreventsAndCuresThem(t *testing.T) {
	tb := newTable(t, rules.Plain)
	const save = ". The target must succeed on a DC 15 Constitution saving throw "
	dog := tb.thing("Actions", jab("Bite", "target", save+"or become poisoned until the disease is cured"),
		jab("Claw", "target", ". The target is cursed. The cursed target gains no benefit from finishing a short "+
			"or long rest"))
	hero, paladin := tb.hero("Ash", 50, rules.Gear{}), tb.hero("Birch", 50, rules.Gear{})
	paladin.Features = []string{"Divine Health"}
	tb.do(attackWith(dog, paladin, "Bite"))
	tb.equal("the paladin", paladin.FeatureNames(), []string{})

	tb.do(attackWith(dog, hero, "Bite"))
	tb.do(attackWith(dog, hero, "Claw"))
	tb.do(&combat.Rest{Who: combat.IDs(hero), Kind: rules.LongRest})
	tb.equal("after a cursed night", []any{hero.HP, hero.FeatureNames()},
		[]any{36, []string{"Disease from Bite", "Curse from Claw"}})

	cure := castOn("Lesser Restoration", paladin, hero)
	cure.Choice = "disease"
	tb.do(cure)
	tb.equal("cured", hero.FeatureNames(), []string{"Curse from Claw"})
	tb.put("cursed", hero)
	tb.do(castOn("Remove Curse", paladin, hero))
	tb.equal("effects", len(hero.Effects), 0)
}

func TestFailingByFive(t *testing.T) {
	for face, want := range map[int][]string{15: {}, 11: {"poisoned"}, 10: {"poisoned", "unconscious"}} {
		tb := newTable(t, rules.Plain)
		drow := tb.thing("Actions", jab("Dart", "target",
			". The target must succeed on a DC 15 Constitution saving throw or "+
				"be poisoned for 1 hour. If the saving throw fails by 5 or more, the target is also unconscious"))
		hero := tb.hero("Ash", 50, rules.Gear{})
		tb.do(attackWith(drow, hero, "Dart"), 10, face)
		tb.equal("conditions", hero.ConditionNames(), want)
	}
}

func TestVenomLeavesStableOnlyThoseWhomItDrops(t *testing.T) {
	for hp, want := range map[int]rules.Life{7: rules.Dying, 10: rules.Stable, 12: rules.Up} {
		tb := newTable(t, rules.Plain)
		spider := tb.thing("Actions",
			jab("Bite", "creature", ", and the target must succeed on a DC 15 Constitution saving "+
				"throw or take 2 (1d4) poison damage. If the poison damage reduces the target to 0 hit points, the "+
				"target is "+
				"stable but poisoned for 1 hour, and is paralyzed while poisoned in this way"))
		hero := tb.hero("Ash", hp, rules.Gear{})
		tb.do(attackWith(spider, hero, "Bite"))
		tb.equal("life and paralysis", []any{hero.Life(), hero.Has("paralysed")}, []any{want, want == rules.Stable})
	}
}

func TestLaterDamageComesOnceAtTheEndOfTheNextTurn(t *testing.T) {
	tb := newTable(t, rules.Plain)
	ooze := tb.thing("Actions", jab("Spit", "target", " and 5 (2d4) acid damage at the end of its next turn"))
	hero := tb.hero("Ash", 50, rules.Gear{})
	tb.fight(ooze, hero)
	tb.do(attackWith(ooze, hero, "Spit"))
	for _, want := range []int{43, 35, 35, 35} {
		tb.next()
		tb.equal("hit points", hero.HP, want)
	}
}

func TestAbsorbedDamageHeals(t *testing.T) {
	tb := newTable(t, rules.Plain)
	golem := tb.thing("**Fire Absorption.** Whenever the thing is subjected to fire damage, it regains a number of "+
		"hit points equal to the fire damage dealt.", "Actions", jab("Slam", "target", ""))
	tb.hurt(golem, "20 cold")
	tb.hurt(golem, "9 fire")
	tb.equal("hit points", golem.HP, 39)
}

func TestABloodiedSwarmBitesForLessAndIsNeverHealed(t *testing.T) {
	tb := newTable(t, rules.Plain)
	swarm := tb.thing("**Swarm.** The thing can't regain hit points or gain temporary hit points.", "Actions",
		jab("Bites", "target", ", or 2 (1d4) piercing damage if the thing has half of its hit points or fewer"))
	hero := tb.hero("Ash", 50, rules.Gear{})
	tb.equal("whole", blows(tb.do(attackWith(swarm, hero, "Bites"))), []string{"hit 7"})
	tb.hurt(swarm, "25")
	tb.do(&combat.Heal{Targets: combat.IDs(swarm), Amount: diceOf("5")})
	tb.do(&combat.Heal{Targets: combat.IDs(swarm), Amount: diceOf("5"), Temporary: true})
	tb.equal("hit points", swarm.HP+swarm.TempHP, 25)
	tb.equal("bloodied", blows(tb.do(attackWith(swarm, hero, "Bites"))), []string{"hit 4"})
}

func TestAnAttacksOwnWayToRoll(t *testing.T) {
	tb := newTable(t, rules.Plain)
	balor := tb.thing("Actions",
		jab("Sword", "target", ". If the thing scores a critical hit, it rolls damage dice three times, instead of "+
			"twice"),
		jab("Tail", "target", ", and the target is grappled (escape DC 13). Until this grapple ends, "+
			"the thing can automatically hit the target with its tail"))
	hero := tb.hero("Ash", 50, rules.Gear{})
	tb.equal("three dice", blows(tb.do(attackWith(balor, hero, "Sword"), 20)), []string{"critical 15"})
	tb.equal("before the hold", blows(tb.do(attackWith(balor, hero, "Tail"), 2)), []string{"avoided 0"})
	tb.do(attackWith(balor, hero, "Tail"))
	tb.equal("held", blows(tb.do(attackWith(balor, hero, "Tail"), 2)), []string{"hit 7"})
}
