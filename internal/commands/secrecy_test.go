package commands_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gambeson/internal/campaign"
	"gambeson/internal/console"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// In these lines WHO stands for a creature, a group or the start of a name.
var (
	hiddenMoves = []string{
		"/monster spawn name:goblin hidden:true", "/monster spawn name:goblin count:2 hidden:true", "/monster spawn name:ogre hidden:true",
		"/monster spawn name:troll as:Zyx hidden:true", "/monster add name:Zyx ac:19 hp:99 hidden:true", "/monster add name:Troll ac:9 hp:9 hidden:true",
	}
	openMoves = []string{
		"/monster spawn name:goblin", "/monster spawn name:goblin count:2", "/encounter start", "/encounter join who:Brienne",
		"/encounter next", "/stagger round", "/rest kind:long who:party", "/encounter end",
	}
	playersMoves = []string{
		"/character create name:WHO", "/character edit who:Brienne name:WHO", "/character show who:WHO", "/character list", "/character delete",
		"/attack target:WHO", "/attack attacker:WHO target:Brienne", "/odds target:WHO", "/damage who:WHO amount:3", "/heal who:WHO amount:1",
		"/save targets:WHO ability:dex dc:12 damage:3", "/cast spell:fire bolt targets:WHO", "/check what:stealth against:WHO",
		"/condition add who:WHO name:poisoned", "/armour show who:WHO", "/weapon list who:WHO", "/stagger show who:WHO", "/amend target:WHO",
		"/encounter show", "/encounter join who:WHO", "/turn", "/campaign show", "/log stats", "/undo", "/help", "/setup",
		"/armour compare against:WHO",
		":complete /attack target:", ":complete /attack target:WHO", ":complete /save targets:WHO", ":complete /armour compare against:WHO",
		":complete /armour compare against:WHO with:", ":complete /attack attacker:WHO with:", ":complete /use ability:Wild Shape choice:WHO",
	}
)

// seen gives all that a player would get from a reply: a GM's private messages are left out.
func seen(reply view.Reply, byGM bool) (text string) {
	for _, m := range reply.Messages() {
		if m.Then = nil; !byGM || !m.Private {
			result, _ := json.Marshal(m.Result)
			text += console.Text(m) + string(result)
		}
	}
	return text
}

// Two campaigns are played alike, but where one's GM hides monsters, the other's makes a secret roll.
func TestPlayersCannotTellWhetherMonstersAreHidden(t *testing.T) {
	if testing.Short() {
		t.Skip("this takes a while")
	}
	who := rapid.SampledFrom([]string{"Goblin", "Goblin 1", "Goblin 2", "Goblin 3", "Goblins", "gob", "Ogre", "Ogre 2", "Troll", "Zyx", "Zy"})
	haunted, empty, guilds := tabletest.New(t, ":dice 3 14"), tabletest.New(t, ":dice 3 14"), 0
	rapid.Check(t, func(t *rapid.T) {
		guilds++
		for _, table := range []*tabletest.Table{haunted, empty} {
			table.Guild = campaign.GuildID(strconv.Itoa(guilds))
			table.Do(":as gm", "/character create name:Brienne owner:ana weapon:longsword", "/monster spawn name:ogre",
				"/monster add name:Goblin ac:11 hp:4 count:0")
		}
		both := func(user, line string) {
			haunted.Do(":as " + user)
			empty.Do(":as " + user)
			with, without := seen(haunted.Try(line), user == "gm"), seen(empty.Try(line), user == "gm")
			if with != without {
				t.Fatalf("%s shows\n%s\nwith hidden monsters, and without them\n%s", line, with, without)
			}
		}
		for range rapid.IntRange(2, 4).Draw(t, "scenes") {
			haunted.Do(":as gm")
			empty.Do(":as gm")
			if !haunted.Try(rapid.SampledFrom(hiddenMoves).Draw(t, "hidden")).Refused {
				empty.Do("/roll dice:1 secret:true")
			}
			both("gm", rapid.SampledFrom(openMoves).Draw(t, "open"))
			for _, line := range rapid.SliceOfN(rapid.SampledFrom(playersMoves), 3, 6).Draw(t, "player's") {
				both("ana", strings.ReplaceAll(line, "WHO", who.Draw(t, "who")))
			}
		}
	})
}

func TestAMonsterThatShowsItselfLeavesNoGapInTheNumbers(t *testing.T) {
	table := party(t, "/monster spawn name:goblin count:2", "/monster spawn name:goblin count:3 hidden:true", "/damage who:Goblin 5 amount:2")
	table.Says("/attack attacker:Goblin 5 target:Mira", "Goblin 3 → Mira", "Goblin 5 is now Goblin 3")
	equal(t, "the one that attacked", table.Creature("Goblin 3").HP, 5)
	table.Says(":press Working", "!Goblin 5")
	table.Says("/monster spawn name:goblin", "Goblin 4 is on the table", "Goblin 4 is now Goblin 6")
	table.Do("/encounter start")
	order := table.Do("/encounter join who:Goblin 6 initiative:3").Result.Encounter.Order
	equal(t, "the one that joined", order[0], "Goblin 5")
}
