package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// afflict puts an effect on a creature, less the conditions that it is immune to. An effect that
// would have brought only such conditions is not put on at all. source may be nil.
func (g *Game) afflict(c, source *rules.Creature, e rules.Effect, facts rules.Facts) {
	g.markSecret(c, &e)
	brings := g.Book.Brings(&e)
	immune := g.shrugsOff(c, source, brings, facts)
	if immune != "" && brings.Without(immune) == "" {
		return
	}
	brings = brings.Without(immune)
	if brings.Has(rules.Prone) || brings.Has(rules.Unconscious) {
		if !c.Prone {
			g.tell(&FellProne{On: On{c}})
		}
		c.Fall()
	}
	if e.Feature && brings.Has(rules.Exhaustion) {
		g.afflict(c, source, rules.Effect{Name: string(rules.Exhaustion)}, facts)
	}
	if e.Is(rules.Exhaustion) {
		e.Level = min(rules.MaxExhaustion, cmp.Or(e.Level, c.Exhaustion()+1))
		e.Source = 0
		g.take(c, func(old *rules.Effect) bool { return old.Is(rules.Exhaustion) })
	}
	e.Imposes = e.Imposes.Without(immune).Without(rules.Prone.Set()).Without(rules.Exhaustion.Set())
	if e.Is(rules.Prone) || e.Feature && brings != "" && e.Imposes == "" && e.Part == "" && e.Own == nil &&
		e.Escape == 0 {
		return
	}
	g.tell(g.gains.hold(Gained{On: On{c}, Effect: e, Kept: !g.place(c, e)}))
	if e.Is(rules.Exhaustion) {
		g.tire(c)
	}
	if e.Feature && source != nil && source != c {
		g.revealDefences(c, source, e.Name)
	}
	g.endWhatConflicts(c, &e, brings)
}

// shrugsOff tells of the conditions that a creature cannot get, of some, and returns them with all that hang on them.
func (g *Game) shrugsOff(c, source *rules.Creature, brings rules.Conditions, facts rules.Facts) rules.Conditions {
	if brings == "" {
		return ""
	}
	facts = facts.With(g.Book.Asks(c, rules.Accompanied) && g.alliesWithin(c, company) != nil, rules.Accompanied)
	immune := brings.Shared(g.Book.Immunities(c, rules.Occasion{Facts: facts, Other: source}))
	for _, name := range immune.Names() {
		g.tell(&Unaffected{On: On{c}, What: name})
	}
	for name := range immune.All() {
		immune = immune.With(brings.Shared(dependents[name]))
	}
	return immune
}

// revealDefences tells how a creature takes damage and conditions, if an entry's effect on it shows that to its source.
func (g *Game) revealDefences(c, source *rules.Creature, entry string) {
	if by := g.Book.Quality(source, rules.KnowsDefences, rules.Occasion{Name: entry}); by != "" {
		g.tell(&Reminded{On: On{c}, Name: by, Text: c.Defences()})
	}
}

// endWhatConflicts ends whatever a creature cannot keep up under a new effect and the conditions that it brings.
func (g *Game) endWhatConflicts(c *rules.Creature, e *rules.Effect, brings rules.Conditions) {
	if c.Has(rules.Dodging) && g.Book.Halted(c) {
		g.end(c, Broken, named(string(rules.Dodging)))
	}
	if g.Book.Lasting(e).Gives(rules.Absent) {
		g.slipGrips(c)
	}
	if brings.Has(rules.Raging) {
		g.end(c, Broken, isConcentration)
	}
	if brings != "" && g.Book.Incapacitated(c) != "" || (e.Part != "" || e.Own != nil) && !g.CanAct(c) {
		ends := rules.EndsIncapacitated
		if c.Has(rules.Unconscious) {
			ends |= rules.EndsUnconscious
		}
		g.incapacitate(c, ends)
	}
}

// place adds an effect, and reports whether it stands. Of two that are one, the longer does.
func (g *Game) place(c *rules.Creature, e rules.Effect) bool {
	const roomForUnconscious = 1
	g.markSecret(c, &e)
	g.Book.Link(&e)
	i := slices.IndexFunc(c.Effects, func(old rules.Effect) bool { return old.Replaces(&e) })
	if lasting := g.Book.Lasting(&e); lasting != nil && slices.ContainsFunc(lasting.Triggers, rules.Trigger.Delayed) {
		i = -1
	}
	switch {
	case i >= 0 && e.LossAddsUp():
		e.MaxHP = max(-rules.MaxHP, e.MaxHP+c.Effects[i].MaxHP)
		c.Effects[i] = e
	case i >= 0 && c.Effects[i].Outlasts(&e):
		return false
	case i >= 0:
		e.Spell, e.On = c.Effects[i].Spell, append(slices.Clip(c.Effects[i].On), e.On...)
		c.Effects[i] = e
	case len(c.Effects)+roomForUnconscious >= rules.MaxEffects && !e.Is(rules.Unconscious) ||
		len(c.Effects) >= rules.MaxEffects:
		halt(refusal.TooManyConditions.Newf("%s has %d conditions, which is the limit.", c.Name, len(c.Effects)))
	default:
		c.Effects = append(c.Effects, e)
	}
	g.listen(c)
	if e.Held {
		g.hold(g.Creature(e.Source), c)
	}
	return true
}

// take removes effects and returns them. Nothing follows, and nothing is told.
func (g *Game) take(c *rules.Creature, match func(*rules.Effect) bool) (taken []rules.Effect) {
	var room *[]rules.Effect
	for i := 0; i < len(c.Effects); {
		if match(&c.Effects[i]) {
			if room == nil {
				room = g.taken.next()
				taken = (*room)[:0]
			}
			taken = append(taken, c.Effects[i])
			*room = taken
			c.Effects = slices.Delete(c.Effects, i, i+1)
		} else {
			i++
		}
	}
	return taken
}

// end takes effects off, with all that hangs on them.
func (g *Game) end(c *rules.Creature, why Cause, match func(*rules.Effect) bool) {
	if len(c.Effects) == 0 {
		return
	}
	ended := g.take(c, match)
	for i := range ended {
		e := &ended[i]
		if why == RanOut && g.staysForGood(c, e) {
			continue
		}
		if e.Summons {
			g.unsummon(c, e, why)
			if isBond(c)(e) { // its going is told instead
				continue
			}
		}
		// Only a part of it is over.
		if goesOn := e.Feature && why == RanOut && e.Imposes == "" && c.Under(e.Name) != nil; !goesOn {
			g.tell(g.losses.hold(Lost{On{c}, *e, why}))
		}
		if isPossessing(e) {
			g.leaveHost(c, e, why)
		} else if e.Shape {
			c.Revert()
			g.Book.Ready(c)
		}
		if e.Drained > 0 || e.Raise != nil {
			g.reread(c)
		}
		c.HP = min(c.HP, c.Maximum())
		g.fireEnding(c, e, why)
		g.endWithIt(c, e, why)
	}
}

// endWithIt ends all that depended on an effect which has just come off a creature.
func (g *Game) endWithIt(c *rules.Creature, e *rules.Effect, why Cause) {
	if why != Replaced && e.Brings(rules.Grappled) {
		g.end(c, Broken, func(kept *rules.Effect) bool {
			return kept.Source == e.Source && kept.Ends&rules.EndsWithGrip != 0
		})
	}
	if e.Zone != nil {
		g.closeZone(c, e, why)
	}
	for _, id := range e.On {
		if held := g.Creature(id); held != nil {
			if why == RanOut {
				g.end(held, RanOut, func(child *rules.Effect) bool { return child.Source == c.ID && g.settles(child) })
			}
			g.end(held, Broken, func(child *rules.Effect) bool { return child.Source == c.ID && child.HangsOn(e) })
		}
	}
	if source := g.Creature(e.Source); e.Feature && source != nil {
		g.untie(source, e.Name)
	}
	if e.Held {
		g.release(g.Creature(e.Source))
		g.loseQuarry(c, e, why)
	}
}

// untie ends a creature's tie to the effects of some name, once none of those is left.
func (g *Game) untie(source *rules.Creature, name string) {
	bears := func(id rules.ID) bool {
		c := g.Table.Creature(id)
		return c != nil && slices.ContainsFunc(c.Effects, func(e rules.Effect) bool {
			return e.Name == name && e.Source == source.ID
		})
	}
	g.end(source, UsedUp, func(tie *rules.Effect) bool {
		return tie.Feature && !tie.Summons && tie.Spell == name && tie.Name != name &&
			!slices.ContainsFunc(tie.On, bears)
	})
}

// endOn ends the effects that something ends.
func (g *Game) endOn(c *rules.Creature, what rules.Endings) {
	if len(c.Effects) > 0 {
		g.end(c, Broken, func(e *rules.Effect) bool { return g.Book.Endings(e)&what != 0 })
	}
}

// endOnHarm ends the effects that harm from their source's side ends. by may be nil. An effect with no source takes
// any harm for that.
func (g *Game) endOnHarm(c, by *rules.Creature, action string, what rules.Endings) {
	if len(c.Effects) == 0 || by == c {
		return
	}
	g.end(c, Broken, func(e *rules.Effect) bool {
		if e.Ends&what == 0 || by != nil && by.ID == e.Source && by.Casting.Outlasts(e.Name, action) {
			return false
		}
		source := g.Creature(e.Source)
		return source == nil || by != nil && Allied(by, source)
	})
}

// incapacitate ends what a creature cannot keep up when it cannot act, its holds on those in its fight included.
func (g *Game) incapacitate(c *rules.Creature, what rules.Endings) {
	g.endOn(c, what)
	e := g.Table.Encounter(c.Seat.Channel)
	if e == nil {
		return
	}
	ends := rules.EndsWithSource
	if what&rules.EndsUnconscious != 0 {
		ends |= rules.EndsWithSourceOut
	}
	if c.HP == 0 {
		ends |= rules.EndsAsSourceDrops
	}
	for i := range e.Order {
		if other := g.Table.Creature(e.Order[i].ID); len(other.Effects) > 0 {
			g.end(other, Broken, func(e *rules.Effect) bool { return e.Source == c.ID && e.Ends&ends != 0 })
		}
	}
}

// hold notes that a caster's concentration keeps something up on a creature.
func (g *Game) hold(caster, on *rules.Creature) {
	if caster == nil {
		return
	}
	if kept := caster.Effect(rules.Concentrating); kept != nil && !slices.Contains(kept.On, on.ID) {
		kept.On = append(slices.Clip(kept.On), on.ID)
	}
}

// release ends a caster's concentration if nothing hangs on it any more.
func (g *Game) release(caster *rules.Creature) {
	if caster == nil || g.casting == caster {
		return
	}
	kept := caster.Effect(rules.Concentrating)
	if kept == nil || kept.Spell == "" {
		return
	}
	hangs := func(e rules.Effect) bool { return e.Held && e.Source == caster.ID }
	for _, id := range kept.On {
		if c := g.Table.Creature(id); c != nil && slices.ContainsFunc(c.Effects, hangs) {
			return
		}
	}
	g.end(caster, UsedUp, isConcentration)
}

// loseQuarry ends a spell that moves on when its bearer drops, if it is taken off one that has not.
func (g *Game) loseQuarry(c *rules.Creature, e *rules.Effect, why Cause) {
	caster := g.Creature(e.Source)
	if why != Removed || c.HP == 0 || caster == nil || caster == c || againMarker(caster, e.Name) == nil {
		return
	}
	if entry := g.Book.EntryOf(e); entry != nil && entry.Again != nil && entry.Again.AfterDrop {
		g.end(caster, UsedUp, isConcentration)
	}
}

// holdsAnother reports whether a caster's concentration keeps something up on another creature that has hit points.
func (g *Game) holdsAnother(caster *rules.Creature) bool {
	kept := caster.Effect(rules.Concentrating)
	hangs := func(e rules.Effect) bool { return e.Held && e.Source == caster.ID }
	return kept != nil && slices.ContainsFunc(kept.On, func(id rules.ID) bool {
		c := g.Table.Creature(id)
		return id != caster.ID && c != nil && c.HP > 0 && slices.ContainsFunc(c.Effects, hangs)
	})
}

func isConcentration(e *rules.Effect) bool { return e.Is(rules.Concentrating) }

// callForConcentration rolls a monster's check at once. A character's waits for the end of the action, and for its
// player.
func (g *Game) callForConcentration(due ConcentrationDue) {
	c := due.Who
	if kept := c.Effect(rules.Concentrating); kept != nil && kept.Secret != "" { // a button would give it away
		g.inSecret(kept.Secret, func() { g.checkConcentration(due) })
	} else if c.IsMonster() {
		g.checkConcentration(due)
	} else {
		g.due = append(g.due, due)
	}
}

func (g *Game) checkConcentration(due ConcentrationDue) {
	c, dc := due.Who, due.DC
	e := g.saves.hold(Saved{On: On{c}, Name: "Concentration", Kind: ConcentrationCheck, Ability: rules.CON, DC: dc})
	check := g.Book.SavingThrow(c, rules.CON, rules.Occasion{
		Facts: rules.Facts{Tags: rules.SetOf(rules.ConcentrationSave)}, Name: e.Name, Spent: g.Spent(c, nil),
	})
	if due.Hindered != "" {
		check.Circumstances = check.Circumstances.With(rules.Disadvantage, due.Hindered)
	}
	g.rollSave(e, check, "", 0)
	if !e.Passed {
		g.end(c, Broken, isConcentration)
	}
}

func (g *Game) settleConcentration() {
	for _, c := range g.answering {
		g.release(c)
	}
	for i := 0; i < len(g.due); i++ { // a check may set off more damage
		due := g.due[i]
		switch {
		case !due.Who.Has(rules.Concentrating):
		case g.Decide != nil || g.record != nil && slices.Contains(g.record.Concentrated, due.Who.ID):
			g.checkConcentration(due)
		default:
			g.tell(&due)
		}
	}
}

// Timing says how long an effect lasts. The zero Timing is until it is removed.
type Timing struct {
	Rounds int `json:"rounds,omitzero"`
	// Until ends it at the start of this creature's next turn or, with AtEnd, at its end.
	Until rules.ID `json:"until,omitzero"`
	AtEnd bool     `json:"at_end,omitzero"`
}

// time sets an effect's end. Rounds are counted each time the present turn comes round again.
func (g *Game) time(e *rules.Effect, t Timing, on, user *rules.Creature) {
	e.Rounds, e.Anchor, e.AtEnd = t.Rounds, t.Until, t.AtEnd
	if t.Until != 0 {
		e.Rounds = max(1, t.Rounds)
	} else if fight := cmp.Or(g.fightOf(on), g.fightOf(user)); fight != nil && t.Rounds > 0 {
		e.Anchor = fight.Turn
	}
}

func (g *Game) timeUntil(e *rules.Effect, until rules.Until, on, user *rules.Creature) {
	if fight := g.fightOf(on); until == rules.ItsTurnPasses && fight != nil && fight.IsTurnOf(on.ID) {
		until = rules.ThisTurnEnds
	} else if until == rules.ItsTurnPasses {
		until = rules.ItsTurnEnds
	}
	if until == rules.SummonerTurnEnds {
		until = rules.MyTurnEnds
		if user != nil && user.Summoned.By != 0 {
			user = cmp.Or(g.Creature(user.Summoned.By), user)
		}
	}
	whose := on
	if user != nil && (until == rules.MyTurnStarts || until == rules.MyTurnEnds) {
		whose = user
	}
	g.time(e, Timing{Until: whose.ID, AtEnd: until == rules.MyTurnEnds || until == rules.ItsTurnEnds}, on, user)
	if until == rules.ThisTurnEnds {
		e.Rounds, e.Last = 0, true
		if fight := g.fightOf(on); fight != nil {
			e.Anchor = fight.Turn
		}
	}
}

// AddEffect puts something on creatures by name, with no caster: a condition, the effect of a spell
// or a feature, "stable", or any other text as a reminder.
type AddEffect struct {
	Targets []rules.ID `json:"targets,omitzero"`
	Name    string     `json:"name,omitzero"`
	Timing
	// Save and DC, if set, are repeated at the end of each of the creature's turns.
	Save rules.Ability `json:"save,omitzero"`
	DC   int           `json:"dc,omitzero"`
}

func (a *AddEffect) do(g *Game) error {
	for _, c := range g.needAll(a.Targets) {
		if err := g.addNamed(c, a); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) addNamed(c *rules.Creature, a *AddEffect) error {
	name, err := names.Clean(a.Name)
	if err != nil {
		return err
	}
	if names.Same(name, string(rules.Stable)) {
		if c.Life() != rules.Dying && len(a.Targets) == 1 {
			return refusal.Newf("%s is %s, and only a dying character can be stabilised. Nothing needs doing.", c.Name,
				c.Life())
		}
		g.stabilise(c)
		return nil
	}
	e, timing := g.namedEffect(name, c), a.Timing
	if rule := g.Book.Condition(rules.Condition(e.Name)); rule != nil && rule.Until != "" && c.Seat.Channel != "" &&
		timing.Until == 0 {
		timing.Until, timing.AtEnd = c.ID, rule.Until == rules.ItsTurnEnds
	}
	if e.Is(rules.Unconscious) && c.HP == 0 {
		timing = Timing{}
	}
	g.time(&e, timing, c, nil)
	if a.Save != "" {
		e.Repeat, e.Ability, e.DC = rules.TurnEnd, a.Save, a.DC
	}
	g.afflict(c, nil, e, rules.Facts{})
	g.rollAgainUnder(c, e.Name)
	return nil
}

// namedEffect prefers a condition to a feature of the same name, and a feature's whole name to the start of a
// condition's.
func (g *Game) namedEffect(name string, on *rules.Creature) rules.Effect {
	condition, level, isCondition := g.Book.ParseCondition(name)
	f := g.Book.Entry(on, name)
	if isCondition && (f == nil || g.Book.Condition(condition).Answers(name)) {
		return rules.Effect{Name: string(condition), Scale: rules.Scale{Level: level}}
	}
	if f == nil {
		return rules.Effect{Name: name}
	}
	step := f.FirstEffect()
	if step == nil {
		return rules.Effect{Name: name}
	}
	effect := step.Effect()
	e := rules.Effect{Name: f.Name, Feature: true, Imposes: effect.Condition, Ends: effect.Ends,
		Edition: f.Edition, Scale: g.Book.Know(on, f).Scale, Magic: f.IsSpell()}
	e.Charges, e.Choice, e.Part = effect.Charges, step.Choice, f.PartOf(effect)
	return e
}

// RemoveEffect takes a condition or an effect off creatures, with whatever brings that condition. Removing prone is
// standing up.
type RemoveEffect struct {
	Targets []rules.ID `json:"targets,omitzero"`
	Name    string     `json:"name,omitzero"`
}

func (a *RemoveEffect) do(g *Game) error {
	for _, c := range g.needAll(a.Targets) {
		switch rules.Condition(a.Name) {
		case rules.Prone:
			if err := g.stand(c); err != nil {
				return err
			}
		case rules.Unconscious:
			if c.HP == 0 && !c.IsMonster() {
				return refusal.AtZero.Newf("%s is at 0 hit points.", c.Name)
			}
			fallthrough
		default:
			g.end(c, Removed, named(a.Name))
			if kept := c.Effect(rules.Concentrating); kept != nil && kept.Spell == a.Name {
				g.end(c, Removed, isConcentration)
			}
		}
	}
	return nil
}

// named matches the effects of a name, and those that bring a condition of that name.
func named(name string) func(*rules.Effect) bool {
	return func(e *rules.Effect) bool { return names.Same(e.Name, name) || e.Imposes.Has(rules.Condition(name)) }
}

// Removable lists all that RemoveEffect could take off a creature.
func Removable(c *rules.Creature) []string {
	all := slices.Concat(c.ConditionNames(), c.FeatureNames())
	if c.Prone {
		all = append(all, string(rules.Prone))
	}
	if kept := c.Effect(rules.Concentrating); kept != nil && kept.Spell != "" && !slices.Contains(all, kept.Spell) {
		return append(all, kept.Spell)
	}
	return all
}
