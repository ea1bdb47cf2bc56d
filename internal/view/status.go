package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// healthWord is all that players learn of a monster's hit points.
func healthWord(c *rules.Creature) string {
	switch {
	case c.HP == 0:
		return string(c.Life())
	case c.HP >= c.Maximum():
		return "unhurt"
	case c.HP*4 > c.Maximum()*3:
		return "scratched"
	case !c.Bloodied():
		return "wounded"
	case c.HP*4 > c.Maximum():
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
	return fmt.Sprintf("%d/%d", c.HP, c.Maximum()) + when(c.TempHP > 0, " +"+number(c.TempHP)+" temp")
}

// health is a creature's health in a few plain words.
func (v View) health(c *rules.Creature) string {
	c = v.Seen(c)
	if !v.seesHP(c.IsMonster()) {
		return healthWord(c)
	}
	return dotted(hitPoints(c)+" HP", lifeWords(c))
}

func (v View) showsStagger(c *rules.Creature) bool {
	return v.book.Uses(rules.Stagger) && v.seesDefence(c.IsMonster()) && !c.Out()
}

func (v View) staggerPoints(c *rules.Creature) string {
	return fmt.Sprintf("%d/%d", v.book.Stagger(c), v.book.MaxStagger(c).Total)
}

// marks lists momentum and conditions in plain text.
func (v View) marks(c *rules.Creature) string {
	c = v.Seen(c)
	marks := present(when(c.Momentum > 0 && v.book.Uses(rules.Stagger), "momentum "+number(c.Momentum)), when(c.Prone, string(rules.Prone)))
	kept := c.Effect(rules.Concentrating)
	for i := range c.Effects {
		if e := &c.Effects[i]; kept != nil && e.Name == kept.Spell && e.Source == c.ID && e.OnlyShows() {
			continue // concentrating names it
		}
		if mark := v.effectMark(c, &c.Effects[i]); !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	return strings.Join(append(marks, present(when(c.Hidden, "hidden"))...), ", ")
}

// effectMark names an effect, with what it brings and how long it has left if that is soon.
func (v View) effectMark(c *rules.Creature, e *rules.Effect) string {
	name := e.Name + when(e.Is(rules.Exhaustion), " "+number(e.Level))
	if e.Shape && c.TrueForm != nil {
		name += ": " + c.TrueForm.As
	}
	soon := e.Rounds > 0 && (!e.Feature && e.Spell == "" || e.Rounds < int(rules.Minute)/2)
	return name + bracket(slices.Concat(e.Imposes.Names(), []string{e.Spell, owedWords(e), when(soon, count(e.Rounds, "round"))})...)
}

// status shows how a creature stands, as far as the audience may know. Health has the heart and the only bar.
// Stagger comes after it, and only when some is lost.
func (v View) status(c *rules.Creature) []string {
	c = v.Seen(c)
	health := healthMark(c) + " " + bold(esc(c.Name)) + " " + v.health(c)
	if v.seesHP(c.IsMonster()) && c.HP > 0 {
		health += " " + meter(c.HP, c.Maximum())
	}
	marks := when(!c.Out(), esc(names.Clip(v.marks(c), 250)))
	if v.staggered(c) || v.onStagger && v.showsStagger(c) {
		return []string{health, dotted(staggerSign+" Stagger "+v.staggerPoints(c), marks)}
	}
	return present(health, when(marks != "", "✨ "+marks))
}

func healthMark(c *rules.Creature) string {
	return either(c.Out(), "💀", either(c.HP == 0, "🩸", healthSign))
}

// healthBriefly is health for a line that has other things to say.
func (v View) healthBriefly(c *rules.Creature) string {
	return either(c.HP == 0, string(c.Life()), v.health(c))
}

// staggered reports whether the audience may see that a creature has lost stagger points.
func (v View) staggered(c *rules.Creature) bool {
	return v.showsStagger(c) && v.book.StaggerLost(c) > 0
}

// brief is status on one line, without the name.
func (v View) brief(c *rules.Creature) string {
	return dotted(v.health(c), when(v.staggered(c), "stagger "+v.staggerPoints(c)), esc(v.marks(c)))
}

func (v View) briefs(creatures []*rules.Creature) []string {
	return names.Of(creatures, func(c *rules.Creature) string { return healthMark(c) + " " + bold(esc(c.Name)) + " " + v.brief(c) })
}

// ignored notes the options that were given and that this ruleset takes no notice of.
func (v View) ignored(given []rules.Mechanic) []string {
	var notes []string
	for _, f := range given {
		if !v.book.Uses(f) {
			notes = append(notes, fmt.Sprintf("ℹ️ `%s` is ignored under the %s rules; it counts under %s.",
				f, v.book.Ruleset(), and(names.Strings(f.Users()))))
		}
	}
	return notes
}

// rulesName is the small print of a result.
func (v View) rulesName() string {
	return capital(v.book.Ruleset()) + " rules" + when(v.book.Rules.Tuning != nil, ", tuned")
}

func (v View) rulesFooter() string { return v.rulesName() + " · /rules explain" }
