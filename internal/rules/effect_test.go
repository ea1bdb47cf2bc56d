package rules_test

import (
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

func TestSpeeds(t *testing.T) {
	b := book.Under(Plain)
	for modifiers, want := range map[string]string{ // walking and flying
		"": "30 0",
		"{to: speed, percent: 200}, {to: speed, add: 10}": "80 0",
		"{to: speed, add: -40}":                           "0 0",
		"{to: walk, least: 35}":                           "35 0",
		"{to: fly, least: 60}, {to: speed, percent: 50}":  "15 30",
		"{has: flies}":                                    "30 30",
	} {
		m := b.Movement(ash(modifiers))
		expect(t, modifiers, spaced(m.Walk, m.Fly), want)
	}
	slowed := charm("Slow", "modifiers: {to: speed, percent: 50}")
	expect(t, "under Slow", b.Speed(bearing(ash(""), slowed)).Total, 15)
	expect(t, "where no magic slows it", b.Speed(bearing(ash("{has: unslowed}"), slowed)).Total, 30)
	shark := foe("")
	shark.Speed, shark.Swim = 0, 40
	expect(t, "a swimmer", spaced(b.Halted(shark), b.Movement(shark).Swim, b.OtherSpeed(shark, "climb").Total),
		"false 40 0")
	having(shark, Grappled)
	expect(t, "grappled", spaced(b.Halted(shark), b.OtherSpeed(shark, "swim").Total), "true 0")
}

func TestATurnsMovement(t *testing.T) {
	b, c := book.Under(House), ash("")
	c.Seat.Stood = true
	expect(t, "after standing", spaced(b.Movement(c).Furthest(false), b.Movement(c).Furthest(true)), "15 45")
	winged := Movement{Walk: 30, Fly: 60}
	expect(t, "momentum on foot, on the wing and at a dash",
		spaced(winged.Momentum(30, false), winged.Momentum(60, false), winged.Momentum(60, true)), "3 6 6")
	c = bearing(ash(""), charm("Hobbled", "modifiers: [{to: speed, add: -10}, {to: stride, add: 10}]"))
	expect(t, "with lost speed that momentum counts", b.Movement(c).Momentum(20, false), 1)
}

func TestExhaustionInEachEdition(t *testing.T) {
	for level, want := range [][2]string{ // a check, a save, the speed and the maximum
		1: {"0 disadvantage 0 30 40", "-2 -2 25 40"},
		2: {"0 disadvantage 0 15 40", "-4 -4 20 40"},
		3: {"0 disadvantage 0 disadvantage 15 40", "-6 -6 15 40"},
		4: {"0 disadvantage 0 disadvantage 15 20", "-8 -8 10 40"},
		5: {"0 disadvantage 0 disadvantage 0 20", "-10 -10 5 40"},
	} {
		for i := 0; level > 0 && i < len(Editions); i++ {
			b := book.In(Editions[i], Plain)
			c := bearing(ash(""), Effect{Name: string(Exhaustion), Scale: Scale{Level: level}})
			b.Ready(c)
			expect(t, spaced("level", level, "in", Editions[i]), spaced(rolled(b.AbilityCheck(c, INT, "", Occasion{})),
				rolled(b.SavingThrow(c, INT, Occasion{})), b.Speed(c).Total, c.Maximum()), want[i])
		}
	}
}

func TestOfTwoCastingsTheMorePotentCounts(t *testing.T) {
	b := book.Under(Plain)
	cast := func(name string, above int) Effect {
		e := charm(name, "modifiers: {to: ac, add: 1 + 1 per slot}")
		e.Above = above
		return e
	}
	expect(t, "twice the same", b.PlainAC(bearing(foe(""), cast("Ward", 0), cast("Ward", 0))), 11)
	expect(t, "a higher slot", b.PlainAC(bearing(foe(""), cast("Ward", 0), cast("Ward", 2))), 13)
	expect(t, "two spells", b.PlainAC(bearing(foe(""), cast("Ward", 0), cast("Aegis", 2))), 14)

	aid := func(hp int) Effect { return Effect{Name: "Aid", Feature: true, Magic: true, MaxHP: hp} }
	touch := Effect{Name: "Life Drain", Feature: true, MaxHP: -7}
	expect(t, "two Aids", bearing(ash(""), aid(5), aid(10)).Maximum(), 50)
	expect(t, "two of a wight's touches", bearing(ash(""), touch, touch).Maximum(), 26)
	grown := func(sizes int) Effect { return Effect{Name: "Enlarge", Feature: true, Grown: sizes} }
	expect(t, "twice enlarged", bearing(ash(""), grown(1), grown(1)).SizeNow(), "large")
	expect(t, "and reduced", bearing(ash(""), grown(1), grown(-1)).SizeNow(), Medium)
}

func TestWhichEffectTakesAnothersPlace(t *testing.T) {
	bless := Effect{Name: "Bless", Feature: true, Part: MainPart, Source: 1}
	for name, change := range map[string]func(*Effect){
		"another caster's": func(e *Effect) { e.Source = 2 }, "a higher slot's": func(e *Effect) { e.Above = 1 },
		"a secret one": func(e *Effect) { e.Secret = "gm" }, "another edition's": func(e *Effect) { e.Edition++ },
		"another spell": func(e *Effect) { e.Name = "Bane" },
	} {
		other := bless
		expect(t, "the same casting", bless.Replaces(&other), true)
		change(&other)
		expect(t, name, bless.Replaces(&other), false)
	}
	shortestFirst := []Effect{{Last: true}, {Rounds: 1}, {Rounds: 1, AtEnd: true}, {Rounds: 2}, {Repeat: TurnEnd}, {}}
	for i := range shortestFirst {
		for j := range shortestFirst {
			expect(t, spaced(i, "outlasts", j), shortestFirst[i].Outlasts(&shortestFirst[j]), i > j)
		}
	}
}

func TestWhatACreatureIsUnder(t *testing.T) {
	b := book.Under(Plain)
	hold := Effect{Name: "Hold Person", Feature: true, Imposes: "paralysed", Ends: EndsOnDamage}
	c := bearing(having(ash(""), "paralysed", "on fire", Prone), hold, hold)
	expect(t, "by name", spaced(c.ConditionNames(), c.FeatureNames()), "[paralysed on fire] [Hold Person]")
	expect(t, "having them", spaced(c.HasAll("paralysed, prone"), c.HasAll("paralysed, stunned")), "true false")
	expect(t, "what keeps it from acting", b.Idle(c), "paralysed")
	surprised := having(ash(""), Surprised)
	expect(t, "the surprised are idle, and not incapacitated", spaced(b.Idle(surprised), b.Incapacitated(surprised)),
		"surprised")
	expect(t, "what they bring", spaced(b.Brings(&hold), b.Brings(&c.Effects[0]), b.Brings(&c.Effects[1])),
		"paralysed paralysed")
	hold.Imposes = Raging.Set()
	expect(t, "a condition's own endings", b.Endings(&hold), EndsOnDamage|EndsUnconscious|EndsOnShortRest)
}

func TestConditionsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"Paralyzed": "paralysed 0", "pois": "poisoned 0", "exhausted 3": "exhaustion 3", "mage armor": "mage-armour 0",
		"prone 2": "", "po": "", "on fire": "",
	} {
		got := ""
		if name, level, ok := book.Under(Plain).ParseCondition(typed); ok {
			got = spaced(name, level)
		}
		expect(t, typed, got, want)
	}
	set := Conditions("blinded, prone").With("charmed, prone")
	expect(t, "a union, less one", spaced(set, "/", set.Without("charmed, stunned")),
		"blinded, charmed, prone / blinded, prone")
}

func TestWhatCannotTouchACreature(t *testing.T) {
	b, c := book.Under(Plain), ash("{prevents: charmed, blocks: Magic Missile, blocks-up-to: 6}")
	c.ConditionImmune = "poisoned"
	expect(t, "conditions", b.Immunities(c, Occasion{}), "charmed, poisoned")
	expect(t, "spells by name", []string{b.Blocker(c, "Magic Missile"), b.Blocker(c, "Sleep")}, []string{"Knack", ""})
	expect(t, "spells by level", []string{b.SpellProof(c, 6), b.SpellProof(c, 7)}, []string{"Knack", ""})
	ward := charm("Ward", "modifiers: {resist: choice}")
	ward.Choice = "cold"
	bearing(c, ward)
	expect(t, "the chosen type", b.Response(c, dice.Cold, Traits{}), Response{Resistant: true, Because: "Ward"})
	expect(t, "another", b.Response(c, dice.Fire, Traits{}), Response{})
}

func TestWhatEndsWithACure(t *testing.T) {
	b := bookOf("features: {Rot: {affliction: disease, do: {condition: poisoned}}}")
	effects := []Effect{
		{Name: "Cursed"}, {Name: "diseased"}, {Name: "Rot", Feature: true},
		{Name: "Bite", Feature: true, Affliction: Curse},
		{Name: "Wither", MaxHP: -5}, {Name: "Aid", MaxHP: 5}, {Name: "Sap", Drained: 1}, {Name: "Newt", Shape: true},
	}
	for word, want := range map[string]string{
		"curse": "[Cursed Bite]", "disease": "[diseased Rot]", "max-hp": "[Wither]",
		"scores": "[Sap]", "shape": "[Newt]",
	} {
		var cured []string
		for _, e := range effects {
			if b.Cures(word, &e) {
				cured = append(cured, e.Name)
			}
		}
		expect(t, word, cured, want)
	}
}

func TestTheTriggersThatAreDue(t *testing.T) {
	b := book.Under(Plain)
	acid := charm("Acid", "triggers: {when: turn-end, once: use, do: {damage: 2}}")
	thorns := charm("Thorns", "triggers: {when: struck, if: melee, once: turn, do: {damage: 1}}")
	c := bearing(ash(""), acid, acid, thorns, thorns)
	due := func(when Moments, o Occasion) []string {
		return names.Of(b.Triggers(nil, c, when, &o), func(d DueTrigger) string { return d.Name })
	}
	melee := Occasion{Facts: factsOf("melee")}
	expect(t, "its moments", b.Answers(c), TurnEnd|Struck)
	expect(t, "each arrow's acid", due(TurnEnd, Occasion{}), "[Acid Acid]")
	expect(t, "one of two castings", due(Struck, melee), "[Thorns]")
	expect(t, "at range", due(Struck, Occasion{}), "[]")
	expect(t, "at another moment", due(TurnStart, melee), "[]")
	melee.Spent = []Spend{{Holder: c.ID, Name: "Thorns", Once: OnceATurn}}
	expect(t, "twice in a turn", due(Struck, melee), "[]")
}

func TestFallsHealingAndDarkness(t *testing.T) {
	b, impact := book.Under(Plain), DicePart{Dice: dice.Pool(3, 6), Type: dice.Bludgeoning}
	for modifiers, want := range map[string]string{
		"": "3d6 bludgeoning", "{to: fall, add: -5}": "3d6-5 bludgeoning", "{to: fall, percent: 0}": "",
	} {
		expect(t, "a fall with "+modifiers, b.FallDamage(ash(modifiers), 30, impact).Damage(), want)
	}
	expect(t, "a disciple's healing", b.Healing(nil, ash("{to: healing, add: 2 + slot}"), Occasion{Slot: 3}).Damage(),
		5)
	devil := standing(ash("{has: sees-in-darkness, within: 120}"), 0)
	for column, want := range map[int]bool{24: true, 25: false} {
		expect(t, spaced("darkness", column, "squares off"),
			b.SeesInDarkness(devil, *standing(foe(""), column).Seat.At), want)
	}
}

func TestLifeAndDeath(t *testing.T) {
	down := func(c *Creature, d Death) *Creature {
		c.HP, c.Death = 0, d
		return c
	}
	for want, c := range map[string]*Creature{ // and whether it is out
		"up false": ash(""), "defeated true": down(foe(""), Death{}), "dying false": down(ash(""), Death{2, 2}),
		"stable false": down(ash(""), Death{Successes: 3}), "dead true": down(ash(""), Death{Failures: 3}),
	} {
		expect(t, "its life", spaced(c.Life(), c.Out()), want)
	}
	for hp, want := range map[int]int{40: 47, 10: 17, 0: 0} {
		c := ash("")
		c.HP = hp
		c.Grow(7)
		expect(t, spaced("a level gained at", hp), spaced(c.HP, c.MaxHP), spaced(want, 47))
	}
}

func bear() *Creature {
	c := foe("")
	c.Name, c.Type, c.Scores = "Bear", "beast", Scores{19, 10, 16, 2, 13, 7}
	c.Athletics.Printed, c.Saves = new(9), map[Ability]Skill{CON: {Printed: new(7)}}
	c.SetMaxHP(34)
	return c
}

func TestAChangeOfShape(t *testing.T) {
	for _, c := range []struct {
		shape Shape
		keeps Kept
		want  string // scores, type, hit points and classes; and its own hit points after it has lost 4
	}{
		{WholeShape, 0, "[19 10 16 2 13 7] beast 34 [] 30"},
		{BodyShape, 0, "[19 10 16 10 12 18] beast 34 [{druid 5}] 30"},
		{WholeShape, KeepsHP | KeepsType | KeepsWits, "[19 10 16 10 12 18] humanoid 30 [] 26"},
	} {
		druid := ashAs("druid 5")
		druid.Type, druid.HP = "humanoid", 30
		druid.TakeShape(bear(), c.shape, c.keeps)
		shaped := spaced(druid.Scores, druid.Type, druid.HP, druid.Classes)
		druid.HP -= 4
		druid.Revert()
		expect(t, spaced(c.shape, c.keeps), spaced(shaped, druid.HP), c.want)
		expect(t, "its own scores", druid.Scores, ash("").Scores)
	}
}

func TestADruidKeepsTheBetterTraining(t *testing.T) {
	b, druid := book.Under(Plain), ashAs("druid 5")
	expect(t, "its skills", druid.SetSkills("athletics, arcana"), nil)
	druid.TakeShape(bear(), BodyShape, 0)
	expect(t, "the bear's Athletics", rolled(b.AbilityCheck(druid, STR, Athletics, Occasion{})), 9)
	expect(t, "its own Arcana", rolled(b.AbilityCheck(druid, INT, "arcana", Occasion{})), 3)
	expect(t, "the bear's CON save", rolled(b.SavingThrow(druid, CON, Occasion{})), 7)

	grown := druid.OwnSheet()
	grown.MaxHP += 7
	druid.Resheet(grown)
	expect(t, "after a level gained as a bear", spaced(druid.HP, druid.OwnHP()), "34 47")
}

func TestWhichFormsMayBeTaken(t *testing.T) {
	for limit, want := range map[string]string{
		"if: beast": "", "if: undead": "not undead", "cr-up-to: 0.5": "too high a challenge rating",
	} {
		known := &Known{Feature: &Feature{Form: yaml[FormLimit](limit)}}
		expect(t, limit, book.Under(Plain).UnfitForm(known, ash(""), bear()), want)
	}
}

func TestEditingAnEntryRebindsNoEffect(t *testing.T) {
	ward := func(steps string) (*Book, error) {
		r, err := book.ReadRules([]byte("features:\n  Ward:\n    choices: [a, b]\n    do: [" + steps + "]\n"))
		return book.Library().Book(r), err
	}
	const fire, cold, acid = "modifiers: {resist: fire}}", "modifiers: {resist: cold}}", "modifiers: {resist: acid}}"
	for _, c := range []struct{ before, after, want string }{
		{"{" + fire, "{" + acid, "acid"},
		{"{" + fire, "{part: new, " + cold + ", {" + fire, "fire"},
		{"{part: x, " + fire + ", {part: y, " + cold, "{part: y, " + cold + ", {part: x, " + acid, "acid"},
		{"{choice: a, " + fire + ", {choice: b, " + cold, "{choice: b, " + cold + ", {choice: a, " + fire, "fire"},
		{"{" + fire + ", {" + cold, "{" + acid + ", {" + cold + ", {" + fire, "fire"},
		{"{" + fire + ", {" + cold, "{" + acid + ", {" + cold, ""},
	} {
		before, err := ward(c.before)
		if err != nil {
			t.Fatal(err)
		}
		after, err := ward(c.after)
		if err != nil {
			t.Fatal(err)
		}
		f := before.Feature("Ward")
		effect := Effect{Name: f.Name, Feature: true, Part: f.PartOf(f.Do[0].Effect())}
		got := ""
		if lasting := after.Lasting(&effect); lasting != nil {
			got = lasting.Modifiers[0].Resist.Names()[0]
		}
		if got != c.want {
			t.Errorf("from %s to %s, it resists %q, want %q", c.before, c.after, got, c.want)
		}
	}
	_, err := ward("{part: x, " + fire + ", {part: x, " + cold)
	if err == nil || !strings.Contains(err.Error(), "part: x") {
		t.Errorf("one name twice: %v", err)
	}
}

func TestAChosenWeaponIsKnownInEachOfItsWays(t *testing.T) {
	b := book.Under(House)
	c := bearing(foe(""), Effect{Name: "Magic Weapon", Feature: true, Part: MainPart})
	c.Effects[0].Choice = "Spear"
	c.Attacks = []Attack{{Name: "Spear", Weapon: "Spear"}, {Name: "Spear (spare)", Weapon: "Spear"}}
	for name, want := range map[string]float64{
		"Spear": 1, "Spear (thrown)": 1, "Spear (two-handed)": 1, "Spear (spare)": 0,
	} {
		strike := &FindArmed(b.Arsenal(c), name).Strikes[0]
		if toHit, _ := b.Standing(c, strike); toHit.Mean()-strike.ToHit.Mean() != want {
			t.Errorf("%s is %s to hit, from %s", name, toHit, strike.ToHit)
		}
	}
}
