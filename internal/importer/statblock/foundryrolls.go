package statblock

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/importer/formula"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

func (item *foundryItem) isRanged(a *foundryActivity) bool {
	if a.Attack.Type.Value != "" {
		return a.Attack.Type.Value.lower() == "ranged"
	}
	kind := item.weaponType()
	const longestReach = 30
	thrown := kind == "natural" && item.Range.Reach == "" && item.Range.Value.number() > longestReach
	return thrown || kind == "simpler" || kind == "martialr" || kind == "siege"
}

// attackMod returns the modifier that an attack uses, by Foundry's defaults if it names no ability.
func (s *foundrySheet) attackMod(item *foundryItem, a *foundryActivity) int {
	switch named := a.Attack.Ability.lower(); {
	case named == "spellcasting", named == "" && a.Attack.Type.Classification.lower() == "spell":
		return s.mod(s.castingAbility())
	case named != "":
		return s.mod(rules.Ability(named))
	case a.Type.lower() == "save":
		return s.mod(cmp.Or(rules.Ability(item.Ability.lower()), s.saveAbility(a)))
	case item.has("fin"), item.Activities != nil && (item.weaponType() == "natural" || item.documentType != "weapon"):
		return max(s.mod(rules.STR), s.mod(rules.DEX))
	case item.isRanged(a) && !strings.HasSuffix(item.weaponType(), "m"):
		return s.mod(rules.DEX)
	}
	return s.mod(rules.STR)
}

// globalBonus returns what the NPC adds to the "attack" or "damage" of every attack of this kind.
func (s *foundrySheet) globalBonus(w attackRollWords, to string) string {
	reach, kind := "r", "w"
	if w.melee {
		reach = "m"
	}
	if w.spell {
		kind = "s"
	}
	return string(s.Bonuses[reach+kind+"ak"][to])
}

func (s *foundrySheet) attackRoll(item *foundryItem, a *foundryActivity) attackRollWords {
	r, ranged := item.Range, item.isRanged(a)
	if a.Range.Override.isTrue() || item.documentType != "weapon" && a.Range.Value != "" {
		r.Value, r.Long = a.Range.Value, ""
	}
	w := attackRollWords{melee: !ranged, ranged: ranged || item.has("thr"), spell: a.Attack.Type.Classification.lower() == "spell"}
	if r.Reach != "" && r.Value.number() > r.Reach.number() && item.weaponType() == "natural" {
		w.melee, w.ranged = true, true
	}
	reach := cmp.Or(r.Reach.number(), r.Value.number()*boolCount(!w.ranged), 5+5*boolCount(item.has("rch")))
	w.reach = fmt.Sprint(reach)
	if r.Value.number() > 0 {
		w.distance = strings.TrimSuffix(fmt.Sprintf("%d/%d", r.Value.number(), r.Long.number()), "/0")
	}
	mod := s.attackMod(item, a)
	total := s.bonus(loose(s.resolve(string(a.Attack.Bonus), mod)))
	if !a.Attack.Flat.isTrue() {
		total += mod + item.MagicalBonus.number() + s.bonus(loose(s.globalBonus(w, "attack")))
		if item.Proficient == "" || item.Proficient.isTrue() {
			total += s.pb
		}
	}
	w.bonus = fmt.Sprintf("%+d", total)
	return w
}

// damageOf returns an activity's damage. A weapon adds its modifier and its magic to its own dice.
func (s *foundrySheet) damageOf(item *foundryItem, a *foundryActivity, twoHanded bool) []damagePart {
	const most = 6
	all := slices.Clone(a.Damage.Parts[:min(len(a.Damage.Parts), most)])
	isAttack := a.Type.lower() == "attack"
	var base, versatile foundryDamage
	_, _ = json.Unmarshal(item.Damage.Base, &base), json.Unmarshal(item.Damage.Versatile, &versatile) // either may be absent
	if isAttack && a.Damage.IncludeBase != "false" && base.formula() != "" {
		if twoHanded && versatile.Denomination.number() == 0 {
			versatile.Denomination = loose(fmt.Sprint(min(base.Denomination.number()+2, 12)))
		}
		if twoHanded {
			versatile.Number, versatile.Types = cmp.Or(versatile.Number, base.Number), base.Types
			base = versatile
		}
		text := base.formula()
		naturalSpell := a.Attack.Type.Classification.lower() == "spell" && item.weaponType() == "natural"
		if diceFormula.MatchString(text) && !strings.Contains(text, "@mod") && !naturalSpell {
			text += " + @mod"
		}
		all = slices.Insert(all, 0, customDamage(text, base.Types...))
	} else if older := looseOf(item.Damage.Versatile); twoHanded && older != "" && all != nil {
		all[0] = customDamage(string(older), all[0].Types...)
	}
	var parts []damagePart
	for i, d := range all {
		text := d.formula()
		if i == 0 && isAttack {
			text = joinList([]string{text, string(item.MagicalBonus), s.globalBonus(s.attackRoll(item, a), "damage")}, " + ")
		}
		if !slices.Contains(d.Types, "healing") && !slices.Contains(d.Types, "temphp") {
			parts = append(parts, s.typed(text, names.Of(d.Types[:min(len(d.Types), most)], oneLine), s.attackMod(item, a))...)
		}
	}
	return parts
}

// typed works out a damage formula, in which a term may name its own type in square brackets.
func (s *foundrySheet) typed(text string, types []string, mod int) (parts []damagePart) {
	for _, term := range formula.Terms(text[:min(len(text), maxStatLine)]) {
		own := types
		if flavour := strings.ToLower(term.Flavour); isDamageType(flavour) {
			own = []string{flavour}
		} else if types == nil && parts != nil {
			own = parts[0].types
		}
		if i := slices.IndexFunc(parts, func(p damagePart) bool { return slices.Equal(p.types, own) }); i >= 0 {
			parts[i].formula += " + " + term.Text
		} else {
			parts = append(parts, damagePart{term.Text, own})
		}
	}
	for i := range parts {
		parts[i].formula = s.resolve(parts[i].formula, mod)
	}
	return parts
}

// saveAbility returns the ability that "@mod" means in a save: that of its DC, or else the one that is rolled.
func (s *foundrySheet) saveAbility(a *foundryActivity) rules.Ability {
	switch how := a.Save.DC.Calculation.lower(); {
	case how == "spellcasting" || how == "initial":
		return s.castingAbility()
	case how != "" && how != "flat" || len(a.Save.Ability) == 0:
		return rules.Ability(how)
	}
	return rules.Ability(strings.ToLower(a.Save.Ability[0]))
}

func (s *foundrySheet) saveDC(a *foundryActivity) string {
	if how := a.Save.DC.Calculation.lower(); how == "" || how == "flat" {
		return s.resolve(string(a.Save.DC.Formula), s.mod(s.saveAbility(a)))
	}
	return fmt.Sprint(s.dcOf(s.saveAbility(a)))
}
