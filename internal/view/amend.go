package view

import "fmt"

// AmendMenu offers the usual amendments. Each value is an option of /amend and what to give it.
func AmendMenu(entry int64) Reply {
	choices := []choice{
		{"Shield", "+5 to every layer", "defence:5"}, {"Uncanny Dodge", "Halves the damage", "halve:true"},
	}
	for slot := 1; slot <= 4; slot++ {
		smite := fmt.Sprintf("%dd8 radiant", slot+1)
		choices = append(choices, choice{"Smite " + smite, fmt.Sprintf("A level %d slot", slot), "extra-damage:" + smite})
	}
	for _, sides := range []int{4, 6, 8, 10, 12} {
		choices = append(choices, choice{fmt.Sprintf("+1d%d to hit", sides), either(sides == 4, "Bless or the like", "Bardic Inspiration or Precision Attack"), fmt.Sprintf("extra-hit:1d%d", sides)})
	}
	choices = append(choices, choice{"Parry +2", "+2 to every layer", "defence:2"}, choice{"Parry +3", "+3 to every layer", "defence:3"})
	return menu("What changes? The dice stay as they fell. For anything else, use `/amend`.", tap(ChooseAmend, entry), false, choices)
}
