package console

import (
	"context"
	"strings"
	"testing"

	"gambeson/internal/commands"
)

func TestTabCompletesCommandsAndOptions(t *testing.T) {
	c := &Console{Bot: commands.New(commands.Config{})}
	for line, want := range map[string]string{
		"/armour s": "/|armour set |armour show ", "/att": "/|attack ",
		"/attack target:Ogre ti": "/attack target:Ogre |times:", ":cho": ":|choose ",
	} {
		head, completions := c.completions(context.Background(), line)
		if got := head + "|" + strings.Join(completions, "|"); got != want {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
}

func TestPaint(t *testing.T) {
	got := paint("**a\\*\\*** ~~1~~ `/x` <@ana>", true)
	if got != "\x1b[1ma**\x1b[22m \x1b[9m1\x1b[29m \x1b[36m/x\x1b[0m @ana" {
		t.Errorf("got %q", got)
	}
}
