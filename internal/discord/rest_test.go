package discord

import (
	"net/http"
	"testing"
	"time"

	"gambeson/internal/testkit/standin"
	"gambeson/internal/view"
)

func TestATrackerIsKnownHoweverSlowItsAcknowledgement(t *testing.T) {
	for name, slow := range map[string]struct {
		answers int
		by      time.Duration
	}{
		"the retry finds it answered": {1, 0},
		"the retry is too late":       {1, 4 * time.Second},
		"no attempt is answered":      {maxAttempts, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.With(func(s *standin.State) { s.SlowAnswers, s.SlowBy = slow.answers, slow.by })
			r, e := d.open(nil)
			sent, err := r.send(view.Reply{Content: "Order", Tracker: true, Then: []view.Reply{{Content: "Turn"}}})
			if err != nil || string(sent.tracker) != d.Wait(e).Posted.ID {
				t.Errorf("the tracker is taken for %q: %v", sent.tracker, err)
			}
			d.shows(bare("Order", false), bare("Turn", false))
		})
	}
}

func TestADeferredPublicReplyNeverHangsFromADeletedMessage(t *testing.T) {
	for _, denied := range []int64{0, standin.Send} {
		d := newDesk(t)
		d.With(func(s *standin.State) { s.Channel("5").Denied = denied })
		e, err := d.answer(nil, true, view.Reply{Content: "Result", Then: []view.Reply{{Content: "Next"}}})
		if err != nil {
			t.Fatal(err)
		}
		if denied != 0 {
			d.shows(bare("Done.", true), bare("Result", false), bare("Next", false))
			continue
		}
		d.shows(bare("Result", false), bare("Next", false))
		if len(e.FollowUps) > 0 {
			t.Error("the reply came as a follow-up, although the bot may post")
		}
	}
}

func TestASpentLimitIsWaitedOut(t *testing.T) {
	d := newDesk(t)
	d.With(func(s *standin.State) { *s.Channel("5") = standin.Channel{Allowed: 1, Window: 50 * time.Millisecond} })
	id, err := d.api.post(t.Context(), "5", view.Reply{Content: "First"})
	for i := 0; i < 3 && err == nil; i++ {
		err = d.api.edit(t.Context(), "5", id, view.Reply{Content: "Edited"})
	}
	d.With(func(s *standin.State) {
		if refusals := s.Channel("5").Refusals; err != nil || refusals > 0 {
			t.Errorf("%d calls were refused: %v", refusals, err)
		}
	})
}

func TestALongLimitHoldsBackOnlyItsOwnCalls(t *testing.T) {
	d := newDesk(t)
	d.With(func(s *standin.State) { *s.Channel("5") = standin.Channel{Allowed: 1, Window: time.Hour} })
	statuses := func(want5, want6 int) {
		t.Helper()
		_, err5 := d.api.post(t.Context(), "5", view.Reply{Content: "Here"})
		_, err6 := d.api.post(t.Context(), "6", view.Reply{Content: "There"})
		if answerIn(err5).status != want5 || answerIn(err6).status != want6 {
			t.Errorf("got %v and %v", err5, err6)
		}
	}
	statuses(0, 0)
	statuses(http.StatusTooManyRequests, 0)
	d.With(func(s *standin.State) { s.GlobalLimit = time.Hour })
	statuses(http.StatusTooManyRequests, http.StatusTooManyRequests)
	statuses(http.StatusTooManyRequests, http.StatusTooManyRequests)
	if _, err := d.answer(nil, false, view.Reply{Content: "Reply"}); err != nil {
		t.Errorf("a reply was held back: %v", err)
	}
	d.With(func(s *standin.State) {
		if here, there := s.Channel("5").Refusals, s.Channel("6").Refusals; here != 0 || there != 1 {
			t.Errorf("Discord had to refuse %d calls and %d", here, there)
		}
	})
}
