package rules

// HideVerb sets its target's Stealth against its foes' passive Perception. Under Pass, "dc" is the check's total.
type HideVerb struct {
	Hide bool `json:"hide"`
	// DC, if given, is what the check must reach, whoever is looking.
	DC int `json:"dc,omitzero"`
	FailOrPass
}

func (*HideVerb) keys() []string { return []string{"hide"} }

// Passive returns what a creature's check with a skill comes to when it is not trying.
func (b *Book) Passive(c *Creature, skill SkillName, against *Creature) int {
	const base, forMode = 10, 5
	check := b.Quiet().AbilityCheck(c, skill.Ability(), skill, Occasion{Other: against})
	total := base + check.Bonus.Total
	for _, boost := range check.Boosts {
		total += boost.Flat
	}
	switch check.Circumstances.Mode() {
	case Advantage:
		total += forMode
	case Disadvantage:
		total -= forMode
	}
	return total
}
