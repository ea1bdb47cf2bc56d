package forecast

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

const (
	// slotPrice and usePrice are what a level of slot and a counted use must gain, as shares of an ordinary round's
	// damage.
	slotPrice, usePrice = 0.15, 0.1
	// rescue is the worth of getting a fallen friend up, which nothing else comes near.
	rescue = 1e5
)

// weigh returns the best use of an option, or nothing if it is worth nothing. A spell is tried at the lowest slot left
// and the highest.
func (f *fight) weigh(option *combat.Option) (best plan) {
	t := &f.turn
	m := t.powerOf(option)
	if m == nil || slices.Contains(t.played, m) {
		return best
	}
	c := &t.who.Creature
	switch {
	case m.armed != nil && f.book.Unmet(m.armed.Strikes[0].Only, c, &t.focus.Creature) != "":
	case m.armed != nil:
		o := f.appraisal(m, 0, t.kind, t.focus.is())
		value := (o.damage + f.onFoe(o, m, t.focus) + o.onUser.within(t.toGo)) * float64(f.swings(option))
		best.prefer(plan{option, m, 0, value})
	case m.surges:
		if t.actionGone() {
			best.prefer(plan{option, m, 0, t.kind.dpr})
		}
	case m.again:
		slot := 0
		if m.known.LowestSlot() > 0 {
			slot = min(c.Under(m.name).Level, rules.MaxSlot)
		}
		best.prefer(plan{option, m, slot, f.value(m, slot)})
	case m.known.HeldAt(option.Slot) && c.Effect(rules.Concentrating) != nil:
	default:
		best.prefer(plan{option, m, option.Slot, f.value(m, option.Slot) - f.price(m, option.Slot)})
		if slot := f.highestSlot(m, option.Slot); slot > option.Slot {
			best.prefer(plan{option, m, slot, f.value(m, slot) - f.price(m, slot)})
		}
	}
	return best
}

// powerOf returns the power that an option stands for, or nil. Options come in the order of the powers, so the search
// goes on from the last that was found.
func (t *turn) powerOf(option *combat.Option) *power {
	name, powers := option.Name(), t.kind.powers
	for range powers {
		m := powers[t.found]
		if m.name == name && m.again == option.Again && (m.armed == nil) == (option.Armed == nil) {
			return m
		}
		t.found++
		if t.found == len(powers) {
			t.found = 0
		}
	}
	return nil
}

func (f *fight) highestSlot(m *power, lowest int) int {
	c := &f.turn.who.Creature
	kit := f.book.Kit(c)
	for slot := m.highest; slot > lowest && !m.known.Innate; slot-- {
		if kit.SlotsLeft(c, slot) > 0 {
			return slot
		}
	}
	return lowest
}

func (f *fight) price(m *power, slot int) float64 {
	price := slotPrice * float64(slot)
	if m.counted {
		price += usePrice
	}
	return price * f.turn.kind.dpr
}

// candidate is a creature that a power might be used on.
type candidate struct {
	*fighter
	appraisal *appraisal
	value     float64
}

// value returns what a spell or a feature is worth now, and leaves its best targets in turn.ranked.
func (f *fight) value(m *power, slot int) (value float64) {
	t := &f.turn
	t.ranked = t.ranked[:0]
	switch m.aim {
	case atFoes:
		f.rankFoes(m, slot)
	case atFriends:
		for _, friend := range f.sides[t.who.side] {
			f.rankFriend(m, slot, friend)
		}
	case atSelf:
		f.rankFriend(m, slot, t.who)
	}
	if len(t.ranked) == 0 {
		return 0
	}
	for i := range t.ranked {
		value += t.ranked[i].value
	}
	if own := t.ranked[0].appraisal.onUser; own != (worth{}) && (m.again || t.who.Under(m.name) == nil) {
		value += own.within(t.toGo)
	}
	return value
}

// rank keeps the best candidates, as many as the power takes, with the best first.
func (t *turn) rank(c candidate, most int) {
	at := len(t.ranked)
	for at > 0 && t.ranked[at-1].value < c.value {
		at--
	}
	if at >= most {
		return
	}
	if len(t.ranked) < most {
		t.ranked = append(t.ranked, c)
	}
	copy(t.ranked[at+1:], t.ranked[at:])
	t.ranked[at] = c
}

// rankFoes aims what only harms one creature at the focus. What catches several, or hinders, goes where it does most.
func (f *fight) rankFoes(m *power, slot int) {
	t := &f.turn
	o := f.appraisal(m, slot, t.kind, t.focus.is())
	hinders := o.damage == 0 && !o.exposes || o.upTo > 0
	switch {
	case o.beams > 1:
		f.shareBeams(m, slot, o)
		return
	case o.targets == 1 && (!hinders || f.spreads(t.who.side)):
		if value := f.against(o, m, t.focus); value > 0 {
			t.ranked = append(t.ranked, candidate{t.focus, o, value})
		}
		return
	}
	foes, first := t.foes, 0
	if f.spreads(t.who.side) { // an area falls where its user is looking, and not on the best marks
		first = slices.Index(foes, t.focus)
	}
	for i := range foes {
		foe := foes[(first+i)%len(foes)]
		if f.spreads(t.who.side) && len(t.ranked) == o.targets {
			break
		}
		each := f.appraisal(m, slot, t.kind, foe.is())
		if value := f.against(each, m, foe); value > 0 {
			t.rank(candidate{foe, each, value}, o.targets)
		}
	}
	if len(t.ranked) > 0 && t.ranked[0].appraisal.pooled {
		left := t.ranked[0].appraisal.upTo
		t.ranked = slices.DeleteFunc(t.ranked, func(c candidate) bool {
			left -= c.HP
			return left < 0
		})
	}
}

// shareBeams spreads beams over as many foes as they should drop.
func (f *fight) shareBeams(m *power, slot int, onFocus *appraisal) {
	t := &f.turn
	most := min(max(1, int(onFocus.damage)/t.focus.HP), onFocus.beams, len(t.foes))
	share := func(foe *fighter, o *appraisal) candidate {
		return candidate{foe, o, min(o.damage/float64(most), float64(foe.HP+foe.TempHP)) + f.onFoe(o, m, foe)}
	}
	for _, foe := range t.foes {
		if foe != t.focus && most > 1 && !f.bestLeftAlone(foe) {
			t.rank(share(foe, f.appraisal(m, slot, t.kind, foe.is())), most-1)
		}
	}
	t.ranked = slices.Insert(t.ranked, 0, share(t.focus, onFocus))
}

// against returns what a power is worth on one foe. Damage beyond its hit points is worth nothing.
func (f *fight) against(o *appraisal, m *power, foe *fighter) float64 {
	if o.upTo > 0 && foe.HP > o.upTo || f.game.Bars(&f.turn.who.Creature, m.known, o.choice, &foe.Creature) != "" {
		return 0
	}
	return min(o.damage, o.damageChance*float64(foe.HP+foe.TempHP)) + f.onFoe(o, m, foe)
}

// onFoe returns the worth of what a power would leave on a foe.
func (f *fight) onFoe(o *appraisal, m *power, foe *fighter) float64 {
	t := &f.turn
	switch {
	case o.onTarget == (worth{}), o.damage >= float64(foe.HP), alreadyHas(foe, m, o):
		return 0
	case !o.exposes && !f.game.CanAct(&foe.Creature): // there is nothing left to hinder
		return 0
	case foe == t.focus:
		return o.onTarget.within(t.focusToGo)
	case o.exposes:
		return 0
	}
	return o.onTarget.within(t.toGo)
}

// alreadyHas reports whether a creature has what a power would leave on it, or is past caring.
func alreadyHas(c *fighter, m *power, o *appraisal) bool {
	if len(c.Effects) == 0 && !c.Prone {
		return false
	}
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Name == m.name && !e.Again {
			return true
		}
	}
	return o.brings != "" && c.HasAll(o.brings)
}

func (f *fight) rankFriend(m *power, slot int, friend *fighter) {
	t := &f.turn
	if friend.Out() || friend == t.who && m.known.Targets.Other {
		return
	}
	o := f.appraisal(m, slot, t.kind, friend.is())
	var value float64
	switch {
	case friend.HP == 0 && o.heal > 0:
		value = rescue
	case friend.HP == 0 && o.stabilises && friend.Death.Failures == rules.DeathTally-1:
		value = rescue / 2
	case friend.HP == 0:
		return
	default:
		value = f.healingWorth(o, m, friend)
		if !alreadyHas(friend, m, o) {
			value += o.onTarget.within(t.toGo)
		}
	}
	if value > 0 || friend == t.who && o.onUser != (worth{}) {
		t.rank(candidate{friend, o, value}, o.targets)
	}
}

// points returns the most that can be put into a power that asks how many.
func (f *fight) points(m *power) int {
	return f.game.Needs(&f.turn.who.Creature, &combat.Option{Known: m.known}, 0).Points
}

// healingWorth returns the worth of healing one who is still up. That is for the bloodied alone, and at half its face
// value.
func (f *fight) healingWorth(o *appraisal, m *power, friend *fighter) float64 {
	if o.heal == 0 || !friend.Bloodied() {
		return 0
	}
	heal := min(o.heal, float64(friend.Maximum()-friend.HP))
	if m.takesAmount {
		heal = min(heal, float64(f.points(m)))
	}
	return heal * f.caution(friend.side) / 2
}
