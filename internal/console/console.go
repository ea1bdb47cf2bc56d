// Package console plays in a terminal. It turns lines into requests, and prints the replies.
package console

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/commands/tracker"
	"gambeson/internal/importer/download"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

const gm rules.UserID = "gm"

// Console is one sitting at a table.
type Console struct {
	Bot   *commands.Bot
	Guild campaign.GuildID
	Out   io.Writer
	// Dice is the source that Bot rolls with.
	Dice *Dice
	// JSON prints one line of JSON for each reply. Otherwise Colour adds terminal colours.
	JSON, Colour bool
	// FileDir is where attachments are saved. If empty, a new temporary folder is made for the first.
	FileDir string
	// Counts is the count so far.
	Counts Counts

	user    rules.UserID
	roles   []campaign.RoleID
	channel rules.ChannelID
	screen  screen
	// latest is the messages that the last line left before its user's eyes.
	latest   []*message
	trackers map[place]*tracker.Tracker
	saved    int
}

// Run plays every line of in. Without JSON it echoes each command, so that the output reads as a transcript.
func (c *Console) Run(ctx context.Context, in io.Reader) error {
	lines := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	for {
		line, readErr := lines.ReadString('\n')
		line = strings.TrimSpace(line)
		if !c.JSON && line != "" {
			fmt.Fprintf(c.Out, "%s%s\n", c.prompt(), line)
		}
		if err := c.Play(ctx, line); err != nil || errors.Is(readErr, io.EOF) {
			return err
		}
		if readErr != nil {
			return readErr
		}
	}
}

func (c *Console) prompt() string { return fmt.Sprintf("%s> ", cmp.Or(c.user, gm)) }

// Play answers one line. It fails only if the answer cannot be written.
func (c *Console) Play(ctx context.Context, line string) error {
	reply, answered := c.Answer(ctx, line)
	if !answered {
		return nil
	}
	messages := reply.Messages()
	for i, m := range messages {
		for _, file := range m.Files {
			path, err := c.save(file)
			if err != nil {
				return fmt.Errorf("saving %s: %w", file.Name, err)
			}
			messages[i].Result.Files = append(messages[i].Result.Files, path)
			reply.Result.Files = append(reply.Result.Files, path)
		}
	}
	if c.JSON {
		return c.printJSON(reply, messages)
	}
	boxes := names.Of(messages, func(m view.Reply) string { return boxed(m, c.Colour) })
	_, err := io.WriteString(c.Out, strings.Join(boxes, ""))
	return err
}

func (c *Console) printJSON(reply view.Reply, messages []view.Reply) error {
	private := reply.Private
	if reply.Replaces { // the panel is not the answer, if there is a public result
		private = !slices.ContainsFunc(messages, func(m view.Reply) bool { return !m.Private })
	}
	buttons, menu := c.OnOffer()
	out := json.NewEncoder(c.Out)
	out.SetEscapeHTML(false)
	return out.Encode(struct {
		OK      bool        `json:"ok"`
		Private bool        `json:"private"`
		Text    string      `json:"text"`
		Buttons []string    `json:"buttons"`
		Menu    []string    `json:"menu"`
		Result  view.Result `json:"result"`
	}{!reply.Refused, private, textOf(messages), buttons, menu, reply.Result})
}

// OnOffer lists the labels in what the last answered line showed, in the channel's tracker,
// and in a message whose tap was refused.
func (c *Console) OnOffer() (buttons, menu []string) { return labels(c.latest...) }

// Answer returns the reply to one line, if it is a line that gets one.
// A tracker whose order it changed follows the reply.
func (c *Console) Answer(ctx context.Context, line string) (reply view.Reply, answered bool) {
	line = strings.TrimSpace(line)
	word, rest := cutWord(line)
	req := c.request()
	counted := &c.Counts.Taps
	var err error
	word = strings.ToLower(word)
	switch {
	case line == "" || line[0] == '#':
		return reply, false
	case word == ":as":
		c.become(rest)
		return reply, false
	case word == ":channel":
		c.channel = rules.ChannelID(names.Fold(strings.TrimPrefix(rest, "#")))
		return reply, false
	case word == ":dice":
		err = c.Dice.fix(rest)
		if err == nil {
			return reply, false
		}
	case word == ":complete":
		return c.complete(ctx, rest), true
	case word == ":press":
		err = c.screen.press(rest, &req)
	case word == ":choose":
		err = c.screen.choose(rest, &req)
	case word == ":clear":
		err = c.screen.clear(rest, &req)
	case word == ":submit":
		counted, err = &c.Counts.Typed, c.screen.submit(rest, &req)
	case line[0] == '/':
		counted = &c.Counts.Typed
		_, err = c.parse(line, &req)
	case word == ":help":
		return view.Reply{Content: guide, Private: true}, true
	default:
		err = refusal.Newf("A command starts with a slash, like `/help`. For the console's own words, type `:help`.")
	}
	if err != nil { // the bot never heard of it, so what was on offer still is
		return view.Refusal(err), true
	}
	*counted++
	c.latest = nil
	reply, answered = c.Bot.Handle(ctx, req)
	return c.deliver(ctx, req, reply), answered
}

const guide = "`/attack target:Goblin 2 to-hit:5` runs a command. Tab completes it, and `/help` lists them.\n" +
	"`:press Undo` presses a button. `:choose Goblin 2` answers a menu, `:clear` empties one, " +
	"and `:submit text` fills in a form.\n" +
	"`:as ana` makes you a player, with any roles named after it. `:as gm` goes back.\n" +
	"`:channel tavern` moves to another channel.\n" +
	"`:dice 4 15` makes every die show 4 and every d20 15, until `:dice off`.\n" +
	"`:complete /attack target:gob` lists suggestions. Ctrl-D leaves."

func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexAny(text, " \t"); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// id is how a user or a role is known: by name, as typed after :as or in an option.
func id(name string) string { return names.Fold(strings.Trim(name, "<@&!> ")) }

func (c *Console) become(words string) {
	user, roles := cutWord(words)
	c.user, c.roles = rules.UserID(id(user)), nil
	for role := range strings.FieldsSeq(roles) {
		c.roles = append(c.roles, campaign.RoleID(id(role)))
	}
}

// Channel returns the channel that the console is in.
func (c *Console) Channel() rules.ChannelID { return cmp.Or(c.channel, "table") }

func (c *Console) request() commands.Request {
	user := cmp.Or(c.user, gm)
	return commands.Request{
		Guild: c.Guild, Channel: c.Channel(), User: user, Manager: user == gm, Roles: c.roles,
		Fetch: readFile, Scripted: true,
	}
}

func readFile(_ context.Context, path string, limit int) (commands.Upload, error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		var data []byte
		data, err = download.Read(file, limit)
		if err == nil || refusal.As(err) != nil {
			return commands.Upload{Name: filepath.Base(path), Data: data}, err
		}
	}
	return commands.Upload{}, refusal.Newf("I cannot read that file (%s). Check the path.", err.Error())
}

func (c *Console) complete(ctx context.Context, line string) view.Reply {
	choices, err := c.suggest(ctx, line)
	if err != nil {
		return view.Refusal(err)
	}
	return view.Suggestions(names.Of(choices, func(choice commands.Choice) string { return choice.Label }))
}

// suggest completes the last option of a command line.
func (c *Console) suggest(ctx context.Context, line string) ([]commands.Choice, error) {
	req := c.request()
	last, err := c.parse(line, &req)
	if err == nil && last == "" {
		err = refusal.Newf("End the line with the option to complete, like `:complete /attack target:gob`.")
	}
	if err != nil {
		return nil, err
	}
	return c.Bot.Suggest(ctx, req, last), nil
}

func (c *Console) save(file view.File) (path string, err error) {
	if c.FileDir == "" {
		c.FileDir, err = os.MkdirTemp("", "gambeson-")
		if err != nil {
			return "", err
		}
	}
	for taken := true; taken; { // by an earlier sitting
		c.saved++
		path = filepath.Join(c.FileDir, fmt.Sprintf("%d-%s", c.saved, file.Name))
		_, statErr := os.Stat(path)
		taken = statErr == nil
	}
	return path, errors.Join(os.MkdirAll(c.FileDir, 0o750), os.WriteFile(path, file.Data, 0o600))
}
