package commands_test

import (
	"encoding/json"
	"flag"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gambeson/internal/campaign"
	"gambeson/internal/console"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
)

// moves are console lines. WHO stands for a creature or a group.
var moves = []string{
	"/attack attacker:WHO target:WHO", "/attack target:WHO to-hit:9 damage:3d10 bludgeoning times:2",
	"/amend extra-damage:2d8", "/amend defence:5", "/amend sneak:2d6", "/rest kind:short who:party",
	"/amend target:WHO",
	"/damage who:WHO amount:4d12", "/heal who:WHO amount:2d8", "/heal who:WHO amount:5 temporary:true",
	"/hp who:WHO value:0",
	"/save targets:WHO, WHO ability:dex dc:12 damage:6d6 half:true weapon-like:true", "/deathsave who:WHO",
	"/rest kind:long who:WHO",
	"/armour set who:WHO armour:plate shield:steel", "/weapon add who:WHO name:spear",
	"/weapon remove who:WHO name:spear",
	"/stagger damage who:WHO amount:15", "/stagger recover who:WHO forfeit:move", "/stagger stand who:WHO",
	"/stagger round", "/move who:WHO feet:25",
	"/condition add who:WHO name:stunned rounds:1", "/condition add who:WHO name:concentrating",
	"/condition add who:WHO name:prone", "/condition remove who:WHO name:stunned",
	"/character create name:Cy", "/character edit who:WHO con:3 hp:12 name:Renamed", "/character use who:WHO",
	"/character delete who:WHO",
	"/monster spawn name:goblin count:2", "/monster spawn name:troll hidden:true", "/monster add name:Goblin ac:9 hp:9",
	"/monster forget name:Goblin", "/monster remove who:WHO",
	"/encounter start", "/encounter join who:WHO", "/encounter leave who:WHO", "/encounter next", "/encounter next",
	"/encounter end",
	"/rules set ruleset:evasion", "/rules set ruleset:dodge", "/campaign set secrecy:all", "/roll dice:d20",
	"/armour define name:barkmail like:hide", "/armour set who:WHO armour:barkmail", "/armour forget name:barkmail",
	"/use who:WHO ability:Wild Shape choice:Wolf free:true", "/cast who:WHO spell:Aid targets:WHO free:true",
	":press Attack again", ":press End turn", ":press Concentration", ":press Undo", "/undo", "/undo entry:11",
	":channel cellar", ":channel table", ":as ana", ":as other keepers",
}

// The table is set up by another GM, so that nothing played here undoes that.
func TestAnySequenceUndoneRestoresTheCampaign(t *testing.T) {
	t.Parallel()
	who := rapid.SampledFrom([]string{"Brienne", "Mira", "Ogre", "Goblin", "Goblins", "Troll", "Cy", "Renamed"})
	table, guilds := tabletest.New(t), 0
	rapid.Check(t, func(t *rapid.T) {
		guilds++
		table.Guild = campaign.GuildID(strconv.Itoa(guilds))
		table.Do(":as gm", ":channel table", "/campaign set gm-role:keepers", ":as founder keepers",
			"/character create name:Brienne owner:ana armour:hauberk weapon:longsword",
			"/character create name:Mira owner:bo weapon:rapier", "/monster spawn name:ogre",
			"/encounter start", "/encounter join who:Brienne", "/encounter join who:Ogre", "/encounter next",
			":as other keepers")
		latest := func() string { return table.Do(":complete /undo entry:").Result.Choices[0] }
		start, setup := table.State(), latest()

		for _, line := range rapid.SliceOfN(rapid.SampledFrom(moves), 5, 25).Draw(t, "moves") {
			for strings.Contains(line, "WHO") {
				line = strings.Replace(line, "WHO", who.Draw(t, "who"), 1)
			}
			t.Log(line, console.Text(table.Try(line)))
		}
		export, _ := json.Marshal(table.Archive())
		if _, err := campaign.ReadArchive(export); err != nil {
			t.Fatalf("play led to a campaign that could not be imported: %v", err)
		}
		for table.Do(":as gm"); latest() != setup; {
			table.Do("/undo entry:" + latest())
		}
		if got := table.State(); got != start {
			t.Fatalf("undoing everything left:\n%s\nand not:\n%s", got, start)
		}
	})
}

// TestMain seeds the properties. -rapid.seed=0 picks a new seed.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	if !soak.On() {
		_ = flag.Set("rapid.checks", "6")
	}
	m.Run()
}
