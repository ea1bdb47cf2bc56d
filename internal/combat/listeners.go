package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// listeners is what a game knows of who could answer what. The zero value knows nothing, and so everyone is asked.
type listeners struct {
	// unheard are the moments that nobody at the table could answer.
	unheard rules.Moments
	// noLegends says that nobody there has a legendary action.
	noLegends bool
	// noZones says that nobody there has an aura or has put a zone on a map, and noneHidden that nobody is unknown.
	noZones, noneHidden bool
}

// Enrol tells the game of everyone at its table, so that it need not go round them at moments that none could answer.
// Nothing but this game may change them afterwards, unless it is told again.
func (g *Game) Enrol(everyone []*rules.Creature) {
	g.listeners = listeners{unheard: ^rules.Moments(0), noLegends: true, noZones: true, noneHidden: true}
	for _, c := range everyone {
		if c.TrueForm != nil { // it may turn back into anything
			g.listeners = listeners{}
		}
		g.listen(c)
	}
}

// listen notes what a creature could answer. It is due whenever one gains an effect, a change of shape included.
func (g *Game) listen(c *rules.Creature) {
	if g.listeners != (listeners{}) {
		g.unheard &^= g.Book.Answers(c)
		g.noLegends = g.noLegends && g.Book.Kit(c).Legendary == nil
		g.noZones = g.noZones && !g.Book.Kit(c).HasAura && !slices.ContainsFunc(c.Effects, keepsZone)
		g.noneHidden = g.noneHidden && !c.Hidden
	}
}

func keepsZone(e rules.Effect) bool { return e.Zone != nil || e.Again }

// amending reports whether reactions may be named, which need not be among a creature's own.
func (g *Game) amending() bool {
	return g.probe != nil || g.record != nil && len(g.record.Amendments) > 0
}

// heard reports whether anyone could answer a moment.
func (g *Game) heard(when rules.Moments) bool { return when&^g.unheard != 0 || g.amending() }

// hears reports whether a creature, which may be nil, could answer a moment. Most cannot, and for them the moment
// must cost nothing.
func (g *Game) hears(c *rules.Creature, when rules.Moments) bool {
	return c != nil && (when&^g.unheard != 0 && g.Book.Answers(c)&when != 0 || g.amending())
}
