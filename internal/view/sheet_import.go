package view

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/importer/sheetfile"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// ImportedSheet is a character that a file has made or updated.
type ImportedSheet struct {
	// Before is nil for a new one.
	Creature, Before *rules.Creature
	sheetfile.Report
	// Active is false if the caller's commands still mean another of their characters.
	Active bool
	// Fight is the one in this channel, if the character could join it.
	Fight *combat.Encounter
}

// The actions of an import by link.
const (
	AskLink      Action = "link"
	PasteLink    Action = "link-paste"
	RefreshSheet Action = "refresh" // creature, its number on D&D Beyond
)

// LinkForm asks for a character's address.
func LinkForm() Reply {
	return Reply{Private: true, Form: &Modal{
		ID: tap(PasteLink).id(), Title: "Import from D&D Beyond", Labels: []string{"The link of your public character"},
	}}
}

// OfferRefresh adds a button to a reply about a character that came by link.
func OfferRefresh(r Reply, c *rules.Creature) Reply {
	if link := c.Origin.Link(); link != 0 {
		r.offer(plainButton("Refresh", tap(RefreshSheet, int64(c.ID), link)))
	}
	return r
}

// SheetImported shows what was taken from a character's file, and what was not.
func (v View) SheetImported(im ImportedSheet) Reply {
	c := im.Creature
	verb := "Updated "
	if im.Before == nil {
		verb = "Imported "
	}
	summary := verb + c.Name + " from " + string(im.Source)
	card := v.sheet(c, esc(summary))
	card.colour = green
	sheet := card.sections
	card.sections = nil // what needs checking goes first, where a long sheet cannot crowd it out
	card.section("Check against your sheet", v.plainFigures(im))
	if im.Before != nil {
		card.section("Since last time", v.sheetChanges(im)...)
	}
	card.section("Made from your sheet's own figures", madeLines(im.Made)...)
	card.sections = append(card.sections, sheet...)

	check, left := noteLines(im.Notes, sheetfile.Differs, sheetfile.Guessed), noteLines(im.Notes, sheetfile.LeftOut)
	const shownNotes, shownNames = 5, 12
	if im.Borrowed != nil {
		check = append(check, "Played as in the other edition, since I have no other version: "+
			few(im.Borrowed, shownNames)+".")
	}
	card.sections[0].lines = append(card.sections[0].lines, bullets(check, shownNotes)...)
	card.section("Not taken",
		append(names.Of(unknownLines(im.Report, shownNames), esc), bullets(left, shownNotes)...)...)
	card.tail = nil
	if !im.Active {
		card.tail = append(card.tail, "ℹ️ Commands that name nobody still mean your other character. "+
			"`/character use` changes that.")
	}
	switch {
	case im.Before != nil:
	case c.Origin.Link() != 0:
		card.tail = append(card.tail, "When the sheet changes, press Refresh here or under `/character show`.")
	default:
		card.tail = append(card.tail, "Import again under the same name when the sheet changes: wounds stay.")
	}
	r := v.change(card, summary)
	if im.Fight != nil {
		r.offer(button("Join the fight", discordgo.PrimaryButton, tap(JoinFight, im.Fight.Began)))
	}
	if max(len(check), len(left), len(im.Made)) > shownNotes ||
		max(len(im.Unknown.Features), len(im.Unknown.Spells)) > shownNames {
		made := names.Of(im.Made, func(f *rules.Feature) string {
			return spaced(f.Name+":", f.About, labelled("📌 ", f.Reminder))
		})
		report := fmt.Sprintf("To check\n%s\n\nMade from your sheet\n%s\n\nNot taken\n%s\n",
			strings.Join(check, "\n"), strings.Join(made, "\n"),
			strings.Join(append(unknownLines(im.Report, rules.MaxListed), left...), "\n"))
		r.Files = []File{{Name: "import-report.txt", Data: []byte(report)}}
	}
	return v.OfferNewPicks(OfferRefresh(v.withCreature(c, r), c), c, nil)
}

// madeLines describes the first few entries that roll something, and names the rest.
func madeLines(made []*rules.Feature) (lines []string) {
	const described, named = 5, 10
	var rolling, reminding []string
	for _, f := range made {
		switch {
		case f.Do == nil:
			reminding = append(reminding, f.Name)
		case len(lines) == described:
			rolling = append(rolling, f.Name)
		case f.Reminder != "":
			lines = append(lines, bold(esc(f.Name))+" "+esc(names.Clip(f.About, 100))+" 📌")
		default:
			lines = append(lines, bold(esc(f.Name))+" "+esc(names.Clip(f.About, 100)))
		}
	}
	return append(lines, labelled("Also rolled: ", esc(few(rolling, named))),
		labelled("📌 Only counted, with a reminder: ", esc(few(reminding, named))))
}

// plainFigures gives the numbers that a fifth edition sheet shows.
func (v View) plainFigures(im ImportedSheet) string {
	fresh := im.Creature.Fresh()
	ac := bold("AC "+number(im.AC)) + " in plain fifth edition"
	if im.AC != im.SheetAC {
		ac += bracket(number(im.SheetAC) + " by the file alone")
	}
	return dotted(fresh.Edition.String()+" rules", ac, number(fresh.MaxHP)+" HP",
		number(v.book.Under(rules.Plain).Speed(fresh).Total)+" ft")
}

func (v View) sheetChanges(im ImportedSheet) []string {
	const shown = 10
	kept := append([]string{"wounds", "what is spent"}, im.Kept...)
	lines := []string{v.figureChanges(im.Before, im.Creature), "Kept: " + esc(few(kept, shown)) + "."}
	if len(im.Dropped) > 0 {
		lines = append(lines, "No longer on the sheet: "+esc(few(im.Dropped, shown))+".")
	}
	return lines
}

func noteLines(notes []sheetfile.Note, kinds ...sheetfile.NoteKind) (lines []string) {
	for _, kind := range kinds {
		for _, note := range notes {
			if note.Kind == kind {
				lines = append(lines, note.Text)
			}
		}
	}
	return lines
}

// unknownLines lists, in plain text, what the book does not have.
func unknownLines(r sheetfile.Report, limit int) (lines []string) {
	add := func(label string, unknown []string) {
		if len(unknown) > 0 {
			lines = append(lines, label+": "+few(unknown, limit)+".")
		}
	}
	add("Classes I do not know, whose levels still count", r.Unknown.Classes)
	add("Features I do not play", r.Unknown.Features)
	add("Items of which only the plain bonuses count", r.Unknown.Items)
	add("Spells I do not know, which /spell add can save", r.Unknown.Spells)
	return lines
}

// bullets lists the first of some lines of plain text, and says that the rest are attached.
func bullets(lines []string, shown int) []string {
	out := names.Of(lines[:min(shown, len(lines))], func(line string) string {
		return "• " + esc(names.Clip(line, 220))
	})
	if len(lines) > shown {
		out = append(out, fmt.Sprintf("…and %d more, in the attached report.", len(lines)-shown))
	}
	return out
}

// HelpOnImporting says how to get each kind of file.
func (v View) HelpOnImporting() Reply {
	card := &card{title: "Importing", colour: blue}
	card.section("A character from D&D Beyond",
		"1. On the builder's Home page, set Character Privacy to Public.",
		"2. Give the sheet's address to `/character import link:`.",
		"If that fails, the reply says how to bring it as a file.")
	card.section("A character from Foundry",
		"In the Actors tab, right-click it and choose Export Data. Attach that to `/character import`.")
	card.section("Monsters (GMs)",
		"`/monster import` takes stat block text or Markdown, an Obsidian note, and JSON from dnd5eapi, 5etools, "+
			"Open5e, Foundry, Improved Initiative or CritterDB. With no file, it opens a form to paste into.",
		"`/monster mend` puts right an action or a trait that was misread.")
	return v.reply(card)
}
