package standin

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/gorilla/websocket"
)

// Handshake is a way for a connection's start to go wrong.
type Handshake struct {
	// Silent never says hello.
	Silent bool
	// First is a frame to send in place of hello, and Second one in place of READY or RESUMED.
	First, Second string
	// Close is a close code to answer the identify or the resume with.
	Close int
}

// Frames that the gateway may send at any time.
const (
	Reconnect      = `{"op":7,"d":null}`
	InvalidSession = `{"op":9,"d":false}`
	HeartbeatAck   = `{"op":11}`
)

type socket struct {
	mu   sync.Mutex
	conn *websocket.Conn
}

// send ignores failure: the bot may hang up or be killed at any time.
func (k *socket) send(kind int, frame []byte) {
	k.mu.Lock()
	defer k.mu.Unlock()
	_ = k.conn.WriteMessage(kind, frame)
}

func (k *socket) text(frame string) { k.send(websocket.TextMessage, []byte(frame)) }

func (k *socket) close(code int) {
	k.send(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
}

func (s *Server) connect(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	k := &socket{conn: conn}
	var script Handshake
	var hello string
	s.With(func(state *State) {
		state.Mute = false
		if len(state.Handshakes) > 0 {
			script, state.Handshakes = state.Handshakes[0], state.Handshakes[1:]
		}
		hello = fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, state.Heartbeat.Milliseconds())
	})
	if script.First != "" {
		k.text(script.First)
	} else if !script.Silent {
		k.text(hello)
	}
	for {
		var frame struct {
			Op int
			D  json.RawMessage
		}
		if conn.ReadJSON(&frame) != nil {
			return
		}
		mute := false
		s.With(func(state *State) { mute = state.Mute })
		if frame.Op == 1 && !mute {
			k.text(HeartbeatAck)
		} else if frame.Op != 1 {
			s.greet(k, frame.Op, frame.D, strings.HasPrefix(r.URL.Path, "/resume"), script)
		}
	}
}

// greet answers an identify or a resume.
func (s *Server) greet(k *socket, op int, data []byte, atResumeURL bool, script Handshake) {
	var d struct {
		Token     string
		Intents   *int
		SessionID string `json:"session_id"`
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	event, err := "RESUMED", json.Unmarshal(data, &d)
	if op == 2 {
		event = "READY"
		s.state.Identifies++
	} else {
		s.state.Resumes++
	}
	identifies := op == 2 && d.Intents != nil && *d.Intents == 0 && !atResumeURL
	resumes := op == 6 && atResumeURL && d.SessionID == "session"
	if err != nil || !identifies && !resumes {
		s.t.Errorf("stand-in: a bad handshake: op %d, at the resume URL %t, %s", op, atResumeURL, data)
	}
	switch {
	case strings.TrimPrefix(d.Token, "Bot ") != Token:
		k.close(4004)
	case script.Close != 0:
		k.close(script.Close)
	case script.Second != "":
		k.text(script.Second)
	default:
		s.socket = k
		for _, e := range s.missed {
			s.dispatch("INTERACTION_CREATE", e.event)
		}
		s.missed = nil
		const ready = `{"v":9,"session_id":"session","resume_gateway_url":%q,"user":{"id":"42"},"guilds":[]}`
		s.dispatch(event, fmt.Sprintf(ready, s.socketURL("/resume")))
		s.state.Readies++
	}
}

// dispatch needs the lock.
func (s *Server) dispatch(event, data string) {
	s.sequence++
	s.socket.text(fmt.Sprintf(`{"op":0,"s":%d,"t":%q,"d":%s}`, s.sequence, event, data))
}

// Frame sends a frame on the current connection.
func (s *Server) Frame(frame string) { s.With(func(*State) { s.socket.text(frame) }) }

// Close closes the current connection with a code or, with 0, just drops it.
func (s *Server) Close(code int) {
	s.With(func(*State) {
		if code != 0 {
			s.socket.close(code)
		}
		_ = s.socket.conn.Close()
	})
}
