package commands

import (
	"errors"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func featureCommands() Group {
	own := func(c *call, typed string) []Choice {
		if creature := c.typing(); creature != nil {
			return suggestFrom(typed, removableFeatures(creature))
		}
		return nil
	}
	return Group{"feature", "Class features, feats and traits", []Command{
		command("add", "Give a creature a feature of the book: a subclass, a fighting style, a trait",
			onSheet(featureAdd),
			text("name", "Which feature").suggesting(suggestFeatures).required(), who(controlled)),
		command("remove", "Take a feature off a sheet", onSheet(featureRemove),
			text("name", "Which feature").suggesting(own).required(), who(controlled)),
		command("list", "A creature's features and spells, with what is left of each", onAny(featureList),
			who(anyone)).with(reads),
	}}
}

// suggestFeatures offers first what the sheet has to choose between, and leaves out what it has.
func suggestFeatures(c *call, typed string) []Choice {
	b, creature := c.book(), c.typing()
	if creature == nil {
		creature = b.NewCreature("")
	}
	kit := b.Kit(creature)
	var all []string
	for _, known := range slices.Concat(kit.Unpicked(), kit.Features) {
		all = append(all, known.Pick...)
	}
	for _, f := range b.Of(creature).Features() {
		if f.Pick == nil && !f.Everyone && !slices.Contains(all, f.Name) {
			all = append(all, f.Name)
		}
	}
	offered := map[string]bool{}
	return suggestFrom(typed, slices.DeleteFunc(all, func(name string) bool {
		twice := offered[name]
		offered[name] = true
		return twice || kit.Known(name) != nil
	}))
}

func removableFeatures(creature *rules.Creature) []string {
	return distinct(slices.Concat(creature.Features, names.Of(creature.Traits, rules.FeatureName), creature.Spells))
}

func featureAdd(c *call, creature *rules.Creature) (view.Reply, error) {
	b := c.book().Of(creature)
	f := b.Feature(c.text("name"))
	if f == nil {
		var err error
		f, err = pickFeature(b, c.text("name"))
		if err != nil {
			return view.Reply{}, err
		}
	}
	return c.addFeature(creature, f)
}

// pickFeature returns the feature that typed begins. With nothing like it in one edition, it names the other's.
func pickFeature(b *rules.Catalogue, typed string) (*rules.Feature, error) {
	f, err := b.Pick("feature", typed, b.Features())
	if _, slip := errors.AsType[*names.SlipError](err); err == nil || slip {
		return f, err
	}
	if near := b.Elsewhere(typed, false); len(near) > 0 {
		return nil, names.DidYouMean("feature", typed, near)
	}
	return nil, err
}

func (c *call) addFeature(creature *rules.Creature, f *rules.Feature) (view.Reply, error) {
	b := c.book()
	if f.Item != nil {
		return c.giveItem(creature, rules.ItemGrant{Entry: f})
	}
	if f.Pick != nil {
		return view.Reply{}, refusal.Newf("%s is a choice. Name the one that you take: %s.", f.Name, names.Or(f.Pick))
	}
	before := b.Kit(creature)
	if f.Everyone || before.Known(f.Name) != nil && !f.IsSpell() {
		return c.view().Inside(creature).FeatureAdded(creature, f, false, nil), nil
	}
	typical := b.TypicalHP(creature)
	added, err := creature.AddFeature(f)
	b.FollowTypicalHP(creature, typical)
	after := b.Kit(creature.Clone())
	brought := slices.DeleteFunc(slices.Concat(after.Features, after.Spells), func(k *rules.Known) bool {
		return k.Name == f.Name || before.Known(k.Name) != nil
	})
	return c.view().Inside(creature).FeatureAdded(creature, f, added, brought), err
}

func featureRemove(c *call, creature *rules.Creature) (view.Reply, error) {
	listed, typed := removableFeatures(creature), c.text("name")
	i, err := names.Pick("feature added to "+creature.Name, typed, listed)
	if err != nil && c.book().Item(typed) != nil {
		return itemRemove(c, creature)
	}
	if f := c.book().Entry(creature, typed); err != nil && f != nil && c.book().Kit(creature).Known(f.Name) != nil {
		err = refusal.Newf("%s comes with a class or a subclass, and goes only with that. Change it with "+
			"`/character edit class:`.", f.Name)
	}
	if err != nil {
		return view.Reply{}, err
	}
	typical := c.book().TypicalHP(creature)
	creature.RemoveFeature(listed[i])
	c.book().FollowTypicalHP(creature, typical)
	if f := c.book().Entry(creature, listed[i]); f != nil && f.Toggle { // or the switch would stay on for good
		if _, err := c.do(&combat.RemoveEffect{Targets: combat.IDs(creature), Name: f.Name}); err != nil {
			return view.Reply{}, err
		}
	}
	return c.view().Inside(creature).FeatureRemoved(creature, listed[i]), nil
}

func featureList(c *call, creature *rules.Creature) (view.Reply, error) {
	if creature.IsMonster() {
		if err := c.needControl(creature); err != nil {
			return view.Reply{}, err
		}
	}
	return c.view().Private().Features(creature), nil
}
