package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/rules"
)

// Economy is a creature's action economy: what it has spent of its turn, with what and on whom. It is kept apart from
// the creature, so that acting does not count as a change to the actor, and never stands in the way of an undo.
// Its lists are replaced whole, never edited in place.
type Economy struct {
	// LastUsed is the attack that it made last, which is taken to be the weapon in its hand.
	LastUsed string `json:"last_used,omitzero"`
	// The rest is kept in an encounter alone. Fight says which, by the entry that began it.
	Fight int64 `json:"fight,omitzero"`
	// Engaged lists those whom it has attacked in melee in this round or the last.
	Engaged []Engagement `json:"engaged,omitempty"`
	// Fought says that it has attacked a foe or been hurt since its last turn ended. It is kept only for one whose rage
	// needs that.
	Fought bool `json:"fought,omitzero"`
	// Reacted says that its reaction is gone until its next turn.
	Reacted bool `json:"reacted,omitzero"`
	// Reactions counts those that one with several heads has taken. Renews says that the next turn, anyone's, will do.
	Reactions int  `json:"reactions,omitzero"`
	Renews    bool `json:"renews,omitzero"`
	Turn      Turn `json:"turn,omitzero"`
}

// Engagement is a melee attack on a creature in some round.
type Engagement struct {
	Target rules.ID `json:"target"`
	Round  int      `json:"round"`
}

// Turn is what a creature has done in one turn, its own or another's. It is counted, and never policed.
type Turn struct {
	// Step is the encounter's, during that turn.
	Step    int  `json:"step"`
	Actions int  `json:"actions,omitzero"`
	Bonus   bool `json:"bonus,omitzero"`
	// BonusOn names the feature or the spell that its bonus action went on.
	BonusOn string `json:"bonus_on,omitzero"`
	// Magic counts its actions of magic, less those that it was given back. Surged says that one action may be none.
	Magic  int  `json:"magic,omitzero"`
	Surged bool `json:"surged,omitzero"`
	// Swings is the attacks that are left of an Attack action.
	Swings int `json:"swings,omitzero"`
	// Hastened says that it has taken the further action that haste gives.
	Hastened bool `json:"hastened,omitzero"`
	// Held names a Multiattack whose target dropped, and Made how many of its attacks were made.
	Held string `json:"held,omitzero"`
	Made int    `json:"made,omitzero"`
	// Swung says that it has taken the Attack action.
	Swung bool `json:"swung,omitzero"`
	// Attacked is whom it made its last attack on, and Earlier the others whom it has attacked. Prey is whom it last
	// damaged of those on whom it holds a spell.
	Attacked rules.ID   `json:"attacked,omitzero"`
	Earlier  []rules.ID `json:"earlier,omitempty"`
	Prey     rules.ID   `json:"prey,omitzero"`
	// Levelled says that it has spent a slot on a spell.
	Levelled bool `json:"levelled,omitzero"`
	// FullSpell says that it has cast any spell but a cantrip of one action, and BonusSpell one as a bonus action.
	FullSpell  bool `json:"full_spell,omitzero"`
	BonusSpell bool `json:"bonus_spell,omitzero"`
	// Light is the light weapon that it has attacked with, and Cleft whom it has hit with one that cleaves.
	Light rules.WeaponName `json:"light,omitzero"`
	Cleft rules.ID         `json:"cleft,omitzero"`
	// Legendary says that it has taken a legendary action. Leftover is the uses of those that it had left as its own
	// turn began.
	Legendary bool `json:"legendary,omitzero"`
	Leftover  int  `json:"leftover,omitzero"`
	// Once names what counts once a turn and has been used.
	Once []string `json:"once,omitempty"`
	// Taken is the damage that it has taken, for each trait that adds that up.
	Taken []rules.Used `json:"taken,omitempty"`
}

// fightOf returns the creature's encounter if that has begun, or nil.
func (g *Game) fightOf(c *rules.Creature) *Encounter {
	if c == nil || c.Seat.Channel == "" {
		return nil
	}
	if e := g.Table.Encounter(c.Seat.Channel); e != nil && e.Round > 0 {
		return e
	}
	return nil
}

// InFight reports whether a creature is in an encounter that has begun.
func (g *Game) InFight(c *rules.Creature) bool { return g.fightOf(c) != nil }

// Economy returns what a creature has spent, less whatever is from an earlier fight or turn.
func (g *Game) Economy(c *rules.Creature) Economy {
	econ := *g.Table.Economy(c.ID)
	econ.update(g.fightOf(c))
	if len(c.Effects) > 0 {
		g.limitTurn(c, &econ.Turn)
	}
	return econ
}

func (econ *Economy) update(e *Encounter) {
	if e == nil || econ.Fight != e.Began {
		*econ = Economy{LastUsed: econ.LastUsed}
	}
	if e != nil && econ.Turn.Step != e.Step {
		econ.Fight, econ.Turn = e.Began, Turn{Step: e.Step}
		econ.Reacted = econ.Reacted && !econ.Renews
	}
}

// editEconomy returns the creature's economy to be written to, or nil if it is in no fight.
func (g *Game) editEconomy(c *rules.Creature) *Economy {
	e := g.fightOf(c)
	if e == nil {
		return nil
	}
	econ := g.Table.Economy(c.ID)
	econ.update(e)
	return econ
}

// takeTime counts the part of a turn that something took.
func (g *Game) takeTime(c *rules.Creature, time rules.Time) {
	if time == rules.Free {
		return
	}
	if ready := g.readied(c); ready != "" && (time == rules.Action || time == rules.OneAttack) {
		time = rules.Reaction
		g.end(c, UsedUp, named(ready))
	}
	econ := g.editEconomy(c)
	switch {
	case econ == nil:
	case time == rules.Legendary:
		econ.Turn.Legendary = true
	case time == rules.BonusAction:
		econ.Turn.Bonus = true
	case time == rules.Reaction:
		g.spendReaction(c, econ)
	case time == rules.OneAttack:
		g.countSwings(c, econ, nil, 1)
		g.feedRage(c)
	default:
		econ.Turn.Actions++
		econ.Turn.Swings, econ.Turn.Held, econ.Turn.Made = g.hasteSwings(c), "", 0
	}
}

func (g *Game) spendReaction(c *rules.Creature, econ *Economy) {
	econ.Reacted, econ.Renews = true, g.Book.Quality(c, rules.Reactive, rules.Occasion{}) != ""
	if heads := g.Book.HeadsOf(c); heads > 1 {
		econ.Reactions++
		econ.Reacted = econ.Reactions >= heads
	}
}

// addsUpTo counts damage that a creature has taken in this turn, and reports whether this has brought it to a mark.
func (g *Game) addsUpTo(c *rules.Creature, name string, dealt, mark int) bool {
	econ := g.editEconomy(c)
	if econ == nil {
		return dealt >= mark
	}
	tally := rules.State{Used: slices.Clone(econ.Turn.Taken)}
	before := tally.UsedOf(name)
	tally.SetUsed(name, min(before+dealt, mark))
	econ.Turn.Taken = tally.Used
	return before < mark && before+dealt >= mark
}

func (g *Game) countSwings(c *rules.Creature, econ *Economy, with *rules.Strike, swings int) {
	if econ.Turn.Swings == 0 {
		econ.Turn.Actions++
		econ.Turn.Swings = econ.Turn.attacksOf(g.Book.AttacksWith(c, with))
	}
	econ.Turn.Swings, econ.Turn.Swung = max(0, econ.Turn.Swings-swings), true
	if econ.Turn.Swings == 0 && g.hasteSwings(c) > 0 {
		econ.Turn.Hastened = true
	}
}

// Spent lists what counts once a turn and has been used by either of two creatures, which may be nil.
func (g *Game) Spent(one, other *rules.Creature) []rules.Spend {
	spent := slices.Clip(g.spent)
	for _, c := range [...]*rules.Creature{one, other} {
		e := g.fightOf(c)
		if e == nil {
			continue
		}
		if econ := g.Table.Economy(c.ID); econ.Fight == e.Began && econ.Turn.Step == e.Step {
			for _, name := range econ.Turn.Once {
				spent = append(spent, rules.Spend{Holder: c.ID, Name: name, Once: rules.OnceATurn})
			}
		}
	}
	return spent
}

// spend uses up limited modifiers and triggers.
func (g *Game) spend(spends ...rules.Spend) {
	for _, s := range spends {
		c := g.Creature(s.Holder)
		if s.Once == rules.OnceOnly {
			g.end(c, UsedUp, s.Uses)
		} else if econ := g.editEconomy(c); econ == nil || s.Once == rules.OnceACasting {
			g.spent = append(g.spent, s)
		} else if !slices.Contains(econ.Turn.Once, s.Name) {
			econ.Turn.Once = append(slices.Clip(econ.Turn.Once), s.Name)
		}
	}
}

// engage notes an attack.
func (g *Game) engage(attacker, target *rules.Creature, melee bool) {
	econ := g.editEconomy(attacker)
	if econ == nil {
		return
	}
	g.rageAt(attacker, target)
	if last := econ.Turn.Attacked; last != 0 && last != target.ID && !slices.Contains(econ.Turn.Earlier, last) {
		econ.Turn.Earlier = append(slices.Clip(econ.Turn.Earlier), last)
	}
	econ.Turn.Attacked = target.ID
	now := Engagement{target.ID, g.fightOf(attacker).Round}
	if melee && !slices.Contains(econ.Engaged, now) {
		engaged := append(make([]Engagement, 0, len(econ.Engaged)+1), now)
		for _, old := range econ.Engaged {
			if old.Target != now.Target && old.Round >= now.Round-1 {
				engaged = append(engaged, old)
			}
		}
		econ.Engaged = engaged
	}
}

// CanAct reports whether a creature is on its feet or at least in its senses.
func (g *Game) CanAct(c *rules.Creature) bool {
	return c.HP > 0 && (len(c.Effects) == 0 || g.Book.Incapacitated(c) == "")
}

// mayTake reports whether nothing on a creature keeps it from that part of a turn.
func (g *Game) mayTake(c *rules.Creature, time rules.Time) bool {
	return time != rules.BonusAction || len(c.Effects) == 0 ||
		g.Book.Quality(c, rules.NoBonusActions, rules.Occasion{}) == ""
}

// asBonus reports whether a creature would take one of everyone's actions as a bonus action now.
func (g *Game) asBonus(c *rules.Creature, action string) bool {
	return g.Book.Quality(c, rules.AsBonus, rules.Occasion{Name: action}) != "" && !g.Economy(c).Turn.Bonus
}

// anyItem stands for the use of an item, among the actions that may be bonus actions.
const anyItem = "item"

// timeOf returns the part of a turn that a creature's use of a feature would take now.
func (g *Game) timeOf(c *rules.Creature, known *rules.Known) rules.Time {
	if known.Everyone && known.Time == "" && g.asBonus(c, known.Name) {
		return rules.BonusAction
	}
	if g.inHaste(c, known) {
		return rules.Free
	}
	if (known.Item != nil || known.Charged != nil) && known.Time == "" && g.asBonus(c, anyItem) {
		return rules.BonusAction
	}
	if known.Everyone && known.FollowsWith() == rules.SecondLightWeapon && g.nicking(c) {
		return rules.Free
	}
	if known.IsSpell() && known.Time != "" && known.Time != rules.Reaction && g.Book.CastsAsAction(c, known) {
		return rules.Action
	}
	return cmp.Or(known.Time, rules.Action)
}

// readied names what lets a creature take an action in the present turn, which is another's; or is "".
func (g *Game) readied(c *rules.Creature) string {
	if len(c.Effects) == 0 || !g.offTurn(c) {
		return ""
	}
	return g.Book.Quality(c, rules.Readied, rules.Occasion{})
}
