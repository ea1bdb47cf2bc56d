package view

import (
	"cmp"
	"strings"

	"gambeson/internal/names"
)

// Usage is one command, or one of its options, for /help.
type Usage struct{ Name, About string }

// HelpSection is some commands that serve one purpose.
type HelpSection struct {
	Purpose  string
	Commands []string
}

// Help gives the three commands that lead to a first attack, the button that does without them,
// and every other command by name.
func (v View) Help(shelves []HelpSection) Reply {
	card := &card{title: "Your first attack in three commands", colour: blue}
	card.footer = []string{"/help topic: any command, dice or importing"}
	card.add("1. `/character create name:Wren str:16 armour:chain-mail weapon:longsword`",
		"2. `/monster spawn name:wolf` (a GM)", "3. `/attack target:Wolf`")
	card.paragraph("Or press **Set up**, and tap your way to a fight.")
	card.paragraph(names.Of(shelves, func(s HelpSection) string {
		return bold(s.Purpose) + " /" + strings.Join(s.Commands, " /")
	})...)
	return WithSetup(v.reply(card))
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
