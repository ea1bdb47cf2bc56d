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

// OfferedTo is in a value beside those options. It is the id of the creature that the reaction was offered to.
const OfferedTo = "to"

// AmendMenu offers what the creatures that the caller controls could do about a play. That is what they were offered,
// and their sneak attack. Where the bot does not know what a creature has, it adds the usual reactions and plain bonuses.
func (v View) AmendMenu(entry int64, events []combat.Event, controls func(*rules.Creature) bool) Reply {
	var choices []choice
	add := func(more ...choice) {
		for _, c := range more {
			if !slices.ContainsFunc(choices, func(other choice) bool { return other.label == c.label }) {
				choices = append(choices, c)
			}
		}
	}
	reacting := slices.DeleteFunc(subjects[*combat.Offered](events), func(c *rules.Creature) bool { return !controls(c) })
	for _, c := range reacting {
		for _, offer := range Reactions(events, c.ID) {
			for _, way := range v.reactionChoices(c, offer.Name, offer.Known, OfferedTo, fmt.Sprint(c.ID)) {
				way.label += when(len(reacting) > 1, ": "+shortName(c.Name, 30))
				add(way)
			}
		}
	}
	swings := combat.Find[*combat.Attacked](events)
	for _, e := range swings {
		if controls(e.Who) && unlisted(e.Who) {
			add(v.usualChoices(e.Who, rules.Attacked|rules.Struck)...)
			add(amendment("Parry +2", "+2 to every layer", "defence", "2"), amendment("Parry +3", "+3 to every layer", "defence", "3"))
		}
		if controls(e.Attacker) {
			add(v.attackerChoices(e, swings)...)
		}
	}
	for _, e := range combat.Find[*combat.Saved](events) {
		add(bonusChoices(" to the save", len(swings) == 0 && controls(e.Who) && unlisted(e.Who))...)
	}
	if len(choices) == 0 {
		return Reply{Content: "Nothing on the sheet could change that. For a bonus or more damage of your own, use `/amend`.", Private: true}
	}
	return menu("What changes? The dice stay as they fell. For anything else, use `/amend`.", tap(ChooseAmend, entry), false, choices)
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
	return append(choices, bonusChoices(" to hit", unlisted(e.Attacker))...)
}

func bonusChoices(to string, wanted bool) (choices []choice) {
	for _, die := range []string{"1d4", "1d6", "1d8", "1d10", "1d12"} {
		if wanted {
			choices = append(choices, amendment("+"+die+to, "Added to the roll", "extra-hit", die))
		}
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

// reactionChoices has one for each level of slot that would make a difference, each with one more option. known may be nil.
func (v View) reactionChoices(c *rules.Creature, name string, known *rules.Known, option, value string) []choice {
	options := []string{"with", name, option, value}
	if known == nil {
		return []choice{amendment(name, "", options...)}
	}
	choices := []choice{amendment(name, known.About, options...)}
	kit := v.book.Kit(c)
	for level := max(known.LowestSlot(), kit.LowestSlotLeft(c, known.LowestSlot())) + 1; level <= known.HighestWorthwhile(); level++ {
		if !kit.CountsSlots || kit.SlotsLeft(c, level) > 0 {
			choices = append(choices, amendment(fmt.Sprintf("Level %d %s", level, name), "", append(options, "level", number(level))...))
		}
	}
	return choices
}

// SwingMenu asks which attack roll of several the chosen amendment is for. open lists those that it could be, from 1.
func (v View) SwingMenu(entry int64, swings []campaign.Event, open []int, chosen url.Values) Reply {
	var choices []choice
	for i, event := range swings {
		if !slices.Contains(open, i+1) {
			continue
		}
		event = v.redact(event)
		choices = append(choices, choice{
			fmt.Sprintf("%d · %s", i+1, cmp.Or(event.With, "Attack")),
			dotted("rolled "+number(event.Total), string(event.Outcome), when(event.HP > 0, number(event.HP)+" damage")),
			chosen.Encode() + "&swing=" + number(i+1),
		})
	}
	return menu("Which roll?"+when(chosen.Has("defence"), " It meets that one and those after it."), tap(ChooseAmend, entry), false, choices)
}
