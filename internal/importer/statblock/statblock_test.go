package statblock

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"gambeson/internal/book"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

var plainRules = book.Under(rules.Plain)

// figures gives an import's facts, a line each, without the prose of its reminders.
func figures(im Import) string {
	var out strings.Builder
	line := func(parts ...any) { fmt.Fprintln(&out, strings.Join(strings.Fields(fmt.Sprintln(parts...)), " ")) }
	for _, m := range im.Monsters {
		line(m.Name+":", m.Size, "CR", m.CR, "AC", m.AC, plainRules.ArmourName(m.Gear), m.Gear.Shield, "HP", m.MaxHP,
			m.HitDice, "speed", m.Speed, m.Scores)
		var saves []string
		for _, a := range rules.Abilities {
			if save, ok := m.Saves[a]; ok {
				saves = append(saves, fmt.Sprint(a, *save.Printed))
			}
		}
		line("-", saves, "athletics", plainRules.Bonus(m.Creature, m.Athletics, rules.STR).Total,
			"acrobatics", plainRules.Bonus(m.Creature, m.Acrobatics, rules.DEX).Total, "parry", m.Gear.Parry)
		if len(m.Resist)+len(m.Immune)+len(m.Vulnerable) > 0 {
			line("-", m.Resist, "|", m.Immune, "|", m.Vulnerable)
		}
		for _, a := range plainRules.Arsenal(m.Creature) {
			var marks []string
			for mark, set := range map[string]bool{"ranged": a.Ranged, "magical": a.Magical, "ethereal": a.Ethereal,
				"reminder": a.Reminder != "", "half": a.Save != nil && a.Save.Half} {
				if set {
					marks = append(marks, mark)
				}
			}
			slices.Sort(marks)
			if a.Save != nil {
				marks = append(marks, fmt.Sprint(a.Save.Ability, a.Save.DC))
			}
			line("-", a.Name+":", rules.DescribeRoutine(a.Routine), a.ToHit, a.Damage, strings.Join(marks, " "))
		}
	}
	for _, s := range im.Skipped {
		line("skipped", names.Title(s.Name)+":", s.Why)
	}
	return out.String()
}

func read(t *testing.T, text []byte) Import {
	t.Helper()
	im, err := Read(text, 5000)
	if err != nil {
		t.Fatal(err)
	}
	return im
}

// checkFile checks a file's figures, and that they are the same however the file was saved.
func checkFile(t *testing.T, path, want string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	if err != nil {
		t.Fatal(err)
	}
	variants := map[string][]byte{
		"as it is": text, "CRLF": bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")),
		"a BOM":       append([]byte("\ufeff"), text...),
		"UTF-16":      utf16,
		"blank lines": bytes.ReplaceAll(text, []byte("\n"), []byte(" \n\n")), "lower case": bytes.ToLower(text),
	}
	if strings.Contains(path, "foundry") { // its keys and markup are no one's to type
		delete(variants, "lower case")
	}
	checkSources(t, text)
	variants["a title and a code fence"] = fmt.Appendf(nil, "Monsters for Tuesday\n\n```\n%s\n```\n", text)
	if filepath.Ext(path) != ".json" {
		variants["upper case"] = bytes.ToUpper(text)
		variants["no-break spaces"] = bytes.ReplaceAll(text, []byte(" "), []byte("\u00a0"))
	}
	for name, variant := range variants {
		if diff := cmp.Diff(strings.TrimPrefix(want, "\n"), figures(read(t, variant))); diff != "" {
			t.Errorf("%s, %s (-want +got):\n%s", filepath.Base(path), name, diff)
			return
		}
	}
}

func TestFormats(t *testing.T) {
	checkFile(t, "testdata/pasted.txt", `
Bog Knight: medium CR 5 AC 18 chain mail wood HP 52 8d8+16 speed 25 [16 8 14 10 11 9]
- [str6 wis3] athletics 6 acrobatics -1 parry 2
- cold; bludgeoning, piercing, slashing from nonmagical attacks that aren't silvered | |
- Multiattack: 2 +1 Flail, Grasp
- Multiattack (2 +1 Flail, Spear): 2 +1 Flail, Spear
- +1 Flail: 7 1d8+4 bludgeoning + 1d6 cold magical
- Grasp: 6 1d4+3 necrotic magical reminder
- Spear: 6 1d6+3 piercing magical
- Spear (two-handed): 6 1d8+3 piercing magical
- Spear (thrown): 6 1d6+3 piercing magical ranged
- Marsh Gas: 4d6 poison half con13
Claw Wisp: tiny CR 1/4 AC 15 natural armour 1 HP 10 4d4 speed 50 [3 18 10 12 12 14]
- [dex6] athletics -4 acrobatics 4 parry 0
- | lightning, poison |
- Multiattack: 2 Claw
- Claw: 6 1d4+4 slashing
- Flash: 2d6 radiant half dex12
skipped Nameless Thing: It has no Hit Points.
`)
	checkFile(t, "testdata/web.txt", `
Fen Crone: medium CR 2 AC 14 natural armour 3 HP 45 6d8+18 speed 30 [18 12 16 13 14 14]
- [] athletics 4 acrobatics 1 parry 0
- Nails: 6 2d6+4 slashing
Mire Colossus: gargantuan CR 15 AC 13 natural armour 4 HP 1085 70d20+350 speed 40 [25 8 20 2 12 7]
- [] athletics 12 acrobatics -1 parry 0
- cold | |
- Multiattack: 2 Bough
- Bough: 12 4d8+7 bludgeoning
skipped Torn Page: It has no Armor Class.
`)
	checkFile(t, "testdata/brew.md", `
Reed Stalker: large CR 1/2 AC 14 natural armour 3 HP 30 4d10+8 speed 20 [15 12 14 3 10 4]
- [] athletics 2 acrobatics 1 parry 0
- Lash: 4 2d6+2 slashing
`)
	checkFile(t, "testdata/api.json", `
Eel Warden: medium CR 1/2 AC 15 natural armour 2 steel HP 22 4d8+4 speed 40 [14 12 12 8 10 8]
- [con3] athletics 2 acrobatics 3 parry 0
- | lightning |
- Multiattack: 2 Jaw
- Jaw: 4 1d6+2 piercing
skipped Broken Eel: It has no Hit Points.
skipped Eel Warden: An earlier monster in the file has the same name.
`)
	checkFile(t, "testdata/tools.json", `
Peat Golem: large CR 4 AC 17 splint HP 60 speed 20 [19 9 18 3 8 1]
- [] athletics 6 acrobatics -1 parry 0
- | poison; bludgeoning, piercing, slashing from nonmagical attacks that aren't adamantine |
- Slam: 6 2d8+4 bludgeoning
- Smoke: 2d6 fire con14
skipped Elder Peat Golem: It is a _copy of another monster. Export it from 5etools with the copy resolved.
`)
}

func TestWhatCannotBeJudgedIsReported(t *testing.T) {
	text, _ := os.ReadFile("testdata/pasted.txt")
	knight := read(t, text).Monsters[0]
	if got := strings.Join(knight.LeftOut, "; "); !strings.Contains(got, "radiant while underwater") {
		t.Errorf("left out: %s", got)
	}
	if grasp := knight.Saved("grasp"); !strings.HasPrefix(grasp.Reminder,
		"Plus 7 (2d6) cold damage if the target is in water.") {
		t.Errorf("the grasp's reminder is %q", grasp.Reminder)
	}
}

// A hit's damage is read whole, or else reported and kept as a reminder. It is never read in part.
func TestWaysToWriteDamage(t *testing.T) {
	for hit, want := range map[string]string{
		"1d8 + 1d6 + 3 bludgeoning damage":                    "1d8+1d6+3 bludgeoning",
		"11 (1d10 × 2) piercing damage":                       "1d10*2 piercing",
		"11 (1d10 x 2) piercing damage":                       "1d10*2 piercing",
		"1 (1d8 — 3) slashing damage":                         "1d8-3 slashing",
		"7 (1 d8 + 3) points of piercing damage":              "1d8+3 piercing",
		"7 (1d8 + 3) piercing damage + 3 (1d6) poison damage": "1d8+3 piercing + 1d6 poison",
		"(1d8 + 3) bludgeoning + (1d6) cold damage":           "1d8+3 bludgeoning + 1d6 cold",
		"1d8+3 slashing + 2d6 fire":                           "1d8+3 slashing + 2d6 fire",
		"7 (1d8 + 3) magical slashing damage":                 "1d8+3 slashing, magical",
		"12 (2d6 + PB) bludgeoning damage":                    "",
		"1d8 + PB + 2 force damage":                           "",
		"7 (ld8 + 3) piercing damage":                         "",
		"1d8 + 3 + the spell's level slashing damage":         "",
		"1d8 + Str + 3 slashing damage":                       "",
	} {
		m := read(t, []byte("Thing\nArmor Class 10\nHit Points 5\nActions\nSlam. Melee Weapon Attack: +4 to hit, "+
			"reach 5 ft. Hit: "+
			hit+".")).Monsters[0]
		slam := m.Attacks[0]
		got := slam.Damage.String()
		if slam.Magical {
			got += ", magical"
		}
		if unread := want == ""; got != want || unread != (len(m.LeftOut) == 1) || unread != (slam.Reminder != "") {
			t.Errorf("%s: got %q with the reminder %q, and left out %q; want %q", hit, got, slam.Reminder,
				m.LeftOut, want)
		}
	}
}

func TestOtherFilesAreToldWhatIsAccepted(t *testing.T) {
	for text, want := range map[string]string{
		"%PDF-1.7\nArmor Class 12\nHit Points 5":    "a PDF",
		"\x89PNG\r\n\x1a\n":                         "image/png",
		`{"name":"Orc","system":{"attributes":{}}}`: "dnd5eapi JSON, 5etools JSON",

		`{"id":1,"success":true,"data":{"name":"Mira","baseHitPoints":30,"creatures":[]}}`:    "/character import",
		`{"name":"Mira","type":"character","system":{"abilities":{}}}`:                        "/character import",
		`{"Name":"Mira","Player":"player","HP":{"Value":9},"AC":{"Value":12},"Abilities":{}}`: "/character import",
		"name: Mira\nclass: rogue\nlevel: 3\nac: 14\nhp: 20\nstats: [8, 16, 12, 10, 10, 14]":  "/character import",
		"Mira\nClass & Level: Rogue 3\nArmor Class 14\nHit Points 20\nDeath Saves":            "/character import",
		`{"format":"gambeson-campaign","creatures":[{"name":"Orc","ac":13,"cr":1}]}`:          "/campaign import",
		"\x1f\x8b\x08\x00":                                                             "/campaign import",
		"ruleset: house\ntune:\n  dr.steel: 10":                                        "/rules import",
		"spells:\n  zap:\n    desc: A spark.\n    level: 1":                            "/rules import",
		`[{"name":"Zap","level":1,"school":{"name":"Evocation"}}]`:                     "spell",
		`{"spell":[{"name":"Zap"}]}`:                                                   "spell",
		"Zap\n1st-level evocation\nCasting Time: 1 action":                             "/spell add",
		"name,ac,hp\nOrc,13,15":                                                        "CSV",
		`{"name":"Axe","type":"weapon","system":{}}`:                                   "Foundry weapon",
		`{"name":"Orc","type":"npc","system":{"abilities":{"str":{"mod":3}}}}`:         "another game",
		"```statblock\nname: Orc\nac: 15\nhp: 9\nabilityMods: [3, 1, 2, 0, 0, 0]\n```": "another game",
		"```statblock\nmonster: Orc\n```":                                              "only refers to “Orc”",
		"Title\n\nname: Orc\nactions:\n  - desc: Axe\n    note: Melee Attack: +5":      "Line 6",
		"services:\n  bot:\n    image: bot":                                            "no stat block",
		`{"name":"bot","version":"1.0.0"}`:                                             "no armour class",
		"":                                                                             "no stat block",
		"[]":                                                                           "no stat block",

		"Imp\nArmor Class 12\nHit Points 5 (2d6 \x96 2)": "Line 3 of that file is not UTF-8",
		"{\n\"monster\": [\n{\"name\": \"Orc\",}\n]":     "line 3",
		"[" + strings.Repeat("{},", 5000) + "{}]":        "more than 5000",
	} {
		if _, err := Read([]byte(text), 5000); refusal.As(err) == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want a refusal with %q", text, err, want)
		}
	}
}

// Any file gives a refusal, or monsters that can be stored, read back and attacked with.
func FuzzRead(f *testing.F) {
	seeds, _ := filepath.Glob("testdata/*.*")
	more, _ := filepath.Glob("testdata/warden/*")
	for _, path := range append(seeds, more...) {
		text, _ := os.ReadFile(path)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		im, err := Read(text, 50)
		if err != nil && refusal.As(err) == nil {
			t.Fatal(err)
		}
		checkSources(t, text)
		for _, m := range im.Monsters {
			var stored rules.Creature
			if text, err := json.Marshal(m.Creature); err != nil || json.Unmarshal(text, &stored) != nil ||
				stored.Validate() != nil {
				t.Fatalf("%s does not survive being stored: %s", m.Name, text)
			}
			for _, a := range plainRules.Rolled(&stored) {
				if len(a.Strikes) == 0 {
					t.Fatalf("%s cannot be rolled", a.Name)
				}
			}
		}
	})
}
