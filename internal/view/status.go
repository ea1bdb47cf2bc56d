package view

import (
	"fmt"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// healthWord is all that players learn of a monster's hit points.
func healthWord(c *rules.Creature) string {
	switch {
	case c.HP == 0:
		return string(c.Life())
	case c.HP == c.MaxHP:
		return "unhurt"
	case c.HP*4 > c.MaxHP*3:
		return "scratched"
	case c.HP*2 > c.MaxHP:
		return "wounded"
	case c.HP*4 > c.MaxHP:
		return "bloodied"
	}
	return "barely standing"
}

func lifeWords(c *rules.Creature) string {
	if c.Life() == rules.Dying {
		return fmt.Sprintf("dying (%d saved, %d failed)", c.Death.Successes, c.Death.Failures)
	}
	return when(c.Life() != rules.Up, string(c.Life()))
}

func hitPoints(c *rules.Creature) string {
	return fmt.Sprintf("%d/%d", c.HP, c.MaxHP) + when(c.TempHP > 0, " +"+number(c.TempHP)+" temp")
}

// health is a creature's health in a few plain words.
func (v View) health(c *rules.Creature) string {
	if !v.seesHP(c.IsMonster()) {
		return healthWord(c)
	}
	return dotted(hitPoints(c)+" HP", lifeWords(c))
}

func (v View) showsStagger(c *rules.Creature) bool {
	return v.rules.Uses(rules.Stagger) && v.seesDefence(c.IsMonster()) && !c.Out()
}

func staggerPoints(c *rules.Creature) string {
	return fmt.Sprintf("%d/%d", c.Stagger(), c.MaxStagger().Total())
}

// marks lists momentum and conditions in plain text.
func (v View) marks(c *rules.Creature) string {
	marks := present(when(c.Momentum > 0 && v.rules.Uses(rules.Stagger), "momentum "+number(c.Momentum)), when(c.Prone, string(rules.Prone)))
	for _, k := range c.Conditions {
		marks = append(marks, string(k.Name)+when(k.Level > 0, " "+number(k.Level))+bracket(when(k.Rounds > 0, count(k.Rounds, "round"))))
	}
	return strings.Join(append(marks, present(when(c.Hidden, "hidden"))...), ", ")
}

// status shows how a creature stands, as far as the audience may know.
func (v View) status(c *rules.Creature) []string {
	name := bold(esc(c.Name))
	marks := esc(names.Clip(v.marks(c), 250))
	stagger := when(v.showsStagger(c), meter(c.Stagger(), c.MaxStagger().Total())+" "+staggerPoints(c)+" stagger")
	if !v.seesHP(c.IsMonster()) {
		return present(dotted(name, healthWord(c), marks), stagger)
	}
	return present(dotted(name, lifeWords(c), marks), meter(c.HP, c.MaxHP)+" "+hitPoints(c)+" HP", stagger)
}

// brief is status on one line, without the name.
func (v View) brief(c *rules.Creature) string {
	return dotted(v.health(c), when(v.showsStagger(c), "stagger "+staggerPoints(c)), esc(v.marks(c)))
}

func (v View) briefs(creatures []*rules.Creature) []string {
	return names.Of(creatures, func(c *rules.Creature) string { return dotted(bold(esc(c.Name)), v.brief(c)) })
}

// aftermath tells what followed from some harm.
func aftermath(name string, a rules.Aftermath) []string {
	name = esc(name)
	became := map[rules.Life]string{
		rules.Defeated: "💀 " + name + " is defeated.",
		rules.Dying:    "🩸 " + name + " is unconscious and dying.",
		rules.Dead:     "💀 " + name + " dies" + when(a.Massive, " of massive damage") + ".",
	}
	return present(
		when(a.Floored, "💫 "+name+" runs out of stagger and falls prone."),
		when(a.Failures > 0, "Hurt at 0 hit points: "+count(a.Failures, "failed death save")+"."),
		became[a.Became],
		when(a.LostConcentration, name+" loses concentration."),
	)
}

func (v View) concentrationPrompt(c *rules.Creature, dcs []int) string {
	if len(dcs) == 0 || !c.Has(rules.Concentrating) {
		return ""
	}
	return fmt.Sprintf("🧠 %s must check Concentration: DC %s.%s", esc(c.Name), and(names.Of(dcs, number)),
		when(len(v.rules.Concentration(c).Edges) > 0, " "+edgeWords(v.rules.Concentration(c).Edges)+"."))
}

// ignored notes the options that were given and that this ruleset takes no notice of.
func (v View) ignored(given []rules.Feature) []string {
	var notes []string
	for _, f := range given {
		if !v.rules.Uses(f) {
			notes = append(notes, fmt.Sprintf("ℹ️ `%s` is ignored under the %s rules; it counts under %s.", f, v.rules.Name(), and(names.Strings(f.Users()))))
		}
	}
	return notes
}

func (v View) rulesFooter() string { return capital(v.rules.Name()) + " rules · /rules explain" }
