package prose

import (
	"slices"
	"strings"
)

// pattern is some ways to word one thing, written in standard words with "|" between the ways. In a way,
// "a/b" is either word and "a?" may be missing. "#" is a number, "$" an amount, "%" a saving throw, "@" another
// DC, and "~" a condition or another state. "*" is up to four other words, and "**" up to forty.
type pattern [][]element

type element struct {
	words    []string
	optional bool
	// wild is how many other words it may stand for.
	wild int
}

// match is what a pattern found.
type match struct {
	// tokens are all that it matched, and wild what its last wildcard did.
	tokens, wild tokens
	// length counts the tokens, from where the search began. number is the last number among them.
	length, number int
}

func compile(text string) pattern {
	var p pattern
	for way := range strings.SplitSeq(text, "|") {
		var elements []element
		for word := range strings.FieldsSeq(way) {
			bare, optional := strings.CutSuffix(word, "?")
			wild := map[string]int{"*": 4, "**": 40}[word]
			elements = append(elements, element{strings.Split(bare, "/"), optional, wild})
		}
		p = append(p, elements)
	}
	return p
}

// match tries the pattern at the start of s.
func (p pattern) match(s tokens) (m match, ok bool) {
	for _, way := range p {
		m = match{}
		if m.follow(way, s, 0) && m.length > 0 {
			m.tokens = s[:m.length]
			return m, true
		}
	}
	return match{}, false
}

// find returns the first match anywhere in s. Its length runs from the start of s.
func (p pattern) find(s tokens) (match, bool) {
	for i := range s {
		if m, ok := p.match(s[i:]); ok {
			m.length += i
			return m, true
		}
	}
	return match{}, false
}

func (p pattern) in(s tokens) bool {
	_, found := p.find(s)
	return found
}

func (p pattern) opens(s tokens) bool {
	_, found := p.match(s)
	return found
}

// start returns where a match that was found begins.
func (m *match) start() int { return m.length - len(m.tokens) }

// figure returns the last figure that was matched, or nil.
func (m *match) figure() *figure {
	for _, t := range slices.Backward(m.tokens) {
		if t.figure != nil {
			return t.figure
		}
	}
	return nil
}

func (m *match) follow(way []element, s tokens, at int) bool {
	if len(way) == 0 {
		m.length = at
		return true
	}
	e := &way[0]
	for n := 0; e.wild > 0 && n <= e.wild && at+n <= len(s) && !s.at(at+n-1).is(fullStop); n++ {
		if m.follow(way[1:], s, at+n) {
			if m.wild == nil {
				m.wild = s[at : at+n]
			}
			return true
		}
	}
	if e.wild == 0 && at < len(s) && e.takes(&s[at]) && m.follow(way[1:], s, at+1) {
		if n, isNumber := s[at].number(); isNumber && m.number == 0 {
			m.number = n
		}
		return true
	}
	return e.optional && m.follow(way[1:], s, at)
}

func (e *element) takes(t *token) bool {
	switch e.words[0] { // these two come first among their alternatives
	case "#":
		_, isNumber := t.number()
		if isNumber {
			return true
		}
	case "~":
		if t.isState() {
			return true
		}
	}
	return slices.Contains(e.words, t.word)
}
