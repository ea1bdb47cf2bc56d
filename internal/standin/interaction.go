package standin

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Interaction is something that a user does. The zero Guild is server 1, and the zero User is a GM.
type Interaction struct {
	Guild, User string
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
	Component, Chosen, Written string
}

// Command returns a GM's command.
func Command(words ...string) Interaction { return Interaction{Command: words} }

// Exchange is an interaction with all that the bot has answered to it.
type Exchange struct {
	Interaction
	// Reply is the last message, and Deferred whether a deferral came before it.
	Reply    Message
	Deferred bool
	Files    map[string][]byte
	// Done is closed once the reply has come, which was Took after the interaction was sent.
	Done chan struct{}
	Took time.Duration

	event        string
	sent         time.Time
	acknowledged bool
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
		permissions := map[bool]string{true: "32", false: "2048"}[in.User == ""]
		who = fmt.Sprintf(`"guild_id":%q,"member":{%s,"roles":[],"permissions":%q}`, cmp.Or(in.Guild, "1"), who, permissions)
	}
	kind, data := s.data(in, id)
	e := &Exchange{Interaction: in, Done: make(chan struct{}), sent: time.Now()}
	e.event = fmt.Sprintf(`{"id":%q,"application_id":"42","token":%q,"version":1,"type":%d,"channel_id":"5",%s,"data":%s}`, id, TokenPrefix+id, kind, who, data)
	s.pending[TokenPrefix+id] = e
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
		return 5, fmt.Sprintf(`{"custom_id":%q,"components":[{"type":1,"components":[{"type":4,"custom_id":"part1","value":%s}]}]}`, in.Component, encode(in.Written))
	case in.Chosen != "":
		return 3, fmt.Sprintf(`{"custom_id":%q,"component_type":3,"values":[%s]}`, in.Component, encode(in.Chosen))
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
		options = append(options, fmt.Sprintf(`{"name":%q,"type":%d,"value":%s,"focused":%t}`, key, option.Type, value, focused))
	}
	list := "[" + strings.Join(options, ",") + "]"
	if nested {
		list = fmt.Sprintf(`[{"name":%q,"type":1,"options":%s}]`, sub, list)
	}
	return map[bool]int{false: 2, true: 4}[in.Typing], fmt.Sprintf(`{"id":"9","name":%q,"type":1,"options":%s,"resolved":%s}`, name, list, resolved)
}

func find(all []Definition, name string) Definition {
	if i := slices.IndexFunc(all, func(d Definition) bool { return d.Name == name }); i >= 0 {
		return all[i]
	}
	return Definition{Type: 3}
}

// receive takes a callback, an edit or a follow-up.
func (s *Server) receive(w http.ResponseWriter, r *http.Request) {
	body, files, err := readBody(r)
	if err != nil {
		return // the bot was killed
	}
	s.mu.Lock()
	e, intercept := s.pending[r.PathValue("token")], s.state.Intercept
	if e == nil && r.Method == http.MethodPost && !strings.HasSuffix(r.URL.Path, "/callback") {
		e = &Exchange{Done: make(chan struct{}), acknowledged: true} // a follow-up to a finished reply
		s.state.FollowUps = append(s.state.FollowUps, e)
	}
	s.mu.Unlock()
	if e != nil && intercept != nil && intercept(w, e) {
		return
	}
	if err = errors.New("an answer to an interaction that is unknown, or answered already"); e != nil {
		err = s.accept(e, r, body, files)
	}
	if err != nil {
		s.t.Errorf("stand-in: %v\n%s", err, body)
		http.Error(w, `{"message":"Invalid Form Body","code":50035}`, http.StatusBadRequest)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func (s *Server) accept(e *Exchange, r *http.Request, body []byte, files map[string][]byte) error {
	var (
		a        audit
		callback Callback
	)
	first, editing := strings.HasSuffix(r.URL.Path, "/callback"), r.Method == http.MethodPatch
	if first {
		callback, a.err = CheckCallback(body)
	} else {
		a.err = json.Unmarshal(body, &callback.Data)
		a.message(callback.Data)
		a.schema(map[bool]string{true: "IncomingWebhookUpdateRequestPartial", false: "IncomingWebhookRequestPartial"}[editing], body)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	a.require(first != e.acknowledged, "an interaction takes exactly one callback, and that first")
	a.require((callback.Type == 8) == e.Typing, "callback type %d does not fit the interaction", callback.Type)
	a.require(len(files) == len(callback.Data.Attachments), "the files and the list of attachments differ")
	if editing {
		callback.Data.Flags = e.Reply.Flags // fixed by the deferral
	}
	e.Reply, e.Files, e.acknowledged, e.Deferred = callback.Data, files, true, e.Deferred || callback.Type == 5
	if placeholder := callback.Type == 5 || editing && callback.Data.Content == "Done."; !placeholder {
		e.Took = time.Since(e.sent)
		delete(s.pending, r.PathValue("token"))
		close(e.Done)
	}
	return a.err
}

func readBody(r *http.Request) (payload []byte, files map[string][]byte, err error) {
	parts, err := r.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		payload, err = io.ReadAll(r.Body)
		return payload, nil, err
	}
	files = map[string][]byte{}
	for err == nil {
		part, partErr := parts.NextPart()
		if errors.Is(partErr, io.EOF) {
			break
		}
		if err = partErr; err == nil && part.FormName() == "payload_json" {
			payload, err = io.ReadAll(part)
		} else if err == nil {
			files[part.FileName()], err = io.ReadAll(io.LimitReader(part, 10<<20))
		}
	}
	return payload, files, err
}
