package commands

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func conditionCommands() Group {
	whom := several("who", "Names, groups or party, if not your own character", anyone)
	return Group{"condition", "Conditions, which change rolls by themselves", []Command{
		command("add", "Put a condition on a creature", conditionAdd,
			text("name", "A condition, an effect such as blessed, or any text as a "+
				"reminder").suggesting(suggestConditions).required(), whom,
			integer("rounds", "How many rounds it lasts; otherwise until removed", 1, rules.MaxRounds),
			text("until", "The start or end of a creature's next turn: end of Ogre").suggesting(suggestUntil),
			text("save", "A save that ends it, repeated at the end of its turns: wis 14")),
		command("remove", "Take a condition or an effect off a creature", conditionRemove,
			text("name", "Which condition").suggesting(suggestHeld).required(), whom),
	}}
}

// held lists the conditions that any of the creatures has, as far as an audience knows.
func held(to campaign.Audience, creatures ...*rules.Creature) []string {
	var all []string
	for _, creature := range creatures {
		all = append(all, combat.Removable(to.Seen(creature))...)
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
	return suggestFrom(typed, held(c.reader(), creatures...))
}

// suggestConditions offers the conditions, and then the spells and features that leave an effect.
func suggestConditions(c *call, typed string) []Choice {
	all := append(c.book().ConditionNames(), string(rules.Stable))
	for _, f := range slices.Concat(c.book().Spells(), c.book().Features()) {
		if f.FirstEffect() != nil {
			all = append(all, f.Name)
		}
	}
	return suggestFrom(typed, all)
}

func suggestUntil(c *call, typed string) []Choice {
	var all []string
	for _, name := range listedNames(c.listed(anyone)) {
		all = append(all, "end of "+name, "start of "+name)
	}
	return suggestFrom(typed, all)
}

var (
	untilWords = regexp.MustCompile(`(?i)^(?:the )?(start|beginning|end)\b(?: of)? ?` +
		`(.*?)(?:['’]s)?(?: ?\b(?:next )?turn)?$`)
	saveWords = regexp.MustCompile(`(?i)^(?:dc ?(\d{1,2}) ?([a-z]+)|` +
		`([a-z]+?) ?(?:dc)? ?(\d{1,2})|(\d{1,2}) ?([a-z]+))(?: save)?$`)
)

// timing reads rounds and until. With no name in it, until means the one creature that the condition is for.
func (c *call) timing(on []*rules.Creature) (t combat.Timing, err error) {
	t.Rounds = c.number("rounds")
	if !c.has("until") {
		return t, nil
	}
	m := untilWords.FindStringSubmatch(names.Tidy(c.text("until")))
	if m == nil {
		return t, refusal.Newf("`until`: say `start` or `end`, and whose turn, like `until:end of Ogre`.")
	}
	whose := on[0]
	if own := slices.Contains([]string{"", "its", "their"}, names.Fold(m[2])); !own || len(on) > 1 {
		whose, err = c.find(m[2])
		if err != nil {
			return t, refusal.Newf("`until`: %s", err)
		}
	}
	t.Until, t.AtEnd = whose.ID, names.Same(m[1], "end")
	return t, nil
}

func parseSave(text string) (rules.Ability, int, error) {
	if m := saveWords.FindStringSubmatch(names.Tidy(text)); m != nil {
		dc, _ := strconv.Atoi(m[1] + m[4] + m[5]) // two digits
		if ability, ok := rules.ParseAbility(m[2] + m[3] + m[6]); ok && dc > 0 && dc <= rules.MaxDC {
			return ability, dc, nil
		}
	}
	return "", 0, refusal.Newf("`save`: “%s” will not do. Give an ability and a DC up to %d, like `save:wis 14`.", text,
		rules.MaxDC)
}

func conditionAdd(c *call) (view.Reply, error) {
	creatures, err := c.subjects("who", anyone)
	if err != nil {
		return view.Reply{}, err
	}
	a := &combat.AddEffect{Targets: combat.IDs(creatures...), Name: c.text("name")}
	a.Timing, err = c.timing(creatures)
	if err != nil {
		return view.Reply{}, err
	}
	if c.has("save") {
		a.Save, a.DC, err = parseSave(c.text("save"))
		if err != nil {
			return view.Reply{}, err
		}
	}
	p, err := c.record(a)
	if err != nil {
		return view.Reply{}, err
	}
	near := names.Suggest(a.Name, c.book().ConditionNames(), 1)
	v := c.view().About(creatures...)
	return v.WithAnswers(v.ConditionAdded(creatures, names.Tidy(a.Name), p.Events, strings.Join(near, "")), p), nil
}

func conditionRemove(c *call) (view.Reply, error) {
	creatures, err := c.subjects("who", anyone)
	if err != nil {
		return view.Reply{}, err
	}
	all, typed := held(c.reader(), creatures...), c.text("name")
	if len(all) == 0 {
		return view.Reply{}, refusal.Newf("%s has no conditions. If you mean someone else, name them in `who`.",
			creatures[0].Name)
	}
	if f := c.book().Feature(typed); f != nil && slices.Contains(all, f.Name) {
		typed = f.Name
	} else if condition, _, known := c.book().ParseCondition(typed); known && slices.Contains(all, string(condition)) {
		typed = string(condition)
	}
	i, err := names.Pick("condition on "+creatures[0].Name, typed, all)
	if err != nil {
		return view.Reply{}, err
	}
	same := func(name string) bool { return names.Same(name, all[i]) }
	creatures = slices.DeleteFunc(creatures, func(creature *rules.Creature) bool {
		return !slices.ContainsFunc(held(c.reader(), creature), same)
	})
	return c.removeCondition(creatures, all[i])
}

// removeCondition answers in private if any of the creatures has that condition in secret alone.
func (c *call) removeCondition(creatures []*rules.Creature, name string) (view.Reply, error) {
	same := func(other string) bool { return names.Same(other, name) }
	secret := slices.ContainsFunc(creatures, func(creature *rules.Creature) bool {
		return !slices.ContainsFunc(held(campaign.Audience{}, creature), same)
	})
	p, err := c.record(&combat.RemoveEffect{Targets: combat.IDs(creatures...), Name: name})
	if err != nil {
		return view.Reply{}, err
	}
	v := c.view().PrivateIf(secret).About(creatures...)
	return v.WithAnswers(v.ConditionRemoved(creatures, name, p.Events), p), nil
}
