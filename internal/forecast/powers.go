package forecast

import (
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// kind is the creatures of one side that have the same sheet, with what they can do.
type kind struct {
	index, side int
	// model is one of them, unhurt and with nothing on it.
	model  *rules.Creature
	powers []*power
	// knowns are the spells and features among them, and whileConcentrating those that may need no new concentration.
	knowns, whileConcentrating []*rules.Known
	// usual is its best power that costs nothing, or nil, and dpr the damage per round of that.
	usual  *power
	dpr    float64
	swings int
	// prompted are what it does only when the game prompts it to, such as bursting as it dies.
	prompted []*rules.Known
	// leftOut names what it has that is never played.
	leftOut []string
	// hasExtras is set if it has anything to do besides its action, and legendary if it acts on others' turns.
	hasExtras, legendary bool
}

// aim is whom a power is for.
type aim uint8

const (
	atFoes aim = iota
	atFriends
	atSelf
)

// power is an attack, a spell or a feature that the policy can weigh.
type power struct {
	id   int
	name string
	// armed is set for an attack, and known for anything else.
	armed *rules.Armed
	known *rules.Known
	steps []rules.Step
	// choices are those worth weighing, or just "".
	choices []string
	// again marks a further use of a lasting spell, and harms one that rolls or deals something against its targets.
	again, harms bool
	aim          aim
	// further is the further use of a lasting spell, or nil.
	further *power
	// atWill marks an action against foes that costs nothing.
	atWill bool
	// counted marks one that takes uses which do not come back in the fight.
	counted bool
	// highest is the level past which a slot adds nothing.
	highest int
	// takesAmount and surges mark one that asks for points, and one that gives back the action.
	takesAmount, surges bool
}

func (s *setup) listPowers(k *kind) {
	c := k.model
	k.swings = s.book.AttacksPerAction(c)
	arsenal, kit := s.book.Arsenal(c), s.book.Kit(c)
	for i := range arsenal {
		s.listAttack(k, &arsenal[i])
	}
	for _, known := range slices.Concat(kit.Features, kit.Spells) {
		s.listFeature(k, known)
	}
	for _, common := range kit.Common { // the built-in ones, such as potions and grapples, are assumed away
		if s.builtIn.Feature(common.Name) == nil && kit.Known(common.Name) == nil {
			s.listFeature(k, s.book.Know(c, common.Feature))
		}
	}
	for _, name := range slices.Concat(c.Features, c.Spells) {
		if s.book.Entry(c, name) == nil {
			k.leftOut = append(k.leftOut, name)
		}
	}
	all := slices.Clone(k.leftOut)
	k.leftOut = slices.DeleteFunc(k.leftOut, func(name string) bool {
		whole, partly := strings.CutSuffix(name, inPart)
		return partly && slices.Contains(all, whole)
	})
}

func (s *setup) add(k *kind, time rules.Time, m power) *power {
	m.id, m.harms = s.powers, m.armed != nil || rules.Harms(m.steps)
	if m.known != nil {
		m.choices = choicesOf(m.known, m.steps)
	}
	s.powers++
	k.powers = append(k.powers, &m)
	k.hasExtras = k.hasExtras || time == rules.BonusAction || time == rules.Free
	k.legendary = k.legendary || time == rules.Legendary
	return &m
}

// inPart marks the name of an attack that is played, less something about it that the table must judge.
const inPart = " (in part)"

func (s *setup) listAttack(k *kind, armed *rules.Armed) {
	switch way := armed.Form(); {
	case way == rules.PlainWay && armed.Reminder != "":
		k.leftOut = append(k.leftOut, armed.Name+inPart)
	case way == rules.AutomaticWay, way == rules.ThrownWay, way == rules.TwoHandedWay && k.model.Gear.Shield != "":
		return
	case way == rules.JudgedWay:
		k.leftOut = append(k.leftOut, armed.Name)
		return
	}
	if armed.Save == nil && len(armed.Strikes) > 0 {
		limited := armed.Recharge > 0 || !armed.Uses.IsZero() || armed.Strikes[0].Only.NeedsOpening()
		s.add(k, armed.Time, power{name: armed.Name, armed: armed, atWill: !limited && isAction(armed.Time)})
	}
}

func isAction(time rules.Time) bool {
	return time == "" || time == rules.Action || time == rules.OneAttack
}

func (s *setup) listFeature(k *kind, known *rules.Known) {
	switch {
	case known.Attack != nil && known.Attack.Save == nil: // it is among the attacks
	case known.Own && k.model.Casting != nil && strings.Contains(known.Name, "Spellcasting"): // a heading
	case known.Time == rules.Reaction && known.When == 0 && known.AnyStep(prompts) && rules.Harms(known.Do) &&
		s.weighable(known.Do):
		k.prompted = append(k.prompted, known)
	case known.When != 0 && s.weighable(known.Do), !known.Usable() && known.Played():
	case known.When != 0, !known.Usable(), known.Time == rules.Slow, known.Time == rules.Reaction, known.Shapes(),
		known.AnswersOnly(), known.Summons():
		k.leftOut = append(k.leftOut, known.Name)
	case known.AnyStep(banishes), !s.weighable(known.Do) && !s.weighable(known.AgainSteps()):
		k.leftOut = append(k.leftOut, known.Name)
	default:
		s.addFeature(k, known)
	}
}

func (s *setup) addFeature(k *kind, known *rules.Known) {
	m := power{
		name: known.Name, known: known, steps: known.Do, aim: aimOf(known.Feature, known.Do),
		highest: known.HighestWorthwhile(), counted: s.limited(k.model, known),
		takesAmount: known.TakesAmount(), surges: slices.ContainsFunc(known.Do, givesAction),
	}
	free := known.LowestSlot() == 0 || known.Innate
	m.atWill = !known.Only.NeedsOpening() && m.aim == atFoes && isAction(known.Time) && free && known.Most == 0 &&
		known.Spends == ""
	added := s.add(k, known.Time, m)
	k.knowns = append(k.knowns, known)
	if !known.HeldAt(rules.MaxSlot) || known.Again != nil {
		k.whileConcentrating = append(k.whileConcentrating, known)
	}
	if known.Again != nil {
		steps := known.AgainSteps()
		further := power{name: known.Name, known: known, steps: steps, aim: aimOf(known.Feature, steps), again: true}
		added.further = s.add(k, known.Again.Time, further)
	}
}

func (s *setup) limited(c *rules.Creature, known *rules.Known) bool {
	if pool := s.book.Kit(c).Known(known.Spends); pool != nil && !comesBack(pool) {
		return true
	}
	return known.Most > 0 && !comesBack(known)
}

// choicesOf passes over a choice that costs more, and one that differs from an earlier in its amount alone.
// That is a circumstance, such as a storm or a distance, and not the user's to choose.
func choicesOf(known *rules.Known, steps []rules.Step) (choices []string) {
	var seen []rules.DamageTypes
	for _, choice := range known.Choices {
		var types rules.DamageTypes
		for i := range steps {
			if step := &steps[i]; step.Choice == choice {
				types |= step.Damage().Append(nil, "", &rules.Values{}).Types()
			}
		}
		if (types == 0 || !slices.Contains(seen, types)) && known.Choosing(choice).Points <= max(1, known.Points) {
			choices, seen = append(choices, choice), append(seen, types)
		}
	}
	if choices == nil {
		return []string{""}
	}
	return choices
}

// banishes reports whether a step takes a creature out of the fight until further notice, where it is for the table to
// say what can reach it.
func banishes(s *rules.Step) bool {
	e := s.Effect()
	return e != nil && e.Condition == rules.Incapacitated.Set() && e.Ends == 0 && e.Repeat == 0 && e.Until == "" &&
		e.Lasts == 0
}

func prompts(s *rules.Step) bool { return s.Prompt }

func givesAction(s rules.Step) bool {
	regain, ok := s.Verb.(*rules.RegainVerb)
	return ok && regain.Regain == rules.RegainAction
}

func aimOf(f *rules.Feature, steps []rules.Step) aim {
	switch {
	case f.Hostile || rules.Harms(steps):
		return atFoes
	case f.Targets.Self:
		return atSelf
	}
	return atFriends
}

// weighable reports whether steps do anything whose worth in a fight can be told from them.
func (s *setup) weighable(steps []rules.Step) bool {
	return rules.AnyOf(steps, func(step *rules.Step) bool {
		switch v := step.Verb.(type) {
		case *rules.WeaponVerb, *rules.DamageVerb, *rules.HealVerb, *rules.TempHPVerb, *rules.UseVerb, *rules.KillVerb,
			*rules.DropVerb, *rules.StabiliseVerb, *rules.ChangeVerb, *rules.DecoyVerb, *rules.CounterVerb:
			return true
		case *rules.AttackVerb, *rules.SaveVerb, *rules.ContestVerb, *rules.MightVerb, *rules.ChanceVerb,
			*rules.PoolVerb, *rules.RollVerb, *rules.ReviveVerb:
			b := step.Branches()
			return step.DealsDamage() || slices.ContainsFunc(append(b.Rows, b.Hit, b.Fail, b.Pass), s.weighable)
		case *rules.EffectVerb:
			matters := func(name string) bool {
				return s.book.IsCondition(name) && s.affectsDamage(&s.book.Condition(rules.Condition(name)).Lasting)
			}
			return !v.MaxHP.IsZero() || s.affectsDamage(&v.Lasting) ||
				slices.ContainsFunc(v.Condition.Names(), matters)
		case *rules.RegainVerb:
			return givesAction(*step)
		case *rules.EndVerb, *rules.DispelVerb, *rules.BreakFreeVerb, *rules.HideVerb, *rules.SearchVerb,
			*rules.MoveVerb, *rules.SummonVerb, *rules.RestVerb:
		}
		return false
	})
}

// affectsDamage reports whether something lasting bears on the damage that is dealt or taken.
func (s *setup) affectsDamage(l *rules.Lasting) bool {
	const rolls = ^(rules.ToCheck | rules.ToSpeed | rules.ToHealing | rules.ToSave)
	qualities := rules.SetOf(rules.CannotAct, rules.Helpless, rules.Exposed, rules.MagicWeapons)
	for i := range l.Modifiers {
		if m := &l.Modifiers[i]; m.To&rolls != 0 || m.Has.Meets(qualities) || m.Resist|m.Immune|m.Vulnerable != 0 {
			return true
		}
	}
	return slices.ContainsFunc(l.Triggers, func(t rules.Trigger) bool {
		return t.When&weighedMoments != 0 && s.weighable(t.Do)
	})
}
