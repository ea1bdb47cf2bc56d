package commands

import (
	"gambeson/internal/odds"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func publicOption() Option { return flag("public", "Post it for everyone") }

func oddsCommand() Group {
	return bare(command("odds", "The exact odds of an attack, without making it", asking(askAttack, attackOdds),
		append(attackOptions(anyone), publicOption())...).with(slow))
}

func rulesCompareCommand() Command {
	return command("compare", "One attack under every ruleset", asking(askAttack, rulesetOdds),
		creatureOption("attacker", "Who attacks", anyone).required(),
		creatureOption("target", "Who is attacked", anyone).required(),
		savedAttack("with", "A saved attack", "attacker", anyone, (*rules.Book).Rolled), publicOption(),
	).with(slow)
}

// asking reads a question from a snapshot, and answers it once the snapshot is closed.
func asking(
	ask func(*call) (view.Question, error), answer func(view.View, *rules.Book, view.Question) (view.Reply, error),
) runner {
	return func(c *call) (view.Reply, error) {
		var (
			q view.Question
			v view.View
			r *rules.Book
		)
		err := c.read(func() (err error) {
			q, err = ask(c)
			v, r = c.oddsView(q), c.book()
			return err
		})
		if err != nil {
			return view.Reply{}, err
		}
		return c.compute(func() (view.Reply, error) { return answer(v, r, q) })
	}
}

func (c *call) oddsView(q view.Question) view.View {
	return c.view().PrivateIf(!c.flag("public")).About(q.Attacker, q.Target)
}

// needOpenness refuses odds that would give away what secrecy hides.
func (c *call) needOpenness(q view.Question) error {
	switch {
	case c.oddsView(q).SeesDefenceOf(q.Attacker, q.Target):
		return nil
	case c.gm:
		return refusal.Newf("Secrecy is `all`, and posting these odds would give a monster's numbers away. Leave " +
			"`public` out.")
	}
	return refusal.Newf("The GM keeps monsters' numbers secret here, and odds would give them away. Ask your GM, or " +
		"compare two characters.")
}

func askAttack(c *call) (q view.Question, err error) {
	q.Attacker, q.Target, err = c.parties()
	if err != nil {
		return q, err
	}
	if err := c.needOpenness(q); err != nil {
		return q, err
	}
	v := c.oddsView(q)
	q.Attacker, q.Target = v.Seen(q.Attacker), v.Seen(q.Target)
	a, err := c.describedAttack(q.Attacker, q.Target)
	if err != nil {
		return q, err
	}
	g := c.game()
	g.Blind = !c.gm || c.flag("public")
	q.Plan, err = g.Plan(a, q.Attacker, q.Target)
	if err != nil {
		return q, err
	}
	q.Plan.Spent = g.Spent(q.Attacker, q.Target)
	q.Plan.IgnoresHP = q.Plan.Swings() > 1 && !v.SeesHPOf(q.Target)
	if way := q.Plan.Way(); way != nil {
		q.From = new(way.To)
		q.Plan.From(q.From)
	} else if q.Plan.OutOfReach() {
		q.OutOfReach = true
		q.Plan.From(nil)
	}
	q.Plan.Fix()
	return q, nil
}

func attackOdds(v view.View, r *rules.Book, q view.Question) (view.Reply, error) {
	o, err := odds.Of(r, q.Plan, q.Attacker, q.Target)
	if err != nil {
		return view.Reply{}, err
	}
	return v.Odds(q, o)
}

func rulesetOdds(v view.View, r *rules.Book, q view.Question) (view.Reply, error) {
	matchups, err := odds.Rulesets(r, q.Plan, q.Attacker, q.Target)
	if err != nil {
		return view.Reply{}, err
	}
	return v.RulesetRanking(q, matchups)
}
