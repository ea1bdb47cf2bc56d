package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Kit is what a sheet comes to under a book: its armour, features, spells and slots. It is immutable.
type Kit struct {
	// Features has those of its classes, those added by name, its stat block's, and its saved actions that force a
	// save.
	Features []*Known
	// Spells are those on the sheet that the book knows.
	Spells []*Known
	// Common are the features that everyone has. They are shared, and so have no Scale; Book.Know gives one.
	Common []*Known
	Slots  Slots
	Pact   Pact
	// CountsSlots is false for a creature with no class and no Spellcasting, which casts freely.
	CountsSlots bool
	// Reactions are the features and spells that are offered at some moment, and Offered those moments.
	Reactions []*Known
	Offered   Moments
	// Legendary are its legendary actions.
	Legendary []*Known
	// HasAura says that one of its features has a zone that is always there.
	HasAura bool
	// Headed is the feature that gives it several heads, or nil.
	Headed *Known

	book      *Book
	catalogue *Catalogue
	armour    worn
	gearTags  Tags
	// unworn is the gear's armour or, if it has none, the unarmoured defence that a feature gives.
	unworn Armour
	traits []*Known // the features that have modifiers or triggers
	scope  scope
	// These are filled in by Ready alone. pace is its speeds with nothing on it, if nothing else can change them.
	arsenal []Armed
	reach   int
	pace    *Movement
}

// Known is a feature as one creature has it.
type Known struct {
	*Feature
	Scale Scale
	// Most is how many uses it has, or 0 if they are not counted.
	Most int
	// Innate marks a spell that takes no slot.
	Innate bool
	// Own marks one that comes from the sheet, and is not in the book.
	Own bool
	// Attack is the saved action that it stands for, if any.
	Attack *Attack
	// Charged is set for a spell that an item casts.
	Charged *Charged

	// lentBy are the classes whose features granted a spell.
	lentBy []ClassName
	scope  scope
}

// Ready keeps a creature's kit with it, which makes every later question quick. The creature must
// be the caller's own, and its sheet must not be edited afterwards; a Clone may be.
func (b *Book) Ready(c *Creature) {
	if c.kit == nil || c.kit.book != b {
		b.ready(c)
	}
}

func (b *Book) ready(c *Creature) {
	for i := range c.Effects {
		b.Link(&c.Effects[i])
	}
	c.kit = b.newKit(c)
	c.kit.pace = b.steadyPace(c)
	c.HP = min(c.HP, c.Maximum()) // a stored creature may have more than its exhaustion allows
	if !b.enchanted(c) {
		c.kit.arsenal = b.Arsenal(c)
		c.kit.reach = b.LongestReach(c)
	}
}

// Kit returns what a creature's sheet comes to.
func (b *Book) Kit(c *Creature) *Kit {
	if c.kit != nil && c.kit.book == b {
		return c.kit
	}
	return b.newKit(c)
}

func (b *Book) newKit(c *Creature) *Kit {
	k := &Kit{book: b, catalogue: b.Of(c), armour: b.worn(c.Gear), CountsSlots: len(c.Classes) > 0 || c.Casting != nil}
	k.gearTags = Facts{}.With(k.armour.on, Armoured).With(k.armour.row.Weight == Heavy,
		HeavyArmoured).With(c.Gear.Shield != "", Shielded).Tags
	k.Slots, k.Pact = b.Of(c).slotsOf(c.Classes)
	if c.Casting != nil && c.Casting.Slots != (Slots{}) {
		k.Slots = c.Casting.Slots
	}
	for _, f := range c.Traits {
		k.add(c, f, f.Class, true)
	}
	for _, cl := range c.Classes {
		if class := b.Of(c).Class(cl.Class); class != nil {
			k.grant(c, class.Features, []ClassName{cl.Class}, 0)
		}
	}
	for _, name := range c.Features {
		k.addNamed(c, name, nil, 0)
	}
	if c.TrueForm != nil && c.TrueForm.OnlySpells {
		k.shedFeatures(c)
	}
	for i := range c.Attacks {
		if a := &c.Attacks[i]; a.Save != nil || a.Cost.counted() || a.Spends != "" || a.Time == Lair {
			k.Features = append(k.Features, b.knownAttack(c, a))
		}
	}
	for _, name := range c.Spells {
		k.addNamed(c, name, nil, 0)
	}
	if b.Hampered(c) {
		k.addNamed(c, untrained, nil, 0)
	}
	k.Common = b.commonTo(c)
	k.addOwnSpells(c)
	k.addItems(c)
	k.index()
	k.unworn = c.Gear.Armour
	switch {
	case k.unworn != "":
	case k.scope.has.Has(CONDefence):
		k.unworn = Barbarian
	case k.scope.has.Has(WISDefence):
		k.unworn = Monk
	}
	return k
}

// shedFeatures leaves a shape its own features, and those of its true form that pay for a spell.
func (k *Kit) shedFeatures(c *Creature) {
	bodily := c.Features[min(len(c.TrueForm.Sheet.Features), len(c.Features)):]
	k.Features = slices.DeleteFunc(k.Features, func(known *Known) bool {
		pays := slices.ContainsFunc(k.Spells, func(spell *Known) bool { return spell.Spends == known.Name })
		return !known.Own && !pays && !slices.Contains(bodily, known.Name)
	})
}

// maxGrantDepth is how far features may bring other features.
const maxGrantDepth = 3

func (k *Kit) grant(c *Creature, byLevel map[int][]string, classes []ClassName, depth int) {
	for level := 1; level <= c.levelIn(classes) && len(byLevel) > 0; level++ {
		for _, name := range byLevel[level] {
			k.addNamed(c, name, classes, depth)
		}
	}
}

// addNamed passes over a name that the book no longer has.
func (k *Kit) addNamed(c *Creature, name string, classes []ClassName, depth int) {
	f := k.book.Entry(c, name)
	switch {
	case f == nil || depth > maxGrantDepth || len(k.Features)+len(k.Spells) >= maxKnown:
	case f.Species && c.TrueForm != nil && c.TrueForm.NoSpecies:
	case f.Everyone && find(k.book.everyones, f.Name) != nil:
	case f.IsSpell():
		if find(k.Spells, f.Name) == nil {
			k.Spells = append(k.Spells, k.book.Know(c, f))
			k.Spells[len(k.Spells)-1].lentBy = classes
		}
	default:
		if classes == nil {
			classes = f.Class
		}
		if k.add(c, f, classes, false) {
			had := len(k.Spells)
			k.grant(c, f.Grants, classes, depth+1)
			if f.counted() && !f.Gives(CastsFree) && f.AtWill == "" {
				ration(c, k.Spells[had:], f)
			}
		}
	}
}

// ration has each casting of some spells take a use of the feature that granted them, unless the creature has learnt
// the spell in a class of its own. A warlock's takes a pact slot, though it has others.
func ration(c *Creature, spells []*Known, feature *Feature) {
	for _, known := range spells {
		learns := func(cl ClassLevel) bool { return slices.Contains(known.Class, cl.Class) }
		if slices.Contains(c.Spells, known.Name) && slices.ContainsFunc(c.Classes, learns) {
			continue
		}
		spell := *known.Feature
		spell.Spends, known.Feature = feature.Name, &spell
		spell.PactSlot = slices.Contains(feature.Class, "warlock") && len(c.Classes) > 1
	}
}

// add reports whether the feature is new. One that two classes give counts once, at its higher level.
func (k *Kit) add(c *Creature, f *Feature, classes []ClassName, own bool) bool {
	known := k.book.know(c, f, classes)
	known.Own = own
	earlier := find(k.Features, f.Name)
	if earlier == nil {
		k.Features = append(k.Features, known)
	} else if !earlier.Own &&
		(known.Most > earlier.Most || known.Most == earlier.Most && known.Scale.Level > earlier.Scale.Level) {
		*earlier = *known
	}
	return earlier == nil
}

func (k *Kit) index() {
	for _, known := range k.Features {
		if known.Time == Legendary {
			k.Legendary = append(k.Legendary, known)
		}
		if known.Heads != nil {
			k.Headed = known
		}
		k.HasAura = k.HasAura || known.Zone != nil && known.Zone.Always
		known.scope = known.Lasting.scope()
		if known.scope != (scope{}) {
			k.traits, k.scope = append(k.traits, known), k.scope.and(known.scope)
		}
	}
	for _, list := range [][]*Known{k.Features, k.Spells} {
		for _, known := range list {
			if known.When != 0 {
				k.Reactions, k.Offered = append(k.Reactions, known), k.Offered|known.When
			}
		}
	}
}

func find(list []*Known, name string) *Known {
	for _, k := range list {
		if k.Name == name {
			return k
		}
	}
	return nil
}

// Known returns the feature or spell of exactly this name that the creature has, or nil.
func (k *Kit) Known(name string) *Known {
	if known := find(k.Features, name); known != nil {
		return known
	}
	return find(k.Spells, name)
}

// Picked returns the one usable feature that the creature has of those which an entry picks between, or nil. The entry
// may be nil.
func (k *Kit) Picked(f *Feature) (picked *Known) {
	if f == nil {
		return nil
	}
	for _, name := range f.Pick {
		known := k.Known(name)
		if known == nil || !known.Usable() {
			continue
		}
		if picked != nil {
			return nil
		}
		picked = known
	}
	return picked
}

// Unpicked lists the choices between features that the sheet has yet to make.
func (k *Kit) Unpicked() []*Known {
	has := func(name string) bool {
		return k.catalogue.Feature(name) != nil && k.Known(k.catalogue.Feature(name).Name) != nil
	}
	return slices.DeleteFunc(slices.Clone(k.Features),
		func(known *Known) bool { return known.Pick == nil || slices.ContainsFunc(known.Pick, has) })
}

// Spell returns a spell of the book as this creature would cast it, whether or not it is on the sheet; or nil.
func (b *Book) Spell(c *Creature, name string) *Known {
	if known := find(b.Kit(c).Spells, name); known != nil {
		return known
	}
	if f := b.Entry(c, name); f != nil && f.IsSpell() {
		return b.Know(c, f)
	}
	return nil
}

// MayReact reports whether the sheet could hold a reaction, without working its kit out.
func (s *Sheet) MayReact() bool {
	return len(s.Classes)+len(s.Features)+len(s.Spells)+len(s.Items) > 0 ||
		slices.ContainsFunc(s.Traits, func(f *Feature) bool { return f.When != 0 })
}

// Know returns a feature of the book with the numbers that this creature would use it with.
func (b *Book) Know(c *Creature, f *Feature) *Known {
	k := b.know(c, f, f.Class)
	if f.AbilityOf != "" && f.Everyone && !f.IsSpell() { // any other is known while the kit is still being made
		k.Scale.Mod = b.Strike(c, Attack{Weapon: f.AbilityOf}).Mod
		k.Scale.ToHit, k.Scale.DC = k.Scale.Mod+c.PB(), 8+k.Scale.Mod+c.PB()
	}
	return k
}

func (b *Book) know(c *Creature, f *Feature, classes []ClassName) *Known {
	k := &Known{Feature: f}
	k.Scale.Level = c.levelIn(classes)
	if lent := !slices.ContainsFunc(classes,
		func(class ClassName) bool { return slices.Contains(f.Class, class) }); lent && f.Class != nil {
		k.Scale.Level = 1 // another class's feature does not grow with this one
	}
	k.Scale.Mod = c.Mod(cmp.Or(f.Ability, b.castingAbility(c, classes)))
	k.Scale.ToHit = k.Scale.Mod + c.PB()
	k.Scale.DC = 8 + k.Scale.ToHit
	if f.counted() {
		k.Most = max(1, f.Uses.Number(&Values{Scale: k.Scale, Of: c}))
		if k.Most >= unlimited {
			k.Most = 0
		}
	}
	if f.IsSpell() {
		k.Scale.Level = cmp.Or(*f.Level, c.levelIn(nil))
		if c.Casting != nil {
			c.Casting.apply(k)
		}
	}
	return k
}

func (c *Cost) counted() bool { return !c.Uses.IsZero() || c.Recharge > 0 }

func (s *Spellcasting) apply(k *Known) {
	k.Scale.ToHit, k.Scale.DC = k.Scale.ToHit+s.HitBonus, k.Scale.DC+s.DCBonus
	if s.DC > 0 {
		k.Scale.DC, k.Scale.ToHit = s.DC, s.DC-8
	}
	if s.ToHit != nil {
		k.Scale.ToHit = *s.ToHit
	}
	for _, innate := range s.Innate {
		if innate.Spell == k.Name {
			k.Innate, k.Most = true, innate.PerDay
			k.Scale = k.At(max(innate.Level, *k.Level))
			k.Feature = innate.recast(k.Feature)
		}
	}
}

// Choosing returns the feature at the price, and with the area, of one of its choices.
func (k *Known) Choosing(choice string) *Known {
	points, priced := k.Costs[Word(choice)]
	area, shaped := k.Areas[Word(choice)]
	if !priced && !shaped {
		return k
	}
	chosen, f := *k, *k.Feature
	f.Points, f.Area, chosen.Feature = cmp.Or(points, f.Points), cmp.Or(area, f.Area), &f
	return &chosen
}

// At returns the feature's scale when it is used with a slot of this level. For 0 that is its own.
func (k *Known) At(slot int) Scale {
	scale := k.Scale
	if slot > 0 {
		scale.Level, scale.Above = slot, slot-k.LowestSlot()
	}
	return scale
}

// castingAbility prefers a class among those given, then any class that casts, then the best mental score.
func (b *Book) castingAbility(c *Creature, classes []ClassName) Ability {
	if c.Casting != nil && c.Casting.Ability != "" {
		return c.Casting.Ability
	}
	var fallback Ability
	for _, cl := range c.Classes {
		class := b.Of(c).Class(cl.Class)
		if class == nil || class.Casts == "" {
			continue
		}
		if slices.Contains(classes, cl.Class) {
			return class.Casts
		}
		fallback = cmp.Or(fallback, class.Casts)
	}
	return cmp.Or(fallback, c.Best(INT, WIS, CHA))
}

// Left returns how many of a counted feature's uses the creature still has.
func (k *Known) Left(c *Creature) int {
	if k.Item.UsedUp() {
		return cmp.Or(c.Carrying(k.Name), &Carried{}).Count
	}
	return max(0, k.Most-c.UsedOf(k.Name))
}

// Counted returns the features and innate spells whose uses are counted.
func (k *Kit) Counted() []*Known {
	return slices.DeleteFunc(slices.Concat(k.Features, k.Spells), func(known *Known) bool { return known.Most == 0 })
}

// SlotsLeft returns how many slots of a level the creature has left, a warlock's among them.
func (k *Kit) SlotsLeft(c *Creature, level int) int {
	left := max(0, k.Slots[level-1]+c.SlotsMade[level-1]-c.SlotsUsed[level-1])
	if k.Pact.Level == level {
		left += max(0, k.Pact.Count-c.PactUsed)
	}
	return left
}

// HighestSlot returns the level of the creature's highest slot, spent or not, or 0.
func (k *Kit) HighestSlot(c *Creature) int {
	highest := k.Pact.Level
	for i, count := range k.Slots {
		if count+c.SlotsMade[i] > 0 {
			highest = max(highest, i+1)
		}
	}
	return highest
}

// LowestSlotLeft returns the lowest level, from least up, at which the creature has a slot, or 0.
func (k *Kit) LowestSlotLeft(c *Creature, least int) int {
	for level := max(1, least); level <= MaxSlot; level++ {
		if k.SlotsLeft(c, level) > 0 {
			return level
		}
	}
	return 0
}

// Abilities returns all that a creature could use by name, spells aside: its own features, and those that everyone has.
func (b *Book) Abilities(c *Creature) []*Known {
	kit := b.Kit(c)
	return slices.DeleteFunc(slices.Concat(kit.Features, kit.Common), func(k *Known) bool { return !k.Usable() })
}

// KnownName returns k.Name, for names.Of.
func KnownName(k *Known) string { return k.Name }

// AddFeature puts a feature or a spell of the book on the sheet, and reports whether it is new there.
func (s *Sheet) AddFeature(f *Feature) (added bool, err error) {
	list := &s.Features
	if f.IsSpell() {
		list = &s.Spells
	}
	if slices.Contains(*list, f.Name) {
		return false, nil
	}
	if len(*list) >= MaxListed {
		return false, refusal.Newf("That sheet lists %d already, which is the limit. Remove one first.", MaxListed)
	}
	*list = append(slices.Clip(*list), f.Name)
	return true, nil
}

// RemoveFeature takes a feature, a spell or a stat block's trait off the sheet, and reports whether it was there.
func (s *Sheet) RemoveFeature(name string) bool {
	before := len(s.Features) + len(s.Spells) + len(s.Traits)
	same := func(other string) bool { return names.Same(other, name) }
	s.Features = slices.DeleteFunc(slices.Clone(s.Features), same)
	s.Spells = slices.DeleteFunc(slices.Clone(s.Spells), same)
	s.Traits = slices.DeleteFunc(slices.Clone(s.Traits), func(f *Feature) bool { return same(f.Name) })
	return len(s.Features)+len(s.Spells)+len(s.Traits) < before
}

func sortedByName(features map[string]*Feature) []*Feature {
	return slices.SortedFunc(maps.Values(features), func(a, b *Feature) int { return strings.Compare(a.Name, b.Name) })
}

// Guard returns what its first effect adds to every layer, as Shield's does, or 0.
func (k *Known) Guard() int {
	step := k.FirstEffect()
	if step == nil {
		return 0
	}
	return -Shift([]Step{*step}, &Values{Scale: k.Scale})
}
