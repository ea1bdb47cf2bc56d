package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/forecast"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/view/chart"
)

// The actions of forecasts and prepared encounters.
const (
	ShowFight          Action = "show-one"    // the ticket of the fight that was kept
	OfferRetrial       Action = "retrial"     // the entry that changed the rules
	ChooseRetrial      Action = "retrial-of"  // the same
	ClearDefeated      Action = "clear-field" // the lowest and the highest ID among them
	forecastPNG               = "forecast.png"
	maxCharactersShown        = 8
)

// forecastVerdict says in words how a fight is likely to go, as "Deadly: someone dies in 1 fight of 4".
func forecastVerdict(f *forecast.Forecast) string {
	word, _, why := judge(f)
	return word + doubtMark(f) + ": " + why
}

// doubtMark follows a verdict that leaves out something which could kill or disable.
func doubtMark(f *forecast.Forecast) string {
	if len(f.Doubts) == 0 {
		return ""
	}
	return ", but in doubt"
}

func judge(f *forecast.Forecast) (word string, colour int, why string) {
	switch {
	case f.Wipe >= 0.9:
		return "Hopeless", red, "the party is wiped out in " + frequency(f.Wipe)
	case f.Draw >= 0.5:
		return "Stalemate", grey, "neither side can finish it in " + frequency(f.Draw)
	case f.Wipe >= 0.1 && f.Wipe >= f.AnyDeath:
		return "Deadly", red, "the party is wiped out in " + frequency(f.Wipe)
	case f.AnyDeath >= 0.1:
		return "Deadly", red, "someone dies in " + frequency(f.AnyDeath)
	case f.AnyDown >= 0.5:
		return "Hard", orange, "someone drops in " + frequency(f.AnyDown)
	case f.AnyDown >= 0.1:
		return "Testing", blue, "someone drops in " + frequency(f.AnyDown)
	case f.AnyDown > 0:
		return "Easy", green, "someone drops in " + frequency(f.AnyDown)
	}
	return "Safe", green, "nobody dropped in " + thousands(f.Fights) + " fights"
}

// frequency words a chance above 0 as a count of fights.
func frequency(chance float64) string {
	rounded := func(odds float64) int {
		unit := math.Pow(10, max(0, math.Floor(math.Log10(odds))-1))
		return int(math.Round(odds/unit) * unit)
	}
	switch {
	case chance == 1:
		return "every fight"
	case chance >= 0.94:
		out := rounded(1 / (1 - chance))
		return "all but 1 fight of " + thousands(out)
	case chance >= 0.47 && chance <= 0.53 || chance < 0.36:
		return "1 fight of " + thousands(rounded(1/chance))
	}
	return fmt.Sprintf("%.0f fights of 10", 10*chance)
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

// chance rounds to a whole percent, except near the ends.
func chance(share float64) string {
	if share < 0.0095 || share > 0.99 {
		return percent(share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

func withMargin(f *forecast.Forecast, share float64) string {
	return bold(percent(share)) + margin(f, share)
}

func margin(f *forecast.Forecast, share float64) string {
	return fmt.Sprintf(" ± %.1f", max(0.1, 100*f.Margin(share)))
}

// sidesWords names both sides, in plain text.
func sidesWords(q forecast.Question) string {
	return few(creatureNames(q.Party), 5) + " against " + foeWords(q.Monsters)
}

func foeWords(monsters []*rules.Creature) string {
	var troops []campaign.Troop
	for _, m := range monsters {
		i := slices.IndexFunc(troops, func(t campaign.Troop) bool { return t.Name == forecast.Troop(m) })
		switch {
		case m.HP == 0:
		case i < 0:
			troops = append(troops, campaign.Troop{Name: forecast.Troop(m), Count: 1})
		default:
			troops[i].Count++
		}
	}
	return few(names.Of(troops, campaign.Troop.String), 6)
}

// assumptions says in one line of plain text how the fights were played.
func assumptions(f *forecast.Forecast) string {
	q := f.Question()
	all := []string{capital(groundWords(f))}
	switch {
	case q.Area > 0:
		all = append(all, "everyone reaches everyone, nobody moves, and an area catches "+number(q.Area))
	case q.Mapless():
		all = append(all, "everyone reaches everyone, nobody moves, and an area catches by its size")
	}
	all = append(all, conduct(q))
	if q.Surprised == forecast.Party {
		all = append(all, "the party is surprised")
	} else if q.Surprised != "" {
		all = append(all, "the "+string(q.Surprised)+" are surprised")
	}
	return strings.Join(all, "; ") + "."
}

// groundWords says in plain text where the fights were played.
func groundWords(f *forecast.Forecast) string {
	ground := "on the map " + names.Clip(f.Map, 40)
	switch f.Map {
	case "":
		return "with no map"
	case forecast.OpenField:
		ground = "on the open field"
	}
	if f.Distance == 0 {
		return ground + ", as they stand"
	}
	return ground + ", from " + number(f.Distance) + " ft"
}

// conduct says how the sides were played.
func conduct(q forecast.Question) string {
	targets := map[forecast.Targeting]string{
		forecast.Careless: "go for the nearest", forecast.Weakest: "go for the weakest",
	}[q.Targeting]
	share := map[forecast.Spend]string{forecast.SpendHalf: "half its", forecast.SpendNone: "none of its"}[q.Spend]
	party := "may spend " + cmp.Or(share, "all its") + " slots and uses"
	if q.Rested {
		party = "is rested and " + party
	}
	return "monsters " + cmp.Or(targets, "pick targets at random") + "; the party " + party
}

// caveats are the lines of plain text on what a forecast could not do.
func caveats(f *forecast.Forecast) (lines []string) {
	if asked := f.Question().Fights; f.Fights < asked {
		lines = append(lines, "It was stopped after "+thousands(f.Fights)+" of the "+thousands(asked)+" fights.")
	}
	if len(f.Doubts) > 0 {
		lines = append(lines, "It may be much worse. Not played, and able to kill or disable: "+few(f.Doubts, 6)+".")
	}
	if len(f.Harmless) > 0 {
		lines = append(lines, "No weapon or cantrip to fight with: "+few(f.Harmless, 6)+".")
	}
	return lines
}

// budgetWords says what fifth edition would have called a fight, or nothing if it has no word for it.
func budgetWords(q forecast.Question) string {
	difficulty, xp := q.Budget()
	if difficulty == "" {
		return ""
	}
	unit := " XP"
	if q.Book.General.Budget.Multiplies {
		unit = " adjusted XP"
	}
	return "The XP budget would call it " + string(difficulty) + bracket(thousands(xp)+unit) + "."
}

func (v View) forecastCard(title string, colour int, f *forecast.Forecast, footer string) *card {
	q := f.Question()
	card := &card{title: title, colour: colour}
	card.footer = []string{assumptions(f), dotted(thousands(f.Fights)+" fights"+footer, "± is the 95% margin")}
	sides := esc(sidesWords(q))
	if q.Begun != nil {
		sides += ", from where the fight now stands"
	}
	card.add(sides)
	return card
}

// caveat closes a card with what was not played. A long list runs over several lines, each of which fits a field.
func (c *card) caveat(f *forecast.Forecast) {
	const namesInLine = 10
	c.tail = names.Of(caveats(f), func(line string) string { return "⚠️ " + esc(line) })
	var lines []string
	for chunk := range slices.Chunk(f.LeftOut, namesInLine) {
		lines = append(lines, esc(strings.Join(chunk, ", ")))
	}
	c.section("Not played", lines...)
}

// Forecast shows how one fight is likely to go. ticket is for its Show one.
func (v View) Forecast(f *forecast.Forecast, ticket int64) (Reply, error) {
	_, colour, _ := judge(f)
	card := v.forecastCard(forecastVerdict(f), colour, f, " · "+v.rulesFooter())
	showForecast(card, f)
	return v.withForecast(card, f, ticket, func() ([]byte, error) {
		foes := names.Clip(foeWords(f.Question().Monsters), 60)
		return chart.Shares("How it ends", thousands(f.Fights)+" fights under the "+string(f.Ruleset)+" rules",
			endingsPanel(chart.Stack{Label: foes, Text: "win " + chance(f.Win), Shares: endings(f)}),
			charactersPanel(f))
	})
}

func (v View) withForecast(card *card, f *forecast.Forecast, ticket int64, draw func() ([]byte, error)) (Reply, error) {
	card.caveat(f)
	r := v.reply(card)
	r.Result.Forecast = f
	r.offer(plainButton("Show one", tap(ShowFight, ticket)))
	png, err := draw()
	r.illustrate(forecastPNG, forecastVerdict(f)+". "+endingWords(f)+".", png)
	return r, err
}

func endingWords(f *forecast.Forecast) string {
	return fmt.Sprintf("Win %s, wipe %s, someone drops %s, someone dies %s",
		chance(f.Win), chance(f.Wipe), chance(f.AnyDown), chance(f.AnyDeath))
}

func showForecast(card *card, f *forecast.Forecast) {
	outcomes := dotted("Win "+withMargin(f, f.Win), "wipe "+withMargin(f, f.Wipe))
	if f.Draw > 0 {
		outcomes = dotted(outcomes, "draw "+percent(f.Draw))
	}
	card.paragraph(
		outcomes,
		dotted(tenths(f.MeanRounds)+" rounds", "someone drops "+chance(f.AnyDown), "someone dies "+chance(f.AnyDeath)),
		budgetWords(f.Question()),
	)
	card.section("As the monsters are played", rangeLines(f)...)
	const mostLines = 20
	var lines []string
	for _, c := range mostAtRisk(f.Characters, mostLines) {
		loses := fmt.Sprintf("loses %.0f of %d HP", c.MeanHPLost, c.HP)
		lines = append(lines, bold(esc(shortName(c.Name, 30)))+" "+dotted("drops "+chance(c.Down), deathRisk(c), loses))
	}
	if len(f.Characters) > mostLines {
		lines = append(lines, "The rest are safer.")
	}
	card.section("The party", append(lines, spentWords(f))...)
	card.section("The harm", harmLines(f)...)
}

// rangeLines are plain text, and there are none unless both ends of the range were played.
func rangeLines(f *forecast.Forecast) []string {
	if f.Careless == nil || f.Cruel == nil {
		return nil
	}
	line := func(label string, o *forecast.Outcome) string {
		return label + ": " + dotted("wipe "+chance(o.Wipe), "drop "+chance(o.AnyDown), "death "+chance(o.AnyDeath))
	}
	return []string{line("Careless", f.Careless), line("Cruel", f.Cruel)}
}

// spentWords is empty for a party that has nothing to spend.
func spentWords(f *forecast.Forecast) string {
	var spent []string
	if s := f.Spent; s.OfSlots > 0 {
		spent = append(spent, fmt.Sprintf("%.1f of %s", s.Slots, count(s.OfSlots, "slot")))
	}
	if s := f.Spent; s.OfUses > 0 {
		spent = append(spent, fmt.Sprintf("%.1f of %s", s.Uses, count(s.OfUses, "limited use")))
	}
	if spent == nil {
		return ""
	}
	return "It spends " + and(spent) + "."
}

// deathRisk is empty for a character who never died.
func deathRisk(c forecast.Character) string {
	if c.Dead == 0 {
		return ""
	}
	return "dies " + chance(c.Dead)
}

// mostAtRisk keeps the party's own order, unless there are too many to show.
func mostAtRisk(all []forecast.Character, most int) []forecast.Character {
	if len(all) <= most {
		return all
	}
	byRisk := func(a, b forecast.Character) int { return int(1e6 * (b.Down - a.Down)) }
	return slices.SortedStableFunc(slices.Values(all), byRisk)[:most]
}

func harmLines(f *forecast.Forecast) (lines []string) {
	var total float64
	for _, t := range f.Threats {
		total += t.MeanDamage
	}
	for _, t := range f.Threats[:min(len(f.Threats), 5)] {
		name := bold(esc(names.Clip(campaign.Troop{Name: t.Name, Count: t.Count}.String(), 40)))
		line := fmt.Sprintf("%s %.0f damage a fight", name, t.MeanDamage)
		if len(f.Threats) > 1 && total > 0 {
			line += bracket(chance(t.MeanDamage / total))
		}
		lines = append(lines, line)
	}
	if f.MeanStopped > 0 {
		stopped := chance(f.MeanStopped / (f.MeanStopped + total))
		lines = append(lines, fmt.Sprintf("Armour stops %.0f more: %s of all that lands.", f.MeanStopped, stopped))
	}
	return lines
}

func endings(f *forecast.Forecast) []float64 {
	return []float64{f.CleanWin, f.Win - f.CleanWin, f.Wipe, f.Draw}
}

// endingsPanel has a key for draws only if there are any.
func endingsPanel(stacks ...chart.Stack) chart.Panel {
	keys := []chart.Key{
		{Tone: chart.Good, Label: "Win, nobody drops"},
		{Tone: chart.Bad, Label: "Win, someone drops"},
		{Tone: chart.Worst, Label: "Wipe"},
	}
	if slices.ContainsFunc(stacks, func(s chart.Stack) bool { return s.Shares[len(keys)] > 0 }) {
		keys = append(keys, chart.Key{Tone: chart.Neutral, Label: "Draw"})
	}
	return chart.Panel{Keys: keys, Stacks: stacks}
}

func charactersPanel(f *forecast.Forecast) chart.Panel {
	p := chart.Panel{Heading: "Who drops"}
	p.Keys = []chart.Key{{Tone: chart.Bad, Label: "Drops, and lives"}, {Tone: chart.Worst, Label: "Dies"}}
	for _, c := range mostAtRisk(f.Characters, maxCharactersShown) {
		text := commas(chance(c.Down), deathRisk(c))
		p.Stacks = append(p.Stacks, chart.Stack{Label: c.Name, Text: text, Shares: []float64{c.Down - c.Dead, c.Dead}})
	}
	return p
}

// rulesetLabels names each of the forecasts of one fight under several rules.
// The first that has the ruleset in force is the one in use.
func rulesetLabels(all []*forecast.Forecast, inUse rules.Ruleset) (labels []string, current int) {
	current = slices.IndexFunc(all, func(f *forecast.Forecast) bool { return f.Ruleset == inUse })
	for i, f := range all {
		label := capital(f.Ruleset)
		if i == current {
			label += " (in use)"
		} else if f.Ruleset == inUse {
			label += " (untuned)"
		}
		labels = append(labels, label)
	}
	return labels, current
}

// RulesForecast shows one fight under each ruleset.
func (v View) RulesForecast(all []*forecast.Forecast) (Reply, error) {
	labels, current := rulesetLabels(all, v.book.Ruleset())
	now := all[current]
	plain := all[slices.IndexFunc(all, func(f *forecast.Forecast) bool { return f.Ruleset == rules.Plain })]
	word, _, _ := judge(now)
	title := word + " under the " + string(now.Ruleset) + " rules"
	if now != plain {
		title += ", " + comparison(now, plain) + " plain fifth edition"
	}
	return v.sideBySide(title+doubtMark(now), "One fight, under each ruleset", all, labels, current)
}

// Retrial shows a prepared encounter before a change of the rules, and now.
func (v View) Retrial(name string, before, now *forecast.Forecast) (Reply, error) {
	title := esc(name) + " is now " + comparison(now, before) + " before"
	both := []*forecast.Forecast{before, now}
	return v.sideBySide(title, "Before the change, and now", both, []string{"Before", "Now"}, 1)
}

// comparison goes by the chance of a wipe, then of a drop, then by the hit points lost.
// What is within the margin is the same.
func comparison(f, other *forecast.Forecast) string {
	apart := func(a, b float64) float64 {
		if math.Abs(a-b) <= max(0.02, f.Margin(a)+other.Margin(b)) {
			return 0
		}
		return a - b
	}
	gap := cmp.Or(apart(f.Wipe, other.Wipe), apart(f.AnyDown, other.AnyDown), apart(f.ShareLost(), other.ShareLost()))
	switch {
	case gap > 0:
		return "harder than"
	case gap < 0:
		return "easier than"
	}
	return "much the same as"
}

func (v View) sideBySide(title, heading string, all []*forecast.Forecast, labels []string, current int) (Reply, error) {
	_, colour, _ := judge(all[current])
	card := v.forecastCard(title, colour, all[current], " each")
	card.add(budgetWords(all[current].Question()))
	var stacks []chart.Stack
	var alt []string
	for i, f := range all {
		card.paragraph(
			bold(labels[i])+" · "+forecastVerdict(f),
			dotted("Win "+withMargin(f, f.Win), "drop "+chance(f.AnyDown), "death "+chance(f.AnyDeath)),
			dotted(fmt.Sprintf("%.1f rounds", f.MeanRounds), chance(f.ShareLost())+" of the party's HP lost"),
		)
		text := "win " + chance(f.Win) + ", drop " + chance(f.AnyDown)
		stacks = append(stacks, chart.Stack{Label: labels[i], Text: text, Shares: endings(f), Marked: i == current})
		alt = append(alt, labels[i]+": "+endingWords(f)+".")
	}
	card.caveat(all[current])
	r := v.reply(card)
	r.Result.Forecasts = all
	subtitle := thousands(all[0].Fights) + " fights each, on the same dice"
	png, err := chart.Shares(heading, subtitle, endingsPanel(stacks...))
	r.illustrate(forecastPNG, strings.Join(alt, " "), png)
	return r, err
}

// Balance shows how many of a monster make a fight of some risk.
func (v View) Balance(
	f *forecast.Forecast, monster string, risk float64, trials []forecast.Risk, ticket int64,
) (Reply, error) {
	_, colour, _ := judge(f)
	count := func(n int) string { return number(n) + " × " + monster }
	card := v.forecastCard(esc(count(f.Count))+" · "+forecastVerdict(f), colour, f, " · "+v.rulesFooter())
	at := slices.IndexFunc(trials, func(t forecast.Risk) bool { return t.Count == f.Count })
	var near []string
	for _, t := range trials[max(0, at-1):min(len(trials), at+2)] {
		drops := chance(t.AnyDown)
		if t.Count == f.Count {
			drops = bold(drops)
		}
		near = append(near, drops+" with "+number(t.Count))
	}
	card.paragraph("You asked for a " + chance(risk) + " chance that someone drops. It is " + and(near) + ".")
	if at == 0 && f.Count == 1 && f.AnyDown > risk+0.1 {
		card.add("Even one is too many: choose a weaker monster.")
	}
	if at == len(trials)-1 && f.AnyDown < risk-0.1 {
		card.add("No number that fits in a fight is enough: choose a stronger monster.")
	}
	showForecast(card, f)
	panel := chart.Panel{Keys: []chart.Key{{Tone: chart.Bad, Label: "Someone drops"}}}
	for _, t := range trials[max(0, at-3):min(len(trials), at+4)] {
		stack := chart.Stack{Label: count(t.Count), Text: chance(t.AnyDown), Shares: []float64{t.AnyDown}}
		if t.Count == f.Count {
			stack.Label, stack.Marked = stack.Label+" (nearest)", true
		}
		panel.Stacks = append(panel.Stacks, stack)
	}
	r, err := v.withForecast(card, f, ticket, func() ([]byte, error) {
		return chart.Shares("The chance that someone drops", "You asked for "+chance(risk), panel)
	})
	r.Result.Count = f.Count
	return r, err
}

// Progress is what stands in for a forecast that is still being played.
func Progress(played, of int) string {
	if played == 0 {
		return meter(played, of) + " Getting ready…"
	}
	return meter(played, of) + " " + thousands(played) + " of " + thousands(of) + " fights played…"
}
