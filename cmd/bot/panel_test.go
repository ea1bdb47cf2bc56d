package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gambeson/internal/testkit/standin"
)

// duel is a running bot on the turn of user 8's rogue, whose mention it returns.
// Two ogres come next, as a group that cannot miss.
func duel(t *testing.T) (*host, *process, *standin.Exchange) {
	h := newHost(t)
	bot := h.start()
	h.Do(command("rules set", "ruleset:plain"))
	h.Do(as("8", command("character create", "name:Mira", "class:rogue", "level:5", "hp:200", "weapon:dagger")))
	h.Do(command("monster add", "name:Ogre", "ac:10", "hp:100", "count:0"))
	h.Do(command("monster spawn", "name:Ogre", "count:2"))
	for _, ogre := range []string{"who:Ogre 1", "who:Ogre 2"} {
		h.Do(command("weapon add", ogre, "name:Club", "to-hit:30", "damage:10"))
	}
	start := h.Do(command("encounter start"))
	h.Do(command("encounter join", "who:Mira", "initiative:50"))
	h.Do(h.Do(start.Press("Add monsters")).Choose("Ogre as a group"))
	return h, bot, h.says(start.Press("Begin"), "your turn")
}

// now returns a message as it stands, ready to be tapped.
func (h *host) now(p *standin.Posted) *standin.Exchange {
	return &standin.Exchange{Reply: h.Look(p).Message, Posted: p}
}

// result waits for the public message that follows a tap on a panel.
func (h *host) result(e *standin.Exchange) *standin.Exchange {
	h.t.Helper()
	if posted := h.followUp(e); posted.Private() || e.Type != 7 {
		h.t.Fatalf("a callback of type %d was followed by: %s", e.Type, posted.Text())
	}
	var first *standin.Posted
	h.With(func(*standin.State) { first = e.FollowUps[0] })
	return h.now(first)
}

func TestAPanelIsOnePrivateMessageWithPublicResults(t *testing.T) {
	t.Parallel()
	h, bot, mention := duel(t)
	h.says(as("9", mention.Press("My turn")), "Mira's turn")
	panel := h.says(as("8", mention.Press("My turn")), "200/200")
	if !panel.Reply.Private() {
		t.Fatal("the panel is public")
	}
	h.says(as("8", panel.Choose("Ogre 2")), "Ogre 2")

	bot.stop()
	h.start()
	h.Advance(time.Hour) // the first token is long dead
	h.says(as("8", h.now(panel.Posted).Press("Advantage")), "advantage")
	attack := as("8", h.now(panel.Posted).Press("Dagger"))
	taps := []*standin.Exchange{h.Send(attack), h.Send(attack), h.Send(h.now(panel.Posted).Press("Dodge"))}
	taps = slices.DeleteFunc(taps, func(e *standin.Exchange) bool { return h.Wait(e).Type != 7 })
	if len(taps) != 1 {
		t.Fatalf("%d of three taps at once acted", len(taps))
	}
	h.result(taps[0])

	next := h.result(h.Do(as("8", h.now(panel.Posted).Press("End turn"))))
	left := h.Look(panel.Posted)
	if len(left.Components)+len(left.Embeds) != 0 || !strings.Contains(next.Reply.Text(), "Ogre group's turn") {
		t.Errorf("the panel is left as %q, above %q", left.Text(), next.Reply.Text())
	}
	h.says(as("8", mention.Press("End turn")), "That turn is over")
}

func TestAReactionEditsItsResultInPlace(t *testing.T) {
	t.Parallel()
	h, _, mention := duel(t)
	panel := h.Do(h.Do(as("8", mention.Press("End turn"))).Press("My turn"))
	volley := h.result(h.Do(panel.Press("Club")))
	for volley.Reply.Button("Uncanny Dodge") == "" { // both rolled a 1
		volley = h.result(h.Do(h.now(panel.Posted).Press("Club")))
	}
	h.says(as("9", volley.Press("Uncanny Dodge")), "someone else's character")
	dodge := as("8", volley.Press("Uncanny Dodge"))
	edited := h.says(dodge, "damage instead of")
	if edited.Type != 7 || edited.Posted != volley.Posted || edited.Reply.Button("Uncanny Dodge") != "" {
		t.Errorf("a callback of type %d left: %s", edited.Type, edited.Reply.Text())
	}
	h.says(dodge, "already")
}

func TestTheGMsFormRedrawsThePanel(t *testing.T) {
	t.Parallel()
	h, _, mention := duel(t)
	tools := h.says(mention.Press("GM tools"), "100/100")
	form := h.Do(h.Do(h.Do(tools.Choose("Ogre 1", "Ogre 2")).Press("Damage")).Press("Another amount…"))
	submit := standin.Interaction{Component: form.Reply.CustomID, Written: "17", On: tools.Posted}
	if said := h.result(h.says(submit, "83/100")).Reply.Text(); strings.Contains(said, "83") {
		t.Errorf("the public result tells too much: %s", said)
	}
	h.says(submit, "answered already")
}

func TestAQuestionIsReplacedByItsAnswer(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	h.Do(command("character create", "name:Mira"))
	question := h.Do(command("campaign reset"))
	answer := h.Do(question.Press("Confirm"))
	left := h.Look(question.Posted)
	if answer.Posted != question.Posted || len(left.Components) != 0 || len(left.Attachments) != 1 {
		t.Errorf("the question is left with %d rows and %d files: %s",
			len(left.Components), len(left.Attachments), left.Text())
	}
	h.says(question.Press("Cancel"), "closed")
}
