package combat

import (
	"slices"
	"strings"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has the steps that few but class features take.

// wield returns the strikes of the weapon that a step names, or nil if the creature has none such.
func (g *Game) wield(c *rules.Creature, weapon string) []rules.Strike {
	var armed *rules.Armed
	switch weapon {
	case rules.AnyWeapon:
		armed = g.Usual(c, true)
	case rules.RangedWeapon:
		armed = g.favoured(c, func(s *rules.Strike) bool { return s.Ranged })
	case rules.MeleeWeapon:
		armed, weapon = g.favoured(c, func(s *rules.Strike) bool { return !s.Ranged }), "Unarmed Strike"
	case rules.OffHandWeapon:
		if armed = g.offHand(c); armed != nil {
			return []rules.Strike{g.Book.InOffHand(c, armed)}
		}
	default:
		if armed = rules.FindArmed(g.Book.Arsenal(c), weapon); armed == nil {
			armed = g.favoured(c, oneOf(weapon))
		}
	}
	if armed != nil && armed.Save == nil {
		return armed.Strikes
	}
	if standard, _, ok := rules.ParseWeapon(weapon); ok {
		return []rules.Strike{g.Book.Strike(c, rules.Attack{Name: string(standard), Weapon: standard})}
	}
	return nil
}

// oneOf returns a test for the strikes of some standard weapons, which have commas between them. A throw is left out.
func oneOf(list string) func(*rules.Strike) bool {
	var weapons []rules.WeaponName
	for name := range strings.SplitSeq(list, ",") {
		if weapon, _, ok := rules.ParseWeapon(name); ok {
			weapons = append(weapons, weapon)
		}
	}
	return func(s *rules.Strike) bool { return slices.Contains(weapons, s.Weapon) && !s.Thrown() }
}

// singles lists a creature's single weapon attacks that pass a test.
func (g *Game) singles(c *rules.Creature, test func(*rules.Strike) bool) (all []*rules.Armed) {
	arsenal := g.Book.Arsenal(c)
	for i := range arsenal {
		if a := &arsenal[i]; a.Save == nil && a.Routine == nil && a.Strikes[0].Facts.Tags&rules.WeaponAttack != 0 && test(&a.Strikes[0]) {
			all = append(all, a)
		}
	}
	return all
}

// favoured returns the creature's usual attack if that passes a test, or else the first that does; or nil.
func (g *Game) favoured(c *rules.Creature, test func(*rules.Strike) bool) *rules.Armed {
	usual := g.Usual(c, true)
	return first(prefer(g.singles(c, test), func(a *rules.Armed) bool { return a.Name == usual.Name }))
}

// offHand returns a one-handed melee weapon: a light one if it can, and not the usual one if it can. It may be nil.
func (g *Game) offHand(c *rules.Creature) *rules.Armed {
	usual := g.Usual(c, true)
	all := g.singles(c, func(s *rules.Strike) bool { return !s.Ranged && s.Facts.Tags&(rules.BothHands|rules.Unarmed) == 0 })
	all = prefer(all, func(a *rules.Armed) bool { return a.Strikes[0].Facts.Tags&rules.LightWeapon != 0 })
	return first(prefer(all, func(a *rules.Armed) bool { return a.Base != usual.Base }))
}

func first[T any](items []T) (item T) {
	if len(items) > 0 {
		return items[0]
	}
	return item
}

func (g *Game) regainStep(f *frame, s *rules.Step, c *rules.Creature) {
	name := s.Regain
	if entry := g.Book.Feature(name); entry != nil {
		name = entry.Name
	}
	if known := g.Book.Kit(c).Known(name); !s.IfEmpty || known != nil && known.Left(c) == 0 {
		g.regain(c, name, max(1, s.Amount.Number(&f.values)))
	}
}

// halfHealStep gives each point to whoever has the fewest, and is below half.
func (g *Game) halfHealStep(f *frame, s *rules.Step, targets []*rules.Creature) {
	left := g.roll(nil, s.Heal.Append(nil, "", &f.values), g.dice(forOthers, 0)).Total()
	shares := make([]int, len(targets))
	for range min(left, rules.MaxHP) {
		neediest := -1
		for i, c := range targets {
			hp := c.HP + shares[i]
			if !c.Out() && hp < c.Maximum()/2 && (neediest < 0 || hp < targets[neediest].HP+shares[neediest]) {
				neediest = i
			}
		}
		if neediest < 0 {
			break
		}
		shares[neediest]++
	}
	for i, c := range targets {
		if shares[i] == 0 && !c.Out() {
			g.tell(&Unaffected{On{c}, f.name, "others need it more, or it has half its hit points"})
		} else {
			g.healStep(f, &rules.Step{Heal: rules.Number(shares[i])}, c)
		}
	}
}

// afterHealing works the healer's triggers, once however many were healed.
func (g *Game) afterHealing(f *frame, targets []*rules.Creature) {
	other := slices.IndexFunc(targets, func(c *rules.Creature) bool { return c != f.user && c.HP > 0 })
	if f.user != nil && f.moment == nil && other >= 0 {
		g.fire(moment{when: rules.HealingAnother, who: f.user, occasion: f.occasion(targets[other])})
	}
}

// bend lengthens a spell whose caster extends it, and returns the name of what makes its damage the highest, or "".
func (g *Game) bend(f *frame, known *rules.Known) (fullest string) {
	if !known.IsSpell() {
		return ""
	}
	o := f.occasion(nil)
	if f.rounds >= int(rules.Minute) && g.Book.Quality(f.user, rules.ExtendsSpells, o) != "" {
		f.rounds = max(f.rounds, min(2*f.rounds, int(rules.Day)))
	}
	fullest = g.Book.Quality(f.user, rules.HarmsFully, o)
	if fullest == "" || !known.AnyStep(func(s *rules.Step) bool { return !s.Damage.IsZero() }) {
		return ""
	}
	return fullest
}

// Hold returns the first effect on a creature that it could break free of, or nil.
func Hold(c *rules.Creature) *rules.Effect {
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Escape > 0 || e.Conditions().Has(rules.Grappled) {
			return e
		}
	}
	return nil
}

// bestEscape returns the creature's best check of those that a hold allows.
// Unless the hold says, they are Athletics and Acrobatics for a grapple, and Strength for anything else.
func (g *Game) bestEscape(c *rules.Creature, hold *rules.Effect) (rules.Ability, rules.SkillName) {
	if len(hold.EscapeWith) == 0 {
		return rules.STR, g.bestSkill(c, "", when(hold.Conditions().Has(rules.Grappled), opposing[rules.Athletics]))
	}
	bonus := func(t rules.Trial) int {
		ability, skill := t.Split()
		return g.Book.Quiet().AbilityCheck(c, ability, skill, rules.Occasion{}).Bonus.Total
	}
	return slices.MaxFunc(hold.EscapeWith, func(a, b rules.Trial) int { return bonus(a) - bonus(b) }).Split()
}

// breakFree rolls against the hold's DC, or else the Athletics of whoever has hold.
func (g *Game) breakFree(f *frame, c *rules.Creature) {
	if Hold(c) == nil {
		halt(refusal.NotHeld.Newf("Nothing has hold of %s.", c.Name))
	}
	hold := *Hold(c)
	holder := g.Creature(hold.Source)
	if hold.Escape == 0 && holder == nil {
		halt(refusal.UnknownHolder.Newf("The bot does not know who has hold of %s.", c.Name))
	}
	ability, skill := g.bestEscape(c, &hold)
	e := g.test(c, ability, skill, f.mode, f.typed)
	switch {
	case hold.Contested && holder != nil:
		g.contest([]*Tested{e}, g.force(holder, hold.Name, rules.Check{Boosts: rules.Parts{{Flat: hold.Escape}}}, "", 0))
	case hold.Escape == 0:
		g.contest([]*Tested{e}, g.test(holder, "", rules.Athletics, "", 0))
	default:
		e.DC, e.Passed = hold.Escape, e.Meets(hold.Escape)
	}
	if g.dropOffersToWinners(); e.Passed {
		g.end(c, ShakenOff, func(other *rules.Effect) bool {
			return other.Replaces(&hold) || other.Source == hold.Source && other.Escape == hold.Escape && hold.Escape > 0 && !other.Feature
		})
	}
}

// Wielded returns the strikes of a step that attacks with one of a creature's weapons, or none if it has no such weapon.
func (g *Game) Wielded(c *rules.Creature, s *rules.Step, v *rules.Values) []rules.Strike {
	strikes := g.wield(c, s.Weapon)
	if len(strikes) == 1 && !s.Damage.IsZero() {
		return []rules.Strike{strikes[0].WithDice(s.Damage.Append(nil, "", v))}
	}
	return strikes
}

// HelpsAllies reports whether a creature has anything that answers an attack on an ally, or an ally's save.
func HelpsAllies(b *rules.Book, c *rules.Creature) bool {
	return c.MayReact() && b.Answers(c)&(rules.AllyAttacked|rules.AllySaving) != 0
}

// warnOfCharm says so when a creature, which may be nil, turns on its charmer. The charm may have broken in a way that
// only the table saw, so the deed stands.
func (g *Game) warnOfCharm(c *rules.Creature, targets ...*rules.Creature) {
	for _, target := range targets {
		if c != nil && g.Book.Charms(target, c) {
			text := "The charmed cannot attack or harm their charmer. Undo this, unless the charm has ended."
			g.tell(&Reminded{On: On{c}, Name: "Charmed", Text: text})
			return
		}
	}
}
