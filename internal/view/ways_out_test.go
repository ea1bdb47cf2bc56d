package view

import (
	"testing"

	"gambeson/internal/refusal"
)

func TestEveryCodeHasAWayOut(t *testing.T) {
	for code := refusal.Code(1); code <= refusal.LastCode; code++ {
		if waysOut[code] == "" {
			t.Errorf("code %d has none", code)
		}
	}
	if len(waysOut) != int(refusal.LastCode) {
		t.Errorf("there are %d ways out for %d codes", len(waysOut), refusal.LastCode)
	}
}

func TestTheWayOutFollowsItsCause(t *testing.T) {
	prone := refusal.Prone.Newf("%s is prone.", "*Orc*")
	for want, err := range map[string]error{
		"\\*Orc\\* is prone. Use `/stagger stand` first.":           prone,
		"First: \\*Orc\\* is prone. Use `/stagger stand` first. So": refusal.Newf("First: %s So", prone),
		"It is at 0, and wakes only with `/heal`.":                  refusal.AtZero.Newf("It is at 0."),
	} {
		if got := Refusal(err).Content; got != "⚠️ "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
