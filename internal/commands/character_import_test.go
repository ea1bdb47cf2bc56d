package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

// paladinFile is a Foundry paladin with STR 16, CON 14 and CHA 14, who has 12 hit points and 8 more at each later
// level.
func paladinFile(table *tabletest.Table, level int, items ...string) string {
	class := fmt.Sprintf(`{"name":"Paladin","type":"class","system":{"levels":%d,"hitDice":"d10",`+
		`"advancement":[{"type":"HitPoints",
		"value":{"1":"max","2":"avg","3":"avg","4":"avg","5":"avg"}}]}}`, level)
	return table.File(fmt.Appendf(nil, `{"name":"Ser *Tam*","type":"character","ownership":{"account-77":3},"system":{
		"abilities":{"str":{"value":16},"dex":{"value":10},"con":{"value":14},"int":{"value":8},"wis":{"value":10},`+
		`"cha":{"value":14}},
		"attributes":{"ac":{"calc":"default"},"movement":{"walk":30}},"details":{"biography":{"value":"Born under a `+
		`bridge."}},
		"traits":{"size":"med","weaponProf":{"value":["sim","mar"]}}},"items":[%s]}`,
		strings.Join(append(items, class), ",")))
}

const (
	fileMail = `{"name":"Chain Mail","type":"equipment","system":{"equipped":true,"type":{"value":"heavy"},` +
		`"armor":{"value":16}}}`
	filePlate = `{"name":"Plate","type":"equipment","system":{"equipped":true,"type":{"value":"heavy"},` +
		`"armor":{"value":18}}}`
	fileShield = `{"name":"Shield","type":"equipment","system":{"equipped":true,"type":{"value":"shield"},` +
		`"armor":{"value":2}}}`
	fileMace = `{"name":"Mace","type":"weapon","system":{"weaponType":"simpleM","actionType":"mwak",` +
		`"damage":{"parts":[["1d6+@mod","bludgeoning"]]}}}`
	fileBless = `{"name":"Bless","type":"spell","system":{"description":{"value":"Words of the book."}}}`
	fileOdd   = `{"name":"Zap @everyone","type":"spell","system":{}},{"name":"Odd Knack","type":"feat","system":{}}`
)

func TestImportingACharacter(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":as ana")
	reply := table.Says("/character import file:"+paladinFile(table, 2, fileMail, fileShield, fileMace, fileBless,
		fileOdd),
		"Imported Ser *Tam* from Foundry", "AC 18 in plain fifth edition", "20 HP", "Odd Knack", "Zap @everyone")
	c := reply.Result.Creature
	equal(t, "the character",
		fmt.Sprint(c.Level, c.Classes, c.MaxHP, c.Slots, c.Uses["Lay on Hands"], c.Attacks[0].ToHit),
		"2 map[paladin:2] 20 [2] 10 5")
	for _, private := range []string{"account-77", "bridge", "Words of the book"} {
		if strings.Contains(table.State(), private) {
			t.Errorf("the campaign keeps %q", private)
		}
	}
	table.Do("/undo")
	table.Says("/character list", "Nobody yet")
}

func TestImportingAgainKeepsWhatOnlyWeKnow(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":as ana")
	again := func(level int, items ...string) string {
		return "/character import name:Tam file:" + paladinFile(table, level, items...)
	}
	table.Do(again(2, fileMail, fileShield, fileMace, fileBless),
		"/armour set material:bronze shield:wood dr-bonus:1 dodge-bonus:1", "/weapon add name:Mace ethereal:true",
		"/weapon add name:Dagger",
		"/feature add name:Sentinel", "/cast spell:Bless", "/use ability:Lay on Hands amount:3", "/hp value:15")
	before := table.State()

	c := table.Says(again(5, fileMail, fileShield, fileMace), "Level 2 → 5", "HP 20 → 44", "bronze", "wood shield",
		"DR bonus +1",
		"AC 19 in plain fifth edition (18 by the file alone)", "Dagger", "Sentinel", "ethereal", "No longer",
		"Bless").Result.Creature
	equal(t, "what is spent", fmt.Sprint(c.HP, c.Slots, c.Effects, len(c.Attacks)), "39 [3 2] [Bless] 2")
	table.Says(again(5, fileMail, fileShield, fileMace), "AC 19 in plain")

	c = table.Says(again(1, filePlate), "No longer on the sheet: chain mail (bronze", "Mace").Result.Creature
	equal(t, "a smaller maximum", fmt.Sprint(c.HP, len(c.Attacks)), "7 1")
	table.Do("/undo", "/undo", "/undo")
	equal(t, "after undoing", table.State(), before)

	table.Do("/hp value:0")
	equal(t, "the dying stay down", table.Do(again(5)).Result.Creature.HP, 0)
}

func TestAFileUpdatesACharacterMadeByHand(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":as ana", "/character create name:Tam hp:9 weapon:longbow armour:chain-mail",
		"/armour set material:bronze dodge-bonus:1", "/damage who:Tam amount:2")
	c := table.Says("/character import name:tam file:"+paladinFile(table, 1, fileMail, fileMace), "Updated Tam",
		"AC 16 in", "bronze",
		"No longer on the sheet: dodge bonus +1").Result.Creature
	equal(t, "the character", fmt.Sprint(c.HP, c.MaxHP, len(c.Attacks)), "10 12 2")
}

func TestWhoMayImportACharacter(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/monster spawn name:goblin", ":as ana")
	line := "/character import file:" + paladinFile(table, 1)
	table.Do(line + " name:Tam")
	table.Refuses(line+" name:Other owner:bo", "Only a GM")
	table.Refuses(line+" name:goblin", "monster's name")
	table.Refuses("/character import file:"+table.File(records(1, "Orc")), "/monster import")
	table.Refuses("/character import file:"+table.File([]byte("Orc\nArmor Class 13\nHit Points 15")), "/monster import")
	table.Do(":as bo")
	table.Refuses(line+" name:Tam", "someone else's")
	table.Do(":as gm")
	table.Refuses("/monster import file:"+paladinFile(table, 1), "/character import")
	table.Says(line+" name:Tam", "@ana")
	table.Says(line+" name:Tam owner:bo", "@bo")
}
