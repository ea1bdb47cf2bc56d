package book_test

import "testing"

// The scenes state the clauses of the 2014 SRD that are easy to miss: spacing, sight, endings and limits.
func TestEntriesFollowTheirProse(t *testing.T) {
	playScenes(t, "testdata/prose.txt", "/rules set ruleset:plain")
}
