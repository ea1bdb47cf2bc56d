package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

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

// end cuts the socket before discordgo can react. That keeps it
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
	l.severed = true
	if l.conn != nil {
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
	l.conn = conn
	if l.severed {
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
	// Fails only on a closed socket, as Read then does.
	_ = w.SetReadDeadline(time.Now().Add(time.Duration(w.link.silence.Load())))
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
	if cause := l.judge(op, data); cause != nil {
		// This is the goroutine that reads the socket, and what discordgo would do next is deadlock, identify
		// unasked or race its own Close. Ending it here runs its deferred unlocks, and leaves the session resumable.
		l.end(cause)
		runtime.Goexit()
	}
}

// judge returns why a frame ends the link, or nil if it does not.
func (l *link) judge(op int, data string) error {
	switch {
	case op == opHello:
		var hello struct {
			Interval time.Duration `json:"heartbeat_interval"`
		}
		if json.Unmarshal([]byte(data), &hello) != nil || hello.Interval <= 0 {
			return errors.New("hello has no heartbeat interval")
		}
		l.silence.Store(int64(hello.Interval*time.Millisecond*3/2 + time.Second)) // each heartbeat is acknowledged
	case op == opHeartbeatAck && !l.opened.Load() && !l.wasReady.Load() && !l.wasUsed.Load():
		return errors.New("an acknowledgement interrupted the handshake")
	case op == opReconnect:
		return errors.New("a reconnect was asked for")
	case op == opInvalidSession && data == "true":
		return errors.New("the session must be resumed")
	case op == opInvalidSession:
		return errSessionOver
	}
	return nil
}
