package combat

import "gambeson/internal/rules"

// A secret play marks each effect that it leaves with its user. Whatever such an effect does later is as secret.

// Concealed is an event that a secret effect brought about. Whatever does not unwrap it tells nothing of it.
type Concealed struct {
	Event
	// By is the user whose secret it is.
	By rules.UserID
}

// inSecret does something on behalf of an effect that is a user's secret or, with no user, of one that is not.
func (g *Game) inSecret(by rules.UserID, do func()) {
	if by == "" || by == g.secret || g.Decide != nil { // a forecast has no players to keep it from
		do()
		return
	}
	outer, first := g.secret, len(g.events)
	g.secret = by
	do()
	g.secret = outer
	for i := first; i < len(g.events); i++ {
		switch g.events[i].(type) {
		case *Concealed, *Became, *FellProne: // anyone can see a creature drop
		default:
			g.events[i] = &Concealed{Event: g.events[i], By: by}
		}
	}
}

// markSecret marks an effect that is about to be put on a creature. A creature has only one level of
// exhaustion and one way of lying at 0 hit points, so those are never secret.
func (g *Game) markSecret(c *rules.Creature, e *rules.Effect) {
	plain := e.Is(rules.Exhaustion) || e.Is(rules.Unconscious) && c.HP == 0
	if e.Secret == "" && !plain {
		e.Secret = g.secret
	}
}

// openName returns what a refusal may call something that hinders a creature.
func openName(c *rules.Creature, name string) string {
	if e := c.Under(name); e != nil && e.Secret != "" {
		return "a secret effect"
	}
	return name
}
