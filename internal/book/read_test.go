package book

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

const cleanFile = `ruleset: evasion
size: flat
damage-cap: true
tune:
  dr.soft-metal: 3
  dr-ignores: fire, psychic
  critical: max
materials:
  dragonbone: 13
armour:
  brigandine: {like: scale-mail, dr: 5, type: suit, material: dragonbone, reinforced: true}
  plate: {block: 6}
spells:
  Frost Nip:
    about: A bite of cold that is hard to shrug off, and that leaves its victim slow for a moment afterwards.
    level: 0
    do: {save: con, damage: 1d6 cold}
`

func stored(t testing.TB, r rules.Rules) string {
	t.Helper()
	text, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustRead(t testing.TB, text string) rules.Rules {
	t.Helper()
	r, err := ReadRules([]byte(text))
	if err != nil {
		t.Fatalf("%v, in:\n%.2000s", err, text)
	}
	return r
}

// roundTrip checks that rules come back whole from the file that is written of them, and returns that.
func roundTrip(t testing.TB, r rules.Rules) string {
	t.Helper()
	file, err := WriteRules(r)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := stored(t, mustRead(t, string(file))), stored(t, r); got != want {
		t.Fatalf("%.2000s\nwas written as\n%.2000s\nand read as\n%.2000s", want, file, got)
	}
	return string(file)
}

func TestARulesFileGivesItsNumbers(t *testing.T) {
	r := mustRead(t, cleanFile)
	b := Library().Book(r)
	row := b.ArmourRow(rules.Gear{Armour: "brigandine"})
	got := fmt.Sprintln(b.Ruleset(), r.Size, r.DamageCap, b.MaterialDR(rules.SoftMetal), b.MaterialDR("dragonbone"),
		b.DRIgnores().Names(),
		row.DR, row.Encumbrance, row.Build, b.ArmourRow(rules.Gear{Armour: "plate"}).Block,
		*b.Feature("frost nip").Level)
	if want := "evasion flat true 3 13 [fire psychic] 5 2 reinforced dragonbone suit 6 0\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
	if written := roundTrip(t, r); written != cleanFile {
		t.Errorf("it was written as:\n%s", written)
	}
}

func TestOnlyDeparturesAreKept(t *testing.T) {
	r := mustRead(t, "ruleset: House\nsize: steps\ntune: {dr.steel: 12, critical: dice, dr.wood: default}\narmour: "+
		"{plate: {dr: 10}}\nspells:\n")
	if r != (rules.Rules{}) || roundTrip(t, r) != "ruleset: house\n" {
		t.Errorf("got %s", stored(t, r))
	}
}

func TestARulesFileAsPeopleWriteIt(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanFile) }
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cleanFile)
	want := stored(t, mustRead(t, cleanFile))
	for name, text := range map[string]string{
		"tabs":            swap("  ", "\t"),
		"a tab for a gap": swap(": ", ":\t"),
		"four spaces":     swap("  ", "    "),
		"CRLF":            swap("\n", "\r\n"),
		"CR":              swap("\n", "\r"),
		"a BOM":           "\ufeff" + cleanFile,
		"UTF-16":          wide,
		"no-break spaces": swap(" ", "\u00a0"),
		"comments":        "# Ours\n" + swap("\n", " # why: so\n\n\t# more\n"),
		"a document":      "%YAML 1.2\n---\n" + cleanFile + "...\n",
		"a code block":    "```yaml\n" + cleanFile + "```\n",
		"indented":        "  " + swap("\n", "\n  "),
		"American":        swap("armour", "armor"),
		"capitals": swap("ruleset: evasion", "Ruleset: EVASION", "dr.soft-metal", "DR.Soft Metal", "max", "Max",
			"dragonbone", "Dragonbone"),
		"names in words": swap("scale-mail", "Scale Mail", "plate:", "Full Plate Armor:", "suit", "Suit",
			"damage-cap", "damage_cap"),
		"yes":             swap("true", "Yes"),
		"quotes":          swap(": 3", `: "3"`, "dr.soft-metal", "'dr.soft-metal'"),
		"a list":          swap("fire, psychic", "[Psychic, fire]"),
		"a list of lines": swap(" fire, psychic", "\n    - fire\n    - psychic"),
		"a list in words": swap("fire, psychic", "fire and psychic"),
		"an alias": swap("size: flat", "size: flat\nsneak: &none", "reinforced: true", "reinforced: *yes",
			"cap: true", "cap: &yes true"),
		"no final newline": strings.TrimSpace(cleanFile),
	} {
		if r, err := ReadRules([]byte(text)); err != nil || stored(t, r) != want {
			t.Errorf("%s: %v, %s", name, err, stored(t, r))
		}
	}
}

func TestAFaultyRulesFileIsRefusedWithItsLine(t *testing.T) {
	var laughs strings.Builder
	laughs.WriteString("tune:\n  dr.steel: &a0 [fire, fire, fire, fire, fire, fire, fire, fire, fire, fire]\n")
	for i, t := range rules.Tunables()[:9] {
		fmt.Fprintf(&laughs, "  %s: &a%d [%s fire]\n", t.Name, i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 10))
	}
	for text, want := range map[string]string{
		"":                          "no rules in it",
		"# only a thought\n":        "no rules in it",
		"\x89PNG\r\n\x1a\n\x00":     "not text",
		"Our rules\nruleset: house": "Line 1",
		"\nruleset: huose":          "Line 2: “huose” is not a known ruleset. Did you mean house?",
		"ruleset: evasion\nsneak: unblokable": "Line 2: “unblokable” is not a known sneak rule. Did you " +
			"mean unblockable?",
		"ruleset: house\ntunes:\n  dr.steel: 1": "Line 2: “tunes” is not a key that belongs here. Did you " +
			"mean tune?",
		"ruleset: house\ndr.steel: 1": "Line 2: “dr.steel” belongs under `tune`",
		"tune:\n  dr.wood: 1\n  dr.stel: 8": "Line 3: Nothing called “dr.stel” can be tuned. Did you " +
			"mean dr.steel",
		"tune:\n  dr.steel: 51\n  dr.wood: x": "Line 2: dr.steel must be from 0 to 50, not 51.",
		"tune:\n  dr.steel: 1.5":              "Line 2: dr.steel takes a whole number from 0 to 50",
		"tune:\n  dr.steel:":                  "Line 2: dr.steel needs a value",
		"tune:\n  critical: maximum":          "Line 2: critical takes dice, max, double or none",
		"tune:\n  dr-ignores: [psycic]": "Line 2: “psycic” is not a known damage type. Did you mean " +
			"psychic?",
		"tune:\n  dr.steel: 1\n  DR.Steel: 2":  "Line 3: “DR.Steel” is given on line 2 already",
		"tune:\n  dr.steel: 1\n  dr steel: 2":  "Line 3: “dr-steel” is given above already",
		"tune: {}\nruleset: dodge\ntune: {}":   "Line 3: “tune” is given on line 1 already",
		"tune:\n  dr.steel: 1\n\tdr.wood: 2":   "Line 3: This is indented with a tab",
		"tune:\n  dr.steel: 1\n    dr.wood: 2": "Line 2",
		"materials:\n  steel: 3":               "Line 2: steel is built in. To change its DR, tune `dr.steel`.",
		"materials:\n  bone:":                  "Line 2: bone needs its DR",
		"armour:\n  coat: {material: stel}": "Line 2: coat: “stel” is not a known material. Did you mean " +
			"steel?",
		"armour:\n  coat:\n    dr: 1\n    like: plat": "Line 4: coat: “plat” is not a known armour of the twelve. " +
			"Did you mean plate",
		"armour:\n  coat:\n    type: suit\n    dr: 99": "Line 4: coat: Its DR is 99, and must be from 0 to 50.",
		"armour:\n  natural: {dr: 1}":                  "Line 2: natural: “natural” has a meaning of its own",
		"armour:\n  '**x**': {}":                       "will not do as a name",
		"armour:\n  plate: {}\n  full plate: {}":       "Line 3: full-plate: “full-plate” is given above already",
		"armour:\n  a: &a {dr: 1}\n  b: {<<: *a}":      "Line 3: Only a name can stand before a colon",
		"spells:\n  Zap: {do: {damage: 1}}":            "Line 2: Zap needs a `level`",
		"features:\n  A: {}\n  B: {do: {use: B}}":      "Line 3: B: It uses itself",
		"ruleset: house\n---\nruleset: dodge":          "Line 3: A second document",
		"tune: &a {critical: *a}":                      "nested too deeply",
		laughs.String():                                "with its aliases written out",
		"tune: " + strings.Repeat("[", 5000):           "Line 1: This is nested too deeply",
		strings.Repeat("- ", 5000):                     "Line 1: This is nested too deeply",
		strings.Repeat("a: 1\n", 2000):                 "Line 1001: A section may have at most 1000",
		"tune: [" + strings.Repeat("a,", 200_000):      "too many values",
		strings.Repeat(" ", MaxFile+1):                 "larger than 1 MiB",
	} {
		if _, err := ReadRules([]byte(text)); refusal.As(err) == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gave %.200v, and should say %s", text, err, want)
		}
	}
}

// Homebrew is as strong as the built-in book, so a rules file must be able to carry all of that.
func TestTheWholeBookTravelsInARulesFile(t *testing.T) {
	b := Under(rules.House)
	roundTrip(t, rules.Rules{}.WithHomebrew(b.Spells(), nil))
	roundTrip(t, rules.Rules{}.WithHomebrew(nil, b.Features()))
}

func TestAwkwardTextSurvivesExport(t *testing.T) {
	for _, text := range []string{
		"null", "~", "true", "12", "012", "1e3", "- a", "-", "? a", "a: b", "a #b", "<<", "---", "...", "```", "*a",
		"&a", "!a", "|", ">",
		"[a", "a]", "a[b", "a{b", "a, b", `"a`, "'a", `a\b`, "%a", "@a", "a:", "=", ".inf", "2001-01-01", "é😀", "a?",
		"<<: a", "a <<",
	} {
		feature := &rules.Feature{Name: text, About: text, Choices: []string{text, text}}
		roundTrip(t, rules.Rules{}.WithHomebrew(nil, []*rules.Feature{feature}))
		feature.Why = strings.Repeat("long ", 30) + text
		roundTrip(t, rules.Rules{}.WithHomebrew(nil, []*rules.Feature{feature}))
	}
}

func FuzzReadRules(f *testing.F) {
	f.Add([]byte(cleanFile))
	paths, _ := filepath.Glob("../../examples/*.yaml")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := ReadRules(file)
		if err != nil && refusal.As(err) == nil {
			t.Fatalf("a fault: %v", err)
		}
		if err == nil {
			Under(rules.House).Compare(Library().Book(r))
			roundTrip(t, r)
		}
	})
}
