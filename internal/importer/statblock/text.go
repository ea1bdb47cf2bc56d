package statblock

import (
	"bytes"
	"slices"
	"strings"

	"gambeson/internal/refusal"
)

var (
	sizeLine = pattern(`(?i)^(?:legendary |elite )?(` + sizeWords + `)( or \w+)?,? \pL`)
	// typeLine is a size and a kind of creature, as every block has beneath its name.
	typeLine = pattern(`(?i)^(?:legendary |elite )?\w+( or \w+)?,? ` +
		`(aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|` +
		`swarm|undead)\b`)
	alignment = pattern(`(?i), .*(aligned|alignment|good|evil|neutral)\W*$`)
)

// The limits on text.
const (
	// maxLines is a hundred lines for each monster that a campaign may have.
	maxLines = 500_000
	// maxBlockLines and maxBlockBytes are how much is read from where one block starts.
	maxBlockLines = 1000
	maxBlockBytes = 4 * maxSource
)

// textReader finds blocks in lines as they come. It holds the lines of one block, and a few on either side.
type textReader struct {
	*fileReader
	// ahead are the lines not yet placed, and behind the latest that were, among which is the next block's name.
	ahead, behind []line
	// current is the block in hand, with its lines so far and their size.
	current     *block
	body        []line
	size, count int
	lacksAC     bool // whether the block in hand has yet to give one
	// quoted is whether the latest line is in a quotation, and frames how many are open.
	quoted bool
	frames int
}

const (
	// maxPreamble is how many lines, such as a source or other fields, may stand between a type and its Armor Class.
	maxPreamble = 4
	// lookAhead is how far past an Armor Class its Hit Points may be.
	lookAhead = 5
)

// runOnField is a field that follows another on one line, as in "AC 15 HP 22 Speed 30".
var runOnField = pattern(`(?i)[ ,;]+((?:hit points|hp|speed|initiative|challenge|cr)\b:? ?[+-]?\d)`)

func (r *textReader) read(text []byte) error {
	for whole := range bytes.Lines(text) {
		depth := r.depthOf(bytes.TrimSpace(whole))
		for raw := range rawLines(whole) {
			r.count++
			if r.count > maxLines {
				return errTooManyLines
			}
			if err := r.readLine(raw, depth); err != nil {
				return err
			}
		}
	}
	return nil
}

var errTooManyLines = refusal.Newf(
	"That has more than %d lines, which is the limit. Split the file, and import what you need.", maxLines)

// depthOf follows quotations, which last until an empty line or a heading, and frames.
func (r *textReader) depthOf(text []byte) int {
	r.quoted = len(text) > 0 && (text[0] == '>' || r.quoted && text[0] != '#')
	before := r.frames
	r.frames = max(0, before+bytes.Count(text, []byte("{{"))-bytes.Count(text, []byte("}}")))
	depth := max(before, r.frames)
	if r.quoted {
		depth++
	}
	return depth
}

func (r *textReader) readLine(raw string, depth int) error {
	l, ok := stripMarkup(raw)
	if !ok {
		return nil
	}
	l.depth = depth
	r.ahead = append(r.ahead, l)
	kind, _ := fieldOf(l)
	if (kind == acField || kind == hpField || kind == speedField) && len(l.text) < maxStatLine {
		parts := strings.Split(runOnField.ReplaceAllString(l.text, "\n$1"), "\n")
		r.ahead[len(r.ahead)-1].text = parts[0]
		for _, part := range parts[1:] {
			r.ahead = append(r.ahead, line{text: part, depth: depth})
		}
	}
	return r.place(lookAhead)
}

// close reads what is left.
func (r *textReader) close() error {
	if err := r.place(0); err != nil {
		return err
	}
	return r.endBlock()
}

// place moves lines from ahead until only so many are left.
func (r *textReader) place(left int) error {
	for ; len(r.ahead) > left; r.ahead = slices.Delete(r.ahead, 0, 1) {
		l := r.ahead[0]
		kind, _ := fieldOf(l)
		if r.startsBlock(kind) {
			next := r.takeTitle()
			if err := r.endBlock(); err != nil {
				return err
			}
			r.current, r.lacksAC = next, true
		}
		r.lacksAC = r.lacksAC && kind != acField
		r.size += len(l.text)
		if r.current != nil && len(r.body) < maxBlockLines && r.size < maxBlockBytes {
			r.body = append(r.body, l)
		}
		r.behind = append(r.behind, l)
		if len(r.behind) > maxPreamble {
			r.behind = slices.Delete(r.behind, 0, 1)
		}
	}
	return nil
}

func isTypeLine(l line) bool {
	const longest = 150
	if l.heading || len(l.text) > longest {
		return false
	}
	terse := !strings.Contains(l.text, ". ") && len(strings.Fields(l.text)) <= 6
	return terse && sizeLine.MatchString(l.text) && typeLine.MatchString(l.text) || alignment.MatchString(l.text)
}

// startsBlock reports whether the next line begins a block's body: after a size, type and alignment, or else at
// an Armor Class with Hit Points close behind. An "AC 10" that prose happens to wrap before is neither.
func (r *textReader) startsBlock(kind field) bool {
	if n := len(r.behind); n > 0 && sizeLine.MatchString(r.behind[n-1].text) && isTypeLine(r.behind[n-1]) {
		before := r.behind[n-1].text
		if alignment.MatchString(before) && (kind != "" || typeLine.MatchString(before)) {
			return true
		}
	}
	awaited := r.lacksAC && len(r.body) <= maxPreamble
	following := r.ahead[1:min(len(r.ahead), lookAhead+1)]
	return kind == acField && !awaited && !objectAC.MatchString(r.ahead[0].text) &&
		slices.ContainsFunc(following, isHitPoints)
}

// objectAC is how prose gives an object's figures: "AC 10; 5 hit points".
var objectAC = pattern(`(?i)^ac \d+(?:[,;]| and) \d+ h|^ac (?:against|for|by|is|and|until)\b`)

func isHitPoints(l line) bool {
	kind, value := fieldOf(l)
	isFigure := value == "" || strings.ContainsAny(value[:1], "(0123456789") || strings.HasPrefix(value, "equal")
	return kind == hpField && (isFigure || l.bold != "")
}

var (
	ratedName  = pattern(`(?i)^(.+?)[ ,(]+(?:cr|challenge) (\d[\d/]*)\b`)
	nameLabel  = pattern(`(?i)^(?:name|title) ?: ?`)
	sourceOrXP = pattern(`(?i)^(source\b|\(?[\d,]+ xp\)?$|xp [\d,]+$)`)
)

// takeTitle starts a block from the name, type and rating that stand above it, which are no part of the block before.
func (r *textReader) takeTitle() *block {
	b := newBlock("")
	for i, l := range slices.Backward(r.behind) {
		if n := len(r.body); n > 0 && r.body[n-1] == l {
			r.body = r.body[:n-1]
		}
		kind, value := fieldOf(l)
		switch {
		case i > 0 && kind == crField:
			b.setChallenge(value)
		case i > 0 && sourceOrXP.MatchString(l.text):
		case b.size+b.kind == "" &&
			(i > 0 && !l.heading && sizeLine.MatchString(l.text) && r.couldBeName(i-1) || isTypeLine(l)):
			b.setType(l.text)
		default:
			b.name = nameLabel.ReplaceAllString(l.text, "")
			if m := ratedName.FindStringSubmatch(b.name); m != nil {
				b.name = m[1]
				b.setChallenge(m[2])
			}
			return b
		}
	}
	return b
}

func (r *textReader) couldBeName(i int) bool { return !strings.HasSuffix(r.behind[i].text, ".") }

func (r *textReader) endBlock() error {
	b, body := r.current, r.body
	r.current, r.body, r.size = nil, nil, 0
	if b == nil {
		return nil
	}
	b.readBody(body)
	return r.add(b)
}
