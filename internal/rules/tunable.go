package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Tunable is one thing that a table may tune: a Figure, or one of the rules that take words.
type Tunable struct {
	Name, About string
	// Needs is what a ruleset must use for it to count, or 0 if it always does.
	Needs Mechanic
	// Range says what it takes, and Words lists some of that, if it is not a number.
	Range string
	Words []string

	value func(*Book) string
	// own returns what a tuning gives it, or "".
	own func(*Tuning) string
	// set takes "" to restore the default.
	set func(t *Tuning, text string) error
}

// Default is the value that restores any tunable.
const Default = "default"

var tunables = append(figureTunables(),
	&Tunable{
		Name: "dr-ignores", About: "The damage types that DR does not stop", Needs: DRBonus,
		Range: "a list of damage types, or none", Words: []string{"none", "psychic", "poison, psychic"},
		value: func(b *Book) string { return b.drIgnores.text() },
		own: func(t *Tuning) string {
			if t.DRIgnores == nil {
				return ""
			}
			return t.DRIgnores.text()
		},
		set: func(t *Tuning, text string) error {
			t.DRIgnores = nil
			if text == "" {
				return nil
			}
			list := []byte(listSeparators.Replace(strings.ToLower(text)))
			if len(items(list)) == 0 {
				return refusal.Newf("dr-ignores takes a list of damage types, or none, not “%s”.", text)
			}
			t.DRIgnores = new(DamageTypes)
			return t.DRIgnores.UnmarshalText(list)
		},
	},
	wordTunable("critical", "How a critical's damage is rolled", 0, CriticalStyles,
		func(t *Tuning) *CriticalStyle { return &t.Critical }),
	wordTunable("critical-dr", "How much of the armour's DR a critical meets", DRBonus, CriticalDRs,
		func(t *Tuning) *CriticalDR { return &t.CriticalDR }),
	wordTunable("diagonals", "The feet in a diagonal step on a map: always 5, or 5 and 10 in turn", 0, DiagonalRules,
		func(t *Tuning) *DiagonalRule { return &t.Diagonals }),
	wordTunable("flanking", "What flanking does: what the ruleset says, or advantage too", 0, FlankingRules,
		func(t *Tuning) *FlankingRule { return &t.Flanking }),
)

var listSeparators = strings.NewReplacer(" and ", ",", " ", ",", ";", ",", "[", "", "]", "")

func (d DamageTypes) text() string {
	text, _ := d.MarshalText() // it never fails
	return string(text)
}

func figureTunables() (all []*Tunable) {
	for _, f := range Figures() {
		row := f.Row()
		all = append(all, &Tunable{
			Name: row.Name, About: row.About, Needs: row.Needs, Range: fmt.Sprintf("%d to %d", row.Least, row.Most),
			value: func(b *Book) string { return strconv.Itoa(b.Figure(f)) }, own: f.own, set: f.set,
		})
	}
	return all
}

func (f Figure) own(t *Tuning) string {
	if value, tuned := t.Figures[f]; tuned {
		return strconv.Itoa(value)
	}
	return ""
}

func (f Figure) set(t *Tuning, text string) error {
	row := f.Row()
	if strings.HasSuffix(row.Name, "percent") {
		text = strings.TrimSpace(strings.TrimSuffix(text, "%"))
	}
	value, err := strconv.Atoi(cmp.Or(text, strconv.Itoa(row.Default)))
	if err != nil {
		return refusal.Newf("%s takes a whole number from %d to %d, not “%s”.", row.Name, row.Least, row.Most, text)
	}
	t.Figures = with(t.Figures, f, value)
	if value == row.Default {
		delete(t.Figures, f)
	}
	return f.Check(value)
}

// wordTunable makes a tunable whose first word is the default, which is not stored.
func wordTunable[W ~string](name, about string, needs Mechanic, words []W, field func(*Tuning) *W) *Tunable {
	all := names.Strings(words)
	return &Tunable{
		Name: name, About: about, Needs: needs, Range: names.Or(all), Words: all,
		value: func(b *Book) string { return string(cmp.Or(*field(b.Rules.Own()), words[0])) },
		own:   func(t *Tuning) string { return string(*field(t)) },
		set: func(t *Tuning, text string) error {
			i := slices.Index(all, cmp.Or(Word(text), all[0]))
			if i < 0 {
				return refusal.Newf("%s takes %s, not “%s”.", name, names.Or(all), text)
			}
			*field(t) = words[i]
			if i == 0 {
				*field(t) = ""
			}
			return nil
		},
	}
}

// with returns a copy of a map with one more entry.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	out := make(map[K]V, len(m)+1)
	maps.Copy(out, m)
	out[key] = value
	return out
}

// Tunables lists them all. Callers must not change them.
func Tunables() []*Tunable { return tunables }

// TunableName returns t.Name, for names.Of.
func TunableName(t *Tunable) string { return t.Name }

var tunableMarks = strings.NewReplacer(".", "-")

// FindTunable returns the tunable of a name, or refuses with the nearest.
func FindTunable(name string) (*Tunable, error) {
	key := tunableMarks.Replace(Word(name))
	if i := slices.IndexFunc(tunables, func(t *Tunable) bool { return tunableMarks.Replace(t.Name) == key }); i >= 0 {
		return tunables[i], nil
	}
	if near := names.Suggest(Word(name), names.Of(tunables, TunableName), names.Offered); len(near) > 0 {
		return nil, refusal.Newf("Nothing called “%s” can be tuned. Did you mean %s?", name, names.Or(near))
	}
	return nil, refusal.NotTunable.Newf("Nothing called “%s” can be tuned.", name)
}

// In returns its value in a book.
func (t *Tunable) In(b *Book) string { return t.value(b) }

// Own returns the value that some rules give it, or "" if they leave it alone.
func (t *Tunable) Own(r Rules) string { return t.own(r.Own()) }

// CountsIn reports whether the book's ruleset takes notice of it.
func (t *Tunable) CountsIn(b *Book) bool { return t.Needs == 0 || b.Uses(t.Needs) }
