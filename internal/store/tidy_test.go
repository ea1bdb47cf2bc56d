package store

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/rules"
)

func (s *Store) rows(t *testing.T, want map[string]int) {
	t.Helper()
	for table, want := range want {
		var got int
		s.sql(t, "SELECT count(*) FROM "+table, &got)
		if got != want {
			t.Errorf("%s has %d rows, want %d", table, got, want)
		}
	}
}

func (s *Store) replacement(t *testing.T, at time.Time) *Replacement {
	d, err := s.NewReplacement(ctx, home.Guild, (&campaign.Outline{}).MoveTo(campaign.Destination{}), at)
	check(t, err)
	return d
}

func (s *Store) reset(t *testing.T, at time.Time) {
	d := s.replacement(t, at)
	check(t, s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
		return nil, tx.Adopt(d, campaign.Reset, at)
	}))
	check(t, d.Close(ctx))
}

func (s *Store) fileAll(t *testing.T, count, speed int) {
	var entries []*rules.Creature
	for i := range count {
		entries = append(entries, monster("Orc "+strconv.Itoa(i)))
		entries[i].Speed = speed
	}
	bodies, err := s.StoreBodies(ctx, home, entries)
	check(t, err)
	s.change(t, func(tx *Tx) {
		_, err := tx.FileBodies(bodies)
		check(t, err)
	})
}

func TestAnOldCampaignIsKeptForThirtyDaysAndThenErased(t *testing.T) {
	s, now := newStore(t), time.Now()
	check(t, s.Write(ctx, Change{Place: home}, seat("Mira")))
	s.fileAll(t, 600, 30)
	s.reset(t, now)
	s.reset(t, now) // of an empty campaign, which is not kept
	check(t, s.replacement(t, now).Add(ctx, &campaign.Archive{Bestiary: []*rules.Creature{monster("Cut short")}}))
	check(t, s.Stage(ctx, home, 1, now, make([]byte, 3<<20)))
	check(t, s.Tidy(ctx, now))
	s.rows(t, map[string]int{"campaigns": 3, "staged": 3})

	for day, want := range []int{1, 0} {
		later := now.Add(time.Duration(30+day) * 24 * time.Hour)
		check(t, s.Tidy(ctx, later))
		s.look(t, func(tx *Tx) {
			if got := tx.Kept(later); len(got) != want {
				t.Errorf("on day %d, kept: %v", 30+day, got)
			}
		})
		s.rows(t, map[string]int{
			"campaigns": 1 + want, "records": 601 * want, "bestiary_bodies": 600 * want,
			"images": 2 * want, "staged": 0,
		})
	}
	check(t, errors.Join(s.Close(), Check(s.path)))
}

func TestOnlyTheLatestCopiesAreKept(t *testing.T) {
	s, now := newStore(t), time.Now()
	defer s.Close()
	for i := range campaign.MaxKept + 2 {
		for n := range i + 1 {
			check(t, s.Write(ctx, Change{Place: home}, seat(strconv.Itoa(n))))
		}
		s.reset(t, time.Now())
	}
	s.rows(t, map[string]int{"campaigns": 11})
	check(t, s.Write(ctx, Change{Place: home}, seat("Latest")))
	check(t, s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
		return nil, tx.Revive(tx.Kept(now)[9], time.Now())
	}))
	if got := s.seated(t); got != 3 {
		t.Errorf("the oldest copy came back with %d creatures", got)
	}
}

func TestTidyKeepsTheBodiesThatAnUndoNeeds(t *testing.T) {
	s, tomorrow := newStore(t), time.Now().Add(24*time.Hour)
	defer s.Close()
	s.fileAll(t, 150, 10)
	s.fileAll(t, 200, 20)
	_, err := s.StoreBodies(ctx, home, []*rules.Creature{monster("Under way")})
	check(t, errors.Join(err, s.Tidy(ctx, time.Now())))
	s.rows(t, map[string]int{"bestiary_bodies": 351})
	check(t, s.Tidy(ctx, tomorrow))
	s.rows(t, map[string]int{"bestiary_bodies": 350})
	s.change(t, func(tx *Tx) {
		_, err := tx.Undo(tx.Entry(2))
		check(t, err)
	})
	check(t, s.Tidy(ctx, tomorrow))
	s.rows(t, map[string]int{"bestiary_bodies": 150, "records": 150})
	s.look(t, func(tx *Tx) {
		if speed := tx.Filed(rules.Edition2014, "orc 149").Speed; speed != 10 {
			t.Errorf("the entry came back with speed %d", speed)
		}
	})
}

func TestStoredBodiesDoNotFollowAReset(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	bodies, err := s.StoreBodies(ctx, home, []*rules.Creature{monster("Orc")})
	check(t, err)
	s.reset(t, time.Now())
	s.change(t, func(tx *Tx) {
		if _, err := tx.FileBodies(bodies); !errors.Is(err, ErrReplaced) {
			t.Errorf("got %v", err)
		}
	})
}
