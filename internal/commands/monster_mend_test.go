package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

const houndBlock = `Mire Hound
Medium beast, unaligned
Armor Class 11
Hit Points 22 (4d8 + 4)
Speed 40 ft.
STR 16 DEX 12 CON 12 INT 3 WIS 12 CHA 6
Challenge 1

Actions
Multiattack. It makes two bite attacks.
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage.
Spit (Recharge 5-6). Each creature in a line must make a DC 11 Dexterity saving throw, taking 7 (2d6) acid damage on ` +
	`a failed save.
`

func hounds(t *testing.T) *tabletest.Table {
	table := tabletest.New(t, ":dice 8")
	table.Do("/monster import file:"+table.File([]byte(houndBlock)), "/monster spawn name:Mire Hound count:2",
		"/monster spawn name:Mire Hound as:Fang roll-hp:true", "/damage who:Mire Hound 1 amount:5")
	return table
}

// arms words a monster's hit points and attacks.
func arms(table *tabletest.Table, option string) string {
	c := table.Do("/monster show " + option).Result.Creature
	words := fmt.Sprintf("%d/%d", c.HP, c.MaxHP)
	for _, a := range c.Attacks {
		words += "; " + strings.Join(strings.Fields(fmt.Sprint(a.Name, " ", a.ToHit, " ", a.Damage, " ",
			strings.Join(a.Routine, "+"))), " ")
	}
	return words
}

func TestMendingReachesTheEntryAndThoseSeated(t *testing.T) {
	t.Parallel()
	table := hounds(t)
	table.Do("/weapon add who:Fang name:Bite to-hit:1", "/weapon add who:Fang name:Rock to-hit:2 damage:1d4")
	before := table.State()

	table.Says("/monster mend name:Mire Hound text:Bite. +7 to hit, 2d6+3 piercing", "Now", "+7 to hit", "Was",
		"+5 to hit", "Fang")
	table.Do("/monster mend name:Fang text:Tail. Melee Weapon Attack: +4 to hit. Hit: 1d4 bludgeoning damage.",
		"/monster mend name:mire part:multi text:It makes three attacks: two with its bite and one with its tail.",
		"/monster mend name:mire part:spit text:DC 15 Constitution saving throw, taking 4d6 poison damage on a "+
			"failed save.")
	const mended = "; Multiattack 0 Bite+Bite+Tail; Bite 7 2d6+3 piercing; Spit 0 4d6 poison; Tail 4 1d4 bludgeoning"
	equal(t, "the entry", arms(table, "entry:Mire Hound"), "22/22"+mended)
	equal(t, "the wounded one", arms(table, "who:Mire Hound 1"), "17/22"+mended)
	equal(t, "the one changed by hand", arms(table, "who:Fang"), "36/36"+mended+"; Rock 2 1d4")
	table.Says("/monster show who:Fang", "DC 15 CON")
	table.Says("/monster mend name:mire part:spit", "Spit (Recharge 5-6). DC 15")

	table.Says("/monster mend name:mire part:Tail remove:true", "Removed", "Check")
	equal(t, "without its tail", arms(table, "who:Mire Hound 2"),
		"22/22; Multiattack 0 Bite+Bite; Bite 7 2d6+3 piercing; Spit 0 4d6 poison")
	table.Do("/undo", "/undo", "/undo", "/undo", "/undo")
	equal(t, "after undoing", table.State(), before)
}

func TestMendingATrait(t *testing.T) {
	t.Parallel()
	table := hounds(t)
	table.Says("/monster mend name:mire text:Magic Weapons. The hound's weapon attacks are magical.",
		"Gave Mire Hound Magic Weapons")
	table.Do("/monster add name:Wisp ac:1 hp:50 immune:piercing from nonmagical attacks", "/rules set ruleset:plain")
	bite := func() int {
		return table.Do("/attack attacker:Fang target:Wisp with:Bite roll:15").Result.Attacks[0].HP
	}
	equal(t, "a magical bite", bite(), 11)
	equal(t, "the parts", strings.Join(table.Do(":complete /monster mend name:Fang part:").Result.Choices, ","),
		"Magic Weapons,Multiattack,Bite,Spit")
	table.Do("/monster mend name:mire part:Magic Weapons remove:true")
	equal(t, "an ordinary bite", bite(), 0)
}

func TestMendingInAForm(t *testing.T) {
	t.Parallel()
	table := hounds(t)
	form := table.Do("/monster mend name:Mire Hound part:Bite").Form
	table.Restart()
	table.Says(":submit "+strings.Replace(form.Text, "Bite. Melee Weapon Attack: +5", "Maul. Melee Weapon Attack: +6",
		1), "Maul +6")
	equal(t, "the parts", strings.Join(table.Do(":complete /monster mend name:Fang part:M").Result.Choices, ","),
		"Multiattack,Maul")

	table.Do("/monster mend name:Mire Hound part:Spit", "/monster forget name:Mire Hound")
	table.Refuses(":submit Spit. +1 to hit, 1 acid", "gone")
	table.Refuses("/monster mend name:Fang text:Spit. +1 to hit, 1 acid", "file:true")
}

// Opening a part and sending it back as it is must change nothing, whether or not the entry has its text.
func TestAPartSentBackUnchangedReadsTheSame(t *testing.T) {
	t.Parallel()
	table := hounds(t)
	table.Do("/monster add name:Brute ac:12 hp:30",
		"/weapon add who:Brute name:Fist to-hit:4 damage:2d4+2 bludgeoning + 1d4 fire",
		"/spell add who:Brute name:Roar save:wis dc:12 damage:2d6 thunder half:true",
		"/monster edit who:Brute file:true")
	for _, name := range []string{"Mire Hound", "Brute", "Troll", "Adult Gold Dragon"} {
		before := arms(table, "entry:"+name)
		for _, part := range table.Do(":complete /monster mend name:" + name + " part:").Result.Choices {
			if text := table.Do("/monster mend name:" + name + " part:" +
				part).Form.Text; !strings.HasSuffix(text, ". ") {
				table.Do(":submit " + strings.ReplaceAll(text, "\n", `\n`))
			}
			equal(t, name+" after its "+part, arms(table, "entry:"+name), before)
		}
	}
}

func TestMendingRefusals(t *testing.T) {
	t.Parallel()
	table := hounds(t)
	for line, why := range map[string]string{
		"name:Mire Hound part:Wing text:It flaps.":                 "leave `part` out",
		"name:Mire Hound remove:true":                              "name it in",
		"name:Mire Hound text:It bites twice, and hard.":           "Begin the text with its name",
		"name:Mire Hound part:Bite text:Spit. +1 to hit, 1d4 acid": "another part called Spit",
		"name:Mire Hound text:***":                                 "no words",
		"name:Mire Hound text:Paw. Melee Weapon Attack: +1 to hit. Hit: 1 damage. Hoof. Melee Weapon Attack: +1 to " +
			"hit.": "one at a time",
		"name:Nobody text:Paw. +1 to hit, 1d4": "Nobody",
	} {
		table.Refuses("/monster mend "+line, strings.ReplaceAll(why, "`", ""))
	}
	table.Do(":as ana")
	table.Refuses("/monster mend name:Mire Hound part:Bite remove:true", "Only a GM")
}

func TestANewImportUpgradesThoseOnTheTable(t *testing.T) {
	t.Parallel()
	table := hounds(t)
	table.Do("/armour set who:Fang armour:plate", "/weapon remove who:Fang name:Spit", "/hp who:Mire Hound 2 value:0",
		"/condition add who:Mire Hound 1 name:poisoned")
	before := table.State()
	stronger := strings.NewReplacer("+5", "+6", "22 (4d8 + 4)", "33 (6d8 + 6)", "Spit (",
		"Claw. +2 to hit, 1d4 slashing\nSpit (").Replace(houndBlock)
	table.Says("/monster import file:"+table.File([]byte(stronger)), "wounds kept", "Fang", "/monster mend")
	const attacks = "; Multiattack 0 Bite+Bite; Bite 6 1d8+3 piercing; Claw 2 1d4 slashing"
	equal(t, "the wounded one", arms(table, "who:Mire Hound 1"), "28/33"+attacks+"; Spit 0 2d6 acid")
	equal(t, "the defeated one", arms(table, "who:Mire Hound 2"), "0/33"+attacks+"; Spit 0 2d6 acid")
	equal(t, "the one changed by hand", arms(table, "who:Fang"), "36/36"+attacks)
	table.Says("/monster show who:Fang", "Plate")
	table.Says("/monster show who:Mire Hound 1", "oisoned")
	table.Says("/monster import file:"+table.File([]byte(stronger)), "!wounds kept")
	table.Do("/undo", "/undo")
	equal(t, "after undoing", table.State(), before)
}

func TestANewImportUpgradesAMonsterOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/campaign import file:testdata/format-1.json", ":press Confirm",
		"/damage who:Troll amount:30")
	troll := strings.NewReplacer("Mire Hound", "Troll", "22 (4d8 + 4)", "84 (8d10 + 40)", "Actions\n",
		"Regeneration. The troll regains 10 hit points at the start of its turn.\nActions\n").Replace(houndBlock)
	table.Says("/monster import file:"+table.File([]byte(troll)), "wounds kept: Troll")
	equal(t, "the troll", arms(table, "who:Troll"),
		"54/84; Multiattack 0 Bite+Bite; Bite 5 1d8+3 piercing; Spit 0 2d6 acid")
	table.Says("/monster show who:Troll", "Regeneration", "!without its text")
}

func TestANoteMayBuildOnAStarter(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	table.Says("/monster import file:"+table.File([]byte("```statblock\nmonster: Wolf\nname: Old Grey\nhp: 30\n```")),
		"as Wolf has it")
	equal(t, "the wolf", arms(table, "entry:Old Grey"), "30/30; Bite 4 2d4+2 piercing")
}
