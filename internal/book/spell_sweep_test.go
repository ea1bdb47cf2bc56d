package book_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/console"
	"gambeson/internal/discord"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/standin"
	"gambeson/internal/view"
)

func TestTheBookHasEverySpellOnce(t *testing.T) {
	hasEverySpellOnce(t, book.Under(rules.House), 319)
	hasEverySpellOnce(t, book.In(rules.Edition2024, rules.House), 339)
}

func hasEverySpellOnce(t *testing.T, b *rules.Book, inTheSRD int) {
	spells := b.Spells()
	if len(spells) != inTheSRD {
		t.Errorf("the book has %d spells, and the SRD %d", len(spells), inTheSRD)
	}
	for _, spell := range spells {
		if spell.About == "" || spell.School == "" || spell.Class == nil {
			t.Errorf("%s lacks its description, its school or its classes", spell.Name)
		}
		if (spell.Reminder == "") != (spell.Why == "") ||
			spell.Do == nil && spell.Again == nil && spell.Zone == nil && spell.Reminder == "" {
			t.Errorf("%s must do something or remind, and a reminder needs its reason", spell.Name)
		}
		for _, also := range spell.Also {
			if found := b.Feature(also); found != spell {
				t.Errorf("%s is also called %s, which finds %s", spell.Name, also, found.Name)
			}
		}
	}
}

// slotsFor lists the slots that a spell may be cast with, which for a cantrip is none, or 0.
func slotsFor(spell *rules.Feature) (slots []int) {
	for slot := *spell.Level; slot <= rules.MaxSlot && (slot == 0 || *spell.Level > 0); slot++ {
		slots = append(slots, slot)
	}
	return slots
}

func choicesOf(spell *rules.Feature) []string {
	if spell.Stores > 0 {
		return []string{"Fly"}
	}
	if spell.Choices == nil {
		return []string{""}
	}
	return spell.Choices
}

// forEachRuleset runs a sweep under the default rules and, in a soak, under the others too.
func forEachRuleset(t *testing.T, test func(*testing.T, rules.Ruleset)) {
	rulesets := rules.Rulesets()
	if !soak.On() {
		rulesets = rulesets[:1]
	}
	for _, ruleset := range rulesets {
		t.Run(string(ruleset), func(t *testing.T) {
			t.Parallel()
			test(t, ruleset)
		})
	}
}

// TestEverySpellIsCastInEveryWay plays each spell with each slot and each choice, words it, and then lets its time run
// out.
func TestEverySpellIsCastInEveryWay(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, ruleset rules.Ruleset) {
		for _, edition := range rules.Editions {
			castInEveryWay(t, book.In(edition, ruleset))
		}
	})
}

func castInEveryWay(t *testing.T, b *rules.Book) {
	dice := rand.New(rand.NewPCG(3, 4))
	for _, spell := range b.Spells() {
		for _, slot := range slotsFor(spell) {
			for _, choice := range choicesOf(spell) {
				if err := castAndOutlast(&combat.Game{Book: b, Dice: dice}, spell, slot, choice); err != nil {
					t.Errorf("%s of %s, slot %d, choice %q: %v", spell.Name, b.Rules.Edition, slot, choice, err)
				}
			}
		}
	}
}

// castOnAHit casts a smite, which needs one.
func castOnAHit(g *combat.Game, use *combat.Use) error {
	attack := &combat.Attack{Attacker: use.Who, Target: use.Targets[0], With: "Club", Roll: 20}
	play := combat.Record(attack)
	play.Amendments = []combat.Amendment{{Swing: 1, Who: use.Who, With: use.Name, Slot: use.Slot}}
	return word(g, play, use)
}

func castAndOutlast(g *combat.Game, spell *rules.Feature, slot int, choice string) error {
	table := &combat.Memory{}
	caster, other := table.Seat(g.Book.NewCreature("Caster")), table.Seat(rules.New("Other"))
	caster.SetClasses([]rules.ClassLevel{{Class: "wizard", Level: 20}})
	caster.SetMaxHP(900)
	caster.Scores[3], caster.Attacks = 20, []rules.Attack{{Name: "Club", Weapon: "Club"}}
	other.SetMaxHP(900)
	other.Gear.Armour, g.Table = "chain-mail", table
	use := &combat.Use{Who: caster.ID, Name: spell.Name, Spell: true, Slot: slot, Choice: choice,
		Targets: []rules.ID{other.ID}}
	use.Anyway = true // the one target cannot suit every spell
	if spell.Targets.Self {
		use.Targets = nil
	}
	if spell.SummonsFromBestiary() { // the creatures themselves are tried in package bestiary
		use.Form = rules.New(spell.Choices[0])
		use.Form.SetMaxHP(10)
		use.Form.Type = append(spell.SummonableTypes(), "undead")[0]
	}
	var spent rules.Slots
	if slot > 0 {
		spent[slot-1] = 1
	}
	cast := playAndWord
	if spell.AnswersOnly() {
		cast = castOnAHit
	}
	if err := cast(g, use); err != nil {
		return err
	}
	if err := checkKept(spell, slot, caster, other); err != nil {
		return err
	}
	if slices.ContainsFunc(caster.Effects, func(e rules.Effect) bool { return e.Again }) && !spell.Again.AfterDrop {
		if err := playAndWord(g, use); err != nil {
			return fmt.Errorf("cast again: %w", err)
		}
	}
	if spell.Stores > 0 {
		spent[2]++ // for Fly
	}
	if caster.SlotsUsed != spent {
		return fmt.Errorf("it spent %v", caster.SlotsUsed)
	}
	both := combat.IDs(caster, other)
	for range rules.Minute + 2 {
		if _, err := g.Do(&combat.UntrackedRound{Who: both}); err != nil {
			return fmt.Errorf("in a later round: %w", err)
		}
	}
	if lasts := spell.LastsAt(slot); lasts > 0 && lasts <= rules.Minute && caster.Has(rules.Concentrating) {
		return fmt.Errorf("its caster still concentrates after %s", lasts)
	}
	if _, err := g.Do(&combat.RemoveEffect{Targets: both, Name: string(rules.Concentrating)}); err != nil {
		return err
	}
	if slices.ContainsFunc(slices.Concat(caster.Effects, other.Effects), func(e rules.Effect) bool { return e.Held }) {
		return fmt.Errorf("it outlives concentration: %v and %v", caster.FeatureNames(), other.FeatureNames())
	}
	return nil
}

// playAndWord refuses a reply that Discord would, that does not name the spell, or that is too long for a phone.
func playAndWord(g *combat.Game, use *combat.Use) error { return word(g, combat.Record(use), use) }

func word(g *combat.Game, play *combat.Play, use *combat.Use) error {
	events, err := g.Do(play)
	if err != nil {
		return err
	}
	v := view.For(&campaign.Settings{Rules: g.Book.Rules}, true, false)
	reply := v.Play(view.Played{Entry: 1, Play: play, Events: events, Actor: g.Creature(use.Who)})
	if text := console.Text(reply); !strings.Contains(text, use.Name) || len(text) > 1500 {
		return fmt.Errorf("it is worded as:\n%s", text)
	}
	body, err := json.Marshal(discord.Callback(reply))
	if err == nil {
		_, err = standin.CheckCallback(body)
	}
	return err
}

// checkKept refuses a cast that left a creature unfit to be stored, or whose effects disagree with its concentration.
func checkKept(spell *rules.Feature, slot int, caster, other *rules.Creature) error {
	held := slices.ContainsFunc(slices.Concat(caster.Effects, other.Effects),
		func(e rules.Effect) bool { return e.Held })
	if concentrating := caster.Has(rules.Concentrating); concentrating != held || concentrating && !spell.HeldAt(slot) {
		return fmt.Errorf("concentrating is %v, and something hangs on it is %v", concentrating, held)
	}
	if spell.HeldAt(slot) && !spell.Harmful() && !held {
		return fmt.Errorf("nothing shows that it is going on")
	}
	if err := caster.Validate(); err != nil {
		return err
	}
	return other.Validate()
}

// TestEverySpellIsUndone types each spell in a fight, on as many as it takes, and plays a round under it.
func TestEverySpellIsUndone(t *testing.T) {
	for _, edition := range rules.Editions {
		t.Run(edition.String(), func(t *testing.T) {
			t.Parallel()
			castAndUndo(t, book.In(edition, rules.House))
		})
	}
}

func castAndUndo(t *testing.T, b *rules.Book) {
	table := newTable(t, ":dice 3 12", "/rules set edition:"+b.Rules.Edition.String(),
		"/character create name:Hero class:wizard 20 int:20 hp:300 weapon:quarterstaff",
		"/character create name:Ally hp:300 armour:chain-mail", "/damage who:Ally amount:100",
		"/monster add name:Foe 1 ac:14 hp:140 cr:1", "/monster add name:Foe 2 ac:14 hp:140",
		"/monster add name:Foe 3 ac:14 hp:140",
		"/encounter start", "/encounter join who:Hero initiative:20",
		"/encounter join who:Foe 1, Foe 2, Foe 3 initiative:10", "/encounter join who:Ally initiative:5",
		"/encounter next")
	defer checkUndone(t, table)()
	for i, spell := range b.Spells() {
		if testing.Short() && i%10 != 0 || spell.AnswersOnly() {
			continue
		}
		trial := trial{t: t, table: table}
		trial.do("%s", castLine(b, spell))
		first := spell.FirstEffect()
		absent := first != nil && (spell.Targets.Self || first.Who == rules.OnSelf) &&
			first.Effect().Gives(rules.Absent)
		disarms := spell.Name == "Magic Jar" || spell.Name == "Wind Walk" // whose caster can make no attack
		if first != nil && !absent && !disarms {
			trial.do("/attack attacker:Hero target:Foe 1")
			trial.do("/encounter next")
			trial.do("/attack attacker:Foe 2 target:Hero to-hit:9 damage:2d6+20 slashing")
			trial.do("/encounter next")
		}
		trial.undoTo(0)
	}
}

func castLine(b *rules.Book, spell *rules.Feature) string {
	line := "/cast who:Hero spell:" + spell.Name
	if spell.Shapes() {
		line += " choice:Wolf"
	}
	if spell.Stores > 0 {
		line += " choice:Fly"
	}
	switch most := spell.MostTargets(&rules.Values{Scale: b.Know(rules.New(""), spell).Scale}); {
	case spell.Targets.Self:
		return line
	case spell.Name == "Mage Armor": // the ally is in armour
		return line + " targets:Hero"
	case !spell.Harmful():
		return line + " targets:Ally"
	case most >= 3 && spell.Name != "Plane Shift": // it banishes one
		return line + " targets:Foe 1, Foe 2, Foe 3"
	}
	return line + " targets:Foe 1"
}
