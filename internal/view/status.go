package view

import (
	"fmt"
	"slices"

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
	switch c.Life() {
	case rules.Up:
		return ""
	case rules.Dying:
		return fmt.Sprintf("dying (%d saved, %d failed)", c.Death.Successes, c.Death.Failures)
	default:
		return string(c.Life())
	}
}

func hitPoints(c *rules.Creature) string {
	if c.TempHP > 0 {
		return fmt.Sprintf("%d/%d +%d temp", c.HP, c.Maximum(), c.TempHP)
	}
	return fmt.Sprintf("%d/%d", c.HP, c.Maximum())
}

func (v View) hasMomentum(c *rules.Creature) bool {
	return c.Momentum > 0 && v.book.Uses(rules.Stagger)
}

// health is a creature's health in a few plain words.
func (v View) health(c *rules.Creature) string {
	c = v.Seen(c)
	if !v.seesHP(c.GMControlled()) {
		return healthWord(c)
	}
	return dotted(hitPoints(c)+" HP", lifeWords(c))
}

func (v View) showsStagger(c *rules.Creature) bool {
	return v.book.Uses(rules.Stagger) && v.seesDefence(c.GMControlled()) && !c.Out()
}

func (v View) staggerPoints(c *rules.Creature) string {
	return fmt.Sprintf("%d/%d", v.book.Stagger(c), v.book.MaxStagger(c).Total)
}

// marks lists momentum and conditions in plain text.
func (v View) marks(c *rules.Creature) string {
	c = v.Seen(c)
	var marks []string
	if v.hasMomentum(c) {
		marks = append(marks, "momentum "+number(c.Momentum))
	}
	if c.Prone {
		marks = append(marks, string(rules.Prone))
	}
	kept := c.Effect(rules.Concentrating)
	for i := range c.Effects {
		if e := &c.Effects[i]; kept != nil && e.Name == kept.Spell && e.Source == c.ID && e.OnlyShows() {
			continue // concentrating names it
		}
		if mark := v.effectMark(c, &c.Effects[i]); !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	if c.Hidden {
		marks = append(marks, "hidden")
	}
	return commas(marks...)
}

// effectName is an effect's name in plain text, with its level if it has levels.
func effectName(e *rules.Effect) string {
	if e.Is(rules.Exhaustion) {
		return e.Name + " " + number(e.Level)
	}
	return e.Name
}

// effectMark names an effect, with what it brings and how long it has left if that is soon.
func (v View) effectMark(c *rules.Creature, e *rules.Effect) string {
	name := effectName(e)
	if e.Shape && c.TrueForm != nil {
		name += ": " + c.TrueForm.As
	}
	notes := slices.Concat(e.Imposes.Names(), []string{e.Spell, owedWords(e)})
	notes = slices.DeleteFunc(notes, func(note string) bool { return note == name })
	if e.Rounds > 0 && (!e.Feature && e.Spell == "" || e.Rounds < int(rules.Minute)/2) {
		notes = append(notes, count(e.Rounds, "round"))
	}
	return name + bracket(notes...)
}

// status shows how a creature stands, as far as the audience may know. Health has the heart and the only bar.
// Stagger comes after it, and only when some is lost.
func (v View) status(c *rules.Creature) []string {
	c = v.Seen(c)
	health := healthMark(c) + " " + bold(esc(c.Name)) + " " + v.health(c)
	if v.seesHP(c.GMControlled()) && c.HP > 0 {
		health += " " + meter(c.HP, c.Maximum())
	}
	var marks string
	if !c.Out() {
		marks = esc(names.Clip(v.marks(c), 250))
	}
	if v.staggered(c) || v.onStagger && v.showsStagger(c) {
		return []string{health, dotted(staggerSign+" Stagger "+v.staggerPoints(c), marks)}
	}
	return nonEmpty(health, labelled("✨ ", marks))
}

func healthMark(c *rules.Creature) string {
	switch {
	case c.Out():
		return "💀"
	case c.HP == 0:
		return "🩸"
	}
	return healthSign
}

// healthBriefly is health for a line that has other things to say.
func (v View) healthBriefly(c *rules.Creature) string {
	if c.HP == 0 {
		return string(c.Life())
	}
	return v.health(c)
}

// staggered reports whether the audience may see that a creature has lost stagger points.
func (v View) staggered(c *rules.Creature) bool {
	return v.showsStagger(c) && v.book.StaggerLost(c) > 0
}

// brief is status on one line, without the name.
func (v View) brief(c *rules.Creature) string {
	var stagger string
	if v.staggered(c) {
		stagger = "stagger " + v.staggerPoints(c)
	}
	return dotted(v.health(c), stagger, esc(v.marks(c)))
}

func (v View) briefs(creatures []*rules.Creature) []string {
	return names.Of(creatures, func(c *rules.Creature) string {
		return healthMark(c) + " " + bold(esc(c.Name)) + " " + v.brief(c)
	})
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
	name := capital(v.book.Ruleset()) + " rules"
	if edition := v.book.Rules.Edition; edition != rules.Edition2014 {
		name += ", " + edition.String()
	}
	if v.book.Rules.Tuning != nil {
		name += ", tuned"
	}
	return name
}

func (v View) rulesFooter() string { return v.rulesName() + " · /rules explain" }
