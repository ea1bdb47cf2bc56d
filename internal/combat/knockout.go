package combat

import "gambeson/internal/rules"

// pullBlow lowers the damage of a melee attack that is meant to knock out, and reports whether it does knock out.
func (g *Game) pullBlow(e *Attacked) bool {
	c := e.Who
	if !e.Strike.KnockOut || e.Strike.Ranged || c.HP == 0 || e.HP < c.HP+c.TempHP || c.TrueForm != nil {
		return false
	}
	e.HP = c.HP + c.TempHP - g.Book.General.KnockedOutHP
	return true
}

// knockOut leaves a creature senseless, and in no danger. One with hit points is taking a short rest.
func (g *Game) knockOut(c, by *rules.Creature) {
	if c.HP == 0 {
		g.stabilise(c)
		g.tell(&Reminded{On: On{c}, Text: "It is knocked out, and lives."})
		return
	}
	out := rules.Effect{Name: "Knocked out", Feature: true, Imposes: rules.Unconscious.Set(), Source: IDOf(by)}
	out.Ends = rules.EndsOnShortRest | rules.EndsOnHealing
	g.afflict(c, by, out, rules.Facts{})
}
