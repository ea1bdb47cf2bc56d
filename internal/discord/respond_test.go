package discord

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"gambeson/internal/testkit/standin"
	"gambeson/internal/view"
)

// desk answers a stand-in's interactions with replies of the test's own making.
type desk struct {
	*standin.Server
	t   *testing.T
	api *API
}

func newDesk(t *testing.T) *desk {
	s := standin.New(t)
	base, err := url.Parse(s.URL)
	if err != nil {
		t.Fatal(err)
	}
	return &desk{s, t, NewAPI(base, standin.Token)}
}

// open makes a tap on a message or, with nil, a command. There is no gateway, so it counts as missed.
func (d *desk) open(on *standin.Posted) (*responder, *standin.Exchange) {
	e := d.Send(standin.Interaction{Command: []string{"help"}, On: on, Missed: time.Nanosecond})
	return &responder{
		api: d.api, ctx: d.t.Context(), app: "42", id: e.ID, token: standin.TokenPrefix + e.ID,
		tapped: on != nil, channel: "5",
	}, e
}

func (d *desk) answer(on *standin.Posted, slow bool, reply view.Reply) (*standin.Exchange, error) {
	r, e := d.open(on)
	if slow {
		if err := r.wait(); err != nil {
			d.t.Fatal(err)
		}
	}
	_, err := r.send(reply)
	return e, err
}

// shows checks the whole channel.
func (d *desk) shows(want ...string) {
	d.t.Helper()
	var got []string
	d.With(func(s *standin.State) {
		for _, p := range s.In("5") {
			got = append(got, fmt.Sprintf("%.26s private=%t embeds=%d rows=%d files=%d pinged=%v",
				p.Content, p.Private(), len(p.Embeds), len(p.Components), len(p.Files), p.Pinged))
		}
	})
	if diff := cmp.Diff(want, got); diff != "" {
		d.t.Errorf("the channel (-want +got):\n%s", diff)
	}
}

func bare(content string, private bool) string {
	return fmt.Sprintf("%.26s private=%t embeds=0 rows=0 files=0 pinged=[]", content, private)
}

func panel(private bool) view.Reply {
	menu := func(id string) discordgo.ActionsRow {
		options := []discordgo.SelectMenuOption{{Label: "A", Value: "a", Default: true}, {Label: "B", Value: "b"}}
		return discordgo.ActionsRow{Components: []discordgo.MessageComponent{
			discordgo.SelectMenu{CustomID: id, MinValues: new(0), MaxValues: 2, Options: options},
		}}
	}
	buttons := discordgo.ActionsRow{
		Components: []discordgo.MessageComponent{discordgo.Button{Label: "Go", CustomID: "go"}},
	}
	return view.Reply{
		Content: "Panel", Private: private, Embed: &discordgo.MessageEmbed{Title: "Old"},
		Rows:  []discordgo.ActionsRow{menu("targets"), menu("switches"), buttons},
		Files: []view.File{{Name: "old.png", Data: []byte("old")}},
	}
}

func eachWay(t *testing.T, test func(d *desk, private, slow bool)) {
	for _, private := range []bool{false, true} {
		for _, slow := range []bool{false, true} {
			t.Run(fmt.Sprintf("private=%t slow=%t", private, slow), func(t *testing.T) {
				test(newDesk(t), private, slow)
			})
		}
	}
}

func TestAReplacementLeavesNothingOfTheOldMessage(t *testing.T) {
	eachWay(t, func(d *desk, private, slow bool) {
		tapped, _ := d.answer(nil, false, panel(private))
		d.Advance(time.Hour)
		e, err := d.answer(tapped.Posted, slow, view.Reply{Content: "New", Private: private, Replaces: true,
			Then: []view.Reply{
				{Content: "Result"}, {Content: "Secret", Private: true}, {Content: "<@8>", Ping: "8"},
			}})
		want := 7
		if slow {
			want = 6
		}
		if err != nil || e.Type != want {
			d.t.Errorf("callback %d, want %d: %v", e.Type, want, err)
		}
		const pinged = "<@8> private=false embeds=0 rows=0 files=0 pinged=[8]"
		d.shows(bare("New", private), bare("Result", false), bare("Secret", true), pinged)
	})
}

func TestANewMessageLeavesTheTappedOneAlone(t *testing.T) {
	eachWay(t, func(d *desk, private, slow bool) {
		tapped, _ := d.answer(nil, false, panel(!private))
		if _, err := d.answer(tapped.Posted, slow, view.Reply{Content: "New", Private: private}); err != nil {
			d.t.Error(err)
		}
		d.shows(fmt.Sprintf("Panel private=%t embeds=1 rows=3 files=1 pinged=[]", !private), bare("New", private))
	})
}

func TestARefusedMessageIsExplainedAndTheRestStillGo(t *testing.T) {
	eachWay(t, func(d *desk, private, slow bool) {
		d.With(func(s *standin.State) { s.UploadLimit = 1 })
		reply := panel(private)
		reply.Entry, reply.Then = 12, []view.Reply{{Content: "Next"}}
		e, err := d.answer(nil, slow, reply)
		if err == nil || !strings.Contains(e.Reply.Content, "too large") {
			d.t.Errorf("%v: %s", err, e.Reply.Content)
		}
		want := []string{bare("That was saved, so do not repeat it", true), bare("Next", false)}
		if slow && !private {
			want = append([]string{bare("Done.", true)}, want...)
		}
		d.shows(want...)
	})
}

func TestAFollowUpIsRetriedOnlyIfItCannotHaveArrived(t *testing.T) {
	for status, want := range map[int]string{
		http.StatusTooManyRequests: bare("Result", false),
		http.StatusBadGateway:      bare("That was saved, so do not repeat it", true),
	} {
		d := newDesk(t)
		var failed atomic.Bool
		d.With(func(s *standin.State) {
			s.Intercept = func(w http.ResponseWriter, r *http.Request, _ *standin.Exchange) bool {
				fail := strings.Contains(r.URL.Path, "/webhooks/") && !failed.Swap(true)
				if fail {
					w.WriteHeader(status)
				}
				return fail
			}
		})
		_, _ = d.answer(nil, false, view.Reply{Content: "First", Entry: 3, Then: []view.Reply{{Content: "Result"}}})
		d.shows(bare("First", false), want)
	}
}

func TestAnExpiredTokenIsNoBadBotToken(t *testing.T) {
	d := newDesk(t)
	r, _ := d.open(nil)
	if err := r.wait(); err != nil {
		t.Fatal(err)
	}
	d.Advance(16 * time.Minute)
	if _, err := r.send(view.Reply{Content: "Late", Private: true}); answerIn(err).Code != tokenExpired {
		t.Errorf("got %v", err)
	}
}

func TestWhereAnInteractionComesFrom(t *testing.T) {
	d := newDesk(t)
	d.With(func(s *standin.State) { s.Channel("7").Parent = "4" })
	client := &Client{API: d.api, Log: slog.New(slog.DiscardHandler)}
	for _, c := range []struct{ event, want string }{
		{`{"channel_id":"5"}`, `5 "" []`},
		{
			`{"channel_id":"5","channel":{"id":"6","type":0,"parent_id":"9"},"app_permissions":"1024"}`,
			`6 "" [Send Messages Embed Links Attach Files]`,
		},
		{
			`{"channel":{"id":"6","type":12,"parent_id":"3"},"app_permissions":"19456"}`,
			`6 "3" [Send Messages in Threads Attach Files]`,
		},
		{`{"channel":{"id":"7","type":11},"app_permissions":"8"}`, `7 "4" []`},
		{`{"channel":{"id":"7","type":11}}`, `7 "4" []`},
	} {
		var in interaction
		if err := json.Unmarshal([]byte(c.event), &in); err != nil {
			t.Fatal(err)
		}
		req, _ := in.request()
		got := fmt.Sprintf("%s %q %v", req.Channel, client.parentOf(t.Context(), in.Channel), req.Lacks.Names())
		if got != c.want {
			t.Errorf("%s gave %s, want %s", c.event, got, c.want)
		}
	}
	d.With(func(s *standin.State) {
		if calls := s.Channel("7").Calls; calls != 1 {
			t.Errorf("a thread's channel was asked for %d times", calls)
		}
	})
}
