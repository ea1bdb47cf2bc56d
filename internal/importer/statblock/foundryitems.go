package statblock

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// foundryItem is a weapon, a feature, a spell or a piece of gear. From version 4 what it does is in its
// activities. Before that it does one thing, in fields of its own, which is read as one activity.
type foundryItem struct {
	id, name, documentType string
	activities             []*foundryActivity

	Description  either[struct{ Value loose }]
	Kind         either[struct{ Value, BaseItem loose }] `json:"type"`
	Armor        struct{ Value, Dex, Type, MagicalBonus loose }
	Properties   json.RawMessage
	Range        struct{ Value, Long, Reach loose }
	Uses         foundryUses
	Activities   json.RawMessage
	Damage       struct{ Base, Versatile, Parts json.RawMessage }
	Preparation  struct{ Mode loose }
	Equipped     loose
	Proficient   loose
	MagicalBonus loose
	Level        loose
	Method       loose

	// These are of the versions before activities.
	Activation struct{ Type, Cost loose }
	Save       struct{ Ability, DC, Scaling loose }
	Recharge   struct{ Value loose }
	Attack     struct{ Bonus, Flat loose }

	ActionType, Ability, AttackBonus, WeaponType, BaseItem, Formula loose
}

type foundryUses struct {
	Max, Per loose
	Recovery either[[]struct{ Period, Formula loose }]
}

type foundryActivity struct {
	id         string
	Type       loose
	Activation struct{ Type, Value loose }
	Uses       foundryUses
	Range      struct{ Value, Override loose }
	Attack     struct {
		Ability, Bonus, Flat loose
		Type                 struct{ Value, Classification loose }
	}
	Damage struct {
		IncludeBase, OnSave loose
		Parts               []foundryDamage
	}
	Healing foundryDamage
	Save    struct {
		Ability texts
		DC      struct{ Calculation, Formula loose }
	}
	// fields are all that it holds, for the markup that looks one up.
	fields []byte
}

type foundryDamage struct {
	Number, Denomination, Bonus loose
	Types                       texts
	Custom                      struct{ Enabled, Formula loose }
}

func (d foundryDamage) formula() string {
	if d.Custom.Enabled.isTrue() {
		return string(d.Custom.Formula)
	}
	if d.Denomination.number() == 0 {
		return string(d.Bonus)
	}
	return joinList([]string{fmt.Sprintf("%dd%d", max(d.Number.number(), 1), d.Denomination.number()), string(d.Bonus)}, " + ")
}

func customDamage(formula string, types ...string) foundryDamage {
	d := foundryDamage{Types: types}
	d.Custom.Enabled, d.Custom.Formula = "true", loose(formula)
	return d
}

// maxActivities is how many of an item's activities are read.
const maxActivities = 30

func (s *foundrySheet) readItems(documents []json.RawMessage) {
	for _, data := range documents {
		r := recordOf(data)
		item := &foundryItem{id: r.text("_id"), name: oneLine(r.text("name")), documentType: strings.ToLower(r.text("type"))}
		if slices.Contains([]string{"", "class", "subclass", "race", "background", "loot", "container", "backpack", "tool"}, item.documentType) {
			continue
		}
		err := json.Unmarshal(r.first("system", "data"), item)
		for id, fields := range members(item.Activities) {
			if len(item.activities) < maxActivities && item.documentType != "spell" {
				a := &foundryActivity{id: cmp.Or(id, recordOf(fields).text("_id")), fields: fields}
				err = cmp.Or(err, json.Unmarshal(fields, a))
				item.activities = append(item.activities, a)
			}
		}
		if err != nil {
			s.leaveOut("some of “%s”, which is not in the form that Foundry gives it", item.name)
		}
		if item.Activities == nil {
			item.activities = item.olderActivities()
		}
		var effects []foundryEffect
		if item.documentType != "spell" && item.Equipped != "false" && json.Unmarshal(r["effects"], &effects) == nil {
			s.reportEffects(effects, true)
		}
		s.items = append(s.items, item)
	}
}

// olderActivities returns what an item from before version 4 does: an attack, a save, both or neither.
func (item *foundryItem) olderActivities() []*foundryActivity {
	main := &foundryActivity{Type: "utility"}
	main.Activation.Type, main.Activation.Value = item.Activation.Type, item.Activation.Cost
	main.Damage.IncludeBase = "false"
	for _, part := range members(item.Damage.Parts) {
		if pair := textsOf(part); len(pair) > 0 {
			main.Damage.Parts = append(main.Damage.Parts, customDamage(pair[0], pair[1:]...))
		}
	}
	all, saving := []*foundryActivity{main}, main
	if code := item.ActionType.lower(); slices.Contains([]string{"mwak", "rwak", "msak", "rsak"}, code) {
		main.Type, main.Attack.Ability, main.Attack.Flat = "attack", item.Ability, item.Attack.Flat
		main.Attack.Bonus = cmp.Or(item.Attack.Bonus, item.AttackBonus)
		main.Attack.Type.Value = map[byte]loose{'m': "melee", 'r': "ranged"}[code[0]]
		main.Attack.Type.Classification = map[byte]loose{'w': "weapon", 's': "spell"}[code[1]]
		saving = &foundryActivity{}
		if item.Formula != "" { // where a rider's damage is kept
			saving.Damage.Parts = []foundryDamage{customDamage(string(item.Formula))}
		}
	}
	if item.Save.Ability != "" {
		saving.Type, saving.Save.Ability = "save", texts{string(item.Save.Ability)}
		saving.Save.DC.Formula = item.Save.DC
		if scaling := item.Save.Scaling.lower(); scaling != "flat" {
			saving.Save.DC.Calculation = loose(strings.Replace(scaling, "spell", "spellcasting", 1))
		}
		if saving != main {
			all = append(all, saving)
		}
	}
	return all
}

// has reports whether a weapon has a property. They are a list, or before version 3 a set of switches.
func (item *foundryItem) has(property string) bool {
	for key, value := range members(item.Properties) {
		if key == property && looseOf(value).isTrue() || string(looseOf(value)) == property {
			return true
		}
	}
	return false
}

// activity returns the first of its activities of one of the kinds, or nil.
func (item *foundryItem) activity(kinds ...string) *foundryActivity {
	for _, a := range item.activities {
		if slices.Contains(kinds, a.Type.lower()) {
			return a
		}
	}
	return nil
}

func (item *foundryItem) weaponType() string {
	return cmp.Or(item.Kind.full.Value, item.WeaponType).lower()
}

func (item *foundryItem) section() section {
	for _, a := range item.activities {
		switch kind := a.Activation.Type.lower(); {
		case item.has("trait"):
		case kind == "action", sectionNamed(kind) != actionSection:
			return sectionNamed(kind)
		}
	}
	if item.documentType == "weapon" || (feature{name: item.name}).isMultiattack() {
		return actionSection
	}
	return traitSection
}

func (s *foundrySheet) usageOf(item *foundryItem) usage {
	u := usage{recharge: min(item.Recharge.Value.number(), 6)}
	all := []foundryUses{item.Uses}
	if len(item.activities) > 0 && item.activities[0].Type.lower() != "cast" {
		all = append(all, item.activities[0].Uses)
	}
	for _, uses := range all {
		count, per := loose(s.resolve(string(uses.Max), 0)).number(), uses.Per.lower()
		if recovery := uses.Recovery.full; len(recovery) > 0 {
			if per = recovery[0].Period.lower(); per == "recharge" {
				u.recharge = min(cmp.Or(recovery[0].Formula.number(), 6), 6)
			}
		}
		if count > 0 && slices.Contains([]string{"day", "dawn", "sr", "lr", "turn"}, per) {
			u.uses, u.per = count, periodOf(per)
		}
	}
	if n := s.Resources.Legres.Max.number(); n > 0 && strings.HasPrefix(strings.ToLower(item.name), "legendary resistance") {
		u.uses, u.per = n, perDay
	}
	if item.section() == legendarySection {
		u.setCost(item.activities[0].Activation.Value.number())
	}
	return u
}
