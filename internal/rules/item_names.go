package rules

import (
	"slices"
	"strings"
	"unicode"

	"gambeson/internal/names"
)

// People and character files word one item in many ways: "+1 longsword" and "Longsword, +1", "Potion of Healing
// (Greater)", "Vorpal Scimitar". So names are compared as sets of words.

var (
	itemSpellings = strings.NewReplacer("+ ", "+", "'", "", "’", "", "armor", "armour", "defense", "defence", "colour",
		"color", "potions", "potion", "long sword", "longsword", "short sword", "shortsword", "great sword",
		"greatsword",
		"chainmail", "chain mail", "full plate", "plate", "+", " +")
	idleWords = []string{"of", "the", "spell", "legacy"}
	// anyBase are the words that a weapon's or an armour's own name takes the place of.
	anyBase = []string{"weapon", "sword", "axe", "armour", "mail", "plate", "chain"}
)

// wordSet returns the words that matter in a name, sorted.
func wordSet(name string) []string {
	words := strings.FieldsFunc(itemSpellings.Replace(names.Fold(name)), func(r rune) bool {
		return r != '+' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	slices.Sort(words)
	return lessWords(slices.Compact(words), idleWords)
}

func lessWords(words, others []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(others, word) })
}

// ItemFinder recognises items however they are worded.
type ItemFinder struct {
	book *Book
	// whole has each item under its words, and based the weapons and armours without their anyBase words.
	whole, based map[string]*Feature
}

// ItemFinder takes about a millisecond, so whoever has many names to find keeps it.
func (b *Book) ItemFinder() ItemFinder {
	finder := ItemFinder{b, map[string]*Feature{}, map[string]*Feature{}}
	for _, f := range b.Items() {
		for _, name := range append([]string{f.Name}, f.Also...) {
			words := wordSet(name)
			finder.whole[strings.Join(words, " ")] = f
			if f.Item.Is(MagicWeapon, MagicArmour) {
				finder.based[basedKey(f.Item.Kind, words)] = f
			}
		}
	}
	return finder
}

func basedKey(kind ItemKind, words []string) string {
	return string(kind) + ":" + strings.Join(lessWords(words, anyBase), " ")
}

// Find returns the item that a name means, or nil, and the standard weapon or armour that the name says it is, if any.
func (finder ItemFinder) Find(typed string) (item *Feature, base string) {
	words := wordSet(typed)
	if f := finder.whole[strings.Join(words, " ")]; f != nil {
		return f, ""
	}
	if slices.Contains(words, "scroll") {
		return finder.scroll(lessWords(words, []string{"scroll"})), ""
	}
	longest := 0 // half plate is not plate
	for _, kind := range []ItemKind{MagicWeapon, MagicArmour} {
		for _, name := range finder.book.BasesOf(&Item{Kind: kind}) {
			own := wordSet(name)
			f := finder.based[basedKey(kind, lessWords(words, own))]
			if f != nil && len(own) > longest && len(lessWords(own, words)) == 0 {
				item, base, longest = f, name, len(own)
			}
		}
	}
	return item, base
}

func (finder ItemFinder) scroll(words []string) *Feature {
	called := func(name string) bool { return slices.Equal(wordSet(name), words) }
	for _, spell := range finder.book.Spells() {
		if called(spell.Name) || slices.ContainsFunc(spell.Also, called) {
			return ScrollOf(spell)
		}
	}
	for _, name := range finder.book.borrowable() {
		if called(name) && finder.book.Feature(name).IsSpell() {
			return ScrollOf(finder.book.Feature(name))
		}
	}
	return nil
}

// BasesOf lists the standard weapons or armours that an item may be. It is empty for the other kinds.
func (b *Book) BasesOf(i *Item) []string {
	switch {
	case i.Bases != nil:
		return i.Bases
	case i.Kind == MagicWeapon:
		return names.Strings(slices.DeleteFunc(b.WeaponNames(), func(name WeaponName) bool {
			return b.Weapon(name).Is&unarmed != 0
		}))
	case i.Kind == MagicArmour:
		return names.Strings(StandardArmours())
	}
	return nil
}
