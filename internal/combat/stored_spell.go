package combat

import (
	"strconv"
	"strings"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has an entry that keeps a spell, paid for, until its user lets that loose on itself.

// spellNamed reads a choice such as "Fly" or "Cure Wounds 5". The spell is nil if it names none.
func (g *Game) spellNamed(user *rules.Creature, choice string) (spell *rules.Known, level int) {
	if i := strings.LastIndex(choice, " "); i > 0 {
		if number, err := strconv.Atoi(choice[i+1:]); err == nil {
			choice, level = choice[:i], number
		}
	}
	return g.Book.Spell(user, choice), level
}

// store casts a spell into an entry or, where the use names none, lets loose the one that is there.
func (g *Game) store(a *Use, user *rules.Creature, entry *rules.Known) error {
	spell, level := g.spellNamed(user, a.Choice)
	if kept := user.Under(entry.Name); spell == nil && kept != nil {
		spell, level = g.spellNamed(user, kept.Choice)
		g.end(user, UsedUp, named(entry.Name))
		if spell != nil {
			return g.loose(a, spell, level)
		}
	}
	if a.Choice == "" { // the table keeps the spell in mind
		return a.play(g, user, entry)
	}
	if spell == nil || spell.Time != "" && spell.Time != rules.Action || spell.Targets.Other ||
		max(level, *spell.Level) > entry.Stores || level < 0 {
		return refusal.Newf("%s keeps a spell of one action that can target you, at level %d or lower. Name it in "+
			"`choice`, like `Fly` or `Cure Wounds 3`.", entry.Name, entry.Stores)
	}
	price, err := g.price(user, spell, level, 0, a.Free)
	if err != nil {
		return err
	}
	if price.level > entry.Stores {
		return refusal.Spent.Newf("%s has no slot left that %s can keep.", user.Name, entry.Name)
	}
	price.spell = false // the two are one casting
	g.pay(user, price)
	g.end(user, Replaced, named(entry.Name))
	keeper, known, use := *entry.Feature, *entry, *a
	keeper.Choices = []string{spell.Name + " " + strconv.Itoa(price.level)}
	known.Feature, use.Choice = &keeper, keeper.Choices[0]
	return use.play(g, user, &known)
}

// loose has a spell work on its caster alone, for no slot and no time.
func (g *Game) loose(a *Use, spell *rules.Known, level int) error {
	instant, known := *spell.Feature, *spell
	instant.Time, known.Feature = rules.Free, &instant
	use := Use{Who: a.Who, Name: spell.Name, Spell: true, Slot: level, Free: true, Choice: a.Choice, At: a.At}
	if !spell.Targets.Self {
		use.Targets = []rules.ID{a.Who}
	}
	return use.play(g, g.need(a.Who), &known)
}
