package sheetfile

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"gambeson/internal/rules"
)

// belonging is something in a file's inventory that may be an item of the book.
type belonging struct {
	name  string
	count int
	// attuned is also true of what needs no attunement.
	equipped, attuned bool
}

// maxBelongings is how many are looked up.
const maxBelongings = 200

// builtInItems finds the items that every book has. A reader leaves to their entries all that they do, but for their
// part in scores, hit points, AC and saves: players often type those into the sheet, so Apply takes them off again.
var builtInItems = sync.OnceValue(func() rules.ItemFinder { return plainRules().ItemFinder() })

// builtIn returns the built-in item of a name, or nil. A bare plus is left to the gear and the weapon, which have it.
func (d *builder) builtIn(name string) (item *rules.Feature, base string) {
	found, known := d.itemsFound[name]
	if !known && len(d.itemsFound) < maxBelongings {
		found.Entry, found.Base = builtInItems().Find(name)
		d.itemsFound[name] = found
	}
	if found.Entry == nil || isBarePlus(found.Entry) {
		return nil, ""
	}
	return found.Entry, found.Base
}

// HasItem reports whether the built-in book plays an item.
func (d *builder) HasItem(name string) bool {
	item, _ := d.builtIn(name)
	return item != nil
}

func isBarePlus(f *rules.Feature) bool {
	return f.Item.Is(rules.MagicWeapon, rules.MagicArmour, rules.MagicShield) && strings.Contains(f.Name, " +")
}

func (d *builder) addBelonging(b belonging) {
	if len(d.belongings) == maxBelongings {
		d.LeaveOut("Items past the first %d.", maxBelongings)
		return
	}
	d.belongings = append(d.belongings, b)
}

// asItem makes a weapon the book's item of some name, if there is one, whose entry then adds all but its own dice.
func (d *builder) asItem(w *weapon, name string) {
	f, base := d.builtIn(name)
	if f == nil || f.Item.Kind != rules.MagicWeapon {
		return
	}
	w.name, w.reminder, w.damage = f.Name, "", w.damage[:min(1, len(w.damage))]
	w.standard = cmp.Or(w.standard, rules.WeaponName(cmp.Or(append([]string{base}, f.Item.Bases...)...)))
	if more := f.Item.Plus - w.magic; more > 0 && len(w.damage) > 0 {
		w.magic, w.toHit, w.damage[0].Dice = f.Item.Plus, w.toHit.PlusFlat(more), w.damage[0].Dice.PlusFlat(more)
	}
	w.traits.Magical = true
}

// works reports whether an item does anything for the character now. What is only ever used need not be in hand.
func (b belonging) works(f *rules.Feature) bool {
	passive := f.Modifiers != nil || f.Item.Raise != nil ||
		f.Item.Is(rules.WornItem, rules.MagicArmour, rules.MagicShield)
	return b.attuned && (b.equipped || !passive || f.Item.UsedUp() || f.Item.Kind == rules.MagicWeapon)
}

// giveItems lists the book's items on a character whose numbers have them already.
func (s *Sheet) giveItems(b *rules.Book, c *rules.Creature, r *Report) {
	if s.belongings == nil {
		return
	}
	finder, ac := b.ItemFinder(), b.PlainAC(c)
	for _, own := range s.belongings {
		f, base := finder.Find(own.name)
		switch {
		case f != nil && (isBarePlus(f) || !own.works(f)):
		case f == nil || len(c.Items) == rules.MaxItems:
			inNumbers := c.Saved(own.name) != nil || plusIn(own.name) > 0
			if own.equipped && own.attuned && !inNumbers {
				r.Unknown.Items = withName(r.Unknown.Items, own.name)
			}
		case f.Item.UsedUp():
			had := cmp.Or(c.Carrying(f.Name), &rules.Carried{}).Count
			c.Carry(rules.Carried{Name: f.Name, Count: min(had+max(own.count, 0), rules.MaxItemCount)})
		case c.Carrying(f.Name) == nil:
			s.carry(c, f, base)
		}
	}
	gained := b.PlainAC(c) - ac
	if s.ACOverride == 0 {
		gained = min(gained, max(0, c.Gear.DodgeBonus))
	}
	c.Gear.DodgeBonus = bounded(c.Gear.DodgeBonus - gained)
}

func (s *Sheet) carry(c *rules.Creature, f *rules.Feature, base string) {
	item := rules.Carried{Name: f.Name, Raise: f.Item.Raise}
	switch g := &c.Gear; f.Item.Kind {
	case rules.MagicArmour:
		if !g.Worn() {
			return
		}
		item.Base, g.Magic, g.Mithril = string(g.Armour), max(g.Magic, f.Item.Plus), g.Mithril || f.Item.Mithril
	case rules.MagicShield:
		g.Shield, g.ShieldMagic = cmp.Or(g.Shield, rules.Steel), max(g.ShieldMagic, f.Item.Plus)
	case rules.MagicWeapon:
		item.Base = cmp.Or(append([]string{base}, f.Item.Bases...)...)
		if saved := c.Saved(f.Name); saved != nil {
			item.Base = string(saved.Weapon)
			saved.Is |= f.Item.Attack(item).Is
		} else if len(c.Attacks) < rules.MaxAttacks && item.Base != "" {
			c.Attacks = append(c.Attacks, f.Item.Attack(item))
		}
	default:
	}
	if item.Raise != nil {
		i := slices.Index(rules.Abilities, item.Raise.Ability)
		c.Scores[i] = min(max(cmp.Or(s.bareScores[i], c.Scores[i]), 1), c.Scores[i])
	}
	for _, m := range f.Modifiers {
		if m.To&rules.ToSave != 0 && m.AlwaysHolds() {
			c.SaveBonus -= min(m.Add.Number(&rules.Values{}), max(0, c.SaveBonus))
		}
	}
	c.Carry(item)
}

// keepItems keeps what was added by hand, and the table's count of a potion whose count in the file has not changed.
func (r reimport) keepItems() {
	last := rules.Sheet{Items: cmp.Or(r.last, &rules.FromFile{}).Items}
	for _, was := range last.Items {
		now := r.next.Carrying(was.Label())
		if now != nil && now.Count > 0 && now.Count == was.Count {
			left := cmp.Or(r.old.Carrying(was.Label()), &rules.Carried{}).Count
			r.next.Carry(rules.Carried{Name: was.Name, Count: left})
			r.next.UseUp(r.book.Item(was.Name), 0)
		}
	}
	for _, item := range r.old.Items {
		f := r.book.Item(item.Name)
		switch label := item.Label(); {
		case r.next.Carrying(label) != nil:
		case last.Carrying(label) != nil || f == nil || !r.carryOver(item, f):
			r.Dropped = withName(r.Dropped, label)
		default:
			r.Kept = withName(r.Kept, label)
		}
	}
}

// carryOver reports whether an item that was added by hand still fits. Magic armour must be the file's armour.
func (r reimport) carryOver(item rules.Carried, f *rules.Feature) bool {
	switch {
	case len(r.next.Items) == rules.MaxItems:
		return false
	case f.Item.UsedUp() || f.Item.Kind == rules.MagicWeapon:
		r.next.Carry(item)
		return true
	case f.Item.Kind == rules.MagicArmour && string(r.next.Gear.Armour) != item.Base,
		f.Item.Kind == rules.MagicShield && r.next.Gear.Shield == "":
		return false
	}
	_, _, err := r.book.Give(r.next, rules.ItemGrant{Entry: f, Base: item.Base})
	return err == nil
}

func withName(list []string, name string) []string {
	if slices.Contains(list, name) {
		return list
	}
	return append(list, name)
}
