package statblock

import (
	"strings"
	"testing"
)

// foundryNPCWith has STR +3, DEX +2, CHA +4 and a proficiency bonus of 2.
func foundryNPCWith(ac, items string) string {
	return `{"name":"Guard","type":"npc","system":{"abilities":{"str":{"value":16},"dex":{"value":14},` +
		`"cha":{"value":18}},"details":{"cr":1},` +
		`"attributes":{"hp":{"max":9},"spellcasting":"cha","ac":` + ac + `}},"items":[` + items + `]}`
}

func TestFoundryArmourClass(t *testing.T) {
	const (
		mail = `{"name":"Old Faithful","type":"equipment","system":{"equipped":true,"armor":{"value":16},` +
			`"type":{"value":"heavy","baseItem":"chainmail"}}}`
		shirt = `{"name":"Chain Shirt","type":"equipment","system":{"equipped":true,"armor":{"value":13,"dex":1,` +
			`"magicalBonus":1,"type":"medium"}}}`
		ring = `{"name":"Ring","type":"equipment","system":{"equipped":true},"effects":[{"transfer":true,
			"system":{"changes":[{"key":"system.attributes.ac.bonus","type":"add","value":1}]}}]}`
		shield = `{"name":"Shield","type":"equipment","system":{"equipped":true,"armor":{"value":2},` +
			`"type":{"value":"shield"}}}`
	)
	for _, c := range []struct{ ac, items, want string }{
		{`{"calc":"default","flat":19}`, "", "12\n"},
		{`{"calc":"default"}`, mail + "," + shield, "18 (chainmail, Shield)"},
		{`{"calc":"default"}`, strings.Replace(mail, "true", "false", 1), "12\n"},
		{`{"calc":"default"}`, shirt, "15 (+1 Chain Shirt)"},
		{`{"calc":"natural","flat":13}`, shield, "15 (natural armor, Shield)"},
		{`{"calc":"flat","flat":13}`, "", "13\n"},
		{`{"calc":"mage"}`, "", "15 (mage armor)"},
		{`{"calc":"custom","formula":"10 + @abilities.dex.mod + @abilities.cha.mod"}`, "", "16\n"},
		{`{"value":17}`, "", "17\n"},
		{`{"calcs":["unarmored","armored","mage"]}`, "", "15 (mage armor)"},
		{`{"calcs":["unarmored","natural"],"flat":16}`, "", "16 (natural armor)"},
		{`{"calcs":["unarmored"],"formulas":[{"formula":"14 + @abilities.dex.mod"}]}`, "", "16\n"},
		{`{"calc":"default"}`, mail + "," + ring, "17 (chainmail)"},
		{`{"calc":"default"}`, strings.Replace(ring, `"transfer"`, `"duration":{"rounds":1},"transfer"`, 1), "12\n"},
	} {
		if m, _ := readOne(t, foundryNPCWith(c.ac, c.items)); !strings.Contains(m.Source, "Armor Class "+c.want) {
			t.Errorf("%s with %s: want %q in\n%s", c.ac, c.items, c.want, m.Source)
		}
	}
}

func TestFoundryAttacks(t *testing.T) {
	const d6 = `"damage":{"base":{"number":1,"denomination":6,"types":["piercing"]}},`
	const attack = `"activities":{"a":{"type":"attack"}}`
	for _, c := range []struct{ fields, want, note string }{
		{d6 + `"type":{"value":"martialR"},"range":{"value":80,"long":320},` + attack,
			"Ranged Weapon Attack: +4 to hit, range 80/320 ft., one target. Hit: 5 (1d6 + 2) piercing damage.", ""},
		{d6 + `"type":{"value":"simpleM"},"properties":["ver","thr"],"magicalBonus":1,"range":{"value":20,"long":60},` +
			attack,
			"Melee or Ranged Weapon Attack: +6 to hit, reach 5 ft. or range 20/60 ft., one target. " +
				"Hit: 7 (1d6 + 4) piercing damage, or 8 (1d8 + 4) piercing damage if used with two hands.", ""},
		{d6 + `"proficient":0,` + attack, "+3 to hit", ""},
		{d6 + `"activities":{"a":{"type":"attack","attack":{"flat":true,"bonus":"9"}}}`, "+9 to hit", ""},
		{d6 + `"type":{"value":"natural"},"activities":{"a":{"type":"attack","attack":{"type":{"value":"ranged",` +
			`"classification":"spell"}}}}`,
			"Ranged Spell Attack: +6 to hit, one target. Hit: 3 (1d6) piercing damage.", ""},
		{`"damage":{"base":{"types":["piercing"],"custom":{"enabled":true,"formula":"1"}}},` + attack,
			"Hit: 1 piercing damage.", ""},
		{d6 + `"description":{"value":"[[/attack extended]]. [[/damage extended]] or [[/damage twoHanded average]] ` +
			`damage if used with ` +
			`two hands."},` + attack,
			"Hit: 6 (1d6 + 3) piercing damage or 7 (1d8 + 3) piercing damage if used with two hands.", ""},
		{`"description":{"value":"Melee Weapon Attack: [[/r 1d20 + 5]] to hit. Hit: 6 ([[/damage 1d6 + ` +
			`@abilities.str.mod type=cold]]) ` +
			`cold damage."}`,
			"Melee Weapon Attack: +5 to hit. Hit: 6 (1d6 + 3) cold damage.", ""},
		{d6 + `"description":{"value":"Melee Weapon Attack: +2 to hit. Hit: 3 (1d6) piercing damage."},` + attack,
			"+2 to hit",
			"Foundry rolls +5"},
		{`"actionType":"mwak","properties":{"fin":true},"attackBonus":"1","damage":{"parts":[["1d4 + ` +
			`@mod","piercing"]]},"formula":"2d6",` +
			`"save":{"ability":"con","dc":11,"scaling":"flat"}`,
			"+6 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) piercing damage.\n  The target must make a DC 11 " +
				"Constitution saving throw, taking 7 (2d6)",
			"does not say"},
		{`"actionType":"mwak","damage":{"parts":[["(@details.cr)d6","cold"]]}`, "Hit: 3 (1d6) cold damage.", ""},
		{`"actionType":"mwak","damage":{"parts":[["1d6 + @flags.rage","cold"]]}`, "Hit: (?) cold damage.",
			"which I cannot work out"},
		{`"actionType":"mwak","damage":{"parts":[["1d8[piercing] + 2d6[fire] + @mod","piercing"]]}`,
			"Hit: 7 (1d8 + 3) piercing damage plus 7 (2d6) fire damage.", ""},
		{`"actionType":"mwak","damage":{"parts":[["1d8 + @mod","slashing"]],"versatile":"1d10 + @mod"}`,
			"or 8 (1d10 + 3) slashing", ""},
		{`"activities":{"a":{"type":"save","save":{"ability":["con"],"dc":{"formula":"8 + max(@abilities.str.mod, ` +
			`@abilities.cha.mod) + @prof"}}}}`,
			"DC 14 Constitution", ""},
		{`"activities":{"a":{"type":"save","save":{"ability":["dex"],"dc":{"formula":"8 + @mod + @prof"}}}}`,
			"DC 12 Dexterity", ""},
		{d6 + `"description":{"value":"Melee Weapon Attack: +5 to hit. Hit: 5 (1d4 + 3) piercing damage."},` + attack,
			"(1d4 + 3)",
			"Foundry rolls 1d6 + 3 piercing"},
		{d6 + `"activities":{"a":{"type":"attack"},"b":{"type":"damage","damage":{"parts":[{"number":2,` +
			`"denomination":8,"types":["acid"]}]}}}`,
			"(1d6 + 3)", "Foundry rolls 2d8 acid"},
		{`"description":{"value":"DC 11 Wisdom saving throw."},"save":{"ability":"wis","dc":15,"scaling":"flat"}`,
			"DC 11", "DC 15"},
		{`"description":{"value":"<p>It is very quiet.</p><section class=\"secret\"><p><b>Foundry Note</b></p><p>Use ` +
			`the effect.</p></section>"}`,
			"**Jab.** It is very quiet.\n", ""},
	} {
		m, notes := readOne(t, foundryNPCWith("{}", `{"name":"Jab","type":"weapon","system":{`+c.fields+`}}`))
		if !strings.Contains(m.Source, c.want) || !strings.Contains(notes, c.note) {
			t.Errorf("%s\ngives\n%s\nnoting %s\nwant %s, noting %s", c.fields, m.Source, notes, c.want, c.note)
		}
	}
}

// Each record must have these lines in its source, and this among its notes.
func TestWhatFormatsLeaveToBeWorkedOut(t *testing.T) {
	const api = `{"name":"Thing","armor_class":12,"hit_points":13,"constitution":14,`
	for _, c := range []struct{ text, source, note string }{
		{api + `"hit_dice":"2d8","speed":"20 ft., fly 50 ft.","stealth":4}`,
			"Hit Points 13 (2d8+4)\nSpeed 20 ft., fly 50 ft.", ""},
		{api + `"strength":38}`, "STR 38", "the most there can be"},
		{api + `"actions":[{"name":"Multiattack","actions":[{"action_name":"Jab","count":2}]},{"name":"Jab",` +
			`"attack_bonus":3,"damage_dice":"1d4","damage_bonus":1}]}`,
			"It makes 2 Jab attacks.\n**Jab.** Melee Weapon Attack: +3 to hit, one target. Hit: 3 (1d4 + 1) damage.",
			""},
		{api + `"special_abilities":[{"name":"Innate Spellcasting","desc":"It casts these:"},{"name":"At ` +
			`will","desc":"light"}],` +
			`"legendary_actions":[{"name":"Cantrip","desc":"It casts one."}]}`,
			"It casts these:\n  At will: light\n\nLegendary Actions\nLegendary Action Uses: 3\n**Cantrip.**", ""},
		{`{"monster":[{"name":"Thing","ac":[12],"hp":{"average":5},"legendaryGroup":{"name":"Things"}}],` +
			`"legendaryGroup":[{"name":"Things",` +
			`"lairActions":["On count 20, one of these:",{"type":"list","items":["The floor tilts, and {@dice 1d4} ` +
			`tiles fall."]}]}]}`,
			"Lair Actions\n**Lair Action 1.** The floor tilts, and 1d4 tiles fall.", ""},
		{`{"name":"Thing","armor_class":12,"hit_points":5,"ability_scores":{},"nonmagical_attack_resistance":true,` +
			`"damage_resistances":[{"key":"cold"},{"key":"slashing"}]}`,
			"Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks", ""},
		{"---\nname: Thing\nac: 12 (hide armor)\nhit_dice: 2d8\nhp: 9 (2d8)\nstats: ['+2', '−1', '+0', '+0', '+0', " +
			"'+0']\nimmune: " +
			"poison | poisoned\n---\nIt lurks.",
			"Armor Class 12 (hide armor)\nHit Points 9 (2d8)\nSTR 14 DEX 8 CON 10 INT 10 WIS 10 CHA 10\nDamage " +
				"Immunities " +
				"poison\nCondition Immunities poisoned", ""},
		{strings.Replace(foundryNPCWith("{}", ""), `"items"`,
			`"effects":[{"name":"Bark","changes":[{"key":"system.attributes.ac.bonus","value":"@x"}]}],"items"`, 1),
			"Armor Class 12", "Bark: the formula “@x”"},
	} {
		if m, notes := readOne(t, c.text); !strings.Contains(m.Source, c.source) || !strings.Contains(notes, c.note) {
			t.Errorf("%s\ngives\n%s\nnoting %s\nwant\n%s\nnoting %s", c.text, m.Source, notes, c.source, c.note)
		}
	}
}
