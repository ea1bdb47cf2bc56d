// Package chart draws the bot's pictures.
//
// They are made for a phone: narrow, with large type. Each brings its own opaque background, so it
// reads the same on light and dark themes. Colours come from the Okabe-Ito palette, and every mark
// is labelled directly, so nothing depends on telling colours apart.
package chart

import (
	"bytes"
	"image/png"
	"strconv"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

const (
	width  = 720
	margin = 28.0
	inner  = width - 2*margin

	paper  = "#fbfaf7"
	ink    = "#1d1f23"
	faint  = "#5a5f69"
	rule   = "#dcdad3"
	blue   = "#0072b2"
	sky    = "#56b4e9"
	orange = "#e69f00"
	green  = "#009e73"
)

// canvas is a picture being drawn from the top down.
type canvas struct {
	*gg.Context
	regular, bold, large font.Face
	y                    float64
}

const headerHeight = 108

func newCanvas(bodyHeight int, title, subtitle string) (*canvas, error) {
	c := &canvas{Context: gg.NewContext(width, headerHeight+bodyHeight+int(margin)), y: headerHeight}
	for _, f := range []struct {
		face *font.Face
		ttf  []byte
		size float64
	}{{&c.regular, goregular.TTF, 26}, {&c.bold, gobold.TTF, 26}, {&c.large, gobold.TTF, 33}} {
		parsed, err := opentype.Parse(f.ttf)
		if err != nil {
			return nil, err
		}
		*f.face, err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: f.size, DPI: 72})
		if err != nil {
			return nil, err
		}
	}
	c.SetHexColor(paper)
	c.Clear()
	c.text(c.large, ink, c.clip(c.large, title), margin, 54, left)
	c.text(c.regular, faint, subtitle, margin, 90, left)
	return c, nil
}

// Where a text's x is, along its width.
const (
	left   = 0.0
	centre = 0.5
	right  = 1.0
)

// text draws on a baseline, moved if need be to stay inside the margins.
func (c *canvas) text(face font.Face, colour, text string, x, baseline, anchor float64) {
	w := c.measure(face, text)
	c.SetHexColor(colour)
	c.DrawString(text, max(margin, min(x-anchor*w, width-margin-w)), baseline)
}

// clip shortens a text to the picture's width.
func (c *canvas) clip(face font.Face, text string) string {
	for kept := []rune(text); c.measure(face, text) > inner; text = string(kept) + "…" {
		kept = kept[:len(kept)-1]
	}
	return text
}

func (c *canvas) measure(face font.Face, text string) float64 {
	c.SetFontFace(face)
	w, _ := c.MeasureString(text)
	return w
}

func (c *canvas) box(colour string, x, y, w, h float64) {
	c.SetHexColor(colour)
	c.DrawRectangle(x, y, w, h)
	c.Fill()
}

// axis draws a line at c.y with a labelled tick at round numbers from least to most.
func (c *canvas) axis(least, most int, x func(value int) float64) {
	c.box(faint, margin, c.y, inner, 2)
	step := 1
	for i := 0; (most-least)/step > 8; i++ { // 1, 2, 5, 10, 20…
		step = step * []int{4, 5, 4}[i%3] / 2
	}
	for value := least; value <= most; value++ {
		if value%step == 0 {
			c.box(faint, x(value)-1, c.y, 2, 9)
			c.text(c.regular, faint, strconv.Itoa(value), x(value), c.y+35, centre)
		}
	}
	c.y += axisHeight
}

const axisHeight = 44

func (c *canvas) png() ([]byte, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, c.Image())
	return out.Bytes(), err
}
