package console

import (
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
)

// Dice is a source of rolls whose faces :dice can fix. Give the same one to the console and to its bot.
type Dice struct {
	// Source rolls while the faces are not fixed.
	Source dice.Source
	// face and d20 are what the dice show, or 0 while they roll freely.
	face, d20 int
}

// IntN returns the fixed face less one, or the highest that the die has.
// A reroll with rr draws among the faces that are left, so it ends, on the Nth of those.
func (d *Dice) IntN(n int) int {
	switch {
	case d.face == 0:
		return d.Source.IntN(n)
	case n == 20:
		return min(d.d20, n) - 1
	}
	return min(d.face, n) - 1
}

// fix reads what follows :dice.
func (d *Dice) fix(text string) error {
	if strings.EqualFold(text, "off") {
		d.face, d.d20 = 0, 0
		return nil
	}
	first, second := cutWord(text)
	if second == "" {
		second = first
	}
	face, faceErr := strconv.Atoi(first)
	d20, d20Err := strconv.Atoi(second)
	if faceErr != nil || d20Err != nil || face < 1 || d20 < 1 {
		return refusal.Newf("Give the face for every die, and if you like another for the d20: `:dice 4 15`. " +
			"`:dice off` ends it.")
	}
	d.face, d.d20 = face, d20
	return nil
}
