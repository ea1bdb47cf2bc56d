package dice

import (
	"cmp"
	"slices"
	"strconv"
)

// maxExplosions is how often one die may explode, so that every roll halts.
const maxExplosions = 30

// pool is NdM with its modifiers. Each die is finished first (rerolled and clamped in the order
// written, then exploded), and keeping chooses among finished dice. The order is fixed so that
// every pool has an exact distribution that is quick to find.
type pool struct {
	count, sides int
	faceRules    []faceRule
	explode      faces
	// low and high bound the ranks that are kept, counting up from the lowest die.
	low, high int
	suffix    string // the modifiers as notation
}

// faces is the range of faces from least to most. The zero value holds none.
type faces struct{ least, most int }

func (f faces) has(face int) bool { return face >= f.least && face <= f.most && f.most > 0 }
func (f faces) size() int         { return f.most - f.least + 1 }

type faceAction byte

const (
	rerollOnce faceAction = iota
	rerollAlways
	raiseTo
	lowerTo
)

type faceRule struct {
	action faceAction
	on     faces // for rerolls; within 1 to sides
	bound  int   // for raiseTo and lowerTo
}

func (r faceRule) clamp(face int) int {
	if r.action == raiseTo {
		return max(face, r.bound)
	}
	return min(face, r.bound)
}

func (p *pool) write(out []byte) []byte {
	out = strconv.AppendInt(out, int64(p.count), 10)
	out = strconv.AppendInt(append(out, 'd'), int64(p.sides), 10)
	return append(out, p.suffix...)
}

// die is one face that was seen while rolling a pool.
type die struct {
	face     int
	owner    int  // which of the pool's dice it belongs to
	dropped  bool // rerolled, clamped or not kept
	exploded bool
}

// roll appends every face seen to seen, and returns the pool's total.
func (p *pool) roll(src Source, seen []die) ([]die, int) {
	start := len(seen)
	for owner := range p.count {
		for explosions := 0; ; explosions++ {
			seen = p.rollFace(src, seen, owner)
			last := &seen[len(seen)-1]
			if explosions == maxExplosions || !p.explode.has(last.face) {
				break
			}
			last.exploded = true
		}
	}
	if p.high-p.low < p.count {
		p.keep(seen[start:])
	}
	total := 0
	for _, d := range seen[start:] {
		if !d.dropped {
			total += d.face
		}
	}
	return seen, total
}

func (p *pool) rollFace(src Source, seen []die, owner int) []die {
	face := src.IntN(p.sides) + 1
	for _, rule := range p.faceRules {
		before := face
		switch {
		case rule.action == raiseTo || rule.action == lowerTo:
			if face = rule.clamp(face); face == before {
				continue
			}
		case !rule.on.has(face):
			continue
		case rule.action == rerollOnce:
			face = src.IntN(p.sides) + 1
		default: // one draw among the other faces has the same odds as rerolling until one comes up
			if face = src.IntN(p.sides-rule.on.size()) + 1; face >= rule.on.least {
				face += rule.on.size()
			}
		}
		seen = append(seen, die{face: before, owner: owner, dropped: true})
	}
	return append(seen, die{face: face, owner: owner})
}

// keep marks the dice outside the kept ranks as dropped.
func (p *pool) keep(seen []die) {
	totals, ranked := make([]int, p.count), make([]int, p.count)
	for _, d := range seen {
		ranked[d.owner] = d.owner
		if !d.dropped {
			totals[d.owner] += d.face
		}
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(totals[a], totals[b]) })
	kept := make([]bool, p.count)
	for _, owner := range ranked[p.low:p.high] {
		kept[owner] = true
	}
	for i, d := range seen {
		seen[i].dropped = d.dropped || !kept[d.owner]
	}
}
