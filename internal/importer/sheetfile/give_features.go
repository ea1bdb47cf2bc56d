package sheetfile

import (
	"slices"
	"strings"

	"gambeson/internal/importer/features"
	"gambeson/internal/rules"
)

// featureGiver matches a file's features to the book's.
type featureGiver struct {
	*Sheet
	book    *rules.Book
	c       *rules.Creature
	report  *Report
	kit     *rules.Kit
	offered classFeatures
}

// giveFeatures takes subclasses first, so that what they bring is not listed again.
func (s *Sheet) giveFeatures(b *rules.Book, c *rules.Creature, r *Report) {
	g := featureGiver{s, b, c, r, b.Kit(c), classFeaturesIn(b.Of(c))}
	for _, class := range s.Classes {
		if class.Subclass != "" {
			g.give(class.Subclass, subclassNamed(b.Of(c), class.Subclass))
		}
	}
	for _, subclasses := range []bool{true, false} { // an old file has its subclass among its features
		for _, name := range s.Features {
			f := featureNamed(b.Of(c), name)
			if edition, stated := s.editions[name]; stated && f == nil {
				f = featureNamed(b.In(edition), name)
			}
			if !s.accountsFor(name) && subclasses == g.offered.subclasses[f] {
				g.give(name, f)
			}
		}
	}
	for _, name := range slices.Clone(r.Unknown.Features) { // Foundry names a choice and its answer as one
		if choice, _, joined := strings.Cut(name, ", "); joined {
			if f := featureNamed(b.Of(c), choice); f != nil && f.Pick != nil {
				g.settle(b.Know(c, f))
			}
		}
	}
	for _, choice := range g.kit.Unpicked() {
		g.settle(choice)
	}
	r.Unknown.Features = slices.DeleteFunc(r.Unknown.Features,
		func(name string) bool { return hasVersion(g.kit, name) })
}

func (g *featureGiver) give(name string, f *rules.Feature) {
	switch {
	case f != nil && (g.kit.Known(f.Name) != nil || f.Everyone):
	case f == nil || f.Item != nil || hasVersion(g.kit, name) && !strings.Contains(f.Name, "(") || !g.isMeant(name, f):
		g.report.Unknown.Features = append(g.report.Unknown.Features, name)
	default:
		g.add(f)
	}
}

func (g *featureGiver) add(f *rules.Feature) {
	g.c.Features = append(g.c.Features, f.Name)
	g.kit = g.book.Kit(g.c)
}

// sameIn2024 are the features that 2024 keeps as they were, though its SRD leaves them out.
var sameIn2024 = []string{"Dueling"}

// isMeant refuses what only the other edition has, unless the file says that it is of that edition: the 2024 Great
// Weapon Master shares little with 2014's but its name.
func (g *featureGiver) isMeant(name string, f *rules.Feature) bool {
	edition, stated := g.editions[name]
	if !stated {
		edition = g.Edition
	}
	listed := slices.Contains(g.book.In(edition).Features(), f) || slices.Contains(sameIn2024, f.Name)
	switch {
	case !listed && !slices.Contains(g.book.Of(g.c).Features(), f), !g.offered.fits(g.c, f, g.origins[name]):
		return false
	case !listed:
		g.report.Borrowed = append(g.report.Borrowed, f.Name)
	}
	return true
}

// hasVersion reports whether a kit has a feature as the book names it for one class or choice, such as
// "Channel Divinity (Paladin)".
func hasVersion(kit *rules.Kit, name string) bool {
	key := features.Key(name)
	return slices.ContainsFunc(kit.Features, func(k *rules.Known) bool {
		return strings.Contains(k.Name, " (") && features.Key(k.Name) == key
	})
}

// settle makes a choice that the file words in its own way: "Drow Lineage", "Fiendish Legacy, Abyssal", or a breath
// whose type only the character's resistance tells. It leaves one open if several would fit.
func (g *featureGiver) settle(choice *rules.Known) {
	var named, resisted []string
	for _, option := range choice.Pick {
		bare, remark, _ := strings.Cut(strings.TrimSuffix(option, ")"), " (")
		isType := damageType(scalar(remark)) != ""
		if isType && slices.ContainsFunc(g.Resist, func(s rules.Susceptibility) bool {
			return s.Type == damageType(scalar(remark))
		}) {
			resisted = append(resisted, option)
		}
		if !isType && slices.ContainsFunc(g.report.Unknown.Features, func(name string) bool {
			return hasWords(name, bare)
		}) {
			named = append(named, option)
		}
	}
	found := slices.Concat(named, resisted)
	if len(found) == 1 && !g.offered.subclasses[g.book.Entry(g.c, found[0])] {
		g.add(g.book.Entry(g.c, found[0]))
		g.report.Unknown.Features = slices.DeleteFunc(g.report.Unknown.Features,
			func(name string) bool { return hasWords(name, found[0]) })
	}
}

// hasWords reports whether a name has all the words of another, in any order.
func hasWords(name, other string) bool {
	words := func(text string) []string {
		return strings.FieldsFunc(features.Slug(text), func(r rune) bool { return strings.ContainsRune("-:()", r) })
	}
	own := words(name)
	return !slices.ContainsFunc(words(other), func(word string) bool { return !slices.Contains(own, word) })
}
