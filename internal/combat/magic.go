package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has the steps that few but spells take.

// Drew is a roll on a table, for Who. Needs is set for one that turns an attack on a decoy, if it reaches that.
type Drew struct {
	On
	Name   string
	Rolled Rolled
	Needs  int
}

// Dwindled is an effect on Who that has lost a charge, and has some Left.
type Dwindled struct {
	On
	Name string
	Left int
}

// Tallied is where Who's saves against an effect stand, when it takes several to settle it.
type Tallied struct {
	On
	Effect rules.Effect
}

// sways returns what a step says of its own d20 against this target.
func (g *Game) sways(f *frame, s *rules.Step, target *rules.Creature) rules.Circumstances {
	if f.user == nil || s.Advantage == (rules.Facts{}) && s.Disadvantage == (rules.Facts{}) {
		return nil
	}
	o, fight := f.occasion(target), g.fightOf(f.user)
	o.Facts = o.With(fight != nil && fight == g.fightOf(target) && !Allied(f.user, target), rules.Fighting)
	return g.Book.Sways(s, f.user, o)
}

func (g *Game) rollStep(f *frame, s *rules.Step, c *rules.Creature) {
	for range min(max(1, s.Times.Number(&f.values)), rules.MaxTargets) {
		rolled := g.roll(nil, s.Roll.Append(nil, "", &f.values), g.dice(forOthers, c.ID))
		g.tell(&Drew{On: On{c}, Name: f.name, Rolled: rolled})
		g.follow(f, s.Row(rolled.Total()), c)
	}
}

// force rolls for a spell's own strength, which nothing that is on its caster helps or hinders.
func (g *Game) force(caster *rules.Creature, name string, check rules.Check, mode rules.Mode, typed int) *Tested {
	e := &Tested{On: On{caster}, What: name}
	g.tell(e)
	e.Checked = g.check(caster, check, mode, typed, forSave)
	return e
}

// mightStep is a contest in which the user's side is a check with its spellcasting ability, or else a spell's force.
func (g *Game) mightStep(f *frame, s *rules.Step, target *rules.Creature) {
	var mine *Tested
	mode, sways := cmp.Or(f.mode, s.Mode), g.sways(f, s, target)
	if s.Might.String() == rules.SpellcastingAbility {
		mine = g.test(f.user, g.Book.CastingAbility(f.user, f.entry), "", sways.With(mode, "").Mode(), f.typed)
	} else {
		check := rules.Check{Boosts: s.Might.Append(nil, "", &f.values), Circumstances: sways}
		mine = g.force(f.user, f.name, check, mode, f.typed)
	}
	g.contest([]*Tested{mine}, g.test(target, rules.STR, g.bestSkill(target, "", s.Versus), "", 0))
	g.dropOffersToWinners()
	if mine.Passed {
		g.follow(g.nested(f), s.Fail, target)
	} else {
		g.follow(g.nested(f), s.Pass, target)
	}
}

// overcomes reports whether a spell's slot, or else a check with its caster's ability, undoes a spell of a level.
func (g *Game) overcomes(f *frame, level int) bool {
	if level <= f.values.Slot {
		return true
	}
	e := g.test(f.user, g.Book.CastingAbility(f.user, f.entry), "", f.mode, f.typed)
	e.DC = 10 + level
	e.Passed = e.Meets(e.DC)
	g.dropOffersToWinners()
	return e.Passed
}

func (g *Game) dispelStep(f *frame, c *rules.Creature) {
	type casting struct {
		name   string
		source rules.ID
		level  int
	}
	var all []casting
	for i := range c.Effects {
		e := &c.Effects[i]
		if spell := g.Book.Feature(e.Name); e.Feature && spell != nil && spell.IsSpell() && spell.Lasts != 0 && !spell.DispelProof {
			if found := (casting{e.Name, e.Source, when(spell.LowestSlot() > 0, e.Level)}); !slices.Contains(all, found) {
				all = append(all, found)
			}
		}
	}
	if all == nil {
		g.tell(&Unaffected{On{c}, f.name, "under no spell that it can end"})
	}
	for _, spell := range all {
		if f.user != nil && g.overcomes(f, spell.level) {
			g.end(c, Removed, func(e *rules.Effect) bool {
				return e.Name == spell.name && e.Source == spell.source && (spell.level == 0 || e.Level == spell.level)
			})
		}
	}
}

// countered lets the caster's foes answer a spell, and reports whether one has stopped it. Outside an encounter they are its targets.
func (g *Game) countered(used *Used) bool {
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
			g.fire(moment{when: rules.FoeCasting, who: c, spell: used, occasion: rules.Occasion{Other: caster, Name: used.Name}})
		}
	}
	return used.Countered != ""
}

// counterStep, with no spell to answer, rolls the check for the table to judge.
func (g *Game) counterStep(f *frame) {
	switch m := f.moment; {
	case f.user == nil:
	case m == nil || m.spell == nil:
		g.test(f.user, g.Book.CastingAbility(f.user, f.entry), "", f.mode, f.typed)
	case g.overcomes(f, m.spell.Slot):
		m.spell.Countered = f.name
	}
}

// decoyStep rolls for whether an attack goes at one of the target's decoys, which have its Dexterity and nothing else.
func (g *Game) decoyStep(f *frame, s *rules.Step) {
	c, effect := f.user, f.user.Under(f.name)
	if f.moment == nil || f.moment.attack == nil || f.moment.phase != whole || effect == nil || effect.Charges == 0 {
		return
	}
	e, left := f.moment.attack, rules.Values{Scale: rules.Scale{Level: effect.Charges}}
	drew := &Drew{On{c}, f.name, g.roll(nil, rules.Parts{{Dice: dice.Pool(1, 20)}}, g.dice(forOthers, c.ID)), s.Decoy.Number(&left)}
	if g.tell(drew); drew.Rolled.Total() < drew.Needs {
		return
	}
	e.forced, e.Turned = new(rules.Miss), f.name
	switch {
	case e.Die.Face == 1 || e.Die.Face < 20 && e.Total < 10+c.Mod(rules.DEX):
	case effect.Charges == 1:
		g.end(c, UsedUp, named(f.name))
	default:
		effect.Charges--
		g.tell(&Dwindled{On{c}, f.name, effect.Charges})
	}
}

func (g *Game) sharedHealStep(f *frame, s *rules.Step, targets []*rules.Creature) {
	left := g.roll(nil, s.Heal.Append(nil, "", &f.values), g.dice(forOthers, 0)).Total()
	for _, c := range targets {
		share := min(left, c.Maximum()-c.HP)
		before := c.HP
		g.healStep(f, &rules.Step{Heal: rules.Number(share)}, c)
		left -= min(share, c.HP-before)
	}
}

func (g *Game) reviveStep(f *frame, s *rules.Step, c *rules.Creature) {
	if !c.Out() {
		g.tell(&Unaffected{On{c}, f.name, "not dead"})
		return
	}
	amount := g.roll(nil, s.Revive.Append(nil, "", &f.values), g.dice(forOthers, c.ID)).Total()
	g.setHP(c, min(c.Maximum(), max(1, amount)))
	g.tell(&Became{On: On{c}, Life: c.Life()})
	g.follow(g.nested(f), s.Pass, c)
}

func (g *Game) killStep(f *frame, c *rules.Creature) {
	ward := g.Book.Quality(c, rules.CheatsDeath, f.occasion(f.source))
	if ward == "" || c.HP == 0 {
		g.kill(c, f.source)
		return
	}
	g.tell(&Survived{On{c}, ward})
	g.end(c, UsedUp, named(ward))
}

// shakesOff counts a repeated save, and reports whether it ends the effect. The last failure of a tally makes the effect stay.
func (g *Game) shakesOff(c *rules.Creature, effect *rules.Effect, passed bool) bool {
	i := slices.IndexFunc(c.Effects, func(e rules.Effect) bool { return e.Replaces(effect) })
	if i < 0 || effect.Tally == 0 {
		return passed
	}
	e := &c.Effects[i]
	e.Passes, e.Fails = e.Passes+when(passed, 1), e.Fails+when(!passed, 1)
	switch {
	case e.Passes >= e.Tally:
		return true
	case e.Fails < e.Tally:
		g.tell(&Tallied{On{c}, *e})
		return false
	}
	settled := *e
	c.Effects = slices.Delete(c.Effects, i, i+1)
	settled.Repeat, settled.Tally, settled.Passes, settled.Fails, settled.Worsens = 0, 0, 0, 0, 0
	if worse := effect.Worsens &^ g.Book.Immunities(c, rules.Occasion{}); worse != 0 && settled.Feature {
		settled.Imposes = worse
	} else if worse != 0 {
		settled.Name = worse.Names()[0]
	}
	g.afflict(c, g.Creature(settled.Source), settled, rules.Facts{})
	return false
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

// withWeapons returns a feature that is put on one weapon, with its target's weapons as its choices and the usual one
// first. For a target that has saved none there is no choice, and every weapon that suits has it.
func (g *Game) withWeapons(known *rules.Known, a *Use) *rules.Known {
	bearer := g.need(cmp.Or(first(a.Targets), a.Who))
	usual, weapons := g.Usual(bearer, true), g.Book.Enchantable(bearer, known.Feature)
	if usual == nil {
		return known
	}
	if weapons == nil {
		halt(refusal.NoWeapon.Newf("%s has no weapon that %s works on.", bearer.Name, known.Name))
	}
	if slices.Contains(weapons, usual.Base) {
		weapons = append([]string{usual.Base}, without(weapons, usual.Base)...)
	}
	offered, feature := *known, *known.Feature
	feature.Choices, offered.Feature = weapons, &feature
	return &offered
}

// dealtWith adds up the damage among some events that a creature did with a spell or a feature, attack rolls aside.
func dealtWith(events []Event, by *rules.Creature, name string) (hp int) {
	for _, event := range events {
		switch e := event.(type) {
		case *Saved:
			if e.Wound != nil && e.Source == by && e.Name == name {
				hp += e.Wound.HP
			}
		case *Hurt:
			if e.Source == by && e.Name == name {
				hp += e.HP
			}
		}
	}
	return hp
}

// settles reports whether an effect would stay for good at the end of its spell. One that is still being fought does not.
func (g *Game) settles(e *rules.Effect) bool {
	if !e.Held || e.Again || e.Repeat != 0 {
		return false
	}
	entry := g.Book.Feature(e.Name)
	return entry != nil && entry.Permanent
}

// staysForGood puts back an effect that has run out, if it settles, and reports whether it does.
func (g *Game) staysForGood(c *rules.Creature, e *rules.Effect) bool {
	if !g.settles(e) {
		return false
	}
	e.Held, e.Rounds, e.Anchor, e.Last = false, 0, 0, false
	g.place(c, *e)
	g.tell(&Reminded{On: On{c}, Name: e.Name, Text: "It has run its whole time, and now lasts until it is ended."})
	return true
}

// checkForm refuses a form, which may be nil, that one of a use's targets cannot take.
func (g *Game) checkForm(used *Used, form *rules.Creature) error {
	if form == nil {
		return nil
	}
	for _, c := range used.Targets {
		if why := g.Book.UnfitForm(used.Form, c, form); why != "" {
			return unfit(used.Name, c, form.Name+": "+why)
		}
	}
	return nil
}
