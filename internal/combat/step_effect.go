package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

func (g *Game) effectStep(f *frame, v *rules.EffectVerb, c *rules.Creature) {
	lapsed := f.held && !f.source.Has(rules.Concentrating)
	if lapsed && !v.OnlyFells() || c.Out() != v.Corpse {
		return
	}
	e := g.effectOf(f, v, c)
	switch {
	case v.Gives(rules.Dashing) && g.dashing(c): // a second Dash adds its speed again
		g.tell(&Shifted{On: On{c}, Name: f.name, How: Hurried, Feet: g.hurry(c, 100)})
	case v.Possess != "":
		g.possess(f, v, c, e)
	case v.Body != nil:
		g.letGo(c)
		shifted := g.nested(f)
		shifted.form, e.Shape = v.Body.Of(c, cmp.Or(f.values.Choice, f.name)), true
		g.reshape(shifted, &rules.EffectVerb{Shape: rules.WholeShape, Keeps: rules.KeepsHP}, c, e)
	case e.Shape:
		g.reshape(f, v, c, e)
	case !v.MaxHP.IsZero():
		g.shiftMaximum(f, v, c, e)
	case v.Corrodes != "":
		g.corrode(f, v, c, e)
	case v.Raise != nil:
		g.afflict(c, f.source, e, f.facts)
		g.reread(c)
	case v.Drain != "":
		g.drain(f, v, c, e)
	case f.entry == nil && e.Own == nil && v.Affliction == "" && len(v.Condition.Names()) == 1 && v.Worsens == "" &&
		v.As == "":
		// A stat block's lone condition stands under its own name. Several stand under the attack's, and so end
		// together.
		e.Name, e.Feature, e.Imposes, e.Level = v.Condition.Names()[0], false, "", 0
		g.afflict(c, f.source, e, f.facts)
	default:
		g.afflict(c, f.source, e, f.facts)
	}
	g.startUnder(c, f.source, &e)
	if v.Sole {
		g.keepSole(f.source, c, e.Name)
	}
}

// effectOf is the effect that a step would put on a creature.
func (g *Game) effectOf(f *frame, v *rules.EffectVerb, c *rules.Creature) rules.Effect {
	e := rules.Effect{
		Name: effectName(f, v), Feature: true, Imposes: v.Condition, Scale: f.values.Scale, Source: IDOf(f.source),
		Ends: v.Ends, Escape: v.Escape.Number(&f.values), EscapeWith: v.EscapeWith,
		Shape: v.Shape != "" && f.form != nil, Charges: v.Charges, Affliction: v.Affliction,
	}
	e.Contested, e.Magic = v.Contested(), f.facts.Tags.Has(rules.Magic)
	e.Held, e.Grown, e.Raise = f.held && !f.outlives(v), v.Grow, v.Raise
	if f.entry != nil {
		e.Edition = f.entry.Edition
	}
	if v.Gives(rules.TwinsSpells) {
		e.Charges = f.values.Spent
	}
	if v.Condition.Has(rules.Hiding) && f.rider {
		e.DC = g.lastStealth(c)
	}
	e.Masks = v.Gives(rules.Masked)
	if v.Immunises() {
		e.ProofAgainst = f.name
	}
	if v.Tie {
		e.Spell, e.On = f.name, IDs(f.reached...)
	}
	if ability := cmp.Or(v.RepeatWith, f.ability); v.Repeat != 0 && ability != "" {
		e.Repeat, e.Ability, e.DC = v.Repeat, ability, f.values.SaveDC(v.DC)
		e.Tally, e.Worsens, e.Worsening = v.Tally, v.Worsens, v.Worsening
		fight := g.fightOf(c)
		e.Fresh = v.Tally == 1 && v.Repeat == rules.TurnEnd && fight != nil && fight.IsTurnOf(c.ID)
	}
	if v.Until != "" {
		g.timeUntil(&e, g.untilFor(v.Until, c, f.source), c, f.source)
	} else {
		times := 1
		if !v.Times.IsZero() {
			rolled := g.rollAmount(f, v.Times, g.dice(forOthers, c.ID))
			times = min(max(1, rolled.Total()), rules.MaxLevel)
		}
		g.time(&e, Timing{Rounds: min(max(0, cmp.Or(int(v.Lasts), f.rounds))*times, int(rules.Year))}, c, f.source)
	}
	if v.Modifiers != nil || v.Triggers != nil {
		if f.entry != nil && e.Name == f.name {
			e.Part = g.partOf(f.entry, v)
		}
		if e.Part == "" {
			e.Own = &v.Lasting
		} else {
			g.Book.LinkPart(&e, v)
		}
	}
	return e
}

// outlives reports whether a step's effect lasts longer than its spell could, and so hangs on no concentration.
func (f *frame) outlives(v *rules.EffectVerb) bool {
	if f.entry == nil || f.entry.LastsAt(f.values.Level) == rules.Forever {
		return v.Immunises() && v.Lasts > 0
	}
	return v.Lasts == rules.Forever || v.Lasts > f.entry.LastsAt(f.values.Level)
}

func (g *Game) reshape(f *frame, v *rules.EffectVerb, c *rules.Creature, e rules.Effect) {
	if c.HP == 0 {
		return
	}
	if by := g.Book.Quality(c, rules.KeepsShape, rules.Occasion{}); by != "" {
		g.tell(&Unaffected{On{c}, f.name, openName(c, by)})
		return
	}
	had, changesAgain := c.HP, f.again && f.entry != nil && f.entry.Targets.Self
	cushioned := c.TempHPFrom == f.name
	if cushioned { // a new shape under the same spell keeps what the first gave
		c.TempHPFrom = ""
	}
	g.end(c, Replaced, func(old *rules.Effect) bool { return old.Shape })
	if cushioned {
		c.TempHPFrom = f.name
	}
	c.TakeShape(f.form, v.Shape, v.Keeps)
	if changesAgain { // which heals nothing
		c.HP = min(c.HP, had)
	}
	g.Book.Ready(c)
	g.tell(&Shaped{On{c}, f.form.Name})
	g.place(c, e)
}

// shiftMaximum raises hit points with their maximum. A creature whose maximum falls to 0 dies.
func (g *Game) shiftMaximum(f *frame, v *rules.EffectVerb, c *rules.Creature, e rules.Effect) {
	shift := g.rollAmount(f, v.MaxHP, g.dice(forOthers, c.ID)).Total()
	if v.LeavesOne {
		shift = max(shift, 1-c.Maximum())
	}
	e.MaxHP = min(max(shift, -rules.MaxHP), rules.MaxHP)
	if shift == 0 {
		return
	}
	if ward := g.Book.Quality(c, rules.KeepsMaximum, rules.Occasion{}); ward != "" && shift < 0 {
		g.tell(&Unaffected{On{c}, "a loss of maximum", ward})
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

// effectName returns what a step's effect is called. A stat block's disease is "Disease from Bite".
func effectName(f *frame, v *rules.EffectVerb) string {
	const longest = names.MaxLength - len("Disease from ")
	switch {
	case v.As != "":
		return v.As
	case v.Affliction != "" && f.entry == nil:
		return names.Capital(string(v.Affliction)) + " from " + names.Clip(f.name, longest)
	case v.Immunises():
		return "Immune to " + names.Clip(f.name, longest)
	}
	return f.name
}

// drain lowers a score. What one creature's attack drains adds up, and a creature whose score falls to 0 dies.
func (g *Game) drain(f *frame, v *rules.EffectVerb, c *rules.Creature, e rules.Effect) {
	loss := g.rollAmount(f, v.Amount, g.dice(forOthers, c.ID)).Total()
	if v.LeavesOne {
		loss = min(loss, c.Score(v.Drain)-1)
	}
	e.Drains, e.Drained = v.Drain, min(loss, c.Score(v.Drain))
	if e.Drained <= 0 {
		return
	}
	for _, earlier := range g.take(c,
		func(old *rules.Effect) bool { return old.Name == e.Name && old.Drains == e.Drains }) {
		e.Drained += earlier.Drained
	}
	g.afflict(c, f.source, e, f.facts)
	g.reread(c)
	if c.Score(v.Drain) == 0 {
		g.killStep(f, c)
	}
}

// endStep lowers exhaustion by a level, where it takes anything else off whole.
func (g *Game) endStep(f *frame, v *rules.EndVerb, c *rules.Creature) {
	if v.One {
		g.endLatest(c, v.End)
		return
	}
	for _, name := range v.End {
		switch condition := rules.Condition(rules.Word(name)); {
		case name == rules.OwnTempHP:
			g.endTempHP(c, f.name)
		case name == rules.Captives:
			g.disgorge(c)
		case v.By != nil:
			g.end(c, Removed, func(e *rules.Effect) bool { return named(name)(e) && g.cameFrom(e, v.By) })
		case condition == rules.Exhaustion:
			g.liftExhaustion(c)
		case condition == rules.Prone && g.CanStand(c) == nil:
			c.Prone = false
			g.tell(&Stood{On{c}})
		case condition == rules.Unconscious && c.HP == 0:
		case g.Book.Condition(condition) != nil:
			g.cure(c, condition)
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

// endTempHP takes the temporary hit points that a spell gave, unless another casting of it is still on the creature.
func (g *Game) endTempHP(c *rules.Creature, spell string) {
	if c.TempHP > 0 && c.TempHPFrom == spell && c.Under(spell) == nil {
		c.TempHP, c.TempHPFrom = 0, ""
		g.tell(&Lost{On{c}, rules.Effect{Name: "temporary hit points"}, Broken})
	}
}

// cameFrom reports whether an effect may have come from a creature of one of some types.
func (g *Game) cameFrom(e *rules.Effect, types []rules.CreatureType) bool {
	source := g.Creature(e.Source)
	return source == nil || source.Type == "" && source.IsMonster() || slices.Contains(types, source.Type)
}
