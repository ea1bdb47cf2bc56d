package commands

import (
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func featureCommands() Group {
	book := func(c *call, typed string) []Choice {
		return suggestFrom(typed, names.Of(c.book().Features(), rules.FeatureName))
	}
	own := func(c *call, typed string) []Choice {
		if creature := c.typing("who"); creature != nil {
			return suggestFrom(typed, removableFeatures(creature))
		}
		return nil
	}
	return Group{"feature", "Class features, feats and traits", []Command{
		command("add", "Give a creature a feature of the book: a subclass, a fighting style, a trait", onSheet(featureAdd),
			text("name", "Which feature").suggesting(book).required(), who(controlled)),
		command("remove", "Take a feature off a sheet", onSheet(featureRemove),
			text("name", "Which feature").suggesting(own).required(), who(controlled)),
		command("list", "A creature's features and spells, with what is left of each", onAny(featureList), who(anyone)).with(reads),
	}}
}

func removableFeatures(creature *rules.Creature) []string {
	return slices.Concat(creature.Features, names.Of(creature.Traits, rules.FeatureName), creature.Spells)
}

func featureAdd(c *call, creature *rules.Creature) (view.Reply, error) {
	b := c.book()
	f := b.Feature(c.text("name"))
	if f == nil {
		var err error
		if f, err = b.Pick("feature", c.text("name"), b.Features()); err != nil {
			return view.Reply{}, err
		}
	}
	return c.addFeature(creature, f)
}

func (c *call) addFeature(creature *rules.Creature, f *rules.Feature) (view.Reply, error) {
	added, err := creature.AddFeature(f)
	return c.view().Inside(creature).FeatureAdded(creature, f, added), err
}

func featureRemove(c *call, creature *rules.Creature) (view.Reply, error) {
	listed, typed := removableFeatures(creature), c.text("name")
	i, err := names.Pick("feature added to "+creature.Name, typed, listed)
	if f := c.book().Feature(typed); err != nil && f != nil && c.book().Kit(creature).Known(f.Name) != nil {
		err = refusal.Newf("%s comes with a class or a subclass, and goes only with that. Change it with `/character edit class:`.", f.Name)
	}
	if err != nil {
		return view.Reply{}, err
	}
	creature.RemoveFeature(listed[i])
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
