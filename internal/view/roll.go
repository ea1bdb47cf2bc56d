package view

import (
	"gambeson/internal/dice"
	"gambeson/internal/names"
)

// Rolled shows a bare roll.
func (v View) Rolled(a dice.Answer) Reply {
	q := a.Query
	card := &card{colour: sky}
	card.add(esc(q.Comment))
	for i, part := range a.Parts {
		card.add(spaced(bareRoll(part), string(q.Damage[i].Type)))
	}
	outcome := number(a.Sum)
	if q.Comparison != "" {
		outcome += ", " + passedOrFailed(a.Passed())
		card.add("Needs " + esc(string(q.Comparison)) + " " + bareRoll(a.Against))
		card.colour = red
	}
	if a.Passed() {
		card.colour = green
	}
	card.title = "🎲 " + outcome
	r := v.change(card, "Rolled "+names.Clip(q.String(), 80)+bracket(names.Clip(q.Comment, 80))+": "+outcome)
	r.Result.Total = new(a.Total())
	return r
}

// bareRoll shows a roll with as much of its working as fits a line.
func bareRoll(r dice.Roll) string {
	const mostFaces, longest = 60, 700
	total := number(r.Total)
	for _, faces := range []int{mostFaces, 0} {
		if working := r.Format(faces); working != total && length(working) <= longest {
			return working + " = " + total
		}
	}
	return total
}
