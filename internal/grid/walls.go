package grid

import (
	"bytes"
	"strconv"

	"gambeson/internal/refusal"
)

// Walls are stored as one text of numbers, four to a segment, which is far lighter to decode than as many lists.
type Walls []Segment

// MarshalText writes "0 0 100 0 100 0 100 250".
func (w Walls) MarshalText() (text []byte, err error) {
	for _, wall := range w {
		for _, n := range wall {
			text = append(strconv.AppendInt(text, int64(n), 10), ' ')
		}
	}
	return bytes.TrimSpace(text), nil
}

// UnmarshalText reads what MarshalText wrote.
func (w *Walls) UnmarshalText(text []byte) error {
	damaged := refusal.Newf("Its walls are not up to %d segments of four whole numbers.", MaxSegments)
	var wall Segment
	*w = nil
	filled := 0
	for word := range bytes.FieldsSeq(text) {
		n, err := strconv.Atoi(string(word))
		if err != nil || len(*w) == MaxSegments {
			return damaged
		}
		wall[filled] = n
		filled = (filled + 1) % len(wall)
		if filled == 0 {
			*w = append(*w, wall)
		}
	}
	if filled != 0 {
		return damaged
	}
	return nil
}
