package forecast

import "gambeson/internal/rules"

// lasting weighs an effect by trying it on: how much more damage would its bearer deal in a round, and how much more take?
func (a *appraiser) lasting(o *outlook, u use, s *rules.EffectVerb, who rules.Who, chance float64) {
	bearer := u.targetKind
	brings := s.Condition.Without(a.book.Immunities(u.target, rules.Occasion{Facts: u.facts, Other: u.user}))
	if s.Condition != "" && brings == "" {
		return
	}
	changed := new(rules.Creature)
	changed.Reset(bearer.model)
	changed.Effects = []rules.Effect{{Name: u.name, Feature: true, Imposes: brings, Own: &s.Lasting, Scale: u.values.Scale, Source: u.user.ID}}
	a.book.Link(&changed.Effects[0])

	dealt := a.offence(bearer.staple, bearer, changed) - bearer.pace
	taken := a.exposure(bearer, changed, u.userKind) - a.exposure(bearer, bearer.model, u.userKind)
	moreDealt, moreTaken := a.triggered(u, s)
	dealt, taken = dealt+moreDealt, taken+moreTaken

	caution := a.caution(u.userKind.side)
	perRound := dealt - caution*taken
	if bearer.side != u.userKind.side {
		perRound = taken - caution*dealt
		o.opens = o.opens || dealt > -negligible
	}
	into := &o.onTarget
	if who != rules.OnTarget {
		into = &o.onUser
	} else {
		o.brings = o.brings.With(brings)
	}
	into.add(perRound*min(1, chance), duration(&u, s))
}

// duration returns how many rounds an effect is likely to tell for.
func duration(u *use, s *rules.EffectVerb) float64 {
	rounds := horizon
	switch {
	case s.Condition == rules.Prone.Set() && s.Modifiers == nil:
		return 0.3 // it stands up before it acts
	case s.Ends&rules.EndsOnAttack != 0, usedOnce(&s.Lasting):
		return 0.5
	case s.Until != "":
		return 1
	case s.Lasts > 0:
		rounds = min(rounds, int(s.Lasts))
	case u.rounds > 0:
		rounds = min(rounds, u.rounds)
	}
	const undisturbed = 0.6
	stays := 1.0
	if s.Repeat&(rules.TurnStart|rules.TurnEnd) != 0 {
		stays = u.stays
	}
	if s.Ends&rules.EndsOnDamage != 0 || s.Repeat&rules.Damaged != 0 {
		stays *= undisturbed
	}
	expected, chance := 0.0, 1.0
	for range rounds {
		expected, chance = expected+chance, chance*stays
	}
	return expected
}

func usedOnce(l *rules.Lasting) bool {
	return len(l.Modifiers) > 0 && l.Modifiers[0].Once == rules.OnceOnly || len(l.Triggers) > 0 && l.Triggers[0].Once == rules.OnceOnly
}

// offence returns the damage that a creature of some kind deals in a round with one move, which may be nil.
func (a *appraiser) offence(m *move, k *kind, c *rules.Creature) (harm float64) {
	if m == nil || a.book.Incapacitated(c) != "" {
		return 0
	}
	foes := a.samples[1-k.side]
	for _, foe := range foes {
		harm += a.harmOf(m, c, foe.model)
	}
	return harm / float64(len(foes))
}

// exposure returns the damage that a creature of some kind takes in a round.
// Its foes share themselves out, except for the one that has marked it.
func (a *appraiser) exposure(k *kind, c *rules.Creature, marker *kind) (harm float64) {
	foes := a.samples[1-k.side]
	each := float64(a.heads[1-k.side]) / float64(len(foes)) / float64(a.heads[k.side])
	if marker.side != k.side && marker.staple != nil {
		harm, each = a.harmOf(marker.staple, marker.model, c), float64(a.heads[marker.side]-1)/float64(len(foes))/2
	}
	for _, foe := range foes {
		if foe.staple != nil && (foe != marker || len(foes) == 1) {
			harm += each * a.harmOf(foe.staple, foe.model, c)
		}
	}
	return harm
}

// harmOf returns the damage of a whole action spent on one move.
func (a *appraiser) harmOf(m *move, user, target *rules.Creature) float64 {
	var o outlook
	if m.known != nil {
		if a.reaches(m, target) {
			a.read(&o, useOf(m.known, 0, user, target), m.steps, 1)
		}
		return o.harm
	}
	armed, swings := rules.FindArmed(a.book.Arsenal(user), m.name), 1
	if armed.Routine == nil {
		swings = a.book.AttacksPerAction(user)
	}
	a.strikes(&o, use{user: user, target: target, values: rules.Values{Of: user}}, armed.Strikes, nil, float64(swings))
	return o.harm
}

// weighedMoments are those whose triggers the policy can put a worth on.
const weighedMoments = rules.TurnStart | rules.TurnEnd | rules.Attacking | rules.Attacked | rules.Hitting | rules.Struck

// triggered returns what an effect's triggers add to the damage that its bearer deals and takes in a round.
// It takes each moment to come once a round, and a roll to go either way.
func (a *appraiser) triggered(u use, s *rules.EffectVerb) (dealt, taken float64) {
	bearer := u.targetKind
	foe := a.samples[1-bearer.side][0]
	for i := range s.Triggers {
		t := &s.Triggers[i]
		inner := use{user: u.target, target: foe.model, name: u.name, values: u.values, facts: u.facts, traits: u.traits, depth: u.depth + 1}
		ownTurn := t.When&(rules.TurnStart|rules.TurnEnd) != 0
		if t.When&weighedMoments == 0 || inner.depth > maxDepth {
			continue
		}
		if ownTurn {
			inner.user, inner.target = foe.model, u.target
		}
		var o outlook
		a.read(&o, inner, t.Do, 1)
		if ownTurn {
			taken += o.harm
		} else {
			dealt += o.harm / 2
		}
		for j := range t.Do {
			guards := false
			switch v := t.Do[j].Verb.(type) {
			case *rules.ChangeVerb:
				dealt += v.Extra.Mean(&u.values) + v.Add.Mean(&u.values)/10*bearer.pace
				taken -= v.Reduce.Mean(&u.values) / 2
				guards = v.Avoid || v.Halve
			case *rules.HealVerb:
				taken -= v.Heal.Mean(&u.values) / 2
			case *rules.TempHPVerb:
				taken -= v.TempHP.Mean(&u.values) / 2
			case *rules.DecoyVerb, *rules.ChanceVerb:
				guards = true
			case *rules.SaveVerb:
				guards = t.When&rules.Attacked != 0
			default:
			}
			if guards {
				taken -= a.pace[foe.side] / float64(a.heads[bearer.side]) / 3
			}
		}
	}
	return dealt, taken
}
