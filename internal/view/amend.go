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

// AmendMenu offers what the creatures that the caller controls could do about a play: their own
// reactions, the usual ones if they have no class, and plain bonuses.
func (v View) AmendMenu(entry int64, events []combat.Event, controls func(*rules.Creature) bool) Reply {
	var choices []choice
	add := func(more ...choice) {
		for _, c := range more {
			if !slices.ContainsFunc(choices, func(other choice) bool { return other.label == c.label }) {
				choices = append(choices, c)
			}
		}
	}
	for _, offer := range combat.Find[*combat.Offered](events) {
		if controls(offer.Who) {
			add(v.reactionChoices(offer.Who, offer.Name, offer.Known, false)...)
		}
	}
	for _, e := range combat.Find[*combat.Attacked](events) {
		if controls(e.Who) {
			add(v.usualChoices(e.Who, rules.Attacked|rules.Struck)...)
			add(amendment("Parry +2", "+2 to every layer", "defence", "2"), amendment("Parry +3", "+3 to every layer", "defence", "3"))
		}
		if controls(e.Attacker) {
			add(v.attackerChoices(e, events)...)
		}
	}
	add(bonusChoices(" to the save", len(combat.Find[*combat.Attacked](events)) == 0)...)
	return menu("What changes? The dice stay as they fell. For anything else, use `/amend`.", tap(ChooseAmend, entry), false, choices)
}

func (v View) attackerChoices(e *combat.Attacked, events []combat.Event) (choices []choice) {
	if e.Attacker != nil {
		sneaked := slices.ContainsFunc(combat.Find[*combat.Attacked](events), func(e *combat.Attacked) bool { return !e.Roll.Sneak.IsZero() })
		if sneak, _ := v.book.Sneak(e.Attacker); !sneak.IsZero() && !sneaked {
			choices = append(choices, amendment("Sneak attack "+sneak.String(), "The sheet's dice", "sneak", "yes"))
		}
		choices = append(choices, v.usualChoices(e.Attacker, rules.Attacking|rules.Hitting)...)
	}
	return append(choices, bonusChoices(" to hit", true)...)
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
	if len(c.Classes) > 0 || c.Origin.Read {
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
			choices = append(choices, v.reactionChoices(c, f.Name, known, true)...)
		}
	}
	return choices
}

// reactionChoices has one for each level of slot that would make a difference. known may be nil.
func (v View) reactionChoices(c *rules.Creature, name string, known *rules.Known, free bool) []choice {
	if known == nil {
		return []choice{amendment(name, "", "with", name)}
	}
	options := []string{"with", name}
	if free {
		options = append(options, "free", "true")
	}
	choices := []choice{amendment(name, known.About, options...)}
	kit := v.book.Kit(c)
	for level := max(known.LowestSlot(), kit.LowestSlotLeft(c, known.LowestSlot())) + 1; level <= known.HighestWorthwhile(); level++ {
		if free || kit.SlotsLeft(c, level) > 0 {
			choices = append(choices, amendment(fmt.Sprintf("Level %d %s", level, name), "", append(options, "level", number(level))...))
		}
	}
	return choices
}

// SwingMenu asks which attack roll of several the chosen amendment is for.
func (v View) SwingMenu(entry int64, swings []campaign.Event, chosen url.Values) Reply {
	var choices []choice
	for i, event := range swings {
		event = v.redact(event)
		choices = append(choices, choice{
			fmt.Sprintf("%d · %s", i+1, cmp.Or(event.With, "Attack")),
			dotted("rolled "+number(event.Total), string(event.Outcome), when(event.HP > 0, number(event.HP)+" damage")),
			chosen.Encode() + "&swing=" + number(i+1),
		})
	}
	return menu("Which roll?"+when(chosen.Has("defence"), " It meets that one and those after it."), tap(ChooseAmend, entry), false, choices)
}
