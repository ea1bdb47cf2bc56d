// Package commands defines every command, and answers a Request from Discord or the console with a Reply.
//
// One table of definitions drives registration, dispatch, suggestions, /help, the console and the
// reference. A handler checks rights, loads, calls down and returns a view; the store saves.
package commands

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"runtime/debug"
	"slices"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/dice"
	"gambeson/internal/importer/srdtext"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
	"gambeson/internal/view/battlemap"
)

// Request is one thing that a user did.
type Request struct {
	// ID is the interaction's, by which a second delivery is recognised. It may be empty.
	ID      string
	Guild   campaign.GuildID
	Channel rules.ChannelID
	// Parent is the channel that Channel is a thread of, if it is one.
	Parent rules.ChannelID
	User   rules.UserID
	// Manager is whether the user has Manage Server.
	Manager bool
	Roles   []campaign.RoleID
	// Lacks is what the bot would need in this channel to keep a live tracker.
	Lacks campaign.Permissions

	// Command is a path such as "armour set", with its options as text.
	Command string
	Options map[string]string
	// Component, in place of a command, is the id of a button, menu or form, with what was chosen or written.
	Component string
	Values    []string
	// Tapped is the message that the component is on. It is zero for a command, and for a form that a command opened.
	Tapped Message

	// Scripted asks for the reply's Result, which only the console shows.
	Scripted bool

	// Fetch returns the file that a file option's value stands for, or refuses one of more than limit bytes.
	Fetch func(ctx context.Context, value string, limit int) (Upload, error)
	// Defer, if set, is called before work that may be slow. It returns once the user has been told to wait.
	Defer func()
	// Progress, if set, puts a line in the place of that wait. It is never called twice at once, nor after the reply.
	Progress func(line string)
}

// Upload is a file that a user attached.
type Upload struct {
	Name string
	Data []byte
}

// Message is one that the bot has posted.
type Message struct {
	ID      campaign.MessageID
	Private bool
}

// DefaultSRDURL is the SRD's monsters at a fixed commit, with the digest that they must have.
const DefaultSRDURL = "https://raw.githubusercontent.com/5e-bits/5e-database/" +
	"bfd3db4bcc31699cce703b46feb9af3f0ff08999/src/2014/en/5e-SRD-Monsters.json" +
	"#sha256=cbf1b6d0a94f6e13afd1480d647d288c61ba0ddc3d3a7842d1501852dc954237"

const srd2024Files = "https://raw.githubusercontent.com/downfallx/dnd-5e-srd-markdown/" +
	"1b4b99dcb786cdd1a2fb26f8acec1551191f1ca4/"

// DefaultSRD2024URLs is the same for the two files of 2024's, with a space between them.
const DefaultSRD2024URLs = srd2024Files +
	"monsters-A-Z.md#sha256=7ed4f82bc5991ac6aeebcd894e75872c8f4ce2b13fb22fe68838dc3ecd9ddfaa " + srd2024Files +
	"animals.md#sha256=c42082103eb868c5b8b2f6c0cbdcc8146545c149cfc7af32524f9938eed658f9"

// Config is what a Bot needs from outside.
type Config struct {
	Store *store.Store
	// Dice is used only inside writes, which take turns, so it needs no lock.
	Dice dice.Source
	Log  *slog.Logger
	// SRDURL is where the monsters of 2014 are fetched from, and SRD2024URLs the files of those of 2024.
	SRDURL      string
	SRD2024URLs []string
	// BeyondURL is download.BeyondURL, or a stand-in for it. With none, no character is fetched.
	BeyondURL string
	// Seed settles the dice of every forecast.
	Seed uint64
	// Fights is how many a forecast plays unless it is told. With 0 that is forecast.DefaultFights.
	Fights int
	// SRDTexts are the files that a GM may fetch for /lookup.
	SRDTexts []srdtext.File
}

// Bot answers requests. It is safe for concurrent use.
type Bot struct {
	Config
	groups   []Group
	commands map[string]*Command
	taps     map[view.Action]handler
	// heavy is for large computations, and pictures for the small ones that must not wait behind those.
	heavy, pictures *queue
	// files is for reading and writing large files, and downloads for the calls that hold one meanwhile.
	files, downloads *queue
	forecasts        *queue
	fetches          fetchLimits
	typical          typicalFights
	refused          refusedCommands
	drawn            gallery[battlemap.Picture]
	paintings        gallery[image.Image]
}

// New returns a bot.
func New(config Config) *Bot {
	b := &Bot{
		Config: config, groups: Definitions(), commands: map[string]*Command{}, taps: taps(),
		heavy: newQueue(1), pictures: newQueue(1),
		files: newQueue(1), downloads: newQueue(2), forecasts: newQueue(forecastsAtOnce),
	}
	for _, group := range b.groups {
		for i, command := range group.Commands {
			b.commands[group.Path(command)] = &group.Commands[i]
		}
	}
	return b
}

// Handle answers a request. Whatever goes wrong, there is a reply, unless the request repeats one
// that has been applied and answered already.
func (b *Bot) Handle(ctx context.Context, req Request) (reply view.Reply, answered bool) {
	c := &call{Bot: b, Request: req, ctx: ctx}
	defer func() { reply = c.address(reply) }()
	err := guard(func() (err error) {
		reply, err = c.dispatch()
		return err
	})
	if c.release != nil {
		c.release()
	}
	if err == nil || errors.Is(err, store.ErrRepeat) {
		return c.illustrated(reply), err == nil
	}
	if refusal.As(err) != nil {
		return view.Refusal(c.remedied(err)), true
	}
	b.Log.Error("a command failed", "command", req.Command, "component", req.Component, "guild", req.Guild, "error",
		err)
	switch {
	case errors.Is(err, store.ErrFull):
		return view.Apology(view.DiskFull), true
	case errors.Is(err, store.ErrUnwritable):
		return view.Apology(view.Unwritable), true
	case errors.Is(err, store.ErrDamaged):
		return view.Apology(view.Damaged), true
	case errors.Is(err, store.ErrBusy):
		return view.Apology(view.Busy), true
	}
	return view.Apology(view.Fault), true
}

// guard turns a panic into a fault.
func guard(fn func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return fn()
}

// Suggest completes the focused option of a half-typed command. On any trouble it offers nothing.
func (b *Bot) Suggest(ctx context.Context, req Request, focused string) []Choice {
	var choices []Choice
	c := &call{Bot: b, Request: req, ctx: ctx}
	command := b.commands[req.Command]
	if command == nil || req.Guild == "" {
		return nil
	}
	err := guard(func() error {
		return c.read(func() error {
			if option := command.Option(focused); option != nil && (c.gm || !command.GM) {
				choices = option.suggestions(c, req.Options[focused])
			}
			return nil
		})
	})
	if err != nil {
		b.Log.Error("suggestions failed", "command", req.Command, "guild", req.Guild, "error", err)
		return nil
	}
	return slices.DeleteFunc(choices[:min(len(choices), view.MaxChoices)], func(c Choice) bool {
		return len([]rune(c.Label)) > view.MaxChoice
	})
}

// access is how a handler meets the database.
type access int

const (
	// writes runs in the one write transaction, and its reply's summary is logged.
	writes access = iota
	// reads runs on a snapshot.
	reads
	// slow runs outside any transaction, and opens short ones with call.read and call.write.
	slow
)

type handler struct {
	// GM keeps the command from players.
	GM     bool
	access access
	run    func(*call) (view.Reply, error)
	// once is for a component that writes: its message takes one answer, and if private is replaced by the reply.
	once bool
}

// call is one request on its way through a handler.
type call struct {
	*Bot
	Request
	ctx    context.Context
	values map[string]value
	tap    view.Tap
	prompt string
	// campaign is the one that the call is for, once that is known.
	campaign *campaign.ID
	// release, if set, gives back the room that a download takes.
	release func()

	// tx and gm are set inside a transaction.
	tx *store.Tx
	gm bool
	// entry collects what the log should hold besides the reply's summary.
	entry campaign.Entry
	// secret keeps what is played, and whatever it leaves behind, between the caller and the GMs.
	secret bool
	// captured lists the characters whose names a list took for a group's.
	captured []string
	// saved and touched come from what has been committed.
	saved   int64
	touched []rules.ChannelID
}

func (c *call) dispatch() (reply view.Reply, err error) {
	if c.Guild == "" {
		return reply, refusal.Newf("I work in servers, not in direct messages. Use the command in your table's server.")
	}
	h, err := c.route()
	if err != nil {
		return reply, err
	}
	permitted := func() error {
		if h.GM {
			return c.needGM()
		}
		return nil
	}
	run := func() (view.Reply, error) {
		if err := permitted(); err != nil {
			return view.Reply{}, err
		}
		return h.run(c)
	}
	switch h.access {
	case writes:
		if h.once {
			return c.answerOnce(run)
		}
		return c.write(run)
	case reads:
		err = c.read(func() (err error) {
			reply, err = run()
			return err
		})
		return reply, err
	default:
		if err := c.read(permitted); err != nil {
			return reply, err
		}
		return h.run(c)
	}
}

func (c *call) route() (handler, error) {
	if c.Component != "" {
		c.unstamp()
		c.tap = view.ParseTap(c.Component)
		if h, known := c.taps[c.tap.Action]; known {
			return h, nil
		}
		return handler{}, errStale
	}
	command := c.commands[c.Command]
	if command == nil {
		return handler{}, refusal.Newf("I have no command called /%s. `/help` lists them; if Discord still offers "+
			"it, reload Discord.", c.Command)
	}
	var err error
	c.values, err = command.parse(c.Options)
	return command.handler, err
}

var errStale = refusal.Newf("That button or menu is out of date. Use the command again, or the buttons on the " +
	"latest message.")

func (c *call) place() store.Place {
	return store.Place{Guild: c.Guild, Channel: c.Channel, Parent: c.Parent}
}

// enter begins a transaction's work. All of a call's transactions must be in the same campaign, and
// those of a component in the one that posted it.
func (c *call) enter(tx *store.Tx) error {
	here := tx.Campaign()
	if c.campaign != nil && *c.campaign != here.ID {
		return refusal.Newf("This channel has moved to the campaign %s, and that was meant for another, so nothing "+
			"was done. "+
			"Use the command again or, to go back, `/campaign use`.", here.Name)
	}
	c.tx, c.campaign, c.gm = tx, &here.ID, c.isGM(tx.Settings().GMRole)
	return nil
}

func (c *call) read(fn func() error) error {
	return c.Store.Read(c.ctx, c.place(), func(tx *store.Tx) error {
		if err := c.enter(tx); err != nil {
			return err
		}
		return fn()
	})
}

// write commits what fn changed, and only then returns its reply.
func (c *call) write(fn func() (view.Reply, error)) (reply view.Reply, err error) {
	change := store.Change{Place: c.place(), Interaction: c.ID, At: time.Now()}
	err = c.Store.Write(c.ctx, change, func(tx *store.Tx) (*campaign.Entry, error) {
		if err := c.enter(tx); err != nil {
			return nil, err
		}
		reply, err = fn()
		if err != nil || reply.Summary == "" {
			return nil, err
		}
		reply = c.view().WithNamesNoted(reply, c.captured, tx.Renamed())
		c.entry.Channel, c.entry.User, c.entry.Summary, c.entry.Secret = c.Channel, c.User, reply.Summary, reply.Private
		return &c.entry, nil
	})
	if err == nil {
		c.saved, c.touched = c.entry.Number, append(c.touched, c.tx.Touched()...)
	}
	return reply, err
}

// wait tells the user that the reply will take a while.
func (c *call) wait() {
	if c.Defer != nil {
		c.Defer()
	}
}

func (c *call) book() *rules.Book { return c.tx.Settings().Book() }

func (c *call) view() view.View {
	v := view.For(c.tx.Settings(), c.gm, c.Scripted).By(c.User)
	if !c.Scripted { // only a script is given a Result
		return v
	}
	return v.Moving(func(who *rules.Creature) int { return c.game().MovementLeft(who, false) })
}

func (c *call) reader() campaign.Audience {
	return campaign.Audience{User: c.User, GM: c.gm, Secrecy: c.tx.Settings().Secrecy}
}
