package statblock

import (
	"bytes"
	"unicode"

	"gambeson/internal/importer/input"
)

var (
	statblockFence = pattern("(?i)^(?:```+|~~~+) ?statblock\\s*$")
	// monsterKey is a line that only a monster in YAML has. "AC: 15" could as well be a GM's note.
	monsterKey = pattern(`(?i)^(?:- )?(?:\{ ?)?["']?` +
		`(?:stats|hit_dice|desc|skillsaves|armor_class|abilities|activities)["']?:(?: |$)`)
	yamlKey = pattern(`^(?:- )?["']?[\w.-]+["']?:(?: |$)`)
)

// notePart is a stretch of a note between fences and rules.
type notePart struct {
	// start and end are offsets in the note, and line the number of its first line.
	start, end, line int
	// fenced is a statblock fence. monstrous is whether it has a monster's keys, and acts whether it has features.
	fenced, monstrous, acts bool
	// firstKey and keyLine are where its first key is, below any title. They are 0 if it has none.
	firstKey, keyLine int
}

// noteReader reads a file that is text, YAML, or text with YAML in its fences or front matter.
type noteReader struct {
	textReader
	text []byte
	// summary is front matter with a monster's figures but no features, which counts if nothing else does.
	summary notePart
	// title is the latest heading, which names a monster whose block does not.
	title string
}

func (c *fileReader) readNote(text []byte) error {
	if bytes.IndexByte(text, '\n') < 0 {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	r := noteReader{textReader: textReader{fileReader: c}, text: text}
	p, at, number := notePart{line: 1}, 0, 0
	for l := range bytes.Lines(text) {
		start := at
		at, number = at+len(l), number+1
		words := bytes.TrimSpace(bytes.TrimLeft(l, "> \t"))
		words = words[:min(len(words), maxTitle)]
		isFence := bytes.HasPrefix(words, []byte("```")) || bytes.HasPrefix(words, []byte("~~~"))
		if isFence || !p.fenced && string(bytes.TrimRight(l, " \t\r\n")) == "---" {
			p.end = start
			if err := r.readPart(p); err != nil {
				return err
			}
			p = notePart{start: at, line: number + 1, fenced: isFence && statblockFence.Match(words)}
		} else if heading, is := bytes.CutPrefix(words, []byte("# ")); is && !p.fenced {
			r.title = string(heading)
		} else if bytes.IndexByte(words, ':') > 0 {
			p.notice(words, start, number)
		}
	}
	p.end = len(text)
	if err := r.readPart(p); err != nil {
		return err
	}
	if err := r.close(); err != nil || c.count > 0 || !r.summary.monstrous {
		return err
	}
	return r.readYAMLPart(r.summary)
}

// notice takes note of a line that may be a key.
func (p *notePart) notice(words []byte, start, number int) {
	if p.keyLine == 0 && yamlKey.Match(words) {
		p.firstKey, p.keyLine = start, number
	}
	if !p.acts && p.keyLine > 0 {
		p.acts = bytes.Contains(words, []byte("desc:")) || bytes.Contains(words, []byte(`"desc":`))
		p.monstrous = p.monstrous || p.acts || monsterKey.Match(words) && isYAMLValue(words)
	}
}

// isYAMLValue tells "stats: [8, 14…" and "stats:" from a GM's "Stats: STR 8, DEX 14…" and "Stats:".
func isYAMLValue(words []byte) bool {
	_, value, _ := bytes.Cut(words, []byte(":"))
	value = bytes.TrimSpace(value)
	if len(value) == 0 {
		return !unicode.IsUpper(rune(words[0]))
	}
	return bytes.ContainsAny(value[:1], `["'{!0123456789`)
}

func (r *noteReader) readPart(p notePart) error {
	isFrontMatter := p.line == 2 && bytes.HasPrefix(r.text, []byte("---")) &&
		len(bytes.TrimSpace(r.text[p.end:])) > len("---")
	switch {
	case isFrontMatter && p.monstrous && !p.acts && !r.followedByYAML(p):
		r.summary = p
		return nil
	case p.fenced || p.monstrous:
		if err := r.close(); err != nil {
			return err
		}
		return r.readYAMLPart(p)
	case isFrontMatter && p.firstKey == p.start:
		return nil
	}
	return r.read(r.text[p.start:p.end])
}

// followedByYAML tells the first of several YAML documents from a note's front matter.
func (r *noteReader) followedByYAML(p notePart) bool {
	return yamlKey.Match(input.Head(bytes.TrimSpace(r.text[p.end+len("---"):])))
}

func (r *noteReader) readYAMLPart(p notePart) error {
	if p.keyLine > 0 {
		p.start, p.line = p.firstKey, p.keyLine
	}
	r.unnamed = r.title
	defer func() { r.unnamed = "" }()
	return r.readYAML(r.text[p.start:p.end], p.line)
}
