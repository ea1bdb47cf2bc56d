package tactics

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// aim is whom a power is for.
type aim uint8

const (
	atFoes aim = iota
	atFriends
	atSelf
)

// power is an attack, a spell or a feature that the tactician can weigh.
type power struct {
	name string
	// armed is set for an attack, and known for anything else.
	armed *rules.Armed
	known *rules.Known
	steps []rules.Step
	// choices are those worth weighing, or just "", and extents how far each goes.
	choices []string
	extents []combat.Extent
	// near is the feet within which it does its best, and far those within which it can be used at all.
	near, far int
	// shot marks a ranged attack roll, and thrown one with a weapon that is better kept in the hand.
	shot, thrown bool
	// kept has its appraisals, by slot and then by the target's kind.
	kept [rules.MaxSlot + 1][]appraisal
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
	// usedUp marks a potion or the like, which no rest brings back. fleeting marks what lapses unless its user attacks
	// in the same turn.
	usedUp, fleeting bool
	// needsMetal marks what works through a metal object, which the game leaves the table to find.
	needsMetal bool
}

// hand is the furthest that something can reach and still be fighting hand to hand.
const hand = 20

// atHand reports whether it is used at arm's length, or not much more.
func (m *power) atHand() bool { return !m.shot && m.near <= hand }

func (t *Tactician) listPowers(k *kind) {
	c := k.model
	k.swings = t.book.AttacksPerAction(c)
	arsenal, kit := t.book.Arsenal(c), t.book.Kit(c)
	for i := range arsenal {
		t.listAttack(k, &arsenal[i])
	}
	for _, known := range slices.Concat(kit.Features, kit.Spells) {
		t.listFeature(k, known)
	}
	for _, common := range kit.Common { // the built-in ones are for when there is nothing better, or must be carried
		if (t.isHomebrew(common) || followsUp(common, arsenal) && !c.IsMonster()) && kit.Known(common.Name) == nil {
			t.listFeature(k, t.book.Know(c, common.Feature))
		}
	}
	for _, name := range slices.Concat(c.Features, c.Spells) {
		if t.book.Entry(c, name) == nil && kit.Known(name) == nil {
			k.leftOut = append(k.leftOut, omission{name: name, unknown: true})
		}
	}
}

func (t *Tactician) isHomebrew(known *rules.Known) bool {
	if t.book.Rules.Tuning == nil {
		return false
	}
	if t.builtIn == nil {
		t.builtIn = t.book.With(rules.Rules{Edition: t.book.Rules.Edition})
	}
	return t.builtIn.Feature(known.Name) == nil
}

func (t *Tactician) add(k *kind, time rules.Time, m power) *power {
	m.harms = m.armed != nil || rules.Harms(m.steps)
	if m.known == nil {
		m.measureAttack()
	} else {
		m.choices = choicesOf(m.known, m.steps)
		t.measureFeature(&m, k.model)
	}
	k.powers = append(k.powers, &m)
	k.hasExtras = k.hasExtras || time == rules.BonusAction || time == rules.Free
	return &m
}

// unknownRange is taken for what goes some way, and does not say how far.
const unknownRange = 60

func (m *power) measureAttack() {
	m.near = int(rules.MaxFeet)
	for i := range m.armed.Strikes {
		s := &m.armed.Strikes[i]
		near := cmp.Or(s.Range.Reach, grid.Feet)
		if s.Ranged {
			near = cmp.Or(s.Range.Normal, unknownRange)
		}
		if near < m.near {
			m.near, m.far, m.shot = near, max(near, s.Furthest()), s.Ranged
		}
	}
	m.thrown = m.armed.Way() == rules.ThrownWay
}

func (t *Tactician) measureFeature(m *power, user *rules.Creature) {
	known := m.known
	if m.again && known.Zone == nil { // it goes as far as its own steps do
		again := *known.Feature
		again.Do = m.steps
		known = &rules.Known{Feature: &again, Scale: known.Scale}
	}
	m.near = int(rules.MaxFeet)
	for _, choice := range m.choices {
		x := t.odds.Game.Extent(user, known, choice, 0)
		if x.Area.FromUser() {
			m.near = min(m.near, x.Area.Size)
		} else {
			m.near = min(m.near, cmp.Or(x.Range, unknownRange))
		}
		m.extents = append(m.extents, x)
	}
	if m.again && known.Again.Far {
		m.near = int(rules.MaxFeet)
	}
	m.far = m.near
	m.shot = m.near > hand && rules.AnyOf(m.steps, func(s *rules.Step) bool {
		attack, rolls := s.Verb.(*rules.AttackVerb)
		return rolls && attack.Strike("", &rules.Values{Of: user}, rules.Facts{}, rules.Traits{}).Ranged
	})
}

func (t *Tactician) listAttack(k *kind, armed *rules.Armed) {
	switch way := armed.Way(); {
	case way == rules.PlainWay && armed.Reminder != "" && armed.Save == nil:
		k.leftOut = append(k.leftOut, omission{name: armed.Name + inPart, words: armed.Reminder})
	case way == rules.AutomaticWay, way == rules.TwoHandedWay && k.model.Gear.Shield != "":
		return
	case way == rules.JudgedWay:
		k.leftOut = append(k.leftOut, omission{name: armed.Name, words: "damage", charge: isCharge(k.model, armed)})
		return
	}
	if armed.Save == nil && len(armed.Strikes) > 0 {
		limited := armed.Recharge > 0 || !armed.Uses.IsZero() || armed.Strikes[0].Only.NeedsOpening()
		t.add(k, armed.Time, power{name: armed.Name, armed: armed, atWill: !limited && isAction(armed.Time)})
	}
}

// isCharge reports whether a way to attack is one that a map takes by itself, after a run.
func isCharge(c *rules.Creature, armed *rules.Armed) bool {
	saved := c.Saved(armed.Base)
	return saved != nil && slices.ContainsFunc(saved.Variants, func(v rules.Variant) bool {
		return v.Run > 0 && strings.HasSuffix(armed.Name, "("+v.Label+")")
	})
}

func isAction(time rules.Time) bool {
	return time == "" || time == rules.Action || time == rules.OneAttack
}

// isPassedOver reports whether something is no power of its own, and no omission either.
func (t *Tactician) isPassedOver(c *rules.Creature, known *rules.Known) bool {
	switch {
	case known.Attack != nil && known.Attack.Save == nil: // it is among the attacks
		return true
	case known.Everyone && known.Most == 0: // a potion that is not counted is not carried
		return !t.isHomebrew(known) && known.FollowsWith() == ""
	case known.Charged != nil && known.Charged.From.Item.Is(rules.Scroll):
		return !t.book.CanRead(c, known.AsCast().Feature)
	}
	return known.Own && c.Casting != nil && strings.Contains(known.Name, "Spellcasting") // a heading
}

func (t *Tactician) listFeature(k *kind, known *rules.Known) {
	switch {
	case t.isPassedOver(k.model, known):
	case known.Time == rules.Reaction && known.When == 0 && known.AnyStep(prompts) && rules.Harms(known.Do) &&
		t.weighable(known.Do):
		k.prompted = append(k.prompted, known)
	case known.When != 0 && t.weighable(known.Do), !known.Usable() && known.Played():
	case known.Time == rules.BonusAction && len(known.Do) == 1 && hurries(&known.Do[0]):
		k.hurry = known
	case known.When != 0, !known.Usable(), known.Time == rules.Slow, known.Time == rules.Reaction, known.Shapes(),
		known.AnyStep((*rules.Step).ChangesBody),
		known.AnswersOnly(), known.Summons():
		k.leaveOut(known)
	case k.side == rules.Party && known.AnyStep(banishes),
		known.AnyStep(teleports) && (!known.TeleportsFirst() || !known.Area.IsZero()),
		!t.weighable(known.Do) && !t.weighable(known.AgainSteps()):
		k.leaveOut(known)
	default:
		t.addFeature(k, known)
	}
}

func (t *Tactician) addFeature(k *kind, known *rules.Known) {
	if known.Toggle && known.AnyStep(leavesThePlane) { // it would be safe there, and never win
		return
	}
	m := power{
		name: known.Name, known: known, steps: known.Do, aim: aimOf(known.Feature, known.Do),
		highest: known.HighestWorthwhile(), counted: t.limited(k.model, known),
		takesAmount: known.TakesAmount(), surges: slices.ContainsFunc(known.Do, givesAction),
		usedUp:     known.Item.UsedUp() || known.Charged != nil && known.Charged.From.Item.UsedUp(),
		needsMetal: strings.Contains(known.Name, "Metal"),
		fleeting:   known.Targets.Self && (known.Time == rules.Free || known.AnyStep(enrages)),
	}
	free := known.LowestSlot() == 0 || known.Innate
	m.atWill = !known.Only.NeedsOpening() && m.aim == atFoes && isAction(known.Time) && free && known.Most == 0 &&
		known.Spends == ""
	added := t.add(k, known.Time, m)
	const scarce = 6
	if level := known.LowestSlot(); level >= scarce && m.aim == atFoes && !known.Innate {
		k.reserved[level] = true
	}
	k.knowns = append(k.knowns, known)
	if !known.HeldAt(rules.MaxSlot) || known.Again != nil {
		k.whileConcentrating = append(k.whileConcentrating, known)
	}
	if known.Again != nil {
		steps := known.AgainSteps()
		further := power{name: known.Name, known: known, steps: steps, aim: aimOf(known.Feature, steps), again: true}
		further.needsMetal = m.needsMetal
		added.further = t.add(k, known.Again.Time, further)
	}
}

func (t *Tactician) limited(c *rules.Creature, known *rules.Known) bool {
	if pool := t.book.Kit(c).Known(known.Spends); pool != nil && !comesBack(pool) {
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
// say what can reach it. The party leaves such things alone, since a foe that will be back is not beaten.
func banishes(s *rules.Step) bool {
	e := s.Effect()
	return e != nil && e.Condition == rules.Incapacitated.Set() && e.Ends == 0 && e.Repeat == 0 && e.Until == "" &&
		e.Lasts == 0
}

func hurries(s *rules.Step) bool {
	move, moves := s.Verb.(*rules.MoveVerb)
	return moves && move.Move > 0
}

func teleports(s *rules.Step) bool {
	move, moves := s.Verb.(*rules.MoveVerb)
	return moves && move.Teleport > 0
}

func leavesThePlane(s *rules.Step) bool { return s.Effect() != nil && s.Effect().Gives(rules.Absent) }

func enrages(s *rules.Step) bool { return s.Effect() != nil && s.Effect().Condition.Has(rules.Raging) }

// comesBack reports whether a feature's uses return within a fight.
func comesBack(k *rules.Known) bool { return k.Recharge > 0 || k.Per == rules.EachTurn }

// Rationed lists what a creature has only so many uses of in a fight.
func Rationed(kit *rules.Kit) []*rules.Known { return slices.DeleteFunc(kit.Counted(), comesBack) }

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
func (t *Tactician) weighable(steps []rules.Step) bool {
	return rules.AnyOf(steps, func(step *rules.Step) bool {
		switch v := step.Verb.(type) {
		case *rules.WeaponVerb, *rules.DamageVerb, *rules.HealVerb, *rules.TempHPVerb, *rules.UseVerb, *rules.KillVerb,
			*rules.DropVerb, *rules.StabiliseVerb, *rules.ChangeVerb, *rules.DecoyVerb, *rules.CounterVerb:
			return true
		case *rules.AttackVerb, *rules.SaveVerb, *rules.ContestVerb, *rules.MightVerb, *rules.ChanceVerb,
			*rules.PoolVerb, *rules.RollVerb, *rules.ReviveVerb:
			b := step.Branches()
			return step.DealsDamage() || slices.ContainsFunc(append(b.Rows, b.Hit, b.Fail, b.Pass), t.weighable)
		case *rules.EffectVerb:
			matters := func(name string) bool {
				return t.book.IsCondition(name) && t.affectsDamage(&t.book.Condition(rules.Condition(name)).Lasting)
			}
			return !v.MaxHP.IsZero() || t.affectsDamage(&v.Lasting) ||
				slices.ContainsFunc(v.Condition.Names(), matters)
		case *rules.RegainVerb:
			return givesAction(*step)
		case *rules.EndVerb, *rules.DispelVerb, *rules.BreakFreeVerb, *rules.HideVerb, *rules.SearchVerb,
			*rules.MoveVerb, *rules.SummonVerb, *rules.SplitVerb, *rules.RestVerb:
		}
		return false
	})
}

// affectsDamage reports whether something lasting bears on the damage that is dealt or taken.
func (t *Tactician) affectsDamage(l *rules.Lasting) bool {
	const rolls = ^(rules.ToCheck | rules.ToSpeed | rules.ToHealing | rules.ToSave)
	qualities := rules.SetOf(rules.CannotAct, rules.Helpless, rules.Exposed, rules.MagicWeapons)
	for i := range l.Modifiers {
		if m := &l.Modifiers[i]; m.To&rolls != 0 || m.Has.Meets(qualities) || m.Resist|m.Immune|m.Vulnerable != 0 {
			return true
		}
	}
	return slices.ContainsFunc(l.Triggers, func(trigger rules.Trigger) bool {
		return trigger.When&weighedMoments != 0 && t.weighable(trigger.Do)
	})
}
