package console

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/commands"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// tap aims a request at one of the message's components.
func (m *message) tap(id string, req *commands.Request) {
	req.Component, req.Channel, req.Tapped = id, m.channel, m.Message
}

// search tries what the user would see and, failing that, other users' private messages too. No one could tap
// those on Discord, but a script may, to show that the bot checks rights.
func (s *screen) search(req *commands.Request, try func([]*message) error) error {
	seen, all := s.seenBy(req.User)
	err := try(seen)
	if err != nil && try(all) == nil {
		return nil
	}
	return err
}

// press finds the latest message that has the button.
func (s *screen) press(typed string, req *commands.Request) error {
	return s.search(req, func(messages []*message) error {
		offered, _ := labels(messages...)
		slices.Sort(offered)
		i, err := names.Pick("button", strings.Trim(typed, `"[]`), offered)
		if err != nil {
			return err
		}
		for _, m := range messages {
			if at := slices.Index(names.Of(m.buttons, buttonLabel), offered[i]); at >= 0 {
				m.tap(m.buttons[at].CustomID, req)
				break
			}
		}
		return nil
	})
}

var errNoMenu = refusal.Newf("There is no menu to choose from. Press a button that opens one first.")

// withMenus returns the first of the messages that has menus, or nil.
func withMenus(messages []*message) *message {
	if i := slices.IndexFunc(messages, func(m *message) bool { return m.menus != nil }); i >= 0 {
		return messages[i]
	}
	return nil
}

// choose answers a menu of the latest message that has any. It takes one label, or several with commas between them.
func (s *screen) choose(typed string, req *commands.Request) error {
	return s.search(req, func(messages []*message) error {
		m := withMenus(messages)
		if m == nil {
			return errNoMenu
		}
		chosen, err := m.options(typed)
		if err != nil {
			return err
		}
		for _, menu := range m.menus {
			values := valuesOf(menu, chosen)
			if values == nil {
				continue
			}
			if least, most := picks(menu); len(values) < least || len(values) > most {
				return refusal.Newf("That menu takes from %d to %d choices, and you gave %d.", least, most, len(values))
			}
			m.tap(menu.CustomID, req)
			req.Values = values
			return nil
		}
		return refusal.Newf("Those are in different menus, and each menu is answered alone. " +
			"Give each its own `:choose`.")
	})
}

// options returns the labels that typed means.
func (m *message) options(typed string) (chosen []string, err error) {
	_, offered := labels(m)
	parts := []string{strings.Trim(typed, `"`)}
	if _, whole := names.Find(parts[0], offered); !whole {
		parts = strings.Split(typed, ",")
	}
	for _, part := range parts {
		i, err := names.Pick("choice", part, offered)
		if err != nil {
			return nil, err
		}
		chosen = union(chosen, offered[i:i+1])
	}
	return chosen, nil
}

// valuesOf returns nil unless the menu has every one of the labels.
func valuesOf(menu discordgo.SelectMenu, chosen []string) (values []string) {
	offered := names.Of(menu.Options, optionLabel)
	for _, label := range chosen {
		i := slices.Index(offered, label)
		if i < 0 {
			return nil
		}
		values = append(values, menu.Options[i].Value)
	}
	return values
}

// picks returns how many choices a menu takes.
func picks(menu discordgo.SelectMenu) (least, most int) {
	if menu.MinValues == nil {
		return 1, max(1, menu.MaxValues)
	}
	return *menu.MinValues, max(1, menu.MaxValues)
}

// clear answers a menu with nothing. typed is its placeholder, which is needed only if several may be left empty.
func (s *screen) clear(typed string, req *commands.Request) error {
	seen, _ := s.seenBy(req.User)
	m := withMenus(seen)
	if m == nil {
		return errNoMenu
	}
	menus := slices.DeleteFunc(slices.Clone(m.menus), func(menu discordgo.SelectMenu) bool {
		least, _ := picks(menu)
		return least > 0
	})
	if len(menus) == 0 {
		return refusal.Newf("No menu here may be left empty. Answer it with `:choose`.")
	}
	if typed == "" && len(menus) == 1 {
		m.tap(menus[0].CustomID, req)
		return nil
	}
	placeholders := names.Of(menus, func(menu discordgo.SelectMenu) string { return menu.Placeholder })
	i, err := names.Pick("menu", typed, placeholders)
	if err == nil {
		m.tap(menus[i].CustomID, req)
	}
	return err
}

// submit takes \n for a line break, except in JSON, where it means that already.
func (s *screen) submit(text string, req *commands.Request) error {
	if s.form.id == "" {
		return refusal.Newf("There is no form to fill in. `/monster import` opens one.")
	}
	if !json.Valid([]byte(text)) {
		text = strings.ReplaceAll(text, `\n`, "\n")
	}
	req.Component, req.Channel, req.Tapped, req.Values = s.form.id, s.form.channel, s.form.from, []string{text}
	return nil
}
