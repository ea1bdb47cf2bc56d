package combat_test

import (
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// classed seats a character with 100 hit points, some classes and features, and STR and DEX of 16.
func (tb *table) classed(name, classes string, features ...string) *rules.Creature {
	c := tb.hero(name, 100, rules.Gear{})
	c.SetClasses(must(tb.Book.ParseClasses(classes, 1)))
	c.Scores[0], c.Scores[1], c.Features = 16, 16, features
	return c
}

func wielding(c *rules.Creature, weapons ...rules.WeaponName) *rules.Creature {
	for _, weapon := range weapons {
		c.Attacks = append(c.Attacks, rules.Attack{Name: string(weapon), Weapon: weapon})
	}
	return c
}

func attackWith(by, at *rules.Creature, with string) *combat.Attack {
	return &combat.Attack{Attacker: by.ID, Target: at.ID, With: with}
}

func using(c *rules.Creature, name string, targets ...*rules.Creature) *combat.Use {
	spell := book.Under(rules.Plain).Feature(name).IsSpell()
	return &combat.Use{Who: c.ID, Name: name, Spell: spell, Targets: combat.IDs(targets...)}
}

func firstAttack(events []combat.Event) *combat.Attacked {
	return combat.Find[*combat.Attacked](events)[0]
}
func firstSave(events []combat.Event) *combat.Saved { return combat.Find[*combat.Saved](events)[0] }
func firstCheck(events []combat.Event) *combat.CheckRolled {
	return combat.Find[*combat.CheckRolled](events)[0]
}

func (tb *table) modeOf(a combat.Action) rules.Mode {
	tb.t.Helper()
	return firstAttack(tb.do(a)).Roll.Circumstances.Mode()
}

func TestExhaustionHalvesTheMaximumAndThenKills(t *testing.T) {
	tb := newTable(t, rules.Plain)
	finn := tb.hero("Finn", 41, rules.Gear{})
	tb.put("exhaustion 3", finn)
	tb.equal("the maximum at 3", finn.Maximum(), 41)
	tb.put("exhaustion", finn)
	tb.equal("at 4", []int{finn.HP, finn.Maximum()}, []int{20, 20})
	tb.do(&combat.Rest{Who: combat.IDs(finn), Kind: rules.LongRest})
	tb.equal("after a night", []int{finn.Exhaustion(), finn.HP}, []int{3, 41})
	tb.put("exhaustion 6", finn)
	tb.equal("at 6", finn.Life(), rules.Dead)
	tb.do(&combat.SetHP{Who: finn.ID, Value: 1})
	tb.equal("the level once raised", finn.Exhaustion(), 5)
}

func TestAStoredCreatureWithMoreThanItsExhaustionAllowsOpens(t *testing.T) {
	tb := newTable(t, rules.Plain)
	finn := tb.hero("Finn", 40, rules.Gear{})
	finn.Effects = []rules.Effect{{Name: "exhaustion", Scale: rules.Scale{Level: 4}}}
	if err := finn.Validate(); err != nil {
		t.Fatal(err)
	}
	tb.hurt(finn, "5")
	tb.equal("hit points", finn.HP, 15)
}

func TestALongRestNeedsAHitPoint(t *testing.T) {
	tb := newTable(t, rules.Plain)
	dying, stable := tb.classed("Dying", "wizard 1"), tb.classed("Stable", "wizard 1")
	hurt := tb.classed("Hurt", "wizard 1")
	for _, c := range []*rules.Creature{dying, stable, hurt} {
		c.SlotsUsed[0] = 1
	}
	tb.hurt(dying, "100")
	tb.hurt(stable, "100")
	tb.put("stable", stable)
	tb.hurt(hurt, "99")
	tb.do(&combat.Rest{Who: combat.IDs(dying, stable, hurt), Kind: rules.LongRest})
	tb.equal("hit points", []int{dying.HP, stable.HP, hurt.HP}, []int{0, 1, 100})
	tb.equal("slots spent", []int{dying.SlotsUsed[0], stable.SlotsUsed[0], hurt.SlotsUsed[0]}, []int{1, 1, 0})
}

func TestAFlierMovesAtTheSpeedThatItNeeds(t *testing.T) {
	tb := newTable(t, rules.House)
	dragon := tb.foe("Dragon", 100)
	dragon.Speed, dragon.Fly = 40, 80
	for _, c := range []struct {
		feet     int
		dash     bool
		momentum int
	}{{40, false, 4}, {80, false, 8}, {60, false, 4}, {160, true, 16}} {
		tb.do(&combat.Move{Who: dragon.ID, Feet: c.feet, Dash: c.dash})
		tb.equal("momentum", dragon.Momentum, c.momentum)
	}
	tb.refuses(&combat.Move{Who: dragon.ID, Feet: 85})
	tb.put("exhaustion 2", dragon)
	tb.equal("when exhausted", tb.Book.Movement(dragon), rules.Movement{Walk: 20, Fly: 40})

	wyn := tb.classed("Wyn", "wizard 5")
	tb.do(using(wyn, "Fly"))
	tb.equal("under Fly", tb.Book.Movement(wyn), rules.Movement{Walk: 30, Fly: 60})
}

func TestStandingTakesHalfOfTheTurnsSpeed(t *testing.T) {
	tb := newTable(t, rules.House)
	finn := tb.hero("Finn", 10, rules.Gear{})
	tb.fight(finn)
	tb.put("prone", finn)
	tb.put("grappled", finn)
	tb.refuses(&combat.Stand{Who: finn.ID})
	tb.do(&combat.RemoveEffect{Targets: combat.IDs(finn), Name: "grappled"})
	tb.do(&combat.Stand{Who: finn.ID})
	tb.refuses(&combat.Move{Who: finn.ID, Feet: 20})
	tb.refuses(&combat.Move{Who: finn.ID, Feet: 50, Dash: true})
	tb.do(&combat.Move{Who: finn.ID, Feet: 15})
	tb.do(&combat.Move{Who: finn.ID, Feet: 45, Dash: true})
	tb.next()
	tb.do(&combat.Move{Who: finn.ID, Feet: 30})
}

func TestADashTakesItsPartOfTheTurnOnce(t *testing.T) {
	for _, c := range []struct {
		class, first string
		actions      int
		bonus        bool
	}{
		{"fighter 2", "", 1, false},
		{"rogue 2", "", 0, true},
		{"rogue 2", "Cunning Action", 0, true},
		{"monk 2", "Step of the Wind", 0, true},
		{"wizard 2", "Expeditious Retreat", 0, true},
	} {
		tb := newTable(t, rules.House)
		runner := tb.classed("Runner", c.class)
		tb.fight(runner)
		if c.first != "" {
			tb.do(using(runner, c.first))
		}
		tb.do(&combat.Move{Who: runner.ID, Feet: 50, Dash: true})
		tb.do(&combat.Move{Who: runner.ID, Feet: 60, Dash: true})
		turn := tb.Game.Economy(runner).Turn
		tb.equal(c.class+" "+c.first, []any{turn.Actions, turn.Bonus}, []any{c.actions, c.bonus})

		tb.do(&combat.Move{Who: runner.ID, Feet: 30})
		turn = tb.Game.Economy(runner).Turn
		tb.equal(c.class+" corrected to a walk", []any{turn.Actions, turn.Bonus}, []any{0, c.first != ""})
	}
}

func TestCoverAddsToDexteritySavesAlone(t *testing.T) {
	tb := newTable(t, rules.Plain)
	wyn, dummy := tb.classed("Wyn", "wizard 5"), tb.foe("Dummy", 500)
	for spell, total := range map[string]int{"Burning Hands": 15, "Thunderwave": 10, "Sacred Flame": 10} {
		cast := using(wyn, spell, dummy)
		cast.Switches = combat.ThreeQuartersCover
		tb.equal(spell, firstSave(tb.do(cast)).Total, total)
	}
	typed := &combat.Save{Targets: combat.IDs(dummy), Ability: rules.DEX, DC: 12, Switches: combat.HalfCover}
	tb.equal("a typed save", firstSave(tb.do(typed)).Total, 12)
}

func TestATypedSaveMeetsDROnItsWeaponDamage(t *testing.T) {
	tb := newTable(t, rules.House)
	knight := tb.hero("Knight", 500, plateAndShield)
	taken := func(damage string, weaponLike *bool) int {
		save := &combat.Save{Targets: combat.IDs(knight), Ability: rules.CON, DC: 30, Damage: damageOf(damage)}
		save.WeaponLike = weaponLike
		return firstSave(tb.do(save)).Wound.HP
	}
	tb.equal("blades", taken("20 slashing", nil), 8)
	tb.equal("blades and fire", taken("5 slashing + 20 fire", nil), 20)
	tb.equal("blades that are not weapon-like", taken("20 slashing", new(false)), 20)
	tb.equal("fire that is", taken("20 fire", new(true)), 8)
}

func TestHeavyWeaponsHinderTheSmall(t *testing.T) {
	tb := newTable(t, rules.Plain)
	wee, dummy := wielding(tb.classed("Wee", "fighter 1"), "Longbow", "Longsword"), tb.foe("Dummy", 500)
	tb.equal("Medium", tb.modeOf(attackWith(wee, dummy, "Longbow")), rules.Mode(""))
	wee.Size = "small"
	tb.equal("Small", tb.modeOf(attackWith(wee, dummy, "Longbow")), rules.Disadvantage)
	tb.equal("Small, with a longsword", tb.modeOf(attackWith(wee, dummy, "Longsword (two-handed)")), rules.Mode(""))
}

func TestANetRestrains(t *testing.T) {
	tb := newTable(t, rules.Plain)
	ret, orc, giant := wielding(tb.classed("Ret", "fighter 1"), "Net"), tb.foe("Orc", 10), tb.foe("Giant", 10)
	giant.Size = "huge"
	tb.do(attackWith(ret, orc, "Net"))
	tb.do(attackWith(ret, giant, "Net"))
	tb.equal("caught", []bool{orc.Has("restrained"), giant.Has("restrained")}, []bool{true, false})
	tb.do(using(orc, "Escape"), 9)
	tb.equal("after a 9", orc.Has("restrained"), true)
	tb.do(using(orc, "Escape"), 10)
	tb.equal("after a 10", orc.Has("restrained"), false)
}

func TestPlainArmourHasFifthEditionsDrawbacks(t *testing.T) {
	for armour, want := range map[rules.Armour]rules.Drawbacks{
		"padded": {Noisy: true}, "leather": {}, "studded-leather": {}, "hide": {}, "chain-shirt": {},
		"scale-mail": {Noisy: true}, "breastplate": {}, "half-plate": {Noisy: true}, "ring-mail": {Noisy: true},
		"chain-mail": {Noisy: true, NeedsStrength: 13}, "splint": {Noisy: true, NeedsStrength: 15},
		"plate": {Noisy: true, NeedsStrength: 15},
	} {
		tb := newTable(t, rules.Plain)
		c := tb.hero("Weak", 10, rules.Gear{Armour: armour})
		c.Scores[0] = 8
		tb.equal(string(armour), tb.Book.Drawbacks(c), want)
		stealth := firstCheck(tb.do(&combat.Check{Who: combat.IDs(c), Skill: "stealth"}))
		tb.equal("Stealth in "+string(armour), stealth.Check.Circumstances.Mode() == rules.Disadvantage, want.Noisy)
	}
	tb := newTable(t, rules.Plain)
	human, dwarf := tb.hero("Human", 10, plateAndShield), tb.hero("Dwarf", 10, plateAndShield)
	dwarf.Features = []string{"Dwarf"}
	tb.equal("speeds", []int{tb.Book.Speed(human).Total, tb.Book.Speed(dwarf).Total}, []int{20, 30})
}

func TestACharmIsTheCharmersAlone(t *testing.T) {
	tb := newTable(t, rules.Plain)
	lark, odo, orc := tb.classed("Lark", "bard 1"), tb.classed("Odo", "fighter 1"), tb.foe("Orc", 15)
	tb.do(using(lark, "Charm Person", orc), 2, 2)
	mode := func(c *rules.Creature, skill rules.SkillName) rules.Mode {
		check := &combat.Check{Who: combat.IDs(c), Skill: skill, Against: orc.ID}
		return firstCheck(tb.do(check)).Check.Circumstances.Mode()
	}
	tb.equal("modes", []rules.Mode{mode(lark, "persuasion"), mode(lark, "athletics"), mode(odo, "persuasion")},
		[]rules.Mode{rules.Advantage, "", ""})
	warnings := func(at *rules.Creature) int { return len(combat.Find[*combat.Reminded](tb.do(swing(orc, at, "1")))) }
	tb.equal("warnings", []int{warnings(lark), warnings(odo)}, []int{1, 0})
}

func TestAnAllyWhomTheTargetAttackedInMeleeIsBesideIt(t *testing.T) {
	for _, c := range []struct {
		victim string
		ranged bool
		near   bool
	}{{"Finn", false, true}, {"Finn", true, false}, {"Pim", false, false}} {
		tb := newTable(t, rules.Plain)
		ogre := tb.foe("Ogre", 100)
		party := map[string]*rules.Creature{"Pim": tb.classed("Pim", "rogue 5"),
			"Finn": tb.classed("Finn", "fighter 5")}
		tb.fight(ogre, party["Pim"], party["Finn"])
		blow := swing(ogre, party[c.victim], "1")
		blow.Ranged = &c.ranged
		tb.do(blow, 19)
		near, _ := tb.Space(party["Pim"], ogre).AllyBeside(party["Pim"], ogre)
		tb.equal("an ally is near after a blow at "+c.victim, near, c.near)
	}
}

func TestWhoSeesTheInvisible(t *testing.T) {
	for _, c := range []struct {
		name    string
		feature []string
		onSelf  []string
		onFoe   []string
		want    rules.Mode
	}{
		{"a dodger", nil, []string{"dodging"}, []string{"invisible"}, rules.Advantage},
		{"a seeing dodger", nil, []string{"dodging", "See Invisibility"}, []string{"invisible"}, rules.Disadvantage},
		{"a dodger, with it lit up", nil, []string{"dodging"}, []string{"invisible", "Faerie Fire"},
			rules.Disadvantage},
		{"the alert", []string{"Alert"}, nil, []string{"invisible"}, ""},
		{"the alert, blinded", []string{"Alert"}, []string{"blinded"}, nil, ""},
		{"the alert, prone", []string{"Alert"}, []string{"prone"}, []string{"invisible"}, rules.Advantage},
	} {
		tb := newTable(t, rules.Plain)
		hero, foe := tb.classed("Hero", "fighter 1", c.feature...), tb.foe("Foe", 10)
		for _, name := range c.onSelf {
			tb.put(name, hero)
		}
		for _, name := range c.onFoe {
			tb.put(name, foe)
		}
		tb.equal(c.name, tb.modeOf(swing(foe, hero, "1")), c.want)
	}
}

func TestInitiativeIsAnAbilityCheck(t *testing.T) {
	tb := newTable(t, rules.Plain)
	pip, cleo := tb.classed("Pip", "bard 2", "Halfling", "Lucky"), tb.classed("Cleo", "cleric 1")
	tb.do(using(cleo, "Guidance", pip))
	tb.Fight = &combat.Encounter{Channel: hall, Began: 1}
	events := tb.do(&combat.Join{Channel: hall, Who: combat.IDs(pip)}, 1, 12)
	tb.equal("12 again + 3 DEX + 4 Guidance + 1 Jack of All Trades", tb.Fight.Order[0].Initiative, 20)
	tb.equal("offers, which are of Lucky", len(combat.Find[*combat.Offered](events)), 1)
}
