package statblock

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
)

var splices = flag.Int("splices", 1500, "how many spliced wordings a soak tries; any other run tries a fifth")

var showWordings = flag.Bool("wordings", false, "print what each of testdata/wordings is read as")

// wording is a paragraph, and what it should be read as.
type wording struct{ heading, text, want string }

func wordings(t testing.TB) (all []wording) {
	file, err := os.ReadFile("testdata/wordings/wordings.txt")
	if err != nil {
		t.Fatal(err)
	}
	var heading string
	for l := range strings.SplitSeq(string(file), "\n") {
		switch want, isWant := strings.CutPrefix(l, "= "); {
		case l == "" || l[0] == '#':
		case slices.Contains(sectionHeadings, l):
			heading = l
		case isWant:
			all[len(all)-1].want = want
		default:
			all = append(all, wording{heading: heading, text: l})
		}
	}
	return all
}

// block puts the paragraph in a monster that has a bite and a claw besides.
func (w wording) block() []byte {
	return []byte("Thing\nLarge beast\nArmor Class 10\nHit Points 9\nSpeed 30 ft.\nSTR 10 DEX 10 CON 10 INT 10 WIS " +
		"10 CHA 10\nChallenge 1\n" +
		"Actions\n**Bite.** Melee Attack: +4. Hit: 1d8+2 piercing.\n**Claw.** Melee Attack: +4. Hit: 1d6+2 " +
		"slashing.\n" +
		w.heading + "\n**" + strings.Replace(w.text, ". ", ".** ", 1))
}

var (
	reminders = regexp.MustCompile(`"remind(er)?":"(\\.|[^"])*"`)
	wordy     = regexp.MustCompile(`"(name|about)":"(\\.|[^"])*",?|"to_hit":"5",?|` +
		`"(range|area)":("[^"]*"|\{[^}]*\}),?`)
	tidy = strings.NewReplacer(`,}`, `}`, `"`, ``, `{📌}`, `📌`)
)

// addedBy gives all that a wording has added to its monster, with "📌" for each reminder and then its notes.
func addedBy(m Monster) string {
	var parts []string
	add := func(v any) {
		text, _ := json.Marshal(v)
		parts = append(parts, tidy.Replace(reminders.ReplaceAllString(wordy.ReplaceAllString(string(text), ""), "📌")))
	}
	for _, a := range m.Attacks {
		switch {
		case a.Name != "Bite" && a.Name != "Claw":
			add(a)
		case a.Variants != nil || a.Reminder != "" || a.Traits != rules.Traits{}:
			parts = append(parts, a.Name)
			add(rules.Attack{Variants: a.Variants, Reminder: a.Reminder, Traits: a.Traits})
		}
	}
	for _, f := range m.Traits {
		if f.Name != legendaryPool {
			add(f)
		}
	}
	if m.Casting != nil {
		add(m.Casting)
		add(m.Spells)
	}
	for _, note := range slices.Concat(m.Guessed, m.LeftOut) {
		note, _, _ = strings.Cut(note, ", which the table")
		parts = append(parts, "| "+strings.Replace(note, ", kept as text for the table to apply", " as text", 1))
	}
	return strings.Join(parts, " ")
}

func TestWordings(t *testing.T) {
	for _, w := range wordings(t) {
		got := addedBy(read(t, w.block()).Monsters[0])
		switch {
		case *showWordings:
			os.Stdout.WriteString(w.text + "\n= " + got + "\n")
		case got != w.want:
			t.Errorf("%s\n got %s\nwant %s", w.text, got, w.want)
		}
	}
}

var figuresInWords = regexp.MustCompile(`(?i)\b\d*d(4|6|8|10|12)\b|\bDC (\d+)`)

// Any paragraph gives a monster that is valid and can be stored.
func FuzzParagraph(f *testing.F) {
	for _, w := range wordings(f) {
		f.Add(uint8(slices.Index(sectionHeadings, w.heading)), w.text)
	}
	f.Fuzz(func(t *testing.T, s uint8, text string) {
		checkParagraph(t, section(int(s)%len(sectionHeadings)), text)
	})
}

func checkParagraph(t *testing.T, s section, text string) {
	defer func() {
		if problem := recover(); problem != nil {
			t.Fatalf("%s: %v\n%s", text, problem, debug.Stack())
		}
	}()
	b := newBlock("Thing")
	b.ac, b.hp = 10, 9
	b.add(actionSection, "Bite", "Melee Attack: +4. Hit: 1d8+2 piercing.")
	title, words, _ := strings.Cut(text, ". ")
	b.add(s, title, words)
	b.finish()
	m, err := b.convert()
	if err != nil && !strings.Contains(err.Error(), "name") {
		t.Fatalf("%s: %v", text, err)
	}
	var stored rules.Creature
	if text, _ := json.Marshal(m.Creature); err == nil &&
		(json.Unmarshal(text, &stored) != nil || stored.Validate() != nil) {
		t.Fatalf("it does not survive being stored: %s", text)
	}
}

// This finds dice and DCs in its own way, and looks for each in what is played or in the notes.
func checkNothingIsLostInSilence(t *testing.T, m Monster) {
	t.Helper()
	played, _ := json.Marshal([]any{m.Attacks, m.Traits, m.Casting})
	kept := reminders.ReplaceAllString(wordy.ReplaceAllString(string(played), ""), "")
	notes := strings.ToLower(strings.Join(slices.Concat(m.Guessed, m.LeftOut), "\n"))
	_, features, _ := strings.Cut(m.Source, "\n\n")
	for paragraph := range strings.SplitSeq(features, "\n") {
		for _, found := range figuresInWords.FindAllStringSubmatch(paragraph, -1) {
			figure, dc := strings.ToLower(found[0]), found[2]
			isPlayed := dc == "" && (strings.Contains(kept, figure) || strings.Contains(paragraph, "included") ||
				strings.Contains(kept, `"label"`)) ||
				dc != "" && regexp.MustCompile(`"(dc|escape)":"?`+dc+`\b`).MatchString(kept)
			if !isPlayed && !strings.Contains(notes, figure) {
				t.Errorf("%s: %s is neither played nor reported: %s", m.Name, found[0], paragraph)
			}
		}
	}
}

func TestNoWordingLosesAFigureInSilence(t *testing.T) {
	for _, w := range wordings(t) {
		checkNothingIsLostInSilence(t, read(t, w.block()).Monsters[0])
	}
}

// Paragraphs cut and spliced at their words reach far more of the reader than changed bytes do.
func TestSplicedWordingsGiveValidMonsters(t *testing.T) {
	all, random := wordings(t), rand.New(rand.NewPCG(1, 2))
	count := *splices
	if !soak.On() {
		count /= 5
	}
	for range count {
		w := all[random.IntN(len(all))]
		title, text, _ := strings.Cut(w.text, ". ")
		words := strings.Fields(text)
		for range 1 + random.IntN(3) {
			other := strings.Fields(all[random.IntN(len(all))].text)
			from, at := random.IntN(len(other)), random.IntN(len(words)+1)
			words = slices.Replace(words, at, min(len(words), at+random.IntN(6)),
				other[from:min(len(other), from+random.IntN(12))]...)
		}
		checkParagraph(t, section(slices.Index(sectionHeadings, w.heading)), title+". "+strings.Join(words, " "))
	}
}

func TestATraitMayListLairActions(t *testing.T) {
	m := read(t, []byte(`{"name":"Thing","armor_class":10,"hit_points":9,"special_abilities":[{"name":"Its Lair",
		"desc":"On initiative count 20, it takes a lair action:\n\n- Fog rises.\n\n- Each creature must make a DC 13 `+
		`Dexterity save or fall prone."}]}`,
	)).Monsters[0]
	const want = "{save:{ability:dex,dc:13},riders:[{condition:prone}],time:lair} {time:lair}"
	if got := addedBy(m); !strings.HasPrefix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASentenceTakenForANameGoesOnFromTheActionBefore(t *testing.T) {
	m := read(t, []byte(`{"name":"Thing","armor_class":10,"hit_points":9,"actions":[
		{"name":"Hedge","desc":"A hedge of thorns springs up."},
		{"name":"If the hedge grows where someone is standing, they are thrown clear","desc":"They must make a DC 13 `+
		`Dex save or fall prone."}]}`,
	)).Monsters[0]
	if len(m.Attacks) != 1 || m.Attacks[0].Name != "Hedge" || m.Traits != nil {
		t.Errorf("got %s", m.Source)
	}
}

func TestASaveBelowItsModifierIsReported(t *testing.T) {
	m := read(t,
		[]byte(`{"name":"Thing","armor_class":10,"hit_points":9,"constitution":24,"constitution_save":1}`)).Monsters[0]
	if got := strings.Join(m.Guessed, "; "); !strings.Contains(got,
		"its CON save is +1, as printed, though its modifier alone is +7") {
		t.Errorf("got %s", got)
	}
}
