package commands

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func weaponCommands() Group {
	return Group{"weapon", "Saved attacks", append([]Command{
		command("add", "Save a weapon. A standard one works out its own numbers. Saved again, what you leave out stays",
			onSheet(weaponAdd), slices.Concat([]Option{
				text("name", "A standard weapon, or any name").suggesting(suggestWeapons).required(),
				bonus("to-hit", "The whole bonus to hit, if it is not to be worked out"),
				damage("damage", "The whole damage: 1d8+3 slashing"),
				oneOf("ability", "Work the numbers out from this score", rules.Abilities...),
				text("base", "The standard weapon that this is, if it has a name of its "+
					"own").suggesting(suggestWeapons),
				flag("ranged", "It is a ranged attack"),
				integer("reach", "Its reach in feet, for a map", rules.Square, int(rules.MaxFeet)),
				text("range", "Its normal and long range in feet, shot or thrown: 80/320"),
				integer("magic", "Its magic bonus", 0, rules.MaxBonus),
				integer("crit-range", "The lowest d20 that is critical: 19 for a Champion", 2, 20),
			}, traitOptions(), []Option{who(controlled)})...),
		weaponMasterCommand(),
	}, arsenalCommands()...)}
}

// arsenalCommands are those that weapons and spells share.
func arsenalCommands() []Command {
	saved := func(_ *rules.Book, c *rules.Creature) (all []rules.Armed) {
		for _, name := range savedNames(c) {
			all = append(all, rules.Armed{Attack: rules.Attack{Name: name}})
		}
		return all
	}
	return []Command{
		command("remove", "Remove a saved weapon or spell", onSheet(weaponRemove),
			savedAttack("name", "Which one", "who", controlled, saved).required(), who(controlled)),
		command("list", "Saved weapons and spells, with their sums", onAny(weaponList), who(anyone)).with(reads),
	}
}

func spellCommands() Group {
	return Group{"spell", "Saved spells", append([]Command{
		command("add", "Put a spell of the book on a sheet, or save one of your own", onSheet(spellAdd),
			text("name", "Spells of the book, with commas between them, or any name with its "+
				"damage").suggesting(suggestSpells).required(),
			damage("damage", "For a spell of your own: its damage, like 8d6 fire"),
			oneOf("save", "The saving throw; leave it out for a spell attack", rules.Abilities...),
			integer("dc", "The save's DC, if it is not to be worked out", 1, rules.MaxDC),
			flag("half", "A successful save takes half"),
			bonus("to-hit", "The whole bonus to hit, if it is not to be worked out"),
			oneOf("ability", "Your spellcasting ability; otherwise the best of INT, WIS and CHA", rules.Abilities...),
			flag("weapon-like", "True for DR on all of it, false for none; otherwise on weapon damage"),
			flag("ranged", "False for a melee spell attack"),
			who(controlled),
		),
	}, arsenalCommands()...)}
}

func suggestWeapons(c *call, typed string) []Choice {
	return suggestFrom(typed, names.Strings(c.book().WeaponNames()))
}

// standardWeapon returns the standard weapon that typed names or begins.
func (c *call) standardWeapon(typed string) (rules.Attack, error) {
	weapon, magic, ok := c.book().ParseWeapon(typed)
	if !ok {
		all := c.book().WeaponNames()
		i, err := names.Pick("standard weapon", typed, names.Strings(all))
		if err != nil {
			return rules.Attack{}, refusal.Newf("%s For one of your own, use `/weapon add` with its `damage`, like "+
				"`damage:1d8+3 slashing`.", err)
		}
		weapon = all[i]
	}
	a := rules.Attack{Name: string(weapon), Weapon: weapon, Magic: magic}
	if magic > 0 {
		a.Name = fmt.Sprintf("%s +%d", weapon, magic)
	}
	return a, nil
}

func weaponAdd(c *call, creature *rules.Creature) (view.Reply, error) {
	name, err := names.Clean(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	a := rules.Attack{Name: name}
	if _, _, standard := c.book().ParseWeapon(name); c.has("base") {
		a, err = c.standardWeapon(c.text("base"))
		a.Name = name
	} else if standard || !c.has("damage") && creature.Saved(name) == nil {
		a, err = c.standardWeapon(name)
	}
	if err != nil {
		return view.Reply{}, err
	}
	if old := creature.Saved(a.Name); old != nil && old.Save == nil && old.Routine == nil &&
		(!c.has("base") || old.Weapon == a.Weapon) {
		a = *old
	}
	c.fillWeapon(&a)
	if err := c.fillRange(&a); err != nil {
		return view.Reply{}, err
	}
	return c.learn(creature, a)
}

var typedRange = regexp.MustCompile(`(?i)^(\d{1,4}) ?(?:ft\.?|feet)?(?: ?[/-] ?(\d{1,4}) ?(?:ft\.?|feet)?)?$`)

func parseRange(typed string) (r rules.Range, err error) {
	if m := typedRange.FindStringSubmatch(strings.TrimSpace(typed)); m != nil {
		r.Normal, _ = strconv.Atoi(m[1])
		r.Long, _ = strconv.Atoi(cmp.Or(m[2], m[1]))
	}
	if r.Normal < rules.Square || r.Long < r.Normal || r.Long > int(rules.MaxFeet) {
		return r, refusal.Newf("“%s” is not a range. Give the normal and then the long one, like `80/320`, "+
			"from 5 to %d ft.", typed, int(rules.MaxFeet))
	}
	return r, nil
}

// fillRange applies `reach` and `range`. A range makes a weapon with no reach a ranged one, and lets any other be
// thrown.
func (c *call) fillRange(a *rules.Attack) error {
	reach := a.Range.Reach
	c.setNumber("reach", &reach)
	if err := setParsed(c, "range", &a.Range, parseRange); err != nil {
		return err
	}
	a.Range.Reach = reach
	isShot := func(way rules.Attack) bool { return c.book().Strike(rules.New(""), way).Ranged }
	switch {
	case !c.has("range") || slices.ContainsFunc(c.book().WaysToUse(*a), isShot):
	case reach == 0 && a.Weapon == "" && !c.has("ranged"):
		a.Ranged = true
	default:
		a.Variants = append(slices.Clip(a.Variants), rules.Variant{Label: rules.Thrown, Damage: a.Damage, Ranged: true})
	}
	return nil
}

// fillWeapon applies the options of /weapon add. What is left out stays.
func (c *call) fillWeapon(a *rules.Attack) {
	if c.has("to-hit") {
		a.ToHit = c.bonus("to-hit")
	}
	if c.has("damage") {
		old := a.Damage.String()
		a.Damage, a.Variants = c.damage("damage"), slices.Clone(a.Variants)
		if a.Weapon != "" && len(a.Damage) == 1 && a.Damage[0].Type == dice.Untyped {
			a.Damage[0].Type = c.book().Weapon(a.Weapon).DamageType()
		}
		for i, v := range a.Variants {
			if v.Label == rules.Thrown && v.Damage.String() == old {
				a.Variants[i].Damage = a.Damage
			}
		}
	}
	setChoice(c, "ability", &a.Ability)
	c.setFlag("ranged", &a.Ranged)
	c.setNumber("crit-range", &a.CritRange)
	c.setNumber("magic", &a.Magic)
	c.setFlag("ethereal", &a.Ethereal)
	c.setFlag("magical", &a.Magical)
	c.setFlag("silvered", &a.Silvered)
	c.setFlag("adamantine", &a.Adamantine)
}

func (c *call) learn(creature *rules.Creature, a rules.Attack) (view.Reply, error) {
	replaced, err := creature.Learn(a)
	return c.view().Inside(creature).Learned(creature, a, replaced,
		c.given(rules.EtherealAttacks, rules.WeaponLikeSaves)), err
}

func spellAdd(c *call, creature *rules.Creature) (view.Reply, error) {
	if !c.has("damage") {
		return c.learnFromBook(creature)
	}
	name, err := names.Clean(c.text("name"))
	a := rules.Attack{
		Name: name, Damage: c.damage("damage"), ToHit: c.bonus("to-hit"), Traits: rules.Traits{Magical: true},
		Ability: cmp.Or(rules.Ability(c.text("ability")), creature.Best(rules.INT, rules.WIS, rules.CHA)),
	}
	switch {
	case err != nil:
		return view.Reply{}, err
	case c.has("save") && c.has("to-hit"):
		return view.Reply{}, refusal.Newf("A spell has a `save` or a `to-hit`, not both. Leave one out, or save it " +
			"twice under two names.")
	case c.has("save"):
		a.Save = &rules.Save{Ability: rules.Ability(c.text("save")), DC: c.number("dc"), Half: c.flag("half"),
			WeaponLike: c.flag("weapon-like")}
		a.Save.Physical = !c.has("weapon-like")
	case c.has("dc") || c.flag("half") || c.flag("weapon-like"):
		return view.Reply{}, refusal.Newf("`dc`, `half` and `weapon-like` belong to a saving throw. Say which, like " +
			"`save:dex`.")
	default:
		a.Ranged = !c.has("ranged") || c.flag("ranged")
	}
	return c.learn(creature, a)
}

func savedNames(c *rules.Creature) []string {
	return append(names.Of(c.Attacks, rules.AttackName), c.Spells...)
}

func weaponRemove(c *call, creature *rules.Creature) (view.Reply, error) {
	saved, typed := savedNames(creature), c.text("name")
	if a := c.book().SavedAs(creature, typed); a != nil && creature.Saved(typed) == nil {
		typed = a.Name
	}
	i, err := names.Pick("saved attack", typed, saved)
	if err != nil {
		return view.Reply{}, err
	}
	name := saved[i]
	if i >= len(creature.Attacks) {
		creature.RemoveFeature(name)
		return c.view().Inside(creature).FeatureRemoved(creature, name), nil
	}
	creature.Forget(name)
	return c.view().Inside(creature).Unlearned(creature, name), nil
}

func weaponList(c *call, creature *rules.Creature) (view.Reply, error) {
	if creature.IsMonster() {
		if err := c.needControl(creature); err != nil {
			return view.Reply{}, err
		}
	}
	return c.view().Inside(creature).Weapons(creature), nil
}
