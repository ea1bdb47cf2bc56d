package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// This file has what follows from a use's being aimed at others, besides its own steps.

// endOnMeddling ends what lasts until its bearer affects another creature, if a use has.
func (g *Game) endOnMeddling(used *Used) {
	if len(used.Who.Effects) == 0 {
		return
	}
	meddles := func(event Event) bool {
		switch e := event.(type) {
		case *Lost:
			return e.Who != used.Who && e.Why == Removed
		case *Saved, *CheckRolled, *Hurt, *Healed, *Gained, *Became, *FellProne, *Shifted, *Shaped:
			return e.Subject() != used.Who
		}
		return false
	}
	if slices.ContainsFunc(g.events[max(0, slices.Index(g.events, Event(used))):], meddles) {
		g.endOn(used.Who, rules.EndsOnMeddling)
	}
}

// contestAsAttack has a contest that takes an attack's place count as one, and reports whether a ward turns it away.
func (g *Game) contestAsAttack(f *frame, target *rules.Creature) (turned bool) {
	if f.entry == nil || f.entry.Time != rules.OneAttack {
		return false
	}
	ward := g.answerSpell(f, f.entry, target)
	if ward != "" {
		g.tell(&Unaffected{On{target}, f.name, ward})
	}
	g.endOn(f.user, rules.EndsOnAttack)
	return ward != ""
}

// justDropped is the note, in a caster's turn, that the bearer of its spell has dropped in it.
func justDropped(caster rules.ID, spell string) rules.Spend {
	return rules.Spend{Holder: caster, Name: spell + " waits", Once: rules.OnceATurn}
}

// noteDrop makes that note for each spell on a creature that may be moved only in a later turn.
func (g *Game) noteDrop(c *rules.Creature) {
	for i := range c.Effects {
		e := &c.Effects[i]
		if !e.Feature || !e.Held || g.Creature(e.Source) == nil {
			continue
		}
		if entry := g.Book.EntryOf(e); entry != nil && entry.Again != nil && entry.Again.Later {
			g.spend(justDropped(e.Source, e.Name))
		}
	}
}

// warnIfTooSoon says so when a use is made sooner than it could be.
func (g *Game) warnIfTooSoon(used *Used) {
	var text string
	switch {
	case used.Again && used.Known.Again.Later &&
		slices.Contains(g.Spent(used.Who, nil), justDropped(used.Who.ID, used.Name)):
		text = "It can be moved only in a later turn than the one in which its bearer dropped. Undo this."
	case !used.Again && used.IsSpell() && g.InFight(used.Who) && used.takes == rules.Slow:
		text = "It takes a minute or more to cast, with an action in each turn. If that time has not passed, undo this."
	case !used.Again && g.InFight(used.Who) && used.takes == rules.Slow:
		text = "It takes a minute or more. If that time has not passed, undo this."
	default:
		return
	}
	g.tell(&Reminded{On: On{used.Who}, Name: used.Name, Text: text})
}

// afterContact does what follows from a use's having been aimed at single creatures, or laid on them by hand.
func (g *Game) afterContact(f *frame, used *Used) {
	if used.Harmful() && !used.Feature.Targets.Area {
		g.warnOfCharm(used.Who, used.Targets...)
	}
	byHand := used.IsSpell() || used.Time == rules.OneAttack || used.Magical
	if used.Range != rules.Touch || !byHand || !used.Area.IsZero() || f.from != nil || rules.Aims(used.Do) {
		return
	}
	touch := rules.SetOf(rules.Melee, rules.Close, rules.Unarmed)
	hand := rules.Occasion{Facts: rules.Facts{Tags: touch}, Other: used.Who}
	for _, c := range without(used.Targets, used.Who) {
		g.fire(moment{when: rules.Touched, who: c, occasion: hand})
	}
}
