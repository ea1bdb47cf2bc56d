package book

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// The limits on a file's shape. The parser keeps each node's whole path, and copies a mapping once for each
// of its keys, so depth, long keys and long mappings cost it far more than their size.
const (
	// MaxFile is the most bytes in a rules file.
	MaxFile = 1 << 20
	// maxMarks is about three times what the whole built-in book has.
	maxMarks   = 60_000
	maxIndent  = 60
	maxNesting = 16
	// maxPath bounds the bytes of all the keys that lead to a value.
	maxPath          = 5 * names.MaxLength
	maxDocumentMarks = 4
	maxKeys          = rules.MaxHomebrew
)

// marks each begin or end a value, outside quotes.
const marks = "[]{},:*&!?-#|>\"'\n"

// measure refuses text that is too much to parse, by a count that costs nothing.
func measure(text []byte) error {
	if len(text) > MaxFile {
		return refusal.Newf("That file is larger than 1 MiB, which is the limit for rules. Take out some spells or features.")
	}
	count := 0
	for i, c := range text {
		if strings.IndexByte(marks, c) >= 0 {
			count++
		}
		if count > maxMarks {
			line := 1 + bytes.Count(text[:i], []byte("\n"))
			return onLine(line, refusal.Newf("By here the file has too many values: the limit is %d lines and marks of punctuation. "+
				"Take out some spells or features.", maxMarks))
		}
	}
	return nil
}

func parse(text []byte) (*ast.File, error) {
	if err := measure(text); err != nil {
		return nil, err
	}
	tokens := lexer.Tokenize(string(text))
	if err := checkShape(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	const advice = "Check its indentation, colons and quotes, and begin a comment with #."
	if broken, ok := errors.AsType[yaml.Error](err); ok && broken.GetToken() != nil {
		return nil, refusal.Newf("Line %d is not YAML: %s. "+advice, broken.GetToken().Position.Line, names.Clip(broken.GetMessage(), 100))
	} else if err != nil {
		return nil, refusal.Newf("That is not YAML. " + advice)
	}
	return file, nil
}

// shape follows a file's nesting through its tokens.
type shape struct {
	// levels has the open mapping at each column, and then one for each open bracket.
	levels [maxIndent + maxNesting + 1]struct {
		keys int
		// key is the length of the latest one.
		key int
	}
	brackets, documents int
}

var errTooDeep = refusal.Newf("This is nested too deeply, or is text with a colon that needs quotes around it.")

func checkShape(tokens token.Tokens) error {
	var s shape
	for _, t := range tokens {
		if err := s.take(t); err != nil {
			return onLine(t.Position.Line, err)
		}
	}
	return nil
}

func (s *shape) take(t *token.Token) error {
	switch t.Type {
	case token.DocumentHeaderType, token.DocumentEndType:
		if s.documents++; s.documents > maxDocumentMarks {
			return errSecondDocument
		}
	case token.SequenceStartType, token.MappingStartType:
		if s.brackets++; s.brackets > maxNesting {
			return errTooDeep
		}
		clear(s.levels[maxIndent+s.brackets:])
	case token.SequenceEndType, token.MappingEndType:
		s.brackets = max(0, s.brackets-1)
	case token.SequenceEntryType, token.MappingKeyType:
		return s.enter(t, t.Next)
	case token.MappingValueType:
		return s.enter(cmp.Or(t.Prev, t), t.Prev)
	}
	return nil
}

// enter counts an entry that begins at one token, and may be named by another.
func (s *shape) enter(first, name *token.Token) error {
	depth := maxIndent + s.brackets
	if s.brackets == 0 {
		if depth = max(0, first.Position.Column); depth > maxIndent {
			return errTooDeep
		}
	}
	clear(s.levels[depth+1:])
	level := &s.levels[depth]
	if level.keys++; level.keys > maxKeys {
		return refusal.Newf("A section may have at most %d entries. Take some out.", maxKeys)
	}
	if level.key = 0; name != nil && first.Type != token.SequenceEntryType {
		level.key = len(name.Value)
	}
	path := 0
	for _, level := range s.levels[:depth+1] {
		path += level.key
	}
	if path > maxPath {
		return refusal.Newf("That is too long for a name. Text with a colon in it needs quotes around it.")
	}
	return nil
}
