package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"gambeson/internal/testkit/standin"
)

// program is the bot under test: GAMBESON_PROGRAM if that is set, or else a fresh build.
var program = os.Getenv("GAMBESON_PROGRAM")

func TestMain(m *testing.M) {
	if program != "" {
		os.Exit(m.Run())
	}
	dir, err := os.MkdirTemp("", "gambeson-test-")
	if err != nil {
		panic(err)
	}
	if err := os.Chmod(dir, 0o755); err != nil { // one test runs it as another user
		panic(err)
	}
	program = filepath.Join(dir, "bot")
	out, err := exec.Command("go", "build", fmt.Sprint("-race=", racing()), "-o", program, ".").CombinedOutput()
	if err != nil {
		panic(string(out))
	}
	code := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

func racing() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// host is a folder in which the real program runs against a stand-in Discord.
type host struct {
	*standin.Server
	t   testing.TB
	dir string
	env []string
	// limit is a shell command that runs before the bot, such as a ulimit.
	limit string
}

func newHost(t testing.TB, env ...string) *host {
	h := &host{Server: standin.New(t), t: t, dir: t.TempDir()}
	h.env = append([]string{
		"PATH=" + os.Getenv("PATH"), "GORACE=atexit_sleep_ms=0",
		"DISCORD_TOKEN=" + standin.Token, "DISCORD_API_URL=" + h.URL, "SRD_URL=" + h.URL,
		"SRD_2024_URLS=" + h.URL, "HTTP_ADDR=off",
		"BEYOND_URL=" + h.URL,
		"LOG_LEVEL=debug",
	}, env...)
	return h
}

func (h *host) database() string { return filepath.Join(h.dir, "data", "gambeson.db") }

type process struct {
	*exec.Cmd
	t      testing.TB
	exited chan struct{}

	mu     sync.Mutex
	output bytes.Buffer
}

func (p *process) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(text)
}

func (p *process) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// launch starts the program. When the test ends, nothing that it printed may be a token or a data race.
func (h *host) launch(args ...string) *process {
	h.t.Helper()
	p := &process{Cmd: exec.Command(program, args...), t: h.t, exited: make(chan struct{})}
	if h.limit != "" {
		p.Cmd = exec.Command("sh", "-c", h.limit+`; exec "$0"`, program)
	}
	p.Dir, p.Env, p.Stdout, p.Stderr = h.dir, h.env, p, p
	if err := p.Start(); err != nil {
		h.t.Fatal(err)
	}
	go func() {
		_ = p.Wait() // tests look at the exit code
		close(p.exited)
	}()
	h.t.Cleanup(func() {
		p.kill()
		for _, secret := range []string{standin.Token, standin.TokenPrefix, "DATA RACE"} {
			if strings.Contains(p.String(), secret) {
				h.t.Errorf("the bot printed %q", secret)
			}
		}
		if h.t.Failed() {
			h.t.Logf("the bot's output:\n%.6000s", p)
		}
	})
	return p
}

// start serves, and waits until the gateway is ready.
func (h *host) start() (p *process) {
	h.t.Helper()
	h.reconnects(func() { p = h.launch() })
	return p
}

// reconnects waits for the next completed handshake after cause.
func (h *host) reconnects(cause func()) {
	h.t.Helper()
	var before int
	h.With(func(s *standin.State) { before = s.Readies })
	cause()
	h.Await("a handshake", func(s *standin.State) bool { return s.Readies > before })
}

// run runs a subcommand to its end, and checks its exit code and what it printed.
func (h *host) run(code int, want string, args ...string) {
	h.t.Helper()
	h.launch(args...).exits(code, want)
}

func (p *process) exits(code int, want string) {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(time.Minute):
		p.t.Fatal("the bot did not exit")
	}
	if got := p.ProcessState.ExitCode(); got != code || !strings.Contains(p.String(), want) {
		p.t.Errorf("%v: exit %d, want %d with %q in:\n%s", p.Args[1:], got, code, want, p)
	}
}

func (p *process) stop() {
	p.t.Helper()
	if err := p.Process.Signal(syscall.SIGTERM); err != nil {
		p.t.Fatal(err)
	}
	p.exits(0, "stopped")
}

func (p *process) kill() {
	if err := p.Process.Kill(); err != nil && !errors.Is(err, os.ErrProcessDone) {
		p.t.Error(err)
	}
	<-p.exited
}

// says sends an interaction, and checks that the reply holds a text.
func (h *host) says(in standin.Interaction, want string) *standin.Exchange {
	h.t.Helper()
	e := h.Do(in)
	if !strings.Contains(e.Reply.Text(), want) {
		h.t.Errorf("%+v: want %q in:\n%s", in, want, e.Reply.Text())
	}
	return e
}

// followUp waits for the first message that follows a reply.
func (h *host) followUp(e *standin.Exchange) standin.Posted {
	h.t.Helper()
	var first *standin.Posted
	h.Await("a follow-up", func(*standin.State) bool {
		if len(e.FollowUps) > 0 {
			first = e.FollowUps[0]
		}
		return first != nil
	})
	return h.Look(first)
}

// logs waits for the bot to print a text.
func (h *host) logs(bot *process, text string) {
	h.t.Helper()
	h.Await("the log to say "+text, func(*standin.State) bool { return strings.Contains(bot.String(), text) })
}

// sideBySide runs cases that mostly wait, all at once whatever the number of cores.
func sideBySide(t *testing.T, cases map[string]func(*testing.T)) {
	var all sync.WaitGroup
	for name, test := range cases {
		all.Go(func() { t.Run(name, test) })
	}
	all.Wait()
}
