package commands_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
)

// settle answers a panel's questions with the first choice of each menu that will do, until there is a public result.
func settle(t *testing.T, table *tabletest.Table, what string) {
	t.Helper()
	for _, line := range []string{":choose " + what, ":choose Dummy", ":choose Friend", ":choose 1 point",
		":choose Wolf",
		":press Cast", ":press Use"} {
		buttons, menu := table.OnOffer()
		if label := strings.SplitN(line, " ", 2)[1]; !slices.Contains(append(buttons, menu...), label) {
			continue
		}
		reply := table.Try(line)
		if strings.Contains(console.Text(reply), "[Do it anyway]") {
			reply = table.Do(":press Do it anyway")
		}
		switch said := console.Text(reply); {
		case reply.Entry != 0:
			table.Do("/undo")
			return
		case reply.Refused && strings.Contains(said, "would bring nothing back"): // nothing has been spent
			return
		case reply.Refused:
			t.Errorf("%s: %s: %s", what, line, said)
			return
		}
	}
	t.Errorf("%s never came to a result", what)
}

// settleEach settles every option of a menu, page by page. way opens it afresh.
func settleEach(t *testing.T, table *tabletest.Table, way ...string) (settled int) {
	t.Helper()
	seen := []string{"Dummy", "Friend", "Other spells…"}
	for {
		table.Do(way...)
		_, menu := table.OnOffer()
		more := slices.IndexFunc(menu, func(label string) bool { return strings.HasPrefix(label, "More ") })
		before := settled
		for i, label := range menu {
			if i != more && !slices.Contains(seen, label) {
				seen, settled = append(seen, label), settled+1
				table.Do(way...)
				settle(t, table, label)
			}
		}
		if more < 0 || settled == before {
			return settled
		}
		way = append(way, ":choose "+menu[more])
	}
}

func practice(t *testing.T, hero string) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, hero+" level:20 name:Hero owner:ana", "/character create name:Friend owner:bo hp:500",
		"/monster add name:Dummy ac:10 hp:5000",
		"/encounter start", "/encounter join who:Hero initiative:30", "/encounter join who:Friend, Dummy initiative:1",
		":press Begin", ":as ana")
}

func TestAllThatAPanelOffersCanBeDone(t *testing.T) {
	t.Parallel()
	classes := []string{"paladin", "druid", "monk", "barbarian", "bard", "cleric", "fighter", "ranger", "rogue",
		"sorcerer", "warlock", "wizard"}
	if !soak.On() {
		classes = classes[:3]
	}
	for _, class := range classes {
		t.Run(class, func(t *testing.T) {
			t.Parallel()
			if settled := settleEach(t, practice(t, "/setup class:"+class), "/turn"); settled < 2 {
				t.Errorf("only %d things were on offer", settled)
			}
		})
	}
}

func TestEverySpellOfAClassCanBeCastByTapping(t *testing.T) {
	soak.Only(t)
	t.Parallel()
	for _, class := range []string{"wizard", "cleric"} {
		t.Run(class, func(t *testing.T) {
			t.Parallel()
			table := practice(t, "/character create class:"+class)
			if settled := settleEach(t, table, "/turn", ":choose Other spells…"); settled < 60 {
				t.Errorf("only %d spells were on offer", settled)
			}
		})
	}
}

// Anyone taps anything that is on offer. The table holds each reply to Discord's limits, and fails on any fault.
func TestTappingAtRandomBreaksNothing(t *testing.T) {
	t.Parallel()
	taps := 250
	if !soak.On() {
		taps = 60
	}
	for seed, ruleset := range rules.Rulesets() {
		t.Run(string(ruleset), func(t *testing.T) {
			t.Parallel()
			table := tabletest.New(t, "/rules set ruleset:"+string(ruleset), "/setup class:paladin level:9 owner:ana",
				"/setup class:wizard level:9 owner:bo",
				"/setup class:druid level:9 owner:bo", "/monster spawn name:goblin count:4",
				"/monster spawn name:adult gold",
				"/monster spawn name:troll",
				"/encounter start", "/encounter join who:party", ":press Add monsters", ":choose All in groups",
				":press Begin")
			pick := rand.New(rand.NewPCG(uint64(seed), 0))
			for range taps {
				buttons, menu := table.OnOffer()
				buttons = slices.DeleteFunc(buttons, func(label string) bool {
					return label == "End the fight" || label == "Take out of the fight"
				})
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

// pressEach presses each button in the first row of Friend's panel, which must come to a result.
func pressEach(t *testing.T, table *tabletest.Table, monster string) {
	t.Helper()
	table.Do("/turn who:Friend")
	buttons, _ := table.OnOffer()
	for _, label := range buttons[:max(0, slices.Index(buttons, "Advantage"))] {
		reply := table.Do("/turn who:Friend", ":press "+label)
		if reply.Entry == 0 {
			reply = table.Do(":press Use")
		}
		if reply.Entry == 0 {
			t.Fatalf("%s's %s came to nothing:\n%s", monster, label, console.Text(reply))
		}
		table.Do("/undo")
	}
}

// One in eleven is enough to meet dragons, casters and plain beasts.
func TestSRDMonstersActByTappingInAndOutOfTurn(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Dummy owner:bo hp:5000", "/encounter start",
		"/encounter join who:Dummy initiative:1", ":press Begin")
	imported := table.Do("/monster import file:" + table.File(tabletest.Sample(t, srdFile))).Result.Imported
	for some := range slices.Chunk(imported, 11) {
		table.Do("/monster spawn as:Friend name:"+some[0], "/encounter join who:Friend initiative:0")
		for range 2 {
			pressEach(t, table, some[0])
			settleEach(t, table, "/turn who:Friend")
			table.Do("/encounter next")
		}
		table.Do("/monster remove who:Friend")
	}
}
