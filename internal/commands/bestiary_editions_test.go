package commands_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/commands"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

func TestEachEditionHasItsOwnStarters(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/monster spawn name:ogre as:Old", "/monster add name:Hob ac:11 hp:9 count:0",
		"/rules set edition:2024", "/monster spawn name:ogre as:New")
	equal(t, "the ogre that was seated before", table.Creature("Old").MaxHP, 59)
	equal(t, "the ogre of 2024", table.Creature("New").MaxHP, 68)
	table.Says("/monster spawn name:goblin count:2", "Goblin Warrior 1", "fey")
	table.Says("/monster spawn name:orc", "Orc is on the table") // which only 2014 has
	table.Says("/monster spawn name:Hob", "9/9")
	table.Refuses("/monster spawn name:Ghost", "source:srd") // and never the other edition's
	table.Refuses("/monster spawn name:Drow", "edition:2014")
	table.Says("/setup", "The SRD has 330")
}

func TestABestiaryKeepsAnEntryOfEachEdition(t *testing.T) {
	t.Parallel()
	const block = "Wight\nAC 14\nHP %d\nActions\nClaw. +4 to hit, 1d6 slashing"
	table := tabletest.New(t)
	table.Do("/monster import file:"+table.File(fmt.Appendf(nil, block, 11)), "/monster spawn name:Wight as:Old",
		"/rules set edition:2024")
	table.Says("/monster show entry:Wight", "11/11") // a GM's own goes with the campaign
	table.Do("/monster import file:" + table.File(fmt.Appendf(nil, block, 22)))
	equal(t, "the wight that was seated before", table.Creature("Old").MaxHP, 11)
	export, _ := json.Marshal(table.Archive())
	table.Do("/campaign import file:"+table.File(export), ":press Confirm")
	table.Says("/monster show entry:Wight", "22/22")
	table.Do("/rules set edition:2014")
	table.Says("/monster show entry:Wight", "11/11")
}

func TestALairGivesMoreUses(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/rules set edition:2024", "/monster spawn name:Adult Red Dragon as:Away",
		"/monster spawn name:Adult Red Dragon as:Home lair:true")
	for name, want := range map[string]int{"Away": 3, "Home": 4} {
		equal(t, name+"'s resistances", table.Creature(name).Uses["Legendary Resistance"], want)
		equal(t, name+"'s legendary actions", table.Creature(name).Uses["Legendary Actions"], want)
	}
}

func TestBothFilesOf2024MustBeSound(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/rules set edition:2024")
	for _, name := range []string{"Eel", "Emu"} {
		file := []byte(name + "\nAC 10\nHP 5")
		table.Bot.SRD2024URLs = append(table.Bot.SRD2024URLs,
			fmt.Sprintf("%s#sha256=%x", serve(t, file), sha256.Sum256(file)))
	}
	table.Says("/monster import source:srd", "Imported 2 monsters")
	table.Do("/undo")
	table.Bot.SRD2024URLs[1] += "0"
	table.Refuses("/monster import source:srd", "SHA-256")
	equal(t, "entries filed", len(table.Archive().Bestiary), 0)
}

func TestSRDOf2024IsFetchedAndKnownToPlayers(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/rules set edition:2024", ":as ana", "/character create name:Fenn class:wizard 9",
		":as gm")
	for i, file := range tabletest.SRDFiles(t, rules.Edition2024) {
		_, digest, _ := strings.Cut(strings.Fields(commands.DefaultSRD2024URLs)[i], "#")
		table.Bot.SRD2024URLs = append(table.Bot.SRD2024URLs, serve(t, file)+"#"+digest)
	}
	table.Says("/monster import source:srd", "Imported 330 monsters", "!skipped")
	table.Says("/monster show entry:Will-o'-Wisp", "STR 1 ")
	table.Says("/monster show entry:Ancient Red Dragon", "STR 30", "DEX 10", "CON 29")
	table.Says("/monster show entry:Remorhaz", "STR 24", "DEX 13", "CON 21")
	table.Do("/monster add name:Cat ac:30 hp:99 count:0", ":as ana")
	table.Says("/cast spell:Find Familiar choice:Cat", "2 HP")
}
