package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestARulesFileWithNoEditionKeepsTheCampaigns(t *testing.T) {
	table := tabletest.New(t, "/rules set edition:2024")
	table.Import("ruleset: layered")
	table.Says("/rules export", "layered", "2024")
	table.Import("edition: 2014")
	table.Says("/rules export", "!2024")
}

func TestArmourEndsMageArmor(t *testing.T) {
	table := tabletest.New(t, "/rules set ruleset:plain", "/character create name:Wyn", "/cast spell:Mage Armor")
	table.Says("/armour set shield:wood", "!ends")
	table.Says("/armour set armour:leather shield:none", "Mage Armor ends")
	table.Do("/armour set armour:none")
	equal(t, "AC with the armour off again", *table.Creature("Wyn").Defence[0].Below, 10)
	table.Do("/undo", "/undo")
	equal(t, "AC after an undo", *table.Creature("Wyn").Defence[0].Below, 15)
}

func TestHeavyArmourEndsARageOf2024(t *testing.T) {
	table := tabletest.New(t, "/rules set edition:2024", "/character create name:Bru class:barbarian 15",
		"/use ability:Rage")
	table.Says("/armour set armour:hide", "!Rage ends")
	table.Says("/armour set armour:plate", "Rage ends")
}

func TestFlameTongueAndDefenderOf2024AreMeleeWeapons(t *testing.T) {
	table := tabletest.New(t, "/rules set edition:2024", "/character create name:Fay class:fighter 5")
	equal(t, "a flaming bow is refused", table.Try("/item add name:Flame Tongue base:longbow").Refused, true)
	equal(t, "a defending sling is refused", table.Try("/item add name:Defender base:sling").Refused, true)
	table.Says("/item add name:Flame Tongue base:maul", "2d6 bludgeoning")
}

func TestAFlurryDoesNotReachOneWhomItHasPushedAway(t *testing.T) {
	table := tabletest.New(t, "/rules set ruleset:plain", ":dice 4 15", "/monster add name:Post ac:10 hp:50",
		"/character create name:Mo class:monk 5 dex:16 wis:20", "/feature add name:Open Hand", "/encounter start",
		"/map use name:20x20", "/encounter join who:Mo initiative:20", "/encounter join who:Post initiative:10",
		"/map place who:Mo at:H8", "/map place who:Post at:I8", "/encounter next",
		"/use ability:Flurry of Blows targets:Post")
	table.Says("/amend with:Open Hand Push swing:1", "Too far from Post")
	equal(t, "hit points after one blow", table.Creature("Post").HP, 43)
}

func TestOnlyItsOwnPlayerFailsASaveOnPurpose(t *testing.T) {
	table := tabletest.New(t, "/monster add name:Post ac:10 hp:50", ":as ana", "/character create name:Wyn hp:50",
		"/save targets:Post, Wyn ability:con dc:1 damage:10 fire roll:10")
	table.Refuses("/amend fail:true who:Post")
	table.Refuses("/amend fail:true halve:true", "by itself")
	table.Says("/amend fail:true", "by choice")
	equal(t, "hit points", table.Creature("Wyn").HP, 40)
}

func TestAnImportOffersTheChoicesThatItLeavesOpen(t *testing.T) {
	const sheet = `{"name": "Finn", "type": "character", "system": {"abilities": {"str": {"value": 16},
		"dex": {"value": 10}, "con": {"value": 10}, "int": {"value": 10}, "wis": {"value": 10}, "cha": {"value": 10}},
		"attributes": {"hp": {"value": 28, "max": 28}}},
		"items": [{"name": "Fighter", "type": "class", "system": {"levels": 3}}]}`
	table := tabletest.New(t)
	table.Do("/character import file:" + table.File([]byte(sheet)))
	table.Says(":press Champion", "Improved Critical")
}

func TestThePanelOffersOneShotOfACrossbow(t *testing.T) {
	table := tabletest.New(t, ":dice 3 15", "/character create name:Finn class:fighter 5 weapon:light crossbow",
		"/monster add name:Post ac:10 hp:50", "/encounter start", "/encounter join who:Finn initiative:20",
		"/encounter join who:Post initiative:1", "/encounter next", ":press Play its turn")
	equal(t, "hit points after one bolt", table.Creature("Post").HP, 47)
	table.Do("/feature add who:Finn name:Crossbow Expert", "/encounter next", ":press Light Crossbow ×2")
	equal(t, "hit points after two more", table.Creature("Post").HP, 41)
}

func TestTheBotMovesOrAttacksForTheAbjured(t *testing.T) {
	table := tabletest.New(t, ":dice 3 19", "/rules set edition:2024",
		"/character create name:Pia class:paladin 9 hp:90", "/monster spawn name:ogre", "/encounter start",
		"/map use name:12x8", "/encounter join who:Ogre initiative:20", "/encounter join who:Pia initiative:1",
		"/map place who:Pia at:A1", "/map place who:Ogre at:B1", "/condition add who:Ogre name:Abjure Foes",
		"/encounter next")
	table.Says(":press Play its turn", "!all that it may")
	equal(t, "where it stands", table.Creature("Ogre").At.String(), "B1")
}

func TestTheMentionNamesAThiefsSecondTurn(t *testing.T) {
	table := tabletest.New(t, "/character create name:Sly class:rogue 17", "/feature add name:Thief",
		"/monster add name:Near ac:10 hp:9", "/monster add name:Far ac:10 hp:9", "/encounter start",
		"/encounter join who:Sly initiative:20", "/encounter join who:Near initiative:11",
		"/encounter join who:Far initiative:9")
	table.Says("/encounter next", "Next: Near, then Sly")
	table.Says("/encounter next", "Next: Sly")
}
