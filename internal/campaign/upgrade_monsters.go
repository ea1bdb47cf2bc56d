package campaign

import (
	"encoding/json"

	"gambeson/internal/importer/bestiary"
	"gambeson/internal/rules"
)

// rereadMonster gives a stored monster what is now read from its stat block. Unlike an upgrade it uses today's
// types, so it comes after the last of them.
//
// A seated monster does not keep its block. The migration and the import lend it its entry's, in origin.text.
func rereadMonster(kind Kind, text []byte) []byte {
	var m rules.Creature
	if json.Unmarshal(text, &m) != nil || !m.IsMonster() {
		return text
	}
	lent := kind == CreatureKind && m.Origin.Text != ""
	if kind == CreatureKind && !lent && m.Origin.Read {
		m.Origin.Text = bestiary.StarterText(rules.Edition2014, m.Origin.Entry)
	}
	changed := m.Validate() == nil && bestiary.Reread(&m)
	if !changed && !lent {
		return text
	}
	if kind == CreatureKind {
		m.Origin.Text = ""
	}
	text, _ = json.Marshal(&m) // it has just been decoded
	return text
}

// originOf decodes only that of a creature's record.
func originOf(text []byte) rules.Origin {
	var c struct{ Origin rules.Origin }
	_ = json.Unmarshal(text, &c) // the checks refuse a damaged record
	return c.Origin
}

// lendBlock gives a seated monster of an older export the stat block of its entry.
func (s *scanner) lendBlock(text []byte) []byte {
	origin := originOf(text)
	if !origin.Read {
		return text
	}
	if s.blocks == nil {
		s.blocks = blocksOfSeated(s.export)
	}
	origin.Text = s.blocks[origin.Entry]
	return edited(text, func(creature object) { creature.set("origin", origin) })
}

// blocksOfSeated goes through an export for the stat blocks that its creatures name, which come after them.
func blocksOfSeated(export []byte) map[string]string {
	blocks := map[string]string{}
	s := newScanner(export, nil)
	s.peek = func(kind Kind, text []byte) {
		var c struct {
			Name   string
			Origin struct{ Entry, Text string }
		}
		if kind != CreatureKind && kind != BestiaryKind || kind.CheckSize(text) != nil ||
			json.Unmarshal(text, &c) != nil {
			return
		}
		if _, wanted := blocks[c.Name]; wanted && kind == BestiaryKind {
			blocks[c.Name] = c.Origin.Text
		} else if kind == CreatureKind {
			blocks[c.Origin.Entry] = ""
		}
	}
	_ = s.file() // the scan itself reports what is wrong
	return blocks
}
