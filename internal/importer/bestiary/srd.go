package bestiary

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"strings"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// srdDigests has a line for each stat block that an import of the SRD files, or ever has filed: its digest and its
// folded name. A name alone proves nothing, since a GM's own monster may have it.
//
//go:embed srd.txt
var srdDigests string

func digestLine(name, text string) string {
	digest := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x %s\n", digest[:8], names.Fold(name))
}

// InSRD reports whether the name of one of the SRD's monsters is, or ends with, this one.
func InSRD(name string) bool { return strings.Contains(srdDigests, " "+names.Fold(name)+"\n") }

// SRDText returns the stat block of the SRD's monster that an entry is, or has taken the place of.
// It is empty for any other entry, and for nil.
func SRDText(entry *rules.Creature) string {
	switch {
	case entry == nil:
		return ""
	case strings.Contains(srdDigests, digestLine(entry.Name, entry.Origin.Text)):
		return entry.Origin.Text
	}
	return entry.Origin.SRD
}

// SRDMonster reads SRDText afresh, so that it has nothing of the GM's. It returns nil if there is none.
func SRDMonster(entry *rules.Creature) *rules.Creature {
	text := SRDText(entry)
	if text == "" {
		return nil
	}
	read, err := statblock.Read([]byte(text), 1)
	if err != nil { // an export may hold any text
		return nil
	}
	return read.Monsters[0].Creature
}
