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
	card := &card{title: q.title() + " · under each ruleset", colour: sky, footer: []string{"Exact odds · " + v.rulesFooter()}}
	card.add(esc(q.attackWords()))
	slices.SortStableFunc(matchups, func(a, b odds.Matchup) int { return cmp.Compare(a.MeanHP, b.MeanHP) })
	var bars []chart.Bar
	var ranking []RankResult
	for _, m := range matchups {
		current := m.Ruleset == v.book.Ruleset()
		name := either(m.Ruleset == rules.Plain, "Plain fifth edition", capital(m.Ruleset)) + when(current, " (in use)")
		card.paragraph(
			bold(name)+fmt.Sprintf(": %.2f damage", m.MeanHP)+when(m.MeanStagger > 0, fmt.Sprintf(", %.2f stagger", m.MeanStagger)),
			dotted("Avoided "+percent(m.Outcomes[rules.Avoided]), when(v.seesHP(q.Target.IsMonster()), rounded(m.Drop.Mean)+either(m.Strikes > 1, " rounds", " attacks")+" to drop")),
		)
		bars = append(bars, chart.Bar{Label: name, Value: m.MeanHP, Text: fmt.Sprintf("%.1f", m.MeanHP), Marked: current})
		ranking = append(ranking, RankResult{either(m.Ruleset == rules.Plain, "fifth edition", string(m.Ruleset)), current, m.MeanHP, finite(m.Drop.Mean)})
	}
	r := v.reply(card)
	r.Result.Ranking = ranking
	png, err := chart.Ranked("Mean damage under each ruleset", "The same attack, against the same target.", bars)
	r.illustrate("rulesets.png", "Mean damage under each ruleset: "+barWords(bars), png)
	return r, err
}
