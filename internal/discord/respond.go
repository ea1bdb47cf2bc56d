package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

const (
	// callbackWindow is how long Discord waits for a first response.
	// callbackTimeout leaves time in it for a second attempt.
	callbackWindow  = 3 * time.Second
	callbackTimeout = 1250 * time.Millisecond
	// slowUpload is the size of files that might not get there within the window.
	slowUpload = 128 << 10
)

// stage is how far an interaction has been answered.
type stage int

const (
	unanswered stage = iota
	// thinking has a private placeholder, which the next message fills whatever its own privacy.
	thinking
	// updating has acknowledged a tap in silence. The tapped message can be edited.
	updating
	// answered takes only follow-ups.
	answered
)

// responder answers one interaction, which takes exactly one callback.
type responder struct {
	api            *API
	ctx            context.Context
	app, id, token string
	// tapped is whether the interaction came from a message.
	tapped bool
	// channel is where it came from, if the bot may post there.
	channel rules.ChannelID

	mu    sync.Mutex
	stage stage
	// sending is set once the reply is on its way. It is then too late to defer.
	sending bool
	// detached is set once a public reply has passed over a private placeholder, and followed once a follow-up was
	// sent.
	detached, followed bool
}

// callback sends the first response. It returns the new message's id only if asked to.
func (r *responder) callback(payload any, files []view.File, wantID bool) (campaign.MessageID, error) {
	req := request{
		method:  http.MethodPost,
		path:    "/interactions/" + url.PathEscape(r.id) + "/" + url.PathEscape(r.token) + "/callback",
		payload: payload, files: files, anonymous: true, timeout: callbackTimeout, patience: callbackWindow,
	}
	if !wantID {
		return "", r.api.do(r.ctx, req, nil)
	}
	var result struct {
		Resource struct{ Message posted }
	}
	req.path += "?with_response=true"
	err := r.api.do(r.ctx, req, &result)
	lost := err == nil && result.Resource.Message.ID == "" ||
		err != nil && (mayHaveArrived(err) || errors.Is(err, errRetriedLate))
	if lost { // an attempt may have got through, and only its answer gone astray
		if id, err := r.original(http.MethodGet, nil, nil); err == nil {
			return id, nil
		}
	}
	return result.Resource.Message.ID, err
}

func (r *responder) suggest(suggestions []commands.Choice) error {
	type choices struct {
		Choices []choice `json:"choices"`
	}
	data := choices{make([]choice, len(suggestions))}
	for i, s := range suggestions {
		data.Choices[i] = choice{s.Label, s.Value}
	}
	_, err := r.callback(callback[choices]{discordgo.InteractionApplicationCommandAutocompleteResult, data}, nil, false)
	return err
}

// wait defers the reply, unless it has been sent or deferred. A command's deferral is private, because that
// cannot be changed afterwards and the reply may turn out to be a refusal or a secret.
func (r *responder) wait() error {
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage != unanswered || r.sending {
		return nil
	}
	deferral := callback[flags]{
		discordgo.InteractionResponseDeferredChannelMessageWithSource, flags{discordgo.MessageFlagsEphemeral},
	}
	r.stage = thinking // even if it seems to fail, since it may have got through
	if r.tapped {
		r.stage, deferral = updating, callback[flags]{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	}
	_, err := r.callback(deferral, nil, false)
	return err
}

// progress writes a line over the placeholder. A tap has none, and one that fails is not worth a word.
func (r *responder) progress(line string) {
	_ = r.wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage == thinking && !r.sending {
		_, _ = r.original(http.MethodPatch, editOf(view.Reply{Content: line}), nil)
	}
}

// receipt is what a reply added to its channel.
type receipt struct {
	// tracker is the message that is to be the channel's tracker, if there was one, and shows is what it holds.
	tracker campaign.MessageID
	shows   view.Reply
	// public counts the new public messages, after the tracker if there was one.
	public int
}

func (s *receipt) add(id campaign.MessageID, m view.Reply) {
	switch {
	case m.Tracker && id != "":
		*s = receipt{tracker: id, shows: m}
	case !m.Private && !m.Replaces && m.Form == nil:
		s.public++
	}
}

// send shows each of a reply's messages. If Discord refuses one, the rest still go, and the user is told in plain words
// what became of the command, so that they do not repeat it.
func (r *responder) send(reply view.Reply) (sent receipt, failures error) {
	if size(reply.Files) > slowUpload {
		_ = r.wait() // if it fails, so does the reply
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sending = true
	if r.stage != unanswered && reply.Form != nil { // a form cannot follow a deferral
		reply = view.Apology(view.Busy)
	}
	if r.stage == thinking && !reply.Private {
		if _, err := r.show(view.Done()); err != nil { // or a follow-up would fill the placeholder
			return sent, err
		}
		r.detached = true
		defer func() { failures = errors.Join(failures, r.removePlaceholder()) }()
	}
	for _, m := range reply.Messages() {
		first := r.stage == unanswered
		id, err := r.show(m)
		if pictureRefused(m, err) {
			m = view.WithoutPicture(m)
			id, err = r.show(m)
		}
		switch {
		case err == nil:
			sent.add(id, m)
		case unanswerable(err):
			return sent, errors.Join(failures, err)
		case first && mayHaveArrived(err): // if it did there is nothing to explain, and if not there is no way to
			r.stage = answered
		case failures == nil:
			err = errors.Join(err, r.explain(view.Unshown(reply, mishapOf(err))))
		}
		failures = errors.Join(failures, err)
	}
	return sent, failures
}

// pictureRefused reports whether a message that failed is worth sending again without its map.
func pictureRefused(m view.Reply, err error) bool {
	return m.Map != nil && len(m.Files) > 0 && answerIn(err).refused() && !unanswerable(err)
}

// removePlaceholder leaves it if a follow-up was sent, since Discord shows that as a reply to it.
func (r *responder) removePlaceholder() error {
	if r.followed {
		return nil
	}
	_, err := r.original(http.MethodDelete, nil, nil)
	return err
}

func size(files []view.File) (bytes int) {
	for _, file := range files {
		bytes += len(file.Data)
	}
	return bytes
}

// explain sends the note that stands in for a refused message.
func (r *responder) explain(note view.Reply) error {
	_, err := r.show(note)
	if answerIn(err).Code == alreadyAnswered { // the refused callback counted as the one
		r.stage = answered
		_, err = r.show(note)
	}
	return err
}

// show sends one message in the way that the stage allows. Only a tracker's id is sure to be returned.
func (r *responder) show(m view.Reply) (id campaign.MessageID, err error) {
	switch {
	case r.stage == unanswered:
		id, err = r.callback(Callback(m), m.Files, m.Tracker)
	case r.stage == thinking, r.stage == updating && m.Replaces:
		id, err = r.original(http.MethodPatch, editOf(m), m.Files)
	default:
		id, err = r.follow(m)
	}
	if err == nil {
		r.stage = answered
	}
	return id, err
}

// follow sends a further message. After a private placeholder, a public one is posted on its own if it can be,
// because as a follow-up it would hang from a message that the others cannot see.
func (r *responder) follow(m view.Reply) (campaign.MessageID, error) {
	if r.detached && r.channel != "" && !m.Private && len(m.Files) == 0 { // a follow-up needs no permission to attach
		id, err := r.api.post(r.ctx, r.channel, m)
		if err == nil || mayHaveArrived(err) {
			return id, err
		}
	}
	r.followed = true
	return r.api.followUp(r.ctx, r.webhook(), m)
}

// original fetches, edits or deletes the first response: the reply, its placeholder, or the tapped message.
func (r *responder) original(method string, payload any, files []view.File) (campaign.MessageID, error) {
	req := request{
		method: method, path: string(r.webhook()) + "/messages/@original", payload: payload, files: files,
		anonymous: true, patience: time.Minute,
	}
	var result posted
	err := r.api.do(r.ctx, req, &result)
	return result.ID, err
}

// webhook is the path by which an interaction takes more messages for 15 minutes, whatever the bot's permissions.
type webhook string

func (r *responder) webhook() webhook {
	return webhook("/webhooks/" + r.app + "/" + url.PathEscape(r.token))
}

func (a *API) followUp(ctx context.Context, to webhook, m view.Reply) (campaign.MessageID, error) {
	req := request{
		method: http.MethodPost, path: string(to), payload: messageOf(m), files: m.Files,
		anonymous: true, patience: time.Minute, unrepeatable: true,
	}
	if !m.Tracker {
		return "", a.do(ctx, req, nil)
	}
	var result posted
	err := a.do(ctx, req, &result)
	return result.ID, err
}
