package view

import "gambeson/internal/rules"

// TookSides shows the side that some monsters are now on.
func (v View) TookSides(monsters []*rules.Creature) Reply {
	summary := few(creatureNames(monsters), 4) + ": against the party"
	if monsters[0].Side() == rules.Party {
		summary = few(creatureNames(monsters), 4) + ": on the party's side"
	}
	return v.change(&card{title: esc(summary), colour: sky}, summary)
}
