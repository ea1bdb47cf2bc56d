// Package statblock reads other people's monster formats. Each format's reader yields a block,
// and one conversion reads the attacks, armour and resistances out of that.
package statblock

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Import is what a file came to.
type Import struct {
	Monsters []Monster
	Skipped  []Skip
}

// Monster is one converted stat block, with what had to be guessed and what was left out of it.
type Monster struct {
	*rules.Creature
	Guessed, LeftOut []string
}

// Skip is a record that could not be used, and why.
type Skip struct{ Name, Why string }

// block is a stat block in its own words, whatever format it came in.
type block struct {
	name, size string
	// ac is the printed number, and acFrom and gear the words that say where it comes from.
	ac           int
	acFrom, gear string
	hp           int
	hitDice      string
	// walk is the walking speed, and fastest the best of any kind. Both are -1 if none is given.
	walk, fastest int
	scores        rules.Scores
	cr            string
	// skills and saves are printed totals, by lower-case name.
	skills, saves              map[string]int
	resist, immune, vulnerable []string
	conditionImmune            bool
	traits, actions            []feature

	problem error // why the block cannot be used
}

func newBlock(name string) *block {
	return &block{name: name, walk: -1, fastest: -1, skills: map[string]int{}, saves: map[string]int{}}
}

func (b *block) addSpeed(mode string, feet int) {
	if b.fastest = max(b.fastest, feet); mode == "walk" && b.walk < 0 {
		b.walk = feet
	}
}

// feature is a named paragraph: a trait, or any kind of action.
type feature struct {
	name, text string
	// routines are a Multiattack's options, if the format spells them out.
	routines [][]step
}

type step struct {
	name   string
	count  string
	ranged bool
}

func notAccepted(cause string) error {
	return refusal.Newf("%s I can import dnd5eapi JSON, 5etools JSON, and stat-block text in the 2014 or 2024 layout (plain, Markdown or Homebrewery). From a PDF or a picture, copy the text and paste it into `/monster import` with no file.", cause)
}

// aboveJSON is what may come before JSON: nothing, or a few lines such as a title or a code fence.
var aboveJSON = regexp.MustCompile(`^((?:\s*[^\s{\[].*\n){0,3}?\s*)(?:\{\s*["}]|\[\s*[{\]"])`)

// Read finds the monsters in a file, in whichever format it is. It refuses a text that holds
// none, or more than limit. A record that cannot be used is skipped, and costs no other.
func Read(text []byte, limit int) (Import, error) {
	if kind := http.DetectContentType(text); !strings.HasPrefix(kind, "text/") && kind != "application/octet-stream" {
		return Import{}, notAccepted("That file is " + kind + ", not text.")
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), text)
	if err != nil { // read anyway, it would lose its minus signs
		return Import{}, notAccepted(fmt.Sprintf("Line %d of that file is not UTF-8 text. Save it again with UTF-8 as its encoding.", bytes.Count(text, []byte("\n"))+1))
	}
	var blocks []*block
	if above := aboveJSON.FindSubmatch(text); above != nil {
		blank := bytes.Repeat([]byte("\n"), bytes.Count(above[1], []byte("\n"))) // keeps the line numbers of any message
		blocks, err = readJSON(append(blank, bytes.TrimRight(text[len(above[1]):], "` \t\r\n")...), limit)
	} else {
		blocks, err = readText(string(text), limit)
	}
	if err != nil {
		return Import{}, err
	}
	result := convertAll(blocks)
	switch {
	case len(result.Monsters) > 0:
		return result, nil
	case len(result.Skipped) > 0:
		return result, notAccepted("No monster in that could be read. " + result.Skipped[0].Name + ": " + result.Skipped[0].Why)
	}
	return result, notAccepted("I found no stat block in that. One needs a name, an Armor Class and Hit Points.")
}

func tooMany(limit int) error {
	return refusal.Newf("That holds more than %d monsters, which is a campaign's limit. Split the file, and import what you need.", limit)
}

func convertAll(blocks []*block) Import {
	var result Import
	seen := map[string]bool{}
	for i, b := range blocks {
		m, err := b.convert()
		if err == nil && seen[names.Fold(m.Name)] {
			err = refusal.Newf("An earlier monster in the file has the same name.")
		}
		if err != nil {
			name := names.Clip(names.Tidy(b.name), names.MaxLength)
			result.Skipped = append(result.Skipped, Skip{cmp.Or(name, "Record "+strconv.Itoa(i+1)), err.Error()})
			continue
		}
		seen[names.Fold(m.Name)] = true
		result.Monsters = append(result.Monsters, m)
	}
	return result
}

func readJSON(text []byte, limit int) ([]*block, error) {
	var file struct {
		Monster []json.RawMessage `json:"monster"`
	}
	var err error
	if bytes.TrimSpace(text)[0] == '[' {
		err = json.Unmarshal(text, &file.Monster)
	} else if err = json.Unmarshal(text, &file); file.Monster == nil {
		file.Monster = []json.RawMessage{text}
	}
	if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		line := bytes.Count(text[:syntax.Offset], []byte("\n")) + 1
		return nil, refusal.Newf("That JSON is broken at line %d: %s. Mend it, or export it again.", line, syntax.Error())
	}
	if len(file.Monster) > limit {
		return nil, tooMany(limit)
	}
	blocks := make([]*block, len(file.Monster))
	for i, record := range file.Monster {
		blocks[i] = readRecord(record)
	}
	return blocks, nil
}

// readRecord tells the two JSON formats apart by the key that holds the armour class.
func readRecord(record json.RawMessage) *block {
	var keys struct {
		Name       string          `json:"name"`
		ArmorClass json.RawMessage `json:"armor_class"`
		AC         json.RawMessage `json:"ac"`
		Copy       json.RawMessage `json:"_copy"`
	}
	err := json.Unmarshal(record, &keys)
	b := newBlock(keys.Name)
	switch {
	case err != nil:
	case keys.Copy != nil:
		b.problem = refusal.Newf("It is a _copy of another monster. Export it from 5etools with the copy resolved.")
	case keys.ArmorClass != nil:
		err = b.readAPI(record)
	case keys.AC != nil:
		err = b.read5etools(record)
	default:
		b.problem = refusal.Newf("It has no armor_class or ac, so it is not a dnd5eapi or 5etools monster.")
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		b.problem = refusal.Newf("Its “%s” is not in the form that dnd5eapi or 5etools gives it.", mistyped.Field)
	} else if err != nil {
		b.problem = refusal.Newf("It is not a dnd5eapi or 5etools monster.")
	}
	return b
}

var firstNumber = regexp.MustCompile(`[+-]?(\d{1,3}(,\d{3}){1,2}\b|\d{1,9})`)

// numberIn returns the first whole number in text.
func numberIn(text string) (int, bool) {
	n, err := strconv.Atoi(strings.ReplaceAll(firstNumber.FindString(plain(text)), ",", ""))
	return n, err == nil
}

// loose is a JSON scalar that formats give as a number, a string or a boolean, kept as its text.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(l))
	}
	if data[0] != '{' && data[0] != '[' && string(data) != "null" {
		*l = loose(data)
	}
	return nil
}

func (l loose) number() int {
	n, _ := numberIn(string(l))
	return n
}
