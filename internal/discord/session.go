package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	handshakeTimeout = 10 * time.Second
	closeTimeout     = 4 * time.Second
)

// delivery is an interaction from the gateway. A replayed one was missed while the link was down.
type delivery struct {
	event    []byte
	replayed bool
}

// session is one gateway session, which may be resumed over several links.
type session struct {
	*discordgo.Session
	// resumeURL is set once the session is READY.
	resumeURL atomic.Pointer[url.URL]
}

func newSession(token, gatewayURL string, current *atomic.Pointer[link], deliver func(delivery)) (*session, error) {
	inner, err := discordgo.New("Bot " + token)
	if err != nil {
		return nil, err
	}
	s := &session{Session: inner}
	s.Identify.Intents, s.Identify.Compress = 0, false // interactions need no intent
	s.StateEnabled, s.ShouldReconnectOnError, s.SyncEvents = false, false, true
	s.LogLevel = discordgo.LogDebug // the only way to hear opcodes and close codes: see link.overhear
	s.Client = &http.Client{Transport: knownGateway(gatewayURL)}
	s.Dialer = &websocket.Dialer{
		HandshakeTimeout: handshakeTimeout,
		NetDialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			return current.Load().dial(ctx, network, address)
		},
		// discordgo knows no resume URL, and this hook sees the address before it is dialled.
		Proxy: func(req *http.Request) (*url.URL, error) {
			if resume := s.resumeURL.Load(); resume != nil && resume.Host != "" {
				req.URL.Scheme = strings.Replace(resume.Scheme, "ws", "http", 1)
				req.URL.Host, req.Host = resume.Host, resume.Host
				req.URL.Path = strings.TrimSuffix(resume.Path, "/") + "/"
			}
			return http.ProxyFromEnvironment(req)
		},
	}
	// The raw event, which arrives even if discordgo cannot decode it.
	s.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		switch e.Type {
		case "INTERACTION_CREATE":
			current.Load().wasUsed.Store(true)
			deliver(delivery{e.RawData, !current.Load().wasReady.Load()})
		case "READY":
			s.resumeURL.Store(resumeURL(e.RawData))
			current.Load().markReady()
		case "RESUMED":
			current.Load().markReady()
		}
	})
	return s, nil
}

// resumeURL returns READY's address for resuming, which is empty if it gave none.
func resumeURL(ready []byte) *url.URL {
	var fields struct {
		URL string `json:"resume_gateway_url"`
	}
	if json.Unmarshal(ready, &fields) == nil {
		if u, err := url.Parse(fields.URL); err == nil {
			return u
		}
	}
	return &url.URL{}
}

// open runs Open where it may hang for good without harm.
func (s *session) open(l *link) {
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				l.end(errors.Join(fmt.Errorf("discordgo panicked: %v", cause), errSessionOver))
			}
		}()
		if err := s.Open(); err != nil {
			l.end(err)
		}
		l.opened.Store(true)
	}()
}

// close reports whether discordgo let go of its connection in time. If not, the session is stuck.
func (s *session) close(code int, timeout time.Duration) bool {
	done := make(chan struct{})
	go func() {
		_ = s.CloseWithCode(code) // a socket that is closed already is no failure
		close(done)
	}()
	select {
	case <-done:
		return true
	case <-time.After(timeout):
		return false
	}
}

// knownGateway answers discordgo's one REST call, for the gateway's address, with the one that we were told.
type knownGateway string

func (g knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(GatewayInfo{URL: string(g)})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}
