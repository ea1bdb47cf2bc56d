package tactics

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

const (
	// These are what a level of slot, a counted use and an item that is used up must gain, as shares of an ordinary
	// round's damage.
	slotPrice, usePrice, itemPrice = 0.15, 0.1, 0.5
	// rescue is the worth of getting a fallen friend up, which nothing else comes near.
	rescue = 1e5
)

// weigh returns the best use of an option, or nothing if it is worth nothing. It may be nothing, too, if it is worth no
// more than floor. A spell is tried at the lowest slot left and the highest.
func (t *Tactician) weigh(option *combat.Option, floor float64) (best plan) {
	m := t.powerOf(option)
	if m == nil || slices.Contains(t.played, m) || m.thrown && t.board == nil {
		return best
	}
	c, lowest := t.who.Creature, option.Slot
	highest := lowest
	switch {
	case m.armed != nil:
		return t.weighAttack(option, m)
	case m.surges:
		if t.actionGone() && t.struck && t.mayStrike() {
			best.prefer(&plan{option: option, power: m, value: t.who.kind.dpr - t.price(m, lowest)})
		}
		return best
	case m.again && m.known.LowestSlot() > 0:
		lowest = min(c.Under(m.name).Level, rules.MaxSlot)
		highest = lowest
	case m.again:
	case m.known.HeldAt(lowest) && c.Effect(rules.Concentrating) != nil, t.keepsHindering(m):
		return best
	default:
		highest = t.highestSlot(m, lowest)
	}
	if t.board != nil && m.aim == atFoes && !m.extents[0].Area.IsZero() {
		return t.weighArea(option, m, lowest, highest, floor)
	}
	for slot := lowest; slot <= highest; slot += max(1, highest-lowest) {
		p := plan{option: option, power: m, slot: slot, value: t.value(m, slot) - t.price(m, slot)}
		if len(t.ranked) > 0 {
			p.target = t.ranked[0].fighter
			best.prefer(&p)
		}
	}
	return best
}

// keepsHindering reports whether the creature would be hindering yet again, where it has to do some damage in the end.
func (t *Tactician) keepsHindering(m *power) bool {
	return t.who.hindered == m && (t.encounter.Round <= t.who.hinderedIn+1 || slices.ContainsFunc(t.foes,
		func(foe *fighter) bool { return len(foe.Effects) > 0 && foe.Under(m.name) != nil }))
}

// mayStrike reports whether the creature could do its focus any real harm with another action.
func (t *Tactician) mayStrike() bool {
	m := t.match(t.who.kind, t.focus.kind)
	return max(t.net(m.blow, t.focus, m.blowDamage), t.net(m.bolt, t.focus, m.boltDamage)) > t.who.kind.dpr/2
}

// weighAttack aims it at the focus or, if it cannot be made on that one, wherever it does most.
func (t *Tactician) weighAttack(option *combat.Option, m *power) plan {
	best := plan{option: option, target: t.focus}
	best.value = t.attackWorth(option, m, t.focus)
	if best.value == 0 && (asked(option) != nil || !t.mayStrike()) {
		for _, foe := range t.foes {
			if value := t.attackWorth(option, m, foe) * foe.weight; value > best.value && !t.bestLeftAlone(foe) {
				best.value, best.target = value, foe
			}
		}
	}
	if best.value > 0 {
		best.power = m
	}
	return best
}

// asked returns what the next strike of an attack asks of its target, or nil.
func asked(o *combat.Option) *rules.Requirement {
	return o.Armed.Strikes[min(o.Skip, len(o.Armed.Strikes)-1)].Only
}

func (t *Tactician) attackWorth(option *combat.Option, m *power, foe *fighter) float64 {
	only := asked(option)
	if !t.canGetAt(foe, m.far) || t.Game.Unmet(only, t.who.Creature, foe.Creature) != "" {
		return 0
	}
	if t.Game.NeedsOtherTarget(t.who.Creature, m.armed, option.Skip, foe.ID) {
		return 0
	}
	o, swings := t.appraisal(m, 0, t.who.kind, foe.kind), float64(t.swings(option))
	if option.Skip > 0 {
		swings *= 1 - float64(option.Skip)/float64(len(m.armed.Strikes))
	}
	const spare = 0.05 // what damage beyond the foe's hit points is still worth, for the odds of a poor roll
	damage := o.damage * swings
	if most := min(1, o.damageChance*swings) * (float64(foe.HP+foe.TempHP) + foe.kind.threat/2); damage > most {
		damage = most + spare*(damage-most)
	}
	damage += t.cleaveWorth(m, o, foe, swings) + t.pushWorth(o, foe)
	return t.net(m, foe, damage+o.sears+(t.onFoe(o, m, foe)+o.onUser.within(t.toGo))*swings)
}

// powerOf returns the power that an option stands for, or nil. Options come in the order of the powers, so the search
// goes on from the last that was found.
func (t *turn) powerOf(option *combat.Option) *power {
	name, powers := option.Name(), t.who.kind.powers
	for range powers {
		if t.found >= len(powers) {
			t.found = 0
		}
		m := powers[t.found]
		if m.name == name && m.again == option.Again && (m.armed == nil) == (option.Armed == nil) {
			return m
		}
		t.found++
	}
	return nil
}

func (t *Tactician) highestSlot(m *power, lowest int) int {
	for slot := m.highest; slot > lowest && !m.known.Innate; slot-- {
		if !t.who.kind.reserved[slot] && t.who.kit.SlotsLeft(t.who.Creature, slot) > 0 {
			return slot
		}
	}
	return lowest
}

func (t *Tactician) price(m *power, slot int) float64 {
	if m.again {
		return 0
	}
	price := slotPrice * float64(slot)
	switch {
	case m.usedUp && m.harms:
		price += itemPrice
	case m.counted:
		price += usePrice
	}
	return price * t.who.kind.dpr * t.thrift
}

// candidate is a creature that a power might be used on.
type candidate struct {
	*fighter
	appraisal *appraisal
	value     float64
}

// value returns what a spell or a feature is worth now on targets that are named, and leaves the best in t.ranked.
func (t *Tactician) value(m *power, slot int) (value float64) {
	t.ranked = t.ranked[:0]
	switch m.aim {
	case atFoes:
		t.rankFoes(m, slot)
	case atFriends:
		for _, friend := range t.friends {
			t.rankFriend(m, slot, friend)
		}
	case atSelf:
		t.rankFriend(m, slot, t.who)
	}
	if len(t.ranked) == 0 {
		return 0
	}
	t.dropStrays(m)
	for i := range t.ranked {
		value += t.ranked[i].value
	}
	return t.net(m, t.ranked[0].fighter, value+t.onUser(t.ranked[0].appraisal, m))
}

// dropStrays takes out of the ranking those who are too far from better targets.
func (t *Tactician) dropStrays(m *power) {
	if m.known.Together+m.known.Arcs == 0 || t.who.Seat.At == nil {
		return
	}
	board := t.Game.BoardOf(t.who.Creature)
	var kept []*rules.Creature
	t.ranked = slices.DeleteFunc(t.ranked, func(c candidate) bool {
		if board.Strays(m.known.Feature, kept, c.Creature) != "" {
			return true
		}
		kept = append(kept, c.Creature)
		return false
	})
}

func (t *Tactician) onUser(o *appraisal, m *power) float64 {
	if o.onUser == (worth{}) || !m.again && t.who.Under(m.name) != nil {
		return 0
	}
	return o.onUser.within(t.toGo)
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
func (t *Tactician) rankFoes(m *power, slot int) {
	o := t.appraisal(m, slot, t.who.kind, t.focus.kind)
	hinders := o.damage == 0 && !o.exposes || o.upTo > 0
	switch {
	case !t.canGetAt(t.focus, m.far), t.outrunsSpirit(m, t.focus):
	case o.beams > 1:
		t.shareBeams(m, slot, o)
		return
	case o.targets == 1 && !hinders:
		if value := t.against(o, m, t.focus); value > 0 {
			t.ranked = append(t.ranked, candidate{t.focus, o, value})
			return
		}
	}
	// With no map, an area falls where its user is looking, unless that is cruel enough to pick the best marks.
	glances := t.temper != Cruel && o.targets > 1
	first := slices.Index(t.foes, t.focus)
	for i := range t.foes {
		foe := t.foes[(first+i)%len(t.foes)]
		if glances && len(t.ranked) == o.targets {
			break
		}
		each := t.appraisal(m, slot, t.who.kind, foe.kind)
		value := t.against(each, m, foe) * foe.weight
		if t.outrunsSpirit(m, foe) {
			value /= 10 // it can only be gone after
		}
		if value > 0 && t.canGetAt(foe, m.far) {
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

func (t *Tactician) outrunsSpirit(m *power, foe *fighter) bool {
	return m.again && m.known.Spirit != nil && t.board != nil &&
		!t.board.SpiritReaches(t.who.Creature, m.known, foe.Creature)
}

// shareBeams spreads beams over as many foes as they should drop.
func (t *Tactician) shareBeams(m *power, slot int, onFocus *appraisal) {
	most := min(max(1, int(onFocus.damage)/t.focus.HP), onFocus.beams, len(t.foes))
	share := func(foe *fighter, o appraisal) float64 {
		o.damage /= float64(most)
		return t.against(&o, m, foe)
	}
	for _, foe := range t.foes {
		if foe == t.focus || most == 1 || t.bestLeftAlone(foe) || !t.canGetAt(foe, m.far) {
			continue
		}
		if o := t.appraisal(m, slot, t.who.kind, foe.kind); share(foe, *o) > 0 {
			t.rank(candidate{foe, o, share(foe, *o) * foe.weight}, most-1)
		}
	}
	if value := share(t.focus, *onFocus); value > 0 {
		t.ranked = slices.Insert(t.ranked, 0, candidate{t.focus, onFocus, value})
	}
}

// against returns what a power is worth on one foe. Damage beyond its hit points is worth nothing, but to drop it now
// spares a part of its next turn.
func (t *Tactician) against(o *appraisal, m *power, foe *fighter) float64 {
	affected := len(foe.Effects) > 0 || len(t.who.Effects) > 0
	asks := affected || m.known.Only != nil || m.known.Own || m.known.Everyone || m.known.Sight
	if o.upTo > 0 && foe.HP > o.upTo || m.needsMetal && !foe.kind.hasMetal ||
		asks && t.Game.Bars(t.who.Creature, m.known, m.choices[o.choice], foe.Creature) != "" {
		return 0
	}
	hp := float64(foe.HP + foe.TempHP)
	value := min(o.damage, o.damageChance*hp)
	switch {
	case o.fells:
		value += o.damageChance * (hp/2 + foe.kind.threat)
	case o.damage > value:
		value += o.damageChance * foe.kind.threat / 2
	case o.lingers > 0:
		const stays = 0.6 // how much of its time it spends in the area
		value += min(hp-value, stays*worth{later: o.lingers}.within(t.toGo))
	}
	if o.damage > 0 && len(foe.Effects) > 0 && foe != t.focus && t.bestLeftAlone(foe) {
		return 0
	}
	return value + o.sears + t.onFoe(o, m, foe)
}

// onFoe returns the worth of what a power would leave on a foe, which is always less than that of dropping it.
func (t *Tactician) onFoe(o *appraisal, m *power, foe *fighter) float64 {
	most := 0.6 * (float64(foe.HP) + foe.kind.threat/2)
	switch {
	case o.onTarget == (worth{}), o.damage >= float64(foe.HP), alreadyHas(foe, m, o):
		return 0
	case !o.exposes && !t.Game.CanAct(foe.Creature): // there is nothing left to hinder
		return 0
	case foe == t.focus:
		return min(most, o.onTarget.within(t.focusToGo))
	case o.exposes:
		return 0
	}
	return min(most, o.onTarget.within(t.toGo))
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

func (t *Tactician) rankFriend(m *power, slot int, friend *fighter) {
	if friend == t.who && m.known.Targets.Other || !t.canGetAt(friend, m.far) {
		return
	}
	o := t.appraisal(m, slot, t.who.kind, friend.kind)
	var value float64
	switch {
	case friend.HP == 0 && o.heal > 0:
		value = rescue
	case friend.HP == 0 && o.stabilises && friend.Death.Failures == rules.DeathSavesNeeded-1:
		value = rescue / 2
	case OutOfFight(t.Game.Book, friend.Creature):
		return
	default:
		value = t.healingWorth(o, m, friend)
		if o.onTarget != (worth{}) && !alreadyHas(friend, m, o) {
			value += o.onTarget.within(t.toGo)
		}
	}
	if value <= 0 && (friend != t.who || o.onUser == (worth{})) {
		return
	}
	asks := m.known.Only != nil || m.known.Sight || len(friend.Effects) > 0
	if !asks || t.Game.Bars(t.who.Creature, m.known, m.choices[o.choice], friend.Creature) == "" {
		t.rank(candidate{friend, o, value}, o.targets)
	}
}

// points returns the most that can be put into a power that asks how many.
func (t *Tactician) points(m *power) int {
	return t.Game.Needs(t.who.Creature, &combat.Option{Known: m.known}, 0).Points
}

// healingWorth returns the worth of healing one who is still up. That is for the bloodied alone, and at half its face
// value, but for a potion that would double what they have.
func (t *Tactician) healingWorth(o *appraisal, m *power, friend *fighter) float64 {
	if o.heal == 0 || !friend.Bloodied() {
		return 0
	}
	heal := min(o.heal, float64(friend.Maximum()-friend.HP))
	if m.takesAmount {
		heal = min(heal, float64(t.points(m)))
	}
	if o.toHalf {
		heal = min(heal, float64(friend.Maximum()/2-friend.HP))
	}
	if m.usedUp && heal >= float64(friend.HP) {
		return heal + friend.kind.threat/2
	}
	return heal * t.caution(friend.kind.side) / 2
}
