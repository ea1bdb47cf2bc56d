package forecast

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// outlook is what a move can be expected to do to one creature, both being unhurt and with nothing on them.
// Everything in it is measured in hit points.
type outlook struct {
	// harm is the damage, and lands the chance that there is any.
	harm, lands float64
	heal        float64
	// onTarget is the worth of what it leaves on its target, and onUser of what it does for its user whatever becomes of that.
	onTarget, onUser worth
	// brings has the conditions that it may leave.
	brings rules.Conditions
	// opens marks what only makes its target easier to hurt, and so is wasted on any but the one being attacked.
	opens, stabilises, pooled bool
	// upTo is the most hit points that it works on, or 0. If pooled, its targets share that.
	upTo int
	// targets is how many creatures it is used on, and blows how many beams it may share out.
	targets, blows int
	choice         string
	known          bool
}

// worth is what something lasting gains in its first round, and in the rest of a fight that lasts horizon rounds.
type worth struct{ now, later float64 }

// horizon is how many rounds the policy looks ahead.
const horizon = 4

func (w *worth) add(perRound, rounds float64) {
	w.now += perRound * min(rounds, 1)
	w.later += perRound * max(0, min(rounds, horizon)-1)
}

// within returns the worth if there are only so many rounds to go.
func (w worth) within(rounds float64) float64 {
	if rounds < 1 {
		return w.now * rounds
	}
	return w.now + w.later*min(1, (rounds-1)/(horizon-1))
}

func (o *outlook) total() float64 {
	return o.harm + o.heal + o.onTarget.within(horizon) + o.onUser.within(horizon)
}

// appraiser reads moves into outlooks. Each depends on the stage alone, so it makes no difference which are kept. It is for one goroutine.
type appraiser struct {
	*stage
	pacer
	// kept is by move, slot and target's kind, and room how many more may be kept.
	kept [][][]outlook
	room int
	// reach is, by the kinds of attacker and target, the most damage in a round that costs nothing.
	reach [][]float64

	// idle is a game in which nobody has done anything, to ask which weapon a step means.
	idle combat.Game

	roll    rules.AttackRoll
	damage  rules.Damage
	defence rules.Defence
	dice    mirrored
	amounts []int
}

func newAppraiser(ctx context.Context, s *stage, room int) *appraiser {
	a := &appraiser{stage: s, kept: make([][][]outlook, s.moves), room: room, reach: make([][]float64, len(s.kinds))}
	a.pacer = pacer{ctx: ctx, stopped: ctx.Err() != nil}
	unspent := slices.Repeat([]*combat.Economy{{}}, len(s.cast))
	a.idle = combat.Game{Book: s.book, Table: &combat.Memory{Economies: unspent}}
	return a
}

// outlook returns what a move does at a level of slot, which is 0 if it takes none. Callers must not change it.
func (a *appraiser) outlook(m *move, slot int, user, target *kind) *outlook {
	if a.kept[m.id] == nil {
		a.kept[m.id] = make([][]outlook, rules.MaxSlot+1)
	}
	row := a.kept[m.id][slot]
	if row == nil && a.room >= len(a.kinds) {
		row, a.room = make([]outlook, len(a.kinds)), a.room-len(a.kinds)
		a.kept[m.id][slot] = row
	}
	if row == nil {
		return new(a.appraise(m, slot, user, target))
	}
	o := &row[target.index]
	if !o.known {
		*o = a.appraise(m, slot, user, target)
	}
	return o
}

// paceAgainst returns the most damage that one kind can deal another in a round, for nothing.
func (a *appraiser) paceAgainst(user, target *kind) float64 {
	if a.reach[user.index] == nil {
		a.reach[user.index] = make([]float64, len(a.kinds))
	}
	pace := &a.reach[user.index][target.index]
	if *pace == 0 {
		*pace = negligible
		for _, m := range user.moves {
			if m.atWill {
				*pace = max(*pace, a.harmOf(m, user.model, target.model))
			}
		}
	}
	return *pace
}

// negligible is less damage than matters, and more than none.
const negligible = 1e-3

// use is one use of a move as it is being read.
type use struct {
	user, target *rules.Creature
	// kinds are the user's and the target's. They are nil if only the damage is wanted.
	userKind, targetKind *kind
	name                 string
	values               rules.Values
	facts                rules.Facts
	traits               rules.Traits
	// rounds is how long its effects last, or 0 for as long as the fight does. stays is the chance of failing the save that led here.
	rounds int
	stays  float64
	rider  bool
	depth  int
}

func useOf(known *rules.Known, slot int, user, target *rules.Creature) use {
	u := use{user: user, target: target, name: known.Name, facts: known.Facts(), rounds: max(0, int(known.Lasts))}
	u.values = rules.Values{Scale: known.At(slot), Of: user, Slot: slot, Spent: known.Most}
	if u.traits.Magical = known.IsSpell() || known.Magical; known.Attack != nil {
		u.traits = known.Attack.Traits
	}
	return u
}

// appraise takes the best of a move's choices.
func (a *appraiser) appraise(m *move, slot int, user, target *kind) (best outlook) {
	best = outlook{known: true, targets: 1, blows: 1}
	if m.armed != nil {
		u := use{user: user.model, target: target.model, userKind: user, targetKind: target, values: rules.Values{Of: user.model}}
		a.strikes(&best, u, m.armed.Strikes, nil, 1)
		return best
	}
	if !a.reaches(m, target.model) || m.known.IsSpell() && m.aim == atFoes && a.book.SpellProof(target.model, slot) != "" {
		return best
	}
	u := useOf(m.known, slot, user.model, target.model)
	u.userKind, u.targetKind = user, target
	for i, choice := range m.choices {
		o := outlook{known: true, choice: choice}
		u.values.Choice = choice
		o.targets, o.blows = a.breadth(m, &u.values)
		a.read(&o, u, m.steps, 1)
		if m.known.Again != nil && !m.again {
			a.repeats(&o, u, m)
		}
		if i == 0 || o.total() > best.total() {
			best = o
		}
	}
	return best
}

func (a *appraiser) reaches(m *move, c *rules.Creature) bool {
	return m.known.Reaches(c) && m.known.SparesImmune.Shared(a.book.Immunities(c, rules.Occasion{})) == ""
}

func (a *appraiser) breadth(m *move, v *rules.Values) (targets, blows int) {
	switch t := m.known.Targets; {
	case t.Area && m.aim == atFriends:
		return rules.MaxTargets, 1
	case t.Area:
		return a.Area, 1
	case !t.Count.IsZero():
		return m.known.MostTargets(v), 1
	}
	return 1, rules.MostBlows(m.steps, v)
}

// repeats adds the worth of using a spell again in later rounds, less that of the action which this would take.
func (a *appraiser) repeats(o *outlook, u use, m *move) {
	var again outlook
	steps, user := m.known.AgainSteps(), u.userKind
	if m.aim != atFoes && rules.Harms(steps) {
		u.target = a.samples[1-user.side][0].model
	}
	u.userKind, u.targetKind = nil, nil
	a.read(&again, u, steps, 1)
	gain := again.harm
	if m.known.Targets.Area {
		gain *= float64(min(a.Area, a.heads[1-user.side]))
	}
	if isAction(m.known.Again.Time) {
		gain = max(0, gain-user.pace)
	}
	rounds := horizon - 1
	if uses := m.known.Again.Uses; uses > 0 {
		rounds = min(rounds, uses-one(m.harms))
	}
	o.onUser.later += gain * float64(rounds)
	if !m.harms && m.known.Again.Time != m.known.Time { // it can be used in the turn that it is cast
		o.onUser.now += gain
	}
}

// maxDepth is how far the reading follows features that use other features.
const maxDepth = 3

// read adds to an outlook what steps do, given the chance that it comes to them.
func (a *appraiser) read(o *outlook, u use, steps []rules.Step, chance float64) {
	for i := range steps {
		s, u := &steps[i], u
		if s.Who != rules.OnTarget {
			u.target, u.targetKind = u.user, u.userKind
		}
		if chance > 0 && a.spend(stepWork) && a.applies(o, &u, s, chance) {
			a.step(o, u, s, chance)
		}
	}
}

// applies leaves a bound on hit points in the outlook, since the target's will have changed by the time that it matters.
func (a *appraiser) applies(o *outlook, u *use, s *rules.Step, chance float64) bool {
	fitted := u.target
	if s.HPUpTo > 0 && chance == 1 && o.total() == 0 && fitted.HP > s.HPUpTo {
		o.upTo, fitted = s.HPUpTo, fitted.Clone()
		fitted.HP = s.HPUpTo
	}
	occasion := rules.Occasion{Facts: u.facts, Other: u.target, Name: u.name, Slot: u.values.Slot}
	return s.Fits(fitted, u.values.Choice) && a.book.Holds(&s.Test, u.user, occasion, u.values.Level)
}

func (a *appraiser) step(o *outlook, u use, s *rules.Step, chance float64) {
	times := float64(max(1, s.Times().Number(&u.values)))
	switch v := s.Verb.(type) {
	case *rules.AttackVerb:
		strike := v.Strike(u.name, &u.values, u.facts, u.traits)
		strike.Mode, strike.Riders = v.Mode, nil
		a.strikes(o, u, []rules.Strike{strike}, &v.Blows, chance*times)
	case *rules.WeaponVerb:
		a.strikes(o, u, a.idle.Wielded(u.user, v, &u.values), &v.Blows, chance*times)
	case *rules.SaveVerb:
		a.save(o, u, v, chance)
	case *rules.DamageVerb:
		whole, half := a.blast(&u, v.Damage, v.Meets(), v.Times.IsZero())
		if v.Half {
			whole = half
		}
		o.hurt(&u, whole*times*chance, chance)
	case *rules.PoolVerb:
		o.upTo, o.pooled = int(v.Pool.Mean(&u.values)), true
		a.read(o, u, v.Fail, chance)
	case *rules.UseVerb:
		a.useOther(o, u, v.Use, chance)
	case *rules.ContestVerb, *rules.MightVerb:
		a.read(o, u, s.Branches().Fail, chance/2)
	case *rules.ChanceVerb:
		a.read(o, u, v.Pass, chance*float64(v.Chance)/100)
		a.read(o, u, v.Fail, chance*float64(100-v.Chance)/100)
	case *rules.RollVerb:
		a.table(o, u, v, chance*float64(max(1, v.Times.Number(&u.values))))
	case *rules.KillVerb, *rules.DropVerb:
		o.hurt(&u, chance*float64(u.target.MaxHP), chance)
	case *rules.HealVerb, *rules.TempHPVerb, *rules.StabiliseVerb, *rules.EffectVerb:
		if u.userKind != nil {
			a.aid(o, u, s, chance)
		}
	case *rules.ReviveVerb, *rules.EndVerb, *rules.DispelVerb, *rules.CounterVerb, *rules.BreakFreeVerb,
		*rules.RegainVerb, *rules.DecoyVerb, *rules.ChangeVerb: // what these are worth depends on the moment
	}
}

// table reads the rows that some rolls on it come to.
func (a *appraiser) table(o *outlook, u use, s *rules.RollVerb, chance float64) {
	parts := s.Roll.Append(nil, "", &u.values)
	for sample := 0; sample < samples && u.depth < maxDepth; sample++ {
		a.dice.begin(sample)
		total, inner := 0, u
		for i := range parts {
			total += parts[i].Total(&a.dice, dice.Normal)
		}
		inner.depth = maxDepth // a table that rolls on itself is read once
		a.read(o, inner, s.Row(total), chance/samples)
	}
}

// hurt counts damage to a foe for the move, and damage to its own side against it.
func (o *outlook) hurt(u *use, amount, chance float64) {
	if u.target.Friendly == u.user.Friendly {
		o.onUser.now -= amount
		return
	}
	o.harm, o.lands = o.harm+amount, min(1, o.lands+chance)
}

// aid reads the steps that deal no damage.
func (a *appraiser) aid(o *outlook, u use, s *rules.Step, chance float64) {
	friend, caution := u.targetKind.side == u.userKind.side, a.caution(u.userKind.side)
	switch v := s.Verb.(type) {
	case *rules.HealVerb:
		if friend {
			o.heal += chance * v.Heal.Mean(&u.values)
		}
	case *rules.TempHPVerb:
		if friend {
			o.onTarget.later += chance * caution * v.TempHP.Mean(&u.values) / 2
		}
	case *rules.EffectVerb:
		if friend && !v.MaxHP.IsZero() {
			o.onTarget.later += chance * caution * v.MaxHP.Mean(&u.values) / 2
		} else {
			a.lasting(o, u, v, s.Who, chance)
		}
	default:
		o.stabilises = true
	}
}

func (a *appraiser) useOther(o *outlook, u use, name string, chance float64) {
	known := a.book.Kit(u.user).Known(name)
	if entry := a.book.Feature(name); known == nil && entry != nil {
		known = a.book.Know(u.user, entry)
	}
	switch {
	case known == nil:
		a.step(o, u, &rules.Step{Verb: &rules.WeaponVerb{Weapon: name}}, chance)
	case u.depth < maxDepth:
		inner := useOf(known, 0, u.user, u.target)
		inner.userKind, inner.targetKind, inner.depth = u.userKind, u.targetKind, u.depth+1
		a.read(o, inner, known.Do, chance)
	}
}

// strikes reads attack rolls, each made so many times. s is the step that makes them, or nil.
func (a *appraiser) strikes(o *outlook, u use, strikes []rules.Strike, s *rules.Blows, times float64) {
	if u.depth > maxDepth {
		return
	}
	u.rider, u.depth = true, u.depth+1
	for i := 0; i < len(strikes) && !a.stopped; i++ {
		strike := &strikes[i]
		b := a.blow(*strike, u.user, u.target)
		o.hurt(&u, b.harm*times, b.hits*times)
		o.onUser.now += staggerWorth * b.stagger * times
		u.name, u.values.Dealt = cmp.Or(u.name, strike.Name), int(b.harm)
		a.read(o, u, strike.Riders, b.hits*times)
		if s != nil {
			a.read(o, u, s.Hit, b.hits*times)
			a.read(o, u, s.Miss, (1-b.hits)*times)
		}
	}
}

// staggerWorth is what a point of stagger is worth in hit points.
const staggerWorth = 0.2

func (a *appraiser) save(o *outlook, u use, s *rules.SaveVerb, chance float64) {
	dc := u.values.DC
	if !s.DC.IsZero() {
		dc = s.DC.Number(&u.values)
	}
	facts := u.facts.Against(s.Threatens("")).With(s.Half, rules.ForHalf)
	check := a.book.SavingThrow(u.target, s.Save, rules.Occasion{Facts: facts, Other: u.user, Name: u.name})
	fails := 1.0
	if check.Fails == "" {
		needs := dc - check.Bonus.Total - int(math.Round(mean(check.Boosts)))
		fails = chanceBelow(needs, check.Circumstances.With(s.Mode, "").Mode())
	}
	if !s.Damage.IsZero() {
		whole, half := a.blast(&u, s.Damage, s.Meets(u.rider), true)
		switch {
		case !s.Half:
			o.hurt(&u, chance*fails*whole, chance*fails)
		case a.book.Quality(u.target, rules.EvasiveSaves, check.Occasion) != "":
			o.hurt(&u, chance*fails*half, chance*fails)
		default:
			o.hurt(&u, chance*(fails*whole+(1-fails)*half), chance)
		}
	}
	u.stays = fails
	a.read(o, u, s.Fail, chance*fails)
	a.read(o, u, s.Pass, chance*(1-fails))
}
