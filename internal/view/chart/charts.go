package chart

import (
	"fmt"
	"slices"
)

// Bar is one labelled bar.
type Bar struct {
	Label string
	Value float64
	// Text is the value in words.
	Text string
	// Marked sets the bar apart in bold and in colour. Its label should say why.
	Marked bool
}

const barHeight = 62

// bars puts each label above its bar, which leaves both the whole width. A full bar is worth at least most.
func (c *canvas) bars(bars []Bar, most float64) {
	for _, b := range bars {
		most = max(most, b.Value)
	}
	for _, b := range bars {
		face, colour := c.regular, blue
		if b.Marked {
			face, colour = c.bold, orange
		}
		c.text(face, ink, b.Label, margin, c.y+30, left)
		c.text(c.bold, ink, b.Text, width-margin, c.y+30, right)
		c.box(rule, margin, c.y+39, inner, 17)
		if b.Value > 0 {
			c.box(colour, margin, c.y+39, max(2, inner*b.Value/most), 17)
		}
		c.y += barHeight
	}
}

// Ranked draws bars in the order given.
func Ranked(title, subtitle string, bars []Bar) ([]byte, error) {
	c, err := newCanvas(len(bars)*barHeight, title, subtitle)
	if err != nil {
		return nil, err
	}
	c.bars(bars, 0)
	return c.png()
}

// Odds draws the outcomes, and below them the chance of each amount of damage. No damage at all is
// given in words: it is usually so likely that its column would flatten the others.
func Odds(title, subtitle string, outcomes []Bar, damage []float64, mean float64) ([]byte, error) {
	const captionHeight, plotHeight, maxColumns = 110, 190, 60
	most, height := len(damage)-1, len(outcomes)*barHeight+captionHeight
	if most > 0 {
		height += plotHeight + axisHeight
	}
	c, err := newCanvas(height, title, subtitle)
	if err != nil {
		return nil, err
	}
	c.bars(outcomes, 1)
	if most == 0 {
		c.text(c.large, ink, "It never does any damage", margin, c.y+56, left)
		return c.png()
	}

	tail := 0.0 // the last thousandth of the damaging rolls would only stretch the axis
	for most > 1 && tail+damage[most] < (1-damage[0])/1000 {
		tail += damage[most]
		most--
	}
	per := (most + maxColumns - 1) / maxColumns
	columns := make([]float64, (most+per-1)/per)
	for amount := 1; amount <= most; amount++ {
		columns[(amount-1)/per] += damage[amount]
	}
	tallest := slices.Max(columns)
	c.text(c.large, ink, fmt.Sprintf("Damage after DR: %.2f on average", mean), margin, c.y+56, left)
	scale := fmt.Sprintf("None at all: %.0f%%. Tallest column: %.1f%%.", 100*damage[0], 100*tallest)
	c.text(c.regular, faint, scale, margin, c.y+92, left)
	c.y += captionHeight + plotHeight

	w := inner / float64(len(columns))
	for i, chance := range columns {
		h := plotHeight * chance / tallest
		c.box(green, margin+float64(i)*w+1, c.y-h, w-2, h)
	}
	c.axis(1, most, func(amount int) float64 { return margin + (float64(amount)-0.5)*w/float64(per) })
	return c.png()
}

// Layer is a layer of defence, which catches totals from From up to but not including Below.
type Layer struct {
	Label, Effect string
	From, Below   int
	// Open marks a layer that goes on for every higher total. Below is then ignored.
	Open bool
	// Gap marks the totals that no layer catches.
	Gap bool
}

// Defence draws each layer as a bar along the attack roll's total.
func Defence(title, subtitle string, layers []Layer) ([]byte, error) {
	const rowHeight = 88
	c, err := newCanvas(len(layers)*rowHeight+8+axisHeight, title, subtitle)
	if err != nil {
		return nil, err
	}
	least, most := 0, 24
	for _, l := range layers {
		least, most = min(least, l.Below-3), max(most, l.From+4, l.Below+3)
	}
	edge := func(total int) float64 { return margin + inner*float64(total-least)/float64(most+1-least) }
	for i, l := range layers {
		from, below := max(l.From, least), l.Below
		if l.Open {
			below = most + 1
		}
		colour := []string{sky, orange, blue}[i%3]
		if l.Gap {
			colour = faint
		}
		c.text(c.bold, ink, l.Label, margin, c.y+34, left)
		c.text(c.regular, ink, l.Effect, width-margin, c.y+34, right)
		c.box(rule, margin, c.y+46, inner, 36)
		for total := from; total < below; total++ { // a cell for each total, so that they can be counted
			c.box(colour, edge(total)+1, c.y+46, edge(total+1)-edge(total)-2, 36)
		}
		c.y += rowHeight
	}
	c.y += 8
	c.axis(least, most, func(total int) float64 { return (edge(total) + edge(total+1)) / 2 })
	return c.png()
}
