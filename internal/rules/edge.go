package rules

// Mode is how a d20 is rolled. The zero Mode is one die.
type Mode string

// The modes that roll two dice.
const (
	Advantage    Mode = "advantage"
	Disadvantage Mode = "disadvantage"
)

// Modes lists them.
var Modes = []Mode{Advantage, Disadvantage}

// Edge is one reason for advantage or disadvantage. Why is empty if the user just asked for it.
type Edge struct {
	Mode Mode   `json:"mode"`
	Why  string `json:"why,omitzero"`
}

// Edges are all the reasons that bear on one roll.
type Edges []Edge

// With returns the edges and one more, unless its mode is zero.
func (edges Edges) With(mode Mode, why string) Edges {
	if mode == "" {
		return edges
	}
	return append(edges[:len(edges):len(edges)], Edge{mode, why})
}

// Mode returns how the die is rolled: any advantage cancels any disadvantage.
func (edges Edges) Mode() Mode {
	var mode Mode
	for _, edge := range edges {
		if mode != "" && edge.Mode != mode {
			return ""
		}
		mode = edge.Mode
	}
	return mode
}

func modeIf(applies bool, mode Mode) Mode {
	if applies {
		return mode
	}
	return ""
}

// conditionEdges collects one kind of effect from the creature's conditions.
func (c *Creature) conditionEdges(whose string, mode func(effects) Mode) Edges {
	var edges Edges
	for _, k := range c.Conditions {
		if k.Name == Dodging && c.firstWith(func(e effects) bool { return e.held || e.incapacitated }) != "" {
			continue
		}
		edges = edges.With(mode(conditionEffects[k.Name]), whose+string(k.Name))
	}
	return edges
}

// EdgesAsAttacker returns what the creature's own state does to its attack rolls.
func (c *Creature) EdgesAsAttacker() Edges {
	return c.conditionEdges("attacker ", func(e effects) Mode { return e.attacks }).
		With(modeIf(c.Prone, Disadvantage), "attacker prone").
		With(modeIf(c.exhaustion() >= 3, Disadvantage), "attacker's exhaustion")
}

func (c *Creature) edgesAsTarget(ranged bool) Edges {
	return c.conditionEdges("target ", func(e effects) Mode { return e.attacked }).
		With(modeIf(c.Prone && !ranged, Advantage), "target prone").
		With(modeIf(c.Prone && ranged, Disadvantage), "target prone")
}

// Check is a d20 roll that is not an attack, ready to be rolled.
type Check struct {
	Bonus Sum
	Edges Edges
	// Fails is the condition that fails the check outright, if there is one.
	Fails ConditionName
}

// SavingThrow returns the creature's save with an ability.
func (c *Creature) SavingThrow(a Ability) Check {
	check := Check{Bonus: c.Bonus(c.Saves[a], a)}
	check.Edges = c.conditionEdges("", func(e effects) Mode { return modeIf(a == DEX, e.dexSaves) }).
		With(modeIf(a == STR && c.Has(Raging), Advantage), string(Raging)).
		With(modeIf(c.exhaustion() >= 3, Disadvantage), string(Exhaustion))
	if a == STR || a == DEX {
		check.Fails = c.firstWith(func(e effects) bool { return e.limp })
	}
	return check
}

// Concentration returns the save that keeps a spell going.
func (r Rules) Concentration(c *Creature) Check {
	check := c.SavingThrow(CON)
	check.Edges = check.Edges.With(modeIf(r.Drawbacks(c).Distracting, Disadvantage), "lightweight armour without proficiency")
	return check
}

// Initiative returns the Dexterity check that opens a fight.
func (r Rules) Initiative(c *Creature) Check {
	return Check{
		Bonus: c.Bonus(Skill{}, DEX),
		Edges: Edges{}.With(modeIf(r.Drawbacks(c).Clunky, Disadvantage), "clunky armour").
			With(modeIf(c.Has("poisoned"), Disadvantage), "poisoned").
			With(modeIf(c.exhaustion() >= 1, Disadvantage), string(Exhaustion)),
	}
}
