package bestiary

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// digestLine is how srdDigests lists each stat block that an import of the SRD files, or ever has filed: its digest and
// its folded name. A name alone proves nothing, since a GM's own monster may have it.
func digestLine(name, text string) string {
	digest := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x %s\n", digest[:8], names.Fold(name))
}

var srdNames = [...]func() map[string]bool{namesIn(rules.Edition2014), namesIn(rules.Edition2024)}

func namesIn(edition rules.Edition) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		all := map[string]bool{}
		for line := range strings.Lines(srdDigests[edition]()) {
			_, name, _ := strings.Cut(strings.TrimSpace(line), " ")
			all[name] = true
		}
		return all
	})
}

// InSRD reports whether an edition's SRD has a monster of this name.
func InSRD(edition rules.Edition, name string) bool { return srdNames[edition]()[names.Fold(name)] }

// SRDNames lists the folded names of an edition's monsters, in order.
func SRDNames(edition rules.Edition) []string { return slices.Sorted(maps.Keys(srdNames[edition]())) }

// SRDSize returns how many monsters an edition's SRD has.
func SRDSize(edition rules.Edition) int { return len(srdNames[edition]()) }

// IsSRDs reports whether an entry is one of the SRD's monsters, unchanged.
func IsSRDs(entry *rules.Creature) bool {
	line := digestLine(entry.Name, entry.Origin.Text)
	return slices.ContainsFunc(srdDigests,
		func(digests func() string) bool { return strings.Contains(digests(), line) })
}

// SRDText returns the stat block of the SRD's monster that an entry is, or has taken the place of.
// It is empty for any other entry, and for nil.
func SRDText(entry *rules.Creature) string {
	switch {
	case entry == nil:
		return ""
	case IsSRDs(entry):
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
	m := read.Monsters[0].Creature
	m.Origin.Shelf, m.Origin.Text = entry.Origin.Shelf, text
	return m
}
