package view

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Turn is a turn that is under way, with what its creature may do.
type Turn struct {
	*combat.Encounter
	Who     *rules.Creature
	Options []combat.Option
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

func (t *Turn) may(verb combat.Verb) bool {
	return slices.ContainsFunc(t.Options, func(o combat.Option) bool { return o.Verb == verb })
}

// turnButtons offers what the creature can do now. Recover is offered to a monster whose stagger is
// secret whether it needs it or not, or the button would tell.
func (v View) turnButtons(t *Turn) buttons {
	var offered buttons
	offer := func(applies bool, label string, action Action) {
		if applies {
			offered = append(offered, plainButton(label, t.tap(action)))
		}
	}
	able := t.may(combat.ToUse) && !t.InLair
	if able {
		offered = append(offered, button("Attack", discordgo.PrimaryButton, t.tap(OfferTargets)))
	}
	offer(t.may(combat.ToSaveFromDeath), "Death save", DeathSave)
	offer(t.may(combat.ToMove), "Move", OfferMoves)
	offer(t.may(combat.ToRecover) || able && v.book.Uses(rules.Stagger) && !v.seesDefence(t.Who.IsMonster()), "Recover", OfferForfeits)
	offer(t.may(combat.ToStand), "Stand", StandUp)
	return append(offered, t.endButton())
}

// WithTurn repeats the turn's buttons under a reply, so that nobody has to scroll back for them. t may be nil.
func (v View) WithTurn(r Reply, t *Turn) Reply {
	if t != nil {
		r.offer(v.turnButtons(t)...)
	}
	return r
}

// TargetMenu offers the others in the fight, and reports whether there are any.
func (v View) TargetMenu(f combat.Fight) (Reply, bool) {
	choices := v.targets(f)
	return menu("Whom does "+esc(f.Current().Name)+" attack?", turnTap(ChooseTarget, f.Encounter), false, choices), len(choices) > 0
}

// AreaMenu asks whom a spell or breath catches. place is where it stands in the caster's arsenal.
func (v View) AreaMenu(f combat.Fight, place int) Reply {
	question := "Whom does " + esc(v.book.Arsenal(f.Current())[place].Name) + " catch? Choose them all."
	return menu(question, turnTap(ChooseCaught, f.Encounter, int64(place)), true, v.targets(f))
}

// targets lists the others in the fight: the other side first, and the fallen last.
func (v View) targets(f combat.Fight) []choice {
	attacker := f.Current()
	var ranked [4][]choice
	for _, place := range f.Order {
		c, rank := f.Creatures[place.ID], 0
		if c.IsMonster() == attacker.IsMonster() {
			rank++
		}
		if c.Out() {
			rank += 2
		}
		if c != attacker && !place.Lair {
			ranked[rank] = append(ranked[rank], choice{c.Name, dotted(v.health(c), v.marks(c)), fmt.Sprint(c.ID)})
		}
	}
	return slices.Concat(ranked[:]...)
}

// AttackMenu offers the current creature's attacks.
func (v View) AttackMenu(f combat.Fight, target *rules.Creature) Reply {
	var choices []choice
	for _, a := range v.book.Arsenal(f.Current()) {
		if !slices.ContainsFunc(choices, func(c choice) bool { return c.value == a.Name }) {
			choices = append(choices, choice{a.Name, v.attackWords(f.Current(), &a), a.Name})
		}
	}
	return menu("Attack "+esc(target.Name)+" with what?", turnTap(ChooseAttack, f.Encounter, int64(target.ID)), false, choices)
}

// MoveMenu offers distances. One beyond the creature's speed is a dash.
func (v View) MoveMenu(f combat.Fight) Reply {
	speed := v.book.Speed(f.Current()).Total
	step := rules.Square * (2*speed/(rules.Square*(MaxChoices-1)) + 1)
	var choices []choice
	for feet := 0; feet <= 2*speed; feet += step {
		dash := feet > speed
		momentum := rules.MomentumOf(feet, speed, dash)
		choices = append(choices, choice{fmt.Sprintf("%d ft", feet), dotted(when(dash, "Dash"), "momentum "+number(momentum)), number(feet)})
	}
	return menu("How far does "+esc(f.Current().Name)+" move this turn, in all?", turnTap(ChooseMove, f.Encounter), false, choices)
}

// ForfeitMenu offers what the current creature has not yet given up this round.
func (v View) ForfeitMenu(f combat.Fight) (Reply, bool) {
	var choices []choice
	for _, forfeit := range combat.Forfeits(f.Current()) {
		choices = append(choices, choice{capital(forfeit.Label()), fmt.Sprintf("Regain %d stagger", v.book.Figure(rules.ForfeitPoints)), string(forfeit)})
	}
	return menu("What does "+esc(f.Current().Name)+" give up?", turnTap(ChooseForfeit, f.Encounter), false, choices), len(choices) > 0
}
