package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestWhereAForecastIsPlayed(t *testing.T) {
	table := tabletest.New(t, forecastFinn)
	table.Bot.Fights = 100
	playedOn := func(options, name string, feet int) {
		t.Helper()
		f := table.Do("/forecast fight fights:100 " + options).Result.Forecast
		equal(t, "the map for "+options, f.Map, name)
		equal(t, "the distance for "+options, f.Distance, feet)
	}
	playedOn("monsters:Orc", "field", 30)
	playedOn("monsters:Orc distance:120", "field", 120)
	playedOn("monsters:Orc map:bridge", "bridge", 30)
	playedOn("monsters:Orc map:none", "", 0)
	playedOn("monsters:Orc area:3", "", 0)
	table.Refuses("/forecast fight monsters:Orc area:3 map:bridge", "Leave area out")
	table.Refuses("/forecast fight monsters:Orc distance:60 map:none", "Leave out distance")
	table.Refuses("/forecast fight monsters:Orc map:brudge", "bridge")

	table.Do("/encounter prepare name:Toll monsters:Goblin map:bridge")
	playedOn("encounter:Toll", "bridge", 30)
	playedOn("encounter:Toll map:road", "road", 30)
	playedOn("encounter:Toll map:none", "", 0)

	table.Do("/monster spawn name:Orc", "/encounter start", "/encounter join who:Finn, Orc")
	playedOn("", "", 0)
	playedOn("distance:60", "field", 60)
	table.Do("/map use name:road")
	playedOn("", "road", 0)
	playedOn("map:bridge", "bridge", 30)
	playedOn("encounter:Toll", "bridge", 30)
}

func TestAForecastGivesItsRangeItsCostAndItsPaths(t *testing.T) {
	table := tabletest.New(t, "/setup class:wizard level:5")
	table.Says("/forecast fight monsters:3 Orc fights:100", "Careless: wipe", "Cruel: wipe", "of 9 slots",
		"On the open field, from 30 ft")
	shown := table.Says(":press Show one", "moves")
	if len(shown.Files) != 1 || len(shown.Map.Routes) < 3 {
		t.Errorf("Show one has %d pictures and %d paths", len(shown.Files), len(shown.Map.Routes))
	}
	table.Do("/forecast fight monsters:3 Orc fights:100 map:none")
	equal(t, "the pictures with no map", len(table.Do(":press Show one").Files), 0)
}

func TestADayOfFights(t *testing.T) {
	table := tabletest.New(t)
	table.Refuses("/forecast day encounters:Den", "No encounter is prepared")
	table.Do("/encounter prepare name:Den monsters:2 Orc", "/encounter prepare name:Doom monsters:20 Troll",
		forecastFinn, "/setup class:wizard level:3")
	day := func(list string) (lost, slots []float64) {
		for _, f := range table.Do("/forecast day fights:100 encounters:" + list).Result.Forecasts {
			lost, slots = append(lost, f.ShareLost()), append(slots, f.Spent.Slots)
		}
		return lost, slots
	}
	_, alone := day("Den")
	lost, slots := day("Den, Den, Den")
	rested, _ := day("den, Rest, Den; short rest, Den")
	if lost[2] < 1.5*lost[0] || slots[2] <= slots[0] {
		t.Errorf("nothing carried over: lost %v, and spent %v", lost, slots)
	}
	if slots[0] >= alone[0] {
		t.Errorf("the party spent %.2f slots with fights to come, and %.2f with none", slots[0], alone[0])
	}
	if rested[2] > 0.8*lost[2] {
		t.Errorf("it lost %.2f with rests, and %.2f without", rested[2], lost[2])
	}
	all := table.Says("/forecast day fights:100 encounters:Doom, Den map:none", "lives through the day 0%",
		"2. Den · never reached").Result.Forecasts
	equal(t, "the fights after a sure wipe", all[1].Fights, 0)

	table.Refuses("/forecast day encounters:rest, Den", "goes after a fight")
	table.Refuses("/forecast day encounters:Den, long rest, Den", "ends the day")
	table.Refuses("/forecast day encounters:Den, Dun", "Den")
	table.Refuses("/forecast day encounters:,", "names no fight")
	table.Refuses("/forecast day encounters:Den,Den,Den,Den,Den,Den,Den,Den,Den", "at most 8")
	table.Says(":complete /forecast day encounters:Den, r", "Den, rest")
}

func TestTuningsByName(t *testing.T) {
	table := tabletest.New(t, "/character create name:Ash hp:50 armour:plate shield:wood",
		"/armour define name:jack like:leather", "/rules tune name:diagonals value:5-10")
	before := table.State()
	table.Says(":complete /rules set tuning:", "balanced: Shields", "familiar: ", "grim: ", "knights: ",
		"swashbucklers: ", "none: ")
	table.Says("/rules set tuning:Swash", "dodge rules, tuned as swashbucklers", "Cloak Flourish")
	table.Says("/setup", "Dodge rules, swashbucklers")
	table.Says(":choose Grim tuning", "House rules, grim", "Removed: Cloak Flourish")
	table.Says("/rules show", "Jack", "5-10", "critical", "!Buff coat", "!dodge.base")
	table.Do("/rules set tuning:knights", "/armour set armour:tourney-plate")
	table.Refuses("/rules set tuning:none", "Ash")
	table.Do("/undo", "/setup")
	table.Says(":choose House rules", "!knights.")
	table.Says("/rules show", "Jack", "5-10", "!stagger.forfeit", "!Tourney")
	table.Do("/undo", "/undo", "/undo", "/undo")
	equal(t, "the table once all is undone", table.State(), before)
	table.Refuses("/rules set tuning:gentle", "balanced")
}
