package statblock

import (
	"bytes"

	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
)

// The limits on one monster in YAML, and on a whole file: 250 marks for each monster that a campaign may have.
const (
	maxYAMLBytes = 64 << 10
	maxYAMLMarks = 6000
	maxFileMarks = 1_250_000
)

var (
	// listOpening is a list of records, at the top or under one key. It ends where the first begins.
	listOpening = pattern(`^(?:["']?(?i:monsters?|creatures|bestiary|results|npcs)["']?:\s*\n)?( *- )`)
	yamlName    = pattern(`(?im)^(?:  |    |- |  - )?["']?name["']?: *["']?([^"'\r\n]+)`)
)

// readYAML reads a monster, or a list of them one at a time. line is the number of the text's first line.
func (c *fileReader) readYAML(text []byte, line int) error {
	at := listOpening.FindSubmatchIndex(text[:min(len(text), maxStatLine)])
	if at == nil {
		return c.readYAMLRecord(text, line)
	}
	nextItem := append([]byte("\n"), text[at[2]:at[3]]...)
	line, text = line+input.LineAt(text, at[2])-1, text[at[2]:]
	for len(text) > 0 {
		end := len(text)
		if i := bytes.Index(text, nextItem); i >= 0 {
			end = i + 1
		}
		if err := c.readYAMLRecord(text[:end], line); err != nil {
			return err
		}
		line, text = line+input.LineAt(text, end)-1, text[end:]
	}
	return nil
}

func (c *fileReader) readYAMLRecord(text []byte, line int) error {
	marks, _ := input.YAMLMarks(text, maxYAMLMarks)
	c.yamlMarks += marks
	if c.yamlMarks > maxFileMarks {
		return errTooMuch
	}
	data, err := yamlToJSON(text, line)
	switch {
	case err == nil && line > 1 && otherKindOf(data.Object()) != "": // one among others
		return c.add(readRecord(data))
	case err == nil:
		return c.readDocument(data)
	}
	b := newBlock("")
	if m := yamlName.FindSubmatch(input.Head(text)); m != nil {
		b.name = string(m[1])
	}
	b.problem = err
	return c.add(b)
}

var quoteMarks = pattern(`(?m)^(?:> ?)+`)

func yamlToJSON(text []byte, line int) (input.JSON, error) {
	if len(text) > maxYAMLBytes {
		return nil,
			refusal.Newf("It is larger than %d KiB, which is the limit for one monster in YAML.", maxYAMLBytes>>10)
	}
	if bytes.HasPrefix(text, []byte(">")) { // in a callout
		text = quoteMarks.ReplaceAll(text, nil)
	}
	return input.YAMLToJSON(bytes.ReplaceAll(text, []byte("\t"), []byte("    ")), maxYAMLMarks, line)
}
