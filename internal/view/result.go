package view

import (
	"cmp"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/forecast"
	"gambeson/internal/rules"
)

// Result is a reply's facts, for the console's scripts. It hides nothing, and never goes to Discord.
// Its JSON is a public interface.
type Result struct {
	Creature  *CreatureResult      `json:"creature,omitempty"`
	Attacks   []AttackResult       `json:"attacks,omitempty"`
	Total     *int                 `json:"total,omitempty"`
	Imported  []string             `json:"imported,omitzero"`
	Skipped   []string             `json:"skipped,omitzero"`
	Encounter *EncounterResult     `json:"encounter,omitempty"`
	Saves     []SaveResult         `json:"saves,omitempty"`
	Caught    []string             `json:"caught,omitzero"`
	Map       *MapResult           `json:"map,omitempty"`
	Checks    []CheckResult        `json:"checks,omitempty"`
	Odds      *OddsResult          `json:"odds,omitempty"`
	Ranking   []RankResult         `json:"ranking,omitempty"`
	Forecast  *forecast.Forecast   `json:"forecast,omitempty"`
	Forecasts []*forecast.Forecast `json:"forecasts,omitempty"`
	Count     int                  `json:"count,omitzero"`
	Choices   []string             `json:"choices,omitzero"`
	// Files are the paths at which the console saved the attachments.
	Files []string `json:"files,omitempty"`
}

// CreatureResult is a creature as it is after a command.
type CreatureResult struct {
	Name       string                  `json:"name"`
	HP         int                     `json:"hp"`
	MaxHP      int                     `json:"max_hp"`
	TempHP     int                     `json:"temp_hp"`
	Life       rules.Life              `json:"life"`
	Speed      int                     `json:"speed"`
	Stagger    int                     `json:"stagger"`
	MaxStagger int                     `json:"max_stagger"`
	Momentum   int                     `json:"momentum"`
	Prone      bool                    `json:"prone"`
	Conditions []string                `json:"conditions"`
	Effects    []string                `json:"effects"`
	DeathSaves rules.Death             `json:"death_saves,omitzero"`
	Defence    []LayerResult           `json:"defence"`
	Attacks    []SavedAttackResult     `json:"attacks"`
	Slots      []int                   `json:"slots,omitempty"`
	Uses       map[string]int          `json:"uses,omitempty"`
	Level      int                     `json:"level,omitzero"`
	Classes    map[rules.ClassName]int `json:"classes,omitempty"`
	Scores     map[rules.Ability]int   `json:"scores"`
	*PlaceResult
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
	Mode    rules.Mode        `json:"mode,omitzero"`
	// Distance is in feet, and is known only on a map.
	Distance int    `json:"distance,omitzero"`
	Cover    string `json:"cover,omitzero"`
	Flanked  bool   `json:"flanked"`
}

// EncounterResult is the turn order.
type EncounterResult struct {
	Round int      `json:"round"`
	Turn  string   `json:"turn"`
	Order []string `json:"order"`
}

// SaveResult is one target's save.
type SaveResult struct {
	Name  string     `json:"name"`
	Saved bool       `json:"saved"`
	DR    int        `json:"dr"`
	HP    int        `json:"hp"`
	Total int        `json:"total"`
	Mode  rules.Mode `json:"mode,omitzero"`
}

// CheckResult is one ability check. Passed is nil if it was against nothing.
type CheckResult struct {
	Name   string     `json:"name"`
	Total  int        `json:"total"`
	Mode   rules.Mode `json:"mode,omitzero"`
	Passed *bool      `json:"passed,omitempty"`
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
	LeftOut      []string                  `json:"left_out,omitempty"`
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
		Name: c.Name, HP: c.HP, MaxHP: c.Maximum(), TempHP: c.TempHP, Life: c.Life(), Speed: v.book.Speed(c).Total,
		Stagger: v.book.Stagger(c), MaxStagger: v.book.MaxStagger(c).Total, Momentum: c.Momentum,
		Prone: c.Prone, DeathSaves: c.Death,
		Conditions: c.ConditionNames(), Effects: c.FeatureNames(), Attacks: []SavedAttackResult{}, Level: c.Level,
		Uses: map[string]int{}, Classes: map[rules.ClassName]int{}, Scores: map[rules.Ability]int{},
		PlaceResult: v.placeResult(c),
	}
	for _, layer := range v.book.Defence(c, rules.Situation{}).Layers() {
		l := LayerResult{Layer: layer.Kind, DR: layer.DR.Total}
		if !layer.Always {
			l.Below = new(layer.Below.Total)
		}
		r.Defence = append(r.Defence, l)
	}
	for _, a := range v.book.Arsenal(c) {
		if a.Name == a.Base {
			r.Attacks = append(r.Attacks, v.savedAttackResult(c, &a))
		}
	}
	kit := v.book.Kit(c)
	for level := 1; level <= kit.HighestSlot(c); level++ {
		r.Slots = append(r.Slots, kit.SlotsLeft(c, level))
	}
	for _, known := range kit.Counted() {
		r.Uses[known.Name] = known.Left(c)
	}
	for _, cl := range c.Classes {
		r.Classes[cl.Class] = cl.Level
	}
	for _, a := range rules.Abilities {
		r.Scores[a] = c.Score(a)
	}
	return r
}

func (v View) savedAttackResult(c *rules.Creature, a *rules.Armed) SavedAttackResult {
	saved := SavedAttackResult{Name: a.Name, Routine: a.Routine, Damage: a.Damage}
	if a.Routine != nil || a.Save != nil {
		return saved
	}
	var toHit dice.Expr
	toHit, saved.Damage = v.book.Standing(c, &a.Strikes[0])
	saved.ToHit = toHit.Fixed()
	if toHit.HasDice() {
		saved.HitDice = toHit
	}
	return saved
}

// withCreature records in the reply's result which creature it is about.
func (v View) withCreature(c *rules.Creature, r Reply) Reply {
	if v.scripted {
		r.Result.Creature = v.creatureResult(c)
	}
	return r
}

// withRolls records in the reply's result the attacks, saves and checks among some events.
func (v View) withRolls(events []combat.Event, r Reply) Reply {
	if !v.scripted {
		return r
	}
	for _, event := range events {
		switch e := event.(type) {
		case *combat.Attacked:
			attack := AttackResult{
				e.Outcome, e.Total, e.Caught(), e.DR(), e.HP, e.Stagger, e.Roll.Circumstances.Mode(),
				e.Strike.Distance, coverName(e.Strike.Cover), e.Strike.Flanked,
			}
			r.Result.Attacks = append(r.Result.Attacks, attack)
		case *combat.Saved:
			w := cmp.Or(e.Wound, &combat.Wound{})
			save := SaveResult{e.Who.Name, e.Passed, w.DR(), w.HP, e.Total, e.Check.Circumstances.Mode()}
			r.Result.Saves = append(r.Result.Saves, save)
		case *combat.AreaPlaced:
			all := append(caughtNames(e.Caught), r.Result.Caught...)
			slices.Sort(all)
			r.Result.Caught = slices.Compact(all)
		case *combat.CheckRolled:
			check := CheckResult{Name: e.Who.Name, Total: e.Total, Mode: e.Check.Circumstances.Mode()}
			if e.DC != 0 || e.Against != nil {
				check.Passed = &e.Passed
			}
			r.Result.Checks = append(r.Result.Checks, check)
		}
	}
	return r
}
