package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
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
		Proxy: func(req *http.Request) (*url.URL, error) { // discordgo knows no resume URL, and this hook sees the address before it is dialled
			if resume := s.resumeURL.Load(); resume != nil && resume.Host != "" {
				req.URL.Scheme, req.URL.Host, req.URL.Path, req.Host = strings.Replace(resume.Scheme, "ws", "http", 1), resume.Host, strings.TrimSuffix(resume.Path, "/")+"/", resume.Host
			}
			return http.ProxyFromEnvironment(req)
		},
	}
	s.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) { // the raw event, which arrives even if discordgo cannot decode it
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

// link is one socket to the gateway, watched from beneath discordgo.
type link struct {
	ready chan struct{}
	// ended holds the first reason for which the link ended.
	ended                     chan error
	opened, wasReady, wasUsed atomic.Bool
	// silence is how long the server may say nothing, in nanoseconds.
	silence atomic.Int64

	mu      sync.Mutex
	conn    net.Conn
	severed bool
}

func newLink() *link {
	l := &link{ready: make(chan struct{}), ended: make(chan error, 1)}
	l.silence.Store(int64(handshakeTimeout))
	return l
}

func (l *link) markReady() {
	if !l.wasReady.Swap(true) {
		close(l.ready)
	}
}

// end cuts the socket before discordgo can react. That keeps it from identifying by itself, and
// from sending the close code 1000, which would end a session that could be resumed.
func (l *link) end(cause error) {
	select {
	case l.ended <- cause:
	default:
	}
	l.sever()
}

func (l *link) sever() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.severed = true; l.conn != nil {
		_ = l.conn.Close()
	}
}

func (l *link) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.conn = conn; l.severed {
		return nil, errors.Join(net.ErrClosed, conn.Close())
	}
	return watched{conn, l}, nil
}

// watched is a socket that ends its link when it fails or falls silent.
type watched struct {
	net.Conn
	link *link
}

func (w watched) Read(p []byte) (int, error) {
	_ = w.SetReadDeadline(time.Now().Add(time.Duration(w.link.silence.Load()))) // fails only on a closed socket, as Read then does
	n, err := w.Conn.Read(p)
	if err != nil {
		// TLS may have read a close frame ahead, and its code is the better reason.
		time.AfterFunc(50*time.Millisecond, func() { w.link.end(err) })
		_ = w.Close()
	}
	return n, err
}

// The gateway's opcodes that matter here.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// overhear reads discordgo v0.28.1's log calls, which it makes for each frame before acting on it,
// and for each close frame.
func (l *link) overhear(format string, args []any) {
	if !strings.HasPrefix(format, "Op: %d, Seq: %d") {
		for _, arg := range args {
			if closed, ok := arg.(*websocket.CloseError); ok {
				l.end(closed)
			}
		}
		return
	}
	op, _ := args[0].(int)
	data, _ := args[3].(string)
	switch handshaking := !l.opened.Load() && !l.wasReady.Load() && !l.wasUsed.Load(); {
	case op == opHello:
		var hello struct {
			Interval time.Duration `json:"heartbeat_interval"`
		}
		if json.Unmarshal([]byte(data), &hello) != nil || hello.Interval <= 0 {
			l.end(errors.New("hello has no heartbeat interval")) // discordgo's ticker would panic
		}
		l.silence.Store(int64(hello.Interval*time.Millisecond*3/2 + time.Second)) // each heartbeat is acknowledged
	case handshaking && (op == opReconnect || op == opHeartbeatAck):
		l.end(errors.Join(errors.New("the handshake was interrupted"), errSessionOver)) // Open is about to deadlock
	case op == opReconnect:
		l.end(errors.New("a reconnect was asked for"))
	case op == opInvalidSession && data == "true":
		l.end(errors.New("the session must be resumed"))
	case op == opInvalidSession:
		l.end(errSessionOver)
	}
}
