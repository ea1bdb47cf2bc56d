package console

import (
	"regexp"
	"strings"

	"gambeson/internal/commands"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

var (
	american   = strings.NewReplacer("armor", "armour", "defense", "defence")
	optionName = regexp.MustCompile(`(?:^|\s)([A-Za-z][A-Za-z-]*):`)
	quoted     = regexp.MustCompile(`^\s*"((?:[^"\\]|\\.)*)"(?:\s|$)`)
	unquote    = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

func spelling(word string) string { return american.Replace(strings.ToLower(word)) }

// paths lists every command as it is typed after the slash.
func paths() []string {
	var all []string
	for _, group := range commands.Definitions() {
		all = append(all, names.Of(group.Commands, group.Path)...)
	}
	return all
}

// command finds the command that a line starts with, and returns the rest of the line.
func (c *Console) command(line string) (path, rest string, err error) {
	first, rest := cutWord(strings.TrimPrefix(line, "/"))
	path = spelling(first)
	if c.Bot.Lookup(path) != nil {
		return path, rest, nil
	}
	second, rest := cutWord(rest)
	if !strings.Contains(second, ":") {
		path = strings.TrimSpace(path + " " + spelling(second))
	}
	if c.Bot.Lookup(path) != nil {
		return path, rest, nil
	}
	near := names.Suggest(path, paths(), 12)
	if len(near) == 0 {
		near = names.Suggest(spelling(first), paths(), 12)
	}
	if len(near) == 0 {
		return "", "", refusal.Newf("There is no command /%s. `/help` lists them.", path)
	}
	near = names.Of(near, func(p string) string { return "/" + p })
	return "", "", refusal.Newf("There is no command /%s. Did you mean %s?", path, names.Or(near))
}

// parse reads a command line into a request, and returns its last option's name. A value runs to
// the next of the command's option names, unless it is quoted. One with no name is the first option's.
func (c *Console) parse(line string, req *commands.Request) (last string, err error) {
	var rest string
	req.Command, rest, err = c.command(line)
	if err != nil {
		return "", err
	}
	command := c.Bot.Lookup(req.Command)
	req.Options = map[string]string{}
	for rest = strings.TrimSpace(rest); rest != ""; rest = strings.TrimSpace(rest) {
		switch at := optionName.FindStringSubmatchIndex(rest); {
		case at != nil && at[0] == 0:
			last, rest = spelling(rest[at[2]:at[3]]), rest[at[1]:]
		case last == "" && len(command.Options) > 0:
			last = command.Options[0].Name
		default:
			return "", refusal.Newf("“%s” belongs to no option. "+
				"Write each as `name:value`; `/help topic:` lists a command's options.", rest)
		}
		if _, repeated := req.Options[last]; repeated {
			return "", refusal.Newf("%s is given twice. "+
				"Give it once, and put quotes around a value that has an option's name in it.", last)
		}
		req.Options[last], rest = cutValue(command, rest)
		if o := command.Option(last); o != nil && (o.Type == commands.User || o.Type == commands.Role) {
			req.Options[last] = id(req.Options[last])
		}
	}
	return last, nil
}

func cutValue(command *commands.Command, text string) (value, rest string) {
	if m := quoted.FindStringSubmatch(text); m != nil {
		return unquote.Replace(m[1]), text[len(m[0]):]
	}
	for _, at := range optionName.FindAllStringSubmatchIndex(text, -1) {
		if at[2] > 0 && command.Option(spelling(text[at[2]:at[3]])) != nil {
			return strings.TrimSpace(text[:at[0]]), text[at[0]:]
		}
	}
	return strings.TrimSpace(text), ""
}
