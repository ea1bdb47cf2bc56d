package commands_test

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/commands"
	"gambeson/internal/console"
	"gambeson/internal/testkit/tabletest"
)

// facing begins a fight in which some monsters go first, and then Odo, who is Ana's.
func facing(t testing.TB, ground string, monsters ...string) *tabletest.Table {
	table := tabletest.New(t, "/setup class:wizard level:9 name:Odo owner:ana", "/encounter start")
	if ground != "" {
		table.Do("/map use name:" + ground)
	}
	for _, monster := range monsters {
		name, _, _ := strings.Cut(monster, " count:")
		table.Do("/monster spawn name:"+monster, "/encounter join who:"+name+" initiative:20 group:true")
	}
	table.Do("/encounter join who:Odo initiative:1", ":press Begin")
	return table
}

func TestPlayItsTurnIsOneResultAndOneUndo(t *testing.T) {
	t.Parallel()
	for _, ground := range []string{"", "12x8"} {
		table := facing(t, ground, "Goblin count:3")
		before := table.State()
		reply := table.Says(":press Play its turn", "Goblin ×3", "of 3 hit", "Odo's turn")
		equal(t, "the attacks", len(reply.Result.Attacks), 3)
		equal(t, "whose turn it is", reply.Result.Encounter.Turn, "Odo")
		messages := reply.Messages()
		equal(t, "a result, a mention and the console's tracker", len(messages), 3)
		equal(t, "whether either is private", messages[0].Private || messages[1].Private, false)
		equal(t, "who is pinged", messages[1].Ping, "ana")
		table.Do("/undo")
		equal(t, "the table after one undo", table.State(), before)
	}
}

func TestAPlayerHasOnlyTheirOwnTurnPlayed(t *testing.T) {
	t.Parallel()
	table := facing(t, "", "Troll")
	table.Do(":as ana")
	table.Refuses(":press Play its turn", "It is Troll's turn")
	table.Do(":as gm", ":press End turn", ":as ana", "/turn")
	reply := table.Says(":press Play its turn", "The turn has been played", "Odo casts")
	equal(t, "whose turn it is", reply.Result.Encounter.Turn, "Troll")
}

// playUntil plays the first turn again and again, until its result offers something.
func playUntil(t *testing.T, table *tabletest.Table, offer string) {
	t.Helper()
	for range 60 {
		if strings.Contains(console.Text(table.Do(":press Play its turn").Messages()[0]), offer) {
			return
		}
		table.Do("/undo")
	}
	t.Fatalf("no turn had %s", offer)
}

func TestALateShieldAmendsAPlayedTurn(t *testing.T) {
	t.Parallel()
	table := facing(t, "12x8", "Ogre")
	playUntil(t, table, "[Shield]")
	hurt := table.Creature("Odo").HP
	table.Do(":as ana", ":press End turn")
	reply := table.Says(":press Shield", "amended", "Odo's Shield")
	equal(t, "whether the result is edited in place", reply.Replaces, true)
	if now := table.Creature("Odo").HP; now <= hurt {
		t.Errorf("Odo has %d hit points with Shield, and had %d without", now, hurt)
	}
	table.Do("/undo")
	equal(t, "Odo's hit points without it", table.Creature("Odo").HP, hurt)
}

func TestAPlayedTurnOfOneKilledLateDidNotHappen(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/setup class:paladin level:5 name:Joan", "/monster add name:Imp ac:1 hp:15",
		"/monster spawn name:Troll", "/encounter start", "/encounter join who:Joan initiative:20",
		"/encounter join who:Imp initiative:10", "/encounter join who:Troll initiative:5", ":press Begin")
	const blow = "/attack attacker:Joan target:Imp with:Longsword roll:19 times:1"
	for table.Do(blow); table.Creature("Imp").HP > 2; { // so that any smite kills it
		table.Do("/undo", blow)
	}
	table.Do(":press End turn", ":press Play its turn")
	table.Says(":press Divine Smite", "did not happen")
	equal(t, "whose turn it is", table.Do("/encounter show").Result.Encounter.Turn, "Troll")
}

func TestPlayItsTurnKeepsSecrets(t *testing.T) {
	t.Parallel()
	table := facing(t, "12x8", "Goblin count:2")
	table.Do("/campaign set secrecy:all", "/cast spell:Bless who:Goblin 1 targets:Goblin secret:true free:true",
		":press End turn", ":press End turn", "/encounter show public:true")
	for range 2 {
		for _, message := range table.Do(":press Play its turn").Messages() {
			text := console.Text(message)
			if !message.Private && (strings.Contains(text, "Bless") || strings.Contains(text, "/7") ||
				strings.Contains(text, "Shield 1")) {
				t.Errorf("the table was shown a secret:\n%s", text)
			}
		}
	}
}

func TestAWholeFightByPlayItsTurn(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/setup class:paladin level:3", "/setup class:cleric owner:ana", "/setup",
		":press Meet some goblins", ":press Begin")
	for range 60 {
		if strings.Contains(console.Text(table.Do(":press Play its turn")), "Every monster is down") {
			table.Says(":press End the fight", "The fight is over")
			return
		}
	}
	t.Error("the goblins are still standing after 60 turns")
}

func TestLegendsAndLairsArePlayed(t *testing.T) {
	t.Parallel()
	const block = `[{"name": "Wyrm", "size": "Large", "armor_class": 12, "hit_points": 300, "speed": "30 ft.",
		"strength": 18, "dexterity": 10, "constitution": 16, "intelligence": 12, "wisdom": 10, "charisma": 10,
		"actions": [{"name": "Tail",
			"desc": "Melee Weapon Attack: +4 to hit, reach 10 ft., one target. Hit: 2 (1d4) bludgeoning damage."}],
		"legendary_actions": [{"name": "Tail Attack", "desc": "The wyrm makes a tail attack."}],
		"lair_actions": [{"name": "Rockfall", "desc": "Each creature in the lair must succeed on a DC 13 ` +
		`Dexterity saving throw or take 3 (1d6) psychic damage."}]}]`
	table := tabletest.New(t, "/setup class:fighter level:9 name:Finn", "/setup class:fighter name:Maud owner:ana")
	table.Do("/monster import file:"+table.File([]byte(block)), "/monster spawn name:Wyrm", "/encounter start",
		"/encounter join who:Finn initiative:15",
		"/encounter join who:Maud initiative:12", "/encounter join who:Wyrm initiative:5")
	table.Says(":press Begin", "Wyrm's lair")
	table.Says(":press Play its turn", "Rockfall", "Finn's turn")
	table.Do(":press End turn")
	equal(t, "a legendary action's attacks", len(table.Do(":press Play legendary action").Result.Attacks), 1)
	table.Refuses(":press Play legendary action", "until another turn has ended")
	table.Do(":press End turn")
	attacks := table.Do(":press Play its turn").Result.Attacks
	equal(t, "the attacks of the legendary action that was due, and of the turn", len(attacks), 2)
}

// BenchmarkPlayItsTurn is one tap on the open field, to its commit and without its picture. Undoing it is not timed.
func BenchmarkPlayItsTurn(b *testing.B) {
	for _, who := range []string{"Troll", "Goblin count:8", "Kobold count:30", "Odo"} {
		b.Run(who, func(b *testing.B) {
			table := facing(b, "field", strings.Replace(who, "Odo", "Goblin count:8", 1))
			if who == "Odo" {
				table.Do(":press End turn")
			}
			req := commands.Request{Guild: table.Guild, Channel: "table", User: "gm", Manager: true}
			for _, row := range table.Do("/encounter show public:true").Rows {
				for _, component := range row.Components {
					if button, _ := component.(discordgo.Button); button.Label == "Play its turn" {
						req.Component = button.CustomID
					}
				}
			}
			for b.Loop() {
				if _, err := table.Bot.HandleInWords(b.Context(), req); err != nil {
					b.Fatal(err)
				}
				b.StopTimer()
				table.Do("/undo")
				b.StartTimer()
			}
		})
	}
}
