package rules

import (
	"cmp"
	"reflect"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// pairing is a key that does nothing without something else.
type pairing struct {
	key        string
	given, met bool
	needs      string
}

func checkPairings(all []pairing) error {
	for _, p := range all {
		if p.given && !p.met {
			return refusal.Newf("Here, " + p.key + " would do nothing. It needs " + p.needs + ".")
		}
	}
	return nil
}

// CheckIdleKeys refuses a valid feature that has a key which would do nothing where it stands. It is apart from
// Validate, since a campaign that holds such a feature must still open.
func (f *Feature) CheckIdleKeys() error {
	again := cmp.Or(f.Again, &Again{})
	err := checkPairings([]pairing{
		{"`settles-at`", f.SettlesAt != 0, f.Concentration, "`concentration`"},
		{"`permanent`", f.Permanent, f.Concentration, "`concentration`"},
		{"`moves`", again.Moves, f.Concentration, "`concentration`"},
		{"`after-drop`", again.AfterDrop, f.Concentration, "`concentration`"},
		{"`later`", again.Later, again.AfterDrop, "`after-drop`"},
		{"`spots`", f.Spots != 0, !f.Area.IsZero() && !f.Area.FromUser() && f.Zone == nil, "an `area` at a range"},
		{"`dismiss`", f.Dismiss != "", f.Toggle, "`toggle`"},
		{"`clears`", f.Clears != nil, !f.Area.IsZero() || f.Areas != nil || f.Range != 0, "`area` or `range`"},
		{"`stores`", f.Stores != 0, f.Lasts != 0 && f.Targets.Self, "`lasts` and `targets: self`"},
		{"`clears-up-to`", f.ClearsUpTo != 0, f.Clears != nil, "`clears`"},
		{"`advances`", again.Advances, f.Choices != nil, "`choices`"},
		{"`lends`", f.IsLent(), again.Do != nil, "`do` beside it"},
		{"`further`", f.Further != nil, f.Range != 0, "`range`"},
		{"`longer`", f.Longer != nil, f.Lasts != 0, "`lasts`"},
		{"`points`", f.Points != 0, f.Spends != "" || f.counted() || f.Time == Legendary, "`spends` or `uses`"},
		{"`form`", f.Form != nil, f.Shapes(), "a step with `shape`"},
		{"`slot-from` or `pact-slot`", f.SlotFrom != 0 || f.PactSlot, f.Slot, "`slot`"},
		{"that `once`", f.Once != "", f.Once != OnceOnly, "`turn` or `casting`"},
		{"`among`", f.Among != "", f.When == Hitting || f.When == 0 && f.FirstEffect() != nil,
			"`when: hit`, or an effect for the next spell"},
		{"`at-most`", !f.AtMost.IsZero(), f.Among != "" && f.When == Hitting, "`among` and `when: hit`"},
		{"`choice-each`", f.ChoiceEach, f.Choices != nil || f.Shapes(), "`choices`"},
		{"`refund`", f.Refund, f.When&(Attacking|Checking) != 0, "`when` set to attack or check"},
		{"`usual`", f.Usual, f.When != 0, "`when`"},
	})
	for i := range f.Triggers {
		if f.Triggers[i].When&(Ending|SourceTurnStart|SourceTurnEnd) != 0 {
			return refusal.Newf("`end`, `source-turn-start` and `source-turn-end` are moments of an effect. " +
				"Put that trigger in a step under `do`.")
		}
	}
	return cmp.Or(err, place{when: f.When}.check(f.Do), place{}.check(again.Do), place{}.checkTriggers(&f.Lasting))
}

// place is where some steps stand in a feature.
type place struct {
	// when is the moments whose roll they can still change.
	when Moments
	// hit says that they are an attack's `hit`, and saved that a save has led to them.
	hit, saved bool
}

func (p place) checkTriggers(l *Lasting) (err error) {
	const hurt = Hitting | Struck | Damaged | Dropping
	for i := range l.Triggers {
		t := &l.Triggers[i]
		err = cmp.Or(err, checkPairings([]pairing{
			{"`up-to`", t.UpTo != 0, t.When&hurt != 0, "`when` set to hit, struck, damaged or dropping"},
			{"`after`", t.After != 0, t.When == Damaged, "`when: damaged`"},
			{"`stopped-by`", t.StoppedBy != 0, t.When&TurnStart != 0, "`when: turn-start`"},
			{"`at-zero`", t.AtZero, t.When&TurnStart != 0, "`when: turn-start`"},
			{"`ask`", t.Ask, t.When != Ending, "another moment than `end`"},
		}), place{when: t.When, saved: p.saved}.check(t.Do))
	}
	return err
}

func (p place) check(steps []Step) (err error) {
	for i := range steps {
		s, b := &steps[i], steps[i].Branches()
		// What is under a step comes after a hit's damage, too late to change it.
		under := place{when: p.when &^ (Hitting | Struck), saved: p.saved || Is[*SaveVerb](s)}
		onHit := under
		onHit.hit = true
		err = cmp.Or(err, p.checkVerb(s), s.checkFacts(), onHit.check(b.Hit))
		for _, branch := range append(b.Rows, b.Miss, b.Fail, b.Pass) {
			err = cmp.Or(err, under.check(branch))
		}
	}
	return err
}

// checkVerb refuses the keys of a verb that need another, or another place.
func (p place) checkVerb(s *Step) error {
	switch v := s.Verb.(type) {
	case *ChangeVerb:
		return p.checkChange(*v)
	case *DecoyVerb:
		return checkPairings([]pairing{{"`decoy`", true, p.when&Attacked != 0, "`when: attacked`"}})
	case *SaveVerb:
		return checkPairings([]pairing{
			{"`half`", v.Half, !v.Damage.IsZero(), "`damage`"},
			{"`leaves-one`", v.LeavesOne, !v.Damage.IsZero(), "`damage`"},
			{"`weapon-like`", v.WeaponLike != nil, !v.Damage.IsZero(), "`damage`"},
		})
	case *EffectVerb:
		return cmp.Or(checkPairings([]pairing{
			{"`tie`", v.Tie, s.Who == OnSelf, "`who: self`"},
			{"`times`", !v.Times.IsZero(), v.Until == "", "`until` taken out"},
			{"`lasts`", v.Lasts != 0, v.Until == "", "`until` taken out"},
			{"`amount`", !v.Amount.IsZero(), v.Drain != "" || v.Amount.uses("spent"), "`drain` or `regain`"},
			{"`repeat`", v.Repeat != 0, p.saved || v.RepeatWith != "", "a `save` to be under, or `repeat-with`"},
			{"that `repeat`", v.Repeat != 0, v.Repeat&^(TurnStart|TurnEnd|Damaged) == 0,
				"turn-start, turn-end or damaged"},
		}), place{saved: v.Repeat != 0}.checkTriggers(&v.Lasting))
	default:
		return nil
	}
}

// checkChange refuses a change to a roll or to damage where there is none to change.
func (p place) checkChange(change ChangeVerb) error {
	if p.hit {
		change.Extra = Amount{}
	}
	switch {
	case reflect.ValueOf(change).IsZero():
		return nil
	case !change.LowDice.IsZero() && !change.RerollDamage:
		return refusal.Newf("Here, `low-dice` would do nothing. It needs `reroll-damage`.")
	case p.when == 0 && !change.Extra.IsZero():
		return refusal.Newf("Here, `extra` has no damage to add to. " +
			"Put it under an attack's `hit`, or straight under `do` with `when: hit`.")
	case p.when == 0:
		return refusal.Newf("Here, a step such as `add` or `halve` has no roll to change. " +
			"Put it straight under `do`, with a `when`.")
	}
	return change.checkMoments(p.when)
}

// checkFacts refuses a step's test that asks about a roll, which a step knows nothing of.
func (s *Step) checkFacts() error {
	ofRolls := SetOf(Melee, Ranged, WeaponAttack, FinesseOrRanged, HeavyWeapon, LightWeapon, BothHands, Unarmed,
		MonkWeapon, WorkedOut, WithAdvantage, WithDisadvantage, AllyNear, BySource, DeathSave, ConcentrationSave,
		InitiativeCheck, Trained, ForHalf, ThrownWeapon, CustomWeapon, OffHand, NaturalOne, AnyOne, Outright)
	asked := s.If.And(s.Any).And(s.Unless)
	idle := append(asked.Tags.Shared(ofRolls).words(),
		damageTypeWords.members(asked.kinds&uint64(EveryType))...)
	if len(idle) > 0 {
		return refusal.Newf("A step cannot ask about %s. Put that test beside `when`, or in a modifier.",
			names.Or(idle))
	}
	if asked.Tags.Has(TargetInMetal) {
		return refusal.Newf("`target-in-metal` goes in a step's `advantage` or `disadvantage`.")
	}
	return nil
}
