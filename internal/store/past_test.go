package store

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

func TestThePastShowsWhatEachEntryFound(t *testing.T) {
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
			found[tx.NextNumber()] = tableState(tx)
			meddle(tx, src)
			return &campaign.Entry{}, nil
		}))
	}
	s.look(t, func(tx *Tx) {
		for number := range tx.NextNumber() + 1 {
			p := tx.pastFrom(number)
			if _, kept := found[number]; kept != (p != nil) {
				t.Fatalf("entry %d: kept is %t", number, kept)
			}
			for i := 0; p != nil && i < min(5, len(p.entries)); i++ {
				later := p.entries[i].number
				if got := tableState(pastTable{p, i}); got != found[later] {
					t.Fatalf("before entry %d there was\n%s\nand not\n%s", later, found[later], got)
				}
			}
		}
	})
}

// tableState gives all that the engine could find on a table.
func tableState(table combat.Table) string {
	all := []any{table.Encounter(home.Channel)}
	for id := range rules.ID(60) {
		all = append(all, table.Creature(id), table.Economy(id))
	}
	text, _ := json.Marshal(all)
	return string(text)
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
