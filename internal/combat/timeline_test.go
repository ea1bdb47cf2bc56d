package combat_test

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"gambeson/internal/book/readymade"
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// skirmish is a paladin, a wizard, a rogue and a cleric against a cultist and a pair of orcs who share a turn.
type skirmish struct {
	journal
	paladin, wizard, rogue, cleric, cultist, orc, otherOrc rules.ID
}

func newSkirmish(t *testing.T, ruleset rules.Ruleset) *skirmish {
	s := &skirmish{journal: journal{table: newTable(t, ruleset)}}
	hero := func(class rules.ClassName) rules.ID {
		c := must(readymade.Make(s.Book, class, 5))
		c.Name, c.Owner = string(class), rules.UserID(class)
		return s.Seat(c).ID
	}
	s.paladin, s.wizard, s.rogue, s.cleric = hero("paladin"), hero("wizard"), hero("rogue"), hero("cleric")
	s.cultist, s.orc, s.otherOrc = s.foe("Cultist", 20).ID, s.foe("Orc 1", 20).ID, s.foe("Orc 2", 20).ID
	s.Fight = &combat.Encounter{Channel: hall, Began: 1}
	order := [][]rules.ID{{s.paladin}, {s.cultist}, {s.wizard}, {s.orc, s.otherOrc}, {s.rogue}, {s.cleric}}
	for i, group := range order {
		s.do(&combat.Join{Channel: hall, Who: group, Initiative: new(30 - i), Group: true})
	}
	s.next()
	return s
}

func (s *skirmish) at(id rules.ID) *rules.Creature { return s.Game.Creature(id) }

func (s *skirmish) hit(by, at rules.ID, damage string) *combat.Attack {
	return swing(s.at(by), s.at(at), damage)
}

func (s *skirmish) endTurn() { s.then(&combat.Next{Channel: hall}) }

func cast(who rules.ID, spell string, targets ...rules.ID) *combat.Use {
	return &combat.Use{Who: who, Name: spell, Spell: true, Targets: targets}
}

// late amends the first entry with something by name, and returns the later entry that forbids it, or 0.
func (s *skirmish) late(with string) (obstacle int) {
	s.t.Helper()
	_, err := s.tap(&combat.Amend{Change: combat.Amendment{With: with}})
	if late, ok := errors.AsType[*combat.TooLateError](err); ok {
		return late.At
	}
	if err != nil {
		s.t.Fatalf("%s was refused: %v", with, err)
	}
	return 0
}

func TestWhatTheSlainDidSinceDidNotHappen(t *testing.T) {
	s := newSkirmish(t, rules.Plain)
	s.then(s.hit(s.paladin, s.cultist, "15"), 15)
	s.endTurn()
	s.then(cast(s.cultist, "Hold Person", s.rogue), 1)
	s.endTurn()
	s.equal("held", s.at(s.rogue).Has("paralysed"), true)
	s.equal("the obstacle", s.late("Divine Smite"), 0)
	s.equal("held, after the smite", s.at(s.rogue).Has("paralysed"), false)
	s.equal("whose turn it is", s.Fight.Turn, s.wizard)
}

func TestTheRestOfAGroupKeepTheirDice(t *testing.T) {
	s := newSkirmish(t, rules.Plain)
	full := s.at(s.wizard).HP
	s.then(s.hit(s.paladin, s.orc, "15"), 15)
	s.then(combat.Attacks{*s.hit(s.orc, s.wizard, "3"), *s.hit(s.otherOrc, s.wizard, "5")}, 2, 19)
	s.equal("the obstacle", s.late("Divine Smite"), 0)
	s.equal("the damage", full-s.at(s.wizard).HP, 5)
}

func TestALateShieldMeetsLaterBlowsAndEndsWithItsTurn(t *testing.T) {
	s := newSkirmish(t, rules.Plain)
	full := s.at(s.wizard).HP
	s.then(s.hit(s.cultist, s.wizard, "3"), 16)
	s.then(s.hit(s.orc, s.wizard, "4"), 16)
	s.endTurn()
	s.endTurn()
	s.then(s.hit(s.orc, s.wizard, "5"), 16)
	s.equal("the obstacle", s.late("Shield"), 0)
	s.equal("the damage", full-s.at(s.wizard).HP, 5)
	s.equal("the reaction is spent", s.Game.Economy(s.at(s.wizard)).Reacted, false)
}

func TestWhatStandsInTheWayOfALateTap(t *testing.T) {
	obstacles := map[string]func(*skirmish){
		"the last slot": func(s *skirmish) { s.then(cast(s.wizard, "Magic Missile", s.orc)) },
		"the reaction": func(s *skirmish) {
			opportunity := s.hit(s.wizard, s.orc, "1")
			opportunity.Opportunity = true
			opportunity.With = s.at(s.wizard).Attacks[0].Name
			s.then(opportunity)
		},
		"an edit of its state": func(s *skirmish) { s.edit(func() { s.at(s.wizard).HP = 1 }) },
	}
	for name, obstruct := range obstacles {
		s := newSkirmish(t, rules.Plain)
		s.at(s.wizard).SlotsUsed = rules.Slots{3, 3, 2}
		s.then(s.hit(s.cultist, s.wizard, "3"), 16)
		obstruct(s)
		before := stateOf(&s.Memory)
		s.equal(name, s.late("Shield"), 1)
		s.equal("the table after "+name, stateOf(&s.Memory), before)
	}
}

func TestATurnThatWasSkippedCannotBePutBack(t *testing.T) {
	s := newSkirmish(t, rules.Plain)
	s.then(s.hit(s.paladin, s.cultist, "20"), 15)
	s.endTurn()
	s.then(s.hit(s.wizard, s.orc, "1"))
	_, err := s.tap(&combat.Amend{Change: combat.Amendment{Halve: true}})
	late, _ := errors.AsType[*combat.TooLateError](err)
	s.equal("the wizard's attack is in the way", late != nil && late.At == 2, true)
}

func TestAFailedCheckTakesBackWhatItsSpellDidSince(t *testing.T) {
	s := newSkirmish(t, rules.Plain)
	s.then(cast(s.wizard, "Web", s.orc), 1)
	s.then(s.hit(s.cultist, s.wizard, "24"), 19)
	s.then(cast(s.wizard, "Web", s.otherOrc), 1)
	s.equal("owed", combat.OwedChecks(s.at(s.wizard)), []rules.OwedCheck{{DC: 12}})
	s.dice.d20s = []int{1}
	must(s.tap(&combat.Amend{At: 1, Concentrate: s.wizard}))
	s.equal("the effects", len(s.at(s.wizard).Effects)+len(s.at(s.orc).Effects)+len(s.at(s.otherOrc).Effects), 0)
	s.equal("the slots used", s.at(s.wizard).SlotsUsed, rules.Slots{0, 1})
}

func TestEveryActionCanBeStored(t *testing.T) {
	// These are not entries of their own, or are stored in another form.
	kinds := []string{"Amend", "Play", "Each", "FoundMove"}
	for field := range reflect.TypeFor[combat.Stored]().Fields() {
		if field.Type.Kind() == reflect.Pointer {
			field.Type = field.Type.Elem()
		}
		kinds = append(kinds, field.Type.Name())
	}
	for _, path := range must(filepath.Glob("*.go")) {
		for _, declaration := range must(parser.ParseFile(token.NewFileSet(), path, nil, 0)).Decls {
			method, ok := declaration.(*ast.FuncDecl)
			if !ok || method.Recv == nil || method.Name.Name != "do" || method.Type.Params.NumFields() != 1 {
				continue
			}
			ast.Inspect(method.Recv.List[0].Type, func(node ast.Node) bool {
				if name, ok := node.(*ast.Ident); ok && !slices.Contains(kinds, name.Name) {
					t.Errorf("Stored has no field for %s", name.Name)
				}
				return true
			})
		}
	}
}

// intent is an entry of random play, with what its maker took for granted.
type intent struct {
	at int
	// step is the turn that it was done in, and again says that it was a further use of a lasting spell.
	step  int
	again bool
	taps  []combat.Amend
}

func (s *skirmish) anyAction(src *rand.Rand) combat.Action {
	anyone := func() rules.ID { return rules.ID(1 + src.IntN(len(s.Creatures))) }
	actor, hero, foe := s.Fight.Turn, rules.ID(1+src.IntN(4)), s.cultist+rules.ID(src.IntN(3))
	monster := actor >= s.cultist
	switch roll := src.IntN(20); {
	case roll < 6 || !s.CanAct(s.at(actor)):
		return &combat.Next{Channel: hall}
	case roll == 6:
		return &combat.Heal{Targets: []rules.ID{anyone()}, Amount: diceOf("2d4"), Temporary: src.IntN(2) == 0}
	case roll == 7:
		return &combat.AddEffect{Targets: []rules.ID{anyone()}, Name: "poisoned", Timing: combat.Timing{Rounds: 1}}
	case roll == 8:
		return &combat.Save{Targets: []rules.ID{hero, foe}, Ability: rules.DEX, DC: 13, Damage: damageOf("2d6 fire")}
	case roll < 12 && monster:
		return cast(actor, "Hold Person", hero)
	case monster:
		a := s.hit(actor, hero, "2d6+2 slashing")
		a.ToHit, a.Times = diceOf("6"), 1+src.IntN(2)
		return a
	case actor == s.wizard:
		return cast(actor, []string{"Web", "Magic Missile", "Hold Person"}[src.IntN(3)], foe)
	case actor == s.cleric:
		return cast(actor, "Bless", s.paladin, s.cleric)
	}
	return &combat.Attack{Attacker: actor, Target: foe, With: s.at(actor).Attacks[0].Name}
}

func intentOf(at, step int, events []combat.Event) intent {
	in := intent{at: at, step: step}
	for _, event := range events {
		switch e := event.(type) {
		case *combat.Used:
			in.again = in.again || e.Again
		case *combat.Offered:
			in.taps = append(in.taps, combat.Amend{At: at, Change: e.Amendment()})
		case *combat.ConcentrationDue:
			in.taps = append(in.taps, combat.Amend{At: at, Concentrate: e.Who.ID})
		case *combat.Attacked:
			in.taps = append(in.taps, combat.Amend{At: at, Change: combat.Amendment{Mode: rules.Advantage}})
		}
	}
	return in
}

// inOrder plays the latest version of each entry on a fresh table, as a table would that waited for every tap.
func (s *skirmish) inOrder(fresh *skirmish, intents []intent) (leftOut int) {
	for _, in := range intents {
		p := s.history[in.at].Latest
		if p == nil {
			fresh.at(fresh.rogue).Speed += 5
			continue
		}
		actor := fresh.at(p.Actor())
		unable := actor != nil && (!fresh.CanAct(actor) || in.again && !actor.Has(rules.Concentrating))
		if unable || p.Next != nil && fresh.Fight.Step != in.step {
			leftOut++
			continue
		}
		fresh.do(p.Clone())
	}
	return leftOut
}

func TestALateTapLeavesTheTableAsIfItHadComeAtOnce(t *testing.T) {
	var late, entangled, leftOut, refused int
	for seed := range 30 {
		ruleset, src := rules.Rulesets()[seed%len(rules.Rulesets())], rand.New(rand.NewPCG(17, uint64(seed)))
		s := newSkirmish(t, ruleset)
		s.Dice = src
		var (
			intents []intent
			waiting []combat.Amend
		)
		for range 40 {
			at, step := len(s.history), s.Fight.Step
			switch roll := src.IntN(20); {
			case roll == 0:
				s.edit(func() { s.at(s.rogue).Speed += 5 })
				intents = append(intents, intent{at: at})
			case roll > 5 || len(waiting) == 0:
				if events, err := s.try(s.anyAction(src)); err == nil {
					intents = append(intents, intentOf(at, step, events))
					waiting = append(waiting, intents[len(intents)-1].taps...)
				}
			default:
				i := src.IntN(len(waiting))
				a, before := waiting[i], stateOf(&s.Memory)
				waiting = slices.Delete(waiting, i, i+1)
				if _, err := s.tap(&a); err != nil {
					s.equal("the table after a refusal", stateOf(&s.Memory), before)
					s.equal("it is a refusal", refusal.As(err) != nil, true)
					refused++
					continue
				}
				late++
				if slices.ContainsFunc(a.Replayed, func(r combat.Replayed) bool { return r.At > a.At && r.Entangled }) {
					entangled++
				}
				fresh := newSkirmish(t, ruleset)
				leftOut += s.inOrder(fresh, intents)
				s.equal("the table", stateOf(&s.Memory), stateOf(&fresh.Memory))
			}
			if t.Failed() {
				t.Fatalf("seed %d, entry %d", seed, at)
			}
		}
	}
	t.Logf("%d taps taken, %d of them with later entries to change; %d entries left out; %d taps refused",
		late, entangled, leftOut, refused)
	if entangled < 50 || leftOut == 0 || refused > late {
		t.Error("the random play tries too little")
	}
}

func TestAnAmendmentCountsAsItReadsAfterItsReasonWasUndone(t *testing.T) {
	s := newSkirmish(t, rules.Plain)
	s.put("blessed", s.at(s.paladin))
	s.then(s.hit(s.paladin, s.orc, "5"), 8)
	s.equal("a hit, with the blessing", s.at(s.orc).HP, 15)
	s.at(s.paladin).Effects, s.history[0].Before.Creature(s.paladin).Effects = nil, nil
	events := must(s.tap(&combat.Amend{Change: combat.Amendment{ExtraDamage: damageOf("1")}}))
	s.equal("without it", []any{blows(events), s.at(s.orc).HP}, []any{[]string{"avoided 0"}, 20})
}
