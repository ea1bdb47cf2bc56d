package combat

import (
	"slices"
	"testing"
)

type topFace struct{}

func (topFace) IntN(sides int) int { return sides - 1 }

func TestOnlyTheWorstOfTheLowDiceAreRolledAgain(t *testing.T) {
	for low, want := range map[int][]int{2: {3, 6, 4, 6, 5}, 5: {6, 6, 4, 6, 5}} {
		var d fallenDice
		for _, face := range []int{3, 1, 4, 2, 5} {
			d.fell = append(d.fell, fallenDie{6, face - 1})
		}
		d.reroll(rerolls{low: low}, topFace{})
		var got []int
		for _, die := range d.fell {
			got = append(got, die.face+1)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d low dice: got %v, want %v", low, got, want)
		}
	}
}
