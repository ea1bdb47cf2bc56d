package foundry

import (
	"cmp"

	"gambeson/internal/importer/input"
	"gambeson/internal/rules"
)

// Skills has the eighteen by Foundry's keys for them.
var Skills = map[string]rules.SkillName{
	"acr": "acrobatics", "ani": "animal-handling", "arc": "arcana", "ath": "athletics", "dec": "deception",
	"his": "history", "ins": "insight", "itm": "intimidation", "inv": "investigation", "med": "medicine",
	"nat": "nature", "prc": "perception", "prf": "performance", "per": "persuasion", "rel": "religion",
	"slt": "sleight-of-hand", "ste": "stealth", "sur": "survival",
}

// Check is a save or an ability check.
type Check struct {
	// Proficiency is how many times that bonus counts: 0, ½, 1 or 2.
	Proficiency float64
	// Total leaves out SaveBonus and CheckBonus.
	Total int
}

func (a *Actor) check(ability rules.Ability, proficiency float64, bonus int) Check {
	return Check{proficiency, a.Mod(ability) + int(proficiency*float64(a.sheet.PB())) + bonus}
}

// Save returns a saving throw.
func (a *Actor) Save(ability rules.Ability) Check {
	path := "abilities." + string(ability)
	proficiency := a.proficiency(path + ".proficient")
	if a.Word("flags.dnd5e.diamondSoul").True() {
		proficiency = 1
	}
	return a.check(ability, proficiency, a.Number(path+".bonuses.save", ability.Label()+" saves"))
}

// SaveBonus returns what is added to every save, and how much of that was typed in.
func (a *Actor) SaveBonus() (total, typed int) {
	return a.Number("bonuses.abilities.save", "Saves"), a.Flat(a.own("bonuses.abilities.save"), "Saves")
}

// CheckBonus returns what is added to every check with an ability.
func (a *Actor) CheckBonus(ability rules.Ability) int {
	return a.Number("bonuses.abilities.check", "Ability checks") +
		a.Number("abilities."+string(ability)+".bonuses.check", ability.Label()+" checks")
}

// Skill returns the check with one of Skills.
func (a *Actor) Skill(key string) Check {
	path, name := "skills."+key, Skills[key]
	ability := cmp.Or(rules.Ability(a.Word(path+".ability").Lower()), name.Ability())
	bonus := a.Number(path+".bonuses.check", name.Label()) + a.Number("bonuses.abilities.skill", "Skills")
	check := a.check(ability, a.proficiency(path+".value"), bonus)
	a.learn(path+".passive", 10+check.Total)
	return check
}

// Initiative returns that check, and how it is rolled.
func (a *Actor) Initiative() (check Check, mode rules.Mode) {
	if a.Word("flags.dnd5e.initiativeAdv").True() || a.Word("attributes.init.roll.mode").Int() > 0 {
		mode = rules.Advantage
	}
	ability := cmp.Or(rules.Ability(a.Word("attributes.init.ability").Lower()), rules.DEX)
	return a.check(ability, 0, a.Number("attributes.init.bonus", "Initiative")), mode
}

func (a *Actor) proficiency(path string) float64 {
	times := func(value input.Scalar) float64 {
		if value.Lower() == "true" {
			return 1
		}
		return value.Float()
	}
	total := times(a.own(path))
	for _, c := range a.changes.take(path) {
		switch c.mode {
		case add:
			total += times(c.value)
		case upgrade, custom:
			total = max(total, times(c.value))
		case override:
			total = times(c.value)
		default:
			c.used = false
		}
	}
	return min(max(total, 0), 2)
}

// SpellBonuses returns what is added to spell attacks and DCs. Items give melee and ranged attacks alike, so
// the second stands for both.
func (a *Actor) SpellBonuses() (attack, dc int) {
	const what = "Spell attacks"
	attack = a.Number("bonuses.rsak.attack", what) + a.Number("bonuses.spell.attack", what)
	if attack != 0 {
		a.changes.take("bonuses.msak.attack")
	}
	return attack, a.Number("bonuses.spell.dc", "Spell save DC")
}
