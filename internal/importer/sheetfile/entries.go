package sheetfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/importer/features"
	"gambeson/internal/rules"
)

// featureNamed returns the book's feature that a file means, or nil. Files add remarks in brackets, and put
// "Channel Divinity:" or "Ki:" in front.
func featureNamed(b *rules.Catalogue, name string) *rules.Feature {
	bare, _, _ := strings.Cut(name, " (")
	bare, _, _ = strings.Cut(bare, " - ")
	_, last, _ := strings.Cut(bare, ": ")
	for _, spelling := range []string{name, bare, last} {
		if f := b.AtHand(spelling); f != nil && !f.IsSpell() && f.Item == nil {
			return f
		}
	}
	return nil
}

// origin is the kind of thing that gave a character a feature. It is empty if the file does not say.
type origin string

const (
	fromClass origin = "class"
	fromRace  origin = "race"
	fromFeat  origin = "feat"
)

// classFeatures is how the book's classes come by their features.
type classFeatures struct {
	book *rules.Catalogue
	// classes has the classes that bring a feature at some level.
	classes map[*rules.Feature][]rules.ClassName
	// granted are those that a subclass brings, and picked those that a class or a subclass chooses among.
	subclasses, granted, picked map[*rules.Feature]bool
}

func classFeaturesIn(b *rules.Catalogue) classFeatures {
	o := classFeatures{
		book: b, classes: map[*rules.Feature][]rules.ClassName{},
		subclasses: map[*rules.Feature]bool{}, granted: map[*rules.Feature]bool{}, picked: map[*rules.Feature]bool{},
	}
	for _, class := range b.ClassNames() {
		for _, f := range o.features(b.Class(class).Features) {
			o.classes[f] = append(o.classes[f], class)
			for _, name := range f.Pick {
				o.addChoice(b.Feature(name))
			}
		}
	}
	return o
}

func (o classFeatures) addChoice(f *rules.Feature) {
	o.picked[f] = true
	if f == nil || f.Class == nil || len(f.Grants) < 2 { // a subclass brings features at several levels
		return
	}
	o.subclasses[f] = true
	for _, granted := range o.features(f.Grants) {
		o.granted[granted] = true
	}
}

func (o classFeatures) features(byLevel map[int][]string) (all []*rules.Feature) {
	for _, level := range byLevel {
		for _, name := range level {
			if f := o.book.Feature(name); f != nil {
				all = append(all, f)
			}
		}
	}
	return all
}

// fits reports whether a feature of the book, which the character does not yet have, is the one that its file
// means. A name is not enough: another domain's Divine Strike, and a manoeuvre called Parry, are not the book's.
func (o classFeatures) fits(c *rules.Creature, f *rules.Feature, from origin) bool {
	isOwnClass := func(class rules.ClassLevel) bool { return slices.Contains(o.classes[f], class.Class) }
	switch {
	case f != plainRules().Of(c).Feature(f.Name): // the table's own
		return true
	case book.Trait(f.Name) != nil:
		return from == fromRace && !strings.ContainsAny(f.About, "0123456789")
	case o.subclasses[f]:
		return from != fromRace && plainRules().CouldLearn(c, f)
	case o.classes[f] != nil:
		return from != fromRace && (f.Class == nil || slices.ContainsFunc(c.Classes, isOwnClass))
	case o.granted[f]:
		return false
	case o.picked[f] || f.Class != nil: // an option, which a feat may give too
		return from != fromRace
	}
	return from != fromClass
}

// subclassOf2014 turns a subclass's name of 2024 into its short one of 2014.
var subclassOf2014 = strings.NewReplacer("Warrior of the ", "", " Patron", "", " Sorcery", "", "Evoker", "Evocation")

// subclassNamed returns the book's subclass that a file means, or nil.
func subclassNamed(b *rules.Catalogue, name string) *rules.Feature {
	return cmp.Or(featureNamed(b, name), featureNamed(b, subclassOf2014.Replace(name)))
}

// wizardsName is the start of "Tasha's Hideous Laughter", which the SRD calls Hideous Laughter.
var wizardsName = regexp.MustCompile(`^\pL+['’]s `)

// spellNamed returns the book's spell that a file means, or nil.
func spellNamed(b *rules.Catalogue, name string) *rules.Feature {
	bare, _, _ := strings.Cut(name, " (")
	unsigned := wizardsName.ReplaceAllString(bare, "")
	spellings := []string{name, bare, unsigned}
	if unsigned != bare { // Bigby's Hand is Arcane Hand, and Nystul's Magic Aura the Arcanist's
		spellings = append(spellings, "Arcane "+unsigned, "Arcanist's "+unsigned)
	}
	for _, spelling := range spellings {
		if f := b.Feature(spelling); f != nil && f.IsSpell() {
			return f
		}
	}
	return nil
}

// inNumbers matches the keys of features whose whole work is in a Sheet's numbers, or in a class's slots.
var inNumbers = regexp.MustCompile(`^(spellcasting|pact-magic|unarmored-defense|natural-armor|expertise|` +
	`fighting-style|tough|dwarven-toughness|resilient|skilled|(bonus|tool|skill)-proficienc(y|ies)|` +
	`damage-resistance|.*-(weapon|armor|combat)-training|.*-spells|background:.*)$`)

// accountsFor reports whether a feature needs neither an entry of the book nor a mention.
func (s *Sheet) accountsFor(feature string) bool {
	key := features.Key(feature)
	// Where the file does not count it, a note says so.
	return inNumbers.MatchString(key) || key == "defense" && !s.Gear.DefenceStyle
}

// thirdCasters are the subclasses that cast with Intelligence, at a third of their level.
var thirdCasters = []string{"eldritch-knight", "arcane-trickster"}

// outsideCasting returns all the slots of a character that has some from outside the book's classes, and
// otherwise none.
func (s *Sheet) outsideCasting(b *rules.Book) (casting rules.Spellcasting) {
	var known []rules.ClassLevel
	outside, alone := 0, 0 // caster levels beside other classes that cast, and without any
	for _, class := range s.Classes {
		name := rules.ClassName(class.Name)
		switch own := b.In(s.Edition).Class(name); {
		case own == nil && name == "artificer":
			outside, alone = outside+(class.Level+1)/2, alone+(class.Level+1)/2
		case slices.Contains(thirdCasters, features.Slug(class.Subclass)) && class.Level >= 3:
			outside, alone = outside+class.Level/3, alone+(class.Level+2)/3
		case own != nil && own.Slots != "":
			known = append(known, rules.ClassLevel{Class: name, Level: class.Level})
		}
	}
	if outside == 0 {
		return casting
	}
	if known == nil {
		casting.Ability, outside = rules.INT, alone
	}
	caster := rules.New("Caster")
	caster.Edition = s.Edition
	caster.Classes = append(slices.Clip(known), rules.ClassLevel{Class: "wizard", Level: outside})
	casting.Slots = b.Kit(caster).Slots
	return casting
}
