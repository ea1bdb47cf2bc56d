package commands

import (
	"fmt"
	"testing"

	"gambeson/internal/refusal"
	"gambeson/internal/view"
)

func TestAReplyReplacesOnlyAMessageOfItsOwnPrivacy(t *testing.T) {
	t.Parallel()
	public, private := Message{ID: "1"}, Message{ID: "1", Private: true}
	for _, c := range []struct {
		tapped Message
		reply  view.Reply
		want   bool
	}{
		{public, view.Reply{}, true},
		{private, view.Reply{Private: true}, true},
		{public, view.Reply{Private: true}, false},
		{private, view.Reply{}, false},
		{Message{}, view.Reply{}, false},
		{private, view.Apology(view.Busy), false},
	} {
		c.reply.Replaces = true
		if got := (&call{Bot: &Bot{}, Request: Request{Tapped: c.tapped}}).address(c.reply).Replaces; got != c.want {
			t.Errorf("a tap on %+v, answered in private %t: replaces %t", c.tapped, c.reply.Private, got)
		}
	}
}

func TestARefusalCarriesItsRemedies(t *testing.T) {
	t.Parallel()
	err := view.WithRemedies(refusal.Newf("No."), view.Remedy{Label: "Join", Tap: view.Tap{Action: view.JoinFight}})
	reply := view.Refusal(fmt.Errorf("wrapped: %w", err))
	if !reply.Refused || !reply.Private || reply.Content != "⚠️ No." || len(reply.Rows) != 1 {
		t.Errorf("got %+v", reply)
	}
}
