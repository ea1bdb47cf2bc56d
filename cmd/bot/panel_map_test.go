package main

import (
	"strings"
	"testing"

	"gambeson/internal/testkit/standin"
)

// likeliest returns the label of a message's first blue button, or "".
func likeliest(m standin.Message) string {
	const primary = 1
	for _, row := range m.Components {
		for _, component := range row.Components {
			if component.Style == primary {
				return component.Label
			}
		}
	}
	return ""
}

// Each side presses whatever its panel puts first, until the goblins are down.
func TestAnAmbushOnARoadIsPlayedByTapping(t *testing.T) {
	needsPictures(t)
	t.Parallel()
	h := newHost(t)
	h.start()
	h.Do(as("8", command("character create", "name:Mira", "hp:900", "weapon:greataxe +3", "str:20")))
	h.Do(command("monster add", "name:Goblin", "ac:5", "hp:7", "count:0"))
	h.Do(command("monster spawn", "name:Goblin", "count:2"))
	for _, goblin := range []string{"who:Goblin 1", "who:Goblin 2"} {
		h.Do(command("weapon add", goblin, "name:club"))
	}
	start := h.Do(command("encounter start"))
	h.Do(command("map use", "name:road"))
	h.Do(as("8", start.Press("Join")))
	h.Do(h.Do(start.Press("Add monsters")).Choose("Goblin as a group"))

	mention, said := h.Do(start.Press("Begin")), ""
	for turn := 0; mention.Reply.Button("End the fight") == ""; turn++ {
		if turn > 60 {
			t.Fatalf("the fight does not end:\n%s", said)
		}
		press := func(e *standin.Exchange, label string) *standin.Exchange {
			if strings.Contains(mention.Reply.Text(), "Mira's turn") {
				return h.Do(as("8", e.Press(label)))
			}
			return h.Do(e.Press(label))
		}
		panel := press(mention, "My turn")
		said += h.result(press(panel, likeliest(panel.Reply))).Reply.Text()
		ended := press(h.now(panel.Posted), "End turn")
		if ended.Reply.Button("Run them out") != "" {
			ended = press(h.now(panel.Posted), "Run them out")
		}
		mention = h.result(ended)
	}
	for _, text := range []string{"dashes", "Mira → Goblin", "5 ft", "** defeated"} {
		if !strings.Contains(said, text) {
			t.Errorf("it never came to %q:\n%s", text, said)
		}
	}
}
