// Package statblock reads other people's monster formats, in two stages. Each format's reader yields a
// block in the monster's own words, and one conversion reads the attacks, armour and resistances out of that.
//
// Files are read a record at a time, and each record is measured before it is decoded, so that memory
// follows what is imported and not what the file holds.
package statblock

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Import is what a file came to.
type Import struct {
	Monsters []Monster
	Skipped  []Skip
	// Remarks are on the file as a whole, as sentences.
	Remarks []string
}

// Monster is one converted stat block, with what had to be guessed and what was left out of it.
type Monster struct {
	*rules.Creature
	// Source is the stat block in one layout, whatever format it came in, in at most 16,000 bytes.
	// Read gives the same monster from it.
	Source string
	// Alongside is what its Multiattack names that makes no attack roll.
	Alongside        []Alongside
	Guessed, LeftOut []string
}

// Skip is a record that could not be used, and why.
type Skip struct{ Name, Why string }

// Read finds the monsters in a file, in whichever format it is. It refuses a text that holds
// none, or more than limit. A record that cannot be used is skipped, and costs no other.
func Read(file []byte, limit int) (Import, error) { return Reader{Limit: limit}.Read(file) }

// Reader reads files for one bestiary.
type Reader struct {
	// Limit is the most monsters that a file may hold.
	Limit int
	// Name, if set, is given to the file's monster, and there must be only one.
	Name string
	// Edition is given to a monster whose wording shows neither.
	Edition rules.Edition
	// Filed, if set, returns the Source of a monster that the bestiary has, or "".
	Filed func(name string) string
}

// Read is the function Read, with the reader's settings.
func (r Reader) Read(file []byte) (Import, error) {
	if r.Name != "" {
		r.Limit = 1
	}
	c := &fileReader{Reader: r}
	var result Import
	var firstProblem error
	seen, weight := map[string]bool{}, 0
	err := c.readBlocks(file, func(b *block, source string) error {
		b.usualEdition = r.Edition
		m, err := b.convert()
		m.Source = source
		if err == nil && seen[names.Fold(m.Name)] {
			err = refusal.Newf("An earlier monster in the file has the same name.")
		}
		weight += m.weight()
		if weight > maxWeight {
			return errTooMuch
		}
		if err != nil {
			name := cmp.Or(names.Clip(b.name, names.MaxLength),
				"Record "+strconv.Itoa(len(result.Monsters)+len(result.Skipped)+1))
			result.Skipped, firstProblem = append(result.Skipped, Skip{strings.Clone(name), err.Error()}),
				cmp.Or(firstProblem, err)
			return nil
		}
		seen[names.Fold(m.Name)] = true
		result.Monsters = append(result.Monsters, m)
		return nil
	})
	result.Remarks = c.remarks
	switch {
	case err != nil:
		return Import{}, err
	case result.Monsters == nil && c.count == 1 && c.nameless:
		return result, refusal.Newf("That monster has no name in its file. Import it again with `name`.")
	case result.Monsters == nil:
		return result, refusal.Newf("No monster in that could be read. %s: %s "+acceptedFormats, result.Skipped[0].Name,
			firstProblem)
	}
	return result, nil
}

var errTooMuch = refusal.Newf(
	"That is more than I can take in one import. Split the file, and import the parts one after another.")

// maxWeight bounds the memory that one import's monsters take. The SRD's weigh about a twelfth of it.
const maxWeight = 40 << 20

// weight is about how many bytes the monster takes.
func (m Monster) weight() int {
	const perCreature, perSwing, perTerm = 1000, 32, 230
	terms := func(formula fmt.Stringer) int {
		return len(strings.FieldsFunc(formula.String(), func(r rune) bool { return strings.ContainsRune("+-*/", r) }))
	}
	weight := len(m.Source) + len(strings.Join(m.Guessed, "")) + len(strings.Join(m.LeftOut, ""))
	if m.Creature == nil {
		return weight
	}
	weight += perCreature + perTerm*terms(m.HitDice) + cap(m.Attacks)*int(reflect.TypeFor[rules.Attack]().Size())
	steps := func(f *rules.Feature) {
		f.AnyStep(func(s *rules.Step) bool {
			weight += int(reflect.TypeFor[rules.Step]().Size()) + len(s.Remind) + perTerm*terms(s.Damage())
			if s.Verb != nil {
				weight += int(reflect.TypeOf(s.Verb).Elem().Size())
			}
			if effect := s.Effect(); effect != nil {
				weight += perTerm * len(effect.Modifiers)
			}
			return false
		})
	}
	for _, f := range m.Traits {
		weight += int(reflect.TypeFor[rules.Feature]().Size()) + len(f.About) + perTerm*len(f.Modifiers)
		steps(f)
	}
	for _, a := range book.Under(rules.Plain).Arsenal(m.Creature) {
		steps(&rules.Feature{Do: a.Riders})
		steps(&rules.Feature{Do: a.Passed})
		weight += len(a.Name) + len(a.Reminder) + len(a.About) + perSwing*cap(a.Routine) +
			perTerm*(terms(a.ToHit)+terms(a.Damage))
	}
	return weight
}

// fileReader counts blocks as the readers find them, and hands each on, finished.
type fileReader struct {
	Reader
	count int
	// yamlMarks is how much punctuation the file's YAML has had so far.
	yamlMarks int
	take      func(b *block, source string) error
	// unnamed is the name for a monster that has none.
	unnamed string
	// sources has the blocks so far by their folded names, and nameless is whether the latest lacked only that.
	sources  map[string]string
	nameless bool
	remarks  []string
}

func (c *fileReader) remark(format string, args ...any) {
	c.remarks = withNote(c.remarks, format, args...)
}

func (c *fileReader) add(b *block) error {
	c.count++
	if c.count > c.Limit {
		return c.tooMany()
	}
	b.name = cmp.Or(c.Name, b.name)
	if b.name == "" && c.unnamed != "" {
		b.name = c.unnamed
		b.guess("it has no name of its own, so it has the note's")
	}
	b.finish()
	b.mendScores()
	b = b.corrected()
	source := strings.Clone(b.fit()) // without the room that it was built in
	c.nameless = b.name == "" && b.problem == nil && b.ac > 0
	if b.problem == nil {
		c.sources[names.Fold(b.name)] = source
	}
	return c.take(b, source)
}

func (c *fileReader) tooMany() error {
	if c.Name != "" {
		return refusal.Newf("That holds several monsters, and `name` is for a file of one. Leave it out.")
	}
	return refusal.Newf("That holds more than %d monsters, which is a campaign's limit. "+
		"Split the file, and import what you need.", c.Limit)
}

// readBlocks is the first stage. It calls take at least once, or else refuses the file.
func (c *fileReader) readBlocks(file []byte, take func(b *block, source string) error) error {
	c.take, c.sources = take, map[string]string{}
	text, err := input.Text(file)
	if err != nil {
		return notAccepted("%s", err)
	}
	if len(text) <= maxSource {
		if b := readSource(string(text)); b != nil {
			b.name = cmp.Or(names.Title(c.Name), b.name)
			return take(b, b.source())
		}
	}
	switch {
	case input.HoldsJSON(text):
		err = c.readJSON(text)
	case sheetWords.Match(input.Head(text)):
		err = characterSheet.refuseFile()
	default:
		err = c.readNote(text)
	}
	if err == nil && c.count == 0 {
		return noBlockIn(text)
	}
	return err
}
