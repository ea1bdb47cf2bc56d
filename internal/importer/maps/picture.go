package maps

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"net/http"
	"regexp"
	"slices"

	"golang.org/x/image/webp"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
)

// The limits on a picture as it comes.
const (
	maxPixels, maxPixelsAcross = 40_000_000, 30_000
	// maxUnpacked is the bytes that decoding may take, which is enough for the most pixels in the usual forms.
	maxUnpacked = 4 * maxPixels
	// maxScans bounds the passes that a progressive JPEG makes over its pixels. Real ones have about ten.
	maxScans = 100
)

type pictureFormat struct {
	header func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// cost is the bytes that decoding takes for each pixel of a file whose header is sound.
	cost func(file []byte) float64
}

var pictureFormats = map[string]pictureFormat{
	"image/png":  {png.DecodeConfig, png.Decode, pngCost},
	"image/jpeg": {jpeg.DecodeConfig, jpeg.Decode, jpegCost},
	"image/webp": {webp.DecodeConfig, webp.Decode, webpCost},
}

func isPicture(file []byte) bool {
	_, known := pictureFormats[http.DetectContentType(file)]
	return known
}

func pngCost(file []byte) float64 {
	const headerAt, depthAt, interlaceAt = 12, 24, 28
	if !bytes.HasPrefix(file[headerAt:], []byte("IHDR")) {
		return 16
	}
	cost := 4.0
	if file[depthAt] == 16 {
		cost *= 2
	}
	if file[interlaceAt] != 0 {
		cost *= 2
	}
	return cost
}

func webpCost(file []byte) float64 {
	if bytes.Contains(file, []byte("VP8L")) || bytes.Contains(file, []byte("ALPH")) { // lossless, or transparent
		return 7
	}
	return 2
}

// adobeRGB is the marker of a JPEG whose samples are red, green and blue.
var adobeRGB = regexp.MustCompile(`(?s)Adobe.{6}\x00`)

// jpegCost goes by the frame's header. A progressive picture is held as four bytes to a sample while it is decoded.
func jpegCost(file []byte) float64 {
	const baseline, progressive, scan, worst = 0xc0, 0xc2, 0xda, 24
	const countAt, longestHeader = 9, 22
	rest := file[2:]
	for len(rest) >= longestHeader && rest[0] == 0xff && rest[1] > progressive && rest[1] != 0xff &&
		(rest[1] < 0xd0 || rest[1] > scan) {
		rest = rest[min(len(rest), 2+int(binary.BigEndian.Uint16(rest[2:]))):]
	}
	if bytes.Count(file, []byte{0xff, scan}) > maxScans {
		return math.Inf(1)
	}
	if len(rest) < longestHeader || rest[0] != 0xff || rest[1] < baseline || rest[1] > progressive {
		return worst
	}
	components := min(int(rest[countAt]), 4)
	samples, densest := 0.0, 1.0
	for i := range components {
		sampling := rest[countAt+2+3*i]
		density := float64(sampling>>4) * float64(sampling&0xf)
		samples, densest = samples+density, max(densest, density)
	}
	cost := samples / densest
	if rest[1] == progressive {
		cost *= 5
	}
	if components == 4 || rest[countAt+1] == 'R' || adobeRGB.Match(file) { // it is converted, into a second copy
		cost += 4
	}
	return cost
}

// packed is a picture that has been measured, and is safe to decode.
type packed struct {
	file          []byte
	format        pictureFormat
	width, height int
	// covers is how many squares it spans, which need not be whole.
	covers point
}

var errDamagedPicture = refusal.Newf("That map's picture is damaged, cut short, or not a still PNG, JPEG or WebP. " +
	"Save or export it again.")

func measure(file []byte) (*packed, error) {
	format, known := pictureFormats[http.DetectContentType(file)]
	if !known {
		return nil, errDamagedPicture
	}
	size, err := format.header(bytes.NewReader(file))
	if err != nil || min(size.Width, size.Height) < 1 {
		return nil, errDamagedPicture
	}
	pixels := float64(size.Width) * float64(size.Height)
	if pixels > maxPixels || max(size.Width, size.Height) > maxPixelsAcross {
		return nil, refusal.Newf("That picture is %d × %d pixels, and the limit is 40 million, with %d to a side. "+
			"Export it smaller: 70 pixels to a square is plenty.", size.Width, size.Height, maxPixelsAcross)
	}
	if pixels*format.cost(file) > maxUnpacked {
		return nil, refusal.Newf("That picture is %d × %d pixels, in a form that takes too much memory to unpack: "+
			"progressive, interlaced, lossless WebP, CMYK or 16-bit. Save it smaller, or as a plain JPEG or PNG.",
			size.Width, size.Height)
	}
	return &packed{file: file, format: format, width: size.Width, height: size.Height}, nil
}

// fits reports whether a size would make the picture's squares about square.
func (p *packed) fits(size Size) bool {
	const tolerance = 1.1
	stretch := float64(p.width*size.Rows) / float64(p.height*size.Columns)
	return grid.CheckSize(size.Columns, size.Rows) == nil && max(stretch, 1/stretch) <= tolerance
}

// sizeIn returns the last size in a name that is plausible either way round, or the zero Size.
func (p *packed) sizeIn(name string) Size {
	for _, match := range slices.Backward(sizeInName.FindAllStringSubmatch(name, -1)) {
		size := sizeOf(match)
		for _, size := range []Size{size, {size.Rows, size.Columns}} {
			if p.fits(size) && size.Columns < p.width {
				return size
			}
		}
	}
	return Size{}
}

func readPicture(name string, file []byte, size Size) (*Import, error) {
	p, err := measure(file)
	if err != nil {
		return nil, err
	}
	if size == (Size{}) {
		size = p.sizeIn(name)
	}
	if size == (Size{}) {
		return nil, refusal.Newf("How many squares across and down is that picture? It is %d × %d pixels. "+
			"Import it again with `size`, like `size:%s`.", p.width, p.height, p.likelySize().String())
	}
	layout, err := grid.Field(size.Columns, size.Rows)
	if err != nil {
		return nil, err
	}
	p.covers = point{float64(size.Columns), float64(size.Rows)}
	m := &Import{Layout: layout, picture: p}
	m.Remarks = []string{"A picture has no walls. Add them with `/map paint`, once it is in use."}
	if !p.fits(size) {
		m.Remarks = append(m.Remarks, "The picture is stretched to fit that size. Columns come first, then rows.")
	}
	return m, nil
}

// likelySize is only an example, for the question.
func (p *packed) likelySize() Size {
	const usualSide = 30
	for _, pixels := range []int{140, 70, 100, 128, 72, 50} {
		if size := (Size{p.width / pixels, p.height / pixels}); p.width%pixels+p.height%pixels == 0 && p.fits(size) {
			return size
		}
	}
	longest := max(p.width, p.height)
	return Size{max(1, usualSide*p.width/longest), max(1, usualSide*p.height/longest)}
}
