package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/view"
)

// message is a reply as Discord takes it.
type message struct {
	Content     string                    `json:"content"`
	Embeds      []*discordgo.MessageEmbed `json:"embeds,omitzero"`
	Components  []discordgo.ActionsRow    `json:"components,omitzero"`
	Attachments []attachment              `json:"attachments,omitzero"`
	Flags       discordgo.MessageFlags    `json:"flags,omitempty"`
	// AllowedMentions is always sent, since Discord's default is to ping.
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	// Nonce, if enforced, makes a second post in a channel return the first.
	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

// posted is Discord's answer to a new message.
type posted struct {
	ID campaign.MessageID `json:"id"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

func messageOf(r view.Reply) message {
	m := message{Content: r.Content, Components: r.Rows}
	m.AllowedMentions.Parse = []discordgo.AllowedMentionType{}
	if isSnowflake(string(r.Ping)) {
		m.AllowedMentions.Users = []string{string(r.Ping)}
	}
	if r.Embed != nil {
		m.Embeds = []*discordgo.MessageEmbed{r.Embed}
	}
	if r.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	for i, file := range r.Files {
		m.Attachments = append(m.Attachments, attachment{strconv.Itoa(i), file.Name, file.Alt})
	}
	return m
}

// isSnowflake reports whether an id is Discord's. A user or a channel from the console has a name in its place.
func isSnowflake(id string) bool {
	_, err := strconv.ParseUint(id, 10, 64)
	return err == nil
}

// editOf is messageOf for an edit, which keeps whatever it does not name and takes no flags.
func editOf(r view.Reply) message {
	m := messageOf(r)
	m.Flags = 0
	m.Embeds = append([]*discordgo.MessageEmbed{}, m.Embeds...)
	m.Components = append([]discordgo.ActionsRow{}, m.Components...)
	m.Attachments = append([]attachment{}, m.Attachments...)
	return m
}

type modal struct {
	CustomID   string                 `json:"custom_id"`
	Title      string                 `json:"title"`
	Components []discordgo.ActionsRow `json:"components"`
}

func modalOf(f *view.Modal) modal {
	m := modal{CustomID: f.ID, Title: f.Title}
	for i, label := range f.Labels {
		input := discordgo.TextInput{
			CustomID: "part" + strconv.Itoa(i+1), Label: label, Style: discordgo.TextInputParagraph,
			MaxLength: view.MaxFormText,
		}
		if i == 0 {
			input.Required, input.Value = true, f.Text
		}
		m.Components = append(m.Components, discordgo.ActionsRow{Components: []discordgo.MessageComponent{input}})
	}
	return m
}

type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data,omitzero"`
}

// Callback returns a reply's first message as the body of an interaction's first response, ready for encoding as JSON.
func Callback(r view.Reply) any {
	if r.Form != nil {
		return callback[modal]{discordgo.InteractionResponseModal, modalOf(r.Form)}
	}
	if r.Replaces {
		return callback[message]{discordgo.InteractionResponseUpdateMessage, editOf(r)}
	}
	return callback[message]{discordgo.InteractionResponseChannelMessageWithSource, messageOf(r)}
}
