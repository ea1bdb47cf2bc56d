package console

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/peterh/liner"

	"gambeson/internal/commands"
	"gambeson/internal/names"
)

// RunTerminal plays at a terminal, with history and tab completion, until Ctrl-D.
func (c *Console) RunTerminal(ctx context.Context) error {
	editor := liner.NewLiner()
	defer editor.Close()
	editor.SetMultiLineMode(true)
	editor.SetTabCompletionStyle(liner.TabPrints)
	editor.SetWordCompleter(func(line string, at int) (head string, completions []string, tail string) {
		runes := []rune(line)
		head, completions = c.completions(ctx, string(runes[:at]))
		return head, completions, string(runes[at:])
	})
	for {
		line, err := editor.Prompt(c.prompt())
		if errors.Is(err, io.EOF) || strings.TrimSpace(line) == ":quit" {
			return nil
		}
		if err == nil {
			editor.AppendHistory(line)
			err = c.Play(ctx, line)
		}
		if err != nil {
			return err
		}
	}
}

// completions returns what may follow head, which is the part of the line that is settled.
func (c *Console) completions(ctx context.Context, line string) (head string, completions []string) {
	starting := func(head string, all []string, suffix string) (string, []string) {
		var found []string
		for _, word := range all {
			if strings.HasPrefix(strings.ToLower(word), strings.ToLower(line[len(head):])) {
				found = append(found, word+suffix)
			}
		}
		return head, found
	}
	path, _, err := c.command(line)
	seen, _ := c.screen.seenBy(c.request().User)
	switch {
	case strings.HasPrefix(line, ":press "):
		buttons, _ := labels(seen...)
		return starting(":press ", buttons, "")
	case strings.HasPrefix(line, ":choose ") && withMenus(seen) != nil:
		_, options := labels(withMenus(seen))
		return starting(":choose ", options, "")
	case strings.HasPrefix(line, ":"):
		words := []string{"as", "channel", "choose", "clear", "complete", "dice", "help", "press", "quit", "submit"}
		return starting(":", words, " ")
	case !strings.HasPrefix(line, "/"):
		return "", []string{"/" + line}
	case err != nil || !strings.Contains(line[min(len(path), len(line)):], " "):
		return starting("/", paths(), " ")
	}
	var unused []string
	for _, o := range c.Bot.Lookup(path).Options {
		if !strings.Contains(line, " "+o.Name+":") {
			unused = append(unused, o.Name)
		}
	}
	if head, found := starting(line[:strings.LastIndex(line, " ")+1], unused, ":"); found != nil {
		return head, found
	}
	choices, _ := c.suggest(ctx, line) // a line that does not parse has nothing to complete
	values := names.Of(choices, func(choice commands.Choice) string { return choice.Value })
	head, completions = starting(line[:strings.LastIndex(line, ":")+1], values, " ")
	if completions == nil && len(values) > 0 { // the editor would cut the line back to what several have in common
		completions = []string{values[0] + " "}
	}
	return head, completions
}
