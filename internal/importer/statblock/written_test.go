package statblock

import (
	"strings"
	"testing"
)

const (
	houndFigures = "size: Medium\ntype: beast\nac: 11\nhp: 22\nhit_dice: 4d8 + 4\nspeed: 40 ft.\ncr: 1\n"
	houndStats   = "stats: [16, 12, 12, 3, 12, 6]\n"
	houndYAML    = "name: Mire Hound\n" + houndFigures + houndStats
	houndBite    = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage."
	biteYAML     = "actions:\n  - name: Bite\n    desc: \"" + houndBite + "\"\n"
	houndII      = `"Type":"Medium beast","Speed":["40 ft."],"Challenge":"1","InitiativeModifier":0,`
	houndScores  = `{"Str":16,"Dex":12,"Con":12,"Int":3,"Wis":12,"Cha":6}`
	biteII       = `"Actions":[{"Name":"Bite.","Content":"` + houndBite + `"}]`
	usualII      = houndII + `"HP":{"Value":22,"Notes":"(4d8 + 4)"},"AC":{"Value":11},"Abilities":` + houndScores +
		"," + biteII
)

func inFence(yaml string) string { return "```statblock\n" + yaml + "```\n" }

func TestFilesAsPeopleWriteThemReadAlike(t *testing.T) {
	want, _ := readOne(t, inFence(houndYAML+biteYAML))
	for name, text := range map[string]string{
		"folded prose":   inFence(houndYAML + "actions:\n  - name: Bite\n    desc: >\n      " + houndBite + "\n"),
		"tabs":           inFence(houndYAML + "actions:\n\t- name: Bite\n\t  desc: \"" + houndBite + "\"\n"),
		"a bare pair":    inFence(houndYAML + "actions:\n  - [Bite, " + houndBite + "]\n"),
		"numbered keys":  inFence(houndYAML + "actions:\n  0: {name: Bite, desc: '" + houndBite + "'}\n"),
		"an added list":  inFence(houndYAML + "actions: []\n" + strings.Replace(biteYAML, "actions", "actions+", 1)),
		"called attacks": inFence(houndYAML + strings.Replace(biteYAML, "actions", "attacks", 1)),
		"bare scores": inFence("name: Mire Hound\n" + houndFigures + "stats: 16 (+3), 12 (+1), 12, 3, 12, 6\n" +
			biteYAML),
		"a template's leftovers": inFence(houndYAML +
			"subtype: string\ndamage_resistances: string\ntraits:\n  - [<trait-name>, <trait-description>]\n" +
			"  - ...\n" + biteYAML),
		"hard spaces":       strings.ReplaceAll(houndYAML, ": ", ":\u00a0") + biteYAML,
		"exponents":         `{"Name":"Mire Hound",` + strings.Replace(usualII, "22", "2.2e1", 1) + "}",
		"named by its note": "# Mire Hound\n\n" + inFence(houndFigures+houndStats+biteYAML),
		"defined above, then shown": "---\nstatblock: true\n" + houndYAML + biteYAML + "---\n" +
			inFence("monster: Mire Hound\n"),
		"an admonition": "```ad-statblock\ntitle: Mire Hound\n*Medium beast, unaligned*\n- **Armor Class** 11\n- " +
			"**Hit Points** 22 (`4d8 + 4`)\n" +
			"- **Speed** 40 ft.\nSTR 16 DEX 12 CON 12 INT 3 WIS 12 CHA 6\n- **Challenge** 1\n## Actions\n***Bite.*** " +
			houndBite + "\n```\n^statblock\n",
		"under a reply's headers": "HTTP 200 OK\nAllow: GET\nContent-Type: application/json\nVary: Accept\n\n" +
			`{"Name":"Mire Hound",` + usualII + "}",
		"an encounter": `{"Name":"Ambush","Combatants":[{"CurrentHP":3,"StatBlock":{"Name":"Mire Hound",` +
			usualII + "}}]}",
		"lists of one": `{"Name":"Mire Hound",` + houndII +
			`"HP":{"Value":"22","Notes":"4d8 + 4"},"AC":[{"Value":11}],"Abilities":[` + houndScores +
			`],"Actions":[{"Name":"Bite","Content":["` + houndBite + `"]}]}`,
	} {
		if got, _ := readOne(t, text); got.Source != want.Source {
			t.Errorf("%s gives\n%s\nwant\n%s", name, got.Source, want.Source)
		}
	}
}

func TestBrokenYAMLIsRefusedWithItsLine(t *testing.T) {
	for _, actions := range []string{
		"  - name: Bite\n    desc: " + houndBite,
		"  - name: Bite\n    desc: “" + houndBite + "”",
		"  - name: Bite\n    desc: *" + strings.Replace(houndBite, ":", ":*", 1),
		"  - name: Bite\n    name: Claw",
	} {
		_, err := Read([]byte(inFence(houndYAML+"actions:\n"+actions+"\n")), 1)
		if err == nil || !strings.Contains(err.Error(), "Line 13") {
			t.Errorf("%s\ngives %v", actions, err)
		}
	}
}

func TestThePluginsOwnSpellings(t *testing.T) {
	m, _ := readOne(t, inFence(strings.Replace(houndYAML, "Medium", "Small/Medium", 1)+"damage resistances: fire\n"+
		"condition_immunities: <STATBLOCK-MARKDOWN-LINK>rules/states#Prone|prone<STATBLOCK-MARKDOWN-LINK>\n"+biteYAML))
	for _, want := range []string{"Small or medium beast\n", "Damage Resistances fire\n",
		"Condition Immunities prone\n"} {
		if !strings.Contains(m.Source, want) {
			t.Errorf("want %q in\n%s", want, m.Source)
		}
	}
}

func TestAFieldThatIsNotReadIsReported(t *testing.T) {
	for text, field := range map[string]string{

		inFence(houndYAML + "villain_actions:\n  - name: Howl\n    desc: DC 13 Wisdom save.\n"): "villain_actions",

		inFence(houndYAML + biteYAML + "damage_resistance: fire\n"): "damage_resistance",

		`{"Name":"Hound",` + usualII +
			`,"EpicActions":[{"Name":"Fog","Content":"2d6 cold"}]}`: "epicactions",
		`{"name":"Hound","armor_class":11,"hit_points":9,"auras":[{"name":"Heat","desc":"1d6 fire"}]}`: "auras",
		inFence(houndYAML + biteYAML + "description: A DC 10 check recalls it.\nlanguages: none\n"):    "",
	} {
		_, notes := readOne(t, text)
		if field == "" && strings.Contains(notes, "its field") || field != "" &&
			!strings.Contains(notes, "its field “"+field+"”") {
			t.Errorf("%s\nnotes %q, and should name the field %q", text, notes, field)
		}
	}
}

func TestAMonsterCanBeNamed(t *testing.T) {
	nameless := []byte("{" + usualII + "}")
	if _, err := Read(nameless, 10); err == nil || !strings.Contains(err.Error(), "`name`") {
		t.Errorf("without a name: %v", err)
	}
	im, err := (Reader{Name: "Old Gnash"}).Read(nameless)
	if err != nil || im.Monsters[0].Name != "Old Gnash" || im.Monsters[0].MaxHP != 22 {
		t.Fatalf("%+v, %v", im, err)
	}
	im, err = (Reader{Name: "Pup"}).Read([]byte(im.Monsters[0].Source))
	if err != nil || !strings.HasPrefix(im.Monsters[0].Source, "Pup\n") {
		t.Errorf("%+v, %v", im, err)
	}
	if _, err := (Reader{Name: "Pup"}).Read([]byte("[{" + usualII + "},{" + usualII + "}]")); err == nil ||
		!strings.Contains(err.Error(), "several") {
		t.Errorf("two monsters under one name: %v", err)
	}
}

func TestOnePageOfManySaysSo(t *testing.T) {
	im := read(t, []byte(`{"count":400,"next":"https://example.com/?page=2","results":[{"name":"Hound",`+
		`"armor_class":11,"hit_points":9}]}`))
	if len(im.Remarks) != 1 || !strings.Contains(im.Remarks[0], "400") {
		t.Errorf("got %q", im.Remarks)
	}
}

func TestABlockBuildsOnAnother(t *testing.T) {
	const howl = "traits:\n  - name: Keen Nose\n    desc: It smells well.\n"
	alpha := inFence("extends: Mire Hound\nname: Alpha\nhp: 40\ntraits-:\n  - name: Keen Nose\n" +
		"actions+:\n  - [Claw, '+2 to hit, 1d4 slashing']\n")
	im := read(t, []byte(inFence(houndYAML+howl+biteYAML)+alpha))
	want := "Alpha\nMedium beast\nArmor Class 11\nHit Points 40\nSpeed 40 ft.\nSTR 16 DEX 12 CON 12 INT 3 WIS 12 CHA " +
		"6\nChallenge 1\n\n" +
		"Actions\n**Bite.** " + houndBite + "\n**Claw.** +2 to hit, 1d4 slashing\n"
	if len(im.Monsters) != 2 || im.Monsters[1].Source != want {
		t.Fatalf("got %+v", im)
	}
	hound := im.Monsters[0].Source
	if im, err := (Reader{Limit: 1, Filed: func(string) string { return hound }}).Read([]byte(alpha)); err != nil ||
		im.Monsters[0].Source != want {
		t.Errorf("from the bestiary: %+v, %v", im, err)
	}
	if _, err := Read([]byte(alpha), 1); err == nil ||
		!strings.Contains(err.Error(), "Import that monster itself first") {
		t.Errorf("with no parent: %v", err)
	}
}
