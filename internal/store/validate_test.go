package store

import (
	"strings"
	"testing"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
)

func TestNothingIsSavedThatAnImportWouldRefuse(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	check(t, s.Write(ctx, Change{Place: home}, seat("Mira")))
	for cause, change := range map[string]func(*Tx, *campaign.Entry){
		"hit point total": func(tx *Tx, _ *campaign.Entry) { tx.Creature(1).HP = 11 },
		"barkmail":        func(tx *Tx, _ *campaign.Entry) { tx.Creature(1).Gear.Armour = "barkmail" },
		"name's length":   func(tx *Tx, _ *campaign.Entry) { tx.Creature(1).Attacks = []rules.Attack{{}} },
		"secrecy":         func(tx *Tx, _ *campaign.Entry) { tx.Settings().Secrecy = "some" },
		"summary":         func(_ *Tx, e *campaign.Entry) { e.Summary = strings.Repeat("a", 1001) },
	} {
		err := s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
			entry := &campaign.Entry{}
			change(tx, entry)
			return entry, nil
		})
		if refusal.As(err) == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}

func TestARecordThatWasOutOfRangeStaysInPlay(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	check(t, s.Write(ctx, Change{Place: home}, seat("Mira")))
	s.sql(t, `UPDATE records SET body = json_set(body, '$.gear', json('{"armour":"barkmail"}'))`)
	s.cache.empty()
	s.change(t, func(tx *Tx) { tx.Creature(1).HP = 3 })
	s.look(t, func(tx *Tx) {
		if c := tx.Creature(1); c.HP != 3 || c.Gear.Armour != "barkmail" {
			t.Errorf("got %d hit points in %s", c.HP, c.Gear.Armour)
		}
	})
}

func TestALogThatNamesTooManyIsAbridged(t *testing.T) {
	soak.Only(t)
	s := newStore(t)
	defer s.Close()
	const entries, each = 11, 10_000
	for n := range entries {
		entry := &campaign.Entry{}
		for i := range each {
			target := combat.Ref{ID: rules.ID(n*each + i + 1)}
			entry.Events = append(entry.Events, campaign.Event{Kind: campaign.SaveEvent, Target: target})
		}
		change := Change{Place: home, At: time.Now()}
		check(t, s.Write(ctx, change, func(*Tx) (*campaign.Entry, error) { return entry, nil }))
	}
	s.look(t, func(tx *Tx) {
		export, err := tx.Export(campaign.MaxArchive)
		check(t, err)
		archive, err := campaign.ReadArchive(export.Data)
		check(t, err)
		if !archive.Abridged || archive.Log[len(archive.Log)-1].Number != entries {
			t.Errorf("abridged: %t, with %d entries", archive.Abridged, len(archive.Log))
		}
	})
}

func TestAnImportedFightKeepsItsThreadsChannelFromMoving(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	replacement, err := s.NewReplacement(ctx, home.Guild, &campaign.Move{}, time.Now())
	check(t, err)
	check(t, replacement.Add(ctx, &campaign.Archive{Encounters: []*combat.Encounter{{Channel: "thread"}}}))
	check(t, s.Write(ctx, Change{Place: Place{"1", "thread", "hall"}}, func(tx *Tx) (*campaign.Entry, error) {
		return nil, tx.Adopt(replacement, campaign.Import, time.Now())
	}))
	err = s.Write(ctx, Change{Place: Place{Guild: "1", Channel: "hall"}}, func(tx *Tx) (*campaign.Entry, error) {
		_, err := tx.Create("Side")
		return nil, err
	})
	if err == nil || !strings.Contains(err.Error(), "thread") {
		t.Errorf("got %v", err)
	}
}
