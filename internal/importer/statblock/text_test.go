package statblock

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/rules"
)

func readOne(t *testing.T, text string) (m Monster, notes string) {
	t.Helper()
	checkSources(t, []byte(text))
	im := read(t, []byte(text))
	if len(im.Monsters) != 1 || im.Skipped != nil {
		t.Fatalf("%q gives:\n%s", text, figures(im))
	}
	return im.Monsters[0], strings.Join(slices.Concat(im.Monsters[0].Guessed, im.Monsters[0].LeftOut), "; ")
}

const head = "Thing\nMedium beast, unaligned\nArmor Class 10\nHit Points 9 (2d8)\nSpeed 30 ft.\n"

func TestScoreTables(t *testing.T) {
	const labels = "STR DEX CON INT WIS CHA\n"
	for table, conSave := range map[string]int{
		labels + "19 (+4) 8 (-1) 17 (+3) 3 (-4) 10 (0) 6 (-2)":                                                3,
		labels + "19 8 17 3 10 6":                                                                             3,
		labels + "19 +4 8 -1 17 +3 3 -4 10 0 6 -2":                                                            3,
		labels + "+4 (19) -1 (8) +3 (17) -4 (3) +0 (10) -2 (6)":                                               3,
		labels + "19 8 17 3 10 6\n(+4) (-1) (+3) (-4) (+0) (-2)":                                              3,
		labels + "Score 19 8 17 3 10 6\nModifier 4 -1 3 -4 0 -2\nSaving Throw 4 -1 5 -4 0 -2":                 5,
		labels + "Score 19 8 17 3 10 6\nSave +4 -1 +5 -4 +0 -2":                                               5,
		labels + "Score 19 8 17 3 10 6\nSave +4 -1 +5 -4 +0 -2\nMod +4 -1 +3 -4 +0 -2":                        5,
		labels + "19 (+4/+4) 8 (-1/-1) 17 (+3/+5) 3 (-4/-4) 10 (+0/+0) 6 (-2/-2)":                             5,
		labels + "19 8 17 3 10 6\nSaving Throws\nCon +5":                                                      5,
		labels + "19 8 17 3 10 6\nSaves Con +5":                                                               5,
		"STR DEX CON\n19 (+4) 8 (-1) 17 (+3)\nINT WIS CHA\n3 (-4) 10 (+0) 6 (-2)":                             3,
		"Str 19, Dex 8, Con 17, Int 3, Wis 10, Cha 6":                                                         3,
		"Strength: 19\nIntelligence: 3\nWisdom: 10\nDexterity: 8\nConstitution: 17\nCharisma: 6":              3,
		"Mod Save\nSTR 19 +4 +4\nDEX 8 -1 -1\nCON 17 +3 +5\nMod Save\nINT 3 -4 -4\nWIS 10 +0 +0\nCHA 6 -2 -2": 5,
		"S tr 19 +4 +4 D ex 8 -1 -1 C on 17 +3 +5\nI nt 3 -4 -4 W is 10 +0 +0 C ha 6 -2 -2":                   5,
	} {
		m, notes := readOne(t, head+table+"\nChallenge 1")
		if got := plainRules.Bonus(m.Creature, m.Saves[rules.CON],
			rules.CON).Total; m.Scores != (rules.Scores{19, 8, 17, 3, 10, 6}) || got != conSave ||
			strings.Contains(notes, "modifier") {
			t.Errorf("%s\ngives %v, CON save %d, noting %s", table, m.Scores, got, notes)
		}
	}
}

func TestListsOfDamageTypes(t *testing.T) {
	const weapons = "bludgeoning, piercing, slashing from "
	for _, c := range []struct{ list, want, note string }{
		{"cold, bogwater, fire", "cold, fire", "bogwater"},
		{"cold, lightning (only while rooted)", "cold", "lightning (only while rooted)"},
		{"acid, cold, and fire while in darkness; poison", "poison", "acid, cold, and fire while"},
		{"cold, bludgeoning, piercing, and slashing while in dim light", "cold",
			"bludgeoning, piercing, and slashing while"},
		{"cold, bludgeoning, piercing, and slashing from nonmagical attacks, fire", "cold; " + weapons +
			"nonmagical attacks; fire", ""},
		{"bludgeoning; piercing; and slashing from non-magical weapons", weapons + "nonmagical attacks", ""},
		{"nonmagical bludgeoning and slashing", "bludgeoning, slashing from nonmagical attacks", ""},
		{"nonmagical piercing, slashing", "piercing, slashing from nonmagical attacks", ""},
		{"fire, damage from nonmagical weapons", "fire; " + weapons + "nonmagical attacks", ""},
		{"nonmagic B/P/S attacks not made w/silvered weapons", weapons + "nonmagical attacks that aren't silvered", ""},
		{"damage from nonmagical, non-adamantine weapons", weapons + "nonmagical attacks that aren't adamantine", ""},
		{"nonmagical, non-silvered weapons", weapons + "nonmagical attacks that aren't silvered", ""},
		{"slashing from nonmagical attacks not made with cold iron weapons", "slashing from nonmagical attacks",
			"cold iron"},
		{"slashing from nonmagical attacks while in darkness", "", "darkness"},
		{"slashing from nonmagical attacks (from stoneskin)", "", "stoneskin"},
		{"nonmagical fire", "", "nonmagical fire"},
		{"damage from spells", "", "spells"},
		{"radiant; silvered weapons", "radiant; " + weapons + "silvered attacks", ""},
		{"piercing from magic weapons", "piercing from magical attacks", ""},
		{"piercing from magic weapons wielded by good creatures", "", "good creatures"},
		{"cold iron weapons", "", "cold iron"},
		{"fire cold poison", "fire, cold, poison", ""},
		{"fire and bogwater", "fire", "bogwater"},
		{"all damage except force, psychic, and radiant",
			"acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, slashing, thunder", ""},
		{"—", "", ""},
	} {
		m, _ := readOne(t, head+"Damage Resistances "+c.list)
		notes := strings.Join(slices.DeleteFunc(slices.Concat(m.Guessed, m.LeftOut), func(n string) bool {
			return !strings.HasPrefix(n,
				"resistance")
		}), "; ")
		if m.Resist.String() != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s\n got %s, noting %q\nwant %s, noting %q", c.list, m.Resist, notes, c.want, c.note)
		}
	}
}

// Each block must have these lines in its source, and this among its notes.
func TestLayouts(t *testing.T) {
	const jab = "Melee Weapon Attack: +4 to hit, one target. Hit: 5 (1d6 + 2) piercing damage."
	for _, c := range []struct{ text, source, note string }{
		{"Thing\nAC 12\nHP 30 (4d8 + 4)", "Hit Points 30 (4d8 + 4)", "though 4d8+4 averages 22"},
		{"Thing\nAC 12\nHP 4d8+4", "Hit Points 22 (4d8+4)", ""},
		{"Thing\nAC 11 + the spell's level\nHP 20", "Armor Class 11", "the block says"},
		{"Name: Thing\nAC: 15, HP: 22, Speed: 40", "Thing\n\nArmor Class 15\nHit Points 22\nSpeed 40", ""},
		{head + "Immunities Fire, Poison; Charmed, Prone",
			"Damage Immunities Fire, Poison\nCondition Immunities Charmed, Prone", ""},
		{head + "Skills Sleight of Hand +4 (+1d4), Animal Handling −1",
			"Skills Animal Handling -1, Sleight of Hand +4", ""},
		{head + "Saving Throws Dex, Con +3", "Saving Throws Con +3", "“Dex”"},
		{head + "Speed Burst. It dashes as a bonus action.\nImmune to Fear. It laughs at all that.",
			"**Speed Burst.** It dashes as a bonus action.\n**Immune to Fear.**", ""},
		{head + "Keen Nose. It smells well.\nDamage Resistances cold", "Damage Resistances cold", ""},
		{"Thing CR 2\nLarge Monstrosity\nArmor Class 14\nHit Points 50\nSpeed 30 ft.\nPerception 12 Stealth " +
			"11\nResistant cold | charmed\n" +
			"Immune poison | poisoned\nSTR DEX CON INT WIS CHA\n+4 +1 +2 −3 +0 −1",
			"Thing\nLarge monstrosity\nArmor Class 14\nHit Points 50\nSpeed 30 ft.\nSTR 18 DEX 12 CON 14 INT 4 WIS " +
				"10 CHA 8", "from its modifiers"},
		{"Thing\nCR 1/2 Brute\nSmall Humanoid (Goblin), Any Alignment\n100 XP\nArmor Class 13\nHit Points 9",
			"Thing\nSmall humanoid (goblin)\nArmor Class 13\nHit Points 9\nChallenge 1/2", ""},
		{"THING CHALLENGE 3\nLEGENDARY LARGE FEY 700 XP\nAC 13\nHP 52 (7d10 + 14; bloodied 26)",
			"Hit Points 52 (7d10 + 14)\nChallenge 3", ""},
		{head + "Actions\nJab\n" + jab + "\nWild Swing " + jab, "**Jab.** " + jab + "\n**Wild Swing.** " + jab, ""},
		{head + "### Actions\n#### Jab\n" + jab + "\n### Lore\nIt sleeps.\n### Reactions\nDuck. It ducks.",
			"**Jab.** " + jab +
				"\n\nReactions\n**Duck.**", ""},
		{head + "Actions\nJab. " + jab + " Poke. " + jab, "**Jab.** " + jab + "\n**Poke.** " + jab, ""},
		{head + "Actions\nThe Long Jab (Wolf or Hybrid\nForm Only). " + jab,
			"**The Long Jab (Wolf or Hybrid Form Only).** " + jab, ""},
		{head + "Actions\n***St. Jab's Pin*** (Recharge 6). " + jab, "**St. Jab's Pin (Recharge 6).** " + jab, ""},
		{head + "Actions\nJab: Melee Weapon Attack. +4 to hit.\nVariant: Pin. " + jab,
			"**Jab.** Melee Weapon Attack. +4 to hit.\n**Variant: Pin.** " + jab, ""},
		{head + "Actions\nJab. Melee Weapon Attack: +4 to hit. Hit: 2 (1d6\n- 1) piercing damage.",
			"Hit: 2 (1d6 - 1) piercing", ""},
		{head + "Actions\nJab. " + jab + "\nPlants are immune. They are not hurt.", "damage. Plants are immune.", ""},
		{head + "Actions\nJab. *Melee Weapon Attack:* `dice:1d20+4|noform|text(+4)` to hit, one target. *Hit:* " +
			"`dice:1d6+2|avg|text(5)` " +
			"(`1d6 + 2`) " +
			"[[Rules/Damage|piercing]] [damage](rules/damage%20(5e).md).", "**Jab.** " + jab, ""},
		{head + "Actions\nRays. It shoots one of the following rays:\n1. Sleep Ray. DC 12 Wisdom saving throw.\n2. " +
			"Fear Ray. DC 12 " +
			"Wisdom saving throw.\nJab. " + jab,
			"- **Sleep Ray.** DC 12 Wisdom saving throw.\n- **Fear Ray.** DC 12 Wisdom saving throw.\n**Jab.**", ""},
		{head + "Mythic Actions\nIf it is angry, it may use these.\nStamp. It stamps.\nLair Actions\nOn count 20, " +
			"one of these:\n• " +
			"Rocks fall.\n• Mist rises from\nthe floor.\n" +
			"Regional Effects\nBirds. None sing.",
			"Mythic Actions\n**Stamp.** It stamps.\n\nLair Actions\n**Lair Action 1.** Rocks fall.\n**Lair Action " +
				"2.** Mist rises from the " +
				"floor.\n", "Lair Action 2, kept as text"},
	} {
		if m, notes := readOne(t, c.text); !strings.Contains(m.Source, c.source) || !strings.Contains(notes, c.note) {
			t.Errorf("%s\ngives\n%s\nnoting %s\nwant\n%s\nnoting %s", c.text, m.Source, notes, c.source, c.note)
		}
	}
}

func TestOneBadRecordLosesNoOther(t *testing.T) {
	api := func(name string) string { return fmt.Sprintf(`{"name":%q,"armor_class":12,"hit_points":5}`, name) }
	initiative := func(name string) string {
		return fmt.Sprintf(`{"Name":%q,"AC":{"Value":12},"HP":{"Value":5},"Abilities":{}}`, name)
	}
	const bad, good = "name: Bad\nstats: [1, 2\n", "ac: 12\nhp: 5\nstats: [1, 2, 3, 4, 5, 6]\n"
	indented := func(name string) string {
		return "  - name: " + name + "\n    " + strings.ReplaceAll(strings.TrimSpace(good), "\n", "\n    ") + "\n"
	}
	for _, file := range []string{
		"[" + api("A") + `,{"name":"Bad","armor_class":12,"actions":7},` + api("B") + "]",
		`{"count":3,"next":null,"results":[` + api("A") + ",null," + api("B") + "]}",
		api("A") + "\n" + `{"name":"Bad","armor_class":[` + strings.Repeat("{},", 2000) + "{}]}\n" + api("B"),
		"[" + api("A") + "," + strings.Repeat("[", 50) + strings.Repeat("]", 50) + "," + api("B") + "]",
		`{"A":` + api("A") + `,"Bad":{"armor_class":1},"B":` + api("B") + "}",
		fmt.Sprintf(`{"ImprovedInitiative.Creatures":"[]","ImprovedInitiative.Creatures.1":%q,"Creatures.2":"{",`+
			`"Creatures.3":%s}`,
			initiative("A"), initiative("B")),
		"name: A\n" + good + "---\n" + bad + "---\nname: B\n" + good,
		"monsters:\n" + indented("A") + "  - name: Bad\n    desc: *missing\n" + indented("B"),
		"---\ntags: [monster]\n---\n```statblock\nname: A\n" + good + "```\nText.\n```statblock\n" + bad +
			"```\nB\nAC 12\nHP 5",
		"---\nname: A\n" + good + "traits:\n- name: Shy\n  desc: Very.\n---\n> ```statblock\n> name: B\n> ac: 12\n> " +
			"hp: 5\n> ```\n```statblock\nmonster: Bad\n```",
	} {
		im, err := Read([]byte(file), 10)
		if err != nil || len(im.Monsters) != 2 || len(im.Skipped) != 1 ||
			im.Monsters[0].Name+im.Monsters[1].Name != "AB" {
			t.Errorf("%.300s\ngives %v\n%s", file, err, figures(im))
		}
	}
}
