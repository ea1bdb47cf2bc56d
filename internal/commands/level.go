package commands

import (
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// newLevel follows an edit that changed a character's level.
func (c *call) newLevel(creature, before *rules.Creature) view.Reply {
	b := c.book()
	owed := creature.Improvements() - before.Improvements()
	if creature.Scores != before.Scores { // they were raised in the same edit
		owed = 0
	}
	b.RaiseScores(creature, before)
	gain := b.TypicalHP(creature.Clone()) - b.TypicalHP(before)
	if c.has("hp") {
		gain = c.number("hp") - before.MaxHP
	}
	creature.MaxHP, creature.HP = before.MaxHP, before.HP
	creature.Grow(gain)
	return c.view().Levelled(creature, before, owed)
}

// levelled returns the character that a new level's button is for, if it still has that level.
func (c *call) levelled() (*rules.Creature, error) {
	creature := c.tx.Creature(rules.ID(c.tap.Args[0]))
	if creature == nil || creature.IsMonster() || int64(creature.Level) != c.tap.Args[1] {
		return nil, errStale
	}
	if err := c.needControl(creature); err != nil {
		return nil, err
	}
	return creature, needTrueForm(creature)
}

func pickTapped(c *call) (view.Reply, error) {
	creature, err := c.levelled()
	if err != nil {
		return view.Reply{}, err
	}
	b := c.book()
	open := b.Kit(creature).Unpicked()
	for _, choice := range open {
		i := slices.IndexFunc(choice.Pick, func(name string) bool { return int64(view.KeyOf(name)) == c.tap.Args[2] })
		if i >= 0 {
			reply, err := c.addFeature(creature, b.Entry(creature, choice.Pick[i]))
			return c.view().OfferNewPicks(reply, creature, open), err
		}
	}
	return view.Reply{}, refusal.Newf("%s has made that choice already. To take one more, use `/feature add`, "+
		"and to change it, `/feature remove` first.", creature.Name)
}

func improveTapped(c *call) (view.Reply, error) {
	creature, err := c.levelled()
	if err != nil {
		return view.Reply{}, err
	}
	var abilities []rules.Ability
	for _, a := range rules.Abilities {
		if slices.Contains(c.Values, string(a)) {
			abilities = append(abilities, a)
		}
	}
	before := creature.Clone()
	if err := creature.Improve(abilities); err != nil {
		return view.Reply{}, err
	}
	creature.Grow(c.book().TypicalHP(creature.Clone()) - c.book().TypicalHP(before))
	return c.view().Improved(creature, before, int(c.tap.Args[2])-1), nil
}
