package view

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// The values of these menus are options of /amend, written as a URL's query.

func amendment(label, detail string, options ...string) choice {
	values := url.Values{}
	for pair := range slices.Chunk(options, 2) {
		values.Set(pair[0], pair[1])
	}
	return choice{label, detail, values.Encode()}
}

// These may be in a value beside those options.
const (
	// OfferedTo is the id of the creature that the reaction was offered to.
	OfferedTo = "to"
	// Saver is the id of the creature whose save it is for.
	Saver = "saver"
	// EverySwing says that it is for all the attack rolls.
	EverySwing = "all"
)

// Amendment is a line of the menu under Amend. Package panel decides which there are.
type Amendment interface{ line() choice }

// UseReaction offers a reaction or a rider, with a slot of some level or with 0 the lowest. Known may be nil.
type UseReaction struct {
	Who *rules.Creature
	// Among is how many creatures have reactions in the menu.
	Among int
	Name  string
	Known *rules.Known
	Slot  int
	// Free marks one that is not on the sheet.
	Free bool
}

func (a UseReaction) line() choice {
	label, about, options := a.Name, "", []string{"with", a.Name, OfferedTo, fmt.Sprint(a.Who.ID)}
	if a.Free {
		options = []string{"with", a.Name, "free", "true"}
	}
	if a.Slot > 0 {
		label, options = fmt.Sprintf("Level %d %s", a.Slot, a.Name), append(options, "level", number(a.Slot))
	} else if a.Known != nil {
		about = a.Known.About
	}
	return amendment(whose(label, a.Who, a.Among), about, options...)
}

// AddDefence offers a bonus to every layer. One with no name is a parry.
type AddDefence struct {
	Name  string
	Bonus int
}

func (a AddDefence) line() choice {
	bonus := signed(a.Bonus)
	return amendment(cmp.Or(a.Name, "Parry "+bonus), bonus+" to every layer", "defence", number(a.Bonus))
}

// AddSneak offers the sheet's sneak attack.
type AddSneak struct{ Dice dice.Expr }

func (a AddSneak) line() choice {
	return amendment("Sneak attack "+a.Dice.String(), "The sheet's dice", "sneak", "yes")
}

// AddDie offers one more die for an attack roll, or for a save.
type AddDie struct {
	Sides  int
	ToSave bool
}

func (a AddDie) line() choice {
	die, to := "1d"+number(a.Sides), " to hit"
	if a.ToSave {
		to = " to the save"
	}
	return amendment("+"+die+to, "Added to the roll", "extra-hit", die)
}

// SetMode offers a forgotten advantage or disadvantage, for an attack or else for one creature's save.
type SetMode struct {
	Mode  rules.Mode
	Saver *rules.Creature
}

func (a SetMode) line() choice {
	label, options := capital(a.Mode), []string{"mode", string(a.Mode)}
	if a.Saver != nil {
		label, options = label+": "+shortName(a.Saver.Name, 30), append(options, Saver, fmt.Sprint(a.Saver.ID))
	}
	return amendment(label, "It was forgotten", options...)
}

// AmendMenu asks how an entry is to be amended. Of those that read the same, it shows the first.
func AmendMenu(entry int64, offered []Amendment) Reply {
	var choices []choice
	for _, a := range offered {
		line := a.line()
		if !slices.ContainsFunc(choices, func(other choice) bool { return other.label == line.label }) {
			choices = append(choices, line)
		}
	}
	if len(choices) == 0 {
		const nothing = "Nothing on the sheet could change that. For a bonus or more damage of your own, use `/amend`."
		return Reply{Content: nothing, Private: true}
	}
	const question = "What changes? The dice stay as they fell. For anything else, use `/amend`."
	return menu(question, tap(ChooseAmend, entry), false, choices)
}

// SwingMenu asks which attack roll of several the chosen amendment is for. open lists those that it could be, from 1.
func (v View) SwingMenu(entry int64, swings []*combat.Attacked, open []int, chosen url.Values) Reply {
	var choices []choice
	if chosen.Has("mode") {
		choices = append(choices, choice{"All of them", "", chosen.Encode() + "&" + EverySwing + "=1"})
	}
	for _, swing := range swings {
		if !slices.Contains(open, swing.Swing) {
			continue
		}
		event := v.redact(campaign.EventsOf([]combat.Event{swing})[0])
		detail := dotted("rolled "+number(event.Total), string(event.Outcome))
		if event.HP > 0 {
			detail = dotted(detail, number(event.HP)+" damage")
		}
		nth := number(combat.Nth(swings, swing.Swing))
		label := dotted(nth, cmp.Or(event.With, "Attack"))
		choices = append(choices, choice{label, detail, chosen.Encode() + "&swing=" + nth})
	}
	question := "Which roll?"
	if chosen.Has("defence") {
		question += " It meets that one and those after it."
	}
	return menu(question, tap(ChooseAmend, entry), false, choices)
}
