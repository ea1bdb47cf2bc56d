package book_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

type indexed struct{ Index string }

// srdSpell is the structured part of a spell in the 5e-database's file.
type srdSpell struct {
	Name, Duration string
	Level          int
	School         indexed
	Classes        []indexed
	Concentration  bool
	Time           string `json:"casting_time"`
	Attack         string `json:"attack_type"`
	DC             struct {
		Type    indexed `json:"dc_type"`
		Success string  `json:"dc_success"`
	}
	Damage struct {
		Type    indexed        `json:"damage_type"`
		BySlot  map[int]string `json:"damage_at_slot_level"`
		ByLevel map[int]string `json:"damage_at_character_level"`
	}
	Heal map[int]string `json:"heal_at_slot_level"`
}

// TestSRDSpellsAgree fails on a difference from the data file that has no reason in spellDifferences, and on a reason
// that is stale.
func TestSRDSpellsAgree(t *testing.T) {
	var data []srdSpell
	if err := json.Unmarshal(tabletest.Sample(t, "srd-5.1-spells.json"), &data); err != nil {
		t.Fatal(err)
	}
	b, reasons := book.Under(rules.House), map[string]string{}
	for reason, all := range spellDifferences {
		for _, difference := range all {
			reasons[difference] = reason
		}
	}
	for _, theirs := range data {
		ours := b.Feature(theirs.Name)
		if ours == nil || ours.Name != theirs.Name {
			t.Errorf("the book lacks %s", theirs.Name)
			continue
		}
		for _, fact := range spellFacts(ours, &theirs) {
			key := theirs.Name + ": " + fact.what
			switch {
			case fact.ours == fact.theirs:
				continue
			case reasons[key] == "":
				t.Errorf("%s is %q in the book and %q in the data", key, fact.ours, fact.theirs)
			default:
				t.Logf("%s is %q in the book and %q in the data. %s", key, fact.ours, fact.theirs, reasons[key])
			}
			delete(reasons, key)
		}
	}
	for key := range reasons {
		t.Errorf("%s no longer differs", key)
	}
}

type spellFact struct{ what, ours, theirs string }

func spellFacts(ours *rules.Feature, theirs *srdSpell) []spellFact {
	var (
		attack       rules.AttackKind
		save         *rules.SaveVerb
		hurt, healed rules.Amount
	)
	ours.AnyStep(func(s *rules.Step) bool { // the first of each counts
		hurt = cmp.Or(hurt, s.Damage())
		switch v := s.Verb.(type) {
		case *rules.AttackVerb:
			attack = cmp.Or(attack, v.Attack)
		case *rules.SaveVerb:
			save = cmp.Or(save, v)
		case *rules.PoolVerb:
			hurt = cmp.Or(hurt, v.Pool)
		case *rules.HealVerb:
			healed = cmp.Or(healed, v.Heal)
		case *rules.TempHPVerb:
			healed = cmp.Or(healed, v.TempHP)
		case *rules.EffectVerb:
			healed = cmp.Or(healed, v.MaxHP)
		default:
		}
		return false
	})
	save = cmp.Or(save, &rules.SaveVerb{})
	times := map[string]rules.Time{"1 action": rules.Action, "1 bonus action": rules.BonusAction,
		"1 reaction": rules.Reaction}
	var lasts rules.Duration
	if lasts.UnmarshalText([]byte(strings.NewReplacer("Up to ", "", "dispelled",
		"ended").Replace(theirs.Duration))) != nil {
		lasts = 0
	}
	classes := names.Of(theirs.Classes, func(class indexed) string { return class.Index })
	table := theirs.Damage.BySlot
	if table == nil {
		table = theirs.Damage.ByLevel
	}
	return []spellFact{
		{"level", fmt.Sprint(*ours.Level), fmt.Sprint(theirs.Level)},
		{"school", string(ours.School), theirs.School.Index},
		{"classes", fmt.Sprint(ours.Class), fmt.Sprint(slices.Sorted(slices.Values(classes)))},
		{"time", string(cmp.Or(ours.Time, rules.Action)), string(cmp.Or(times[theirs.Time], rules.Slow))},
		{"concentration", fmt.Sprint(ours.Concentration), fmt.Sprint(theirs.Concentration)},
		{"duration", fmt.Sprint(int(ours.Lasts)), fmt.Sprint(int(lasts))},
		{"attack", string(attack), theirs.Attack},
		{"save", fmt.Sprint(save.Save, save.Half),
			fmt.Sprint(rules.Ability(theirs.DC.Type.Index), theirs.DC.Success == "half")},
		diceFact("damage", ours, hurt, table),
		diceFact("healing", ours, healed, theirs.Heal),
	}
}

// diceFact compares the mean and the highest roll, at each level that the data lists, with a modifier of 0.
func diceFact(what string, spell *rules.Feature, amount rules.Amount, table map[int]string) spellFact {
	if len(table) == 0 {
		return spellFact{what, amount.String(), ""}
	}
	fact := spellFact{what: what}
	for _, level := range slices.Sorted(maps.Keys(table)) {
		values := rules.Values{Scale: rules.Scale{Level: level, Above: level - *spell.Level}}
		ours := amount.Append(nil, "", &values).Damage().Sum()
		theirs, err := dice.Parse(strings.ReplaceAll(table[level], "MOD", "0"))
		if err != nil || ours.Mean() != theirs.Mean() || ours.Highest() != theirs.Highest() {
			return spellFact{what, fmt.Sprintf("%s at %d", ours, level), fmt.Sprintf("%s at %d", table[level], level)}
		}
	}
	return fact
}

// spellDifferences lists, under each reason, where the book departs from the data's fields.
var spellDifferences = map[string][]string{
	"The prose has it, and the data's fields leave it out.": {
		"Antipathy/Sympathy: save", "Arcane Hand: attack", "Arcane Hand: damage", "Call Lightning: save",
		"Color Spray: damage",
		"Contact Other Plane: damage", "Detect Thoughts: save", "Dispel Evil and Good: attack", "Earthquake: save",
		"Earthquake: damage", "Enhance Ability: healing", "Flame Blade: attack", "Flaming Sphere: save",
		"Forbiddance: damage",
		"Forcecage: save", "Glyph of Warding: save", "Glyph of Warding: damage", "Goodberry: healing", "Harm: healing",
		"Heroes' Feast: healing", "Heroism: healing", "Holy Aura: save", "Irresistible Dance: save", "Levitate: save",
		"Prismatic Wall: save", "Prismatic Wall: damage", "Sanctuary: save", "Scorching Ray: attack", "Seeming: save",
		"Sleet Storm: save", "Spike Growth: damage", "Spirit Guardians: save", "Spirit Guardians: damage",
		"Symbol: save",
		"Symbol: damage", "Teleport: damage", "True Polymorph: save", "Vampiric Touch: healing", "Wall of Stone: save",
		"Warding Bond: damage",
		"Web: save", "Weird: damage", "Wish: damage", "Wish: healing", "Zone of Truth: save",
	},
	"The prose gives half damage on a save, for the five rays that deal any.": {
		"Prismatic Spray: save",
	},
	"The data gives all the darts together, and the book one.": {
		"Magic Missile: damage",
	},
	"The book adds these dice to a weapon's hit.": {
		"Branding Smite: damage", "Divine Favor: damage",
	},
	"There is no first save, only the repeated one, which the book has.": {
		"Contagion: save", "Ray of Enfeeblement: save",
	},
	"The save hangs on a place or an object, and is a reminder.": {
		"Magic Circle: save",
	},
	"It stays on an object or a place for good, so no creature carries it.": {
		"Arcane Lock: duration", "Continual Flame: duration",
		"Magic Mouth: duration", "Simulacrum: duration",
	},
	"It is over within the round, and leaves nothing to count.": {
		"Message: duration", "Sending: duration", "Teleportation Circle: duration", "Transport via Plants: duration",
	},
	"The prose says how long what it leaves behind lasts.": {
		"Animate Dead: duration", "Create Undead: duration",
		"Astral Projection: duration", "Awaken: duration", "Goodberry: duration", "Heroes' Feast: duration",
	},
	"Concentration must last through the caster's next turn, when the attack is made.": {
		"True Strike: duration",
	},
}
