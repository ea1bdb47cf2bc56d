package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"
)

var (
	named       = []string{"name:Maze"}
	namedSquare = []string{"name:Maze", "size:150x94"}
	playedOn    = []string{
		"encounter start -> initiative", "map use, name:Maze -> on a map", "map paint, squares:B2, as:wall -> Painted",
		"map show -> The map", "campaign export -> exported", "undo -> Undid",
	}
)

var mapUploads = []upload{
	{
		name: "the most pixels", command: "map import", want: "Imported", options: namedSquare, servers: 2,
		file: func() string { return noisyPNG(8000, 5000, 770) }, then: playedOn,
	},
	{
		name: "the most pixels kept", command: "map import", want: "Imported", options: namedSquare,
		file: func() string { return noisyPNG(7100, 4500, 860) },
	},
	{
		name: "a JPEG of noise", command: "map import", want: "Imported", options: namedSquare,
		file: func() string {
			var file bytes.Buffer
			_ = jpeg.Encode(&file, noise(8000, 5000, 5000), &jpeg.Options{Quality: 60}) // a buffer takes everything
			return file.String()
		},
	},
	{
		name: "the most pixels and walls", command: "map import", want: "20000 pieces", options: named, servers: 2,
		file: func() string {
			return vtt(`"line_of_sight":[` + walls(20_000) + `],"image":"` +
				base64.StdEncoding.EncodeToString([]byte(noisyPNG(8000, 5000, 560))) + `"`)
		},
		then: playedOn,
	},
	{
		name: "a picture that unpacks", command: "map import", want: "40 million", options: namedSquare,
		file: func() string { return noisyPNG(8000, 5001, 0) },
	},
	{
		name: "a million points", command: "map import", want: "Imported", options: named,
		file: func() string { return vtt(`"line_of_sight":[[` + items(1.5e6, `{"x":-1,"y":-1}`) + `]]`) },
	},
	{
		name: "eight million rooms", command: "map import", want: "too large", options: named,
		file: func() string { return `{"rects":[` + items(8e6, `{}`) + `]}` },
	},
	{
		name: "25 MiB of rows", command: "map import", want: "from 1 to 150", options: named,
		file: func() string { return strings.Repeat("...\n", 25<<18) },
	},
	{
		name: "a map past the limit", command: "map import", want: "25 MiB", options: named,
		file: func() string { return strings.Repeat(".", 25<<20+1) },
	},
}

func vtt(members string) string {
	return `{"format":0.3,"resolution":{"map_size":{"x":150,"y":94}},` + members + `}`
}

// walls returns so many short ones, all over a map.
func walls(count int) string {
	src, all := rand.New(rand.NewPCG(1, 2)), make([]string, count)
	for i := range all {
		x, y := 140*src.Float64(), 90*src.Float64()
		all[i] = fmt.Sprintf(`[{"x":%.2f,"y":%.2f},{"x":%.2f,"y":%.2f}]`, x, y, x+2, y+2)
	}
	return strings.Join(all, ",")
}

// noise returns a picture whose first rows cannot be compressed.
func noise(width, height, rows int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture.Pix[:rows*picture.Stride]) // it never fails
	return picture
}

func noisyPNG(width, height, rows int) string {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = encoder.Encode(&file, noise(width, height, rows)) // a buffer takes everything
	return file.String()
}
