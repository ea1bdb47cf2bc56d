package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has the uses that what came before them rules out.

// checkMetamagic refuses more Metamagic on one spell than its caster may use. An option that waits on another creature
// counts once that is a target.
func (g *Game) checkMetamagic(used *Used) error {
	user := used.Who
	var options []string
	if used.Among != "" && used.When == 0 {
		options = append(options, used.Name)
	} else if !used.IsSpell() || used.Again {
		return nil
	}
	count := func(c *rules.Creature) {
		for i := range c.Effects {
			e := &c.Effects[i]
			if e.Source != user.ID || slices.Contains(options, e.Name) {
				continue
			}
			if known := g.Book.Kit(user).Known(e.Name); known != nil && known.Among != "" && known.When == 0 {
				options = append(options, e.Name)
			}
		}
	}
	count(user)
	for _, c := range used.Targets {
		count(c)
	}
	if len(options) < 2 || len(options) == 2 && g.Book.Quality(user, rules.MixesMetamagic, rules.Occasion{}) != "" {
		return nil
	}
	return refusal.Newf("That is too much Metamagic for one spell. Do without %s. %s", names.Or(options), ErrUnfit)
}

// checkInitiative refuses what goes with the initiative roll, outside a fight or once its user has had a turn.
func (g *Game) checkInitiative(used *Used) error {
	if used.When != rules.RollingInitiative {
		return nil
	}
	if e := g.Table.Encounter(used.Who.Seat.Channel); e != nil {
		place := e.index(used.Who.ID, false)
		if place >= 0 && (e.Order[place].Acted == 0 || e.Round == 1 && g.inOwnTurn(used.Who)) {
			return nil
		}
	}
	return refusal.Newf("%s goes with the initiative roll. Use it on joining a fight, before your first turn is "+
		"over. %s", used.Name, ErrUnfit)
}

// isMagicAction reports whether a use takes an action to cast a spell or to work other magic.
func (g *Game) isMagicAction(used *Used) bool {
	if !used.IsSpell() && !used.Magical && used.Item == nil {
		return false
	}
	if used.Again {
		return cmp.Or(used.Known.Again.Time, rules.Action) == rules.Action
	}
	return cmp.Or(used.takes, g.timeOf(used.Who, used.Known)) == rules.Action
}

func (g *Game) noteMagic(used *Used) {
	if g.InFight(used.Who) && g.isMagicAction(used) {
		g.editEconomy(used.Who).Turn.Magic++
	}
}

// noteFurtherAction notes whether an action that a creature is given may be one of magic.
func (g *Game) noteFurtherAction(c *rules.Creature, noMagic bool) {
	switch econ := g.editEconomy(c); {
	case econ == nil:
	case noMagic:
		econ.Turn.Surged = true
	default:
		econ.Turn.Magic--
	}
}

// checkSurge refuses a second action of magic when the further action may be none. Which came first is no matter.
func (g *Game) checkSurge(used *Used) error {
	if !g.isMagicAction(used) {
		return nil
	}
	if turn := g.Economy(used.Who).Turn; !turn.Surged || turn.Magic < 1 {
		return nil
	}
	return refusal.Newf("%s has used magic with one action, and the further action cannot be magic. %s",
		used.Who.Name, ErrUnfit)
}
