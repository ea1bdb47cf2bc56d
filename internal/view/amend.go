package view

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// The values of these menus are options of /amend, written as a URL's query.

func amendment(label, detail string, options ...string) choice {
	values := url.Values{}
	for pair := range slices.Chunk(options, 2) {
		values.Set(pair[0], pair[1])
	}
	return choice{label, detail, values.Encode()}
}

// These may be in a value beside those options.
const (
	// OfferedTo is the id of the creature that the reaction was offered to.
	OfferedTo = "to"
	// Saver is the id of the creature whose save it is for.
	Saver = "saver"
	// EverySwing says that it is for all the attack rolls.
	EverySwing = "all"
)

// AmendMenu offers what the creatures that the caller controls could do about a play: what they were offered, their
// sneak attack, and a forgotten advantage or disadvantage. Where the bot does not know what a creature has,
// it adds the usual reactions and plain bonuses.
func (v View) AmendMenu(entry int64, events []combat.Event, controls func(*rules.Creature) bool) Reply {
	all := v.offeredChoices(events, controls)
	var modes []choice
	swings := combat.Find[*combat.Attacked](events)
	for _, e := range swings {
		if controls(e.Who) && unlisted(e.Who) {
			all = append(all, v.usualChoices(e.Who, rules.Attacked|rules.Struck)...)
			all = append(all, amendment("Parry +2", "+2 to every layer", "defence", "2"))
			all = append(all, amendment("Parry +3", "+3 to every layer", "defence", "3"))
		}
		if controls(e.Attacker) {
			all = append(all, v.attackerChoices(e, swings)...)
		}
		if controls(e.Attacker) || controls(e.Who) {
			modes = append(modes, modeChoices("", e.Roll.Circumstances.Mode())...)
		}
	}
	for _, e := range combat.Find[*combat.Saved](events) {
		if len(swings) > 0 || !controls(e.Who) || e.Kind == combat.ConcentrationCheck {
			continue
		}
		if unlisted(e.Who) {
			all = append(all, bonusChoices(" to the save")...)
		}
		who := fmt.Sprint(e.Who.ID)
		modes = append(modes, modeChoices(": "+shortName(e.Who.Name, 30), e.Check.Circumstances.Mode(), Saver, who)...)
	}
	var choices []choice
	for _, c := range append(all, modes...) {
		if !slices.ContainsFunc(choices, func(other choice) bool { return other.label == c.label }) {
			choices = append(choices, c)
		}
	}
	if len(choices) == 0 {
		const nothing = "Nothing on the sheet could change that. For a bonus or more damage of your own, use `/amend`."
		return Reply{Content: nothing, Private: true}
	}
	const question = "What changes? The dice stay as they fell. For anything else, use `/amend`."
	return menu(question, tap(ChooseAmend, entry), false, choices)
}

func (v View) offeredChoices(events []combat.Event, controls func(*rules.Creature) bool) (choices []choice) {
	reacting := subjects[*combat.Offered](events)
	reacting = slices.DeleteFunc(reacting, func(c *rules.Creature) bool { return !controls(c) })
	for _, c := range reacting {
		for _, offer := range Reactions(events, c.ID) {
			for _, way := range v.reactionChoices(c, offer.Name, offer.Known, OfferedTo, fmt.Sprint(c.ID)) {
				way.label = whose(way.label, c, len(reacting))
				choices = append(choices, way)
			}
		}
	}
	return choices
}

// modeChoices offers the modes that a roll does not have, each with a suffix to its label and some more options.
func modeChoices(suffix string, has rules.Mode, options ...string) (choices []choice) {
	for _, mode := range rules.Modes {
		if mode != has {
			options := append([]string{"mode", string(mode)}, options...)
			choices = append(choices, amendment(capital(mode)+suffix, "It was forgotten", options...))
		}
	}
	return choices
}

// unlisted reports whether a creature, which may be nil, has neither a class nor a stat block to say what it can do.
func unlisted(c *rules.Creature) bool { return c == nil || len(c.Classes) == 0 && !c.Origin.Read }

func (v View) attackerChoices(e *combat.Attacked, swings []*combat.Attacked) (choices []choice) {
	if e.Attacker != nil {
		sneaked := slices.ContainsFunc(swings, func(e *combat.Attacked) bool { return !e.Roll.Sneak.IsZero() })
		if sneak, _ := v.book.Sneak(e.Attacker); !sneak.IsZero() && !sneaked {
			choices = append(choices, amendment("Sneak attack "+sneak.String(), "The sheet's dice", "sneak", "yes"))
		}
		choices = append(choices, v.usualChoices(e.Attacker, rules.Attacking|rules.Hitting)...)
	}
	if unlisted(e.Attacker) {
		choices = append(choices, bonusChoices(" to hit")...)
	}
	return choices
}

func bonusChoices(to string) (choices []choice) {
	for _, die := range []string{"1d4", "1d6", "1d8", "1d10", "1d12"} {
		choices = append(choices, amendment("+"+die+to, "Added to the roll", "extra-hit", die))
	}
	return choices
}

func (v View) usualChoices(c *rules.Creature, moments rules.Moments) (choices []choice) {
	if c.IsMonster() || !unlisted(c) {
		return nil
	}
	for _, f := range slices.Concat(v.book.Spells(), v.book.Features()) {
		if !f.Usual || f.When&moments == 0 {
			continue
		}
		known := v.book.Know(c, f)
		if guard := known.Guard(); guard != 0 && c.Seat.Channel == "" { // with no turns kept, nothing would end it
			choices = append(choices, amendment(f.Name, signed(guard)+" to every layer", "defence", number(guard)))
		} else {
			choices = append(choices, v.reactionChoices(c, f.Name, known, "free", "true")...)
		}
	}
	return choices
}

// reactionChoices has one for each level of slot that would make a difference, each with one more option.
// known may be nil.
func (v View) reactionChoices(c *rules.Creature, name string, known *rules.Known, option, value string) []choice {
	options := []string{"with", name, option, value}
	if known == nil {
		return []choice{amendment(name, "", options...)}
	}
	choices := []choice{amendment(name, known.About, options...)}
	kit := v.book.Kit(c)
	lowest := max(known.LowestSlot(), kit.LowestSlotLeft(c, known.LowestSlot()))
	for level := lowest + 1; level <= known.HighestWorthwhile(); level++ {
		if !kit.CountsSlots || kit.SlotsLeft(c, level) > 0 {
			label := fmt.Sprintf("Level %d %s", level, name)
			choices = append(choices, amendment(label, "", append(options, "level", number(level))...))
		}
	}
	return choices
}

// SwingMenu asks which attack roll of several the chosen amendment is for. open lists those that it could be, from 1.
func (v View) SwingMenu(entry int64, swings []*combat.Attacked, open []int, chosen url.Values) Reply {
	var choices []choice
	if chosen.Has("mode") {
		choices = append(choices, choice{"All of them", "", chosen.Encode() + "&" + EverySwing + "=1"})
	}
	for _, swing := range swings {
		if !slices.Contains(open, swing.Swing) {
			continue
		}
		event := v.redact(campaign.EventsOf([]combat.Event{swing})[0])
		detail := dotted("rolled "+number(event.Total), string(event.Outcome))
		if event.HP > 0 {
			detail = dotted(detail, number(event.HP)+" damage")
		}
		label := fmt.Sprintf("%d · %s", swing.Swing, cmp.Or(event.With, "Attack"))
		choices = append(choices, choice{label, detail, chosen.Encode() + "&swing=" + number(swing.Swing)})
	}
	question := "Which roll?"
	if chosen.Has("defence") {
		question += " It meets that one and those after it."
	}
	return menu(question, tap(ChooseAmend, entry), false, choices)
}
