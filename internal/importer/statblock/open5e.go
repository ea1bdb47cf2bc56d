package statblock

import (
	"cmp"
	"slices"
	"strings"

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

func (b *block) readOpen5eFixture(data []byte) error {
	row := recordOf(data)
	fields := row.child("fields")
	b.name = fields.text("name")
	switch model := strings.ToLower(row.text("model")); {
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
	Size, Type     texts
	ArmorClass     loose `json:"armor_class"`
	ArmorDetail    loose `json:"armor_detail"`
	HitPoints      loose `json:"hit_points"`
	HitDice        loose `json:"hit_dice"`
	Speed          speeds
	Initiative     loose            `json:"initiative_bonus"`
	Scores         namedScores      `json:"ability_scores"`
	Saves          map[string]loose `json:"saving_throws"`
	AllSaves       map[string]loose `json:"saving_throws_all"`
	Skills         totals           `json:"skill_bonuses"`
	Susceptibility open5eLists      `json:"resistances_and_immunities"`
	open5eLists                     // where its first drafts have them
	Traits         []struct{ Name, Desc loose }
	Actions        []open5eAction
}

type open5eLists struct {
	susceptibilityFields
	ResistancesInWords     texts `json:"damage_resistances_display"`
	ImmunitiesInWords      texts `json:"damage_immunities_display"`
	VulnerabilitiesInWords texts `json:"damage_vulnerabilities_display"`
	NonmagicalResistance   loose `json:"nonmagical_attack_resistance"`
	NonmagicalImmunity     loose `json:"nonmagical_attack_immunity"`
}

type open5eAction struct {
	Name, Desc loose
	Type       loose                       `json:"action_type"`
	Order      loose                       `json:"order_in_statblock"`
	Cost       loose                       `json:"legendary_action_cost"`
	Form       loose                       `json:"limited_to_form"`
	Limits     struct{ Type, Param loose } `json:"usage_limits"`
	UsesType   loose                       `json:"uses_type"`
	UsesParam  loose                       `json:"uses_param"`
}

func (b *block) readOpen5e(data []byte) error {
	var m open5eCreature
	if err := decode(data, &m, "Open5e"); err != nil {
		return err
	}
	r := recordOf(data)
	b.reportUnread(r, m)
	lastOfAddress := func(t texts) string { // its first drafts link to a size and a type
		parts := strings.Split(strings.TrimRight(t.commas(), "/"), "/")
		return parts[len(parts)-1]
	}
	b.setType(typeWords(lastOfAddress(m.Size), lastOfAddress(m.Type), ""))
	b.ac, b.acFrom, b.hp = m.ArmorClass.number(), string(m.ArmorDetail), m.HitPoints.number()
	b.speed, b.scores, b.initiative = string(m.Speed), m.Scores.scores(), string(m.Initiative)
	b.setHitDice(string(m.HitDice))
	b.completeHitDice()
	b.setChallenge(string(looseOf(r.first("challenge_rating_text", "challenge_rating_decimal", "challenge_rating"))))
	ranges := map[string]loose{}
	for key, value := range r {
		if strings.HasSuffix(key, "_range") {
			ranges[key] = looseOf(value)
		}
	}
	b.senses = sensesOf(ranges)
	for _, saves := range []map[string]loose{m.AllSaves, m.Saves} {
		for _, a := range rules.Abilities {
			if total, ok := numberIn(string(saves[strings.ToLower(abilityName(string(a)))])); ok {
				b.addTableSave(a, total)
			}
		}
	}
	b.readTotals(string(m.Skills), b.addSkill)
	if r.has("resistances_and_immunities") {
		m.open5eLists = m.Susceptibility
	}
	b.setSusceptibilities(m.lists())
	for _, t := range m.Traits {
		b.add(traitSection, string(t.Name), string(t.Desc))
	}
	slices.SortStableFunc(m.Actions, func(x, y open5eAction) int { return cmp.Compare(x.Order.number(), y.Order.number()) })
	for _, a := range m.Actions {
		b.add(sectionNamed(a.Type.lower()), a.usage().ownOr(string(a.Name)), string(a.Desc))
	}
	return nil
}

// lists prefers the words, since the lists of types lack their conditions.
func (l open5eLists) lists() susceptibilityFields {
	choose := func(words, types texts, nonmagical loose) texts {
		if words != nil {
			return words
		}
		if nonmagical.isTrue() {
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
	switch kind, n := cmp.Or(a.Limits.Type, a.UsesType).lower(), cmp.Or(a.Limits.Param, a.UsesParam).number(); {
	case strings.Contains(kind, "rest"):
		u.uses, u.per = 1, perShortRest
	case strings.Contains(kind, "recharge"):
		u.recharge = min(cmp.Or(n, 6), 6)
	case strings.Contains(kind, "day"):
		u.uses, u.per = max(n, 1), perDay
	}
	if sectionNamed(a.Type.lower()) == legendarySection {
		u.setCost(a.Cost.number())
	}
	if !strings.Contains(a.Name.lower(), a.Form.lower()) {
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
