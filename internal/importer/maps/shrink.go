package maps

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math"
	"runtime/debug"

	"gambeson/internal/campaign"
)

const (
	// sharp is the fewest pixels to a square that a picture is shrunk to, unless it would still be too large.
	// Fourteen such squares are more than twice as wide as a phone.
	sharp = 64
	// keptPixels leaves a margin under what a campaign allows, for rounding.
	keptPixels = campaign.MaxPicturePixels * 9 / 10
	quality    = 82
	// backdrop is the grey that shows through what is transparent.
	backdrop = 0x70
)

// Picture unpacks the map's picture, and returns it shrunk. It is nil for a map with none.
// It lets go of the file, and so may be called only once.
func (m *Import) Picture() (campaign.Picture, error) {
	p := m.picture
	if p == nil {
		return nil, nil
	}
	makeRoom := func() { // so that what one stage leaves behind does not lie under the next
		if p.width*p.height > maxPixels/2 {
			debug.FreeOSMemory()
		}
	}
	defer makeRoom()
	makeRoom()
	whole, err := p.format.decode(bytes.NewReader(p.file))
	p.file = nil
	if err != nil {
		return nil, errDamagedPicture
	}
	// The whole map, in the picture's pixels.
	width := float64(p.width) * float64(m.Layout.Columns()) / p.covers.x
	height := float64(p.height) * float64(m.Layout.Rows()) / p.covers.y
	perSquare := min(float64(p.width)/p.covers.x, float64(p.height)/p.covers.y)
	for by := max(math.Floor(perSquare/sharp), math.Ceil(math.Sqrt(width*height/keptPixels))); ; by++ {
		makeRoom()
		small := image.NewRGBA(image.Rect(0, 0, max(1, int(width/by)), max(1, int(height/by))))
		shrink(small, whole, int(by))
		for _, quality := range []int{quality, quality * 2 / 3} {
			var kept bytes.Buffer
			err := jpeg.Encode(&kept, small, &jpeg.Options{Quality: quality})
			if err != nil || kept.Len() <= campaign.MaxPictureBytes {
				return kept.Bytes(), err
			}
		}
	}
}

// shrink makes each pixel of one picture the mean of a block of another's, so many to a side. It holds only one row
// of the original meanwhile, where the library's scalers hold several times the whole.
func shrink(small *image.RGBA, whole image.Image, by int) {
	const channels, alpha = 4, 3
	width := small.Rect.Dx()
	row := image.NewRGBA(image.Rect(0, 0, width*by, 1))
	sums := make([]int, channels*width)
	for y := range small.Rect.Dy() {
		clear(sums)
		for i := range by {
			clear(row.Pix)
			draw.Draw(row, row.Rect, whole, whole.Bounds().Min.Add(image.Pt(0, y*by+i)), draw.Src)
			for x := range width {
				for j, value := range row.Pix[x*by*channels : (x+1)*by*channels] {
					sums[x*channels+j%channels] += int(value)
				}
			}
		}
		for i, sum := range sums {
			transparency := 0xff - sums[i|alpha]/(by*by)
			small.Pix[y*small.Stride+i] = uint8(sum/(by*by) + transparency*backdrop/0xff)
		}
	}
}
