package sheetfile

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/importer/features"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// ownAction is an entry made of one of the file's actions, with the feature that it belongs to.
type ownAction struct {
	*rules.Feature
	from string
}

// addAction passes over one that gives nothing to tap or to count.
func (d *builder) addAction(p *power) {
	rolls := p.save != "" || p.attack != "" && p.damage != nil || p.healing != nil || p.temporary != nil
	if (rolls || p.Time != "" || !p.Uses.IsZero()) && p.Name != "" && len(d.powers) < maxSpells+maxFeatures {
		if p.Time == "" { // whatever the file calls special
			p.Time = rules.Free
		}
		d.powers = append(d.powers, p)
	}
}

// writeEntries does the slow work of reading descriptions, for all that the built-in book may lack.
func (d *builder) writeEntries() {
	d.ownSpells = map[string]*rules.Feature{}
	read := 0
	for _, p := range d.powers {
		if p.IsSpell() && spellNamed(plainRules().In(d.Edition), p.Name) != nil {
			continue
		}
		read += min(len(p.markup), maxMarkup)
		if read > maxAllMarkup {
			p.markup = ""
		}
		if p.IsSpell() {
			d.ownSpells[p.Name] = p.entry()
		} else {
			d.ownActions = append(d.ownActions, ownAction{p.entry(), p.from})
		}
	}
}

func (s *Sheet) giveSpells(b *rules.Book, c *rules.Creature, r *Report) {
	var made []*rules.Feature
	editions := map[string]rules.Edition{}
	for _, name := range s.Spells {
		edition := *cmp.Or(s.listings[name].edition, &s.Edition)
		switch f := spellNamed(b.In(edition), name); {
		case f == nil && s.ownSpells[name] == nil:
			r.Unknown.Spells = append(r.Unknown.Spells, name)
		case f == nil:
			made = append(made, s.ownSpells[name])
		case !slices.Contains(c.Spells, f.Name):
			c.Spells = append(c.Spells, f.Name)
			s.giveFreeCasts(b, c, f, name)
			if !slices.Contains(b.In(edition).Spells(), f) {
				r.Borrowed = append(r.Borrowed, f.Name)
			}
			if f != b.Entry(c, f.Name) {
				editions[f.Name] = edition
			}
		}
	}
	if len(editions) > 0 {
		c.SpellEditions = editions
	}
	// Where there is no room for all, those that roll something come first.
	for _, rolls := range []bool{true, false} {
		for _, f := range made {
			switch {
			case rolls != (f.Do != nil):
			case keepOwn(c, f, r):
				c.Spells = append(c.Spells, f.Name)
				s.giveFreeCasts(b, c, f, f.Name)
			default:
				r.Unknown.Spells = append(r.Unknown.Spells, f.Name)
			}
		}
	}
}

// giveFreeCasts counts the castings that a feat or a race gives to one who has no slot for the spell.
func (s *Sheet) giveFreeCasts(b *rules.Book, c *rules.Creature, spell *rules.Feature, listedAs string) {
	free := s.listings[listedAs].free
	if free <= 0 || b.Kit(c).HighestSlot(c) >= spell.LowestSlot() {
		return
	}
	if c.Casting == nil {
		c.Casting = &rules.Spellcasting{}
	}
	c.Casting.Innate = append(c.Casting.Innate, rules.Innate{Spell: spell.Name, PerDay: min(free, maxUses)})
}

func keepOwn(c *rules.Creature, f *rules.Feature, r *Report) bool {
	taken := slices.ContainsFunc(c.Traits, func(other *rules.Feature) bool { return other.IsCalled(f.Name) })
	if taken || len(c.Traits) == rules.MaxTraits {
		return false
	}
	c.Traits, r.Made = append(c.Traits, f), append(r.Made, f)
	return true
}

// giveActions makes entries of the actions whose features the book does not play. It must follow giveFeatures.
func (s *Sheet) giveActions(b *rules.Book, c *rules.Creature, r *Report) {
	kit, unknown := b.Kit(c), slices.Clone(r.Unknown.Features)
	for _, action := range s.ownActions {
		f := *action.Feature
		played := func(name string) bool {
			inBook := featureNamed(b.Of(c), name)
			return hasVersion(kit, name) || inBook != nil && (inBook.Everyone || kit.Known(inBook.Name) != nil)
		}
		if played(f.Name) || action.from != "" && !slices.Contains(unknown, action.from) || c.Saved(f.Name) != nil {
			continue
		}
		// "Channel Divinity: Path to the Grave" takes a use of the first.
		if pool, _, named := strings.Cut(f.Name, ": "); named && f.Uses.IsZero() {
			if known := kit.Known(pool); known != nil && known.Most > 0 {
				f.Spends = pool
			}
		}
		if b.Of(c).AtHand(f.Name) != nil { // a namesake, such as the manoeuvre Parry
			f.Name = names.Clip(f.Name, names.MaxLength-len(ownMark)) + ownMark
		}
		if keepOwn(c, &f, r) {
			r.Unknown.Features = slices.DeleteFunc(r.Unknown.Features, func(name string) bool {
				return features.Key(name) == features.Key(f.Name)
			})
		}
	}
}

const ownMark = " (own)"
