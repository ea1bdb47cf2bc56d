package tabletest

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false,
	"rewrite the transcripts and the generated docs; read the diff before committing it")

// Golden checks that a file holds exactly this text, or with -update makes it so.
func Golden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
		t.Errorf("%s: %v (-want +got):\n%s", path, err, diff)
	}
}

// GoldenPart is Golden for the one generated table of a page that is otherwise written by hand.
func GoldenPart(t *testing.T, path, got string) {
	t.Helper()
	const start, end = "-update -->\n", "<!-- The table ends here. -->"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(page), start)
	_, after, _ := strings.Cut(rest, end)
	Golden(t, path, before+start+got+"\n"+end+after)
}
