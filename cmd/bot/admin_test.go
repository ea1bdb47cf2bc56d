package main

import (
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gambeson/internal/testkit/standin"
)

func (h *host) write(name, text string) {
	h.t.Helper()
	if err := os.WriteFile(filepath.Join(h.dir, name), []byte(text), 0o600); err != nil {
		h.t.Fatal(err)
	}
}

func TestBadSettingsSayWhatToDo(t *testing.T) {
	t.Parallel()
	for setting, want := range map[string]string{
		"DISCORD_TOKEN=":                        "DISCORD_TOKEN is not set",
		"DISCORD_TOKEN=wrong":                   "Reset Token",
		"DISCORD_GUILD_ID=" + standin.Token:     "Copy Server ID",
		"HTTP_ADDR=8080":                        "host and port",
		"LOG_LEVEL=loud":                        "debug, info",
		"BACKUP_KEEP=-1":                        "BACKUP_KEEP",
		"BEYOND_URL=https://example.com":        "stand-in",
		"DATABASE_PATH=" + os.DevNull + "/x.db": "opening",
	} {
		newHost(t, setting).run(1, want)
	}
}

func TestDotEnvAsPeopleSaveIt(t *testing.T) {
	t.Parallel()
	h := newHost(t, "DISCORD_TOKEN=")
	h.write(".env", "\ufeff# Gambeson\r\n\r\nDISCORD_TOKEN = \"Bot "+standin.Token+"\" \r\n")
	h.run(0, "accepted for Gambeson", "doctor")
	h.write(".env", "my settings\nDISCORD_TOKEN="+standin.Token)
	h.run(1, "NAME=value")
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.run(0, "Invite link: https://discord.com/oauth2/authorize?client_id=42", "doctor")
	if left, _ := os.ReadDir(h.dir); len(left) > 0 {
		t.Errorf("the doctor left %v behind", left)
	}
	h.With(func(s *standin.State) { s.EndpointURL = "https://example.com/hook" })
	h.run(1, "Interactions Endpoint URL is set", "doctor")
	h.write("broken.db", strings.Repeat("not a database", 100))
	h.env = append(h.env, "DATABASE_PATH=broken.db")
	h.run(1, "bot restore", "doctor")
}

func hostWithHealth(t *testing.T) *host {
	spare, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || spare.Close() != nil {
		t.Fatal(err)
	}
	return newHost(t, "HTTP_ADDR="+spare.Addr().String())
}

func TestHealthCommand(t *testing.T) {
	h := hostWithHealth(t)
	h.run(1, "no bot answers", "health")
	bot := h.start()
	h.Do(command("help"))
	h.run(0, "healthy", "health")
	bot.stop()
}

func TestHealthFollowsTheGatewayAndTheDatabase(t *testing.T) {
	h := hostWithHealth(t)
	bot := h.start()
	h.Do(command("help"))
	if err := os.Remove(h.database()); err != nil {
		t.Fatal(err)
	}
	h.run(1, "the database", "health")
	closeWith(0, standin.Handshake{Silent: true})(h)
	h.logs(bot, "the gateway is down")
	h.run(1, "the gateway", "health")
}

func TestRefusedCommandsAreExplainedUntilTheyAreTaken(t *testing.T) {
	t.Parallel()
	h := hostWithHealth(t)
	h.run(0, "The bot registers them when it starts", "doctor")
	h.With(func(s *standin.State) {
		s.CommandErrors = `{"0": {"description": {"_errors": ` +
			`[{"code": "BASE_TYPE_BAD_LENGTH", "message": "Too long."}]}}}`
	})
	bot := h.start()
	h.Do(command("help"))
	h.logs(bot, "BASE_TYPE_BAD_LENGTH")
	h.run(1, "refused by Discord", "health")
	h.run(1, `"Too long."}]}}}; 0 is /attack`, "doctor")

	h.With(func(s *standin.State) { s.CommandErrors = "" })
	h.logs(bot, "the commands are registered")
	h.run(0, "healthy", "health")
	h.run(0, "Discord has them all", "doctor")
}

func TestDoctorFindsAWrongServerAndAnOldInvite(t *testing.T) {
	t.Parallel()
	newHost(t, "DISCORD_GUILD_ID=2").run(1, "not in server 2", "doctor")
	h := newHost(t)
	h.With(func(s *standin.State) { s.RoleDenied = standin.Embed | standin.SendInThreads })
	h.run(0, "give the bot's role: Send Messages in Threads, Embed Links", "doctor")
}

func TestBackupAndRestore(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	bot := h.start()
	h.Do(command("character create", "name:Mira", "hp:20"))
	h.run(0, "Backed up", "backup", "copy.db")
	h.run(1, "exists already", "backup", "copy.db")
	h.Do(command("damage", "who:Mira", "amount:5"))
	h.run(1, "Stop it", "restore", "copy.db")
	bot.kill() // which leaves a WAL behind

	h.write("junk.db", strings.Repeat("junk", 500))
	h.run(1, "nothing was changed", "restore", "junk.db")
	h.run(0, "bot restore FILE", "restore", "--help")
	for range 3 {
		h.run(0, "is kept as", "restore", "copy.db")
	}
	if kept, _ := filepath.Glob(h.database() + ".before-restore-*[Z+]"); len(kept) != 3 {
		t.Errorf("three restores kept %v", kept)
	}
	bot = h.start()
	h.says(command("character show"), "20/20")
	bot.stop()
	if daily, _ := filepath.Glob(filepath.Join(h.dir, "data", "backups", "gambeson-daily-*.db")); len(daily) != 1 {
		t.Errorf("daily backups: %v", daily)
	}
}

func TestTheReadmesFirstAttackPlays(t *testing.T) {
	t.Parallel()
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	_, lines, _ := strings.Cut(string(readme), "```text\n")
	lines, _, _ = strings.Cut(lines, "```")
	console := exec.Command(program, "console", "--db", "empty.db", "--seed", "14")
	console.Dir, console.Stdin = t.TempDir(), strings.NewReader(lines)
	printed, err := console.Output()
	if err != nil || !strings.Contains(string(printed), "Wren → Orc") || strings.Contains(string(printed), "⚠️") {
		t.Errorf("the console printed (%v):\n%s", err, printed)
	}
}

func TestRestoringALiveCopyFromAReadOnlyFolder(t *testing.T) {
	old := newHost(t)
	bot := old.start()
	old.Do(command("character create", "name:Mira", "hp:20"))
	bot.kill() // which leaves Mira in the WAL

	// Root may write anywhere, so the restore runs as the image's user, in a folder that is open to all.
	dir, err := os.MkdirTemp("", "gambeson-restore-")
	if err != nil {
		t.Fatal(err)
	}
	copies := filepath.Join(dir, "copies")
	t.Cleanup(func() { _, _ = os.Chmod(copies, 0o700), os.RemoveAll(dir) })
	err = errors.Join(
		os.Remove(old.database()+"-shm"), os.CopyFS(copies, os.DirFS(filepath.Dir(old.database()))),
		os.Chmod(copies, 0o555), os.Chmod(dir, 0o777),
	)
	if err != nil {
		t.Fatal(err)
	}
	restore := exec.Command(program, "restore", "copies/gambeson.db")
	restore.Dir, restore.Env = dir, []string{}
	if os.Getuid() == 0 {
		restore.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65532, Gid: 65532}}
	}
	if printed, err := restore.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	if left, _ := os.ReadDir(filepath.Join(dir, "data")); len(left) != 1 {
		t.Errorf("the restore left %v", left)
	}
	h := newHost(t)
	h.dir = dir
	h.start()
	h.says(command("character show", "who:Mira"), "20/20")
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.With(func(s *standin.State) { s.EntryPoint = true })
	h.start().stop()
	h.run(0, "Discord has them all", "doctor")
	h.env = append(h.env, "DISCORD_GUILD_ID=1")
	h.start().stop()
	h.With(func(s *standin.State) {
		if len(s.Commands["1"]) == 0 || len(s.Commands[""]) != 0 {
			t.Errorf("%d commands in the server and %d global ones", len(s.Commands["1"]), len(s.Commands[""]))
		}
	})
}
