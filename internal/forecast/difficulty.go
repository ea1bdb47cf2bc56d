package forecast

import "gambeson/internal/rules"

// Difficulty is what fifth edition's XP budget calls an encounter.
type Difficulty string

// Budget returns what the campaign's edition would call the fight, and its XP as that counts it.
// Allies count for nothing in it, and it is empty if the party has no character.
func (q Question) Budget() (_ Difficulty, xp int) {
	budget := &q.Book.General.Budget
	bars := make([]int, len(budget.Grades)-1)
	characters, foes := 0, 0
	for _, c := range q.Party {
		if c.IsMonster() {
			continue
		}
		characters++
		for i, bar := range budget.Bars[min(max(c.Level, 1), rules.MaxLevel)] {
			bars[i] += bar
		}
	}
	for _, c := range q.Monsters {
		if c.HP > 0 {
			foes, xp = foes+1, xp+c.CR.XP()
		}
	}
	if characters == 0 {
		return "", 0
	}
	if budget.Multiplies {
		xp = adjusted(xp, characters, foes)
	}
	passed := 0
	for _, bar := range bars {
		if xp > bar || xp == bar && !budget.Ceilings {
			passed++
		}
	}
	return Difficulty(budget.Grades[passed]), xp
}

// adjusted returns some monsters' XP as the numbers on each side multiply it.
func adjusted(xp, characters, foes int) int {
	halves := [...]int{1, 2, 3, 4, 5, 6, 8, 10}
	step := 0
	switch {
	case characters < 3:
		step++
	case characters > 5:
		step--
	}
	for _, from := range [...]int{1, 2, 3, 7, 11, 15} {
		if foes >= from {
			step++
		}
	}
	return xp * halves[max(0, step)] / 2
}
