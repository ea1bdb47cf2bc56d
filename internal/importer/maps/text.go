package maps

import (
	"embed"
	"slices"
	"strings"
	"unicode/utf8"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
)

const terrains = ".#,~o_+PM"

var (
	otherCase = strings.NewReplacer("O", "o", "p", "P", "m", "M", "…", "...")
	lineEnds  = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// textLine is one that is not blank, as the squares that it would stand for.
type textLine struct {
	number  int
	squares string
}

func (l textLine) width() int { return utf8.RuneCountInString(l.squares) }

func (l textLine) isRow() bool { return strings.Trim(l.squares, terrains) == "" }

// meantAsRow tells a row with a slip in it from a title or a key, in a map of some width.
func (l textLine) meantAsRow(width int) bool {
	known := 0
	for _, terrain := range terrains {
		known += strings.Count(l.squares, string(terrain))
	}
	return known == l.width() || 2*known > l.width() && max(l.width()-width, width-l.width()) <= 1
}

// linesOf returns the first lines of a text, enough to show that it is past the limits.
func linesOf(text string) (lines []textLine) {
	const longest = 8 * grid.MaxSide
	number := 0
	for line := range strings.Lines(lineEnds.Replace(text)) {
		number++
		line = strings.TrimSpace(line)
		line = otherCase.Replace(line[:min(len(line), longest)])
		words := strings.Fields(line)
		if joined := strings.Join(words, ""); utf8.RuneCountInString(joined) == len(words) { // spaced out
			line = joined
		}
		if line != "" {
			lines = append(lines, textLine{number, line})
		}
		if len(lines) > 4*grid.MaxSide {
			break
		}
	}
	return lines
}

// readText passes over words above and below the rows.
func readText(text []byte) (*Import, error) {
	const searched = 1 << 20 // many times the largest map
	lines := linesOf(string(text[:min(len(text), searched)]))
	rows := slices.DeleteFunc(slices.Clone(lines), func(l textLine) bool { return !l.isRow() })
	if len(rows) == 0 {
		return nil, notAMap(text)
	}
	width := rows[len(rows)/2].width()
	first := slices.IndexFunc(lines, func(l textLine) bool { return l.meantAsRow(width) })
	lines = lines[first:]
	for !lines[len(lines)-1].meantAsRow(width) {
		lines = lines[:len(lines)-1]
	}
	if width < 2 && first > 0 || len(lines) > 4*len(rows) { // prose, with a stray rule or full stop in it
		return nil, notAMap(text)
	}
	if err := grid.CheckSize(width, len(lines)); err != nil {
		return nil, err
	}
	m := new(Import)
	for y, line := range lines {
		if err := line.check(width); err != nil {
			return nil, err
		}
		m.Layout.Terrain = append(m.Layout.Terrain, line.squares)
		for x := range line.squares {
			if grid.Terrain(line.squares[x]) == grid.Doorway {
				m.Layout.Doors = append(m.Layout.Doors, grid.DoorIn(grid.Square{X: x, Y: y}, grid.Closed))
			}
		}
	}
	return m, nil
}

func (l textLine) check(width int) error {
	if rest := strings.TrimLeft(l.squares, terrains); rest != "" {
		stray, _ := utf8.DecodeRuneInString(rest)
		return refusal.Newf("Line %d of that map has “%s” in it. Use `.` floor, `#` wall, `,` rough, `~` water, "+
			"`o` cover, `_` pit, `+` door, and `P` and `M` for starting squares.", l.number, string(stray))
	}
	if l.width() != width {
		return refusal.Newf("Line %d of that map has %d squares, and others have %d. Make every row as long.",
			l.number, l.width(), width)
	}
	return nil
}

//go:embed scenes
var scenes embed.FS

// Scenes lists the built-in maps.
func Scenes() []string { return []string{"field", "road", "wood", "bridge", "hall", "crypt", "cave"} }

// Scene returns the layout of one of the Scenes.
func Scene(name string) (grid.Layout, error) {
	text, err := scenes.ReadFile("scenes/" + name + ".txt")
	if err != nil {
		return grid.Layout{}, err
	}
	m, err := readText(text)
	if err != nil {
		return grid.Layout{}, err
	}
	return m.Layout, nil
}
