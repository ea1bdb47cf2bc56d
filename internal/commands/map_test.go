package commands_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func onAField(t *testing.T) *tabletest.Table {
	return tabletest.New(t, "/rules set ruleset:plain", "/monster add name:Dummy ac:10 hp:100",
		":as ana", "/character create name:Finn weapon:longsword", ":as gm", "/encounter start", "/map use name:12x5",
		"/encounter join who:Finn initiative:20", "/encounter join who:Dummy initiative:10",
		"/map place who:Finn at:A1", "/map place who:Dummy at:B1")
}

func standsAt(table *tabletest.Table, name string) string {
	for _, c := range table.Archive().Creatures {
		if c.Name == name && c.Seat.At != nil {
			return c.Seat.At.Square.String()
		}
	}
	return ""
}

func pictureFile(table *tabletest.Table) string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 120, 50))) // a buffer takes everything
	return table.File(file.Bytes())
}

func TestBadSquaresAndSizesChangeNothing(t *testing.T) {
	t.Parallel()
	table := onAField(t)
	table.Do("/map paint squares:c3:d4, G5 as:wall")
	equal(t, "the terrain", strings.Join(table.Archive().Laid[0].Layout.Terrain[2:], " "),
		"..##........ ..##........ ......#.....")
	table.Refuses("/map place who:Finn at:M1", "off the map", "L5")
	table.Refuses("/map place who:Finn at:C3", "a wall")
	table.Refuses("/map place who:Finn at:B1", "Dummy is in the way")
	table.Refuses("/map place who:Finn at:here", "not a square")
	table.Refuses("/map paint squares:A1, B2:Z9 as:pit", "Z9 is off the map")
	table.Refuses("/map door at:A1 state:open", "no door")
	table.Refuses("/map use name:151x5", "from 1 to 150")
	table.Refuses("/map use name:crpyt", "crypt")
}

func TestAPlayerPlacesTheirOwnInSightBeforeTheFirstTurn(t *testing.T) {
	t.Parallel()
	table := onAField(t)
	table.Do("/map use name:crypt", ":as ana", "/map place who:Finn at:E6")
	table.Refuses("/map place who:Finn at:H3", "has not seen")
	table.Refuses("/map paint squares:A1 as:floor", "Only a GM")
	table.Do(":as gm", "/map use fog:false", ":as ana", "/map place who:Finn at:H3")
	table.Refuses("/map place who:Dummy at:H4", "only a GM")
	table.Do(":as gm", "/encounter next", ":as ana")
	table.Refuses("/map place who:Finn at:H4", "has begun")
}

func TestPaintingLeavesOtherDoorsAsTheyStand(t *testing.T) {
	t.Parallel()
	table := onAField(t)
	table.Do("/map paint squares:E1, E3, E5 as:door", "/map door at:E3 state:locked", "/map paint squares:E1 as:floor")
	a := table.Archive()
	equal(t, "the doors", fmt.Sprint(a.Laid[0].Layout.Doors, a.Encounters[0].Field.Doors),
		"[{[400 200 500 300] true locked} {[400 400 500 500] true closed}] map[]")
}

func TestAMapComesAndGoesWithUndoAndWithItsEncounter(t *testing.T) {
	t.Parallel()
	table := onAField(t)
	before := table.State()
	for _, line := range []string{"/map use name:cave", "/map use name:none", "/map paint squares:A1 as:wall"} {
		table.Do(line, "/undo")
		equal(t, "the campaign after undoing "+line, table.State(), before)
	}
	table.Do("/encounter end")
	equal(t, "the maps that are laid", len(table.Archive().Laid), 0)
	table.Do("/undo")
	equal(t, "the campaign", table.State(), before)
}

func TestAnAmendmentFromBeforeANewMapLeavesEveryoneOnThat(t *testing.T) {
	t.Parallel()
	table := onAField(t)
	table.Do("/encounter next", ":dice 4 15", "/attack attacker:Finn target:Dummy", "/map use name:road")
	equal(t, "Dummy's square", standsAt(table, "Dummy"), "M6")
	table.Do("/amend extra-damage:10")
	equal(t, "Dummy's hit points", table.Creature("Dummy").HP, 86)
	equal(t, "Dummy's square afterwards", standsAt(table, "Dummy"), "M6")
}

func TestAnExportCarriesMapsToAnotherChannel(t *testing.T) {
	t.Parallel()
	table := onAField(t)
	table.Do("/map import name:Ford size:12x5 file:"+pictureFile(table), "/map use name:ford",
		"/map paint squares:A2 as:wall")
	export := table.Do("/campaign export").Files[0].Data

	other := tabletest.New(t, ":channel cellar")
	elsewhere := bytes.Replace(export, []byte(`"guild":"`), []byte(`"guild":"1`), 1)
	other.Do("/campaign import file:"+other.File(elsewhere), ":press Confirm")
	other.Refuses("/map place who:Finn at:A2", "a wall")
	a := other.Archive()
	equal(t, "the picture under the fight", a.Laid[0].Picture, a.Pictures[0].ID())
	equal(t, "the imported map's unpainted row", a.Maps[0].Layout.Terrain[1], "............")

	for was, is := range map[string]string{
		`"#...........",`: `"#...",`, `"pictures":["/9j/`: `"pictures":["AAAA`,
		`"Ford","channel":"`: `"Ford","channel":"9`,
	} {
		other.Refuses("/campaign import file:"+other.File(bytes.Replace(export, []byte(was), []byte(is), 1)), "damaged")
	}
}

func TestPlayersLearnNothingOfAGMsMaps(t *testing.T) {
	t.Parallel()
	table := onAField(t)
	table.Bot.Fights = 100
	file := table.File([]byte(`{"story":"A trap.","rects":[{"x":0,"y":0,"w":4,"h":4}]}`))
	imported := table.Says("/map import name:Zyzzyx file:"+file, "A trap.")
	table.Do("/encounter prepare name:Zyzzyx monsters:Orc map:Zyzzyx")
	laid := table.Do("/map use name:Zyzzyx")
	equal(t, "whether the notes are private", imported.Private && laid.Then[0].Private, true)
	table.Says(":complete /map use name:zy", "Zyzzyx")
	table.Do(":as ana")
	for _, line := range []string{
		":complete /map use name:zy", ":complete /map forget name:", ":complete /map place encounter:",
		":complete /map place encounter:Zyzzyx who:", "/log show", "/encounter show", "/map show",
	} {
		table.Says(line, "!Zyzzyx", "!Orc", "!trap")
	}
	table.Refuses("/map place who:Orc at:B2 encounter:Zyzzyx", "Only a GM")
	table.Refuses("/map show encounter:Zyzzyx", "Only a GM")
}

func TestAPreparedEncounterKeepsWhereItsMonstersStand(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/encounter prepare name:Toll monsters:2 Goblin map:bridge",
		"/map place encounter:Toll who:Goblin 1 at:A1")
	table.Refuses("/map place encounter:Toll who:Goblin 2 at:A1", "Goblin 1 is in the way")
	table.Do("/map place encounter:Toll who:Goblin 2 at:Q6") // where the first will be deployed
	table.Says("/encounter prepare name:Toll monsters:3 Goblin", "Goblin 1 at A1", "Goblin 2 at Q6")
	table.Do("/monster spawn name:goblin count:2", "/encounter start name:Toll")
	equal(t, "the squares", standsAt(table, "Goblin 3")+" "+standsAt(table, "Goblin 4"), "A1 Q6")
}

func TestAForgottenMapStaysUnderItsFight(t *testing.T) {
	t.Parallel()
	table := onAField(t)
	table.Bot.Fights = 100
	table.Do("/map import name:Ford size:12x5 file:"+pictureFile(table), "/map use name:Ford",
		"/encounter prepare name:Toll monsters:Orc map:Ford")
	table.Says("/map forget name:Ford", "Toll")
	equal(t, "the pictures in use", len(table.Archive().Pictures), 1)
	table.Do("/encounter end")
	table.Refuses("/encounter start name:Toll", "Ford", "forgotten")
}

func TestTheFirstGoblinsAreOnTheRoadInSight(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/setup class:fighter", "/setup", ":press Meet some goblins", ":as ana")
	table.Says("/encounter show", "Goblin")
	table.Do(":as gm")
	equal(t, "the map", table.Archive().Laid[0].Name, "road")
}
