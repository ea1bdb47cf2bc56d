package view

import (
	"fmt"
	"strings"

	"gambeson/internal/forecast"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/view/battlemap"
)

// TypicalFight tells one fight of a forecast, round by round. If it is too long, its later rounds are cut.
func (v View) TypicalFight(s *forecast.Story) Reply {
	ending := map[forecast.Ending]string{
		forecast.Won: "the party wins", forecast.Wiped: "the party is wiped out", forecast.Drawn: "a draw",
	}[s.Ending]
	card := &card{title: "A typical fight: " + ending, colour: sky, footer: []string{v.rulesFooter()}}
	for _, round := range s.Rounds {
		card.section("Round "+number(round.Number), deedLines(round.Deeds)...)
	}
	left := names.Of(s.Party, func(c *rules.Creature) string {
		if c.HP == 0 {
			return esc(shortName(c.Name, 30)) + " " + string(c.Life())
		}
		return fmt.Sprintf("%s %d/%d", esc(shortName(c.Name, 30)), c.HP, c.Maximum())
	})
	card.tail = []string{bold("At the end: ") + few(left, 12)}
	if s.Board == nil {
		return v.reply(card)
	}
	card.footer = append(card.footer, "The map is as the fight ended. Each path begins at a ring.")
	const widest = 40 // squares that a phone can tell apart
	whole := max(s.Board.Columns(), s.Board.Rows()) <= widest
	r := v.WithMap(v.reply(card), s.Board, "", battlemap.Framing{Whole: whole, Actor: s.Party[0].ID})
	for _, path := range s.Paths {
		r.Map.Trace(path.Who, path.Steps)
	}
	return r
}

// deedLines puts the move with which a creature closes its turn on the line before.
func deedLines(deeds []forecast.Deed) (lines []string) {
	for i, d := range deeds {
		if i > 0 && d.Actor != "" && d.Actor == deeds[i-1].Actor && d.With == "" && d.Results == nil {
			lines[len(lines)-1] += "; then moves " + number(d.Feet) + " ft"
		} else {
			lines = append(lines, deedLine(d))
		}
	}
	return lines
}

func deedLine(d forecast.Deed) string {
	results := strings.Join(nonEmpty(names.Of(d.Results, resultWords)...), "; ")
	if d.Actor == "" {
		return results
	}
	with := esc(d.With)
	if d.Feet > 0 {
		with = "moves " + number(d.Feet) + " ft" + labelled(", then ", with)
	}
	if d.Slot > 0 {
		with += " at level " + number(d.Slot)
	}
	return bold(esc(shortName(d.Actor, 30))) + ", " + with + labelled(": ", results)
}

func resultWords(r forecast.Result) string {
	words := []string{labelled("uses ", esc(and(distinct(r.Answers))))}
	if r.Saved {
		words = append(words, "saves")
	}
	switch {
	case r.Damage > 0 && r.Critical:
		words = append(words, "takes "+number(r.Damage)+" (critical)")
	case r.Damage > 0:
		words = append(words, "takes "+number(r.Damage))
	case r.Swings > 0 && r.Avoided == r.Swings:
		words = append(words, "is missed")
	case r.Swings > 0:
		words = append(words, "shrugs it off")
	}
	if r.Healed > 0 {
		words = append(words, "gains "+number(r.Healed)+" HP")
	}
	if r.Gained != nil && r.Life == "" {
		words = append(words, "is "+and(r.Gained))
	}
	words = append(words, map[rules.Life]string{
		rules.Up: "gets back up", rules.Dying: bold("drops"), rules.Stable: "is stable",
		rules.Dead: bold("dies"), rules.Defeated: bold("falls"),
	}[r.Life])
	return labelled(esc(shortName(r.Name, 30))+" ", and(nonEmpty(words...)))
}
