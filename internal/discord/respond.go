package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/commands"
	"gambeson/internal/view"
)

// message is a reply as Discord takes it.
type message struct {
	Content     string                    `json:"content,omitempty"`
	Embeds      []*discordgo.MessageEmbed `json:"embeds,omitempty"`
	Components  []discordgo.ActionsRow    `json:"components,omitempty"`
	Attachments []attachment              `json:"attachments,omitempty"`
	Flags       discordgo.MessageFlags    `json:"flags,omitempty"`
	// AllowedMentions is always sent, since Discord's default is to ping.
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

func messageOf(r view.Reply) message {
	m := message{Content: r.Content, Components: r.Rows}
	m.AllowedMentions.Parse = []discordgo.AllowedMentionType{}
	if _, err := strconv.ParseUint(string(r.Ping), 10, 64); err == nil { // an owner from the console is a name, which Discord would reject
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

type modal struct {
	CustomID   string                 `json:"custom_id"`
	Title      string                 `json:"title"`
	Components []discordgo.ActionsRow `json:"components"`
}

func modalOf(f *view.Form) modal {
	const longestInput = 4000
	m := modal{CustomID: f.ID, Title: f.Title}
	for i, label := range f.Labels {
		m.Components = append(m.Components, discordgo.ActionsRow{Components: []discordgo.MessageComponent{discordgo.TextInput{
			CustomID: "part" + strconv.Itoa(i+1), Label: label, Style: discordgo.TextInputParagraph, Required: i == 0, MaxLength: longestInput,
		}}})
	}
	return m
}

type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data"`
}

// Callback returns a reply as the body of an interaction's first response, ready for encoding as JSON.
func Callback(r view.Reply) any {
	if r.Form != nil {
		return callback[modal]{discordgo.InteractionResponseModal, modalOf(r.Form)}
	}
	return callback[message]{discordgo.InteractionResponseChannelMessageWithSource, messageOf(r)}
}

// responder answers one interaction, which takes exactly one callback.
type responder struct {
	api            *API
	ctx            context.Context
	app, id, token string

	mu             sync.Mutex
	deferred, done bool
}

// post sends JSON, as multipart if there are files.
func (r *responder) post(method, path string, patience time.Duration, payload any, files []view.File) error {
	req := request{method: method, path: path, anonymous: true, patience: patience}
	var err error
	if req.body, err = json.Marshal(payload); err == nil && len(files) > 0 {
		req.body, req.contentType, err = withFiles(req.body, files)
	}
	if err != nil {
		return err
	}
	return r.api.do(r.ctx, req, nil)
}

func withFiles(payload []byte, files []view.File) (body []byte, contentType string, err error) {
	var out bytes.Buffer
	form := multipart.NewWriter(&out)
	err = form.WriteField("payload_json", string(payload))
	for i, file := range files {
		part, partErr := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		if partErr == nil {
			_, partErr = part.Write(file.Data)
		}
		err = errors.Join(err, partErr)
	}
	err = errors.Join(err, form.Close())
	return out.Bytes(), form.FormDataContentType(), err
}

func (r *responder) callback(payload any, files []view.File) error {
	return r.post(http.MethodPost, "/interactions/"+url.PathEscape(r.id)+"/"+url.PathEscape(r.token)+"/callback", 3*time.Second, payload, files)
}

func (r *responder) suggest(suggestions []commands.Choice) error {
	type choices struct {
		Choices []choice `json:"choices"`
	}
	data := choices{make([]choice, len(suggestions))}
	for i, s := range suggestions {
		data.Choices[i] = choice{s.Label, s.Value}
	}
	return r.callback(callback[choices]{discordgo.InteractionApplicationCommandAutocompleteResult, data}, nil)
}

// wait defers the reply, unless it has been sent or deferred. The deferral is private, because that
// cannot be changed afterwards and the reply may turn out to be a refusal or a secret.
func (r *responder) wait() error {
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.deferred || r.done {
		return nil
	}
	r.deferred = true // even if it seems to fail, since it may have got through
	return r.callback(callback[flags]{discordgo.InteractionResponseDeferredChannelMessageWithSource, flags{discordgo.MessageFlagsEphemeral}}, nil)
}

// slowUpload is the size of a file that might not get there within the three seconds.
const slowUpload = 256 << 10

func (r *responder) send(reply view.Reply) error {
	if len(reply.Files) > 0 && len(reply.Files[0].Data) > slowUpload {
		_ = r.wait() // if it fails, so does the reply
	}
	if err := r.reply(reply); err != nil || reply.Then == nil {
		return err
	}
	return r.followUp(*reply.Then)
}

func (r *responder) reply(reply view.Reply) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.done = true
	switch {
	case !r.deferred:
		return r.callback(Callback(reply), reply.Files)
	case reply.Form != nil: // a form cannot follow a deferral
		return r.edit(view.Apology(view.Busy))
	case reply.Private:
		return r.edit(reply)
	}
	// A public reply needs a message of its own, and until the placeholder is settled a follow-up would only replace it.
	if err := r.edit(view.Done()); err != nil {
		return err
	}
	return r.followUp(reply)
}

func (r *responder) followUp(reply view.Reply) error {
	return r.post(http.MethodPost, r.webhook(), time.Minute, messageOf(reply), reply.Files)
}

func (r *responder) webhook() string { return "/webhooks/" + r.app + "/" + url.PathEscape(r.token) }

func (r *responder) edit(reply view.Reply) error {
	m := messageOf(reply)
	m.Flags = 0 // an edit takes none
	return r.post(http.MethodPatch, r.webhook()+"/messages/@original", time.Minute, m, reply.Files)
}
