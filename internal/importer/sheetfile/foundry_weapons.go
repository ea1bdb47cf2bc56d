package sheetfile

import (
	"cmp"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/importer/foundry"
	"gambeson/internal/rules"
)

func (f foundryReader) readWeapons() {
	inHand := func(item *foundry.Item) bool { return item.Equipped.True() }
	for _, item := range firstWeapons(f.builder, f.actor.ItemsOf("weapon"), inHand) {
		first := item.Activity("attack")
		if first == nil {
			f.LeaveOut("%s, which makes no attack roll.", item.Name)
			continue
		}
		if slices.ContainsFunc(item.Activities,
			func(a *foundry.Activity) bool { return a != first && a.Type == "attack" }) {
			f.LeaveOut("%s: every attack but its first.", item.Name)
		}
		f.readWeapon(item, first)
	}
	for _, key := range f.actor.Set("traits.weaponProf.mastery.value") {
		f.addMastery(key.Lower())
	}
	hasFists := slices.ContainsFunc(f.Weapons, func(a rules.Attack) bool { return a.Weapon == unarmedStrike })
	if f.classHas("Martial Arts") && !hasFists {
		f.keepWeapon(rules.Attack{Name: string(unarmedStrike), Weapon: unarmedStrike}, weapon{})
	}
}

func (f foundryReader) readWeapon(item *foundry.Item, activity *foundry.Activity) {
	roll, has := f.actor.Attack(item, activity), item.Properties.Has
	w := weapon{
		name: item.Name, standard: standardWeapon(item.Base(), item.Name, item.Identifier.Name()),
		ranged: roll.Ranged, versatile: has("ver"), noFreeHand: has("two"),
		ability: roll.Ability, magic: roll.Magic, critRange: roll.CritRange,
		toHit: roll.ToHit, unproficient: !roll.Proficient, far: item.RangeOf(activity, roll.Ranged),
		traits: rules.Traits{Magical: has("mgc"), Silvered: has("sil"), Adamantine: has("ada")},
	}
	if !slices.Contains(rules.Abilities, w.ability) {
		w.ability = rules.STR
	}
	if w.standard != netWeapon && !f.readDamage(&w, f.actor.Damage(item, activity, false)) {
		return
	}
	if activity.Damage.Critical.Bonus != "" {
		f.LeaveOut("%s: its extra damage on a critical hit.", item.Name)
	}
	toHit := w.toHit.Fixed() - roll.Mod - w.magic
	if roll.Proficient {
		toHit -= f.proficiency()
	}
	f.findTypedBonuses(&w, item, toHit, w.damage.Sum().Fixed()-roll.Mod-w.magic)
	if item.Works() && item.SeemsMagic() {
		f.asItem(&w, item.Name)
	}
	f.addWeapon(w)
}

// readDamage reports whether the weapon can be used.
func (f foundryReader) readDamage(w *weapon, parts []foundry.Damage) bool {
	if parts == nil {
		f.LeaveOut("%s, whose damage is not given.", w.name)
		return false
	}
	for _, part := range parts {
		kind := dice.Untyped
		if part.Types != nil {
			kind = damageType(scalar(part.Types[0]))
		}
		if !part.Dice.IsZero() {
			w.damage = append(w.damage, dice.Part{Dice: part.Dice, Type: kind})
		}
	}
	return !parts[0].Dice.IsZero()
}

// findTypedBonuses finds the magic and the fighting style that a player typed into a weapon's bonuses, as older
// versions made them do. toHit and damage are those bonuses.
func (f foundryReader) findTypedBonuses(w *weapon, item *foundry.Item, toHit, damage int) {
	seemsMagic := item.SeemsMagic() || plusIn(item.Name) > 0
	if plus := min(toHit, damage, cmp.Or(plusIn(item.Name), rules.MaxBonus)); w.magic == 0 && plus > 0 && seemsMagic {
		w.magic, toHit, damage = plus, toHit-plus, damage-plus
	}
	byHand := func(style string) bool { return f.hasFeature[style] && !f.actor.Withheld[style] }
	if archery, _ := styleBonus("Archery", "Longbow"); byHand("archery") && item.IsMissile() && toHit >= archery {
		w.toHit = w.toHit.PlusFlat(-archery)
		f.Guess("%+d of the bonus to hit with ranged weapons is taken to be Archery, and counted once.", archery)
	}
	if _, dueling := styleBonus("Dueling", "Mace"); byHand("dueling") && !w.ranged && !w.noFreeHand &&
		damage >= dueling {
		w.damage = w.damage.PlusFirst(dice.Flat(-dueling))
		f.Guess("%+d of the damage of one-handed weapons is taken to be Dueling, and counted once.", dueling)
	}
}
