package book_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

type srdDice struct {
	Count int `json:"dice_count"`
	Sides int `json:"dice_value"`
}

type srdLevel struct {
	Level           int
	PB              int `json:"prof_bonus"`
	Class, Subclass struct{ Index, Name string }
	Features        []struct{ Name string }
	Spellcasting    map[string]int
	Specific        struct {
		Rages           int     `json:"rage_count"`
		RageDamage      int     `json:"rage_damage_bonus"`
		BrutalDice      int     `json:"brutal_critical_dice"`
		InspirationDie  int     `json:"bardic_inspiration_die"`
		SongDie         int     `json:"song_of_rest_die"`
		ChannelDivinity int     `json:"channel_divinity_charges"`
		DestroysCR      float64 `json:"destroy_undead_cr"`
		ActionSurges    int     `json:"action_surges"`
		Indomitable     int     `json:"indomitable_uses"`
		ExtraAttacks    int     `json:"extra_attacks"`
		MartialArts     srdDice `json:"martial_arts"`
		Ki              int     `json:"ki_points"`
		Movement        int     `json:"unarmored_movement"`
		Sneak           srdDice `json:"sneak_attack"`
		SorceryPoints   int     `json:"sorcery_points"`
		ArcaneRecovery  int     `json:"arcane_recovery_levels"`
	} `json:"class_specific"`
}

// notEntries matches the features of the data that the book has no entry for: those that a sheet's scores, slots,
// skills and spells hold, the headings of a subclass's levels, and those that never come into a fight.
var notEntries = regexp.MustCompile(`^(Ability Score Improvement|Spellcasting: .*|Pact Magic|.* feature|(Domain|Oath) Spells|` +
	`Bonus (Proficienc.*|Cantrip)|Dragon Ancestor|Aura improvements|Divine Intervention Improvement|` +
	`Druidic|Thieves' Cant|Timeless Body|Tongue of the Sun and Moon|Evocation Savant)$`)

var remark = regexp.MustCompile(` \(.*\)$`)

func srdLevels(t *testing.T) (levels []srdLevel) {
	t.Helper()
	if err := json.Unmarshal(tabletest.Sample(t, "srd-5.1-levels.json"), &levels); err != nil || len(levels) < 12*20 {
		t.Fatalf("%d levels: %v", len(levels), err)
	}
	return levels
}

func (l *srdLevel) character(b *rules.Book, level int) *rules.Creature {
	c := rules.New("Hero")
	c.SetClasses([]rules.ClassLevel{{Class: rules.ClassName(l.Class.Index), Level: level}})
	if l.Subclass.Name != "" {
		c.Features = []string{b.Feature(l.Subclass.Name).Name}
	}
	return c
}

func TestSRDFeaturesComeAtTheirLevels(t *testing.T) {
	b := book.Under(rules.Plain)
	first := map[string]int{}
	for _, l := range srdLevels(t) {
		for _, feature := range l.Features {
			bare := remark.ReplaceAllString(feature.Name, "")
			spellings := []string{feature.Name, bare, fmt.Sprintf("%s (%s)", bare, l.Class.Name),
				l.Subclass.Name + "'s " + bare}
			i := slices.IndexFunc(spellings, func(name string) bool {
				return b.Feature(name) != nil && b.Kit(l.character(b, 20)).Known(b.Feature(name).Name) != nil
			})
			if i < 0 {
				if !notEntries.MatchString(feature.Name) {
					t.Errorf("%s %d lacks %s", l.Class.Index, l.Level, feature.Name)
				}
				continue
			}
			name := b.Feature(spellings[i]).Name
			key := l.Class.Index + l.Subclass.Index + name
			if first[key] != 0 { // it grows, as Wild Shape does
				continue
			}
			first[key] = l.Level
			has := func(level int) bool { return level > 0 && b.Kit(l.character(b, level)).Known(name) != nil }
			if !has(l.Level) || has(l.Level-1) {
				t.Errorf("%s should gain %s at level %d", l.Class.Index, name, l.Level)
			}
		}
	}
}

func TestSRDSlotsAndUsesByLevel(t *testing.T) {
	b := book.Under(rules.Plain)
	for _, l := range srdLevels(t) {
		if l.Subclass.Name != "" {
			continue
		}
		c := l.character(b, l.Level)
		same := func(what string, got, want any) {
			if got != want {
				t.Errorf("%s %d: %s is %v, want %v", l.Class.Index, l.Level, what, got, want)
			}
		}
		same("PB", c.PB(), l.PB)
		for slot := 1; slot <= rules.MaxSlot; slot++ {
			same(fmt.Sprint("slots of level ", slot), b.Kit(c).SlotsLeft(c, slot),
				l.Spellcasting[fmt.Sprint("spell_slots_level_", slot)])
		}
		for what, figures := range l.figures(b, c) {
			same(what, figures[0], figures[1])
		}
	}
}

// figures returns, for each of a class's own numbers, the book's and the data's.
func (l *srdLevel) figures(b *rules.Book, c *rules.Creature) map[string][2]any {
	kit, want, values := b.Kit(c), l.Specific, &rules.Values{Scale: rules.Scale{Level: l.Level}, Of: c}
	uses := func(name string, want int) [2]any {
		const unlimited = 9999 // as the data has it
		if known := kit.Known(name); known != nil {
			return [2]any{known.Most, want % unlimited}
		}
		return [2]any{0, want}
	}
	amount := func(name string, of func(*rules.Feature) rules.Amount, want any) [2]any {
		got := "0"
		if known := kit.Known(name); known != nil {
			got = of(known.Feature).Append(nil, "", values)[0].Expr().String()
		}
		return [2]any{got, strings.Replace(fmt.Sprint(want), "1d0", "0", 1)}
	}
	added := func(f *rules.Feature) rules.Amount { return f.Modifiers[0].Add }
	die := func(count, sides int) string { return fmt.Sprintf("%dd%d", count, sides) }
	switch l.Class.Index {
	case "barbarian":
		return map[string][2]any{
			"rages": uses("Rage", want.Rages), "brutal dice": amount("Brutal Critical", added, want.BrutalDice),
			"rage damage": {b.Condition("raging").Modifiers[1].Add.Number(values), want.RageDamage},
		}
	case "bard":
		inspiration := func(f *rules.Feature) rules.Amount {
			return f.Do[1].Effect().Triggers[0].Do[0].Verb.(*rules.ChangeVerb).Add
		}
		return map[string][2]any{
			"inspiration": amount("Bardic Inspiration", inspiration, die(1, want.InspirationDie)),
			"song": amount("Song of Rest",
				func(f *rules.Feature) rules.Amount { return f.Do[0].Verb.(*rules.HealVerb).Heal },
				die(1, want.SongDie)),
		}
	case "cleric":
		destroys := 0.0
		for _, s := range b.Feature("Turn Undead").Do[0].Branches().Fail {
			if b.Holds(&s.Test, c, rules.Occasion{}, l.Level) {
				destroys += float64(s.CRUpTo)
			}
		}
		return map[string][2]any{"channels": uses("Channel Divinity", want.ChannelDivinity),
			"CR destroyed": {destroys, want.DestroysCR}}
	case "fighter":
		return map[string][2]any{
			"surges": uses("Action Surge", want.ActionSurges), "indomitable": uses("Indomitable", want.Indomitable),
			"attacks": {b.AttacksPerAction(c), 1 + want.ExtraAttacks},
		}
	case "monk":
		return map[string][2]any{
			"ki": uses("Ki", want.Ki), "speed": {b.Speed(c).Total, 30 + want.Movement},
			"unarmed die": {b.Arsenal(c)[0].Strikes[0].Damage[0].Dice.String(), die(1, want.MartialArts.Sides)},
		}
	case "rogue":
		return map[string][2]any{"sneak": amount("Sneak Attack", added, die(want.Sneak.Count, want.Sneak.Sides))}
	}
	return map[string][2]any{"points": uses("Sorcery Points", want.SorceryPoints),
		"recovery": uses("Arcane Recovery", want.ArcaneRecovery)}
}
