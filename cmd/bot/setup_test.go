package main

import (
	"strings"
	"testing"

	"gambeson/internal/testkit/standin"
)

func TestSetupLeadsToALiveTracker(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	steps := h.says(h.Do(command("help")).Press("Set up"), "Set up your table")
	h.result(h.Do(steps.Choose("Layered rules")))
	invitation := h.says(h.now(steps.Posted).Press("Invite the players"), "Take your seats")

	picker := h.Do(as("8", invitation.Press("Ready-made character")))
	if invitation.Reply.Private() || !picker.Reply.Private() {
		t.Error("the invitation should be public, and the choice of class private")
	}
	h.says(as("8", picker.Choose("Rogue")), "Mira")
	h.result(h.Do(as("8", h.now(picker.Posted).Press("Take Mira"))))

	tracker := h.says(invitation.Press("Meet some goblins"), "Goblin ×2")
	slip := h.says(command("damage", "who:Mria", "amount:3"), "Did you mean Mira?")
	if hurt := h.says(slip.Press("Mira"), "Mira takes 3 damage"); hurt.Reply.Private() {
		t.Error("a retried command was answered in private")
	}
	h.Await("the tracker to follow", func(*standin.State) bool {
		return strings.Contains(tracker.Posted.Text(), "21/24")
	})
}
