package standin

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// These types are written from Discord's documentation and not shared with the bot, so that a
// mistake in the bot's own cannot hide.

// Callback is an interaction's first response.
type Callback struct {
	Type int
	Data Message
}

// Message is a message, a list of suggestions or a form.
type Message struct {
	Content string
	Flags   int
	Embeds  []struct {
		Title, Description string
		Color              int
		Footer             struct{ Text string }
		Image              struct{ URL string }
		Fields             []struct{ Name, Value string }
	}
	Components      []Component
	Attachments     []struct{ Filename, Description string }
	AllowedMentions *struct{ Parse, Users []string } `json:"allowed_mentions"`
	Choices         []Choice
	CustomID        string `json:"custom_id"`
	Title           string
	Nonce           string
	EnforceNonce    bool `json:"enforce_nonce"`
}

// Component is a row, a button, a menu or a text input.
type Component struct {
	Type, Style int
	Label       string
	CustomID    string `json:"custom_id"`
	Placeholder string
	MinValues   *int `json:"min_values"`
	MaxValues   int  `json:"max_values"`
	Options     []struct {
		Label, Value, Description string
		Default                   bool
	}
	Components []Component
}

// Choice is a suggestion, or one of an option's fixed values.
type Choice struct{ Name, Value string }

// Definition is a command, a subcommand or an option.
type Definition struct {
	Type         int          `json:"type"`
	Name         string       `json:"name"`
	Description  string       `json:"description"`
	Required     bool         `json:"required,omitzero"`
	Autocomplete bool         `json:"autocomplete,omitzero"`
	Choices      []Choice     `json:"choices,omitzero"`
	Options      []Definition `json:"options,omitzero"`
}

// Text returns every word of a message.
func (m Message) Text() string {
	parts := []string{m.Content}
	for _, e := range m.Embeds {
		parts = append(parts, e.Title, e.Description, e.Footer.Text)
		for _, f := range e.Fields {
			parts = append(parts, f.Name, f.Value)
		}
	}
	return strings.Join(parts, "\n")
}

// Private reports whether the message is ephemeral.
func (m Message) Private() bool { return m.Flags&64 != 0 }

// Button returns the id of the button with that label, or "".
func (m Message) Button(label string) string {
	for _, row := range m.Components {
		for _, c := range row.Components {
			if c.Label == label {
				return c.CustomID
			}
		}
	}
	return ""
}

// audit collects broken limits.
type audit struct{ err error }

func (a *audit) require(ok bool, format string, args ...any) {
	if !ok {
		a.err = errors.Join(a.err, fmt.Errorf(format, args...))
	}
}

func (a *audit) count(what string, n, least, most int) {
	a.require(n >= least && n <= most, "%s: %d, where %d to %d are allowed", what, n, least, most)
}

func (a *audit) text(what, text string, least, most int) int {
	n := utf8.RuneCountInString(strings.TrimSpace(text))
	a.count("characters in "+what, n, least, most)
	return n
}

// CheckCallback reads an interaction's first response, and reports whatever Discord would reject.
func CheckCallback(body []byte) (Callback, error) {
	var c Callback
	a := audit{json.Unmarshal(body, &c)}
	switch c.Type {
	case 4:
		a.message(c.Data)
		a.schema("CreateMessageInteractionCallbackRequest", body)
	case 5:
		a.require(c.Data.Flags&^64 == 0, "a deferral takes no flag but 64")
		a.schema("CreateMessageInteractionCallbackRequest", body)
	case 6:
		a.schema("UpdateMessageInteractionCallbackRequest", body)
	case 7:
		a.message(c.Data)
		a.schema("UpdateMessageInteractionCallbackRequest", body)
	case 8:
		a.require(c.Data.Choices != nil, "choices is missing")
		a.choices(c.Data.Choices)
		a.schema("ApplicationCommandAutocompleteCallbackRequest", body)
	case 9:
		a.text("a form's title", c.Data.Title, 1, 45)
		a.text("a form's id", c.Data.CustomID, 1, 100)
		a.count("a form's rows", len(c.Data.Components), 1, 5)
		a.components(c.Data.Components)
		a.schema("ModalInteractionCallbackRequest", body)
	default:
		a.require(false, "unexpected callback type %d", c.Type)
	}
	return c, a.err
}

func (a *audit) message(m Message) {
	a.require(m.Content != "" || len(m.Embeds) > 0, "the message is empty")
	mentions := m.AllowedMentions
	a.require(mentions != nil && mentions.Parse != nil && len(mentions.Parse) == 0,
		"the message could ping anyone it names")
	a.text("content", m.Content, 0, 2000)
	a.count("embeds", len(m.Embeds), 0, 10)
	total := 0
	for _, e := range m.Embeds {
		total += a.text("a title", e.Title, 0, 256) + a.text("a description", e.Description, 0, 4096) +
			a.text("a footer", e.Footer.Text, 0, 2048)
		a.count("colour", e.Color, 0, 0xffffff)
		a.count("fields", len(e.Fields), 0, 25)
		for _, f := range e.Fields {
			total += a.text("a field's name", f.Name, 1, 256) + a.text("a field", f.Value, 1, 1024)
		}
		if name, ok := strings.CutPrefix(e.Image.URL, "attachment://"); ok {
			a.require(len(m.Attachments) > 0 && m.Attachments[0].Filename == name, "the picture %s is not attached",
				name)
		}
	}
	a.count("characters in the embeds", total, 0, 6000)
	for _, file := range m.Attachments {
		a.text("alt text", file.Description, 0, 1024)
	}
	a.components(m.Components)
}

func (a *audit) components(rows []Component) {
	a.count("rows", len(rows), 0, 5)
	ids := map[string]bool{}
	for _, row := range rows {
		a.count("components in a row", len(row.Components), 1, 5)
		for _, c := range row.Components {
			a.text("a component's id", c.CustomID, 1, 100)
			a.require(!ids[c.CustomID], "the id %q is used twice", c.CustomID)
			ids[c.CustomID] = true
			switch c.Type {
			case 2:
				a.text("a button", c.Label, 1, 80)
				a.count("a button's style", c.Style, 1, 4)
			case 3:
				a.require(len(row.Components) == 1, "a menu shares its row")
				a.menu(c)
			default:
				a.text("an input's label", c.Label, 1, 45)
				a.count("an input's style", c.Style, 1, 2)
			}
		}
	}
}

func (a *audit) menu(c Component) {
	a.count("a menu's options", len(c.Options), max(1, c.MaxValues), 25)
	a.text("a menu's placeholder", c.Placeholder, 0, 150)
	if c.MinValues != nil {
		a.count("a menu's least picks", *c.MinValues, 0, max(1, c.MaxValues))
	}
	values, defaults := map[string]bool{}, 0
	for _, o := range c.Options {
		if o.Default {
			defaults++
		}
		a.text("a menu's label", o.Label, 1, 100)
		a.text("a menu's value", o.Value, 1, 100)
		a.text("a menu's description", o.Description, 0, 100)
		a.require(!values[o.Value], "the value %q is used twice", o.Value)
		values[o.Value] = true
	}
	a.count("a menu's default picks", defaults, 0, max(1, c.MaxValues))
}

func (a *audit) choices(choices []Choice) (characters int) {
	a.count("choices", len(choices), 0, 25)
	for _, c := range choices {
		characters += a.text("a choice", c.Name, 1, 100) + a.text("a choice's value", c.Value, 1, 100)
	}
	return characters
}

var validName = regexp.MustCompile(`^[-_a-z0-9]{1,32}$`)

func checkDefinitions(body []byte) ([]Definition, error) {
	var (
		all []Definition
		raw []json.RawMessage
	)
	a := audit{errors.Join(json.Unmarshal(body, &all), json.Unmarshal(body, &raw))}
	a.require(all != nil, "the list of commands is null")
	a.count("commands", len(all), 0, 100)
	for i, d := range all {
		a.count("characters in /"+d.Name, a.definition(d), 0, 8000)
		a.schema("ApplicationCommandUpdateRequest", raw[i])
	}
	return all, a.err
}

func (a *audit) definition(d Definition) (characters int) {
	a.require(validName.MatchString(d.Name), "%q is not a valid name", d.Name)
	a.require(!d.Autocomplete || d.Choices == nil, "%s has both choices and autocomplete", d.Name)
	a.count("options of "+d.Name, len(d.Options), 0, 25)
	characters = len(d.Name) + a.text("the description of "+d.Name, d.Description, 1, 100) + a.choices(d.Choices)
	for i, o := range d.Options {
		a.require(i == 0 || !o.Required || d.Options[i-1].Required,
			"the required option %s of %s follows an optional one", o.Name, d.Name)
		a.require((o.Type == 1) == (d.Options[0].Type == 1), "%s mixes subcommands and options", d.Name)
		repeated := slices.ContainsFunc(d.Options[:i], func(p Definition) bool { return p.Name == o.Name })
		a.require(!repeated, "%s has two options called %s", d.Name, o.Name)
		characters += a.definition(o)
	}
	return characters
}
