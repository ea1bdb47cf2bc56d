package view

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// armourLines says how an entry meets the armour of the ruleset in force. It is empty if it never does.
func (v View) armourLines(f *rules.Feature) (lines []string) {
	add := func(more ...string) {
		for _, line := range more {
			if !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	entries := []*rules.Feature{f}
	if i := f.Item; i != nil {
		add(v.gearLines(i)...)
		if len(i.Casts) == 1 && v.book.Feature(i.Casts[0].Spell) != nil {
			entries = append(entries, v.book.Feature(i.Casts[0].Spell))
		}
	}
	for _, entry := range entries {
		add(v.modifierLines(entry.Modifiers)...)
		riders := riderSteps(entry)
		entry.AnyStep(func(s *rules.Step) bool {
			add(v.stepLines(s, riders[s])...)
			return false
		})
	}
	return lines
}

// riderSteps marks the steps that follow a hit, whose DR has been taken.
func riderSteps(f *rules.Feature) map[*rules.Step]bool {
	riders := map[*rules.Step]bool{}
	mark := func(steps []rules.Step, when rules.Moments) {
		(&rules.Feature{Do: steps}).AnyStep(func(s *rules.Step) bool {
			riders[s] = riders[s] || when&(rules.Hitting|rules.Struck) != 0
			return false
		})
	}
	mark(f.Do, f.When)
	triggers := slices.Clone(f.Triggers)
	f.AnyStep(func(s *rules.Step) bool {
		mark(s.Branches().Hit, rules.Hitting)
		triggers = append(triggers, s.Branches().Triggers...)
		return false
	})
	for _, t := range triggers {
		mark(t.Do, t.When)
	}
	return riders
}

// layered reports whether the ruleset has more than fifth edition's one AC.
func (v View) layered() bool { return v.book.Uses(rules.DRBonus | rules.EvasionOptions) }

const (
	joinsTheHit     = "Its added damage is part of the hit, and meets the armour with the rest."
	movesEveryLayer = "Its change to the defence moves every layer."
)

func (v View) stepLines(s *rules.Step, rider bool) []string {
	types := s.Damage().Append(nil, "", &rules.Values{}).Types()
	switch verb := s.Verb.(type) {
	case *rules.AttackVerb, *rules.WeaponVerb:
		return v.blowLines(types)
	case *rules.SaveVerb:
		if s.DealsDamage() {
			return v.blastLines(verb.Meets(rider), types)
		}
	case *rules.DamageVerb:
		return v.blastLines(verb.Meets(), types)
	case *rules.ChangeVerb:
		if !verb.Extra.IsZero() && v.layered() {
			return append([]string{joinsTheHit}, v.unstopped(verb.Extra.Append(nil, "", &rules.Values{}).Types())...)
		}
		if !verb.Guard.IsZero() && v.layered() {
			return []string{movesEveryLayer}
		}
	case *rules.EffectVerb:
		return v.modifierLines(verb.Modifiers)
	default:
	}
	return nil
}

// blowLines says what an attack roll meets, given its types of damage where they are known.
func (v View) blowLines(types rules.DamageTypes) []string {
	b := v.book
	switch {
	case b.Uses(rules.EvasionOptions):
		lines := []string{"Its roll meets Evasion, and then Block."}
		if types&rules.TypeSet(dice.Bludgeoning) != 0 {
			lines = append(lines, "Bludgeoning all staggers. Unless it is blocked, its dice wound too.")
		}
		if types&rules.TypeSet(dice.Slashing) != 0 {
			lines = append(lines, "Slashing staggers up to Block. Unless it is blocked, the rest wounds.")
		}
		if rest := types &^ rules.TypeSet(dice.Bludgeoning) &^ rules.TypeSet(dice.Slashing); rest != 0 {
			lines = append(lines, capital(and(rest.Names()))+" does nothing if it is blocked, and otherwise all "+
				"wounds.")
		}
		return lines
	case !v.layered():
		return []string{"Its roll meets AC, and armour takes nothing off its damage."}
	}
	lines := []string{"Its roll meets Dodge, and the armour's DR comes off a hit."}
	if b.Uses(rules.Construction) {
		lines[0] = "Its roll meets dodge, shield and armour. Each of the last two that catches it takes off its DR."
	}
	jarring := types & (rules.TypeSet(dice.Bludgeoning) | rules.TypeSet(dice.Slashing)) &^ b.DRIgnores()
	if jarring != 0 && b.Uses(rules.StoppedStaggers) {
		lines = append(lines, "What DR stops of its "+and(jarring.Names())+" damage still staggers.")
	}
	return append(lines, v.unstopped(types)...)
}

func (v View) unstopped(types rules.DamageTypes) []string {
	if ignored := types & v.book.DRIgnores(); ignored != 0 {
		return []string{"DR does not stop its " + names.Or(ignored.Names()) + " damage."}
	}
	return nil
}

// blastLines says what meets damage that has no attack roll.
func (v View) blastLines(meets rules.Armouring, types rules.DamageTypes) []string {
	if meets == rules.WeaponTypesMeetDR {
		types &= rules.WeaponTypes
	}
	types &^= v.book.DRIgnores()
	if !v.book.Uses(rules.WeaponLikeSaves) || meets == rules.MeetsNoDR || types == 0 {
		return []string{"Armour takes nothing off the damage that it deals with no attack roll."}
	}
	return []string{"The armour's DR comes off its " + and(types.Names()) + " damage, after any halving."}
}

func (v View) modifierLines(modifiers []rules.Modifier) (lines []string) {
	for i := range modifiers {
		switch m := &modifiers[i]; {
		case !v.layered():
		case m.Has.Has(rules.NoCriticals):
			lines = append(lines, "A critical on its wearer still hits, but rolls its dice once, and its total "+
				"meets the "+
				"layers as any hit's does.")
		case m.Has.Has(rules.Helpless) && v.book.Uses(rules.Helplessness):
			lines = append(lines, "Its shield, parry and momentum count for nothing. Its armour still does.")
		case m.To&(rules.ToAC|rules.ToNaturalArmour) != 0 && !m.Least.IsZero():
			lines = append(lines, "It counts as natural armour, where that is better than what is worn.")
		case m.To&rules.ToAC != 0:
			lines = append(lines, movesEveryLayer)
		case m.To&(rules.ToDamage|rules.ToDamaged) != 0 && !m.Add.IsZero():
			lines = append(append(lines, joinsTheHit), v.unstopped(m.Add.Append(nil, "", &rules.Values{}).Types())...)
		}
	}
	return lines
}

// gearLines says what a magic weapon meets, and where the bonus of armour or a shield goes.
func (v View) gearLines(i *rules.Item) []string {
	armour, shield, mithril := "AC", "AC", "It asks no Strength, and does not hinder Stealth."
	switch b := v.book; {
	case b.Uses(rules.EvasionOptions):
		armour, shield, mithril = "Block", "Block", "Mithral makes no difference under these rules."
	case b.Uses(rules.Construction):
		armour, shield, mithril = "armour AC and DR", "shield AC", "Mithral makes no difference under these rules."
	case b.Uses(rules.Encumbrance):
		armour, shield, mithril = "DR, and as much less encumbrance", "Dodge", "It has 1 less encumbrance."
	}
	switch {
	case i.Kind == rules.MagicWeapon:
		return v.blowLines(0)
	case i.Mithril:
		return []string{mithril}
	case i.Plus == 0:
		return nil
	case i.Kind == rules.MagicShield:
		return []string{signed(i.Plus) + " " + shield + "."}
	}
	return []string{signed(i.Plus) + " " + armour + "."}
}
