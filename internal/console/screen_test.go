package console

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/commands"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func menuRow(id string, least, most int, labels ...string) discordgo.ActionsRow {
	menu := discordgo.SelectMenu{CustomID: id, Placeholder: id, MinValues: &least, MaxValues: most}
	for _, label := range labels {
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{Label: label, Value: strings.ToLower(label)})
	}
	return discordgo.ActionsRow{Components: []discordgo.MessageComponent{menu}}
}

func buttonRow(label, id string) discordgo.ActionsRow {
	return discordgo.ActionsRow{Components: []discordgo.MessageComponent{discordgo.Button{Label: label, CustomID: id}}}
}

func TestTapsLandOnWhatTheUserSees(t *testing.T) {
	var s screen
	show := func(
		user rules.UserID, r view.Reply, tapped commands.Message, rows ...discordgo.ActionsRow,
	) commands.Message {
		r.Rows = rows
		return s.show(r, commands.Request{User: user, Tapped: tapped}).Message
	}
	check := func(user rules.UserID, tap func(string, *commands.Request) error, typed, want string) {
		t.Helper()
		req := commands.Request{User: user}
		err := tap(typed, &req)
		if got := fmt.Sprint(req.Component, req.Values, req.Tapped.Private, " ", err); !strings.Contains(got, want) {
			t.Errorf("%s, %q: got %s, want %s", user, typed, got, want)
		}
	}
	private, none := view.Reply{Private: true}, commands.Message{}
	show("gm", view.Reply{}, none, buttonRow("Go", "public"))
	panel := show("ana", private, none,
		menuRow("Targets", 1, 1, "Ogre", "Troll"), menuRow("Switches", 0, 2, "Flanked", "Cover"),
		buttonRow("Go", "ana's"))
	show("bo", private, none, menuRow("Spells", 1, 1, "Bless", "Ogre"), buttonRow("Confirm", "bo's"))

	check("ana", s.press, "Go", "ana's[] true")
	check("bo", s.press, "Go", "public[] false")
	check("ana", s.press, "Confirm", "bo's")
	check("ana", s.choose, "ogre", "Targets[ogre]")
	check("ana", s.choose, "cover, flank", "Switches[cover flanked]")
	check("ana", s.choose, "Ogre, Troll", "from 1 to 1")
	check("ana", s.choose, "Ogre, Cover", "different menus")
	check("ana", s.clear, "", "Switches[]")
	check("ana", s.clear, "swi", "Switches[]")
	check("bo", s.clear, "", "No menu here may be left empty")
	check("cy", s.choose, "Bless", "Spells[bless]")

	show("ana", view.Reply{Private: true, Replaces: true}, panel, buttonRow("Back", "back"))
	check("ana", s.press, "Go", "public")
	check("ana", s.press, "Back", "back[] true")
	check("ana", s.choose, "Troll", "no menu")
}
