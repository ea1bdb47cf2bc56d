package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// ConditionName is one of the known conditions, or free text that is only shown.
type ConditionName string

// The conditions that code names. Prone is kept as Vitals.Prone, never in the list.
const (
	Prone         ConditionName = "prone"
	Unconscious   ConditionName = "unconscious"
	Petrified     ConditionName = "petrified"
	Exhaustion    ConditionName = "exhaustion"
	Dodging       ConditionName = "dodging"
	Raging        ConditionName = "raging"
	Concentrating ConditionName = "concentrating"
)

// Condition is a condition on a creature.
type Condition struct {
	Name ConditionName `json:"name"`
	// Rounds is how many are left, or 0 for a condition that lasts until removed.
	Rounds int `json:"rounds,omitzero"`
	// Anchor is the creature at the start of whose turn a round is counted off. With none in
	// the encounter, it is counted as each round starts.
	Anchor ID `json:"anchor,omitzero"`
	// Level is exhaustion's.
	Level int `json:"level,omitzero"`
}

// effects is what a condition does to rolls.
type effects struct {
	attacks  Mode // on its own attack rolls
	attacked Mode // on rolls against it
	dexSaves Mode
	// helpless makes melee hits critical; limp fails STR and DEX saves; held is speed 0.
	incapacitated, helpless, limp, held bool
}

var conditionEffects = map[ConditionName]effects{
	"blinded":       {attacks: Disadvantage, attacked: Advantage},
	"charmed":       {},
	"deafened":      {},
	"frightened":    {attacks: Disadvantage},
	"grappled":      {held: true},
	"incapacitated": {incapacitated: true},
	"invisible":     {attacks: Advantage, attacked: Disadvantage},
	"paralysed":     {attacked: Advantage, incapacitated: true, helpless: true, limp: true, held: true},
	Petrified:       {attacked: Advantage, incapacitated: true, limp: true, held: true},
	"poisoned":      {attacks: Disadvantage},
	"restrained":    {attacks: Disadvantage, attacked: Advantage, dexSaves: Disadvantage, held: true},
	"stunned":       {attacked: Advantage, incapacitated: true, limp: true, held: true},
	Unconscious:     {attacked: Advantage, incapacitated: true, helpless: true, limp: true},
	Dodging:         {attacked: Disadvantage, dexSaves: Advantage},

	Prone: {}, Exhaustion: {}, Raging: {}, Concentrating: {}, ConditionName(MageArmour): {}, ConditionName(Barkskin): {},
}

// KnownConditions lists the conditions that the rules understand, in alphabetical order.
func KnownConditions() []ConditionName { return slices.Sorted(maps.Keys(conditionEffects)) }

var conditionSpellings = strings.NewReplacer(" ", "-", "armor", "armour", "paralyz", "paralys")

var conditionAliases = map[string]ConditionName{
	"rage": Raging, "dodge": Dodging, "concentration": Concentrating, "exhausted": Exhaustion,
}

// ParseCondition returns the known condition that typed spells or begins, or else typed as free
// text. Exhaustion may have its level after it.
func ParseCondition(typed string) (k Condition, known bool, err error) {
	text, err := names.Clean(typed)
	if err != nil {
		return k, false, err
	}
	bare, level := names.Group(names.Fold(text))
	key, all := conditionSpellings.Replace(bare), KnownConditions()
	name := conditionAliases[key]
	if i, ok := names.Find(key, names.Strings(all)); name == "" && ok && len(key) >= 3 {
		name = all[i]
	}
	if name == "" || level > 0 && name != Exhaustion {
		return Condition{Name: ConditionName(text)}, false, nil
	}
	return Condition{Name: name, Level: level}, true, nil
}

func (c *Creature) conditionIndex(name ConditionName) int {
	return slices.IndexFunc(c.Conditions, func(k Condition) bool { return names.Same(string(k.Name), string(name)) })
}

// Has reports whether the creature has a condition.
func (c *Creature) Has(name ConditionName) bool {
	return name == Prone && c.Prone || c.conditionIndex(name) >= 0
}

func (c *Creature) firstWith(effect func(effects) bool) ConditionName {
	for _, condition := range c.Conditions {
		if effect(conditionEffects[condition.Name]) {
			return condition.Name
		}
	}
	return ""
}

// Incapacitated returns the condition that keeps the creature from acting, if it has one.
func (c *Creature) Incapacitated() ConditionName {
	return c.firstWith(func(e effects) bool { return e.incapacitated })
}

func (c *Creature) exhaustion() int {
	if i := c.conditionIndex(Exhaustion); i >= 0 {
		return c.Conditions[i].Level
	}
	return 0
}

// AddCondition puts a condition on the creature, in place of one of the same name. Exhaustion without a level deepens.
func (c *Creature) AddCondition(k Condition) error {
	const roomForUnconscious = 1
	if k.Name != Prone && !c.Has(k.Name) && len(c.Conditions)+roomForUnconscious >= MaxConditions {
		return refusal.Newf("%s has %d conditions, which is the limit. Use `/condition remove` first.", c.Name, len(c.Conditions))
	}
	if k.Name == Exhaustion {
		k.Level = min(6, cmp.Or(k.Level, c.exhaustion()+1))
	}
	c.gain(k)
	return nil
}

func (c *Creature) gain(k Condition) {
	if k.Name == Prone || k.Name == Unconscious {
		c.fall()
	}
	if k.Name == Prone {
		return
	}
	c.drop(k.Name)
	if conditionEffects[k.Name].incapacitated {
		c.drop(Concentrating)
		c.drop(Dodging)
	}
	if k.Name == Unconscious {
		c.drop(Raging)
		k.Rounds = bonusIf(c.HP > 0, k.Rounds)
	}
	c.Conditions = append(c.Conditions, k)
}

func (c *Creature) drop(name ConditionName) {
	if i := c.conditionIndex(name); i >= 0 {
		c.Conditions = slices.Delete(c.Conditions, i, i+1)
	}
}

// RemoveCondition takes a condition off. Removing prone is standing up.
func (r Rules) RemoveCondition(c *Creature, name ConditionName) error {
	switch {
	case name == Prone:
		return r.Stand(c)
	case name == Unconscious && c.HP == 0 && !c.IsMonster():
		return refusal.Newf("%s is at 0 hit points, and wakes only with `/heal`.", c.Name)
	}
	c.drop(name)
	return nil
}

// CountRound takes a round off each timed condition that is due, and returns those that ran out.
func (c *Creature) CountRound(due func(anchor ID) bool) (ended []ConditionName) {
	for i := range c.Conditions {
		if k := &c.Conditions[i]; k.Rounds > 0 && due(k.Anchor) {
			if k.Rounds--; k.Rounds == 0 {
				ended = append(ended, k.Name)
			}
		}
	}
	for _, name := range ended {
		c.drop(name)
	}
	return ended
}
