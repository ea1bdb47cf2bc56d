package chart

// Tone is how bad a share of a bar is. The worse it is, the more it stands out.
type Tone int

// The tones.
const (
	Good Tone = iota
	Neutral
	Bad
	Worst
)

var toneColours = [...]string{Good: sky, Neutral: faint, Bad: orange, Worst: "#7a1f00"}

// Key names the share that has some tone.
type Key struct {
	Tone  Tone
	Label string
}

// Stack is one labelled bar, whose shares of the whole are in the order of its panel's keys.
type Stack struct {
	Label, Text string
	Shares      []float64
	// Marked sets the label in bold.
	Marked bool
}

// Panel is some stacks with their keys, under a heading that may be empty.
type Panel struct {
	Heading string
	Keys    []Key
	Stacks  []Stack
}

const (
	headingHeight, keyHeight, stackHeight = 64, 40, 78
	keysInRow                             = 2
)

func (p *Panel) height() int {
	height := len(p.Stacks)*stackHeight + (len(p.Keys)+keysInRow-1)/keysInRow*keyHeight
	if p.Heading != "" {
		height += headingHeight
	}
	return height
}

// Shares draws panels of stacked bars, one below another.
func Shares(title, subtitle string, panels ...Panel) ([]byte, error) {
	height := 0
	for i := range panels {
		height += panels[i].height()
	}
	c, err := newCanvas(height, title, subtitle)
	if err != nil {
		return nil, err
	}
	for _, p := range panels {
		if p.Heading != "" {
			c.text(c.large, ink, p.Heading, margin, c.y+54, left)
			c.y += headingHeight
		}
		for _, s := range p.Stacks {
			c.stack(s, p.Keys)
		}
		c.keys(p.Keys)
	}
	return c.png()
}

func (c *canvas) stack(s Stack, keys []Key) {
	const gap, barTop, barHeight = 20, 42, 30
	face, label := c.regular, []rune(s.Label)
	if s.Marked {
		face = c.bold
	}
	for room := inner - gap - c.measure(c.bold, s.Text); len(label) > 1 && c.measure(face, string(label)) > room; {
		label = append(label[:len(label)-2], '…')
	}
	c.text(face, ink, string(label), margin, c.y+32, left)
	c.text(c.bold, ink, s.Text, width-margin, c.y+32, right)
	c.box(rule, margin, c.y+barTop, inner, barHeight)
	x := margin
	for i, share := range s.Shares {
		if w := inner * share; w > 0 {
			c.box(toneColours[keys[i].Tone], min(x, margin+inner-3), c.y+barTop, max(3, w), barHeight)
			x += w
		}
	}
	c.y += stackHeight
}

func (c *canvas) keys(keys []Key) {
	for i, key := range keys {
		x := margin + float64(i%keysInRow)*inner/keysInRow
		c.box(toneColours[key.Tone], x, c.y+10, 24, 24)
		c.text(c.regular, ink, key.Label, x+34, c.y+31, left)
		if i%keysInRow == keysInRow-1 || i == len(keys)-1 {
			c.y += keyHeight
		}
	}
}
