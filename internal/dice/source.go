package dice

import "gambeson/internal/refusal"

// MaxDraws is how many dice one command may roll, rerolls and explosions included.
const MaxDraws = 10_000

// Budget counts the dice of one command. Its pointer is a Source that stops the roll at once
// past MaxDraws, by a panic, so whoever makes one must defer Halt.
type Budget struct {
	Source Source
	Drawn  int
}

type overBudget struct{}

// IntN draws one die from the budget.
func (b *Budget) IntN(n int) int {
	if b.Drawn >= MaxDraws {
		panic(overBudget{})
	}
	b.Drawn++
	return b.Source.IntN(n)
}

// Halt is to be deferred. It turns a spent Budget into a refusal in *err. Any other panic goes on.
func Halt(err *error) {
	switch cause := recover().(type) {
	case nil:
	case overBudget:
		*err = refusal.Newf("That would roll more than %d dice, rerolls included, which is the limit for one command. "+
			"Roll fewer dice, or split it into several commands.", MaxDraws)
	default:
		panic(cause)
	}
}

// Tape is a record of dice, each as its sides and its face, from which a roll can be made again.
type Tape [][2]int

// Replay returns a source that gives the tape's dice, size by size in their order, and then fresh
// ones, which it adds to the tape. Dice added to the end of an expression so leave the others as they fell.
func (t *Tape) Replay(fresh Source) Source {
	r := &replay{tape: t, fresh: fresh}
	if len(*t) > 0 {
		r.unused = map[int][]int{}
	}
	for _, die := range *t {
		if sides, face := die[0], die[1]; face >= 1 && face <= sides {
			r.unused[sides] = append(r.unused[sides], face)
		}
	}
	return r
}

type replay struct {
	tape   *Tape
	unused map[int][]int // faces by sides
	fresh  Source
}

func (r *replay) IntN(n int) int {
	if faces := r.unused[n]; len(faces) > 0 {
		r.unused[n] = faces[1:]
		return faces[0] - 1
	}
	drawn := r.fresh.IntN(n)
	*r.tape = append(*r.tape, [2]int{n, drawn + 1})
	return drawn
}
