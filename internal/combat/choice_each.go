package combat

import (
	"slices"
	"strings"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// dealChoices reads a list of choices, one for each target in the order named, where the entry allows that.
func (a *Use) dealChoices(used *Used, f *frame) error {
	if !used.ChoiceEach || !strings.Contains(a.Choice, ",") {
		return nil
	}
	listed := strings.Split(a.Choice, ",")
	if len(listed) != len(a.Targets) {
		return refusal.Newf("That is %d choices, and `targets` names %d. Give one choice for all, or one for each "+
			"target in the same order.", len(listed), len(a.Targets))
	}
	f.choices = map[rules.ID]string{}
	for i, typed := range listed {
		choice, err := pickChoice(used.Known, &Use{Choice: strings.TrimSpace(typed)})
		if err != nil {
			return err
		}
		if choice == "" {
			return refusal.Newf("Choice %d is empty. Give one for each target.", i+1)
		}
		listed[i], f.choices[a.Targets[i]] = choice, choice
	}
	used.Choice = strings.Join(listed, ", ")
	return nil
}

// doAsChosen does an entry's steps to each target, with the choice that was made for it.
func (g *Game) doAsChosen(f *frame, feature *rules.Feature, targets []*rules.Creature) {
	if f.choices == nil {
		g.do(f, feature.Do, targets)
		if feature.ChoiceEach && len(targets) > 1 {
			const text = "All got one choice. For one each, name the `targets` and list `choice` in that order, " +
				"with commas."
			g.tell(&Reminded{On: On{f.user}, Name: feature.Name, Text: text})
		}
		return
	}
	for _, choice := range feature.Choices {
		given := slices.DeleteFunc(slices.Clone(targets),
			func(c *rules.Creature) bool { return f.choices[c.ID] != choice })
		if len(given) > 0 {
			f.values.Choice = choice
			g.do(f, feature.Do, given)
		}
	}
}
