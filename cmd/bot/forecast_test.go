package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/standin"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

func exportedParty(t *testing.T) (*tabletest.Table, string) {
	table := tabletest.New(t, "/encounter prepare name:Bridge monsters:Ogre", // with no party yet, so with no forecast
		"/character create name:Finn class:fighter 5 str:16 armour:plate weapon:longsword",
		"/character create name:Pip hp:6 weapon:dagger")
	return table, table.File(table.Do("/campaign export").Files[0].Data)
}

func TestForecastOnTheCommandLine(t *testing.T) {
	table, export := exportedParty(t)
	run := func(args ...string) string {
		var out strings.Builder
		err := runForecast(t.Context(), append([]string{"-campaign", export, "-fights", "100"}, args...), &out)
		if err != nil {
			t.Fatalf("%v: %v", args, err)
		}
		return out.String()
	}
	for command, args := range map[string][]string{
		"/forecast fight monsters:Ogre, 2 Goblin": {"-monsters", "an ogre and 2 goblins"},
		"/forecast fight encounter:Bridge party:Pip spend:none": {
			"-encounter", "bridge", "-party", "pip", "-spend", "none",
		},
		"/forecast rules monsters:Orc surprise:party": {"-monsters", "Orc", "-compare", "-surprise", "party"},
		"/forecast balance monster:Kobold risk:80":    {"-balance", "kobold", "-risk", "80"},
	} {
		want, _ := json.Marshal(table.Do(command + " fights:100").Result)
		if got := strings.TrimSpace(run(append(args, "-json")...)); got != string(want) {
			t.Errorf("%v gave\n%s\nwhere %s gives\n%s", args, got, command, want)
		}
	}

	plain := table.File([]byte("\ufeffruleset: plain\r\n"))
	grue := table.File([]byte("Grue\nMedium monstrosity, unaligned\n" +
		"Armor Class 12\nHit Points 30 (4d8 + 12)\nSpeed 30 ft.\n" +
		"STR DEX CON INT WIS CHA\n16 (+3) 14 (+2) 16 (+3) 6 (-2) 10 (+0) 6 (-2)\nChallenge 1 (200 XP)\nActions\n" +
		"Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) piercing damage.\n"))
	text := run("-rules", plain, "-bestiary", grue, "-monsters", "2 Grue")
	for _, want := range []string{"Finn and Pip against 2 Grue", "\nplain ", "2 × Grue", "100 fights"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
	var one, other view.Result
	_ = json.Unmarshal([]byte(run("-monsters", "Ogre", "-json", "-seed", "1")), &one)
	_ = json.Unmarshal([]byte(run("-monsters", "Ogre", "-json", "-seed", "2")), &other)
	if one.Forecast.MeanRounds == other.Forecast.MeanRounds {
		t.Error("the seed made no difference")
	}
}

func TestForecastOnTheCommandLineSaysWhatIsWrong(t *testing.T) {
	table, export := exportedParty(t)
	for want, args := range map[string][]string{
		"/campaign export":   {"-monsters", "Orc"},
		"Name the foes":      {"-campaign", export},
		"in quotes":          {"-campaign", export, "-monsters", "4", "Goblin"},
		"Goblin":             {"-campaign", export, "-monsters", "Gobbo"},
		"102 combatants":     {"-campaign", export, "-monsters", "100 Orc"},
		"-fights must be":    {"-campaign", export, "-monsters", "Orc", "-fights", "0"},
		"no such file":       {"-campaign", export + ".missing", "-monsters", "Orc"},
		"file: Line 1":       {"-campaign", export, "-monsters", "Orc", "-rules", table.File([]byte("ruleset: hose"))},
		"prepared encounter": {"-campaign", export, "-encounter", "Ford"},
	} {
		err := runForecast(t.Context(), args, new(strings.Builder))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, want %q", args, err, want)
		}
	}
}

// endlessForecast starts one that will run for all its ten seconds, in a server that has a Wall.
func endlessForecast(h *host, guild string) *standin.Exchange {
	ask := command("forecast fight", "monsters:20 Kobold", "party:Wall", "fights:100000")
	ask.Guild = guild
	return h.Send(ask)
}

func seatWall(h *host, guild string) {
	create := command("character create", "name:Wall", "hp:9000", "armour:plate", "weapon:dagger")
	create.Guild = guild
	h.Do(create)
}

func TestALongForecastShowsProgressAndThenAnswersWithWhatItHas(t *testing.T) {
	soak.Only(t)
	if testing.Short() {
		t.Skip("it waits for the ten seconds")
	}
	h := newHost(t)
	h.start()
	seatWall(h, "1")
	e := h.Wait(endlessForecast(h, "1"))
	if !e.Reply.Private() || !strings.Contains(e.Reply.Content, "of 100,000 fights played") {
		t.Fatalf("it began with: %s", e.Reply.Text())
	}
	h.says(command("roll", "dice:7d1"), "7")
	h.answered(e)
	h.With(func(*standin.State) {
		text := e.Posted.Text()
		if !strings.Contains(text, "It was stopped after") || strings.Contains(text, "played…") ||
			len(e.Posted.Files) != 1 {
			t.Errorf("it ended with: %s", text)
		}
	})
}

// answered waits for a forecast to take the place of its progress.
func (h *host) answered(e *standin.Exchange) {
	h.Await("the forecast", func(*standin.State) bool { return e.Posted != nil && len(e.Posted.Embeds) > 0 })
}

// BenchmarkGatewayDuringForecasts sends 100 attacks a second for 8 seconds, while some servers' forecasts keep every
// core busy.
func BenchmarkGatewayDuringForecasts(b *testing.B) {
	const perSecond, total = 100, 800
	h, _ := loadedHost(b)
	for _, servers := range []int{0, 1, 3} {
		b.Run(fmt.Sprint("forecasts=", servers), func(b *testing.B) {
			var running []*standin.Exchange
			for n := range servers {
				guild := fmt.Sprint(9000 + 10*servers + n)
				seatWall(h, guild)
				running = append(running, endlessForecast(h, guild))
			}
			took, _ := attackAt(h, perSecond, total)
			for _, e := range running {
				h.answered(e)
			}
			b.ReportMetric(took[total/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(took[total*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
