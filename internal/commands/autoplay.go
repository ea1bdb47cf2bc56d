package commands

import (
	"context"
	"errors"
	"slices"
	"time"

	"gambeson/internal/combat"
	"gambeson/internal/commands/panel"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
	"gambeson/internal/view"
	"gambeson/internal/view/battlemap"
)

// This file has Play its turn.

// thinkingTime is how long the tactician may hold the writer.
const thinkingTime = 2 * time.Second

// autoplay has the tactician choose: first a legendary action for each of legends, and then the turn of actors.
type autoplay struct {
	ctx             context.Context
	encounter       *combat.Encounter
	legends, actors []*rules.Creature
}

func (a autoplay) choose(g *combat.Game, do func(combat.Action) error) error {
	ctx, cancel := context.WithTimeout(a.ctx, thinkingTime)
	defer cancel()
	var err error
	for i := 0; i < len(a.legends) && err == nil; i++ {
		err = tactics.PlayLegendary(ctx, g, a.encounter, a.legends[i], do)
	}
	if err == nil && len(a.actors) > 0 {
		err = tactics.PlayTurn(ctx, g, a.encounter, do, a.actors...)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return refusal.Newf("That turn took too long to work out, so nothing was done. Play it from the panel.")
	}
	return err
}

// playTurn plays what is left of the turn for those whom the caller controls, and passes it on. A legendary creature
// that has yet to begin first takes the action that the last turn's end has left it.
func playTurn(c *call, f combat.Fight) (view.Reply, error) {
	game := c.game()
	plan := autoplay{ctx: c.ctx, encounter: c.tx.Encounter(f.Channel)}
	for _, place := range f.Acting() {
		if member := f.Creatures[place.ID]; c.controls(member) && !member.Hidden {
			plan.actors = append(plan.actors, member)
		}
	}
	plan.legends = slices.DeleteFunc(game.Legends(plan.encounter), func(legend *rules.Creature) bool {
		begun := legend.Seat.Moved || game.Economy(legend).Turn.Actions > 0
		return begun || f.InLair || !slices.Contains(plan.actors, legend)
	})
	p, err := c.improvise(f.Current(), plan, &combat.Next{Channel: f.Channel})
	if err != nil {
		return view.Reply{}, err
	}
	return c.view().WithNextTurn(c.showPlayed(p), c.announced(f), p), nil
}

func (c *call) improvise(who *rules.Creature, plan autoplay, next *combat.Next) (view.Played, error) {
	p, err := c.record(combat.Improvise(who.ID, plan.choose, next))
	p.Actor = who
	return p, err
}

// showPlayed has the map too, if anyone moved.
func (c *call) showPlayed(p view.Played) view.Reply {
	reply := c.view().Play(p)
	if len(combat.Find[*combat.Moved](p.Events)) == 0 {
		return reply
	}
	return c.withMap(reply, battlemap.Framing{Actor: p.Actor.ID})
}

func (c *call) playLegendary(f combat.Fight, legend *rules.Creature) (view.Reply, error) {
	plan := autoplay{ctx: c.ctx, encounter: c.tx.Encounter(f.Channel), legends: []*rules.Creature{legend}}
	if legend.Hidden || !slices.Contains(c.game().Legends(plan.encounter), legend) {
		return view.Reply{}, refusal.Newf("%s can take no legendary action until another turn has ended.", legend.Name)
	}
	p, err := c.improvise(legend, plan, nil)
	if err != nil {
		return view.Reply{}, err
	}
	if len(p.Play.Turn.Parts) == 0 {
		return view.Reply{}, refusal.Newf("%s has no legendary action that is worth taking now, so nothing was done. "+
			"To choose one yourself, press Legendary action.", legend.Name)
	}
	return c.view().WithTurn(c.showPlayed(p), c.shown(f).Turn), nil
}

func playLegendTapped(c *call) (view.Reply, error) {
	f, err := c.tappedTurn()
	if err != nil {
		return view.Reply{}, err
	}
	legend, err := c.tappedOwn(c.tap.Args[2])
	if err != nil {
		return view.Reply{}, err
	}
	return c.playLegendary(f, legend)
}

func (c *call) playFrom(p *panel.Panel) (view.Reply, error) {
	if p.OutOfTurn {
		result, err := c.playLegendary(p.Fight, p.Who)
		return c.done(p, result, err)
	}
	result, err := playTurn(c, p.Fight)
	return view.Under(view.ClosedPanel("The turn has been played."), result), err
}
