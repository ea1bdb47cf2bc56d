package rules_test

import (
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/names"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

func give(b *Book, c *Creature, typed string, count int) error {
	entry, base := b.ItemFinder().Find(typed)
	_, _, err := b.Give(c, ItemGrant{Entry: entry, Base: base, Count: count})
	return err
}

func carrying(b *Book, c *Creature, items ...string) *Creature {
	for _, item := range items {
		must(c, give(b, c, item, 0))
	}
	return c
}

func TestItemsAreKnownHoweverTheyAreWorded(t *testing.T) {
	finder := book.Under(Plain).ItemFinder()
	for typed, want := range map[string]string{
		"+1 long sword": "Longsword +1", "Longsword, +1": "Longsword +1", "Half Plate Armor +2": "Half Plate +2",
		"Potion of Healing (Greater)": "Potion of Greater Healing", "Spell Scroll (Fireball)": "Scroll of Fireball",
		"ring of protection": "Ring of Protection", "a ball of string": "", "scroll of nonsense": "",
	} {
		got := ""
		if item, base := finder.Find(typed); item != nil {
			got = Carried{Name: item.Name, Base: base}.Label()
		}
		expect(t, typed, got, want)
	}
}

func TestMagicArmourAndShieldsArePutOnAndTakenOff(t *testing.T) {
	b := book.Under(Plain)
	c := carrying(b, ash(""), "+1 plate", "+2 shield", "Ring of Protection")
	expect(t, "the AC", b.PlainAC(c), 19+4+1)
	carrying(b, c, "+3 leather")
	expect(t, "in other armour", spaced(b.PlainAC(c), c.Carrying("Plate +1") != nil), spaced(16+4+1, false))
	for _, item := range c.Items {
		b.Take(c, item)
	}
	expect(t, "with the magic gone", spaced(b.PlainAC(c), len(c.Items)), spaced(13+2, 0))
	expectRefusal(t, "on no armour", give(b, ash(""), "Armor +1", 0), "Which armour")
	c = carrying(b, wearing(ash(""), Gear{Armour: "hide"}), "Armor +1")
	expect(t, "on what is worn", b.PlainAC(c), 15)
}

func TestAMagicWeaponIsASavedAttack(t *testing.T) {
	b := book.Under(Plain)
	c := carrying(b, ash(""), "+2 rapier", "Dwarven Thrower")
	expect(t, "the rapier", toHitAndDamage(must(b.PickAttack(c, "Rapier +2")).Strikes[0]), "8 1d8+5 piercing")
	thrown := must(b.PickAttack(c, "Dwarven Thrower (thrown)")).Strikes[0]
	expect(t, "the hammer", spaced(thrown.ToHit, thrown.Range.Shot(), thrown.Furthest(), thrown.Magical),
		"9 20/60 60 true")
	b.Take(c, *c.Carrying("Rapier +2"))
	expect(t, "once it is gone", names.Of(c.Attacks, AttackName), "[Dwarven Thrower]")

	item, _, err := b.Give(c, ItemGrant{Entry: b.Item("Frost Brand"), Base: "great sword"})
	expect(t, "a base that is typed", spaced(item.Base, err), "Greatsword <nil>")
	_, _, err = b.Give(c, ItemGrant{Entry: b.Item("Frost Brand"), Base: "maul"})
	expectRefusal(t, "a base that it cannot be", err, "kind of Frost Brand")
	_, _, err = b.Give(c, ItemGrant{Entry: b.Item("Ring of Protection"), Base: "maul"})
	expectRefusal(t, "a base for a ring", err, "no weapon and no armour")
}

func TestAnItemRaisesAScoreAndHitPointsFollow(t *testing.T) {
	b, c := book.Under(Plain), ashAs("fighter 5")
	c.HP = 30
	carrying(b, c, "Amulet of Health")
	expect(t, "with CON 19", spaced(c.Score(CON), c.HP, c.MaxHP), "19 40 50")
	b.Take(c, c.Items[0])
	expect(t, "without", spaced(c.Score(CON), c.HP, c.MaxHP), "14 30 40")
	stone := &Raise{Ability: CON, By: 2, To: 20}
	expect(t, "by 2, to 20", spaced(stone.Lift(CON, 14), stone.Lift(CON, 19), stone.Lift(CON, 22), stone.Lift(STR, 8)),
		"16 20 22 8")
}

func TestPotionsAreCounted(t *testing.T) {
	b, c := book.Under(Plain), ash("")
	const potion = "Potion of Heroism"
	expect(t, "two and one", spaced(give(b, c, potion, 2), give(b, c, potion, 0), b.Kit(c).Known(potion).Left(c)),
		"<nil> <nil> 3")
	c.UseUp(b.Item(potion), 2)
	expect(t, "after two", c.Carrying(potion).Count, 1)
	c.UseUp(b.Item(potion), 1)
	expect(t, "after the last", len(c.Items), 0)
	expectRefusal(t, "a thousand", give(b, c, potion, 1000), "the limit is 999")
	expectRefusal(t, "two rings", give(b, c, "Ring of Protection", 2), "not used up")
}

func TestAnItemCastsWithItsOwnNumbers(t *testing.T) {
	b := book.Under(Plain)
	c := carrying(b, ash("{to: dc, add: 1}"), "Wand of Fireballs", "Scroll of Cone of Cold")
	wand := b.Kit(c).SpellsOf("Wand of Fireballs")[0]
	expect(t, "the wand", spaced(wand.Name, wand.AsCast().Name, b.ScaleAt(c, wand, 3).DC, wand.Points),
		"Fireball (Wand of Fireballs) Fireball 15 1")
	expect(t, "its charges", b.Kit(c).Known("Wand of Fireballs").Most, 7)
	scroll := b.Kit(c).Known("Cone of Cold (scroll)")
	expect(t, "a scroll of level 5", spaced(scroll.Scale.DC, scroll.Scale.ToHit, scroll.Scale.Level), "17 9 5")
	for classes, want := range map[string]bool{"wizard 1": true, "cleric 9": false, "none": true} {
		expect(t, classes+" reads it", b.CanRead(ashAs(classes), scroll.AsCast().Feature), want)
	}
	conferred := b.Feature("Bless").ConferredFor(Hour)
	expect(t, "a spell from a potion", spaced(conferred.Concentration, conferred.Lasts), "false 1 hour")
}

func TestWhichWeaponsASpellMayBePutOn(t *testing.T) {
	b, c := book.Under(Plain), masterOf("none", "Club", "Longsword", "Quarterstaff")
	c.Edition = Edition2014
	carrying(b, c, "+1 dagger")
	for spell, want := range map[string]string{
		"Shillelagh": "[Club Quarterstaff]", "Magic Weapon": "[Club Longsword Quarterstaff]",
	} {
		expect(t, spell, spaced(b.Feature(spell).Enchants(), b.Enchantable(c, b.Feature(spell))), spaced(true, want))
	}
	expect(t, "Bless enchants", b.Feature("Bless").Enchants(), false)
}
