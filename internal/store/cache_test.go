package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// change commits what edit does as one log entry.
func (s *Store) change(t testing.TB, edit func(*Tx)) {
	t.Helper()
	check(t, s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
		edit(tx)
		return &campaign.Entry{}, nil
	}))
}

func (s *Store) look(t testing.TB, look func(*Tx)) {
	t.Helper()
	check(t, s.Read(ctx, home, func(tx *Tx) error {
		look(tx)
		return nil
	}))
}

// state is all that a view shows of the table.
func state(tx *Tx) string {
	var economies []*combat.Economy
	for _, l := range tx.Roster() {
		economies = append(economies, tx.Economy(l.ID))
	}
	return string(tx.encode([]any{
		tx.Settings(), tx.Roster(), tx.Creatures(tx.Roster()), economies, tx.Encounter("a"),
		tx.Filed(rules.Edition2014, "orc"),
	}))
}

func monster(name string) *rules.Creature {
	c := rules.New(name)
	c.SetMaxHP(10)
	return c
}

// meddle makes one change of any kind.
func meddle(tx *Tx, src *rand.Rand) {
	roster, n := tx.Roster(), src.IntN(1000)
	if len(roster) == 0 {
		_ = tx.Seat(monster("First"))
		return
	}
	c := tx.Creature(roster[n%len(roster)].ID)
	switch src.IntN(9) {
	case 0:
		_ = tx.Seat(monster("New " + strconv.Itoa(n)))
	case 1:
		tx.Remove(c)
	case 2:
		c.Name = fmt.Sprint("Renamed ", c.ID, " ", n)
	case 3:
		c.Hidden = !c.Hidden
	case 4:
		tx.Economy(c.ID).LastUsed = strconv.Itoa(n)
	case 5:
		tx.Settings().GMRole = campaign.RoleID(strconv.Itoa(n))
	case 6:
		if e := tx.Encounter("a"); e != nil {
			e.Order[0].Initiative = n
		} else {
			tx.StartEncounter("a")
			tx.Encounter("a").Order = []combat.Place{{}}
		}
	case 7:
		orc := monster("Orc")
		orc.Speed = n
		_, _ = tx.File(orc)
	default:
		c.TempHP = n
	}
}

// Two stores on one file stand for two processes. A third, whose cache is emptied, says what is really there.
func TestTheCacheNeverDiffersFromTheDatabase(t *testing.T) {
	src := rand.New(rand.NewPCG(1, 2))
	first := newStore(t)
	stores := []*Store{first, reopen(t, first), reopen(t, first)}
	defer first.Close()
	for step := range 400 {
		s, fails, undoes := stores[src.IntN(8)/7], src.IntN(4) == 0, src.IntN(4) == 0
		_ = s.Write(ctx, Change{Place: home}, func(tx *Tx) (entry *campaign.Entry, err error) {
			if latest := tx.Undoable("", "", 1); undoes && len(latest) > 0 {
				_, err = tx.Undo(&latest[0])
			} else {
				meddle(tx, src)
				entry = &campaign.Entry{}
			}
			if fails {
				tx.flush()
				err = errors.New("refused")
			}
			return entry, err
		})
		var want, read, written string
		stores[2].cache.empty()
		stores[2].look(t, func(tx *Tx) { want = state(tx) })
		first.look(t, func(tx *Tx) { read = state(tx) })
		check(t, first.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
			written = state(tx)
			return nil, nil
		}))
		if read != want || written != want {
			t.Fatalf("after step %d the database has\n%s\nbut a read sees\n%s\nand a write\n%s",
				step, want, read, written)
		}
	}
}

func reopen(t *testing.T, s *Store) *Store {
	other, err := Open(ctx, s.path, Backups{})
	check(t, err)
	t.Cleanup(func() { check(t, other.Close()) })
	return other
}

func TestALostCommitLeavesNothingInTheCache(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	check(t, s.Write(ctx, Change{Place: home}, seat("Mira")))
	err := s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
		tx.Creature(1).HP = 3
		tx.exec(`PRAGMA defer_foreign_keys = ON`)
		tx.exec(`INSERT INTO images VALUES (999, '', '[]')`) // which fails only the commit
		return nil, nil
	})
	s.change(t, func(tx *Tx) {
		if hp := tx.Creature(1).HP; err == nil || hp != 10 {
			t.Errorf("the commit gave %v, and left %d hit points", err, hp)
		}
	})
}

func TestNestedChangesSeeEachOtherAndNotTheFailed(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	check(t, s.Write(ctx, Change{Place: home}, seat("Mira")))
	var all sync.WaitGroup
	for i := range 300 {
		all.Go(func() {
			_ = s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
				tx.Creature(1).TempHP++
				if i%3 == 0 {
					return halfWay(tx)
				}
				return &campaign.Entry{}, nil
			})
			s.look(t, func(tx *Tx) {
				if got, want := int64(tx.Creature(1).TempHP), tx.NextNumber()-2; got != want {
					t.Errorf("a snapshot with %d changes shows %d", want, got)
				}
			})
		})
	}
	all.Wait()
	s.look(t, func(tx *Tx) {
		if got := tx.Creature(1).TempHP; got != 200 || len(tx.Roster()) != 1 {
			t.Errorf("200 changes added up to %d", got)
		}
	})
}

func TestASnapshotIgnoresALaterWrite(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	check(t, s.Write(ctx, Change{Place: home}, seat("Mira")))
	s.look(t, func(snapshot *Tx) {
		s.change(t, func(tx *Tx) { tx.Creature(1).HP = 3 })
		if hp := snapshot.Creature(1).HP; hp != 10 {
			t.Errorf("the snapshot shows %d hit points", hp)
		}
		snapshot.Creature(1).HP = 1
	})
	s.change(t, func(tx *Tx) {
		if hp := tx.Creature(1).HP; hp != 3 {
			t.Errorf("the next write sees %d hit points", hp)
		}
	})
}

func TestTheCacheIsBounded(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	s.sql(t, "PRAGMA synchronous = OFF")
	for guild := range 100 {
		check(t, s.Write(ctx, Change{Place: Place{Guild: campaign.GuildID(strconv.Itoa(guild))}},
			func(tx *Tx) (*campaign.Entry, error) {
				return nil, tx.Seat(large("Troll", 10))
			}))
	}
	n := s.cache.recent.Len()
	if s.cache.weight > cacheWeight || n < alwaysKept || n == 100 || n != len(s.cache.generations) {
		t.Errorf("%d campaigns are kept, and weigh %d", n, s.cache.weight)
	}
}

func TestAnAuditFindsAnEditInPlace(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	s.Audit = true
	s.change(t, func(tx *Tx) { _ = tx.Seat(large("Troll", 1)) })
	err := s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
		tx.Creature(1).Attacks[0].Damage[0].Type = "acid"
		return nil, nil
	})
	if err == nil || !strings.Contains(err.Error(), "edited in place") {
		t.Errorf("got %v", err)
	}
}

// large returns a monster of about so many KB.
func large(name string, kb int) *rules.Creature {
	c := monster(name)
	c.SetMaxHP(rules.MaxHP)
	damage, _ := dice.ParseDamage("2d6+4 slashing + 1d8 fire")
	const sentence = "On a hit, the target falls over. "
	attacks := min(kb, rules.MaxAttacks)
	for i := range attacks {
		about := strings.Repeat(sentence, 1000*kb/attacks/len(sentence))
		claw := rules.Attack{Name: fmt.Sprint("Claw ", i), ToHit: dice.Flat(7), Damage: damage, About: about}
		c.Attacks = append(c.Attacks, claw)
	}
	return c
}

func TestATransactionRefusesTooMuchAtOnce(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	for i := range 60 {
		s.change(t, func(tx *Tx) { _ = tx.Seat(large(strconv.Itoa(i), 150)) })
	}
	for want, edit := range map[string]func(*Tx){
		"Name fewer": func(tx *Tx) {
			for _, l := range tx.Roster() {
				tx.Creature(l.ID).HP = 1 // past the limit there is no creature, and the refusal outranks the panic
			}
		},
		"larger than one record": func(tx *Tx) { tx.Creature(1).Attacks = large("", 1100).Attacks },
	} {
		err := s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
			edit(tx)
			return nil, nil
		})
		if refusal.As(err) == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	s.look(t, func(tx *Tx) {
		if c := tx.Creature(1); c.HP == 1 || len(c.Attacks[0].About) > rules.MaxAbout {
			t.Error("a refused change was saved")
		}
	})
}

// BenchmarkChange times a write that wounds one creature and reads every other with its economy.
// It does not flush to disk.
func BenchmarkChange(b *testing.B) {
	for _, c := range []struct{ creatures, kb int }{{2, 1}, {2, 10}, {20, 1}, {20, 10}, {100, 10}} {
		b.Run(fmt.Sprintf("creatures=%d/KB=%d", c.creatures, c.kb), func(b *testing.B) {
			s := newStore(b)
			defer s.Close()
			s.sql(b, "PRAGMA synchronous = OFF")
			for i := range c.creatures {
				s.change(b, func(tx *Tx) {
					check(b, tx.Seat(large(strconv.Itoa(i), c.kb)))
					tx.Economy(rules.ID(i + 1)).LastUsed = "Claw 0"
				})
			}
			for b.Loop() {
				s.change(b, func(tx *Tx) {
					for _, creature := range tx.Creatures(tx.Roster()) {
						tx.Economy(creature.ID)
					}
					tx.Creature(1).HP--
				})
			}
		})
	}
}
