package view

import (
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// Result is a reply's facts, for the console's scripts. It hides nothing, and never goes to Discord.
// Its JSON is a public interface.
type Result struct {
	Creature  *CreatureResult  `json:"creature,omitempty"`
	Attacks   []AttackResult   `json:"attacks,omitempty"`
	Total     *int             `json:"total,omitempty"`
	Imported  []string         `json:"imported,omitzero"`
	Skipped   []string         `json:"skipped,omitzero"`
	Encounter *EncounterResult `json:"encounter,omitempty"`
	Saves     []SaveResult     `json:"saves,omitempty"`
	Odds      *OddsResult      `json:"odds,omitempty"`
	Ranking   []RankResult     `json:"ranking,omitempty"`
	Choices   []string         `json:"choices,omitzero"`
	// Files are the paths at which the console saved the attachments.
	Files []string `json:"files,omitempty"`
}

// CreatureResult is a creature as it is after a command.
type CreatureResult struct {
	Name       string                `json:"name"`
	HP         int                   `json:"hp"`
	MaxHP      int                   `json:"max_hp"`
	TempHP     int                   `json:"temp_hp"`
	Life       rules.Life            `json:"life"`
	Speed      int                   `json:"speed"`
	Stagger    int                   `json:"stagger"`
	MaxStagger int                   `json:"max_stagger"`
	Momentum   int                   `json:"momentum"`
	Prone      bool                  `json:"prone"`
	Conditions []rules.ConditionName `json:"conditions"`
	DeathSaves rules.Death           `json:"death_saves,omitzero"`
	Defence    []LayerResult         `json:"defence"`
	Attacks    []SavedAttackResult   `json:"attacks"`
}

// LayerResult is a layer of defence. One that catches every hit has no Below.
type LayerResult struct {
	Layer rules.LayerKind `json:"layer"`
	Below *int            `json:"below,omitempty"`
	DR    int             `json:"dr"`
}

// SavedAttackResult is a saved attack. HitDice is the whole bonus, if it has dice in it.
type SavedAttackResult struct {
	Name    string      `json:"name"`
	ToHit   int         `json:"to_hit"`
	HitDice dice.Expr   `json:"to_hit_dice,omitzero"`
	Damage  dice.Damage `json:"damage"`
	Routine []string    `json:"routine,omitempty"`
}

// AttackResult is one swing.
type AttackResult struct {
	Outcome rules.Outcome     `json:"outcome"`
	Total   int               `json:"total"`
	Layers  []rules.LayerKind `json:"layers"`
	DR      int               `json:"dr"`
	HP      int               `json:"hp"`
	Stagger int               `json:"stagger"`
}

// EncounterResult is the turn order.
type EncounterResult struct {
	Round int      `json:"round"`
	Turn  string   `json:"turn"`
	Order []string `json:"order"`
}

// SaveResult is one target's save.
type SaveResult struct {
	Name  string `json:"name"`
	Saved bool   `json:"saved"`
	DR    int    `json:"dr"`
	HP    int    `json:"hp"`
}

// OddsResult is the odds of one use of an attack. MeanToDrop is nil if the target never drops.
type OddsResult struct {
	Outcomes     map[rules.Outcome]float64 `json:"outcomes"`
	Damage       []float64                 `json:"damage"`
	MeanHP       float64                   `json:"mean_hp"`
	MeanStagger  float64                   `json:"mean_stagger"`
	MeanToDrop   *float64                  `json:"mean_attacks_to_drop"`
	MedianToDrop int                       `json:"median_attacks_to_drop,omitzero"`
	P90ToDrop    int                       `json:"p90_attacks_to_drop,omitzero"`
}

// RankResult is one row of a comparison: an armour or a ruleset.
type RankResult struct {
	Name       string   `json:"name"`
	Current    bool     `json:"current"`
	MeanHP     float64  `json:"mean_hp"`
	MeanToDrop *float64 `json:"mean_attacks_to_drop"`
}

func (v View) creatureResult(c *rules.Creature) *CreatureResult {
	r := &CreatureResult{
		Name: c.Name, HP: c.HP, MaxHP: c.MaxHP, TempHP: c.TempHP, Life: c.Life(), Speed: v.rules.Speed(c).Total(),
		Stagger: c.Stagger(), MaxStagger: c.MaxStagger().Total(), Momentum: c.Momentum, Prone: c.Prone, DeathSaves: c.Death,
		Conditions: []rules.ConditionName{}, Attacks: []SavedAttackResult{},
	}
	for _, k := range c.Conditions {
		r.Conditions = append(r.Conditions, k.Name)
	}
	for _, layer := range v.rules.Defence(c, rules.Situation{}) {
		l := LayerResult{Layer: layer.Kind, DR: layer.DR.Total()}
		if layer.Below != nil {
			l.Below = new(layer.Below.Total())
		}
		r.Defence = append(r.Defence, l)
	}
	for _, a := range c.Attacks {
		saved := SavedAttackResult{Name: a.Name, Routine: a.Routine}
		if a.Routine == nil {
			strike := c.Strikes(a)[0]
			if saved.Damage = strike.Damage; a.Save == nil {
				saved.ToHit = strike.ToHit.Fixed()
			}
			if strike.ToHit.HasDice() {
				saved.HitDice = strike.ToHit
			}
		}
		r.Attacks = append(r.Attacks, saved)
	}
	return r
}

// of records in the reply's result which creature it is about.
func (v View) of(c *rules.Creature, r Reply) Reply {
	r.Result.Creature = v.creatureResult(c)
	return r
}
