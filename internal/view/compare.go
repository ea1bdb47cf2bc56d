package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
	"gambeson/internal/view/chart"
)

func barWords(bars []chart.Bar) string {
	return strings.Join(names.Of(bars, func(b chart.Bar) string { return b.Label + ", " + b.Text }), "; ") + "."
}

// RulesetRanking shows one attack under every ruleset, the gentlest first.
func (v View) RulesetRanking(q Question, matchups []odds.Matchup) (Reply, error) {
	card := &card{title: q.title() + " · under each ruleset", colour: sky}
	card.footer = []string{"Exact odds · " + v.rulesFooter()}
	card.add(esc(q.attackWords()))
	slices.SortStableFunc(matchups, func(a, b odds.Matchup) int { return cmp.Compare(a.MeanHP, b.MeanHP) })
	var bars []chart.Bar
	var ranking []RankResult
	for _, m := range matchups {
		current := m.Ruleset == v.book.Ruleset()
		label, name := capital(m.Ruleset), string(m.Ruleset)
		if m.Ruleset == rules.Plain {
			label, name = "Plain fifth edition", "fifth edition"
		}
		if current {
			label += " (in use)"
		}
		damage := fmt.Sprintf("%s: %.2f damage", bold(label), m.MeanHP)
		if m.MeanStagger > 0 {
			damage += fmt.Sprintf(", %.2f stagger", m.MeanStagger)
		}
		card.paragraph(damage, dotted("Avoided "+percent(m.Outcomes[rules.Avoided]), v.timeToDrop(q.Target, &m)))
		bars = append(bars, chart.Bar{Label: label, Value: m.MeanHP, Text: tenths(m.MeanHP), Marked: current})
		ranking = append(ranking, RankResult{name, current, m.MeanHP, finite(m.Drop.Mean)})
	}
	r := v.reply(card)
	r.Result.Ranking = ranking
	png, err := chart.Ranked("Mean damage under each ruleset", "The same attack, against the same target.", bars)
	r.illustrate("rulesets.png", "Mean damage under each ruleset: "+barWords(bars), png)
	return r, err
}

func (v View) timeToDrop(target *rules.Creature, m *odds.Matchup) string {
	switch {
	case !v.seesHP(target.GMControlled()):
		return ""
	case m.Strikes > 1:
		return rounded(m.Drop.Mean) + " rounds to drop"
	}
	return rounded(m.Drop.Mean) + " attacks to drop"
}
