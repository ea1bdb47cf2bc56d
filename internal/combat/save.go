package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// check rolls a check, under a further mode that may be zero. A typed face other than 0 stands for the d20.
func (g *Game) check(c *rules.Creature, check rules.Check, mode rules.Mode, typed int, p purpose) Checked {
	check.Circumstances = check.Circumstances.With(mode, "")
	src := g.dice(p, c.ID)
	checked := Checked{Check: check, Die: rollD20(check.Circumstances.Mode(), typed, src)}
	checked.Boosts = g.roll(nil, check.Boosts, src)
	checked.add()
	g.spend(check.Spends...)
	return checked
}

// save rolls a saving throw against no damage, which is filled in as far as its DC and its own circumstances.
func (g *Game) save(e *Saved, facts rules.Facts) {
	o := rules.Occasion{Facts: facts, Other: e.Source, Name: e.Name, Spent: g.Spent(e.Who, nil)}
	check := g.Book.SavingThrow(e.Who, e.Ability, o)
	check.Circumstances = append(check.Circumstances, e.Check.Circumstances...)
	g.rollSave(e, check, "", 0)
}

// rollSave rolls a saving throw, tells it, and lets those who may answer it do so.
func (g *Game) rollSave(e *Saved, check rules.Check, mode rules.Mode, typed int) {
	g.count()
	g.tell(e)
	e.Swing = g.swing
	e.Checked = g.check(e.Who, check, mode, typed, e.purpose())
	g.answerSave(e)
}

// answerSave judges a save that has been rolled, and gives its maker and its maker's allies their say.
func (g *Game) answerSave(e *Saved) {
	g.amendSave(e)
	e.judge()
	m := moment{when: rules.Saving, who: e.Who, occasion: e.Die.seen(e.Check.Occasion), save: e}
	m.occasion.Facts = m.occasion.With(e.Passed, rules.PassedSave)
	g.fire(m)
	m.when = rules.AllySaving
	g.fireForAllies(m)
	m.when = rules.FoeSaving
	g.fireForFoes(e.Who, m)
}

func (e *Saved) purpose() purpose {
	if e.Kind == ConcentrationCheck {
		return concentration
	}
	return forSave
}

func (e *Saved) judge() {
	e.add()
	e.Passed = e.Turned != "" || e.Meets(e.DC)
}

// borrowedDC returns the DC that an effect lends to a creature, which may be nil; or 0.
func (g *Game) borrowedDC(c *rules.Creature) int {
	for i := 0; c != nil && i < len(c.Effects); i++ {
		if e := &c.Effects[i]; e.DC > 0 && g.Book.Lasting(e).Gives(rules.BorrowsDC) {
			return e.DC
		}
	}
	return 0
}

// saveStep has each target save, with the damage rolled once.
func (g *Game) saveStep(f *frame, v *rules.SaveVerb, targets []*rules.Creature) {
	b := g.blast(f, v.Damage, v.Meets(f.rider))
	g.amendBlast(&b)
	a, dc := f.activation(), cmp.Or(g.borrowedDC(f.user), f.values.SaveDC(v.DC))
	if f.user != nil && g.rageNeedsUpkeep(f.user) {
		for _, target := range targets {
			g.rageAt(f.user, target)
		}
	}
	a.Facts = a.Facts.With(len(targets) == 1 && (f.single || f.rider), rules.Alone).With(v.Magical, rules.Magic)
	a.Facts = a.Facts.With(len(b.Parts) > 0, rules.Damaging)
	for _, target := range targets {
		after := g.nested(f)
		after.facts = after.facts.With(v.Magical, rules.Magic)
		after.ability, after.values.DC = v.Save, dc
		if len(b.Parts) > 0 || !f.rider { // a rider's save with no damage of its own is about the hit's
			after.values.Dealt, after.wound = 0, nil
		}
		if v.Willing && f.user != nil && Allied(f.user, target) {
			g.follow(after, v.Fail, target)
			continue
		}
		roll := g.Book.SaveRoll(&a, v, &b.Blast, target, rules.SaveSituation{
			Cover: f.switchesAgainst(target).Situation().Cover, Bonus: f.bonus,
			Circumstances: g.crampedSave(target, v.Save, g.circumstances(f, &v.RollMode, target)),
			Spent:         g.Spent(target, nil),
		})
		e := g.saves.hold(Saved{On: On{target}, Source: f.source, Name: f.name, DC: dc, Half: v.Half, Aside: f.aside})
		e.Ability, after.ability = roll.Ability, roll.Ability
		if first := f.firstSave; first != nil && first.Who == target && first.Ability == v.Save {
			*e = *first
			g.tell(e)
		} else {
			g.rollSave(e, roll.Check, cmp.Or(f.mode, v.Mode), f.typed)
		}
		if f.firstSave != nil {
			*f.firstSave, after.firstSave = *e, nil
		}
		if len(b.Parts) > 0 && !e.avoided {
			g.takeShare(e, roll.Share(e.Passed), &b, v.LeavesOne)
		}
		if e.Wound != nil {
			after.values.Dealt, after.wound = e.Wound.HP, e.Wound
		}
		after.facts = after.facts.With(!e.Passed && roll.FailsByFive(e.Total), rules.FailedByFive)
		g.follow(after, v.After(e.Passed), target)
	}
}

// takeShare has the maker of a save take its share of the damage.
func (g *Game) takeShare(e *Saved, share rules.Share, b *blast, leavesOne bool) {
	e.Spared = share.ChangedBy
	if share.None {
		return
	}
	e.mitigation.halvings += share.Halvings
	e.Wound = g.wound(b, e.Who, e.Source, e.mitigation)
	e.Wound.action = e.Name
	if leavesOne {
		e.Wound.HP = min(e.Wound.HP, max(0, e.Who.HP+e.Who.TempHP-1))
	}
	g.suffer(e.Who, e.Source, e.Wound)
}

// Save has several targets make a saving throw. What is given takes the place of what With says.
type Save struct {
	// Who is the creature whose doing it is. It may be 0 if With is empty.
	Who rules.ID `json:"who,omitzero"`
	// With names a saved spell or breath.
	With       string        `json:"with,omitzero"`
	Targets    []rules.ID    `json:"targets"`
	Ability    rules.Ability `json:"ability,omitzero"`
	DC         int           `json:"dc,omitzero"`
	Damage     dice.Damage   `json:"damage,omitempty"`
	Half       *bool         `json:"half,omitzero"`
	WeaponLike *bool         `json:"weapon_like,omitzero"`
	// Bonus is added to each target's roll.
	Bonus dice.Expr  `json:"bonus,omitzero"`
	Mode  rules.Mode `json:"mode,omitzero"`
	Roll  int        `json:"roll,omitzero"`
	// Switches give the targets' cover.
	Switches Switches `json:"switches,omitzero"`
	// Condition is put on those who fail, for Rounds or until it is removed.
	Condition string `json:"condition,omitzero"`
	Rounds    int    `json:"rounds,omitzero"`
	// Anyway has it made by targets that are not what With asks for.
	Anyway bool `json:"anyway,omitzero"`
	// At and Approach are as for a Use.
	At       Spot `json:"at,omitzero"`
	Approach bool `json:"approach,omitzero"`
	rules.Traits
}

func (a *Save) do(g *Game) error {
	user := g.Creature(a.Who)
	f := frame{user: user, source: user, traits: a.Traits, mode: a.Mode, typed: a.Roll, switches: a.Switches}
	f.values.Of = user
	var step rules.SaveVerb
	var move rules.MoveVerb
	targets := g.needAll(a.Targets)
	if a.With == "" && !a.At.IsZero() {
		return refusal.Newf("`at` places the area of a saved spell or breath. Name one in `with`, or give `targets`.")
	}
	if a.With != "" {
		known, err := g.savedAction(user, a.With)
		if err != nil {
			return err
		}
		targets, err = a.aim(g, &f, known)
		if err != nil || targets == nil {
			return err
		}
		if !a.Anyway {
			targets, err = g.eligible(user, known, "", targets)
			if err != nil {
				return err
			}
		}
		step, f.name, f.values.Scale, f.traits = *known.SavingThrow(), known.Name, known.Scale,
			f.traits.With(known.Attack.Traits)
		f.single = !known.Targets.Area
		if known.OpeningMove() == nil {
			move.Move, move.Unprovoked = known.Attack.Save.Move, known.Attack.Save.Unprovoked
		}
		g.payLeniently(user, known)
		g.takeTime(user, known.Time)
		g.acted(user, known.Time, "")
	}
	a.override(&step, &f)
	switch {
	case step.Save == "" || f.values.DC == 0:
		return refusal.Newf("A save needs an `ability` and a `dc`, like `ability:dex dc:15`, or a saved spell or " +
			"breath in `with`.")
	case len(a.Targets) > rules.MaxTargets:
		return refusal.Newf("That is %d targets and the limit is %d. Split them over two saves.", len(a.Targets),
			rules.MaxTargets)
	}
	if condition, _, known := g.Book.ParseCondition(a.Condition); known {
		f.facts = f.facts.Against(condition.Set())
	}
	first := len(g.events)
	g.saveStep(&f, &step, g.unprotected(&f, &rules.Step{Verb: &step}, targets))
	for _, e := range Find[*Saved](g.events[first:]) {
		if a.Condition == "" || e.Passed || e.Kind != NewSave || e.Name != f.name {
			continue
		}
		if err := g.addNamed(e.Who, &AddEffect{Name: a.Condition, Timing: Timing{Rounds: a.Rounds}}); err != nil {
			return err
		}
	}
	if move.Move > 0 {
		g.moveStep(&f, &move, user)
	}
	return nil
}

// aim returns those who must save, or nil if the user was stopped on its way.
func (a *Save) aim(g *Game, f *frame, known *rules.Known) ([]*rules.Creature, error) {
	result, err := g.takeAim(aim{
		Extent: g.Extent(f.user, known, "", 0), user: f.user, known: known, at: a.At, named: g.needAll(a.Targets),
		most: mostCaught(known, &f.values), approach: a.Approach, anyway: a.Anyway,
	})
	switch {
	case err != nil || result.stopped:
		return nil, err
	case len(a.Targets) == 0 && a.At.Creature == 0 && len(knownTo(f.user, result.targets)) == 0,
		len(result.targets) == 0:
		return nil, refusal.Newf("%s would catch nobody. Give another `at`, or name its `targets`.", known.Name)
	}
	g.cover(f, known, result)
	return result.targets, nil
}

func (a *Save) override(step *rules.SaveVerb, f *frame) {
	step.Save, step.WeaponLike = cmp.Or(a.Ability, step.Save), cmp.Or(a.WeaponLike, step.WeaponLike)
	step.Half = *cmp.Or(a.Half, &step.Half)
	if a.Damage != nil {
		step.Damage = rules.AmountOf(a.Damage)
	}
	if !a.Bonus.IsZero() {
		f.bonus = rules.DiceParts{{Dice: a.Bonus}}
	}
	f.values.DC, f.facts = cmp.Or(a.DC, f.values.DC), rules.Facts{}.With(f.traits.Magical, rules.Magic)
}

func (g *Game) savedAction(user *rules.Creature, typed string) (*rules.Known, error) {
	if user == nil {
		return nil, ErrGone
	}
	armed, err := g.Book.PickAttack(user, typed)
	if err != nil {
		return nil, err
	}
	for _, known := range g.Book.Kit(user).Features {
		if known.Attack != nil && known.Attack.Save != nil && known.Name == armed.Base {
			return known, nil
		}
	}
	return nil, refusal.NeedsAttackRoll.Newf("%s makes an attack roll, not a saving throw.", armed.Name)
}

// Check has creatures make an ability check, against a DC, against another creature, or against nothing.
type Check struct {
	Who []rules.ID `json:"who"`
	// Skill may be empty. Ability is then needed.
	Skill   rules.SkillName `json:"skill,omitzero"`
	Ability rules.Ability   `json:"ability,omitzero"`
	DC      int             `json:"dc,omitzero"`
	Against rules.ID        `json:"against,omitzero"`
	Mode    rules.Mode      `json:"mode,omitzero"`
	Roll    int             `json:"roll,omitzero"`
}

// opposing lists what each skill is met with in a contest, where that is not the skill itself.
var opposing = map[rules.SkillName][]rules.SkillName{
	rules.Athletics: {rules.Athletics, rules.Acrobatics}, rules.Acrobatics: {rules.Athletics},
	"stealth": {"perception"}, "perception": {"stealth"}, "sleight-of-hand": {"perception"},
	"deception": {"insight"}, "insight": {"deception"}, "persuasion": {"insight"}, "intimidation": {"insight"},
}

func (a *Check) do(g *Game) error {
	if a.DC != 0 && a.Against != 0 {
		return refusal.Newf("A check is against a `dc` or `against` a creature, not both. Leave one out.")
	}
	var all []*CheckRolled
	for _, c := range g.needAll(a.Who) {
		e := g.testFacing(c, g.Creature(a.Against), a.Ability, a.Skill, a.Mode, a.Roll)
		e.DC, e.Passed = a.DC, a.DC != 0 && e.Meets(a.DC)
		all = append(all, e)
	}
	defer g.dropOffersToWinners()
	if a.Against != 0 {
		other := g.need(a.Against)
		g.contest(all, g.test(other, a.Ability, g.bestSkill(other, a.Skill, opposing[a.Skill]), "", 0))
	}
	return nil
}

// dropOffersToWinners withdraws the offers to help a check that turned out to pass.
func (g *Game) dropOffersToWinners() {
	g.events = slices.DeleteFunc(g.events, func(event Event) bool {
		offer, ok := event.(*Offered)
		if ok && offer.When == rules.FoeChecking { // it is the foe who has won, if the check has failed
			return g.failed(&moment{check: offer.Check})
		}
		return ok && offer.Check != nil && offer.Check.Passed
	})
}

func (g *Game) test(
	c *rules.Creature, ability rules.Ability, skill rules.SkillName, mode rules.Mode, typed int,
) *CheckRolled {
	return g.testFacing(c, nil, ability, skill, mode, typed)
}

// testFacing is test for a check that is made on another creature, which may be nil.
func (g *Game) testFacing(
	c, other *rules.Creature, ability rules.Ability, skill rules.SkillName, mode rules.Mode, typed int,
) *CheckRolled {
	e := &CheckRolled{On: On{c}, What: ability.Label()}
	if skill != "" {
		ability, e.What = skill.Ability(), skill.Label()
	}
	g.tell(e)
	o := rules.Occasion{Other: other, Spent: g.Spent(c, nil)}
	o.Facts = o.With(g.hasTrainedHelper(c, skill), rules.HelperTrained)
	check := g.Book.AbilityCheck(c, ability, skill, o)
	if b := g.BoardOf(c); b != nil && b.unafraid(c, b.Box(c)) {
		check.Circumstances = check.Circumstances.Unafraid()
	}
	if skill == "insight" && other != nil && other.HasTrait("Inscrutable") {
		check.Circumstances = check.Circumstances.With(rules.Disadvantage, "Inscrutable")
	}
	e.Checked = g.check(c, check, mode, typed, forSave)
	m := moment{when: rules.Checking, who: c, occasion: e.Die.seen(e.Check.Occasion), check: e}
	g.fire(m)
	m.when = rules.AllyChecking
	g.fireForAllies(m)
	g.fireForFoes(c, moment{when: rules.FoeChecking, check: e})
	return e
}

// hasTrainedHelper reports whether an effect on a creature that asks about that came from one who has a skill.
func (g *Game) hasTrainedHelper(c *rules.Creature, skill rules.SkillName) bool {
	return skill != "" && slices.ContainsFunc(c.Effects, func(e rules.Effect) bool {
		helper := g.Creature(e.Source)
		return helper != nil && g.Book.Lasting(&e).Asks(rules.HelperTrained) && helper.Skill(skill).Trained()
	})
}

// contest settles checks against one defender. A tie leaves things as they were, and so is the defender's.
func (g *Game) contest(challengers []*CheckRolled, defender *CheckRolled) {
	defender.Passed = true
	for _, e := range challengers {
		e.Against, defender.Against = defender.Who, e.Who
		e.Passed = e.Check.Fails == "" && (defender.Check.Fails != "" || e.Total > defender.Total)
		defender.Passed = defender.Passed && !e.Passed
	}
}

func (g *Game) bestSkill(c *rules.Creature, otherwise rules.SkillName, among []rules.SkillName) rules.SkillName {
	if among == nil {
		return otherwise
	}
	bonus := func(skill rules.SkillName) int { return g.Book.Quiet().Bonus(c, c.Skill(skill), skill.Ability()).Total }
	return slices.MaxFunc(among, func(a, b rules.SkillName) int { return bonus(a) - bonus(b) })
}
