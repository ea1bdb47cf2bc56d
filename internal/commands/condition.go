package commands

import (
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func conditionCommands() Group {
	whom := several("who", "Names, groups or party, if not your own character", anyone)
	known := func(_ *call, typed string) []Choice {
		return suggestFrom(typed, names.Strings(rules.KnownConditions()))
	}
	return Group{"condition", "Conditions, which change rolls by themselves", []Command{
		command("add", "Put a condition on a creature", conditionAdd,
			text("name", "A condition, or any text as a reminder").suggesting(known).required(), whom,
			integer("rounds", "How many rounds it lasts; otherwise until removed", 1, rules.MaxRounds)),
		command("remove", "Take a condition off a creature", conditionRemove,
			text("name", "Which condition").suggesting(suggestHeld).required(), whom),
	}}
}

// held lists the conditions that any of the creatures has.
func held(creatures ...*rules.Creature) []string {
	var all []string
	for _, creature := range creatures {
		all = append(all, names.Of(creature.Conditions, func(k rules.Condition) string { return string(k.Name) })...)
		if creature.Prone {
			all = append(all, string(rules.Prone))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// suggestHeld offers the named creature's conditions or, since the name comes first, anyone's.
func suggestHeld(c *call, typed string) []Choice {
	creatures, err := c.findList(c.Options["who"])
	if listings := c.listed(anyone); err != nil {
		creatures = c.tx.Creatures(listings[:min(len(listings), 200)])
	}
	return suggestFrom(typed, held(creatures...))
}

func conditionAdd(c *call) (view.Reply, error) {
	creatures, err := c.subjects("who", anyone)
	if err != nil {
		return view.Reply{}, err
	}
	k, known, err := rules.ParseCondition(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	for _, creature := range creatures {
		k.Anchor, k.Rounds = 0, c.number("rounds")
		if e := c.tx.Encounter(creature.Seat.Channel); e != nil && k.Name == rules.Dodging {
			k.Rounds, k.Anchor = max(1, k.Rounds), creature.ID
		} else if e != nil && k.Rounds > 0 {
			k.Anchor = e.Turn
		}
		if err := creature.AddCondition(k); err != nil {
			return view.Reply{}, err
		}
	}
	var near []string
	if !known {
		near = names.Suggest(string(k.Name), names.Strings(rules.KnownConditions()), 1)
	}
	return c.view().About(creatures...).ConditionAdded(creatures, k, strings.Join(near, "")), nil
}

func conditionRemove(c *call) (view.Reply, error) {
	creatures, err := c.subjects("who", anyone)
	if err != nil {
		return view.Reply{}, err
	}
	all, typed := held(creatures...), c.text("name")
	if len(all) == 0 {
		return view.Reply{}, refusal.Newf("%s has no conditions. If you mean someone else, name them in `who`.", creatures[0].Name)
	}
	if k, known, _ := rules.ParseCondition(typed); known && slices.Contains(all, string(k.Name)) {
		typed = string(k.Name)
	}
	i, err := names.Pick("condition on "+creatures[0].Name, typed, all)
	if err != nil {
		return view.Reply{}, err
	}
	name := rules.ConditionName(all[i])
	creatures = slices.DeleteFunc(creatures, func(creature *rules.Creature) bool { return !creature.Has(name) })
	for _, creature := range creatures {
		if err := c.rules().RemoveCondition(creature, name); err != nil {
			return view.Reply{}, err
		}
	}
	return c.view().About(creatures...).ConditionRemoved(creatures, name), nil
}
