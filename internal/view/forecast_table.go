package view

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"gambeson/internal/forecast"
)

// ForecastTable sets out a result's forecast, or its several, as plain text for a terminal.
func ForecastTable(r Result) string {
	all := r.Forecasts
	if all == nil {
		all = []*forecast.Forecast{r.Forecast}
	}
	if all[0].Encounter != "" {
		return dayTable(all)
	}
	var out strings.Builder
	q := all[0].Question()
	fmt.Fprintln(&out, sidesWords(q))
	if r.Forecast != nil {
		fmt.Fprintln(&out, forecastVerdict(r.Forecast))
	}
	table := tabwriter.NewWriter(&out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "\nrules\twin\twipe\tdraw\tsomeone drops\tsomeone dies\trounds")
	for _, f := range all {
		label := string(f.Ruleset)
		if f.Tuned {
			label += ", tuned"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%.1f\n", label,
			percent(f.Win)+margin(f, f.Win), percent(f.Wipe)+margin(f, f.Wipe),
			percent(f.Draw), percent(f.AnyDown), percent(f.AnyDeath), f.MeanRounds)
	}
	if f := r.Forecast; f != nil {
		fmt.Fprintln(table, "\nparty\tdrops\tdies\tHP lost")
		for _, c := range f.Characters {
			fmt.Fprintf(table, "%s\t%s\t%s\t%.1f of %d\n", c.Name, percent(c.Down), percent(c.Dead), c.MeanHPLost, c.HP)
		}
		fmt.Fprintln(table, "\nmonsters\tdamage a fight")
		for _, t := range f.Threats {
			fmt.Fprintf(table, "%d × %s\t%.1f\n", t.Count, t.Name, t.MeanDamage)
		}
		fmt.Fprintf(table, "stopped by armour\t%.1f\n", f.MeanStopped)
	}
	_ = table.Flush() // a Builder takes everything
	notes := rangeLines(all[0])
	if r.Forecast != nil {
		notes = append(notes, spentWords(r.Forecast))
	}
	fights := thousands(all[0].Fights) + " fights; ± is the 95% margin."
	notes = append(notes, budgetWords(q), fights, assumptions(all[0]))
	return out.String() + tableNotes(all[0], notes...)
}

// tableNotes closes a table with some lines, and then what a forecast could not do.
func tableNotes(f *forecast.Forecast, notes ...string) string {
	notes = append(notes, caveats(f)...)
	if len(f.LeftOut) > 0 {
		notes = append(notes, "Not played: "+commas(f.LeftOut...)+".")
	}
	return "\n" + strings.Join(nonEmpty(notes...), "\n") + "\n"
}

func dayTable(all []*forecast.Forecast) string {
	var out strings.Builder
	day := wholeDay(all)
	fmt.Fprintln(&out, dayVerdict(day))
	table := tabwriter.NewWriter(&out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "\nfight\treached\twin\twipe\tsomeone drops\tafterwards")
	for _, f := range all {
		if f.Fights == 0 {
			fmt.Fprintf(table, "%s\tnever\n", f.Encounter)
			continue
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n", f.Encounter,
			percent(f.Reached), percent(f.Win), percent(f.Wipe), percent(f.AnyDown), leftWords(f))
	}
	_ = table.Flush() // a Builder takes everything
	return out.String() + tableNotes(day, thousands(day.Fights)+" days.", dayAssumptions(day.Question()))
}
