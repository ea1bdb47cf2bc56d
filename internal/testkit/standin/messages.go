package standin

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Posted is a message that the stand-in holds. Read it inside With or Await, or take a copy with Server.Look.
type Posted struct {
	ID, Channel string
	Message
	Files map[string][]byte
	// Earlier is what it held before each edit.
	Earlier []Message
	// Pinged is who was notified. An edit notifies nobody.
	Pinged  []string
	Deleted bool

	at    time.Time
	nonce string
	// placeholder is set while it only says "thinking…".
	placeholder bool
}

// Look returns a message as it now stands.
func (s *Server) Look(p *Posted) (now Posted) {
	s.With(func(*State) { now = *p })
	return now
}

// In returns the messages that a channel now shows, private ones too, oldest first.
func (s *State) In(channel string) []*Posted {
	return slices.DeleteFunc(slices.Clone(s.Messages), func(p *Posted) bool {
		return p.Channel != channel || p.Deleted
	})
}

func (s *State) message(channel, id string) *Posted {
	i, err := strconv.Atoi(id)
	i -= firstMessageID
	if err != nil || i < 0 || i >= len(s.Messages) {
		return nil
	}
	if p := s.Messages[i]; p.Channel == channel && !p.Deleted {
		return p
	}
	return nil
}

const firstMessageID = 1000

func (p *Posted) json() string {
	return fmt.Sprintf(`{"id":%q,"channel_id":%q,"flags":%d}`, p.ID, p.Channel, p.Flags)
}

// answer is the stand-in's response to a request.
type answer struct {
	status int
	body   string
}

func failure(status, code int, message string) answer {
	return answer{status, fmt.Sprintf(`{"message":%q,"code":%d}`, message, code)}
}

func (a answer) write(w http.ResponseWriter) {
	w.WriteHeader(a.status)
	fmt.Fprint(w, a.body)
}

func unknownMessage() answer { return failure(http.StatusNotFound, 10008, "Unknown Message") }

// upload is a message's JSON as it was sent, with its files.
type upload struct {
	body  []byte
	files map[string][]byte
}

// invalid fails the test, since the bot has broken a documented limit.
func (s *Server) invalid(err error, body []byte) answer {
	s.t.Errorf("stand-in: %v\n%s", err, body)
	return failure(http.StatusBadRequest, 50035, "Invalid Form Body")
}

// screen returns the refusal of a message, if it earns one. The methods below it need the lock, as it does.
func (s *Server) screen(m Message, sent upload) (refusal answer, refused bool) {
	var a audit
	a.message(m)
	switch {
	case a.err != nil:
		return s.invalid(a.err, sent.body), true
	case s.state.AutoMod != "" && strings.Contains(m.Text(), s.state.AutoMod):
		return failure(http.StatusBadRequest, 200000, "Message was blocked by automatic moderation"), true
	case s.state.UploadLimit > 0 &&
		len(slices.Concat(slices.Collect(maps.Values(sent.files))...)) > s.state.UploadLimit:
		return failure(http.StatusRequestEntityTooLarge, 40005, "Request entity too large"), true
	}
	return answer{}, false
}

func (s *Server) add(channel string, m Message) *Posted {
	p := &Posted{ID: strconv.Itoa(firstMessageID + len(s.state.Messages)), Channel: channel, Message: m, at: s.now()}
	s.state.Messages = append(s.state.Messages, p)
	return p
}

// create posts a message, or returns nil with the refusal.
func (s *Server) create(channel string, sent upload) (*Posted, answer) {
	var m Message
	if err := json.Unmarshal(sent.body, &m); err != nil || len(m.Attachments) != len(sent.files) {
		return nil, s.invalid(errors.New("the message is malformed, or its files and its attachments differ"),
			sent.body)
	}
	if refusal, refused := s.screen(m, sent); refused {
		return nil, refusal
	}
	p := s.add(channel, m)
	p.Files, p.nonce = sent.files, m.Nonce
	for _, user := range m.AllowedMentions.Users {
		if strings.Contains(m.Content, "<@"+user+">") {
			p.Pinged = append(p.Pinged, user)
		}
	}
	if !m.Private() {
		s.state.Channel(channel).Archived = false
	}
	return p, answer{http.StatusOK, p.json()}
}

// edit changes only the fields that are named. Without a list of attachments, the old files stay beside the new.
func (s *Server) edit(p *Posted, sent upload) answer {
	var (
		named map[string]json.RawMessage
		m     Message
	)
	if json.Unmarshal(sent.body, &named) != nil || json.Unmarshal(sent.body, &m) != nil {
		return s.invalid(errors.New("the edit is malformed"), sent.body)
	}
	files := map[string][]byte{}
	m.Flags = p.Flags
	if named["content"] == nil {
		m.Content = p.Content
	}
	if named["embeds"] == nil {
		m.Embeds = p.Embeds
	}
	if named["components"] == nil {
		m.Components = p.Components
	}
	if named["attachments"] == nil {
		m.Attachments = p.Attachments
		maps.Copy(files, p.Files)
	}
	maps.Copy(files, sent.files)
	if len(m.Attachments) != len(files) {
		return s.invalid(errors.New("the files and the list of attachments differ"), sent.body)
	}
	if refusal, refused := s.screen(m, sent); refused {
		return refusal
	}
	p.Earlier = append(p.Earlier, p.Message)
	p.Message, p.Files, p.placeholder = m, files, false
	return answer{http.StatusOK, p.json()}
}
