package store

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"gambeson/internal/campaign"
)

func TestBeforeShowsWhatEachEntryFound(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	src, found := rand.New(rand.NewPCG(3, 4)), map[int64]string{}
	for range 120 {
		check(t, s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
			if latest := tx.Undoable("", "", 1); src.IntN(5) == 0 && len(latest) > 0 {
				delete(found, latest[0].Number)
				_, err := tx.Undo(&latest[0])
				return nil, err
			}
			found[tx.NextNumber()] = state(tx)
			meddle(tx, src)
			return &campaign.Entry{}, nil
		}))
	}
	var before string
	s.change(t, func(tx *Tx) {
		before = state(tx)
		for number := range tx.NextNumber() + 1 {
			for range 2 { // what is done to one view, the next must not see
				past, ok := tx.Before(number)
				if ok != (found[number] != "") {
					t.Fatalf("entry %d: ok is %t", number, ok)
				}
				if !ok {
					continue
				}
				if got := state(past); got != found[number] || past.NextNumber() != number {
					t.Fatalf("before entry %d there was\n%s\nand not\n%s", number, found[number], got)
				}
				meddle(past, src)
			}
		}
	})
	s.look(t, func(tx *Tx) {
		if got := state(tx); got != before {
			t.Errorf("changes to the past were saved:\n%s\n%s", before, got)
		}
	})
}

func TestPreparedEncounters(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	prepare := func(tx *Tx, name string, count int) error {
		return tx.Prepare(&campaign.Prepared{Name: name, Monsters: []campaign.Troop{{Name: "Goblin", Count: count}}})
	}
	undo := func(number int64) error {
		return s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
			_, err := tx.Undo(tx.Entry(number))
			return nil, err
		})
	}
	s.change(t, func(tx *Tx) {
		if prepare(tx, "None", 0) == nil || prepare(tx, "Horde", 101) == nil || prepare(tx, " ", 1) == nil {
			t.Error("an impossible encounter was prepared")
		}
		for i := range campaign.MaxPrepared {
			check(t, prepare(tx, "Room "+strconv.Itoa(i), 4))
		}
		if prepare(tx, "One more", 1) == nil || prepare(tx, "ROOM 0", 5) != nil {
			t.Error("at the limit, only replacing is allowed")
		}
	})
	s.change(t, func(tx *Tx) { tx.Unprepare("room 0") })
	s.change(t, func(tx *Tx) { check(t, prepare(tx, "One more", 1)) })
	if undo(2) == nil {
		t.Error("an undo passed the limit")
	}
	check(t, undo(3))
	check(t, undo(2))
	s.look(t, func(tx *Tx) {
		export, err := tx.Export(1 << 20)
		check(t, err)
		a, err := campaign.ReadArchive(export.Data)
		check(t, err)
		for _, all := range [][]*campaign.Prepared{tx.AllPrepared(), a.Prepared} {
			if len(all) != 200 || all[0].Name != "ROOM 0" || all[0].Monsters[0].Count != 5 {
				t.Errorf("there are %d, and the first is %+v", len(all), all[0])
			}
		}
	})
}
