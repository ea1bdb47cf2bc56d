package statblock

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// obsidianMonster is a block of the Fantasy Statblocks plugin.
type obsidianMonster struct {
	Size, Type, Subtype  scalar
	AC, HP               scalar
	ACClass              scalar `json:"ac_class"`
	ArmorDesc            scalar `json:"armor_desc"`
	HitDice              scalar `json:"hit_dice"`
	Speed                speeds
	Initiative, Modifier scalar // the second is for the plugin that tracks initiative
	Stats                obsidianStats
	Saves                totals
	SavingThrows         totals `json:"saving_throws"`
	Skillsaves, Skills   totals
	susceptibilityFields
	Senses, Gear input.Texts
	CR           scalar

	Spells               input.ScalarOr[[]input.ScalarOr[map[string]input.Texts]]
	Traits, Actions      obsidianFeatures
	BonusActions         obsidianFeatures `json:"bonus_actions"`
	Reactions            obsidianFeatures
	LegendaryDescription input.Texts      `json:"legendary_description"`
	Legendary            obsidianFeatures `json:"legendary_actions"`
	Mythic               obsidianFeatures `json:"mythic_actions"`
	Lair                 obsidianFeatures `json:"lair_actions"`
}

// obsidianStats are the six scores in order, or by name.
type obsidianStats [6]scalar

func (s *obsidianStats) UnmarshalJSON(raw []byte) error {
	data := input.JSON(raw)
	if line := bracketed.ReplaceAllString(string(data.Scalar()), ""); line != "" { // "16, 12, 14…" with no brackets round it
		if numbers := firstNumber.FindAllString(line, len(s)+1); len(numbers) == len(s) {
			for i, number := range numbers {
				s[i] = scalar(number)
			}
		}
	}
	next := 0
	for key, value := range data.Members {
		if ability, named := rules.ParseAbility(key); named {
			s[slices.Index(rules.Abilities, ability)] = value.Scalar()
		} else if value.IsObject() {
			_ = s.UnmarshalJSON(value) // nothing here fails
		} else if next < len(s) {
			s[next] = value.Scalar()
			next++
		}
	}
	return nil
}

// obsidianFeatures are given with a name and a desc, as a pair of those, as "Name: text" or as text alone.
type obsidianFeatures []apiAction

func (list *obsidianFeatures) UnmarshalJSON(raw []byte) error {
	data := input.JSON(raw)
	add := func(name string, text input.JSON) {
		*list = append(*list, apiAction{Name: scalar(name), Desc: text.Texts()})
	}
	if data.Scalar() != "" {
		add("", data)
	}
	for key, value := range data.Members {
		switch pair := value.Texts(); {
		case value.Object().Has("name", "desc"):
			var a apiAction
			if err := decode(value, &a, "Fantasy Statblocks"); err != nil {
				return err
			}
			a.Name = cmp.Or(a.Name, scalar(key))
			*list = append(*list, a)
		case key != "":
			add(key, value)
		case value.IsObject():
			for name, text := range value.Members {
				add(name, text)
			}
		case value.IsList() && len(pair) > 0:
			*list = append(*list, apiAction{Name: scalar(pair[0]), Desc: input.Texts{pairText(value)}})
		default:
			add("", value)
		}
	}
	return nil
}

// pairText returns what follows the name in a pair. Without quotes around it, YAML cuts it up at its commas and colons.
func pairText(pair input.JSON) string {
	var pieces []string
	for _, piece := range pair.Members {
		for label, rest := range piece.Members {
			pieces = append(pieces, strings.TrimPrefix(label+": ", ": ")+rest.Texts().Commas())
		}
		pieces = append(pieces, string(piece.Scalar()))
	}
	return joinList(pieces[1:], ", ")
}

var keySpelling = strings.NewReplacer(" ", "_", "-", "_")

// withUsualKeys spells a record's keys as the plugin does, and joins a list such as "actions+" to the one that it adds to.
func withUsualKeys(data input.JSON) input.JSON {
	var keys []string
	values := map[string]input.JSON{}
	for key, value := range data.Members {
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
			values[key] = slices.Concat(earlier[:len(earlier)-1], input.JSON(","), value[1:])
		case !hasItems(earlier):
			values[key] = value
		}
	}
	members := names.Of(keys, func(key string) string {
		quoted, _ := json.Marshal(key) // a string cannot fail
		return string(quoted) + ":" + string(values[key])
	})
	return input.JSON("{" + strings.Join(members, ",") + "}")
}

func hasItems(value input.JSON) bool { return value.IsList() && len(value.Only()) < len(value) }

func (b *block) readObsidian(data input.JSON) error {
	data = withUsualKeys(data)
	r := data.Object()
	if parent := r.First("monster", "creature", "extends").Scalar(); parent != "" && !parent.True() {
		b.parent, b.name = oneLine(string(parent)), cmp.Or(b.name, string(parent))
		b.onlyShows = names.Same(b.name, b.parent) && !r.Has("ac", "hp", "stats", "actions", "traits")
		for key, value := range r {
			if strings.HasSuffix(key, "-") {
				b.dropped = append(b.dropped, value.Texts()...)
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
	b.speed, b.senses, b.gear = string(m.Speed), m.Senses.Commas(), m.Gear.Commas()
	b.initiative = string(cmp.Or(m.Initiative, m.Modifier))
	b.setObsidianScores(m.Stats, r)
	b.setHitPoints(string(cmp.Or(m.HP, m.HitDice)))
	b.setHitDice(string(m.HitDice))
	b.completeHitDice()
	b.setChallenge(string(m.CR))
	b.readTotals(string(cmp.Or(m.Saves, m.SavingThrows)), b.addSave)
	b.readTotals(string(m.Skillsaves+", "+m.Skills), b.addSkill)
	b.setSusceptibilities(m.orShorter(r))
	b.readLegendaryUses(oneLine(m.LegendaryDescription.Lines()))
	for s, list := range []obsidianFeatures{m.Traits, m.Actions, m.BonusActions, m.Reactions, m.Legendary, m.Mythic, m.Lair} {
		for _, a := range list {
			b.addAPIAction(section(s), a)
		}
	}
	if m.Spells.Full != nil || m.Spells.Bare != "" {
		b.add(traitSection, "Spellcasting", m.spellsInWords())
	}
	return nil
}

func (b *block) setObsidianScores(stats obsidianStats, r input.Object) {
	var cells []scoreCells
	for i, a := range rules.Abilities {
		given := cmp.Or(stats[i], r.First(string(a), strings.ToLower(abilityName(string(a)))).Scalar())
		if number := firstNumber.FindString(oneLine(string(given))); number != "" {
			b.scores[i], cells = scalar(number).Int(), append(cells, scoreCells{a, []string{number}})
		}
	}
	if slices.ContainsFunc(cells, func(c scoreCells) bool { return strings.ContainsAny(c.numbers[0], "+-") }) {
		b.readModifiers(cells)
	}
}

func (m obsidianMonster) spellsInWords() string {
	lines := []string{string(m.Spells.Bare)}
	for _, entry := range m.Spells.Full {
		lines = append(lines, string(entry.Bare))
		for _, label := range slices.Sorted(maps.Keys(entry.Full)) {
			lines = append(lines, label+": "+entry.Full[label].Commas())
		}
	}
	return strings.Join(lines, "\n")
}
