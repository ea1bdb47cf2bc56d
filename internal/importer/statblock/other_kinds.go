package statblock

import (
	"bytes"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
)

const acceptedFormats = "I can import stat-block text (plain, Markdown or Homebrewery), Obsidian's statblock YAML, " +
	"dnd5eapi JSON, 5etools JSON, and the JSON of Open5e, Foundry, Improved Initiative and CritterDB. " +
	"From a PDF or a picture, copy the text and paste it into `/monster import` with no file."

func notAccepted(cause string, args ...any) error {
	return refusal.Newf(cause+" "+acceptedFormats, args...)
}

// otherKind is a kind of file or record that is no monster. Its value says so, and where to take it.
type otherKind string

const (
	characterSheet otherKind = "a character sheet, not a monster. Use `/character import` for it."
	campaignExport otherKind = "a campaign's export, not a stat block. Use `/campaign import` for it."
	battleMap      otherKind = "a battle map, not a stat block. Use `/map import` for it."
	rulesFile      otherKind = "a rules file, not a stat block. Use `/rules import` for it."
	spellData      otherKind = "a spell or a list of spells, not a monster. " +
		"`/cast` knows the SRD's, and `/spell add` takes your own."
	tetraCube otherKind = "Tetra-cube's own save file, whose rolls are not worked out. " +
		"Open it there, choose View Markdown, and import that."
	otherGame otherKind = "a creature of another game. I read fifth edition's."
)

func (f otherKind) refuseFile() error { return refusal.Newf("That is " + string(f)) }

func (f otherKind) refuseRecord() error { return refusal.Newf("It is " + string(f)) }

// otherKindOf tells by its keys what a record is, if it is known to be no monster.
func otherKindOf(r input.Object) otherKind {
	kind := strings.ToLower(r.Text("type"))
	hasHP := r.Has("hp", "hit_points", "hitpoints")
	switch {
	case r.Text("format") == "gambeson-campaign":
		return campaignExport
	case r.Has("line_of_sight", "rects") && !hasHP:
		return battleMap
	case isCharacterSheet(r, kind):
		return characterSheet
	case !hasHP && r.Has("ruleset", "tune"),
		!hasHP && r.Has("spells", "features", "materials", "armour") && !r.Has("name", "monster", "monsters"):
		if r.Has("spells") && r["spells"][0] == '[' && !r.Has("ruleset", "tune", "features") {
			return spellData
		}
		return rulesFile
	case !hasHP && (r.Has("school", "casting_time") || r.Has("spell") && !r.Has("monster") || kind == "spell"),
		strings.HasSuffix(r.Text("model"), ".spell"):
		return spellData
	case r.Has("strpoints"):
		return tetraCube
	case r.Has("abilitymods"), strings.Contains(strings.ToLower(r.Text("layout")), "path"),
		!slices.Contains([]string{"", "dnd5e"}, r["_stats"].Object().Text("systemid")):
		return otherGame
	}
	return ""
}

func isCharacterSheet(r input.Object, kind string) bool {
	beyond := r.Has("basehitpoints") || r["character"].Object().Has("basehitpoints") ||
		r.Has("success") && r["data"].Object().Has("basehitpoints")
	foundry := kind == "character" && r.Has("system", "data")
	plain := r.Has("class", "classes") && r.Has("level", "race", "background") &&
		!r.Has("cr", "challenge_rating", "actions", "monster", "school")
	return beyond || foundry || plain || r.Text("player") == "player"
}

var (
	rulesKey   = pattern(`(?im)^(ruleset|tune|materials|armour|spells|features):(\s*$| [\w{])`)
	savedPage  = pattern(`(?i)^<(!doctype html|html)\b`)
	spellWords = pattern(`(?i)casting[ _]time`)
	sheetWords = pattern(`(?im)^[\s*#]*(class (&|and) level|player name|character name)\b`)
	tableHead  = pattern(`(?im)^"?[\w ()/#.-]{1,40}"?([,;\t] ?"?[\w ()/#.-]{1,40}"?){2,}\r?\n([^\n,;\t]*[,;\t]){2}`)
)

// noBlockIn refuses a text in which no stat block was found, as whatever it seems to be.
func noBlockIn(text []byte) error {
	head := bytes.TrimSpace(input.Head(text))
	switch {
	case input.HoldsJSON(text):
	case bytes.HasPrefix(head, []byte("<?xml")):
		return notAccepted("That is XML, which I do not read.")
	case savedPage.Match(head):
		return notAccepted("That is a saved web page with no stat block in it. " +
			"For Open5e, add `?format=json` to the address and save that.")
	case rulesKey.Match(head):
		return rulesFile.refuseFile()
	case spellWords.Match(head):
		return spellData.refuseFile()
	case tableHead.Match(head):
		return notAccepted("That is a table, such as a CSV, and I do not read monsters from tables. " +
			"`/monster add` takes one's numbers.")
	}
	return notAccepted("I found no stat block in that. One needs a name, an Armor Class and Hit Points.")
}
