package battlemap

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/grid"
)

func TestLabels(t *testing.T) {
	for names, want := range map[string]string{
		"Goblin 1,Goblin 12,Ogre":     "G1 G12 Ogr",
		"Goblin 2,Ghoul 2,Wolf 1":     "Go2 Gh2 W1",
		"Goblin Boss,Young Red Drake": "GB YRD",
		"Marta,Mark,Mars":             "Mar MaA MaB",
		"竜,鬼,Ёж":                      "A B Ёж",
	} {
		var tokens []Token
		for name := range strings.SplitSeq(names, ",") {
			tokens = append(tokens, Token{Name: name, Foe: true, Box: grid.Box{Size: 1}})
		}
		label(tokens)
		var got []string
		for _, token := range tokens {
			got = append(got, token.Label)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s are labelled %q, want %s", names, got, want)
		}
	}
}

func TestTheWindowHoldsTheActorAndStaysOnTheMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		s := &Scene{Size: image.Pt(1+random.IntN(60), 1+random.IntN(60))}
		for range 1 + random.IntN(8) {
			s.Tokens = append(s.Tokens,
				Token{Box: grid.BoxAt(grid.Square{X: random.IntN(s.Size.X), Y: random.IntN(s.Size.Y)})})
		}
		actor := &s.Tokens[random.IntN(len(s.Tokens))]
		actor.Acting = true
		whole := image.Rectangle{Max: s.Size}
		w := s.action(image.Rectangle{}, whole)
		if !rectOf(actor.Box).In(w) || !w.In(whole) || span(w) > mostAcross || w.Dx() < min(across, s.Size.X) {
			t.Fatalf("the window of %+v is %v", s, w)
		}
	}
}

// leftRoom charts an 8 × 4 map for players who have seen its first four columns.
func leftRoom(t *testing.T, layout grid.Layout, painting image.Image) []byte {
	t.Helper()
	v := survey{Ground: grid.Ground{Map: grid.New(layout)}, fog: true}
	for s := range grid.Between(grid.Square{}, grid.Square{X: 3, Y: 3}) {
		v.seen.Add(s)
	}
	s := &Scene{Size: image.Pt(8, 4), Window: image.Rect(0, 0, 8, 4)}
	v.chart(s)
	picture, err := Draw(s, painting)
	if err != nil {
		t.Fatal(err)
	}
	return picture.Data
}

func TestThinWallsGiveNothingAway(t *testing.T) {
	floor := slices.Repeat([]string{"........"}, 4)
	for _, x := range []int{400, 383} { // on a line of the grid, and off it
		plain := grid.Layout{Terrain: floor, Walls: grid.Walls{{x, 0, x, 400}, {200, 150, 400, 150}}}
		door := func(state grid.DoorState) grid.Layout {
			return grid.Layout{
				Terrain: floor, Walls: grid.Walls{{x, 0, x, 217}, {x, 400, x, 322}, {200, 150, 400, 150}},
				Doors: []grid.Door{{Span: grid.Segment{x, 217, x, 322}, State: state}},
			}
		}
		beyond := grid.Layout{
			Terrain: floor, Walls: grid.Walls{{x, 0, x, 400}, {200, 150, 790, 150}, {400, 300, 700, 390}},
			Doors: []grid.Door{{Span: grid.Segment{600, 0, 600, 100}, State: grid.Closed}},
		}
		if x == 400 {
			beyond.Terrain = []string{"....#~~.", "....#.o.", "......__", "....+..."}
		}
		want := leftRoom(t, plain, nil)
		for name, layout := range map[string]grid.Layout{"a secret door": door(grid.Secret), "what is beyond": beyond} {
			if !bytes.Equal(leftRoom(t, layout, nil), want) {
				t.Errorf("with the wall at %d, %s shows", x, name)
			}
		}
		closed := leftRoom(t, door(grid.Closed), nil)
		if bytes.Equal(closed, want) || !bytes.Equal(closed, leftRoom(t, door(grid.Locked), nil)) {
			t.Errorf("with the wall at %d, a closed door looks like a wall, or unlike a locked one", x)
		}
	}
}

func TestAPaintingShowsOnlyWhereItWasSeen(t *testing.T) {
	layout, _ := grid.Field(8, 4)
	blotted := func(blot image.Rectangle) []byte {
		painting := image.NewRGBA(image.Rect(0, 0, 80, 40))
		draw.Draw(painting, blot, image.NewUniform(color.White), image.Point{}, draw.Src)
		return leftRoom(t, layout, painting)
	}
	clean := blotted(image.Rectangle{})
	if !bytes.Equal(clean, blotted(image.Rect(40, 0, 80, 40))) {
		t.Error("paint under the fog shows")
	}
	if bytes.Equal(clean, blotted(image.Rect(39, 0, 80, 40))) {
		t.Error("paint on the last square that was seen does not show")
	}
}
