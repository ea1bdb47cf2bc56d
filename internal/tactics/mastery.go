package tactics

import (
	"math"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file values what a weapon does by where creatures stand, which no appraisal knows.

// followsUp reports whether a feature is a further attack that some weapon of an arsenal leads to.
func followsUp(known *rules.Known, arsenal []rules.Armed) bool {
	switch known.FollowsWith() {
	case rules.SecondLightWeapon:
		return slices.ContainsFunc(arsenal, isLight)
	case rules.CleavingWeapon:
		return slices.ContainsFunc(arsenal, cleaves)
	}
	return false
}

func isLight(a rules.Armed) bool {
	return len(a.Strikes) == 1 && a.Strikes[0].Facts.Tags.Has(rules.LightWeapon)
}

func cleaves(a rules.Armed) bool {
	return len(a.Strikes) == 1 && a.Strikes[0].Mastery != nil && a.Strikes[0].Mastery.Cleaves
}

// cleaveWorth returns the damage that some swings at a foe should carry on to one beside it.
func (t *Tactician) cleaveWorth(m *power, o *appraisal, foe *fighter, swings float64) float64 {
	if o.cleave == 0 {
		return 0
	}
	for _, other := range t.foes {
		if other != foe && (t.board == nil || other.box.Within(foe.box, grid.Feet)) && !t.bestLeftAlone(other) {
			someHit := 1 - math.Pow(1-o.damageChance, swings)
			return someHit * min(float64(other.HP), t.appraisal(m, 0, t.who.kind, other.kind).cleave)
		}
	}
	return 0
}

// pushWorth returns the damage that a push should spare the creature's side, by leaving a foe unable to get at anyone.
func (t *Tactician) pushWorth(o *appraisal, foe *fighter) float64 {
	if o.pushFeet == 0 || t.board == nil {
		return 0
	}
	threat := t.match(foe.kind, t.who.kind)
	if threat.blow == nil {
		return 0
	}
	nearest := foe.feet
	for _, friend := range t.friends {
		if friend.HP > 0 {
			nearest = min(nearest, t.board.Distance(friend.box, foe.box))
		}
	}
	spare := t.book.Speed(foe.Creature).Total + threat.blow.near - nearest
	if spare < 0 || spare >= o.pushFeet {
		return 0
	}
	return o.pushChance * max(0, threat.blowDamage-threat.boltDamage) * t.caution(t.who.kind.side)
}
