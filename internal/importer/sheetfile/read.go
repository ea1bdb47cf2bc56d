package sheetfile

import (
	"bytes"
	"html"
	"regexp"

	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
)

// scalar is short for the type of nearly every field of either format.
type scalar = input.Scalar

// literal is our own text in a refusal, which needs no escaping.
type literal string

const wayOut literal = "On D&D Beyond, make the character Public, open " +
	"`https://character-service.dndbeyond.com/character/v5/character/ID` with the number from your sheet's address " +
	"as ID, and save that page. In Foundry, right-click the character and choose Export Data."

// sizeLimit bounds the time and memory that decoding takes, at several times what a character of level 20 needs.
var sizeLimit = input.Size{Values: 300_000, Items: 100_000, Objects: 50_000, Longest: 5000, Depth: 64}

var (
	errTooLarge = refusal.Newf("That file holds far more than one character does. Attach only one's. %s", wayOut)
	errSeveral  = refusal.Newf("That file holds several things. Export one character by itself, and attach that.")
	errMonster  = refusal.Newf(
		"That is a monster or an NPC, not a player character. A GM brings it in with `/monster import`.")
	// ErrPrivate is for what D&D Beyond gives in the place of a character.
	ErrPrivate = refusal.Newf("That is D&D Beyond's error page: the character is private, or the number in the " +
		"address is wrong. Set Character Privacy to Public on the builder's Home page, then save the page again.")
	// ErrUnfinished ends the refusal of a sheet that was understood, and that its player must put right.
	ErrUnfinished = refusal.Newf("and import it again.")
)

// Read reads a character file. Every error is a refusal that says what the file is instead, and the way out.
func Read(file []byte) (Sheet, error) {
	data, err := jsonIn(file)
	if err != nil {
		return Sheet{}, err
	}
	d, err := recognise(data, 0)
	if err != nil {
		return Sheet{}, err
	}
	return d.finish()
}

// A browser shows JSON in a pre element, and saves that page if it is asked to.
var (
	shownJSON  = regexp.MustCompile(`(?is)^\s*(<.*?)?<pre\b[^<>]*>`)
	webPage    = regexp.MustCompile(`(?i)<(!doctype html|html|body)\b`)
	monsterKey = regexp.MustCompile(`(?i)"(cr|challenge(_?rating(id)?)?|monster|armor_class|numHitDie|` +
		`InitiativeModifier)"\s*:`)
)

func jsonIn(file []byte) (data input.JSON, err error) {
	text, err := input.Text(file)
	if err != nil {
		return nil, refusal.Newf("%s %s", err, wayOut)
	}
	if above := shownJSON.Find(input.Head(text)); above != nil {
		shown, _, _ := bytes.Cut(text[len(above):], []byte("</"))
		text = []byte(html.UnescapeString(string(shown)))
	}
	for document, err := range input.Documents(text) {
		switch {
		case err != nil:
			return nil, err
		case data != nil:
			return nil, errSeveral
		}
		data = document
	}
	switch {
	case data == nil && webPage.Match(input.Head(file)):
		return nil, refusal.Newf("That is a web page, not a character's JSON. %s", wayOut)
	case data == nil:
		return nil, refusal.Newf("That file holds no JSON, so it is no character file. "+
			"%s A monster's stat block goes through `/monster import`.", wayOut)
	case data.Within(sizeLimit) != nil:
		return nil, errTooLarge
	}
	return data, nil
}

// recognise finds the character, which may lie as deep as ddb.character in a list of one.
func recognise(data input.JSON, depth int) (*builder, error) {
	const maxDepth = 3
	o := data.Object()
	kind, inner := o.Text("type"), o.First("ddb", "character", "data")
	members := 0
	for range data.Members {
		members++
	}
	switch {
	case o.Has("stats") && o.Has("classes"):
		return readBeyond(data)
	case kind == "character" && o.Has("system", "data"):
		return readFoundry(data)
	case kind == "npc":
		return nil, errMonster
	case kind != "" && o.Has("system", "items"):
		return nil, refusal.Newf("That is a Foundry “%s”, not a player character. "+
			"In the Actors tab, right-click your character and choose Export Data.", scalar(kind).Name())
	case o.Text("format") == "gambeson-campaign":
		return nil,
			refusal.Newf("That is a whole campaign, not a character. A GM brings it in with `/campaign import`.")
	case o.Text("success") == "false" || o.Has("errorcode"):
		return nil, ErrPrivate
	case inner.IsObject() && depth < maxDepth:
		return recognise(inner, depth+1)
	case data.IsList() && members == 1 && depth < maxDepth:
		return recognise(data.Only(), depth+1)
	case monsterKey.Match(input.Head(data)):
		return nil, errMonster
	case data.IsList() && members > 1:
		return nil, errSeveral
	}
	return nil, refusal.Newf("That is not a character from D&D Beyond or Foundry. %s", wayOut)
}
