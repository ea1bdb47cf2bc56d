package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

const (
	zapSpell = `{"definition":{"name":"Zap","level":1,"saveDcAbilityId":2,"scaleType":"spellscale",
		"range":{"rangeValue":60},"description":"The target takes 2d8 cold damage, or half as much. It is also pushed.",
		"modifiers":[{"type":"damage","subType":"cold","die":{"diceString":"2d8"},
			"atHigherLevels":{"higherLevelDefinitions":[{"level":1,"typeId":15,"dice":{"diceString":"1d8"}}]}}]}}`
	knellSpell = `{"definition":{"name":"Knell","level":0,"saveDcAbilityId":5,"range":{"rangeValue":60},
		"description":
		"The target takes 1d8 necrotic damage, or 1d12 necrotic damage if it is missing any of its hit points.",
		"modifiers":[{"type":"damage","subType":"necrotic","die":{"diceString":"1d8"},
			"atHigherLevels":{"higherLevelDefinitions":[{"level":5,"typeId":15,"dice":{"diceString":"2d8"}}]}}]}}`
	smiteSpell = `{"definition":{"name":"Loud Smite","level":1,"concentration":true,"range":{"origin":"Self"},
		"duration":{"durationInterval":1,"durationUnit":"Minute"},
		"modifiers":[{"type":"damage","subType":"thunder","die":{"diceString":"2d6"}}]}}`
	mistSpell = `{"definition":{"name":"Mist","level":1,"concentration":true,"range":{"rangeValue":30},
		"duration":{"durationInterval":1,"durationUnit":"Minute"},"description":"The air grows damp."}}`
)

func wizardWith(t *testing.T, spells ...string) *tabletest.Table {
	table := tabletest.New(t, "/rules set ruleset:plain", "/monster add name:Dummy ac:10 hp:200", ":dice 12 10")
	table.Do("/character import file:" + table.File([]byte(beyondWizard(5, spells...))))
	return table
}

func lost(table *tabletest.Table, lines ...string) int {
	before := table.Creature("Dummy").HP
	table.Do(lines...)
	return before - table.Creature("Dummy").HP
}

func TestASheetsOwnSpellsPlay(t *testing.T) {
	t.Parallel()
	table := wizardWith(t, zapSpell, knellSpell, smiteSpell, mistSpell)
	table.Restart()
	equal(t, "Knell on the unhurt", lost(table, "/cast spell:knell who:Wyn targets:Dummy"), 16)
	equal(t, "Knell on the hurt", lost(table, "/cast spell:Knell who:Wyn targets:Dummy"), 24)
	equal(t, "Zap from a third slot", lost(table, "/cast spell:Zap who:Wyn targets:Dummy level:3"), 32)
	table.Says("/use ability:Zap who:Wyn targets:Dummy", "DC 14", "It is also pushed.")
	table.Says("/cast spell:Mist who:Wyn", "The air grows damp.")
	table.Do("/cast spell:Loud Smite who:Wyn", "/weapon add name:club who:Wyn")
	table.Restart()
	equal(t, "a smite", lost(table, "/attack attacker:Wyn target:Dummy"), 4+12)
	equal(t, "the next blow", lost(table, "/attack attacker:Wyn target:Dummy"), 4)
	equal(t, "slots", fmt.Sprint(table.Creature("Wyn").Slots), "[1 3 1]")
	table.Says(":complete /cast who:Wyn spell:kn", "Knell")

	table.Says("/forecast fight monsters:Goblin fights:100", "!Knell", "!Zap")

	table.Do("/character create name:Odo")
	table.Refuses("/cast spell:Zap who:Odo targets:Dummy", "no spell called")
	table.Says("/character import file:"+table.File([]byte(beyondWizard(5, knellSpell))),
		"Knell WIS save, 1d8 necrotic", "No longer on the sheet: Zap, Loud Smite and Mist")
	table.Do("/feature remove name:Knell who:Wyn")
	equal(t, "what is left of them", strings.Contains(table.State(), `"necrotic`), false)
}

func TestAnOwnSpellGivesWayToACorrection(t *testing.T) {
	t.Parallel()
	table := wizardWith(t, zapSpell, knellSpell)
	table.Do("/spell add name:Zap who:Wyn damage:3 fire save:con")
	table.Import("spells:\n  Knell: {level: 0, do: {damage: 5 force}}")
	table.Do("/character import file:" + table.File([]byte(beyondWizard(5, zapSpell, knellSpell))))
	equal(t, "the player's", lost(table, "/cast spell:Zap who:Wyn targets:Dummy"), 3)
	equal(t, "the GM's", lost(table, "/cast spell:Knell who:Wyn targets:Dummy"), 5)
}

func TestASheetBringsItsEditionSpellBySpell(t *testing.T) {
	t.Parallel()
	const (
		legacyCure = `{"definition":{"name":"Cure Wounds","level":1,"isLegacy":true}}`
		plainWord  = `{"definition":{"name":"Healing Word","level":1,"isLegacy":false}}`
		laterWord  = `{"definition":{"name":"Healing Word","level":1,"sources":[{"sourceId":145}]}}`
	)
	of2024 := strings.NewReplacer(`"hitDice":6`, `"hitDice":6,"sources":[{"sourceId":145}]`)
	for _, c := range []struct {
		campaign, sheet string
		cure, word      int
	}{
		{"2014", of2024.Replace(beyondWizard(5, legacyCure, plainWord)), 1 + 3, 2 + 3},
		{"2024", beyondWizard(5, plainWord), 1 + 3, 1 + 3},
		{"2014", beyondWizard(5, laterWord), 1 + 3, 2 + 3},
	} {
		table := tabletest.New(t, "/rules set edition:"+c.campaign, "/monster add name:Dummy ac:10 hp:200",
			"/damage who:Dummy amount:100", ":dice 1 10")
		table.Do("/character import file:" + table.File([]byte(c.sheet)))
		equal(t, "Cure Wounds", -lost(table, "/cast spell:Cure Wounds who:Wyn targets:Dummy"), c.cure)
		equal(t, "Healing Word", -lost(table, "/cast spell:Healing Word who:Wyn targets:Dummy"), c.word)
	}
}
