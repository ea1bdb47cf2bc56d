package prose_test

import (
	"encoding/json"
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	"gambeson/internal/importer/prose"
	"gambeson/internal/rules"
)

var show = flag.Bool("show", false, "print what each wording is read as")

// reading is a paragraph, the way in which it is read, and what that should give.
type reading struct{ way, text, want string }

func readings(t testing.TB) (all []reading) {
	file, err := os.ReadFile("testdata/readings.txt")
	if err != nil {
		t.Fatal(err)
	}
	var way string
	for line := range strings.Lines(string(file)) {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			way = strings.Trim(line, "[]")
		case line[0] == '=':
			all[len(all)-1].want = strings.TrimSpace(line[1:])
		default:
			all = append(all, reading{way: way, text: line})
		}
	}
	return all
}

var ways = []string{"attack", "save", "trait", "charge", "action", "reaction", "casting"}

// repertoire is that of a monster with a bite, a claw that grows with it, and a breath.
func repertoire() *prose.Repertoire {
	damage := func(sides int, kind dice.Type) dice.Damage {
		return dice.Damage{{Dice: dice.Pool(1, sides).PlusFlat(2), Type: kind}}
	}
	return &prose.Repertoire{Book: book.Under(rules.Plain), Attacks: []rules.Attack{
		{Name: "Bite", Damage: damage(8, dice.Piercing)},
		{Name: "Claw", Damage: damage(6, dice.Slashing), Variants: []rules.Variant{{Label: "enlarged"}}},
		{Name: "Breath", Save: &rules.Save{Ability: rules.DEX, DC: 12}},
	}}
}

// read returns all that a paragraph comes to.
func read(t *prose.Text, way string) (made []any) {
	f := new(rules.Feature)
	switch way {
	case "attack":
		if a, ok := t.Attack(); ok {
			named := a
			named.Name = "Jab"
			return []any{a, t.AttackTrait(&named), t.Advantaged}
		}
	case "save":
		if t.ForcesSave() && !t.SavesItself("Thing") {
			a, _ := t.Save()
			return []any{a, t.Moment()}
		}
	case "trait":
		return []any{f, t.Trait(f)}
	case "charge":
		if charge := t.Charge(); charge != nil {
			attacks := repertoire().Attacks
			charge.AddTo(attacks, "Charge")
			return []any{attacks[0].Variants}
		}
	case "action":
		if t.Borrowed(f, repertoire()) || t.Plain(f) {
			return []any{f}
		}
	case "reaction":
		if t.Parry(f) == 0 && !t.Softens(f) {
			t.Recall(f)
		}
		return []any{f}
	case "casting":
		return []any{t.Casting(repertoire().Book, 0)}
	}
	return nil
}

var (
	reminder = regexp.MustCompile(`"remind(er)?":"(\\.|[^"])*"`)
	unsaid   = regexp.MustCompile(`"about":"[^"]*",|"(range|area)":("[^"]*"|\{[^}]*\}),?|"\w+":(null|false|""|\{\}),?`)
	tidy     = strings.NewReplacer(`,}`, `}`, `"`, ``, `{📌}`, `📌`)
)

// describe gives a reading with 📌 for each reminder, and then its doubts and the figures that it left unused.
func describe(way, paragraph string) string {
	text := prose.Read(paragraph)
	var parts []string
	for _, made := range read(text, way) {
		encoded, _ := json.Marshal(made)
		part := tidy.Replace(reminder.ReplaceAllString(unsaid.ReplaceAllString(string(encoded), ""), "📌"))
		if part != "" && part != "null" && part != "{}" {
			parts = append(parts, part)
		}
	}
	if parts == nil {
		parts = []string{"nothing"}
	}
	for _, note := range append(text.Doubts, text.Miscounted()...) {
		parts = append(parts, "| "+note)
	}
	if unused := text.Unused(); unused != nil {
		parts = append(parts, "| unused "+strings.Join(unused, ", "))
	}
	return strings.Join(parts, " ")
}

func TestReadings(t *testing.T) {
	for _, r := range readings(t) {
		got := describe(r.way, r.text)
		switch {
		case *show:
			os.Stdout.WriteString(r.text + "\n= " + got + "\n")
		case got != r.want:
			t.Errorf("%s\n got %s\nwant %s", r.text, got, r.want)
		}
	}
}

// No paragraph makes any way of reading panic, or give an action that is not valid.
func FuzzRead(f *testing.F) {
	for _, r := range readings(f) {
		f.Add(r.text)
	}
	f.Fuzz(func(t *testing.T, paragraph string) {
		for _, way := range ways {
			for _, made := range read(prose.Read(paragraph), way) {
				if feature, ok := made.(*rules.Feature); ok && feature != nil && feature.Validate() != nil {
					t.Errorf("as %s: %v", way, feature.Validate())
				}
			}
		}
	})
}
