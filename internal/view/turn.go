package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// FinishFight is the action of the button that ends a fight once it is won. It carries the encounter.
const FinishFight Action = "finish"

// RunningOut is the third argument of an EndTurn that answers beforehand that momentum is to be run out.
const RunningOut = 1

// Turn is a turn that is under way, with what its creature may do.
type Turn struct {
	// Fight has its creatures only if the turn is Whole.
	combat.Fight
	Who *rules.Creature
	// DeathSave and Stand say that it may do those.
	DeathSave, Stand bool
	// Owes says that momentum calls for squares of a map that have yet to be crossed.
	Owes bool
	// Whole marks the turn as the tracker and the mention have it, and not as the foot of a result.
	Whole bool
	// Won says that every monster is down.
	Won bool
	// Shortcuts may be set if it is Whole.
	Shortcuts []Shortcut
	// bareMention is the log entry of the mention that it is on, if a result may take that one's place.
	bareMention int64
}

// turnTap ties a component to one turn. The creature is in it too, since an undo can give the same step to another.
func turnTap(action Action, e *combat.Encounter, more ...int64) Tap {
	t := tap(action, append([]int64{e.Began, int64(e.Step)}, more...)...)
	t.For = e.Turn
	return t
}

func (t *Turn) tap(action Action) Tap { return turnTap(action, t.Encounter) }

func (t *Turn) endButton() discordgo.MessageComponent {
	return button("End turn", discordgo.SuccessButton, t.tap(EndTurn))
}

func opener(label string, style discordgo.ButtonStyle, f combat.Fight, d Draft) discordgo.MessageComponent {
	return button(label, style, d.tap(OpenPanel, f))
}

func legendButtons(f combat.Fight, legends []*rules.Creature, input Input) (row buttons) {
	for _, c := range legends[:min(len(legends), maxInRow)] {
		label := "Legendary action"
		if len(legends) > 1 {
			label += ": " + shortName(c.Name, 30)
		}
		d := Draft{Who: c.ID, Picks: Picks{Input: input, OutOfTurn: true}}
		row = append(row, opener(label, discordgo.DangerButton, f, d))
	}
	return row
}

// dueButtons offer the legendary actions that the end of a turn has made due, unless that would give them away.
func (v View) dueButtons(f combat.Fight, events []combat.Event) buttons {
	due := slices.DeleteFunc(subjects[*combat.LegendaryDue](events), func(c *rules.Creature) bool {
		return !v.seesDefence(true) || !v.knowsOf(c)
	})
	return append(legendButtons(f, due, Show), playLegendButtons(f, due)...)
}

// turnButtons are the way into the panel, and the few things that are worth doing without it.
func (v View) turnButtons(t *Turn) buttons {
	offered := buttons{opener("My turn", discordgo.PrimaryButton, t.Fight, Draft{})} // whichever is under way by then
	if t.DeathSave {
		offered = append(offered, plainButton("Death save", t.giving(t.tap(DeathSave))))
	}
	if t.Stand && v.seesDefence(t.Who.GMControlled()) {
		offered = append(offered, plainButton("Stand", t.tap(StandUp)))
	}
	offered = append(offered, t.endButton())
	if t.Owes {
		offered = append(offered, plainButton("Run out and end", turnTap(EndTurn, t.Encounter, RunningOut)))
	}
	if t.Whole && !t.Won {
		offered = append(offered, plainButton(playTurnLabel, t.giving(t.tap(PlayTurn))))
	}
	if t.Whole {
		tools := Draft{Picks: Picks{Page: ToolsPage}}
		offered = append(offered, opener("GM tools", discordgo.SecondaryButton, t.Fight, tools))
	}
	if t.Won {
		offered = append(offered, button("End the fight", discordgo.DangerButton, tap(FinishFight, t.Began)))
	}
	return offered
}

// WithTurn repeats the turn's buttons under a reply, so that nobody has to scroll back for them. t may be nil.
func (v View) WithTurn(r Reply, t *Turn) Reply {
	if t != nil {
		r.offer(v.shortcutButtons(t)...)
		r.offer(v.turnButtons(t)...)
	}
	return r
}

// WithUndo adds the button that takes back a log entry, for a result that was reached without typing.
func WithUndo(r Reply, entry int64) Reply {
	r.offer(plainButton("Undo", tap(UndoEntry, entry)))
	return r
}

// WithMyTurn gives a refusal the button that opens the panel afresh.
func WithMyTurn(err error, f combat.Fight) error {
	return withDraft(err, "My turn", f, Draft{})
}

// WithOutOfTurn gives a refusal the button that opens a creature's panel between its turns.
func WithOutOfTurn(err error, f combat.Fight, c *rules.Creature) error {
	return withDraft(err, "Act out of turn", f, Draft{Who: c.ID, Picks: Picks{OutOfTurn: true}})
}

func withDraft(err error, label string, f combat.Fight, d Draft) error {
	return WithRemedies(err, Remedy{label, d.Doing(Reopen).tap(OpenPanel, f)})
}
