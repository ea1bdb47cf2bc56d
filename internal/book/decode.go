package book

import (
	"encoding"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// The limits on a file.
const (
	// MaxFile is the most bytes in a rules file.
	MaxFile = 1 << 20
	// maxMarks is about three times what the whole built-in book has.
	maxMarks = 60_000
	// maxNodes and maxDepth are for what it comes to once its aliases are followed.
	maxNodes = 200_000
	maxDepth = 40
)

// Lines has the line of each key near the top of a file, for faults that are found once the whole of it is read.
type Lines map[keyPath]int

// keyPath is a section, an entry in it and a key of that entry, as far as they are needed.
type keyPath [3]string

// blame gives a refusal the line of a key.
func (l Lines) blame(err error, keys ...string) error {
	if err == nil {
		return nil
	}
	var path keyPath
	copy(path[:], names.Of(keys, rules.Word))
	return input.OnLine(l[path], err)
}

// Decode fills a struct from YAML, by its JSON keys. It is kinder than the library's own decoding:
// keys and words may be in any case and in American spelling, a list of one needs no brackets, a
// list of named entries is written as a mapping, and a fault is refused with its line and the
// nearest right word. Each value that has a Validate method is checked as it is read.
func Decode(text []byte, into any) (Lines, error) {
	return decoder{glossary: Library().Glossary}.decode(text, into)
}

func (d decoder) decode(text []byte, into any) (Lines, error) {
	document, err := input.ParseYAML(text, maxMarks, 1)
	if err != nil || document == nil {
		return nil, err
	}
	d.anchors, d.lines = map[string]ast.Node{}, Lines{}
	return d.lines, d.value(document, reflect.ValueOf(into).Elem())
}

type decoder struct {
	// glossary, if set, has the conditions that the text may name.
	glossary *rules.Glossary
	// earlier is set for a later edition's files, and inherited is the likeKey of the entry being read.
	earlier   *rules.Library
	inherited ast.Node

	anchors      map[string]ast.Node
	lines        Lines
	nodes, depth int
	// path is the keys that are being read.
	path keyPath
}

func at(node ast.Node, err error) error {
	if err == nil {
		return nil
	}
	return input.OnLine(node.GetToken().Position.Line, err)
}

// resolve steps through anchors, aliases and tags.
func (d *decoder) resolve(node ast.Node) (ast.Node, error) {
	for {
		d.nodes++
		if d.nodes > maxNodes || d.depth > maxDepth {
			return nil, at(node, refusal.Newf(
				"The file is nested too deeply or, with its aliases written out, is too large. Simplify it."))
		}
		switch n := node.(type) {
		case *ast.AnchorNode:
			d.anchors[n.Name.GetToken().Value], node = n.Value, n.Value
		case *ast.AliasNode:
			node = d.anchors[n.Value.GetToken().Value]
			if node == nil {
				return nil, at(n, refusal.Newf("No anchor above is called “%s”.", n.Value.GetToken().Value))
			}
		case *ast.TagNode:
			node = n.Value
			if node == nil {
				return nil, at(n, refusal.Newf("A value is missing."))
			}
		default:
			return node, nil
		}
	}
}

func (d *decoder) value(node ast.Node, v reflect.Value) error {
	node, err := d.resolve(node)
	if err != nil || node.Type() == ast.NullType {
		return err
	}
	d.depth++
	defer func() { d.depth-- }()
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	if _, isText := v.Addr().Interface().(encoding.TextUnmarshaler); isText {
		return d.leaf(node, v)
	}
	switch v.Kind() {
	case reflect.Struct:
		return d.object(node, v)
	case reflect.Slice:
		return d.list(node, v)
	case reflect.Map:
		return d.table(node, v)
	default:
		return d.leaf(node, v)
	}
}

func (d *decoder) leaf(node ast.Node, v reflect.Value) error {
	if _, isText := v.Addr().Interface().(encoding.TextUnmarshaler); !isText {
		if _, scalar := node.(ast.ScalarNode); !scalar {
			return at(node, refusal.Newf(
				"One value belongs here. If it is text with a colon or a comma in it, put quotes around it."))
		}
	}
	text, err := d.text(node)
	if err != nil {
		return err
	}
	if d.glossary != nil {
		if err := d.glossary.Check(v.Addr().Interface(), text); err != nil {
			return at(node, err)
		}
	}
	return at(node, setText(v, text))
}

// text flattens a value: a list is written with commas, and a table as "1: a; 5: b".
func (d *decoder) text(node ast.Node) (string, error) {
	node, err := d.resolve(node)
	if err != nil {
		return "", err
	}
	d.depth++
	defer func() { d.depth-- }()
	var pieces []string
	switch n := node.(type) {
	case *ast.SequenceNode:
		for _, item := range n.Values {
			piece, err := d.text(item)
			if err != nil {
				return "", err
			}
			pieces = append(pieces, piece)
		}
		return strings.Join(pieces, ", "), nil
	case ast.MapNode:
		err := d.pairs(node, func(key string, _, value ast.Node) error {
			piece, err := d.text(value)
			pieces = append(pieces, key+": "+piece)
			return err
		})
		return strings.Join(pieces, "; "), err
	case *ast.LiteralNode:
		return d.spend(node, n.Value.Value)
	case *ast.NullNode:
		return "", nil
	}
	return d.spend(node, node.GetToken().Value)
}

// spend counts a long text as many nodes, and each term of its dice as several, so that an alias cannot repeat it
// without limit.
func (d *decoder) spend(node ast.Node, text string) (string, error) {
	const bytesForANode, nodesForATerm = 16, 4
	d.nodes += len(text) / bytesForANode
	for _, mark := range "+-−–*/(;" {
		d.nodes += nodesForATerm * strings.Count(text, string(mark))
	}
	_, err := d.resolve(node)
	return strings.TrimSpace(text), err
}

func setText(v reflect.Value, text string) error {
	if u, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return u.UnmarshalText([]byte(text))
	}
	switch v.Kind() {
	case reflect.Bool:
		word := strings.ToLower(text)
		yes := word == "true" || word == "yes" || word == "on"
		if !yes && word != "false" && word != "no" && word != "off" {
			return refusal.Newf("“%s” will not do. Give true or false.", text)
		}
		v.SetBool(yes)
	case reflect.Int:
		n, err := strconv.ParseInt(text, 10, 32)
		if err != nil {
			return refusal.Newf("“%s” will not do. Give a whole number.", text)
		}
		v.SetInt(n)
	case reflect.Float64: // a challenge rating
		cr, err := rules.ParseCR(text)
		v.SetFloat(float64(cr))
		return err
	default:
		v.SetString(names.Tidy(text))
	}
	return nil
}

// pairs visits a mapping, and refuses a key that is there twice.
func (d *decoder) pairs(node ast.Node, visit func(key string, keyNode, value ast.Node) error) error {
	mapping, ok := node.(ast.MapNode)
	if !ok {
		return at(node,
			refusal.Newf("Lines of `name: value` belong here, each indented below the one that they are part of."))
	}
	seen := map[string]int{}
	for pair := mapping.MapRange(); pair.Next(); {
		keyNode := pair.Key()
		if _, plain := keyNode.(ast.ScalarNode); !plain || keyNode.IsMergeKey() ||
			keyNode.GetToken().Indicator == token.NodePropertyIndicator {
			return at(keyNode,
				refusal.Newf("Only a name can stand before a colon. Write out in full what this line refers to."))
		}
		key := names.Tidy(keyNode.GetToken().Value)
		word := rules.Word(key)
		if line, twice := seen[word]; twice {
			return at(keyNode, refusal.Newf("“%s” is given on line %d already. Keep one of the two.", key, line))
		}
		seen[word] = keyNode.GetToken().Position.Line
		d.note(word, keyNode.GetToken().Position.Line)
		if err := visit(key, keyNode, pair.Value()); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) note(key string, line int) {
	if d.depth <= len(d.path) {
		d.path[d.depth-1] = key
		clear(d.path[d.depth:])
		d.lines[d.path] = line
	}
}

// fields are a struct's keys, those of what it embeds included.
type fields struct {
	keys    []string
	indexes map[string][]int
}

var fieldsByType sync.Map

func fieldsOf(t reflect.Type) *fields {
	known, found := fieldsByType.Load(t)
	if !found {
		all := &fields{indexes: map[string][]int{}}
		for _, f := range reflect.VisibleFields(t) {
			if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" && key != "-" && key != "name" {
				all.keys, all.indexes[rules.Word(key)] = append(all.keys, rules.Word(key)), f.Index
			}
		}
		known, _ = fieldsByType.LoadOrStore(t, all)
	}
	return known.(*fields) //nolint:errcheck // nothing else is stored
}

func (d *decoder) object(node ast.Node, v reflect.Value) error {
	structs, verbKey := []reflect.Value{v}, ""
	if step, isStep := v.Addr().Interface().(*rules.Step); isStep {
		step.Verb, verbKey = rules.VerbOf(keysOf(node))
		if step.Verb != nil {
			structs = append(structs, reflect.ValueOf(step.Verb).Elem())
		}
	}
	err := d.pairs(node, func(key string, keyNode, value ast.Node) error {
		if keyNode == d.inherited {
			return nil
		}
		for _, into := range structs {
			if index := fieldsOf(into.Type()).indexes[rules.Word(key)]; index != nil {
				field := into.FieldByIndex(index)
				field.SetZero() // of what it has inherited
				return d.value(value, field)
			}
		}
		if v.Type() == reflect.TypeFor[rules.Step]() {
			return at(keyNode, strayStepKey(key, verbKey))
		}
		if _, err := rules.FindTunable(key); err == nil && d.depth == 1 {
			return at(keyNode,
				refusal.Newf("“%s” belongs under `tune`. Put that line above it, and indent this one.", key))
		}
		return at(keyNode, strayKey(key, fieldsOf(v.Type()).keys))
	})
	if checked, ok := v.Addr().Interface().(interface{ Validate() error }); ok && err == nil {
		return at(node, checked.Validate())
	}
	return err
}

// keysOf returns a mapping's keys as the rules spell them.
func keysOf(node ast.Node) (keys []string) {
	if mapping, ok := node.(ast.MapNode); ok {
		for pair := mapping.MapRange(); pair.Next(); {
			keys = append(keys, rules.Word(pair.Key().GetToken().Value))
		}
	}
	return keys
}

func (d *decoder) table(node ast.Node, v reflect.Value) error {
	v.Set(reflect.MakeMap(v.Type()))
	return d.pairs(node, func(text string, keyNode, valueNode ast.Node) error {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		if err := at(keyNode, setText(key, rules.Word(text))); err != nil {
			return err
		}
		err := d.value(valueNode, value)
		v.SetMapIndex(key, value)
		return err
	})
}

func (d *decoder) list(node ast.Node, v reflect.Value) error {
	if item := v.Type().Elem(); item.Kind() == reflect.Pointer {
		return d.entries(node, v)
	}
	items := []ast.Node{node}
	if sequence, ok := node.(*ast.SequenceNode); ok {
		items = sequence.Values
	}
	if len(items) > 0 {
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	}
	for i, item := range items {
		if item.Type() == ast.NullType {
			return at(item, refusal.Newf("An item of this list is empty. Fill it in, or take it out."))
		}
		if err := d.value(item, v.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

// entries reads a list of pointers to structs, each written under its name.
func (d *decoder) entries(node ast.Node, v reflect.Value) error {
	return d.pairs(node, func(key string, keyNode, value ast.Node) error {
		name, err := names.Clean(key)
		if err != nil {
			return at(keyNode, err)
		}
		entry := reflect.New(v.Type().Elem().Elem())
		if err := d.inherit(value, entry, name); err != nil {
			return err
		}
		entry.Elem().FieldByName("Name").SetString(name)
		v.Set(reflect.Append(v, entry))
		return d.value(value, entry.Elem())
	})
}
