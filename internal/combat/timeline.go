package combat

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// History is a run of the log's standing entries, in order. None of them, nor any later entry, amends one before it.
type History []Logged

// Logged is an entry as it happened: a play, an amendment, or an edit that the engine had no part in.
type Logged struct {
	// Book and Before are the rules and the table as the entry found them. Neither may be changed.
	Book   *rules.Book
	Before Table
	// First is a play as it was made, and Latest the same pointer or its latest version. Both are nil for the others.
	First, Latest *Play
	// Amended is what an amendment changed.
	Amended []Key
}

// Replayed is what the play at some place in a history comes to.
type Replayed struct {
	At     int
	Play   *Play
	Events []Event
	// Void says that it would not have been done at all.
	Void bool
	// Entangled says that it changed something that is no longer as it was, so that it cannot be undone alone.
	Entangled bool
}

// TooLateError refuses an amendment that an entry of its history stands in the way of.
type TooLateError struct {
	At int
	// Why ends a sentence about that entry. Refusal is the engine's own, if its play would now be refused.
	Why     string
	Refusal error
}

const notReplayable = "cannot be played again"

func (e *TooLateError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the refusal for a caller that cannot name the entry.
func (e *TooLateError) Unwrap() error {
	return refusal.Newf("It is too late for that: something that came since %s.", e.Why)
}

// maxReplayed bounds the events of one amendment's replays, and so its hold on the writer.
const maxReplayed = 20_000

// ErrTooMuchSince refuses an amendment that would take too long.
var ErrTooMuchSince = refusal.TooMuchSince.Newf("Too much has happened since then to play it all again.")

var errVoid = refusal.Voided.Newf("That did not happen, now that something before it has been amended.")

// timeline goes through a history as it would have been, had every amendment come at once.
type timeline struct {
	history History
	now     Table
	dice    dice.Source
	// at is the next entry, and changed has whatever differs from the table as that entry found it.
	at      int
	changed map[Key]any
	// reactor is the creature whose reaction the new amendment has spent, until that comes back.
	reactor  rules.ID
	replayed []Replayed
	events   int
}

func newTimeline(h History, now Table, fresh dice.Source) *timeline {
	return &timeline{history: h, now: now, dice: fresh, changed: map[Key]any{}}
}

// spareDice are for replays that have all their dice, unless what they rested on has been undone.
func spareDice() dice.Source { return rand.New(rand.NewPCG(0, 0)) }

// Recall returns what a version of a history's last play comes to. It changes nothing.
func (h History) Recall(p *Play) ([]Event, error) {
	t := newTimeline(h, nil, spareDice())
	if err := t.runTo(len(h) - 1); err != nil {
		return nil, err
	}
	r, err := t.try(p.Clone(), nil)
	if err != nil {
		return nil, err
	}
	return r.history, nil
}

// replay is a play on copies of a table of the past.
type replay struct {
	Game
	table   *copies
	history []Event
	void    bool
	// first is the replay of the same entry as it happened.
	first *replay
}

func (t *timeline) newReplay(changed map[Key]any, fresh dice.Source) *replay {
	entry := &t.history[t.at]
	r := &replay{table: newCopies(entry.Before, changed)}
	r.Game = Game{Book: entry.Book, Table: r.table, Dice: fresh}
	return r
}

// asItHappened replays the next entry on the table that it found. For an edit, and for a play that needed its
// handler's help, nothing is played and ok is false.
func (t *timeline) asItHappened() (r *replay, ok bool) {
	if first := t.history[t.at].First; first != nil {
		r = t.newReplay(nil, spareDice())
		if events, err := r.Do(first.Clone()); err == nil {
			r.history = events
			t.events += len(events)
			return r, true
		}
	}
	return t.newReplay(nil, nil), false
}

// play plays a version of the next entry on the table as it would have been. A part of a whole turn that is now
// refused was nobody's decision, so it begins again without that.
func (t *timeline) play(p *Play, first *replay, search *probe) (r *replay, err error) {
	for refused := []int(nil); ; refused = append(refused, r.part) {
		r = t.newReplay(t.changed, t.dice)
		r.first, r.probe, r.refusedParts = first, search, refused
		r.void = r.pointless(p)
		if r.void {
			return r, nil
		}
		p.absent = r.absentees(p)
		r.history, err = r.Do(p)
		t.events += len(r.history)
		if err == nil || r.part == 0 {
			return r, err
		}
		t.events += r.part // each of those before it had an event at least
		if t.events > maxReplayed {
			return r, ErrTooMuchSince
		}
	}
}

// try plays a version of the next entry, and goes no further.
func (t *timeline) try(p *Play, search *probe) (*replay, error) {
	first, _ := t.asItHappened()
	r, err := t.play(p, first, search)
	if err == nil && r.void {
		return nil, errVoid
	}
	return r, err
}

// adopt goes past the entry that was tried, with that outcome.
func (t *timeline) adopt(r *replay, reactor rules.ID) error {
	t.reactor = reactor
	t.compare(r)
	return t.pass(r.first)
}

func (t *timeline) runTo(end int) error {
	for t.at < end {
		if err := t.step(); err != nil {
			return err
		}
		if t.events > maxReplayed {
			return ErrTooMuchSince
		}
	}
	return nil
}

// step goes past one entry. A play is played again only if it has been amended, or looked at something that differs.
func (t *timeline) step() error {
	entry := &t.history[t.at]
	if entry.Amended != nil {
		t.skipAmendment(entry)
		return nil
	}
	first, played := t.asItHappened()
	if !played {
		if entry.Latest != entry.First {
			return &TooLateError{At: t.at, Why: notReplayable}
		}
		return t.pass(first)
	}
	p := entry.Latest.Clone()
	if entry.Latest == entry.First && !t.bearsOn(first) {
		t.replayed = append(t.replayed, Replayed{At: t.at, Play: p, Events: first.history})
		return t.pass(first)
	}
	if t.behind(first) {
		return &TooLateError{At: t.at, Why: "would have had to wait for somebody's turn"}
	}
	r, err := t.play(p, first, nil)
	if err != nil {
		return &TooLateError{At: t.at, Why: "could not then have been done", Refusal: err}
	}
	if t.reactsTwice(r, p) {
		return &TooLateError{At: t.at, Why: "the reaction is spent on that"}
	}
	entangled := t.compare(r)
	t.replayed = append(t.replayed, Replayed{t.at, p, r.history, r.void, entangled})
	return t.pass(first)
}

func (t *timeline) bearsOn(first *replay) bool {
	for k := range t.changed {
		if first.table.taken[k] != nil {
			return true
		}
	}
	return false
}

// compare notes where a replay leaves the table other than the entry did. It reports whether either of them
// changed something that differs, or differed.
func (t *timeline) compare(r *replay) (entangled bool) {
	was := r.first.table
	keys := maps.Clone(r.table.taken)
	maps.Copy(keys, was.taken)
	for k := range keys {
		_, differed := t.changed[k]
		ours, theirs := r.table.peek(k), was.peek(k)
		if after := k.on(t.after()); !same(theirs, after) && drifted(theirs, after) {
			theirs = after
			was.taken[k] = after
		}
		if differed && same(ours, r.table.original(k)) && same(theirs, was.original(k)) {
			continue
		}
		t.note(k, ours, theirs)
		_, differs := t.changed[k]
		entangled = entangled || differed || differs
	}
	return entangled
}

// drifted reports whether a play that is made again leaves a thing otherwise only in what play changes: the engine
// has been mended since, or something that the play looked at has been undone. Today's outcome then counts.
func drifted(played, after any) bool {
	if missing(played) || missing(after) {
		return false
	}
	if c, ok := played.(*rules.Creature); ok {
		stored, _ := after.(*rules.Creature)
		return same(withState(c, stored), stored)
	}
	return true
}

func (t *timeline) note(k Key, ours, theirs any) {
	if same(ours, theirs) {
		delete(t.changed, k)
	} else {
		t.changed[k] = ours
	}
}

// after returns the table as the next entry left it.
func (t *timeline) after() Table {
	if t.at+1 < len(t.history) {
		return t.history[t.at+1].Before
	}
	return t.now
}

// skipAmendment goes past an amendment, which this timeline has made already, in its proper place.
func (t *timeline) skipAmendment(entry *Logged) {
	ours := newCopies(entry.Before, t.changed)
	for _, k := range entry.Amended {
		t.note(k, ours.original(k), k.on(t.after()))
	}
	t.at++
}

// pass goes past an entry, and carries over what it changed other than by its play.
func (t *timeline) pass(first *replay) error {
	for k, ours := range t.changed {
		played, after := first.table.peek(k), k.on(t.after())
		if same(played, after) {
			continue
		}
		edited, ok := carry(ours, played, after)
		if !ok {
			return &TooLateError{At: t.at, Why: notReplayable}
		}
		t.note(k, edited, after)
	}
	t.at++
	return nil
}

// carry makes an edit, known by what a thing was before and after it, to another version of that thing.
// That is sound for a removal, and for an edit of a sheet, which reads no state but the hit points.
func carry(ours, before, after any) (edited any, ok bool) {
	if missing(after) {
		return after, true
	}
	if missing(ours) { // a summoned creature that never came
		return ours, true
	}
	if economy, ok := ours.(*Economy); ok { // nothing edits one, but an undo may have left it behind
		return economy, true
	}
	our, _ := ours.(*rules.Creature)
	was, _ := before.(*rules.Creature)
	is, _ := after.(*rules.Creature)
	if our == nil || was == nil {
		return nil, false
	}
	edit := func(c *rules.Creature) *rules.Creature {
		c = c.Clone()
		if is.MaxHP != was.MaxHP {
			c.SetMaxHP(is.MaxHP)
		}
		return withState(is, c)
	}
	return edit(our), same(edit(was), is) && same(withState(our, was), was)
}

// withState returns a copy of a creature that stands as another does.
func withState(c, as *rules.Creature) *rules.Creature {
	c, as = c.Clone(), as.Clone()
	c.State, c.Seat = as.State, as.Seat
	return c
}

// commit makes the present table what the timeline has come to, and returns the creatures that this changed.
func (t *timeline) commit() (creatures []*rules.Creature) {
	for k, ours := range t.changed {
		if c, isCreature := ours.(*rules.Creature); isCreature {
			t.reseat(k.Creature, c)
		}
	}
	for k, ours := range t.changed {
		if k.Economy != 0 && t.now.Creature(k.Economy) == nil {
			continue
		}
		thing := k.on(t.now)
		overwrite(thing, ours)
		if c, _ := thing.(*rules.Creature); c != nil {
			creatures = append(creatures, c)
		}
	}
	slices.SortFunc(creatures, func(a, b *rules.Creature) int { return cmp.Compare(a.ID, b.ID) })
	return creatures
}
