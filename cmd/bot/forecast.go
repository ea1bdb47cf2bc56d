package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"golang.org/x/term"

	"gambeson/internal/forecast"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// maxFightsHere is the limit on a GM's own machine, where nobody else is waiting.
const maxFightsHere = 100_000_000

// forecastRequest is what bot forecast was asked.
type forecastRequest struct {
	campaign, rules, bestiary string
	monsters, encounter       string
	party, ground, day        string
	balance                   string
	risk                      int
	compare, json             bool
	question                  forecast.Question
}

func choiceFlag[T ~string](flags *flag.FlagSet, name, about string, value *T, choices []T) {
	flags.Func(name, about+": "+names.Or(names.Strings(choices)), func(typed string) error {
		i, found := names.Find(typed, names.Strings(choices))
		if !found {
			return refusal.Newf("use %s", names.Or(names.Strings(choices)))
		}
		*value = choices[i]
		return nil
	})
}

func parseForecast(args []string) (*forecastRequest, error) {
	r, flags := new(forecastRequest), flag.NewFlagSet("bot forecast", flag.ContinueOnError)
	q := &r.question
	flags.StringVar(&r.campaign, "campaign", "", "the `file` from /campaign export, with the party in it")
	flags.StringVar(&r.rules, "rules", "", "a rules `file`, in place of the campaign's own rules")
	flags.StringVar(&r.bestiary, "bestiary", "", "a `file` of more monsters, in any format that /monster import reads")
	flags.StringVar(&r.monsters, "monsters", "", "the foes, as a `list`: \"Troll, 4 Goblin\"")
	flags.StringVar(&r.encounter, "encounter", "", "the `name` of a prepared encounter, in place of -monsters")
	flags.StringVar(&r.day, "day", "", "a `list` of prepared encounters and rests: \"Bridge, rest, Ford\"")
	flags.StringVar(&r.ground, "map", "", "a scene, the `name` of one of the campaign's maps, a size, or none")
	flags.IntVar(&q.Distance, "distance", 0, "the `feet` between the sides at the start; otherwise 30")
	flags.StringVar(&r.party, "party", "", "a `list` of who fights them; otherwise every living character")
	flags.BoolVar(&r.compare, "compare", false, "play it under every ruleset")
	flags.StringVar(&r.balance, "balance", "", "find how many of this `monster` make a fight of some -risk")
	flags.IntVar(&r.risk, "risk", 50, "the `chance` in a hundred that someone drops, for -balance")
	flags.BoolVar(&q.Rested, "rested", false, "the party starts unhurt, with nothing spent")
	flags.IntVar(&q.Fights, "fights", forecast.DefaultFights, "how many `times` to play it")
	flags.IntVar(&q.Area, "area", 0, "how many `foes` an area catches, with no map")
	choiceFlag(flags, "spend", "the `share` of its slots and uses that the party spends", &q.Spend, forecast.Spends)
	choiceFlag(flags, "targeting", "`whom` monsters attack", &q.Targeting, forecast.Targetings)
	choiceFlag(flags, "surprise", "the `side` that is surprised", &q.Surprised, forecast.Sides)
	seed := flags.Int64("seed", 0, "a `number` for other dice; the same one gives the same answer")
	flags.BoolVar(&r.json, "json", false, "print JSON, and not a table")
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	if flags.NArg() > 0 {
		return nil, refusal.Newf("bot forecast takes only options, and “%s” is none. Put a list in quotes: "+
			"-monsters \"Troll, 4 Goblin\"", flags.Arg(0))
	}
	q.Seed, q.Range = uint64(*seed), !r.compare && r.day == ""
	return r, r.check()
}

func (r *forecastRequest) check() error {
	switch q := &r.question; {
	case r.campaign == "":
		return refusal.Newf("Give the file from /campaign export: " +
			"bot forecast -campaign FILE -monsters \"Troll, 4 Goblin\"")
	case r.day != "" && (r.monsters+r.encounter+r.balance != "" || r.compare || q.Surprised != ""):
		return refusal.Newf("-day names all its fights. Leave out -monsters, -encounter, -balance, -compare " +
			"and -surprise.")
	case r.monsters != "" && r.encounter != "":
		return refusal.Newf("Give -monsters or -encounter, not both.")
	case r.monsters+r.encounter+r.balance+r.day == "":
		return refusal.Newf("Name the foes, like -monsters \"Troll, 4 Goblin\", or a prepared -encounter.")
	case r.compare && r.balance != "":
		return refusal.Newf("Give -compare or -balance, not both.")
	case q.Fights < forecast.MinFights || q.Fights > maxFightsHere:
		return refusal.Newf("-fights must be from %d to %d.", forecast.MinFights, maxFightsHere)
	case q.Area < 0 || q.Area > rules.MaxTargets:
		return refusal.Newf("-area must be from 1 to %d.", rules.MaxTargets)
	case r.risk < 1 || r.risk > 99:
		return refusal.Newf("-risk must be from 1 to 99.")
	}
	return nil
}

// runForecast answers with the fights that it has, if it is interrupted.
func runForecast(ctx context.Context, args []string, out io.Writer) error {
	r, err := parseForecast(args)
	if err != nil {
		return err
	}
	table, err := r.load()
	if err != nil {
		return err
	}
	q, err := table.ask(r)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	result, err := r.answer(ctx, table, q)
	if err != nil {
		return err
	}
	if r.json {
		return json.NewEncoder(out).Encode(result)
	}
	_, err = io.WriteString(out, view.ForecastTable(result))
	return err
}

func (r *forecastRequest) answer(
	ctx context.Context, table *offlineTable, q forecast.Question,
) (result view.Result, err error) {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		const eraseLine = "\r\x1b[K"
		q.Progress = new(forecast.Progress)
		stop := q.Progress.Report(time.Second/10, func(played, of int) {
			fmt.Fprint(os.Stderr, eraseLine, view.Progress(played, of))
		})
		defer fmt.Fprint(os.Stderr, eraseLine)
		defer stop()
	}
	switch {
	case r.day != "":
		legs, err := table.day(r.day, q)
		if err != nil {
			return result, err
		}
		result.Forecasts, err = forecast.Day(ctx, legs)
		return result, err
	case r.compare:
		result.Forecasts, err = forecast.Compare(ctx, q, forecast.EveryRuleset(q.Book)...)
	case r.balance != "":
		entry, err := table.entry(r.balance)
		if err != nil {
			return result, err
		}
		result.Forecast, _, err = forecast.Balance(ctx, q, entry, float64(r.risk)/100)
		if err != nil {
			return result, err
		}
		result.Count = result.Forecast.Count
	default:
		result.Forecast, err = forecast.Run(ctx, q)
	}
	return result, err
}
