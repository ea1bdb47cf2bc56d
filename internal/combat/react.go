package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// moment is a time at which one creature's triggers work and its reactions are offered.
type moment struct {
	when     rules.Moments
	phase    phase
	who      *rules.Creature
	occasion rules.Occasion
	// dealt is the damage just done, where there is any.
	dealt int
	// points are those that a use has just spent.
	points int
	// attack, save or check is the roll that may be changed, and survivor is told what keeps the creature up.
	attack   *Attacked
	save     *Saved
	check    *CheckRolled
	survivor *survival
	// missed is the attack that has just failed, and can no longer be changed.
	missed *Attacked
	// softened is what comes off damage that needs no roll.
	softened *mitigation
	// turned is told what keeps a spell from its target.
	turned *string
	// spell is the one that may be countered.
	spell *Used
	// rerolls is told which dice of the damage to come are rolled again.
	rerolls rerolls
}

// survival is what keeps a creature from dropping, and the hit points that it leaves.
type survival struct {
	by string
	hp int
}

// phase splits a hit in two. What changes its damage comes before that is rolled; the rest needs to know that it
// counted as a hit.
type phase uint8

const (
	whole phase = iota
	beforeDamage
	afterDamage
)

func (p phase) takes(steps []rules.Step) bool {
	return p == whole || rules.Alters(steps) == (p == beforeDamage)
}

// deferred is a step that waits for the damage to land.
type deferred struct {
	frame  *frame
	step   *rules.Step
	target *rules.Creature
}

// target returns whom a trigger's steps are done to unless they say otherwise.
func (m *moment) target() *rules.Creature {
	const ownMoments = rules.SourceTurnStart | rules.SourceTurnEnd | rules.Wading |
		rules.TurnStart | rules.TurnEnd | rules.Saving | rules.Dropping | rules.Dropped | rules.RollingInitiative |
		rules.Ending | rules.Checking | rules.ShortResting | rules.LongResting | rules.Falling | rules.HasUsed |
		rules.FoeDropping | rules.Hurting | rules.SummonerHealed | rules.RollingDamage | rules.RollingHealing
	switch {
	case m.when&ownMoments != 0:
		return m.who
	case m.when == rules.AllySaving:
		return m.save.Who
	case m.when == rules.AllyAttacking:
		return m.attack.Attacker
	case m.when == rules.AllyChecking:
		return m.check.Who
	}
	return m.occasion.Other
}

// choice is a reaction or a rider: a feature with a cost, or what an effect offers for nothing.
type choice struct {
	known *rules.Known
	due   *rules.DueTrigger
}

func (c choice) name() string {
	if c.known != nil {
		return c.known.Name
	}
	return c.due.Name
}

func (c choice) steps() []rules.Step {
	if c.known != nil {
		return c.known.Do
	}
	return c.due.Do
}

// fire works a creature's triggers, and then offers its choices.
func (g *Game) fire(m moment) {
	if g.hears(m.who, m.when) {
		g.open(g.moments.hold(m))
	}
}

func (g *Game) open(m *moment) {
	if g.swing == 0 && len(g.firing) == 0 { // outside an attack, each thing that happens is a blow of its own
		g.counterblows = g.counterblows[:0]
	}
	m.occasion.Spent = g.Spent(m.who, nil)
	all := g.triggers(m.who, m.when, &m.occasion)
	choices := make([]choice, 0, 4)
	for i := range all {
		switch due := &all[i]; {
		case !m.phase.takes(due.Do), g.waitsForDamage(m, due):
		case due.Ask && g.keptForHit(m, due):
		case due.Ask:
			choices = append(choices, choice{due: due})
		default:
			g.trigger(m, due)
		}
	}
	for _, known := range g.Book.Kit(m.who).Reactions {
		switch {
		case !g.fits(m, known):
		case g.worksByItself(m, known):
			g.workAura(m, known)
		default:
			choices = append(choices, choice{known: known})
		}
	}
	if m.when == rules.FoeLeaving {
		choices = append(choices, g.commonChoices(m)...)
	}
	taken := g.amendByName(m, choices)
	for _, c := range choices {
		if !slices.Contains(taken, c.name()) && m.hasRoomFor(c.known) && g.available(m.who, c) && g.matters(m, c) {
			g.offer(m, c)
		}
	}
}

// fits reports whether a reaction or a rider could answer a moment.
func (g *Game) fits(m *moment, known *rules.Known) bool {
	if known.When&m.when == 0 || !m.hasRoomFor(known) {
		return false
	}
	if m.when == rules.AllySaving && m.save.Die.Again == known.Name {
		return false
	}
	if m.outdoes(known) {
		return false
	}
	target := m.target()
	if target != nil && (!known.Reaches(target) || known.SparesImmune.Shared(target.ConditionImmune) != "") {
		return false
	}
	if target != nil && (g.Book.Unmet(known.Only, m.who, target) != "" || g.unseen(m.who, known, target) ||
		g.parted(m.who, target) != "") {
		return false
	}
	return m.phase.takes(known.Do) && g.Book.Holds(&known.Test, m.who, m.occasion, known.Scale.Level) &&
		g.inRange(m, known)
}

// keptForHit reports whether what may go on an attack roll or on its damage has nothing to give the roll.
func (g *Game) keptForHit(m *moment, due *rules.DueTrigger) bool {
	if m.when != rules.Attacking || g.matters(m, choice{due: due}) {
		return false
	}
	return slices.ContainsFunc(g.Book.Triggers(nil, m.who, rules.Hitting, &m.occasion),
		func(other rules.DueTrigger) bool { return other.Ask && other.Name == due.Name })
}

// fireForAllies opens a moment for the others of the creature's side in its fight, and for anyone whom an amendment
// names.
func (g *Game) fireForAllies(m moment) {
	if !g.heard(m.when) {
		return
	}
	subject := m.who
	missed := m.when == rules.AllyAttacked && m.attack.Contact.Avoided()
	if missed || m.save != nil && m.save.Passed && subject.Seat.At == nil {
		return
	}
	named := g.amenders()
	if e := g.Table.Encounter(subject.Seat.Channel); e != nil {
		g.fireForSide(m, e, named)
	} else if g.record != nil {
		for _, id := range g.record.Bystanders {
			m.who = g.Creature(id)
			if m.who != nil && m.who != subject && Allied(m.who, subject) && !slices.Contains(named, id) {
				g.fire(m)
			}
		}
	}
	for _, id := range named {
		m.who = g.Creature(id)
		if m.who != nil && m.who != subject {
			g.fire(m)
		}
	}
}

// fireForFoes opens a moment for those who fight a creature, and for anyone whom an amendment names.
func (g *Game) fireForFoes(c *rules.Creature, m moment) {
	if c == nil || !g.heard(m.when) {
		return
	}
	asked := g.amenders()
	if e := g.Table.Encounter(c.Seat.Channel); e != nil {
		for _, place := range e.Order {
			foe := g.Table.Creature(place.ID)
			if !place.Lair && !Allied(foe, c) && foe.MayReact() && !slices.Contains(asked, foe.ID) {
				asked = append(asked, foe.ID)
			}
		}
	}
	m.occasion.Other = c
	for _, id := range asked {
		m.who = g.Creature(id)
		if m.who != nil && m.who != c {
			g.fire(m)
		}
	}
}

// fireForSide opens a moment for each of its creature's allies in a fight who could answer it, but for some.
func (g *Game) fireForSide(m moment, e *Encounter, except []rules.ID) {
	subject := m.who
	for i := range e.Order {
		place := &e.Order[i]
		ally := g.Table.Creature(place.ID)
		if place.Lair || ally == subject || !Allied(ally, subject) || !ally.MayReact() ||
			slices.Contains(except, ally.ID) {
			continue
		}
		m.who = g.Creature(ally.ID)
		if g.hears(m.who, m.when) {
			g.fire(m)
		}
	}
}

// counterblow is one creature's trigger that is done against another creature.
type counterblow struct {
	holder  rules.ID
	trigger *rules.Trigger
}

// hasStruckBack reports whether a trigger that strikes back has done so for this blow, and notes that it now has.
// Those that only soften or pass on damage answer each part of a blow.
func (g *Game) hasStruckBack(m *moment, due *rules.DueTrigger) bool {
	if m.target() == m.who || !rules.Harms(due.Do) {
		return false
	}
	if slices.Contains(g.counterblows[g.blow:], counterblow{m.who.ID, due.Trigger}) {
		return true
	}
	g.counterblows = append(g.counterblows, counterblow{m.who.ID, due.Trigger})
	return false
}

// trigger works one trigger, unless it is the one that set this moment off, or has struck back for this blow already.
func (g *Game) trigger(m *moment, due *rules.DueTrigger) {
	c := m.who
	key := rules.Spend{Holder: c.ID, Name: due.Name, Once: due.Once}
	passive := due.Known != nil && due.Known.Do == nil
	counted := passive && due.Known.Most > 0
	if slices.Contains(g.firing, key) || counted && due.Known.Left(c) == 0 || m.passesOver(due) ||
		due.After > 0 && !g.addsUpTo(c, due.Name, m.dealt, due.After) || g.hasStruckBack(m, due) {
		return
	}
	if due.PromptsSpent(c) {
		return
	}
	if m.when == rules.TurnStart && due.StoppedBy != 0 && c.UsedOf(due.Name) > 0 {
		if c.HP > 0 { // at 0 it stays stopped for good
			c.SetUsed(due.Name, 0)
			g.tell(&Unaffected{On{c}, due.Name, "stopped by " + names.Or(due.StoppedBy.Names())})
		}
		return
	}
	f := g.triggerFrame(m, due)
	if counted || passive && due.Known.Per != "" {
		c.SetUsed(due.Name, f.values.Used+1)
	}
	g.firing = append(g.firing, key)
	g.answer(m, f, due.Do)
	g.firing = g.firing[:len(g.firing)-1]
	g.sate(m, &due.Effect, f.values.Dealt)
	switch {
	// Its other steps are still to come.
	case due.Once == rules.OnceOnly && m.when == rules.Hitting && m.phase == beforeDamage:
		m.attack.Roll.SpentOnHit = append(m.attack.Roll.SpentOnHit, key)
	case due.Once != "":
		g.spend(key)
	}
}

// passesOver reports whether a trigger that waits for this kind of moment is not for this one.
func (m *moment) passesOver(due *rules.DueTrigger) bool {
	switch {
	case due.UpTo > 0 && m.dealt > due.UpTo, m.survivor != nil && m.survivor.by != "":
		return true
	case m.when == rules.SourceTurnStart, m.when == rules.SourceTurnEnd:
		return m.occasion.Other != nil && due.Effect.Source != m.occasion.Other.ID
	case m.when == rules.TurnStart:
		return m.who.Out() && !due.AtZero
	}
	return false
}

func (g *Game) triggerFrame(m *moment, due *rules.DueTrigger) *frame {
	if due.Known != nil {
		return g.frames.hold(g.frameOf(m.who, due.Known, due.Scale))
	}
	e := &due.Effect
	f := g.frames.hold(frame{user: m.who, source: g.Creature(e.Source), name: due.Name})
	f.rounds, f.ability = e.Rounds, e.Ability
	f.values = rules.Values{Scale: due.Scale, Of: m.who}
	f.secret, f.aside = e.Secret, m.when == rules.Ending
	f.held = e.Held && f.source != nil && m.when != rules.Ending
	f.facts, f.traits.Magical = f.facts.With(e.Magic, rules.Magic), e.Magic
	if e.Part != "" {
		f.entry = g.Book.EntryOf(e)
		f.facts, f.traits.Magical = f.entry.Facts(), f.entry.IsSpell() || f.entry.Magical
		f.facts = f.facts.Against(f.entry.SparesImmune)
	}
	if m.target() == m.who || m.when == rules.Damaged {
		f.facts = f.facts.Against(e.Imposes)
	}
	if m.target() == m.who {
		held := e.Escape > 0 || g.encloses(e) || g.Book.Lasting(e).Gives(rules.Attached)
		f.traits.Lingering = !held
	}
	return f
}

// answer does steps in answer to a moment. Before a hit's damage, those that do not change it wait.
func (g *Game) answer(m *moment, f *frame, steps []rules.Step) {
	f.moment, f.rider, f.values.Dealt = m, m.phase != whole, m.dealt
	if m.when == rules.HealingAnother || m.when == rules.HasUsed {
		f.values.Slot, f.values.Spent = m.occasion.Slot, m.points
	}
	if m.when == rules.Maximised {
		f.values.Level = m.occasion.Slot
	}
	f.facts = f.facts.With(m.occasion.Tags.Has(rules.CriticalHit), rules.CriticalHit)
	for i := range steps {
		if s := &steps[i]; m.phase == beforeDamage && !s.Alters() {
			m.attack.later = append(m.attack.later, deferred{f, s, m.target()})
		} else {
			g.step(f, s, g.just(m.target()))
		}
	}
	if m.attack != nil && m.phase == whole { // an effect may have raised the defence
		m.attack.Roll.Revise(0)
		m.attack.judge()
	}
}

// fireEnding works the triggers that an effect has for its own end. Those that ask for a passed save need that cause.
func (g *Game) fireEnding(c *rules.Creature, e *rules.Effect, why Cause) {
	lasting := g.Book.Lasting(e)
	if lasting == nil {
		return
	}
	for i := range lasting.Triggers {
		t := &lasting.Triggers[i]
		if t.When&rules.Ending != 0 && (why == ShakenOff || !t.If.Tags.Has(rules.PassedSave)) {
			due := rules.DueTrigger{Trigger: t, Name: e.Name, Scale: e.Scale, Effect: *e}
			due.Effect.Rounds = 0
			g.trigger(&moment{when: rules.Ending, who: c}, &due)
		}
	}
}

// available reports whether a creature can pay for a choice, and has the reaction that it takes.
func (g *Game) available(c *rules.Creature, ch choice) bool {
	if ch.known == nil {
		trait := ch.due.Known
		return (trait == nil || trait.Most == 0 || trait.Do != nil || trait.Left(c) > 0) && g.sourceCanPay(ch.due)
	}
	if _, lacks := g.cost(c, ch.known, 0, 0); lacks != noShortfall {
		return false
	}
	if ch.known.Time == rules.BonusAction {
		return c.HP > 0 && !g.Economy(c).Turn.Bonus && !g.offTurn(c) && g.mayTake(c, rules.BonusAction)
	}
	if ch.known.Time != rules.Reaction {
		return c.HP > 0 || ch.known.When&rules.Saving != 0 // a death save is a save
	}
	return g.hasLeft(c, rules.Reaction)
}

func (g *Game) offer(m *moment, c choice) {
	offer := g.offers.hold(Offered{On{m.who}, c.name(), c.steps(), c.known, m.when, m.attack, m.save, m.occasion.Other,
		g.swing, m.check})
	if g.Decide == nil {
		g.tell(offer)
	} else if take, slot := g.Decide(offer); take {
		g.choose(m, c, slot, false)
	}
}

// choose uses a reaction or a rider.
func (g *Game) choose(m *moment, c choice, slot int, free bool) {
	if c.known == nil {
		g.chooseTrigger(m, c, free)
		return
	}
	c.known = c.known.AsCast()
	price, err := g.price(m.who, c.known, slot, 0, free)
	if err != nil {
		halt(err)
	}
	used := g.uses.hold(Used{On: On{m.who}, Known: c.known, Slot: price.level, Points: price.points, Free: free,
		Answer: true, answered: m})
	g.tell(used)
	slots, pact := m.who.SlotsUsed, m.who.PactUsed
	g.payFor(used, price)
	if c.known.Among != "" && m.attack != nil {
		m.attack.groups = append(m.attack.groups, c.known.Among)
	}
	g.noteSpell(m.who, c.known, c.known.Time)
	if !free {
		g.warnOfCost(m.who, c.known.Name, c.known.Time)
	}
	g.takeTime(m.who, cmp.Or(c.known.Time, rules.Free))
	if c.known.IsSpell() && g.Decide == nil && g.countered(used) { // the bot keeps its own for greater spells
		if used.Refunded {
			m.who.SlotsUsed, m.who.PactUsed = slots, pact
			g.forgetOnce(m.who, aSpellSlot)
		}
		return
	}
	f := g.frames.hold(g.frameOf(m.who, c.known, g.Book.ScaleAt(m.who, c.known, price.level)))
	f.values.Slot, f.values.Choice = price.level, m.occasion.DealtAmong(c.known.Feature)
	f.reached, f.aside = g.just(m.target()), m.spell != nil
	if c.known.HeldAt(f.values.Level) {
		g.concentrate(f)
		g.answering = append(g.answering, m.who)
	}
	ended, aims := g.endedByCasting(m.who, c.known, []*rules.Creature{m.target()}), rules.Aims(c.known.Do)
	if !aims {
		g.endOn(m.who, ended)
	}
	g.answer(m, f, c.known.Do)
	if m.when&(rules.Falling|rules.AllyFalling) != 0 {
		g.net = safetyNet{m.who, c.known, price.level, c.known.MostTargets(&f.values) - 1}
	}
	if aims {
		g.endOn(m.who, ended)
	}
	g.remind(m.who, c.known.Feature)
	g.afterUse(f, used)
}

// chooseTrigger works a trigger that asks first. One of a counted trait takes a use, as any trigger of it does.
func (g *Game) chooseTrigger(m *moment, c choice, free bool) {
	name := c.name()
	switch used := m.who.UsedOf(name); {
	case free && c.due.Known != nil:
		m.who.SetUsed(name, 0)
		defer m.who.SetUsed(name, used)
	case !g.sourceCanPay(c.due):
		halt(refusal.Newf("%s takes a part of its giver's turn, and that is spent.", name))
	case !g.available(m.who, c):
		halt(spentCode(c.due.Known).Newf("%s has 0 of %s left.", m.who.Name, name))
	}
	g.trigger(m, c.due)
}

// matters reports whether a choice could change what happens, at its luckiest.
func (g *Game) matters(m *moment, c choice) bool {
	values := rules.Values{Of: m.who}
	if c.known != nil {
		values.Scale = c.known.Scale
	} else {
		values.Scale = c.due.Scale
	}
	shift := rules.Shift(c.steps(), &values)
	switch {
	case m.save != nil:
		return g.mattersToSave(m, c, shift)
	case m.when == rules.RollingInitiative:
		return g.wouldRestore(m.who, c.steps())
	case m.check != nil && m.occasion.Tags.Has(rules.InitiativeCheck):
		// The bot spends nothing on it, and what is refunded needs a check that has failed.
		return g.Decide == nil && !m.who.GMControlled() && (c.known == nil || !c.known.Refund)
	case m.check != nil:
		return true
	case m.spell != nil:
		return m.spell.Countered == "" && (m.spell.Slot > 0 || g.Decide == nil) // the bot spends no slot on a cantrip
	case m.when == rules.Targeted:
		return rules.WouldBlock(c.steps(), m.occasion.Name)
	case m.missed != nil && rules.AnyOf(c.steps(), turnsAttack):
		return m.missed.Attacker != nil && g.scapegoat(m.missed) != nil
	case m.attack == nil || m.phase != whole:
		return m.target() != nil
	default:
		return g.mattersToAttack(m, c, shift)
	}
}

// mattersToAttack is matters for an attack roll, whose total the choice could move by shift.
func (g *Game) mattersToAttack(m *moment, c choice, shift int) bool {
	switch e := m.attack; {
	case rules.AnyOf(c.steps(), redirects):
		return !e.Contact.Avoided() && g.standIn(m.who) != nil
	case shift != 0:
		moved := e.Roll.Contact(e.Die.Face, e.Total+shift)
		return e.forced == nil && moved.Caught != e.Contact.Caught
	case m.when&(rules.Attacking|rules.AllyAttacking) != 0:
		return e.Contact.Avoided()
	default:
		return !e.Contact.Avoided()
	}
}

// mattersToSave is matters for a save, whose total the choice could raise by shift.
func (g *Game) mattersToSave(m *moment, c choice, shift int) bool {
	switch save := m.save; {
	case m.when == rules.FoeSaving:
		return save.Passed && save.Turned == "" && (shift == 0 || save.Total+shift < save.DC)
	case rules.AnyOf(c.steps(), resists):
		return !save.Passed || save.Half
	case c.known != nil && c.known.If.Tags.Has(rules.PassedSave):
		return g.Book.Quality(m.who, rules.EvasiveSaves, m.occasion) == ""
	case rules.Shelters(c.steps()):
		return !save.Passed && save.Total+rules.HalfCover >= save.DC
	case rules.Softens(c.steps()):
		return !save.Passed || save.Half
	default:
		return !save.Passed && (shift == 0 || save.Check.Fails == "" && save.Total+shift >= save.DC)
	}
}

func resists(s *rules.Step) bool {
	return s.Effect() != nil && slices.ContainsFunc(s.Effect().Modifiers, func(m rules.Modifier) bool {
		return m.Resist != 0
	})
}

// sourceCanPay reports whether the source of an effect still has the parts of its turn that a trigger takes from it.
func (g *Game) sourceCanPay(due *rules.DueTrigger) bool {
	source := g.Creature(due.Effect.Source)
	return !rules.AnyOf(due.Do, func(s *rules.Step) bool {
		return s.Who == rules.OnSource && s.Takes != "" && (source == nil || !g.hasLeft(source, s.Takes))
	})
}

// HelpsAllies reports whether a creature has anything that answers an attack on an ally, or an ally's save.
func HelpsAllies(b *rules.Book, c *rules.Creature) bool {
	return c.MayReact() && b.Answers(c)&(rules.AllyAttacked|rules.AllySaving) != 0
}
