package console

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// message is what a posted message has on offer. As on Discord, that acts in the channel where it was posted.
type message struct {
	commands.Message
	channel rules.ChannelID
	// user is whom a private message is for.
	user    rules.UserID
	buttons []discordgo.Button
	menus   []discordgo.SelectMenu
}

// offered returns the buttons and menus of one message that can be used.
func offered(r view.Reply) (buttons []discordgo.Button, menus []discordgo.SelectMenu) {
	for _, row := range r.Rows {
		for _, component := range row.Components {
			switch component := component.(type) {
			case discordgo.Button:
				if !component.Disabled && component.CustomID != "" {
					buttons = append(buttons, component)
				}
			case discordgo.SelectMenu:
				if !component.Disabled {
					menus = append(menus, component)
				}
			}
		}
	}
	return buttons, menus
}

func buttonLabel(b discordgo.Button) string { return b.Label }

func optionLabel(o discordgo.SelectMenuOption) string { return o.Label }

// labels lists the buttons and the menus' options of some messages, each label once.
func labels(messages ...*message) (buttons, options []string) {
	buttons, options = []string{}, []string{}
	for _, m := range messages {
		buttons = union(buttons, names.Of(m.buttons, buttonLabel))
		for _, menu := range m.menus {
			options = union(options, names.Of(menu.Options, optionLabel))
		}
	}
	return buttons, options
}

func union(all, more []string) []string {
	for _, label := range more {
		if !slices.Contains(all, label) {
			all = append(all, label)
		}
	}
	return all
}

// screen is the messages that have something on offer, oldest first, and the form that is open.
type screen struct {
	messages []*message
	posted   int
	form     form
}

// form is answered as a tap on the message that opened it, if one did.
type form struct {
	id      string
	channel rules.ChannelID
	from    commands.Message
}

// scrollback is how many messages can still be tapped.
const scrollback = 1000

// show posts one message of a reply, or puts it in the place of the tapped one.
func (s *screen) show(r view.Reply, req commands.Request) *message {
	m := &message{Message: req.Tapped, channel: req.Channel, user: req.User}
	if r.Form != nil {
		s.form = form{r.Form.ID, req.Channel, req.Tapped}
		return &message{}
	}
	if r.Replaces {
		s.remove(m.ID)
	} else {
		s.posted++
		m.Message = commands.Message{ID: campaign.MessageID("console-" + strconv.Itoa(s.posted)), Private: r.Private}
	}
	m.buttons, m.menus = offered(r)
	if m.buttons != nil || m.menus != nil {
		s.messages = append(s.messages, m)
		s.messages = s.messages[max(0, len(s.messages)-scrollback):]
	}
	return m
}

func (s *screen) find(id campaign.MessageID) *message {
	for _, m := range slices.Backward(s.messages) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (s *screen) remove(id campaign.MessageID) {
	s.messages = slices.DeleteFunc(s.messages, func(m *message) bool { return m.ID == id })
}

// seenBy returns the messages that a user would see, and then all of them. Both lists start with the latest.
func (s *screen) seenBy(user rules.UserID) (seen, all []*message) {
	for _, m := range slices.Backward(s.messages) {
		all = append(all, m)
		if !m.Private || m.user == user {
			seen = append(seen, m)
		}
	}
	return seen, all
}
