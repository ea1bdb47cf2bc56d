package tactics

import (
	"math"

	"gambeson/internal/odds"
	"gambeson/internal/rules"
)

// addEffect weighs an effect by trying it on: how much more damage would its bearer deal in a round, and how much
// more take?
func (t *Tactician) addEffect(o *appraisal, effect *odds.LikelyEffect, user, bearer *kind) {
	v, from := effect.Verb, &effect.From
	brings := v.Condition.Without(t.book.Immunities(bearer.model, rules.Occasion{Facts: from.Facts, Other: user.model}))
	if v.Condition != "" && brings == "" {
		return
	}
	changed := new(rules.Creature)
	changed.Reset(bearer.model)
	changed.Effects = []rules.Effect{{
		Name: from.Name, Feature: true, Imposes: brings, Own: &v.Lasting, Scale: from.Values.Scale,
		Source: user.model.ID,
	}}
	t.book.Link(&changed.Effects[0])

	dealt, taken := t.triggered(effect, bearer)
	dealt += t.damageDealt(bearer.usual, bearer, changed) - bearer.dpr
	taken += t.damageTaken(bearer, changed, user) - t.damageTaken(bearer, bearer.model, user)

	// One that can hardly move is out of the fight, unless that comes of latching on to its prey.
	if bearer.side == user.side && !from.Rider && 2*t.book.Speed(changed).Total < bearer.model.Speed {
		dealt = taken - 2*bearer.dpr
	}

	caution := t.caution(user.side)
	perRound := dealt - caution*taken
	if bearer.side != user.side {
		perRound = taken - caution*dealt
		o.exposes = o.exposes || dealt > -negligible
	}
	into := &o.onUser
	if effect.Who == rules.OnTarget {
		into = &o.onTarget
		o.brings = o.brings.With(brings)
	}
	chance := min(1, effect.Chance)
	into.add(perRound*chance, duration(effect))
	if v.Worsens != "" && bearer.side != user.side { // it may well come to the end of the bearer's fight
		lost := math.Pow(effect.FailChance, float64(max(1, v.Tally)))
		into.later += chance * lost * float64(bearer.model.HP)
	}
}

// duration returns how many rounds an effect is likely to tell for.
func duration(effect *odds.LikelyEffect) float64 {
	s, rounds := effect.Verb, horizon
	switch {
	case s.Condition == rules.Prone.Set() && s.Modifiers == nil:
		return 0.3 // it stands up before it acts
	case s.Ends&rules.EndsOnAttack != 0, usedOnce(&s.Lasting):
		return 0.5
	case s.Until != "":
		return 1
	case s.Lasts > 0:
		rounds = min(rounds, int(s.Lasts))
	case effect.Rounds > 0:
		rounds = min(rounds, effect.Rounds)
	}
	const undisturbed = 0.6
	stays := 1.0
	if s.Repeat&(rules.TurnStart|rules.TurnEnd) != 0 {
		stays = effect.FailChance
	}
	if !s.Escape.IsZero() {
		stays *= undisturbed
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
	return len(l.Modifiers) > 0 && l.Modifiers[0].Once == rules.OnceOnly ||
		len(l.Triggers) > 0 && l.Triggers[0].Once == rules.OnceOnly
}

// damageDealt returns the damage that a creature of some kind deals in a round with one power, which may be nil.
func (t *Tactician) damageDealt(m *power, k *kind, c *rules.Creature) (damage float64) {
	if m == nil || t.book.Incapacitated(c) != "" {
		return 0
	}
	foes := t.typical[1-k.side]
	for _, foe := range foes {
		damage += t.damageOf(m, c, foe.model)
	}
	return damage / float64(len(foes))
}

// damageTaken returns the damage that a creature of some kind takes in a round.
// Its foes share themselves out, except for the one that has marked it.
func (t *Tactician) damageTaken(k *kind, c *rules.Creature, marker *kind) (damage float64) {
	foes := t.typical[1-k.side]
	each := float64(t.headcount[1-k.side]) / float64(len(foes)) / float64(max(1, t.headcount[k.side]))
	if marker.side != k.side && marker.usual != nil {
		damage = t.damageOf(marker.usual, marker.model, c)
		each = float64(t.headcount[marker.side]-1) / float64(len(foes)) / 2
	}
	for _, foe := range foes {
		if foe.usual != nil && (foe != marker || len(foes) == 1) {
			damage += each * t.damageOf(foe.usual, foe.model, c)
		}
	}
	return damage
}

// weighedMoments are those whose triggers the tactician can put a worth on.
const weighedMoments = rules.TurnStart | rules.TurnEnd | rules.Attacking | rules.Attacked | rules.Hitting | rules.Struck

// triggered returns what an effect's triggers add to the damage that its bearer deals and takes in a round.
// It takes each moment to come once a round, and a roll to go either way.
func (t *Tactician) triggered(effect *odds.LikelyEffect, bearer *kind) (dealt, taken float64) {
	foe := t.typical[1-bearer.side][0]
	for i := range effect.Verb.Triggers {
		trigger, use := &effect.Verb.Triggers[i], effect.From
		use.Rider = false
		switch {
		case trigger.When&weighedMoments == 0:
			continue
		case trigger.When&(rules.TurnStart|rules.TurnEnd) != 0: // it is done to the bearer
			use.User = foe.model
			taken += t.odds.Steps(use, trigger.Do, bearer.model).Damage
		default:
			use.User = bearer.model
			dealt += t.odds.Steps(use, trigger.Do, foe.model).Damage / 2
		}
		for j := range trigger.Do {
			guards := false
			switch v := trigger.Do[j].Verb.(type) {
			case *rules.ChangeVerb:
				dealt += v.Extra.Mean(&use.Values) + v.Add.Mean(&use.Values)/10*bearer.dpr
				taken -= v.Reduce.Mean(&use.Values) / 2
				guards = v.Avoid || v.Halve
			case *rules.HealVerb:
				taken -= v.Heal.Mean(&use.Values) / 2
			case *rules.TempHPVerb:
				taken -= v.TempHP.Mean(&use.Values) / 2
			case *rules.DecoyVerb, *rules.ChanceVerb:
				guards = true
			case *rules.SaveVerb:
				guards = trigger.When&rules.Attacked != 0
			default:
			}
			if guards {
				taken -= t.dpr[foe.side] / float64(max(1, t.headcount[bearer.side])) / 3
			}
		}
	}
	return dealt, taken
}
