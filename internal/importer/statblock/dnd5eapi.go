package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/rules"
)

// apiMonster is a record of dnd5eapi, old or new, or of Open5e's first API, which grew from the same data.
type apiMonster struct {
	Size, Type, Subtype scalar
	ArmorClass          input.ScalarOr[[]apiArmour] `json:"armor_class"`
	ArmorDesc           scalar                      `json:"armor_desc"`
	HitPoints           scalar                      `json:"hit_points"`
	HitDice             scalar                      `json:"hit_dice"`
	HitPointsRoll       scalar                      `json:"hit_points_roll"`
	Speed               speeds
	Initiative          scalar
	InitiativeBonus     scalar `json:"initiative_bonus"`
	namedScores
	Proficiencies []struct {
		Value       scalar
		Name        scalar
		Proficiency struct{ Index, Name scalar }
	}
	Skills totals
	susceptibilityFields
	Senses          input.ScalarOr[map[string]scalar]
	ChallengeRating scalar `json:"challenge_rating"`
	CR              scalar

	Traits        apiActions `json:"special_abilities"`
	Actions       apiActions
	BonusActions  apiActions `json:"bonus_actions"`
	Reactions     apiActions
	LegendaryDesc input.Texts `json:"legendary_desc"`
	Legendary     apiActions  `json:"legendary_actions"`
	Mythic        apiActions  `json:"mythic_actions"`
	Lair          apiActions  `json:"lair_actions"`
}

type apiArmour struct {
	Type, Value, Desc scalar
	Armor             input.Texts
}

// namedScores are the ability scores under their full names.
type namedScores struct{ Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma scalar }

func (s namedScores) scores() rules.Scores {
	return scoresOf(s.Strength, s.Dexterity, s.Constitution, s.Intelligence, s.Wisdom, s.Charisma)
}

// shortScores are the ability scores under three letters each.
type shortScores struct{ Str, Dex, Con, Int, Wis, Cha scalar }

func (s shortScores) scores() rules.Scores { return scoresOf(s.Str, s.Dex, s.Con, s.Int, s.Wis, s.Cha) }

func scoresOf(given ...scalar) (scores rules.Scores) {
	for i, score := range given[:min(len(given), len(scores))] {
		scores[i] = score.Int()
	}
	return scores
}

// susceptibilityFields are the four lists, as most formats name them.
type susceptibilityFields struct {
	Resistances     input.Texts `json:"damage_resistances"`
	Immunities      input.Texts `json:"damage_immunities"`
	Vulnerabilities input.Texts `json:"damage_vulnerabilities"`
	ConditionImmune input.Texts `json:"condition_immunities"`
}

// orShorter adds the lists that a record keeps under shorter keys, as hand-written ones and those for Tales of the Valiant do.
func (f susceptibilityFields) orShorter(r input.Object) susceptibilityFields {
	f.Resistances = append(f.Resistances, r.First("resistances", "resistant", "resist").Texts()...)
	f.Immunities = append(f.Immunities, r.First("immunities", "immune").Texts()...)
	f.Vulnerabilities = append(f.Vulnerabilities, r.First("vulnerabilities", "vulnerable").Texts()...)
	return f
}

func (b *block) setSusceptibilities(f susceptibilityFields) {
	b.resist, b.immune = strings.Join(f.Resistances, "; "), strings.Join(f.Immunities, "; ")
	b.vulnerable = strings.Join(f.Vulnerabilities, "; ")
	b.conditionImmune = f.ConditionImmune.Commas()
}

type apiActions = embedded[[]apiAction]

type apiAction struct {
	Name              scalar
	Desc, Description input.Texts
	Text, Content     input.Texts
	AttackBonus       scalar `json:"attack_bonus"`
	DamageDice        scalar `json:"damage_dice"`
	DamageBonus       scalar `json:"damage_bonus"`
	Damage            input.JSON
	Usage             input.ScalarOr[struct {
		Type, Times scalar
		Recharge    scalar      `json:"min_value"`
		Rests       input.Texts `json:"rest_types"`
	}]
	Steps []struct {
		Name  scalar `json:"action_name"`
		Count scalar
	} `json:"actions"`
}

func (b *block) readAPI(data input.JSON) error {
	var m apiMonster
	if err := decode(data, &m, "dnd5eapi or Open5e"); err != nil {
		return err
	}
	b.reportUnread(data.Object(), m)
	b.setAPI(m, data.Object())
	return nil
}

func (b *block) setAPI(m apiMonster, r input.Object) {
	b.setType(typeWords(string(m.Size), string(m.Type), string(m.Subtype)))
	b.setArmourClass(string(m.ArmorClass.Bare))
	b.acFrom = cmp.Or(string(m.ArmorDesc), b.acFrom)
	for i, ac := range m.ArmorClass.Full { // the entry that lists items is the printed one; later ones are spells and the like
		if i == 0 || len(ac.Armor) > 0 {
			source := strings.NewReplacer("natural", "natural armor", "armor", "", "dex", "").Replace(ac.Type.Lower())
			b.ac, b.acFrom = ac.Value.Int(), joinList(append([]string{cmp.Or(string(ac.Desc), source)}, ac.Armor...), ", ")
		}
	}
	b.speed, b.scores = string(m.Speed), m.scores()
	b.initiative = string(cmp.Or(m.InitiativeBonus, m.Initiative))
	b.setHitPoints(string(m.HitPoints))
	b.setHitDice(string(cmp.Or(m.HitPointsRoll, m.HitDice)))
	b.completeHitDice()
	b.setChallenge(string(cmp.Or(m.ChallengeRating, m.CR)))
	b.setSusceptibilities(m.orShorter(r))
	b.senses = cmp.Or(string(m.Senses.Bare), sensesOf(func(sense string) int { return m.Senses.Full[sense].Int() }))
	b.setAPITraining(m, r)
	b.readLegendaryUses(oneLine(m.LegendaryDesc.Lines()))
	for s, list := range []apiActions{m.Traits, m.Actions, m.BonusActions, m.Reactions, m.Legendary, m.Mythic, m.Lair} {
		for _, a := range list.value {
			b.addAPIAction(section(s), a)
		}
	}
}

// setAPITraining reads proficiencies, or else the older fields such as "wisdom_save" and "stealth".
func (b *block) setAPITraining(m apiMonster, r input.Object) {
	for _, p := range m.Proficiencies {
		name := cmp.Or(p.Proficiency.Index, p.Proficiency.Name, p.Name).Lower()
		if _, ability, isSave := strings.Cut(name, "throw"); isSave {
			b.addSave(ability, p.Value.Int())
		} else {
			b.addSkill(strings.TrimPrefix(name, "skill"), p.Value.Int())
		}
	}
	for _, ability := range []string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"} {
		if total, ok := input.NumberIn(r.Text(ability + "_save")); ok {
			b.addSave(ability, total)
		}
	}
	b.readTotals(string(m.Skills), b.addSkill)
	if r.Has("slug", "document", "document__slug") { // Open5e's own "perception" is sometimes the passive score
		return
	}
	for _, skill := range rules.SkillNames {
		if total, ok := input.NumberIn(r.Text(strings.ReplaceAll(string(skill), "-", "_"))); ok {
			b.addSkill(string(skill), total)
		}
	}
}

// sensesOf writes out the senses that have a range.
func sensesOf(feetOf func(sense string) int) string {
	var senses []string
	for _, sense := range []string{"blindsight", "darkvision", "tremorsense", "truesight"} {
		if feet := feetOf(sense); feet > 0 {
			senses = append(senses, fmt.Sprintf("%s %d ft.", sense, feet))
		}
	}
	return strings.Join(senses, ", ")
}

// addAPIAction trusts the prose over the fields, which lack riders and alternatives and hold some mistakes.
func (b *block) addAPIAction(s section, a apiAction) {
	text := slices.Concat(a.Desc, a.Description, a.Text, a.Content).Lines()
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
	u, fields := parseUsage(oneLine(string(a.Usage.Bare))), a.Usage.Full
	switch {
	case fields.Recharge != "":
		u.recharge = min(fields.Recharge.Int(), 6)
	case fields.Times != "":
		u.uses, u.per = fields.Times.Int(), perDay
	case fields.Rests != nil:
		u.uses, u.per = 1, periodOf(slices.Max(fields.Rests))
	}
	b.add(s, u.ownOr(string(a.Name)), text)
}

func (a apiAction) attackInWords() string {
	var parts []damagePart
	for _, part := range a.Damage.Members {
		if d := part.Object(); d.Text("damage_dice") != "" {
			parts = append(parts, damagePart{d.Text("damage_dice"), d["damage_type"].Texts()})
		}
	}
	if a.DamageDice != "" {
		parts = append(parts, damagePart{formula: fmt.Sprintf("%s%+d", a.DamageDice, a.DamageBonus.Int())})
	}
	if parts == nil {
		return ""
	}
	roll := attackRollWords{melee: true, bonus: fmt.Sprintf("%+d", a.AttackBonus.Int())}
	return roll.String() + ". Hit: " + damageWords(parts) + " damage. "
}
