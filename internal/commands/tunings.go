package commands

import (
	"slices"
	"strings"

	"gambeson/examples"
	"gambeson/internal/names"
	"gambeson/internal/view"
)

// noTuning names the numbers of the text.
const noTuning = "none"

func namedTunings() (all []view.NamedTuning) {
	for _, t := range examples.Tunings() {
		all = append(all, view.NamedTuning{Name: t.Name, About: t.About})
	}
	return all
}

func tuningChoices() []view.NamedTuning {
	return append(namedTunings(), view.NamedTuning{Name: noTuning, About: "The ruleset's own numbers."})
}

func tuningOption() Option {
	suggest := func(_ *call, typed string) (choices []Choice) {
		for _, t := range tuningChoices() {
			if strings.HasPrefix(t.Name, names.Fold(typed)) {
				choices = append(choices, Choice{t.Name + ": " + t.About, t.Name})
			}
		}
		return choices
	}
	return text("tuning", "A ready-made tuning, in place of your own numbers").suggesting(suggest)
}

// findTuning takes a suggestion's label too. noTuning is the zero one.
func findTuning(typed string) (examples.Tuning, error) {
	name, _, _ := strings.Cut(typed, ":")
	i, err := names.Pick("tuning", name, names.Of(tuningChoices(), func(t view.NamedTuning) string { return t.Name }))
	if err != nil || i == len(examples.Tunings()) {
		return examples.Tuning{}, err
	}
	return examples.Tunings()[i], nil
}

// setTuning puts the tuning that the option names in force.
func (c *call) setTuning() error {
	t, err := findTuning(c.text("tuning"))
	if err != nil {
		return err
	}
	next := t.Over(c.book().Rules)
	if err := c.needUnused(c.book().With(next)); err != nil {
		return err
	}
	c.tx.Settings().Rules = next
	return nil
}

// rulesChosen returns the options of /rules set that a choice in the menu of /setup stands for. A bare ruleset takes
// a named tuning away, and leaves a table's own numbers.
func (c *call) rulesChosen() map[string]string {
	switch {
	case slices.ContainsFunc(examples.Tunings(), func(t examples.Tuning) bool { return t.Name == c.chosen() }):
		return map[string]string{"tuning": c.chosen()}
	case examples.InForce(c.book().Rules).Name != "":
		return map[string]string{"ruleset": c.chosen(), "tuning": noTuning}
	}
	return map[string]string{"ruleset": c.chosen()}
}

// tuningInForce is zero unless the rules are a named tuning.
func (c *call) tuningInForce() view.NamedTuning {
	t := examples.InForce(c.book().Rules)
	return view.NamedTuning{Name: t.Name, About: t.About}
}
