package book_test

import (
	"path/filepath"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

// The scenes state the clauses of the SRD that are easy to miss: spacing, sight, endings and limits. A file is played
// in the edition that its folder names, or in both.
func TestEntriesFollowTheirProse(t *testing.T) {
	for _, edition := range []string{"2014", "2024"} {
		own, _ := filepath.Glob("testdata/" + edition + "/*.txt") // the patterns are sound
		shared, _ := filepath.Glob("testdata/both/*.txt")
		for _, path := range append(own, shared...) {
			t.Run(edition+" "+filepath.Base(path), func(t *testing.T) {
				playScenes(t, path, "/rules set edition:"+edition, "/rules set ruleset:plain")
			})
		}
	}
}

func TestEntriesFollowTheirProseAtATable(t *testing.T) {
	stored := func(t *testing.T, script ...string) table { return tabletest.New(t, script...) }
	playScenesAt(t, stored, "testdata/prose_table.txt", "/rules set ruleset:plain")
}
