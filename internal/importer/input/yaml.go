package input

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// The limits on any YAML's shape. The parser keeps each node's whole path, and copies a mapping once for each
// of its keys, so depth, long keys and long mappings cost it far more than their size.
const (
	// MaxYAMLKeys is the most entries at one level.
	MaxYAMLKeys = 1000
	maxIndent   = 60
	maxNesting  = 16
	// maxPath bounds the bytes of all the keys that lead to a value.
	maxPath          = 5 * names.MaxLength
	maxDocumentMarks = 4
)

// YAMLMarks counts the characters that may each begin or end a value, which is what parsing costs. It stops
// after most of them, and returns how far it came.
func YAMLMarks(text []byte, most int) (count, offset int) {
	for i, c := range text {
		if strings.IndexByte("[]{},:*&!?-#|>\"'\n", c) >= 0 {
			count++
		}
		if count > most {
			return count, i
		}
	}
	return count, len(text)
}

var errSecondDocument = refusal.Newf("A second document begins here. Take out the `---`, or split the file.")

// ParseYAML returns one document, or nil for an empty one. It follows no alias, and allows a key twice. Its
// refusals count lines from firstLine.
func ParseYAML(text []byte, maxMarks, firstLine int) (ast.Node, error) {
	if count, offset := YAMLMarks(text, maxMarks); count > maxMarks {
		return nil, OnLine(firstLine-1+LineAt(text, offset), refusal.Newf(
			"By here it has too many values: the limit is %d lines and marks of punctuation. Take some out.", maxMarks))
	}
	tokens := lexer.Tokenize(string(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))))
	if err := checkShape(tokens, firstLine); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	const advice = "Check its indentation, put quotes around text with a colon in it, and begin a comment with #."
	if broken, ok := errors.AsType[yaml.Error](err); ok && broken.GetToken() != nil {
		line := firstLine - 1 + broken.GetToken().Position.Line
		return nil, refusal.Newf("Line %d is not YAML: %s. "+advice, line, names.Clip(broken.GetMessage(), 100))
	}
	if err != nil {
		return nil, refusal.Newf("That is not YAML. " + advice)
	}
	documents := slices.DeleteFunc(file.Docs, func(d *ast.DocumentNode) bool {
		return d.Body == nil || d.Body.Type() == ast.DirectiveType
	})
	switch len(documents) {
	case 0:
		return nil, nil
	case 1:
		return documents[0].Body, nil
	}
	return nil, OnLine(firstLine-1+documents[1].Body.GetToken().Position.Line, errSecondDocument)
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

var errYAMLTooDeep = refusal.Newf("This is nested too deeply, or is text with a colon that needs quotes around it.")

func checkShape(tokens token.Tokens, firstLine int) error {
	var s shape
	for _, t := range tokens {
		if err := s.take(t); err != nil {
			return OnLine(firstLine-1+t.Position.Line, err)
		}
	}
	return nil
}

func (s *shape) take(t *token.Token) error {
	switch t.Type {
	case token.DocumentHeaderType, token.DocumentEndType:
		s.documents++
		if s.documents > maxDocumentMarks {
			return errSecondDocument
		}
	case token.SequenceStartType, token.MappingStartType:
		s.brackets++
		if s.brackets > maxNesting {
			return errYAMLTooDeep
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
		depth = max(0, first.Position.Column)
		if depth > maxIndent {
			return errYAMLTooDeep
		}
	}
	clear(s.levels[depth+1:])
	level := &s.levels[depth]
	level.keys++
	if level.keys > MaxYAMLKeys {
		return refusal.Newf("A section may have at most %d entries. Take some out.", MaxYAMLKeys)
	}
	level.key = 0
	if name != nil && first.Type != token.SequenceEntryType {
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
