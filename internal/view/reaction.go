package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// UsePrompted is the action of a button that opens a panel on what a creature has been prompted to use.
// It carries the creature and the option.
const UsePrompted Action = "prompted"

// whose adds a creature's name to a label, if it is one among several.
func whose(label string, c *rules.Creature, among int) string {
	if among > 1 {
		return label + ": " + shortName(c.Name, 30)
	}
	return label
}

// answerButtons are for what a result leaves to its creatures' owners.
// Every creature gets its first before any gets a second.
func (v View) answerButtons(p Played) (offered buttons) {
	concentrating := subjects[*combat.ConcentrationDue](p.Events)
	for _, c := range concentrating {
		label := whose("Concentration", c, len(concentrating))
		offered = append(offered, plainButton(label, tap(Concentrate, p.Entry, int64(c.ID))))
	}
	open := slices.DeleteFunc(slices.Clone(p.Events), func(event combat.Event) bool {
		offer, ok := event.(*combat.Offered)
		return !ok || !v.mayOffer(offer)
	})
	reacting := subjects[*combat.Offered](open)
	for nth, more := 0, true; more; nth++ {
		more = false
		for _, c := range reacting {
			if offers := combat.OffersTo(open, c.ID); nth < len(offers) {
				name := offers[nth].Name
				t := tap(React, p.Entry, int64(c.ID), int64(KeyOf(name)))
				offered = append(offered, button(whose(name, c, len(reacting)), discordgo.SuccessButton, t))
				more = true
			}
		}
	}
	return append(offered, v.promptButtons(p.Events)...)
}

// WithAnswers adds the buttons of what a play has offered, to a reply that is for no attack or use.
func (v View) WithAnswers(r Reply, p Played) Reply {
	p.Events, _ = v.sift(p.Events)
	offered := v.answerButtons(p)
	r.offer(offered[:min(len(offered), maxInRow)]...)
	return r
}

func (v View) promptButtons(events []combat.Event) (offered buttons) {
	var made []Tap
	prompts := slices.DeleteFunc(combat.Find[*combat.Reminded](events), func(e *combat.Reminded) bool {
		return !e.Prompt || e.Who == nil || e.Who.Seat.Channel == "" || !v.knowsOf(e.Who)
	})
	for _, e := range prompts {
		if t := tap(UsePrompted, int64(e.Who.ID), int64(KeyOf(e.Name))); !slices.Contains(made, t) {
			made = append(made, t)
			offered = append(offered, button(whose(e.Name, e.Who, len(prompts)), discordgo.SuccessButton, t))
		}
	}
	return offered
}

// fate is what a play came to for one creature.
type fate struct {
	hits, saves, damage int
	effects             []string
	down                bool
	checks, fails       int
	countered           bool
}

func (v View) fateOf(id rules.ID, events []combat.Event) (f fate) {
	for _, event := range events {
		if combat.IDOf(event.Subject()) != id {
			continue
		}
		switch e := event.(type) {
		case *combat.Attacked:
			f.damage += e.HP
			if !v.book.Misses(e.Outcome) && !e.Answer {
				f.hits++
			}
		case *combat.Saved:
			if e.Wound != nil {
				f.damage += e.Wound.HP
			}
			if e.Passed {
				f.saves++
			} else {
				f.fails++
			}
		case *combat.DeathSaved:
			if e.Passed {
				f.saves++
			}
		case *combat.CheckRolled:
			if e.Passed {
				f.checks++
			}
		case *combat.Used:
			f.countered = f.countered || e.Countered != ""
		case *combat.Hurt:
			f.damage += e.HP
		case *combat.Gained:
			f.effects = append(f.effects, e.Effect.Name)
		case *combat.FellProne:
			f.effects = append(f.effects, string(rules.Prone))
		case *combat.Became:
			f.down = e.Life != rules.Up
		}
	}
	return f
}

// since words how a fate differs from an earlier one. It leaves out the effect that made the difference.
func (now fate) since(was fate, cause string) []string {
	words := nonEmpty(now.hitsSince(was))
	if now.saves > was.saves {
		words = append(words, "saves")
	} else if now.saves < was.saves {
		words = append(words, "fails the save")
	}
	if now.checks > was.checks {
		words = append(words, "passes the check")
	} else if now.checks < was.checks {
		words = append(words, "fails the check")
	}
	if now.countered && !was.countered {
		words = append(words, "loses the spell")
	}
	if now.damage != was.damage {
		takes := "takes " + bold(number(now.damage)) + " damage"
		if was.damage > 0 {
			takes += " instead of " + number(was.damage)
		}
		words = append(words, takes)
	}
	switch {
	case now.down && !was.down:
		return append(words, "drops")
	case was.down && !now.down:
		return append(words, "stays up")
	}
	missing := func(from, in []string) []string {
		return slices.Compact(slices.DeleteFunc(slices.Clone(from), func(name string) bool {
			return name == cause || name == string(rules.Unconscious) || slices.Contains(in, name)
		}))
	}
	if spared := missing(was.effects, now.effects); len(spared) > 0 {
		words = append(words, "is spared "+esc(few(spared, 3)))
	}
	if gained := missing(now.effects, was.effects); len(gained) > 0 {
		words = append(words, "gets "+esc(few(gained, 3)))
	}
	if len(words) == 0 && now.fails > was.fails {
		return []string{"fails the save"}
	}
	return words
}

func (now fate) hitsSince(was fate) string {
	switch {
	case now.hits == was.hits:
		return ""
	case was.hits == 0:
		return "is hit after all"
	case now.hits > was.hits:
		return "is hit once more"
	case now.hits == 0:
		return "is missed"
	case now.hits == 1:
		return "is hit once"
	}
	return "is hit " + number(now.hits) + " times"
}

// WithChange heads a result that a reaction has edited with what that changed.
// was and now are its events before and after.
func (v View) WithChange(r Reply, user *rules.Creature, name string, was, now []combat.Event) Reply {
	const mostCreatures = 4
	v = v.PrivateIf(r.Private)
	var (
		seen    []rules.ID
		changes []string
	)
	for _, event := range slices.Concat(was, now) {
		c := event.Subject()
		if c == nil || slices.Contains(seen, c.ID) || !v.knowsOf(c) || len(changes) == mostCreatures {
			continue
		}
		seen = append(seen, c.ID)
		if words := v.fateOf(c.ID, now).since(v.fateOf(c.ID, was), name); len(words) > 0 {
			changes = append(changes, esc(shortName(c.Name, 30))+" "+and(words)+".")
		}
	}
	for _, e := range combat.Find[*combat.Joined](now) {
		if e.Who.ID == user.ID {
			changes = append(changes, "initiative "+number(e.Initiative)+".")
		}
	}
	head := "⚡ " + esc(shortName(user.Name, 30)) + "'s " + bold(esc(name)) + ": "
	outcome := cmp.Or(strings.Join(changes, " "), "the outcome stands.")
	r.Content = strings.Join(nonEmpty(head+outcome, r.Content), "\n")
	return r
}
