package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/refusal"
)

// definition is a command, a subcommand or an option as Discord takes it. discordgo's own types
// lack contexts, drop a maximum of 0, and send fields that an option's type does not have.
type definition struct {
	Type         int          `json:"type"`
	Name         string       `json:"name"`
	Description  string       `json:"description"`
	Options      []definition `json:"options,omitempty"`
	Required     bool         `json:"required,omitempty"`
	Autocomplete bool         `json:"autocomplete,omitempty"`
	Choices      []choice     `json:"choices,omitempty"`
	MinValue     *int         `json:"min_value,omitempty"`
	MaxValue     *int         `json:"max_value,omitempty"`
	MaxLength    int          `json:"max_length,omitempty"`

	Contexts         []int `json:"contexts,omitempty"`
	IntegrationTypes []int `json:"integration_types,omitempty"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

var optionTypes = map[commands.OptionType]discordgo.ApplicationCommandOptionType{
	commands.Text: discordgo.ApplicationCommandOptionString, commands.Bonus: discordgo.ApplicationCommandOptionString,
	commands.Damage: discordgo.ApplicationCommandOptionString, commands.Integer: discordgo.ApplicationCommandOptionInteger,
	commands.Boolean: discordgo.ApplicationCommandOptionBoolean, commands.User: discordgo.ApplicationCommandOptionUser,
	commands.Role: discordgo.ApplicationCommandOptionRole, commands.File: discordgo.ApplicationCommandOptionAttachment,
}

// definitions sets no default permissions: a GM may be anyone with the campaign's role, so rights are checked in code.
func definitions(global bool) []definition {
	var all []definition
	for _, group := range commands.Definitions() {
		top := definition{Type: int(discordgo.ChatApplicationCommand), Name: group.Name, Description: group.About}
		if global {
			top.Contexts, top.IntegrationTypes = []int{0}, []int{0} // in servers, installed to servers
		}
		for _, command := range group.Commands {
			if command.Name == "" {
				top.Options = optionDefinitions(command)
				continue
			}
			top.Options = append(top.Options, definition{
				Type: int(discordgo.ApplicationCommandOptionSubCommand), Name: command.Name, Description: command.About, Options: optionDefinitions(command),
			})
		}
		all = append(all, top)
	}
	return all
}

func optionDefinitions(command commands.Command) []definition {
	var all []definition
	for _, o := range command.Options {
		d := definition{Type: int(optionTypes[o.Type]), Name: o.Name, Description: o.About, Required: o.Required, Autocomplete: o.Suggests()}
		for _, value := range o.Choices {
			d.Choices = append(d.Choices, choice{value, value})
		}
		if o.Type == commands.Integer {
			d.MinValue, d.MaxValue = &o.Min, &o.Max
		} else if o.Choices == nil {
			d.MaxLength = o.Max
		}
		all = append(all, d)
	}
	return all
}

// overwrite replaces all the commands of one server or, with "", the global ones.
func (a *API) overwrite(ctx context.Context, app Application, guild campaign.GuildID, all []definition) error {
	path := "/applications/" + app.ID + "/commands"
	if guild != "" {
		path = "/applications/" + app.ID + "/guilds/" + string(guild) + "/commands"
	}
	body, err := json.Marshal(all)
	if err != nil {
		return err
	}
	return a.do(ctx, request{method: http.MethodPut, path: path, body: body, patience: 5 * time.Second}, nil)
}

// register puts the commands in place with one bulk overwrite. If they were last registered in
// another scope it clears that one, or users would see each command twice.
func (c *Client) register(ctx context.Context, app Application) error {
	err := c.API.overwrite(ctx, app, c.Guild, definitions(c.Guild == ""))
	if answer, ok := errors.AsType[*apiError](err); ok && c.Guild != "" && (answer.status == http.StatusForbidden || answer.status == http.StatusNotFound) {
		return refusal.Newf("The bot is not in server %s. Open the invite link and choose that server, or correct DISCORD_GUILD_ID.", c.Guild)
	}
	if err != nil {
		return err
	}
	previous, found, err := c.Bot.Store.Registration(ctx)
	if err != nil || found && previous == c.Guild {
		return err
	}
	if found {
		if err := c.API.overwrite(ctx, app, previous, []definition{}); err != nil {
			c.Log.Warn("the commands' old registration could not be cleared", "error", err)
		}
	}
	return c.Bot.Store.SetRegistration(ctx, c.Guild)
}
