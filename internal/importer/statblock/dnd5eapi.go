package statblock

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// apiMonster is a record of dnd5eapi, old or new, or of Open5e's first API, which grew from the same data.
type apiMonster struct {
	Size, Type, Subtype loose
	ArmorClass          either[[]apiArmour] `json:"armor_class"`
	ArmorDesc           loose               `json:"armor_desc"`
	HitPoints           loose               `json:"hit_points"`
	HitDice             loose               `json:"hit_dice"`
	HitPointsRoll       loose               `json:"hit_points_roll"`
	Speed               speeds
	Initiative          loose
	InitiativeBonus     loose `json:"initiative_bonus"`
	namedScores
	Proficiencies []struct {
		Value       loose
		Name        loose
		Proficiency struct{ Index, Name loose }
	}
	Skills totals
	susceptibilityFields
	Senses          either[map[string]loose]
	ChallengeRating loose `json:"challenge_rating"`
	CR              loose

	Traits        apiActions `json:"special_abilities"`
	Actions       apiActions
	BonusActions  apiActions `json:"bonus_actions"`
	Reactions     apiActions
	LegendaryDesc texts      `json:"legendary_desc"`
	Legendary     apiActions `json:"legendary_actions"`
	Mythic        apiActions `json:"mythic_actions"`
	Lair          apiActions `json:"lair_actions"`
}

type apiArmour struct {
	Type, Value, Desc loose
	Armor             texts
}

// namedScores are the ability scores under their full names.
type namedScores struct{ Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma loose }

func (s namedScores) scores() rules.Scores {
	return scoresOf(s.Strength, s.Dexterity, s.Constitution, s.Intelligence, s.Wisdom, s.Charisma)
}

// shortScores are the ability scores under three letters each.
type shortScores struct{ Str, Dex, Con, Int, Wis, Cha loose }

func (s shortScores) scores() rules.Scores { return scoresOf(s.Str, s.Dex, s.Con, s.Int, s.Wis, s.Cha) }

func scoresOf(given ...loose) (scores rules.Scores) {
	for i, score := range given[:min(len(given), len(scores))] {
		scores[i] = score.number()
	}
	return scores
}

// susceptibilityFields are the four lists, as most formats name them.
type susceptibilityFields struct {
	Resistances     texts `json:"damage_resistances"`
	Immunities      texts `json:"damage_immunities"`
	Vulnerabilities texts `json:"damage_vulnerabilities"`
	ConditionImmune texts `json:"condition_immunities"`
}

// orShorter adds the lists that a record keeps under shorter keys, as hand-written ones and those for Tales of the Valiant do.
func (f susceptibilityFields) orShorter(r record) susceptibilityFields {
	f.Resistances.add(r.first("resistances", "resistant", "resist"))
	f.Immunities.add(r.first("immunities", "immune"))
	f.Vulnerabilities.add(r.first("vulnerabilities", "vulnerable"))
	return f
}

func (b *block) setSusceptibilities(f susceptibilityFields) {
	b.resist, b.immune, b.vulnerable = f.Resistances.list(), f.Immunities.list(), f.Vulnerabilities.list()
	b.conditionImmune = f.ConditionImmune.commas()
}

type apiActions = embedded[[]apiAction]

type apiAction struct {
	Name              loose
	Desc, Description texts
	Text, Content     texts
	AttackBonus       loose `json:"attack_bonus"`
	DamageDice        loose `json:"damage_dice"`
	DamageBonus       loose `json:"damage_bonus"`
	Damage            json.RawMessage
	Usage             either[struct {
		Type, Times loose
		Recharge    loose `json:"min_value"`
		Rests       texts `json:"rest_types"`
	}]
	Steps []struct {
		Name  loose `json:"action_name"`
		Count loose
	} `json:"actions"`
}

func (b *block) readAPI(data []byte) error {
	var m apiMonster
	if err := decode(data, &m, "dnd5eapi or Open5e"); err != nil {
		return err
	}
	b.reportUnread(recordOf(data), m)
	b.setAPI(m, recordOf(data))
	return nil
}

func (b *block) setAPI(m apiMonster, r record) {
	b.setType(typeWords(string(m.Size), string(m.Type), string(m.Subtype)))
	b.setArmourClass(string(m.ArmorClass.bare))
	b.acFrom = cmp.Or(string(m.ArmorDesc), b.acFrom)
	for i, ac := range m.ArmorClass.full { // the entry that lists items is the printed one; later ones are spells and the like
		if i == 0 || len(ac.Armor) > 0 {
			source := strings.NewReplacer("natural", "natural armor", "armor", "", "dex", "").Replace(ac.Type.lower())
			b.ac, b.acFrom = ac.Value.number(), joinList(append([]string{cmp.Or(string(ac.Desc), source)}, ac.Armor...), ", ")
		}
	}
	b.speed, b.scores = string(m.Speed), m.scores()
	b.initiative = string(cmp.Or(m.InitiativeBonus, m.Initiative))
	b.setHitPoints(string(m.HitPoints))
	b.setHitDice(string(cmp.Or(m.HitPointsRoll, m.HitDice)))
	b.completeHitDice()
	b.setChallenge(string(cmp.Or(m.ChallengeRating, m.CR)))
	b.setSusceptibilities(m.orShorter(r))
	b.senses = cmp.Or(string(m.Senses.bare), sensesOf(m.Senses.full))
	b.setAPITraining(m, r)
	b.readLegendaryUses(oneLine(m.LegendaryDesc.paragraphs()))
	for s, list := range []apiActions{m.Traits, m.Actions, m.BonusActions, m.Reactions, m.Legendary, m.Mythic, m.Lair} {
		for _, a := range list.value {
			b.addAPIAction(section(s), a)
		}
	}
}

// setAPITraining reads proficiencies, or else the older fields such as "wisdom_save" and "stealth".
func (b *block) setAPITraining(m apiMonster, r record) {
	for _, p := range m.Proficiencies {
		name := cmp.Or(p.Proficiency.Index, p.Proficiency.Name, p.Name).lower()
		if _, ability, isSave := strings.Cut(name, "throw"); isSave {
			b.addSave(ability, p.Value.number())
		} else {
			b.addSkill(strings.TrimPrefix(name, "skill"), p.Value.number())
		}
	}
	for _, ability := range []string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"} {
		if total, ok := numberIn(r.text(ability + "_save")); ok {
			b.addSave(ability, total)
		}
	}
	b.readTotals(string(m.Skills), b.addSkill)
	if r.has("slug", "document", "document__slug") { // Open5e's own "perception" is sometimes the passive score
		return
	}
	for _, s := range allSkills {
		if total, ok := numberIn(r.text(strings.ReplaceAll(s.name, " ", "_"))); ok {
			b.addSkill(s.name, total)
		}
	}
}

// sensesOf writes out ranges by sense.
func sensesOf(ranges map[string]loose) string {
	var senses []string
	for _, sense := range []string{"blindsight", "darkvision", "tremorsense", "truesight"} {
		if feet := cmp.Or(ranges[sense], ranges[sense+"_range"]).number(); feet > 0 {
			senses = append(senses, fmt.Sprintf("%s %d ft.", sense, feet))
		}
	}
	return strings.Join(senses, ", ")
}

// addAPIAction trusts the prose over the fields, which lack riders and alternatives and hold some mistakes.
func (b *block) addAPIAction(s section, a apiAction) {
	text := slices.Concat(a.Desc, a.Description, a.Text, a.Content).paragraphs()
	if s != traitSection && a.AttackBonus != "" && !strings.Contains(strings.ToLower(text), "damage") && !makesRoll(oneLine(text)) {
		text = a.attackInWords() + text
	}
	if text == "" && a.Steps != nil {
		var steps []string
		for _, step := range a.Steps {
			steps = append(steps, fmt.Sprint(step.Count, " ", step.Name))
		}
		text = "It makes " + strings.Join(steps, " and ") + " attacks."
	}
	u, fields := parseUsage(oneLine(string(a.Usage.bare))), a.Usage.full
	switch {
	case fields.Recharge != "":
		u.recharge = min(fields.Recharge.number(), 6)
	case fields.Times != "":
		u.uses, u.per = fields.Times.number(), perDay
	case fields.Rests != nil:
		u.uses, u.per = 1, periodOf(slices.Max(fields.Rests))
	}
	b.add(s, u.ownOr(string(a.Name)), text)
}

func (a apiAction) attackInWords() string {
	var parts []damagePart
	for _, part := range members(a.Damage) {
		if d := recordOf(part); d.text("damage_dice") != "" {
			parts = append(parts, damagePart{d.text("damage_dice"), textsOf(d["damage_type"])})
		}
	}
	if a.DamageDice != "" {
		parts = append(parts, damagePart{formula: fmt.Sprintf("%s%+d", a.DamageDice, a.DamageBonus.number())})
	}
	if parts == nil {
		return ""
	}
	roll := attackRollWords{melee: true, bonus: fmt.Sprintf("%+d", a.AttackBonus.number())}
	return roll.String() + ". Hit: " + damageWords(parts) + " damage. "
}
