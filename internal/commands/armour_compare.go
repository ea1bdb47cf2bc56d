package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/odds"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func armourCompareCommand() Command {
	return command("compare", "Should I wear this armour against that monster? Every armour, ranked", armourCompare,
		text("against", "A creature, or a monster from the bestiary").suggesting(suggestFoes).required(), who(anyone),
		text("with", "Which of its attacks or breaths; otherwise its Multiattack or its "+
			"first").suggesting(suggestFoeAttacks),
		integer("count", "How many of them attack each round", 1, rules.MaxSwings), publicOption(),
	).with(slow)
}

func suggestFoeAttacks(c *call, typed string) []Choice {
	foe, err := c.findFoe(c.Options["against"])
	if err != nil || !c.view().Private().SeesDefenceOf(foe) {
		return nil
	}
	foe = foe.Fresh()
	rolled, bursts := c.book().Rolled(foe), odds.Bursts(c.book(), foe)
	return suggestFrom(typed, append(names.Of(rolled, rules.ArmedName), names.Of(bursts, rules.KnownName)...))
}

func armourCompare(c *call) (view.Reply, error) {
	var (
		q    view.ArmourQuestion
		v    view.View
		book *rules.Book
	)
	err := c.read(func() error {
		foe, err := c.findFoe(c.text("against"))
		if err != nil {
			return err
		}
		q.Wearer, err = c.subject("who", isCharacter)
		if err != nil {
			return err
		}
		parties := view.Question{Attacker: foe, Target: q.Wearer}
		if err := c.needOpenness(parties); err != nil {
			return err
		}
		q.Veiled = c.gm && c.flag("public") && foe.ID == 0 && foe != c.starter(foe.Origin.Shelf, foe.Name)
		v, book = c.oddsView(parties), c.book()
		q.Wearer = v.Seen(q.Wearer)
		q.Threat, err = c.threat(foe.Fresh(), q.Wearer)
		return err
	})
	if err != nil {
		return view.Reply{}, err
	}
	return c.compute(func() (view.Reply, error) {
		fittings, err := odds.Armours(book, q.Threat, q.Wearer)
		if err != nil {
			return view.Reply{}, err
		}
		return v.ArmourRanking(q, fittings)
	})
}

// threat returns the round that "with" and "count" describe.
func (c *call) threat(foe, wearer *rules.Creature) (t odds.Threat, err error) {
	book := c.book()
	t = odds.Threat{Foe: foe, Count: max(1, c.number("count"))}
	rolled, bursts := book.Rolled(foe), odds.Bursts(book, foe)
	var with string
	switch {
	case c.has("with"):
		armed, err := book.PickAttack(foe, c.text("with"))
		if err != nil {
			return t, err
		}
		if armed.Save == nil {
			with = armed.Name
			break
		}
		i := slices.IndexFunc(bursts, func(k *rules.Known) bool { return k.Name == armed.Base })
		if i < 0 {
			return t, refusal.Newf("%s deals no damage, so armour makes no difference to it. Choose another in `with`.",
				armed.Name)
		}
		t.Burst = bursts[i]
		return t, nil
	case len(rolled) > 0:
		with, t.Other = rolled[0].Name, heaviest(bursts)
	case len(bursts) > 0:
		t.Burst = heaviest(bursts)
		return t, nil
	default:
		return t, refusal.Newf("%s has no attack to compare against. A GM can give it one with `/weapon add`.",
			foe.Name)
	}
	t.Plan, err = c.game().Plan(&combat.Attack{With: with}, foe, wearer)
	if err == nil {
		t.Plan.From(nil)
		t.Plan.Times = t.Count // the limit on a run of attacks is for one creature
	}
	return t, err
}

// heaviest returns the burst with the most damage, or nil.
func heaviest(bursts []*rules.Known) (most *rules.Known) {
	for _, burst := range bursts {
		if most == nil || burst.Attack.Damage.Sum().Mean() > most.Attack.Damage.Sum().Mean() {
			most = burst
		}
	}
	return most
}
