package view

import (
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// riderWords sums up the steps that follow a hit or a failed save, in plain text: "DC 11 STR or prone".
// Reminders are left out.
func riderWords(steps []rules.Step) string {
	return commas(names.Of(steps, stepWords)...)
}

func stepWords(s rules.Step) string {
	words := verbWords(s.Verb)
	if words != "" && s.Size != "" {
		words += ", up to " + capital(s.Size)
	}
	return words
}

// verbWords is empty for the verbs that no stat block's rider has.
func verbWords(verb rules.Verb) string {
	switch v := verb.(type) {
	case *rules.SaveVerb:
		return riderSaveWords(v)
	case *rules.KillVerb:
		return "death"
	case *rules.DamageVerb:
		return v.Damage.String()
	case *rules.DropVerb:
		return "0 hit points"
	case *rules.HealVerb:
		return "heals itself"
	case *rules.EffectVerb:
		return leftOnWords(v)
	default:
		return ""
	}
}

func riderSaveWords(v *rules.SaveVerb) string {
	save, damage := "DC "+v.DC.String()+" "+v.Save.Label(), v.Damage.String()
	if v.Half {
		damage += " (half if saved)"
	}
	if failing := nonEmpty(damage, riderWords(v.Fail)); len(failing) > 0 {
		return save + " or " + strings.Join(failing, " and ")
	}
	return save + " save"
}

func leftOnWords(s *rules.EffectVerb) string {
	if !s.MaxHP.IsZero() {
		return "a lower HP maximum"
	}
	if s.Drain != "" {
		return s.Amount.String() + " off " + s.Drain.Label()
	}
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
	var escape string
	if s.Escape.String() == "1" {
		escape = "an action to escape"
	} else if !s.Escape.IsZero() {
		escape = "escape DC " + s.Escape.String()
	}
	worse := labelled("then ", strings.Join(s.Worsens.Names(), " and "))
	return strings.Join(all, " and ") + bracket(escape, worse)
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
		if c.Points > 1 {
			return "legendary, costs " + number(c.Points)
		}
		return "legendary"
	case rules.BonusAction, rules.Lair:
		return string(c.Time) + " action"
	}
	return labelled("spends ", c.Spends)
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
