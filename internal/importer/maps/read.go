// Package maps reads the battle maps that GMs have: Universal VTT, Watabou's One Page Dungeon, a plain picture and
// text. It also holds the built-in scenes.
//
// Reading is in two stages, so that the file can be let go of before its picture is unpacked.
package maps

import (
	"path"
	"regexp"
	"strconv"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/grid"
	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
)

// MaxBytes is the largest file.
const MaxBytes = 25 << 20

// Size is a map's, in squares. The zero Size is not known.
type Size struct{ Columns, Rows int }

const sizePattern = `(\d{1,6}) ?(?:x|×|by|\*) ?(\d{1,6})`

var (
	wholeSize  = regexp.MustCompile(`(?i)^` + sizePattern + `$`)
	sizeInName = regexp.MustCompile(`(?i)[\[(]?` + sizePattern + `[\])]?`)
)

// ParseSize reads "12x8", and reports whether the text is a size. It may be past the limits.
func ParseSize(text string) (Size, bool) {
	match := wholeSize.FindStringSubmatch(strings.Join(strings.Fields(text), " "))
	if match == nil {
		return Size{}, false
	}
	return sizeOf(match), true
}

func sizeOf(match []string) Size {
	columns, _ := strconv.Atoi(match[1]) // six digits
	rows, _ := strconv.Atoi(match[2])
	return Size{columns, rows}
}

func (s Size) String() string { return strconv.Itoa(s.Columns) + "x" + strconv.Itoa(s.Rows) }

// Import is what a file came to.
type Import struct {
	// Name is the file's, less its type and any size. It is empty if nothing is left.
	Name   string
	Layout grid.Layout
	Notes  []campaign.MapNote
	// Remarks say what was guessed or passed over, as sentences.
	Remarks []string

	picture *packed
}

// Read reads a map in whichever format it is. size is for a plain picture, and may be zero.
func Read(fileName string, file []byte, size Size) (*Import, error) {
	title := strings.TrimSuffix(fileName, path.Ext(fileName))
	m, err := read(title, file, size)
	if err != nil {
		return nil, err
	}
	if own := (Size{m.Layout.Columns(), m.Layout.Rows()}); size != (Size{}) && size != own {
		m.Remarks = append(m.Remarks, "The file gives its own size, so `size` was not used.")
	}
	title = strings.ReplaceAll(sizeInName.ReplaceAllString(title, " "), "_", " ")
	m.Name = input.Scalar(strings.Trim(title, " -.,")).Name()
	return m, campaign.NewMap("map", m.Layout).Validate()
}

func read(title string, file []byte, size Size) (*Import, error) {
	if isPicture(file) {
		return readPicture(title, file, size)
	}
	text, err := input.Text(file)
	if err != nil {
		return nil, refusal.Newf("%s "+acceptedFormats, err)
	}
	if !input.HoldsJSON(text) {
		return readText(text)
	}
	for document, err := range input.Documents(text) {
		if err != nil {
			return nil, err
		}
		switch top := document.Only().Object(); {
		case top["resolution"].Object().Has("map_size"):
			return readVTT(top)
		case top["rects"].IsList():
			return readDungeon(document.Only())
		}
	}
	return nil, notAMap(text)
}

const acceptedFormats = "I read Universal VTT (`.dd2vtt`, `.uvtt`, `.df2vtt`), the JSON of Watabou's One Page " +
	"Dungeon, a PNG, JPEG or WebP picture, and text with a row of `. # , ~ o _ + P M` to a line."

// otherKinds tells the files that are no map by what they hold. The first that matches counts.
var otherKinds = []struct {
	sign *regexp.Regexp
	what string
}{
	{regexp.MustCompile(`"gambeson-campaign"`), "a campaign's export, not a map. Use `/campaign import` for it."},
	{
		regexp.MustCompile(`(?i)"baseHitPoints"|"type":\s*"character"|class (&|and) level`),
		"a character sheet, not a map. Use `/character import` for it.",
	},
	{
		regexp.MustCompile(`(?m)^(ruleset|tune|materials|armour|features):|"(ruleset|tune)":`),
		"a rules file, not a map. Use `/rules import` for it.",
	},
	{
		regexp.MustCompile(`(?im)armou?r[ _]?class|^\W*ac\b\W*\d|"(ac|hp|npc|monster)"`),
		"a monster file, not a map. Use `/monster import` for it.",
	},
	{
		regexp.MustCompile(`(?m)^spells:`),
		"a rules file, not a map. Use `/rules import` for it.",
	},
	{
		regexp.MustCompile(`"world":\s*\{|"walls":\s*\[`),
		"a map editor's own save file. Export it from there as Universal VTT or as a picture, and import that.",
	},
}

// notAMap refuses a text as whatever it seems to be.
func notAMap(text []byte) error {
	const searched = 256 << 10
	for _, kind := range otherKinds {
		if kind.sign.Match(text[:min(len(text), searched)]) {
			return refusal.Newf("That is " + kind.what)
		}
	}
	return refusal.Newf("I found no map in that file. " + acceptedFormats)
}
