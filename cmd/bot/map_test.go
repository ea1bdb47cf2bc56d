package main

import (
	"bytes"
	"strings"
	"testing"

	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/standin"
)

// needsPictures skips a test in the short run, which is the race detector's. Drawing is so slow there that replies are
// deferred, and pictures give way to words.
func needsPictures(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("pictures may come too late")
	}
}

func TestTheTrackersMap(t *testing.T) {
	soak.Only(t)
	needsPictures(t)
	t.Parallel()
	sideBySide(t, map[string]func(*testing.T){
		"is replaced in place":         mapIsReplacedInPlace,
		"gives way to words":           mapWithoutAttach(false),
		"learns of a secret denial":    mapWithoutAttach(true),
		"loses no reply when too much": mapTooLarge,
	})
}

func (f *fight) layMap() {
	f.Do(command("map use", "name:12x8"))
	f.Do(command("map place", "who:Mira", "at:B2"))
}

// pictures waits until the latest tracker has one picture, whose alt text holds a text.
func (f *fight) pictures(text string) standin.Posted {
	f.t.Helper()
	var latest standin.Posted
	f.Await("a tracker whose picture has "+text, func(s *standin.State) bool {
		all := trackers(s)
		latest = *all[len(all)-1]
		return len(latest.Files) == 1 && strings.Contains(latest.Attachments[0].Description, text)
	})
	return latest
}

func mapIsReplacedInPlace(t *testing.T) {
	f := newFight(t, standin.Channel{})
	f.layMap()
	before := f.pictures("Mira at B2")
	f.Do(as("8", command("move", "to:B3")))
	after := f.pictures("Mira at B3")
	if after.ID != before.ID || bytes.Equal(after.Files["map.png"], before.Files["map.png"]) {
		t.Error("a move posted a new tracker, or left its picture as it was")
	}
	if panel := f.Do(as("8", command("turn"))); len(panel.Files["map.png"]) == 0 {
		t.Error("the panel has no picture")
	}
	f.Do(command("encounter next"))
	f.Do(command("encounter next"))
	f.shows("Round 2")
	f.pictures("Mira at B3")
	f.Await("the old tracker to lose its picture", func(s *standin.State) bool {
		for _, p := range s.In("5") {
			if p.ID == before.ID {
				return len(p.Files) == 0
			}
		}
		return true
	})
}

func mapWithoutAttach(secretly bool) func(*testing.T) {
	return func(t *testing.T) {
		f := newFight(t, standin.Channel{Denied: standin.Attach, Secretly: secretly})
		f.layMap()
		f.shows("Mira at B2")
		f.edits("Mira at B3", as("8", command("move", "to:B3")))
		f.shows("give my role **Attach Files**")
		if shown := f.Do(command("map show")); len(shown.Files) != 1 {
			t.Error("/map show, which needs no permission, has no picture")
		}
		f.bot.stop()
		if refusals := f.channel().Refusals; refusals > 1 || refusals == 1 && !secretly {
			t.Errorf("%d calls were refused", refusals)
		}
		f.run(0, "had no way to show a map on its tracker. Give the bot's role there: Attach Files\n", "doctor")
	}
}

func mapTooLarge(t *testing.T) {
	f := newFight(t, standin.Channel{})
	f.With(func(s *standin.State) { s.UploadLimit = 100 })
	f.layMap()
	f.shows("Mira at B2")
	f.says(as("8", command("turn")), "Mira at B2")
}
