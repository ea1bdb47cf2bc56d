package combat

import (
	"fmt"
	"slices"
	"strconv"

	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// This file has the monsters that wounds multiply: the hydra, and the oozes that split.

// behead takes a head from a creature that has several, if it has been hurt enough in this turn. by may be nil.
func (g *Game) behead(c, by *rules.Creature, dealt int, felt rules.DamageTypes) {
	trait := g.Book.Kit(c).Headed
	if trait == nil || c.HP == 0 {
		return
	}
	c.Necks.Seared = c.Necks.Seared || felt&trait.Heads.StoppedBy != 0
	if !g.addsUpTo(c, trait.Name, dealt, trait.Heads.FallsAt) {
		return
	}
	left := g.Book.HeadsOf(c) - 1
	g.tell(&Reminded{On: On{c}, Name: trait.Name, Text: fmt.Sprintf("A head dies, which leaves %d.", left)})
	c.Necks.Gained, c.Necks.Cut = left-trait.Heads.Count, min(c.Necks.Cut+1, rules.MaxSwings)
	if left == 0 {
		c.Necks = rules.Necks{}
		g.kill(c, by)
	}
}

// regrow gives a creature two heads for each that it has lost since its last turn.
func (g *Game) regrow(c *rules.Creature) {
	was := c.Necks
	if was.Cut == 0 && !was.Seared {
		return
	}
	c.Necks = rules.Necks{Gained: was.Gained}
	trait := g.Book.Kit(c).Headed
	switch {
	case trait == nil || was.Cut == 0:
	case was.Seared:
		g.tell(&Unaffected{On{c}, trait.Name, "stopped by " + names.Or(trait.Heads.StoppedBy.Names())})
	default:
		grown := 2 * was.Cut
		c.Necks.Gained = min(was.Gained+grown, rules.MaxSwings-trait.Heads.Count)
		text := fmt.Sprintf("It grows %d heads, and has %d.", grown, g.Book.HeadsOf(c))
		g.tell(&Reminded{On: On{c}, Name: trait.Name, Text: text})
		g.heal(&Healed{On: On{c}, Name: trait.Name},
			rules.DiceParts{{Flat: trait.Heads.Heals + grown*trait.Heads.HealsEach}}, "")
	}
}

// splitStep divides a monster of Medium size or more, once for a blow. The new one shares its initiative.
func (g *Game) splitStep(f *frame, c *rules.Creature) {
	once := rules.Spend{Holder: c.ID, Name: f.name + strconv.Itoa(g.swing), Once: rules.OnceACasting}
	if !c.IsMonster() || c.TrueForm != nil || c.IsSummoned() || c.Size.Below(rules.Medium) || c.HP < 2 ||
		!g.CanAct(c) || slices.Contains(g.spent, once) {
		return
	}
	g.spend(once)
	e := g.Table.Encounter(c.Seat.Channel)
	if !g.maySeat() || e != nil && len(e.Order) >= MaxCombatants {
		g.tell(&Reminded{On: On{c}, Name: f.name,
			Text: "It splits in two, a size smaller, and they share its hit points."})
		return
	}
	c.Size = rules.Sizes[slices.Index(rules.Sizes, c.Size)-1]
	c.MaxHP, c.HP = c.HP/2, c.HP/2
	g.reread(c)
	twin := c.Fresh()
	twin.Name, _ = names.Group(c.Name)
	twin.ID, twin.Seat = 0, rules.Seat{}
	g.admit(twin, false)
	g.tell(&Summoned{On: On{c}, Creatures: []*rules.Creature{twin}, Split: true})
	if e == nil {
		return
	}
	own := e.index(c.ID, false)
	place := e.Order[own]
	place.ID, place.Shares = twin.ID, true
	e.Order = slices.Insert(slices.Clip(e.Order), own+1, place)
	twin.Seat.Channel = e.Channel
	if b := g.BoardOf(c); b != nil {
		twin.Seat.At = &grid.Position{Square: b.nearestRoom(twin, []grid.Square{c.Seat.At.Square})}
	}
}

// maySeat reports whether a creature can be added now. A forecast adds none, and a replay only those that once came.
func (g *Game) maySeat() bool {
	if _, replayed := g.Table.(*copies); replayed {
		return g.record != nil && g.admitted < len(g.record.Summoned)
	}
	_, hosts := g.Table.(Host)
	return hosts && g.Decide == nil
}
