package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gambeson/internal/chart"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
)

// Question is an attack whose odds were asked. Attacker may be nil.
type Question struct {
	Order            combat.Order
	Attacker, Target *rules.Creature
}

func (q Question) title() string {
	return names.Clip(esc(strings.Join(present(combat.RefOf(q.Attacker).Name, q.Target.Name), " → ")), 170)
}

// attackWords describes what is thrown, in plain text.
func (q Question) attackWords() string {
	strikes, err := q.Order.Strikes(q.Attacker)
	if err != nil {
		return ""
	}
	s := strikes[0]
	if slices.ContainsFunc(strikes, func(other rules.Strike) bool { return other.Name != s.Name }) {
		return q.Order.With + ": " + rules.Tally(names.Of(strikes, func(s rules.Strike) string { return s.Name }))
	}
	return when(len(strikes) > 1, number(len(strikes))+" × ") + when(s.Name != "", s.Name+": ") + hitWords(s) + when(s.Damage != nil, ", "+s.Damage.String()) + when(!s.Sneak.IsZero(), ", sneak "+s.Sneak.String())
}

func finite(x float64) *float64 {
	if math.IsInf(x, 0) {
		return nil
	}
	return &x
}

func rounded(x float64) string { return either(math.IsInf(x, 0), "∞", fmt.Sprintf("%.1f", x)) }

// Odds shows an attack's exact odds.
func (v View) Odds(q Question, o *odds.Odds) (Reply, error) {
	card := &card{title: fmt.Sprintf("%s · %.2f damage on average", q.title(), o.MeanHP), colour: sky, footer: []string{"Exact odds · " + v.rulesFooter()}}
	card.add(esc(q.attackWords()))
	if strikes, err := q.Order.Strikes(q.Attacker); err == nil {
		card.add(edgeWords(v.rules.Aim(strikes[0], q.Target).Edges))
	}
	var bars []chart.Bar
	var outcomes []string
	for _, outcome := range rules.Outcomes {
		if chance := o.Outcomes[outcome]; chance > 0 {
			bars = append(bars, chart.Bar{Label: outcomeWords[outcome], Value: chance, Text: percent(chance)})
			outcomes = append(outcomes, outcomeWords[outcome]+": "+percent(chance))
		}
	}
	each := either(o.Strikes > 1, "Each of the "+number(o.Strikes)+" attacks, on average", "Outcomes")
	damage := damageWords(o)
	card.section(each, outcomes...)
	card.section("Damage after DR"+when(o.Strikes > 1, ", in all"), append(damage, when(v.rules.Uses(rules.Stagger), fmt.Sprintf("Mean stagger %.2f", o.MeanStagger)))...)
	if v.seesHP(q.Target.IsMonster()) {
		card.section("To drop "+esc(q.Target.Name), dropWords(o, q.Target)...)
	}
	card.tail = v.orderNotes(q.Order)

	r := v.reply(card)
	r.Result.Odds = &OddsResult{o.Outcomes, o.Damage, o.MeanHP, o.MeanStagger, finite(o.Drop.Mean), o.Drop.Median, o.Drop.P90}
	png, err := chart.Odds(each, "Exact odds under the "+string(v.rules.Name())+" rules", bars, o.Damage, o.MeanHP)
	r.illustrate("odds.png", "Bars for the outcomes, and columns for the damage. "+strings.Join(slices.Concat(outcomes, damage), ". ")+".", png)
	return r, err
}

var outcomeWords = map[rules.Outcome]string{
	rules.Avoided: "Avoided", rules.Blocked: "Blocked", rules.Absorbed: "Absorbed by DR", rules.Reduced: "Reduced by DR",
	rules.Hit: "Hit", rules.Critical: "Critical",
}

func damageWords(o *odds.Odds) []string {
	if len(o.Damage) == 1 {
		return []string{"Never any"}
	}
	// quantile is the least damage that this share of the damaging rolls do not pass.
	quantile := func(share float64) int {
		left := share * (1 - o.Damage[0])
		for amount := 1; amount < len(o.Damage); amount++ {
			if left -= o.Damage[amount]; left <= 0 {
				return amount
			}
		}
		return len(o.Damage) - 1
	}
	return []string{
		fmt.Sprintf("Mean %.2f; none at all %s", o.MeanHP, percent(o.Damage[0])),
		fmt.Sprintf("When it hurts: usually %s, at most %d", span(quantile(0.1), quantile(0.9)+1), len(o.Damage)-1),
	}
}

func dropWords(o *odds.Odds, target *rules.Creature) []string {
	unit := either(o.Strikes > 1, " rounds of these attacks", " attacks")
	switch d := o.Drop; {
	case target.HP == 0:
		return []string{"It is down already."}
	case math.IsInf(d.Mean, 0):
		return []string{"Never: this cannot do it."}
	case d.P90 == 0:
		return []string{bold(rounded(d.Mean)) + unit + " on average", "The median and the 90th percentile are past the limit on counting."}
	default:
		return []string{bold(rounded(d.Mean)) + unit + " on average", fmt.Sprintf("Median %d; 9 times in 10 within %d", d.Median, d.P90)}
	}
}

func (v View) fittingName(f odds.Fitting) string {
	if !v.rules.Uses(rules.Construction) || !f.Gear.Worn() {
		return capital(f.Gear.ArmourName())
	}
	return capital(when(f.Gear.Magic != 0, signed(f.Gear.Magic)+" ") + f.Gear.Build().String())
}

// usualNames gives the armours of the twelve that count as this one.
func (v View) usualNames(f odds.Fitting) []string {
	var usual []string
	for _, row := range rules.Twelve {
		if v.rules.Uses(rules.Construction) && row.Build == f.Gear.Build() {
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
	card.add(bold(verdict), "Each round: "+esc(q.attackWords()))

	const charted = 8
	var lines []string
	var bars []chart.Bar
	var ranking []RankResult
	seesRounds := v.seesHP(q.Target.IsMonster())
	for i, f := range fittings {
		name := v.fittingName(f)
		label := name + bracket(slices.Concat(v.usualNames(f), fittingDrawbacks(f))...)
		if label = either(f.Current, bold(label+" ◀ worn now"), label); i > 0 && f.Ties(fittings[i-1]) {
			lines[len(lines)-1] += ", " + strings.ToLower(label)
		} else {
			lines = append(lines, dotted(bold(fmt.Sprintf("%.1f", f.Damage)), when(seesRounds, rounded(f.Rounds)), label))
		}
		ranking = append(ranking, RankResult{strings.ToLower(name), f.Current, f.Damage, finite(f.Rounds)})
		if i < charted || len(fittings) <= 2*charted || f.Current || f.Gear.Armour == "" || i == len(fittings)-1 {
			bars = append(bars, chart.Bar{
				Label: fmt.Sprintf("%d. %s%s", i+1, names.Clip(name, 34), when(f.Current, " (now)")), Value: f.Damage, Text: fmt.Sprintf("%.1f", f.Damage), Marked: f.Current,
			})
		}
	}
	card.paragraph(append([]string{dotted("Damage a round", when(seesRounds, "rounds survived"), "armour")}, lines...)...)

	r := v.reply(card)
	r.Result.Ranking = ranking
	png, err := chart.Ranked("Damage taken a round", capital(v.rules.Name())+" rules. Shorter is better.", bars)
	r.illustrate("armour.png", verdict+" Damage taken a round: "+barWords(bars), png)
	return r, err
}

func barWords(bars []chart.Bar) string {
	return strings.Join(names.Of(bars, func(b chart.Bar) string { return b.Label + ", " + b.Text }), "; ") + "."
}

func (v View) armourVerdict(fittings []odds.Fitting) string {
	best := fittings[0]
	now := fittings[slices.IndexFunc(fittings, func(f odds.Fitting) bool { return f.Current })]
	if now.Damage-best.Damage < 0.05 {
		return fmt.Sprintf("Stay as you are: nothing beats %s here, at %.1f damage a round.", strings.ToLower(v.fittingName(now)), now.Damage)
	}
	advice := either(best.Gear.Armour == "", "Shed your armour", "Wear "+strings.ToLower(v.fittingName(best))+bracket(fittingDrawbacks(best)...))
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
		current := m.Ruleset == v.rules.Name()
		name := either(m.Ruleset == rules.Plain, "Plain "+string(m.Ruleset), capital(m.Ruleset)) + when(current, " (in use)")
		card.paragraph(
			bold(name)+fmt.Sprintf(": %.2f damage", m.MeanHP)+when(m.MeanStagger > 0, fmt.Sprintf(", %.2f stagger", m.MeanStagger)),
			dotted("Avoided "+percent(m.Outcomes[rules.Avoided]), when(v.seesHP(q.Target.IsMonster()), rounded(m.Drop.Mean)+either(m.Strikes > 1, " rounds", " attacks")+" to drop")),
		)
		bars = append(bars, chart.Bar{Label: name, Value: m.MeanHP, Text: fmt.Sprintf("%.1f", m.MeanHP), Marked: current})
		ranking = append(ranking, RankResult{string(m.Ruleset), current, m.MeanHP, finite(m.Drop.Mean)})
	}
	r := v.reply(card)
	r.Result.Ranking = ranking
	png, err := chart.Ranked("Mean damage under each ruleset", "The same attack, against the same target.", bars)
	r.illustrate("rulesets.png", "Mean damage under each ruleset: "+barWords(bars), png)
	return r, err
}
