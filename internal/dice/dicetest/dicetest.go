// Package dicetest enumerates every way that dice can fall, for checking exact odds by brute force.
package dicetest

// Fall is one way for the dice to fall. It is a dice.Source.
type Fall struct {
	draws []draw
	next  int
}

type draw struct{ value, of int }

// IntN returns this fall's next draw.
func (f *Fall) IntN(n int) int {
	if f.next == len(f.draws) {
		f.draws = append(f.draws, draw{0, n})
	}
	f.next++
	return f.draws[f.next-1].value
}

// Chance returns the chance of the draws made so far.
func (f *Fall) Chance() float64 {
	chance := 1.0
	for _, d := range f.draws[:f.next] {
		chance /= float64(d.of)
	}
	return chance
}

// Every calls play once for each way that the dice it draws can fall.
func Every(play func(*Fall)) {
	f := &Fall{}
	for {
		f.next = 0
		play(f)
		last := len(f.draws) - 1
		for last >= 0 && f.draws[last].value == f.draws[last].of-1 {
			last--
		}
		if last < 0 {
			return
		}
		f.draws = f.draws[:last+1]
		f.draws[last].value++
	}
}
