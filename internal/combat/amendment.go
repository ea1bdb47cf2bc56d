package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Amendment is something decided about one roll once its die was seen.
type Amendment struct {
	// Swing is the attack roll that it is for, from 1, or 0 for none. Saver makes it that creature's save instead.
	Swing int      `json:"swing,omitzero"`
	Saver rules.ID `json:"saver,omitzero"`

	// With names a reaction or a rider that Who uses, with a Slot or with 0 the lowest that serves.
	With string   `json:"with,omitzero"`
	Who  rules.ID `json:"who,omitzero"`
	Slot int      `json:"slot,omitzero"`
	Free bool     `json:"free,omitzero"`
	// Onto is the creature that With turns the attack on, or 0 to leave that to the bot.
	Onto rules.ID `json:"onto,omitzero"`

	ExtraHit    dice.Expr   `json:"extra_hit,omitzero"`
	ExtraDamage dice.Damage `json:"extra_damage,omitempty"`
	Sneak       dice.Expr   `json:"sneak,omitzero"`
	// Defence raises every layer against this swing and those after it.
	Defence int  `json:"defence,omitzero"`
	Halve   bool `json:"halve,omitzero"`
	// Fail has a save failed on purpose.
	Fail bool `json:"fail,omitzero"`
	// Mode is advantage or disadvantage that was forgotten: with no Swing or Saver, for every attack roll.
	// Roll is its second die if that was a real one, or 0.
	Mode rules.Mode `json:"mode,omitzero"`
	Roll int        `json:"roll,omitzero"`
	// Concentration keeps With for a Concentration check that has failed, whatever saves came before it.
	Concentration bool `json:"concentration,omitzero"`
}

// shiftsRoll reports whether it changes the d20, what is added to that, or what that must reach.
func (a *Amendment) shiftsRoll() bool { return !a.ExtraHit.IsZero() || a.Defence != 0 || a.Mode != "" }

// givesMode reports whether it gives advantage or disadvantage to an attack roll.
func (a *Amendment) givesMode(swing int) bool {
	return a.Mode != "" && a.Saver == 0 && (a.Swing == 0 || a.Swing == swing)
}

// maxAmendments keeps a play within what can be stored.
const maxAmendments = 30

func (g *Game) amendments() []Amendment {
	if g.record == nil {
		return nil
	}
	return g.record.Amendments
}

// amendStrike applies what bears on a swing before it is aimed.
func (g *Game) amendStrike(e *Attacked) {
	for _, a := range g.amendments() {
		if a.givesMode(e.Swing) {
			e.Strike.Mode = a.Mode
		}
		if a.Saver != 0 || a.Swing == 0 || a.Swing > e.Swing {
			continue
		}
		e.Strike.Reaction += a.Defence
		if a.Swing == e.Swing && !a.Sneak.IsZero() {
			e.Strike.Sneak = a.Sneak
		}
	}
}

// amendDie returns a d20 as it would have been under a mode, with the die that it has as the first.
func (g *Game) amendDie(d D20, mode rules.Mode, typed int, who rules.ID) D20 {
	if mode == "" {
		return D20{Face: d.first, Typed: d.Typed, first: d.first}
	}
	second := typed
	if second == 0 {
		second = g.dice(secondDie, who).IntN(20) + 1
	}
	d.mode, d.Face, d.Dropped = mode, max(d.first, second), min(d.first, second)
	if mode == rules.Disadvantage {
		d.Face, d.Dropped = d.Dropped, d.Face
	}
	return d
}

// secondDie is what the die that an amendment adds to a d20 is rolled for.
const secondDie purpose = "second"

func (g *Game) amendRoll(e *Attacked) {
	for _, a := range g.amendments() {
		if a.givesMode(e.Swing) && (e.Die.Typed || a.Roll != 0) { // the bot's own roll has had both its dice
			e.Die = g.amendDie(e.Die, e.Roll.Circumstances.Mode(), a.Roll, 0)
		}
		if a.Saver == 0 && a.Swing == e.Swing && !a.ExtraHit.IsZero() {
			e.Boosts = g.roll(e.Boosts, rules.DiceParts{{Dice: a.ExtraHit}}, g.dice(toHit, 0))
		}
	}
}

// amendDamage adds after all that is there, so that the earlier dice stay as they fell.
func (g *Game) amendDamage(e *Attacked) {
	for _, a := range g.amendments() {
		if a.Saver != 0 || a.Swing != e.Swing || a.ExtraDamage == nil && !a.Halve {
			continue
		}
		e.Roll.Parts = addLate(e.Roll.Parts, a.ExtraDamage)
		if a.Halve {
			e.Roll.Damage.Halvings = max(e.Roll.Damage.Halvings, 1)
		}
		e.Roll.Revise(0)
	}
}

// addLate gives extra damage without a type that of the last part.
func addLate(parts rules.DiceParts, extra dice.Damage) rules.DiceParts {
	late := rules.PartsOf(extra)
	if len(late) == 1 && late[0].Type == dice.Untyped && len(parts) > 0 {
		late[0].Type, late[0].Joined = parts[len(parts)-1].Type, true
	}
	return append(parts, late...)
}

// amendSave applies to the first save that a creature makes, against something new or old, in the swing named.
func (g *Game) amendSave(e *Saved) {
	for i, a := range g.amendments() {
		if a.Saver != e.Who.ID || a.Swing != g.swing || a.With != "" || g.applied[i] || e.Kind == ConcentrationCheck {
			continue
		}
		g.applied[i] = true
		if a.Mode != "" {
			e.Check.Circumstances = e.Check.Circumstances.With(a.Mode, "")
			e.Die = g.amendDie(e.Die, e.Check.Circumstances.Mode(), a.Roll, e.Who.ID)
		}
		if bonus := a.ExtraHit.PlusFlat(a.Defence); !bonus.IsZero() {
			e.Boosts = g.roll(e.Boosts, rules.DiceParts{{Dice: bonus}}, g.dice(forSave, e.Who.ID))
		}
		if a.Fail {
			e.Check.Fails = "by choice"
		}
		if a.Halve {
			e.mitigation.halvings++
		}
	}
}

// amendBlast adds to the first damage that is rolled for saves.
func (g *Game) amendBlast(b *blast) {
	for i, a := range g.amendments() {
		if a.Saver != 0 || a.Swing != 0 || a.ExtraDamage == nil || g.applied[i] {
			continue
		}
		g.applied[i] = true
		first := len(b.Parts)
		b.Parts = addLate(b.Parts, a.ExtraDamage)
		b.rolled = g.roll(b.rolled, b.Parts[first:], g.dice(forDamage, 0))
	}
}

// amenders lists the creatures that amendments by name are for, or may be for.
func (g *Game) amenders() (ids []rules.ID) {
	for _, a := range g.amendments() {
		if a.With != "" && !slices.Contains(ids, a.Who) {
			ids = append(ids, a.Who)
		}
	}
	if g.probe != nil && g.probe.Who != 0 && !slices.Contains(ids, g.probe.Who) {
		ids = append(ids, g.probe.Who)
	}
	return ids
}

func (m *moment) saver() rules.ID {
	switch {
	case m.save != nil:
		return m.save.Who.ID
	case m.check != nil:
		return m.check.Who.ID
	}
	return 0
}

// amendByName uses the choices that amendments name for this moment, and returns their names.
func (g *Game) amendByName(m *moment, choices []choice) (taken []string) {
	for i, a := range g.amendments() {
		if a.With == "" || g.applied[i] || a.Who != m.who.ID || a.Swing != g.swing || a.Saver != m.saver() {
			continue
		}
		if a.Concentration && !m.save.breaksConcentration() {
			continue
		}
		if c, ok := g.named(m, choices, &a); ok {
			g.applied[i], taken = true, append(taken, c.name())
			g.choose(m, c, a.Slot, a.Free)
		}
	}
	if p := g.probe; p != nil && (p.Who == 0 || p.Who == m.who.ID) {
		if c, ok := g.named(m, choices, &p.Amendment); ok && !slices.Contains(taken, c.name()) {
			found := Amendment{
				Swing: g.swing, Saver: m.saver(), With: c.name(), Who: m.who.ID, Slot: p.Slot, Free: p.Free,
				Concentration: m.save.breaksConcentration(),
			}
			listed := slices.Contains(choices, c)
			p.found = append(p.found, opening{found, m.who, g.matters(m, c), listed, m.isOfRightSide(), m.when})
		}
	}
	return taken
}

// named finds the choice that an amendment names. A spell need not be on the sheet,
// nor need a feature that is used for free.
func (g *Game) named(m *moment, choices []choice, a *Amendment) (choice, bool) {
	if i := slices.IndexFunc(choices, func(c choice) bool { return names.Same(c.name(), a.With) }); i >= 0 {
		return choices[i], m.hasRoomFor(choices[i].known)
	}
	castsIt := func(c choice) bool {
		return c.known != nil && names.Same(c.known.AtWill, a.With) && g.available(m.who, c)
	}
	if i := slices.IndexFunc(choices, castsIt); i >= 0 && a.Slot == 0 && !a.Free {
		return choices[i], true
	}
	known := g.Known(m.who, a.With, false, a.Free)
	return choice{known: known}, known != nil && g.fits(m, known)
}

// probe asks, of a replay, at which moments an amendment by name could be made.
type probe struct {
	Amendment
	found []opening
}

type opening struct {
	Amendment
	who *rules.Creature
	// listed says that it is on the creature's sheet.
	matters, listed bool
	rightSide       bool
	when            rules.Moments
}

// isOfRightSide is false for a foe's moment that is an ally's roll, and for the reverse. One whom an amendment names
// is asked about the rolls of both sides.
func (m *moment) isOfRightSide() bool {
	switch m.when {
	case rules.FoeChecking, rules.FoeSaving:
		return !Allied(m.who, m.target())
	case rules.AllyChecking, rules.AllySaving:
		return Allied(m.who, m.target())
	default:
		return true
	}
}
