package commands_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/rules"
	"gambeson/internal/tabletest"
)

// settle answers a panel's questions with the first choice of each menu that will do, until there is a public result.
func settle(t *testing.T, table *tabletest.Table, what string) {
	t.Helper()
	for _, line := range []string{":choose " + what, ":choose Dummy", ":choose Friend", ":choose 1 point", ":choose Wolf", ":press Cast", ":press Use"} {
		buttons, menu := table.OnOffer()
		if label := strings.SplitN(line, " ", 2)[1]; !slices.Contains(append(buttons, menu...), label) {
			continue
		}
		reply := table.Try(line)
		if reply.Refused || reply.Entry != 0 {
			if reply.Refused {
				t.Errorf("%s: %s: %s", what, line, console.Text(reply))
				return
			}
			table.Do("/undo")
			return
		}
	}
	t.Errorf("%s never came to a result", what)
}

// eachInMenu visits every option of the panel's menu of actions, on a fresh panel that is turned to it.
func eachInMenu(table *tabletest.Table, way []string, visit func(label string)) {
	var seen []string
	for fresh := true; fresh; {
		fresh = false
		table.Do(way...)
		_, menu := table.OnOffer()
		more := ""
		for _, label := range menu {
			switch {
			case strings.HasPrefix(label, "More "):
				more = label
			case slices.Contains(seen, label), slices.Contains([]string{"Dummy", "Friend", "Other spells…"}, label):
			default:
				seen, fresh = append(seen, label), true
				table.Do(way...)
				visit(label)
			}
		}
		if more == "" {
			return
		}
		way = append(way, ":choose "+more)
	}
}

func TestAllThatAPanelOffersCanBeDone(t *testing.T) {
	classes := []string{"paladin", "druid", "monk", "barbarian", "bard", "cleric", "fighter", "ranger", "rogue", "sorcerer", "warlock", "wizard"}
	if testing.Short() {
		classes = classes[:1]
	}
	for _, class := range classes {
		t.Run(class, func(t *testing.T) {
			t.Parallel()
			table := tabletest.New(t, "/setup class:"+class+" level:20 name:Hero owner:ana", "/character create name:Friend owner:bo hp:500",
				"/monster add name:Dummy ac:10 hp:5000", "/encounter start", "/encounter join who:Hero initiative:30",
				"/encounter join who:Friend, Dummy initiative:1", ":press Begin", ":as ana")
			visit := func(label string) { settle(t, table, label) }
			eachInMenu(table, []string{"/turn"}, visit)
			if class == "wizard" || class == "cleric" {
				eachInMenu(table, []string{"/turn", ":choose Other spells…"}[:2:2], visit)
			}
		})
	}
}

// Anyone taps anything that is on offer. The table holds each reply to Discord's limits, and fails on any fault.
func TestTappingAtRandomBreaksNothing(t *testing.T) {
	taps := 600
	if testing.Short() {
		taps = 100
	}
	for seed, ruleset := range rules.Rulesets() {
		t.Run(string(ruleset), func(t *testing.T) {
			t.Parallel()
			table := tabletest.New(t, "/rules set ruleset:"+string(ruleset), "/setup class:paladin level:9 owner:ana", "/setup class:wizard level:9 owner:bo",
				"/setup class:druid level:9 owner:bo", "/monster spawn name:goblin count:4", "/monster spawn name:adult gold", "/monster spawn name:troll",
				"/encounter start", "/encounter join who:party", ":press Add monsters", ":choose All in groups", ":press Begin")
			pick := rand.New(rand.NewPCG(uint64(seed), 0))
			for range taps {
				buttons, menu := table.OnOffer()
				buttons = slices.DeleteFunc(buttons, func(label string) bool { return label == "End the fight" || label == "Take out of the fight" })
				line := ":press My turn"
				if n := pick.IntN(len(buttons) + len(menu)/3 + 1); n < len(buttons) {
					line = ":press " + buttons[n]
				} else if len(menu) > 0 {
					line = ":choose " + menu[pick.IntN(len(menu))]
				}
				table.Do(":as " + []string{"gm", "gm", "gm", "ana", "bo"}[pick.IntN(5)])
				if reply := table.Try(line); reply.Refused && !reply.Private {
					t.Fatalf("%s was refused in public", line)
				}
			}
		})
	}
}
