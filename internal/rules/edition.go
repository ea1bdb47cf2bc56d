package rules

import (
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Edition is a printing of the fifth edition's rules. It only chooses which data is read: no rule depends on it in any
// other way. The zero Edition is 2014.
type Edition uint8

// The editions, oldest first.
const (
	Edition2014 Edition = iota
	Edition2024
)

// Editions lists them, and EditionNames what each is called.
var (
	Editions     = []Edition{Edition2014, Edition2024}
	EditionNames = []string{"2014", "2024"}
)

func (e Edition) String() string { return EditionNames[e] }

// Other returns the edition that this one is not.
func (e Edition) Other() Edition { return Edition2024 - e }

// ParseEdition reads "2014" or "2024", or refuses with those.
func ParseEdition(typed string) (Edition, error) {
	i := slices.Index(EditionNames, strings.TrimSpace(typed))
	if i < 0 {
		return 0, refusal.Newf("There is no edition called “%s”. Use %s.", typed, names.Or(EditionNames))
	}
	return Edition(i), nil
}

// MarshalText writes the year.
func (e Edition) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText is ParseEdition.
func (e *Edition) UnmarshalText(text []byte) (err error) {
	*e, err = ParseEdition(string(text))
	return err
}

// In returns an edition's classes, spells and features, with the table's homebrew among them.
func (b *Book) In(e Edition) *Catalogue {
	if e == b.Rules.Edition {
		return b.Catalogue
	}
	return b.otherEdition()
}

// Of returns the catalogue that a creature's classes, features and spells come from.
func (b *Book) Of(c *Creature) *Catalogue { return b.In(c.Edition) }

// Entry returns the spell or feature that a name means to a creature, or nil. What everyone can do is the campaign's,
// and a spell may have an edition of its own on the sheet.
func (b *Book) Entry(c *Creature, name string) *Feature {
	if common := b.own(name); common != nil && common.Everyone {
		return common
	}
	f := b.Of(c).Feature(name)
	if f == nil {
		return nil
	}
	if edition, differs := c.SpellEditions[f.Name]; differs {
		return b.In(edition).Feature(name)
	}
	return f
}

// commonTo returns what everyone in the campaign can do, and the further attacks that a creature's own edition allows.
func (b *Book) commonTo(c *Creature) []*Known {
	all := slices.Clip(b.everyones)
	if c.Edition == b.Rules.Edition {
		return all
	}
	for _, known := range b.Of(c).everyones {
		if known.FollowsWith() != "" && find(all, known.Name) == nil {
			all = append(all, known)
		}
	}
	return all
}

// EntryOf returns the entry that an effect came from, or nil if the book has none of its name.
func (b *Book) EntryOf(e *Effect) *Feature { return b.In(e.Edition).own(e.Name) }

// NewCreature is New, in the campaign's edition.
func (b *Book) NewCreature(name string) *Creature {
	c := New(name)
	c.Edition = b.Rules.Edition
	return c
}

// SetEdition changes the edition of the whole sheet, each of its spells included.
func (s *Sheet) SetEdition(e Edition) { s.Edition, s.SpellEditions = e, nil }
