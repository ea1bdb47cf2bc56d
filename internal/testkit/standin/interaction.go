package standin

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Interaction is something that a user does. The zero Guild is server 1, the zero Channel is 5, and the zero User is a
// GM.
type Interaction struct {
	Guild, Channel, User string
	// Direct sends it from a direct message.
	Direct bool
	// Command is a path with its options: "armour set", "armour:plate". An option of the file type
	// takes the file's text, or an address that starts with http.
	Command []string
	// Missed is how long ago it was made, while the link was down. It is delivered with the next resume.
	Missed time.Duration
	// Typing makes it an autocomplete request for the last option.
	Typing bool
	// Component is a button, a menu or a form, with what was chosen or written in the form.
	Component, Written string
	Chosen             []string
	// On is the message that the component is on.
	On *Posted
}

// Command returns a GM's command.
func Command(words ...string) Interaction { return Interaction{Command: words} }

// Exchange is an interaction with all that the bot has answered to it.
type Exchange struct {
	Interaction
	ID string
	// Reply is the first message as it was when it came, and Posted that message as the stand-in holds it.
	Reply  Message
	Posted *Posted
	Files  map[string][]byte
	// Type is the callback's, and Deferred whether that was a deferral.
	Type     int
	Deferred bool
	// Done is closed once the reply has come, which was Took after the interaction was sent.
	Done chan struct{}
	Took time.Duration
	// FollowUps may still grow after that, so read it inside With or Await.
	FollowUps []*Posted

	event    string
	sent     time.Time
	advanced time.Duration
	callback []byte
	original *Posted
}

// finish takes the first message as the reply.
func (e *Exchange) finish(p *Posted) {
	if e.Posted == nil {
		e.Reply, e.Posted, e.Files, e.Took = p.Message, p, p.Files, time.Since(e.sent)
		close(e.Done)
	}
}

// Press returns a tap on the reply's button.
func (e *Exchange) Press(label string) Interaction {
	return Interaction{Guild: e.Guild, Channel: e.Channel, Component: e.Reply.Button(label), On: e.Posted}
}

// Choose returns an answer to the first menu of the reply that has one of the labels.
func (e *Exchange) Choose(labels ...string) Interaction {
	in := Interaction{Guild: e.Guild, Channel: e.Channel, On: e.Posted}
	for _, row := range e.Reply.Components {
		for _, option := range row.Components[0].Options {
			if slices.Contains(labels, option.Label) {
				in.Component, in.Chosen = row.Components[0].CustomID, append(in.Chosen, option.Value)
			}
		}
		if in.Chosen != nil {
			break
		}
	}
	return in
}

// TokenPrefix starts every interaction's token.
const TokenPrefix = "interaction-token-"

// Send delivers an interaction over the gateway, without waiting for the reply.
func (s *Server) Send(in Interaction) *Exchange {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.serial++
	const discordEpoch = 1420070400000
	id := strconv.FormatInt((time.Now().Add(-in.Missed).UnixMilli()-discordEpoch)<<22|int64(s.serial), 10)
	who := fmt.Sprintf(`"user":{"id":%q}`, cmp.Or(in.User, "7"))
	if !in.Direct {
		permissions := "2048" // Send Messages
		if in.User == "" {
			permissions = "32" // Manage Server
		}
		who = fmt.Sprintf(`"guild_id":%q,"member":{%s,"roles":[],"permissions":%q}`,
			cmp.Or(in.Guild, "1"), who, permissions)
	}
	in.Channel = cmp.Or(in.Channel, "5")
	channel := s.state.Channel(in.Channel)
	where := fmt.Sprintf(`"channel":%s,"app_permissions":"%d"`, channel.json(in.Channel, false), channel.announced())
	if in.On != nil {
		where += `,"message":` + in.On.json()
	}
	kind, data := s.data(in, id)
	e := &Exchange{Interaction: in, ID: id, Done: make(chan struct{}), sent: time.Now(), advanced: s.advanced}
	const event = `{"id":%q,"application_id":"42","token":%q,"version":1,"type":%d,%s,%s,"data":%s}`
	e.event = fmt.Sprintf(event, id, TokenPrefix+id, kind, where, who, data)
	s.exchanges[TokenPrefix+id] = e
	if in.Missed > 0 {
		s.missed = append(s.missed, e)
	} else {
		s.dispatch("INTERACTION_CREATE", e.event)
	}
	return e
}

// Redeliver sends an interaction a second time.
func (s *Server) Redeliver(e *Exchange) {
	s.With(func(*State) { s.dispatch("INTERACTION_CREATE", e.event) })
}

// Do sends an interaction and waits for its reply.
func (s *Server) Do(in Interaction) *Exchange {
	s.t.Helper()
	return s.Wait(s.Send(in))
}

// Wait waits for an interaction's reply.
func (s *Server) Wait(e *Exchange) *Exchange {
	s.t.Helper()
	select {
	case <-e.Done:
	case <-time.After(patience):
		s.t.Fatalf("stand-in: no reply to %+v", e.Interaction)
	}
	return e
}

func (s *Server) data(in Interaction, id string) (kind int, data string) {
	switch {
	case in.Written != "":
		const form = `{"custom_id":%q,"components":[{"type":1,` +
			`"components":[{"type":4,"custom_id":"part1","value":%s}]}]}`
		return 5, fmt.Sprintf(form, in.Component, encode(in.Written))
	case in.Chosen != nil:
		return 3, fmt.Sprintf(`{"custom_id":%q,"component_type":3,"values":%s}`, in.Component, encode(in.Chosen))
	case in.Component != "":
		return 3, fmt.Sprintf(`{"custom_id":%q,"component_type":2}`, in.Component)
	}
	name, sub, nested := strings.Cut(in.Command[0], " ")
	definition := find(slices.Concat(s.state.Commands[""], s.state.Commands[cmp.Or(in.Guild, "1")]), name)
	if nested {
		definition = find(definition.Options, sub)
	}
	var options []string
	resolved := "{}"
	for i, word := range in.Command[1:] {
		key, value, _ := strings.Cut(word, ":")
		option, focused := find(definition.Options, key), in.Typing && i == len(in.Command)-2
		if option.Type == 11 {
			address := value
			if !strings.HasPrefix(value, "http") {
				address, s.files[id] = s.URL+"/attachments/"+id+"?hm=signature", []byte(value)
			}
			resolved, value = fmt.Sprintf(`{"attachments":{%q:{"id":%[1]q,"size":1,"url":%q}}}`, id, address), id
		}
		if focused || option.Type != 4 && option.Type != 5 {
			value = encode(value)
		}
		options = append(options,
			fmt.Sprintf(`{"name":%q,"type":%d,"value":%s,"focused":%t}`, key, option.Type, value, focused))
	}
	list := "[" + strings.Join(options, ",") + "]"
	if nested {
		list = fmt.Sprintf(`[{"name":%q,"type":1,"options":%s}]`, sub, list)
	}
	data = fmt.Sprintf(`{"id":"9","name":%q,"type":1,"options":%s,"resolved":%s}`, name, list, resolved)
	if in.Typing {
		return 4, data
	}
	return 2, data
}

func find(all []Definition, name string) Definition {
	if i := slices.IndexFunc(all, func(d Definition) bool { return d.Name == name }); i >= 0 {
		return all[i]
	}
	return Definition{Type: 3}
}
