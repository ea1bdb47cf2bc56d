package view

import (
	"cmp"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Usage is one command, or one of its options, for /help.
type Usage struct{ Name, About string }

// HelpSection is some commands that serve one purpose.
type HelpSection struct {
	Purpose  string
	Commands []string
}

// Help gives the few commands that a player needs, and a GM the few more that run a fight.
func (v View) Help() Reply {
	card := &card{title: "Gambeson", colour: blue}
	card.footer = []string{"/help topic: all, any command, dice or importing"}
	card.add("`/attack` rolls an attack", "`/armour set` says what you wear")
	if v.book.Uses(rules.Stagger) {
		card.add("`/stagger` shows and regains your stagger")
	}
	card.paragraph("`/turn` has buttons for all that you can do", "`/character show` is your sheet",
		"`/lookup` explains a spell or an item", "`/roll` rolls any dice", "`/undo` takes back a slip")
	if v.gm {
		card.section("For the GM", "`/monster spawn` puts monsters on the table", "`/encounter start` opens a fight")
	}
	card.note("New here? Press **Set up**, and tap your way to a fight.")
	return WithSetup(v.reply(card))
}

// HelpOnAll names every command.
func (v View) HelpOnAll(sections []HelpSection) Reply {
	card := &card{title: "Every command", colour: blue, footer: []string{"/help topic: any of these"}}
	card.add(names.Of(sections, func(s HelpSection) string {
		return bold(s.Purpose) + " /" + strings.Join(s.Commands, " /")
	})...)
	return v.reply(card)
}

// HelpOn describes a command by its subcommands or its options.
func (v View) HelpOn(command Usage, parts []Usage) Reply {
	card := &card{title: "/" + command.Name, colour: blue}
	card.add(command.About)
	card.paragraph(names.Of(parts, func(u Usage) string { return "`" + u.Name + "` " + u.About })...)
	return v.reply(card)
}

// DiceText is the dice notation, as Markdown.
const DiceText = "- `2d6+3`, `d20`, `d%`, with `+ - * /` and brackets. Division rounds down, and `//` is the same.\n" +
	"- `4d6kh3` (or `4d6k3`) and `2d20kl1` keep the highest or lowest. `dh` and `dl` (or `ph` and `pl`) drop them, " +
	"and `4d6d1` drops the lowest. `4d6k>3` and `4d6d<3` keep or drop by value.\n" +
	"- `(1d4, 2)kh1` keeps or drops among a set of up to 20 things.\n" +
	"- `2d6ro<3` rerolls once, and `1d6rr1` until the face is gone. `mi2` and `ma5` set a die's least and most.\n" +
	"- `1d6e6` or `1d6!` explodes, up to 30 times. An exploded die counts as one when keeping. " +
	"Write rerolls and explosions before keeps.\n" +
	"- `2d6ra6` adds one more die if any shows a 6. It goes with neither keeps nor explosions.\n" +
	"- `1d8+3 slashing + 2d6 fire`: a damage type closes a part, and terms after the last type join the last part.\n" +
	"- `1d4[bless]` is a label, shown beside the roll. `[fire]` is a damage type.\n" +
	"- In `/roll` alone, words after the dice are a comment (`1d20+5 stealth`), " +
	"and `1d20+5 >= 15` says whether it passed. So do `>`, `<`, `<=`, `=` and `!=`.\n" +
	"- At most 1,000 dice of up to 1,000 sides, in 200 characters. " +
	"One command rolls at most 10,000 dice, rerolls included."

// HelpOnDice gives the dice notation.
func (v View) HelpOnDice() Reply {
	return v.reply(&card{title: "Dice", colour: blue, lines: strings.Split(DiceText, "\n")})
}

// Suggestions lists what an option could be completed to.
func Suggestions(labels []string) Reply {
	listed := cmp.Or(strings.Join(names.Of(labels, esc), "\n"), "No suggestions.")
	return Reply{Content: listed, Private: true, Result: Result{Choices: labels}}
}
