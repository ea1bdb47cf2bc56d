package forecast

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"gambeson/internal/book/readymade"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
)

func skirmish() Question {
	return Question{Book: house, Party: heroes(3, "fighter", "cleric", "rogue", "wizard"),
		Monsters: starters.muster("Troll, 4 Goblin"), Fights: MinFights}
}

func asJSON(value any) string { return string(must(json.Marshal(value))) }

func TestTheSameSeedGivesTheSameAnswerOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	q := skirmish()
	if soak.On() {
		q.Fights = 300
	} else {
		q.Monsters = starters.muster("3 Goblin")
	}
	before := asJSON([]any{q.Party, q.Monsters})
	answer := func(cores int) string {
		runtime.GOMAXPROCS(cores)
		f := must(Run(t.Context(), q))
		return asJSON([]any{f, must(f.Typical(t.Context()))})
	}
	want := answer(1)
	for _, cores := range []int{2, 7} {
		if got := answer(cores); got != want {
			t.Errorf("on %d cores:\n%s\non one:\n%s", cores, got, want)
		}
	}
	q.Seed++
	if answer(2) == want {
		t.Error("another seed gave the same answer")
	}
	if asJSON([]any{q.Party, q.Monsters}) != before {
		t.Error("the forecast changed its creatures")
	}
}

func TestWhatIsKeptMakesNoDifference(t *testing.T) {
	s := must(newSetup(skirmish()))
	var allTotals []string
	for _, capacity := range []int{0, maxAppraisals} {
		f := newFight(t.Context(), s)
		f.tactician.Room = capacity
		for n := range 5 {
			must(f.play(n))
			f.totals.add(f, n)
		}
		allTotals = append(allTotals, asJSON(f.totals.forecast(s)))
	}
	if allTotals[0] != allTotals[1] {
		t.Errorf("with nothing kept:\n%s\nwith all:\n%s", allTotals[0], allTotals[1])
	}
}

// executioner never misses, and kills outright or just drops.
func executioner(name string, hp int, damage string) *rules.Creature {
	c := brute(name, hp, "1")
	c.Attacks = []rules.Attack{{Name: "Doom", Save: &rules.Save{Ability: rules.WIS, DC: 30},
		Damage: must(dice.ParseDamage(damage))}}
	return c
}

func TestCertainFights(t *testing.T) {
	ally := executioner("Ally", 10, "5 force")
	tests := []struct {
		name string
		q    Question
		want Forecast
	}{
		{"a wipe in the fourth round", Question{Party: list(soldier("S")),
			Monsters: list(executioner("E", 10, "10 force"))},
			Forecast{Wipe: 1, AnyDown: 1, MeanRounds: 4, Characters: []Character{{"S", 1, 0, 40, 40, 0, 0}},
				Threats: []Threat{{"E", 1, 40}}}},
		{"massive damage", Question{Party: list(soldier("S")), Monsters: list(executioner("E", 10, "80 force"))},
			Forecast{Wipe: 1, AnyDown: 1, AnyDeath: 1, MeanRounds: 1,
				Characters: []Character{{"S", 1, 1, 40, 40, 0, 0}},
				Threats:    []Threat{{"E", 1, 80}}}},
		{"a draw", Question{Party: list(soldier("S")),
			Monsters: list(with(orc("E"), func(c *rules.Creature) { c.Attacks = nil }))},
			Forecast{Draw: 1, MeanRounds: 50, Characters: []Character{{"S", 0, 0, 0, 40, 0, 0}},
				Threats: []Threat{{"E", 1, 0}}}},
		{"an ally wins against the surprised", Question{Party: list(ally),
			Monsters:    list(executioner("E", 5, "10 force")),
			Assumptions: Assumptions{Surprised: Monsters}},
			Forecast{Win: 1, CleanWin: 1, MeanRounds: 1, Characters: []Character{{"Ally", 0, 0, 0, 10, 0, 0}},
				Threats: []Threat{{"E", 1, 0}}}},
		{"rested", Question{Party: list(atHP(0, soldier("S"))), Monsters: list(executioner("E", 10, "20 force")),
			Assumptions: Assumptions{Rested: true}},
			Forecast{Wipe: 1, AnyDown: 1, MeanRounds: 2, Characters: []Character{{"S", 1, 0, 40, 40, 0, 0}},
				Threats: []Threat{{"E", 1, 40}}}},
	}
	for _, test := range tests {
		test.q.Book, test.q.Fights, test.q.NoMap = house, MinFights, true
		got := must(Run(t.Context(), test.q))
		test.want.Ruleset, test.want.Fights = rules.House, MinFights
		test.want.LeftOut, test.want.Harmless = []string{}, got.Harmless
		if asJSON(got) != asJSON(test.want) {
			t.Errorf("%s:\n got %s\nwant %s", test.name, asJSON(got), asJSON(test.want))
		}
	}
}

func TestAFightGoesOnFromWhereItStands(t *testing.T) {
	for turn, want := range map[rules.ID]float64{70: 1, 90: 0} {
		ally, foe := executioner("Ally", 10, "10 force"), executioner("Foe", 10, "10 force")
		ally.ID, foe.ID = 70, 90
		begun := &combat.Encounter{Channel: "hall", Began: 9, Round: 6, Step: 12, Turn: turn,
			Order: []combat.Place{{ID: 90}, {ID: 80}, {ID: 70}}}
		f := must(Run(t.Context(), Question{Book: house, Party: list(ally), Monsters: list(foe), Begun: begun,
			Fights: MinFights}))
		if f.Win != want || f.MeanRounds != 1 {
			t.Errorf("in the turn of %d: won %v in %v rounds, want %v in 1", turn, f.Win, f.MeanRounds, want)
		}
	}
}

func TestSpendHoldsBackSlotsAndUses(t *testing.T) {
	for spend, want := range map[Spend][3]int{SpendAll: {4, 2, 25}, SpendHalf: {2, 1, 13}, SpendNone: {0, 0, 0}} {
		s := must(newSetup(Question{Book: house, Party: heroes(5, "paladin"), Monsters: list(orc("A")),
			Assumptions: Assumptions{Spend: spend}}))
		c := s.combatants[0].start
		kit := s.book.Kit(c)
		if got := [3]int{kit.SlotsLeft(c, 1), kit.SlotsLeft(c, 2), kit.Known("Lay on Hands").Left(c)}; got != want {
			t.Errorf("spending %s leaves %v, want %v", spend, got, want)
		}
	}
}

func TestWhatIsNotPlayedIsNamed(t *testing.T) {
	b := homebrew("spells:\n  Gossip: {level: 1, reminder: They talk.}\n  Zap: {level: 0, do: {damage: 1d4 force}}")
	foe := orc("A")
	foe.Traits = []*rules.Feature{
		{Name: "Keen Nose", Reminder: "It smells well."}, {Name: "Spines", Reminder: "Its grip deals 3 damage."},
		{Name: "Dirge", Reminder: "Whoever hears it makes a saving throw, and on a failure drops to 0 hit points."},
	}
	f := must(Run(t.Context(), Question{Book: b, Party: list(with(soldier("S"), func(c *rules.Creature) {
		c.Spells = []string{"Zap", "Gossip", "Withdrawn"}
	}), soldier("Idle")), Monsters: list(foe), Fights: MinFights}))
	if !slices.Equal(f.LeftOut, []string{"Dirge", "Spines", "Withdrawn"}) ||
		!slices.Equal(f.Doubts, []string{"Dirge"}) ||
		!slices.Equal(f.Harmless, []string{"Idle"}) {
		t.Errorf("left out %q, doubted %q, and found %q harmless", f.LeftOut, f.Doubts, f.Harmless)
	}
}

func TestRefusals(t *testing.T) {
	for want, q := range map[string]Question{
		"Nobody in the party is standing": {Party: list(atHP(0, soldier("S"))), Monsters: list(orc("A"))},
		"No monster is standing":          {Party: list(soldier("S"))},
		"101 combatants":                  {Party: list(soldier("S")), Monsters: starters.muster("100 Kobold")},
	} {
		q.Book, q.Fights = house, MinFights
		if _, err := Run(t.Context(), q); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestItAnswersWithTheFightsThatItHas(t *testing.T) {
	q := skirmish()
	q.Fights, q.Progress = math.MaxInt32, new(Progress)
	ctx, cancel := context.WithCancel(t.Context())
	defer q.Progress.Report(time.Millisecond, func(played, _ int) {
		if played >= 50 {
			cancel()
		}
	})()
	all := must(Compare(ctx, q, house, house.Under(rules.Plain)))
	f := all[1]
	if f.Fights < 10 || all[0].Fights-f.Fights > runtime.GOMAXPROCS(0) || math.Abs(f.Win+f.Wipe+f.Draw-1) > 1e-9 {
		t.Errorf("got %s", asJSON(all))
	}
	if _, err := Run(ctx, skirmish()); !errors.Is(err, ErrTooSlow) {
		t.Errorf("with no time at all, got %v", err)
	}
}

func TestBalance(t *testing.T) {
	// Each deals 1 a round, and the soldier cannot answer. Before the draw, one drops 40 hit points and it takes 3 to
	// drop 120.
	for hp, want := range map[int]int{40: 1, 120: 3, 240: 5} {
		if !soak.On() && hp != 120 {
			continue
		}
		tough := with(soldier("S"), func(c *rules.Creature) { c.SetMaxHP(hp) })
		f, risks, err := Balance(t.Context(), Question{Book: house, Party: list(tough), Fights: MinFights},
			executioner("Gnat", 1, "1 force"), 0.9)
		if err != nil || f.Count != want || f.AnyDown != 1 || want > 1 && !slices.Contains(risks, Risk{want - 1, 0}) {
			t.Errorf("against %d hit points: %s, %v, %v", hp, asJSON(f), risks, err)
		}
	}
}

func TestBudget(t *testing.T) {
	four := heroes(5, "fighter", "cleric", "rogue", "wizard")
	for _, test := range []struct {
		party    []*rules.Creature
		monsters string
		want     Difficulty
		xp       int
	}{
		{four, "Troll", "easy", 1800}, {four, "Troll, 4 Goblin", "hard", 4000}, {four, "Kobold", "trivial", 25},
		{four[:2], "Troll", "deadly", 2700}, {slices.Concat(four, four), "15 Goblin", "easy", 2250},
		{starters.muster("Ogre"), "Troll", "", 0},
	} {
		got, xp := Question{Book: house, Party: test.party, Monsters: starters.muster(test.monsters)}.Budget()
		if got != test.want || xp != test.xp {
			t.Errorf("%d against %s: %s at %d XP, want %s at %d", len(test.party), test.monsters, got, xp, test.want,
				test.xp)
		}
	}
}

func TestMargin(t *testing.T) {
	f := Forecast{Fights: 10_000}
	if even, never := f.Margin(0.5), f.Margin(0); math.Abs(even-0.0098) > 1e-5 || math.Abs(never-0.000384) > 1e-6 {
		t.Errorf("margins of %v and %v", even, never)
	}
}

// refusedIn plays a few fights, and returns the names of whatever the policy chose and the game refused.
func refusedIn(t *testing.T, q Question, fights int) []string {
	f := newFight(t.Context(), must(newSetup(q)))
	for n := range fights {
		if _, err := f.play(n); err != nil {
			t.Fatal(err)
		}
	}
	return slices.Sorted(maps.Keys(f.totals.refused))
}

func TestEveryClassChoosesOnlyWhatTheGameAllows(t *testing.T) {
	foesByLevel := map[int]string{2: "3 Orc, Zombie", 9: "Troll, Wight, 3 Ghoul", 20: "Adult Red Dragon, 2 Hill Giant"}
	fights := 2
	if soak.On() {
		fights = 10
	}
	for i, class := range readymade.Classes() {
		for level, foes := range foesByLevel {
			q := Question{Book: house.Under(rules.Rulesets()[i%5]), Party: heroes(level, class, class, "fighter"),
				Monsters: starters.muster(foes)}
			if refused := refusedIn(t, q, fights); refused != nil {
				t.Errorf("a %s of level %d was refused %q", class, level, refused)
			}
		}
	}
}

func TestEverySpellIsPlayedOrNamed(t *testing.T) {
	for i, spell := range house.Spells() {
		if !soak.On() && i%4 != 0 {
			continue
		}
		q := Question{Book: house, Party: list(caster("wizard", 17, spell.Name), soldier("S", "Mace")),
			Monsters: list(orc("A"), orc("B"))}
		if refused := refusedIn(t, q, 2); refused != nil {
			t.Errorf("the game refused %q", refused)
		}
	}
}

func TestEverySRDMonsterChoosesOnlyWhatTheGameAllows(t *testing.T) {
	soak.Only(t)
	party := heroes(8, "barbarian", "cleric", "monk", "wizard")
	for _, entry := range srd(t) {
		q := Question{Book: house, Party: party, Monsters: Muster(nil, entry, 2)}
		if refused := refusedIn(t, q, 3); refused != nil {
			t.Errorf("against the %s, the game refused %q", entry.Name, refused)
		}
	}
}

// Weighing these monsters takes far longer than the forecast has, before any fight is played.
func TestTheHeaviestDiceCannotOutlastTheTime(t *testing.T) {
	q := Question{Book: house, Party: list(soldier("A"), soldier("B", "Mace"), soldier("C", "Club")), Fights: MinFights}
	for i := range 40 {
		c := brute("Storm", 100+i, "500d99 fire + 500d99 cold")
		for n := range 8 {
			c.Attacks = append(c.Attacks, rules.Attack{Name: fmt.Sprint("Flurry ", n),
				Routine: slices.Repeat([]string{"Blow"}, rules.MaxSwings)})
		}
		q.Monsters = append(q.Monsters, c)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := Run(ctx, q); !errors.Is(err, ErrTooSlow) {
		t.Errorf("got %v", err)
	}
	q.Monsters = slices.Concat(q.Monsters, q.Monsters)
	if _, err := Run(t.Context(), q); err == nil || !strings.Contains(err.Error(), "more than 10000 attacks") {
		t.Errorf("twice as many gave %v", err)
	}
}
