package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// relay returns the familiar that would deliver a touch spell to a creature that its caster cannot reach, or nil.
func (b *Board) relay(a *aim, c *rules.Creature) *rules.Creature {
	const furthest = 100
	if a.known.Range != rules.Touch || !a.known.IsSpell() || b.Beyond(a.user, c, a.Range) == "" {
		return nil
	}
	for other := range b.Creatures() {
		if !other.Summoned.Relays || other.Summoned.By != a.user.ID || b.Feet(a.user, other) > furthest {
			continue
		}
		other = b.game.Creature(other.ID)
		if b.game.CanAct(other) && !b.game.HasReacted(other) && b.Beyond(other, c, int(rules.Touch)) == "" {
			return other
		}
	}
	return nil
}

// deliver takes the reaction of the familiar that a use needs, if it needs one, and aims the use from there.
func (b *Board) deliver(a *aim) {
	for _, c := range a.named {
		if !b.has(c) {
			continue
		}
		if familiar := b.relay(a, c); familiar != nil {
			b.game.takeTime(b.game.need(familiar.ID), rules.Reaction)
			a.from = familiar
			const text = "The familiar delivers it, with its reaction."
			b.game.tell(&Reminded{On: On{familiar}, Name: a.known.Name, Text: text})
		}
	}
}

// aimFromLentSpace aims a spell from the space of a creature that lends that to its caster, if it can be from there.
func (b *Board) aimFromLentSpace(a *aim) (aimed, bool) {
	const furthest = 60
	if !a.known.IsSpell() {
		return aimed{}, false
	}
	own := a.user.Seat.At
	for _, other := range slices.Collect(b.Creatures()) {
		by := b.game.Book.Quality(other, rules.LendsSpace, rules.Occasion{Other: a.user})
		if by == "" || b.Feet(a.user, other) > furthest {
			continue
		}
		a.user.Seat.At = other.Seat.At
		result, err := b.aim(a)
		a.user.Seat.At = own
		if err == nil {
			b.game.tell(&Reminded{On: On{other}, Name: by, Text: "The spell is cast from its space."})
			return result, true
		}
	}
	return aimed{}, false
}
