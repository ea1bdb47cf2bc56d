package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func (g *Game) dispelStep(f *frame, v *rules.DispelVerb, c *rules.Creature) {
	all := g.castingsOn(c)
	if shell := g.Book.Quality(c, rules.Encased, rules.Occasion{}); shell != "" && c != f.user {
		all = slices.DeleteFunc(all, func(spell casting) bool { return spell.name != shell })
	}
	if f.destination != nil {
		there := g.BoardOf(c).spellZonesAt(f.destination.Square)
		all = slices.DeleteFunc(all, func(spell casting) bool {
			keeps := func(z Zone) bool { return z.Name == spell.name && z.Owner.ID == spell.source }
			return !slices.ContainsFunc(there, keeps)
		})
	} else if v.Afar || slices.ContainsFunc(all, func(spell casting) bool { return !spell.afar }) {
		all = slices.DeleteFunc(all, func(spell casting) bool { return spell.afar != v.Afar })
	}
	if v.One && len(all) > 0 {
		all = prefer(all, func(spell casting) bool { return spell.harms })
		all = all[len(all)-1:]
	}
	if !v.One && f.occasion(c).Tags.Has(rules.Animated) {
		g.deanimate(f, c)
	} else if len(all) == 0 {
		g.tell(&Unaffected{On{c}, f.name, "under no spell that it can end"})
	}
	for _, spell := range all {
		if v.One || f.user != nil && g.overcomes(f, spell.level, "") {
			g.end(c, Removed, func(e *rules.Effect) bool {
				return e.Name == spell.name && e.Source == spell.source && (spell.level == 0 || e.Level == spell.level)
			})
		}
	}
}

// casting is one spell that could be dispelled, with all of its effects on a creature.
type casting struct {
	name   string
	source rules.ID
	level  int
	afar   bool
	harms  bool
}

func (g *Game) castingsOn(c *rules.Creature) (all []casting) {
	for i := range c.Effects {
		e := &c.Effects[i]
		if spell := g.Book.EntryOf(e); e.Feature && spell != nil && spell.IsSpell() && spell.Lasts != 0 &&
			!spell.DispelProof && (!e.Summons || isBond(c)(e)) {
			found := casting{name: e.Name, source: e.Source, harms: spell.Harmful()}
			found.afar = keptAfar(c, e, spell)
			if spell.LowestSlot() > 0 {
				found.level = e.Level
			}
			if !slices.Contains(all, found) {
				all = append(all, found)
			}
		}
	}
	return all
}

// undoesShell reports whether a step would dispel the thing that a creature is shut in, which is no proof against that.
func (g *Game) undoesShell(s *rules.Step, c *rules.Creature) bool {
	return rules.Is[*rules.DispelVerb](s) && g.Book.Quality(c, rules.Encased, rules.Occasion{}) != ""
}

// spellZonesAt returns the spells that everyone knows to lie on a square.
func (b *Board) spellZonesAt(s grid.Square) []Zone {
	return slices.DeleteFunc(b.Zones(), func(z Zone) bool {
		return !z.entry.IsSpell() || z.Secret != "" || z.Owner.Hidden || z.wall != nil || !z.Catches(grid.BoxAt(s))
	})
}

// aimAtZone points a dispelling at the spell on a square, by way of the creature that keeps it.
func (b *Board) aimAtZone(a *aim) (aimed, error) {
	at, there := a.at.position(), b.spellZonesAt(*a.at.Square)
	if len(there) == 0 {
		return aimed{}, refusal.Newf("No spell lies on %s. Give another square, or name `targets`.", at.Square)
	}
	if why := b.BeyondBox(b.Box(a.user), grid.Box{Position: at, Size: 1}, a.Range); why != "" && !a.anyway {
		return aimed{}, b.tooFar(a, at.Square.String(), why)
	}
	return aimed{targets: b.game.needAll(IDs(there[0].Owner)), destination: &at}, nil
}

// deanimate plays Antimagic Susceptibility. A save among the spell's own steps would make it a harmful spell.
func (g *Game) deanimate(f *frame, c *rules.Creature) {
	told := len(g.events)
	g.do(f, []rules.Step{{Verb: &rules.SaveVerb{Save: rules.CON}}}, []*rules.Creature{c})
	save := first(Find[*Saved](g.events[told:]))
	if save == nil || save.Passed {
		return
	}
	e := rules.Effect{Name: string(rules.Unconscious)}
	g.time(&e, Timing{Rounds: int(rules.Minute)}, c, c)
	g.afflict(c, f.source, e, f.facts)
}

// keptAfar reports whether an effect only marks, on its caster, a spell that is somewhere else.
func keptAfar(c *rules.Creature, e *rules.Effect, spell *rules.Feature) bool {
	return e.Source == c.ID && (e.Again || e.Zone != nil) && spell.Range > rules.Touch
}

// counterStep, with no spell to answer, rolls the check for the table to judge.
func (g *Game) counterStep(f *frame, v *rules.CounterVerb) {
	switch m := f.moment; {
	case f.user == nil:
	case (m == nil || m.spell == nil) && v.Outright:
		g.tell(&Reminded{On: On{f.user}, Name: f.name, Text: "The spell that it answers fails. Undo that casting."})
	case m == nil || m.spell == nil:
		g.test(f.user, g.Book.CastingAbility(f.user, f.entry), "", f.mode, f.typed)
	case v.Outright || g.overcomes(f, m.spell.Slot, ""):
		m.spell.Countered, m.spell.Refunded = f.name, v.Refunds
	}
}

// countered lets the caster's foes answer a spell, and reports whether one has stopped it. Outside an encounter they
// are its targets.
func (g *Game) countered(used *Used) bool {
	if !g.heard(rules.FoeCasting) {
		return false
	}
	caster, near := used.Who, used.Targets
	if e := g.Table.Encounter(caster.Seat.Channel); e != nil {
		near = nil
		for i := range e.Order {
			if c := g.Table.Creature(e.Order[i].ID); !e.Order[i].Lair && c.MayReact() {
				near = append(near, c)
			}
		}
	}
	asked := g.amenders()
	for _, c := range near {
		if !Allied(c, caster) && !slices.Contains(asked, c.ID) {
			asked = append(asked, c.ID)
		}
	}
	for _, id := range asked {
		if c := g.Creature(id); c != nil && c != caster && used.Countered == "" {
			g.fire(moment{when: rules.FoeCasting, who: c, spell: used,
				occasion: rules.Occasion{Other: caster, Name: used.Name}})
		}
	}
	return used.Countered != ""
}

// overcomes reports whether a spell's slot, or else a check with its caster's ability, undoes a spell of a level.
// A skill, if one is given, takes that ability's place.
func (g *Game) overcomes(f *frame, level int, skill rules.SkillName) bool {
	if level <= f.values.Slot {
		return true
	}
	e := g.test(f.user, g.Book.CastingAbility(f.user, f.entry), skill, f.mode, f.typed)
	e.DC = 10 + level
	e.Passed = e.Meets(e.DC)
	g.dropOffersToWinners()
	return e.Passed
}

// fumbled rolls for a caster whose spells may fail, and reports whether this one does.
func (g *Game) fumbled(f *frame, used *Used) bool {
	by := g.Book.Quality(used.Who, rules.FumblesSpells, f.occasion(nil))
	if by == "" {
		return false
	}
	e := &TableRolled{On: On{used.Who}, Name: by, Means: "the spell holds"}
	e.Rolled = g.roll(nil, rules.DiceParts{{Dice: dice.Pool(1, 4)}}, g.dice(forOthers, used.Who.ID))
	fails := e.Rolled.Total() == 1
	if fails {
		e.Means = "the spell fails"
	}
	g.tell(e)
	return fails
}
