package commands_test

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/console"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

func TestEachChannelPlaysItsOwnCampaign(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash hp:50", ":channel thursday")
	table.Says("/campaign create name:Thursday", "Thursday from now on")
	table.Refuses("/campaign create name: THURSDAY", "already")
	table.Refuses("/campaign create name:Main", "already")
	table.Refuses("/character show who:Ash")
	table.Do("/character create name:Ash hp:7", ":channel tavern")
	equal(t, "an unbound channel's Ash", table.Creature("Ash").HP, 50)
	table.Refuses("/campaign use name:Thursdy", "Did you mean Thursday")
	table.Do("/campaign use name:thu")
	equal(t, "a bound channel's Ash", table.Creature("Ash").HP, 7)
	table.Says("/campaign list", "main · every channel not listed", "Thursday (here)", "tavern", "thursday")
	table.Do("/campaign reset", ":press Confirm", "/campaign use name:main")
	equal(t, "main's Ash after Thursday's reset", table.Creature("Ash").HP, 50)

	table.Guild = "2"
	table.Says("/campaign list", "!Thursday")
	for i := 1; i < campaign.MaxCampaigns; i++ {
		table.Do("/campaign create name:Table " + strconv.Itoa(i))
	}
	table.Refuses("/campaign create name:One more", "at most 25")
}

func TestWhoMayBindAChannel(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/campaign set gm-role:old", ":channel side", "/campaign create name:Side",
		"/campaign set gm-role:new", ":channel table")
	table.Do(":as ana old")
	table.Refuses("/campaign create name:Mine", "Manage Server")
	table.Refuses("/campaign use name:Side", "GM of Side")
	table.Refuses("/campaign delete name:Side", "GM of Side")
	table.Do(":as bo new")
	table.Refuses("/campaign use name:Side", "Only a GM")
	table.Refuses("/monster list", "Only a GM")
	table.Do(":as cy old new", "/campaign use name:Side", ":as bo new", "/monster list")
}

func TestThreadsFollowTheirChannel(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash hp:50", ":channel side", "/campaign create name:Side")
	table.Do("/character create name:Ash hp:7")
	in := func(thread rules.ChannelID, command string, options map[string]string) view.Reply {
		req := commands.Request{Guild: table.Guild, Channel: thread, Parent: "side", User: "gm", Manager: true}
		req.Command, req.Options, req.Scripted = command, options, true
		reply, _ := table.Bot.Handle(context.Background(), req)
		return reply
	}
	hp := func(thread rules.ChannelID) int { return in(thread, "character show", nil).Result.Creature.HP }
	equal(t, "a thread's Ash", hp("plot"), 7)
	in("aside", "campaign use", map[string]string{"name": "main"})
	equal(t, "Ash in a thread that is bound itself", hp("aside"), 50)
	equal(t, "Ash in the thread beside it", hp("plot"), 7)

	in("aside", "encounter start", nil)
	in("plot", "encounter start", nil)
	table.Refuses("/campaign use name:main", "thread <#plot>")
	table.Do("/campaign import file:"+table.File(table.Do("/campaign export").Files[0].Data), ":press Confirm")
	equal(t, "where the encounter is after an import", table.Archive().Encounters[0].Channel, "plot")
	in("plot", "encounter end", nil)
	table.Do("/encounter start")
	table.Refuses("/campaign use name:main", "/encounter end")
	table.Refuses("/campaign create name:Third", "/encounter end")
	table.Says("/campaign list", "!Third")
	table.Do("/encounter end", "/campaign use name:main")
	equal(t, "the thread's Ash once its channel has moved", hp("plot"), 50)
}

// Both campaigns have the same ids and entry numbers, so only the component can tell them apart.
func TestAComponentActsOnlyOnTheCampaignThatPostedIt(t *testing.T) {
	t.Parallel()
	for _, names := range [][2]string{{"main", "Side"}, {"Side", "main"}, {"Side", "Third"}} {
		table := tabletest.New(t)
		for _, line := range []string{"/campaign list", "/campaign create name:Side", "/campaign create name:Third"} {
			table.Do(line, "/monster add name:Dummy ac:10 hp:500", "/attack target:Dummy to-hit:50 damage:1 roll:10")
		}
		table.Do("/campaign use name:"+names[0], "/attack target:Dummy to-hit:50 damage:5 roll:10", ":press Amend",
			"/monster import")
		table.Do("/campaign use name:" + names[1])
		for _, line := range []string{":press Undo", ":press Attack again", ":choose Parry +2", ":submit Imp"} {
			table.Refuses(line, "has moved to the campaign "+names[1])
		}
		table.Do("/campaign use name:"+names[0], ":press Undo")
		equal(t, "the dummy back in "+names[0], table.Creature("Dummy").HP, 499)
	}
}

func TestTheTrackersButtonsWorkInAnyCampaign(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/campaign create name:Side", "/character create name:Ash", "/encounter start",
		":press Join", ":press Begin")
	turn(t, table, ":press End turn", "2 Ash")
}

func TestAnEncounterMovesToAChannelOfItsNewCampaign(t *testing.T) {
	t.Parallel()
	table := fight(t)
	export := table.File(table.Do("/campaign export").Files[0].Data)
	table.Do(":channel side", "/campaign create name:Side", "/campaign import file:"+export)
	table.Says(":press Confirm", "moved to this channel")
	turn(t, table, "/encounter next", "1 Ogre")
}

func TestADeletedCampaignCanBeBroughtBack(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":channel side", "/campaign create name:Side", "/campaign set gm-role:keepers",
		"/character create name:Ash")
	side := table.State()
	table.Refuses("/campaign delete name:main", "cannot be deleted")
	confirm := tapOn(t, table.Do(":channel table", ":as ana keepers", "/campaign delete name:Side"), "gm", "Confirm")
	table.Do(":press Cancel")
	idle(t, table, confirm, "nothing was done")
	confirm = tapOn(t, table.Do("/campaign delete name:Side"), "gm", "Confirm")
	table.Do(":as bo")
	table.Refuses(":press Confirm", "GM of Side")
	table.Do(":as ana keepers")
	table.Says(":press Confirm", "Side is gone", `"name":"Ash"`)
	idle(t, table, confirm, "has been deleted")
	table.Do(":channel side", ":as bo")
	table.Says("/campaign list", "!Side")
	table.Refuses("/campaign restore", "Only a GM")

	table.Do(":as gm", "/campaign create name:Side")
	table.Refuses("/character show who:Ash")
	table.Do("/campaign restore name:side")
	table.Refuses(":press Confirm", "called Side already")
	table.Do("/campaign delete name:Side", ":press Confirm", ":as ana keepers")
	table.Says("/campaign restore", "Side, deleted", "1 creature")
	table.Do(":press Confirm", ":as gm", "/campaign use name:Side")
	equal(t, "the campaign brought back", table.State(), side)
}

func TestAReplacedCampaignCanBeBroughtBack(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	table.Refuses("/campaign restore", "nothing to bring back")
	table.Do("/character create name:Ash hp:50", "/damage who:Ash amount:5")
	first := table.State()
	table.Do("/campaign reset", ":press Confirm", "/campaign reset", ":press Confirm", "/character create name:Bo")
	second := table.State()
	table.Do("/campaign import file:testdata/format-1.json", ":press Confirm")
	table.Restart()
	equal(t, "the copies", len(table.Do(":complete /campaign restore name:").Result.Choices), 2)
	table.Do(":as ana")
	table.Refuses("/campaign restore", "Only a GM")
	equal(t, "the copies that a player sees", len(table.Do(":complete /campaign restore name:").Result.Choices), 0)

	confirm := tapOn(t, table.Do(":as gm", "/campaign restore"), "gm", "Confirm")
	table.Do(":press Cancel")
	idle(t, table, confirm, "nothing was done")
	table.Do("/campaign restore", ":press Confirm")
	equal(t, "the campaign from before the import", table.State(), second)
	table.Do("/campaign restore name:main before the reset", ":press Confirm")
	equal(t, "the campaign from before the reset", table.State(), first)
	table.Do("/undo", "/character create name:Cy")
	equal(t, "Ash after an undo from before", table.Creature("Ash").HP, 50)
	equal(t, "the new creature's id, past all that any copy has used", table.Archive().Creatures[1].ID, 6)
}

// Whatever happens in one campaign, the other's records, log and suggestions stay as they were.
func TestTwoCampaignsNeverSeeEachOther(t *testing.T) {
	t.Parallel()
	lines := []string{
		"/campaign reset", "/campaign restore", "/campaign import file:testdata/format-1.json",
		"/rules tune name:dr.steel value:3", "/armour define name:coat like:plate", "/armour material name:bone dr:9",
		"/rules import file:../../examples/swashbucklers.yaml", "/rules export", "/rules show", "/armour list",
	}
	for _, move := range moves {
		if !strings.HasPrefix(move, ":channel") {
			lines = append(lines, move)
		}
	}
	who := rapid.SampledFrom([]string{"Brienne", "Ogre", "Goblin", "Cy", "Onlynorth", "Onlysouth"})
	table, guilds := tabletest.New(t), 0
	seen := func(channel string) string {
		table.Do(":as gm", ":channel "+channel)
		all := table.State()
		for _, line := range []string{
			"/log show count:50", ":complete /undo entry:", ":complete /attack target:",
			":complete /campaign restore name:",
			"/rules show", ":complete /armour set armour:", ":complete /armour set shield:",
			":complete /use ability:cloak",
		} {
			all += console.Text(table.Do(line))
		}
		return all
	}
	rapid.Check(t, func(t *rapid.T) {
		guilds++
		table.Guild = campaign.GuildID("server " + strconv.Itoa(guilds))
		table.Do(":as gm", ":channel south", "/campaign create name:South")
		channels := rapid.Permutation([]string{"north", "south"}).Draw(t, "channels")
		for _, channel := range channels {
			table.Do(":channel "+channel, "/character create name:Brienne owner:ana weapon:longsword",
				"/monster spawn name:ogre",
				"/monster add ac:9 hp:9 name:Only"+channel, "/attack attacker:Ogre target:Brienne", "/campaign reset")
		}
		before := seen(channels[0])
		table.Do(":channel " + channels[1])
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(lines), 5, 15).Draw(t, "moves") {
			for strings.Contains(line, "WHO") {
				line = strings.Replace(line, "WHO", who.Draw(t, "who"), 1)
			}
			other := "Only" + channels[0]
			said := console.Text(table.Try(line))
			if strings.Contains(said, other) && !strings.Contains(line, other) {
				t.Fatalf("%s gave: %s", line, said)
			}
			// At any other time, the console would find the other channel's button.
			if strings.Contains(said, "[Confirm]") {
				table.Do(":press Confirm")
			}
		}
		if after := seen(channels[0]); after != before || strings.Contains(seen(channels[1]), "Only"+channels[0]) {
			t.Fatalf("%s was\n%s\nand is\n%s", channels[0], before, after)
		}
	})
}
