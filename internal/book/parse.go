package book

import (
	"bytes"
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
	// maxMarks is about four times what the whole built-in book has.
	maxMarks   = 80_000
	maxIndent  = 60
	maxNesting = 16
	maxKey     = 4 * names.MaxLength
	maxKeys    = rules.MaxHomebrew
)

// marks each begin or end a value, outside quotes.
const marks = "[]{},:*&!?-#|>\n"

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

func checkShape(tokens token.Tokens) error {
	var keys [maxIndent + 1]int // how many the open mapping at each column has so far
	nesting := 0
	for _, t := range tokens {
		column := 0
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			nesting++
		case token.SequenceEndType, token.MappingEndType:
			nesting = max(0, nesting-1)
		case token.SequenceEntryType, token.MappingKeyType:
			column = t.Position.Column
		case token.MappingValueType:
			if t.Prev != nil && len(t.Prev.Value) > maxKey {
				return onLine(t.Position.Line, refusal.Newf("That is too long for a name. Text with a colon in it needs quotes around it."))
			}
			if t.Prev != nil && nesting == 0 {
				column = t.Prev.Position.Column
			}
		}
		if column > maxIndent || nesting > maxNesting {
			return onLine(t.Position.Line, refusal.Newf("This is nested too deeply, or is text with a colon that needs quotes around it."))
		}
		if column > 0 {
			clear(keys[column+1:])
			if keys[column]++; keys[column] > maxKeys {
				return onLine(t.Position.Line, refusal.Newf("A section may have at most %d entries. Take some out.", maxKeys))
			}
		}
	}
	return nil
}
