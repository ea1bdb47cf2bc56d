package commands

import (
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func cast(c *call, caster *rules.Creature) (view.Reply, error) {
	b, typed := c.book(), c.text("spell")
	if saved := caster.Saved(typed); saved != nil && b.Spell(caster, typed) == nil { // one of its own, from /spell add
		return c.useAttack(caster, saved.Name)
	}
	if charged := c.fromItem(caster, typed); charged != nil {
		return c.activate(caster, charged.Feature)
	}
	spell, err := c.pickSpell(typed, caster)
	if err != nil {
		return view.Reply{}, err
	}
	return c.activate(caster, spell)
}

// learnFromBook puts one spell of the book on a sheet, or a list of them.
func (c *call) learnFromBook(creature *rules.Creature) (view.Reply, error) {
	var spells []*rules.Feature
	blank := &rules.Creature{Sheet: rules.Sheet{Edition: creature.Edition}} // so that what it has is not preferred
	for typed := range strings.SplitSeq(strings.Trim(c.text("name"), ", "), ",") {
		spell, err := c.pickSpell(strings.TrimSpace(typed), blank)
		if err != nil {
			return view.Reply{}, err
		}
		spells = append(spells, spell)
	}
	if len(c.values) > c.count("name", "who") {
		return view.Reply{}, refusal.Newf("The book has all of %s's numbers. Give its name alone or, for a spell of "+
			"your own, its `damage` too.",
			spells[0].Name)
	}
	if len(spells) == 1 {
		return c.addFeature(creature, spells[0])
	}
	for _, spell := range spells {
		if _, err := creature.AddFeature(spell); err != nil {
			return view.Reply{}, err
		}
	}
	return c.view().Inside(creature).SpellsAdded(creature, spells), nil
}

// pickSpell returns the spell that typed names or begins: on the caster's sheet if it can, then in the book, then by
// another name.
func (c *call) pickSpell(typed string, caster *rules.Creature) (*rules.Feature, error) {
	b := c.book()
	if f := b.Entry(caster, typed); f != nil && f.IsSpell() {
		return f, nil
	}
	own, all := names.Of(b.Kit(caster).Spells, rules.KnownName), names.Of(b.Of(caster).Spells(), rules.FeatureName)
	for _, among := range [][]string{own, all, slices.Concat(all, otherNames(b.Of(caster)))} {
		if i, ok := names.Find(typed, among); ok {
			if known := b.Spell(caster, among[i]); known != nil && known.Own {
				return known.Feature, nil
			}
			return b.Entry(caster, among[i]), nil
		}
	}
	const shortest = 4 // of the names in which a slip can be told from another word, such as Hex
	near := spellsLike(b.Of(caster), typed, all, names.Offered)
	if len(near) == 0 {
		near = b.Of(caster).Elsewhere(typed, true)
	}
	if len(near) > 0 && (len(typed) >= shortest || strings.Contains(names.Fold(near[0]), names.Fold(typed))) {
		return nil, names.DidYouMean("spell", typed, near)
	}
	return nil, refusal.Newf("The book has no spell called “%s”: it holds the SRD's alone. "+
		"Save your own with `/spell add` and its `damage`, or have the GM add it with `/rules import`.", typed)
}

func otherNames(b *rules.Catalogue) (all []string) {
	for _, spell := range b.Spells() {
		all = append(all, spell.Also...)
	}
	return all
}

// spellsLike is names.Suggest, with a spell found by any of its names.
func spellsLike(b *rules.Catalogue, typed string, among []string, limit int) []string {
	found := names.Suggest(typed, slices.Concat(among, otherNames(b)), limit)
	for i, name := range found {
		if f := b.Feature(name); f != nil && f.IsSpell() {
			found[i] = f.Name
		}
	}
	return distinct(found)
}

// suggestSpells offers what the caster keeps up and what its sheet lists, then its classes' spells that it has slots
// for, then the rest.
func suggestSpells(c *call, typed string) []Choice {
	b, caster := c.book(), c.typing()
	if caster == nil {
		caster = b.NewCreature("")
	}
	caster = c.reader().Seen(caster)
	kit := b.Kit(caster)
	var own, forFights, class, rest []string
	for i := range caster.Effects {
		if e := &caster.Effects[i]; e.Again && b.Spell(caster, e.Name) != nil {
			own = append(own, e.Name)
		}
	}
	own = append(own, names.Of(kit.Spells, rules.KnownName)...)
	for i := range caster.Attacks {
		if a := &caster.Attacks[i]; a.Magical && a.Weapon == "" && a.Ability != "" {
			own = append(own, a.Name)
		}
	}
	highest := kit.HighestSlot(caster)
	for _, spell := range b.Of(caster).Spells() {
		switch {
		case slices.Contains(own, spell.Name):
		case !b.CouldLearn(caster, spell) || *spell.Level > highest:
			rest = append(rest, spell.Name)
		case spell.Do != nil:
			forFights = append(forFights, spell.Name)
		default:
			class = append(class, spell.Name)
		}
	}
	return choicesOf(spellsLike(b.Of(caster), typed, slices.Concat(own, forFights, class, rest), view.MaxChoices))
}

// withRepeats lets a target that is named twice take two beams. Any list that is not of single creatures stands as it
// is.
func (c *call) withRepeats(targets []*rules.Creature) []*rules.Creature {
	pieces := listPieces(c.text("targets"))
	if len(pieces) <= len(targets) || len(pieces) > rules.MaxTargets {
		return targets
	}
	var repeated []*rules.Creature
	for _, piece := range pieces {
		found, err := c.findTargets(piece)
		if err != nil || len(found) != 1 || !slices.Contains(targets, found[0]) {
			return targets
		}
		repeated = append(repeated, found[0])
	}
	return repeated
}
