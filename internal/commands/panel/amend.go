package panel

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// Amendments lists what the creatures that a user controls could do about a play: what they were offered, their
// sneak attack, and a forgotten advantage or disadvantage. Where the bot does not know what a creature has, it adds
// the usual reactions and plain bonuses. controls is asked about nil for an attack that nobody made.
func (t Builder) Amendments(events []combat.Event, controls func(*rules.Creature) bool) []view.Amendment {
	all := t.offeredReactions(events, controls)
	var modes []view.Amendment
	swings := combat.Find[*combat.Attacked](events)
	for _, e := range swings {
		if controls(e.Who) && unlisted(e.Who) {
			all = append(all, t.usualReactions(e.Who, rules.Attacked|rules.Struck)...)
			all = append(all, view.AddDefence{Bonus: 2}, view.AddDefence{Bonus: 3})
		}
		if controls(e.Attacker) {
			all = append(all, t.attackersAmendments(e.Attacker, swings)...)
		}
		if controls(e.Attacker) || controls(e.Who) {
			modes = append(modes, otherModes(e.Roll.Circumstances.Mode(), nil)...)
		}
	}
	for _, e := range combat.Find[*combat.Saved](events) {
		if len(swings) > 0 || !controls(e.Who) || e.Kind == combat.ConcentrationCheck {
			continue
		}
		if unlisted(e.Who) {
			all = append(all, bonusDice(view.AddDie{ToSave: true})...)
		}
		modes = append(modes, otherModes(e.Check.Circumstances.Mode(), e.Who)...)
	}
	return append(all, modes...)
}

// unlisted reports whether a creature, which may be nil, has neither a class nor a stat block to say what it can do.
func unlisted(c *rules.Creature) bool { return c == nil || len(c.Classes) == 0 && !c.Origin.Read }

func (t Builder) offeredReactions(events []combat.Event, controls func(*rules.Creature) bool) (all []view.Amendment) {
	var reacting []*rules.Creature
	for _, e := range combat.Find[*combat.Offered](events) {
		if controls(e.Who) && !slices.Contains(reacting, e.Who) {
			reacting = append(reacting, e.Who)
		}
	}
	for _, c := range reacting {
		for _, offer := range combat.OffersTo(events, c.ID) {
			reaction := view.UseReaction{Who: c, Among: len(reacting), Name: offer.Name, Known: offer.Known}
			all = append(all, t.withSlots(reaction)...)
		}
	}
	return all
}

// withSlots returns a reaction as it is, and then at each higher level of slot that would make a difference.
func (t Builder) withSlots(reaction view.UseReaction) []view.Amendment {
	all := []view.Amendment{reaction}
	c, known := reaction.Who, reaction.Known
	if known == nil {
		return all
	}
	kit := t.Book.Kit(c)
	lowest := max(known.LowestSlot(), kit.LowestSlotLeft(c, known.LowestSlot()))
	for level := lowest + 1; level <= known.HighestWorthwhile(); level++ {
		if !kit.CountsSlots || kit.SlotsLeft(c, level) > 0 {
			reaction.Slot = level
			all = append(all, reaction)
		}
	}
	return all
}

// usualReactions are for a character whose sheet does not say what it has.
func (t Builder) usualReactions(c *rules.Creature, moments rules.Moments) (all []view.Amendment) {
	if c.IsMonster() || !unlisted(c) {
		return nil
	}
	for _, f := range slices.Concat(t.Book.Of(c).Spells(), t.Book.Of(c).Features()) {
		if !f.Usual || f.When&moments == 0 {
			continue
		}
		known := t.Book.Know(c, f)
		if guard := known.Guard(); guard != 0 && c.Seat.Channel == "" { // with no turns kept, nothing would end it
			all = append(all, view.AddDefence{Name: f.Name, Bonus: guard})
		} else {
			all = append(all, t.withSlots(view.UseReaction{Who: c, Name: f.Name, Known: known, Free: true})...)
		}
	}
	return all
}

func (t Builder) attackersAmendments(attacker *rules.Creature, swings []*combat.Attacked) (all []view.Amendment) {
	if attacker != nil {
		sneaked := slices.ContainsFunc(swings, func(e *combat.Attacked) bool { return !e.Roll.Sneak.IsZero() })
		if sneak, _ := t.Book.Sneak(attacker); !sneak.IsZero() && !sneaked {
			all = append(all, view.AddSneak{Dice: sneak})
		}
		all = append(all, t.usualReactions(attacker, rules.Attacking|rules.Hitting)...)
	}
	if unlisted(attacker) {
		all = append(all, bonusDice(view.AddDie{})...)
	}
	return all
}

func bonusDice(bonus view.AddDie) (all []view.Amendment) {
	for _, sides := range []int{4, 6, 8, 10, 12} {
		bonus.Sides = sides
		all = append(all, bonus)
	}
	return all
}

// otherModes offers those that a roll does not have. saver is nil for an attack.
func otherModes(has rules.Mode, saver *rules.Creature) (all []view.Amendment) {
	for _, mode := range rules.Modes {
		if mode != has {
			all = append(all, view.SetMode{Mode: mode, Saver: saver})
		}
	}
	return all
}
