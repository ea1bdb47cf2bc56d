package book

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"

	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// rulesFile is a table's rules as they are written.
type rulesFile struct {
	Edition    *rules.Edition `json:"edition"`
	Ruleset    string         `json:"ruleset"`
	Size       string         `json:"size"`
	Unarmoured string         `json:"unarmoured"`
	Sneak      string         `json:"sneak"`
	DamageCap  bool           `json:"damage-cap"`

	Tune      map[string]*setting               `json:"tune"`
	Materials map[rules.Material]*int           `json:"materials"`
	Armour    map[string]rules.ArmourDefinition `json:"armour"`
	Spells    []*rules.Feature                  `json:"spells"`
	Features  []*rules.Feature                  `json:"features"`
}

// setting is a tunable's value: a number, a word or a list.
type setting struct{ text string }

func (s *setting) UnmarshalText(text []byte) error {
	s.text = cmp.Or(string(text), "none") // an empty list
	return nil
}

// ReadRules reads a rules file, or refuses it with the line of its first fault. WriteRules can write whatever it
// returns.
func ReadRules(file []byte) (rules.Rules, error) { return ReadRulesIn(rules.Edition2014, file) }

// ReadRulesIn is ReadRules for a campaign, whose edition stays unless the file names one.
func ReadRulesIn(edition rules.Edition, file []byte) (rules.Rules, error) {
	text, err := tidy(file)
	if err != nil {
		return rules.Rules{}, err
	}
	var f rulesFile
	lines, err := Decode(text, &f)
	if err != nil {
		return rules.Rules{}, err
	}
	if len(lines) == 0 {
		return rules.Rules{},
			refusal.Newf("That file has no rules in it. The shortest is the one line `ruleset: house`.")
	}
	r := rules.Rules{Edition: edition}
	for _, read := range []func(rules.Rules, Lines) (rules.Rules, error){f.options, f.tuning, f.gear, f.homebrew} {
		r, err = read(r, lines)
		if err != nil {
			return rules.Rules{}, err
		}
	}
	written, err := WriteRules(r)
	if marks, _ := input.YAMLMarks(written, maxMarks); marks > maxMarks || len(written) > MaxFile {
		return r, refusal.Newf("Written out in full, as `/rules export` would have them, " +
			"those rules are more than one file may hold. " + takeSomeOut)
	}
	return r, err
}

const takeSomeOut = "Take out some spells or features."

var (
	errNotText      = refusal.Newf("This is not text. Save the rules as plain text, in UTF-8.")
	errMixedIndents = refusal.Newf("This is indented with a tab, and other lines with spaces. Use only spaces.")

	lineEnd     = regexp.MustCompile(`\r\n?`)
	codeFence   = regexp.MustCompile("(?m)^```[a-z]* *$")
	tabIndent   = regexp.MustCompile(`(?m)^ *\t[ \t]*[^\s#]`)
	spaceIndent = regexp.MustCompile(`(?m)^ [ \t]*[^\s#]`)
)

// tidy undoes what editors and chat do to a file, and keeps each line where it was.
func tidy(file []byte) ([]byte, error) {
	if len(file) > MaxFile {
		return nil, refusal.Newf("That file is larger than 1 MiB, which is the limit for rules. " + takeSomeOut)
	}
	text, err := input.Text(file)
	if err != nil {
		return nil, err
	}
	text = codeFence.ReplaceAll(lineEnd.ReplaceAll(text, []byte("\n")), nil)
	if i := bytes.IndexByte(text, 0); i >= 0 {
		return nil, input.OnLine(input.LineAt(text, i), errNotText)
	}
	if tab := tabIndent.FindIndex(text); tab != nil && spaceIndent.Match(text) {
		return nil, input.OnLine(input.LineAt(text, tab[0]), errMixedIndents)
	}
	return bytes.ReplaceAll(text, []byte("\t"), []byte("  ")), nil
}

// inOrder returns a section's keys as the file has them, so that the first fault is the one named.
func inOrder[K ~string, V any](lines Lines, section string, entries map[K]V) []K {
	return slices.SortedFunc(maps.Keys(entries), func(a, b K) int {
		return cmp.Or(lines[keyPath{section, string(a)}]-lines[keyPath{section, string(b)}], cmp.Compare(a, b))
	})
}

// option returns a word as the rules store it, which for the first of its list is "".
func option[W ~string](typed string, all []W) W {
	if word := W(rules.Word(typed)); word != all[0] {
		return word
	}
	return ""
}

func (f *rulesFile) options(r rules.Rules, lines Lines) (rules.Rules, error) {
	r.Edition = *cmp.Or(f.Edition, &r.Edition)
	r.Ruleset, r.DamageCap = option(f.Ruleset, rules.Rulesets()), f.DamageCap
	r.Size, r.Unarmoured, r.Sneak = option(f.Size, rules.SizeRules), option(f.Unarmoured, rules.UnarmouredRules),
		option(f.Sneak, rules.SneakRules)
	return r, cmp.Or(
		lines.blame(rules.Rules{Ruleset: r.Ruleset}.Validate(), "ruleset"),
		lines.blame(rules.Rules{Size: r.Size}.Validate(), "size"),
		lines.blame(rules.Rules{Unarmoured: r.Unarmoured}.Validate(), "unarmoured"),
		lines.blame(rules.Rules{Sneak: r.Sneak}.Validate(), "sneak"),
	)
}

func errTwice(name, earlier string) error {
	return refusal.Newf("“%s” is given above already, as “%s”. Keep one of the two.", name, earlier)
}

func (f *rulesFile) tuning(r rules.Rules, lines Lines) (rules.Rules, error) {
	seen := map[*rules.Tunable]string{}
	for _, name := range inOrder(lines, "tune", f.Tune) {
		tunable, err := rules.FindTunable(name)
		if err == nil && seen[tunable] != "" {
			err = errTwice(name, seen[tunable])
		}
		if err == nil {
			r, err = r.Tune(tunable, cmp.Or(f.Tune[name], &setting{}).text)
		}
		if err != nil {
			return r, lines.blame(err, "tune", name)
		}
		seen[tunable] = name
	}
	return r, nil
}

func (f *rulesFile) gear(r rules.Rules, lines Lines) (_ rules.Rules, err error) {
	for _, m := range inOrder(lines, "materials", f.Materials) {
		if dr := f.Materials[m]; dr != nil {
			r, err = r.WithMaterial(m, *dr)
		} else {
			err = refusal.Newf("%s needs its DR, as in `dragonbone: 13`.", string(m))
		}
		if err != nil {
			return r, lines.blame(err, "materials", string(m))
		}
	}
	seen := map[rules.Armour]string{}
	for _, typed := range inOrder(lines, "armour", f.Armour) {
		name := rules.ArmourCalled(typed)
		r, err = r.WithArmour(name, f.Armour[typed])
		if seen[name] != "" {
			err = errTwice(typed, seen[name])
		}
		if err != nil {
			keys := []string{"armour", typed}
			if faulty, ok := errors.AsType[*rules.EntryError](err); ok {
				keys = append(keys, faulty.Name)
			}
			return r, lines.blame(refusal.Newf("%s: %s", typed, refusal.As(err)), keys...)
		}
		seen[name] = typed
	}
	return r, nil
}

func (f *rulesFile) homebrew(r rules.Rules, lines Lines) (rules.Rules, error) {
	for _, spell := range f.Spells {
		if !spell.IsSpell() {
			return r, lines.blame(refusal.Newf("%s needs a `level`, which is 0 for a cantrip.", spell.Name), "spells",
				spell.Name)
		}
	}
	Library().In(r.Edition).Respell(slices.Concat(f.Spells, f.Features))
	r = r.WithHomebrew(f.Spells, f.Features)
	err := Library().Check(r)
	for _, entry := range slices.Concat(f.Spells, f.Features) {
		if idle := entry.CheckIdleKeys(); err == nil && idle != nil {
			err = &rules.EntryError{Name: entry.Name, Err: refusal.Newf("%s: %s", entry.Name, idle)}
		}
	}
	if entry, ok := errors.AsType[*rules.EntryError](err); ok {
		if lines[keyPath{"features", rules.Word(entry.Name)}] != 0 {
			return r, lines.blame(err, "features", entry.Name)
		}
		return r, lines.blame(err, "spells", entry.Name)
	}
	return r, err
}
