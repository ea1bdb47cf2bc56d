package rules

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Armed is one way to use a saved attack, with what it rolls.
type Armed struct {
	Attack
	// Base names the saved attack that it is a way to use.
	Base string
	// Strikes has one strike, or each of a Multiattack's.
	Strikes []Strike
}

// ArmedName returns a.Name, for names.Of.
func ArmedName(a Armed) string { return a.Name }

// Arsenal returns every way to use each saved attack, and each weapon that a feature brings. Callers must not change
// it.
func (b *Book) Arsenal(c *Creature) []Armed {
	if k := c.kit; k != nil && k.book == b && k.arsenal != nil && !b.enchanted(c) {
		return k.arsenal
	}
	r, all := b.read(c), make([]Armed, 0, len(c.Attacks)+1) // one weapon is often used in two ways
	add := func(a Attack) {
		for _, way := range b.WaysToUse(a) {
			armed := Armed{Attack: way, Base: a.Name}
			if way.Routine == nil {
				armed.Strikes = []Strike{r.strike(&way)}
			}
			all = append(all, armed)
		}
	}
	for _, a := range c.Attacks {
		add(a)
	}
	for _, known := range r.kit.Features {
		for _, weapon := range known.Arms {
			if FindArmed(all, string(weapon)) == nil {
				add(Attack{Name: string(weapon), Weapon: weapon})
			}
		}
	}
	for i := range all {
		for _, name := range all[i].Routine {
			if part := FindArmed(all, name); part != nil && part.Routine == nil && part.Save == nil {
				all[i].Strikes = append(all[i].Strikes, part.within(&all[i], all))
			}
		}
		if strikes := all[i].Strikes; all[i].Chained && len(strikes) == 2 {
			second := Step{Verb: &WeaponVerb{Weapon: all[i].Routine[1]},
				Test: Test{Unless: Facts{Tags: SetOf(TargetDown)}}}
			strikes[0].Riders = append(slices.Clip(strikes[0].Riders), second)
			all[i].Strikes = strikes[:1]
		}
	}
	return all
}

// within returns an attack's strike as a part of a Multiattack.
func (a *Armed) within(routine *Armed, arsenal []Armed) Strike {
	s := a.Strikes[0]
	if s.Ranged || routine.MeleeOnly {
		return s
	}
	if thrown := FindThrown(arsenal, a.Base); thrown != nil {
		s.Afar = &thrown.Strikes[0]
	}
	return s
}

// FindThrown returns the way in which a saved attack is thrown, or nil.
func FindThrown(arsenal []Armed, base string) *Armed {
	for i := range arsenal {
		if way := &arsenal[i]; way.Base == base && way.way == ThrownWay {
			return way
		}
	}
	return nil
}

// enchanted reports whether an effect changes the dice, the ability or the grip of the creature's weapons.
func (b *Book) enchanted(c *Creature) bool {
	for i := range c.Effects {
		e := &c.Effects[i]
		if on := &b.link(e).scope; e.Raise != nil || on.rolls&ToWeaponDie != 0 || on.has.Has(BondsWeapon) ||
			on.has.Has(Antimagic) || e.Is(Mounted) || on.rolls&ToFinesse != 0 && c.Score(DEX) > c.Score(STR) {
			return true
		}
	}
	return false
}

// FindArmed returns the attack of this name, or nil.
func FindArmed(arsenal []Armed, name string) *Armed {
	for i := range arsenal {
		if arsenal[i].Name == name {
			return &arsenal[i]
		}
	}
	if i := slices.IndexFunc(arsenal, func(a Armed) bool { return names.Same(a.Name, name) }); i >= 0 {
		return &arsenal[i]
	}
	return nil
}

// Rolled returns the attacks of the arsenal that make an attack roll.
func (b *Book) Rolled(c *Creature) []Armed {
	return slices.DeleteFunc(slices.Clone(b.Arsenal(c)), func(a Armed) bool { return a.Save != nil })
}

// PickAttack returns the attack that typed names. A prefix that fits an attack and its bracketed
// variants, as "long" fits Longsword and Longsword (two-handed), means the attack.
func (b *Book) PickAttack(c *Creature, typed string) (*Armed, error) {
	all := b.Arsenal(c)
	if len(all) == 0 {
		return nil, refusal.NoAttacks.Newf("%s has no saved attacks.", c.Name)
	}
	if a := FindArmed(all, typed); a != nil {
		return a, nil
	}
	if saved := b.SavedAs(c, typed); saved != nil {
		return FindArmed(all, saved.Name), nil
	}
	i, err := names.Pick("saved attack", typed, names.Of(all, ArmedName))
	if err == nil {
		return &all[i], nil
	}
	plain := slices.DeleteFunc(slices.Clone(all), func(a Armed) bool { return strings.Contains(a.Name, " (") })
	if i, ok := names.Find(typed, names.Of(plain, ArmedName)); ok {
		return &plain[i], nil
	}
	return nil, refusal.UnknownAttack.Newf("%s", err)
}

// Strike returns what an attack rolls in a creature's hands, whether or not it is saved.
func (b *Book) Strike(c *Creature, a Attack) Strike {
	r := b.read(c)
	return r.strike(&a)
}

// Mundane returns an attack without its magic. Totals that were typed are taken to include its plus.
func (a *Attack) Mundane() *Attack {
	plain := *a
	plain.Magic, plain.Magical = 0, false
	if !a.ToHit.IsZero() {
		plain.ToHit = a.ToHit.PlusFlat(-a.Magic)
	}
	if len(a.Damage) > 0 {
		plain.Damage = slices.Clone(a.Damage)
		plain.Damage[0].Dice = a.Damage[0].Dice.PlusFlat(-a.Magic)
	}
	return &plain
}

func (r *reading) strike(a *Attack) Strike {
	if r.has.Has(Antimagic) {
		a = a.Mundane()
	}
	c, w := r.c, r.Weapon(a.Weapon)
	w.Is = c.grip(w.Is | a.Is)
	s := Strike{
		Name: a.Name, Weapon: a.Weapon, ToHit: a.ToHit, Damage: PartsOf(a.Damage), Ranged: a.Ranged ||
			w.Is&missile != 0,
		CritRange: a.CritRange, Riders: a.Riders, Reminder: a.Reminder, Traits: a.With(Traits{Magical: a.Magic > 0}),
	}
	s.Way, s.base, s.is = a.way, a.base, w.Is
	s.Range, s.meleeWeapon = a.Range.or(w.Range), w.Name != "" && w.Is&missile == 0
	s.Only, s.Alternatives, s.Charge = a.Only, alternativesOf(a), chargeOf(a)
	s.Facts = a.facts(&w)

	ability, own := c.abilityFor(a, w), w.Damage
	if a.way == TwoHandedWay {
		own = w.Versatile
	}
	o := Occasion{Facts: s.Facts.With(s.Ranged, Ranged).With(!s.Ranged, Melee), Name: a.Name, Weapon: a.Weapon}
	o.Facts, o.base = o.With(s.Thrown(), ThrownWeapon), a.base
	ability, own, deals := r.reforge(&o, ability, own)
	if ability == DEX && a.Ability == "" && (w.Is&finesse != 0 || s.meleeWeapon) && r.favoursStrength(&o) {
		ability = STR
	}
	s.Mod, s.Mastery = c.Mod(ability), r.masteryWith(a.Weapon)
	mod := r.sum(c.Mod(ability), ability.Label())
	if s.ToHit.IsZero() {
		s.HitSum, s.WorkedHit = mod.plus(c.PB(), "PB").plus(a.Magic, "magic"), true
		s.ToHit = dice.Flat(s.HitSum.Total)
	}
	if s.Damage == nil && own != nil {
		if a.offHand && mod.Total > 0 || w.Is&fixedDamage != 0 {
			mod = r.nothing()
		}
		s.DamageSum, s.WorkedDamage = mod.plus(a.Magic, "magic"), true
		s.Damage = DiceParts{{Dice: own[0].Dice.PlusFlat(s.DamageSum.Total), Type: own[0].Type}}
	}
	if deals != dice.Untyped && s.Damage != nil {
		s.Damage[0].Type = deals
	}
	s.Printed = a.Damage != nil && c.hasStatBlock()
	c.weaken(&s, a, ability)
	s.Facts = s.Facts.Using(ability)
	if s.Riders == nil {
		s.Riders = w.Hit
	}
	return s
}

// reforge returns a weapon's ability and dice as modifiers leave them, and the type that they have it deal, if any.
func (r *reading) reforge(o *Occasion, ability Ability, own dice.Damage) (Ability, dice.Damage, dice.Type) {
	c := r.c
	var deals dice.Type
	r.modifiers(ToWeaponDie, o, func(m inForce) {
		better := Ability(m.Using)
		if m.Using == SpellcastingAbility {
			better = r.castingAbility(c, nil)
		}
		if m.ForStrength && ability == STR {
			ability = cmp.Or(better, ability)
		}
		ability = c.Best(ability, cmp.Or(better, ability))
		if die := m.Least.Append(nil, "", &m.values); own != nil && die != nil &&
			die[0].Dice.Mean() > own[0].Dice.Mean() {
			own = dice.Damage{{Dice: die[0].Dice, Type: own[0].Type}}
		}
		if m.Deals != 0 {
			deals = m.values.damageType(dice.Type(m.Deals.Names()[0]))
		}
	})
	return ability, own, deals
}

// favoursStrength reports whether STR brings enough, as in a rage, to be used though DEX is higher.
func (r *reading) favoursStrength(o *Occasion) (favours bool) {
	r.modifiers(ToFinesse, o, func(m inForce) {
		favours = favours || r.c.Mod(STR)+m.Add.Number(&m.values) >= r.c.Mod(DEX)
	})
	return favours
}

// facts are those of any strike that is made with the attack and its weapon.
func (a *Attack) facts(w *Weapon) Facts {
	spell := a.Magical && a.Weapon == "" && a.Ability.index() >= INT.index()
	return w.Is.facts().With(spell, SpellCast).With(spell, Magic).With(!spell, WeaponAttack).
		With(a.way == TwoHandedWay, BothHands).With(a.offHand, OffHand).
		With(!spell && w.Name == "" && (a.Ranged || a.Ability == DEX), FinesseOrRanged)
}

func (c *Creature) abilityFor(a *Attack, w Weapon) Ability {
	switch {
	case a.Ability != "":
		return a.Ability
	case w.Is&finesse != 0:
		return c.Best(STR, DEX)
	case w.Is&missile != 0:
		return DEX
	}
	usual, other := STR, DEX
	if a.Ranged && w.Name == "" {
		usual, other = DEX, STR
	}
	if w.Name == "" && len(a.Damage) > 0 && c.hasStatBlock() {
		// A stat block does not say, but its damage shows that a wolf bites with DEX, and a giant throws with STR.
		if added := a.Damage[0].Dice.Modifier(); added == c.Mod(other) && added > c.Mod(usual) {
			return other
		}
	}
	return usual
}

// hasStatBlock reports whether the creature's attacks are a monster's, as those of a druid in a beast's shape are.
func (c *Creature) hasStatBlock() bool { return c.IsMonster() || c.TrueForm != nil }

// SaveDC returns the DC of an attack that has a Save.
func (b *Book) SaveDC(c *Creature, a *Attack) Sum {
	if a.Save.DC > 0 {
		return b.sum(a.Save.DC, "")
	}
	ability := cmp.Or(a.Ability, c.Best(INT, WIS, CHA))
	return b.sum(8, "").plus(c.Mod(ability), ability.Label()).plus(c.PB(), "PB")
}

// Area reports whether an attack with a Save may catch any number. Where that is not said, a monster's may, and one
// that deals half.
func (a *Attack) Area(user *Creature) bool {
	likely := a.Save.Half || user.IsMonster() || !a.Save.Area.IsZero()
	return a.Save.Targets.Area || a.Save.Targets == Targets{} && likely
}

// knownAttack writes a saved attack as a feature, so that it is used and counted as any other is.
func (b *Book) knownAttack(c *Creature, a *Attack) *Known {
	f := &Feature{Name: a.Name, About: a.About, Cost: a.Cost, Magical: a.Magical, Only: a.Only}
	f.Do = []Step{{Verb: &WeaponVerb{Weapon: a.Name}}}
	if save := a.Save; save != nil {
		verb := &SaveVerb{Save: save.Ability, Or: save.Or, Damage: AmountOf(a.Damage), Half: save.Half}
		verb.Fail, verb.Pass, verb.Fails = a.Riders, a.Passed, save.Fails
		if save.WeaponLike || !save.Physical {
			verb.WeaponLike = new(save.WeaponLike)
		}
		if a.Reminder != "" {
			verb.Fail = append(slices.Clip(verb.Fail), Step{Remind: a.Reminder})
		}
		f.Do, f.Targets, f.Sight = []Step{{Verb: verb}}, save.Targets, save.Sight
		f.Targets.Area, f.Range, f.Area, f.Zone = a.Area(c), save.Range, save.Area, save.Zone
		if save.Move > 0 {
			f.Do = append(f.Do, Step{Verb: &MoveVerb{Move: save.Move, Unprovoked: save.Unprovoked}, Who: OnSelf})
		}
		if save.Range == Touch { // the move is what brings it there
			slices.Reverse(f.Do)
		}
	}
	if a.When != 0 {
		f.Triggers = []Trigger{{When: a.When,
			Do: []Step{{Prompt: true, Who: OnSelf, Remind: names.Clip(a.About, MaxReminder)}}}}
	}
	k := b.know(c, f, nil)
	k.Own, k.Attack = true, a
	if a.Save != nil {
		k.Scale.DC = b.SaveDC(c, a).Total
	}
	return k
}

// SavingThrow returns the save that a saved spell or breath forces, or nil for anything else.
func (k *Known) SavingThrow() *SaveVerb {
	if k.Attack == nil {
		return nil
	}
	for i := range k.Do {
		if save, saves := k.Do[i].Verb.(*SaveVerb); saves {
			return save
		}
	}
	return nil
}
