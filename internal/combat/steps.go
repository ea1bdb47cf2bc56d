package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// frame is all that steps need to know of the use that they are part of.
type frame struct {
	// aside says that its saves go with another action.
	aside bool
	// user is "self". source is whom it all comes from: the user, or for an effect's trigger the creature that put it
	// on. Either may be nil.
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
	// steady gives that concentration advantage, and loose does away with it.
	steady, loose bool
	// ability is that of the save that led here.
	ability rules.Ability
	// firstSave, where several rolls on a table strike one creature together, is the save that stands for them all.
	firstSave *Saved
	// again marks a further use of a lasting spell.
	again bool
	// single says that it is for one creature at a time, and is no area.
	single bool
	// secret is that of the effect whose trigger it is.
	secret rules.UserID
	// rider marks what follows a hit, whose damage meets no DR.
	rider bool
	// wound is the damage that led here, if any did.
	wound *Wound
	// boosted says that the caster's features have added to one damage roll, which is all that they may.
	boosted bool
	// boostable marks a rider that they may add to.
	boostable bool
	// moment is what a reaction or a trigger answers.
	moment *moment
	// choices has the choice for each target, where they differ.
	choices map[rules.ID]string
	// forms has the shape for each, likewise.
	forms map[rules.ID]*rules.Creature
	// form is the creature to turn into or to summon, and summons how many were asked for, or 0.
	form    *rules.Creature
	summons int
	// lots has how many of each choice to summon, where they are of several.
	lots []lot

	// switches bear on every attack roll that it makes, and against on those at one target.
	switches Switches
	against  []Against
	// area is where it has been put on a map, and destination where it teleports to. Either may be nil.
	area        *grid.Area
	destination *grid.Position
	// from is the creature from whose place its attacks come, if that is not its user.
	from *rules.Creature
	// pointed says that it was aimed at a place.
	pointed bool
	// moved is the opening move, if that was made as the use took aim.
	moved *rules.MoveVerb
	// named is all the targets that were named, where some were beyond its reach. Their beams and darts are lost.
	named []*rules.Creature
	// reached is the targets that it works on.
	reached []*rules.Creature
	// mode, typed and bonus are what the user asked of the first rolls. Nested steps have none.
	mode  rules.Mode
	typed int
	bonus rules.DiceParts
}

func (g *Game) nested(f *frame) *frame {
	inner := g.frames.hold(*f)
	inner.mode, inner.typed, inner.bonus, inner.named = "", 0, nil, nil
	return inner
}

// dealtOf returns how much of the damage was of some types. DR comes off the types written first, which are the
// weapon's.
func (w *Wound) dealtOf(types rules.DamageTypes) int {
	dealt := 0
	for i := range w.Damage.Types {
		if rules.TypeSet(w.Damage.Types[i].Type)&types != 0 {
			dealt += w.Damage.Taken(i, w.Amounts[i])
		}
	}
	return min(dealt, w.HP)
}

// after returns the frame for what follows a hit.
func (g *Game) after(f *frame, e *Attacked) *frame {
	inner := g.nested(f)
	inner.rider, inner.values.Dealt, inner.wound = true, e.HP, &e.Wound
	inner.facts = inner.facts.With(e.Contact.Critical, rules.CriticalHit)
	inner.boostable = g.wentUnboosted(e)
	return inner
}

// wentUnboosted reports whether an attack was a spell's, and had nothing from what adds to one roll of a casting. What
// adds to a cantrip adds to every hit.
func (g *Game) wentUnboosted(e *Attacked) bool {
	tags := e.Strike.Facts.Tags
	if !tags.Has(rules.SpellCast) || tags.Has(rules.Cantrip) && !e.Contact.Avoided() {
		return false
	}
	return !slices.ContainsFunc(g.spent, func(s rules.Spend) bool { return s.Once == rules.OnceACasting })
}

// activation returns what the rules need to know of the frame.
func (f *frame) activation() rules.Activation {
	return rules.Activation{
		User: f.user, Source: f.source, Name: f.name, Values: f.values, Traits: f.traits,
		Facts:        f.facts.With(f.wound != nil && f.wound.felled, rules.Felled),
		IgnoresCover: f.entry != nil && f.entry.IgnoresCover, Rider: f.rider, Boosted: f.boosted,
		Boostable: f.boostable,
	}
}

func (f *frame) occasion(other *rules.Creature) rules.Occasion {
	a := f.activation()
	return a.Occasion(other)
}

// maxSteps is how many steps and rolls one action may come to. The largest in the book, on a hundred targets, is a
// tenth of it.
const maxSteps = 5000

func (g *Game) count() {
	g.steps++
	if g.steps > maxSteps {
		halt(refusal.Newf("That comes to more than %d steps, which is the limit: some homebrew may be setting "+
			"itself off in a loop. "+
			"Use fewer targets, or mend the rules file.", maxSteps))
	}
}

// follow does steps to one target.
func (g *Game) follow(f *frame, steps []rules.Step, target *rules.Creature) {
	if len(steps) > 0 {
		g.do(f, steps, g.just(target))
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
		targets = g.just(f.user)
	case s.Who == rules.OnSource:
		targets = []*rules.Creature{f.source}
	case s.Who == rules.OnSummoned:
		targets, facing = g.summonedBy(f.user), nil
	case s.Who == rules.OnCaught:
		targets, facing = g.bearing(f.user, f.name), nil
	case s.Who == rules.OnAlly && f.moment != nil && f.moment.attack != nil:
		targets = g.just(f.moment.attack.Who)
	default:
		facing = nil
	}
	unfit := func(c *rules.Creature) bool {
		if c == nil || !s.Fits(c, f.values.Choice) || s.Takes != "" && !g.hasLeft(c, s.Takes) ||
			s.SourceBeyond > 0 && !g.sourceBeyond(f, c, s.SourceBeyond) ||
			s.Holds > 0 && len(g.gripped(f.user, c)) >= s.Holds {
			return true
		}
		if s.AlwaysHolds() {
			return false
		}
		return !g.Book.Holds(&s.Test, cmp.Or(f.user, c), g.stepOccasion(f, cmp.Or(facing, c)), f.values.Level)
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
	if named && s.Splash > 0 {
		targets = g.splashed(f, targets[0], int(s.Splash))
	}
	targets = g.subjects(f, s, targets)
	if len(targets) == 0 {
		if !named && f.named == nil && s.Remind != "" && s.Fits(f.user, f.values.Choice) {
			g.tell(&Reminded{On{f.user}, f.name, s.Remind, s.Prompt})
		}
		return
	}
	targets = g.unprotected(f, s, targets)
	if len(targets) == 0 {
		return
	}
	g.takeTimeOf(targets, s.Takes)
	if v, moves := s.Verb.(*rules.MoveVerb); moves && v.Drive != "" && s.Takes == rules.Reaction {
		for _, c := range targets { // a reaction that is spent on moving gives a whole move
			g.hurry(c, 100)
		}
	}
	if v, attacks := s.Verb.(*rules.AttackVerb); attacks && s.Spreads() {
		g.spread(f, v, targets)
	} else {
		g.doVerb(f, s.Verb, targets)
	}
	if s.Prompt {
		g.tell(&Reminded{On{f.user}, f.name, s.Remind, true})
	} else if s.Remind != "" {
		g.tell(&Reminded{On: On{targets[0]}, Name: f.name, Text: s.Remind})
	}
}

// doVerb does a verb to one or more targets.
//
//nolint:gocyclo // one case for each verb
func (g *Game) doVerb(f *frame, verb rules.Verb, targets []*rules.Creature) {
	each := func(do func(target *rules.Creature)) {
		for _, target := range targets {
			g.count()
			do(target)
		}
	}
	switch v := verb.(type) {
	case *rules.AttackVerb:
		g.attackStep(f, &v.Blows, []rules.Strike{v.Strike(f.name, &f.values, f.facts, f.traits)}, targets, false)
	case *rules.WeaponVerb:
		g.weaponStep(f, v, targets)
	case *rules.SaveVerb:
		g.saveStep(f, v, targets)
	case *rules.DamageVerb:
		g.damageStep(f, v, targets)
	case *rules.ContestVerb:
		each(func(c *rules.Creature) { g.contestStep(f, v, c) })
	case *rules.MightVerb:
		each(func(c *rules.Creature) { g.mightStep(f, v, c) })
	case *rules.ChanceVerb:
		each(func(c *rules.Creature) {
			g.follow(g.nested(f), v.After(g.dice(forOthers, c.ID).IntN(100) < v.Chance), c)
		})
	case *rules.PoolVerb:
		g.poolStep(f, v, targets)
	case *rules.RollVerb:
		each(func(c *rules.Creature) { g.rollStep(f, v, c) })
	case *rules.HealVerb:
		g.healStep(f, v, targets)
	case *rules.TempHPVerb:
		each(func(c *rules.Creature) { g.tempHPStep(f, v, c) })
	case *rules.ReviveVerb:
		each(func(c *rules.Creature) { g.reviveStep(f, v, c) })
	case *rules.StabiliseVerb:
		each(func(c *rules.Creature) { g.stabiliseStep(f, c) })
	case *rules.KillVerb:
		each(func(c *rules.Creature) { g.killStep(f, c) })
	case *rules.DropVerb:
		each(func(c *rules.Creature) { g.dropStep(f, c) })
	case *rules.EndVerb:
		each(func(c *rules.Creature) { g.endStep(f, v, c) })
	case *rules.DispelVerb:
		each(func(c *rules.Creature) { g.dispelStep(f, v, c) })
	case *rules.CounterVerb:
		g.counterStep(f, v)
	case *rules.BreakFreeVerb:
		each(func(c *rules.Creature) { g.breakFreeStep(f, c) })
	case *rules.HideVerb:
		each(func(c *rules.Creature) { g.hideStep(f, v, c) })
	case *rules.SearchVerb:
		each(func(c *rules.Creature) { g.searchStep(f, c) })
	case *rules.SummonVerb:
		g.summonStep(f, v)
	case *rules.SplitVerb:
		each(func(c *rules.Creature) { g.splitStep(f, c) })
	case *rules.RestVerb:
		each(func(c *rules.Creature) { g.restStep(v, c) })
	case *rules.RegainVerb:
		each(func(c *rules.Creature) { g.regainStep(f, v, c) })
	case *rules.UseVerb:
		g.useStep(f, v, targets)
	case *rules.DecoyVerb:
		g.decoyStep(f, v)
	case *rules.ChangeVerb:
		g.alter(f, v)
	case *rules.MoveVerb:
		each(func(c *rules.Creature) { g.moveStep(f, v, c) })
	case *rules.EffectVerb:
		each(func(c *rules.Creature) { g.effectStep(f, v, c) })
	}
}

// useStep does what another feature does, at no further cost.
func (g *Game) useStep(f *frame, v *rules.UseVerb, targets []*rules.Creature) {
	if f.user == nil {
		return
	}
	known := g.Book.Kit(f.user).Known(v.Use)
	if entry := g.Book.Entry(f.user, v.Use); known == nil && entry != nil {
		known = g.Book.Know(f.user, entry)
	}
	if known == nil {
		g.weaponStep(f, &rules.WeaponVerb{Weapon: v.Use}, targets)
		return
	}
	if v.Conferred {
		known = g.Book.Know(f.user, known.ConferredFor(rules.Duration(f.rounds)))
		known.Scale.Choice = f.values.Choice
	}
	scale := known.Scale
	if v.Slot > 0 && known.LowestSlot() > 0 {
		scale = known.At(max(v.Slot, known.LowestSlot()))
	}
	if slices.Contains(known.Choices, f.values.Choice) {
		scale.Choice = f.values.Choice
	}
	if f.rider && known.Own {
		targets = slices.DeleteFunc(slices.Clone(targets),
			func(c *rules.Creature) bool { return g.Unmet(known.Only, f.user, c) != "" })
	}
	inner := g.frameOf(f.user, known, scale)
	if f.entry == nil && f.moment == nil && known.IsSpell() && g.stopsBorrowed(&inner, known, targets) {
		return
	}
	inner.mode, inner.typed, inner.form, inner.switches = f.mode, f.typed, f.form, f.switches
	inner.against, inner.area, inner.destination = f.against, f.area, f.destination
	told := len(g.events)
	g.activate(&inner, known.Feature, targets)
	if f.moment != nil {
		for _, e := range Find[*Attacked](g.events[min(told, len(g.events)):]) {
			e.Answer = true
		}
	}
}

// stopsBorrowed has a stat block's action cast a spell as any other is cast, and reports whether that is countered.
func (g *Game) stopsBorrowed(f *frame, known *rules.Known, targets []*rules.Creature) bool {
	if known.LowestSlot() > 0 {
		f.values.Slot = f.values.Level
	}
	if !rules.Aims(known.Do) {
		g.endOn(f.user, g.endedByCasting(f.user, known, targets))
	}
	if g.Book.Quality(f.user, rules.Imperceptible, f.occasion(nil)) != "" ||
		!g.countered(&Used{On: On{f.user}, Known: known, Targets: targets, Slot: f.values.Slot, Free: true}) {
		return false
	}
	g.tell(&Reminded{On: On{f.user}, Name: known.Name, Text: "It is countered, and does nothing."})
	return true
}

// circumstances returns what a step says of its own d20 against this target.
func (g *Game) circumstances(f *frame, v *rules.RollMode, target *rules.Creature) rules.Circumstances {
	if f.user == nil || v.Advantage == (rules.Facts{}) && v.Disadvantage == (rules.Facts{}) {
		return nil
	}
	return g.Book.Circumstances(v, f.user, g.stepOccasion(f, target))
}

// stepOccasion is the frame's occasion, with what only the table knows.
func (g *Game) stepOccasion(f *frame, target *rules.Creature) rules.Occasion {
	o, fight := f.occasion(target), g.fightOf(f.user)
	o.Facts = o.With(fight != nil && fight == g.fightOf(target) && !Allied(f.user, target), rules.Fighting)
	if f.user != nil {
		o.Facts = o.With(g.holdsAnother(f.user), rules.Holding)
		o.Facts = o.With(g.sourceUnseen(f), rules.SourceUnseen)
		o.Facts = o.With(f.user.Has(rules.Hiding) && g.watcher(f.user, grid.ThreeQuartersCover) != nil, rules.Watched)
	}
	if b := g.BoardOf(target); b != nil {
		o.Facts = o.With(target.Seat.At.Level == 0 && b.At(target.Seat.At.Square) == grid.Water, rules.TargetInWater)
	}
	return o
}

func (g *Game) regainStep(f *frame, v *rules.RegainVerb, c *rules.Creature) {
	name := v.Regain
	if entry := g.Book.Entry(c, name); entry != nil {
		name = entry.Name
	}
	count, left := max(1, v.Amount.Number(&f.values)), 0
	if known := g.Book.Kit(c).Known(name); known != nil {
		left = known.Left(c)
	}
	if name == rules.RegainAction {
		g.noteFurtherAction(c, v.NoMagic)
	}
	switch {
	case v.IfEmpty && left > 0:
	case v.Forfeits:
		c.SetUsed(name, c.UsedOf(name)+left)
	case v.TopsUp:
		g.regain(c, name, max(0, count-left))
	case name == rules.RegainPact && v.Amount.IsZero():
		g.regain(c, name, c.PactUsed)
	default:
		g.regain(c, name, count)
	}
}
