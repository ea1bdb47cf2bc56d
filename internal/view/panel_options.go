package view

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// The values of the menu of actions that are no options. One that opens a single creature of a group is its id after AloneValue.
const (
	BookValue     = "book"
	TogetherValue = "together"
	AloneValue    = "alone:"
)

// actionChoices lists the options that have no button: what is kept up first, and what anyone can do last.
func (v View) actionChoices(p *Panel, shown []*combat.Option) []choice {
	listed := slices.DeleteFunc(p.listed(MainPage), func(o *combat.Option) bool { return slices.Contains(shown, o) })
	choices := v.optionChoices(p, listed)
	if len(p.listed(BookPage)) > 0 {
		choices = append(choices, choice{"Other spells…", "The rest of the class's list", BookValue})
	}
	if p.Alone {
		choices = append(choices, choice{"The whole group", "Act with them all at once", TogetherValue})
	}
	for _, member := range p.Able {
		if len(p.Able) > 1 && (!p.Alone || member != p.Who) {
			choices = append(choices, choice{"Only " + shortName(member.Name, 60), "Act with it alone", AloneValue + fmt.Sprint(member.ID)})
		}
	}
	return choices
}

func heals(o *combat.Option) bool {
	return o.Known != nil && !o.Known.Harmful() &&
		slices.ContainsFunc(o.Known.Do, func(s rules.Step) bool { return !s.Heal.IsZero() || !s.Revive.IsZero() || s.Stabilise })
}

// listed returns the options that belong in a page's menu. Potions are on the page for healing alone.
func (p *Panel) listed(page Page) (listed []*combat.Option) {
	for i := range p.Options {
		o := &p.Options[i]
		if page == HealPage && heals(o) || page == MainPage && o.Name() != "" && (!heals(o) || !o.Known.Everyone) {
			listed = append(listed, o)
		}
	}
	for i := range p.OffSheet {
		o := &p.OffSheet[i]
		if page == HealPage && heals(o) || page == MainPage && o.Again || page == BookPage && !o.Again {
			listed = append(listed, o)
		}
	}
	sortOptions(listed)
	return listed
}

func sortOptions(options []*combat.Option) {
	rank := func(o *combat.Option) int {
		switch {
		case o.Again:
			return 0
		case o.Verb == combat.ToAttack:
			return 3 + rules.MaxSlot
		case o.Verb == combat.ToCast:
			return 2 + o.Known.LowestSlot()
		case o.Known.Everyone:
			return 4 + rules.MaxSlot
		}
		return 1
	}
	slices.SortStableFunc(options, func(a, b *combat.Option) int { return cmp.Compare(rank(a), rank(b)) })
}

var timeWords = map[rules.Time]string{
	rules.BonusAction: "bonus action", rules.Reaction: "reaction", rules.Free: "free",
	rules.Legendary: "legendary action", rules.Lair: "lair action",
}

func (v View) optionChoices(p *Panel, options []*combat.Option) (choices []choice) {
	for _, o := range options {
		choices = append(choices, choice{o.Name(), dotted(v.costWords(p.Who, o), v.optionAbout(p.Who, o)), fmt.Sprint(OptionKey(o))})
	}
	return choices
}

func (v View) optionAbout(c *rules.Creature, o *combat.Option) string {
	armed := o.Armed
	if armed == nil && o.Known.Attack != nil {
		armed = rules.FindArmed(v.book.Arsenal(c), o.Name())
	}
	if armed != nil {
		return v.attackWords(c, armed)
	}
	return o.Known.About
}

// costWords says what an option takes, where that is more than the action.
func (v View) costWords(c *rules.Creature, o *combat.Option) string {
	time := timeWords[o.Time]
	if o.Late {
		time = cmp.Or(time, "action") + " spent"
	}
	var cost string
	switch known, kit := o.Known, v.book.Kit(c); {
	case known == nil:
	case o.Again:
		cost = either(known.Again == nil, "ends it", "again, for nothing")
	case o.Paid:
	case known.Most > 0:
		cost = number(known.Left(c)) + " left"
	case known.Spends != "":
		cost = number(max(1, known.Points)) + " of " + known.Spends
	case o.Slot > 0:
		cost = "level " + number(o.Slot) + when(kit.CountsSlots && !known.Innate, ", "+count(kit.SlotsLeft(c, o.Slot), "slot"))
	case known.IsSpell():
		cost = "cantrip"
	}
	return capital(dotted(cost, time))
}
