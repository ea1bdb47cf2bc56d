package main

import (
	"strings"
	"testing"

	"gambeson/internal/testkit/standin"
)

func TestAReplyThatAutoModBlocksSaysThatItWasSaved(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	h.Do(command("monster add", "name:Rude", "ac:10", "hp:100"))
	h.With(func(s *standin.State) { s.AutoMod = "Rude" })
	h.says(command("damage", "who:Rude", "amount:7"), "saved, so do not repeat it. This server's AutoMod")
	h.says(command("damage", "who:Rudeness", "amount:7"), "nothing was changed")
	h.With(func(s *standin.State) { s.AutoMod = "" })
	h.says(command("monster show", "who:Rude"), "93/100")
}

func TestAMenuIsAnsweredOnce(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	bot := h.start()
	h.Do(command("monster add", "name:Rat", "ac:10", "hp:100"))
	attack := h.Do(command("attack", "target:Rat", "roll:19", "to-hit:5", "damage:8 fire"))
	menu := h.Do(attack.Press("Amend"))
	answer := menu.Choose(menu.Reply.Components[0].Components[0].Options[0].Label)
	taken := 0
	for _, e := range []*standin.Exchange{h.Send(answer), h.Send(answer), h.Send(answer)} {
		if h.Wait(e).Type != 7 {
			if e.Posted == menu.Posted {
				t.Error("a refusal took the place of the tapped message")
			}
			continue
		}
		taken++
		if result := h.followUp(e); result.Private() || !strings.Contains(result.Text(), "Rat") {
			t.Errorf("the result: %s", result.Text())
		}
	}
	if rows := len(h.Look(menu.Posted).Components); taken != 1 || rows != 0 {
		t.Errorf("it was answered %d times, and the menu has %d rows left", taken, rows)
	}
	bot.stop()
	h.start()
	h.says(answer, "answered already")
	if log := h.Do(command("log show")).Reply.Text(); strings.Count(log, "Rat") != 3 { // added, attacked, amended
		t.Errorf("the log:\n%s", log)
	}
}
