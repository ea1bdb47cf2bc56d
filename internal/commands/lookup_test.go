package commands_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/console"
	"gambeson/internal/importer/srdtext"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
)

func TestLookupGivesFiguresStepsAndArmour(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":as ana")
	table.Says("/lookup name:fireball", "Level 3 evocation", "150 ft", "20 ft sphere", "DEX save",
		"8d6 fire (+1d6 for each higher slot)", "halved on a pass", "takes nothing off", "!Fetch")
	table.Says("/lookup name:ice storm", "DR comes off its bludgeoning damage")
	table.Says("/lookup name:hold pers", "paralysed", "saves again as its turn ends", "concentration, up to 1 minute")
	table.Says("/lookup name:Grappled", "Condition", "Speed 0")
	table.Says("/lookup name:long sword", "1d10 slashing in two hands", "still staggers")
	table.Says("/lookup name:+2 plate", "+2 armour AC and DR")
	table.Says("/lookup name:shield", "Level 1 abjuration", "every layer")
	table.Says("/lookup name:wand of web", "DC is 15", "1d6 + 1 back", "differs with edition:2024")
	table.Says("/lookup name:wand of web edition:2024", "DC is 13")
	table.Says("/lookup name:topple", "Weapon mastery", "maul", "prone")
	table.Says("/lookup name:maul edition:2024", "Topple", "prone")
	table.Says("/lookup name:hex", "part of the hit")
	table.Says("/lookup name:ring of telekinesis", "at will")
	table.Refuses("/lookup name:fierball", "Fireball")
	table.Says(":press Fireball", "150 ft")
	table.Refuses("/lookup name:xyzzy", "nothing called")

	table.Do(":as gm", "/rules set ruleset:dodge")
	table.Says("/lookup name:+2 plate", "+2 DR, and as much less encumbrance")
	table.Says("/lookup name:poison spray", "takes nothing off")
	table.Do("/rules set ruleset:evasion")
	table.Says("/lookup name:fire bolt", "Fire does nothing if it is blocked")
	table.Says("/lookup name:ice storm", "takes nothing off")
}

// TestEverythingCanBeLookedUp relies on the table holding each reply to Discord's limits.
func TestEverythingCanBeLookedUp(t *testing.T) {
	t.Parallel()
	table, step := tabletest.New(t), 20
	if soak.On() {
		step = 1
	}
	for _, edition := range rules.Editions {
		b := book.In(edition, rules.House)
		for _, entries := range [][]*rules.Feature{b.Spells(), b.Features(), b.BuiltInItems()} {
			for i := 0; i < len(entries); i += step {
				table.Says(fmt.Sprintf(`/lookup name:"%s" edition:%s`, entries[i].Name, edition),
					entries[i].Name, "What the bot does", "!map[", "!{")
			}
		}
	}
}

func TestAGMFetchesTheSRDsTextForEveryone(t *testing.T) {
	t.Parallel()
	file := []byte(`[{"name": "Fireball", "desc": ["A stand-in's *words*, for @everyone."]}]`)
	table, address := tabletest.New(t), serve(t, file)
	table.Bot.SRDTexts = []srdtext.File{{Kind: srdtext.Spell, Address: address + "#sha256=" + strings.Repeat("0", 64)}}
	table.Do(":as ana")
	table.Says("/lookup name:fireball", "A GM can add", "!Fetch the")
	table.Do(":as gm", "/lookup name:fireball")
	table.Refuses(":press Fetch the SRD's text", "SHA-256")
	table.Says("/lookup name:fireball", "!stand-in")

	table.Bot.SRDTexts[0].Address = fmt.Sprintf("%s#sha256=%x", address, sha256.Sum256(file))
	table.Says(":press Fetch the SRD's text", "SRD 5.1 is in")
	table.Says("/lookup name:bless", "!Fetch the", "!The SRD's text")
	table.Restart()
	table.Do(":as ana")
	table.Says("/lookup name:fireball", "A stand-in's words", "CC BY 4.0")
}

func TestMonstersAreFoundByTypeAndRating(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":as ana")
	asked := []string{"/monster search", "/monster search text:undead", "/monster search text:bone cr:0-9"}
	var before []string
	for _, line := range asked {
		before = append(before, console.Text(table.Do(line)))
	}
	table.Do(":as gm", "/monster import", ":submit Bone King\\nMedium undead\\nArmor Class 17\\nHit Points 99\\n"+
		"STR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10\\nChallenge 7", "/monster add name:Zombie ac:19 hp:77 cr:9 count:0")
	table.Says("/monster search text:undead", "Skeleton", "Bone King · CR 7 · undead · AC 17 · 99 HP", "!Goblin")
	table.Says("/monster search type:undead cr:5-8", "1 monster found", "Bone King")
	table.Says("/monster search text:giants cr:2", "Ogre", "!Troll")
	table.Refuses("/monster search cr:2-x", "2-4")

	table.Do(":as ana")
	table.Says("/monster search text:undead", "Zombie · CR 1/4 · undead · AC 8", "!HP", "!Bone King")
	for i, line := range asked {
		if after := console.Text(table.Do(line)); after != before[i] {
			t.Errorf("%s tells a player of the GM's monsters:\n%s", line, after)
		}
	}
	table.Do(":as gm", "/campaign set secrecy:all", ":as ana")
	table.Says("/monster search text:zombie", "Zombie", "!AC")
}
