package commands

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func tuneCommand() Command {
	return command("tune", "Change one number of the rules, and see what that does", rulesTune,
		text("name", "What to change").suggesting(suggestTunables).required(),
		list("value", "Its new value, or default").suggesting(suggestValues).required(),
	).forGM().with(slow)
}

// suggestTunables puts first those that count under the present ruleset, since not all fit in one list.
func suggestTunables(c *call, typed string) (choices []Choice) {
	b := c.book()
	var counting, idle []string
	for _, t := range rules.Tunables() {
		if t.CountsIn(b) {
			counting = append(counting, t.Name)
		} else {
			idle = append(idle, t.Name)
		}
	}
	for _, name := range names.Suggest(tunableName(typed), append(counting, idle...), view.MaxChoices) {
		t, _ := rules.FindTunable(name) // it is one of theirs
		choices = append(choices, Choice{c.view().TunableChoice(t), name})
	}
	return choices
}

// tunableName takes the name out of a suggestion's label.
func tunableName(typed string) string {
	name, _, _ := strings.Cut(typed, view.IsNow)
	return name
}

func suggestValues(c *call, typed string) []Choice {
	t, err := rules.FindTunable(tunableName(c.Options["name"]))
	if err != nil {
		return nil
	}
	var choices []Choice
	if _, err := c.book().Rules.Tune(t, typed); err == nil && !slices.Contains(t.Words, typed) &&
		typed != rules.Default {
		choices = append(choices, Choice{typed, typed})
	}
	choices = append(choices, suggestFrom(typed, t.Words)...)
	return append(choices, Choice{c.view().DefaultChoice(t), rules.Default})
}

func rulesTune(c *call) (view.Reply, error) {
	t, err := rules.FindTunable(tunableName(c.text("name")))
	if err != nil {
		return view.Reply{}, err
	}
	value := c.text("value")
	if strings.HasPrefix(value, rules.Default+" (") { // a suggestion's label
		value = rules.Default
	}
	return c.changeRules(
		func(r rules.Rules) (rules.Rules, error) { return r.Tune(t, value) },
		func(v view.View, change view.RulesChange) view.Reply { return v.Tuned(t, change) },
	)
}

// changeRules commits an edit of the rules, and only then works out what it does, so that the writer does not wait for
// that.
func (c *call) changeRules(
	edit func(rules.Rules) (rules.Rules, error), word func(view.View, view.RulesChange) view.Reply,
) (view.Reply, error) {
	var (
		v      view.View
		change view.RulesChange
	)
	reply, err := c.write(func() (view.Reply, error) {
		change.Before = c.book()
		next, err := edit(change.Before.Rules)
		err = cmp.Or(err, c.needGM())
		if err != nil {
			return view.Reply{}, err
		}
		if err := c.needUnused(change.Before.With(next)); err != nil {
			return view.Reply{}, err
		}
		c.tx.Settings().Rules = next
		v, change.After = c.view(), c.book()
		return word(v, change), nil
	})
	if err != nil || reply.Summary == "" {
		return reply, err
	}
	change.SampleRound = c.trial(change)
	return c.offerRetrial(word(v, change)), nil
}

// needUnused refuses another book if it lacks something that a creature has.
func (c *call) needUnused(next *rules.Book) error {
	uses := c.tx.Uses(c.book().WithdrawnBy(next))
	if len(uses) == 0 {
		return nil
	}
	var users []view.User
	for _, use := range uses {
		if use.What == uses[0].What {
			users = append(users, view.User{Name: use.Who, Filed: use.Filed})
		}
	}
	return view.InUse(uses[0].What, users)
}

// trial sends one monster's round at each character, under the rules as they were and as they are.
// The change stands without it, so whatever cannot be worked out is left out.
func (c *call) trial(change view.RulesChange) (trial view.SampleRound) {
	var party []*rules.Creature
	err := c.read(func() error {
		characters := c.listed(isCharacter)
		party = c.tx.Creatures(characters[:min(len(characters), view.MaxTried)])
		for i := range party {
			party[i] = c.view().Seen(party[i])
		}
		trial.Foe, trial.Others = c.sampleFoe(), len(characters)-len(party)
		return nil
	})
	if err != nil || len(party) == 0 {
		return view.SampleRound{}
	}
	leave, err := c.queueFor(c.heavy)
	if err != nil {
		return view.SampleRound{}
	}
	defer leave()
	game := &combat.Game{Book: change.After, Table: &combat.Memory{}}
	attack := &combat.Attack{With: change.After.Rolled(trial.Foe)[0].Name, Ally: new(false)}
	if plan, err := game.Plan(attack, trial.Foe, nil); err == nil {
		trial.Rows = odds.Changes(change.Before, change.After, plan, trial.Foe, party)
	}
	return trial
}

// sampleFoe returns the strongest monster on the table whose numbers everyone may see, or else an ogre.
func (c *call) sampleFoe() *rules.Creature {
	v, book := c.view(), c.book()
	monsters := slices.DeleteFunc(c.tx.Creatures(c.listed(isMonster)), func(m *rules.Creature) bool {
		return m.Hidden || !v.SeesDefenceOf(m) || len(book.Rolled(m.Fresh())) == 0
	})
	if len(monsters) == 0 {
		return c.starter(c.shelf(), "ogre").Fresh()
	}
	return slices.MaxFunc(monsters,
		func(a, b *rules.Creature) int { return cmp.Or(cmp.Compare(a.CR, b.CR), a.MaxHP-b.MaxHP) }).Fresh()
}
