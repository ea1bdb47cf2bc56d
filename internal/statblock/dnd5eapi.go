package statblock

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

type apiMonster struct {
	Size       string `json:"size"`
	ArmorClass []struct {
		Type  string    `json:"type"`
		Value loose     `json:"value"`
		Desc  string    `json:"desc"`
		Armor []apiLink `json:"armor"`
	} `json:"armor_class"`
	HitPoints     loose            `json:"hit_points"`
	HitPointsRoll string           `json:"hit_points_roll"`
	Speed         map[string]loose `json:"speed"`

	Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma loose

	Proficiencies []struct {
		Value       loose   `json:"value"`
		Proficiency apiLink `json:"proficiency"`
	} `json:"proficiencies"`
	Resistances     []string          `json:"damage_resistances"`
	Immunities      []string          `json:"damage_immunities"`
	Vulnerabilities []string          `json:"damage_vulnerabilities"`
	ConditionImmune []json.RawMessage `json:"condition_immunities"`
	CR              loose             `json:"challenge_rating"`
	Traits          []apiAction       `json:"special_abilities"`
	Actions         []apiAction       `json:"actions"`
	Reactions       []apiAction       `json:"reactions"`
	Legendary       []apiAction       `json:"legendary_actions"`
}

type apiLink struct {
	Index string `json:"index"`
	Name  string `json:"name"`
}

type apiAction struct {
	Name        string `json:"name"`
	Desc        string `json:"desc"`
	AttackBonus loose  `json:"attack_bonus"`
	Damage      []struct {
		Type apiLink `json:"damage_type"`
		Dice string  `json:"damage_dice"`
	} `json:"damage"`
	Usage struct {
		Recharge loose `json:"min_value"`
	} `json:"usage"`
	Steps   []apiStep `json:"actions"`
	Options struct {
		From struct {
			Options []apiStep `json:"options"`
		} `json:"from"`
	} `json:"action_options"`
}

type apiStep struct {
	Name  string    `json:"action_name"`
	Count loose     `json:"count"`
	Type  string    `json:"type"`
	Items []apiStep `json:"items"`
}

func (b *block) readAPI(record json.RawMessage) error {
	var m apiMonster
	if err := json.Unmarshal(record, &m); err != nil {
		return err
	}
	b.size, b.hp, b.hitDice, b.cr = m.Size, m.HitPoints.number(), m.HitPointsRoll, string(m.CR)
	b.scores = rules.Scores{m.Strength.number(), m.Dexterity.number(), m.Constitution.number(), m.Intelligence.number(), m.Wisdom.number(), m.Charisma.number()}
	b.resist, b.immune, b.vulnerable = m.Resistances, m.Immunities, m.Vulnerabilities
	b.conditionImmune = len(m.ConditionImmune) > 0
	for i, ac := range m.ArmorClass { // the entry that lists items is the printed one; later ones are spells and the like
		if i == 0 || len(ac.Armor) > 0 {
			b.ac, b.acFrom = ac.Value.number(), cmp.Or(ac.Desc, ac.Type)
			for _, item := range ac.Armor {
				b.acFrom += ", " + cmp.Or(item.Name, item.Index)
			}
		}
	}
	for mode, speed := range m.Speed {
		if feet, ok := numberIn(string(speed)); ok {
			b.addSpeed(strings.ToLower(mode), feet)
		}
	}
	for _, p := range m.Proficiencies {
		index := strings.ToLower(p.Proficiency.Index)
		if skill, ok := strings.CutPrefix(index, "skill-"); ok {
			b.skills[skill] = p.Value.number()
		} else {
			b.saves[strings.TrimPrefix(index, "saving-throw-")] = p.Value.number()
		}
	}
	for _, trait := range m.Traits {
		b.traits = append(b.traits, feature{name: trait.Name, text: trait.Desc})
	}
	for _, action := range slices.Concat(m.Actions, m.Reactions, m.Legendary) {
		b.actions = append(b.actions, action.features()...)
	}
	return nil
}

// features trusts the prose over the fields, which lack riders and alternatives and hold some mistakes.
func (a apiAction) features() []feature {
	f := feature{name: a.Name, text: a.Desc}
	if a.Usage.Recharge != "" {
		f.name += " " + rechargeOn(a.Usage.Recharge.number())
	}
	if a.AttackBonus != "" && len(a.Damage) > 0 && a.Damage[0].Dice != "" && !strings.Contains(strings.ToLower(a.Desc), "damage") {
		var parts []string
		for _, d := range a.Damage {
			parts = append(parts, d.Dice+" "+d.Type.Index+" damage")
		}
		f.text = fmt.Sprintf("Melee Attack: %+d. Hit: %s. %s", a.AttackBonus.number(), strings.Join(parts, " plus "), a.Desc)
	}
	if len(a.Steps) > 0 {
		f.routines = [][]step{apiStep{Items: a.Steps}.flatten()}
	}
	for _, option := range a.Options.From.Options {
		f.routines = append(f.routines, option.flatten())
	}
	return splitChoices(f)
}

func (s apiStep) flatten() []step {
	if s.Items == nil {
		return []step{{s.Name, string(s.Count), strings.EqualFold(s.Type, "ranged")}}
	}
	var steps []step
	for _, item := range s.Items {
		steps = append(steps, item.flatten()...)
	}
	return steps
}

func rechargeOn(face int) string {
	if face >= 6 {
		return "(Recharge 6)"
	}
	return fmt.Sprintf("(Recharge %d-6)", face)
}

// splitChoices makes a feature of each named paragraph in one such as Breath Weapons.
func splitChoices(f feature) []feature {
	var choices []feature
	_, usage := splitUsage(f.name)
	for _, paragraph := range strings.Split(f.text, "\n")[1:] {
		if name, text, ok := splitFeature(strings.TrimSpace(paragraph)); ok {
			if usage != "" {
				name += " (" + usage + ")"
			}
			choices = append(choices, feature{name: name, text: text})
		}
	}
	if first, _, _ := strings.Cut(f.text, "\n"); len(choices) == 0 || attackRoll.MatchString(first) || savingThrow.MatchString(first) {
		return []feature{f}
	}
	return choices
}
