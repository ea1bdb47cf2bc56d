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

func TestOnlyItsOwnPlayerFailsASaveOnPurpose(t *testing.T) {
	table := tabletest.New(t, "/monster add name:Post ac:10 hp:50", ":as ana", "/character create name:Wyn hp:50",
		"/save targets:Post, Wyn ability:con dc:1 damage:10 fire roll:10")
	table.Refuses("/amend fail:true who:Post")
	table.Refuses("/amend fail:true halve:true", "by itself")
	table.Says("/amend fail:true", "by choice")
	equal(t, "hit points", table.Creature("Wyn").HP, 40)
}

func TestAnImportOffersTheChoicesThatItLeavesOpen(t *testing.T) {
	const sheet = `{"name": "Finn", "type": "character", "system": {"abilities": {"str": {"value": 16}},
		"attributes": {"hp": {"value": 28, "max": 28}}},
		"items": [{"name": "Fighter", "type": "class", "system": {"levels": 3}}]}`
	table := tabletest.New(t)
	table.Do("/character import file:" + table.File([]byte(sheet)))
	table.Says(":press Champion", "Improved Critical")
}
