package forecast

import (
	"context"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// Story is one fight, told round by round.
type Story struct {
	Rounds []Round
	Ending Ending
	// Party is as the fight left it.
	Party []*rules.Creature
	// Board is as the fight left it, or nil with no map, and Paths every move that was made on it.
	Board *combat.Board
	Paths []Path
}

// Path is one move. Its steps begin where the creature stood.
type Path struct {
	Who   *rules.Creature
	Round int
	Steps []grid.Position
}

// Round is what was done in one, in order.
type Round struct {
	Number int
	Deeds  []Deed
}

// Deed is an attack, a spell or a feature with all that came of it. One with no Actor is what happened as a turn
// passed.
type Deed struct {
	Actor, With string
	// Feet is how far its actor moved, just before it. A deed With nothing is only that move.
	Slot, Feet int
	Results    []Result
}

// Result is what a deed did to one creature.
type Result struct {
	Name string
	// Swings counts the attack rolls at it, and Avoided those that missed altogether.
	Swings, Avoided int
	Damage, Healed  int
	Critical, Saved bool
	// Answers names the reactions and riders that it used, and Gained the conditions and effects that it was left with.
	Answers, Gained []string
	// Life is what it became, if that changed.
	Life rules.Life
}

// Typical plays a fight of the likeliest kind again, and tells it.
func (f *Forecast) Typical(ctx context.Context) (*Story, error) {
	story, replay := new(Story), newFight(ctx, f.setup)
	replay.watch = func(a combat.Action, events []combat.Event) {
		round := max(1, replay.encounter.Round)
		for _, e := range combat.Find[*combat.Moved](events) {
			story.Paths = append(story.Paths, Path{e.Who, round, e.Path})
		}
		story.add(round, replay.deed(a, events))
	}
	finished, err := replay.play(f.typical)
	if err == nil && !finished {
		return nil, ErrTooSlow
	}
	story.Ending, story.Party = replay.ending(), replay.table.Creatures[:replay.headcount[party]]
	story.Board = replay.game.Board(channel)
	return story, err
}

// add joins a deed to the move that led up to it.
func (s *Story) add(round int, d Deed) {
	if len(d.Results) == 0 && d.With == "" && d.Feet == 0 {
		return
	}
	if last := len(s.Rounds) - 1; last < 0 || s.Rounds[last].Number != round {
		s.Rounds = append(s.Rounds, Round{Number: round})
	}
	now := &s.Rounds[len(s.Rounds)-1]
	if last := len(now.Deeds) - 1; last >= 0 {
		if move := now.Deeds[last]; move.Actor == d.Actor && move.With == "" && move.Feet > 0 && move.Results == nil {
			d.Feet, now.Deeds = d.Feet+move.Feet, now.Deeds[:last]
		}
	}
	now.Deeds = append(now.Deeds, d)
}

func (f *fight) deed(a combat.Action, events []combat.Event) (d Deed) {
	switch a := a.(type) {
	case *combat.Attack:
		d.Actor, d.With = f.table.Creature(a.Attacker).Name, a.With
	case *combat.Use:
		d.Actor, d.With, d.Slot = f.table.Creature(a.Who).Name, a.Name, a.Slot
	case *combat.FoundMove:
		d.Actor, d.Feet = a.Who.Name, a.Feet
	}
	for _, event := range events {
		d.note(f.book, event)
	}
	return d
}

func (d *Deed) on(c *rules.Creature) *Result {
	i := slices.IndexFunc(d.Results, func(r Result) bool { return r.Name == c.Name })
	if i < 0 {
		i, d.Results = len(d.Results), append(d.Results, Result{Name: c.Name})
	}
	return &d.Results[i]
}

func (d *Deed) note(b *rules.Book, event combat.Event) {
	switch e := event.(type) {
	case *combat.Attacked:
		r := d.on(e.Who)
		r.Swings++
		if e.Contact.Avoided() {
			r.Avoided++
		}
		r.Damage += e.HP
		r.Critical = r.Critical || e.Contact.Critical
	case *combat.Saved:
		if e.Kind == combat.NewSave {
			d.on(e.Who).Saved = e.Passed
		}
		if e.Wound != nil {
			d.on(e.Who).Damage += e.Wound.HP
		}
	case *combat.Hurt:
		d.on(e.Who).Damage += e.HP
	case *combat.Healed:
		d.on(e.Who).Healed += e.Amount
		if e.Woke {
			d.on(e.Who).Life = rules.Up
		}
	case *combat.Used:
		if e.Answer {
			d.on(e.Who).Answers = append(d.on(e.Who).Answers, e.Name)
		}
	case *combat.Gained:
		if !e.Effect.Again {
			d.on(e.Who).gain(b.Brings(&e.Effect).Names()...)
		}
	case *combat.FellProne:
		d.on(e.Who).gain(string(rules.Prone))
	case *combat.Became:
		d.on(e.Who).Life = e.Life
	case *combat.DeathSaved:
		if life := e.Who.Life(); life != rules.Dying {
			d.on(e.Who).Life = life
		}
	}
}

func (r *Result) gain(conditions ...string) {
	for _, name := range conditions {
		if !slices.Contains(r.Gained, name) {
			r.Gained = append(r.Gained, name)
		}
	}
}
