package commands_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/commands"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

const generated = "<!-- Generated. After a change, run: go test ./internal/commands -run Docs -update -->\n"

func TestDocsOfCommandsAreCurrent(t *testing.T) {
	var doc strings.Builder
	doc.WriteString(generated + `# Commands

A campaign is one Discord server, or some of its channels.
Its GMs have Manage Server, or the role named with ` + "`/campaign set gm-role:`" + `.
Players edit and act with their own characters, and anyone may aim an attack, damage, healing, a save or a
condition at any creature. A GM may do anything.

Leave out ` + "`who` or `attacker`" + ` and the bot means the creature whose turn it is, if that is yours (for a GM, a
monster), or else your active character. Names ignore case, accents and extra spaces, and the start of each
word will do if it fits only one: ` + "`gob 2`" + ` is Goblin 2.

## Dice

` + view.DiceText + "\n")
	for _, group := range commands.Definitions() {
		for _, command := range group.Commands {
			fmt.Fprintf(&doc, "\n## /%s\n\n%s\n", group.Path(command), command.Describe())
			for i, o := range command.Options {
				if i == 0 {
					doc.WriteString("\n| option | takes | meaning |\n| --- | --- | --- |\n")
				}
				fmt.Fprintf(&doc, "| `%s` | %s | %s |\n", o.Name, takes(o), o.Describe())
			}
		}
	}
	tabletest.Golden(t, "../../docs/commands.md", doc.String())
}

func takes(o commands.Option) string {
	switch {
	case o.Type == commands.Integer:
		return fmt.Sprintf("%d to %d", o.Min, o.Max)
	case o.Choices != nil:
		return "a choice"
	}
	return map[commands.OptionType]string{
		commands.Text: "text", commands.Bonus: "dice", commands.Damage: "typed dice", commands.Boolean: "true or false",
		commands.User: "a user", commands.Role: "a role", commands.File: "a file",
	}[o.Type]
}

func TestDocsOfRulesAreCurrent(t *testing.T) {
	var doc strings.Builder
	doc.WriteString(generated + "# The rules\n\nA GM picks a ruleset with `/rules set`, and `/rules explain` gives " +
		"this page in Discord, a topic at a time.\n" +
		"Dodge, layered and evasion follow three sets of house rules, and house is this project's blend of them.\n" +
		"A **ruling** fills a gap where an original is silent or unclear. The figures here are the defaults: in " +
		"Discord they are\n" +
		"the table's own, and [tuning.md](tuning.md) says how to change them.\n\n" +
		view.RulesText(book.Under(rules.House)) +
		"\n## The armour table\n\n| armour | dodge: DR | encumbrance | special | evasion: Block | layered and house " +
		"(a ruling) |\n| --- | --- | --- | --- | --- | --- |\n")
	for _, row := range book.Under(rules.House).Armours() {
		special := regexp.MustCompile(`\w+:(false|0)`).ReplaceAllString(fmt.Sprintf("lightweight:%t clunky:%t STR:%d",
			row.Lightweight, row.Clunky, row.Strength), "")
		special = strings.NewReplacer(":true", "", ":", " ").Replace(strings.Join(strings.Fields(special), ", "))
		fmt.Fprintf(&doc, "| %s | %d | %d | %s | %d | %s |\n", row.Armour.Label(), row.DR, row.Encumbrance, special,
			row.Block, row.Build)
	}
	tabletest.Golden(t, "../../docs/rules.md", doc.String())
}

func TestDocsOfTuningAreCurrent(t *testing.T) {
	var table strings.Builder
	table.WriteString("\n| name | default | takes | what it is |\n| --- | --- | --- | --- |\n")
	for _, tunable := range rules.Tunables() {
		fmt.Fprintf(&table, "| `%s` | %s | %s | %s |\n", tunable.Name, tunable.In(book.Under(rules.House)),
			tunable.Range, tunable.About)
	}
	tabletest.GoldenPart(t, "../../docs/tuning.md", table.String())
}
