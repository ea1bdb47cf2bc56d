package commands_test

import (
	"context"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/console"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

const (
	forecastFinn = "/character create name:Finn class:fighter 5 str:16 hp:44 armour:plate weapon:longsword"
	forecastPip  = "/character create name:Pip hp:6 weapon:dagger"
)

func TestPreparedEncounters(t *testing.T) {
	table := tabletest.New(t)
	table.Says("/encounter list", "0 prepared", "/encounter prepare")
	table.Refuses("/encounter start name:Bridge", "No encounter is prepared")
	reply := table.Says("/encounter prepare name:Bridge monsters:a troll and two goblins notes:It wants a toll.",
		"Bridge is prepared", "Troll, 2 Goblin", "No forecast", "no living character")
	if !reply.Private {
		t.Error("a prepared encounter was shown to everyone")
	}
	table.Do(forecastPip)
	if f := table.Says("/encounter prepare name:Ford monsters:3 Ogre", "Ford is prepared",
		"Hopeless").Result.Forecast; f.Fights != 10_000 {
		t.Errorf("it came with %d fights", f.Fights)
	}
	table.Says("/encounter list", "2 prepared", "Troll, 2 Goblin", "It wants a toll.", "3 Ogre")
	table.Refuses("/encounter prepare name:Ford monsters:3 Gobbo", "Goblin")
	table.Refuses("/encounter prepare name:Ford monsters:60 Orc, 41 Goblin", "more than 100")
	table.Refuses("/encounter start name:Brige", "Bridge")

	before := table.State()
	started := table.Says("/encounter start name:bridge", "Troll", "Goblin 1", "Goblin 2", "It wants a toll.")
	if public := console.Text(started.Messages()[0]); strings.Contains(public, "toll") ||
		strings.Contains(public, "Bridge") {
		t.Errorf("the players were shown the GM's own words: %s", public)
	}
	if got := len(started.Result.Encounter.Order); got != 3 {
		t.Errorf("%d joined", got)
	}
	table.Do("/undo")
	if table.State() != before {
		t.Error("one undo did not take it all back")
	}

	table.Do("/encounter forget name:Ford")
	table.Says("/encounter list", "!Ford")
	table.Do("/undo", ":as ana")
	table.Says("/log show", "!Ford", "!Ogre")
	for _, line := range []string{"/encounter list", "/encounter forget name:Ford",
		"/encounter prepare name:X monsters:Orc", "/forecast fight monsters:Orc"} {
		table.Refuses(line, "Only a GM")
	}
	table.Says(":complete /encounter start name:", "!Ford")
}

func TestAPreparedMonsterThatHasBeenForgotten(t *testing.T) {
	table := tabletest.New(t, "/monster add name:Grue ac:12 hp:9 count:0",
		"/encounter prepare name:Dark monsters:Orc, Grue", "/monster forget name:Grue")
	table.Refuses("/encounter start name:Dark", "no longer has Grue")
}

func TestTheEndOfAFightOffersToClearTheDefeated(t *testing.T) {
	table := tabletest.New(t, "/encounter prepare name:Camp monsters:3 Goblin", "/encounter start name:Camp")
	table.Says("/encounter end", "!Clear the defeated")
	table.Do("/encounter start name:Camp", "/hp who:Goblin 4 value:0", "/hp who:Goblin 6 value:0", "/encounter end",
		":as ana")
	table.Refuses(":press Clear the defeated", "Only a GM")
	table.Do(":as gm", ":press Clear the defeated")
	table.Says("/monster list", "Goblin 3", "Goblin 5", "!Goblin 4", "!Goblin 6")
	table.Refuses(":press Clear the defeated", "cleared already")
}

func TestAForecastChangesAndLogsNothing(t *testing.T) {
	table := tabletest.New(t, forecastFinn, forecastPip)
	before, entries := table.State(), len(table.Archive().Log)
	reply := table.Says("/forecast fight monsters:Ogre, 2 Goblin fights:500",
		"Finn and Pip against Ogre and 2 Goblin", "±", "XP budget", "Armour stops", "open field", "500 fights")
	if !reply.Private || len(reply.Files) != 1 || len(reply.Result.Forecast.Characters) != 2 {
		t.Errorf("got %+v", reply)
	}
	table.Says(":press Show one", "A typical fight", "Round 1", "Finn", "At the end")
	if table.State() != before || len(table.Archive().Log) != entries {
		t.Error("the campaign changed")
	}
	table.Restart()
	table.Refuses(":press Show one", "no longer kept")
}

func TestForecastRefusals(t *testing.T) {
	table := tabletest.New(t)
	table.Refuses("/forecast fight monsters:Orc", "no party")
	table.Do(forecastPip)
	table.Refuses("/forecast fight", "Which fight?")
	table.Refuses("/forecast fight monsters:Orc encounter:Bridge", "not both")
	table.Refuses("/forecast fight monsters:Gobbo", "Goblin")
	table.Refuses("/forecast fight monsters:0 Orc", "1 or more")
	table.Refuses("/forecast fight monsters:100 Orc", "101 combatants")
	table.Refuses("/forecast fight monsters:Orc party:Nobody", "Nobody")
	table.Refuses("/forecast fight monsters:Orc fights:99", "100 to 100000")
	table.Refuses("/forecast balance monster:Orc monsters:99 Kobold", "no room")
	table.Do("/hp who:Pip value:0")
	table.Refuses("/forecast fight monsters:Orc", "rested:true")
	table.Do("/forecast fight monsters:Orc rested:true fights:100")
}

func TestAForecastOfThisChannelsFight(t *testing.T) {
	table := tabletest.New(t, forecastFinn, forecastPip, "/monster spawn name:Troll", "/monster spawn name:Knight",
		"/encounter start", "/encounter join who:Finn initiative:20", "/encounter join who:Troll initiative:10")
	table.Says("/forecast fight fights:100", "Finn and Pip against Troll", "!from where")
	table.Do("/encounter next")
	table.Refuses("/forecast fight surprise:party", "has begun")
	alone := table.Says("/forecast fight fights:500", "Finn against Troll, from where").Result.Forecast
	helped := table.Says("/forecast fight fights:500 party:Finn, Knight",
		"Finn and Knight against Troll").Result.Forecast
	table.Do("/hp who:Troll value:1")
	nearlyWon := table.Do("/forecast fight fights:500").Result.Forecast
	if helped.Win < alone.Win+0.2 || nearlyWon.Win < 0.95 || nearlyWon.MeanRounds > 2 {
		t.Errorf("won %v alone, %v with an ally, and %v in %v rounds against 1 hit point", alone.Win, helped.Win,
			nearlyWon.Win, nearlyWon.MeanRounds)
	}
}

func TestAForecastUnderEveryRuleset(t *testing.T) {
	table := tabletest.New(t, forecastFinn)
	all := table.Says("/forecast rules monsters:8 Goblin fights:300 map:none", "easier than plain", "House (in use)",
		"!untuned").Result.Forecasts
	if got := fmt.Sprintln(len(all), all[0].Ruleset, all[4].Ruleset); got != "5 house plain\n" {
		t.Errorf("got %s", got)
	}
	table.Says("/rules tune name:dr.steel value:0", "!Forecast before and after")
	tuned := table.Says("/forecast rules monsters:8 Goblin fights:300 map:none", "House (untuned)").Result.Forecasts
	if len(tuned) != 6 || tuned[5].Win != all[0].Win || tuned[0].Win >= all[0].Win {
		t.Errorf("%d forecasts, which win %v tuned and %v untuned, against %v before", len(tuned), tuned[0].Win,
			tuned[5].Win, all[0].Win)
	}
}

func TestTuningOffersAForecastBeforeAndAfter(t *testing.T) {
	table := tabletest.New(t)
	table.Bot.Fights = 500
	table.Do(forecastFinn, "/encounter prepare name:Warren monsters:Ogre")
	table.Says("/rules tune name:dr.steel value:0", "Forecast before and after", "!Warren")
	table.Do(":as ana")
	table.Refuses(":press Forecast before and after", "Only a GM")
	table.Do(":as gm")
	if reply := table.Says(":press Forecast before and after", "Warren is now harder than before"); !reply.Private {
		t.Error("it was shown to everyone")
	}
	table.Do("/encounter prepare name:Cave monsters:Bugbear", "/rules tune name:dr.steel value:20")
	table.Says(":press Forecast before and after", "Which encounter?")
	table.Says(":choose Cave", "Cave is now easier than before")
}

func TestBalanceFindsTheNearestCount(t *testing.T) {
	table := tabletest.New(t, forecastFinn)
	risk := func(count int) float64 {
		line := fmt.Sprintf("/forecast fight monsters:Wolf, %d Orc fights:300 map:none", count)
		return table.Do(line).Result.Forecast.AnyDown
	}
	result := table.Says("/forecast balance monster:Orc monsters:Wolf risk:40 fights:300 map:none", "× Orc",
		"You asked for a 40% chance").Result
	gap := func(count int) float64 { return math.Abs(risk(count) - 0.4) }
	if n := result.Count; n < 2 || result.Forecast.Count != n || gap(n) > gap(n-1) || gap(n) > gap(n+1) {
		t.Errorf("found %d, at %v", n, result.Forecast.AnyDown)
	}
	table.Says("/forecast balance monster:Adult Red Dragon fights:100", "1 × Adult Red Dragon", "Even one is too many")
}

func TestTheLargestForecastFitsAMessage(t *testing.T) {
	soak.Only(t)
	table := tabletest.New(t)
	for i := range 30 {
		table.Do(fmt.Sprintf("/character create name:%s%c class:wizard 9 weapon:dagger", strings.Repeat("_*", 38),
			'A'+i))
	}
	table.Do("/forecast fight monsters:10 Kobold, 10 Orc, Wolf, Ghoul, Ogre, Troll, Harpy fights:100",
		":press Show one")
}

// A forecast that would outlast the test is running for one server, with another waiting behind it.
func TestOneServersForecastsDoNotHoldUpAnothers(t *testing.T) {
	soak.Only(t)
	table := tabletest.New(t, forecastFinn)
	ask := func(ctx context.Context, guild campaign.GuildID, monsters, fights string,
		progress func(string)) view.Reply {
		reply, _ := table.Bot.Handle(ctx, commands.Request{
			Guild: guild, Channel: "1", User: "gm", Manager: true, Progress: progress,
			Command: "forecast fight", Options: map[string]string{"monsters": monsters, "fights": fights},
		})
		return reply
	}
	table.Guild = "2"
	table.Do("/character create name:Wall hp:9000 armour:plate")

	ctx, timeUp := context.WithCancel(t.Context())
	lines, replies := make(chan string, 100), make(chan view.Reply, 8)
	var busy sync.WaitGroup
	for range cap(replies) {
		busy.Go(func() { replies <- ask(ctx, "2", "20 Kobold", "100000", func(line string) { lines <- line }) })
	}
	for line := range lines {
		if strings.Contains(line, "of 100,000 fights played") {
			break
		}
	}
	if reply := ask(t.Context(), "1", "Orc", "100", nil); reply.Refused || len(replies) > 0 {
		t.Errorf("with %d of the busy server's answered, got %s", len(replies), console.Text(reply))
	}
	timeUp()
	busy.Wait()
	close(replies)
	partial := 0
	for reply := range replies {
		if f := reply.Result.Forecast; f != nil && f.Fights < 100_000 &&
			strings.Contains(console.Text(reply), "It was stopped after") {
			partial++
		}
	}
	if partial != 1 {
		t.Errorf("%d answered with the fights that they had, want the one that was running", partial)
	}
}

func TestAForecastIsInDoubtOfWhatCouldKillAndIsNotPlayed(t *testing.T) {
	table := tabletest.New(t, "/setup class:fighter level:5 owner:ana")
	table.Do("/monster import file:" + table.File([]byte(`Whisperer
Armor Class 12
Hit Points 40
Actions
Claw. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 1d6 + 2 slashing damage.
Name the Hour. The whisperer speaks a creature's true name, and at the third chime that creature dies.
`)))
	table.Says("/forecast fight monsters:Whisperer fights:200", "in doubt", "Name the Hour")
	table.Says("/forecast fight monsters:Wolf fights:200", "!in doubt")
}
