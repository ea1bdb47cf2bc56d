// Package standin is a stand-in Discord on loopback, for tests. It holds messages as Discord does, and fails
// the test that sends it anything which breaks Discord's documented limits.
package standin

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Token is the bot token that the stand-in accepts.
const Token = "stand-in.bot.token"

// Server is one stand-in.
type Server struct {
	URL string
	t   testing.TB

	mu sync.Mutex
	// State may be read and changed inside With.
	state     State
	exchanges map[string]*Exchange // by interaction token
	files     map[string][]byte
	socket    *socket
	missed    []*Exchange
	sequence  int
	serial    int
	advanced  time.Duration
	// heldUntil is when the global rate limit ends.
	heldUntil time.Time
}

// State is what a test may set up and look at.
type State struct {
	// Commands holds what was last registered, by server; "" is global. Overwrites counts the registrations.
	Commands   map[string][]Definition
	Overwrites int
	// Identifies and Resumes count the handshakes, and Readies those that were completed.
	Identifies, Resumes, Readies int
	// Handshakes scripts the next connections. Once it is empty they go normally.
	Handshakes []Handshake
	// Heartbeat is the interval that hello asks for, and Mute stops its acknowledgements until the next connection.
	Heartbeat time.Duration
	Mute      bool

	// Messages is every message that was ever posted, in order.
	Messages []*Posted
	channels map[string]*Channel
	// AutoMod, if set, is a word that no message may hold, and UploadLimit the most bytes in a message's files.
	AutoMod     string
	UploadLimit int

	SessionsLeft int
	EndpointURL  string
	// EntryPoint gives the application a global Entry Point command, as turning on Activities does.
	EntryPoint bool
	// GlobalLimit, if set, refuses the next call about a channel, and holds them all back for that long.
	GlobalLimit time.Duration
	// CommandErrors, if set, is the errors object with which registrations are refused.
	CommandErrors string
	// RoleDenied is the permissions that the bot's role lacks in its server.
	RoleDenied int64

	// SlowAnswers is how many of the next callbacks take effect at once, and are not answered while the bot waits.
	// SlowBy is how far each advances the clock.
	SlowAnswers int
	SlowBy      time.Duration

	// Intercept, if set, sees each request about an interaction first, and reports whether it answered it.
	// InterceptChannel does the same for those about a channel.
	Intercept        func(http.ResponseWriter, *http.Request, *Exchange) bool
	InterceptChannel func(http.ResponseWriter, *http.Request) bool
}

// New starts a stand-in that stops with the test.
func New(t testing.TB) *Server {
	s := &Server{t: t, exchanges: map[string]*Exchange{}, files: map[string][]byte{}}
	s.state = State{
		Commands: map[string][]Definition{}, channels: map[string]*Channel{}, Heartbeat: 41250 * time.Millisecond,
		SessionsLeft: 1000,
	}
	mux := http.NewServeMux()
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET /oauth2/applications/@me":                 s.asBot(s.application),
		"GET /applications/@me":                        s.asBot(s.application),
		"GET /gateway/bot":                             s.asBot(s.gatewayInfo),
		"GET /users/@me/guilds":                        s.asBot(s.servers),
		"GET /applications/42/commands":                s.asBot(s.commands),
		"GET /applications/42/guilds/{guild}/commands": s.asBot(s.commands),
		"PUT /applications/42/commands":                s.asBot(s.overwrite),
		"PUT /applications/42/guilds/{guild}/commands": s.asBot(s.overwrite),

		"POST /interactions/{id}/{token}/callback":    s.withToken(s.callback),
		"POST /webhooks/42/{token}":                   s.afterCallback("IncomingWebhookRequestPartial", s.followUp),
		"GET /webhooks/42/{token}/messages/@original": s.afterCallback("", s.getOriginal),
		"PATCH /webhooks/42/{token}/messages/@original": s.afterCallback("IncomingWebhookUpdateRequestPartial",
			s.editOriginal),
		"DELETE /webhooks/42/{token}/messages/@original": s.afterCallback("", s.deleteOriginal),

		"GET /channels/{channel}":                       s.inChannel("", s.getChannel),
		"POST /channels/{channel}/messages":             s.inChannel("MessageCreateRequest", s.postInChannel),
		"PATCH /channels/{channel}/messages/{message}":  s.inChannel("MessageEditRequestPartial", s.changeInChannel),
		"DELETE /channels/{channel}/messages/{message}": s.inChannel("", s.changeInChannel),
	} {
		mux.HandleFunc(strings.Replace(pattern, " /", " /api/v10/", 1), handler)
	}
	mux.HandleFunc("GET /attachments/{id}", s.attachment)
	mux.HandleFunc("GET /gateway/", s.connect)
	mux.HandleFunc("GET /resume/", s.connect)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("stand-in: unknown route %s %s", r.Method, r.URL.Path)
		http.NotFound(w, r)
	})
	server := httptest.NewUnstartedServer(mux)
	s.URL = "http://" + server.Listener.Addr().String()
	server.Start()
	t.Cleanup(server.Close)
	return s
}

func (s *Server) authorised(w http.ResponseWriter, r *http.Request) bool {
	if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
		s.t.Errorf("stand-in: the User-Agent is %q", r.UserAgent())
	}
	if r.Header.Get("Authorization") != "Bot "+Token {
		failure(http.StatusUnauthorized, 0, "401: Unauthorized").write(w)
		return false
	}
	return true
}

// asBot serves a route that takes the bot's token.
func (s *Server) asBot(serve func(*http.Request) answer) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if s.authorised(w, r) {
			s.With(func(*State) { serve(r).write(w) })
		}
	}
}

// Advance makes time pass for tokens, messages and rate limits.
func (s *Server) Advance(d time.Duration) { s.With(func(*State) { s.advanced += d }) }

func (s *Server) now() time.Time { return time.Now().Add(s.advanced) }

// With lets a test read or change the state.
func (s *Server) With(fn func(*State)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fn(&s.state)
}

// patience is how long anything may take before the test gives up. It measures nothing.
const patience = 90 * time.Second

// Await waits until the state meets a condition.
func (s *Server) Await(what string, met func(*State) bool) {
	s.t.Helper()
	for giveUp := time.Now().Add(patience); ; time.Sleep(time.Millisecond) {
		done := false
		s.With(func(state *State) { done = met(state) })
		if done {
			return
		}
		if time.Now().After(giveUp) {
			s.t.Fatalf("stand-in: gave up waiting for %s", what)
		}
	}
}

func success(format string, args ...any) answer {
	return answer{http.StatusOK, fmt.Sprintf(format, args...)}
}

func (s *Server) application(*http.Request) answer {
	return success(`{"id":"42","name":"Gambeson","interactions_endpoint_url":%q}`, s.state.EndpointURL)
}

func (s *Server) servers(*http.Request) answer {
	return success(`[{"id":"1","name":"The Table","permissions":"%d"}]`, granted&^s.state.RoleDenied)
}

// isStranger reports whether a request names a server that the bot is not in. It is in server 1 alone.
func isStranger(r *http.Request) bool {
	return r.PathValue("guild") != "" && r.PathValue("guild") != "1"
}

func (s *Server) commands(r *http.Request) answer {
	if isStranger(r) {
		return failure(http.StatusForbidden, 50001, "Missing Access")
	}
	all := append([]Definition{}, s.state.Commands[r.PathValue("guild")]...)
	if s.hasEntryPoint(r) {
		all = append(all, entryPoint())
	}
	return success("%s", encode(all))
}

func entryPoint() Definition {
	return Definition{Type: 4, Name: "launch", Description: "Launch an activity"}
}

func (s *Server) hasEntryPoint(r *http.Request) bool {
	return s.state.EntryPoint && r.PathValue("guild") == ""
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + path
}

func (s *Server) gatewayInfo(*http.Request) answer {
	return success(`{"url":%q,"shards":1,`+
		`"session_start_limit":{"total":1000,"remaining":%d,"reset_after":3600000,"max_concurrency":1}}`,
		s.socketURL("/gateway"), s.state.SessionsLeft)
}

func (s *Server) overwrite(r *http.Request) answer {
	body, err := io.ReadAll(r.Body)
	switch {
	case err != nil: // the bot was killed
		return answer{status: http.StatusBadRequest}
	case isStranger(r):
		return failure(http.StatusForbidden, 50001, "Missing Access")
	case s.state.CommandErrors != "":
		return answer{
			http.StatusBadRequest,
			`{"message":"Invalid Form Body","code":50035,"errors":` + s.state.CommandErrors + `}`,
		}
	}
	all, err := checkDefinitions(body)
	if err != nil {
		s.t.Errorf("stand-in: bad commands: %v", err)
	}
	isEntryPoint := func(d Definition) bool { return d.Type == entryPoint().Type && d.Name == entryPoint().Name }
	if s.hasEntryPoint(r) && !slices.ContainsFunc(all, isEntryPoint) {
		return failure(http.StatusBadRequest, 50240,
			"You cannot remove this app's Entry Point command in a bulk update")
	}
	s.state.Commands[r.PathValue("guild")] = slices.DeleteFunc(all, isEntryPoint)
	s.state.Overwrites++
	return success("[]")
}

func (s *Server) attachment(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "" {
		s.t.Errorf("stand-in: the token was sent with a download")
	}
	s.mu.Lock()
	data := s.files[r.PathValue("id")]
	s.mu.Unlock()
	_, _ = w.Write(data) // the bot hangs up on a file that is too large
}

func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
