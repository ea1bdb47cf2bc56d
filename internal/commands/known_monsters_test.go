package commands_test

import (
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/testkit/tabletest"
)

const gloomfang = `Gloomfang
Huge beast, unaligned
Armor Class 19 (natural armor)
Hit Points 213
Speed 50 ft.
STR 26 (+8) DEX 12 (+1) CON 22 (+6) INT 3 (-4) WIS 14 (+2) CHA 9 (-1)
Challenge 8 (3,900 XP)
Hollow Heart. It dies at once if the silver bell is rung.
Actions
Bite. Melee Weapon Attack: +11 to hit, reach 10 ft., one target. Hit: 34 (4d12 + 8) piercing damage.
`

func TestAPlayerTakesTheShapeOfAGMsBeastOnlyOnceItIsSeen(t *testing.T) {
	t.Parallel()
	const polymorph = "/cast spell:Polymorph choice:Gloomfang"
	table := tabletest.New(t, "/setup class:wizard level:9 name:Wiz owner:ana", ":as ana")
	unknown := console.Text(table.Try(polymorph))
	table.Do(":as gm", "/monster import file:"+table.File([]byte(gloomfang)),
		"/monster spawn name:Gloomfang hidden:true")
	table.Do(":as ana")
	equal(t, "the refusal", console.Text(table.Try(polymorph)), unknown)
	table.Refuses(polymorph, "ask your GM")

	table.Do(":as gm", "/monster edit who:Gloomfang hidden:false", "/campaign set secrecy:all", ":as ana")
	table.Refuses(polymorph, "numbers secret")
	table.Do(":as gm", "/campaign set secrecy:hp", ":as ana")
	table.Refuses(polymorph+" secret:true", "Leave secret out")
	table.Says(polymorph+" roll:1", "shape of Gloomfang")
	table.Says("/feature list", "!bell")
}

func TestPlayersMeetTheSRDsMonsterWhateverTheGMFilesUnderItsName(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/setup class:wizard level:9 name:Wiz owner:ana", ":as ana")
	table.Refuses("/armour compare against:Giant Ape")
	table.Do(":as gm", "/monster import file:"+table.File(tabletest.Sample(t, "srd-5.1-monsters.json")), ":as ana")
	published := console.Text(table.Says("/armour compare against:Giant Ape", "Fist"))
	for _, lines := range [][]string{
		{"/monster spawn name:Giant Ape", "/weapon add who:Giant Ape name:Fist damage:9d9",
			"/monster edit who:Giant Ape hp:7 file:true", "/monster remove who:Giant Ape"},
		{"/monster mend name:Giant Ape text:Doom. +9 to hit, 9d9 fire"},
		{"/monster add name:Giant Ape ac:30 hp:999 count:0"},
		{"/monster import name:Giant Ape file:" + table.File([]byte(gloomfang))},
	} {
		table.Do(":as gm")
		table.Do(lines...)
		table.Do(":as ana")
		equal(t, "the ape after "+lines[0], console.Text(table.Do("/armour compare against:Giant Ape")), published)
	}
	table.Do("/cast spell:Polymorph choice:Giant Ape roll:1")
	equal(t, "the shape's hit points", table.Creature("Wiz").MaxHP, 157)
}
