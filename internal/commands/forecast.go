package commands

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/forecast"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

const (
	// forecastTime is how long a forecast may run, and progressEvery how often it says how far it has got.
	forecastTime, progressEvery = 10 * time.Second, 2 * time.Second
	// forecastsAtOnce is how many servers' forecasts share the cores. Each server has one at a time.
	forecastsAtOnce = 3
	defaultRisk     = 50
)

func forecastCommands() Group {
	fight := []Option{troopsOption("The foes"),
		preparedOption("encounter", "Or a prepared encounter. With neither, this channel's fight as it stands")}
	how := []Option{
		several("party", "Who fights them, allied monsters too; otherwise every living character", anyone),
		flag("rested", "The party starts unhurt, with nothing spent"),
		integer("fights", "How many times to play it; otherwise 10,000, or 2,000 days",
			forecast.MinFights, forecast.MaxFights),
		mapOption("map"),
		integer("distance", "Feet between the sides at the start, where nobody is placed; otherwise 30",
			grid.Feet, forecast.MaxDistance),
		oneOf("spend", "How much of its slots and uses the party spends; otherwise all", forecast.Spends...),
		oneOf("targeting", "Whom monsters attack: the nearest (careless), any (spread, the default) or the weakest",
			forecast.Targetings...),
		integer("area", "Play with no map, where an area catches this many foes", 1, rules.MaxTargets),
	}
	day := append([]Option{
		list("encounters", "Prepared ones in order, with rest for a short rest: Bridge, rest, Ford").
			suggesting(suggestDay).required(),
	}, how...)
	how = append(how, oneOf("surprise", "The side that is surprised, and loses its first turn", forecast.Sides...))
	balance := []Option{
		entryOption("monster", "Which monster").required(),
		integer("risk", "The chance in a hundred that someone drops; otherwise 50", 1, 99),
		troopsOption("Any who come too"),
	}
	return Group{"forecast", "GMs: play a fight ten thousand times before you run it", []Command{
		command("fight", "How is this fight likely to go?", forecastFight,
			slices.Concat(fight, how)...).forGM().with(slow),
		command("rules", "The same fight under every ruleset", forecastRules,
			slices.Concat(fight, how)...).forGM().with(slow),
		command("balance", "How many of a monster make a fair fight?", forecastBalance,
			slices.Concat(balance, how)...).forGM().with(slow),
		command("day", "Several fights in a row, with wounds and slots carried over", forecastDay,
			day...).forGM().with(slow),
	}}
}

// forecaster plays a question's fights, and words the answer.
type forecaster = func(context.Context, view.View, forecast.Question) (view.Reply, error)

// forecast reads a question from a snapshot, and answers it in its turn once the snapshot is closed.
func (c *call) forecast(ask func() (forecast.Question, error), answer forecaster) (view.Reply, error) {
	var (
		q forecast.Question
		v view.View
	)
	err := c.read(func() (err error) {
		q, err = ask()
		v = c.view().Private()
		return err
	})
	if err != nil {
		return view.Reply{}, err
	}
	if c.Progress != nil {
		q.Progress = new(forecast.Progress)
		stop := q.Progress.Report(progressEvery, func(played, of int) { c.Progress(view.Progress(played, of)) })
		defer stop()
	}
	return c.inTurn(c.forecasts, func() (view.Reply, error) {
		ctx, cancel := context.WithTimeout(c.ctx, forecastTime)
		defer cancel()
		return answer(ctx, v, q)
	})
}

// question returns what the options say, short of the monsters.
func (c *call) question() (q forecast.Question, err error) {
	q = forecast.Question{Book: c.book(), Seed: c.Seed}
	q.Fights = cmp.Or(c.number("fights"), c.Fights, forecast.DefaultFights)
	q.Rested = c.flag("rested")
	if err := c.chooseGround(&q); err != nil {
		return q, err
	}
	setChoice(c, "spend", &q.Spend)
	setChoice(c, "targeting", &q.Targeting)
	setChoice(c, "surprise", &q.Surprised)
	if c.has("party") {
		q.Party, err = c.findTargets(c.text("party"))
		return q, err
	}
	q.Party = slices.DeleteFunc(c.tx.Creatures(c.listed(isCharacter)), (*rules.Creature).Out)
	if len(q.Party) == 0 {
		return q, refusal.Newf("There is no party: this campaign has no living character. Make some with " +
			"`/character create`.")
	}
	return q, nil
}

func (c *call) against(troops []campaign.Troop) (forecast.Question, error) {
	q, err := c.question()
	if err == nil {
		q.Monsters, err = c.muster(troops)
	}
	return q, err
}

// askFight reads the foes from a list, a prepared encounter or this channel's fight.
func (c *call) askFight() (q forecast.Question, err error) {
	switch {
	case c.has("monsters") && c.has("encounter"):
		return q, refusal.Newf("Give `monsters` or an `encounter`, not both. Leave one out.")
	case c.has("monsters"):
		return c.askTroops()
	case c.has("encounter"):
		return c.askPrepared(c.text("encounter"))
	}
	f, fighting := c.fight(c.Channel)
	if !fighting {
		return q, refusal.Newf("Which fight? This channel has none. Name the foes, like `monsters:Troll, 4 Goblin`, " +
			"or a prepared `encounter`.")
	}
	return c.askOngoing(f)
}

func (c *call) askTroops() (forecast.Question, error) {
	troops, err := c.troops()
	if err != nil {
		return forecast.Question{}, err
	}
	return c.against(troops)
}

func (c *call) askPrepared(typed string) (forecast.Question, error) {
	p, err := c.findPrepared(typed)
	if err != nil {
		return forecast.Question{}, err
	}
	return c.asPrepared(p)
}

// askOngoing takes a fight that has begun to be between those who are in it. Until then, the party may still be
// joining.
func (c *call) askOngoing(f combat.Fight) (forecast.Question, error) {
	q, err := c.question()
	joined := slices.DeleteFunc(slices.Clone(q.Party),
		func(member *rules.Creature) bool { return f.Creatures[member.ID] == nil })
	if f.Round > 0 && len(joined) > 0 && !c.has("party") {
		q.Party = joined
	}
	q.Economies = map[rules.ID]combat.Economy{}
	for _, place := range f.Order {
		m := f.Creatures[place.ID]
		q.Economies[m.ID] = *c.tx.Economy(m.ID)
		switch {
		case !m.IsMonster() || place.Lair || slices.Contains(q.Party, m):
		case m.IsSummoned() && m.Friendly:
			q.Party = append(q.Party, m)
		default:
			q.Monsters = append(q.Monsters, m)
		}
	}
	if f.Round > 0 {
		q.Begun = f.Encounter
	}
	c.asItLies(&q, f)
	return q, err
}

func forecastFight(c *call) (view.Reply, error) { return c.forecast(c.askFight, c.answerFight) }

func (c *call) answerFight(ctx context.Context, v view.View, q forecast.Question) (view.Reply, error) {
	q.Range = true
	f, err := forecast.Run(ctx, q)
	if err != nil {
		return view.Reply{}, err
	}
	ticket, err := c.keepTypical(v, f)
	if err != nil {
		return view.Reply{}, err
	}
	return v.Forecast(f, ticket)
}

func forecastRules(c *call) (view.Reply, error) {
	return c.forecast(c.askFight, func(ctx context.Context, v view.View, q forecast.Question) (view.Reply, error) {
		all, err := forecast.Compare(ctx, q, forecast.EveryRuleset(q.Book)...)
		if err != nil {
			return view.Reply{}, err
		}
		return v.RulesForecast(all)
	})
}

func forecastBalance(c *call) (view.Reply, error) {
	var entry *rules.Creature
	ask := func() (q forecast.Question, err error) {
		entry, err = c.findEntry(c.text("monster"))
		if err != nil {
			return q, err
		}
		if c.has("monsters") {
			return c.askTroops()
		}
		return c.question()
	}
	return c.forecast(ask, func(ctx context.Context, v view.View, q forecast.Question) (view.Reply, error) {
		risk := float64(cmp.Or(c.number("risk"), defaultRisk)) / 100
		q.Range = true
		f, trials, err := forecast.Balance(ctx, q, entry, risk)
		if err != nil {
			return view.Reply{}, err
		}
		ticket, err := c.keepTypical(v, f)
		if err != nil {
			return view.Reply{}, err
		}
		return v.Balance(f, entry.Name, risk, trials, ticket)
	})
}

func forecastDay(c *call) (view.Reply, error) {
	var legs []forecast.Leg
	ask := func() (q forecast.Question, err error) {
		if len(c.tx.AllPrepared()) == 0 {
			return q, errNonePrepared
		}
		legs, err = forecast.ParseDay(c.text("encounters"), preparedNames(c.tx.AllPrepared()))
		for i := 0; i < len(legs) && err == nil; i++ {
			legs[i].Question, err = c.askPrepared(legs[i].Encounter)
			legs[i].Fights = cmp.Or(c.number("fights"), forecast.DefaultDays)
		}
		return q, err
	}
	return c.forecast(ask, func(ctx context.Context, v view.View, q forecast.Question) (view.Reply, error) {
		legs[0].Progress = q.Progress
		all, err := forecast.Day(ctx, legs)
		if err != nil {
			return view.Reply{}, err
		}
		return v.DayForecast(all)
	})
}

// suggestDay completes the last name of a list.
func suggestDay(c *call, typed string) []Choice {
	cut := strings.LastIndexAny(typed, ",;") + 1
	all := preparedNames(c.tx.AllPrepared())
	if cut > 0 {
		all = append(all, forecast.RestWord)
	}
	return choicesOf(names.Of(names.Suggest(typed[cut:], all, view.MaxChoices),
		func(name string) string { return strings.TrimSpace(typed[:cut] + " " + name) }))
}

// retrial forecasts a prepared encounter under the rules as they were before a change, and as they are. With several,
// it asks which.
func retrial(c *call) (view.Reply, error) {
	var (
		all    []*campaign.Prepared
		before *rules.Book
	)
	err := c.read(func() error {
		all, before = c.tx.AllPrepared(), c.tx.BookBefore(c.tap.Args[0])
		if before == nil {
			return errStale
		}
		return nil
	})
	if err != nil {
		return view.Reply{}, err
	}
	name := c.chosen()
	switch {
	case name != "":
	case len(all) > 1:
		return view.RetrialMenu(c.tap.Args[0], all), nil
	case len(all) == 1:
		name = all[0].Name
	}
	ask := func() (forecast.Question, error) { return c.askPrepared(name) }
	return c.forecast(ask, func(ctx context.Context, v view.View, q forecast.Question) (view.Reply, error) {
		both, err := forecast.Compare(ctx, q, before, q.Book)
		if err != nil {
			return view.Reply{}, err
		}
		reply, err := v.Retrial(name, both[0], both[1])
		reply.Replaces = true
		return reply, err
	})
}

// offerRetrial adds the offer to a change of the rules that has been saved, if any encounter is prepared.
func (c *call) offerRetrial(reply view.Reply) view.Reply {
	_ = c.read(func() error { // the change stands without the offer
		if len(c.tx.AllPrepared()) > 0 {
			reply = view.OfferToRetry(reply, c.saved)
		}
		return nil
	})
	return reply
}

// typicalFights keeps what Show one will tell, for the latest forecasts. A forecast writes nothing, so a restart loses
// them.
type typicalFights struct {
	kept [256]atomic.Pointer[typicalFight]
	next atomic.Uint32
}

type typicalFight struct {
	ticket   int64
	guild    campaign.GuildID
	campaign campaign.ID
	reply    view.Reply
}

func (c *call) keepTypical(v view.View, f *forecast.Forecast) (ticket int64, err error) {
	// A forecast that was stopped still answers, and this fight is one that it has already finished once.
	story, err := f.Typical(context.WithoutCancel(c.ctx))
	if err != nil {
		return 0, err
	}
	fight := &typicalFight{rand.Int64(), c.Guild, *c.campaign, v.TypicalFight(story)}
	c.typical.kept[int(c.typical.next.Add(1))%len(c.typical.kept)].Store(fight)
	return fight.ticket, nil
}

func showFight(c *call) (view.Reply, error) {
	for i := range c.typical.kept {
		if fight := c.typical.kept[i].Load(); fight != nil && fight.ticket == c.tap.Args[0] && fight.guild == c.Guild &&
			fight.campaign == *c.campaign {
			return fight.reply, nil
		}
	}
	return view.Reply{}, refusal.Newf("That forecast's fights are no longer kept. Ask for the forecast again, and " +
		"press its Show one.")
}
