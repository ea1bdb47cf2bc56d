// Package tabletest seats a test at a table: a real database, the real commands, and the console's
// way of typing. Every reply is held to Discord's limits.
package tabletest

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/console"
	"gambeson/internal/discord"
	"gambeson/internal/store"
	"gambeson/internal/testkit/standin"
	"gambeson/internal/view"
)

// Table is a console on a database of its own.
type Table struct {
	*console.Console
	t    testing.TB
	path string
}

// New returns an empty table with seeded dice, and plays the lines of script, which must all succeed.
func New(t testing.TB, script ...string) *Table {
	t.Helper()
	path := filepath.Join(t.TempDir(), "table.db")
	empty, err := emptyDatabase()
	if err := cmp.Or(err, os.WriteFile(path, empty, 0o600)); err != nil {
		t.Fatal(err)
	}
	table := Open(t, path)
	table.Do(script...)
	return table
}

// emptyDatabase returns the file of a new database, since copying one is quicker than running its migrations.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "gambeson-test-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "empty.db")
	db, err := store.Open(context.Background(), path, store.Backups{})
	if err != nil {
		return nil, err
	}
	if err := db.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
})

// Open is New for a given database.
func Open(t testing.TB, path string) *Table {
	t.Helper()
	table := &Table{Console: &console.Console{Guild: "1", Out: io.Discard, Dice: &console.Dice{}, FileDir: t.TempDir()},
		t: t, path: path}
	table.open()
	t.Cleanup(table.close)
	return table
}

func (table *Table) open() {
	db, err := store.Open(context.Background(), table.path, store.Backups{})
	if err != nil {
		table.t.Fatal(err)
	}
	table.Dice.Source = rand.New(rand.NewPCG(1, 2))
	_, db.Audit = table.t.(*testing.T) // a benchmark goes without
	table.Bot = commands.New(commands.Config{Store: db, Dice: table.Dice,
		Log: slog.New(slog.NewTextHandler(faults{table.t}, nil))})
}

func (table *Table) close() {
	if err := table.Bot.Store.Close(); err != nil {
		table.t.Error(err)
	}
}

// Restart closes the database and starts a new bot on it. The old replies keep their buttons.
func (table *Table) Restart() {
	table.close()
	table.open()
}

// faults fails the test on anything that the bot logs, since it logs only faults.
type faults struct{ t testing.TB }

func (f faults) Write(p []byte) (int, error) {
	f.t.Errorf("the bot logged: %s", strings.ReplaceAll(string(p), `\n`, "\n"))
	return len(p), nil
}

// Try plays a line, and returns its reply whatever that is.
func (table *Table) Try(line string) view.Reply {
	table.t.Helper()
	reply, answered := table.Answer(context.Background(), line)
	if !answered || strings.HasPrefix(line, ":complete") {
		return reply
	}
	tracker, tracking := table.Tracker()
	messages := reply.Messages()
	if tracking {
		messages = append(messages, tracker)
	}
	for _, m := range messages {
		body, err := json.Marshal(discord.Callback(m))
		if err == nil {
			_, err = standin.CheckCallback(body)
		}
		if err != nil {
			table.t.Fatalf("%.200s: Discord would reject the reply: %v", line, err)
		}
	}
	return reply
}

// Count plays lines that must succeed, and returns how many were typed, how many tapped, and the public messages that
// they made.
func (table *Table) Count(lines ...string) console.Counts {
	table.t.Helper()
	before := table.Counts
	table.Do(lines...)
	after := table.Counts
	return console.Counts{Typed: after.Typed - before.Typed, Taps: after.Taps - before.Taps,
		Public: after.Public - before.Public}
}

// Tracks checks that this channel has a tracker, which holds the texts as for Says.
func (table *Table) Tracks(texts ...string) {
	table.t.Helper()
	tracker, tracking := table.Tracker()
	if !tracking {
		table.t.Fatal("the channel has no tracker")
	}
	table.holds("the tracker", tracker, texts)
}

// Do plays lines that must succeed, and returns the last reply.
func (table *Table) Do(lines ...string) (reply view.Reply) {
	table.t.Helper()
	for _, line := range lines {
		reply = table.Try(line)
		if reply.Refused {
			table.t.Fatalf("%.200s was refused: %s", line, console.Text(reply))
		}
	}
	return reply
}

// Says plays a line that must succeed, and whose reply must hold each of the texts. One that starts with ! must be
// absent.
func (table *Table) Says(line string, texts ...string) view.Reply {
	table.t.Helper()
	reply := table.Do(line)
	table.holds(line, reply, texts)
	return reply
}

// Refuses is Says for a line that must be refused, in private and changing nothing.
func (table *Table) Refuses(line string, texts ...string) {
	table.t.Helper()
	before := table.State()
	reply := table.Try(line)
	if !reply.Refused || !reply.Private || table.State() != before {
		table.t.Errorf("%.200s should be refused in private and change nothing, but gave: %s", line,
			console.Text(reply))
	}
	table.holds(line, reply, texts)
}

func (table *Table) holds(line string, reply view.Reply, texts []string) {
	table.t.Helper()
	said := console.Text(reply)
	for _, m := range reply.Messages() {
		for _, file := range m.Files {
			said += cmp.Or(file.Alt, string(file.Data))
		}
	}
	for _, text := range texts {
		if text, absent := strings.CutPrefix(text, "!"); strings.Contains(said, text) == absent {
			table.t.Errorf("%.200s: wrong about %q in:\n%s", line, text, said)
		}
	}
}

// Creature returns a creature as it stands. It must be called as the GM for a hidden one.
func (table *Table) Creature(name string) *view.CreatureResult {
	table.t.Helper()
	return table.Do("/character show who:" + name).Result.Creature
}

// Archive returns the whole of this channel's campaign, as its export has it.
func (table *Table) Archive() (a *campaign.Archive) {
	table.t.Helper()
	table.Read(func(tx *store.Tx) error {
		export, err := tx.Export(campaign.MaxArchive)
		return cmp.Or(err, json.Unmarshal(export.Data, &a))
	})
	return a
}

// Read looks at this channel's campaign as it is stored.
func (table *Table) Read(look func(*store.Tx) error) {
	table.t.Helper()
	place := store.Place{Guild: table.Guild, Channel: table.Channel()}
	if err := table.Bot.Store.Read(context.Background(), place, look); err != nil {
		table.t.Fatal(err)
	}
}

// State returns everything in the campaign but its log, as text.
func (table *Table) State() string {
	table.t.Helper()
	a := table.Archive()
	a.Log = nil
	text, err := json.MarshalIndent(a, "", " ")
	if err != nil {
		table.t.Fatal(err)
	}
	return string(text)
}

// File writes a file for a command to read, and returns its path.
func (table *Table) File(data []byte) string {
	table.t.Helper()
	path := filepath.Join(table.t.TempDir(), "file")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		table.t.Fatal(err)
	}
	return path
}

// Import puts a rules file in force.
func (table *Table) Import(file string) {
	table.t.Helper()
	table.Do("/rules import file:"+table.File([]byte(file)), ":press Confirm")
}

// Sample returns a file from the folder of public monster samples that GAMBESON_SAMPLES names, or skips the test.
func Sample(t testing.TB, name string) []byte {
	t.Helper()
	dir := os.Getenv("GAMBESON_SAMPLES")
	if dir == "" {
		t.Skip("GAMBESON_SAMPLES is not set")
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
