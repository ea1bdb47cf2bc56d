//go:build unix

package commands_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gambeson/internal/combat"
	"gambeson/internal/commands"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/cputime"
	"gambeson/internal/testkit/tabletest"
)

// sparring seats two pairs that are alike, but for the ten effects on Blessed and Marked. Five of those bear on the
// attack.
func sparring(b *testing.B) *tabletest.Table {
	table := tabletest.New(b)
	for _, pair := range [][2]string{{"Plain", "Bare"}, {"Blessed", "Marked"}} {
		table.Do("/character create name:"+pair[0]+" class:fighter 4 str:16 armour:chain-mail weapon:longsword",
			"/monster add name:"+pair[1]+" ac:15 hp:1000000 armour:chain-shirt shield:wood")
	}
	for who, effects := range map[string][]string{
		"Blessed": {"Bless", "Divine Favor", "Longstrider", "Mage Armor", "Protection from Poison"},
		"Marked":  {"Shield of Faith", "Faerie Fire", "Stoneskin", "Bane", "poisoned"},
	} {
		for _, effect := range effects {
			table.Do("/condition add who:" + who + " name:" + effect)
		}
	}
	return table
}

// stopwatch adds up the time of one thing, among others that take turns with it.
type stopwatch struct{ clock, processor time.Duration }

func (s *stopwatch) time(times int, fn func()) {
	processor, start := cputime.Used(), time.Now()
	for range times {
		fn()
	}
	s.clock, s.processor = s.clock+time.Since(start), s.processor+cputime.Used()-processor
}

// BenchmarkDo times one attack through the engine alone, under the forecast's quiet book and under the table's, which
// keeps the working.
func BenchmarkDo(b *testing.B) {
	const batch = 200
	archive := sparring(b).Archive()
	for name, book := range map[string]*rules.Book{"quiet": archive.Settings.Book().Quiet(),
		"working": archive.Settings.Book()} {
		b.Run(name, func(b *testing.B) {
			table, commit := new(combat.Memory), bareCommit(b)
			game := &combat.Game{Book: book, Table: table, Dice: rand.New(rand.NewPCG(1, 2))}
			attack := func(attacker, target string) func() {
				seat := func(name string) *rules.Creature {
					return table.Seat(archive.Creatures[slices.IndexFunc(archive.Creatures,
						func(c *rules.Creature) bool { return c.Name == name })].Clone())
				}
				victim := seat(target)
				a := &combat.Attack{Attacker: seat(attacker).ID, Target: victim.ID, With: "Longsword"}
				return func() {
					victim.HP, victim.StaggerDamage = victim.MaxHP, 0
					if _, err := game.Do(a); err != nil {
						b.Fatal(err)
					}
				}
			}
			plain, affected := attack("Plain", "Bare"), attack("Blessed", "Marked")
			var one, ten, floor stopwatch
			for b.Loop() {
				one.time(batch, plain)
				ten.time(batch, affected)
				floor.time(1, commit)
			}
			n := float64(b.N)
			b.ReportMetric(float64(one.clock)/batch/n, "ns/op")
			b.ReportMetric(float64(one.processor)/batch/n, "cpu-ns/op")
			b.ReportMetric(float64(ten.processor)/batch/n, "cpu-ns/ten-effects")
			b.ReportMetric(float64(floor.clock)/n, "ns/bare-commit")
			b.ReportMetric(float64(floor.clock)*batch/float64(one.processor), "attacks/commit")
			b.ReportMetric(float64(ten.processor)/float64(one.processor), "x-plain")
		})
	}
}

// BenchmarkAttackAmongTenEffects times a whole /attack, from request to durable commit to embed, taking turns with one
// that meets no effect.
func BenchmarkAttackAmongTenEffects(b *testing.B) {
	const batch = 10
	table := sparring(b)
	attack := func(attacker, target string) func() {
		req := commands.Request{
			Guild: table.Guild, Channel: "table", User: "gm", Manager: true,
			Command: "attack", Options: map[string]string{"attacker": attacker, "target": target},
		}
		return func() {
			if reply, _ := table.Bot.Handle(context.Background(), req); reply.Embed == nil {
				b.Fatal(reply.Content)
			}
		}
	}
	plain, affected := attack("Plain", "Bare"), attack("Blessed", "Marked")
	var one, ten stopwatch
	for b.Loop() {
		one.time(batch, plain)
		ten.time(batch, affected)
	}
	b.ReportMetric(float64(ten.clock)/batch/float64(b.N), "ns/op")
	b.ReportMetric(float64(ten.processor)/batch/float64(b.N), "cpu-ns/op")
	b.ReportMetric(float64(ten.clock)/float64(one.clock), "x-plain")
	b.ReportMetric(float64(ten.processor)/float64(one.processor), "x-plain-cpu")
}
