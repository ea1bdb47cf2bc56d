package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// Switches are the circumstances of an attack that only the table can see.
type Switches uint8

// The switches. With neither AllyBeside nor NoAlly, an encounter may assume an ally.
const (
	WithAdvantage Switches = 1 << iota
	WithDisadvantage
	Flanked
	HalfCover
	ThreeQuartersCover
	AllyBeside
	NoAlly
)

// Flip turns a switch on or off, and its rival off.
func (s Switches) Flip(which, rival Switches) Switches { return s&^rival ^ which }

// Cycle goes from neither of two switches to the first, then to the second, and then back.
func (s Switches) Cycle(first, second Switches) Switches {
	if s&(first|second) == 0 {
		return s | first
	}
	return s.Flip(second, first)
}

// Mode returns advantage, disadvantage or neither.
func (s Switches) Mode() rules.Mode {
	if s&WithAdvantage != 0 {
		return rules.Advantage
	}
	return when(s&WithDisadvantage != 0, rules.Disadvantage)
}

func (s Switches) situation() rules.Situation {
	cover := max(when(s&HalfCover != 0, rules.HalfCover), when(s&ThreeQuartersCover != 0, rules.ThreeQuartersCover))
	return rules.Situation{Flanked: s&Flanked != 0, Cover: cover}
}

// ally is nil if the table has not said.
func (s Switches) ally() *bool {
	if s&(AllyBeside|NoAlly) == 0 {
		return nil
	}
	return new(s&AllyBeside != 0)
}

// Aim is whom some creatures attack, and how.
type Aim struct {
	// Targets are dealt out to the attackers in turn.
	Targets  []rules.ID
	Switches Switches
}

// Remember keeps an aim for some creatures, until their fight ends.
func (g *Game) Remember(group []*rules.Creature, aim Aim) {
	for i, c := range group {
		h := g.noting(c)
		if h == nil {
			continue
		}
		h.Switches, h.Target = aim.Switches, 0
		if len(aim.Targets) > 0 {
			h.Target = aim.Targets[i%len(aim.Targets)]
		}
	}
}

// Aim returns what is remembered for some creatures, less the targets that have dropped or left.
func (g *Game) Aim(group []*rules.Creature) (aim Aim) {
	for _, c := range group {
		target := g.Creature(g.Habit(c).Target)
		if target != nil && target != c && target.HP > 0 && target.Seat.Channel == c.Seat.Channel {
			note(&aim.Targets, target.ID)
		}
	}
	aim.Switches = g.Habit(group[0]).Switches
	return aim
}

// Able returns those whose turn it is and who can act.
func (g *Game) Able(e *Encounter) (able []*rules.Creature) {
	for _, place := range e.Acting() {
		if c := g.Creature(place.ID); g.CanAct(c) {
			able = append(able, c)
		}
	}
	return able
}

// Waiting returns those of a group who have some of their action left or, if none has, all of them.
func (g *Game) Waiting(group []*rules.Creature) []*rules.Creature {
	return prefer(group, func(c *rules.Creature) bool {
		turn := g.Habit(c).Turn
		return turn.Actions <= 0 || turn.Swings > 0 || turn.Held != ""
	})
}

// SwingsLeft returns how many attacks a creature has left of its Attack action, or of one that it has yet to begin.
func (g *Game) SwingsLeft(c *rules.Creature) int {
	turn := g.Habit(c).Turn
	if turn.Swings == 0 && turn.Actions <= 0 {
		return g.Book.AttacksPerAction(c)
	}
	return turn.Swings
}

// Volley returns the action in which each of a group that has some attack makes it, or nil if none has it.
// With whole, each makes all that it has left of its Attack action. The aim must have a target.
func (g *Game) Volley(group []*rules.Creature, name string, aim Aim, whole bool) Action {
	var all Attacks
	for _, c := range group {
		options := g.Options(c)
		i := slices.IndexFunc(options, func(o Option) bool { return o.Verb == ToAttack && o.Name() == name })
		if i < 0 {
			continue
		}
		a := aim.Attack(c, &options[i], len(all))
		if left := g.SwingsLeft(c); whole && options[i].Time == rules.OneAttack && left > 1 {
			a.Times = left
		}
		all = append(all, *a)
	}
	switch len(all) {
	case 0:
		return nil
	case 1:
		return &all[0]
	}
	return all
}

// Attack returns an option to attack as the nth of a group makes it, counting from 0.
func (aim Aim) Attack(c *rules.Creature, o *Option, nth int) *Attack {
	a := &Attack{Attacker: c.ID, Target: aim.Targets[nth%len(aim.Targets)], With: o.Armed.Name, Skip: o.Skip}
	a.Mode, a.Situation, a.Ally = aim.Switches.Mode(), aim.Switches.situation(), aim.Switches.ally()
	return a
}

// Favour notes a cantrip as the one to repeat, if it takes the action and is aimed as a weapon is. An attack is noted as it is made.
func (g *Game) Favour(c *rules.Creature, o *Option) {
	if h := g.noting(c); h != nil && o.repeatable() {
		h.Favourite = o.Name()
	}
}

func (o *Option) repeatable() bool {
	if o.Time != rules.Action && o.Time != rules.OneAttack {
		return false
	}
	return o.Verb == ToAttack || o.Verb == ToCast && o.Known.LowestSlot() == 0 && o.Known.Harmful() && !o.Known.Targets.Area
}

// Repeat is last turn's attack, ready to be made again.
type Repeat struct {
	Group []*rules.Creature
	Name  string
	// Times is how often the first of the group makes it.
	Times int
	Aim
	Action Action
}

// Repeat returns the attack that those whose turn it is could make again, or nil if its targets are down or their actions spent.
func (g *Game) Repeat(e *Encounter) *Repeat {
	able := g.Able(e)
	if len(able) == 0 {
		return nil
	}
	r := &Repeat{Group: g.Waiting(able), Times: 1, Aim: g.Aim(able)}
	lead := r.Group[0]
	r.Name = g.Habit(lead).Favourite
	options := g.Options(lead)
	i := slices.IndexFunc(options, func(o Option) bool { return o.Name() == r.Name && o.repeatable() && !o.Late })
	if i < 0 || len(r.Targets) == 0 {
		return nil
	}
	if o := &options[i]; o.Verb == ToCast {
		r.Group, r.Targets = r.Group[:1], r.Targets[:1]
		r.Switches = when(g.Needs(lead, o, 0).RollsToHit, r.Switches)
		r.Action = &Use{Who: lead.ID, Name: r.Name, Spell: true, Targets: r.Targets, Switches: r.Switches}
		return r
	}
	r.Targets = r.Targets[:min(len(r.Targets), len(r.Group))]
	r.Action = g.Volley(r.Group, r.Name, r.Aim, true)
	if options[i].Time == rules.OneAttack {
		r.Times = g.SwingsLeft(lead)
	}
	return r
}

// Each is several actions as one, as a group takes them.
type Each []Action

func (all Each) do(g *Game) error {
	for _, a := range all {
		if err := a.do(g); err != nil {
			return err
		}
	}
	return nil
}

// Won reports whether a fight has monsters, and all of them are down. It looks no further than the first that is up.
func (g *Game) Won(e *Encounter) (won bool) {
	for _, place := range e.Order {
		c := g.Table.Creature(place.ID)
		if c.IsMonster() && !c.Out() {
			return false
		}
		won = won || c.IsMonster()
	}
	return won
}
