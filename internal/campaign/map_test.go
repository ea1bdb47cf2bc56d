package campaign_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/grid"
)

func TestTheLargestMapFitsARecord(t *testing.T) {
	m := campaign.NewMap("Maze", grid.Layout{
		Terrain: slices.Repeat([]string{strings.Repeat(",", grid.MaxSide)}, grid.MaxSide),
		Walls:   slices.Repeat(grid.Walls{{14_900, 14_900, 15_000, 15_000}}, grid.MaxSegments),
		Doors:   slices.Repeat([]grid.Door{grid.DoorIn(grid.Square{X: 149, Y: 149}, grid.Secret)}, grid.MaxDoors),
	})
	note := campaign.MapNote{Text: strings.Repeat("é", campaign.MaxMapNote)}
	m.Notes = slices.Repeat([]campaign.MapNote{note}, campaign.MaxMapNotes)
	text, _ := json.Marshal(m)
	var again campaign.Map
	for _, err := range []error{m.Validate(), campaign.MapKind.CheckSize(text), json.Unmarshal(text, &again)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(again.Layout, m.Layout) {
		t.Error("the layout was read back as another")
	}
}

func TestAnExportLeavesOutPicturesSoonerThanBeRefused(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 200, 200))
	src := rand.NewChaCha8([32]byte{})
	var pictures [][]byte
	for range 10 { // of about 24 KB each
		_, _ = src.Read(noise.Pix)
		var file bytes.Buffer
		_ = jpeg.Encode(&file, noise, nil)
		text, _ := json.Marshal(file.Bytes())
		pictures = append(pictures, text)
	}
	source := campaign.Source{
		Settings: new(campaign.Settings),
		Records: func(kind campaign.Kind) iter.Seq2[string, []byte] {
			return func(yield func(string, []byte) bool) {
				for _, text := range pictures {
					if kind != campaign.PictureKind || !yield("", text) {
						return
					}
				}
			}
		},
		Log: func(limit int) (iter.Seq[campaign.Entry], bool) {
			return slices.Values([]campaign.Entry{{Number: 1}}[:min(1, limit)]), limit == 0
		},
	}
	for size, least := range map[int]int{1 << 20: 10, 130_000: 3, 5000: 0} {
		export, err := source.Export(size)
		if err != nil {
			t.Fatal(err)
		}
		a, err := campaign.ReadArchive(export.Data)
		if err != nil {
			t.Fatal(err)
		}
		kept, leftOut := len(a.Pictures), export.LeftOut[campaign.PictureKind]
		if kept < least || kept+leftOut != 10 || len(a.Log) != 1 {
			t.Errorf("in %d bytes: %d pictures, %d left out, and %d log entries", size, kept, leftOut, len(a.Log))
		}
	}
}
