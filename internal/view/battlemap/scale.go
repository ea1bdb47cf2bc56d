package battlemap

import (
	"encoding/binary"
	"image"

	xdraw "golang.org/x/image/draw"
)

// scale fits a part of a painting into a part of a picture. A JPEG that shrinks by a third or more, as a whole map
// does, takes a fraction of the library's time: each pixel is the mean of four, which share their colour.
func scale(picture *image.RGBA, to image.Rectangle, painting image.Image, from image.Rectangle) {
	photo, isJPEG := painting.(*image.YCbCr)
	if !isJPEG || photo.SubsampleRatio != image.YCbCrSubsampleRatio420 || photo.Rect.Min != (image.Point{}) ||
		2*from.Dx() < 3*to.Dx() || 2*from.Dy() < 3*to.Dy() {
		xdraw.ApproxBiLinear.Scale(picture, to, painting, from, xdraw.Src, nil)
		return
	}
	columns := pairs(from.Min.X, from.Max.X, to.Dx())
	for y, row := range pairs(from.Min.Y, from.Max.Y, to.Dy()) {
		above := photo.Y[row*photo.YStride:][:from.Max.X]
		below := photo.Y[(row+1)*photo.YStride:][:from.Max.X]
		blues, reds := photo.Cb[row/2*photo.CStride:], photo.Cr[row/2*photo.CStride:]
		out := picture.Pix[picture.PixOffset(to.Min.X, to.Min.Y+y):]
		for x, at := range columns {
			light := (int(above[at]) + int(above[at+1]) + int(below[at]) + int(below[at+1])) << 14
			blue, red := int(blues[at>>1])-128, int(reds[at>>1])-128
			pixel := channel(light+91881*red) | channel(light-22554*blue-46802*red)<<8 | channel(light+116130*blue)<<16
			binary.LittleEndian.PutUint32(out[4*x:], pixel|0xff<<24)
		}
	}
}

// channel turns JFIF's sum for red, green or blue, which is in 65,536ths, into a byte.
func channel(sum int) uint32 { return uint32(min(max((sum+1<<15)>>16, 0), 0xff)) }

// pairs spreads so many pairs of pixels evenly over those from least up to end, and returns the first of each.
func pairs(least, end, count int) []int {
	all := make([]int, count)
	for i := range all {
		all[i] = min(least+((2*i+1)*(end-least)-count)/(2*count), end-2)
	}
	return all
}
