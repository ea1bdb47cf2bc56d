package commands_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/commands"
	"gambeson/internal/console"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// tapOn returns the tap of a user on a button or a menu's option, as a reply had it. It can be sent at any later time.
func tapOn(t *testing.T, reply view.Reply, user rules.UserID, label string) commands.Request {
	t.Helper()
	for _, m := range reply.Messages() {
		req := commands.Request{Guild: "1", Channel: "table", User: user, Manager: user == "gm", Scripted: true}
		req.Tapped = commands.Message{ID: "old", Private: m.Private}
		for _, row := range m.Rows {
			for _, component := range row.Components {
				if button, ok := component.(discordgo.Button); ok && strings.HasPrefix(button.Label, label) {
					req.Component = button.CustomID
					return req
				}
				menu, _ := component.(discordgo.SelectMenu)
				if i := slices.IndexFunc(menu.Options,
					func(o discordgo.SelectMenuOption) bool { return o.Label == label }); i >= 0 {
					req.Component, req.Values = menu.CustomID, []string{menu.Options[i].Value}
					return req
				}
			}
		}
	}
	t.Fatalf("there is no %q in:\n%s", label, console.Text(reply))
	return commands.Request{}
}

func send(table *tabletest.Table, req commands.Request) view.Reply {
	reply, _ := table.Bot.Handle(context.Background(), req)
	return reply
}

// idle checks that a tap changes nothing, and says why in private.
func idle(t *testing.T, table *tabletest.Table, req commands.Request, why string) {
	t.Helper()
	before := table.State()
	reply := send(table, req)
	if said := console.Text(reply); table.State() != before || !reply.Private || len(reply.Then) > 0 ||
		!strings.Contains(said, why) {
		t.Errorf("%s should change nothing and say %q in private, but gave:\n%s", req.Component, why, said)
	}
}

// atOnce sends taps side by side, and returns how many were not refused.
func atOnce(table *tabletest.Table, taps ...commands.Request) (taken int) {
	replies := make([]view.Reply, len(taps))
	var all sync.WaitGroup
	for i, req := range taps {
		all.Go(func() { replies[i] = send(table, req) })
	}
	all.Wait()
	return len(slices.DeleteFunc(replies, func(r view.Reply) bool { return r.Refused }))
}

// everyTap returns a tap on each button of a reply, and on the first option of each menu.
func everyTap(t *testing.T, reply view.Reply, user rules.UserID) (all []commands.Request) {
	t.Helper()
	for _, row := range reply.Rows {
		for _, component := range row.Components {
			switch component := component.(type) {
			case discordgo.Button:
				all = append(all, tapOn(t, reply, user, component.Label))
			case discordgo.SelectMenu:
				all = append(all, tapOn(t, reply, user, component.Options[0].Label))
			}
		}
	}
	return all
}

func TestEveryPartOfAPanelChecksWhoTapsItAndWhen(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/rules set ruleset:house", "/stagger damage who:Brienne amount:3", ":as ana")
	var pages []view.Reply
	for _, way := range [][]string{{":choose Troll"}, {":press Move"}, {":press Recover"}, {":press Heal"},
		{":choose Lay on Hands"},
		{":choose Other spells…"}} {
		pages = append(pages, table.Do(append([]string{"/turn"}, way...)...))
	}
	for _, page := range pages {
		for _, req := range everyTap(t, page, "bo") {
			idle(t, table, req, "someone else's character")
		}
	}
	until(table, "Brienne", "ana")
	for _, page := range pages {
		for _, req := range everyTap(t, page, "ana") {
			idle(t, table, req, "That turn is over")
		}
	}
}

func TestAPanelNeverActsForAnotherCreature(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	until(table, "Orc 1", "gm")
	table.Do(":press My turn")
	attack := tapOn(t, table.Do(":choose Mira"), "gm", "Smash")
	table.Do("/undo", "/encounter move who:Troll before:Orc 1")
	equal(t, "who has the same step now", table.Do("/encounter next").Result.Encounter.Turn, "Troll")
	idle(t, table, attack, "That turn is over")
	table.Do("/encounter end", "/encounter start", "/encounter join who:Orc, Mira initiative:5 group:true",
		"/encounter next")
	idle(t, table, attack, "That encounter is over")
}

func TestAPanelActsOnWhatItShowed(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", "/turn")
	atTheTroll := tapOn(t, table.Do(":choose Troll"), "ana", "Longsword")
	table.Do("/turn", ":choose Orc 2", ":press Advantage")
	table.Restart()
	idle(t, table, atTheTroll, "switches have changed")
	table.Do("/turn", ":press Advantage")
	atTheTroll = tapOn(t, table.Do(":choose Troll"), "ana", "Longsword")
	table.Do("/turn", ":choose Orc 2", ":press Cover")
	equal(t, "the mode", send(table, atTheTroll).Result.Attacks[0].Mode, "")
	equal(t, "the orc and the troll", health(table, "Orc 2", "Troll"), "40 93")

	atTheTroll = tapOn(t, table.Do("/turn"), "ana", "Longsword")
	table.Do("/attack target:Troll")
	idle(t, table, atTheTroll, "has gone on")

	atTheTroll = tapOn(t, table.Do("/turn"), "ana", "Longsword")
	table.Do(":as gm", "/monster remove who:Orc 1")
	idle(t, table, atTheTroll, "joined or left")
	atTheTroll = tapOn(t, table.Do("/turn"), "gm", "Longsword")
	table.Do("/damage who:Troll amount:99")
	idle(t, table, atTheTroll, "out of the fight")
}

func TestTapsAtOnceActOnce(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", "/turn")
	panel := table.Do(":choose Troll")
	sword := tapOn(t, panel, "ana", "Longsword")
	equal(t, "attacks from one drawing", atOnce(table, sword, sword, tapOn(t, panel, "gm", "Longsword")), 1)
	equal(t, "the troll", health(table, "Troll"), "93")
	idle(t, table, tapOn(t, panel, "ana", "Dodge"), "had changed")

	result := table.Do("/attack target:Troll")
	again := tapOn(t, result, "ana", "Attack again")
	equal(t, "Attack again", atOnce(table, again, again, tapOn(t, result, "gm", "Attack again")), 1)
	equal(t, "End turn", atOnce(table, tapOn(t, result, "ana", "End turn"), tapOn(t, result, "gm", "End turn"),
		tapOn(t, table.Do("/turn"), "ana", "End turn")), 1)

	until(table, "Troll", "gm")
	mention := table.Do("/encounter next")
	equal(t, "Repeat", atOnce(table, tapOn(t, mention, "ana", "Repeat"), tapOn(t, mention, "ana", "Repeat"),
		tapOn(t, mention, "gm", "Repeat")), 1)
	equal(t, "the troll after five blows", health(table, "Troll"), "65")
}

func TestAConfirmationIsReplacedOnceAnswered(t *testing.T) {
	t.Parallel()
	for _, answer := range []string{"Confirm", "Cancel"} {
		for _, question := range [][]string{
			{"/campaign reset"}, {"/campaign reset", ":press Confirm", "/campaign restore"},
			{"/campaign create name:Other", ":channel cellar", "/campaign use name:main",
				"/campaign delete name:Other"},
		} {
			reply := party(t, question...).Do(":press " + answer)
			equal(t, fmt.Sprint(answer, " to ", question, " replaces it"), reply.Replaces && len(reply.Rows) == 0, true)
		}
	}
}

func TestAButtonThatNothingAnswersIsStale(t *testing.T) {
	t.Parallel()
	table := party(t, "/encounter start", "/encounter join who:Brienne", "/encounter next")
	for _, id := range []string{"attack:4:1:0", "feet:4:1:0:0", "nonsense"} {
		idle(t, table, commands.Request{Guild: "1", Channel: "table", User: "ana", Component: id}, "out of date")
	}
}
