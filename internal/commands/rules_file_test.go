package commands_test

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

func importing(table *tabletest.Table, text string) string {
	return "/rules import file:" + table.File([]byte(text))
}

func TestARulesFileReplacesTheRulesWhole(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash armour:plate", "/rules tune name:dr.wood value:1",
		"/armour define name:coat")
	before, line := table.State(), importing(table, "ruleset: layered\ntune: {dr.steel: 8}")
	asked := table.Says(line, "4 differences", "house → layered", "dr.steel 12 → 8", "dr.wood 1 → 7", "Coat: removed",
		"one round of Ogre")
	equal(t, "privacy", asked.Private, true)
	equal(t, "the campaign before Confirm", table.State(), before)
	table.Says(":press Cancel", "Nothing was changed")
	equal(t, "the campaign after Cancel", table.State(), before)

	table.Do(line, "/damage who:Ash amount:1", "/undo")
	table.Restart()
	table.Says(":press Confirm", "The rules have changed", "Layered rules, tuned")
	equal(t, "Ash", layers(table.Creature("Ash")), "dodge 10, armour 22/8")
	table.Says("/rules export", "ruleset: layered\ntune:\n  dr.steel: 8\n", "!wood", "!coat")
	table.Says(line, "nothing to change")
	table.Do("/undo")
	equal(t, "the campaign after an undo", table.State(), before)
}

func TestAnImportIsConfirmedOnlyAsItWasShown(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/armour define name:coat")
	line := importing(table, "ruleset: dodge")
	table.Do(line, "/rules tune name:dr.wood value:1")
	table.Refuses(":press Confirm", "have changed since")
	table.Do(line, "/character create name:Ash armour:coat")
	table.Refuses(":press Confirm", "coat", "Ash")
	table.Refuses(line, "coat", "Ash")
	table.Do("/armour set armour:none", line, ":as ana")
	table.Refuses(":press Confirm", "Only a GM")
	table.Refuses(line, "Only a GM")
	table.Do(":as gm")
	table.Refuses(importing(table, "tune:\n\n  dr.stel: 1"), "Line 3", "dr.steel", "Nothing was changed")
}

func TestHomebrewTravelsInTheRulesFile(t *testing.T) {
	t.Parallel()
	const homebrew = "spells:\n  Zap: {level: 0, do: {damage: 7 force}}\n  magic missile: {level: 1, do: {damage: 1 " +
		"force}}\n" +
		"features:\n  Tough Hide: {modifiers: {to: ac, add: 1}}\n  Harden: {everyone: true, do: {modifiers: {to: " +
		"ac, add: 2}}}\n"
	table := tabletest.New(t, "/character create name:Ash hp:50")
	table.Says(importing(table, homebrew), "New: Harden, Tough Hide and Zap", "Changed: Magic Missile")
	table.Do(":press Confirm", "/cast spell:Zap targets:Ash", "/cast spell:Magic Missile targets:Ash",
		"/feature add name:Tough Hide")
	equal(t, "Ash's hit points", table.Creature("Ash").HP, 42)
	equal(t, "Ash's defence", layers(table.Creature("Ash")), "dodge 11")
	exported := string(table.Do("/rules export").Files[0].Data)
	table.Says(importing(table, exported), "nothing to change")

	bare := importing(table, "ruleset: house")
	table.Refuses(bare, "Tough Hide", "Ash")
	table.Do("/feature remove name:Tough Hide", "/use ability:Harden targets:Ash")
	table.Refuses(bare, "Harden", "Ash")
	table.Do("/undo")
	table.Says(bare, "Removed: Harden, Tough Hide and Zap")
}

func TestTheExamplesPlayAsTheySay(t *testing.T) {
	t.Parallel()
	examples := map[string]func(*tabletest.Table){
		"balanced.yaml": func(table *tabletest.Table) {
			const blow = "/attack target:Ash to-hit:2 roll:19 damage:8"
			equal(t, "a blow past plate", table.Do(blow).Result.Attacks[0].HP, 8)
			table.Do("/armour set shield:wood")
			equal(t, "the same with a shield", table.Do(blow).Result.Attacks[0].HP, 0)
			equal(t, "and flanked", table.Do(blow + " flanked:true").Result.Attacks[0].HP, 8)
		},
		"familiar.yaml": func(table *tabletest.Table) {
			equal(t, "a blow that plate catches",
				table.Do("/attack target:Ash to-hit:2 roll:18 damage:24").Result.Attacks[0].HP, 0)
			equal(t, "one that gets past",
				table.Do("/attack target:Ash to-hit:2 roll:19 damage:24").Result.Attacks[0].HP, 24)
		},
		"grim.yaml": func(table *tabletest.Table) {
			equal(t, "a scratch through plate",
				table.Do("/attack target:Ash to-hit:0 roll:15 damage:4").Result.Attacks[0].HP, 1)
		},
		"knights.yaml": func(table *tabletest.Table) {
			a := table.Do("/armour set armour:tourney-plate",
				"/attack target:Ash to-hit:0 roll:20 damage:10").Result.Attacks[0]
			equal(t, "a critical's damage and stagger", [2]int{a.HP, a.Stagger}, [2]int{3, 7})
		},
		"swashbucklers.yaml": func(table *tabletest.Table) {
			equal(t, "a buff coat", layers(table.Do("/armour set armour:buff-coat").Result.Creature),
				"dodge 14, armour/2")
			table.Do("/monster spawn name:ogre", "/use ability:Cloak Flourish targets:Ogre roll:1")
			equal(t, "a cloaked ogre's attack", table.Do("/attack attacker:Ogre target:Ash").Result.Attacks[0].Mode,
				rules.Disadvantage)
		},
	}
	paths, _ := filepath.Glob("../../examples/*.yaml")
	played := 0
	for _, path := range paths {
		table := tabletest.New(t, "/character create name:Ash hp:50 armour:plate", "/rules import file:"+path,
			":press Confirm")
		if play := examples[filepath.Base(path)]; play != nil {
			play(table)
			played++
		}
	}
	equal(t, "the examples played", played, len(examples))
}

// anyTuning returns commands that make a table's own rules, often at the ends of their ranges. It always defines coat
// and bone.
func anyTuning(t *rapid.T) []string {
	upTo := func(least, most int) int {
		return rapid.OneOf(rapid.Just(least), rapid.Just(most), rapid.IntRange(least, most)).Draw(t, "value")
	}
	one := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
	lines := []string{
		fmt.Sprintf("/rules set ruleset:%s size:%s sneak:%s unarmoured:%s damage-cap:%s",
			one(names.Strings(rules.Rulesets())...),
			one("steps", "flat"), one("to-hit", "unblockable"), one("double", "plain"), one("true", "false")),
		fmt.Sprint("/armour material name:bone dr:", upTo(0, rules.MaxDR)),
	}
	for _, name := range []string{"coat", "plate"} {
		lines = append(lines, fmt.Sprintf("/armour define name:%s like:%s dr:%d encumbrance:%d strength:%d block:%d "+
			"type:%s material:%s",
			name, one(names.Strings(rules.StandardArmours())...), upTo(0, rules.MaxDR), upTo(0, rules.MaxBonus),
			upTo(0, rules.MaxScore),
			upTo(0, rules.MaxDR), one(names.Strings(rules.Coverages)...), one("bone", "steel", "cloth")))
	}
	for i, tunable := range rules.Tunables() {
		switch {
		case rapid.Bool().Draw(t, "left alone"):
		case tunable.Words != nil:
			lines = append(lines, "/rules tune name:"+tunable.Name+" value:"+one(tunable.Words...))
		default:
			row := rules.Figures()[i].Row()
			lines = append(lines, fmt.Sprintf("/rules tune name:%s value:%d", row.Name, upTo(row.Least, row.Most)))
		}
	}
	return lines
}

// freshServer moves a table to a server that nothing has happened in.
func freshServer(table *tabletest.Table) {
	n, _ := strconv.Atoi(string(table.Guild))
	table.Guild = campaign.GuildID(strconv.Itoa(n + 1))
}

func TestExportThenImportGivesTheSameBook(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	rapid.Check(t, func(t *rapid.T) {
		freshServer(table)
		table.Do(anyTuning(t)...)
		want, file := table.Archive().Settings.Book(), string(table.Do("/rules export").Files[0].Data)
		freshServer(table)
		table.Do(importing(table, file), ":press Confirm")
		got := table.Archive().Settings.Book()
		facts := func(b *rules.Book) string {
			return fmt.Sprint(view.RulesText(b), b.Armours(), b.Materials(), b.Ruleset(), b.Rules.DamageCap)
		}
		if differences := want.Compare(got); differences.Count() > 0 || facts(got) != facts(want) {
			t.Fatalf("%s\ncame back with %+v", file, differences)
		}
	})
}

func TestNoTuningFaultsOrGivesANegativeAmount(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	rapid.Check(t, func(t *rapid.T) {
		one := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
		freshServer(table)
		table.Do(anyTuning(t)...)
		table.Do("/character create name:Ash hp:60 "+
			one("dex:1 str:1 con:1 size:gargantuan", "level:30 dex:30 str:30 con:30 size:tiny", "dex:14"),
			"/armour set shield:"+one("none", "bone")+one(" armour:coat", " armour:plate magic:-5", " natural:50",
				" armour:barbarian"),
			"/armour set dr-bonus:"+one("-50", "0", "50"), "/monster spawn name:ogre")
		blow := "attacker:Ogre target:Ash to-hit:" + one("0", "15", "40") + " damage:" +
			one("1d4-3 slashing", "2d8+30 bludgeoning + 3 psychic", "9")
		for _, line := range []string{
			"/odds " + blow, "/attack times:3 " + blow, "/attack roll:20 sneak:1d6 " + blow, "/amend halve:true",
			"/save targets:Ash ability:dex dc:15 half:true weapon-like:true damage:4d6 piercing",
			"/stagger recover who:Ash forfeit:move", "/character show who:Ash", "/armour list", "/rules show",
		} {
			result := table.Try(line).Result // a fault, or a reply that Discord would reject, fails the test
			result.Creature = unsigned(result.Creature)
			for i := range result.Attacks {
				result.Attacks[i].Total = 0
			}
			for i := range result.Saves {
				result.Saves[i].Total = 0
			}
			if text, err := json.Marshal(result); err != nil || strings.Contains(string(text), `:-`) {
				t.Fatalf("%s gave %s, %v", line, text, err)
			}
		}
		table.Do("/campaign import file:" + table.File(table.Do("/campaign export").Files[0].Data))
	})
}

// unsigned leaves out the numbers of a creature that may be negative: those that a roll must reach.
func unsigned(c *view.CreatureResult) *view.CreatureResult {
	if c != nil {
		c.Attacks = nil
		for i := range c.Defence {
			c.Defence[i].Below = nil
		}
	}
	return c
}

// BenchmarkTunedAttack takes turns between a campaign under the plain house rules and one with every figure tuned,
// a hundred armours and a thousand spells of its own.
func BenchmarkTunedAttack(b *testing.B) {
	file := "tune:\n"
	for _, f := range rules.Figures() {
		file += fmt.Sprintf("  %s: %d\n", f, f.Row().Default+1)
	}
	file += "armour:\n"
	for i := range rules.MaxOwnArmour {
		file += fmt.Sprintf("  coat-%d: {like: plate}\n", i)
	}
	file += "spells:\n"
	for i := range rules.MaxHomebrew {
		file += fmt.Sprintf("  Zap %d: {level: 1, do: {damage: 1d6 force}}\n", i)
	}
	table, servers := tabletest.New(b), []campaign.GuildID{"1", "2"}
	for i, server := range servers {
		table.Guild = server
		if i == 1 {
			table.Do(importing(table, file), ":press Confirm")
		}
		table.Do("/character create name:Ash hp:1000000 armour:"+[]string{"plate", "coat-99"}[i],
			"/monster spawn name:ogre")
	}
	var took [2]time.Duration
	request := commands.Request{Channel: "table", User: "gm", Manager: true, Command: "attack"}
	request.Options = map[string]string{"attacker": "Ogre", "target": "Ash", "roll": "15", "damage": "2d8+14 piercing"}
	for b.Loop() {
		for i, server := range servers {
			request.Guild = server
			start := time.Now()
			if reply, _ := table.Bot.Handle(context.Background(), request); reply.Embed == nil {
				b.Fatal(reply.Content)
			}
			took[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(took[1].Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(took[1])/float64(took[0]), "x-untuned")
}
