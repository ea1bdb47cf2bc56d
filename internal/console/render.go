package console

import (
	"fmt"
	"regexp"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/view"
)

// markdown is the markup that replies use: an escaped character, code, a mention, or a switch for bold or struck text.
var markdown = regexp.MustCompile("\\\\[[:punct:]]|`[^`]*`|<@&?[^<>]*>|\\*\\*|~~")

// paint turns a line of Markdown into terminal text. Without colour, struck text keeps its tildes.
func paint(line string, colour bool) string {
	open := map[string]bool{}
	codes := map[string][2]string{"**": {"\x1b[1m", "\x1b[22m"}, "~~": {"\x1b[9m", "\x1b[29m"}}
	return markdown.ReplaceAllStringFunc(line, func(mark string) string {
		switch {
		case mark[0] == '\\':
			return mark[1:]
		case mark[0] == '`':
			return tint(colour, "36", strings.Trim(mark, "`"))
		case mark[0] == '<':
			return "@" + strings.Trim(mark, "<@&>")
		case !colour:
			return strings.TrimPrefix(mark, "**")
		}
		open[mark] = !open[mark]
		if open[mark] {
			return codes[mark][0]
		}
		return codes[mark][1]
	})
}

func tint(colour bool, code, text string) string {
	if !colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// lines returns every word of one message.
func lines(r view.Reply, colour bool) []string {
	var out []string
	markup := func(text string) {
		for line := range strings.Lines(text) {
			out = append(out, paint(strings.TrimSuffix(line, "\n"), colour))
		}
	}
	markup(r.Content)
	if e := r.Embed; e != nil {
		markup("**" + e.Title + "**")
		markup(e.Description)
		for _, field := range e.Fields {
			out = append(out, "")
			if strings.Trim(field.Name, "\u200b") != "" {
				markup("**" + field.Name + "**")
			}
			markup(field.Value)
		}
		if e.Footer != nil {
			out = append(out, "")
			for line := range strings.SplitSeq(e.Footer.Text, "\n") {
				out = append(out, tint(colour, "2", line))
			}
		}
	}
	for _, path := range r.Result.Files {
		out = append(out, "Saved: "+path)
	}
	return append(out, controls(r, colour)...)
}

func controls(r view.Reply, colour bool) []string {
	var out, labels []string
	buttons, menus := offered(r)
	for _, menu := range menus {
		if len(menus) > 1 {
			out = append(out, tint(colour, "2", menu.Placeholder))
		}
		for _, option := range menu.Options {
			line := "  :choose " + option.Label
			if option.Default {
				line += " ✓"
			}
			if option.Description != "" {
				line += tint(colour, "2", "  · "+option.Description)
			}
			out = append(out, line)
		}
	}
	for _, b := range buttons {
		labels = append(labels, tint(colour, "7", "["+b.Label+"]"))
	}
	if labels != nil {
		out = append(out, strings.Join(labels, " "))
	}
	if r.Form != nil {
		out = append(out, r.Form.Title)
		if r.Form.Text != "" {
			out = append(out, r.Form.Text)
		}
		out = append(out, r.Form.Labels[0]+` after :submit, with \n for each line break.`)
	}
	return out
}

// Text returns every word of a reply's messages, without markup.
func Text(r view.Reply) string { return textOf(r.Messages()) }

func textOf(messages []view.Reply) string {
	texts := names.Of(messages, func(m view.Reply) string { return strings.Join(lines(m, false), "\n") })
	return strings.Join(texts, "\n\n")
}

// whereabouts says how a message differs from a new, public one.
func whereabouts(r view.Reply) string {
	switch {
	case r.Tracker:
		return "(the tracker)"
	case r.Private && r.Replaces:
		return "(edited; only you can see this)"
	case r.Private:
		return "(only you can see this)"
	case r.Replaces:
		return "(edited)"
	}
	return ""
}

// boxed draws one message with an edge in its embed's colour.
func boxed(r view.Reply, colour bool) string {
	edge := "│"
	if r.Embed != nil {
		rgb := r.Embed.Color
		edge = tint(colour, fmt.Sprintf("38;2;%d;%d;%d", rgb>>16, rgb>>8&0xff, rgb&0xff), edge)
	}
	all := lines(r, colour)
	if note := whereabouts(r); note != "" {
		all = append(all, tint(colour, "2", note))
	}
	var out strings.Builder
	for _, line := range all {
		out.WriteString(strings.TrimRight(edge+" "+line, " ") + "\n")
	}
	return out.String() + "\n"
}
