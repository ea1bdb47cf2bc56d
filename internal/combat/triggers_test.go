package combat_test

import (
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

const counterblows = `
ruleset: plain
features:
  Thorns: {triggers: {when: damaged, do: {damage: 1 piercing}}}
  Embers: {triggers: {when: damaged, do: {damage: 1 fire}}}
  Frost: {triggers: {when: [damaged, struck], do: {damage: 1 cold}}}
  Spite: {triggers: {when: struck, do: {weapon: melee}}}
  Riposte:
    time: reaction
    when: missed
    do: {weapon: melee, hit: [{extra: 1d8}, {if: critical, extra: 100}]}
`

func TestATriggerStrikesBackOnceForABlow(t *testing.T) {
	table := spellScene(t)
	table.Import(counterblows)
	table.Do("/feature add who:Dummy name:Thorns, Embers, Frost", "/feature add who:Other name:Thorns, Embers, Frost",
		"/attack attacker:Dummy target:Other to-hit:20 damage:10 times:2")
	wantHP(t, table, "Dummy", 500-2*3)
	wantHP(t, table, "Other", 500-2*(10+3))

	table.Do("/cast spell:Warding Bond who:Cleo targets:Finn", "/feature add who:Dummy name:Spite",
		"/monster edit who:Dummy str:14",
		"/attack attacker:Finn target:Dummy")
	wantHP(t, table, "Finn", 40-1) // the bond halves 1 to nothing, and the blow of 3 to 1
	wantHP(t, table, "Cleo", 100-1)

	table.Do("/cast spell:Magic Missile who:Wyn targets:Other")
	wantHP(t, table, "Wyn", 100-3*3)
}

func TestACounterattackIsItsMakersAndAddsItsExtra(t *testing.T) {
	table := spellScene(t)
	table.Import(counterblows)
	table.Do("/feature add who:Finn name:Riposte", "/attack attacker:Dummy target:Finn to-hit:0 damage:1 roll:2")
	reply := table.Says(":press Riposte", "Finn's Mace", "!of 2 hit")
	wantHP(t, table, "Dummy", 500-9)
	if strings.Contains(reply.Summary, "9") {
		t.Errorf("the log credits the attacker with the answer: %s", reply.Summary)
	}
}

func TestAKeyThatWouldDoNothingIsRefused(t *testing.T) {
	for entry, key := range map[string]string{
		"{do: {save: dex, fail: {extra: 1d6}}}":                      "`extra`",
		"{when: hit, do: {save: con, fail: {extra: 1d6}}}":           "`extra`",
		"{do: {attack: melee, miss: {add: 1d6}}}":                    "`add`",
		"{do: {heal: 1d6, times: 3}}":                                "`times`",
		"{do: {save: dex, damage: 1d6, times: 3}}":                   "`times`",
		"{do: {damage: 1d6, mode: advantage}}":                       "`mode`",
		"{do: {heal: 5, amount: 2}}":                                 "`amount`",
		"{do: {condition: blinded, repeat: turn-end}}":               "`repeat`",
		"{do: {damage: 1d6, if: melee}}":                             "melee",
		"{triggers: {when: turn-end, at-zero: true, do: {heal: 1}}}": "`at-zero`",
		"{triggers: {when: end, do: {heal: 1}}}":                     "`end`",
		"{lasts: 1 minute, again: {moves: true}, do: {heal: 1}}":     "`moves`",
	} {
		_, err := book.ReadRules([]byte("ruleset: plain\nfeatures:\n  Odd: " + entry))
		if err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s should be refused for %s, but gave %v", entry, key, err)
		}
	}
	b := book.Under(rules.House)
	for _, entries := range [][]*rules.Feature{b.Spells(), b.Features()} {
		for _, entry := range entries {
			if err := entry.CheckIdleKeys(); err != nil {
				t.Errorf("%s: %v", entry.Name, err)
			}
		}
	}
}
