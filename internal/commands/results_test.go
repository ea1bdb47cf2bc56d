package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"gambeson/internal/console"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// knightAndOrc has a knight with dodge 10, shield 13 (DR 7) and armour 22 (DR 12) under the house rules.
func knightAndOrc(t *testing.T, more ...string) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, append([]string{
		"/character create name:Brienne owner:ana level:5 hp:144 str:18 armour:plate shield:wood weapon:longsword",
		"/monster spawn name:Orc", "/monster edit who:Orc hp:200",
	}, more...)...)
}

func TestAnOrdinaryAttackTakesAtMost320Characters(t *testing.T) {
	t.Parallel()
	for _, ruleset := range rules.Rulesets() {
		table := knightAndOrc(t, "/rules set ruleset:"+string(ruleset))
		for face := 1; face <= 20; face++ {
			for _, line := range []string{"/attack attacker:Orc target:Brienne",
				"/attack attacker:Brienne target:Orc"} {
				e := table.Do(fmt.Sprintf(":dice 10 %d", face), line).Embed
				text := e.Title + e.Description + e.Footer.Text
				if n := utf8.RuneCountInString(text); n > 320 || len(e.Fields) > 0 {
					t.Errorf("%s: %d characters, markup included:\n%s", ruleset, n, text)
				}
				table.Do("/undo")
			}
		}
	}
}

func TestAnAttackShowsEachLayerAndWhatItStopped(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t)
	table.Says("/attack attacker:Orc target:Brienne to-hit:0 roll:11 damage:25 slashing",
		"Dodge 10 · passed", "Shield 13 · caught, −7 DR", "Armour 22 · caught, −12 DR", "25 − 19 DR = 6 damage, 9 "+
			"stagger", "!suit")
	working := table.Says(":press Working", "Armour 22 = 20 suit + 2 reinforced; DR 12 steel",
		"25 − 7 shield − 12 armour DR = 6 damage")
	if !working.Private {
		t.Error("the working is public")
	}
}

func TestHealthComesBeforeStaggerAndHasTheOnlyBar(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t)
	table.Says("/attack attacker:Orc target:Brienne roll:1", "!🌀")
	table.Says("/stagger show who:Brienne", "🌀 Stagger 27/27")
	table.Says("/stagger damage who:Brienne amount:4", "❤️ Brienne 144/144 HP ▰▰▰▰▰▰▰▰▰▰\n🌀 Stagger 23/27")
	table.Says("/stagger damage who:Orc amount:4", "❤️ Orc unhurt\n🌀 Stagger ", "!▰")
}

func TestAVolleyIsALineASwingAndNamesItsEffectsOnce(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, "/condition add who:Orc name:bless", ":dice 4 12")
	said := console.Text(table.Do("/attack attacker:Orc target:Brienne times:3 to-hit:0 damage:20 piercing " +
		"mode:advantage"))
	for text, want := range map[string]int{
		"16 · armour −12 DR · 8 damage\n": 3, "Bless": 1, "Advantage": 1, "Dodge 10 · Shield 13 · Armour 22": 1,
	} {
		if got := strings.Count(said, text); got != want {
			t.Errorf("%q is there %d times, want %d:\n%s", text, got, want, said)
		}
	}
}

func TestAVolleyShowsTheLayersAgainOnceTheOldOnesWouldMislead(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, ":dice 4 12")
	table.Says("/attack attacker:Orc target:Brienne times:2 to-hit:0 damage:19 bludgeoning", "Dodge 10 · Shield 13",
		"Dodge 6 · Shield 9")
}

func TestSeveralSavesAreALineEach(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, "/condition add who:Brienne name:bless", ":dice 3 10")
	table.Says("/save targets:Brienne, Orc ability:dex dc:13 damage:4d6 fire half:true",
		"12 fire · half on a save\n✅ Brienne: 13 · 6 damage · 138/144 HP · Bless\n❌ Orc: 11 · 12 damage · scratched")
	table.Says(":press Working", "d20 (10) + 0 + 1d4 (3) Bless = 13", "4d6 (3, 3, 3, 3) = 12 fire")
}

func TestTheWorkingKeepsAMonstersSecrets(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, "/campaign set secrecy:all", ":as ana", "/attack target:Orc roll:9 damage:17 slashing")
	table.Says(":press Working", "To hit: 4 STR + 3 PB", "!Dodge", "!DR", "!17")
	table.Do(":as gm")
	table.Says(":press Working", "Dodge 11 = 10 + 1 DEX", "17 − ")
}

func TestTheWorkingIsOfTheTableAsItWas(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, "/attack attacker:Orc target:Brienne roll:12", "/armour set who:Brienne armour:leather")
	table.Restart()
	table.Says(":press Working", "20 suit")
	table.Do("/undo", "/undo")
	table.Refuses(":press Working", "undone")
}

func TestOneEffectOnSeveralIsOneLine(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, "/setup class:cleric level:5", ":dice 1 2")
	table.Says("/cast spell:Bless targets:Ansel, Brienne", "✨ Ansel and Brienne: Bless, for 1 minute.")
	table.Says("/cast spell:Hold Person level:3 targets:Orc, Brienne",
		"❌ Orc fails: 2\n❌ Brienne fails: 2", "Ended: Bless on Ansel and Brienne.", "✨ Orc and Brienne: Hold Person")
}

func TestHealingIsOneSum(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, "/setup class:cleric level:5", ":dice 2")
	table.Says("/cast spell:Healing Word targets:Brienne", "healed for 9 (1d4 (2) + 4 + 3 Disciple of Life)")
}

func TestSwingsAtSeveralAreGatheredByTarget(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, "/setup class:monk level:5", "/monster spawn name:goblin count:4", "/encounter start",
		"/encounter join who:Brienne initiative:2", "/encounter join who:Suri initiative:1",
		"/encounter join who:Goblin group:true initiative:9", "/encounter next", ":dice 1 2")
	table.Do(":press My turn", ":choose Brienne, Suri")
	table.Says(":press Scimitar", "Goblin ×4 · Scimitar · 0 of 4 hit",
		"At Brienne: Dodge 10 · Shield 13 · Armour 22\n💨 Goblin 1: 6 · dodged\n💨 Goblin 3: 6 · dodged\nAt Suri")
}

func TestAnEffectThatGivesDRIsNamedWhenItStopsSomething(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, "/setup class:rogue level:5", "/armour set who:Mira armour:none",
		"/condition add who:Mira name:barkskin")
	table.Says("/attack attacker:Orc target:Mira to-hit:0 roll:15", "DR from barkskin")
	table.Says("/attack attacker:Orc target:Mira to-hit:9 roll:19", "!DR from")
}
