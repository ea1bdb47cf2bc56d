package commands_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/testkit/tabletest"
)

// onField is Ana's Finn, a paladin at A2, in his turn on a blank map. Each of monsters is a name and a square; they
// share the next turn if they are of one kind.
func onField(t *testing.T, size string, monsters ...string) *tabletest.Table {
	t.Helper()
	table := tabletest.New(t,
		"/character create name:Finn owner:ana class:paladin level:3 hp:60 str:16 weapon:longsword",
		"/encounter start", "/map use name:"+size, "/encounter join who:Finn initiative:20",
		"/map place who:Finn at:A2")
	for _, monster := range monsters {
		name, at, _ := strings.Cut(monster, "@")
		table.Do("/monster add ac:10 hp:90 name:"+name, "/weapon add name:club who:"+name,
			"/encounter join initiative:10 who:"+name, "/map place who:"+name+" at:"+at)
	}
	table.Do("/encounter next", ":dice 3 15", ":as ana")
	return table
}

func TestMoveSaysWhatItNeeds(t *testing.T) {
	t.Parallel()
	table := onField(t, "20x3", "Ox 2@H2")
	table.Refuses("/move", "to:C4")
	table.Refuses("/move feet:10", "to:C4")
	table.Refuses("/move to:Z9", "off the map")
	table.Refuses("/move to:H2", "in the way")
	table.Refuses("/move height:10", "cannot fly")
	table.Says("/move to:Ox 2", "Finn moves 30 ft to G2", "0 ft left", "Momentum 3")
	table.Refuses("/move to:A1", "[Dash]")
	table.Says(":press Dash", "dashes 30 ft to A1", "takes the action", "leaves Ox 2's reach", "[Opportunity attack]")
	table.Do(":as gm", "/map use name:none")
	table.Refuses("/move who:Finn to:C4", "not on a map")
	table.Refuses("/move who:Finn", "feet:30")
}

func TestWhatIsTooFarOffersTheWaysThatWouldDo(t *testing.T) {
	t.Parallel()
	table := onField(t, "30x3", "Orc@E2", "Imp@Z2")
	table.Refuses("/attack target:Imp", "125 ft away", "[Dash towards Imp] [Do it anyway]", "!Move and attack")
	table.Says(":press Do it anyway", "Finn → Imp", "125 ft")
	table.Do("/undo")
	table.Refuses("/attack target:Orc", "[Move and attack] [Do it anyway]")
	table.Do(":as bo")
	table.Refuses(":press Move and attack")
	table.Do(":as ana")
	attack := table.Says(":press Move and attack", "Finn moves 15 ft to D2", "Finn → Orc").Result.Attacks[0]
	equal(t, "its distance", attack.Distance, 5)
	table.Refuses("/amend target:Imp", "125 ft away", "!anyway")
}

func TestTheTableOverrulesTheMap(t *testing.T) {
	t.Parallel()
	table := onField(t, "9x3", "Orc@B2", "Imp@F2")
	table.Do(":as gm", "/weapon add who:Imp name:shortbow", "/map place who:Finn at:C2",
		"/map paint squares:D2 as:cover")
	const shot = "/attack attacker:Imp target:Finn with:Shortbow "
	for options, want := range map[string]string{
		"": "15 half true", "cover:none": "15  true", "flanked:false": "15 half false",
		"cover:three-quarters": "15 three-quarters true",
	} {
		a := table.Do(shot + options).Result.Attacks[0]
		equal(t, "the shot with "+options, fmt.Sprintf("%d %s %t", a.Distance, a.Cover, a.Flanked), want)
	}
	table.Says("/odds attacker:Imp target:Finn with:Shortbow", "15 ft · half cover · flanked")
	table.Says("/odds attacker:Imp target:Finn with:Club", "After a move to D1: 5 ft")
}

func TestAnOpportunityAttackIsCountedLikeAnyOther(t *testing.T) {
	t.Parallel()
	table := onField(t, "12x3", "Orc@B2", "Imp@G2")
	table.Do(":as gm", "/campaign set secrecy:all", ":as ana", ":press My turn")
	table.Says(":choose Imp", "draws Orc's attack")
	table.Says(":press Move + Longsword", "leaves Orc's reach")
	table.Refuses(":press Opportunity attack", "only a GM")
	table.Do(":as gm")
	table.Says(":press Opportunity attack", "Orc's Club", "Finn → Imp")
	table.Says(":press Working", "1 · Club → Finn", "2 · Longsword → Imp")
	table.Do(":press Amend")
	table.Says(":choose Advantage", "1 · Club", "2 · Longsword", "!500")
	before := table.Creature("Finn").HP
	table.Do(":choose 1 · Club", "/amend swing:1 extra-damage:50")
	equal(t, "Finn's hit points", table.Creature("Finn").HP, before-50)
	table.Says("/amend swing:1 extra-damage:9", "Finn", "Stopped on the way", "!Finn → Imp")
	equal(t, "the imp's hit points", table.Creature("Imp").HP, 90)
}

func TestThePanelWalksUpOrOffersTheDash(t *testing.T) {
	t.Parallel()
	table := onField(t, "30x3", "Imp@Z2", "Orc@F2")
	menu := console.Text(table.Says(":press My turn", "Orc ✓  · 25 ft", "[Move + Longsword]", "![Cover]", "![Flanked]"))
	equal(t, "whether the nearest is first", strings.Index(menu, ":choose Orc") < strings.Index(menu, ":choose Imp"),
		true)
	table.Says(":choose Imp", "[Dash towards Imp] [Longsword (too far)]", "draws Orc's attack")
	table.Do("/weapon add name:javelin")
	table.Says("/turn", "[Move + Javelin (thrown)]")
	table.Says(":press Dash towards Imp", "Finn dashes 60 ft to M", "leaves Orc's reach")
}

func TestTheArrowsPointBeforeAnythingMoves(t *testing.T) {
	t.Parallel()
	table := onField(t, "9x3", "Orc@I2")
	table.Do(":press My turn", ":press Move")
	table.Says(":press Go", "Point the arrows")
	table.Says(":press ←", "No way")
	table.Do(":press →")
	table.Says(":press ↘", "B3 · 5 ft")
	table.Do("/move to:B2")
	table.Says(":press Go", "no longer as it was shown")
	table.Says(":press Go", "Finn moves 5 ft to C3")
}

func TestEachOfAGroupWalksUpByItself(t *testing.T) {
	t.Parallel()
	table := onField(t, "30x3")
	table.Do(":as gm", "/monster add name:Imp ac:10 hp:9 count:0", "/monster spawn name:Imp count:3",
		"/encounter join who:Imp group:true initiative:5")
	for i, at := range []string{"D1", "D3", "Z2"} {
		table.Do(fmt.Sprintf("/weapon add name:club who:Imp %d", i+1),
			fmt.Sprintf("/map place who:Imp %d at:%s", i+1, at))
	}
	table.Do("/encounter next", ":press My turn")
	volley := table.Says(":press Move + Club", "Imp 1 moves", "Imp 2 moves", "Too far from Finn to attack: Imp 3",
		"Yet to act: Imp 3")
	equal(t, "the attacks", len(volley.Result.Attacks), 2)
	table.Says(":press Dash towards Finn", "Imp 3 dashes 60 ft")
}

func TestEndingATurnAsksAboutMomentum(t *testing.T) {
	t.Parallel()
	table := onField(t, "20x5", "Orc@T5")
	table.Do("/move to:G2", ":press End turn", ":as gm", ":press End turn", ":as ana")
	table.Says(":press End turn", "still owes 3 squares")
	table.Says(":press End turn anyway", "Orc's turn", "loses momentum")
	table.Do("/undo", "/turn")
	table.Says(":press End turn", "still owes 3 squares")
	table.Says(":press Run them out", "Orc's turn", "Finn moves 15 ft")
	table.Do("/undo")
	table.Says("/move to:H2", "[Run out and end]")
	table.Says(":press Run out and end", "Orc's turn", "Finn moves 10 ft")
	table.Do("/undo")
	table.Says("/encounter next", "Finn stops 2 squares short")
}

func TestAnAreaIsShownBeforeItIsCast(t *testing.T) {
	t.Parallel()
	table := onField(t, "30x9", "Orc 1@M2", "Orc 2@N3", "Orc 3@M4", "Imp@AB9")
	table.Do(":as gm", "/character edit who:Finn class:wizard level:5", "/spell add who:Finn name:Fireball",
		"/spell add who:Finn name:Burning Hands", ":as ana", ":press My turn")
	table.Says(":choose Fireball", "3 orcs, no friends ✓", "Imp, no friends")
	table.Do(":as gm", "/map place who:Orc 3 at:H9", ":as ana")
	table.Says(":press Cast", "Somebody has moved")
	table.Says(":choose Name the targets", ":choose Orc 1")
	table.Do(":press Back", ":as gm", "/map place who:Orc 3 at:H2", ":as ana")
	table.Says(":choose Burning Hands", "Orc 3, no friends · move", "[Move + Cast]")
	cast := table.Says(":press Move + Cast", "Finn moves")
	equal(t, "who saves", cast.Result.Saves[0].Name, "Orc 3")
}

func TestNoPageDependsOnAHiddenMonster(t *testing.T) {
	t.Parallel()
	pages := func(lurks bool) (text string) {
		table := onField(t, "12x3", "Orc@G2")
		if lurks {
			table.Do(":as gm", "/monster add name:Lurker ac:10 hp:9 count:0", "/monster spawn name:Lurker hidden:true",
				"/condition add who:Lurker name:invisible", "/weapon add who:Lurker name:club",
				"/encounter join who:Lurker initiative:1", "/map place who:Lurker at:C2", ":as ana")
		}
		for _, line := range []string{"/odds target:Orc", "/turn", ":press Move", ":press →", ":press →"} {
			text += console.Text(table.Do(line))
		}
		return text
	}
	equal(t, "the pages", pages(true), pages(false))
}

// BenchmarkMapTaps is one tap among 20 creatures, on a map of 60 × 60 with 500 pillars, which are 2,000 segments.
func BenchmarkMapTaps(b *testing.B) {
	random, squares := rand.New(rand.NewPCG(1, 2)), []byte(strings.Repeat(strings.Repeat(".", 60)+"\n", 60))
	for _, i := range random.Perm(900)[:500] {
		squares[i/30*2*61+i%30*2] = '#'
	}
	squares[31*61+27], squares[31*61+35] = 'P', 'M'
	file := filepath.Join(b.TempDir(), "pillars.txt")
	if err := os.WriteFile(file, squares, 0o600); err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name        string
		first, taps []string
	}{
		{"main", nil, []string{":press Advantage"}},
		{"intentions", []string{":press Move"}, []string{":press →", ":press ←"}},
		{"flying", []string{"/cast spell:Fly targets:Hero", "/move height:15", "/turn", ":press Move"},
			[]string{":press →", ":press ←"}},
		{"fireball", []string{":choose Fireball"}, []string{":choose Level 4", ":choose Level 3"}},
		{"move", nil, []string{"/move to:AB28", "/undo"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			table := tabletest.New(b, "/character create name:Hero class:wizard level:9 weapon:dagger",
				"/spell add name:Fireball", "/monster spawn name:goblin count:19", "/map import file:"+file,
				"/encounter start", "/map use name:pillars", "/encounter join who:Hero initiative:99",
				"/encounter join who:Goblin", "/encounter next", "/turn")
			table.Do(append(c.first, c.taps...)...)
			for i := 0; b.Loop(); i++ {
				table.Answer(b.Context(), c.taps[i%len(c.taps)])
			}
		})
	}
}

func TestCompulsionIsPointedByTapping(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Lia class:bard 9 cha:18 hp:50", "/spell add who:Lia name:Compulsion",
		"/monster spawn name:Ogre", "/encounter start", "/map use name:20x10 fog:false",
		"/encounter join who:Lia initiative:20", "/encounter join who:Ogre initiative:10", "/map place who:Ogre at:J8",
		"/map place who:Lia at:C5", "/map place who:Ogre at:F5", "/encounter next", ":dice 1",
		"/cast who:Lia spell:Compulsion", "/turn who:Lia", ":choose Compulsion", ":choose East")
	table.Says(":press Cast", "Compelled (east)")
	table.Do("/encounter next")
	table.Says(":press Play its turn", "40 ft to N5")
}
