package combat_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"gambeson/internal/book"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// TestMain seeds the properties. -rapid.seed=0 picks a new seed.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

const hall rules.ChannelID = "hall"

// loaded dice show the d20s that are lined up and then 10s. Every other die shows its face.
type loaded struct {
	d20s []int
	face int
}

func (l *loaded) IntN(sides int) int {
	if sides != 20 {
		return min(l.face, sides) - 1
	}
	if len(l.d20s) == 0 {
		return 9
	}
	face := l.d20s[0]
	l.d20s = l.d20s[1:]
	return face - 1
}

// table is a game in memory, with no store and no view.
type table struct {
	combat.Game
	combat.Memory
	t    rapid.TB
	dice loaded
}

func newTable(t rapid.TB, ruleset rules.Ruleset) *table {
	tb := &table{t: t, dice: loaded{face: 4}}
	tb.Game = combat.Game{Book: book.Under(ruleset), Table: &tb.Memory, Dice: &tb.dice}
	return tb
}

// hero seats a character of level 1 with every score at 10.
func (tb *table) hero(name string, hp int, gear rules.Gear) *rules.Creature {
	c := rules.New(name)
	c.Owner, c.Level, c.Gear = rules.UserID(name), 1, gear
	c.SetMaxHP(hp)
	return tb.Seat(c)
}

// foe seats a monster of AC 10 with every score at 10.
func (tb *table) foe(name string, hp int) *rules.Creature {
	c := rules.New(name)
	c.AC = 10
	c.SetMaxHP(hp)
	return tb.Seat(c)
}

// fight begins an encounter, with initiatives of 30, 20, 10 and so on.
func (tb *table) fight(order ...*rules.Creature) {
	tb.Fight = &combat.Encounter{Channel: hall, Began: 1}
	for i, c := range order {
		tb.do(&combat.Join{Channel: hall, Who: combat.IDs(c), Initiative: new(30 - 10*i)})
	}
	tb.next()
}

// next ends the turn, and returns "round name" of the new one.
func (tb *table) next() string {
	tb.do(&combat.Next{Channel: hall})
	return fmt.Sprint(tb.Fight.Round, " ", tb.Memory.Creature(tb.Fight.Turn).Name)
}

func (tb *table) do(a combat.Action, d20s ...int) []combat.Event {
	tb.t.Helper()
	tb.dice.d20s = d20s
	events, err := tb.Do(a)
	if err != nil {
		tb.t.Fatalf("%T was refused: %v", a, err)
	}
	return events
}

func (tb *table) refuses(a combat.Action) {
	tb.t.Helper()
	if _, err := tb.Do(a); refusal.As(err) == nil {
		tb.t.Fatalf("%T should be refused, but gave %v", a, err)
	}
}

func (tb *table) put(name string, on *rules.Creature) {
	tb.t.Helper()
	tb.do(&combat.AddEffect{Targets: combat.IDs(on), Name: name})
}

func (tb *table) hurt(c *rules.Creature, amount string) []combat.Event {
	tb.t.Helper()
	return tb.do(&combat.Damage{Target: c.ID, Amount: damageOf(amount)})
}

func (tb *table) equal(what string, got, want any) {
	tb.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func damageOf(text string) dice.Damage { return must(dice.ParseDamage(text)) }
func diceOf(text string) dice.Expr     { return must(dice.Parse(text)) }

// swing is an attack with no bonus to hit.
func swing(by, at *rules.Creature, damage string) *combat.Attack {
	return &combat.Attack{Attacker: combat.IDOf(by), Target: at.ID, ToHit: diceOf("0"), Damage: damageOf(damage)}
}

// blows gives each attack roll as "outcome damage".
func blows(events []combat.Event) (all []string) {
	for _, e := range combat.Find[*combat.Attacked](events) {
		all = append(all, fmt.Sprint(e.Outcome, " ", e.HP))
	}
	return all
}

// Under house, a knight with DEX 10 has dodge 10, shield 13 and armour 22, each of DR 12, and 22 stagger points.
var plateAndShield = rules.Gear{Armour: "plate", Shield: rules.Steel}
