package rules

import (
	"cmp"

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
		{"`advances`", again.Advances, f.Choices != nil, "`choices`"},
		{"`longer`", f.Longer != nil, f.Lasts != 0, "`lasts`"},
		{"`points`", f.Points != 0, f.Spends != "" || f.counted() || f.Time == Legendary, "`spends` or `uses`"},
		{"`form`", f.Form != nil, f.Shapes(), "a step with `shape`"},
		{"`usual`", f.Usual, f.When != 0, "`when`"},
	})
	for i := range f.Triggers {
		if f.Triggers[i].When&(Ending|SourceTurnStart) != 0 {
			return refusal.Newf("`end` and `source-turn-start` are moments of an effect. Put that trigger in a step under `do`.")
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
			{"`stopped-by`", t.StoppedBy != 0, t.When&TurnStart != 0, "`when: turn-start`"},
			{"`at-zero`", t.AtZero, t.When&TurnStart != 0, "`when: turn-start`"},
			{"`ask`", t.Ask, t.When != Ending, "another moment than `end`"},
		}), place{when: t.When, saved: p.saved}.check(t.Do))
	}
	return err
}

func (p place) check(steps []Step) (err error) {
	for i := range steps {
		s := &steps[i]
		// What is under a step comes after a hit's damage, too late to change it.
		under := place{when: p.when &^ (Hitting | Struck), saved: p.saved || s.Save != ""}
		onHit := under
		onHit.hit = true
		err = cmp.Or(err, p.checkChange(s), checkPairings(p.pairings(s)), s.checkFacts(), onHit.check(s.Hit),
			under.check(s.Miss), under.check(s.Fail), under.check(s.Pass), place{saved: s.Repeat != 0}.checkTriggers(&s.Lasting))
		for _, from := range s.rows() {
			err = cmp.Or(err, under.check(s.Table[from]))
		}
	}
	return err
}

// checkChange refuses a change to a roll or to damage where there is none to change.
func (p place) checkChange(s *Step) error {
	rest := *s
	if p.hit {
		rest.Extra = Amount{}
	}
	switch {
	case !rest.Alters():
		return nil
	case p.when == 0 && !rest.Extra.IsZero():
		return refusal.Newf("Here, `extra` has no damage to add to. Put it under an attack's `hit`, or straight under `do` with `when: hit`.")
	case p.when == 0:
		return refusal.Newf("Here, a step such as `add` or `halve` has no roll to change. Put it straight under `do`, with a `when`.")
	case !s.Decoy.IsZero() && p.when&Attacked == 0:
		return refusal.Newf("`decoy` goes with `when` set to attacked.")
	}
	return checkAnswers(p.when, []Step{rest})
}

func (p place) pairings(s *Step) []pairing {
	attacks, contests, damages := s.Attack != "" || s.Weapon != "", s.Contest != "" || !s.Might.IsZero(), !s.Damage.IsZero()
	rolls := attacks || contests || s.Save != ""
	repeats := attacks || damages && s.Save == "" || !s.Roll.IsZero() || s.MakesEffect() && s.Until == ""
	const d20 = "`attack`, `weapon`, `save`, `contest` or `might`"
	return []pairing{
		{"`times`", !s.Times.IsZero(), repeats, "`attack`, `weapon`, `roll`, `damage` with no save, or an effect that `lasts`"},
		{"`amount`", !s.Amount.IsZero(), s.Regain != "" || s.Amount.uses("spent"), "`regain`"},
		{"`if-empty`", s.IfEmpty, s.Regain != "", "`regain`"},
		{"`half`", s.Half, damages && !attacks, "`damage`, with a `save` or alone"},
		{"`leaves-one`", s.LeavesOne, damages, "`damage`"},
		{"`weapon-like`", s.WeaponLike != nil, damages && !attacks, "`damage`, with a `save` or alone"},
		{"`mode`", s.Mode != "", rolls, d20},
		{"`advantage`", s.Advantage != Facts{}, rolls, d20},
		{"`disadvantage`", s.Disadvantage != Facts{}, rolls, d20},
		{"`versus`", s.Versus != nil, contests, "`contest` or `might`"},
		{"`tie`", s.Tie, s.Who == OnSelf, "`who: self`"},
		{"`by`", s.By != nil, s.End != nil, "`end`"},
		{"`escape`", !s.Escape.IsZero(), s.MakesEffect(), "a `condition`, `modifiers`, `triggers` or `mark`"},
		{"`lasts`", s.Lasts != 0, s.Until == "", "`until` taken out"},
		{"`repeat`", s.Repeat != 0, p.saved || s.RepeatWith != "", "a `save` to be under, or `repeat-with`"},
		{"that `repeat`", s.Repeat != 0, s.Repeat&^(TurnStart|TurnEnd|Damaged) == 0, "turn-start, turn-end or damaged"},
		{"`fail`", s.Fail != nil, s.Revive.IsZero(), "another verb than `revive`, which takes only `pass`"},
	}
}

// checkFacts refuses a step's test that asks about a roll, which a step knows nothing of.
func (s *Step) checkFacts() error {
	const ofRolls = Melee | Ranged | WeaponAttack | FinesseOrRanged | HeavyWeapon | LightWeapon | BothHands | Unarmed |
		MonkWeapon | WorkedOut | WithAdvantage | WithDisadvantage | AllyNear | BySource | DeathSave | ConcentrationSave |
		InitiativeCheck | Trained | ForHalf | ThrownWeapon | CustomWeapon | OffHand | NaturalOne | Outright
	asked := s.If.And(s.Any).And(s.Unless)
	idle := append(tagWords.members(uint64(asked.Tags&ofRolls)), damageTypeWords.members(asked.kinds&uint64(everyType))...)
	if len(idle) > 0 {
		return refusal.Newf("A step cannot ask about %s. Put that test beside `when`, or in a modifier.", names.Or(idle))
	}
	if asked.Tags&(TargetInMetal|Fighting) != 0 {
		return refusal.Newf("`target-in-metal` and `fighting` go in a step's `advantage` or `disadvantage`.")
	}
	return nil
}
