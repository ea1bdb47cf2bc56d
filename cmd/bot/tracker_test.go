package main

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gambeson/internal/commands/tracker"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/standin"
)

// fight is a running bot whose channel 5 is in round 1, on Mira's turn. Odo is next.
type fight struct {
	*host
	bot *process
}

func newFight(t *testing.T, channel standin.Channel) *fight {
	f := &fight{host: newHost(t)}
	f.With(func(s *standin.State) { *s.Channel("5") = channel })
	f.bot = f.start()
	f.Do(as("8", command("character create", "name:Mira", "hp:100")))
	f.Do(as("9", command("character create", "name:Odo", "hp:50")))
	start := f.Do(command("encounter start"))
	f.Do(command("encounter join", "who:Mira", "initiative:20"))
	f.Do(command("encounter join", "who:Odo", "initiative:10"))
	f.Do(command("encounter next"))
	f.shows("Mira's turn")
	f.retires(start.Posted)
	return f
}

// trackers returns the public messages of channel 5 that list a fight's order.
func trackers(s *standin.State) []*standin.Posted {
	return slices.DeleteFunc(s.In("5"), func(p *standin.Posted) bool {
		text := p.Text()
		return p.Private() || !strings.Contains(text, "Round") || !strings.Contains(text, "Mira") ||
			!strings.Contains(text, "Odo") || strings.Contains(text, "Next: ") // a turn's mention names both too
	})
}

// shows waits until the latest tracker holds a text.
func (f *fight) shows(text string) (latest *standin.Posted) {
	f.t.Helper()
	f.Await("a tracker with "+text, func(s *standin.State) bool {
		all := trackers(s)
		if len(all) == 0 {
			return false
		}
		latest = all[len(all)-1]
		return strings.Contains(latest.Text(), text)
	})
	return latest
}

// edits checks that cause puts a text into the tracker, and posts no other.
func (f *fight) edits(text string, cause standin.Interaction) {
	f.t.Helper()
	before := f.shows("")
	f.Do(cause)
	if f.shows(text) != before {
		f.t.Errorf("%v posted a new tracker", cause.Command)
	}
}

func (f *fight) retires(old *standin.Posted) {
	f.t.Helper()
	f.Await("the old tracker to be retired", func(*standin.State) bool {
		return old.Deleted || len(old.Components)+len(old.Embeds) == 0
	})
}

func (f *fight) channel() (c standin.Channel) {
	f.With(func(s *standin.State) { c = *s.Channel("5") })
	return c
}

func (f *fight) change(edit func(*standin.Channel)) {
	f.With(func(s *standin.State) { edit(s.Channel("5")) })
}

func hurt(amount int) standin.Interaction {
	return command("damage", "who:Mira", fmt.Sprint("amount:", amount))
}

func elsewhere(in standin.Interaction) standin.Interaction {
	in.Channel = "6"
	return in
}

func TestTheTracker(t *testing.T) {
	soak.Only(t)
	t.Parallel()
	sideBySide(t, map[string]func(*testing.T){
		"follows a fight":              trackerFollowsAFight,
		"comes down when far away":     trackerComesDown,
		"coalesces and holds none up":  trackerCoalesces,
		"survives a restart":           trackerSurvivesARestart,
		"survives a deletion":          trackerSurvivesADeletion,
		"survives failing calls":       trackerSurvivesFailures,
		"is replaced when too old":     trackerIsReplacedWhenOld,
		"leaves a closed thread alone": trackerInAThread,
		"needs no right to send":       trackerWithoutSend,
		"posts if it may not edit":     trackerWithoutView(false),
		"learns of a secret denial":    trackerWithoutView(true),
		"stays in its own server":      trackerStaysHome,
	})
}

func trackerFollowsAFight(t *testing.T) {
	f := newFight(t, standin.Channel{})
	f.edits("93/100", hurt(7))
	f.edits("90/100", elsewhere(hurt(3)))
	f.edits("93/100", elsewhere(command("undo")))

	first := f.shows("")
	f.Advance(time.Hour) // every token has expired
	turn := f.Do(standin.Interaction{User: "8", Component: f.Look(first).Button("End turn"), On: first})
	mention := f.Look(turn.Posted)
	if !slices.Equal(mention.Pinged, []string{"9"}) || strings.Contains(mention.Text(), "93/100") {
		t.Errorf("the mention pinged %v, and says: %s", mention.Pinged, mention.Text())
	}
	if f.shows("Odo's turn") != first {
		t.Error("a turn posted a new tracker")
	}
	f.Do(command("encounter next"))
	second := f.shows("Round 2")
	f.retires(first)
	f.Do(command("encounter end"))
	f.retires(second)
	latest := f.Do(standin.Interaction{Command: []string{"undo", "entry:"}, Typing: true}).Reply.Choices[0]
	f.Do(elsewhere(command("undo", "entry:"+latest.Value)))
	f.shows("Round 2")
}

func trackerComesDown(t *testing.T) {
	f := newFight(t, standin.Channel{})
	first := f.shows("")
	shown := f.Do(as("8", command("encounter show")))
	f.retires(first)
	for range tracker.FarAway {
		f.Do(command("roll", "dice:1", "secret:true"))
	}
	f.edits("99/100", hurt(1))
	for range tracker.FarAway - 1 {
		f.Do(command("roll", "dice:1"))
	}
	f.retires(shown.Posted)
	f.shows("99/100")
}

func trackerCoalesces(t *testing.T) {
	f := newFight(t, standin.Channel{})
	f.edits("99/100", hurt(1))
	live := f.shows("")
	var held atomic.Int32
	release := make(chan struct{})
	f.With(func(s *standin.State) {
		s.InterceptChannel = func(http.ResponseWriter, *http.Request) bool {
			held.Add(1)
			<-release
			return false
		}
	})
	before := len(f.Look(live).Earlier)
	for range 40 {
		f.Do(elsewhere(hurt(1)))
	}
	f.Await("an edit to begin", func(*standin.State) bool { return held.Load() > 0 })
	if held.Load() != 1 {
		t.Errorf("%d edits were in flight", held.Load())
	}
	close(release)
	now := f.Look(f.shows("59/100"))
	if edits := len(now.Earlier) - before; edits > 2 {
		t.Errorf("40 changes took %d edits", edits)
	}
	last := 99
	for _, version := range append(now.Earlier[before:], now.Message) {
		hp, _ := strconv.Atoi(regexp.MustCompile(`(\d+)/100`).FindStringSubmatch(version.Text())[1])
		if hp > last {
			t.Errorf("%d hit points were shown after %d", hp, last)
		}
		last = hp
	}
}

func trackerSurvivesARestart(t *testing.T) {
	f := newFight(t, standin.Channel{})
	f.edits("99/100", hurt(1))
	live := f.shows("")
	f.Do(hurt(1))
	f.bot.stop() // which shows what was waiting
	if text := f.Look(live).Text(); !strings.Contains(text, "98/100") {
		t.Errorf("after a stop: %s", text)
	}

	f.With(func(s *standin.State) {
		s.InterceptChannel = func(_ http.ResponseWriter, r *http.Request) bool {
			<-r.Context().Done()
			return true
		}
	})
	f.bot = f.start()
	f.Do(hurt(1))
	f.bot.kill()
	f.With(func(s *standin.State) { s.InterceptChannel = nil })
	f.start()
	if f.shows("97/100") != live {
		t.Error("a restart posted a new tracker")
	}
	f.edits("96/100", hurt(1))
}

func trackerSurvivesADeletion(t *testing.T) {
	f := newFight(t, standin.Channel{})
	live := f.shows("")
	f.With(func(*standin.State) { live.Deleted = true })
	f.Do(elsewhere(hurt(1)))
	f.shows("99/100")
	f.edits("98/100", hurt(1))

	f.change(func(c *standin.Channel) { c.Deleted = true })
	f.staysQuiet()
}

// staysQuiet checks that the bot stops calling a channel that has refused it once.
func (f *fight) staysQuiet() {
	f.t.Helper()
	before := f.channel().Calls
	f.Do(elsewhere(hurt(1)))
	f.Await("a call", func(s *standin.State) bool { return s.Channel("5").Calls > before })
	f.Do(elsewhere(hurt(1)))
	f.bot.stop()
	if calls := f.channel().Calls - before; calls != 1 {
		f.t.Errorf("the channel was called %d times", calls)
	}
}

func trackerSurvivesFailures(t *testing.T) {
	f := newFight(t, standin.Channel{})
	var calls atomic.Int32
	f.With(func(s *standin.State) {
		s.InterceptChannel = func(w http.ResponseWriter, _ *http.Request) bool {
			status := map[int32]int{1: http.StatusBadGateway, 2: http.StatusTooManyRequests}[calls.Add(1)]
			if status != 0 {
				http.Error(w, `{"retry_after":0.05}`, status)
			}
			return status != 0
		}
	})
	f.edits("99/100", hurt(1))
}

func trackerIsReplacedWhenOld(t *testing.T) {
	f := newFight(t, standin.Channel{OldEditsSpent: true})
	old := f.shows("")
	f.Advance(2 * time.Hour)
	f.Do(hurt(1))
	f.shows("99/100")
	f.retires(old)
}

func trackerInAThread(t *testing.T) {
	f := newFight(t, standin.Channel{Parent: "4", Terse: true, Denied: standin.Send})
	if advice := f.Do(command("campaign set", "secrecy:hp")).Reply.Content; advice != "" {
		t.Errorf("a thread does not need Send Messages, but: %s", advice)
	}
	f.edits("99/100", hurt(1))
	f.change(func(c *standin.Channel) { c.Archived = true })
	f.staysQuiet()
	f.start()
	f.edits("96/100", hurt(1))
}

func trackerWithoutSend(t *testing.T) {
	f := newFight(t, standin.Channel{Denied: standin.Send})
	f.edits("99/100", hurt(1))
	first := f.shows("")
	f.Do(command("encounter next"))
	f.Do(command("encounter next"))
	f.shows("Round 2")
	f.retires(first)
	f.says(command("campaign set", "secrecy:hp"), "**Send Messages**")
	f.change(func(c *standin.Channel) { c.Denied = 0 })
	if advice := f.Do(command("campaign set", "secrecy:hp")).Reply.Content; advice != "" {
		t.Errorf("as soon as it is mended: %s", advice)
	}
	if refusals := f.channel().Refusals; refusals > 0 {
		t.Errorf("%d calls were refused", refusals)
	}
}

func trackerWithoutView(secretly bool) func(*testing.T) {
	return func(t *testing.T) {
		f := newFight(t, standin.Channel{})
		f.edits("99/100", hurt(1))
		f.change(func(c *standin.Channel) { c.Denied, c.Secretly = standin.View, secretly })
		f.Do(hurt(1))
		next := f.Do(command("encounter next"))
		posted := f.followUp(next).Text()
		if !strings.Contains(posted, "Odo's turn") || !strings.Contains(posted, "98/100") {
			t.Errorf("in place of an edit: %s", posted)
		}
		f.Do(hurt(1))
		f.bot.stop()
		want := 0
		if secretly {
			want = 1
		}
		if refusals := f.channel().Refusals; refusals != want {
			t.Errorf("%d calls were refused", refusals)
		}
		f.run(0, "channel 5 of server 1 had no live tracker. Give the bot's role there: View Channel\n", "doctor")
		f.start()
		f.says(command("campaign set", "secrecy:hp"), "give my role **View Channel** here")

		f.change(func(c *standin.Channel) { c.Denied = 0 })
		f.Do(command("encounter next"))
		f.shows("Round 2")
		f.edits("96/100", hurt(1))
		if advice := f.Do(command("campaign set", "secrecy:hp")).Reply.Content; advice != "" {
			t.Errorf("once it is mended: %s", advice)
		}
	}
}

// An export can be edited to name any channel, in any server.
func trackerStaysHome(t *testing.T) {
	f := newFight(t, standin.Channel{})
	live := f.shows("")
	export := string(f.Do(command("campaign export")).Files["gambeson-campaign.json"])
	question := f.Do(command("campaign import", "file:"+strings.ReplaceAll(export, `"channel":"5"`, `"channel":"77"`)))
	f.says(question.Press("Confirm"), "Campaign imported")
	f.retires(live)
	f.Do(hurt(1))
	f.bot.stop()
	f.With(func(s *standin.State) {
		if calls := s.Channel("77").Calls; calls > 0 {
			t.Errorf("a channel where nobody has played got %d calls", calls)
		}
	})
}
