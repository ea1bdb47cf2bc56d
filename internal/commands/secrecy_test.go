package commands_test

import (
	"regexp"
	"slices"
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
		"/monster spawn name:goblin hidden:true", "/monster spawn name:goblin count:2 hidden:true",
		"/monster spawn name:ogre hidden:true",
		"/monster spawn name:troll as:Zyx hidden:true", "/monster add name:Zyx ac:19 hp:99 hidden:true",
		"/monster add name:Troll ac:9 hp:9 hidden:true",
	}
	// These leave nothing that the table could see: no wound, no spent slot and no change to an open roll.
	gmsSecrets = []string{
		"/roll dice:1d20 secret:true", "/check what:perception who:party secret:true",
		"/attack attacker:Ogre target:Brienne roll:1 secret:true",
		"/attack attacker:Ogre target:Mira with:Javelin roll:1 secret:true",
		"/cast who:Ogre spell:Detect Magic secret:true", "/cast who:Ogre spell:Tongues targets:Brienne secret:true",
		"/cast who:Ogre spell:Hunter's Mark targets:Brienne secret:true",
		"/save targets:Brienne ability:wis dc:30 condition:cursed rounds:1 secret:true",
	}
	miraSecrets = []string{
		"/roll dice:1d20 secret:true", "/check what:stealth secret:true", "/attack target:Ogre roll:1 secret:true",
		"/cast spell:Fire Bolt targets:Ogre roll:1 secret:true", "/cast spell:Detect Thoughts free:true secret:true",
		"/cast spell:Light targets:Brienne secret:true",
	}
	// FILE stands for a GM's own beast.
	filingMoves = []string{
		"/monster import file:FILE", "/monster import file:FILE name:Wolf", "/monster import file:FILE name:Owlbear",
		"/monster import file:FILE name:Zyx", "/monster add name:Troll ac:9 hp:9 count:0",
		"/monster mend name:Wolf text:Doom. +9 to hit, 9d9 fire",
	}
	openMoves = []string{
		"/monster spawn name:goblin", "/monster spawn name:goblin count:2", "/encounter start",
		"/encounter join who:Brienne",
		"/encounter join who:Mira", "/encounter next", "/encounter next", "/encounter next",
		"/stagger round", "/rest kind:long who:party", "/encounter end",
	}
	playersMoves = []string{
		"/character create name:WHO", "/character edit who:Brienne name:WHO", "/character show who:WHO",
		"/character list", "/character delete",
		"/attack target:WHO", "/attack attacker:WHO target:Brienne", "/odds target:WHO", "/damage who:WHO amount:3",
		"/heal who:WHO amount:1",
		"/save targets:WHO ability:dex dc:12 damage:3", "/cast spell:fire bolt targets:WHO",
		"/check what:stealth against:WHO",
		"/condition add who:WHO name:poisoned", "/armour show who:WHO", "/weapon list who:WHO", "/stagger show who:WHO",
		"/amend target:WHO",
		"/encounter show", "/encounter join who:WHO", "/turn", "/campaign show", "/log stats", "/undo", "/help",
		"/setup",
		"/armour compare against:WHO", "/armour compare against:WHO with:Bite",
		"/rules compare attacker:WHO target:Brienne",
		"/cast spell:Polymorph choice:WHO free:true", "/condition remove who:WHO name:cursed",
		"/condition remove name:WHO",
		"/feature list who:WHO", "/log show", "/log export", "/undo entry:S1", ":complete /undo entry:",
		":complete /condition remove name:", ":complete /amend with:", ":complete /cast spell:",
		":complete /attack target:", ":complete /attack target:WHO", ":complete /save targets:WHO",
		":complete /armour compare against:WHO",
		":complete /armour compare against:WHO with:", ":complete /attack attacker:WHO with:",
		":complete /use ability:Wild Shape choice:WHO",
	}
)

var timestamps = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:]+Z`)

// seen gives all that a player would get from a reply: the private messages of others are left out.
func seen(reply view.Reply, byAnother bool) (text string) {
	for _, m := range reply.Messages() {
		if byAnother && m.Private {
			continue
		}
		text += console.Text(m)
		for _, file := range m.Files {
			text += file.Alt + timestamps.ReplaceAllString(string(file.Data), "")
		}
	}
	return text
}

// Two campaigns are played alike, but in one the GM hides monsters and files others, and things are done in secret.
func TestAPlayerCannotTellWhetherThereAreSecrets(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("this takes a while")
	}
	who := rapid.SampledFrom([]string{
		"Goblin", "Goblin 1", "Goblin 2", "Goblin 3", "Goblins", "gob", "Ogre", "Ogre 2", "Troll", "Zyx", "Zy",
		"Gloomfang", "Gloomfan", "Wolf", "Owlbear", "Brienne", "Mira",
	})
	haunted, empty, guilds := tabletest.New(t, ":dice 3 14"), tabletest.New(t, ":dice 3 14"), 0
	beast := haunted.File([]byte(gloomfang))
	secrets := [][]string{hiddenMoves, filingMoves, gmsSecrets, miraSecrets}
	rapid.Check(t, func(t *rapid.T) {
		guilds++
		secrecy := rapid.SampledFrom(campaign.Secrecies).Draw(t, "secrecy")
		fighting := rapid.Bool().Draw(t, "fighting")
		for _, table := range []*tabletest.Table{haunted, empty} {
			table.Guild = campaign.GuildID(strconv.Itoa(guilds))
			table.Do(":as gm", "/character create name:Brienne owner:ana weapon:longsword",
				"/character create name:Mira owner:bo weapon:rapier", "/monster spawn name:ogre",
				"/monster add name:Goblin ac:11 hp:4 count:0", "/campaign set secrecy:"+string(secrecy))
			if fighting {
				table.Do("/encounter start", "/encounter join who:Mira, Ogre, Brienne", "/encounter next")
			}
		}
		both := func(user, line string) {
			haunted.Do(":as " + user)
			empty.Do(":as " + user)
			with, without := seen(haunted.Try(line), user != "ana"), seen(empty.Try(line), user != "ana")
			if with != without {
				t.Fatalf("%s shows\n%s\nwith secrets, and without them\n%s", line, with, without)
			}
		}
		acted := false
		for range rapid.IntRange(2, 4).Draw(t, "scenes") {
			line := rapid.SampledFrom(slices.Concat(secrets...)).Draw(t, "secret")
			acted = acted || strings.Contains(line, "secret:true")
			haunted.Do(":as gm")
			if slices.Contains(miraSecrets, line) {
				haunted.Do(":as bo")
			}
			if shown := seen(haunted.Try(strings.Replace(line, "FILE", beast, 1)), true); shown != "" {
				t.Fatalf("%s shows %s", line, shown)
			}
			for _, line := range rapid.SliceOfN(rapid.SampledFrom(openMoves), 1, 3).Draw(t, "open") {
				both("gm", line)
			}
			for _, line := range rapid.SliceOfN(rapid.SampledFrom(playersMoves), 3, 6).Draw(t, "player's") {
				if line == "/undo" && acted { // it must refuse to lose a later change, secret or not
					continue
				}
				both("ana", strings.ReplaceAll(line, "WHO", who.Draw(t, "who")))
			}
			both("ana", "/encounter show")
		}
	})
}

func TestAMonsterThatShowsItselfLeavesNoGapInTheNumbers(t *testing.T) {
	t.Parallel()
	table := party(t, "/monster spawn name:goblin count:2", "/monster spawn name:goblin count:3 hidden:true",
		"/damage who:Goblin 5 amount:2")
	table.Says("/attack attacker:Goblin 5 target:Mira", "Goblin 3 → Mira", "Goblin 5 is now Goblin 3")
	equal(t, "the one that attacked", table.Creature("Goblin 3").HP, 5)
	table.Says(":press Working", "!Goblin 5")
	table.Says("/monster spawn name:goblin", "Goblin 4 is on the table", "Goblin 4 is now Goblin 6")
	table.Do("/encounter start")
	order := table.Do("/encounter join who:Goblin 6 initiative:3").Result.Encounter.Order
	equal(t, "the one that joined", order[0], "Goblin 5")
}
