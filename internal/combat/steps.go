package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// frame is all that steps need to know of the use that they are part of.
type frame struct {
	// user is "self". source is whom it all comes from: the user, or for an effect's trigger the creature that put it on. Either may be nil.
	user, source *rules.Creature
	name         string
	// entry is the book's entry that the steps belong to, or nil if they are a sheet's own.
	entry  *rules.Feature
	values rules.Values
	facts  rules.Facts
	traits rules.Traits
	// rounds is how long its effects last unless they say otherwise, and held whether they hang on concentration.
	rounds int
	held   bool
	// ability is that of the save that led here.
	ability rules.Ability
	// secret is that of the effect whose trigger it is.
	secret rules.UserID
	// rider marks what follows a hit, whose damage meets no DR.
	rider bool
	// wound is the damage that led here, if any did.
	wound *Wound
	// boosted says that the caster's features have added to one damage roll, which is all that they may.
	boosted bool
	// moment is what a reaction or a trigger answers.
	moment *moment
	// form is the creature to turn into.
	form *rules.Creature

	// switches bear on every attack roll that it makes, and against on those at one target.
	switches Switches
	against  []Against
	// named is all the targets that were named, where some were beyond its reach. Their beams and darts are lost.
	named []*rules.Creature
	// reached is the targets that it works on.
	reached []*rules.Creature
	// mode, typed and bonus are what the user asked of the first rolls. Nested steps have none.
	mode  rules.Mode
	typed int
	bonus rules.Parts
}

func (g *Game) nested(f *frame) *frame {
	inner := g.frames.hold(*f)
	inner.mode, inner.typed, inner.bonus, inner.named = "", 0, nil, nil
	return inner
}

// dealtOf returns how much of the damage was of some types. DR comes off the types written first, which are the weapon's.
func (w *Wound) dealtOf(types rules.DamageTypes) int {
	dealt := 0
	for i := range w.Damage.Types {
		dealt += when(rules.TypeSet(w.Damage.Types[i].Type)&types != 0, w.Damage.Taken(i, w.Amounts[i]))
	}
	return min(dealt, w.HP)
}

// after returns the frame for what follows a hit.
func (g *Game) after(f *frame, e *Attacked) *frame {
	inner := g.nested(f)
	inner.rider, inner.values.Dealt, inner.wound = true, e.HP, &e.Wound
	inner.facts = inner.facts.With(e.Contact.Critical, rules.CriticalHit)
	return inner
}

func (f *frame) occasion(other *rules.Creature) rules.Occasion {
	outsized := f.user != nil && other != nil &&
		slices.Index(rules.Sizes, other.SizeNow()) > slices.Index(rules.Sizes, f.user.SizeNow())+1
	facts := f.facts.With(outsized, rules.Outsized).With(f.values.Used > 0, rules.UsedBefore)
	facts = facts.With(f.wound != nil && f.wound.felled, rules.Felled)
	facts = facts.With(f.values.Dealt > 0, rules.DealtDamage).With(other != nil && other.IsShapechanger(), rules.Shapechanger)
	return rules.Occasion{Facts: facts, Other: other, Name: f.name, Slot: f.values.Slot}
}

// outlives reports whether a step's effect lasts longer than its spell could, and so hangs on no concentration.
func (f *frame) outlives(s *rules.Step) bool {
	if f.entry == nil || f.entry.LastsAt(f.values.Level) == rules.Forever {
		return false
	}
	return s.Lasts == rules.Forever || s.Lasts > f.entry.LastsAt(f.values.Level)
}

func (f *frame) dc(s *rules.Step) int {
	if s.DC.IsZero() {
		return f.values.DC
	}
	return s.DC.Number(&f.values)
}

// maxSteps is how many steps and rolls one action may come to. The largest in the book, on a hundred targets, is a tenth of it.
const maxSteps = 5000

func (g *Game) count() {
	if g.steps++; g.steps > maxSteps {
		halt(refusal.Newf("That comes to more than %d steps, which is the limit: some homebrew may be setting itself off in a loop. "+
			"Use fewer targets, or mend the rules file.", maxSteps))
	}
}

// follow does steps to one target.
func (g *Game) follow(f *frame, steps []rules.Step, target *rules.Creature) {
	if len(steps) > 0 {
		g.do(f, steps, []*rules.Creature{target})
	}
}

// do does each step to all the targets, before the next.
func (g *Game) do(f *frame, steps []rules.Step, targets []*rules.Creature) {
	for i := range steps {
		g.step(f, &steps[i], targets)
	}
}

// subjects returns those whom a step is done to.
func (g *Game) subjects(f *frame, s *rules.Step, targets []*rules.Creature) []*rules.Creature {
	var facing *rules.Creature
	if len(targets) > 0 {
		facing = targets[0]
	}
	switch {
	case s.Alters() || s.Who == rules.OnSelf:
		targets = []*rules.Creature{f.user}
	case s.Who == rules.OnSource:
		targets = []*rules.Creature{f.source}
	default:
		facing = nil
	}
	unfit := func(c *rules.Creature) bool {
		if c == nil || !s.Fits(c, f.values.Choice) {
			return true
		}
		return !g.Book.Holds(&s.Test, cmp.Or(f.user, c), f.occasion(cmp.Or(facing, c)), f.values.Level)
	}
	if slices.ContainsFunc(targets, unfit) {
		return slices.DeleteFunc(slices.Clone(targets), unfit)
	}
	return targets
}

func (g *Game) step(f *frame, s *rules.Step, targets []*rules.Creature) {
	g.inSecret(f.secret, func() { g.resolveStep(f, s, targets) })
}

func (g *Game) resolveStep(f *frame, s *rules.Step, targets []*rules.Creature) {
	g.count()
	if s.Of != 0 && f.wound != nil {
		f = g.nested(f)
		f.values.Dealt = f.wound.dealtOf(s.Of)
	}
	named := len(targets) > 0
	if targets = g.subjects(f, s, targets); len(targets) == 0 {
		if !named && s.Remind != "" && s.Fits(f.user, f.values.Choice) {
			g.tell(&Reminded{On{f.user}, f.name, s.Remind, s.Prompt})
		}
		return
	}
	if targets = g.unprotected(f, s, targets); len(targets) == 0 {
		return
	}
	switch {
	case !s.Decoy.IsZero():
		g.decoyStep(f, s)
	case s.Alters():
		g.alter(f, s)
	case s.Attack != "" || s.Weapon != "":
		g.attackStep(f, s, targets)
	case s.Save != "":
		g.saveStep(f, s, targets)
	case !s.Damage.IsZero():
		g.damageStep(f, s, targets)
	case !s.Pool.IsZero():
		g.poolStep(f, s, targets)
	case s.ToHalf:
		g.halfHealStep(f, s, targets)
	case s.Shared:
		g.sharedHealStep(f, s, targets)
	case s.Use != "":
		g.useStep(f, s, targets)
	default:
		for _, target := range targets {
			g.stepOn(f, s, target)
		}
	}
	if !s.Heal.IsZero() {
		g.afterHealing(f, targets)
	}
	if s.Prompt {
		g.tell(&Reminded{On{f.user}, f.name, s.Remind, true})
	} else if s.Remind != "" {
		g.tell(&Reminded{On: On{targets[0]}, Name: f.name, Text: s.Remind})
	}
}

// stepOn does a step that treats each target by itself.
func (g *Game) stepOn(f *frame, s *rules.Step, c *rules.Creature) {
	g.count()
	switch {
	case s.Contest != "" && f.user != nil:
		g.contestStep(f, s, c)
	case !s.Might.IsZero() && f.user != nil:
		g.mightStep(f, s, c)
	case !s.Roll.IsZero():
		g.rollStep(f, s, c)
	case s.Counter:
		g.counterStep(f)
	case s.Dispel:
		g.dispelStep(f, c)
	case s.Chance > 0:
		if g.dice(forOthers, c.ID).IntN(100) < s.Chance {
			g.follow(g.nested(f), s.Pass, c)
		} else {
			g.follow(g.nested(f), s.Fail, c)
		}
	case !s.Heal.IsZero() || !s.TempHP.IsZero():
		g.healStep(f, s, c)
	case !s.Revive.IsZero():
		g.reviveStep(f, s, c)
	case s.Stabilise && c.Life() != rules.Dying:
		g.tell(&Unaffected{On{c}, f.name, "not dying"})
	case s.Stabilise:
		g.stabilise(c)
	case s.Kill:
		g.killStep(f, c)
	case s.BreakFree:
		g.breakFree(f, c)
	case s.Drop:
		g.setHP(c, 0)
	case s.End != nil:
		g.endStep(f, s, c)
	case s.Regain != "":
		g.regainStep(f, s, c)
	case s.MakesEffect():
		g.effectStep(f, s, c)
	}
}

// shareOut deals blows out among targets in turn. Those at a target that has dropped are held back.
func (g *Game) shareOut(f *frame, blows int, reached []*rules.Creature, blow func(n int, target *rules.Creature)) {
	blows = min(blows, rules.MaxTargets)
	targets := reached
	if f.named != nil {
		targets = f.named
	}
	for t, target := range targets {
		if !slices.Contains(reached, target) {
			continue
		}
		wasUp := target.HP > 0
		for n := t; n < blows; n += len(targets) {
			if n > t && runStops(target, wasUp) {
				g.tell(&HeldBack{On{target}, (blows - n + len(targets) - 1) / len(targets)})
				break
			}
			blow(n, target)
		}
	}
}

func (g *Game) attackStep(f *frame, s *rules.Step, targets []*rules.Creature) {
	strikes := g.strikesOf(f, s)
	if len(strikes) == 0 {
		g.tell(&Reminded{On: On{f.user}, Name: f.name, Text: "It has no attack called " + s.Weapon + " to make."})
		return
	}
	blows := max(len(targets), len(f.named), s.Times.Number(&f.values), 1) * len(strikes)
	g.shareOut(f, blows, targets, func(n int, target *rules.Creature) {
		e := g.newSwing(f.user, target)
		e.Strike, e.made, e.Answer = strikes[n%len(strikes)], deferred{f, s, target}, f.moment != nil
		switches := f.switchesAgainst(target)
		e.Strike.Mode, e.Strike.Sways = cmp.Or(f.mode, switches.Mode(), s.Mode), g.sways(f, s, target)
		e.Strike.Via, e.Strike.Situation = f.name, switches.Situation()
		var near bool
		near, e.AllyAssumed = g.ally(switches.Ally(), e.Strike.Flanked, f.user, target)
		e.Strike.Facts = e.Strike.Facts.With(near, rules.AllyNear).With(g.offTurn(f.user), rules.OffTurn)
		if s.Attack != "" {
			g.resolve(e, f.typed, f)
		} else if g.resolve(e, f.typed, nil); !g.Book.Misses(e.Outcome) {
			g.follow(g.after(f, e), s.Hit, target)
		}
		if g.Book.Misses(e.Outcome) {
			g.follow(g.after(f, e), s.Miss, target)
		}
	})
}

func (g *Game) strikesOf(f *frame, s *rules.Step) []rules.Strike {
	if s.Attack != "" {
		return []rules.Strike{{
			Name: f.name, ToHit: dice.Flat(f.values.ToHit), Damage: s.Damage.Append(nil, "", &f.values), Ranged: s.Attack == rules.AtRange,
			Facts: f.facts, Slot: f.values.Slot, Riders: s.Hit, Traits: f.traits,
		}}
	}
	if f.user == nil {
		return nil
	}
	return g.Wielded(f.user, s, &f.values)
}

// Usual returns the attack that a creature last made or else its first, or nil. With single, that is never a Multiattack.
func (g *Game) Usual(c *rules.Creature, single bool) *rules.Armed {
	arsenal := g.Book.Arsenal(c)
	fits := func(a *rules.Armed) bool { return a != nil && a.Save == nil && (!single || a.Routine == nil) }
	if c.ID != 0 && len(arsenal) > 1 {
		if last := g.Table.Habit(c.ID).LastUsed; last != "" && fits(rules.FindArmed(arsenal, last)) {
			return rules.FindArmed(arsenal, last)
		}
	}
	for i := range arsenal {
		if fits(&arsenal[i]) {
			return &arsenal[i]
		}
	}
	return nil
}

// blast rolls a step's damage.
func (g *Game) blast(f *frame, s *rules.Step) blast {
	b := blast{parts: s.Damage.Append(nil, "", &f.values), traits: f.traits, meets: s.Meets(f.rider), facts: f.facts}
	if len(b.parts) > 0 && f.facts.Tags&rules.SpellCast != 0 && f.user != nil && f.user == f.source && !f.rider && !f.boosted {
		plain := len(b.parts)
		b.parts = g.Book.SpellDamage(b.parts, f.user, f.occasion(nil))
		f.boosted = len(b.parts) > plain
	}
	if f.user != nil && g.Book.Quality(f.user, rules.HarmsFully, f.occasion(nil)) != "" {
		b.parts = b.parts.Highest()
	}
	b.rolled = g.roll(nil, b.parts, g.dice(forDamage, 0))
	return b
}

func (g *Game) damageStep(f *frame, s *rules.Step, targets []*rules.Creature) {
	hurt := func(b *blast, target *rules.Creature) {
		w := g.wound(b, target, f.source, cushion{halvings: when(s.Half, 1)})
		g.tell(&Hurt{On{target}, f.source, f.name, w})
		g.suffer(target, f.source, w)
		f.values.Dealt = w.HP
	}
	if s.Times.IsZero() {
		b := g.blast(f, s)
		for _, target := range targets {
			hurt(&b, target)
		}
		return
	}
	g.shareOut(f, s.Times.Number(&f.values), targets, func(_ int, target *rules.Creature) {
		b := g.blast(f, s)
		hurt(&b, target)
	})
}

func (g *Game) healStep(f *frame, s *rules.Step, c *rules.Creature) {
	e := &Healed{On: On{c}, Source: f.source, Name: f.name, Temporary: s.Heal.IsZero()}
	switch {
	case c.Life() == rules.Dead:
		g.tell(&Unaffected{On{c}, f.name, string(rules.Dead)})
	case e.Temporary:
		g.heal(e, s.TempHP.Append(nil, "", &f.values), "")
	case f.moment != nil || f.user == nil:
		if c.HP < c.Maximum() {
			g.heal(e, s.Heal.Append(nil, "", &f.values), "")
		}
	default:
		o := f.occasion(c)
		g.heal(e, g.Book.Healing(s.Heal.Append(nil, "", &f.values), f.user, o), g.Book.Quality(f.user, rules.HealsOthersFully, o))
	}
}

// poolStep passes over those who are down, or immune to all that it would bring.
func (g *Game) poolStep(f *frame, s *rules.Step, targets []*rules.Creature) {
	rolled := g.roll(nil, s.Pool.Append(nil, "", &f.values), g.dice(forDamage, 0))
	g.tell(&Pooled{On{f.user}, f.name, rolled})
	left, brings := rolled.Total(), s.ThreatensWith(f.values.Choice)
	for _, c := range slices.SortedStableFunc(slices.Values(targets), func(a, b *rules.Creature) int { return a.HP - b.HP }) {
		switch {
		case c.HP == 0 || c.Has(rules.Unconscious):
		case brings != 0 && brings&^g.Book.Immunities(c, f.occasion(f.source)) == 0:
			g.tell(&Unaffected{On: On{c}, What: f.name})
		case c.HP <= left:
			left -= c.HP
			g.follow(g.nested(f), s.Fail, c)
		default:
			g.tell(&Unaffected{On{c}, f.name, "too many hit points"})
			g.follow(g.nested(f), s.Pass, c)
		}
	}
}

// useStep does what another feature does, at no further cost.
func (g *Game) useStep(f *frame, s *rules.Step, targets []*rules.Creature) {
	if f.user == nil {
		return
	}
	known := g.Book.Kit(f.user).Known(s.Use)
	if entry := g.Book.Feature(s.Use); known == nil && entry != nil {
		known = g.Book.Know(f.user, entry)
	}
	if known == nil {
		g.attackStep(f, &rules.Step{Weapon: s.Use}, targets)
		return
	}
	inner := g.frameOf(f.user, known, known.Scale)
	inner.mode, inner.typed, inner.form, inner.switches = f.mode, f.typed, f.form, f.switches
	inner.against = f.against
	told := len(g.events)
	g.activate(&inner, known.Feature, targets)
	if f.moment != nil {
		for _, e := range Find[*Attacked](g.events[min(told, len(g.events)):]) {
			e.Answer = true
		}
	}
}

// endStep lowers exhaustion by a level, where it takes anything else off whole.
func (g *Game) endStep(f *frame, s *rules.Step, c *rules.Creature) {
	for _, name := range s.End {
		switch condition := rules.Condition(rules.Word(name)); {
		case name == rules.OwnTempHP:
			g.endTempHP(c, f.name)
		case s.By != nil:
			g.end(c, Removed, func(e *rules.Effect) bool { return named(name)(e) && g.cameFrom(e, s.By) })
		case condition == rules.Exhaustion:
			g.liftExhaustion(c)
		case condition == rules.Prone && g.CanStand(c) == nil:
			c.Prone = false
			g.tell(&Stood{On{c}})
		case condition == rules.Unconscious && c.HP == 0:
		case condition.Set() != 0:
			g.end(c, Removed, named(string(condition)))
		default:
			g.end(c, Removed, g.curedBy(name))
		}
	}
}

func (g *Game) liftExhaustion(c *rules.Creature) {
	if e := c.Effect(rules.Exhaustion); e != nil && e.Level > 1 {
		e.Level--
		g.tell(&Gained{On: On{c}, Effect: *e})
	} else {
		g.end(c, Removed, func(e *rules.Effect) bool { return e.Is(rules.Exhaustion) })
	}
}

func (g *Game) effectStep(f *frame, s *rules.Step, c *rules.Creature) {
	if f.held && !f.source.Has(rules.Concentrating) || c.Out() {
		return
	}
	e := rules.Effect{
		Name: effectName(f, s), Feature: true, Imposes: s.Condition, Scale: f.values.Scale, Source: IDOf(f.source),
		Ends: s.Ends, Escape: s.Escape.Number(&f.values), EscapeWith: s.EscapeWith, Shape: s.Shape != "" && f.form != nil, Charges: s.Charges,
		Affliction: s.Affliction,
	}
	e.Contested, e.Magic = s.Contested(), f.facts.Tags&rules.Magic != 0
	e.Held, e.Grown = f.held && !f.outlives(s), s.Grow
	if s.Tie {
		e.Spell, e.On = f.name, IDs(f.reached...)
	}
	if ability := cmp.Or(s.RepeatWith, f.ability); s.Repeat != 0 && ability != "" {
		e.Repeat, e.Ability, e.DC = s.Repeat, ability, f.dc(s)
		e.Tally, e.Worsens = s.Tally, s.Worsens
	}
	if s.Until != "" {
		g.timeUntil(&e, s.Until, c, f.source)
	} else {
		times := min(max(1, s.Times.Number(&f.values)), rules.MaxLevel)
		g.time(&e, Timing{Rounds: min(max(0, cmp.Or(int(s.Lasts), f.rounds))*times, int(rules.Year))}, c, f.source)
	}
	if s.Modifiers != nil || s.Triggers != nil {
		if f.entry != nil && e.Name == f.name {
			e.Part = f.entry.PartOf(s)
		}
		e.Own = when(e.Part == 0, &s.Lasting)
	}
	switch {
	case e.Shape:
		g.reshape(f, s, c, e)
	case !s.MaxHP.IsZero():
		g.shiftMaximum(f, s, c, e)
	case s.Drain != "":
		g.drain(f, s, c, e)
	case f.entry == nil && e.Own == nil && s.Affliction == "" && len(s.Condition.Names()) == 1 && s.Worsens == 0:
		// A stat block's lone condition stands under its own name. Several stand under the attack's, and so end together.
		e.Name, e.Feature, e.Imposes, e.Level = s.Condition.Names()[0], false, 0, 0
		g.afflict(c, f.source, e, f.facts)
	default:
		g.afflict(c, f.source, e, f.facts)
	}
}

func (g *Game) reshape(f *frame, s *rules.Step, c *rules.Creature, e rules.Effect) {
	if c.HP == 0 {
		return
	}
	had, changesAgain := c.HP, f.entry != nil && f.entry.Targets.Self && f.entry.Again != nil && c.TrueForm != nil
	changesAgain = changesAgain && slices.ContainsFunc(c.Effects, func(old rules.Effect) bool { return old.Replaces(&e) })
	g.end(c, Replaced, func(old *rules.Effect) bool { return old.Shape })
	c.TakeShape(f.form, s.Shape)
	if changesAgain { // which heals nothing
		c.HP = min(c.HP, had)
	}
	g.Book.Ready(c)
	g.tell(&Shaped{On{c}, f.form.Name})
	g.place(c, e)
}

// shiftMaximum raises hit points with their maximum. A creature whose maximum falls to 0 dies.
func (g *Game) shiftMaximum(f *frame, s *rules.Step, c *rules.Creature, e rules.Effect) {
	shift := g.roll(nil, s.MaxHP.Append(nil, "", &f.values), g.dice(forOthers, c.ID)).Total()
	if e.MaxHP = min(max(shift, -rules.MaxHP), rules.MaxHP); shift == 0 {
		return
	}
	before := c.Maximum()
	g.afflict(c, f.source, e, f.facts)
	if c.Maximum() == 0 {
		g.kill(c, f.source)
	} else {
		g.setHP(c, min(c.Maximum(), c.HP+max(0, c.Maximum()-before)))
	}
}
