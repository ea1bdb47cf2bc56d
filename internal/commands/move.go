package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func moveCommand() Group {
	return bare(command("move", "Move on the map or, without one, say how far you move and gain momentum", onOwn(move),
		integer("feet", "Without a map: the turn's whole distance", 0, 2*rules.MaxSpeed),
		creatureOption("to", "On a map: a square like C4, or a creature to come within reach of", anyone),
		integer("height", "On a map: how many feet above the ground a flier ends", 0, rules.MaxHeight),
		flag("dash", "You dash, which doubles your speed"), who(controlled)))
}

func move(c *call, creature *rules.Creature) (view.Reply, error) {
	onMap, saysWhere := c.game().BoardOf(creature) != nil, c.has("to") || c.has("height")
	switch {
	case onMap && (c.has("feet") || !saysWhere):
		return view.Reply{}, refusal.Newf("On a map the bot counts the feet. Say only where, " +
			"like `/move to:C4` or `/move to:Ogre`.")
	case onMap:
		a, err := c.describedWalk(creature)
		if err != nil {
			return view.Reply{}, err
		}
		return c.walk(a, creature)
	case saysWhere:
		return view.Reply{}, refusal.Newf("%s is not on a map. Say how far it moves, like `/move feet:30`, "+
			"or have a GM lay one with `/map use`.", creature.Name)
	}
	if err := combat.NeedStagger(c.book()); err != nil {
		return view.Reply{}, err
	}
	if !c.has("feet") {
		return view.Reply{}, refusal.Newf("Say how far in `feet`, like `/move feet:30`.")
	}
	return c.footwork(creature, &combat.Move{Who: creature.ID, Feet: c.number("feet"), Dash: c.flag("dash")})
}

func (c *call) describedWalk(creature *rules.Creature) (a *combat.Walk, err error) {
	a = &combat.Walk{Who: creature.ID, Dash: c.flag("dash")}
	if c.has("height") {
		a.Height = new(c.number("height"))
	}
	typed := c.text("to")
	square, isSquare := grid.ParseSquare(typed)
	isName := slices.ContainsFunc(listedNames(c.listed(anyone)),
		func(name string) bool { return names.Same(name, typed) })
	if isSquare && !isName { // "Ox 2" could be either
		a.To = &square
		return a, nil
	}
	a.Near, err = c.optionalID("to")
	return a, err
}

// walk plays the moves on a map of one creature or several. Unlike an attack, it gives no hidden one away.
func (c *call) walk(a combat.Action, movers ...*rules.Creature) (view.Reply, error) {
	p, err := c.record(a)
	if err != nil {
		return view.Reply{}, err
	}
	p.Actor, p.Turn = movers[0], c.turnOf(movers[0])
	return c.view().About(movers...).Play(p), nil
}
