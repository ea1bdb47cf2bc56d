package maps_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gambeson/internal/campaign"
	"gambeson/internal/grid"
	"gambeson/internal/importer/maps"
	"gambeson/internal/refusal"
)

func read(t *testing.T, name, file string) *maps.Import {
	t.Helper()
	m, err := maps.Read(name, []byte(file), maps.Size{})
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return m
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

const cell = "#####\n#P+M#\n#,o~#\n##_##\n"

func TestTextIsTheSameHoweverItWasSaved(t *testing.T) {
	want := grid.Layout{
		Terrain: strings.Fields(cell), Doors: []grid.Door{grid.DoorIn(grid.Square{X: 2, Y: 1}, grid.Closed)},
	}
	for how, file := range map[string]string{
		"clean":      cell,
		"Windows":    "\ufeff" + strings.ReplaceAll(cell, "\n", " \r\n"),
		"old Mac":    strings.ReplaceAll(cell, "\n", "\r"),
		"titled":     "# The old cell\n\n```\n" + cell + "```\n# is a wall, and . is floor.\n",
		"lower case": strings.ToLower(cell),
		"upper case": strings.ToUpper(cell),
		"spaced out": strings.Join(strings.Split(cell, ""), " "),
	} {
		equal(t, how, read(t, "cell.txt", file).Layout, want)
	}
}

func vtt(size, rest string) string {
	return `{"format":0.3,"resolution":{"map_origin":{"x":2,"y":10},"map_size":` + size + `,"pixels_per_grid":8},` +
		rest + `}`
}

const fourByThree = `{"x":4,"y":3}`

var tower = vtt(fourByThree, `
	"line_of_sight":[[{"x":0,"y":11},{"x":3.256,"y":11},{"x":3.256,"y":40}],[{"x":20,"y":10},{"x":20,"y":12}]],
	"objects_line_of_sight":[[{"x":5,"y":12},{"x":7,"y":14}]],
	"portals":[{"bounds":[{"x":4,"y":10},{"x":5,"y":11}],"closed":true},
		{"bounds":[{"x":2,"y":12},{"x":2,"y":13}],"closed":false},{"bounds":[{"x":9,"y":9},{"x":9,"y":8}]}]`)

func TestUniversalVTTIsCroppedToItsPicture(t *testing.T) {
	equal(t, "the layout", read(t, "tower.dd2vtt", tower).Layout, grid.Layout{
		Terrain: []string{"....", "....", "...."},
		Walls:   grid.Walls{{0, 100, 126, 100}, {126, 100, 126, 300}, {300, 200, 400, 300}},
		Doors: []grid.Door{
			{Span: grid.Segment{200, 0, 300, 100}, State: grid.Closed},
			{Span: grid.Segment{0, 200, 0, 300}, State: grid.Open},
		},
	})
}

const dungeon = `{"story":"It is damp.","rects":[{"x":0,"y":0,"w":1,"h":1},{"x":-2,"y":-1,"w":2,"h":3},
	{"x":-3,"y":0,"w":1,"h":1},{"x":-8,"y":-2,"w":5,"h":5,"rotunda":true,"ending":true},{"x":-1,"y":2,"w":1,"h":1}],
	"doors":[{"x":0,"y":0,"type":3},{"x":-3,"y":0,"type":6},{"x":-1,"y":2,"type":9}],
	"notes":[{"text":"A key.","ref":"1","pos":{"x":-5.5,"y":-0.5}}],"columns":[{"x":-1,"y":0}],
	"water":[{"x":-2,"y":1},{"x":-3,"y":1}]}`

func TestADungeonIsDugOutOfRock(t *testing.T) {
	m := read(t, "damp.json", dungeon)
	equal(t, "the layout", m.Layout, grid.Layout{
		Terrain: []string{
			"###########",
			"##...######",
			"#.....#..##",
			"#..M..+..P#",
			"#.....#~.##",
			"##...###.##",
			"###########",
		},
		Walls: grid.Walls{{784, 284, 816, 284}, {816, 284, 816, 316}, {784, 316, 816, 316}, {784, 284, 784, 316}},
		Doors: []grid.Door{grid.DoorIn(grid.Square{X: 6, Y: 3}, grid.Secret)},
	})
	equal(t, "the notes", fmt.Sprint(m.Notes), "[{J4 It is damp.} {D3 A key.}]")
}

// halves returns a PNG that is red on the left and transparent on the right.
func halves(width, height int) string {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	red := image.NewUniform(color.NRGBA{R: 0xff, A: 0xff})
	draw.Draw(picture, image.Rect(0, 0, width/2, height), red, image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes everything
	return file.String()
}

func TestAPicturesSizeIsTheLastPlausibleInItsName(t *testing.T) {
	file := halves(300, 200)
	for name, want := range map[string]string{
		"Ford [12x8].png":             "Ford 12x8",
		"Old_Ford_15x10_300x200.PNG":  "Old Ford 15x10",
		"Ford 6x4 - 30 x 20 70x70.jp": "Ford 30x20",
		"Ford (8×12).webp":            "Ford 12x8",
	} {
		m := read(t, name, file)
		equal(t, name, fmt.Sprintf("%s %dx%d", m.Name, m.Layout.Columns(), m.Layout.Rows()), want)
	}
}

func TestAPictureIsKeptShrunk(t *testing.T) {
	file := vtt(`{"x":4,"y":1.5}`, `"image":"`+base64.StdEncoding.EncodeToString([]byte(halves(1024, 384)))+`"`)
	kept, err := read(t, "a.uvtt", file).Picture()
	if err != nil {
		t.Fatal(err)
	}
	small, err := jpeg.Decode(bytes.NewReader(kept))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "the size, at 64 pixels to each of 4 × 2 squares", small.Bounds().Max, image.Pt(256, 128))
	const red, grey = "7 0 0", "3 3 3"
	for at, want := range map[image.Point]string{{120, 88}: red, {136, 88}: grey, {120, 104}: grey} {
		r, g, b, _ := small.At(at.X, at.Y).RGBA()
		equal(t, fmt.Sprint("the eighths of colour at ", at), fmt.Sprint(r>>13, g>>13, b>>13), want)
	}
}

// pngHeader returns the start of a PNG in full colour, with no pixels after it.
func pngHeader(width, height uint32, depth byte) string {
	chunk := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), width), height)
	chunk = append(chunk, depth, 6, 0, 0, 0)
	return "\x89PNG\r\n\x1a\n\x00\x00\x00\x0d" + string(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)))
}

// jpegHeader returns the start of a JPEG of 6,000 × 6,000 pixels, whose frame is of some kind.
func jpegHeader(frame string) string {
	return "\xff\xd8\xff\xe0\x00\x07JFIF\x00\xff" + frame + "\x00\x11\x08\x17\x70\x17\x70\x03" +
		"\x01\x22\x00\x02\x11\x01\x03\x11\x01\xff\xda\x00\x0c\x00"
}

func TestWhatIsNoMapIsRefusedWithItsCause(t *testing.T) {
	zigzag := strings.Repeat(`{"x":2,"y":10},{"x":3,"y":11},`, grid.MaxSegments/2)
	long := strings.Repeat(`{"x":2,"y":10},{"x":150,"y":150},`, 200)
	for _, c := range []struct{ file, want string }{
		{"", "no map in that file"},
		{"Dear diary\n.\nNothing today", "no map in that file"},
		{"%PDF-1.4", "a PDF"},
		{"GIF89a", "image/gif"},
		{"Goblin\nArmor Class 15\nHit Points 7", "a monster file"},
		{`[{"name":"Imp","ac":13,"hp":10}]`, "a monster file"},
		{`{"data":{"baseHitPoints":9,"armorClass":11}}`, "a character sheet"},
		{`{"format":"gambeson-campaign"}`, "a campaign's export"},
		{"ruleset: plain\n", "a rules file"},
		{"#####\n#.X.#\n#####", "Line 2 of that map has “X”"},
		{"##X##\n#...#\n#####", "Line 1 of that map has “X”"},
		{"#####\n\n#..#\n#####\n#####", "Line 3 of that map has 4 squares"},
		{strings.Repeat("..\n", 151), "2 × 151"},
		{tower[:len(tower)/2], "cut short"},
		{vtt(`{"x":151,"y":3}`, `"portals":[]`), "151 × 3"},
		{vtt(fourByThree, `"line_of_sight":[[{"x":1}]]`), "no x or no y"},
		{vtt(fourByThree, `"line_of_sight":[[`+zigzag+`{"x":2,"y":10},{"x":3,"y":10}]]`), "more than 20000"},
		{vtt(`{"x":150,"y":150}`, `"line_of_sight":[[`+long+`{"x":2,"y":10}]]`), "run for more than"},
		{vtt(fourByThree, `"image":"bm8gcGljdHVyZQ=="`), "damaged"},
		{`{"rects":[{"x":-100,"y":0,"w":1,"h":1},{"x":100,"y":0,"w":1,"h":1}]}`, "203 × 3"},
		{`{"rects":[{"x":null,"y":0,"w":1,"h":1}]}`, "no x or no y"},
		{`{"rects":[]}`, "no rooms"},
		{halves(700, 490), "`size:10x7`"},
		{pngHeader(8000, 5001, 8), "the limit is 40 million"},
		{pngHeader(8000, 5000, 8), "How many squares"},
		{pngHeader(8000, 5000, 16), "too much memory"},
		{jpegHeader("\xc0"), "How many squares"},
		{jpegHeader("\xc2"), "too much memory"},
	} {
		_, err := maps.Read("file", []byte(c.file), maps.Size{})
		if refusal.As(err) == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want a refusal with %q", c.file, err, c.want)
		}
	}
}

func TestEverySceneHasTwoSidesThatCanMeet(t *testing.T) {
	for _, name := range maps.Scenes() {
		layout, err := maps.Scene(name)
		if err != nil || layout.Validate() != nil {
			t.Fatalf("%s: %v, %v", name, err, layout.Validate())
		}
		text := strings.Join(layout.Terrain, "")
		if strings.Count(text, "P") < 6 || strings.Count(text, "M") < 5 || !strings.Contains(text, "o") {
			t.Errorf("%s lacks starting squares, or cover", name)
		}
		first := strings.IndexByte(text, 'P')
		var reached grid.Squares
		var walk func(grid.Square)
		walk = func(s grid.Square) {
			if layout.At(s) == grid.Wall || layout.At(s) == grid.Pit || reached.Has(s) {
				return
			}
			reached.Add(s)
			for side := range 4 {
				walk(s.Plus(grid.Directions[2*side]))
			}
		}
		walk(grid.Square{X: first % layout.Columns(), Y: first / layout.Columns()})
		for s := range grid.New(layout).Squares() {
			if !reached.Has(s) && layout.At(s) != grid.Wall && layout.At(s) != grid.Pit {
				t.Errorf("%s of the %s cannot be walked to", s, name)
			}
		}
	}
}

func TestPeoplesFiles(t *testing.T) {
	folder := os.Getenv("GAMBESON_SAMPLES")
	if folder == "" {
		t.Skip("GAMBESON_SAMPLES is not set")
	}
	for name, want := range map[string]string{
		"tomb.dd2vtt":         "48x27, 5 doors",
		"quarters-0.2.dd2vtt": "10x10, 6 doors",
		"meeting-webp.dd2vtt": "8x8, 0 doors",
		"Ford [12x8].png":     "12x8, 0 doors",
		"tomb_of_arhun.json":  "31x28, 6 doors",
	} {
		file, err := os.ReadFile(filepath.Join(folder, "maps", name))
		if err != nil {
			t.Fatal(err)
		}
		m := read(t, name, string(file))
		equal(t, name, fmt.Sprintf("%dx%d, %d doors", m.Layout.Columns(), m.Layout.Rows(), len(m.Layout.Doors)), want)
		if picture, err := m.Picture(); err != nil || (picture == nil) != strings.HasSuffix(name, ".json") {
			t.Errorf("%s: a picture of %d bytes, and %v", name, len(picture), err)
		}
	}
}

// FuzzRead holds whatever is read to the checks of a saved map, and whatever is not to a refusal.
func FuzzRead(f *testing.F) {
	withPicture := vtt(fourByThree, `"image":"`+base64.StdEncoding.EncodeToString([]byte(halves(8, 6)))+`"`)
	for _, seed := range []string{cell, tower, dungeon, withPicture, halves(8, 6), jpegHeader("\xc2")} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		read, err := maps.Read("a 4x3", file, maps.Size{})
		var picture campaign.Picture
		if err == nil {
			picture, err = read.Picture()
		}
		if err != nil {
			if refusal.As(err) == nil {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		m := campaign.NewMap(read.Name, read.Layout)
		m.Notes = read.Notes
		if err := m.Validate(); err != nil || picture != nil && picture.Validate() != nil {
			t.Fatalf("it was read, and cannot be kept: %v", err)
		}
		m.Compiled()
	})
}
