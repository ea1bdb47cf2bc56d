package rules

// General is the rules that the engine plays itself, as one edition has them. Those of conditions, weapons and the
// actions that everyone has are entries of their own.
type General struct {
	// ExhaustionHalves has a deep exhaustion halve the hit point maximum.
	ExhaustionHalves bool `json:"exhaustion-halves"`
	// HighestConcentrationDC is 0 for no limit.
	HighestConcentrationDC int `json:"highest-concentration-dc"`
	// HeavyNeeds is the score that a heavy weapon asks for: STR in melee, and DEX for a ranged one. With 0, it asks
	// its wielder to be Medium or larger.
	HeavyNeeds          int  `json:"heavy-needs"`
	ShieldNeedsTraining bool `json:"shield-needs-training"`
	OneSlotATurn        bool `json:"one-slot-a-turn"`
	// HidingNeedsMoreCover asks for three-quarters cover on a map, where half would otherwise do.
	HidingNeedsMoreCover bool `json:"hiding-needs-more-cover"`
	// SqueezingHinders gives one that squeezes disadvantage on attacks and DEX saves, and its attackers advantage.
	SqueezingHinders bool `json:"squeezing-hinders"`
	// KnockedOutHP is what a creature that is knocked out is left with.
	KnockedOutHP int `json:"knocked-out-hp"`

	// HitDiceBack is the percentage of a creature's hit dice that a long rest brings back, and LeastFromHitDie what
	// one of them heals at the least.
	HitDiceBack     int `json:"hit-dice-back"`
	LeastFromHitDie int `json:"least-from-hit-die"`
	// ShortRestNeedsHP keeps even a short rest from one who has 0 hit points.
	ShortRestNeedsHP bool `json:"short-rest-needs-hp"`
	// LongRestRestores has a long rest restore a lowered hit point maximum, and lowered scores.
	LongRestRestores bool `json:"long-rest-restores"`

	Budget Budget `json:"budget"`
}

// Budget is how an edition grades an encounter by its monsters' XP.
type Budget struct {
	// Bars has, for each level, the XP a character that lies between each grade and the next.
	Bars   map[int][]int `json:"bars"`
	Grades []string      `json:"grades"`
	// Ceilings puts an encounter that is just at a bar in the grade below it.
	Ceilings bool `json:"ceilings"`
	// Multiplies has the XP grow with the number of monsters.
	Multiplies bool `json:"multiplies"`
}

// ConcentrationDC returns the DC of the check that some damage calls for.
func (g *General) ConcentrationDC(damage int) int {
	dc := max(10, damage/2)
	if g.HighestConcentrationDC > 0 {
		return min(dc, g.HighestConcentrationDC)
	}
	return dc
}

// unwieldy returns why a creature is hindered with a heavy weapon, or "".
func (g *General) unwieldy(c *Creature, s *Strike) string {
	switch {
	case g.HeavyNeeds == 0 && c.SizeNow().Below(Medium):
		return "too small for a heavy weapon"
	case s.meleeWeapon && c.Score(STR) < g.HeavyNeeds:
		return "too little STR for a heavy weapon"
	case !s.meleeWeapon && c.Score(DEX) < g.HeavyNeeds:
		return "too little DEX for a heavy weapon"
	}
	return ""
}

// handlesShield reports whether the creature gains anything by one. That is assumed of one with no class.
func (r *reading) handlesShield() bool {
	if !r.General.ShieldNeedsTraining || r.has.Has(ShieldTraining) {
		return true
	}
	for _, cl := range r.c.Classes {
		if class := r.Of(r.c).Class(cl.Class); class != nil && class.Shield {
			return true
		}
	}
	heaviest, known := r.training(r.c)
	return !known || heaviest >= MediumWeight
}
