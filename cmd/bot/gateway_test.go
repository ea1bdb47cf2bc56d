package main

import (
	"strings"
	"testing"
	"time"

	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/standin"
)

// recovers starts the bot, does it some harm, and checks that it answers again at the given cost in identifies.
func recovers(identifies int, setUp func(*standin.State), harm func(*host)) func(*testing.T) {
	return func(t *testing.T) {
		h := newHost(t)
		if setUp != nil {
			h.With(setUp)
		}
		bot := h.start()
		if harm != nil {
			h.reconnects(func() { harm(h) })
		}
		h.says(command("roll", "dice:7d1"), "7")
		bot.stop()
		h.With(func(s *standin.State) {
			if s.Identifies != identifies {
				t.Errorf("it took %d identifies, want %d", s.Identifies, identifies)
			}
		})
	}
}

func script(handshakes ...standin.Handshake) func(*standin.State) {
	return func(s *standin.State) { s.Handshakes = handshakes }
}

func closeWith(code int, then ...standin.Handshake) func(*host) {
	return func(h *host) {
		h.With(script(then...))
		h.Close(code)
	}
}

func TestNeverDeaf(t *testing.T) {
	soak.Only(t)
	t.Parallel()
	sideBySide(t, map[string]func(*testing.T){
		"a dropped socket is resumed":     recovers(1, nil, closeWith(0)),
		"an unknown error is resumed":     recovers(1, nil, closeWith(4000)),
		"a reconnect is resumed":          recovers(1, nil, func(h *host) { h.Frame(standin.Reconnect) }),
		"a resume is tried again":         recovers(1, nil, closeWith(0, standin.Handshake{Close: 4000})),
		"a timed-out session starts anew": recovers(2, nil, closeWith(4009)),
		"an invalid session starts anew":  recovers(2, nil, func(h *host) { h.Frame(standin.InvalidSession) }),
		"a refused resume starts anew": recovers(2, nil,
			closeWith(0, standin.Handshake{Second: standin.InvalidSession})),
		"reconnect during a resume":   recovers(1, nil, closeWith(0, standin.Handshake{Second: standin.Reconnect})),
		"reconnect in place of hello": recovers(1, script(standin.Handshake{First: standin.Reconnect}), nil),
		"reconnect in place of READY": recovers(2, script(standin.Handshake{Second: standin.Reconnect}), nil),
		"an ack in place of READY":    recovers(2, script(standin.Handshake{Second: standin.HeartbeatAck}), nil),
		"a refused identify":          recovers(2, script(standin.Handshake{Second: standin.InvalidSession}), nil),
		"a silent server":             recovers(1, script(standin.Handshake{Silent: true}), nil),
		"a hello with no interval":    recovers(1, script(standin.Handshake{First: `{"op":10,"d":{}}`}), nil),
		"heartbeats go unanswered": recovers(1, func(s *standin.State) { s.Heartbeat = time.Second },
			func(h *host) { h.With(func(s *standin.State) { s.Mute = true }) }),
	})
}

func TestFatalCloseCodesExit(t *testing.T) {
	t.Parallel()
	exits := func(code int, want string, setUp func(*host) *process) func(*testing.T) {
		return func(t *testing.T) {
			h := newHost(t)
			h.With(func(s *standin.State) { s.Handshakes = []standin.Handshake{{}, {Close: code}} })
			setUp(h).exits(1, want)
		}
	}
	after := func(code int) func(*host) *process {
		return func(h *host) *process {
			bot := h.start()
			h.Close(code)
			return bot
		}
	}
	sideBySide(t, map[string]func(*testing.T){
		"a token revoked while running": exits(0, "Reset Token", after(4004)),
		"a token revoked while away":    exits(4004, "Reset Token", after(0)),
		"too many servers":              exits(0, "2,500", after(4011)),
		"an intent refused":             exits(4014, "4014", after(4000)),
	})
}

func TestTheLastIdentifiesAreNotSpent(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.With(func(s *standin.State) { s.SessionsLeft = 3 })
	bot := h.launch()
	h.logs(bot, "nearly spent")
	bot.stop()
	h.With(func(s *standin.State) {
		if s.Identifies != 0 {
			t.Errorf("it identified %d times", s.Identifies)
		}
	})
}

func TestAResumeRunsOnlyWhatCanStillBeAnswered(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	bot := h.start()
	h.Send(standin.Interaction{User: "late", Missed: time.Minute, Command: []string{"character create", "name:Late"}})
	inTime := h.Send(standin.Interaction{
		Missed: time.Millisecond, Command: []string{"character create", "name:Prompt"},
	})
	h.Close(0)
	h.Wait(inTime)
	h.logs(bot, "was not run")
	if list := h.says(command("character list"), "Prompt").Reply.Text(); strings.Contains(list, "Late") {
		t.Errorf("a command that nobody saw answered was run:\n%s", list)
	}
}
