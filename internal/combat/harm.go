package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// unaimed is a wound that needed no attack roll, with room for what it points to.
type unaimed struct {
	Wound
	damage  rules.Damage
	defence rules.Defence
}

// blast is a rules.Blast whose dice have been rolled.
type blast struct {
	rules.Blast
	rolled Rolled
}

// mitigation is what one target takes off a blast before resistance.
type mitigation struct{ halvings, reduction int }

// wound works out what a blast does to one target, and applies none of it.
func (g *Game) wound(b *blast, target, source *rules.Creature, c mitigation) *Wound {
	u := g.wounds.next()
	u.Rolled, u.Damage, u.Defence = b.rolled, &u.damage, &u.defence
	u.damage.Halvings, u.damage.Reduction = c.halvings, c.reduction
	parts, contact := g.Book.AimBlast(u.Damage, u.Defence, &b.Blast, source, target)
	u.Rolled = g.roll(slices.Clip(u.Rolled), parts[len(b.Parts):], g.dice(forOthers, target.ID))
	u.Contact = contact
	g.soak(target, &u.Wound)
	u.reckon()
	return &u.Wound
}

// soak rolls what a creature takes off a wound that is yet to be reckoned.
func (g *Game) soak(c *rules.Creature, w *Wound) {
	for _, soak := range g.Book.Soaks(c, w.Damage, g.Spent(c, nil)) {
		rolled := g.roll(nil, soak.Parts, g.dice(forOthers, c.ID))
		soak.Type.Soaked += max(0, rolled.Total())
		g.tell(&TableRolled{On: On{c}, Name: soak.Name, Rolled: rolled, Means: "off the damage"})
		if soak.Once != "" {
			g.spend(soak.Spend)
		}
	}
}

// suffer applies a wound, and all that follows from it. source may be nil.
func (g *Game) suffer(c, source *rules.Creature, w *Wound) {
	if g.Book.LoseStagger(c, w.Stagger) {
		g.tell(&FellProne{On{c}, true})
	}
	unfelt := g.absorb(c, w)
	w.felled = false
	if w.HP > 0 {
		g.shareDamage(c, w)
	}
	if w.HP > 0 {
		g.bleed(c, source, w)
	}
	if unfelt != 0 && !c.Out() {
		g.fire(moment{when: rules.Unharmed, who: c, occasion: rules.Occasion{Facts: rules.Facts{}.Dealing(unfelt)}})
	}
}

// bleed takes the hit points of a wound that has any to take.
func (g *Game) bleed(c, source *rules.Creature, w *Wound) {
	felt := w.Damage.Felt(w.Amounts)
	m := moment{who: c, dealt: w.HP, occasion: rules.Occasion{Other: source}}
	m.occasion.Facts = rules.Facts{}.Dealing(felt).With(w.Contact.Critical, rules.CriticalHit)

	g.notePrey(c, source)
	cushioned := g.loseTempHP(c, w.HP)
	wasUp := c.HP > 0
	g.loseHP(m, w.HP-cushioned)
	w.felled = wasUp && c.HP == 0

	g.behead(c, source, w.HP, felt)
	g.feedRage(c)
	g.stopTriggers(c, felt)
	g.endOn(c, rules.EndsOnDamage)
	if source != nil && source != c {
		g.endOn(source, rules.EndsOnDealing)
	}
	g.endOnHarm(c, source, w.action, rules.EndsOnMySideDamage|rules.EndsOnMySideHarm)
	g.repeatSaves(c, rules.Damaged)
	m.when = rules.Damaged
	g.fire(m)
	kept := c.Effect(rules.Concentrating)
	if kept != nil && g.Book.Quality(c, rules.HoldsConcentration, rules.Occasion{Name: kept.Spell}) == "" {
		due := ConcentrationDue{On: On{c}, DC: g.Book.General.ConcentrationDC(w.HP)}
		if source != nil && source != c {
			due.Hindered = g.Book.Quality(source, rules.BreaksConcentration, rules.Occasion{Other: c})
		}
		g.callForConcentration(due)
	}
}

// loseTempHP takes up to so many temporary hit points, and returns how many there were to take.
func (g *Game) loseTempHP(c *rules.Creature, most int) (lost int) {
	lost = min(c.TempHP, most)
	c.TempHP -= lost
	if c.TempHP == 0 {
		g.endOn(c, rules.EndsWithTempHP)
	}
	return lost
}

func (g *Game) loseHP(m moment, amount int) {
	c := m.who
	// The rest carries over, unless a ward keeps the shape itself from dropping.
	if c.BorrowsHP() && amount >= c.HP && g.Book.Quality(c, rules.CheatsDeath, rules.Occasion{}) == "" {
		amount -= c.HP
		if c.Under(possessing) != nil { // the two bodies are far apart
			amount = 0
		}
		g.end(c, Broken, func(e *rules.Effect) bool { return e.Shape })
	}
	switch {
	case amount == 0 || c.Out():
	case amount < c.HP:
		c.HP -= amount
	case c.HP == 0:
		g.hurtWhileDown(c, amount, m.occasion.Tags.Has(rules.CriticalHit))
	default:
		var survivor survival
		massive := !c.IsMonster() && amount-c.HP >= c.Maximum()
		m.when, m.survivor, m.occasion.Facts = rules.Dropping, &survivor, m.occasion.With(massive, rules.Outright)
		g.fire(m)
		if survivor.by != "" {
			c.HP = min(max(1, survivor.hp), c.Maximum())
			g.tell(&Survived{On{c}, survivor.by})
			return
		}
		g.drop(c, m.occasion.Other, massive)
	}
}

func (g *Game) hurtWhileDown(c *rules.Creature, amount int, critical bool) {
	life, massive := c.Life(), amount >= c.Maximum()
	if massive {
		c.Death.Failures = rules.DeathSavesNeeded
	} else {
		failures := 1
		if critical {
			failures = 2
		}
		if life != rules.Dying {
			c.Death.Successes = 0
		}
		c.Death.Failures = min(rules.DeathSavesNeeded, c.Death.Failures+failures)
		g.tell(&DeathSavesFailed{On{c}, failures})
	}
	if c.Life() != life {
		g.tell(&Became{On{c}, c.Life(), massive})
		g.orphan(c)
	}
}

// drop takes a creature that was up to 0 hit points. by may be nil.
func (g *Game) drop(c, by *rules.Creature, massive bool) {
	g.end(c, Broken, func(e *rules.Effect) bool { return e.Shape && !g.holdsTillDeath(c, e) || isBond(c)(e) })
	g.noteDrop(c)
	c.HP, c.Momentum = 0, 0
	c.Death = rules.Death{}
	if massive {
		c.Death.Failures = rules.DeathSavesNeeded
	}
	g.tell(&Became{On{c}, c.Life(), massive})
	g.orphan(c)
	if !c.IsMonster() {
		c.Fall()
		g.place(c, rules.Effect{Name: string(rules.Unconscious)})
	}
	g.incapacitate(c, rules.EndsIncapacitated|rules.EndsUnconscious)
	g.fire(moment{when: rules.Dropped, who: c})
	g.burst(c)
	if by != nil && by != c {
		facts := rules.Facts{}.With(g.offTurn(by), rules.OffTurn)
		g.fire(moment{when: rules.Killing, who: by, occasion: rules.Occasion{Facts: facts, Other: c}})
	}
	g.seeDrop(c, by)
}

// holdsTillDeath reports whether a shape stays on a creature that drops: one that has no hit points of its own, and
// is permanent or is another creature's with no early end.
func (g *Game) holdsTillDeath(c *rules.Creature, shape *rules.Effect) bool {
	entry := g.Book.EntryOf(shape)
	if c.IsMonster() || c.BorrowsHP() || entry == nil {
		return false
	}
	return entry.Permanent || entry.Form != nil && !entry.Concentration && shape.Ends == 0
}

func (g *Game) kill(c, by *rules.Creature) {
	if c.HP > 0 {
		g.drop(c, by, false)
	}
	g.stopTriggers(c, ^rules.DamageTypes(0)) // nothing regenerates from this
	g.events = slices.DeleteFunc(g.events, func(event Event) bool {
		e, reminds := event.(*Reminded)
		return reminds && e.Who == c && raises(g.Book.Kit(c).Known(e.Name))
	})
	if !c.Out() {
		c.Death.Failures = rules.DeathSavesNeeded
		g.tell(&Became{On: On{c}, Life: rules.Dead})
		g.orphan(c)
	}
}

// isGone reports whether a creature is out of the fight, with no trait that will bring it back as its turn starts.
func (g *Game) isGone(c *rules.Creature) bool {
	if !c.Out() {
		return false
	}
	rises := func(due rules.DueTrigger) bool { return due.AtZero && c.UsedOf(due.Name) == 0 }
	return !slices.ContainsFunc(g.Book.Triggers(nil, g.Creature(c.ID), rules.TurnStart, &rules.Occasion{}), rises)
}

// raises reports whether a trait, which may be nil, brings its bearer back from 0 hit points.
func raises(trait *rules.Known) bool {
	return trait != nil && slices.ContainsFunc(trait.Triggers, func(t rules.Trigger) bool { return t.AtZero })
}

// setHP sets hit points outright. A character comes round above 0, even from death.
func (g *Game) setHP(c *rules.Creature, hp int) {
	switch {
	case c.HP > 0 && hp == 0 && c.BorrowsHP():
		g.end(c, Broken, func(e *rules.Effect) bool { return e.Shape })
	case c.HP > 0 && hp == 0:
		g.drop(c, nil, false)
	case c.HP == 0 && hp > 0:
		if c.Out() {
			g.liftExhaustion(c)
		}
		c.HP, c.Death = hp, rules.Death{}
		g.take(c, func(e *rules.Effect) bool { return e.Is(rules.Unconscious) })
	default:
		c.HP = hp
	}
}

// stopTriggers notes the damage that keeps a trigger from working at the start of the next turn.
func (g *Game) stopTriggers(c *rules.Creature, felt rules.DamageTypes) {
	for _, due := range g.triggers(c, rules.TurnStart, &rules.Occasion{}) {
		if due.StoppedBy&felt != 0 {
			c.SetUsed(due.Name, 1)
		}
	}
}

// heal offers a creature hit points, up to its maximum. Temporary ones do not add up: the larger amount stays.
func (g *Game) heal(e *Healed, parts rules.DiceParts, fullest string) {
	c := e.Who
	if !e.Temporary {
		if blocker := g.Book.Quality(c, rules.CannotHeal, rules.Occasion{}); blocker != "" {
			g.tell(&Unaffected{On{c}, "healing", blocker})
			return
		}
		e.Fullest = fullest
		if fullest == "" {
			e.Fullest = g.Book.Quality(c, rules.HealsFully, rules.Occasion{})
		}
	}
	if blocker := g.Book.Quality(c, rules.NoTempHP, rules.Occasion{}); e.Temporary && blocker != "" {
		g.tell(&Unaffected{On{c}, "a gift of temporary hit points", blocker})
		return
	}
	if e.Fullest != "" {
		parts = parts.Highest()
	}
	src := g.dice(forOthers, c.ID)
	if e.by != nil {
		src = g.offerReroll(e.by, rules.RollingHealing, parts, src)
	}
	e.Rolled = g.roll(nil, parts, src)
	e.Amount = min(max(0, e.Rolled.Total()), rules.MaxHP)
	if e.minimumOne {
		e.Amount = max(1, e.Amount)
	}
	g.tell(e)
	if e.Temporary {
		if e.Amount > c.TempHP {
			c.TempHP, c.TempHPFrom = e.Amount, e.Name
		}
		return
	}
	e.Woke = c.HP == 0 && min(c.Maximum(), e.Amount) > 0
	g.setHP(c, min(c.Maximum(), c.HP+e.Amount))
	if e.Amount > 0 {
		g.endOn(c, rules.EndsOnHealing)
	}
}

// Damage is damage without an attack or a save: a fall, a trap.
type Damage struct {
	Target     rules.ID    `json:"target"`
	Amount     dice.Damage `json:"amount"`
	WeaponLike bool        `json:"weapon_like,omitzero"`
	// Others take the same roll.
	Others []rules.ID `json:"others,omitempty"`
	rules.Traits
}

func belowZero(amount dice.Expr, instead string) error {
	if amount.HasDice() || amount.Fixed() >= 0 {
		return nil
	}
	return refusal.Newf("An amount cannot be below 0. For the opposite effect, use `" + instead + "`.")
}

func (a *Damage) do(g *Game) error {
	if err := belowZero(a.Amount.Sum(), "/heal"); err != nil {
		return err
	}
	b := blast{Blast: rules.Blast{Parts: rules.PartsOf(a.Amount), Traits: a.Traits}}
	if a.WeaponLike {
		b.Meets = rules.AllMeetsDR
	}
	b.rolled = g.roll(nil, b.Parts, g.dice(forDamage, 0))
	for _, target := range g.needAll(append([]rules.ID{a.Target}, a.Others...)) {
		w := g.wound(&b, target, nil, g.brace(target, nil, &b, mitigation{}))
		g.tell(&Hurt{On: On{target}, Wound: w})
		g.suffer(target, nil, w)
	}
	return nil
}

// Heal restores hit points, or gives temporary ones. It is rolled for each target.
type Heal struct {
	Targets   []rules.ID `json:"targets,omitempty"`
	Amount    dice.Expr  `json:"amount,omitzero"`
	Temporary bool       `json:"temporary,omitzero"`
}

func (a *Heal) do(g *Game) error {
	if err := belowZero(a.Amount, "/damage"); err != nil {
		return err
	}
	for _, c := range g.needAll(a.Targets) {
		if c.Life() == rules.Dead {
			return refusal.Dead.Newf("%s is dead, and healing does not reach that far.", c.Name)
		}
		e := &Healed{On: On{c}, Temporary: a.Temporary}
		g.heal(e, rules.DiceParts{{Dice: a.Amount}}, "")
		g.closeWounds(&frame{}, e)
	}
	return nil
}

// SetHP sets hit points, or temporary ones, outright.
type SetHP struct {
	Who       rules.ID `json:"who,omitzero"`
	Value     int      `json:"value,omitzero"`
	Temporary bool     `json:"temporary,omitzero"`
}

func (a *SetHP) do(g *Game) error {
	c := g.need(a.Who)
	switch {
	case a.Temporary:
		c.TempHP, c.TempHPFrom = a.Value, ""
		if a.Value == 0 {
			g.endOn(c, rules.EndsWithTempHP)
		}
	case a.Value > c.Maximum():
		return refusal.OverMaximum.Newf("%s has a maximum of %d.", c.Name, c.Maximum())
	default:
		g.setHP(c, a.Value)
	}
	return nil
}

// DeathSave is a dying character's roll. Roll is a real d20, or 0.
type DeathSave struct {
	Who  rules.ID `json:"who"`
	Roll int      `json:"roll,omitzero"`
}

func (a *DeathSave) do(g *Game) error {
	c := g.need(a.Who)
	if c.Life() != rules.Dying {
		return refusal.Newf("%s is %s, and only a dying character makes death saves. Nothing needs rolling.", c.Name,
			c.Life())
	}
	e := &DeathSaved{On: On{c}}
	g.tell(e)
	save := &Saved{On: On{c}, DC: rules.DeathSaveDC}
	save.Checked = g.check(c,
		g.Book.SavingThrow(c, "", rules.Occasion{Facts: rules.Facts{Tags: rules.SetOf(rules.DeathSave)}}), "",
		a.Roll, forSave)
	g.answerSave(save)
	e.Checked = save.Checked
	face := max(e.Die.Face, e.Check.Least)
	if face >= 18 && g.Book.Quality(c, rules.Rallies, rules.Occasion{}) != "" {
		face = 20
	}
	e.Passed = face == 20 || face > 1 && save.Passed
	c.Seat.DeathSaved = c.Seat.Channel != ""
	switch {
	case face == 20:
		g.setHP(c, min(1, c.Maximum()))
	case face == 1:
		c.Death.Failures = min(rules.DeathSavesNeeded, c.Death.Failures+2)
	case !e.Passed:
		c.Death.Failures = min(rules.DeathSavesNeeded, c.Death.Failures+1)
	case c.Death.Successes+1 == rules.DeathSavesNeeded:
		c.Death = rules.Death{Successes: rules.DeathSavesNeeded}
	default:
		c.Death.Successes++
	}
	g.orphan(c)
	return nil
}

func (g *Game) stabilise(c *rules.Creature) {
	if c.Life() == rules.Dying {
		c.Death = rules.Death{Successes: rules.DeathSavesNeeded}
		g.tell(&Became{On: On{c}, Life: rules.Stable})
	}
}
