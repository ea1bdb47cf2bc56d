package book_test

import (
	"os"
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

// The scenes state the clauses of the 2014 SRD that are easy to miss: spacing, sight, endings and limits.
func TestEntriesFollowTheirProse(t *testing.T) {
	playScenes(t, "testdata/prose.txt", "/rules set ruleset:plain")
}

func TestEntriesFollowTheirProseAtATable(t *testing.T) {
	text, err := os.ReadFile("testdata/prose_table.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, scene := range strings.Split(string(text), "\n--- ")[1:] {
		lines := strings.Split(strings.TrimSpace(scene), "\n")
		t.Run(lines[0], func(t *testing.T) {
			t.Parallel()
			table := tabletest.New(t, "/rules set ruleset:plain", "/monster add name:Dummy ac:10 hp:500", ":dice 4 15")
			for _, line := range lines[1:] {
				playAndCheck(t, table, line)
			}
		})
	}
}
