package forecast

import "gambeson/internal/rules"

// Difficulty is what fifth edition's XP budget calls an encounter.
type Difficulty string

var difficulties = [...]Difficulty{"trivial", "easy", "medium", "hard", "deadly"}

// thresholds has, for each level, the XP a character at which an encounter becomes easy, medium, hard and deadly.
var thresholds = [rules.MaxLevel][4]int{
	{25, 50, 75, 100}, {50, 100, 150, 200}, {75, 150, 225, 400}, {125, 250, 375, 500},
	{250, 500, 750, 1100}, {300, 600, 900, 1400}, {350, 750, 1100, 1700}, {450, 900, 1400, 2100},
	{550, 1100, 1600, 2400}, {600, 1200, 1900, 2800}, {800, 1600, 2400, 3600}, {1000, 2000, 3000, 4500},
	{1100, 2200, 3400, 5100}, {1250, 2500, 3800, 5700}, {1400, 2800, 4300, 6400}, {1600, 3200, 4800, 7200},
	{2000, 3900, 5900, 8800}, {2100, 4200, 6300, 9500}, {2400, 4900, 7300, 10900}, {2800, 5700, 8500, 12700},
}

// wholeXP has the XP of each whole challenge rating.
var wholeXP = [...]int{
	10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000,
	15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
}

func xpOf(cr rules.CR) int {
	if cr > 0 && cr < 1 {
		return int(cr * 200)
	}
	return wholeXP[min(int(cr), len(wholeXP)-1)]
}

// Budget returns what the 2014 rules would call the fight, and its XP as adjusted for the numbers on each side.
// Allies count for nothing in it, and it is empty if the party has no character.
func (q Question) Budget() (_ Difficulty, xp int) {
	var bars [4]int
	characters, foes := 0, 0
	for _, c := range q.Party {
		if c.IsMonster() {
			continue
		}
		characters++
		for i, bar := range thresholds[min(max(c.Level, 1), rules.MaxLevel)-1] {
			bars[i] += bar
		}
	}
	for _, c := range q.Monsters {
		if c.HP > 0 {
			foes, xp = foes+1, xp+xpOf(c.CR)
		}
	}
	if characters == 0 {
		return "", 0
	}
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
	xp = xp * halves[max(0, step)] / 2
	passed := 0
	for _, bar := range bars {
		if xp >= bar {
			passed++
		}
	}
	return difficulties[passed], xp
}
