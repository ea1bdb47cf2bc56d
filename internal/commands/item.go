package commands

import (
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func itemCommands() Group {
	carried := func(c *call, typed string) []Choice {
		if creature := c.typing(); creature != nil {
			return suggestFrom(typed, names.Of(creature.Items, rules.Carried.Label))
		}
		return nil
	}
	bases := func(c *call, typed string) []Choice {
		if f, _ := c.book().ItemFinder().Find(c.Options["name"]); f != nil {
			return suggestFrom(typed, c.book().BasesOf(f.Item))
		}
		return nil
	}
	return Group{"item", "Magic items, potions and scrolls", []Command{
		command("add", "Give a creature a magic item, potions or a scroll", onSheet(itemAdd),
			text("name", "Which item, like Cloak of Protection, Longsword +1 or Scroll of Fireball").
				suggesting(suggestItems).required(), who(controlled),
			integer("count", "How many potions, scrolls or the like", 1, rules.MaxItemCount),
			text("base", "Which weapon or armour it is, like greatsword").suggesting(bases)),
		command("remove", "Take an item off a sheet", onSheet(itemRemove),
			text("name", "Which item").suggesting(carried).required(), who(controlled),
			integer("count", "How many potions, scrolls or the like; otherwise all", 1, rules.MaxItemCount)),
	}}
}

// itemNames lists the items and, for one who has begun to type that word, the scrolls.
func itemNames(b *rules.Book, typed string) []string {
	all := names.Of(b.Items(), rules.FeatureName)
	if strings.Contains(names.Fold(typed), "scr") {
		for _, spell := range b.Spells() {
			all = append(all, rules.ScrollOf(spell).Name)
		}
	}
	return all
}

func suggestItems(c *call, typed string) []Choice {
	b := c.book()
	if _, base := b.ItemFinder().Find(typed); base != "" {
		return choicesOf([]string{typed})
	}
	all := itemNames(b, typed)
	slices.SortStableFunc(all, func(x, y string) int { return rankItem(b, x) - rankItem(b, y) })
	return suggestFrom(typed, all)
}

// rankItem puts the potions of healing first, since they are handed out most.
func rankItem(b *rules.Book, name string) int {
	if b.Item(name).Everyone {
		return 0
	}
	return 1
}

// pickItem returns the item that typed names or begins, and the weapon or armour that it says the item is.
func (c *call) pickItem(typed string) (item *rules.Feature, base string, err error) {
	b := c.book()
	item, base = b.ItemFinder().Find(typed)
	if item != nil {
		return item, base, nil
	}
	_, _, isWeapon := b.ParseWeapon(typed)
	feature := b.Feature(typed)
	all := itemNames(b, typed)
	i, found := names.Find(typed, all)
	switch near := names.Suggest(typed, all, names.Offered); {
	case isWeapon:
		err = refusal.Newf("“%s” is a plain weapon, which `/weapon add` saves. For a magic one, write `%s +1`.", typed,
			typed)
	case rules.ArmourCalled(typed).IsStandard() || names.Same(typed, "shield"):
		err = refusal.Newf("“%s” is plain gear, which `/armour set` puts on. For a magic one, write `%s +1`.", typed,
			typed)
	case feature != nil && !feature.IsSpell() && feature.IsCalled(typed):
		err = refusal.Newf("%s is a feature here, and no item. `/feature add` gives it.", feature.Name)
	case found:
		item = b.Item(all[i])
	case names.Same(typed, "scroll") || names.Same(typed, "spell scroll"):
		err = refusal.Newf("A scroll of which spell? Write it like `Scroll of Fireball`.")
	case len(near) > 0:
		err = names.DidYouMean("item", typed, near)
	default:
		err = refusal.Newf("The book has no item called “%s”: it holds those of the SRD that change a fight. "+
			"A GM can add others with `/rules import`.", typed)
	}
	return item, "", err
}

func itemAdd(c *call, creature *rules.Creature) (view.Reply, error) {
	f, base, err := c.pickItem(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	if c.has("base") {
		base = c.text("base")
	}
	return c.giveItem(creature, rules.ItemGrant{Entry: f, Base: base, Count: c.number("count")})
}

func (c *call) giveItem(creature *rules.Creature, gift rules.ItemGrant) (view.Reply, error) {
	before := creature.Clone()
	item, replaced, err := c.book().Give(creature, gift)
	if err != nil {
		return view.Reply{}, err
	}
	if err := c.switchOff(creature, replaced); err != nil {
		return view.Reply{}, err
	}
	return c.view().Inside(creature).ItemAdded(before, creature, gift, item, replaced), nil
}

func itemRemove(c *call, creature *rules.Creature) (view.Reply, error) {
	b, typed := c.book(), c.text("name")
	if len(creature.Items) == 0 {
		return view.Reply{}, refusal.Newf("%s carries no items. `/item add` gives one.", creature.Name)
	}
	if f, base := b.ItemFinder().Find(typed); f != nil {
		if label := (rules.Carried{Name: f.Name, Base: base}).Label(); creature.Carrying(label) != nil {
			typed = label
		}
	}
	i, err := names.Pick("item of "+creature.Name, typed, names.Of(creature.Items, rules.Carried.Label))
	if err != nil {
		return view.Reply{}, err
	}
	before, item := creature.Clone(), creature.Items[i]
	switch f := b.Item(item.Name); {
	case c.number("count") > max(1, item.Count):
		return view.Reply{}, refusal.Newf("%s has %d of %s. Give no more than that in `count`, or leave it out.",
			creature.Name, max(1, item.Count), item.Label())
	case f != nil && item.Count > 0 && c.has("count"):
		creature.UseUp(f, c.number("count"))
	case f != nil && item.Count > 0:
		creature.UseUp(f, item.Count)
	default:
		b.Take(creature, item)
		err = c.switchOff(creature, item.Name)
	}
	return c.view().Inside(creature).ItemRemoved(before, creature, item), err
}

// switchOff ends the effect of an entry on its bearer, as when an item has gone.
func (c *call) switchOff(creature *rules.Creature, item string) error {
	if creature.Under(item) == nil {
		return nil
	}
	_, err := c.do(&combat.RemoveEffect{Targets: combat.IDs(creature), Name: item})
	return err
}

// castFrom returns the spell that a use of an item means: its only one, or the one in `choice`. It is nil if the item
// is to be used itself.
func (c *call) castFrom(user *rules.Creature, item *rules.Known) (*rules.Known, error) {
	spells := c.book().Kit(user).SpellsOf(item.Name)
	called := names.Of(spells, func(k *rules.Known) string { return k.AsCast().Name })
	i, chosen := names.Find(c.text("choice"), called)
	switch {
	case chosen:
		delete(c.values, "choice")
		return spells[i], nil
	case len(spells) == 0 || item.Usable():
		return nil, nil
	case len(spells) == 1:
		return spells[0], nil
	case c.has("choice"):
		_, err := names.Pick("spell of "+item.Name, c.text("choice"), called)
		return nil, err
	}
	return nil, refusal.Newf("Which spell of %s? Name %s in `choice`.", item.Name, names.Or(called))
}

// castingItems names the carried items that cast spells.
func castingItems(kit *rules.Kit) (all []string) {
	for _, spell := range kit.Spells {
		if spell.Charged != nil {
			all = append(all, spell.Charged.From.Name)
		}
	}
	return all
}

// fromItem returns the casting from an item that a spell's name means: one that is spelt out with its item, or the only
// way that the caster has to cast it. Otherwise it is nil.
func (c *call) fromItem(caster *rules.Creature, typed string) *rules.Known {
	b := c.book()
	kit := b.Kit(caster)
	for _, spell := range kit.Spells {
		if spell.Charged == nil {
			continue
		}
		cast := spell.AsCast()
		onlyWay := cast.Answers(typed) && kit.Known(cast.Name) == nil && !b.CouldLearn(caster, cast.Feature)
		if names.Same(spell.Name, typed) || onlyWay {
			return spell
		}
	}
	return nil
}
