package campaign

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"

	"gambeson/internal/rules"
)

// formatTwoParts names, in order, the lasting steps of the built-in entries as format 2 counted them. Any entry that
// is not here had one, which is its main part.
var formatTwoParts = map[string][]string{
	"Alter Self":  {"natural weapons"},
	"Arcane Hand": {"interpose"},
	"Bestow Curse": {
		"damage", "attacks", "actions", "strength", "dexterity", "constitution", "intelligence", "wisdom",
		"charisma",
	},
	"Branding Smite": {"main", "glow"},
	"Calm Emotions":  {"soothe"},
	"Chill Touch":    {"unhealing", "undead"},
	"Contagion": {
		"blinding sickness", "sickness without blindness", "filth fever", "flesh rot", "mindfire", "seizure",
		"slimy doom",
	},
	"Enhance Ability": {
		"strength (Bull's Strength)", "dexterity (Cat's Grace)", "constitution (Bear's Endurance)",
		"intelligence (Fox's Cunning)", "wisdom (Owl's Wisdom)", "charisma (Eagle's Splendor)",
	},
	"Enlarge/Reduce":  {"enlarge", "reduce"},
	"Eyebite":         {"sickened"},
	"Fire Shield":     {"warm", "chill"},
	"Frenzy":          {"main", "main"},
	"Haste":           {"main", "Lethargy"},
	"Heat Metal":      {"worn", "main"},
	"Magic Circle":    {"all", "celestial", "elemental", "fey", "fiend", "undead"},
	"Prismatic Spray": {"violet", "violet"},
	"Raise Dead":      {"penalty 4", "penalty 3", "penalty 2", "penalty 1"},
	"Reckless":        {"attacking", "attacked"},
	"Reckless Attack": {"attacking", "attacked"},
	"Resurrection":    {"penalty 4", "penalty 3", "penalty 2", "penalty 1"},
}

// NameParts gives each effect on a creature of format 2 the name of its part, in place of a position. A position in
// homebrew is counted in the campaign's settings, which Upgrade does not see: so this comes first, in the migration
// and in the import.
func NameParts(creature, settings []byte) []byte {
	if !hasParts(creature) {
		return creature
	}
	var stored Settings
	_ = json.Unmarshal(settings, &stored) // the checks refuse damaged settings
	return nameParts(creature, stored.Rules)
}

func hasParts(creature []byte) bool { return bytes.Contains(creature, []byte(`"part"`)) }

func nameParts(creature []byte, r rules.Rules) []byte {
	own := r.Own()
	homebrew := slices.Concat(own.Spells, own.Features)
	name := func(effect object) {
		var position int
		if json.Unmarshal(effect["part"], &position) != nil {
			return
		}
		delete(effect, "part")
		if position > 0 {
			effect.set("part", partAt(position, member[string](effect, "name"), homebrew))
		}
	}
	return edited(creature, func(c object) {
		c.edit("vitals", func(vitals object) { vitals.editEach("conditions", name) })
	})
}

func partAt(position int, entry string, homebrew []*rules.Feature) string {
	parts := formatTwoParts[entry]
	if parts == nil {
		parts = []string{rules.MainPart}
	}
	for _, f := range homebrew {
		if f != nil && f.IsCalled(entry) {
			parts = f.PartNames()
		}
	}
	if position > len(parts) { // its homebrew has been withdrawn or cut short, so it does nothing
		return "#" + strconv.Itoa(position)
	}
	return parts[position-1]
}

// rulesOf goes through an export for its rules, which an edited one may give after its creatures.
func rulesOf(export []byte) *rules.Rules {
	s := newScanner(export, nil)
	s.peek = func(Kind, []byte) {}
	_ = s.file() // the scan itself reports what is wrong
	return &s.outline.Settings.Rules
}

// nameParts is NameParts for a creature of an older export.
func (s *scanner) nameParts(creature []byte) []byte {
	if !hasParts(creature) {
		return creature
	}
	if s.rules == nil {
		s.rules = rulesOf(s.export)
	}
	return nameParts(creature, *s.rules)
}
