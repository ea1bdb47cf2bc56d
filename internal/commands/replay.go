package commands

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

var errUndone = refusal.Newf("That was undone. Make it again with the command.")

// recall returns what an entry comes to, after all the amendments of those before it.
func (c *call) recall(e *campaign.Entry) ([]combat.Event, error) {
	if e.Undone {
		return nil, errUndone
	}
	span, err := c.tx.UpTo(e)
	if err != nil {
		return nil, err
	}
	events, err := span.History.Recall(e.Play)
	return events, c.tooLate(span, err)
}

// amended amends an entry, logs the new version in its place, and brings the entries after it into line.
func (c *call) amended(e *campaign.Entry, a *combat.Amend) (p view.Played, aftermath view.Aftermath, err error) {
	if e.Undone {
		return p, aftermath, errUndone
	}
	span, err := c.tx.Since(e)
	if err != nil {
		return p, aftermath, err
	}
	a.History, a.At = span.History, span.At
	if !c.gm {
		a.By = c.User
	}
	turn := c.turnNow()
	events, err := c.game().Do(a)
	if err != nil {
		return p, aftermath, c.tooLate(span, err)
	}
	if err := c.needUsers(a.Made); err != nil {
		return p, aftermath, err
	}
	c.entry.Amends, c.entry.Play, c.entry.Events = e.Number, a.Amended, campaign.EventsOf(events)
	c.tx.Pin(e)
	for _, r := range a.Replayed {
		if change, differs := c.reviseEntry(span, r); differs {
			aftermath.Changes = append(aftermath.Changes, change)
		}
	}
	aftermath.Creatures = a.Changed
	if now := c.turnNow(); now != turn && now.who != 0 {
		f, _ := c.fight(c.Channel)
		aftermath.Fight = new(c.announced(f))
	}
	actor := c.actorOf(e.Play)
	p = view.Played{Entry: c.tx.NextNumber(), Play: a.Amended, Events: events, Actor: actor, Amended: true}
	p.Turn = c.turnOf(actor)
	return p, aftermath, nil
}

// needUsers refuses a reaction or a rider of a creature that is not the caller's.
func (c *call) needUsers(made []combat.Amendment) error {
	for _, a := range made {
		if a.With == "" {
			continue
		}
		if _, err := c.tappedOwn(int64(a.Who)); err != nil {
			return err
		}
	}
	return nil
}

// reviseEntry makes the log say what a play comes to now, and reports whether the caller should hear of that.
func (c *call) reviseEntry(span *store.Span, r combat.Replayed) (change view.Change, tell bool) {
	was := span.Entries[r.At]
	is := *was
	is.Play, is.Events = r.Play, campaign.EventsOf(r.Events)
	differs := !slices.EqualFunc(was.Events, is.Events, sameOutcome)
	p := view.Played{Play: r.Play, Events: r.Events, Actor: c.actorOf(r.Play), Amended: was.Amends != 0}
	asPlayer := view.For(c.tx.Settings(), false, false) // the entry may be a player's, whoever amends
	is.Summary = asPlayer.PrivateIf(was.Secret).Resummarise(was.Summary, p, r.Void, differs)

	sameDice := len(was.Play.Dice)+len(is.Play.Dice) == 0 || reflect.DeepEqual(was.Play.Dice, is.Play.Dice)
	sameRolls := sameDice && reflect.DeepEqual(was.Events, is.Events) && slices.Equal(was.Play.Owed, is.Play.Owed)
	switch {
	case is.Summary != was.Summary || !sameRolls:
		c.tx.Revise(was, &is)
	case r.Entangled && r.At > span.At:
		c.tx.Pin(was)
	}
	change = view.Change{Was: was.Summary, Is: is.Summary, Void: r.Void && r.Play.Next == nil, Secret: was.Secret}
	return change, (differs || is.Summary != was.Summary) && c.reader().Sees(was)
}

func sameOutcome(a, b campaign.Event) bool {
	return a.Kind == b.Kind && a.Outcome == b.Outcome && a.Saved == b.Saved && a.HP == b.HP
}

// tooLate words an error of a replay, as far as the caller may know the entry that stands in the way.
func (c *call) tooLate(span *store.Span, err error) error {
	late, ok := errors.AsType[*combat.TooLateError](err)
	if !ok && errors.Is(err, combat.ErrTooFar) {
		cause, _, _ := strings.Cut(err.Error(), ". ") // without its advice
		return refusal.Newf("%s. Choose another `target`, or `/undo` that and do it again.", cause)
	}
	if !ok {
		return err
	}
	const instead = "put things right with `/damage` or `/heal`."
	e := span.Entries[late.At]
	switch {
	case late.At <= span.At:
		return refusal.Newf("That cannot be played again, since something that it rested on has changed. " +
			"Instead, " + instead)
	case !c.reader().Sees(e):
		return refusal.Newf("It is too late for that: it would change something that has happened since. " +
			"Ask the GM, or " + instead)
	}
	why := late.Why
	if late.Refusal != nil && c.mayAskWhy(c.actorOf(e.Play)) {
		cause, _, _ := strings.Cut(late.Refusal.Error(), ". ") // without its advice
		why += " (" + strings.TrimSuffix(cause, ".") + ")"
	}
	return refusal.Newf("It is too late for that: “%s” came since, and %s. `/undo` that first, or "+instead,
		e.Summary, why)
}

// mayAskWhy reports whether the caller may learn why the engine refuses the play of an actor, which may be nil.
func (c *call) mayAskWhy(actor *rules.Creature) bool {
	return c.gm || actor != nil && !actor.GMControlled()
}

// undone announces an undo.
func (c *call) undone(e *campaign.Entry, restored []*rules.Creature) view.Reply {
	if e.Amends == 0 || e.Secret {
		return c.view().Undone(e, restored)
	}
	earlier := c.tx.Entry(e.Amends)
	if earlier == nil || earlier.Play == nil || e.Play == nil {
		return c.view().Undone(e, restored)
	}
	var checker *rules.Creature
	if rolled := e.Play.Concentrated; len(rolled) > len(earlier.Play.Concentrated) {
		checker = c.tx.Creature(rolled[len(rolled)-1])
	}
	return c.view().AmendmentUndone(e, earlier, checker, restored)
}
