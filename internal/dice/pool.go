package dice

// maxExplosions is how often one die may explode, so that every roll halts.
const maxExplosions = 30

// pool is NdM with its modifiers. Each die is finished first (rerolled and clamped in the order
// written, then exploded), and keeping chooses among finished dice. The order is fixed so that
// every pool has an exact distribution that is quick to find.
type pool struct {
	count, sides int
	faceRules    []faceRule
	explode      faces
	// another adds one die to the pool if any shows one of these faces. Such a pool neither explodes nor drops.
	another faces
	keeping
	suffix string // the modifiers as notation; a pool without any is plain

	// These three are set by measure. The bounds leave out explosions and the added die.
	least, most int
	mean        float64
}

// plainPool returns NdM.
func plainPool(count, sides int) *pool {
	p := &pool{count: count, sides: sides, keeping: keepAll(count)}
	p.measure()
	return p
}

func (p *pool) isPlain() bool { return p.suffix == "" }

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

// faceChances returns the chance of each face, by index, after rerolls and clamps.
func (p *pool) faceChances() []float64 {
	chances := make([]float64, p.highestFace()+1)
	for face := 1; face <= p.sides; face++ {
		chances[face] = 1 / float64(p.sides)
	}
	for _, rule := range p.faceRules {
		next, rerolled := make([]float64, len(chances)), 0.0
		for face, chance := range chances {
			switch {
			case rule.action == raiseTo || rule.action == lowerTo:
				next[rule.clamp(face)] += chance
			case rule.on.has(face):
				rerolled += chance
			default:
				next[face] += chance
			}
		}
		for face := 1; face <= p.sides && rerolled > 0; face++ {
			if rule.action == rerollOnce {
				next[face] += rerolled / float64(p.sides)
			} else if !rule.on.has(face) {
				next[face] += rerolled / float64(p.sides-rule.on.size())
			}
		}
		chances = next
	}
	return chances
}

// highestFace returns a bound on what one face can show.
func (p *pool) highestFace() int {
	highest := p.sides
	for _, rule := range p.faceRules {
		highest = max(highest, rule.bound)
	}
	return highest
}

// chanceOf returns the chance that a face is among these.
func (f faces) chanceOf(chances []float64) float64 {
	sum := 0.0
	for face, chance := range chances {
		if f.has(face) {
			sum += chance
		}
	}
	return sum
}
