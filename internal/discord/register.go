package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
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
	commands.Damage:  discordgo.ApplicationCommandOptionString,
	commands.Integer: discordgo.ApplicationCommandOptionInteger,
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
				Type: int(discordgo.ApplicationCommandOptionSubCommand), Name: command.Name, Description: command.About,
				Options: optionDefinitions(command),
			})
		}
		all = append(all, top)
	}
	return all
}

func optionDefinitions(command commands.Command) []definition {
	var all []definition
	for _, o := range command.Options {
		d := definition{
			Type: int(optionTypes[o.Type]), Name: o.Name, Description: o.About, Required: o.Required,
			Autocomplete: o.Suggests(),
		}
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

// commandsPath is where one server's commands are or, with "", the global ones.
func commandsPath(app Application, guild campaign.GuildID) string {
	if guild == "" {
		return "/applications/" + app.ID + "/commands"
	}
	return "/applications/" + app.ID + "/guilds/" + string(guild) + "/commands"
}

// overwrite replaces all the commands of a scope. Discord will not let that remove the Entry Point command of an
// application that has Activities turned on, so that is sent back as it is.
func (a *API) overwrite(ctx context.Context, app Application, guild campaign.GuildID, all []definition) error {
	list := make([]any, len(all))
	for i, d := range all {
		list[i] = d
	}
	put := request{method: http.MethodPut, path: commandsPath(app, guild), payload: &list, patience: 5 * time.Second}
	if err := a.do(ctx, put, nil); answerIn(err).Code != entryPointMissing {
		return err
	}
	var registered []map[string]any
	if err := a.get(ctx, put.path+"?with_localizations=true", &registered); err != nil {
		return err
	}
	const entryPoint = 4.0
	for _, command := range registered {
		if command["type"] == entryPoint {
			list = append(list, command)
		}
	}
	return a.do(ctx, put, nil)
}

func notInServer(guild campaign.GuildID) error {
	return refusal.Newf("The bot is not in server %s. "+
		"Open the invite link and choose that server, or correct DISCORD_GUILD_ID.", guild)
}

// Unregistered asks Discord for its commands, and returns the names of those that it does not have.
func (a *API) Unregistered(ctx context.Context, app Application, guild campaign.GuildID) (missing []string, err error) {
	type named struct{ Name string }
	var registered []named
	err = a.get(ctx, commandsPath(app, guild), &registered)
	if code := answerIn(err).Code; guild != "" && (code == noAccess || code == unknownServer) {
		return nil, notInServer(guild)
	}
	for _, group := range commands.Definitions() {
		if !slices.Contains(registered, named{group.Name}) {
			missing = append(missing, "/"+group.Name)
		}
	}
	return missing, err
}

// refusedCommands explains a refusal, or returns nil if err is none. Discord names a command by its place in the list.
func refusedCommands(err error, guild campaign.GuildID, all []definition) error {
	answer := answerIn(err)
	switch {
	case !answer.refused():
		return nil
	case guild != "" && (answer.status == http.StatusForbidden || answer.status == http.StatusNotFound):
		return notInServer(guild)
	}
	var faults map[string]json.RawMessage
	_ = json.Unmarshal(answer.Errors, &faults) // if there are none, the code and the message must do
	for place, d := range all {
		if faults[strconv.Itoa(place)] != nil {
			err = fmt.Errorf("%w; %d is /%s", err, place, d.Name)
		}
	}
	return err
}

// register puts the commands in place with a bulk overwrite, and keeps any refusal for the health check and the doctor.
func (c *Client) register(ctx context.Context, app Application) error {
	all := definitions(c.Guild == "")
	err := c.API.overwrite(ctx, app, c.Guild, all)
	if refused := refusedCommands(err, c.Guild, all); refused != nil {
		c.commandsRefused.Store(true)
		return errors.Join(refused, c.Bot.Store.SetRegistrationRefusal(ctx, refused.Error()))
	}
	if err != nil {
		return err
	}
	c.commandsRefused.Store(false)
	return errors.Join(c.Bot.Store.SetRegistrationRefusal(ctx, ""), c.clearOldScope(ctx, app))
}

// clearOldScope clears the commands where they were last registered, if that is elsewhere, or users would see each
// twice.
func (c *Client) clearOldScope(ctx context.Context, app Application) error {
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
