// Package standin is a stand-in Discord on loopback, for tests. It fails the test that sends it
// anything which breaks Discord's documented limits.
package standin

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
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
	state    State
	pending  map[string]*Exchange // by interaction token
	files    map[string][]byte
	socket   *socket
	missed   []*Exchange
	sequence int
	serial   int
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

	// FollowUps are the messages that came after an interaction's reply.
	FollowUps []*Exchange

	SessionsLeft int
	EndpointURL  string
	// Intercept, if set, sees each request about an interaction first, and reports whether it answered it.
	Intercept func(w http.ResponseWriter, e *Exchange) bool
}

// New starts a stand-in that stops with the test.
func New(t testing.TB) *Server {
	s := &Server{t: t, pending: map[string]*Exchange{}, files: map[string][]byte{}}
	s.state = State{Commands: map[string][]Definition{}, Heartbeat: 41250 * time.Millisecond, SessionsLeft: 1000}
	mux := http.NewServeMux()
	for pattern, handler := range map[string]func(*http.Request) string{
		"GET /api/v9/oauth2/applications/@me":                 s.application,
		"GET /api/v9/applications/@me":                        s.application,
		"GET /api/v9/gateway/bot":                             s.gatewayInfo,
		"PUT /api/v9/applications/42/commands":                s.overwrite,
		"PUT /api/v9/applications/42/guilds/{guild}/commands": s.overwrite,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "Bot "+Token {
				http.Error(w, `{"message":"401: Unauthorized","code":0}`, http.StatusUnauthorized)
				return
			}
			if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
				t.Errorf("stand-in: the User-Agent is %q", r.UserAgent())
			}
			s.mu.Lock()
			defer s.mu.Unlock()
			fmt.Fprint(w, handler(r))
		})
	}
	mux.HandleFunc("POST /api/v9/interactions/{id}/{token}/callback", s.receive)
	mux.HandleFunc("PATCH /api/v9/webhooks/42/{token}/messages/@original", s.receive)
	mux.HandleFunc("POST /api/v9/webhooks/42/{token}", s.receive)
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
		if s.With(func(state *State) { done = met(state) }); done {
			return
		}
		if time.Now().After(giveUp) {
			s.t.Fatalf("stand-in: gave up waiting for %s", what)
		}
	}
}

func (s *Server) application(*http.Request) string {
	return fmt.Sprintf(`{"id":"42","name":"Gambeson","interactions_endpoint_url":%q}`, s.state.EndpointURL)
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + path
}

func (s *Server) gatewayInfo(*http.Request) string {
	return fmt.Sprintf(`{"url":%q,"shards":1,"session_start_limit":{"total":1000,"remaining":%d,"reset_after":3600000,"max_concurrency":1}}`,
		s.socketURL("/gateway"), s.state.SessionsLeft)
}

func (s *Server) overwrite(r *http.Request) string {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return "" // the bot was killed
	}
	all, err := checkDefinitions(body)
	if err != nil {
		s.t.Errorf("stand-in: bad commands: %v", err)
	}
	s.state.Commands[r.PathValue("guild")] = all
	s.state.Overwrites++
	return "[]"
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
