package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
	"gambeson/internal/view/chart"
)

// Question is an attack whose odds were asked. Attacker may be nil.
type Question struct {
	Plan             combat.Plan
	Attacker, Target *rules.Creature
	// From is where the attacker would first move to on a map, or nil. OutOfReach says that no move would do.
	From       *grid.Position
	OutOfReach bool
}

func (q Question) title() string {
	return names.Clip(esc(strings.Join(nonEmpty(combat.RefOf(q.Attacker).Name, q.Target.Name), " → ")), 170)
}

// attackWords describes what is thrown, in plain text.
func (q Question) attackWords() string {
	strikes := q.Plan.Strikes()
	s := strikes[0]
	if slices.ContainsFunc(strikes, func(other rules.Strike) bool { return other.Name != s.Name }) {
		return q.Plan.With + ": " +
			rules.DescribeRoutine(names.Of(strikes, func(s rules.Strike) string { return s.Name }))
	}
	words := hitWords(s.ToHit)
	if s.Name != "" {
		words = s.Name + ": " + words
	}
	if s.Damage != nil {
		words += ", " + s.Damage.Damage().String()
	}
	if !s.Sneak.IsZero() {
		words += ", sneak " + s.Sneak.String()
	}
	return times(len(strikes), words)
}

func finite(x float64) *float64 {
	if math.IsInf(x, 0) {
		return nil
	}
	return &x
}

func rounded(x float64) string {
	if math.IsInf(x, 0) {
		return "∞"
	}
	return tenths(x)
}

// Odds shows an attack's exact odds.
func (v View) Odds(q Question, o *odds.Odds) (Reply, error) {
	card := &card{title: fmt.Sprintf("%s · %.2f damage on average", q.title(), o.MeanHP), colour: sky}
	card.footer = []string{"Exact odds · " + v.rulesFooter()}
	card.add(esc(q.attackWords()), q.whereWords())
	var first rules.AttackRoll
	strikes := q.Plan.Strikes()
	v.book.Aim(&first, &strikes[0], q.Attacker, q.Target, q.Plan.Spent)
	card.add(modeWords(first.Circumstances))
	card.add(listLine("Counted", counted(&first)), listLine("Left out", o.LeftOut))
	if slices.ContainsFunc(strikes, explodes) {
		card.add("Exploding dice are followed until the chance of more is below 10⁻¹².")
	}
	var bars []chart.Bar
	var outcomes []string
	for _, outcome := range rules.Outcomes {
		if chance := o.Outcomes[outcome]; chance > 0 {
			bars = append(bars, chart.Bar{Label: outcomeWords[outcome], Value: chance, Text: percent(chance)})
			outcomes = append(outcomes, outcomeWords[outcome]+": "+percent(chance))
		}
	}
	each, inAll := "Outcomes", "Damage after DR"
	if o.Strikes > 1 {
		each, inAll = "Each of up to "+number(o.Strikes)+" attacks, on average", "Damage after DR, in all"
	}
	var stagger string
	if v.book.Uses(rules.Stagger) {
		stagger = fmt.Sprintf("Mean stagger %.2f", o.MeanStagger)
	}
	damage := damageWords(o)
	card.section(each, outcomes...)
	card.section(inAll, append(damage, stagger)...)
	if v.seesHP(q.Target.GMControlled()) {
		card.section("To drop "+esc(q.Target.Name), dropWords(o, q.Target)...)
	}
	card.tail = v.optionNotes(q.Plan.Attack, !first.Sneak.IsZero())

	r := v.reply(card)
	r.Result.Odds = &OddsResult{
		o.Outcomes, o.Damage, o.MeanHP, o.MeanStagger, finite(o.Drop.Mean), o.Drop.Median, o.Drop.P90, o.LeftOut,
	}
	png, err := chart.Odds(each, "Exact odds under the "+string(v.book.Ruleset())+" rules", bars, o.Damage, o.MeanHP)
	figures := strings.Join(slices.Concat(outcomes, damage), ". ")
	r.illustrate("odds.png", "Bars for the outcomes, and columns for the damage. "+figures+".", png)
	return r, err
}

// counted names the effects and features that change the numbers of an attack roll.
func counted(roll *rules.AttackRoll) []string {
	all := slices.Concat(roll.Shapers, []string{roll.Keen, roll.Hardened})
	for _, part := range slices.Concat(roll.Boosts, roll.Parts) {
		all = append(all, part.Name)
	}
	for _, term := range roll.Defence.Raised {
		all = append(all, term.Label)
	}
	slices.Sort(all)
	return nonEmpty(slices.Compact(all)...)
}

func listLine(heading string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return heading + ": " + esc(commas(items...)) + "."
}

func explodes(s rules.Strike) bool {
	return s.Damage.Damage().Sum().Plus(s.ToHit).Plus(s.Sneak).Explodes()
}

var outcomeWords = map[rules.Outcome]string{
	rules.Avoided: "Avoided", rules.Blocked: "Blocked", rules.Absorbed: "Absorbed by DR",
	rules.Reduced: "Reduced by DR", rules.Hit: "Hit", rules.Critical: "Critical",
}

func damageWords(o *odds.Odds) []string {
	if len(o.Damage) == 1 {
		return []string{"Never any"}
	}
	// quantile is the least damage that this share of the damaging rolls do not pass.
	quantile := func(share float64) int {
		left := share * (1 - o.Damage[0])
		for amount := 1; amount < len(o.Damage); amount++ {
			left -= o.Damage[amount]
			if left <= 0 {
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
	mean := bold(rounded(o.Drop.Mean)) + " attacks on average"
	if o.Strikes > 1 {
		mean = bold(rounded(o.Drop.Mean)) + " rounds of these attacks on average"
	}
	switch d := o.Drop; {
	case target.HP == 0:
		return []string{"It is down already."}
	case math.IsInf(d.Mean, 0):
		return []string{"Never: this cannot do it."}
	case d.P90 == 0:
		return []string{mean, "The median and the 90th percentile are past the limit on counting."}
	default:
		return []string{mean, fmt.Sprintf("Median %d; 9 times in 10 within %d", d.Median, d.P90)}
	}
}
