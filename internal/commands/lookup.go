package commands

import (
	"cmp"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"gambeson/internal/importer/download"
	"gambeson/internal/importer/srdtext"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func lookupCommand() Group {
	suggest := func(c *call, typed string) []Choice {
		edition, err := rules.ParseEdition(c.Options["edition"])
		if err != nil {
			edition = c.readersEdition()
		}
		return suggestFrom(typed, lookupNames(c.bookOf(edition), typed))
	}
	return bare(command("lookup", "What a spell, feature, item, condition or weapon does here", lookup,
		text("name", "What to look up").suggesting(suggest).required(),
		oneOf("edition", "Which edition's, if not your character's", rules.EditionNames...),
	).with(reads))
}

// readersEdition is that of the caller's character or, with none, the campaign's.
func (c *call) readersEdition() rules.Edition {
	if own := c.active(); own != nil && !c.gm {
		return own.Edition
	}
	return c.book().Rules.Edition
}

// bookOf returns the table's book as it would be in an edition.
func (c *call) bookOf(edition rules.Edition) *rules.Book {
	r := c.book().Rules
	r.Edition = edition
	return c.book().With(r)
}

func lookupNames(b *rules.Book, typed string) []string {
	return distinct(slices.Concat(
		names.Of(b.ConditionNames(), names.Capital), names.Of(b.Spells(), rules.FeatureName),
		names.Of(b.Features(), rules.FeatureName), names.Strings(b.WeaponNames()), itemNames(b, typed),
		names.Of(b.BuiltInItems(), rules.FeatureName),
	))
}

// lookUpExactly finds what has a whole name in a book. Its own name comes before another's alias.
func lookUpExactly(b *rules.Book, typed string) (l view.Looked, found bool) {
	l = view.Looked{Edition: b.Rules.Edition}
	f := b.Feature(typed)
	condition, _, isCondition := b.ParseCondition(typed)
	weapon, plus, isWeapon := b.ParseWeapon(typed)
	switch {
	case f != nil && f.IsCalled(typed) && (!isWeapon || f.Everyone):
		l.Entry = f
	case isCondition:
		l.Entry, l.IsCondition = new(*b.Condition(condition)), true
		l.Entry.Name = names.Capital(l.Entry.Name)
	case isWeapon && plus == 0:
		l.Weapon = b.Weapon(weapon)
		return l, true
	case f != nil:
		l.Entry = f
	default:
		l.Entry, _ = b.ItemFinder().Find(typed)
	}
	return l, l.Entry != nil
}

// lookUpMastery finds a weapon mastery, as an entry with nothing but its description. Only 2024 has any.
func lookUpMastery(b *rules.Book, typed string) view.Looked {
	l := view.Looked{Edition: rules.Edition2024}
	for _, weapon := range b.WeaponNames() {
		if m := b.MasteryOf(weapon); m != nil && names.Same(m.Name, typed) {
			l.Entry, l.MasteryOf = &rules.Feature{Name: m.Name, About: m.About}, append(l.MasteryOf, string(weapon))
		}
	}
	return l
}

// lookUp finds what typed names or begins, in an edition and then among the names that only the other has.
func (c *call) lookUp(edition rules.Edition, typed string) (view.Looked, error) {
	b := c.bookOf(edition)
	if l, found := lookUpExactly(b, typed); found {
		return l, nil
	}
	if l := lookUpMastery(b, typed); l.Entry != nil {
		return l, nil
	}
	other := c.bookOf(edition.Other())
	all := distinct(append(lookupNames(b, typed), lookupNames(other, typed)...))
	plain := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return strings.Contains(name, " (") })
	if i, found := names.Find(typed, plain); found {
		for _, book := range []*rules.Book{b, other} {
			if l, found := lookUpExactly(book, plain[i]); found {
				return l, nil
			}
		}
	}
	if near := names.Suggest(typed, all, names.Offered); len(near) > 0 {
		return view.Looked{}, names.DidYouMean("spell, feature, item, condition or weapon", typed, near)
	}
	return view.Looked{}, refusal.Newf("The book has nothing called “%s”. It holds the SRD's spells, features, "+
		"items, conditions and weapons. For armour, see `/armour list`, and for a monster `/monster search`.", typed)
}

// isHeld reports whether everyone at a table has an entry as the campaign's edition has it, whatever their own.
func isHeld(l view.Looked) bool {
	return l.Entry == nil || l.IsCondition || l.Entry.Everyone || l.Entry.Item != nil
}

func lookup(c *call) (view.Reply, error) {
	typed, edition := c.text("name"), c.readersEdition()
	if c.has("edition") {
		edition, _ = rules.ParseEdition(c.text("edition")) // it is one of the choices
	} else if own := c.ownEntry(typed); own != nil {
		return c.view().Private().Lookup(view.Looked{Entry: own, Edition: edition, FromSheet: true}), nil
	}
	l, err := c.lookUp(edition, typed)
	if played := c.editionPlayed(l); err == nil && !c.has("edition") && played != edition {
		l, err = c.lookUp(played, typed)
	}
	if err != nil {
		return view.Reply{}, err
	}
	name := cmp.Or(l.Entry, &rules.Feature{Name: string(l.Weapon.Name)}).Name
	other, found := lookUpExactly(c.bookOf(l.Edition.Other()), name)
	l.Differs = found && !sameEntry(l, other)
	if l.Entry != nil {
		l.Homebrew = slices.ContainsFunc(slices.Concat(c.book().Rules.Own().Spells, c.book().Rules.Own().Features),
			func(f *rules.Feature) bool { return f.IsCalled(name) })
		c.addText(&l)
	}
	return c.view().Private().Lookup(l), nil
}

// ownEntry returns what the caller's character has of that name that is not in the book, or nil.
func (c *call) ownEntry(typed string) *rules.Feature {
	if own := c.active(); own != nil {
		kit := c.book().Kit(own)
		for _, known := range slices.Concat(kit.Features, kit.Spells) {
			if known.IsCalled(typed) && known.Charged == nil && known.Attack == nil && known.Item == nil &&
				(known.Own || c.book().Entry(own, typed) == nil) {
				return known.Feature
			}
		}
	}
	return nil
}

// editionPlayed returns the edition in which the caller would play what was found.
func (c *call) editionPlayed(l view.Looked) rules.Edition {
	if isHeld(l) {
		return c.book().Rules.Edition
	}
	if own := c.active(); own != nil && !c.gm {
		if edition, differs := own.SpellEditions[l.Entry.Name]; differs {
			return edition
		}
	}
	return l.Edition
}

func sameEntry(a, b view.Looked) bool {
	if a.Entry == nil || b.Entry == nil {
		return reflect.DeepEqual(a.Weapon, b.Weapon)
	}
	x, y := *a.Entry, *b.Entry
	x.Edition = y.Edition
	return reflect.DeepEqual(x, y)
}

// addText finds the SRD's text, which for an entry that only the other edition has is that one's.
func (c *call) addText(l *view.Looked) {
	f, kind := l.Entry, srdtext.Feature
	switch {
	case l.Homebrew:
		return
	case l.IsCondition:
		kind = srdtext.Condition
	case f.Item.Is(rules.Scroll):
		f, kind = &rules.Feature{Name: "Spell Scroll"}, srdtext.Item
	case f.Item != nil:
		kind = srdtext.Item
	case f.IsSpell():
		kind = srdtext.Spell
	}
	l.Edition = max(l.Edition, f.Edition)
	text, fetched := c.tx.Text(l.Edition, srdtext.Keys(kind, f))
	l.Text, l.Fetchable = text, !fetched && len(c.SRDTexts) > 0
	if fetched && text == "" && !l.Differs {
		if text, _ := c.tx.Text(l.Edition.Other(), srdtext.Keys(kind, f)); text != "" {
			l.Text, l.Edition = text, l.Edition.Other()
		}
	}
}

// fetchTexts downloads an edition's files, and keeps their texts once all have come whole.
func fetchTexts(c *call) (view.Reply, error) {
	edition := rules.Edition(c.tap.Args[0])
	files := slices.DeleteFunc(slices.Clone(c.SRDTexts), func(f srdtext.File) bool { return f.Edition != edition })
	if len(files) == 0 {
		return view.Reply{}, errStale
	}
	var fetched bool
	var reply view.Reply
	err := c.read(func() error {
		_, fetched = c.tx.Text(edition, nil)
		reply = c.view().Private().TextsFetched(edition)
		return nil
	})
	if err != nil || fetched {
		return reply, err
	}
	texts := srdtext.Texts{}
	_, err = c.download(func() ([]byte, error) {
		for _, file := range files {
			// Any address will do, since the admin chose it and the digest is pinned.
			data, err := download.Get(c.ctx, file.Address, download.MaxBytes, func(*url.URL) bool { return true })
			if err := cmp.Or(err, texts.Read(file.Kind, data)); err != nil {
				return nil, err
			}
		}
		return nil, c.Store.KeepTexts(c.ctx, edition, texts)
	})
	return reply, err
}
