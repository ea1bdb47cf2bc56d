package combat

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// ChooseForms turns the use's Choice into the creature that it names, or into one for each target.
func (a *Use) ChooseForms(entry *rules.Feature, find func(name string) (*rules.Creature, error)) error {
	listed := []string{a.Choice}
	if entry.ChoiceEach {
		listed = strings.Split(a.Choice, ",")
	}
	if len(listed) > 1 && len(listed) != len(a.Targets) {
		return miscounted(len(listed), len(a.Targets))
	}
	forms := make([]*rules.Creature, len(listed))
	for i, typed := range listed {
		name := strings.TrimSpace(typed)
		if name == "" {
			return emptyChoice(i)
		}
		form, err := find(entry.FormNamed(name))
		if err != nil {
			return err
		}
		forms[i] = form
	}
	a.Form, a.Choice = forms[0], ""
	if len(forms) > 1 {
		a.Forms = forms
	}
	return nil
}

func miscounted(choices, targets int) error {
	return refusal.Newf("That is %d choices, and `targets` names %d. Give one choice for all, or one for each "+
		"target in the same order.", choices, targets)
}

func emptyChoice(i int) error {
	return refusal.Newf("Choice %d is empty. Give one for each target.", i+1)
}

// dealChoices reads a list of choices, one for each target in the order named, where the entry allows that.
func (a *Use) dealChoices(used *Used, f *frame) error {
	listed := strings.Split(a.Choice, ",")
	if !used.ChoiceEach || len(listed) < 2 && a.Forms == nil {
		return nil
	}
	if count := cmp.Or(len(a.Forms), len(listed)); count != len(a.Targets) {
		return miscounted(count, len(a.Targets))
	}
	if a.Forms != nil {
		f.forms = map[rules.ID]*rules.Creature{}
		for i, form := range a.Forms {
			f.forms[a.Targets[i]] = form
		}
		return nil
	}
	f.choices = map[rules.ID]string{}
	for i, typed := range listed {
		choice, err := pickChoice(used.Known, &Use{Choice: strings.TrimSpace(typed)})
		if err != nil {
			return err
		}
		if choice == "" {
			return emptyChoice(i)
		}
		listed[i], f.choices[a.Targets[i]] = choice, choice
	}
	used.Choice = strings.Join(listed, ", ")
	return nil
}

// doAsChosen does an entry's steps to each target, with the choice that was made for it.
func (g *Game) doAsChosen(f *frame, feature *rules.Feature, steps []rules.Step, targets []*rules.Creature) {
	if f.forms != nil {
		for _, c := range targets {
			f.form = cmp.Or(f.forms[c.ID], f.form)
			f.values.Form = f.form.MaxHP
			g.do(f, steps, g.just(c))
		}
		return
	}
	if f.choices == nil {
		g.do(f, steps, targets)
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
			g.do(f, steps, given)
		}
	}
}

// lot is so many summoned creatures of one choice.
type lot struct {
	choice string
	count  int
}

// dealLots reads a list such as "2 medium, 1 large", where the entry allows that.
func (a *Use) dealLots(used *Used, f *frame) error {
	if !used.ChoiceEach || !strings.Contains(a.Choice, ",") {
		return nil
	}
	for typed := range strings.SplitSeq(a.Choice, ",") {
		number, rest, _ := strings.Cut(strings.TrimSpace(typed), " ")
		count, _ := strconv.Atoi(number)
		choice, err := pickChoice(used.Known, &Use{Choice: strings.TrimSpace(rest)})
		if count < 1 || count > rules.MaxSummoned || choice == "" {
			return cmp.Or(err, refusal.Newf("Give a number with each choice, like `2 %s`.", used.Choices[0]))
		}
		f.lots = append(f.lots, lot{choice, count})
	}
	used.Choice = ""
	return nil
}

func (g *Game) summonLots(f *frame, v *rules.SummonVerb) {
	most, total, step := v.Summon.Number(&f.values), 0, *v
	for _, l := range f.lots {
		total += l.count * max(1, v.Each[l.choice])
		if total > most {
			halt(refusal.Newf("%s brings %d at most, and that is more. Lower a number in `choice`.", f.name, most))
		}
		inner := g.nested(f)
		inner.lots, inner.summons, inner.values.Choice = nil, l.count, l.choice
		g.summonStep(inner, &step)
		step.Adds = true
	}
}
