package view

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/names"
)

// Discord's limits on an embed, in characters.
const (
	maxTitle       = 256
	maxDescription = 4096
	maxFieldValue  = 1024
	maxFields      = 25
	maxFooter      = 600 // Discord allows more, but it would crowd out the body
	maxEmbed       = 6000
	// noName stands in for the name of a field that only continues the one before.
	noName = "\u200b"
)

// The colours of an embed's edge. The title always says the same in words.
const (
	grey   = 0x8a8f98
	blue   = 0x0072b2
	sky    = 0x56b4e9
	green  = 0x009e73
	orange = 0xe69f00
	red    = 0xd55e00
	purple = 0xcc79a7
)

// card is an embed of any size, in Markdown. Its footer is plain text.
type card struct {
	title    string
	colour   int
	lines    []string
	sections []section
	// tail closes the card and is kept even if the rest must be cut: totals belong here.
	tail   []string
	footer []string
}

type section struct {
	name  string
	lines []string
}

// add appends the lines that are not empty.
func (c *card) add(lines ...string) { c.lines = append(c.lines, nonEmpty(lines...)...) }

func (c *card) addf(format string, args ...any) { c.add(fmt.Sprintf(format, args...)) }

// note appends to the tail.
func (c *card) note(lines ...string) { c.tail = append(c.tail, lines...) }

// paragraph is add after a blank line.
func (c *card) paragraph(lines ...string) {
	if len(nonEmpty(lines...)) > 0 && len(c.lines) > 0 {
		c.lines = append(c.lines, "")
	}
	c.add(lines...)
}

func (c *card) section(name string, lines ...string) {
	lines = nonEmpty(lines...)
	if len(lines) > 0 {
		c.sections = append(c.sections, section{name, lines})
	}
}

func length(lines ...string) int {
	n := 0
	for _, line := range lines {
		n += utf8.RuneCountInString(line) + 1
	}
	return n
}

// roomForLines is how many characters of lines are sure to fit beside a title, a footer and a tail.
const roomForLines = 4500

// embed fits the card to Discord's limits. Long text runs on into fields, and what still does
// not fit is cut from the end, with a line that says so.
func (c *card) embed() *discordgo.MessageEmbed {
	e := &discordgo.MessageEmbed{Title: names.Clip(c.title, maxTitle), Color: c.colour}
	footer := names.Clip(strings.Join(nonEmpty(c.footer...), "\n"), maxFooter)
	if footer != "" {
		e.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	}
	tail := names.Clip(strings.Join(nonEmpty(c.tail...), "\n"), maxFieldValue-60)
	p := page{room: maxEmbed - length(e.Title, footer, tail) - 100, boxes: []section{{}}}
	p.write("", c.lines)
	for _, s := range c.sections {
		p.write(s.name, s.lines)
	}
	if p.cut > 0 {
		tail = strings.TrimSpace(fmt.Sprintf("…and %s that did not fit.\n%s", count(p.cut, "more line"), tail))
	}
	if tail != "" && len(p.boxes) == 1 && p.used+length(tail) < maxDescription {
		p.boxes[0].lines = append(p.boxes[0].lines, "", tail)
	} else if tail != "" {
		p.boxes = append(p.boxes, section{noName, []string{tail}})
	}
	for i, box := range p.boxes {
		if text := strings.TrimSpace(strings.Join(box.lines, "\n")); i == 0 {
			e.Description = text
		} else if text != "" {
			e.Fields = append(e.Fields, &discordgo.MessageEmbedField{Name: box.name, Value: text})
		}
	}
	return e
}

// page deals lines out into the description, which is its first box, and then into fields.
type page struct {
	boxes           []section
	room, used, cut int // used is the last box's length
}

func (p *page) write(name string, lines []string) {
	for i, line := range lines {
		line = names.Clip(line, maxFieldValue-1)
		limit := maxFieldValue
		if len(p.boxes) == 1 {
			limit = maxDescription
		}
		heading := ""
		if i == 0 && name != "" {
			heading = names.Clip(name, maxTitle)
		} else if p.used+length(line) > limit {
			heading = noName
		}
		cost := length(line) + utf8.RuneCountInString(heading)
		if p.cut > 0 || cost > p.room || heading != "" && len(p.boxes) == maxFields {
			p.cut++
			continue
		}
		if heading != "" {
			p.boxes, p.used = append(p.boxes, section{name: heading}), 0
		}
		last := &p.boxes[len(p.boxes)-1]
		last.lines, p.used, p.room = append(last.lines, line), p.used+length(line), p.room-cost
	}
}

func (v View) reply(c *card) Reply { return Reply{Embed: c.embed(), Private: v.private} }

// MaxSummary is the most characters in a line of the log.
const MaxSummary = 300

// change is the reply to something that goes into the log. summary is plain text.
func (v View) change(c *card, summary string) Reply {
	r := v.reply(c)
	r.Summary = names.Clip(summary, MaxSummary)
	return r
}

// illustrate attaches a picture to the embed.
func (r *Reply) illustrate(name, alt string, png []byte) {
	r.Files = append(r.Files, File{Name: name, Alt: names.Clip(alt, 1024), Data: png})
	r.Embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + name}
}
