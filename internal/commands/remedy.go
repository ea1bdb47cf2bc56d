package commands

import (
	"errors"
	"maps"
	"math/rand/v2"
	"strings"
	"sync"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// Refusals, or parts of them, that a button can mend.
var (
	errNoCharacter = refusal.Newf("Take a ready-made character, or make one with `/character create name:Wren " +
		"weapon:longsword`.")
	errNoMonster = refusal.Newf("A GM adds monsters with `/monster spawn name:goblin count:4`.")
	errNoSRD     = refusal.Newf("`/monster import source:srd` adds every SRD monster, and `/monster add` one of " +
		"your own.")
)

// remedied adds to a refusal the buttons that would mend it, of those that the caller may press.
func (c *call) remedied(err error) error {
	var (
		remedies []view.Remedy
		again    []retry
	)
	if slip, ok := errors.AsType[*names.SlipError](err); ok {
		again = c.respellings(slip)
	}
	unpaid := refusal.Has(err,
		refusal.Spent, refusal.SlotSpent, refusal.NotRecharged, refusal.SpentThisRound, refusal.CannotCast,
		refusal.NoItem)
	if unpaid && c.takes("free") {
		again = append(again, c.retryWith("Use it anyway", "free", "true"))
	}
	if refusal.Has(err, refusal.NeedsDash) && c.takes("dash") {
		again = append(again, c.retryWith("Dash", "dash", "true"))
	}
	if unfit, ok := errors.AsType[*unfitError](err); ok && (c.gm || unfit.tooFar()) {
		return view.WithRemedies(err, c.overrides(unfit)...)
	}
	for _, way := range []struct {
		cause  error
		open   bool
		remedy view.Remedy
	}{
		{errNoCharacter, true, view.ReadyMadeRemedy}, {errNoMonster, c.gm, view.GoblinsRemedy},
		{errNoSRD, c.gm, view.SRDRemedy}, {combat.ErrNoEncounter, c.gm, view.StartFightRemedy},
	} {
		if way.open && errors.Is(err, way.cause) {
			remedies = append(remedies, way.remedy)
		}
	}
	if len(remedies) > 0 && c.Command != "" {
		again = append(again, retry{"Try again", c.Options})
	}
	if len(again) > 0 && c.repeatable() {
		ticket := c.refused.keep(c.asker(), refused{command: c.Command, channel: c.Channel, retries: again})
		for i, r := range again {
			remedies = append(remedies, retryButton(r.label, ticket, i))
		}
	}
	if len(remedies) == 0 {
		return err
	}
	return view.WithRemedies(err, remedies...)
}

func retryButton(label string, ticket int64, which int) view.Remedy {
	return view.Remedy{Label: label, Tap: view.Tap{Action: view.Retry, Args: [3]int64{ticket, int64(which)}}}
}

// retry is a refused command's options, put right.
type retry struct {
	label   string
	options map[string]string
}

func (c *call) takes(option string) bool {
	command := c.commands[c.Command]
	return command != nil && command.Option(option) != nil
}

func (c *call) retryWith(label, option, value string) retry {
	options := map[string]string{}
	maps.Copy(options, c.Options)
	options[option] = value
	return retry{label, options}
}

// respellings has a retry for each near name, provided that the slip is in exactly one place among the options.
func (c *call) respellings(slip *names.SlipError) (again []retry) {
	var whole, within []string
	for option, value := range c.Options {
		if strings.TrimSpace(value) == slip.Typed {
			whole = append(whole, option)
		}
		for _, piece := range listPieces(value) {
			if piece == slip.Typed && strings.Count(value, piece) == 1 {
				within = append(within, option)
			}
		}
	}
	if whole != nil {
		within = whole
	}
	if len(within) != 1 {
		return nil
	}
	for _, name := range slip.Near {
		again = append(again, c.retryWith(name, within[0], strings.Replace(c.Options[within[0]], slip.Typed, name, 1)))
	}
	return again
}

// The limits on what is kept of refused commands, which together come to a few MiB.
const mostRefused, longestRefused = 1000, 600

// repeatable reports whether the request is a command that is small enough to keep. A file cannot be fetched twice.
func (c *call) repeatable() bool {
	command, size := c.commands[c.Command], 0
	if command == nil {
		return false
	}
	for name, value := range c.Options {
		if option := command.Option(name); option == nil || option.Type == File {
			return false
		}
		size += len(value)
	}
	return size <= longestRefused
}

type asker struct {
	guild campaign.GuildID
	user  rules.UserID
}

func (c *call) asker() asker { return asker{c.Guild, c.User} }

type refused struct {
	ticket  int64
	command string
	channel rules.ChannelID
	retries []retry
	// unfit takes the place of the command and its retries, since a button may have been refused too.
	unfit *unfitError
}

// refusedCommands holds each user's latest refused command in memory, since it would not fit a button's id.
// The zero value is ready, and it is safe for concurrent use.
type refusedCommands struct {
	mu     sync.Mutex
	latest map[asker]refused
}

func (all *refusedCommands) keep(who asker, r refused) (ticket int64) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.latest == nil || len(all.latest) >= mostRefused {
		all.latest = map[asker]refused{}
	}
	r.ticket = rand.Int64()
	all.latest[who] = r
	return r.ticket
}

// take hands a command back once, so that a double tap runs it once.
func (all *refusedCommands) take(who asker, ticket int64) (refused, bool) {
	all.mu.Lock()
	defer all.mu.Unlock()
	r, kept := all.latest[who]
	if !kept || r.ticket != ticket {
		return refused{}, false
	}
	delete(all.latest, who)
	return r, true
}

// retryTapped runs a refused command again, as if the user had typed it put right.
func retryTapped(c *call) (view.Reply, error) {
	r, kept := c.refused.take(c.asker(), c.tap.Args[0])
	if kept && r.channel == c.Channel && r.unfit != nil {
		return c.write(func() (view.Reply, error) { return c.override(r.unfit, c.tap.Args[1]) })
	}
	which := c.tap.Args[1]
	if !kept || r.channel != c.Channel || which < 0 || which >= int64(len(r.retries)) {
		return view.Reply{}, refusal.Newf("That button has been used, or is out of date, so nothing was done. Type " +
			"the command again.")
	}
	c.Command, c.Options, c.Component, c.tap = r.command, r.retries[which].options, "", view.Tap{}
	return c.dispatch()
}
