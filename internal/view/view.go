// Package view alone words things. It escapes users' text, hides what is secret and fits Discord's limits.
package view

import (
	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/importer/download"
	"gambeson/internal/rules"
	"gambeson/internal/view/battlemap"
)

// Reply is one answer, ready for Discord or the console: a message, and any that follow it.
type Reply struct {
	Content string
	// Ping is the one user whom Content may notify. Only a new message does.
	Ping  rules.UserID
	Embed *discordgo.MessageEmbed
	Rows  []discordgo.ActionsRow
	Files []File
	// Map is what the embed's picture is to show. Bot.Illustrate draws it.
	Map *battlemap.Scene
	// Form, if set, is shown in place of a message.
	Form             *Modal
	Private, Refused bool
	// Replaces puts this message in the place of the one that was tapped, of which nothing stays. If nothing
	// was tapped, or one of the two is private and the other is not, it is a new message after all.
	Replaces bool
	// Tracker makes this message the channel's live tracker. View.Tracker sets it.
	Tracker bool
	// Then is the new messages that follow, each public or private.
	Then []Reply

	// Summary is the line for the log. A reply without one is not logged.
	Summary string
	Result  Result

	// Entry is the number of the log entry that was saved, or 0, and Touched the channels whose trackers may be
	// out of date. Bot.Handle sets both.
	Entry   int64
	Touched []rules.ChannelID
}

// Messages returns the reply's messages in order. Only the first can replace one.
func (r Reply) Messages() []Reply {
	messages := []Reply{r}
	messages[0].Then = nil
	for _, next := range r.Then {
		next.Replaces = false
		messages = append(messages, next.Messages()...)
	}
	return messages
}

// File is an attachment. Alt describes a picture.
type File struct {
	Name, Alt string
	Data      []byte
}

// MaxFile is the most bytes in an attachment: what can be taken in, so that every export can be imported.
const MaxFile = download.MaxBytes

// Modal asks for a long text, in parts of Discord's largest size. Only the first is required.
type Modal struct {
	ID, Title string
	Labels    []string
	// Text is what the first part holds when it opens.
	Text string
}

// MaxFormText is the most characters in one part of a form.
const MaxFormText = 4000

// View words replies for one audience. It is public, and so worded for players, until told otherwise.
type View struct {
	book    *rules.Book
	secrecy campaign.Secrecy
	// user and gm say who would read a private reply.
	user    rules.UserID
	gm      bool
	private bool
	// scripted fills in each reply's Result, which only the console shows.
	scripted bool
	// feetLeft gives a Result its movement. It may be nil.
	feetLeft func(*rules.Creature) int
	// onStagger shows stagger points even when none are lost, for a reply that is about them.
	onStagger bool
}

// For returns the public view of a campaign. gm says who would read a private one.
func For(s *campaign.Settings, gm, scripted bool) View {
	return View{book: s.Book(), secrecy: s.Secrecy, gm: gm, scripted: scripted}
}

// By returns the view for a caller, who in private may be told their own secrets.
func (v View) By(user rules.UserID) View {
	v.user = user
	return v
}

// Private returns the view for the caller's eyes only.
func (v View) Private() View { return v.PrivateIf(true) }

// PrivateIf returns the private view if the condition holds, else v.
func (v View) PrivateIf(condition bool) View {
	v.private = v.private || condition
	return v
}

// About returns the view for something that happens to these creatures: private if any is hidden.
func (v View) About(creatures ...*rules.Creature) View {
	for _, c := range creatures {
		v = v.PrivateIf(c != nil && c.Hidden)
	}
	return v
}

// Inside returns the view for a creature's sheet: a GM looks at a monster's in private.
func (v View) Inside(c *rules.Creature) View { return v.PrivateIf(v.gm && c.IsMonster()) }

// audience is who will read the reply: the caller counts only in private.
func (v View) audience() campaign.Audience {
	if !v.private {
		return campaign.Audience{Secrecy: v.secrecy}
	}
	return campaign.Audience{User: v.user, GM: v.gm, Secrecy: v.secrecy}
}

// Seen returns a creature, which may be nil, as the audience knows it, for a handler to work something out from.
func (v View) Seen(c *rules.Creature) *rules.Creature { return v.audience().Seen(c) }

func (v View) seesHP(monster bool) bool      { return v.audience().SeesHP(monster) }
func (v View) seesDefence(monster bool) bool { return v.audience().SeesDefence(monster) }

// SeesHPOf reports whether the audience may see a creature's hit points as numbers.
func (v View) SeesHPOf(c *rules.Creature) bool { return v.seesHP(c.GMControlled()) }

// SeesDefenceOf reports whether the audience may see the numbers of all these creatures. A nil one is nobody.
func (v View) SeesDefenceOf(creatures ...*rules.Creature) bool {
	for _, c := range creatures {
		if c != nil && !v.seesDefence(c.GMControlled()) {
			return false
		}
	}
	return true
}
