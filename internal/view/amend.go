package view

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// The values of these menus are options of /amend, written as a URL's query.

func amendment(label, detail, option, value string) choice {
	return choice{label, detail, url.Values{option: {value}}.Encode()}
}

// AmendMenu offers the usual amendments of the sides that the caller is on. attacker may be nil.
func AmendMenu(e *campaign.Entry, attacker *rules.Creature, attacking, defending bool) Reply {
	var choices []choice
	if defending {
		choices = []choice{
			amendment("Shield", "+5 to every layer", "defence", "5"), amendment("Uncanny Dodge", "Halves the damage", "halve", "true"),
			amendment("Parry +2", "+2 to every layer", "defence", "2"), amendment("Parry +3", "+3 to every layer", "defence", "3"),
		}
	}
	if attacking {
		choices = append(choices, boosts(e.Volley, attacker)...)
	}
	return menu("What changes? The dice stay as they fell. For anything else, use `/amend`.", tap(ChooseAmend, e.Number), false, choices)
}

func boosts(volley *combat.Volley, attacker *rules.Creature) []choice {
	var choices []choice
	if attacker != nil && !attacker.Sneak.IsZero() && !volley.HasSneak() {
		choices = append(choices, amendment("Sneak attack "+attacker.Sneak.String(), "The sheet's dice", "sneak", "yes"))
	}
	for slot := 1; slot <= 4; slot++ {
		smite := fmt.Sprintf("%dd8 radiant", slot+1)
		choices = append(choices, amendment("Smite "+smite, fmt.Sprintf("A level %d slot", slot), "extra-damage", smite))
	}
	for _, die := range []string{"1d4", "1d6", "1d8", "1d10", "1d12"} {
		choices = append(choices, amendment("+"+die+" to hit", either(die == "1d4", "Bless or the like", "Bardic Inspiration or Precision Attack"), "extra-hit", die))
	}
	return choices
}

// SwingMenu asks which roll of several the chosen amendment is for.
func (v View) SwingMenu(e *campaign.Entry, chosen url.Values) Reply {
	var choices []choice
	for i, event := range e.Events {
		event = v.redact(event)
		choices = append(choices, choice{
			fmt.Sprintf("%d · %s", i+1, cmp.Or(event.With, "Attack")),
			dotted("rolled "+number(event.Total), string(event.Outcome), when(event.HP > 0, number(event.HP)+" damage")),
			chosen.Encode() + "&swing=" + number(i+1),
		})
	}
	return menu("Which roll?"+when(chosen.Has("defence"), " It meets that one and those after it."), tap(ChooseAmend, e.Number), false, choices)
}

// reactionNote says how far amendments have raised the defence, and that it does not last.
func reactionNote(volley *combat.Volley) string {
	raised := slices.MaxFunc(volley.Swings, func(a, b combat.Swing) int { return a.Strike.Reaction - b.Strike.Reaction }).Strike.Reaction
	return when(raised > 0, "ℹ️ Defence "+signed(raised)+" is for this attack only. While a Shield lasts, amend each new one too.")
}
