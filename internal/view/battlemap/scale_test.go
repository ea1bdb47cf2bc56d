package battlemap

import (
	"image"
	"testing"

	xdraw "golang.org/x/image/draw"
)

func TestAShrunkPaintingIsAsTheLibraryWouldHaveIt(t *testing.T) {
	photo := image.NewYCbCr(image.Rect(0, 0, 91, 47), image.YCbCrSubsampleRatio420)
	for i := range photo.Y {
		photo.Y[i] = uint8(2*(i%photo.YStride) + i/photo.YStride)
	}
	for i := range photo.Cb {
		photo.Cb[i], photo.Cr[i] = 100, 150
	}
	to := image.Rect(3, 2, 43, 22)
	for _, from := range []image.Rectangle{photo.Rect, image.Rect(45, 20, 91, 47), image.Rect(7, 9, 47, 29)} {
		got, want := image.NewRGBA(image.Rect(0, 0, 50, 30)), image.NewRGBA(image.Rect(0, 0, 50, 30))
		scale(got, to, photo, from)
		xdraw.ApproxBiLinear.Scale(want, to, photo, from, xdraw.Src, nil)
		for i := range got.Pix {
			if off := int(got.Pix[i]) - int(want.Pix[i]); max(off, -off) > 3 {
				t.Fatalf("from %v, byte %d is %d, and should be near %d", from, i, got.Pix[i], want.Pix[i])
			}
		}
	}
}
