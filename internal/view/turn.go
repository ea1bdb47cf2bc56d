package view

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

func turnTap(action Action, e *combat.Encounter) Tap { return tap(action, e.Began, int64(e.Step)) }

func endTurnButton(e *combat.Encounter) discordgo.MessageComponent {
	return button("End turn", discordgo.SuccessButton, turnTap(EndTurn, e))
}

// turnButtons offers what the creature can do now. Recover is offered to a monster whose stagger is
// secret whether it needs it or not, or the button would tell.
func (v View) turnButtons(e *combat.Encounter, c *rules.Creature) buttons {
	var offered buttons
	offer := func(applies bool, label string, action Action) {
		if applies {
			offered = append(offered, plainButton(label, turnTap(action, e)))
		}
	}
	able, staggers := c.Life() == rules.Up && c.Incapacitated() == "", v.rules.Uses(rules.Stagger)
	if able {
		offered = append(offered, button("Attack", discordgo.PrimaryButton, turnTap(OfferTargets, e)))
	}
	offer(c.Life() == rules.Dying && !c.Seat.DeathSaved, "Death save", DeathSave)
	offer(able && staggers && !c.Prone && v.rules.Speed(c).Total() > 0 && !slices.Contains(c.Seat.Forfeited, rules.MoveForfeit), "Move", OfferMoves)
	offer(able && staggers && (c.StaggerDamage > 0 || !v.seesDefence(c.IsMonster())) && len(c.Seat.Forfeited) < len(rules.Forfeits), "Recover", OfferForfeits)
	offer(able && v.rules.CanStand(c) == nil, "Stand", StandUp)
	return append(offered, endTurnButton(e))
}

// WithTurn repeats the turn's buttons under a reply, so that nobody has to scroll back for them.
func (v View) WithTurn(r Reply, e *combat.Encounter, c *rules.Creature) Reply {
	r.offer(v.turnButtons(e, c)...)
	return r
}

// TargetMenu offers the others in the fight, and reports whether there are any.
func (v View) TargetMenu(f combat.Fight) (Reply, bool) {
	choices := v.targets(f)
	return menu("Whom does "+esc(f.Current().Name)+" attack?", turnTap(ChooseTarget, f.Encounter), false, choices), len(choices) > 0
}

// AreaMenu asks whom a spell or breath catches. place is where it stands in the caster's arsenal.
func (v View) AreaMenu(f combat.Fight, place int) Reply {
	question := "Whom does " + esc(f.Current().Arsenal()[place].Name) + " catch? Choose them all."
	return menu(question, tap(ChooseCaught, f.Began, int64(f.Step), int64(place)), true, v.targets(f))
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
		if c != attacker {
			ranked[rank] = append(ranked[rank], choice{c.Name, dotted(v.health(c), v.marks(c)), fmt.Sprint(c.ID)})
		}
	}
	return slices.Concat(ranked[:]...)
}

// AttackMenu offers the current creature's attacks.
func AttackMenu(f combat.Fight, target *rules.Creature) Reply {
	var choices []choice
	for _, a := range f.Current().Arsenal() {
		if !slices.ContainsFunc(choices, func(c choice) bool { return c.value == a.Name }) {
			choices = append(choices, choice{a.Name, attackWords(f.Current(), a), a.Name})
		}
	}
	return menu("Attack "+esc(target.Name)+" with what?", tap(ChooseAttack, f.Began, int64(f.Step), int64(target.ID)), false, choices)
}

// MoveMenu offers distances. One beyond the creature's speed is a dash.
func (v View) MoveMenu(f combat.Fight) Reply {
	speed := v.rules.Speed(f.Current()).Total()
	step := rules.Square * (2*speed/(rules.Square*(MaxChoices-1)) + 1)
	var choices []choice
	for feet := 0; feet <= 2*speed; feet += step {
		dash, momentum := feet > speed, rules.MomentumOf(feet, speed)
		if dash {
			momentum = rules.MomentumOf(feet, 2*speed)
		}
		choices = append(choices, choice{fmt.Sprintf("%d ft", feet), dotted(when(dash, "Dash"), "momentum "+number(momentum)), number(feet)})
	}
	return menu("How far does "+esc(f.Current().Name)+" move this turn, in all?", turnTap(ChooseMove, f.Encounter), false, choices)
}

// ForfeitMenu offers what the current creature has not yet given up this round.
func ForfeitMenu(f combat.Fight) (Reply, bool) {
	var choices []choice
	for _, forfeit := range rules.Forfeits {
		if !slices.Contains(f.Current().Seat.Forfeited, forfeit) {
			choices = append(choices, choice{capital(forfeit.Label()), fmt.Sprintf("Regain %d stagger", rules.ForfeitPoints), string(forfeit)})
		}
	}
	return menu("What does "+esc(f.Current().Name)+" give up?", turnTap(ChooseForfeit, f.Encounter), false, choices), len(choices) > 0
}
