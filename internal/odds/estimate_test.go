package odds

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/book/readymade"
	"gambeson/internal/combat"
	"gambeson/internal/importer/bestiary"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
)

// sparring is a user and a target, on whom one action is played again and again from the same start.
type sparring struct {
	game         combat.Game
	table        combat.Memory
	estimator    Estimator
	user, target *rules.Creature
}

func newSparring(b *rules.Book, user, target *rules.Creature) *sparring {
	s := &sparring{user: user.Clone(), target: target.Clone()}
	s.game = combat.Game{Book: b, Table: &s.table, Dice: rand.New(rand.NewPCG(1, 2))}
	s.estimator.Game = &s.game
	for _, c := range []*rules.Creature{s.user, s.target} {
		c.ID = s.table.Seat(c.Clone()).ID
		b.Ready(c)
	}
	return s
}

// agrees plays an action many times, and fails unless the hit points that its target loses have the estimate's mean.
func (s *sparring) agrees(t *testing.T, what string, a combat.Action, estimate Estimate) {
	t.Helper()
	plays := 250.0
	if soak.On() {
		plays = 2000
	}
	var sum, squares float64
	for range int(plays) {
		s.table.Creatures[0].Reset(s.user)
		s.table.Creatures[1].Reset(s.target)
		if _, err := s.game.Do(a); err != nil {
			t.Errorf("%s: %v", what, err)
			return
		}
		lost := float64(s.target.HP - s.table.Creatures[1].HP)
		sum, squares = sum+lost, squares+lost*lost
	}
	mean := sum / plays
	standardError := math.Sqrt(max(0, squares/plays-mean*mean) / plays)
	near(t, what+": the estimate", estimate.Damage, mean, 4*standardError+0.02*mean+0.05)
}

// dummy is hurt already, and has too many hit points to drop, so every step meets it as it stands.
func dummy(features ...string) *rules.Creature {
	c := knight(5000)
	c.Features, c.HP = features, c.HP-1
	return c
}

// steadyBook gives so many stagger points that nobody reels.
func steadyBook(name rules.Ruleset) *rules.Book {
	steady := &rules.Tuning{Figures: map[rules.Figure]int{rules.StaggerBase: rules.StaggerBase.Row().Most}}
	return book.Library().Book(rules.Rules{Ruleset: name, Tuning: steady}).Quiet()
}

func evoker(b *rules.Book, level int) *rules.Creature {
	c := must(readymade.Make(b, "wizard", level))
	c.Owner, c.Features = "player", []string{"Potent Cantrip", "Empowered Evocation"}
	return c
}

func damages(steps []rules.Step) bool {
	return rules.Harms(steps) && (&rules.Feature{Do: steps}).AnyStep(func(s *rules.Step) bool {
		return s.DealsDamage() || s.Borrows() != ""
	})
}

func TestEstimatesAgreeWithTheEngineForEveryDamagingEntry(t *testing.T) {
	checked := 0
	for i, name := range rules.Rulesets() {
		b := steadyBook(name)
		user := evoker(b, 11)
		user.Attacks = []rules.Attack{{Name: "Shortsword", Weapon: "shortsword"}, {Name: "Longbow", Weapon: "longbow"}}
		for j, entry := range slices.Concat(b.Spells(), b.Features()) {
			if !damages(entry.Do) || entry.AnswersOnly() || !soak.On() && (i+j)%len(rules.Rulesets()) > 1 {
				continue
			}
			target := dummy()
			if j%2 == 0 {
				target = dummy("Evasion")
			}
			checked += newSparring(b, user, target).checkEntry(t, entry)
		}
	}
	if checked < 200 {
		t.Errorf("only %d uses were checked", checked)
	}
}

func TestEstimatesAgreeWithTheEngineForTheSpellsOf2024(t *testing.T) {
	b := book.In(rules.Edition2024, rules.Plain).Quiet()
	user := b.NewCreature("Wyn")
	user.SetClasses([]rules.ClassLevel{{Class: "wizard", Level: 11}})
	user.Owner, user.Scores[3], user.HP, user.MaxHP = "player", 18, 50, 50
	user.Attacks = []rules.Attack{{Name: "Shortsword", Weapon: "shortsword"}}
	checked := 0
	for _, spell := range b.Spells() {
		if spell.Edition == rules.Edition2024 && damages(spell.Do) && !spell.AnswersOnly() {
			checked += newSparring(b, user, dummy()).checkEntry(t, spell)
		}
	}
	if checked < 100 {
		t.Errorf("only %d uses were checked", checked)
	}
}

// checkEntry checks each choice of an entry, one level above its lowest, and returns how many there were.
func (s *sparring) checkEntry(t *testing.T, entry *rules.Feature) int {
	known, slot := s.game.Known(s.user, entry.Name, entry.IsSpell(), true), 0
	if entry.LowestSlot() > 0 {
		slot = min(entry.LowestSlot()+1, rules.MaxSlot)
	}
	choices := entry.Choices
	if choices == nil {
		choices = []string{""}
	}
	for _, choice := range choices {
		use := &combat.Use{
			Who: s.user.ID, Name: entry.Name, Spell: entry.IsSpell(), Targets: []rules.ID{s.target.ID},
			Slot: slot, Choice: choice, Free: true, Anyway: true,
		}
		estimate := s.estimator.Use(known, entry.Do, slot, choice, s.user, s.target)
		if estimate.HPUpTo > 0 {
			estimate = Estimate{} // the target has more
		}
		s.agrees(t, entry.Name+" "+choice+" under "+string(s.game.Book.Ruleset()), use, estimate)
	}
	return len(choices)
}

func TestEstimatesAgreeWithTheEngineForAttacks(t *testing.T) {
	b := steadyBook(rules.Plain)
	attackers := must(bestiary.Starters(rules.Edition2014))
	for _, class := range readymade.Classes() {
		attackers = append(attackers, must(readymade.Make(b, class, 11)))
	}
	for _, attacker := range attackers {
		target := dummy()
		if attacker.IsMonster() {
			target.Owner = "player"
		}
		// With any of these, one blow would open it to the next.
		target.ConditionImmune = "blinded, grappled, paralysed, prone, restrained, stunned, unconscious"
		s := newSparring(b, attacker, target)
		s.estimator.AllyNear = func(*rules.Creature) bool { return true }
		for _, armed := range b.Arsenal(s.user) {
			if armed.Save != nil || len(armed.Strikes) == 0 || armed.Strikes[0].Only != nil {
				continue
			}
			a := &combat.Attack{Attacker: s.user.ID, Target: s.target.ID, With: armed.Name, Times: 2, Ally: new(true)}
			s.agrees(t, attacker.Name+"'s "+armed.Name, a, s.estimator.Attack(armed.Strikes, 2, s.user, s.target))
		}
	}
}

func TestPotentCantripAndEvasionByTheirNumbers(t *testing.T) {
	b := steadyBook(rules.Plain)
	user := evoker(b, 6)
	user.Casting = &rules.Spellcasting{DC: 13} // the dummy's +2 fails half of its Dexterity saves
	for _, test := range []struct {
		spell  string
		slot   int
		target *rules.Creature
		want   float64
	}{
		{"Acid Splash", 0, dummy(), (7 + 3.25) / 2},
		{"Lightning Bolt", 3, dummy(), (28 + 13.75) / 2},
		{"Lightning Bolt", 3, dummy("Evasion"), 13.75 / 2},
	} {
		user.Features = []string{"Potent Cantrip"}
		s := newSparring(b, user, test.target)
		known := b.Spell(s.user, test.spell)
		near(t, test.spell, s.estimator.Use(known, known.Do, test.slot, "", s.user, s.target).Damage, test.want, 1e-9)
	}
}
