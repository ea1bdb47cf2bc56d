package statblock

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// The limits on one monster in YAML. The parser keeps each node's whole path, so deep nesting and long
// keys cost it far more than their size.
const (
	maxYAMLBytes  = 64 << 10
	maxYAMLTokens = 5000
	maxYAMLIndent = 64
	maxYAMLKey    = 100
	// maxYAMLMarks is for a whole file: 200 for each monster that a campaign may have.
	maxYAMLMarks = 1_000_000
)

var (
	// listOpening is a list of records, at the top or under one key. It ends where the first begins.
	listOpening = pattern(`^(?:["']?(?i:monsters?|creatures|bestiary|results|npcs)["']?:\s*\n)?( *- )`)
	yamlName    = pattern(`(?im)^(?:  |    |- |  - )?["']?name["']?: *["']?([^"'\r\n]+)`)
)

// readYAML reads a monster, or a list of them one at a time. line is the number of the text's first line.
func (c *collector) readYAML(text []byte, line int) error {
	at := listOpening.FindSubmatchIndex(text[:min(len(text), maxStatLine)])
	if at == nil {
		return c.readYAMLRecord(text, line)
	}
	nextItem := append([]byte("\n"), text[at[2]:at[3]]...)
	line, text = line+lineAt(text, at[2])-1, text[at[2]:]
	for len(text) > 0 {
		end := len(text)
		if i := bytes.Index(text, nextItem); i >= 0 {
			end = i + 1
		}
		if err := c.readYAMLRecord(text[:end], line); err != nil {
			return err
		}
		line, text = line+lineAt(text, end)-1, text[end:]
	}
	return nil
}

func (c *collector) readYAMLRecord(text []byte, line int) error {
	if c.yamlMarks += min(marksIn(text), maxYAMLTokens); c.yamlMarks > maxYAMLMarks {
		return errTooMuch
	}
	data, err := yamlToJSON(text, line)
	switch {
	case err == nil && line > 1 && recordOf(data).foreignKind() != "": // one among others
		return c.add(readRecord(data))
	case err == nil:
		return c.readDocument(data)
	}
	b := newBlock("")
	if m := yamlName.FindSubmatch(sample(text)); m != nil {
		b.name = string(m[1])
	}
	b.problem = err
	return c.add(b)
}

// marksIn counts the characters that may each begin a value, which is what parsing costs.
func marksIn(text []byte) (n int) {
	for _, c := range text {
		n += boolCount(strings.IndexByte("[{,:*&!?-\n", c) >= 0)
	}
	return n
}

const quoteColons = "Text with a colon in it needs quotes around it."

var quoteMarks = pattern(`(?m)^(?:> ?)+`)

// yamlToJSON gives YAML to the readers of JSON. Every scalar becomes a string, as it was written.
func yamlToJSON(text []byte, line int) ([]byte, error) {
	if len(text) > maxYAMLBytes {
		return nil, refusal.Newf("It is larger than %d KiB, which is the limit for one monster in YAML.", maxYAMLBytes>>10)
	}
	if marksIn(text) > maxYAMLTokens {
		return nil, errTooManyValues
	}
	if bytes.HasPrefix(text, []byte(">")) { // in a callout
		text = quoteMarks.ReplaceAll(text, nil)
	}
	tokens := lexer.Tokenize(quoteProse(strings.NewReplacer("\r\n", "\n", "\u00a0", " ").Replace(string(text))))
	if err := measureYAML(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		cause := err.Error()
		if located, ok := errors.AsType[yaml.Error](err); ok && located.GetToken() != nil {
			line, cause = line+located.GetToken().Position.Line-1, located.GetMessage()
		}
		if strings.Contains(cause, "already defined") {
			return nil, refusal.Newf("Its YAML gives a key twice, the second time at line %d. Remove one of them.", line)
		}
		return nil, refusal.Newf("Its YAML is broken at line %d: %s. "+quoteColons, line, names.Clip(cause, 100))
	}
	w := jsonWriter{anchors: map[string]ast.Node{}}
	var body ast.Node
	if len(file.Docs) > 0 {
		body = file.Docs[0].Body
	}
	err = w.write(body, 0)
	return w.out, err
}

// proseLine is a name or a description that is not in quotes or in any other form of YAML's.
var proseLine = pattern(`(?i)^( *(?:- +)?)((?:name|desc|description) *: +)((?:[^\s"'|>\[{&!*#]|\*+\w.* ).*)$`)

// quoteProse mends what people type and YAML forbids: tabs that indent, and prose with a colon, a # or a leading star in it.
// Every line keeps its number.
func quoteProse(text string) string {
	lines := strings.Split(text, "\n")
	indent := func(l string) int { return len(l) - len(strings.TrimLeft(l, " ")) }
	for i, l := range lines {
		words := strings.TrimLeft(l, " \t")
		lines[i] = strings.ReplaceAll(l[:len(l)-len(words)], "\t", "    ") + words
	}
	inBlock := -1 // the indent of the key whose value is in a block of its own
	for i := 0; i < len(lines); i++ {
		l := strings.TrimRight(lines[i], " ")
		if inBlock >= 0 && (l == "" || indent(l) > inBlock) {
			continue
		}
		if inBlock = -1; blockOpening.MatchString(l) {
			inBlock = len(l) - len(strings.TrimLeft(l, " -"))
		}
		m := proseLine.FindStringSubmatch(l)
		if m == nil || strings.EqualFold(m[2][:len("name")], "name") && strings.Contains(m[3], " #") {
			continue
		}
		first, prose := i, m[3]
		for ; i+1 < len(lines) && indent(lines[i+1]) > len(m[1]) && !nextKey.MatchString(lines[i+1]); i++ {
			prose, lines[i+1] = prose+" "+strings.TrimSpace(lines[i+1]), ""
		}
		lines[first] = m[1] + m[2] + "'" + strings.ReplaceAll(strings.Trim(prose, "“” "), "'", "''") + "'"
	}
	return strings.Join(lines, "\n")
}

var (
	blockOpening = pattern(`: +[|>][-+\d]*$`)
	nextKey      = pattern(`^ *(?:- +)?[a-z_]+ *:(?: |$)`)
)

func measureYAML(tokens token.Tokens) error {
	if len(tokens) > maxYAMLTokens {
		return errTooManyValues
	}
	flow := 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			flow++
		case token.SequenceEndType, token.MappingEndType:
			flow = max(0, flow-1)
		case token.SequenceEntryType, token.MappingKeyType:
			if t.Position.Column > maxYAMLIndent {
				return errTooDeep
			}
		case token.MappingValueType:
			if t.Prev != nil && len(t.Prev.Value) > maxYAMLKey {
				return refusal.Newf("It has a key of more than %d characters. "+quoteColons, maxYAMLKey)
			}
			if flow == 0 && t.Prev != nil && t.Prev.Position.Column > maxYAMLIndent && startsLine(t.Prev) {
				return errTooDeep
			}
		}
		if flow > maxDepth {
			return errTooDeep
		}
	}
	return nil
}

func startsLine(t *token.Token) bool { return t.Prev == nil || t.Prev.Position.Line < t.Position.Line }

// jsonWriter writes out a YAML tree. It stops at a size that only aliases of aliases reach.
type jsonWriter struct {
	out     []byte
	anchors map[string]ast.Node
	nodes   int
}

func (w *jsonWriter) write(node ast.Node, depth int) error {
	if depth > 2*maxDepth {
		return errTooDeep
	}
	if w.nodes++; w.nodes > maxYAMLTokens || len(w.out) > 2*maxYAMLBytes {
		return errTooManyValues
	}
	switch n := node.(type) {
	case nil, *ast.NullNode:
		w.out = append(w.out, "null"...)
	case *ast.TagNode:
		return w.write(n.Value, depth+1)
	case *ast.AnchorNode:
		w.anchors[scalarText(n.Name)] = n.Value
		return w.write(n.Value, depth+1)
	case *ast.AliasNode:
		target, err := w.resolve(n)
		if err != nil {
			return err
		}
		return w.write(target, depth+1)
	case *ast.SequenceNode:
		return w.enclose('[', ']', func() error {
			for _, item := range n.Values {
				if err := w.write(item, depth+1); err != nil {
					return err
				}
				w.out = append(w.out, ',')
			}
			return nil
		})
	case ast.MapNode:
		return w.enclose('{', '}', func() error { return w.writePairs(n, depth) })
	default:
		w.quote(scalarText(node))
	}
	return nil
}

// enclose writes brackets around contents that end each item with a comma.
func (w *jsonWriter) enclose(opening, closing byte, contents func() error) error {
	w.out = append(w.out, opening)
	err := contents()
	w.out = append(bytes.TrimSuffix(w.out, []byte(",")), closing)
	return err
}

func (w *jsonWriter) writePairs(mapping ast.MapNode, depth int) error {
	for pairs := mapping.MapRange(); pairs.Next(); {
		if pairs.Key().IsMergeKey() {
			return refusal.Newf("It merges in another block with `<<`, which I do not read. Write its fields out in full.")
		}
		w.quote(scalarText(pairs.Key()))
		w.out = append(w.out, ':')
		if err := w.write(pairs.Value(), depth+1); err != nil {
			return err
		}
		w.out = append(w.out, ',')
	}
	return nil
}

func (w *jsonWriter) resolve(alias *ast.AliasNode) (ast.Node, error) {
	name := scalarText(alias.Value)
	target, found := w.anchors[name]
	if !found {
		return nil, refusal.Newf("It refers to “%s”, which it does not define. "+
			"Text that begins with a star needs quotes around it.", "*"+names.Clip(name, 40))
	}
	return target, nil
}

func (w *jsonWriter) quote(text string) {
	quoted, _ := json.Marshal(text) // a string cannot fail
	w.out = append(w.out, quoted...)
}

func scalarText(node ast.Node) string {
	switch n := node.(type) {
	case *ast.LiteralNode:
		return n.Value.Value
	case *ast.StringNode:
		return n.Value
	}
	if node == nil || node.GetToken() == nil {
		return ""
	}
	return node.GetToken().Value
}
