package view

import (
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// These menus answer the Attack, Move and Recover buttons of the first release, which are still in its channels.

// TargetMenu offers the others in the fight, and reports whether there are any.
func (v View) TargetMenu(f combat.Fight) (Reply, bool) {
	choices := v.targets(f)
	return menu("Whom does "+esc(f.Current().Name)+" attack?", turnTap(ChooseTarget, f.Encounter), false, choices), len(choices) > 0
}

// AreaMenu asks whom a spell or breath catches. place is where it stands in the caster's arsenal.
func (v View) AreaMenu(f combat.Fight, place int) Reply {
	question := "Whom does " + esc(v.book.Arsenal(f.Current())[place].Name) + " catch? Choose them all."
	return menu(question, turnTap(ChooseCaught, f.Encounter, int64(place)), true, v.targets(f))
}

// targets lists the others in the fight: the other side first, and the fallen last.
func (v View) targets(f combat.Fight) []choice {
	attacker := f.Current()
	var ranked [4][]choice
	for _, place := range f.Order {
		c, rank := f.Creatures[place.ID], 0
		if c.IsMonster() == attacker.IsMonster() {
			rank++
		}
		if c.Out() {
			rank += 2
		}
		if c != attacker && !place.Lair {
			ranked[rank] = append(ranked[rank], choice{c.Name, dotted(v.health(c), v.marks(c)), fmt.Sprint(c.ID)})
		}
	}
	return slices.Concat(ranked[:]...)
}

// AttackMenu offers the current creature's attacks.
func (v View) AttackMenu(f combat.Fight, target *rules.Creature) Reply {
	var choices []choice
	for _, a := range v.book.Arsenal(f.Current()) {
		if !slices.ContainsFunc(choices, func(c choice) bool { return c.value == a.Name }) {
			choices = append(choices, choice{a.Name, v.attackWords(f.Current(), &a), a.Name})
		}
	}
	return menu("Attack "+esc(target.Name)+" with what?", turnTap(ChooseAttack, f.Encounter, int64(target.ID)), false, choices)
}

// MoveMenu offers distances.
func (v View) MoveMenu(f combat.Fight) Reply {
	question := "How far does " + esc(f.Current().Name) + " move this turn, in all?"
	return menu(question, turnTap(ChooseMove, f.Encounter), false, v.distances(f.Current()))
}

// ForfeitMenu offers what the current creature has not yet given up this round, and reports whether there is any.
func (v View) ForfeitMenu(f combat.Fight) (Reply, bool) {
	choices := v.forfeits(f.Current())
	return menu("What does "+esc(f.Current().Name)+" give up?", turnTap(ChooseForfeit, f.Encounter), false, choices), len(choices) > 0
}
