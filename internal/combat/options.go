package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/rules"
)

// OptionKind is the kind of thing that an option is.
type OptionKind uint8

// The verbs.
const (
	ToAttack OptionKind = iota
	ToCast
	ToUse
	ToMove
	ToRecover
	ToStand
	ToSaveFromDeath
	ToEndTurn
)

// Option is something that a creature may do now, short of its targets.
type Option struct {
	Kind OptionKind
	// Armed is set for ToAttack, and Known for ToCast and ToUse.
	Armed *rules.Armed
	Known *rules.Known
	Time  rules.Time
	// Slot is the lowest left that would serve, or 0.
	Slot int
	// Skip is how many attacks of a Multiattack have been made at a target that dropped.
	Skip int
	// Again marks a further use of a lasting spell, or the end of a toggle, which costs nothing.
	Again bool
	// Late marks one whose part of the turn is gone. The bot does not police that, so people may still choose it.
	Late bool
	// Paid marks a legendary action that is taken from what the last round left over, and so spends nothing of this
	// one's.
	Paid bool
}

// Name returns the name of the attack, spell or feature, or "".
func (o *Option) Name() string {
	switch {
	case o.Armed != nil:
		return o.Armed.Name
	case o.Known != nil:
		return o.Known.Name
	}
	return ""
}

// Action returns the option as done by a creature to these targets. A move still needs its feet, a
// recovery forfeits the first thing that it can, and a use may need its points or its form.
func (o *Option) Action(c *rules.Creature, targets ...rules.ID) Action {
	switch o.Kind {
	case ToAttack:
		return &Attack{Attacker: c.ID, Target: targets[0], With: o.Armed.Name, Skip: o.Skip}
	case ToCast, ToUse:
		return &Use{Who: c.ID, Name: o.Known.Name, Spell: o.Kind == ToCast, Targets: targets, Free: o.Paid}
	case ToMove:
		return &Move{Who: c.ID}
	case ToRecover:
		return &Recover{c.ID, Forfeits(c)[0]}
	case ToStand:
		return &Stand{c.ID}
	case ToSaveFromDeath:
		return &DeathSave{Who: c.ID}
	default:
		return &Next{Channel: c.Seat.Channel}
	}
}

// Options lists what a creature may do now and can pay for. In its own turn, or in no fight, that
// is all but its reactions; in another's, its legendary actions; and in its lair's, the lair's.
func (g *Game) Options(c *rules.Creature) []Option { return g.AppendOptions(nil, c) }

// AppendOptions is Options for a caller that has room for them.
func (g *Game) AppendOptions(options []Option, c *rules.Creature) []Option {
	e := g.fightOf(c)
	own := e != nil && e.IsTurnOf(c.ID)
	switch {
	case !g.CanAct(c):
		if c.Life() == rules.Dying && !c.Seat.DeathSaved && (own || e == nil) {
			options = append(options, Option{Kind: ToSaveFromDeath})
		}
		if own && c.HP > 0 && c.Seat.At != nil && g.MovementLeft(c, false) > 0 {
			options = append(options, Option{Kind: ToMove})
		}
	case g.Book.Idle(c) != "":
		if own || e == nil {
			options = g.appendFootwork(options, c)
		}
	case own && e.InLair:
		first := len(options)
		options = g.appendTimed(options, c, rules.Lair)
		for i := range options[first:] {
			options[first+i].Late = g.Economy(c).Turn.Actions > 0
		}
	case e != nil && !own:
		options = g.appendTimed(options, c, rules.Legendary)
	default:
		turn := g.Economy(c).Turn
		options = g.appendAttacks(options, c, &turn)
		options = g.appendFeatures(options, c, &turn)
		options = g.appendFootwork(options, c)
	}
	if own {
		options = append(options, Option{Kind: ToEndTurn})
	}
	return options
}

// AppendTimely appends the options of a creature's own turn that are not late, for a caller that wants only
// its attacks and some of its spells and features. It prices none of the rest, which is most of the work.
func (g *Game) AppendTimely(options []Option, c *rules.Creature, among []*rules.Known) []Option {
	if c.HP == 0 || g.Book.Idle(c) != "" {
		return options
	}
	turn, first := g.Economy(c).Turn, len(options)
	options = g.appendAttacks(options, c, &turn)
	if turn.Actions > 0 || turn.Bonus {
		options = options[:first+len(slices.DeleteFunc(options[first:], func(o Option) bool { return o.Late }))]
	}
	for _, known := range among {
		sometimesFree := known.Again != nil || known.Toggle || known.Everyone
		needsOpening := known.Everyone || known.Only != nil
		if !sometimesFree && turn.late(known.Time) || needsOpening && !g.hasOpening(c, known) {
			continue
		}
		if o, ok := g.option(c, known); ok && inOwnTurn(o.Time) && !turn.late(o.Time) {
			options = append(options, o)
		}
	}
	return options
}

func (t *Turn) late(time rules.Time) bool {
	switch time {
	case rules.BonusAction:
		return t.Bonus
	case rules.OneAttack:
		return t.Actions > 0 && t.Swings == 0
	case rules.Free:
		return false
	default:
		return t.Actions > 0
	}
}

func (g *Game) appendAttacks(options []Option, c *rules.Creature, turn *Turn) []Option {
	if g.disarmed(c) != "" {
		return options
	}
	arsenal, kit := g.Book.Arsenal(c), g.Book.Kit(c)
	for i := range arsenal {
		armed := &arsenal[i]
		o := Option{Kind: ToAttack, Armed: armed, Time: cmp.Or(armed.Time, rules.Action)}
		if armed.Save != nil || len(armed.Strikes) == 0 || !inOwnTurn(o.Time) || !g.hasTarget(c, armed.Only) {
			continue
		}
		if (armed.Recharge > 0 || !armed.Uses.IsZero()) && !g.affords(c, kit.Known(armed.Base)) {
			continue
		}
		if o.Time == rules.Action && armed.Routine == nil {
			o.Time = rules.OneAttack
		}
		o.Late = turn.late(o.Time)
		if turn.Held == armed.Name {
			o.Skip, o.Late = turn.Made, false
		}
		options = append(options, o)
	}
	return options
}

func inOwnTurn(time rules.Time) bool {
	return time != rules.Reaction && time != rules.Legendary && time != rules.Lair && time != rules.Slow
}

func (g *Game) appendFeatures(options []Option, c *rules.Creature, turn *Turn) []Option {
	kit := g.Book.Kit(c)
	for _, list := range [...][]*rules.Known{kit.Spells, kit.Features, kit.Common} {
		for _, known := range list {
			if known.When != 0 || !known.Usable() || known.Attack != nil && known.Attack.Save == nil {
				continue
			}
			if !g.hasOpening(c, known) {
				continue
			}
			if o, ok := g.option(c, known); ok && inOwnTurn(o.Time) {
				o.Late = turn.late(o.Time)
				options = append(options, o)
			}
		}
	}
	return options
}

// hasOpening is false for a way out of something that the creature is not in, and for an attack that must follow one
// which it has not made.
func (g *Game) hasOpening(c *rules.Creature, known *rules.Known) bool {
	switch {
	case known.BreaksFree():
		if known.Targets.Other {
			return g.othersWith(c, func(other *rules.Creature) bool { return plight(other) != nil }) != nil
		}
		return Hold(c) != nil
	case known.Targets.Self && known.Only != nil:
		return g.Book.Unmet(known.Only, c, c) == "" && g.outOfSequence(known.Only, c, c) == ""
	}
	return g.opensFollowUp(c, known)
}

func (g *Game) appendTimed(options []Option, c *rules.Creature, time rules.Time) []Option {
	kit := g.Book.Kit(c)
	features := kit.Features
	if time == rules.Legendary {
		features = kit.Legendary
	}
	for _, known := range features {
		if known.Time != time {
			continue
		}
		if o, ok := g.option(c, known); ok {
			options = append(options, o)
		}
	}
	return options
}

func (g *Game) option(c *rules.Creature, known *rules.Known) (o Option, affordable bool) {
	o = Option{Kind: ToUse, Known: known, Time: g.timeOf(c, known)}
	if known.IsSpell() {
		o.Kind = ToCast
	}
	switch {
	case known.Zone != nil && known.Zone.Always && c.Seat.At != nil: // the aura acts by itself
		return o, false
	case g.aimsBlind(c, known, g.resumes(c, known)):
		return o, false
	case g.resumes(c, known) && !g.actsAlone(c, known):
		o.Known, o.Time, o.Again = known.AsLent(), cmp.Or(known.Again.Time, rules.Action), true
		return o, g.mayTake(c, o.Time)
	case known.Toggle && c.Under(known.Name) != nil:
		o.Time, o.Again = cmp.Or(known.Dismiss, rules.Free), true
		return o, true
	}
	price, lacks := g.cost(c, known, 0, 0)
	o.Slot = price.level
	_, only := g.requirement(c, known, "")
	return o, lacks == noShortfall && (known.Targets.Self || g.hasTarget(c, only)) && g.mayTake(c, o.Time)
}

func (g *Game) appendFootwork(options []Option, c *rules.Creature) []Option {
	staggers := g.Book.Uses(rules.Stagger)
	mayMove := staggers && !c.Prone && g.Book.Movement(c).Furthest(false) > 0
	if c.Seat.At != nil { // one that cannot stand may crawl
		mayMove = g.MovementLeft(c, g.MayDash(c)) > 0 && (!c.Prone || g.CanStand(c) != nil)
	}
	if mayMove && !slices.Contains(c.Seat.Forfeited, rules.MoveForfeit) {
		options = append(options, Option{Kind: ToMove})
	}
	if staggers && c.StaggerDamage > 0 && len(c.Seat.Forfeited) < len(rules.Forfeits) {
		options = append(options, Option{Kind: ToRecover})
	}
	if c.Prone && g.CanStand(c) == nil {
		options = append(options, Option{Kind: ToStand})
	}
	return options
}
