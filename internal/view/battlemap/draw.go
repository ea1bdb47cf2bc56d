package battlemap

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"strconv"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"gambeson/internal/grid"
)

// colour is red, green, blue and opacity, as in CSS.
type colour uint32

// RGBA makes it a color.Color.
func (c colour) RGBA() (r, g, b, a uint32) {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}.RGBA()
}

func (c colour) faded(opacity uint8) colour { return c&^0xff | colour(opacity) }

// The sides, and what marks them, are from the Okabe-Ito palette.
const (
	night     colour = 0x1b1e25ff
	fog       colour = 0x272b34ff
	stone     colour = 0x5b606cff
	ink       colour = 0x14161aff
	white     colour = 0xffffffff
	pale      colour = 0xc9cdd6ff
	grey      colour = 0x74777eff
	timber    colour = 0xb9772eff
	blue      colour = 0x0067a5ff
	sky       colour = 0x2fa4ecff
	vermilion colour = 0xbf3f00ff
	orange    colour = 0xf07d00ff
	gold      colour = 0xffd21fff
	green     colour = 0x00b884ff
	purple    colour = 0x9b4fb8ff
)

// A picture is about so many pixels wide, which is twice a phone. One of a large map grows, up to the most.
const (
	usualPixels, mostPixels = 784, 1080
	// fewestPixels is a square's width, while the picture can still grow.
	fewestPixels, largestSquare = 20, 96
	jpegQuality                 = 72
)

// Picture is a file, and the extension that its name should have.
type Picture struct {
	Data      []byte
	Extension string
}

// Draw paints a scene. painting is what its Painting stands for; with nil, the map is drawn from its layout.
func Draw(s *Scene, painting image.Image) (Picture, error) {
	c, err := newCanvas(s)
	if err != nil {
		return Picture{}, err
	}
	c.ground(painting)
	c.shading()
	c.walls(painting != nil)
	c.routes()
	c.trail()
	c.zoneNames()
	c.tokens()
	c.frame()
	c.pointers()

	var out bytes.Buffer
	if painting != nil || c.cell <= fewestPixels && len(s.Walls) > len(s.Terrain)/4 {
		err = jpeg.Encode(&out, c.pixels, &jpeg.Options{Quality: jpegQuality})
		return Picture{out.Bytes(), "jpg"}, err
	}
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, c.pixels)
	return Picture{out.Bytes(), "png"}, err
}

// canvas is a scene being painted.
type canvas struct {
	*gg.Context
	*Scene
	pixels *image.RGBA
	// cell is a square's width, and board where the window lies, in pixels.
	cell  int
	board image.Rectangle
	// lettering is the size of the smallest text that a phone shows well.
	lettering float64
	font      *opentype.Font
	faces     map[int]font.Face
}

func newCanvas(s *Scene) (*canvas, error) {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	squares := span(s.Window)
	cell := min(max(usualPixels/squares, fewestPixels), mostPixels/squares, largestSquare)
	c := &canvas{Scene: s, cell: cell, font: parsed, faces: map[int]font.Face{}}
	size := s.Window.Size().Mul(cell)
	c.lettering = float64(max(size.X, usualPixels*2/3)) / 33
	margin := image.Pt(int(c.lettering*1.6), int(c.lettering*1.4))
	if s.Window.Max.Y >= 100 {
		margin.X = int(c.lettering * 2.1)
	}
	c.board = image.Rectangle{Max: size}.Add(margin)
	c.pixels = image.NewRGBA(image.Rectangle{Max: c.board.Max.Add(image.Pt(6, 6))})
	c.Context = gg.NewContextForRGBA(c.pixels)
	return c, nil
}

// squares turns a length in squares into pixels.
func (c *canvas) squares(n float64) float64 { return n * float64(c.cell) }

// place returns where a point of the map is in the picture.
func (c *canvas) place(p grid.Point) (x, y float64) {
	return float64(c.board.Min.X) + float64((p.X-c.Window.Min.X*grid.Unit)*c.cell)/grid.Unit,
		float64(c.board.Min.Y) + float64((p.Y-c.Window.Min.Y*grid.Unit)*c.cell)/grid.Unit
}

// cellOf returns a square's pixels.
func (c *canvas) cellOf(s grid.Square) image.Rectangle {
	corner := pointOf(s).Sub(c.Window.Min).Mul(c.cell).Add(c.board.Min)
	return image.Rect(0, 0, c.cell, c.cell).Add(corner)
}

// edgeOf returns a strip along one of a rectangle's sides, inside it.
func edgeOf(r image.Rectangle, side grid.Square, width int) image.Rectangle {
	return r.Intersect(r.Add(image.Pt(side.X*(r.Dx()-width), side.Y*(r.Dy()-width))))
}

func (c *canvas) wash(r image.Rectangle, with colour) {
	draw.Draw(c.pixels, r, image.NewUniform(with), image.Point{}, draw.Over)
}

func (c *canvas) fill(with colour) {
	c.SetColor(with)
	c.Fill()
}

func (c *canvas) stroke(with colour, width float64) {
	c.SetColor(with)
	c.SetLineWidth(width)
	c.Stroke()
}

func (c *canvas) face(size float64) font.Face {
	whole := max(1, int(size))
	if c.faces[whole] == nil {
		// Never fails.
		c.faces[whole], _ = opentype.NewFace(c.font, &opentype.FaceOptions{Size: float64(whole), DPI: 72})
	}
	return c.faces[whole]
}

func (c *canvas) measure(text string, size float64) float64 {
	return float64(font.MeasureString(c.face(size), text).Ceil())
}

// write centres a text on a point.
func (c *canvas) write(text string, size, x, y float64, with colour) {
	const capitalHeight = 0.72
	dot := fixed.P(int(x-c.measure(text, size)/2+0.5), int(y+size*capitalHeight/2+0.5))
	(&font.Drawer{Dst: c.pixels, Src: image.NewUniform(with), Face: c.face(size), Dot: dot}).DrawString(text)
}

// tag writes on a rounded slip, which is moved if need be to stay on the board.
func (c *canvas) tag(text string, size, x, y float64, paper colour) {
	w, h := c.measure(text, size)+size*0.6, size*1.2
	x = max(float64(c.board.Min.X)+w/2, min(x, float64(c.board.Max.X)-w/2))
	y = max(float64(c.board.Min.Y)+h/2, min(y, float64(c.board.Max.Y)-h/2))
	c.DrawRoundedRectangle(x-w/2, y-h/2, w, h, h/3)
	c.fill(paper)
	c.write(text, size, x, y, white)
}

// frame covers whatever has strayed off the board, and names the columns and rows: all, or as many as have room.
func (c *canvas) frame() {
	whole := c.pixels.Rect
	for i, width := range []int{c.board.Min.Y, whole.Max.X - c.board.Max.X, whole.Max.Y - c.board.Max.Y,
		c.board.Min.X} {
		c.wash(edgeOf(whole, sides[i], width), night)
	}
	every := func(room float64) int { return int(room)/c.cell + 1 }
	columns, rows := every(c.lettering*1.1), every(c.lettering*1.1)
	if c.Window.Max.X > 26 {
		columns = every(c.lettering * 1.8)
	}
	for x := c.Window.Min.X; x < c.Window.Max.X; x += columns {
		at, _ := c.place(grid.Square{X: x}.Centre())
		name := grid.ColumnName(x)
		at = min(at, float64(whole.Max.X)-c.measure(name, c.lettering)/2)
		c.write(name, c.lettering, at, float64(c.board.Min.Y)/2, pale)
	}
	for y := c.Window.Min.Y; y < c.Window.Max.Y; y += rows {
		_, at := c.place(grid.Square{Y: y}.Centre())
		c.write(strconv.Itoa(y+1), c.lettering, float64(c.board.Min.X)/2, at, pale)
	}
}
