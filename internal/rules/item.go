package rules

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Item makes a feature a thing that is carried. The feature's uses are its charges.
type Item struct {
	Kind ItemKind `json:"kind"`
	// Bases are the standard weapons or armours that it may be, the usual one first. With none it may be any.
	Bases []string `json:"is,omitempty"`
	// Plus becomes the magic of the weapon, the armour or the shield, and Mithril the armour's.
	Plus    int  `json:"plus,omitzero"`
	Mithril bool `json:"mithril,omitzero"`
	// Attune says that it needs attunement.
	Attune bool `json:"attune,omitzero"`
	// Finesse and Thrown give a weapon those properties.
	Finesse bool   `json:"finesse,omitzero"`
	Thrown  Range  `json:"thrown,omitzero"`
	Raise   *Raise `json:"raise,omitzero"`
	// Regains is how many charges a long rest brings back, if not all. Fragile has the last one destroy it, one time in
	// twenty.
	Regains Amount `json:"regains,omitzero"`
	Fragile bool   `json:"fragile,omitzero"`
	// DC takes the place of its user's, and 8 less of its user's bonus to hit.
	DC    int         `json:"dc,omitzero"`
	Casts []ItemSpell `json:"casts,omitempty"`
}

// ItemSpell is a spell that an item casts.
type ItemSpell struct {
	Spell   string `json:"spell"`
	Charges int    `json:"charges,omitzero"`
	// Level is what it is cast at, if not its lowest. Each further charge is a level higher, as far as UpTo.
	Level int `json:"level,omitzero"`
	UpTo  int `json:"up-to,omitzero"`
	// These take the place of the spell's own.
	Range   Feet     `json:"range,omitzero"`
	Area    Area     `json:"area,omitzero"`
	Choices []string `json:"choices,omitempty"`
}

// ItemKind is how an item is carried.
type ItemKind string

// The kinds. The last three are used up, and so are counted.
const (
	MagicArmour ItemKind = "armour"
	MagicShield ItemKind = "shield"
	MagicWeapon ItemKind = "weapon"
	WornItem    ItemKind = "worn"
	HeldItem    ItemKind = "held"
	Potion      ItemKind = "potion"
	Scroll      ItemKind = "scroll"
	Supply      ItemKind = "supply"
)

// ItemKinds lists them.
var ItemKinds = []ItemKind{MagicArmour, MagicShield, MagicWeapon, WornItem, HeldItem, Potion, Scroll, Supply}

// UnmarshalText refuses an unknown kind.
func (k *ItemKind) UnmarshalText(text []byte) error {
	return readWord("kind of item", ItemKinds, text, k)
}

// Is reports whether the item, which may be nil, is of one of some kinds.
func (i *Item) Is(kinds ...ItemKind) bool { return i != nil && slices.Contains(kinds, i.Kind) }

// UsedUp reports whether a use takes one of the item, which may be nil.
func (i *Item) UsedUp() bool { return i.Is(Potion, Scroll, Supply) }

// Raise lifts an ability score to To or, with By, by that much and no further than To.
type Raise struct {
	Ability Ability `json:"ability"`
	By      int     `json:"by,omitzero"`
	To      int     `json:"to"`
}

// Lift returns what a raise, which may be nil, makes of a score.
func (r *Raise) Lift(a Ability, score int) int {
	switch {
	case r == nil || r.Ability != a:
		return score
	case r.By > 0:
		return max(score, min(score+r.By, r.To))
	}
	return max(score, r.To)
}

func (r *Raise) validate() error {
	if r == nil {
		return nil
	}
	return cmp.Or(among("ability", cmp.Or(r.Ability, "no ability"), Abilities),
		within("score to raise it to", r.To, 1, MaxScore), within("raise", r.By, 0, MaxScore))
}

// validateItem refuses an item whose keys do not suit its kind or its feature.
func (f *Feature) validateItem() error {
	i := f.Item
	if i == nil {
		return nil
	}
	charged := f.counted() || i.UsedUp()
	err := cmp.Or(
		among("kind of item", cmp.Or(i.Kind, "no kind"), ItemKinds), shortList("weapons or armours", i.Bases),
		within("plus", i.Plus, 0, MaxBonus), within("DC", i.DC, 0, MaxAC), i.Thrown.validate(), i.Raise.validate(),
		within("number of spells", len(i.Casts), 0, maxListItem),
		checkPairings([]pairing{
			{"`item`", true, !f.IsSpell(), "to be under `features`, with no `level`"},
			{"`is`", i.Bases != nil, i.Is(MagicWeapon, MagicArmour), "the kind weapon or armour"},
			{"`plus`", i.Plus != 0, i.Is(MagicWeapon, MagicArmour, MagicShield), "the kind weapon, armour or shield"},
			{"`mithril`", i.Mithril, i.Is(MagicArmour), "the kind armour"},
			{"`finesse` or `thrown`", i.Finesse || i.Thrown != Range{}, i.Is(MagicWeapon), "the kind weapon"},
			{"`regains` or `fragile`", i.Fragile || !i.Regains.IsZero(), f.counted(), "`uses`"},
			{"`uses`", f.counted(), !i.UsedUp(), "a kind that is not used up"},
			{"an item's `raise`", i.Raise != nil, !i.UsedUp(), "to be a step under `do`"},
		}),
	)
	for _, s := range i.Casts {
		err = cmp.Or(err, named(s.Spell), within("charges", s.Charges, 0, maxCount), shortList("choices", s.Choices),
			within("level", s.Level, 0, MaxSlot), within("highest level", s.UpTo, 0, MaxSlot),
			checkPairings([]pairing{
				{"`charges`", s.Charges > 0, charged, "`uses`"}, {"`up-to`", s.UpTo > 0, s.Charges > 0, "`charges`"},
			}))
	}
	return err
}

// checkItem refuses an item that names a weapon, an armour or a spell that the library does not have.
func (l *Library) checkItem(s *Catalogue, i *Item) (err error) {
	if i == nil {
		return nil
	}
	for _, base := range i.Bases {
		if i.Kind == MagicWeapon {
			err = cmp.Or(err, l.CheckWeapon(WeaponName(base)))
		} else {
			err = cmp.Or(err, among("armour", Armour(base), StandardArmours()))
		}
	}
	for _, cast := range i.Casts {
		if spell := s.Feature(cast.Spell); spell == nil {
			err = cmp.Or(err, s.unknown(cast.Spell))
		} else if !spell.IsSpell() {
			err = cmp.Or(err, refusal.Newf("It casts %s, which is no spell. Put that under `grants`.", spell.Name))
		}
	}
	return err
}

const scrollOf = "Scroll of "

// scrollDCs has a scroll's DC, by the level of its spell.
var scrollDCs = [MaxSlot + 1]int{13, 13, 13, 15, 15, 17, 17, 18, 18, 19}

// ScrollOf returns the scroll of a spell.
func ScrollOf(spell *Feature) *Feature {
	return &Feature{
		Name: names.Clip(scrollOf+spell.Name, names.MaxLength), About: "Read it to cast " + spell.Name + " once.",
		Magical: true, Edition: spell.Edition,
		Item: &Item{Kind: Scroll, DC: scrollDCs[*spell.Level], Casts: []ItemSpell{{Spell: spell.Name, Charges: 1}}},
	}
}

// Item returns the item of this name or other name, or nil.
func (s *Catalogue) Item(name string) *Feature {
	if f := s.Feature(name); f != nil && f.Item != nil {
		return f
	}
	if name, isScroll := strings.CutPrefix(name, scrollOf); isScroll {
		if spell := s.Feature(name); spell != nil && spell.IsSpell() {
			return ScrollOf(spell)
		}
	}
	return nil
}

// Items lists the items by name, the table's own among them, and no scrolls.
func (s *Catalogue) Items() []*Feature {
	all := map[string]*Feature{}
	for _, f := range slices.Concat(s.BuiltInItems(), s.features) {
		if s.Item(f.Name) == f { // and not one whose name the table's own feature has taken
			all[f.Name] = f
		}
	}
	return sortedByName(all)
}

// ConferredFor returns a spell as a potion gives its effect: with no concentration, and for a time if that is not 0.
func (f *Feature) ConferredFor(lasts Duration) *Feature {
	given := *f
	given.Concentration, given.Longer, given.Lasts = false, nil, cmp.Or(lasts, f.Lasts)
	return &given
}
