package forecast

import (
	"context"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// PlayOne plays a single fight on some dice, and returns everyone as it left them. watch is told of each action as it
// is played.
func PlayOne(
	ctx context.Context, q Question, src dice.Source, watch func(combat.Table, combat.Action, []combat.Event),
) ([]*rules.Creature, error) {
	s, err := newSetup(q)
	if err != nil {
		return nil, err
	}
	f := newFight(ctx, s)
	f.game.Dice, f.watch = src, func(a combat.Action, events []combat.Event) { watch(&f.table, a, events) }
	_, err = f.play(0)
	return f.table.Creatures, err
}
