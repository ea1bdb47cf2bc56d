package main

import (
	"strings"
	"testing"

	"gambeson/internal/testkit/standin"
)

func TestAReplyThatAutoModBlocksSaysThatItWasSaved(t *testing.T) {
	h := newHost(t)
	h.start()
	h.Do(command("monster add", "name:Rude", "ac:10", "hp:100"))
	h.With(func(s *standin.State) { s.AutoMod = "Rude" })
	h.says(command("damage", "who:Rude", "amount:7"), "saved as #2, so do not repeat it. This server's AutoMod")
	h.says(command("damage", "who:Rudeness", "amount:7"), "nothing was changed")
	h.With(func(s *standin.State) { s.AutoMod = "" })
	h.says(command("monster show", "who:Rude"), "93/100")
}

// areaMenu begins a fight with thirty targets, and returns the two menus of an area spell, as the first release's Attack button leads to them.
func areaMenu(h *host) *standin.Exchange {
	h.Do(command("character create", "name:Odo"))
	h.Do(command("spell add", "name:Burst", "damage:4 fire", "save:dex", "dc:50", "half:true"))
	h.Do(command("monster add", "name:Rat", "ac:10", "hp:100", "count:30"))
	h.Do(command("encounter start"))
	h.Do(command("encounter join", "who:Rat", "initiative:1"))
	h.Do(command("encounter join", "who:Odo", "initiative:20"))
	targets := h.Do(standin.Interaction{Component: "attack:4:1:0", On: h.Do(command("encounter next")).Posted})
	area := h.says(h.Do(targets.Choose("Rat 1")).Interaction, "answered already")
	if area.Posted == targets.Posted {
		h.t.Error("a refusal took the place of the tapped message")
	}
	return &standin.Exchange{Reply: h.Look(targets.Posted).Message, Posted: targets.Posted}
}

func TestAMenuIsAnsweredOnce(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	bot := h.start()
	area := areaMenu(h)
	casts := 0
	for _, e := range []*standin.Exchange{h.Send(area.Choose("Rat 1")), h.Send(area.Choose("Rat 1", "Rat 2")), h.Send(area.Choose("Rat 30"))} {
		if h.Wait(e).Type == 7 {
			casts++
			if result := h.followUp(e); result.Private() || !strings.Contains(result.Text(), "Burst") {
				t.Errorf("the result: %s", result.Text())
			}
		}
	}
	if menu := h.Look(area.Posted); casts != 1 || len(menu.Components) != 0 {
		t.Errorf("it was cast %d times, and the menu has %d rows left", casts, len(menu.Components))
	}
	bot.stop()
	h.start()
	h.says(area.Choose("Rat 29"), "answered already")
	if log := h.Do(command("log show")).Reply.Text(); strings.Count(log, "Burst") != 2 { // once learnt, once cast
		t.Errorf("the log:\n%s", log)
	}
}

func TestAMenuOfTheFirstReleaseWorksOnce(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	answer := areaMenu(h).Choose("Rat 30")
	answer.Component, _, _ = strings.Cut(answer.Component, "~")
	if result := h.followUp(h.Do(answer)); !strings.Contains(result.Text(), "Rat 30") {
		t.Errorf("the result: %s", result.Text())
	}
	h.says(answer, "answered already")
}
