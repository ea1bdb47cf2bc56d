package campaign

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

const (
	// maxValue is the most bytes that are buffered for one record, before anything is known about it.
	maxValue = 8 << 20
	// partWeight is the weight at which a part is handed over, and leastWeight what any record counts
	// for. They make a part quick to store.
	partWeight, leastWeight = 2 << 20, 4 << 10
)

// Scan reads an export, compressed or not, and refuses one that is damaged, past a limit or from a
// newer release. It counts as it decodes, and hands the records to take in small parts. The
// settings, and the verdict on the file as a whole, come only at the end.
func Scan(file []byte, take func(part *Archive) error) (*Outline, error) {
	s := newScanner(file, take)
	err := s.file()
	switch {
	case s.takeErr != nil:
		return nil, s.takeErr
	case errors.Is(err, input.ErrNotUTF8):
		return nil, refusal.Newf("That file is not UTF-8 text. " +
			"Attach the one that `/campaign export` made or, if you edited it, save it again as UTF-8.")
	case s.format == Format && s.version > Version:
		return nil, refusal.Newf("That export is format %d, from a newer Gambeson; this one reads up to format %d. "+
			"Ask the bot's admin to upgrade it.", s.version, Version)
	case refusal.As(err) != nil:
		return nil, refusal.Newf("That export is damaged, or past a limit. %s "+
			"Export the campaign again, or mend the file.", err)
	case err != nil:
		return nil, refusal.Newf("That is not a whole Gambeson campaign: %s. "+
			"Attach the file that `/campaign export` made; monsters go through `/monster import`.", s.cause(err))
	}
	return &s.outline, take(s.part)
}

func newScanner(file []byte, take func(*Archive) error) *scanner {
	var text io.Reader = bytes.NewReader(file)
	if unpacked, err := gzip.NewReader(bytes.NewReader(file)); err == nil {
		text = unpacked
	}
	in := &meter{text: input.NewReader(text)}
	s := &scanner{export: file, json: json.NewDecoder(in), checker: newChecker(), take: take, part: newArchive()}
	in.consumed = s.json.InputOffset
	return s
}

// cause words why a file is not JSON, or not an export's.
func (s *scanner) cause(err error) string {
	_, syntax := errors.AsType[*json.SyntaxError](err)
	_, wrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case syntax:
		return fmt.Sprintf("its JSON breaks after byte %d (%s)", s.json.InputOffset(), err)
	case wrongType:
		return "its format, version or guild has the wrong type"
	case errors.Is(err, errShape):
		return "it is not laid out as an export is"
	}
	return "it is cut short, or its compression is damaged"
}

// meter keeps a decoder from reading too much in all, or too far ahead of what it has used.
type meter struct {
	text     io.Reader
	read     int64
	consumed func() int64
}

func (m *meter) Read(p []byte) (n int, err error) {
	room := maxValue - (m.read - m.consumed())
	if room <= 0 {
		return 0, refusal.Newf("One record in it is longer than %d MiB, which is the limit.", maxValue>>20)
	}
	// Short reads would make the decoder go over a long run of spaces again for each of them.
	p = p[:min(int64(len(p)), room)]
	for n < len(p) && err == nil {
		var more int
		more, err = m.text.Read(p[n:])
		n += more
	}
	m.read += int64(n)
	if m.read > MaxArchive {
		return 0, refusal.Newf("It unpacks to more than %d MiB, which is the limit.", MaxArchive>>20)
	}
	return n, err
}

type scanner struct {
	*checker
	json    *json.Decoder
	text    json.RawMessage
	format  string
	version int

	take    func(*Archive) error
	takeErr error
	part    *Archive
	weight  int

	// export is the whole file, and blocks and rules what blocksOfSeated and rulesOf found in it.
	export []byte
	blocks map[string]string
	rules  *rules.Rules
	// peek, if set, is shown each record, and none is decoded.
	peek func(kind Kind, text []byte)
}

// errShape is JSON that is laid out as no export is.
var errShape = errors.New("not an export")

func (s *scanner) file() error {
	if err := s.expect('{'); err != nil {
		return err
	}
	var seen []string
	for s.json.More() {
		name, err := s.key()
		if err != nil {
			return err
		}
		name = strings.ToLower(name)
		if slices.Contains(seen, name) {
			return refusal.Newf("It has “%s” twice.", name)
		}
		const maxMembers = 50
		if len(seen) > maxMembers || len(name) > maxLabel {
			return errShape
		}
		seen = append(seen, name)
		if err := s.member(name); err != nil {
			return err
		}
		if s.format == Format && s.version > Version {
			return errShape
		}
	}
	if err := s.expect('}'); err != nil {
		return err
	}
	if _, err := s.json.Token(); !errors.Is(err, io.EOF) || s.format != Format || s.version < 1 {
		return errShape
	}
	return cmp.Or(s.checkSeats(), s.checkGear())
}

func (s *scanner) expect(bracket byte) error {
	token, err := s.json.Token()
	if err == nil && token != json.Delim(bracket) {
		return errShape
	}
	return err
}

func (s *scanner) key() (string, error) {
	token, err := s.json.Token()
	key, _ := token.(string) // the decoder allows nothing else here
	return key, err
}

// next returns the next value's JSON, which lasts until the one after is read.
func (s *scanner) next() ([]byte, error) {
	// A step is decoded again for each step that holds it, so depth costs time. No rules file comes near this one.
	const maxDepth = 100
	err := s.json.Decode(&s.text)
	if err == nil && input.JSON(s.text).Size().Depth > maxDepth {
		return nil, refusal.Newf("One record in it is nested more than %d deep, which is the limit.", maxDepth)
	}
	return s.text, err
}

func (s *scanner) member(name string) error {
	switch name {
	case "format":
		return s.json.Decode(&s.format)
	case "version":
		return s.json.Decode(&s.version)
	case "guild":
		return s.json.Decode(&s.outline.Guild)
	case "abridged":
		return s.json.Decode(&s.outline.Abridged)
	}
	for _, section := range sections {
		if section.name == name {
			return s.section(section)
		}
	}
	text, err := s.next()
	if err == nil && name == "settings" {
		return s.settings(s.upgraded(SettingsKind, text))
	}
	return err
}

func (s *scanner) section(section section) error {
	token, err := s.json.Token()
	if err != nil || token == nil {
		return err
	}
	if token != json.Delim(section.brackets()[0]) {
		return refusal.Newf("Its “%s” has the wrong type.", section.name)
	}
	for n := 1; s.json.More(); n++ {
		if n > section.limit {
			return refusal.Newf("It has more than %d records under “%s”, which is the limit.",
				section.limit, section.name)
		}
		s.outline.Count[section.kind] = n
		if err := s.record(section, n); err != nil {
			return err
		}
	}
	return s.expect(section.brackets()[1])
}

func (s *scanner) record(section section, n int) (err error) {
	key := ""
	if section.keyed {
		key, err = s.key()
		if err != nil {
			return err
		}
	}
	text, err := s.next()
	if err != nil {
		return err
	}
	if s.peek != nil {
		s.peek(section.kind, text)
		return nil
	}
	if section.kind == CreatureKind && s.version < Version && CreatureKind.CheckSize(text) == nil {
		text = s.lendBlock(s.nameParts(text))
	}
	if section.kind == EntryKind {
		text = fitEntry(text)
	}
	if err := s.add(s.part, section.kind, key, s.upgraded(section.kind, text)); err != nil {
		return refusal.Newf("Under “%s”, number %d: %s", section.name, n, err)
	}
	s.weight += max(leastWeight, Weight(text))
	if s.weight >= partWeight {
		s.takeErr = s.take(s.part)
		s.part, s.weight = newArchive(), 0
	}
	return s.takeErr
}

// upgraded returns a record in today's format. One that is too large to decode is left for the checks to refuse.
func (s *scanner) upgraded(kind Kind, text []byte) []byte {
	for format := max(s.version, 1) + 1; format <= Version && kind.CheckSize(text) == nil; format++ {
		text = Upgrade(format, kind, text)
	}
	return text
}
