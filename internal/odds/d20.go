package odds

import (
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// faceChance returns the chance that a d20 which is rolled in some mode counts as a face.
func faceChance(face int, mode rules.Mode) float64 {
	switch mode {
	case rules.Advantage:
		return float64(2*face-1) / 400
	case rules.Disadvantage:
		return float64(41-2*face) / 400
	}
	return 1.0 / 20
}

func sumOf(parts rules.DiceParts) (sum dice.Expr) {
	for i := range parts {
		sum = sum.Plus(parts[i].Expr())
	}
	return sum
}

// MeanRoll returns what some dice come to on average, before anything stops them.
func MeanRoll(parts rules.DiceParts) (mean float64) {
	for i := range parts {
		mean += parts[i].Dice.Mean() + float64(parts[i].Flat)
	}
	return mean
}

type contact struct {
	rules.Contact
	chance float64
}

// contacts lists how an attack roll can meet the defence. bonus is all that is added to the d20.
func contacts(aim *rules.AttackRoll, bonus dice.Dist) []contact {
	var found []contact
	mode := aim.Circumstances.Mode()
	for face := 1; face <= 20; face++ {
		weight := faceChance(face, mode)
		for extra, chance := range bonus.All() {
			c := aim.Contact(face, face+extra+aim.Opening)
			i := len(found) - 1 // totals rise, so it is nearly always the latest
			for i >= 0 && found[i].Contact != c {
				i--
			}
			if i < 0 {
				i, found = len(found), append(found, contact{Contact: c})
			}
			found[i].chance += weight * chance
		}
	}
	return found
}

// saveResult is one way that a saving throw can go.
type saveResult struct {
	passed, failedByFive bool
	chance               float64
}

// saveResults lists a pass, a failure and a failure by 5 or more. boosts is the sum of the check's Boosts.
func saveResults(roll *rules.SaveRoll, boosts dice.Dist) [3]saveResult {
	results := [3]saveResult{{passed: true}, {}, {failedByFive: true}}
	mode := roll.Check.Circumstances.Mode()
	for face := 1; face <= 20; face++ {
		for extra, chance := range boosts.All() {
			chance *= faceChance(face, mode)
			switch total := roll.Check.Total(face, extra); {
			case roll.Check.Meets(total, roll.DC):
				results[0].chance += chance
			case roll.FailsByFive(total):
				results[2].chance += chance
			default:
				results[1].chance += chance
			}
		}
	}
	return results
}
