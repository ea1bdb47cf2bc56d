package rules

// House is the default ruleset: the layered rules, and what the armour stops staggers you.
//
// Only half of what is stopped staggers, and footwork never lowers armour AC. With all of it
// staggering against every layer, plate would be far worse than it is in plain fifth edition.
const House Ruleset = "house"

var houseRules = ruleset{
	name:      House,
	about:     "One roll against dodge, shield and armour. Their DR stacks, and what it stops staggers you.",
	mechanics: layeredRules.mechanics | Stagger | StoppedStaggers | Flanking | EtherealAttacks | WeaponLikeSaves,
	drIgnores: dodgeRules.drIgnores,
	defence: func(r reading, s Situation, d *Defence) {
		momentum := r.momentum(s) * r.Figure(MomentumShare) / 100
		footwork := r.nothing().plus(momentum, "momentum").plus(-r.StaggerPenalty(r.c), "stagger")
		r.threeLayers(s, footwork, !s.Flanked, d)
	},
	harm: func(d *Damage, c Contact, amounts []int) Harm {
		h, jarring := d.reduce(c, amounts)
		h.Stagger = jarring * d.book.Figure(StaggerPercent) / 100
		return h
	},
}
