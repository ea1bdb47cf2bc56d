package console

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/commands"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// offers is what the replies so far have left to press, choose and fill in.
type offers struct {
	buttons map[string]offer // the latest of each label
	menu    []offer
	form    offer
}

// offer is a button, a menu's option or a form. As on Discord, it acts in the channel where it was posted.
type offer struct {
	label, id, value string
	channel          rules.ChannelID
}

func (o offer) apply(req *commands.Request) { req.Component, req.Channel = o.id, o.channel }

// offered returns a reply's buttons and the options of its menus.
func offered(r view.Reply) (buttons []discordgo.Button, menus []discordgo.SelectMenu) {
	for _, row := range r.Rows {
		for _, component := range row.Components {
			switch component := component.(type) {
			case discordgo.Button:
				buttons = append(buttons, component)
			case discordgo.SelectMenu:
				menus = append(menus, component)
			}
		}
	}
	return buttons, menus
}

func (o *offers) note(r view.Reply, channel rules.ChannelID) {
	buttons, menus := offered(r)
	if o.buttons == nil {
		o.buttons = map[string]offer{}
	}
	for _, b := range buttons {
		o.buttons[b.Label] = offer{id: b.CustomID, channel: channel}
	}
	if menus != nil {
		o.menu = nil
	}
	for _, menu := range menus {
		for _, option := range menu.Options {
			o.menu = append(o.menu, offer{option.Label, menu.CustomID, option.Value, channel})
		}
	}
	if r.Form != nil {
		o.form = offer{id: r.Form.ID, channel: channel}
	}
	if r.Then != nil {
		o.note(*r.Then, channel)
	}
}

func (o *offers) buttonLabels() []string { return slices.Sorted(maps.Keys(o.buttons)) }

func (o *offers) menuLabels() []string {
	return names.Of(o.menu, func(option offer) string { return option.label })
}

func (o *offers) press(label string, req *commands.Request) error {
	labels := o.buttonLabels()
	i, err := names.Pick("button", strings.Trim(label, `"[]`), labels)
	if err == nil {
		o.buttons[labels[i]].apply(req)
	}
	return err
}

// choose takes one label, or several with commas between them.
func (o *offers) choose(typed string, req *commands.Request) error {
	if o.menu == nil {
		return refusal.Newf("There is no menu to choose from. Press a button that opens one first.")
	}
	labels, chosen := o.menuLabels(), []string{strings.Trim(typed, `"`)}
	if _, whole := names.Find(chosen[0], labels); !whole {
		chosen = strings.Split(typed, ",")
	}
	for _, label := range chosen {
		i, err := names.Pick("choice", label, labels)
		if err != nil {
			return err
		}
		o.menu[i].apply(req)
		req.Values = append(req.Values, o.menu[i].value)
	}
	return nil
}

// submit takes \n for a line break, except in JSON, where it means that already.
func (o *offers) submit(text string, req *commands.Request) error {
	if o.form.id == "" {
		return refusal.Newf("There is no form to fill in. `/monster import` opens one.")
	}
	if !json.Valid([]byte(text)) {
		text = strings.ReplaceAll(text, `\n`, "\n")
	}
	o.form.apply(req)
	req.Values = []string{text}
	return nil
}
