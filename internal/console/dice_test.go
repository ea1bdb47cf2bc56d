package console_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestFixedDice(t *testing.T) {
	table := tabletest.New(t)
	for _, c := range []struct {
		fix, roll string
		want      int
	}{
		{"4 15", "2d6+1d20", 23},
		{"5", "1d4+1d20", 9},
		{"30", "1d20+1d100", 50},
		{"1", "1d6rr1", 2},
		{"6", "1d6rr6", 5},
		{"1", "1d6ro1", 1},
		{"6", "1d6!", 31 * 6},
	} {
		table.Do(":dice " + c.fix)
		if got := *table.Do("/roll " + c.roll).Result.Total; got != c.want {
			t.Errorf("with :dice %s, %s gave %d, want %d", c.fix, c.roll, got, c.want)
		}
	}
	for _, bad := range []string{":dice", ":dice 0", ":dice four", ":dice 4 -1", ":dice 4 5 6"} {
		table.Refuses(bad, ":dice 4 15")
	}
	table.Restart()
	table.Says("/roll 100d6", "600")
	table.Do(":dice OFF")
	table.Says("/roll 100d6", "!600")
}
