package sheetfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// featureNamed returns the book's feature that a file means, or nil. Files add remarks in brackets, and put
// "Channel Divinity:" or "Ki:" in front.
func featureNamed(b *rules.Book, name string) *rules.Feature {
	bare, _, _ := strings.Cut(name, " (")
	bare, _, _ = strings.Cut(bare, " - ")
	_, last, _ := strings.Cut(bare, ": ")
	for _, spelling := range []string{name, bare, last} {
		if f := b.Feature(spelling); f != nil && !f.IsSpell() {
			return f
		}
	}
	return nil
}

func isSubclass(f *rules.Feature) bool { return f.Class != nil && f.Grants != nil }

// modernSubclass turns a subclass's name of 2024 into its short one of 2014.
var modernSubclass = strings.NewReplacer("Warrior of the ", "", " Patron", "", " Sorcery", "", "Evoker", "Evocation")

// subclassNamed returns the book's subclass that a file means, or nil.
func subclassNamed(b *rules.Book, name string) *rules.Feature {
	return cmp.Or(featureNamed(b, name), featureNamed(b, modernSubclass.Replace(name)))
}

// wizardsName is the start of "Tasha's Hideous Laughter", which the SRD calls Hideous Laughter.
var wizardsName = regexp.MustCompile(`^\pL+['’]s `)

// spellNamed returns the book's spell that a file means, or nil.
func spellNamed(b *rules.Book, name string) *rules.Feature {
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
var inNumbers = regexp.MustCompile(`^(spellcasting|pact-magic|unarmored-defense|natural-armor|expertise|fighting-style|tough|` +
	`dwarven-toughness|resilient|skilled|(bonus|tool|skill)-proficienc(y|ies)|damage-resistance|.*-(weapon|armor|combat)-training|.*-spells|background:.*)$`)

// accountsFor reports whether a feature needs neither an entry of the book nor a mention.
func (s *Sheet) accountsFor(feature string) bool {
	key := featureKey(feature)
	return inNumbers.MatchString(key) || key == "defense" && !s.Gear.DefenceStyle // where the file does not count it, a note says so
}

// thirdCasters are the subclasses that cast with Intelligence, at a third of their level.
var thirdCasters = []string{"eldritch-knight", "arcane-trickster"}

// outsideCasting returns all the slots of a character that has some from outside the book's classes, and otherwise none.
func (s *Sheet) outsideCasting(b *rules.Book) (casting rules.Spellcasting) {
	var known []rules.ClassLevel
	outside, alone := 0, 0 // caster levels beside other classes that cast, and without any
	for _, class := range s.Classes {
		name := rules.ClassName(class.Name)
		switch own := b.Class(name); {
		case own == nil && name == "artificer":
			outside, alone = outside+(class.Level+1)/2, alone+(class.Level+1)/2
		case slices.Contains(thirdCasters, slug(class.Subclass)) && class.Level >= 3:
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
	caster.Classes = append(slices.Clip(known), rules.ClassLevel{Class: "wizard", Level: outside})
	casting.Slots = b.Kit(caster).Slots
	return casting
}
