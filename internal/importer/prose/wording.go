package prose

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

// This file plays the paragraphs that have a wording of their own, which wordings.txt lists and explains.

//go:embed wordings.txt
var wordingsText string

// wording is some patterns that a paragraph must all have, and the YAML that it then comes to in some role.
type wording struct {
	role     string
	patterns []pattern
	yaml     string
}

var wordings = func() (all []wording) {
	for _, entry := range strings.Split(wordingsText, "\n== ")[1:] {
		var w wording
		w.role, entry, _ = strings.Cut(entry, "\n")
		for line := range strings.Lines(entry) {
			if words, isPattern := strings.CutPrefix(line, "> "); isPattern {
				w.patterns = append(w.patterns, compile(words))
			} else {
				w.yaml += line
			}
		}
		all = append(all, w)
	}
	return all
}()

var blank = regexp.MustCompile(`\$(name|text|\d)`)

// fill returns the wording's YAML with a paragraph's figures in its blanks, and those figures; or "" if it does not
// fit.
func (w *wording) fill(t *Text, name string) (yaml string, figures []*figure) {
	var values []string
	for _, p := range w.patterns {
		m, ok := p.find(t.all)
		if !ok {
			return "", nil
		}
		for _, token := range m.tokens {
			if _, isNumber := token.number(); isNumber {
				values = append(values, token.word)
			} else if token.figure != nil {
				values, figures = append(values, token.written()), append(figures, token.figure)
			}
		}
	}
	return blank.ReplaceAllStringFunc(w.yaml, func(field string) string {
		if n, err := strconv.Atoi(field[1:]); err == nil {
			return values[min(n, len(values))-1]
		}
		quoted, _ := json.Marshal(map[string]string{"$name": cmp.Or(name, "It"), "$text": t.quoteAll()}[field])
		return string(quoted)
	}), figures
}

// written returns a figure as a rules file has it.
func (f *figure) written() string {
	if f.dc > 0 {
		return strconv.Itoa(f.dc)
	}
	return strings.TrimSpace(f.dice.String() + " " + string(f.kind))
}

// worded returns a copy of base with each wording of a role that the paragraph has. One whose figures make no sense
// in it is passed over.
func worded[T any](t *Text, role, name string, base T) (all []*T) {
	for i := range wordings {
		if wordings[i].role != role {
			continue
		}
		yaml, figures := wordings[i].fill(t, name)
		if yaml == "" {
			continue
		}
		made := base
		if _, err := book.Decode([]byte(yaml), &made); err != nil {
			continue
		}
		for _, f := range figures {
			f.used = true
		}
		all = append(all, &made)
	}
	return all
}

// Whole reads a paragraph that is a feature by its wording alone, and reports whether it is one.
func (t *Text) Whole(f *rules.Feature) bool { return t.overlay("is", f) }

func (t *Text) overlay(role string, f *rules.Feature) bool {
	made := worded(t, role, f.Name, *f)
	if made != nil {
		*f = *made[0]
		if f.Do == nil {
			f.Time = "" // it goes off by itself, though the block lists it as a reaction
		}
	}
	return made != nil
}

// Besides returns the further traits that the paragraph of some action gives its monster.
func (t *Text) Besides(name string) (all []*rules.Feature) {
	for _, traits := range worded(t, "besides", name, all) {
		all = append(all, *traits...)
	}
	return all
}

// reword gives an attack or a save what its wording says of its riders, and of the first effect among them.
func (t *Text) reword(a *rules.Attack) {
	if made := worded(t, "riders", "", rules.Feature{}); made != nil {
		a.Riders, a.Reminder = made[0].Do, made[0].Reminder
	}
	for _, only := range worded(t, "only", "", *cmp.Or(a.Only, &rules.Requirement{})) {
		a.Only = only
	}
	for _, more := range worded(t, "rolled", "", rolled{}) {
		more.addTo(a)
	}
	riders := a.Riders
	for _, v := range a.Variants {
		riders = slices.Concat(riders, v.Riders)
	}
	if shakesAwake.in(t.all) {
		(&rules.Feature{Do: riders}).AnyStep(func(s *rules.Step) bool {
			if e := s.Effect(); e != nil && e.Condition.Has(rules.Unconscious) {
				e.Ends |= rules.EndsOnRescue
			}
			return false
		})
	}
	step := t.rewordEffect(riders)
	if step != nil && (step.Effect().Condition.Has(grappled) || step.Effect().Gives(rules.Attached)) {
		t.limitGrip(a, step)
	}
}

// rolled is what a wording adds to an attack or a save.
type rolled struct {
	// Fails has the types that fail its save.
	Fails rules.Facts `json:"fails"`
	// Magical, Sight and Range are a save's.
	Magical bool       `json:"magical"`
	Sight   bool       `json:"sight"`
	Range   rules.Feet `json:"range"`
	// Then follows its riders, and Pass takes the place of what follows a successful save.
	Then []rules.Step `json:"then"`
	Pass []rules.Step `json:"pass"`
}

func (r *rolled) addTo(a *rules.Attack) {
	a.Riders = append(a.Riders, r.Then...)
	if a.Save == nil {
		return
	}
	a.Magical, a.Save.Range = a.Magical || r.Magical, cmp.Or(a.Save.Range, r.Range)
	a.Save.Fails, a.Save.Sight = a.Save.Fails.And(r.Fails), a.Save.Sight || r.Sight
	if r.Pass != nil {
		a.Passed = r.Pass
	}
}

// rewordEffect adds what wordings say to the first of some steps that leaves an effect, and returns that step or nil.
func (t *Text) rewordEffect(steps []rules.Step) *rules.Step {
	step := (&rules.Feature{Do: steps}).FirstEffect()
	if step == nil {
		return nil
	}
	e := step.Effect()
	for _, more := range worded(t, "effect", "", rules.EffectVerb{}) {
		e.Modifiers, e.Triggers = append(e.Modifiers, more.Modifiers...), append(e.Triggers, more.Triggers...)
		e.As, e.Ends = cmp.Or(e.As, more.As), e.Ends|more.Ends
		if more.Ends&rules.EndsAsSourceDrops != 0 {
			e.Ends &^= rules.EndsWithSourceOut
		}
		e.Sole, e.Charges = e.Sole || more.Sole, cmp.Or(e.Charges, more.Charges)
		if e.EscapeWith == nil {
			e.EscapeWith = more.EscapeWith
		}
		if e.Escape.IsZero() {
			e.Escape = more.Escape
		}
		if e.Worsens != "" {
			e.WorseLasts = cmp.Or(e.WorseLasts, more.WorseLasts)
		}
	}
	return step
}

var (
	shakesAwake  = compile("action to shake/wake")
	holdsNoOther = compile("cant bite/constrict/smother another target|cant use its * on another target|" +
		"cant make * attack against other targets|can bite/attack only|attack only against target|" +
		"can attack no other")
	restsWhileHolding = compile("while attached * doesnt/cant attack/make|while grappling * cant take this action")
	soManyGrips       = compile("from 1 of #|has # * each of that can grapple|doesnt has # other targets grappled")
	oneGrip           = compile("isnt already grappling/constricting|from both/all|only 1 target grappled")
)

// limitGrip reads how many a monster can hold at once, and whether it can use the attack meanwhile.
func (t *Text) limitGrip(a *rules.Attack, hold *rules.Step) {
	if m, ok := soManyGrips.find(t.all); ok {
		hold.Holds = m.number
	} else if oneGrip.in(t.all) {
		hold.Holds = 1
	}
	only := *cmp.Or(a.Only, &rules.Requirement{})
	switch {
	case restsWhileHolding.in(t.all):
		only.Unheld = true
	case holdsNoOther.in(t.all):
		only.Holds = 1
	default:
		return
	}
	a.Only = &only
}

var soManyInside = compile("only # target swallowed/engulfed|up to # targets swallowed")

// Room returns how many the paragraph's monster can hold inside it at once, or 0 if it does not say.
func (t *Text) Room() int {
	m, _ := soManyInside.find(t.all)
	return m.number
}
