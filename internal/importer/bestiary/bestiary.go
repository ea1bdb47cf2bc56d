// Package bestiary holds the starter monsters that every campaign has.
package bestiary

import (
	_ "embed"
	"strings"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
)

// starters are stat blocks with "---" between them. Their figures are the SRD 5.1's, which the README credits, and their words are our own.
//
//go:embed starters.txt
var starters string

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
