package main

import (
	"bytes"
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

// choose picks the first line of a message's menus that starts with some words.
func choose(t *testing.T, e *standin.Exchange, start string) standin.Interaction {
	t.Helper()
	for _, row := range e.Reply.Components {
		for _, option := range row.Components[0].Options {
			if strings.HasPrefix(option.Label, start) {
				return e.Choose(option.Label)
			}
		}
	}
	t.Fatalf("no menu offers %q under:\n%s", start, e.Reply.Text())
	return standin.Interaction{}
}

// onScene has Mira, who is user 8's, meet a monster on a map. The one who is first gets a mention, which is returned.
func onScene(t *testing.T, scene, monster, first string) (*host, *standin.Exchange) {
	needsPictures(t)
	t.Parallel()
	h := newHost(t)
	h.start()
	h.Do(as("8", command("character create", "name:Mira", "hp:900", "weapon:longbow")))
	h.Do(command("monster spawn", "name:"+monster))
	start := h.Do(command("encounter start"))
	h.Do(command("map use", "name:"+scene))
	h.Do(as("8", start.Press("Join")))
	h.Do(h.Do(start.Press("Add monsters")).Choose(monster))
	h.Do(command("encounter join", "who:"+first, "initiative:40"))
	return h, h.Do(start.Press("Begin"))
}

func TestACryptsDoorIsOpenedByTapping(t *testing.T) {
	h, mention := onScene(t, "crypt", "Skeleton", "Mira")
	if strings.Contains(mention.Reply.Text(), "Skeleton") {
		t.Errorf("the skeleton is named from behind a door:\n%s", mention.Reply.Text())
	}
	panel := h.Do(as("8", mention.Press("My turn")))
	opened := h.result(h.Do(as("8", choose(t, panel, "Open the nearest door"))))
	if !strings.Contains(opened.Reply.Text(), "Mira opens the door at F8") {
		t.Errorf("no door was opened:\n%s", opened.Reply.Text())
	}
	before, after := panel.Files["map.png"], h.Look(panel.Posted).Files["map.png"]
	if len(before) == 0 || len(after) == 0 || bytes.Equal(before, after) {
		t.Errorf("the panel's picture had %d bytes, has %d, and should have changed", len(before), len(after))
	}
}

func TestADragonFliesAndBreathesByTapping(t *testing.T) {
	const dragon = "Young Green Dragon"
	h, mention := onScene(t, "field", dragon, dragon)
	panel := h.Do(mention.Press("My turn"))
	h.Do(panel.Press("Move"))
	said := h.result(h.Do(choose(t, h.now(panel.Posted), "Fly up"))).Reply.Text()
	h.Do(choose(t, h.now(panel.Posted), "Poison Breath"))
	aimed := h.now(panel.Posted)
	said += h.result(h.Do(aimed.Press(likeliest(aimed.Reply)))).Reply.Text()
	for _, text := range []string{"ft up", "Poison Breath", "30 ft cone", "Mira"} {
		if !strings.Contains(said, text) {
			t.Errorf("it never came to %q:\n%s", text, said)
		}
	}
}
