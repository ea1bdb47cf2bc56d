package view

import (
	"fmt"
	"strings"

	"gambeson/internal/forecast"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// TypicalFight tells one fight of a forecast, round by round. If it is too long for a message, its later rounds are cut.
func (v View) TypicalFight(s *forecast.Story) Reply {
	ending := map[forecast.Ending]string{forecast.Won: "the party wins", forecast.Wiped: "the party is wiped out", forecast.Drawn: "a draw"}[s.Ending]
	card := &card{title: "A typical fight: " + ending, colour: sky, footer: []string{v.rulesFooter()}}
	for _, round := range s.Rounds {
		card.section("Round "+number(round.Number), names.Of(round.Deeds, deedLine)...)
	}
	left := names.Of(s.Party, func(c *rules.Creature) string {
		return esc(shortName(c.Name, 30)) + " " + either(c.HP > 0, fmt.Sprintf("%d/%d", c.HP, c.Maximum()), string(c.Life()))
	})
	card.tail = []string{bold("At the end: ") + few(left, 12)}
	return v.reply(card)
}

func deedLine(d forecast.Deed) string {
	results := strings.Join(present(names.Of(d.Results, resultWords)...), "; ")
	if d.Actor == "" {
		return results
	}
	with := esc(d.With) + when(d.Slot > 0, " at level "+number(d.Slot))
	return bold(esc(shortName(d.Actor, 30))) + ", " + with + when(results != "", ": "+results)
}

func resultWords(r forecast.Result) string {
	lives := map[rules.Life]string{
		rules.Up: "gets back up", rules.Dying: bold("drops"), rules.Stable: "is stable", rules.Dead: bold("dies"), rules.Defeated: bold("falls"),
	}
	unhurt := r.Swings > 0 && r.Damage == 0
	words := present(
		when(r.Answers != nil, "uses "+esc(and(r.Answers))),
		when(r.Saved, "saves"),
		when(unhurt, either(r.Avoided == r.Swings, "is missed", "shrugs it off")),
		when(r.Damage > 0, "takes "+number(r.Damage)+when(r.Critical, " (critical)")),
		when(r.Healed > 0, "gains "+number(r.Healed)+" HP"),
		when(r.Gained != nil && r.Life == "", "is "+and(r.Gained)),
		lives[r.Life],
	)
	return when(len(words) > 0, esc(shortName(r.Name, 30))+" "+and(words))
}
