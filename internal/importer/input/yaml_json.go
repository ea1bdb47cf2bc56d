package input

import (
	"bytes"
	"encoding/json"

	"github.com/goccy/go-yaml/ast"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// YAMLToJSON gives a small document to the readers of JSON. Keys keep their order, and every scalar becomes
// a string as it was written, so "+2" keeps its sign.
func YAMLToJSON(text []byte, maxMarks, firstLine int) (JSON, error) {
	document, err := ParseYAML(text, maxMarks, firstLine)
	if err != nil {
		return nil, err
	}
	w := jsonWriter{anchors: map[string]ast.Node{}, nodesLeft: maxMarks, firstLine: firstLine}
	err = w.write(document, 0)
	return w.out, err
}

// jsonWriter writes out a YAML tree. It stops at a size that only aliases of aliases reach.
type jsonWriter struct {
	out                  []byte
	anchors              map[string]ast.Node
	nodesLeft, firstLine int
}

func (w *jsonWriter) write(node ast.Node, depth int) error {
	const maxDepth, maxBytes = 64, 128 << 10
	w.nodesLeft--
	switch {
	case depth > maxDepth:
		return errTooDeep
	case w.nodesLeft < 0 || len(w.out) > maxBytes:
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
		name := scalarText(n.Value)
		if w.anchors[name] == nil {
			return w.refuse(n, "“*%s” refers to nothing. Text that begins with a star needs quotes around it.", name)
		}
		return w.write(w.anchors[name], depth+1)
	case *ast.SequenceNode:
		return w.writeList(n, depth)
	case ast.MapNode:
		return w.writeObject(n, depth)
	default:
		w.quote(scalarText(node))
	}
	return nil
}

func (w *jsonWriter) writeList(list *ast.SequenceNode, depth int) error {
	w.out = append(w.out, '[')
	for _, item := range list.Values {
		if err := w.write(item, depth+1); err != nil {
			return err
		}
		w.out = append(w.out, ',')
	}
	w.out = append(bytes.TrimSuffix(w.out, []byte(",")), ']')
	return nil
}

func (w *jsonWriter) writeObject(mapping ast.MapNode, depth int) error {
	w.out = append(w.out, '{')
	seen := map[string]bool{}
	for pairs := mapping.MapRange(); pairs.Next(); {
		key := scalarText(pairs.Key())
		switch {
		case pairs.Key().IsMergeKey():
			return w.refuse(pairs.Key(), "I do not merge blocks with “%s”. Write its fields out in full.", key)
		case seen[key]:
			return w.refuse(pairs.Key(), "“%s” is given above already. Keep one of the two.", key)
		}
		seen[key] = true
		w.quote(key)
		w.out = append(w.out, ':')
		if err := w.write(pairs.Value(), depth+1); err != nil {
			return err
		}
		w.out = append(w.out, ',')
	}
	w.out = append(bytes.TrimSuffix(w.out, []byte(",")), '}')
	return nil
}

func (w *jsonWriter) refuse(at ast.Node, format, quoted string) error {
	return OnLine(w.firstLine-1+at.GetToken().Position.Line, refusal.Newf(format, names.Clip(quoted, 40)))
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
