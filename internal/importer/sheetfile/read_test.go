package sheetfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func describe(t *testing.T, file string) string {
	t.Helper()
	s, err := Read([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%+v", s)
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	for _, base := range []string{plainBeyond, plainFoundry} {
		file := strings.Replace(base, `"Tam"`, `"Zoë <&> \"Tam\""`, 1)
		page := `<html><head><style>pre{color:"red"}</style></head><body><pre style="x">` +
			html.EscapeString(file) + `</pre><div></div></body></html>`
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
		want := describe(t, file)
		if strings.Contains(want, "a-secret") || !strings.Contains(want, `Zoë <&> "Tam"`) {
			t.Errorf("the plain file gives %s", want)
		}
		for way, saved := range map[string]string{
			"a BOM":           "\ufeff" + file,
			"UTF-16":          wide,
			"CRLF":            strings.ReplaceAll(file, "\n", "\r\n"),
			"no-break spaces": strings.ReplaceAll(file, "\n ", "\n\u00a0"),
			"decimal points":  regexp.MustCompile(`(: ?\d+)`).ReplaceAllString(file, "$1.0"),
			"a title":         "Pretty-print [x]\n```json\n" + file + "\n```\n",
			"a page":          page,
			"the service":     `{"id": 0, "success": true, "data": ` + file + `}`,
			"a proxy":         `{"success": true, "ddb": {"character": ` + file + `}}`,
			"a list of one":   "[" + file + "]",
			"long prose":      `{"notes": "` + strings.Repeat(`\"}`, 1000) + `",` + file[1:],
		} {
			t.Run(way, func(t *testing.T) {
				if got := describe(t, saved); got != want {
					t.Errorf("got %s\nwant %s", got, want)
				}
			})
		}
	}
}

func TestOtherFilesAreRefusedAsWhatTheyAre(t *testing.T) {
	for file, want := range map[string]string{
		"":                       "no JSON",
		"%PDF-1.7 {\"a\":1}":     "PDF",
		"\x89PNG\r\n\x1a\n":      "image/png",
		"\x1f\x8b\x08":           "/campaign import",
		"{\"name\": \"Zo\xeb\"}": "UTF-8",
		"Ogre\nArmor Class 11":   "/monster import",
		`<!DOCTYPE html><script>x={"a":1}</script>`:          "web page",
		"MIME-Version: 1.0\r\n\r\n<html><pre>{\"a\":=\r\n1}": "web page",

		`{"type":"character","system":{"abilities":{}},"flags":{"dnd5e":{"isPolymorphed":true}}}`: "another shape",

		`{"format": "gambeson-campaign", "version": 1}`:   "/campaign import",
		`{"success": false, "data": {"errorCode": "a"}}`:  "private",
		`{"name": "Ogre", "type": "npc", "system": {}}`:   "monster",
		`[{"name": "Ogre", "challenge_rating": 2}, {}]`:   "monster",
		`{"name": "Axe", "type": "weapon", "system": {}}`: "“weapon”",

		`{"type": "character", "system": {"abilities": {}}, "_stats": {"systemId": "pf2e"}}`: "not of the D&D fifth",

		`{"type": "character", "system": {"abilities": {}}}`:                "no STR score",
		`{"stats": [], "classes": []}`:                                      "level 0",
		`{"name": "Tam"}`:                                                   "not a character",
		plainBeyond[:200]:                                                   "cut short",
		plainBeyond + "\n" + plainBeyond:                                    "several",
		"[" + plainFoundry + "," + plainFoundry + "]":                       "several",
		`{"items": [` + strings.Repeat("{},", sizeLimit.Longest+1) + `{}]}`: "far more",
		`{"a":` + strings.Repeat("[", 100) + strings.Repeat("]", 100) + "}": "far more",
	} {
		if _, err := Read([]byte(file)); refusal.As(err) == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gave %v, want a refusal with %q", file, err, want)
		}
	}
}

// Any file gives a refusal, or a sheet whose gear comes to its AC and whose weapons can be stored.
func FuzzRead(f *testing.F) {
	f.Add(overlay(f, plainBeyond, equippedItem(plate, `bonus armor-class "value":1`),
		equippedItem(spear, `damage cold "value":2`),
		secondClass("Monk", 6, 8, "Martial Arts"), edited(12, "77", "1")))
	f.Add(overlay(f, plainFoundry, owned("class", "Monk", monkClass), owned("equipment", "Mail", chainMail),
		owned("weapon", "Bow", oldBow),
		owned("weapon", "Spear", newSpear),
		onActor(passive("attributes.ac.bonus 2 max(1, ceil(@prof / 2))", "bonuses.mwak.damage 2 1d4[fire]"))))
	f.Add([]byte("<html><pre>" + html.EscapeString(plainBeyond)))
	for _, c := range ownEntries {
		f.Add(overlay(f, cmp.Or(c.base, plainBeyond), c.patch))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		s, err := Read(file)
		if err != nil {
			if refusal.As(err) == nil {
				t.Fatalf("a fault: %v", err)
			}
			return
		}
		stored, _ := json.Marshal(character(t, s))
		if err := json.Unmarshal(stored, new(rules.Creature)); err != nil || plainRules().PlainAC(s.bare()) != s.AC ||
			len(s.Skills) != 18 {
			t.Fatalf("%+v: %v", s, err)
		}
	})
}

func TestPublicSamples(t *testing.T) {
	folder := os.Getenv("GAMBESON_SAMPLES")
	if folder == "" {
		t.Skip("GAMBESON_SAMPLES is not set")
	}
	read := func(name string) []byte {
		file, err := os.ReadFile(filepath.Join(folder, "sheets", name))
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	var samples []struct {
		File, Name string
		Classes    map[string]int
		Scores     map[rules.Ability]int
		Level      int
		MaxHP      int `json:"max_hp"`
		Speed, AC  int
		Armour     rules.Armour
		Shield     bool
		Weapons    []struct {
			Name, Damage string
			ToHit        int `json:"to_hit"`
		}
	}
	if err := json.Unmarshal(read("expected.json"), &samples); err != nil || len(samples) == 0 {
		t.Fatal(err)
	}
	for _, want := range samples {
		s, err := Read(read(want.File))
		if err != nil {
			t.Fatalf("%s: %v", want.File, err)
		}
		check := func(what string, got, expected any) {
			if got != expected && expected != 0 { // a number that the file leaves in doubt is not listed
				t.Errorf("%s: %s is %v, want %v", want.File, what, got, expected)
			}
		}
		b, c := plainRules(), character(t, s)
		check("the name", s.Name, want.Name)
		check("the level", c.Level, want.Level)
		check("the maximum", c.MaxHP, want.MaxHP)
		check("the speed", b.Speed(c).Total, want.Speed)
		check("the AC", b.PlainAC(c), want.AC)
		check("the armour", c.Gear.Armour, want.Armour)
		check("the shield", c.Gear.Shield != "", want.Shield)
		for _, class := range c.Classes {
			check(string(class.Class), fmt.Sprint(class.Level), fmt.Sprint(want.Classes[string(class.Class)]))
		}
		for ability, score := range want.Scores {
			check(string(ability), c.Score(ability), score)
		}
		for _, w := range want.Weapons {
			toHit, damage := b.Standing(c, &rules.FindArmed(b.Arsenal(c), w.Name).Strikes[0])
			check(w.Name, fmt.Sprint(toHit, " ", damage.Sum()), fmt.Sprint(w.ToHit, " ", w.Damage))
		}
	}
}

// BenchmarkRead reads files made to cost the most that the limits allow. B/op counts garbage too, so the peak is lower.
func BenchmarkRead(b *testing.B) {
	many := func(n int, text string) string { return strings.Repeat(text+",", n-1) + text }
	long := strings.Repeat("x", 390)
	const maxBrackets = 10
	formula := strings.Repeat("max(1,", maxBrackets) + strings.Repeat("@prof+", 50) + "1" +
		strings.Repeat(")", maxBrackets)
	with := func(base, members string) string { return strings.TrimSuffix(base, "}") + "," + members + "}" }
	var described []string
	for i := range maxSpells {
		described = append(described, beyondSpellOf(1, fmt.Sprintf(`"name": "Zap %d", `, i)+dexSave,
			strings.Repeat("You take 2d6 a. ", 400), deals("fire", "2d8")))
	}
	for name, file := range map[string]string{
		"prose":   with(plainBeyond, `"notes": [`+many(1000, `"`+strings.Repeat("é", 5000)+`"`)+`]`),
		"page":    "\ufeff<html><pre>" + with(plainBeyond, `"notes": "`+strings.Repeat("&lt;ab", 1_700_000)+`"`),
		"empties": with(plainBeyond, `"inventory": [`+many(3_000_000, "{}")+`]`),
		"modifiers": with(plainBeyond,
			`"inventory": [`+many(19, `{"definition": {"grantedModifiers": [`+many(4990, "0")+`]}}`)+`]`),
		"names": with(plainBeyond,
			`"classSpells": [`+many(2, `{"spells": [`+many(4900, `{"definition": {"name": "é`+long+`"}}`)+`]}`)+`]`),
		"described": string(overlay(b, plainBeyond, described...)),
		"bare": string(overlay(b, plainBeyond,
			granted("race", slices.Repeat(these(`set unarmored-armor-class "value":1`), maxModifiers-9)...))),
		"activities": with(plainFoundry,
			`"items": [`+many(19, `{"type": "weapon", "system": {"activities": [`+many(4990, "0")+`]}}`)+`]`),
		"wrapped": `[{"ddb": {"character": ` + with(plainFoundry,
			`"items": [`+many(55,
				`{"system": {"advancement": {"a": {"value": {`+many(4990, `"12345":"avg"`)+`}}}}}`)+`]`) + `}}]`,
		"formulas": string(overlay(b, plainFoundry,
			onActor(passive(slices.Repeat(these("attributes.movement.walk 4 "+formula), 1490)...)))),
	} {
		b.Run(name, func(b *testing.B) {
			data := []byte(file)
			b.ReportAllocs()
			for b.Loop() {
				_, _ = Read(data)
			}
		})
	}
}
