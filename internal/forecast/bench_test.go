//go:build unix

package forecast

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
	"gambeson/internal/testkit/cputime"
)

func classic(level int) []*rules.Creature {
	return heroes(level, "fighter", "cleric", "rogue", "wizard")
}

// measure plays 10,000 fights for each of b.N, from the question to the answer, on the open field and with no map.
func measure(b *testing.B, q Question) {
	q.Fights = DefaultFights
	b.Run("field", func(b *testing.B) { countRounds(b, q) })
	q.NoMap = true
	b.Run("no map", func(b *testing.B) { countRounds(b, q) })
}

func countRounds(b *testing.B, q Question) {
	var rounds float64
	before := cputime.Used()
	b.ReportAllocs()
	for b.Loop() {
		f := must(Run(b.Context(), q))
		rounds += f.MeanRounds * float64(f.Fights)
	}
	seconds := (cputime.Used() - before).Seconds()
	b.ReportMetric(seconds/float64(b.N), "cpu-s/op")
	b.ReportMetric(rounds/seconds, "rounds/cpu-s")
}

func BenchmarkSRDMercenariesAgainstTroll(b *testing.B) {
	entries := srd(b)
	for _, ruleset := range []rules.Ruleset{rules.House, rules.Plain} {
		b.Run(string(ruleset), func(b *testing.B) {
			measure(b, Question{
				Book: house.Under(ruleset), Party: entries.muster("Knight, Berserker, Gladiator, Thug"),
				Monsters: entries.muster("Troll, 4 Goblin"),
			})
		})
	}
}

func BenchmarkSRDLevel5AgainstTroll(b *testing.B) {
	measure(b, Question{Book: house, Party: classic(5), Monsters: srd(b).muster("Troll, 4 Goblin")})
}

func BenchmarkSRDLevel5CastersAgainstTroll(b *testing.B) {
	measure(b, Question{Book: house, Party: heroes(5, "paladin", "bard", "druid", "sorcerer"),
		Monsters: srd(b).muster("Troll, 4 Goblin")})
}

func BenchmarkSRDLevel17AgainstDragon(b *testing.B) {
	measure(b, Question{Book: house, Party: classic(17), Monsters: srd(b).muster("Ancient Red Dragon")})
}

// BenchmarkLiveMemory reports the most heap that is in use after a collection, while a forecast runs.
func BenchmarkLiveMemory(b *testing.B) {
	for _, fights := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(fights), func(b *testing.B) {
			q := Question{Book: house, Party: classic(5), Monsters: starters.muster("Ogre, 4 Goblin")}
			q.Fights, q.Progress = fights, new(Progress)
			var most uint64
			stop := q.Progress.Report(100*time.Millisecond, func(int, int) {
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				most = max(most, stats.HeapAlloc)
			})
			for b.Loop() {
				must(Run(b.Context(), q))
			}
			stop()
			b.ReportMetric(float64(most)/(1<<20), "live-MiB")
		})
	}
}

// BenchmarkFourASide is the fight on which other simulators were measured.
func BenchmarkFourASide(b *testing.B) {
	var sides [2][]*rules.Creature
	for i := range 8 {
		c := brute(fmt.Sprint("Soldier ", i), 42, "2d6+3 slashing")
		c.AC, c.Gear.Armour, c.Attacks[0].ToHit, c.Attacks[0].Range.Reach = 12, "studded-leather", dice.Flat(5), 5
		sides[i%2] = append(sides[i%2], c)
	}
	for _, ruleset := range []rules.Ruleset{rules.House, rules.Plain} {
		b.Run(string(ruleset), func(b *testing.B) {
			measure(b, Question{Book: house.Under(ruleset), Party: sides[0], Monsters: sides[1]})
		})
	}
}

// BenchmarkSRDOneTurn is Play its turn, with all that it must first work out.
func BenchmarkSRDOneTurn(b *testing.B) {
	for level, foes := range map[int]string{5: "Troll, 4 Goblin", 17: "Lich, Adult Red Dragon, 12 Skeleton"} {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			f := newFight(b.Context(), must(newSetup(Question{Book: house, Party: classic(level),
				Monsters: srd(b).muster(foes)})))
			table := &combat.Game{Book: house, Table: &f.table, Dice: f.game.Dice}
			do := func(a combat.Action) error {
				_, err := table.Do(combat.Record(a))
				return err
			}
			var slowest, total time.Duration
			for n := 0; b.Loop(); n++ {
				if n%len(f.fighters) == 0 {
					f.reset(n)
					must(0, f.open())
				}
				must(0, do(&f.next))
				before := cputime.Used()
				must(0, tactics.PlayTurn(b.Context(), table, &f.encounter, do))
				slowest, total = max(slowest, cputime.Used()-before), total+cputime.Used()-before
			}
			b.ReportMetric(1000*slowest.Seconds(), "worst-cpu-ms")
			b.ReportMetric(1000*total.Seconds()/float64(b.N), "cpu-ms/op")
		})
	}
}
