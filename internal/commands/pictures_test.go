package commands_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/commands"
	"gambeson/internal/grid"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// twoRooms has the party's room on the left. The wall at G4 is where a secret door may go.
const twoRooms = `##############
#P....#......#
#.....#....M.#
#.....#......#
#.....###+####
#.....+......#
##############
`

// inTwoRooms begins a fight on Ann's turn, with an orc in her room. secrets are played just before it begins.
func inTwoRooms(t *testing.T, layout string, secrets ...string) *tabletest.Table {
	table := tabletest.New(t, ":as ana", "/character create name:Ann hp:30 weapon:longsword", ":as gm",
		"/monster add name:Orc ac:13 hp:100", "/encounter start")
	table.Do("/map import name:Rooms file:"+table.File([]byte(layout)), "/map use name:Rooms",
		"/encounter join who:Ann initiative:20", "/encounter join who:Orc initiative:10", "/map place who:Orc at:E2",
		"/damage who:Orc amount:30")
	table.Do(secrets...)
	table.Do(":as gm", "/encounter next", ":as ana", "/move to:B4", ":as gm")
	return table
}

func pictureIn(t *testing.T, r view.Reply) view.File {
	t.Helper()
	if len(r.Files) != 1 || r.Embed.Image == nil || r.Embed.Image.URL != "attachment://"+r.Files[0].Name {
		t.Fatalf("the reply has %d files, and the picture %v", len(r.Files), r.Embed.Image)
	}
	return r.Files[0]
}

// playersPictures returns all that Ann's player can be shown of the map.
func playersPictures(t *testing.T, table *tabletest.Table) (files []view.File) {
	t.Helper()
	for _, line := range []string{"/encounter show", "/turn", "/map show", "/map show near:K3"} {
		files = append(files, pictureIn(t, table.Do(":as ana", line)))
	}
	return files
}

func sameFile(a, b view.File) bool { return a.Alt == b.Alt && bytes.Equal(a.Data, b.Data) }

func TestPlayersPicturesAreTheSameWhateverIsHidden(t *testing.T) {
	t.Parallel()
	want := playersPictures(t, inTwoRooms(t, twoRooms))
	equal(t, "the alt text", want[0].Alt, "The map from A1 to N7. Ann at B4; Orc at E2.")
	lurker := []string{"/monster add name:Orb ac:10 hp:9 hidden:true", "/encounter join who:Orb initiative:1"}
	otherRoom := strings.NewReplacer("#....M.#", "#~~#oM_#", "###+####", "#.+...##").Replace(twoRooms)
	withDoor := strings.Replace(twoRooms, "#.....#......#", "#.....+......#", 1)
	for name, c := range map[string]struct {
		layout        string
		before, after []string
	}{
		"a hidden monster":  {twoRooms, lurker, nil},
		"its move":          {twoRooms, lurker, []string{"/move who:Orb to:I2"}},
		"unexplored ground": {otherRoom, nil, nil},
		"a room's corner":   {"." + twoRooms[1:], nil, nil},
		"a secret door":     {withDoor, []string{"/map door at:G4 state:secret"}, nil},
		"a locked door":     {twoRooms, []string{"/map door at:G6 state:locked"}, nil},
		"exact hit points":  {twoRooms, nil, []string{"/damage who:Orc amount:15"}},
		"a secret area":     {twoRooms, nil, []string{"/cast who:Orc spell:Spike Growth at:F6 secret:true"}},
		"a secret effect": {
			twoRooms, nil, []string{"/cast who:Orc spell:Enlarge/Reduce targets:Orc choice:enlarge secret:true"},
		},
		"an invisible monster": {
			twoRooms, lurker, []string{"/condition add who:Orb name:invisible", "/map place who:Orb at:C4"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			table := inTwoRooms(t, c.layout, c.before...)
			table.Do(c.after...)
			whole := pictureIn(t, table.Do("/map show"))
			for i, got := range playersPictures(t, table) {
				if !sameFile(got, want[i]) {
					t.Errorf("picture %d differs: %q, want %q", i, got.Alt, want[i].Alt)
				}
			}
			if sameFile(whole, want[2]) {
				t.Error("the GM sees no more than the players")
			}
		})
	}
}

func TestWhatHappensOutOfSightShowsOnlyOnceItIsSeen(t *testing.T) {
	t.Parallel()
	table := inTwoRooms(t, twoRooms)
	table.Do("/map place who:Ann at:J6", "/map place who:Ann at:B2") // she has seen the door at J5
	before := playersPictures(t, table)
	table.Do(":as gm", "/map door at:J5 state:open")
	if !slices.EqualFunc(before, playersPictures(t, table), sameFile) {
		t.Error("a door that opened out of sight shows")
	}
	doors := table.Do(":as gm", "/map place who:Ann at:J6", ":as ana", "/map show").Map.Doors
	if !slices.ContainsFunc(doors, func(d grid.Door) bool { return d.State == grid.Open }) {
		t.Errorf("beside the open door, she sees %v", doors)
	}

	table.Do(":as gm", "/move who:Orc to:F3")
	equal(t, "out of sight", pictureIn(t, table.Do(":as ana", "/map show")).Alt, "The map from A1 to N7. Ann at J6.")
	equal(t, "for the GM", pictureIn(t, table.Do(":as gm", "/encounter show")).Alt,
		"The map from A1 to N7. Ann at J6; Orc at F3, unseen.")
}

func TestTheTrackerFollowsAllThatItsMapShows(t *testing.T) {
	t.Parallel()
	table := inTwoRooms(t, twoRooms)
	drawn := func() view.File {
		tracker, _ := table.Tracker()
		return pictureIn(t, table.Bot.Illustrate(t.Context(), commands.Request{Guild: table.Guild}, tracker))
	}
	for _, line := range []string{
		"/move who:Ann to:C4", "/damage who:Orc amount:25", "/condition add who:Orc name:prone", "/undo",
		"/map place who:Orc at:E2 height:20", "/map paint squares:B6 as:water", "/map door at:G6 state:open",
		"/cast who:Ann spell:Fog Cloud at:E6", "/map use fog:false", "/encounter next",
	} {
		before := drawn()
		table.Do(line)
		if bytes.Equal(drawn().Data, before.Data) {
			t.Errorf("%s left the picture as it was", line)
		}
	}
	table.Do("/map use name:none")
	if tracker, _ := table.Tracker(); tracker.Map != nil {
		t.Error("the map was put away, and is still on the tracker")
	}
}

func TestThePanelShadesReachAndTheChosenArea(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/setup class:wizard level:5 name:Odo owner:di", "/monster spawn name:goblin count:2",
		"/encounter start", "/map use name:40x40", "/encounter join who:Odo initiative:20",
		"/encounter join who:Goblin initiative:1", "/map place who:Odo at:J20", "/encounter next", ":as di")
	equal(t, "the squares in reach", len(table.Do("/turn").Map.Reach), 13*13-1)
	equal(t, "the squares of a fireball", len(table.Do(":choose Fireball").Map.Area), 52)
}

func TestAPictureThatIsLateGivesWayToWords(t *testing.T) {
	t.Parallel()
	table := inTwoRooms(t, twoRooms)
	tracker, _ := table.Tracker()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := table.Bot.Illustrate(ctx, commands.Request{Guild: table.Guild}, tracker)
	equal(t, "the reply", fmt.Sprint(r.Content, len(r.Files), r.Embed.Title == tracker.Embed.Title),
		"-# 🗺️ Ann at B4; Orc at E2.0 true")
}

func TestTheLargestAndSmallestMapsAreDrawn(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ann", "/encounter start", "/encounter join who:Ann")
	for _, size := range []string{"1x1", "150x1", "1x150", "150x150"} {
		file := pictureIn(t, table.Do("/map use name:"+size, "/map show"))
		config, _, err := image.DecodeConfig(bytes.NewReader(file.Data))
		if err != nil || max(config.Width, config.Height) > 1300 || len(file.Data) > 300_000 {
			t.Errorf("%s: %d × %d pixels in %d bytes, %v", size, config.Width, config.Height, len(file.Data), err)
		}
	}
}
