package tactics

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// outlook is the fight as the creature whose turn it is sees it.
type outlook struct {
	// stale says that something has happened since it last looked.
	stale bool
	// foes are those standing that it knows of, and focus the one that it is going for. friends has the dying too, and
	// the creature itself.
	foes, friends []*fighter
	focus         *fighter
	// toGo is how many more rounds the fight should last, and focusToGo the focus.
	toGo, focusToGo float64
	// thrift multiplies the price of what is limited.
	thrift float64
}

// The work of a look at one creature, in Spend's units.
const lookWork = 1

// look brings the outlook up to date, and reports whether there is still a fight.
func (t *Tactician) look() bool {
	if t.stale {
		t.stale = false
		t.takeStock()
		if t.board != nil {
			t.takeBearings()
		}
	}
	if len(t.foes) == 0 || t.who.HP == 0 || !t.Spend(lookWork*len(t.fighters)) {
		return false
	}
	if t.focus == nil || !slices.Contains(t.foes, t.focus) || t.focus.beyond > 0 {
		t.focus = t.pickFocus()
	}
	t.focusToGo = t.toGo
	if t.temper == Cruel {
		t.focusToGo = min(t.toGo, float64(t.focus.HP)/(t.dpr[t.who.kind.side]+negligible))
	}
	return true
}

// strength is what a side has left.
type strength struct{ hp, maxHP, threat float64 }

func (s *strength) add(c *fighter) {
	s.hp, s.maxHP, s.threat = s.hp+float64(c.HP), s.maxHP+float64(c.MaxHP), s.threat+c.kind.threat
}

// takeStock sorts friend from foe, and weighs the two sides.
func (t *Tactician) takeStock() {
	me, side := t.who.Creature, t.who.kind.side
	t.foes, t.friends = t.foes[:0], t.friends[:0]
	var ours, theirs strength
	for i := range t.fighters {
		c := &t.fighters[i]
		switch {
		case c.Out() || t.board != nil && c.Seat.At == nil:
		case c.Side() == side:
			t.recognise(c)
			t.friends = append(t.friends, c)
			if c.HP > 0 {
				ours.add(c)
			}
		case c.HP > 0 && knowsOf(t.board, me, c.Creature) && !t.charmedBy(c):
			t.recognise(c)
			t.foes = append(t.foes, c)
			theirs.add(c)
		}
	}
	for _, foe := range t.foes {
		// One that is a quarter as dangerous as its side, point for point, counts in full.
		const harmless, ample = 0.05, 4
		foe.weight = 1
		if theirs.threat > 0 {
			foe.weight = min(1, harmless+ample*foe.kind.threat*theirs.maxHP/(theirs.threat*float64(max(1, foe.MaxHP))))
		}
	}
	t.toGo = min(theirs.hp/(ours.threat+negligible), 1+2*ours.hp/(theirs.threat+negligible))
	t.thrift = 1
	if side == rules.Party { // it has other fights to come, so the easier this one is, the less it spends
		const pressing, mostThrift = 0.25, 12
		peril := theirs.threat * (t.toGo + 1) / 2 / (ours.hp + 1)
		t.thrift = min(max(1, pressing/(peril+negligible)), mostThrift)
		if t.Thrift > 0 {
			t.thrift *= t.Thrift
		}
	}
}

func (t *Tactician) charmedBy(c *fighter) bool {
	for i := range t.who.Effects {
		if e := &t.who.Effects[i]; t.Game.Book.Lasting(e).Gives(rules.Obeys) {
			if master := t.Game.Creature(e.Source); master != nil && combat.Allied(master, c.Creature) {
				return true
			}
		}
	}
	return len(t.who.Effects) > 0 && t.Game.Book.Charms(c.Creature, t.who.Creature)
}

// pickFocus returns the foe to go for.
func (t *Tactician) pickFocus() (focus *fighter) {
	if len(t.foes) == 1 {
		return t.foes[0]
	}
	const leftForLast = 1e-6
	most := -1.0
	for _, foe := range t.foes {
		urge := t.urge(foe)
		if len(foe.Effects) > 0 && (t.bestLeftAlone(foe) || t.Game.Unmet(nil, t.who.Creature, foe.Creature) != "") {
			urge *= leftForLast
		}
		if urge > most {
			focus, most = foe, urge
		}
	}
	return focus
}

// urge returns how much the creature wants to go for a foe, which is more than 0.
func (t *Tactician) urge(foe *fighter) float64 {
	if t.temper == Careless && t.board != nil {
		return t.nearness(foe)
	}
	m := t.match(t.who.kind, foe.kind)
	best := max(m.blowDamage, m.boltDamage) + negligible
	damage := best
	if t.board != nil {
		const nextTurn = 0.15 // what it is worth to be on the way
		damage = max(t.net(m.blow, foe, m.blowDamage), t.net(m.bolt, foe, m.boltDamage),
			nextTurn*best*t.nearness(foe))
	}
	if t.temper != Cruel && t.Random != nil {
		ease := damage / best
		if t.board != nil && foe.feet <= grid.Feet { // it does not turn from one that it is fighting on a whim
			ease *= 1.5
		}
		return ease * foe.weight * (1 + t.Random.Float64())
	}
	threat := foe.kind.threat + negligible
	if len(foe.Effects) > 0 && foe.Effect(rules.Concentrating) != nil {
		threat *= 1.3
	}
	return threat * damage / (float64(foe.HP+foe.TempHP) + best/2)
}

// nearness is 1 for a foe that is beside the creature, and less for one that is further off or cannot be got at.
func (t *Tactician) nearness(foe *fighter) float64 {
	const stride, outOfReach = 30, 120
	feet := foe.feet - grid.Feet
	if !foe.seen || foe.beyond > 0 {
		feet += stride
	}
	if k := t.who.kind; k.bolt == nil && k.blow != nil && !t.canRise(foe, k.blow.near) {
		feet += outOfReach
	}
	return stride / float64(stride+feet)
}

const petrified rules.Condition = "petrified"

// bestLeftAlone reports whether a creature is out of the fight for as long as it is left alone, as one asleep is.
func (t *Tactician) bestLeftAlone(c *fighter) bool {
	if t.Game.CanAct(c.Creature) {
		return false
	}
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Ends&rules.EndsOnDamage != 0 || e.Brings(petrified) || shields(t.Game.Book, e) {
			return true
		}
	}
	return false
}
