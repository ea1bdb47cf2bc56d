package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/view/chart"
)

func (v View) gearWords(g rules.Gear) string {
	shield := when(g.ShieldMagic != 0, signed(g.ShieldMagic)+" ") + string(g.Shield) + " shield"
	return capital(strings.Join(present(v.book.ArmourName(g), when(g.Shield != "", shield)), ", "))
}

func drawbackWords(d rules.Drawbacks) []string {
	return present(
		when(d.Clunky, "Clunky: disadvantage on DEX checks and initiative."),
		when(d.Noisy, "Disadvantage on Stealth."),
		when(d.NeedsStrength > 0, fmt.Sprintf("Too heavy below STR %d: speed −%d ft.", d.NeedsStrength, rules.TooHeavySpeed)),
		when(d.Distracting, "Worn without proficiency: disadvantage on Concentration."),
	)
}

// defenceLines gives each number of a defence with its sum.
func (v View) defenceLines(c *rules.Creature) []string {
	c = v.Seen(c)
	if !v.seesDefence(c.IsMonster()) {
		return []string{"The GM keeps these numbers secret."}
	}
	lines := []string{v.gearWords(c.Gear)}
	for _, layer := range v.book.Defence(c, rules.Situation{}).Layers() {
		name := capital(layer.Kind)
		if layer.Kind == rules.BlockLayer {
			lines = append(lines, name+" "+worked(layer.Block)+", which blocks below "+bold(number(layer.Below.Total)))
			continue
		}
		lines = append(lines, when(!layer.Always, name+" "+worked(layer.Below)), when(layer.DR.Total > 0, name+" DR "+worked(layer.DR)))
	}
	return append(present(lines...), drawbackWords(v.book.Drawbacks(c))...)
}

// defenceBrief gives a defence on one line.
func (v View) defenceBrief(c *rules.Creature) string {
	c = v.Seen(c)
	return dotted(names.Of(v.book.Defence(c, rules.Situation{}).Layers(), func(l rules.Layer) string {
		if l.Always {
			return "DR " + number(l.DR.Total)
		}
		if l.Kind == rules.BlockLayer {
			return "Block " + number(l.Block.Total) + bracket("below "+number(l.Below.Total))
		}
		return capital(l.Kind) + " " + number(l.Below.Total) + bracket(when(l.DR.Total > 0, "DR "+number(l.DR.Total)))
	})...)
}

// ArmourSet shows a defence before and after a change of gear.
func (v View) ArmourSet(before, after *rules.Creature, given []rules.Mechanic) Reply {
	card := &card{title: esc(after.Name) + " · " + v.gearWords(after.Gear), colour: green, footer: []string{v.rulesFooter()}}
	card.section("Before", v.gearWords(before.Gear), v.defenceBrief(before))
	card.section("After", v.defenceLines(after)...)
	if slices.Contains(rules.Coverages, after.Gear.Armour) { // then its material decides which of the twelve it counts as
		given = slices.DeleteFunc(given, func(f rules.Mechanic) bool { return f == rules.Construction || f == rules.Reinforcing })
	}
	g := after.Gear
	card.tail = append(v.ignored(given),
		when(g.DefenceStyle && !g.Worn(), "ℹ️ The Defence style counts only in worn armour."),
		when(g.HeavyArmourMaster && !v.book.Masters(g), "ℹ️ Heavy Armour Master counts only in heavy armour or a suit."))
	return v.of(after, v.change(card, after.Name+" changes gear: "+strings.ToLower(v.gearWords(after.Gear))))
}

// Armour shows a defence with its sums, and as a picture.
func (v View) Armour(c *rules.Creature) (Reply, error) {
	card := &card{title: esc(c.Name) + "'s defence", colour: blue, footer: []string{v.rulesFooter()}}
	card.add(v.defenceLines(c)...)
	if !v.seesDefence(c.IsMonster()) {
		return v.of(c, v.reply(card)), nil
	}
	defence := v.book.Defence(v.Seen(c), rules.Situation{}).Layers()
	bands := bandLines(defence)
	card.section("An attack that totals…", bands...)
	r := v.of(c, v.reply(card))
	meetsDR := v.book.CriticalHalves() > 0 && v.book.Uses(rules.DRBonus)
	critical := either(meetsDR, "A critical meets "+either(v.book.CriticalHalves() == 1, "half ", "")+"armour DR.", "A critical passes every layer.")
	png, err := chart.Defence("What each attack total meets", v.rulesName()+". "+critical, chartLayers(defence))
	r.illustrate("defence.png", "Each layer of defence as a bar along the attack roll. "+strings.Join(bands, ". ")+".", png)
	return r, err
}

// bandLines says what happens to each range of attack totals.
func bandLines(d []rules.Layer) []string {
	from := d[0].Below.Total
	lines := []string{fmt.Sprintf("%s or less: avoided", number(from-1))}
	for {
		var caught []string
		below, dr := math.MaxInt, 0
		for _, layer := range d[1:] {
			if !layer.Always && layer.Below.Total <= from {
				continue
			}
			if caught, dr = append(caught, string(layer.Kind)), dr+layer.DR.Total; !layer.Always {
				below = min(below, layer.Below.Total)
			}
		}
		effect := either(caught == nil, "passes every layer", either(dr == 0, "blocked", fmt.Sprintf("−%d DR (%s)", dr, and(caught))))
		if below == math.MaxInt {
			return append(lines, number(from)+" or more: "+effect)
		}
		lines, from = append(lines, span(from, below)+": "+effect), below
	}
}

func span(from, below int) string { return number(from) + when(below-1 > from, " to "+number(below-1)) }

func chartLayers(d []rules.Layer) []chart.Layer {
	first := d[0].Below.Total
	layers, top := []chart.Layer{{Label: fmt.Sprintf("%s, below %d", capital(d[0].Kind), first), Effect: "avoided", From: math.MinInt, Below: first}}, first
	for _, l := range d[1:] {
		effect := either(l.Kind == rules.BlockLayer, "blocked", fmt.Sprintf("−%d DR", l.DR.Total))
		if l.Always {
			return append(layers, chart.Layer{Label: capital(l.Kind) + ", every hit", Effect: effect, From: first, Below: first, Open: true})
		}
		below := l.Below.Total
		layers, top = append(layers, chart.Layer{Label: fmt.Sprintf("%s, below %d", capital(l.Kind), below), Effect: effect, From: first, Below: below}), max(top, below)
	}
	return append(layers, chart.Layer{Label: fmt.Sprintf("Through, %d and up", top), Effect: "a clean hit", From: top, Below: top, Open: true, Gap: true})
}
