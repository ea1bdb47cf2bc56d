package view

import (
	"cmp"
	"fmt"
	"math"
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
	return capital(when(f.Gear.Magic != 0, signed(f.Gear.Magic)+" ") + v.book.Build(f.Gear).String())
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

func priceMarks(p rules.Price) []string {
	return present(when(p.Clunky, "clunky"), when(p.NeedsStrength > 0, "too heavy"), when(p.Untrained, "untrained"))
}

// priceWords says all that changing from one armour to another costs.
func (v View) priceWords(wearer *rules.Creature, now, f odds.Fitting) string {
	p, model := f.Price, odds.Model(wearer)
	first := func(g rules.Gear) rules.Layer {
		model.Gear = g
		return v.book.Defence(model, rules.Situation{}).Layers()[0]
	}
	was, would := first(now.Gear), first(f.Gear)
	return strings.Join(present(
		when(p.NeedsStrength > 0, fmt.Sprintf("%d ft of speed, as it needs STR %d", rules.TooHeavySpeed, p.NeedsStrength)),
		when(p.Clunky && !now.Price.Clunky, "disadvantage on DEX checks and initiative"),
		when(p.Heavier, "proficiency with "+p.Weight.String()+" armour"+when(p.Untrained, ", which the class does not give")),
		esc(few(p.Loses, 4)),
		when(would.Below.Total < was.Below.Total, fmt.Sprintf("%s %s → %s", was.Kind, number(was.Below.Total), number(would.Below.Total))),
		when(f.Stagger-now.Stagger >= odds.Noticeable, "stagger "+tenths(now.Stagger)+" → "+tenths(f.Stagger)+" a round"),
	), "; ")
}

// wearCommand is what to type to put on one of the wardrobe's armours.
func (v View) wearCommand(g rules.Gear) string {
	options := string(cmp.Or(g.Armour, rules.NoArmour))
	if usual := v.book.ArmourRow(g); g.Material != "" && usual.Build == v.book.Build(g) {
		options = string(usual.Armour)
	} else if g.Material != "" {
		options += " material:" + string(g.Material) + when(v.book.Build(g).Reinforced, " reinforced:true")
	}
	return "`/armour set armour:" + options + "`"
}

func (v View) armourVerdict(a odds.Advice) string {
	if a.Chosen.Current {
		return fmt.Sprintf("Stay as you are: nothing%s beats %s here, at %.1f damage a round.",
			when(a.Beaten(), " that suits you"), strings.ToLower(v.fittingName(a.Now)), a.Now.HP)
	}
	change := either(a.Chosen.Gear.Armour == "", "Shed your armour", "Wear "+v.fittingWords(a.Chosen))
	return fmt.Sprintf("%s: %.1f damage a round, against %.1f now.", change, a.Chosen.HP, a.Now.HP)
}

func (v View) adviceLines(q ArmourQuestion, a odds.Advice) []string {
	lines := []string{bold(v.armourVerdict(a))}
	if !a.Chosen.Current {
		price := v.priceWords(q.Wearer, a.Now, a.Chosen)
		lines = append(lines, when(price != "", "Its price: "+price+"."), v.wearCommand(a.Chosen.Gear))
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
		return []string{"Each round: " + when(q.Count > 1, number(q.Count)+" × ") + esc(burstWords(q.Burst))}
	}
	lines := []string{"Each round: " + esc(Question{Plan: q.Plan}.attackWords())}
	if q.Other == nil {
		return lines
	}
	least := slices.MinFunc(fittings, func(a, b odds.Fitting) int { return cmp.Compare(a.Other.HP, b.Other.HP) }).Other.HP
	matters := slices.ContainsFunc(fittings, func(f odds.Fitting) bool { return math.Abs(f.Other.HP-least) >= odds.Noticeable })
	damage := tenths(a.Now.Other.HP) + " damage in any armour."
	if matters {
		damage = tenths(a.Now.Other.HP) + " damage now" + when(!a.Chosen.Current, ", and "+tenths(a.Chosen.Other.HP)+" after the change") +
			". Name it in `with` to rank by that."
	}
	ready := when(q.OtherShare() > 0, fmt.Sprintf("ready in %.0f%% of rounds", 100*q.OtherShare()))
	return append(lines, "Or its "+esc(q.Other.Name)+bracket(ready)+": "+damage)
}

// ArmourRanking shows every armour against one foe, best first.
func (v View) ArmourRanking(q ArmourQuestion, fittings []odds.Fitting) (Reply, error) {
	foe := when(q.Count > 1, number(q.Count)+" × ") + q.Foe.Name
	card := &card{title: "Armour for " + names.Clip(esc(q.Wearer.Name+" against "+foe), 200), colour: sky}
	card.footer = []string{"From full health, with every attack made and nothing recovering between rounds.", v.rulesFooter()}
	a := odds.Advise(q.Threat, fittings)
	marks := names.Clip(v.marks(odds.Model(q.Wearer)), 250)
	card.add(v.adviceLines(q, a)...)
	card.paragraph(append(threatLines(q, a, fittings), when(marks != "", "Throughout: "+esc(marks)))...)
	card.paragraph(v.rankLines(fittings, v.seesHP(q.Wearer.IsMonster()) && fittings[0].Rounds > 0)...)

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
	lines := []string{dotted("Damage a round", when(withRounds, "rounds survived"), "armour")}
	for i, f := range fittings {
		label := v.fittingName(f) + bracket(slices.Concat(v.usualNames(f), priceMarks(f.Price))...)
		label = either(f.Current, bold(label+" ◀ worn now"), label)
		if i > 0 && f.Ties(fittings[i-1]) && length(lines[len(lines)-1], label) < maxFieldValue {
			lines[len(lines)-1] += ", " + strings.ToLower(label)
		} else {
			lines = append(lines, dotted(bold(tenths(f.HP)), when(withRounds, rounded(f.Rounds)), label))
		}
	}
	return lines
}

// rankBars has every armour if they are few, and otherwise the best, the worst, none, and those that the advice is about.
func (v View) rankBars(fittings []odds.Fitting, a odds.Advice) (bars []chart.Bar) {
	const charted = 8
	rank := 0
	for i, f := range fittings {
		if i == 0 || !f.Ties(fittings[i-1]) {
			rank = i + 1
		}
		if i < charted || len(fittings) <= 2*charted || f.Current || f.Gear == a.Chosen.Gear || f.Gear.Armour == "" || i == len(fittings)-1 {
			note := cmp.Or(when(f.Current, "now"), when(f.Price.NeedsStrength > 0, "too heavy"), when(f.Price.Untrained, "untrained"))
			label := fmt.Sprintf("%d. %s%s", rank, names.Clip(v.fittingName(f), 30), bracket(note))
			bars = append(bars, chart.Bar{Label: label, Value: f.HP, Text: tenths(f.HP), Marked: f.Current})
		}
	}
	return bars
}
