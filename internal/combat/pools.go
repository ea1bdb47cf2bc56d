package combat

import "gambeson/internal/rules"

// pools hold the large values that most actions need. Under a quiet book each action uses them again,
// so a long simulation makes little garbage, and an action's events last only until the next.
type pools struct {
	attacks pool[Attacked]
	wounds  pool[unaimed]
	saves   pool[Saved]
	uses    pool[Used]
	offers  pool[Offered]
	gains   pool[Gained]
	losses  pool[Lost]
	checks  pool[CheckRolled]
	frames  pool[frame]
	moments pool[moment]
	dues    pool[[]rules.DueTrigger]
	taken   pool[[]rules.Effect]
	turns   pool[TurnBegan]
	heals   pool[Healed]
	lone    pool[[1]*rules.Creature]
}

func (p *pools) rewind() {
	p.attacks.used, p.wounds.used, p.saves.used, p.uses.used, p.offers.used, p.gains.used = 0, 0, 0, 0, 0, 0
	p.losses.used, p.checks.used, p.frames.used, p.moments.used, p.dues.used, p.taken.used = 0, 0, 0, 0, 0, 0
	p.turns.used, p.heals.used, p.lone.used = 0, 0, 0
}

// just returns a list of one creature.
func (p *pools) just(c *rules.Creature) []*rules.Creature {
	return p.lone.hold([1]*rules.Creature{c})[:]
}

type pool[T any] struct {
	items []*T
	used  int
}

// next returns an item as its last user left it.
func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

// hold returns a copy of a value, as new does.
func (p *pool[T]) hold(value T) *T {
	item := p.next()
	*item = value
	return item
}

// triggers returns a creature's triggers that answer a moment.
func (g *Game) triggers(c *rules.Creature, when rules.Moments, o *rules.Occasion) []rules.DueTrigger {
	if when&^g.unheard == 0 || g.Book.Answers(c)&when == 0 {
		return nil
	}
	room := g.dues.next()
	*room = g.Book.Triggers((*room)[:0], c, when, o)
	return *room
}
