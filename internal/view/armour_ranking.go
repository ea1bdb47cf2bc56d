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

// ArmourQuestion asks what to wear against a threat. Veiled keeps the foe's attacks out of the answer.
type ArmourQuestion struct {
	odds.Threat
	Wearer *rules.Creature
	Veiled bool
}

func (v View) fittingName(f odds.Fitting) string {
	if !v.book.Uses(rules.Construction) || !f.Gear.Worn() || f.Gear.Armour.IsOwn() {
		return capital(v.book.ArmourName(f.Gear))
	}
	return capital(spaced(magicBonus(f.Gear.Magic), v.book.Build(f.Gear).String()))
}

// usualNames gives the armours of the twelve that count as this one.
func (v View) usualNames(f odds.Fitting) (usual []string) {
	if !v.book.Uses(rules.Construction) || f.Gear.Armour.IsOwn() {
		return nil
	}
	for _, row := range v.book.Armours() {
		if row.Armour.IsStandard() && row.Build == v.book.Build(f.Gear) {
			usual = append(usual, row.Armour.Label())
		}
	}
	return usual
}

func (v View) fittingWords(f odds.Fitting) string {
	return strings.ToLower(v.fittingName(f)) + bracket(v.usualNames(f)...)
}

func priceMarks(p rules.ArmourPenalties) (marks []string) {
	if p.Clunky {
		marks = append(marks, "clunky")
	}
	if p.NeedsStrength > 0 {
		marks = append(marks, "too heavy")
	}
	if p.Untrained {
		marks = append(marks, "untrained")
	}
	return marks
}

// priceWords says all that changing from one armour to another costs.
func (v View) priceWords(wearer *rules.Creature, now, f odds.Fitting) string {
	p, model := f.Price, odds.Model(wearer)
	first := func(g rules.Gear) rules.Layer {
		model.Gear = g
		return v.book.Defence(model, rules.Situation{}).Layers()[0]
	}
	var costs []string
	if p.NeedsStrength > 0 {
		costs = append(costs, fmt.Sprintf("%d ft of speed, as it needs STR %d", rules.TooHeavySpeed, p.NeedsStrength))
	}
	if p.Clunky && !now.Price.Clunky {
		costs = append(costs, "disadvantage on DEX checks and initiative")
	}
	if p.Heavier {
		proficiency := "proficiency with " + p.Weight.String() + " armour"
		if p.Untrained {
			proficiency += ", which the class does not give"
		}
		costs = append(costs, proficiency)
	}
	costs = append(costs, esc(few(p.Loses, 4)))
	if was, would := first(now.Gear), first(f.Gear); would.Below.Total < was.Below.Total {
		costs = append(costs, fmt.Sprintf("%s %s → %s", was.Kind, number(was.Below.Total), number(would.Below.Total)))
	}
	if f.Stagger-now.Stagger >= odds.Noticeable {
		costs = append(costs, "stagger "+tenths(now.Stagger)+" → "+tenths(f.Stagger)+" a round")
	}
	return strings.Join(nonEmpty(costs...), "; ")
}

// wearCommand is what to type to put on one of the armours that were ranked.
func (v View) wearCommand(g rules.Gear) string {
	options := string(cmp.Or(g.Armour, rules.NoArmour))
	if usual := v.book.ArmourRow(g); g.Material != "" && usual.Build == v.book.Build(g) {
		options = string(usual.Armour)
	} else if g.Material != "" {
		options += " material:" + string(g.Material)
		if v.book.Build(g).Reinforced {
			options += " reinforced:true"
		}
	}
	return "`/armour set armour:" + options + "`"
}

func (v View) armourVerdict(a odds.Advice) string {
	if a.Chosen.Current {
		nothing := "nothing"
		if a.Beaten() {
			nothing = "nothing that suits you"
		}
		return fmt.Sprintf("Stay as you are: %s beats %s here, at %.1f damage a round.",
			nothing, strings.ToLower(v.fittingName(a.Now)), a.Now.HP)
	}
	change := "Shed your armour"
	if a.Chosen.Gear.Armour != "" {
		change = "Wear " + v.fittingWords(a.Chosen)
	}
	return fmt.Sprintf("%s: %.1f damage a round, against %.1f now.", change, a.Chosen.HP, a.Now.HP)
}

func (v View) adviceLines(q ArmourQuestion, a odds.Advice) []string {
	lines := []string{bold(v.armourVerdict(a))}
	if !a.Chosen.Current {
		if price := v.priceWords(q.Wearer, a.Now, a.Chosen); price != "" {
			lines = append(lines, "Its price: "+price+".")
		}
		lines = append(lines, v.wearCommand(a.Chosen.Gear))
	}
	if a.Beaten() {
		lines = append(lines, fmt.Sprintf("%s would let through only %.1f, at a price: %s.",
			capital(v.fittingWords(a.Best)), a.Best.HP, v.priceWords(q.Wearer, a.Now, a.Best)))
	}
	return lines
}

func burstWords(burst *rules.Known) string {
	step := burst.SavingThrow()
	return fmt.Sprintf("%s: DC %d %s save, %s", burst.Name, burst.Scale.DC, step.Save.Label(), burst.Attack.Damage)
}

// threatLines says what the ranking is against, and what else the foe may do.
func threatLines(q ArmourQuestion, a odds.Advice, fittings []odds.Fitting) []string {
	switch {
	case q.Veiled:
		return []string{"Its attacks are the GM's secret."}
	case q.Burst != nil:
		return []string{"Each round: " + times(q.Count, esc(burstWords(q.Burst)))}
	}
	lines := []string{"Each round: " + esc(Question{Plan: q.Plan}.attackWords())}
	if q.Other == nil {
		return lines
	}
	byOther := func(a, b odds.Fitting) int { return cmp.Compare(a.Other.HP, b.Other.HP) }
	spread := slices.MaxFunc(fittings, byOther).Other.HP - slices.MinFunc(fittings, byOther).Other.HP
	damage := tenths(a.Now.Other.HP) + " damage in any armour."
	if spread >= odds.Noticeable {
		damage = tenths(a.Now.Other.HP) + " damage now"
		if !a.Chosen.Current {
			damage += ", and " + tenths(a.Chosen.Other.HP) + " after the change"
		}
		damage += ". Name it in `with` to rank by that."
	}
	other := esc(q.Other.Name)
	if q.OtherShare() > 0 {
		other += fmt.Sprintf(" (ready in %.0f%% of rounds)", 100*q.OtherShare())
	}
	return append(lines, "Or its "+other+": "+damage)
}

// ArmourRanking shows every armour against one foe, best first.
func (v View) ArmourRanking(q ArmourQuestion, fittings []odds.Fitting) (Reply, error) {
	foe := times(q.Count, q.Foe.Name)
	card := &card{title: "Armour for " + names.Clip(esc(q.Wearer.Name+" against "+foe), 200), colour: sky}
	card.footer = []string{
		"From full health, with every attack made and nothing recovering between rounds.", v.rulesFooter(),
	}
	a := odds.Advise(q.Threat, fittings)
	marks := names.Clip(v.marks(odds.Model(q.Wearer)), 250)
	card.add(v.adviceLines(q, a)...)
	card.paragraph(append(threatLines(q, a, fittings), labelled("Throughout: ", esc(marks)))...)
	card.paragraph(v.rankLines(fittings, v.seesHP(q.Wearer.GMControlled()) && fittings[0].Rounds > 0)...)

	r := v.reply(card)
	for _, f := range fittings {
		rank := RankResult{Name: strings.ToLower(v.fittingName(f)), Current: f.Current, MeanHP: f.HP}
		if f.Rounds > 0 {
			rank.MeanToDrop = finite(f.Rounds)
		}
		r.Result.Ranking = append(r.Result.Ranking, rank)
	}
	bars := v.rankBars(fittings, a)
	png, err := chart.Ranked("Armour against "+foe, "Damage taken a round. "+v.rulesName()+".", bars)
	r.illustrate("armour.png", v.armourVerdict(a)+" Damage taken a round from "+foe+": "+barWords(bars), png)
	return r, err
}

func (v View) rankLines(fittings []odds.Fitting, withRounds bool) []string {
	lines := []string{"Damage a round · armour"}
	if withRounds {
		lines[0] = "Damage a round · rounds survived · armour"
	}
	for i, f := range fittings {
		label := v.fittingName(f) + bracket(slices.Concat(v.usualNames(f), priceMarks(f.Price))...)
		if f.Current {
			label = bold(label + " ◀ worn now")
		}
		switch {
		case i > 0 && f.Ties(fittings[i-1]) && length(lines[len(lines)-1], label) < maxFieldValue:
			lines[len(lines)-1] += ", " + strings.ToLower(label)
		case withRounds:
			lines = append(lines, dotted(bold(tenths(f.HP)), rounded(f.Rounds), label))
		default:
			lines = append(lines, dotted(bold(tenths(f.HP)), label))
		}
	}
	return lines
}

// rankBars has every armour if they are few. Otherwise it has the best, the worst, none, and those of the advice.
func (v View) rankBars(fittings []odds.Fitting, a odds.Advice) (bars []chart.Bar) {
	const charted = 8
	rank := 0
	for i, f := range fittings {
		if i == 0 || !f.Ties(fittings[i-1]) {
			rank = i + 1
		}
		notable := f.Current || f.Gear == a.Chosen.Gear || f.Gear.Armour == "" || i == len(fittings)-1
		if notable || i < charted || len(fittings) <= 2*charted {
			label := fmt.Sprintf("%d. %s%s", rank, names.Clip(v.fittingName(f), 30), bracket(barNote(f)))
			bars = append(bars, chart.Bar{Label: label, Value: f.HP, Text: tenths(f.HP), Marked: f.Current})
		}
	}
	return bars
}

func barNote(f odds.Fitting) string {
	switch {
	case f.Current:
		return "now"
	case f.Price.NeedsStrength > 0:
		return "too heavy"
	case f.Price.Untrained:
		return "untrained"
	}
	return ""
}
