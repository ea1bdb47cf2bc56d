package book_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// chapter is the entries of one of the book's files.
type chapter struct {
	title   string
	entries []*rules.Feature
}

var chapterTitles = map[string]string{
	"spells-0": "Cantrips", "class-shared": "Several classes", "common": "Everyone",
	"traits": "Monster traits for `/feature add`",
}

func chapters(t *testing.T, patterns ...string) (all []chapter) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob("data/2014/" + pattern + ".yaml") // the patterns are sound
		for _, path := range paths {
			var contents rules.Contents
			text, err := os.ReadFile(path)
			if err == nil {
				_, err = book.Decode(text, &contents)
			}
			if err != nil {
				t.Fatal(err)
			}
			name := strings.TrimSuffix(filepath.Base(path), ".yaml")
			title := strings.NewReplacer("spells-", "Spells of level ", "class-", "").Replace(name)
			title = cmp.Or(chapterTitles[name], strings.ToUpper(title[:1])+title[1:])
			all = append(all, chapter{title, slices.Concat(contents.Spells, contents.Features)})
		}
	}
	return all
}

// revisedChapters has what 2024 writes anew: its spells by level, and its features by class.
func revisedChapters() (all []chapter) {
	b, byTitle := book.In(rules.Edition2024, rules.House), map[string][]*rules.Feature{}
	for _, f := range slices.Concat(b.Spells(), b.Features()) {
		title := "species, feats and the rest"
		switch {
		case f.Edition != rules.Edition2024 || f.Item != nil:
			continue
		case f.IsSpell():
			title = fmt.Sprintf("spells of level %d", *f.Level)
		case f.Everyone:
			title = "everyone"
		case len(f.Class) == 1:
			title = string(f.Class[0])
		}
		byTitle[title] = append(byTitle[title], f)
	}
	for _, title := range slices.Sorted(maps.Keys(byTitle)) {
		all = append(all, chapter{"2024: " + title, byTitle[title]})
	}
	return all
}

func mapMark(f *rules.Feature) string {
	if f.WithoutMap != "" || f.Zone != nil || f.AnyStep(rules.Is[*rules.MoveVerb]) {
		return " †"
	}
	return ""
}

func TestDocsOfTheBookAreCurrent(t *testing.T) {
	var (
		doc                   strings.Builder
		whole, partly, pinned int
	)
	all := chapters(t, "spells-*", "summons", "class-*", "common", "feats", "races", "traits")
	for _, c := range append(all, revisedChapters()...) {
		var played, rows []string
		for _, f := range c.entries {
			switch {
			case f.Why == "" && (!f.Played() || f.IsSpell() && f.Reminder != ""):
				t.Errorf("%s is a reminder, and needs a `why`", f.Name)
			case f.Why == "":
				whole, played = whole+1, append(played, f.Name+mapMark(f))
			case f.Played():
				partly, rows = partly+1, append(rows, fmt.Sprintf("| %s | in part | %s |\n", f.Name+mapMark(f), f.Why))
			default:
				pinned, rows = pinned+1, append(rows, fmt.Sprintf("| %s | reminder | %s |\n", f.Name, f.Why))
			}
		}
		fmt.Fprintf(&doc, "\n## %s\n\n**Played:** %s.\n", c.title, strings.Join(played, ", "))
		if rows != nil {
			doc.WriteString("\n| entry | played | why not in full |\n| --- | --- | --- |\n" + strings.Join(rows, ""))
		}
	}
	tabletest.Golden(t, "../../docs/book.md", fmt.Sprintf(`<!-- Generated. After a change, run: go test ./internal/book -run Docs -update -->
# What the bot plays

The book has %d spells, features and traits. The bot plays %d. It plays %d in part, and shows the rest as a 📌 reminder.
The other %d are reminders alone, though their slots, uses, concentration and durations are still kept.
The chapters of [2024](editions.md) list what is new or differs there. All else is shared with 2014.
What is marked † needs a map for some of that: with none, a 📌 line says what the table should do.
[monsters.md](monsters.md) lists the traits that are read from the SRD's stat blocks.
%s`, whole+partly+pinned, whole, partly, pinned, &doc))
}
