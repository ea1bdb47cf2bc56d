package statblock

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// open5eFixture is a row of Open5e's own database. It is a record of the first API with its lists inside strings.
type open5eFixture struct {
	apiMonster
	SpeedJSON     embedded[speeds] `json:"speed_json"`
	SkillsJSON    embedded[totals] `json:"skills_json"`
	TraitsJSON    apiActions       `json:"special_abilities_json"`
	ActionsJSON   apiActions       `json:"actions_json"`
	BonusJSON     apiActions       `json:"bonus_actions_json"`
	ReactionsJSON apiActions       `json:"reactions_json"`
	LegendaryJSON apiActions       `json:"legendary_actions_json"`
}

func (b *block) readOpen5eFixture(data input.JSON) error {
	row := data.Object()
	fields := row["fields"].Object()
	b.name = fields.Text("name")
	switch model := strings.ToLower(row.Text("model")); {
	case strings.HasPrefix(model, "api_v2.creature"):
		return refusal.Newf("It is a row of Open5e's second database, which keeps a monster's actions in other files. " +
			"Save it from their API instead.")
	case strings.HasSuffix(model, ".spell"):
		return spellData.refuseRecord()
	case !strings.HasSuffix(model, ".monster"):
		return refusal.Newf("It is a row of Open5e's database, but not of its monsters.")
	}
	var f open5eFixture
	if err := decode(row["fields"], &f, "Open5e"); err != nil {
		return err
	}
	m := f.apiMonster
	m.Speed, m.Skills = cmp.Or(f.SpeedJSON.value, m.Speed), cmp.Or(f.SkillsJSON.value, m.Skills)
	m.Traits, m.Actions, m.BonusActions, m.Reactions, m.Legendary = f.TraitsJSON, f.ActionsJSON, f.BonusJSON, f.ReactionsJSON, f.LegendaryJSON
	b.setAPI(m, fields)
	return nil
}

// open5eCreature is a record of Open5e's second API.
type open5eCreature struct {
	Size, Type     input.Texts
	ArmorClass     scalar `json:"armor_class"`
	ArmorDetail    scalar `json:"armor_detail"`
	HitPoints      scalar `json:"hit_points"`
	HitDice        scalar `json:"hit_dice"`
	Speed          speeds
	Initiative     scalar            `json:"initiative_bonus"`
	Scores         namedScores       `json:"ability_scores"`
	Saves          map[string]scalar `json:"saving_throws"`
	AllSaves       map[string]scalar `json:"saving_throws_all"`
	Skills         totals            `json:"skill_bonuses"`
	Susceptibility open5eLists       `json:"resistances_and_immunities"`
	open5eLists                      // where its first drafts have them
	Traits         []struct{ Name, Desc scalar }
	Actions        []open5eAction
}

type open5eLists struct {
	susceptibilityFields
	ResistancesInWords     input.Texts `json:"damage_resistances_display"`
	ImmunitiesInWords      input.Texts `json:"damage_immunities_display"`
	VulnerabilitiesInWords input.Texts `json:"damage_vulnerabilities_display"`
	NonmagicalResistance   scalar      `json:"nonmagical_attack_resistance"`
	NonmagicalImmunity     scalar      `json:"nonmagical_attack_immunity"`
}

type open5eAction struct {
	Name, Desc scalar
	Type       scalar                       `json:"action_type"`
	Order      scalar                       `json:"order_in_statblock"`
	Cost       scalar                       `json:"legendary_action_cost"`
	Form       scalar                       `json:"limited_to_form"`
	Limits     struct{ Type, Param scalar } `json:"usage_limits"`
	UsesType   scalar                       `json:"uses_type"`
	UsesParam  scalar                       `json:"uses_param"`
}

func (b *block) readOpen5e(data input.JSON) error {
	var m open5eCreature
	if err := decode(data, &m, "Open5e"); err != nil {
		return err
	}
	r := data.Object()
	b.reportUnread(r, m)
	lastOfAddress := func(t input.Texts) string { // its first drafts link to a size and a type
		parts := strings.Split(strings.TrimRight(t.Commas(), "/"), "/")
		return parts[len(parts)-1]
	}
	b.setType(typeWords(lastOfAddress(m.Size), lastOfAddress(m.Type), ""))
	b.ac, b.acFrom, b.hp = m.ArmorClass.Int(), string(m.ArmorDetail), m.HitPoints.Int()
	b.speed, b.scores, b.initiative = string(m.Speed), m.Scores.scores(), string(m.Initiative)
	b.setHitDice(string(m.HitDice))
	b.completeHitDice()
	b.setChallenge(string(r.First("challenge_rating_text", "challenge_rating_decimal", "challenge_rating").Scalar()))
	b.senses = sensesOf(func(sense string) int { return r[sense+"_range"].Scalar().Int() })
	for _, saves := range []map[string]scalar{m.AllSaves, m.Saves} {
		for _, a := range rules.Abilities {
			if total, ok := input.NumberIn(string(saves[strings.ToLower(abilityName(string(a)))])); ok {
				b.addTableSave(a, total)
			}
		}
	}
	b.readTotals(string(m.Skills), b.addSkill)
	if r.Has("resistances_and_immunities") {
		m.open5eLists = m.Susceptibility
	}
	b.setSusceptibilities(m.lists())
	for _, t := range m.Traits {
		b.add(traitSection, string(t.Name), string(t.Desc))
	}
	slices.SortStableFunc(m.Actions, func(x, y open5eAction) int { return cmp.Compare(x.Order.Int(), y.Order.Int()) })
	for _, a := range m.Actions {
		b.add(sectionNamed(a.Type.Lower()), a.usage().ownOr(string(a.Name)), string(a.Desc))
	}
	return nil
}

// lists prefers the words, since the lists of types lack their conditions.
func (l open5eLists) lists() susceptibilityFields {
	choose := func(words, types input.Texts, nonmagical scalar) input.Texts {
		if words != nil {
			return words
		}
		if nonmagical.True() {
			types = slices.DeleteFunc(types, func(t string) bool { return newEntry(t).ofWeapons() })
			types = append(types, "bludgeoning, piercing, and slashing from nonmagical attacks")
		}
		return types
	}
	return susceptibilityFields{
		choose(l.ResistancesInWords, l.Resistances, l.NonmagicalResistance), choose(l.ImmunitiesInWords, l.Immunities, l.NonmagicalImmunity),
		choose(l.VulnerabilitiesInWords, l.Vulnerabilities, ""), l.ConditionImmune,
	}
}

func (a open5eAction) usage() usage {
	var u usage
	switch kind, n := cmp.Or(a.Limits.Type, a.UsesType).Lower(), cmp.Or(a.Limits.Param, a.UsesParam).Int(); {
	case strings.Contains(kind, "rest"):
		u.uses, u.per = 1, perShortRest
	case strings.Contains(kind, "recharge"):
		u.recharge = min(cmp.Or(n, 6), 6)
	case strings.Contains(kind, "day"):
		u.uses, u.per = max(n, 1), perDay
	}
	if sectionNamed(a.Type.Lower()) == legendarySection {
		u.setCost(a.Cost.Int())
	}
	if !strings.Contains(a.Name.Lower(), a.Form.Lower()) {
		u.other = string(a.Form)
	}
	return u
}

// sectionNamed reads a kind of action in lower case, such as "bonus" or "legendary_action".
func sectionNamed(kind string) section {
	for s := bonusSection; s <= lairSection; s++ {
		if strings.HasPrefix(kind, strings.ToLower(sectionHeadings[s][:4])) {
			return s
		}
	}
	return actionSection
}
