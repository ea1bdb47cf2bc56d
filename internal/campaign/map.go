package campaign

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"image/jpeg"
	"sync"
	"unicode/utf8"

	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// The limits on a campaign's maps.
const (
	MaxMaps = 100
	// MaxMapNotes is how many notes one may have, and MaxMapNote the characters in each.
	MaxMapNotes = 100
	MaxMapNote  = 500
	// MaxPictureBytes and MaxPicturePixels bound a picture as it is kept.
	MaxPictureBytes  = 2 << 20
	MaxPicturePixels = 9_000_000
	// maxWallLength is the squares that all of a map's walls may run for. It bounds the work of compiling it.
	maxWallLength = 100_000
)

// Map is a battle map: one that a GM has imported, or the copy that lies under an encounter.
// It is never changed once it is made, so every transaction shares one, and its compiled form with it.
type Map struct {
	Name string `json:"name"`
	// Channel is the encounter's, and is empty for an imported map.
	Channel rules.ChannelID `json:"channel,omitzero"`
	Layout  grid.Layout     `json:"layout"`
	// Picture is empty for a map that is drawn from its layout alone.
	Picture PictureID `json:"picture,omitzero"`
	// Notes are for GMs alone.
	Notes []MapNote `json:"notes,omitempty"`

	compiled func() *grid.Map
}

// MapNote is what a GM should know of a square.
type MapNote struct {
	At   grid.Square `json:"at"`
	Text string      `json:"text"`
}

// NewMap returns a map with no picture.
func NewMap(name string, layout grid.Layout) *Map { return (&Map{Name: name}).With(layout) }

// With returns a copy that has another layout.
func (m *Map) With(layout grid.Layout) *Map {
	changed := *m
	changed.Layout = layout
	changed.compiled = sync.OnceValue(func() *grid.Map { return grid.New(layout) })
	return &changed
}

// Under returns the copy for a channel's encounter.
func (m *Map) Under(channel rules.ChannelID) *Map {
	laid := *m
	laid.Channel = channel
	return &laid
}

// Clone returns the map itself.
func (m *Map) Clone() *Map { return m }

// Compiled returns the form that play asks, which is worked out once. It is nil for a nil map.
func (m *Map) Compiled() *grid.Map {
	if m == nil {
		return nil
	}
	return m.compiled()
}

// UnmarshalJSON leaves the map ready to be compiled.
func (m *Map) UnmarshalJSON(text []byte) error {
	type fields Map
	err := json.Unmarshal(text, (*fields)(m))
	*m = *m.With(m.Layout)
	return err
}

// Validate refuses a map that is malformed, or past the limits.
func (m *Map) Validate() error {
	if !isName(m.Name) {
		return refusal.Newf("A map's name must be one line of 1 to %d characters.", names.MaxLength)
	}
	if err := m.Layout.Validate(); err != nil {
		return err
	}
	if wallLength(&m.Layout) > maxWallLength {
		return refusal.Newf("That map's walls run for more than %d squares, which is the limit. Crop it.",
			maxWallLength)
	}
	sound := len(m.Notes) <= MaxMapNotes && len(m.Picture) <= 2*sha256.Size
	for _, note := range m.Notes {
		sound = sound && m.Layout.Holds(note.At) && utf8.RuneCountInString(note.Text) <= MaxMapNote
	}
	if !sound {
		return refusal.Newf("A map's notes, or the id of its picture, are out of range.")
	}
	return nil
}

func wallLength(l *grid.Layout) int {
	across := func(s grid.Segment) int { return max(s[0]-s[2], s[2]-s[0]) + max(s[1]-s[3], s[3]-s[1]) }
	length := 0
	for _, wall := range l.Walls {
		length += across(wall)
	}
	for _, door := range l.Doors {
		length += across(door.Span)
	}
	return length / grid.Unit
}

// PictureID is the digest of a picture, so the same id always stands for the same bytes.
type PictureID string

// Picture is a JPEG that covers the whole of a map, edge to edge.
type Picture []byte

// ID returns what maps know the picture by, or "" for none.
func (p Picture) ID() PictureID {
	if len(p) == 0 {
		return ""
	}
	digest := sha256.Sum256(p)
	return PictureID(hex.EncodeToString(digest[:]))
}

// Validate refuses a picture that would not be safe to decode.
func (p Picture) Validate() error {
	size, err := jpeg.DecodeConfig(bytes.NewReader(p))
	if err != nil || len(p) > MaxPictureBytes || size.Width*size.Height > MaxPicturePixels {
		return refusal.Newf("It is not a JPEG of at most %d MiB and %d pixels.", MaxPictureBytes>>20, MaxPicturePixels)
	}
	return nil
}

func (c *checker) laidMap(m *Map) error {
	if c.repeats(LaidKind, string(m.Channel)) {
		return refusal.Newf("One encounter has two maps.")
	}
	c.mapped = append(c.mapped, m.Channel)
	return nil
}

func (c *checker) picture(part *Archive, text []byte) error {
	var p Picture
	if err := json.Unmarshal(text, &p); err != nil {
		return unreadable(err)
	}
	part.Pictures = append(part.Pictures, p)
	return p.Validate()
}

// checkMaps checks that each map that is laid has its encounter.
func (c *checker) checkMaps() error {
	for _, channel := range c.mapped {
		if !c.keys[[2]string{string(EncounterKind), string(channel)}] {
			return refusal.Newf("It has a map under an encounter that is not there.")
		}
	}
	return nil
}
