package rules

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Carried is an item on a sheet. Whatever is there is worn or in hand, and attuned.
type Carried struct {
	// Name is its entry's, and Base the weapon or the armour that it is, if it is one.
	Name string `json:"name"`
	Base string `json:"base,omitzero"`
	// Count is how many are left of what is used up. What everyone may use stays listed at 0, and so stays counted.
	Count int `json:"count,omitzero"`
	// Raise is its entry's, kept here since a score is read with no book.
	Raise *Raise `json:"raise,omitzero"`
}

// The limits on what a creature carries.
const (
	MaxItems     = 60
	MaxItemCount = 999
)

// Label names it, and its saved attack if it is a weapon: as its entry or, for a plain bonus, "Longsword +1".
func (i Carried) Label() string {
	kind, plus, isBonus := strings.Cut(i.Name, " +")
	if isBonus && i.Base != "" && !strings.Contains(kind, " ") {
		return names.Title(Armour(i.Base).Label()) + " +" + plus
	}
	return i.Name
}

func validateItems(items []Carried) error {
	err := within("number of items", len(items), 0, MaxItems)
	for _, i := range items {
		err = cmp.Or(err, named(i.Name), named(cmp.Or(i.Base, "none")), i.Raise.validate(),
			within("count of an item", i.Count, 0, MaxItemCount))
	}
	return err
}

// Carrying returns the item with this label, or nil. Callers must not change it.
func (s *Sheet) Carrying(label string) *Carried {
	for i := range s.Items {
		if s.Items[i].Label() == label {
			return &s.Items[i]
		}
	}
	return nil
}

// raised returns a score as the sheet's items leave it. One that sets it counts after any that add to it.
func (s *Sheet) raised(a Ability, score int) int {
	least := score
	for i := range s.Items {
		if r := s.Items[i].Raise; r != nil && r.By > 0 {
			score = r.Lift(a, score)
		} else {
			least = r.Lift(a, least)
		}
	}
	return max(score, least)
}

// Carry lists an item, in the place of any with its label, and changes nothing else.
func (s *Sheet) Carry(item Carried) {
	s.Items = slices.Clone(s.Items)
	if had := s.Carrying(item.Label()); had != nil {
		*had = item
	} else {
		s.Items = append(s.Items, item)
	}
}

func (s *Sheet) unlist(label string) {
	s.Items = slices.DeleteFunc(slices.Clone(s.Items), func(i Carried) bool { return i.Label() == label })
}

// UseUp takes some off the count of an item.
func (s *Sheet) UseUp(f *Feature, count int) {
	had := s.Carrying(f.Name)
	switch {
	case had == nil:
	case had.Count > count || f.Everyone:
		s.Carry(Carried{Name: f.Name, Count: max(0, had.Count-count)})
	default:
		s.unlist(f.Name)
	}
}

// Wears reports whether an item works. Armour or a shield does only while the gear is still what the item made it.
func (s *Sheet) Wears(item Carried, entry *Item) bool {
	switch entry.Kind {
	case MagicArmour:
		return s.Gear.Armour == Armour(item.Base) && s.Gear.Magic >= entry.Plus && (s.Gear.Mithril || !entry.Mithril)
	case MagicShield:
		return s.Gear.Shield != "" && s.Gear.ShieldMagic >= entry.Plus
	default:
		return true
	}
}

// ItemGrant is an item that is being given.
type ItemGrant struct {
	Entry *Feature
	// Base may be empty, for the armour that is worn if that fits, and otherwise the item's usual one.
	Base string
	// Count may be 0, for one.
	Count int
}

// Give puts an item on a creature. Armour and a shield are put on, in the place of any other such item, which is
// returned. A weapon becomes a saved attack, and hit points follow whatever the item does to them.
func (b *Book) Give(c *Creature, gift ItemGrant) (item Carried, replaced string, err error) {
	f := gift.Entry
	item = Carried{Name: f.Name, Raise: f.Item.Raise}
	item.Base, err = b.baseFor(c, f, gift.Base)
	if err != nil {
		return item, "", err
	}
	had := c.Carrying(item.Label())
	if f.Item.UsedUp() {
		item.Count = max(1, gift.Count) + cmp.Or(had, &Carried{}).Count
	}
	switch {
	case gift.Count > 1 && !f.Item.UsedUp():
		return item, "", refusal.Newf("%s is not used up, and a second adds nothing. Leave `count` out.", f.Name)
	case item.Count > MaxItemCount:
		return item, "", refusal.Newf("That would make %d of %s, and the limit is %d.", item.Count, f.Name,
			MaxItemCount)
	case had == nil && len(c.Items) >= MaxItems:
		return item, "", refusal.Newf("%s carries %d items, which is the limit. Remove one first.", c.Name, MaxItems)
	}
	if err := b.checkAttunement(c, item, f.Item); err != nil {
		return item, "", err
	}
	for _, other := range c.Items {
		if f.Item.displaces(b.Item(other.Name)) && other.Label() != item.Label() {
			replaced = other.Label()
			b.Take(c, other)
		}
	}
	b.refit(c, func() {
		c.Carry(item)
		err = c.equip(item, f.Item)
	})
	return item, replaced, err
}

// displaces reports whether the item cannot be had together with another, which may be nil.
func (i *Item) displaces(other *Feature) bool {
	return i.Is(MagicArmour, MagicShield) && other != nil && other.Item.Kind == i.Kind
}

// checkAttunement refuses an item that a creature would have to attune to, and has no room for.
func (b *Book) checkAttunement(c *Creature, item Carried, entry *Item) error {
	var attuned []string
	for _, other := range c.Items {
		f := b.Item(other.Name)
		if f != nil && f.Item.Attune && !entry.displaces(f) && other.Label() != item.Label() {
			attuned = append(attuned, other.Label())
		}
	}
	most := 3
	if b.Quality(c, AttunesMore, Occasion{}) != "" {
		most++
	}
	if !entry.Attune || len(attuned) < most {
		return nil
	}
	return refusal.Newf("%s needs attunement, and %s can be attuned to only %d items. Remove %s first.", item.Name,
		c.Name, most, names.Or(attuned))
}

const usualWeapon = "Longsword"

// baseFor settles which weapon or armour an item is.
func (b *Book) baseFor(c *Creature, f *Feature, typed string) (string, error) {
	bases := b.BasesOf(f.Item)
	fits := func(a Armour) bool { return slices.Contains(bases, string(a)) }
	worn := f.Item.Kind == MagicArmour && fits(b.ArmourRow(c.Gear).Armour)
	switch {
	case typed != "" && bases == nil:
		return "", refusal.Newf("%s is no weapon and no armour. Leave `base` out.", f.Name)
	case typed != "":
		weapon, _, _ := b.ParseWeapon(typed)
		for _, base := range []string{string(weapon), string(ArmourCalled(typed))} {
			if slices.Contains(bases, base) {
				return base, nil
			}
		}
		i, err := names.Pick("kind of "+f.Name, typed, bases)
		return bases[i], err
	case worn:
		return string(c.Gear.Armour), nil
	case c.Carrying(f.Name) != nil:
		return c.Carrying(f.Name).Base, nil
	case f.Item.Bases != nil:
		return bases[0], nil
	case f.Item.Kind == MagicArmour:
		return "", refusal.Newf("Which armour is it? %s wears none, so name one in `base`, like `base:chain-mail`.",
			c.Name)
	case f.Item.Kind == MagicWeapon:
		return usualWeapon, nil
	}
	return "", nil
}

// equip makes the gear or the saved attack what an item says.
func (c *Creature) equip(item Carried, entry *Item) (err error) {
	switch g := &c.Gear; entry.Kind {
	case MagicArmour:
		if g.Armour != Armour(item.Base) {
			g.Wear(Armour(item.Base))
		}
		g.Magic, g.Mithril = cmp.Or(entry.Plus, g.Magic), g.Mithril || entry.Mithril
	case MagicShield:
		g.Shield, g.ShieldMagic = cmp.Or(g.Shield, Steel), cmp.Or(entry.Plus, g.ShieldMagic)
	case MagicWeapon:
		_, err = c.Learn(entry.Attack(item))
	default:
	}
	return err
}

// Attack returns the saved attack of a weapon.
func (i *Item) Attack(item Carried) Attack {
	a := Attack{Name: item.Label(), Weapon: WeaponName(item.Base), Magic: i.Plus, Range: i.Thrown}
	a.Magical = true
	if i.Finesse {
		a.Is |= finesse
	}
	if i.Thrown.Normal > 0 {
		a.Is |= thrown
	}
	return a
}

// Take takes an item off a creature, with its saved attack. Armour and a shield stay on, without their magic.
func (b *Book) Take(c *Creature, item Carried) {
	entry := &Item{}
	if f := b.Item(item.Name); f != nil {
		entry = f.Item
	}
	b.refit(c, func() {
		switch g := &c.Gear; {
		case !c.Wears(item, entry):
		case entry.Kind == MagicArmour:
			g.Magic, g.Mithril = g.Magic-entry.Plus, g.Mithril && !entry.Mithril
		case entry.Kind == MagicShield:
			g.ShieldMagic -= entry.Plus
		case entry.Kind == MagicWeapon:
			c.Forget(item.Label())
		}
		c.unlist(item.Label())
		c.SetUsed(item.Name, 0)
	})
}

// refit makes a change to a creature's items, and moves its hit points by what that does to them.
func (b *Book) refit(c *Creature, change func()) {
	c.kit = nil
	before := b.TypicalHP(c)
	change()
	sheet := c.Sheet
	sheet.MaxHP = min(max(1, sheet.MaxHP+b.TypicalHP(c)-before), MaxHP)
	c.Resheet(sheet)
}
