package statblock

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// This file reads the forms of a shapechanger that keeps its own stat block.

const trueForm = "true form"

var (
	listOfShapes = pattern(`(?:polymorphs? into|shape-shifts (?:into|to resemble)|pass(?:es)? for|turns it into) ` +
		`(?:a beast form that resembles )?(.*?),? or (?:back|it returns|turns? back)`)
	oneShape = pattern(`\ban? (?:(Tiny|Small|Medium|Large|Huge)(?: or (Tiny|Small|Medium|Large|Huge))? )?` +
		`((?:(?:[a-z]+-humanoid|female|giant|cloud of) )?[A-Za-z]+)(?:[a-z ]*?\(([^)]*)\))?`)
	speedInShape = pattern(`(?i)(climb )?(\d+) ft\. \((\w+) form only\)`)
	formsOnly    = pattern(`^([a-z, ]{1,40}) form only$`)
	losesFlight  = pattern(`loses its flying speed|Fly Speed is available only in its true form`)
)

// readShapes reads an action that gives the monster another size or other speeds, and reports whether it is one.
// A block that is itself one form, such as "Werebear, Bear Form", turns into another entry of the bestiary.
func (m *Monster) readShapes(p *paragraph, f *rules.Feature) bool {
	if !strings.Contains(strings.ToLower(p.name), "shape") {
		return false
	}
	list := listOfShapes.FindStringSubmatch(p.words)
	if list == nil {
		return false
	}
	if kin, form, _ := strings.Cut(m.Name, ", "); strings.HasSuffix(form, " Form") {
		f.Do, f.Toggle = []rules.Step{{Verb: &rules.EffectVerb{Shape: rules.WholeShape, Keeps: rules.KeepsHP}}}, true
		f.Modifiers = mistIn(form, p.words)
		f.Form = &rules.FormLimit{Requirement: rules.Requirement{Called: kin}}
		for _, shape := range oneShape.FindAllStringSubmatch(list[1], rules.MaxSwings) {
			f.Choices = append(f.Choices, shapeName(shape))
		}
		if strings.Contains(p.words, "which is humanoid") {
			kin = "human"
		}
		f.Choices = append(f.Choices, strings.ToLower(kin))
	}
	if f.Do == nil {
		for _, shape := range oneShape.FindAllStringSubmatch(list[1], rules.MaxSwings) {
			m.addShape(f, shape, p.words)
		}
		f.Choices = append(f.Choices, trueForm)
		f.Do = append(f.Do, rules.Step{Verb: &rules.EndVerb{End: []string{rules.TakenShape}}, Choice: trueForm})
	}
	f.Time, f.Targets.Self = cmp.Or(f.Time, rules.Action), true
	return true
}

// shapeName returns the last word of a form that oneShape has found.
func shapeName(shape []string) string {
	return strings.ToLower(shape[3][strings.LastIndex(shape[3], " ")+1:])
}

// addShape adds a choice for each size of a form that oneShape has found.
func (m *Monster) addShape(f *rules.Feature, shape []string, words string) {
	called := shapeName(shape)
	for i, size := range names.Of(shape[1:3], strings.ToLower) {
		choice := names.Clip(called, 30)
		if shape[2] != "" {
			choice = size + " " + choice
		}
		if i > 0 && size == "" || slices.Contains(f.Choices, choice) {
			continue
		}
		body := &rules.Body{Size: rules.Size(size)}
		if speeds := (Monster{Creature: rules.New(called)}); shape[4] != "" {
			speeds.readSpeed(&block{speed: shape[4]})
			body.Speed, body.Fly, body.Climb, body.Swim = speeds.Speed, speeds.Fly, speeds.Climb, speeds.Swim
		} else if losesFlight.MatchString(words) {
			body.Speed = m.Speed
		}
		shifted := &rules.EffectVerb{Body: body}
		shifted.Modifiers = mistIn(called, words)
		f.Choices, f.Do = append(f.Choices, choice), append(f.Do, rules.Step{Verb: shifted, Choice: choice})
	}
}

// keepToForms bars a shapechanger's attacks in the shapes that they are not for.
func (m *Monster) keepToForms(paragraphs []*paragraph) {
	shifts := func(f *rules.Feature) bool { return f.AnyStep((*rules.Step).ChangesBody) }
	for _, p := range paragraphs {
		forms, asked := formsOnly.FindStringSubmatch(strings.ToLower(p.usage.other)), m.requirementOf(p.title)
		if forms == nil || asked == nil || !slices.ContainsFunc(m.Traits, shifts) {
			continue
		}
		only := *cmp.Or(*asked, &rules.Requirement{})
		only.Forms, *asked = forms[1], &only
		shift := m.Traits[slices.IndexFunc(m.Traits, shifts)]
		isTrue := func(word string) bool {
			isIt := func(choice string) bool { return strings.HasSuffix(choice, word) }
			return word != "or" && !slices.ContainsFunc(shift.Choices, isIt)
		}
		if !slices.ContainsFunc(lettersOf(forms[1]), isTrue) {
			only.Under = shift.Name
		}
	}
}

// requirementOf returns where an attack or an action keeps what it asks, or nil if the name is neither's.
func (m *Monster) requirementOf(name string) **rules.Requirement {
	if a := m.Saved(name); a != nil && a.Routine == nil {
		return &a.Only
	}
	for _, f := range m.Traits {
		if f.Name == name && f.Do != nil {
			return &f.Only
		}
	}
	return nil
}

// mistIn returns what a vampire's paragraph gives it in some form, which is nothing unless that is mist.
func mistIn(form, words string) (all []rules.Modifier) {
	if !strings.Contains(strings.ToLower(form), "mist") {
		return nil
	}
	all = []rules.Modifier{{Has: rules.SetOf(rules.PassesFoes, rules.Amorphous, rules.Hovers)}}
	if strings.Contains(words, "Resistance to all damage") {
		all = append(all, rules.Modifier{Resist: rules.EveryType})
	}
	if strings.Contains(words, "can't take any actions") {
		all = append(all, rules.Modifier{Has: rules.SetOf(rules.NoAttacks, rules.CannotCast, rules.Harmless)})
	}
	if strings.Contains(words, "immune to all nonmagical damage") {
		bodily := rules.Facts{}.Using(rules.STR).Using(rules.DEX).Using(rules.CON)
		all = append(all,
			rules.Modifier{Immune: rules.EveryType, Test: rules.Test{Unless: rules.Facts{}.With(true, rules.Magic)}},
			rules.Modifier{To: rules.ToSave, Mode: rules.Advantage, Test: rules.Test{Any: bodily}})
	}
	return all
}

// quickenShapes gives each form the speeds that the block has for it alone, as in "40 ft. (bear form only)".
func (m *Monster) quickenShapes(b *block) {
	for _, speed := range speedInShape.FindAllStringSubmatch(b.speed, rules.MaxSwings) {
		feet := min(scalar(speed[2]).Int(), rules.MaxSpeed)
		for _, f := range m.Traits {
			f.AnyStep(func(s *rules.Step) bool {
				if !s.ChangesBody() || s.Choice != speed[3] {
					return false
				}
				body := s.Effect().Body
				if speed[1] == "" {
					body.Speed = feet
				} else {
					body.Speed, body.Climb = cmp.Or(body.Speed, m.Speed), feet
				}
				return true
			})
		}
	}
}
