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
	var shield string
	if g.Shield != "" {
		shield = spaced(magicBonus(g.ShieldMagic), string(g.Shield), "shield")
	}
	return capital(commas(v.book.ArmourName(g), shield))
}

// magicBonus is empty for gear that is not magical.
func magicBonus(n int) string {
	if n == 0 {
		return ""
	}
	return signed(n)
}

func drawbackWords(d rules.Drawbacks) (lines []string) {
	if d.Clunky {
		lines = append(lines, "Clunky: disadvantage on DEX checks and initiative.")
	}
	if d.Noisy {
		lines = append(lines, "Disadvantage on Stealth.")
	}
	if d.NeedsStrength > 0 {
		lines = append(lines,
			fmt.Sprintf("Too heavy below STR %d: speed −%d ft.", d.NeedsStrength, rules.TooHeavySpeed))
	}
	if d.Distracting {
		lines = append(lines, "Worn without proficiency: disadvantage on Concentration.")
	}
	return lines
}

// defenceLines gives each number of a defence with its sum.
func (v View) defenceLines(c *rules.Creature) []string {
	c = v.Seen(c)
	if !v.seesDefence(c.GMControlled()) {
		return []string{"The GM keeps these numbers secret."}
	}
	lines := []string{v.gearWords(c.Gear)}
	for _, layer := range v.book.Defence(c, rules.Situation{}).Layers() {
		name := capital(layer.Kind)
		if layer.Kind == rules.BlockLayer {
			lines = append(lines, name+" "+worked(layer.Block)+", which blocks below "+bold(number(layer.Below.Total)))
			continue
		}
		if !layer.Always {
			lines = append(lines, name+" "+worked(layer.Below))
		}
		if layer.DR.Total > 0 {
			lines = append(lines, name+" DR "+worked(layer.DR))
		}
	}
	return append(nonEmpty(lines...), drawbackWords(v.book.Drawbacks(c))...)
}

// defenceBrief gives a defence on one line.
func (v View) defenceBrief(c *rules.Creature) string {
	c = v.Seen(c)
	return dotted(names.Of(v.book.Defence(c, rules.Situation{}).Layers(), func(l rules.Layer) string {
		if l.Always {
			return "DR " + number(l.DR.Total)
		}
		words := layerFigure(l)
		if l.DR.Total > 0 {
			words += bracket("DR " + number(l.DR.Total))
		}
		return words
	})...)
}

// ArmourSet shows a defence before and after a change of gear.
func (v View) ArmourSet(before, after *rules.Creature, given []rules.Mechanic) Reply {
	g := after.Gear
	card := &card{title: esc(after.Name) + " · " + v.gearWords(g), colour: green, footer: []string{v.rulesFooter()}}
	card.section("Before", v.gearWords(before.Gear), v.defenceBrief(before))
	card.section("After", v.defenceLines(after)...)
	if slices.Contains(rules.Coverages, g.Armour) { // then its material decides which of the twelve it counts as
		given = slices.DeleteFunc(given, func(m rules.Mechanic) bool {
			return m == rules.Construction || m == rules.Reinforcing
		})
	}
	card.note(v.ignored(given)...)
	if g.DefenceStyle && !g.Worn() {
		card.note("ℹ️ The Defence style counts only in worn armour.")
	}
	if g.HeavyArmourMaster && !v.book.Masters(g) {
		card.note("ℹ️ Heavy Armour Master counts only in heavy armour or a suit.")
	}
	return v.withCreature(after, v.change(card, after.Name+" changes gear: "+strings.ToLower(v.gearWords(g))))
}

// Armour shows a defence with its sums, and as a picture.
func (v View) Armour(c *rules.Creature) (Reply, error) {
	card := &card{title: esc(c.Name) + "'s defence", colour: blue, footer: []string{v.rulesFooter()}}
	card.add(v.defenceLines(c)...)
	if !v.seesDefence(c.GMControlled()) {
		return v.withCreature(c, v.reply(card)), nil
	}
	defence := v.book.Defence(v.Seen(c), rules.Situation{}).Layers()
	bands := bandLines(defence)
	card.section("An attack that totals…", bands...)
	r := v.withCreature(c, v.reply(card))
	png, err := chart.Defence("What each attack total meets", v.rulesName()+". "+v.criticalRule(), chartLayers(defence))
	alt := "Each layer of defence as a bar along the attack roll. " + strings.Join(bands, ". ") + "."
	r.illustrate("defence.png", alt, png)
	return r, err
}

func (v View) criticalRule() string {
	switch halves := v.book.CriticalHalves(); {
	case halves == 0 || !v.book.Uses(rules.DRBonus):
		return "A critical passes every layer."
	case halves == 1:
		return "A critical meets half armour DR."
	}
	return "A critical meets armour DR."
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
			caught, dr = append(caught, string(layer.Kind)), dr+layer.DR.Total
			if !layer.Always {
				below = min(below, layer.Below.Total)
			}
		}
		effect := fmt.Sprintf("−%d DR (%s)", dr, and(caught))
		switch {
		case caught == nil:
			effect = "passes every layer"
		case dr == 0:
			effect = "blocked"
		}
		if below == math.MaxInt {
			return append(lines, number(from)+" or more: "+effect)
		}
		lines, from = append(lines, span(from, below)+": "+effect), below
	}
}

func span(from, below int) string {
	if below-1 > from {
		return number(from) + " to " + number(below-1)
	}
	return number(from)
}

func chartLayers(d []rules.Layer) []chart.Layer {
	label := func(l rules.Layer) string { return fmt.Sprintf("%s, below %d", capital(l.Kind), l.Below.Total) }
	first := d[0].Below.Total
	layers := []chart.Layer{{Label: label(d[0]), Effect: "avoided", From: math.MinInt, Below: first}}
	top := first
	for _, l := range d[1:] {
		bar := chart.Layer{Label: label(l), Effect: "−" + number(l.DR.Total) + " DR", From: first, Below: l.Below.Total}
		if l.Kind == rules.BlockLayer {
			bar.Effect = "blocked"
		}
		if l.Always {
			bar.Label, bar.Below, bar.Open = capital(l.Kind)+", every hit", first, true
			return append(layers, bar)
		}
		layers, top = append(layers, bar), max(top, bar.Below)
	}
	return append(layers, chart.Layer{
		Label: fmt.Sprintf("Through, %d and up", top), Effect: "a clean hit",
		From: top, Below: top, Open: true, Gap: true,
	})
}

// TellEndedByArmour adds the end of an effect that does not outlast a creature's new armour, if it has one.
func (r *Reply) TellEndedByArmour(b *rules.Book, c *rules.Creature) {
	if name := b.EndedByArmour(c); name != "" {
		r.Content = spaced(r.Content, "⌛ "+esc(name)+" ends, now that "+esc(c.Name)+" wears armour.")
	}
}
