package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// GroupValue comes before a value of the menu of monsters to have those of one kind share a turn.
const GroupValue = "group:"

// MonsterMenu offers the monsters that could join: all of them or one kind, each with its own turn or as a group.
// A value is one of that kind, or 0 for all.
func MonsterMenu(e *combat.Encounter, waiting []*rules.Creature) Reply {
	var (
		choices []choice
		kinds   []string
		members = map[string][]*rules.Creature{}
	)
	for _, c := range waiting {
		kind, _ := names.Group(c.Name)
		if members[kind] == nil {
			kinds = append(kinds, kind)
		}
		members[kind] = append(members[kind], c)
	}
	open := slices.DeleteFunc(slices.Clone(waiting), func(c *rules.Creature) bool { return c.Hidden })
	if len(kinds) > 1 && len(open) > 0 {
		detail := count(len(open), "monster")
		if len(open) < len(waiting) {
			detail += ", leaving the hidden ones out"
		}
		if len(waiting) > len(kinds) {
			choices = append(choices, choice{"All in groups", detail + "; each kind shares a turn", GroupValue + "0"})
		}
		choices = append(choices, choice{"All", detail, "0"})
	}
	for _, kind := range kinds {
		first := members[kind][0]
		var hidden string
		if first.Hidden {
			hidden = "hidden until it joins"
		}
		if n := len(members[kind]); n > 1 {
			detail := dotted(number(n)+" of them share one turn", hidden)
			choices = append(choices, choice{kind + " as a group", detail, GroupValue + fmt.Sprint(first.ID)})
		}
		detail := dotted(strings.Join(creatureNames(members[kind]), ", "), hidden)
		if detail == kind {
			detail = ""
		}
		choices = append(choices, choice{kind, detail, fmt.Sprint(first.ID)})
	}
	return menu("Which monsters join?", tap(AddMonsters, e.Began), true, choices)
}
