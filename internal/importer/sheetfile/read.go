package sheetfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"regexp"

	"gambeson/internal/refusal"
)

// wording is our own text in a refusal, which needs no escaping.
type wording string

const wayOut wording = "On D&D Beyond, make the character Public, open " +
	"`https://character-service.dndbeyond.com/character/v5/character/ID` with the number from your sheet's address as ID, " +
	"and save that page. In Foundry, right-click the character and choose Export Data."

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

// outline is enough of an object to tell what it is.
type outline struct {
	// Type, Items and System or Data make a Foundry document.
	Type   field
	Items  present
	System present
	// Stats and Classes make a D&D Beyond character, which may be wrapped in any of the next three.
	Stats, Classes       present
	Data, Character, DDB json.RawMessage

	// The rest tell other things apart.
	Success, ErrorCode field
	Format             field
}

// present is whether a field is there at all.
type present bool

func (p *present) UnmarshalJSON(data []byte) error {
	*p = data[0] != 'n'
	return nil
}

// maxWrappers is how deep a character may lie: ddb.character, in a list of one.
const maxWrappers = 3

var monsterKey = regexp.MustCompile(`(?i)"(cr|challenge(_?rating(id)?)?|monster|armor_class|numHitDie|InitiativeModifier)":`)

func recognise(data []byte, depth int) (*draft, error) {
	var o outline
	if err := decode(data, &o); err != nil {
		return nil, errDamaged
	}
	inner := firstObject(o.DDB, o.Character, o.Data)
	switch {
	case data[0] == '[':
		return recogniseList(data, depth)
	case bool(o.Stats && o.Classes):
		return readBeyond(data)
	case o.Type == "npc":
		return nil, errMonster
	case o.Type == "character" && (bool(o.System) || inner != nil):
		return readFoundry(data)
	case o.Type != "" && bool(o.System || o.Items):
		return nil, refusal.Newf("That is a Foundry “%s”, not a player character. In the Actors tab, right-click your character "+
			"and choose Export Data.", o.Type.name())
	case o.Format == "gambeson-campaign":
		return nil, refusal.Newf("That is a whole campaign, not a character. A GM brings it in with `/campaign import`.")
	case o.Success == "false" || o.ErrorCode != "":
		return nil, refusal.Newf("That is D&D Beyond's error page: the character is private, or the number in the address is wrong. " +
			"Set Character Privacy to Public on the builder's Home page, then open the address again and save it.")
	case inner != nil && depth < maxWrappers:
		return recognise(inner, depth+1)
	}
	return nil, notACharacter(data)
}

func recogniseList(data []byte, depth int) (*draft, error) {
	var all []json.RawMessage
	if decode(data, &all) != nil || len(all) == 0 || depth >= maxWrappers {
		return nil, notACharacter(data)
	}
	if len(all) > 1 {
		return nil, cmp.Or(refuseMonsters(data), errSeveral)
	}
	return recognise(all[0], depth+1)
}

func firstObject(values ...json.RawMessage) []byte {
	for _, value := range values {
		if bytes.HasPrefix(value, []byte("{")) {
			return value
		}
	}
	return nil
}

var errMonster = refusal.Newf("That is a monster or an NPC, not a player character. A GM brings it in with `/monster import`.")

func refuseMonsters(data []byte) error {
	if monsterKey.Match(preamble(data)) {
		return errMonster
	}
	return nil
}

func notACharacter(data []byte) error {
	return cmp.Or(refuseMonsters(data), refusal.Newf("That is not a character from D&D Beyond or Foundry. %s", wayOut))
}
