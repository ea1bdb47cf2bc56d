// Package bestiary holds the starter monsters that every campaign has.
package bestiary

import (
	"cmp"
	_ "embed"
	"strings"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
)

// starters are stat blocks with "---" between them. Their figures are the SRD 5.1's, which the README credits,
// and their words are our own.
//
//go:embed starters.txt
var starters string

// StarterText returns the block of the starter of this name, or "".
func StarterText(name string) string {
	for block := range strings.SplitSeq(starters, "\n---\n") {
		if strings.HasPrefix(block, name+"\n") {
			return block
		}
	}
	return ""
}

// Reread gives a monster that an earlier release stored what is now read from the block in its Origin.Text, and
// the SRD's errata. What was changed by hand stays. It reports whether the monster changed.
func Reread(m *rules.Creature) bool {
	r, err := statblock.Reread(m)
	if err != nil {
		return false
	}
	m.Origin.Text = cmp.Or(r.Text, m.Origin.Text)
	return Revision{Old: r.Old, New: r.New}.Apply(m)
}

// Starters reads the starter monsters, as an import of them would.
func Starters() ([]*rules.Creature, error) {
	var all []*rules.Creature
	for block := range strings.SplitSeq(starters, "\n---\n") {
		read, err := statblock.Read([]byte(block), 1)
		if err != nil {
			return nil, err
		}
		m := read.Monsters[0]
		m.Origin.Text = m.Source
		all = append(all, m.Creature)
	}
	return all, nil
}
