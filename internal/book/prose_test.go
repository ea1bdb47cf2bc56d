package book_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

// The scenes state the clauses of the 2014 SRD that are easy to miss: spacing, sight, endings and limits.
func TestEntriesFollowTheirProse(t *testing.T) {
	playScenes(t, "testdata/prose.txt", "/rules set ruleset:plain")
}

func TestEntriesFollowTheirProseAtATable(t *testing.T) {
	stored := func(t *testing.T, script ...string) table { return tabletest.New(t, script...) }
	playScenesAt(t, stored, "testdata/prose_table.txt", "/rules set ruleset:plain")
}
