package sheetfile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// rolls words what an entry does at a slot, or for a cantrip at a character's level, with a modifier of +4.
func rolls(f *rules.Feature, level int) string {
	values := &rules.Values{Scale: rules.Scale{Level: level, Above: level - f.LowestSlot(), Mod: 4}}
	if f.Choices != nil {
		values.Choice = f.Choices[len(f.Choices)-1]
	}
	var words []string
	add := func(what string, a rules.Amount) {
		var parts []string
		for _, part := range a.Append(nil, "", values) {
			parts = append(parts, dice.Damage{{Dice: part.Expr(), Type: part.Type}}.String())
		}
		words = append(words, strings.TrimSpace(what+" "+strings.Join(parts, " + ")))
	}
	f.AnyStep(func(s *rules.Step) bool {
		switch v := s.Verb.(type) {
		case *rules.AttackVerb:
			add(strings.Replace(fmt.Sprint(v.Attack, " ×", max(1, v.Times.Number(values))), " ×1", "", 1), v.Damage)
		case *rules.SaveVerb:
			add(string(v.Save)+map[bool]string{true: " half"}[v.Half], v.Damage)
		case *rules.DamageVerb:
			add("deals", v.Damage)
		case *rules.HealVerb:
			add("heals", v.Heal)
		case *rules.TempHPVerb:
			add("temporary", v.TempHP)
		case *rules.ChangeVerb:
			add("extra", v.Extra)
		case *rules.WeaponVerb:
			words = append(words, "weapon")
		default:
		}
		return false
	})
	return strings.Join(words, "; ")
}

// beyondSpellOf writes a spell called Zap, at 60 ft unless members says otherwise.
func beyondSpellOf(level int, members, text string, modifiers ...string) string {
	return fmt.Sprintf(`{"classSpells": [{"spells": [{"definition": {"name": "Zap", "level": %d, "description": %q,
		"range": {"origin": "Ranged", "rangeValue": 60}, "scaleType": "spellscale", %s, "modifiers": %s}}]}]}`,
		level, text, members, mods(modifiers...))
}

func deals(kind, pool string, growth ...string) string {
	return fmt.Sprintf(`damage %s "die": {"diceString": %q}, "atHigherLevels": {"higherLevelDefinitions": [%s]}`,
		kind, pool, strings.Join(growth, ","))
}

func grows(level int, pool string) string {
	return fmt.Sprintf(`{"level": %d, "typeId": 15, "dice": {"diceString": %q}}`, level, pool)
}

const (
	dexSave   = `"saveDcAbilityId": 2`
	oneMinute = `"concentration": true, "duration": {"durationInterval": 1, "durationUnit": "Minute"}`
	onSelf    = `"range": {"origin": "Self"}`
)

// ownEntries are powers in wordings of our own. stored lists parts of the entry's JSON, and reminder is whole.
var ownEntries = []struct {
	name, base, patch string
	level             int
	rolls, reminder   string
	stored            []string
}{
	{name: "a plain blast", level: 5, rolls: "dex half 7d8 thunder",
		stored: these(`"area":"20 ft sphere"`, `"range":"60 ft"`, `"time":"bonus"`),
		patch: beyondSpellOf(3, dexSave+`, "activation": {"activationType": 3},
			"range": {"rangeValue": 60, "aoeType": "Sphere", "aoeValue": 20}`,
			"<p>The air booms. Each creature there must make a Dexterity saving throw, taking 5d8 thunder damage on a "+
				"failure, or half as much on a success.</p><p><b>At Higher Levels.</b> "+
				"The damage increases by 1d8 for each slot level above 3rd.</p>",
			deals("thunder", "5d8", grows(1, "1d8")))},
	{name: "a rider, and no half", level: 1, rolls: "dex 3d8 bludgeoning", reminder: "It also falls prone.",
		patch: beyondSpellOf(1, dexSave, "The target must succeed on a Dexterity saving throw or take 3d8 bludgeoning "+
			"damage. It also falls [condition]prone[/condition].", deals("bludgeoning", "3d8"))},
	{name: "no text", level: 5, rolls: "dex half 4d8 cold", patch: beyondSpellOf(1, dexSave, "",
		deals("cold", "2d8", grows(2, "1d8"))),
		reminder: "A save is taken to halve the damage, since the file does not say. " +
			"Only its figures are played: see your sheet for the rest."},
	{name: "a cantrip that is worse for the hurt", level: 11, rolls: "dex 3d12 necrotic; dex 3d8 necrotic",
		patch: beyondSpellOf(0, dexSave, "The target takes 1d8 necrotic damage on a failed save. If the target is "+
			"missing any of its hit points, it instead takes 1d12 necrotic damage.",
			deals("necrotic", "1d8", grows(5, "2d8"), grows(11, "3d8")), deals("necrotic", "1d12"))},
	{name: "two types at once", level: 4, rolls: "dex 2d6 fire + 2d6 cold",
		patch: beyondSpellOf(4, dexSave, "The target takes 2d6 fire damage and 2d6 cold damage on a failed save.",
			deals("fire", "2d6"), deals("cold", "2d6"))},
	{name: "a choice of type", level: 2, rolls: "ranged 4d8 cold", stored: these(`"choices":["fire","cold"]`),
		patch: beyondSpellOf(1, `"attackType": 2`,
			"Choose fire or cold. The target takes 3d8 damage of that type. "+
				"The damage increases by 1d8 for each slot level above 1st.",
			deals("fire", "3d8"), deals("cold", "3d8"))},
	{name: "rays", level: 2, rolls: "ranged ×3 2d4 force", patch: beyondSpellOf(2, `"attackType": 2`,
		"You create three rays. A hit deals 2d4 force damage.", deals("force", "2d4"))},
	{name: "an attack and then a save", level: 1, rolls: "ranged 1d10 piercing",
		reminder: "Its DEX save is not rolled. Those nearby make a Dexterity saving throw against 2d6 acid damage.",
		patch: beyondSpellOf(1, dexSave+`, "attackType": 2`, "Make a ranged spell attack on the target for 1d10 "+
			"piercing damage. Those nearby make a Dexterity saving throw against 2d6 acid damage.",
			deals("piercing", "1d10"), deals("acid", "2d6"))},
	{name: "damage that comes later", level: 1, rolls: "dex",
		reminder: "It takes 2d4 acid damage at the start of its turn.",
		patch: beyondSpellOf(1, dexSave+","+oneMinute, "Slime coats the target. It takes 2d4 acid damage at the start "+
			"of its turn.", deals("acid", "2d4"))},
	{name: "all round its caster", level: 1, rolls: "dex 1d6 radiant", stored: these(`"5 ft aura, foes only"`),
		patch: beyondSpellOf(0, dexSave+`, "range": {"rangeValue": 5}`, "Each creature of your choice within range "+
			"takes 1d6 radiant damage on a failed save.", deals("radiant", "1d6"))},
	{name: "a zone", level: 4, rolls: "dex 4d10 radiant",
		stored:   these(`"zone":{"when":"enters, turn-start"}`, `"again"`),
		reminder: "Whoever enters the glare or starts its turn there makes a saving throw against 4d10 radiant damage.",
		patch: beyondSpellOf(4, dexSave+","+oneMinute+`,
			"range": {"rangeValue": 60, "aoeType": "Cube", "aoeValue": 10}`,
			"Whoever enters the glare or starts its turn there makes a saving throw against 4d10 radiant damage.",
			deals("radiant", "4d10"))},
	{name: "a smite", level: 1, rolls: "extra 2d6 thunder", stored: these(`"when":"hit"`, `"if":"melee, weapon"`),
		patch: beyondSpellOf(1, `"name": "Loud Smite", `+onSelf, "The blow rings for 2d6 thunder damage.",
			deals("thunder", "2d6"))},
	{name: "a cantrip cast with a blow", level: 11, rolls: "weapon; extra 2d8 fire",
		reminder: "At 5th level, the melee attack deals an extra 1d8 fire damage.",
		patch: beyondSpellOf(0, onSelf, "Make a melee attack with a weapon that you hold. At 5th level, the melee "+
			"attack deals an extra 1d8 fire damage.", deals("fire", "1d8"))},
	{name: "healing in an aura", level: 3, rolls: "heals 2d6+4", stored: these(`"range":"30 ft"`, `"again"`),
		reminder: "Only its figures are played: see your sheet for the rest.",
		patch: beyondSpellOf(3, oneMinute+`, "range": {"origin": "Self", "aoeType": "Emanation", "aoeValue": 30}`, "",
			`bonus hit-points "die": {"diceString": "2d6"}, "usePrimaryStat": true`)},
	{name: "dice past the limits", level: 9, rolls: "dex",
		reminder: "It has dice that I cannot roll. Only its figures are played: see your sheet for the rest.",
		patch:    beyondSpellOf(9, dexSave, "", deals("fire", "900d9000"))},
	{name: "an action", rolls: "con half 2d8 fire", stored: these(`"uses":"3"`, `"per":"short-rest"`, `"15 ft cone"`),
		patch: `{"actions": {"race": [{"name": "Scald", "saveStatId": 3, "abilityModifierStatId": 3, "damageTypeId": 7,
			"dice": {"diceString": "2d8"}, "activation": {"activationType": 1}, "range": {"aoeType": 1, "aoeSize": 15},
			"limitedUse": {"useProficiencyBonus": true, "resetType": 1},
			"description": "The steam deals 2d8 fire damage, or half as much on a save."}]}}`},

	{name: "Foundry's activities", base: plainFoundry, level: 4, rolls: "con half 5d6+4 poison",
		stored: these(`"60 by 10 ft line"`, `"ability":"cha"`), reminder: "The target is also poisoned.",
		patch: owned("spell", "Zap", `"level": 2, "ability": "cha", "range": {"units": "self"},
			"description": {"value": "<p>[[/damage 3d6 poison]], or half as much. The target is also `+
			`&amp;Reference[poisoned].</p>"},
			"target": {"template": {"type": "line", "size": "60", "width": "10"}}, "activities": {"a": {"type": "save",
			"save": {"ability": ["con"], "dc": {"calculation": "spellcasting"}}, "damage": {"onSave": "half", "parts": [
			{"number": 3, "denomination": 6, "bonus": "@mod", "types": ["poison"],
			"scaling": {"mode": "whole", "number": 1}}
			]}}}`)},
	{name: "an old Foundry cantrip in French", base: plainFoundry, level: 17, rolls: "melee 4d10 cold",
		stored: these(`"range":"30 ft"`), reminder: "Only its figures are played: see your sheet for the rest.",
		patch: owned("spell", "Zap", `"level": 0, "actionType": "msak", "range": {"value": 9, "units": "m"},
			"description": {"value": "La cible tombe."}, "damage": {"parts": [["1d10", "cold"]]},
			"scaling": {"mode": "cantrip"}`)},
	{name: "a Foundry feature", base: plainFoundry, rolls: "temporary 1d6+5", stored: these(`"uses":"3"`, `"self"`),
		patch: owned("feat", "Grit", `"uses": {"max": "@prof", "per": "lr"}, "activation": {"type": "bonus"},
			"description": {"value": "You gain temporary hit points."}, "range": {"units": "self"},
			"actionType": "heal", "damage": {"parts": [["1d6 + @details.level", "temphp"]]}`)},
}

func TestOwnEntries(t *testing.T) {
	for _, c := range ownEntries {
		t.Run(c.name, func(t *testing.T) {
			base := plainBeyond
			if c.base != "" {
				base = c.base
			}
			s, err := Read(overlay(t, base, c.patch))
			if err != nil {
				t.Fatal(err)
			}
			made := character(t, s).Traits
			if len(made) != 1 {
				t.Fatalf("%d entries were made", len(made))
			}
			stored, _ := json.Marshal(made[0])
			missing := slices.ContainsFunc(c.stored,
				func(part string) bool { return !strings.Contains(string(stored), part) })
			if got := rolls(made[0], c.level); got != c.rolls || made[0].Reminder != c.reminder || missing {
				t.Errorf("want %q, %q and %s\ngot %q of %s", c.rolls, c.reminder, c.stored, got, stored)
			}
		})
	}
}

// FuzzDescription holds any text, beside any of some figures, to an entry that is valid and can be stored.
func FuzzDescription(f *testing.F) {
	f.Add("You create three rays. Each creature within 10 feet of you takes 2d6 fire damage and 1d4 cold damage.",
		"2d6", 1)
	f.Add("If the target is missing any of its hit points, it instead takes 1d12 necrotic damage.", "1d8", 14)
	f.Add("<p>The damage increases by 1d6+1 for every two slot levels above 1st [[/r 1d4]]{x}.", "4d4+4", 7)
	f.Fuzz(func(t *testing.T, text, pool string, shape int) {
		amount, err := dice.Parse(pool)
		if err != nil {
			return
		}
		p := power{markup: text, apart: true, self: shape&1 != 0, save: rules.DEX}
		p.Name, p.Level, p.Lasts = "Odd Smite", new(shape>>4&7), rules.Minute
		if shape&2 != 0 {
			p.attack = rules.AtRange
		}
		p.setArea("sphere", shape&4*5, 0)
		p.damage = []share{
			{dice: amount, types: []dice.Type{"fire"}}, {dice: dice.Pool(1, 4), types: []dice.Type{"cold"}},
		}
		if shape&8 != 0 {
			p.damage[0].growByTier(amount)
		}
		stored, _ := json.Marshal(p.entry())
		var back rules.Feature
		if err := json.Unmarshal(stored, &back); err != nil || back.Validate() != nil {
			t.Fatalf("%s: %v, %v", stored, err, back.Validate())
		}
	})
}
