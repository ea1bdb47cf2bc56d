package standin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// The bot's permissions.
const (
	View          = 1 << 10
	Send          = 1 << 11
	Embed         = 1 << 14
	Attach        = 1 << 15
	SendInThreads = 1 << 38
	granted       = View | Send | Embed | Attach | SendInThreads
)

// Channel is how a channel or a thread treats the bot. The zero value is an ordinary channel that allows all.
type Channel struct {
	// Parent makes it a thread. With Terse, interactions do not name the parent.
	Parent string
	Terse  bool
	// Denied is the permissions that the bot lacks. With Secretly, interactions say that it has them.
	Denied   int64
	Secretly bool

	Archived, Deleted bool
	// OldEditsSpent refuses edits to messages over an hour old.
	OldEditsSpent bool
	// Calls counts the requests that were made with the bot's token, and Refusals those answered with 403 or 429.
	Calls, Refusals int

	// Allowed changes may be made in a Window: five in five seconds, unless these are set.
	Allowed int
	Window  time.Duration

	recent []time.Time
	// awaited is a deferred interaction whose public reply may come as a plain message.
	awaited *Exchange
}

// Channel returns a channel, for a test to look at or change.
func (s *State) Channel(id string) *Channel {
	if s.channels[id] == nil {
		s.channels[id] = &Channel{}
	}
	return s.channels[id]
}

func (c *Channel) json(id string, whole bool) string {
	switch {
	case c.Parent == "":
		return fmt.Sprintf(`{"id":%q,"type":0,"parent_id":"999"}`, id) // its category
	case c.Terse && !whole:
		return fmt.Sprintf(`{"id":%q,"type":11}`, id)
	}
	return fmt.Sprintf(`{"id":%q,"type":11,"parent_id":%q}`, id, c.Parent)
}

func (c *Channel) announced() int64 {
	if c.Secretly {
		return granted
	}
	return granted &^ c.Denied
}

// inChannel serves a route that takes the bot's token and names a channel.
func (s *Server) inChannel(schema string, serve func(*http.Request, *Channel, upload) answer) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		sent, err := readUpload(r)
		if err != nil || !s.authorised(w, r) {
			return
		}
		var intercept func(http.ResponseWriter, *http.Request) bool
		s.With(func(state *State) { intercept = state.InterceptChannel })
		if intercept != nil && intercept(w, r) {
			return
		}
		var a audit
		if schema != "" {
			a.schema(schema, sent.body)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		c := s.state.Channel(r.PathValue("channel"))
		var result answer
		wait := s.admit(w.Header(), r, c)
		switch {
		case a.err != nil:
			result = s.invalid(a.err, sent.body)
		case c.Deleted:
			result = failure(http.StatusNotFound, 10003, "Unknown Channel")
		case c.Denied&View != 0:
			result = failure(http.StatusForbidden, 50001, "Missing Access")
		case c.Denied&Attach != 0 && len(sent.files) > 0:
			result = failure(http.StatusForbidden, 50013, "Missing Permissions")
		case wait > 0:
			const limited = `{"message":"You are being rate limited.","retry_after":%f}`
			result = answer{http.StatusTooManyRequests, fmt.Sprintf(limited, wait.Seconds())}
		default:
			result = serve(r, c, sent)
		}
		c.Calls++
		if result.status == http.StatusForbidden || result.status == http.StatusTooManyRequests {
			c.Refusals++
		}
		result.write(w)
	}
}

// admit counts a call against the rate limits, tells of them in the headers, and returns how long a refused one must
// wait.
func (s *Server) admit(header http.Header, r *http.Request, c *Channel) (wait time.Duration) {
	now := s.now()
	roundedUp := func(d time.Duration) string { return fmt.Sprintf("%.3f", (d + time.Millisecond).Seconds()) }
	if s.state.GlobalLimit > 0 {
		s.heldUntil, s.state.GlobalLimit = now.Add(s.state.GlobalLimit), 0
	}
	if now.Before(s.heldUntil) {
		header.Set("X-RateLimit-Global", "true")
		header.Set("Retry-After", roundedUp(s.heldUntil.Sub(now)))
		return s.heldUntil.Sub(now)
	}
	if r.Method == http.MethodGet {
		return 0
	}
	allowed, window := cmp.Or(c.Allowed, 5), cmp.Or(c.Window, 5*time.Second)
	c.recent = slices.DeleteFunc(c.recent, func(at time.Time) bool { return now.Sub(at) >= window })
	if len(c.recent) < allowed {
		c.recent = append(c.recent, now)
	} else {
		wait = window - now.Sub(c.recent[0])
	}
	header.Set("X-RateLimit-Limit", strconv.Itoa(allowed))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(allowed-len(c.recent)))
	header.Set("X-RateLimit-Reset-After", roundedUp(window-now.Sub(c.recent[0])))
	return wait
}

func (s *Server) getChannel(r *http.Request, c *Channel, _ upload) answer {
	return answer{http.StatusOK, c.json(r.PathValue("channel"), true)}
}

func (s *Server) postInChannel(r *http.Request, c *Channel, sent upload) answer {
	needed := int64(Send | Embed)
	if c.Parent != "" {
		needed = SendInThreads | Embed
	}
	if c.Denied&needed != 0 {
		return failure(http.StatusForbidden, 50013, "Missing Permissions")
	}
	var m Message
	_ = json.Unmarshal(sent.body, &m) // create reports a malformed one
	for _, p := range s.state.In(r.PathValue("channel")) {
		if m.EnforceNonce && p.nonce == m.Nonce {
			return answer{http.StatusOK, p.json()}
		}
	}
	p, result := s.create(r.PathValue("channel"), sent)
	if p != nil && c.awaited != nil {
		c.awaited.finish(p)
	}
	return result
}

// changeInChannel edits or deletes a message. The bot's token does not reach a private one.
func (s *Server) changeInChannel(r *http.Request, c *Channel, sent upload) answer {
	switch p := s.state.message(r.PathValue("channel"), r.PathValue("message")); {
	case p == nil || p.Private():
		return unknownMessage()
	case c.Archived:
		return failure(http.StatusBadRequest, 50083, "Thread is archived")
	case r.Method == http.MethodDelete:
		p.Deleted = true
		return answer{status: http.StatusNoContent}
	case c.OldEditsSpent && s.now().Sub(p.at) > time.Hour:
		return failure(http.StatusTooManyRequests, 30046,
			"Maximum number of edits to messages older than 1 hour reached")
	default:
		return s.edit(p, sent)
	}
}
