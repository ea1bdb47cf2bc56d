package view

import (
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// riderWords sums up the steps that follow a hit or a failed save, in plain text: "DC 11 STR or prone". Reminders are left out.
func riderWords(steps []rules.Step) string {
	return strings.Join(present(names.Of(steps, stepWords)...), ", ")
}

func stepWords(s rules.Step) string {
	var words string
	switch {
	case s.Save != "":
		failing := strings.Join(present(s.Damage.String()+when(s.Half, " (half if saved)"), riderWords(s.Fail)), " and ")
		words = "DC " + s.DC.String() + " " + s.Save.Label() + either(failing != "", " or "+failing, " save")
	case s.Kill:
		words = "death"
	case !s.Damage.IsZero():
		words = s.Damage.String()
	case !s.MaxHP.IsZero():
		words = "a lower HP maximum"
	case s.Drain != "":
		words = s.Amount.String() + " off " + s.Drain.Label()
	case s.Drop:
		words = "0 hit points"
	case !s.Heal.IsZero():
		words = "heals itself"
	case s.MakesEffect():
		words = leftOnWords(&s)
	}
	return words + when(words != "" && s.Size != "", ", up to "+capital(s.Size))
}

func leftOnWords(s *rules.Step) string {
	all := s.Condition.Names()
	if s.Affliction != "" {
		all = append(all, "a "+string(s.Affliction))
	}
	if all == nil && s.Modifiers != nil {
		all = []string{"hindered"}
	}
	for _, t := range s.Triggers {
		switch {
		case t.When == rules.Ending:
		case t.Once == rules.OnceOnly:
			all = append(all, riderWords(t.Do)+" a turn later")
		default:
			all = append(all, riderWords(t.Do)+" a round")
		}
	}
	worse := when(s.Worsens != 0, "then "+strings.Join(s.Worsens.Names(), " and "))
	return strings.Join(all, " and ") + bracket(when(!s.Escape.IsZero(), "escape DC "+s.Escape.String()), worse)
}

// reminds reports whether using an attack may leave something to the table.
func reminds(a *rules.Attack) bool {
	whole := rules.Feature{Do: slices.Concat(a.Riders, a.Passed)}
	return a.Reminder != "" || whole.AnyStep(func(s *rules.Step) bool { return s.Remind != "" })
}

// costWords says what a stat block's action takes, if that is not just an action.
func costWords(c *rules.Cost) string {
	switch c.Time {
	case rules.Legendary:
		return "legendary" + when(c.Points > 1, ", costs "+number(c.Points))
	case rules.BonusAction, rules.Lair:
		return string(c.Time) + " action"
	}
	return when(c.Spends != "", "spends "+c.Spends)
}

// castingLine gives the numbers that a stat block casts with.
func castingLine(c *rules.Creature) string {
	if c.Casting == nil || c.Casting.DC == 0 {
		return ""
	}
	toHit := c.Casting.DC - 8
	if c.Casting.ToHit != nil {
		toHit = *c.Casting.ToHit
	}
	return "Spell save DC " + number(c.Casting.DC) + ", " + signed(toHit) + " to hit"
}
