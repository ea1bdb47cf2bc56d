package commands_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"gambeson/internal/commands"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
	"gambeson/internal/view/battlemap"
)

// battle is the size of a fight on a map of 60 × 60 squares.
type battle struct{ segments, creatures int }

func eachBattle(b *testing.B, run func(*testing.B, battle)) {
	for _, size := range []battle{{2000, 20}, {20_000, 20}, {2000, 100}} {
		b.Run(fmt.Sprintf("segments=%d/creatures=%d", size.segments, size.creatures),
			func(b *testing.B) { run(b, size) })
	}
}

// cavern is a Universal VTT file of a hundred round pillars, which share the segments between them.
func cavern(segments int) []byte {
	type point struct {
		X float64 `json:"x"`
		Y float64 `json:"y"`
	}
	const pillars, radius = 100, 0.9
	var walls [][]point
	for i := range pillars {
		var ring []point
		for n := 0; n <= segments/pillars; n++ {
			sin, cos := math.Sincos(2 * math.Pi * float64(n*pillars) / float64(segments))
			ring = append(ring, point{float64(i%10*6+3) + radius*cos, float64(i/10*6+3) + radius*sin})
		}
		walls = append(walls, ring)
	}
	file, _ := json.Marshal(map[string]any{ // plain values
		"format": 0.3, "line_of_sight": walls,
		"resolution": map[string]any{"map_origin": point{}, "map_size": point{60, 60}, "pixels_per_grid": 45},
	})
	return file
}

// mottled is a JPEG of flagstones with a grain, as large as a campaign keeps for 60 × 60 squares.
func mottled() []byte {
	const side = 60 * 45
	random, stones := rand.New(rand.NewPCG(1, 2)), image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			shade := uint8(90 + (x/23*7+y/17*13)%5*12 + random.IntN(16))
			stones.SetRGBA(x, y, color.RGBA{R: shade + 20, G: shade + 10, B: shade, A: 0xff})
		}
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, stones, nil) // a buffer takes everything
	return file.Bytes()
}

// begin returns a fight on Hero's turn, beside Dummy. With no file it has no map.
func (size battle) begin(b *testing.B, file []byte) *tabletest.Table {
	table := tabletest.New(b, "/setup class:fighter level:5 name:Hero owner:ana", "/setup class:cleric owner:bo",
		"/setup class:rogue owner:cy", "/setup class:wizard owner:di", "/monster add name:Dummy ac:15 hp:1000000",
		fmt.Sprint("/monster spawn name:goblin count:", (size.creatures-4)/2),
		fmt.Sprint("/monster spawn name:kobold count:", (size.creatures-5)/2), "/encounter start")
	if file != nil {
		table.Do("/map import name:Cavern file:"+table.File(file), "/map use name:Cavern")
	}
	table.Do("/encounter join who:Hero initiative:99", "/encounter join who:Ansel, Mira, Odo, Dummy, Goblin, Kobold")
	if file != nil {
		table.Do("/map place who:Hero at:X30", "/map place who:Dummy at:X31")
	}
	table.Do("/encounter next")
	return table
}

// ask sends Hero's command straight to the bot, so that no tracker is drawn.
func ask(b *testing.B, table *tabletest.Table, command string, options map[string]string) view.Reply {
	req := commands.Request{Guild: table.Guild, Channel: "table", User: "ana", Command: command, Options: options}
	reply, _ := table.Bot.Handle(context.Background(), req)
	if reply.Refused {
		b.Fatal(reply.Content)
	}
	return reply
}

// BenchmarkMapPicture draws and encodes one, from a painting that has been decoded already.
func BenchmarkMapPicture(b *testing.B) {
	file := mottled()
	decoded, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		b.Fatal(err)
	}
	eachBattle(b, func(b *testing.B, size battle) {
		table := size.begin(b, cavern(size.segments))
		panel, whole := ask(b, table, "turn", nil).Map, table.Do("/map show").Map
		for _, c := range []struct {
			name     string
			scene    *battlemap.Scene
			painting image.Image
		}{{"panel", panel, nil}, {"panel-painted", panel, decoded}, {"whole", whole, nil},
			{"whole-painted", whole, decoded}} {
			b.Run(c.name, func(b *testing.B) {
				var picture battlemap.Picture
				for b.Loop() {
					if picture, err = battlemap.Draw(c.scene, c.painting); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(len(picture.Data))/1000, "KB")
			})
		}
	})
}

// BenchmarkMapMove is a whole move of 20 ft, to its commit. Undoing it is not timed.
func BenchmarkMapMove(b *testing.B) {
	eachBattle(b, func(b *testing.B, size battle) {
		table := size.begin(b, cavern(size.segments))
		for b.Loop() {
			ask(b, table, "move", map[string]string{"to": "X26"})
			b.StopTimer()
			ask(b, table, "undo", nil)
			b.StartTimer()
		}
	})
}

// BenchmarkMapPanel opens the panel. It works out what the picture shows, and finds that drawn already.
func BenchmarkMapPanel(b *testing.B) {
	eachBattle(b, func(b *testing.B, size battle) {
		table := size.begin(b, cavern(size.segments))
		ask(b, table, "turn", nil)
		for b.Loop() {
			ask(b, table, "turn", nil)
		}
	})
}

// BenchmarkMapAttack times a whole attack on a map, taking turns with the same one at a table that has none.
func BenchmarkMapAttack(b *testing.B) {
	eachBattle(b, func(b *testing.B, size battle) {
		tables := [2]*tabletest.Table{size.begin(b, cavern(size.segments)), size.begin(b, nil)}
		var took [2]time.Duration
		for b.Loop() {
			for i, table := range tables {
				start := time.Now()
				ask(b, table, "attack", map[string]string{"target": "Dummy"})
				took[i] += time.Since(start)
			}
		}
		b.ReportMetric(float64(took[0].Nanoseconds())/float64(b.N), "ns/op")
		b.ReportMetric(float64(took[1].Nanoseconds())/float64(b.N), "ns/no-map")
		b.ReportMetric(float64(took[0])/float64(took[1]), "x-no-map")
	})
}
