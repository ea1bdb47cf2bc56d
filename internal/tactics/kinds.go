package tactics

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// kind is the creatures of one side that have the same sheet, with what they can do.
type kind struct {
	index int
	side  rules.Side
	// model is one of them, unhurt and with nothing on it.
	model  *rules.Creature
	kit    *rules.Kit
	powers []*power
	// knowns are the spells and features among them, and whileConcentrating those that may need no new concentration.
	knowns, whileConcentrating []*rules.Known
	// prompted are what it does only when the game prompts it to, such as bursting as it dies.
	prompted []*rules.Known
	// hurry is a bonus action that lets it move, or nil.
	hurry   *rules.Known
	leftOut []omission
	swings  int
	// reserved marks the high slots that it keeps for an attack spell of their own level.
	reserved [rules.MaxSlot + 1]bool
	// hasExtras is set if it has anything to do besides its action.
	hasExtras bool
	// dashes and slips say that it can Dash and Disengage as a bonus action, and sneaks that it wants an ally beside
	// its target.
	dashes, slips, sneaks, mindless bool

	// usual is its best power that costs nothing, and dpr the damage per round of that. blow and bolt are its best at
	// hand and from afar. Any may be nil.
	usual, blow, bolt *power
	dpr               float64
	// threat is what a round of its life costs the other side, and burst the damage to each that its worst area deals.
	threat, burst float64
	// hasMetal says that it holds a shield or a made weapon.
	hasMetal bool
	// shooter says that it does best to keep its distance.
	shooter bool
	// matches is by the other kind.
	matches []match
}

// match is what one kind can do to another in a round, for nothing.
type match struct {
	// blow and bolt are the best at hand and from afar, with the damage of each.
	blow, bolt             *power
	blowDamage, boltDamage float64
	// parting is the damage of an opportunity attack, and flanking what a flank adds to a round's.
	parting, flanking float64
	// perMomentum is the share of the damage that each point of the other's momentum takes off.
	perMomentum float64
	filled      bool
}

// study finds the kinds of those who begin the fight, and what each does in an ordinary round.
func (t *Tactician) study(everyone []*rules.Creature) {
	const sampled = 3
	for _, c := range everyone {
		k := t.identify(c)
		t.studied[t.Game.Book.Kit(c)] = k
		t.headcount[k.side]++
		if len(t.typical[k.side]) < sampled && !slices.Contains(t.typical[k.side], k) {
			t.typical[k.side] = append(t.typical[k.side], k)
		}
	}
	for side := range t.typical {
		if t.typical[side] == nil { // nobody is known yet, so a foe is imagined
			stranger := t.book.NewCreature("")
			stranger.Friendly, stranger.MaxHP = rules.Side(side) == rules.Party, rules.MaxHP
			t.typical[side] = []*kind{t.identify(stranger)}
		}
	}
	for _, k := range t.kinds {
		t.rate(k)
	}
	for _, c := range everyone {
		t.dpr[c.Side()] += t.identify(c).dpr
	}
	for _, k := range t.kinds {
		t.rateThreat(k)
	}
}

// kindOf returns a creature's kind, which is studied now if it is new.
func (t *Tactician) kindOf(c *rules.Creature) *kind {
	had := len(t.kinds)
	k := t.identify(c)
	if len(t.kinds) > had {
		t.rate(k)
		t.rateThreat(k)
	}
	return k
}

func (t *Tactician) identify(c *rules.Creature) *kind {
	if k := t.studied[t.Game.Book.Kit(c)]; k != nil && k.side == c.Side() {
		return k
	}
	for _, k := range t.kinds {
		if k.side == c.Side() && k.model.Owner == c.Owner && reflect.DeepEqual(&k.model.Sheet, &c.Sheet) {
			return k
		}
	}
	model := c.Clone()
	model.ID, model.State, model.Seat = rules.ID(len(t.kinds)+1), rules.State{HP: model.MaxHP}, rules.Seat{}
	t.book.Ready(model)
	asBonus := func(action string) bool {
		return t.book.Quality(model, rules.AsBonus, rules.Occasion{Name: action}) != ""
	}
	k := &kind{
		index: len(t.kinds), side: c.Side(), model: model, kit: t.book.Kit(model), mindless: isMindless(model),
		dashes: asBonus(dash), slips: asBonus(disengage), sneaks: t.book.Asks(model, rules.AllyNear),
	}
	isMade := func(a rules.Attack) bool {
		_, _, standard := t.book.ParseWeapon(a.Name)
		return standard || a.Weapon != ""
	}
	k.hasMetal = model.Gear.Shield != "" || slices.ContainsFunc(model.Attacks, isMade)
	t.listPowers(k)
	t.kinds = append(t.kinds, k)
	return k
}

// The actions of everyone's that a tactician falls back on.
const dash, disengage, dodge, escape, search = "Dash", "Disengage", "Dodge Action", "Escape", "Search"

func isMindless(c *rules.Creature) bool {
	const animal, driven = 2, 6
	made := c.Type == "undead" || c.Type == "construct" || c.Type == "ooze" || c.Type == "plant"
	return c.IsMonster() && (c.Score(rules.INT) <= animal || made && c.Score(rules.INT) <= driven)
}

// rate finds what a kind does in an ordinary round.
func (t *Tactician) rate(k *kind) {
	var blow, bolt float64
	for _, m := range k.powers {
		if !m.atWill {
			continue
		}
		dpr := t.damageDealt(m, k, k.model)
		if dpr > k.dpr {
			k.usual, k.dpr = m, dpr
		}
		if m.atHand() && dpr > blow {
			k.blow, blow = m, dpr
		} else if !m.atHand() && dpr > bolt {
			k.bolt, bolt = m, dpr
		}
	}
	enough := 0.97 // of what it would do at hand
	switch {
	case k.bolt != nil && k.bolt.near <= 2*hand, k.sneaks && !k.slips: // somebody must stand next to the foe
		enough = 1.1
	case k.sneaks:
		enough = 0.85
	}
	k.shooter = bolt > enough*blow
}

// rateThreat takes it that the best of what is limited is used in every other round. What only hinders counts for
// little, since it is seldom worth its user's whole turn.
func (t *Tactician) rateThreat(k *kind) {
	const mostCaught, doubtful = 3, 0.25
	k.threat = k.dpr
	foes := t.typical[1-k.side]
	for _, m := range k.powers {
		if m.known == nil || m.aim != atFoes || m.again {
			continue
		}
		var harm float64
		for _, foe := range foes {
			o := t.appraisal(m, m.known.LowestSlot(), k, foe)
			harm += min(o.damage+doubtful*o.onTarget.within(1), float64(foe.model.HP)) / float64(len(foes))
		}
		if m.known.Targets.Area {
			k.burst = max(k.burst, harm)
			harm *= float64(min(t.catch(m.extents[0].Area, k), t.headcount[1-k.side], mostCaught))
		}
		k.threat = max(k.threat, (k.dpr+harm)/2)
	}
}

// catch returns how many foes an area catches where there is no map: more of a horde, which must stand closer.
func (t *Tactician) catch(area rules.Area, user *kind) int {
	const shapeless, ordinaryCrowd = 2, 6
	if t.Area > 0 || area.IsZero() {
		return cmp.Or(t.Area, shapeless)
	}
	feetForEach := map[grid.Shape]float64{grid.Cone: 10, grid.Cube: 7.5, grid.Ray: 40, grid.Curtain: 20}[area.Shape]
	crowding := math.Sqrt(max(1, float64(t.headcount[1-user.side])/ordinaryCrowd))
	return min(max(1, int(math.Round(crowding*float64(area.Size)/cmp.Or(feetForEach, 6)))), rules.MaxTargets)
}

// caution is what a side would give in damage dealt for one point of damage not taken.
// Those who are outmatched gain little by lasting longer.
func (t *Tactician) caution(side rules.Side) float64 {
	return min(1, (t.dpr[side]+1)/(t.dpr[1-side]+1))
}

// match returns what one kind can do to another. It lasts until the next is asked for.
func (t *Tactician) match(user, target *kind) *match {
	if target.index >= len(user.matches) || !user.matches[target.index].filled {
		t.weighMatch(user, target)
	}
	return &user.matches[target.index]
}

func (t *Tactician) weighMatch(user, target *kind) {
	found := match{filled: true}
	for _, m := range user.powers {
		if !m.atWill {
			continue
		}
		damage := t.damageOf(m, user.model, target.model)
		if m.atHand() && damage > found.blowDamage {
			found.blow, found.blowDamage = m, damage
		} else if !m.atHand() && damage > found.boltDamage {
			found.bolt, found.boltDamage = m, damage
		}
	}
	if m := found.blow; m != nil && m.armed != nil {
		found.parting, found.flanking = t.weighBlow(m.armed.Strikes[0], user.model, target.model)
		found.flanking *= found.blowDamage
	}
	const points = 3
	if m := cmp.Or(found.blow, found.bolt); m != nil && t.book.Uses(rules.Stagger) {
		running := new(rules.Creature)
		running.Reset(target.model)
		running.Momentum = points
		found.perMomentum = (1 - t.damageOf(m, user.model, running)/cmp.Or(found.blowDamage, found.boltDamage)) / points
	}
	user.matches = append(user.matches, make([]match, len(t.kinds)-len(user.matches))...)
	user.matches[target.index] = found
}

// weighBlow returns the damage of one strike, and the share that a flank adds to it.
func (t *Tactician) weighBlow(s rules.Strike, user, target *rules.Creature) (damage, flanking float64) {
	damage = t.odds.Attack([]rules.Strike{s}, 1, user, target).Damage
	if !t.book.RewardsFlanking() {
		return damage, 0
	}
	s.Flanked = true
	return damage, max(0, t.odds.Attack([]rules.Strike{s}, 1, user, target).Damage-damage) / (damage + negligible)
}
