package dice

import (
	"slices"
	"strconv"
)

// Source gives a number from 0 to n-1. A *rand.Rand of math/rand/v2 is one.
type Source interface{ IntN(n int) int }

// Roll is a rolled expression with every die it saw.
type Roll struct {
	Total int
	expr  Expr
	seen  []die
	ends  []int // where each pool's faces end in seen
}

// Roll rolls the expression. On a critical every pool is rolled twice, and the numbers count once.
func (e Expr) Roll(src Source, critical bool) Roll {
	r := Roll{expr: e, seen: make([]die, 0, 4), ends: make([]int, 0, 2)}
	r.Total = e.root.eval(func(p *pool) int {
		var first, second int
		r.seen, first = p.roll(src, r.seen)
		if critical {
			r.seen, second = p.roll(src, r.seen)
		}
		r.ends = append(r.ends, len(r.seen))
		return first + second
	})
	return r
}

// Format shows the roll as "2d8 (5, ~~1~~, 7) + 4", in Markdown that strikes dropped dice out.
// If it saw more than maxFaces faces, each pool shows its total instead.
func (r Roll) Format(maxFaces int) string {
	pools, start := 0, 0
	return string(r.expr.root.write(make([]byte, 0, 64), true, func(out []byte, p *pool) []byte {
		faces := r.seen[start:r.ends[pools]]
		start = r.ends[pools]
		pools++
		out = append(p.write(out), " ("...)
		if len(r.seen) > maxFaces {
			return append(writeTotal(out, faces), ')')
		}
		for i, d := range faces {
			if i > 0 {
				out = append(out, ", "...)
			}
			out = d.write(out)
		}
		return append(out, ')')
	}))
}

func writeTotal(out []byte, faces []die) []byte {
	total := 0
	for _, d := range faces {
		if !d.dropped {
			total += d.face
		}
	}
	return strconv.AppendInt(append(out, "sum "...), int64(total), 10)
}

func (d die) write(out []byte) []byte {
	if d.dropped {
		return append(strconv.AppendInt(append(out, "~~"...), int64(d.face), 10), "~~"...)
	}
	out = strconv.AppendInt(out, int64(d.face), 10)
	if d.exploded {
		out = append(out, '!')
	}
	return out
}

// Tape is a record of dice, each as its sides and its face, from which a roll can be made again.
type Tape [][2]int

// Replay returns a source that gives the tape's dice, size by size in their order, and then fresh
// ones, which it adds to the tape. Dice added to the end of an expression so leave the others as they fell.
func (t *Tape) Replay(fresh Source) Source {
	return &replay{tape: t, unused: slices.Clone(*t), fresh: fresh}
}

type replay struct {
	tape   *Tape
	unused Tape
	fresh  Source
}

func (r *replay) IntN(n int) int {
	for i, d := range r.unused {
		if d[0] == n && d[1] >= 1 && d[1] <= n {
			r.unused = slices.Delete(r.unused, i, i+1)
			return d[1] - 1
		}
	}
	drawn := r.fresh.IntN(n)
	*r.tape = append(*r.tape, [2]int{n, drawn + 1})
	return drawn
}
