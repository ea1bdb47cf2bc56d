package store

import (
	"bytes"
	pixels "image"
	"image/jpeg"
	"testing"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/grid"
)

// keepMap imports a map called Ford, whose picture has some width.
func (s *Store) keepMap(t *testing.T, width int) campaign.Picture {
	var file bytes.Buffer
	check(t, jpeg.Encode(&file, pixels.NewGray(pixels.Rect(0, 0, width, 8)), nil))
	picture := campaign.Picture(file.Bytes())
	m := campaign.NewMap("Ford", grid.Layout{Terrain: []string{".#."}})
	m.Picture = picture.ID()
	s.change(t, func(tx *Tx) {
		_, err := tx.KeepMap(m, picture)
		check(t, err)
	})
	return picture
}

func TestEveryTransactionSharesOneCompiledMap(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	picture := s.keepMap(t, 8)
	var first *grid.Map
	s.change(t, func(tx *Tx) {
		tx.Lay("5", tx.ImportedMap("ford"))
		first = tx.Map("5")
	})
	same := func(tx *Tx) {
		if tx.Map("5") != first || first.At(grid.Square{X: 1}) != grid.Wall {
			t.Error("the map was compiled again, or is another")
		}
		if !bytes.Equal(tx.Background("5"), picture) || tx.Map("6") != nil || tx.Background("6") != nil {
			t.Error("the picture is wrong, or another channel has the map")
		}
	}
	s.change(t, same)
	s.look(t, same)
}

func TestTidyKeepsThePicturesThatAnUndoNeeds(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	first := s.keepMap(t, 8)
	s.keepMap(t, 16)
	check(t, s.Tidy(ctx, time.Now()))
	s.rows(t, map[string]int{"pictures": 2})
	s.change(t, func(tx *Tx) {
		_, err := tx.Undo(tx.Entry(2))
		check(t, err)
	})
	check(t, s.Tidy(ctx, time.Now()))
	s.rows(t, map[string]int{"pictures": 1})
	s.look(t, func(tx *Tx) {
		if !bytes.Equal(tx.Picture(tx.ImportedMap("Ford").Picture), first) {
			t.Error("the first picture has not come back")
		}
	})
}
