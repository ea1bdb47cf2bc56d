package view

import (
	"cmp"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// The actions by which the bot plays for a creature. They carry the encounter and its step.
const (
	PlayTurn   Action = "play-turn"
	PlayLegend Action = "play-legend" // and the creature
)

const playTurnLabel, playLegendLabel = "Play its turn", "Play legendary action"

// part is one move or action of a whole turn.
type part struct {
	who    *rules.Creature
	events []combat.Event
}

// partsOf divides a whole turn's events. ending are those that came as the turn passed.
func partsOf(events []combat.Event) (parts []part, ending []combat.Event) {
	for i, event := range events {
		began, isStart := event.(*combat.PartBegan)
		switch {
		case isStart && began.Who == nil:
			return parts, events[i+1:]
		case isStart:
			parts = append(parts, part{who: began.Who})
		case len(parts) > 0:
			parts[len(parts)-1].events = append(parts[len(parts)-1].events, event)
		}
	}
	return parts, nil
}

func (p part) isAttack() bool {
	return combat.OwnUse(p.events) == nil && len(ownSwings(p.events)) > 0
}

// isQuiet reports whether it is a use that touches nobody else, as Dodge is.
func (p part) isQuiet() bool {
	return combat.OwnUse(p.events) != nil && !slices.ContainsFunc(p.events, func(event combat.Event) bool {
		switch event.(type) {
		case *combat.Used, *combat.Gained, *combat.Reminded:
			return event.Subject() != p.who
		}
		return true
	})
}

// wholeTurn shows all that the bot did for a creature or a group.
func (v View) wholeTurn(p Played) Reply {
	parts, ending := partsOf(p.Events)
	var actors []*rules.Creature
	var events []combat.Event
	for _, part := range parts {
		events = append(events, part.events...)
		if !slices.Contains(actors, part.who) {
			actors = append(actors, part.who)
		}
	}
	card := &card{colour: orange, footer: []string{dotted("Played by the bot", v.rulesName())}}
	who := cmp.Or(shortName(combat.RefOf(p.Actor).Name, 40), "Nobody")
	if len(actors) > 1 {
		who = names.Clip(few(foldNames(actors), 3), 80)
		card.add(v.groupLines(parts)...)
	} else {
		card.add(v.sequenceLines(parts)...)
	}
	if p.Amended && v.showsRoll(ending) {
		card.section("As the turn passed", v.story(ending, nil)...)
	}
	summary := p.markAmended(dotted(who, v.turnVerdict(parts, events)))
	card.title = esc(summary)
	card.tail = v.firstBriefs(v.struck(events), 8)
	r := v.change(card, summary)
	r.offer(v.playButtons(p)...)
	return v.withRolls(events, r)
}

// WithNextTurn follows a whole turn with the mention of the next.
func (v View) WithNextTurn(r Reply, f Fight, p Played) Reply {
	_, ending := partsOf(p.Events)
	mention := v.NewTurn(f, Played{Entry: p.Entry, Events: v.told(ending)}) // the result's aside has the rest
	r.Then, r.Result.Encounter = append(r.Then, mention), mention.Result.Encounter
	return r
}

// struck lists those whom some events attacked, hurt or healed.
func (v View) struck(events []combat.Event) (all []*rules.Creature) {
	listed := len(combat.Find[*combat.Saved](events)) > 2 // their own lines say how they stand
	for _, event := range events {
		switch event.(type) {
		case *combat.Attacked, *combat.Hurt, *combat.Healed, *combat.DeathSaved:
		case *combat.Saved:
			if listed {
				continue
			}
		default:
			continue
		}
		c := event.Subject()
		if v.knowsOf(c) && !slices.Contains(all, c) {
			all = append(all, c)
		}
	}
	return all
}

// turnVerdict sums a turn up: what was used, and how the attacks went.
func (v View) turnVerdict(parts []part, events []combat.Event) string {
	var loud, quiet []string
	for _, part := range parts {
		switch used := combat.OwnUse(part.events); {
		case part.isQuiet():
			quiet = append(quiet, used.Name)
		case used != nil:
			loud = append(loud, used.Name)
		}
	}
	verdict := names.Clip(few(distinct(loud), 2), 80)
	swings := ownSwings(events)
	if len(swings) == 1 {
		// A bare "Dodged" would read as the Dodge action.
		verdict = dotted(cmp.Or(verdict, names.Clip(swings[0].Strike.Name, 40)), v.verdict(swings[0]))
	} else if len(swings) > 1 {
		verdict = dotted(verdict, v.tally(swings))
	}
	switch {
	case verdict != "" || quiet != nil:
		return cmp.Or(verdict, names.Clip(few(distinct(quiet), 2), 80))
	case len(combat.Find[*combat.DeathSaved](events)) > 0:
		return "a death save"
	case len(combat.Find[*combat.Moved](events)) > 0:
		return "on the move"
	}
	return "no action"
}

// sequenceLines tells one creature's parts in order. A run of attacks is told as one.
func (v View) sequenceLines(parts []part) (lines []string) {
	for i := 0; i < len(parts); i++ {
		run := parts[i]
		for ; run.isAttack() && i+1 < len(parts) && parts[i+1].isAttack(); i++ {
			run.events = slices.Concat(run.events, parts[i+1].events)
		}
		lines = append(lines, v.partHeading(run)...)
		if run.isAttack() {
			const screenful = 600 // on a phone. Working has the rest
			lines = append(lines, v.storyWithin(run.events, nil, screenful)...)
		} else if !run.isQuiet() || !combat.OwnUse(run.events).Everyone {
			lines = append(lines, v.story(run.events, nil)...)
		}
	}
	return lines
}

// partHeading says what a story leaves to its title.
func (v View) partHeading(p part) (lines []string) {
	if used := combat.OwnUse(p.events); used != nil {
		heading := "▸ " + bold(esc(useTitle(used))) + targetWords(p.events)
		if save := firstSave(p.events); save != nil && len(ownSwings(p.events)) == 0 {
			heading = dotted(heading, esc(saveWords(save)))
		}
		if used.Countered != "" {
			heading = dotted(heading, "countered")
		}
		return []string{heading}
	}
	if p.isAttack() {
		with := distinct(names.Of(ownSwings(p.events), func(e *combat.Attacked) string { return e.Strike.Name }))
		return []string{"▸ " + bold(esc(few(with, 3))) + targetWords(p.events)}
	}
	for _, e := range combat.Find[*combat.DeathSaved](p.events) {
		lines = append(lines, passMark(e.Passed)+shownName(e.Who)+"'s death save: "+checkWords(&e.Checked))
	}
	for _, e := range combat.Find[*combat.StaggerRegained](p.events) {
		lines = append(lines, shownName(e.Who)+" forfeits the "+e.Forfeit.Label()+" to recover.")
	}
	return lines
}

// targetWords names the target of some attacks, if they have just one. A story names each of several.
func targetWords(events []combat.Event) string {
	if targets := subjects[*combat.Attacked](events); len(targets) == 1 {
		return " → " + shownName(targets[0])
	}
	return ""
}

// groupLines tells a group's turn by kind and not by member: where they went, their attacks, and then the rest.
func (v View) groupLines(parts []part) []string {
	const mostNamed = 8
	var (
		movers       []*rules.Creature
		attacks      part
		onTheWay     []combat.Event
		others       []part
		quiet        []string
		quietlyUsing = map[string][]*rules.Creature{}
	)
	for _, p := range parts {
		switch {
		case p.isAttack():
			attacks.events = append(attacks.events, p.events...)
		case p.isQuiet():
			name := combat.OwnUse(p.events).Name
			quiet, quietlyUsing[name] = append(quiet, name), append(quietlyUsing[name], p.who)
		case combat.OwnUse(p.events) == nil && len(combat.Find[*combat.Moved](p.events)) > 0:
			if !slices.Contains(movers, p.who) && p.who.Seat.At != nil {
				movers = append(movers, p.who)
			}
			onTheWay = append(onTheWay, slices.DeleteFunc(slices.Clone(p.events), isMove)...)
		default:
			others = append(others, p)
		}
	}
	places := names.Of(movers, func(c *rules.Creature) string { return shownName(c) + " to " + placeWords(*c.Seat.At) })
	lines := append([]string{labelled("🏃 ", few(places, mostNamed))}, v.story(onTheWay, nil)...)
	lines = append(lines, v.sequenceLines(append([]part{attacks}, others...))...)
	for _, name := range distinct(quiet) {
		lines = append(lines, "▸ "+bold(esc(name))+": "+esc(few(foldNames(quietlyUsing[name]), mostNamed)))
	}
	return lines
}

func isMove(event combat.Event) bool {
	_, moved := event.(*combat.Moved)
	return moved
}

// playLegendButtons are for the first few legendary actions that are due.
func playLegendButtons(f combat.Fight, legends []*rules.Creature) (row buttons) {
	for _, c := range legends[:min(len(legends), maxInRow)] {
		t := turnTap(PlayLegend, f.Encounter, int64(c.ID))
		row = append(row, plainButton(whose(playLegendLabel, c, len(legends)), t))
	}
	return row
}
