package rules_test

import (
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/grid"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

// tuned returns a ruleset's book with one thing tuned, as "dr.steel 10".
func tuned(ruleset Ruleset, tuning string) *Book {
	name, value, _ := strings.Cut(tuning, " ")
	return book.Library().Book(must(Rules{Ruleset: ruleset}.Tune(must(FindTunable(name)), value)))
}

// These are of a Small character with DEX +4 and a proficiency bonus of 2.
var tunedDefences = []struct {
	tuning  string
	ruleset Ruleset
	gear    Gear
	want    string
}{
	{"dodge.base 13", Dodge, Gear{}, "19/0"},
	{"dodge.shield 5", Dodge, Gear{Armour: "plate", Shield: Wood}, "16/0 0/10"},
	{"layered.base 8", House, Gear{Armour: Natural, Natural: 3}, "12/0 15/3"},
	{"layered.shield 6", Layered, Gear{Shield: Wood}, "14/0 20/7"},
	{"layered.shield-armour 2", Layered, Gear{Armour: "plate", Shield: Wood}, "10/0 13/7 24/12"},
	{"layered.cuirass 11", Layered, Gear{Armour: "leather"}, "14/0 15/6"},
	{"layered.hauberk 15", Layered, Gear{Armour: Hauberk}, "12/0 17/12"},
	{"layered.suit 25", Layered, Gear{Armour: "splint"}, "10/0 25/12"},
	{"layered.reinforced 5", Layered, Gear{Armour: "plate"}, "10/0 25/12"},
	{"layered.hauberk-dex 3", Layered, Gear{Armour: Hauberk}, "13/0 20/12"},
	{"layered.natural-percent 50%", House, Gear{Armour: Natural, Natural: 5, DRBonus: 1}, "14/0 19/3"},
	{"dr.steel 20", Layered, Gear{Armour: Suit, Shield: Steel}, "10/0 13/20 20/20"},
	{"dr.bronze 1", Layered, Gear{Armour: Suit, Material: Bronze, Shield: Bronze}, "10/0 13/1 20/1"},
	{"dr.wood 0", Layered, Gear{Shield: Wood}, "14/0"},
	{"dr.soft-metal 2", Layered, Gear{Shield: SoftMetal}, "14/0 17/2"},
	{"dr.leather 3", Layered, Gear{Armour: "leather"}, "14/0 18/3"},
	{"dr.cloth 8", Layered, Gear{Armour: "padded"}, "14/0 18/8"},
	{"evasion.base 9", Evasion, Gear{Armour: "plate"}, "15/0 23/0"},
	{"evasion.shield 4", Evasion, Gear{Shield: Wood}, "11/0 15/0"},
	{"evasion.size 5", Evasion, Gear{Armour: "plate"}, "14/0 22/0"},
}

func TestEachTunedNumberReachesTheDefence(t *testing.T) {
	for _, c := range tunedDefences {
		small := character(10, 18, 10, c.gear)
		small.Size = "small"
		expect(t, c.tuning, describe(tuned(c.ruleset, c.tuning).Defence(small, Situation{})), c.want)
	}
}

// twos are dice that all show 2.
type twos struct{}

func (twos) IntN(int) int { return 1 }

// blow plays an attack with no bonus through both steps, and returns its outcome, DR, damage and stagger.
func blow(roll *AttackRoll, face int) string {
	contact, amounts := roll.Contact(face, face+roll.Opening), make([]int, len(roll.Damage.Types))
	for i := range roll.Parts {
		part := &roll.Parts[i]
		if style, counts := roll.Style(part, contact); counts {
			amounts[roll.Damage.Index(part.Type)] += part.Total(twos{}, style)
		}
	}
	h := roll.Damage.Harm(contact, amounts)
	return spaced(h.Outcome, h.DR(), h.HP, h.Stagger)
}

// These are against plate and a steel shield.
var tunedBlows = []struct {
	tuning  string
	ruleset Ruleset
	strike  Strike
	face    int
	damage  string
	want    string
}{
	{"house.stagger-percent 150", House, Strike{}, 15, "7 slashing", "absorbed 7 0 10"},
	{"house.stagger-percent 0", House, Strike{}, 15, "20 slashing", "reduced 12 8 0"},
	{"minimum-damage 3", House, Strike{}, 15, "9 slashing", "reduced 6 3 3"},
	{"minimum-damage 3", House, Strike{}, 15, "2 slashing", "hit 0 2 0"},
	{"minimum-damage 3", House, Strike{}, 11, "9 slashing + 2 psychic", "reduced 8 3 4"},
	{"dr-ignores none", House, Strike{}, 15, "20 psychic", "reduced 12 8 0"},
	{"dr-ignores none", Dodge, Strike{Traits: Traits{Ethereal: true}}, 15, "20 psychic", "hit 0 20 0"},
	{"dr-ignores fire cold", Layered, Strike{}, 15, "5 fire + 5 poison", "reduced 5 5 0"},
	{"critical max", Plain, Strike{}, 20, "2d6+3", "critical 0 19 0"},
	{"critical double", House, Strike{}, 20, "2d6+3", "critical 0 14 0"},
	{"critical double", Evasion, Strike{}, 20, "2d6+3 bludgeoning", "critical 0 8 14"},
	{"critical none", House, Strike{}, 20, "2d6+3", "critical 0 7 0"},
	{"critical-dr half", House, Strike{}, 20, "30 slashing", "critical 6 24 3"},
	{"critical-dr full", House, Strike{Crit: true}, 11, "30 slashing", "critical 12 18 6"},
	{"critical-dr full", Dodge, Strike{}, 20, "7", "critical 7 0 0"},
	{"critical-dr full", Evasion, Strike{}, 20, "30 piercing", "critical 0 30 0"},
}

func TestEachTunedRuleReachesAnAttack(t *testing.T) {
	knight := character(10, 10, 10, Gear{Armour: "plate", Shield: Steel})
	for _, c := range tunedBlows {
		c.strike.Damage = PartsOf(damageOf(c.damage))
		roll := aimed(tuned(c.ruleset, c.tuning), c.strike, nil, knight)
		expect(t, spaced(c.tuning, c.ruleset, c.damage), blow(roll, c.face), c.want)
	}
}

// These are the rest, each with its number before and after, under house.
var tunedReadings = []struct {
	tuning        string
	read          func(*Book) any
	before, after any
}{
	{"stagger.base 3", func(b *Book) any { return b.MaxStagger(ash("")).Total }, 28, 11},
	{"stagger.forfeit 8", func(b *Book) any { return b.Figure(ForfeitPoints) }, 5, 8},
	{"house.momentum-percent 50", func(b *Book) any {
		running := ash("")
		running.Momentum = 3
		return describe(b.Defence(running, Situation{}))
	}, "15/0", "13/0"},
	{"diagonals 5-10", func(b *Book) any {
		corner := grid.Box{Position: grid.Position{Square: grid.Square{X: 4, Y: 4}}, Size: 1}
		return b.Diagonals().Distance(grid.Box{Size: 1}, corner)
	}, 20, 30},
	{"flanking advantage", func(b *Book) any {
		return aimed(b, Strike{Situation: Situation{Flanked: true}}, ash(""), foe("")).Circumstances.Mode()
	}, "", Advantage},
}

func TestEachOtherTunableChangesItsNumber(t *testing.T) {
	for _, c := range tunedReadings {
		expect(t, "before "+c.tuning, c.read(book.Under(House)), c.before)
		expect(t, c.tuning, c.read(tuned(House, c.tuning)), c.after)
	}
	expect(t, "flanking counts under plain", book.Under(Plain).RewardsFlanking(), false)
	expect(t, "and once it is tuned", tuned(Plain, "flanking advantage").RewardsFlanking(), true)
}

func TestEveryTunableHasItsNumberTestedAndCanBeRestored(t *testing.T) {
	var tunings []string
	for _, c := range tunedDefences {
		tunings = append(tunings, c.tuning)
	}
	for _, c := range tunedBlows {
		tunings = append(tunings, c.tuning)
	}
	for _, c := range tunedReadings {
		tunings = append(tunings, c.tuning)
	}
	for _, tunable := range Tunables() {
		i := slices.IndexFunc(tunings, func(tuning string) bool { return strings.HasPrefix(tuning, tunable.Name+" ") })
		if i < 0 {
			t.Errorf("no test states the number of %s", tunable.Name)
			continue
		}
		b := tuned(House, tunings[i])
		expect(t, "the departures of "+tunings[i], b.Departures().Count(), 1)
		expect(t, tunable.Name+" restored", must(b.Rules.Tune(tunable, Default)), Rules{Ruleset: House})
	}
}

func TestBadTuningIsRefused(t *testing.T) {
	for tuning, want := range map[[2]string]string{
		{"dr.steel", "51"}: "from 0 to 50", {"dr.steel", "1.5"}: "a whole number", {"dr.steel", ""}: "needs a value",
		{"critical-dr", "some"}: "none, half or full", {"dr-ignores", "fier"}: "fire",
		{"dr-ignores", ","}: "a list of damage types", {"diagonals", "7"}: "5 or 5-10",
	} {
		_, err := Rules{}.Tune(must(FindTunable(tuning[0])), tuning[1])
		expectRefusal(t, spaced(tuning), err, want)
	}
	_, err := FindTunable("dr.stel")
	expectRefusal(t, "a slip", err, "Did you mean dr.steel")
}

const ownGear = `
ruleset: layered
materials: {dragonbone: 13}
armour:
  brigandine: {like: scale-mail, dr: 5, type: suit, material: dragonbone, reinforced: true}
  plate: {block: 6}
features:
  Grit: {uses: 2}
`

func TestATablesOwnArmourUnderEachRuleset(t *testing.T) {
	b, c := bookOf(ownGear), wearing(ash(""), Gear{Armour: "brigandine"})
	for ruleset, want := range map[Ruleset]string{Layered: "10/0 22/13", Dodge: "13/0 0/5", Evasion: "10/0 14/0"} {
		expect(t, string(ruleset), describe(b.Under(ruleset).Defence(c, Situation{})), want)
	}
	c.Gear.Wear("plate")
	expect(t, "plate", describe(b.Under(Evasion).Defence(c, Situation{})), "10/0 16/0")
	expect(t, "its own gear", b.Rules.OwnGear(), "[brigandine plate dragonbone]")
	d := book.Under(House).Compare(b)
	expect(t, "what differs", spaced(d.Options, len(d.Materials), len(d.Armours), len(d.Homebrew)),
		"[{ruleset house layered}] 1 2 1")
}

func TestOwnGearIsForgottenOnlyOnceNothingIsMadeOfIt(t *testing.T) {
	b := bookOf(ownGear)
	_, err := b.Rules.Forget("dragonbone")
	expectRefusal(t, "its material", err, "brigandine is made of dragonbone")
	less := must(must(b.Rules.Forget("brigandine")).Forget("dragonbone"))
	expect(t, "what is left", less.OwnGear(), "[plate]")
	expect(t, "the rules that it came from", len(b.Rules.OwnGear()), 3)

	gone := b.WithdrawnBy(book.Under(House))
	gritty, shaped := ash(""), wearing(ash(""), Gear{Shield: "dragonbone"})
	gritty.Features = []string{"grit"}
	shaped.TakeShape(foe(""), WholeShape, 0)
	for c, want := range map[*Creature]string{
		wearing(ash(""), Gear{Armour: "brigandine"}): "brigandine", wearing(ash(""), Gear{Armour: "plate"}): "",
		shaped: "dragonbone", gritty: "grit", bearing(ash(""), Effect{Name: "Grit", Feature: true}): "Grit",
	} {
		expect(t, "what is in use", gone.UsedBy(c), want)
	}
	expect(t, "anything withdrawn", spaced(gone.Any(), b.WithdrawnBy(b).Any()), "true false")
}

func TestBadOwnGearIsRefused(t *testing.T) {
	for m, want := range map[Material]string{Steel: "tune `dr.steel`", "none": "a meaning", "**x**": "will not do"} {
		_, err := Rules{}.WithMaterial(m, 1)
		expectRefusal(t, string(m), err, want)
	}
	for want, d := range map[string]ArmourDefinition{
		"Did you mean plate": {Like: "plat"}, "Did you mean steel": {Material: "stel"}, "from 0 to 50": {DR: new(51)},
	} {
		_, err := Rules{}.WithArmour("coat", d)
		expectRefusal(t, "a coat", err, want)
	}
	_, err := Rules{}.WithArmour(Suit, ArmourDefinition{})
	expectRefusal(t, "a suit", err, "a meaning of its own")
	expect(t, "plate as it is",
		must(Rules{}.WithArmour(ArmourCalled("Full Plate Armor"), ArmourDefinition{DR: new(10)})),
		Rules{})
}
