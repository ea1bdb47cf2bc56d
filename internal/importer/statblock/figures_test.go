package statblock

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/rules"
)

func TestInitiativeAndFlightInEveryFormat(t *testing.T) {
	const (
		text  = "Thing\nAC 12 %s\nHP 9\nSpeed 10 ft., Fly 60 ft. (hover)\nSTR 10 DEX 14 CON 10 INT 10 WIS 10 CHA 10"
		tools = `{"name":"Thing","ac":[12],"hp":{"average":9},"dex":14,"cr":"5","speed":{"fly":{"number":60}},%s}`
		api   = `{"name":"Thing","armor_class":12,"hit_points":9,"speed":{"walk":10,"fly":60},%s}`
		note  = "name: Thing\nac: 12\nhp: 9\nspeed: fly 18 m\nstats: [10, 14, 10, 10, 10, 10]\n%s"
		ii    = `{"Name":"Thing","AC":{"Value":12},"HP":{"Value":9},"Abilities":{"Dex":14},"Speed":["fly 60 ft."],%s}`
		npc   = `{"name":"Thing","type":"npc","system":{"abilities":{"str":{"value":9},"dex":{"value":14}},
			"details":{"cr":5},"attributes":{"hp":{"max":9},"movement":{"fly":60},%s}}}`
	)
	for _, c := range [][3]string{
		{text, "Initiative +8 (18)", "8 "},
		{text, "Initiative −1 (9)", "-1 "},
		{text, "Initiative +2 (17)", "2 advantage"},
		{text, "", "2 "},
		{tools, `"initiative":{"proficiency":2}`, "8 "},
		{tools, `"initiative":{"initiative":5,"advantageMode":"dis"}`, "5 disadvantage"},
		{tools, `"initiative":0`, "0 "},
		{api, `"dexterity":14,"initiative":"+8"`, "8 "},
		{api, `"ability_scores":{"dexterity":14},"initiative_bonus":8`, "8 "},
		{npc, `"init":{"bonus":"2 * @prof"}`, "8 "},
		{npc, `"init":{"roll":{"bonus":"1","mode":1}}`, "3 advantage"},
		{note, "modifier: 8", "8 "},
		{note, "initiative: +8 (18)", "8 "},
		{ii, `"InitiativeModifier":6,"InitiativeAdvantage":true`, "8 advantage"},
	} {
		file := fmt.Sprintf(c[0], c[1])
		m, _ := readOne(t, file)
		roll := plainRules.Initiative(m.Creature)
		if got := fmt.Sprint(roll.Bonus.Total, " ", roll.Circumstances.Mode()); got != c[2] || m.Fly != 60 {
			t.Errorf("%s\nrolls %q and flies %d, want %q and 60", file, got, m.Fly, c[2])
		}
	}
}

func TestFlightInOneFormIsLeftOut(t *testing.T) {
	m, notes := readOne(t, "Thing\nAC 12\nHP 9\nSpeed 30 ft., fly 50 ft. (raven form only)")
	if m.Fly != 0 || !strings.Contains(notes, "only some forms") {
		t.Errorf("it flies %d, noting %s", m.Fly, notes)
	}
}

func TestThePrintedACHolds(t *testing.T) {
	for line, want := range map[string]int{
		"14 (natural armor)": 14, "15 (shield)": 15, "20 (plate, ring of protection)": 20, "13 (leather armor)": 13,
	} {
		m, _ := readOne(t, "Thing\nAC "+line+"\nHP 9\nSTR 10 DEX 20 CON 10 INT 10 WIS 10 CHA 10")
		if got := plainRules.PlainAC(m.Creature); got != want {
			t.Errorf("AC %s gives %d", line, got)
		}
	}
}

func TestProseAfterABlockIsNoPartOfIt(t *testing.T) {
	const (
		block = "## Thing\n**Armor Class** 12\n**Hit Points** 9\n### Actions\n***Jab.*** +3 to hit, 1d4 piercing.\n"
		prose = "***Damage Resistances.*** It gains resistance to fire\n\n***Kick.*** +9 to hit, 1d6 cold.\n"
		lair  = "### Lair Actions\n- Rocks fall.\n"
	)
	quoted := "> " + strings.ReplaceAll(block, "\n", "\n> ") + "\n\n"
	want, _ := readOne(t, block+lair)
	for _, text := range []string{
		quoted + prose,
		quoted + "It lurks.\n\n> ##### Variant\n> " + prose,
		"{{monster,frame\n" + block + "}}\n" + prose,
		"{{wide\n{{monster\n" + block + "}}\n" + prose + "}}\n",
		block + "## A template\n" + prose + "### Actions\n" + prose,
		block + "### Description\n" + prose,
	} {
		if got, _ := readOne(t, text+lair); got.Source != want.Source {
			t.Errorf("%s\ngives\n%s", text, got.Source)
		}
	}
}

func TestDamageOfNoTypeIsReported(t *testing.T) {
	for attack, want := range map[string]string{
		"Slam. +3 to hit. Hit: 5 (1d6 + 2) damage.":      "1d6+2; Slam names no type",
		"Longsword. +3 to hit. Hit: 6 (1d8 + 2) damage.": "1d8+2 slashing; Longsword names no type",

		"Roar. Each creature must make a DC 12 Wisdom saving throw or take 7 (2d6) damage.": "2d6; Roar names no type",
	} {
		m, _ := readOne(t, head+"STR 9 DEX 10 CON 10 INT 9 WIS 9 CHA 9\nChallenge 1\nActions\n"+attack)
		if got := m.Attacks[0].Damage.String() + "; " + strings.Join(m.Guessed, "; "); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", attack, got)
		}
	}
}

func TestEveryErratumOfTheSRDApplies(t *testing.T) {
	corrected := 0
	for _, m := range srdMonsters(t) {
		e, listed := errata[m.Name]
		if !listed {
			continue
		}
		corrected++
		if !strings.Contains(m.Source, e.right) || e.about == deafened &&
			!m.ConditionImmune.Has(rules.Condition("deafened")) {
			t.Errorf("%s is still wrong:\n%s", m.Name, m.Source)
		}
	}
	if corrected != len(errata) {
		t.Errorf("%d of %d errata name a monster of the file", corrected, len(errata))
	}
}
