package panel

import (
	"math"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// care is what a spell or a feature can do for the hurt.
type care struct{ heals, stabilises, revives bool }

func careOf(o *combat.Option) (c care) {
	if o == nil || o.Known == nil || o.Known.Harmful() {
		return c
	}
	for _, s := range slices.Concat(o.Known.Do, o.Known.AgainSteps()) {
		c.heals = c.heals || rules.Is[*rules.HealVerb](&s)
		c.stabilises = c.stabilises || rules.Is[*rules.StabiliseVerb](&s)
		c.revives = c.revives || rules.Is[*rules.ReviveVerb](&s)
	}
	return c
}

func heals(o *combat.Option) bool { return careOf(o) != care{} }

// need returns how badly a creature needs some care, or 0 if that would do nothing for it. The dying come first, by
// their failed saves, then the stable, and then whoever lacks the greatest share of its hit points.
func (p *Panel) need(c *rules.Creature, given care) float64 {
	switch {
	case c.Out() && given.revives:
		return 10
	case c.Life() == rules.Dying && (given.heals || given.stabilises):
		return 3 + float64(c.Death.Failures)
	case c.Out() || !given.heals:
		return 0
	case c.HP == 0:
		return 2
	}
	lacks := max(0, 1-float64(c.HP)/float64(max(1, c.Maximum())))
	if !p.table.Audience.SeesHP(c.GMControlled()) { // the order must tell no more than the word for its health does
		return quarterOf(lacks)
	}
	return lacks
}

// quarterOf returns the middle of the quarter that a share is in. None stays none.
func quarterOf(share float64) float64 {
	if share == 0 {
		return 0
	}
	return math.Floor(share*4)/4 + 1.0/8
}

// inNeed lists the allies that some care would help, the neediest first.
func (p *Panel) inNeed(given care) []*rules.Creature {
	allies := filter(p.combatants(), func(c *rules.Creature) bool {
		return combat.Allied(c, p.Who) && p.need(c, given) > 0
	})
	sortBy(allies, func(c *rules.Creature) float64 { return -p.need(c, given) })
	return allies
}

func (p *Panel) hurtAllies() []*rules.Creature { return p.inNeed(care{heals: true}) }

// patients lists the allies that an option would help, the neediest first.
func (p *Panel) patients(o *combat.Option) []*rules.Creature {
	return filter(p.inNeed(careOf(o)), func(c *rules.Creature) bool {
		return o.Known.Reaches(c) && (c != p.Who || !o.Known.Targets.Other)
	})
}
