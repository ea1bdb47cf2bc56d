package dice

import (
	"bytes"
	"strconv"
	"strings"
)

// String returns notation that rolls the same. It leaves labels out, and so holds no users' text.
func (e Expr) String() string {
	w := writer{style: plainStyle}
	w.node(e.root)
	return string(w.out)
}

func (e Expr) appendStored(out []byte) []byte {
	w := writer{out: out, style: storedStyle}
	w.node(e.root)
	return w.out
}

// Format shows the roll as "2d8 (5, ~~1~~, 7) + 4", in Markdown that strikes dropped dice out and
// escapes labels. If it saw more than maxFaces faces, each pool shows its total instead.
func (r Roll) Format(maxFaces int) string {
	faces := 0
	for _, m := range r.marks {
		faces += min(m.face, 1)
	}
	w := writer{out: make([]byte, 0, 64), style: rolledStyle, marks: r.marks, critical: r.critical,
		brief: faces > maxFaces}
	root := r.expr.root
	if root != nil && r.critical == Doubled {
		if root.op == add || root.op == subtract {
			root = &node{op: brackets, right: root}
		}
		root = &node{op: multiply, left: root, right: &node{op: number, value: 2}}
	}
	w.node(root)
	return string(w.out)
}

type style uint8

const (
	plainStyle  style = iota // notation without labels
	storedStyle              // notation with them
	rolledStyle              // Markdown, with the dice as they fell
)

type writer struct {
	out   []byte
	style style
	// The rest is for rolledStyle. marks is what is left of the roll's record.
	marks    []mark
	critical Critical
	brief    bool
}

func (w *writer) text(text string) { w.out = append(w.out, text...) }
func (w *writer) number(n int)     { w.out = strconv.AppendInt(w.out, int64(n), 10) }

func (w *writer) node(n *node) {
	if n == nil {
		return
	}
	switch n.op {
	case number:
		w.number(n.value)
	case dice:
		w.pool(n.pool)
	case set:
		w.set(n.group)
	case brackets:
		w.text("(")
		w.node(n.right)
		w.text(")")
	default:
		w.node(n.left)
		w.sign(n.op)
		w.node(n.right)
	}
	w.label(n.label)
}

func (w *writer) sign(op operator) {
	switch {
	case w.style != rolledStyle && op == negate:
		w.text("-")
	case w.style != rolledStyle:
		w.out = append(w.out, byte(op))
	case op == negate:
		w.text("−")
	case op == subtract:
		w.text(" − ")
	case op == multiply:
		w.text(" × ")
	case op == divide:
		w.text(" / ")
	default:
		w.text(" + ")
	}
}

// markup holds the characters that begin formatting, a link or a mention in Discord's Markdown.
const markup = "\\*_~`|[<>#:@"

func (w *writer) label(label string) {
	switch {
	case label == "":
	case w.style == storedStyle:
		w.text("[" + label + "]")
	case w.style == rolledStyle:
		w.text(` \[`)
		for i := range len(label) {
			if strings.IndexByte(markup, label[i]) >= 0 {
				w.text(`\`)
			}
			w.out = append(w.out, label[i])
		}
		w.text(`\]`)
	}
}

func (w *writer) set(g *group) {
	w.text("(")
	for i, member := range g.members {
		if i > 0 {
			w.text(", ")
		}
		w.member(member)
	}
	if len(g.members) == 1 {
		w.text(",")
	}
	w.text(")" + g.suffix)
}

func (w *writer) member(n *node) {
	dropped := false
	if w.style == rolledStyle {
		dropped, w.marks = w.marks[0].dropped, w.marks[1:]
	}
	start := len(w.out)
	w.node(n)
	if dropped { // Markdown cannot strike inside a strike
		inner := bytes.ReplaceAll(w.out[start:], []byte("~~"), nil)
		w.out = w.out[:start]
		w.text("~~" + string(inner) + "~~")
	}
}

func (w *writer) pool(p *pool) {
	w.number(p.count)
	w.text("d")
	w.number(p.sides)
	w.text(p.suffix)
	if w.style != rolledStyle {
		return
	}
	end := 1
	for end < len(w.marks) && w.marks[end].face > 0 {
		end++
	}
	w.text(" (")
	w.faces(w.marks[1:end])
	w.marks = w.marks[end:]
	if w.critical == PlusMax {
		w.text(" + max ")
		w.number(p.most)
	}
	w.text(")")
}

func (w *writer) faces(faces []mark) {
	if w.brief {
		total := 0
		for _, m := range faces {
			if !m.dropped {
				total += m.face
			}
		}
		w.text("sum ")
		w.number(total)
		return
	}
	for i, m := range faces {
		if i > 0 {
			w.text(", ")
		}
		if m.dropped {
			w.text("~~" + strconv.Itoa(m.face) + "~~")
			continue
		}
		w.number(m.face)
		if m.exploded {
			w.text("!")
		}
	}
}
