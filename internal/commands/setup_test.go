package commands_test

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book/readymade"
	"gambeson/internal/commands"
	"gambeson/internal/console"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

func TestAnEmptyServerTapsItsWayToAFight(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	tally := table.Count("/help", ":press Set up", ":choose Dodge rules", ":press Invite the players",
		":as ana", ":press Ready-made character", ":choose Paladin", ":choose Level 5", ":press Take Brienne",
		":as bo", ":press Ready-made character", ":choose Rogue", ":press Take Mira",
		":as gm", ":press Meet some goblins", ":press Begin")
	equal(t, "commands typed", tally.Typed, 1)
	table.Tracks("Round 1", "Brienne", "Mira", "Goblin ×2", "Dodge rules")
	equal(t, "the second character's level", table.Creature("Mira").Level, 5)
}

func TestEachRulesetIsOfferedWithHowItFeels(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	table.Says("/setup", names.Of(rules.Rulesets(), rules.Ruleset.About)...)
	messages := table.Says(":choose Evasion rules", "✅ Evasion rules.",
		"Now playing under the evasion rules").Messages()
	if !messages[0].Replaces || messages[1].Private {
		t.Error("the steps should be drawn again in place, and the change announced")
	}
	table.Says("/undo", "evasion")
}

func TestSetupFetchesTheMonsters(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte("Bog Imp\nSmall fiend, neutral evil\nArmor Class 12\nHit Points 9 (2d6 + 2)\nSpeed 30 " +
			"ft.\n" +
			"STR DEX CON INT WIS CHA\n8 (-1) 14 (+2) 12 (+1) 10 (+0) 10 (+0) 10 (+0)\nChallenge 1/4 (50 XP)\n"))
	}))
	defer server.Close()
	table := tabletest.New(t)
	table.Bot.SRDURL = server.URL
	table.Refuses("/monster spawn name:bog imp count:2", "[Fetch the SRD] ", "[Try again]")
	table.Says(":press Fetch the SRD", "Bog Imp", "[Set up]")
	table.Says(":press Try again", "Bog Imp 2")
}

func TestOnlyAGMSetsTheTableUp(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/setup", ":as ana")
	for _, line := range []string{":choose Plain rules", ":press Fetch the SRD", ":press Meet some goblins",
		":press Invite the players"} {
		table.Refuses(line, "Only a GM")
	}
	table.Refuses("/setup class:monk owner:bo", "Only a GM")
	table.Says("/setup", "Ready-made character", "!goblins", "!SRD")
	table.Says(":press Import mine", "/character import")
}

func TestTheGoblinsComeOnceAndNotForNobody(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/setup")
	table.Refuses(":press Meet some goblins", "nobody to meet", "[Ready-made character]")
	table.Do("/setup class:fighter level:1", ":press Meet some goblins")
	table.Refuses(":press Meet some goblins", "has its monsters")
	table.Do("/undo")
	table.Refuses("/encounter show", "no encounter")
	table.Refuses("/monster show who:Goblin 1")
}

func TestEveryReadyMadeCharacterCanBeSeenTakenAndPlayed(t *testing.T) {
	t.Parallel()
	for _, class := range readymade.Classes() {
		table := tabletest.New(t, "/monster spawn name:troll", ":as ana")
		for _, level := range []string{"1", "20"} {
			table.Do("/setup level:"+level, ":choose "+string(class))
			made := table.Do(":press Take").Result.Creature
			table.Says("/attack target:Troll", made.Name+" → Troll")
			table.Do("/character show", "/feature list")
		}
	}
}

func TestHelpNamesEveryCommandOnceAndStaysShort(t *testing.T) {
	t.Parallel()
	said := console.Text(tabletest.New(t).Do("/help topic:all"))
	_, shelves, _ := strings.Cut(said, "\nFight")
	shelves, _, _ = strings.Cut(shelves, "\n\n")
	got := regexp.MustCompile(`/\w+`).FindAllString(shelves, -1)
	want := names.Of(commands.Definitions(), func(g commands.Group) string { return "/" + g.Name })
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) || len(said) > 700 {
		t.Errorf("the commands are %v, and /help says:\n%s", want, said)
	}
}
