package main

import (
	"cmp"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/importer/download"
	"gambeson/internal/refusal"
	"gambeson/internal/store"
)

// settings come from the environment and, for those that are unset or empty there, from .env.
type settings struct {
	srd2024URLs []string
	token       string
	guild       campaign.GuildID
	database    string
	apiURL      *url.URL
	srdURL      string
	srdTextURL  string // empty for where the files are published
	beyondURL   string
	httpAddr    string // empty for no health endpoint
	logLevel    slog.Level
	backups     store.Backups
}

func readDotEnv() (map[string]string, error) {
	file, err := os.Open(".env")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, refusal.Newf(".env cannot be opened. Check its permissions.")
	}
	defer file.Close()
	values, err := godotenv.Parse(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if err != nil { // its text quotes the rest of the file, token and all
		return nil, refusal.Newf(".env cannot be read. " +
			"Each line must be NAME=value or start with #, and every quote must be closed. " +
			"Compare it with .env.example.")
	}
	return values, nil
}

// loadSettings returns every setting that it could read, and all that is wrong with the others.
func loadSettings() (settings, error) {
	file, err := readDotEnv()
	get := func(name, fallback string) string {
		// Docker's --env-file keeps quotes that a shell would take off.
		return cmp.Or(strings.Trim(os.Getenv(name), " \t\r\n\"'"), strings.TrimSpace(file[name]), fallback)
	}
	// A wrong value is never quoted: it may be a token that was pasted on the wrong line.
	check := func(ok bool, name, want string) {
		if !ok {
			err = errors.Join(err, refusal.Newf("%s must be %s.", name, want))
		}
	}
	s := settings{
		token:       strings.TrimSpace(strings.TrimPrefix(get("DISCORD_TOKEN", ""), "Bot ")),
		guild:       campaign.GuildID(get("DISCORD_GUILD_ID", "")),
		database:    get("DATABASE_PATH", filepath.Join("data", "gambeson.db")),
		srdURL:      get("SRD_URL", commands.DefaultSRDURL),
		srdTextURL:  get("SRD_TEXT_URL", ""),
		srd2024URLs: strings.Fields(get("SRD_2024_URLS", commands.DefaultSRD2024URLs)),
		beyondURL:   strings.TrimSuffix(get("BEYOND_URL", download.BeyondURL), "/"),
		httpAddr:    get("HTTP_ADDR", "127.0.0.1:8080"),
	}
	check(!strings.ContainsFunc(s.token, func(r rune) bool { return r <= ' ' || r > '~' }),
		"DISCORD_TOKEN", "the token alone, with no spaces or comment")
	check(strings.Trim(string(s.guild), "0123456789") == "", "DISCORD_GUILD_ID",
		"a server's number (right-click the server in Developer Mode, then Copy Server ID), or empty")

	s.apiURL = webAddress(get("DISCORD_API_URL", "https://discord.com"))
	check(s.apiURL != nil, "DISCORD_API_URL", "an address such as https://discord.com")
	check(webAddress(s.srdURL) != nil, "SRD_URL", "an address that starts with http:// or https://")
	check(!slices.ContainsFunc(s.srd2024URLs, func(address string) bool { return webAddress(address) == nil }),
		"SRD_2024_URLS", "addresses that start with http:// or https://, with spaces between them")
	check(s.srdTextURL == "" || webAddress(s.srdTextURL) != nil, "SRD_TEXT_URL",
		"empty, or a folder's address that starts with http:// or https://")
	check(s.beyondURL == download.BeyondURL || isLoopback(s.beyondURL), "BEYOND_URL",
		"empty, or a stand-in on this machine such as http://127.0.0.1:8099")

	if strings.EqualFold(s.httpAddr, "off") {
		s.httpAddr = ""
	} else {
		_, _, addrErr := net.SplitHostPort(s.httpAddr)
		check(addrErr == nil, "HTTP_ADDR", "a host and port such as 127.0.0.1:8080, or off")
	}
	level := strings.Replace(strings.ToLower(get("LOG_LEVEL", "info")), "warning", "warn", 1)
	check(s.logLevel.UnmarshalText([]byte(level)) == nil, "LOG_LEVEL", "debug, info, warn or error")

	keep, keepErr := strconv.Atoi(get("BACKUP_KEEP", "7"))
	check(keepErr == nil && keep >= 0, "BACKUP_KEEP", "the number of daily backups to keep, or 0 for none")
	s.backups = store.Backups{Dir: get("BACKUP_DIR", ""), Keep: keep}
	return s, err
}

func webAddress(text string) *url.URL {
	if u, err := url.Parse(text); err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https") {
		return u
	}
	return nil
}

// isLoopback reports whether text is the address of a server on this machine, with no path.
func isLoopback(text string) bool {
	u := webAddress(text)
	if u == nil || text != u.Scheme+"://"+u.Host {
		return false
	}
	return u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()
}

var errNoToken = refusal.Newf("DISCORD_TOKEN is not set. Make a bot at https://discord.com/developers/applications, " +
	"and put its token in the environment or in .env (see .env.example). To play without one, run: bot console")

func (s settings) logger() *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: s.logLevel}))
}
