package commands

import (
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/view"
)

const allTopic, diceTopic, importTopic = "all", "dice", "importing"

func helpCommand() Group {
	topics := func(c *call, typed string) []Choice { return suggestFrom(typed, c.helpTopics(true)) }
	topic := text("topic", "A command, or all, dice or importing").suggesting(topics)
	return bare(command("help", "How to start, or what a command does", help, topic).with(reads))
}

func (b *Bot) helpTopics(subcommands bool) []string {
	topics := append(names.Of(b.groups, func(g Group) string { return g.Name }), allTopic, diceTopic, importTopic)
	for _, group := range b.groups {
		for _, command := range group.Commands {
			if subcommands && command.Name != "" {
				topics = append(topics, group.Path(command))
			}
		}
	}
	return topics
}

// helpSections sorts the commands by purpose. One that is in no other section goes in the last.
func (b *Bot) helpSections() []view.HelpSection {
	sections := []view.HelpSection{
		{Purpose: "Fight", Commands: strings.Fields("encounter turn attack cast use save check roll move map")},
		{Purpose: "Wounds", Commands: strings.Fields("damage heal hp stagger condition deathsave rest")},
		{Purpose: "Sheets", Commands: strings.Fields("character armour weapon spell feature item monster")},
		{Purpose: "Mistakes", Commands: strings.Fields("undo amend")},
	}
	last := view.HelpSection{Purpose: "The table"}
	for _, group := range b.groups {
		if !slices.ContainsFunc(sections,
			func(s view.HelpSection) bool { return slices.Contains(s.Commands, group.Name) }) {
			last.Commands = append(last.Commands, group.Name)
		}
	}
	return append(sections, last)
}

func help(c *call) (view.Reply, error) {
	v := c.view().Private()
	if !c.has("topic") {
		return v.Help(), nil
	}
	typed, topics := strings.TrimPrefix(c.text("topic"), "/"), c.helpTopics(false)
	i, ok := names.Find(typed, topics)
	if ok && topics[i] == allTopic {
		return v.HelpOnAll(c.helpSections()), nil
	}
	if ok && topics[i] == diceTopic {
		return v.HelpOnDice(), nil
	}
	if ok && topics[i] == importTopic {
		return v.HelpOnImporting(), nil
	}
	if ok && c.commands[topics[i]] == nil {
		group := c.groups[i]
		var parts []view.Usage
		for _, command := range group.Commands {
			parts = append(parts, view.Usage{Name: "/" + group.Path(command), About: command.Describe()})
		}
		return v.HelpOn(view.Usage{Name: group.Name, About: group.About + "."}, parts), nil
	}
	if !ok {
		var err error
		topics = c.helpTopics(true)
		i, err = names.Pick("help topic", typed, topics)
		if err != nil {
			if _, notRule := ruleTopic(typed); notRule == nil {
				return rulesExplain(c)
			}
			return view.Reply{}, err
		}
	}
	command := c.commands[topics[i]]
	var parts []view.Usage
	for _, o := range command.Options {
		parts = append(parts, view.Usage{Name: o.Name, About: o.Describe()})
	}
	return v.HelpOn(view.Usage{Name: topics[i], About: command.Describe()}, parts), nil
}

// Describe returns a sentence on the command, and who may run it.
func (c Command) Describe() string {
	sentence := c.About
	if !strings.HasSuffix(sentence, "?") {
		sentence += "."
	}
	if c.GM {
		return sentence + " GMs only."
	}
	return sentence
}

// Describe returns a sentence on the option, with the values it takes.
func (o Option) Describe() string {
	about := o.About
	if o.Choices != nil {
		about += " (" + strings.Join(o.Choices, ", ") + ")"
	}
	if o.Required {
		return about + ". Required."
	}
	return about + "."
}
