package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/chart"
	"gambeson/internal/names"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
)

func (v View) fittingName(f odds.Fitting) string {
	if !v.book.Uses(rules.Construction) || !f.Gear.Worn() {
		return capital(v.book.ArmourName(f.Gear))
	}
	return capital(when(f.Gear.Magic != 0, signed(f.Gear.Magic)+" ") + v.book.Build(f.Gear).String())
}

// usualNames gives the armours of the twelve that count as this one.
func (v View) usualNames(f odds.Fitting) []string {
	var usual []string
	for _, row := range v.book.Armours() {
		if v.book.Uses(rules.Construction) && row.Build == v.book.Build(f.Gear) {
			usual = append(usual, row.Armour.Label())
		}
	}
	return usual
}

func fittingDrawbacks(f odds.Fitting) []string {
	return present(when(f.Drawbacks.Clunky, "clunky"), when(f.Drawbacks.NeedsStrength > 0, "too heavy"))
}

// ArmourRanking shows every armour against one foe, best first.
func (v View) ArmourRanking(q Question, fittings []odds.Fitting) (Reply, error) {
	card := &card{title: "Armour for " + names.Clip(esc(q.Target.Name+" against "+q.Attacker.Name), 200), colour: sky}
	card.footer = []string{"From full health, with nothing recovering between rounds.", v.rulesFooter()}
	verdict := v.armourVerdict(fittings)
	marks := names.Clip(v.marks(odds.Model(q.Target)), 250)
	card.add(bold(verdict), when(worthChanging(fittings), v.wearCommand(fittings[0].Gear)), "Each round: "+esc(q.attackWords()), when(marks != "", "Throughout: "+esc(marks)))

	const charted = 8
	var lines []string
	var bars []chart.Bar
	var ranking []RankResult
	seesRounds := v.seesHP(q.Target.IsMonster())
	rank := 0
	for i, f := range fittings {
		name := v.fittingName(f)
		label := name + bracket(slices.Concat(v.usualNames(f), fittingDrawbacks(f))...)
		if label = either(f.Current, bold(label+" ◀ worn now"), label); i > 0 && f.Ties(fittings[i-1]) {
			lines[len(lines)-1] += ", " + strings.ToLower(label)
		} else {
			rank, lines = i+1, append(lines, dotted(bold(fmt.Sprintf("%.1f", f.Damage)), when(seesRounds, rounded(f.Rounds)), label))
		}
		ranking = append(ranking, RankResult{strings.ToLower(name), f.Current, f.Damage, finite(f.Rounds)})
		if i < charted || len(fittings) <= 2*charted || f.Current || f.Gear.Armour == "" || i == len(fittings)-1 {
			bars = append(bars, chart.Bar{
				Label: fmt.Sprintf("%d. %s%s", rank, names.Clip(name, 34), when(f.Current, " (now)")), Value: f.Damage, Text: fmt.Sprintf("%.1f", f.Damage), Marked: f.Current,
			})
		}
	}
	card.paragraph(append([]string{dotted("Damage a round", when(seesRounds, "rounds survived"), "armour")}, lines...)...)

	r := v.reply(card)
	r.Result.Ranking = ranking
	png, err := chart.Ranked("Damage taken a round", capital(v.book.Ruleset())+" rules. Shorter is better.", bars)
	r.illustrate("armour.png", verdict+" Damage taken a round: "+barWords(bars), png)
	return r, err
}

func barWords(bars []chart.Bar) string {
	return strings.Join(names.Of(bars, func(b chart.Bar) string { return b.Label + ", " + b.Text }), "; ") + "."
}

func wornNow(fittings []odds.Fitting) odds.Fitting {
	return fittings[slices.IndexFunc(fittings, func(f odds.Fitting) bool { return f.Current })]
}

// worthChanging reports whether the best armour gains enough to show at one decimal place.
func worthChanging(fittings []odds.Fitting) bool {
	return wornNow(fittings).Damage-fittings[0].Damage >= 0.05
}

// wearCommand is what to type to put on one of the wardrobe's armours.
func (v View) wearCommand(g rules.Gear) string {
	options := string(cmp.Or(g.Armour, rules.NoArmour))
	if v.book.Uses(rules.Construction) && g.Worn() {
		options += " material:" + string(g.Material) + when(v.book.Build(g).Reinforced, " reinforced:true")
	}
	return "`/armour set armour:" + options + "`"
}

func (v View) armourVerdict(fittings []odds.Fitting) string {
	best, now := fittings[0], wornNow(fittings)
	if !worthChanging(fittings) {
		return fmt.Sprintf("Stay as you are: nothing beats %s here, at %.1f damage a round.", strings.ToLower(v.fittingName(now)), now.Damage)
	}
	advice := either(best.Gear.Armour == "", "Shed your armour", "Wear "+strings.ToLower(v.fittingName(best))+bracket(slices.Concat(v.usualNames(best), fittingDrawbacks(best))...))
	if fittings[1].Ties(best) {
		advice += ", or choose one that ties with that"
	}
	return fmt.Sprintf("%s: %.1f damage a round, against %.1f now.", advice, best.Damage, now.Damage)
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
