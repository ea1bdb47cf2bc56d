package statblock

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// obsidianMonster is a block of the Fantasy Statblocks plugin.
type obsidianMonster struct {
	Size, Type, Subtype  loose
	AC, HP               loose
	ACClass              loose `json:"ac_class"`
	ArmorDesc            loose `json:"armor_desc"`
	HitDice              loose `json:"hit_dice"`
	Speed                speeds
	Initiative, Modifier loose // the second is for the plugin that tracks initiative
	Stats                obsidianStats
	Saves                totals
	SavingThrows         totals `json:"saving_throws"`
	Skillsaves, Skills   totals
	susceptibilityFields
	Senses, Gear texts
	CR           loose

	Spells               either[[]either[map[string]texts]]
	Traits, Actions      obsidianFeatures
	BonusActions         obsidianFeatures `json:"bonus_actions"`
	Reactions            obsidianFeatures
	LegendaryDescription texts            `json:"legendary_description"`
	Legendary            obsidianFeatures `json:"legendary_actions"`
	Mythic               obsidianFeatures `json:"mythic_actions"`
	Lair                 obsidianFeatures `json:"lair_actions"`
}

// obsidianStats are the six scores in order, or by name.
type obsidianStats [6]loose

func (s *obsidianStats) UnmarshalJSON(data []byte) error {
	if line := bracketed.ReplaceAllString(string(looseOf(data)), ""); line != "" { // "16, 12, 14…" with no brackets round it
		if numbers := firstNumber.FindAllString(line, len(s)+1); len(numbers) == len(s) {
			for i, number := range numbers {
				s[i] = loose(number)
			}
		}
	}
	next := 0
	for key, value := range members(data) {
		if ability, named := rules.ParseAbility(key); named {
			s[slices.Index(rules.Abilities, ability)] = looseOf(value)
		} else if isObject(value) {
			_ = s.UnmarshalJSON(value) // nothing here fails
		} else if next < len(s) {
			s[next] = looseOf(value)
			next++
		}
	}
	return nil
}

// obsidianFeatures are given with a name and a desc, as a pair of those, as "Name: text" or as text alone.
type obsidianFeatures []apiAction

func (list *obsidianFeatures) UnmarshalJSON(data []byte) error {
	add := func(name string, text []byte) {
		*list = append(*list, apiAction{Name: loose(name), Desc: textsOf(text)})
	}
	if looseOf(data) != "" {
		add("", data)
	}
	for key, value := range members(data) {
		switch pair := textsOf(value); {
		case recordOf(value).has("name", "desc"):
			var a apiAction
			if err := decode(value, &a, "Fantasy Statblocks"); err != nil {
				return err
			}
			a.Name = cmp.Or(a.Name, loose(key))
			*list = append(*list, a)
		case key != "":
			add(key, value)
		case isObject(value):
			for name, text := range members(value) {
				add(name, text)
			}
		case isList(value) && len(pair) > 0:
			*list = append(*list, apiAction{Name: loose(pair[0]), Desc: texts{pairText(value)}})
		default:
			add("", value)
		}
	}
	return nil
}

// pairText returns what follows the name in a pair. Without quotes around it, YAML cuts it up at its commas and colons.
func pairText(pair []byte) string {
	var pieces []string
	for _, piece := range members(pair) {
		for label, rest := range members(piece) {
			pieces = append(pieces, strings.TrimPrefix(label+": ", ": ")+textsOf(rest).commas())
		}
		pieces = append(pieces, string(looseOf(piece)))
	}
	return joinList(pieces[1:], ", ")
}

var keySpelling = strings.NewReplacer(" ", "_", "-", "_")

// withUsualKeys spells a record's keys as the plugin does, and joins a list such as "actions+" to the one that it adds to.
func withUsualKeys(data []byte) []byte {
	var keys []string
	values := map[string][]byte{}
	for key, value := range members(data) {
		key = strings.TrimSuffix(strings.ToLower(key), "+")
		if !strings.HasSuffix(key, "-") { // which takes away
			key = keySpelling.Replace(key)
		}
		if key == "attacks" {
			key = "actions"
		}
		switch earlier := values[key]; {
		case earlier == nil:
			keys, values[key] = append(keys, key), value
		case hasItems(earlier) && hasItems(value):
			values[key] = slices.Concat(earlier[:len(earlier)-1], []byte(","), value[1:])
		case !hasItems(earlier):
			values[key] = value
		}
	}
	w := jsonWriter{}
	_ = w.enclose('{', '}', func() error { // nothing here fails
		for _, key := range keys {
			w.quote(key)
			w.out = append(append(append(w.out, ':'), values[key]...), ',')
		}
		return nil
	})
	return w.out
}

func hasItems(value []byte) bool { return isList(value) && len(onlyItem(value)) < len(value) }

func (b *block) readObsidian(data []byte) error {
	data = withUsualKeys(data)
	r := recordOf(data)
	if parent := looseOf(r.first("monster", "creature", "extends")); parent != "" && !parent.isTrue() {
		b.parent, b.name = oneLine(string(parent)), cmp.Or(b.name, string(parent))
		b.onlyShows = names.Same(b.name, b.parent) && !r.has("ac", "hp", "stats", "actions", "traits")
		for key, value := range r {
			if strings.HasSuffix(key, "-") {
				b.dropped = append(b.dropped, textsOf(value)...)
				delete(r, key)
			}
		}
	}
	var m obsidianMonster
	if err := decode(data, &m, "Fantasy Statblocks"); err != nil {
		return err
	}
	b.reportUnread(r, m)
	b.setType(typeWords(string(m.Size), string(m.Type), strings.TrimPrefix(string(m.Subtype), "string")))
	b.setArmourClass(string(m.AC))
	b.acFrom = cmp.Or(string(m.ACClass), string(m.ArmorDesc), b.acFrom)
	b.speed, b.senses, b.gear = string(m.Speed), m.Senses.commas(), m.Gear.commas()
	b.initiative = string(cmp.Or(m.Initiative, m.Modifier))
	b.setObsidianScores(m.Stats, r)
	b.setHitPoints(string(cmp.Or(m.HP, m.HitDice)))
	b.setHitDice(string(m.HitDice))
	b.completeHitDice()
	b.setChallenge(string(m.CR))
	b.readTotals(string(cmp.Or(m.Saves, m.SavingThrows)), b.addSave)
	b.readTotals(string(m.Skillsaves+", "+m.Skills), b.addSkill)
	b.setSusceptibilities(m.orShorter(r))
	b.readLegendaryUses(oneLine(m.LegendaryDescription.paragraphs()))
	for s, list := range []obsidianFeatures{m.Traits, m.Actions, m.BonusActions, m.Reactions, m.Legendary, m.Mythic, m.Lair} {
		for _, a := range list {
			b.addAPIAction(section(s), a)
		}
	}
	if m.Spells.full != nil || m.Spells.bare != "" {
		b.add(traitSection, "Spellcasting", m.spellsInWords())
	}
	return nil
}

func (b *block) setObsidianScores(stats obsidianStats, r record) {
	var cells []scoreCells
	for i, a := range rules.Abilities {
		given := cmp.Or(stats[i], looseOf(r.first(string(a), strings.ToLower(abilityName(string(a))))))
		if number := firstNumber.FindString(oneLine(string(given))); number != "" {
			b.scores[i], cells = loose(number).number(), append(cells, scoreCells{a, []string{number}})
		}
	}
	if slices.ContainsFunc(cells, func(c scoreCells) bool { return strings.ContainsAny(c.numbers[0], "+-") }) {
		b.readModifiers(cells)
	}
}

func (m obsidianMonster) spellsInWords() string {
	lines := []string{string(m.Spells.bare)}
	for _, entry := range m.Spells.full {
		lines = append(lines, string(entry.bare))
		for _, label := range slices.Sorted(maps.Keys(entry.full)) {
			lines = append(lines, label+": "+entry.full[label].commas())
		}
	}
	return strings.Join(lines, "\n")
}
