package view

import (
	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Shortcut is something that those whose turn it is are likely to do, offered on the turn's mention.
type Shortcut struct {
	Group  []*rules.Creature
	Option *combat.Option
	// Times is how often the first of the group does it.
	Times int
	// Action is nil if something must be asked first. The rest is then unset.
	Action combat.Action
	Aim    Aim
	// Repeats says that it is last turn's attack on last turn's target, and Moves that it begins with a move.
	Repeats, Moves bool
	// Favourite says that it is what they last did in the open. It is set with or without an Action.
	Favourite bool
}

// Key changes with anything that would make the shortcut do something else.
func (d Shortcut) Key() Key { return KeyOf(combat.IDs(d.Group...), d.Option.Name(), d.Times, d.Aim) }

// shortcutLabel says all that a tap will do, or else trails off.
func (v View) shortcutLabel(f combat.Fight, d Shortcut) string {
	label := names.Clip(d.Option.Name(), 24) + timesMark(d.Times)
	if d.Action == nil && d.Option.Kind == combat.ToAttack && !d.Favourite { // its name would hint at a secret attack
		return "Attack" + timesMark(d.Times) + "…"
	}
	if d.Action == nil {
		return label + "…"
	}
	targets, switches := v.aimWords(f, d.Aim)
	if d.Moves {
		switches = append(switches, "moves first")
	}
	if d.Repeats {
		label = "Repeat " + label
	}
	return label + " → " + few(targets, 2) + bracket(switches...)
}

// shortcutButtons have a row to themselves, since their labels are long.
func (v View) shortcutButtons(t *Turn) (row buttons) {
	for _, shortcut := range t.Shortcuts {
		d := Draft{Who: shortcut.Group[0].ID, Picks: Picks{Option: shortcut.Key()}}
		row = append(row, button(v.shortcutLabel(t.Fight, shortcut), discordgo.PrimaryButton,
			t.giving(d.tap(DoShortcut, t.Fight))))
	}
	return row
}

// giving marks a button whose result may take the place of the mention that it is on.
func (t *Turn) giving(tap Tap) Tap {
	tap.Args[2] = t.bareMention
	return tap
}

// BareMention returns the log entry of the mention that a shortcut, a death save or Play its turn was tapped on, if
// that tells nothing but whose turn it is. Otherwise it is 0.
func (t Tap) BareMention() int64 { return t.Args[2] }

// upNext names who follows, as far as the next player.
func (v View) upNext(f combat.Fight) string {
	const most = 3
	var next []string
	for _, place := range f.Upcoming(v.book) {
		c := f.Creatures[place.ID]
		if c.Hidden {
			continue
		}
		name := c.Name
		if place.Lair {
			name += "'s lair"
		} else if c.IsMonster() {
			name, _ = names.Group(name)
		}
		next = distinct(append(next, names.Clip(name, 30)))
		if !c.GMControlled() {
			break
		}
	}
	switch last := len(next) - 1; {
	case last < 0:
		return ""
	case last == 0:
		return "Next: " + next[0]
	default:
		return "Next: " + few(next[:last], most) + ", then " + next[last]
	}
}
