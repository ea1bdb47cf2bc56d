package commands_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"strings"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

func TestACampaignMovesWholeBetweenServers(t *testing.T) {
	t.Parallel()
	table := fight(t, "/campaign set secrecy:all", "/monster add name:Lurker ac:12 hp:9 hidden:true",
		"/attack attacker:Ogre target:Brienne roll:7")
	home, stats := table.State(), table.Do("/log stats").Embed.Description
	export := table.File(table.Do("/campaign export").Files[0].Data)

	table.Guild = "2"
	table.Do("/character create name:Local")
	before := table.State()
	question := table.Says("/campaign import file:"+export, "Replace this campaign?", "4 creatures")
	equal(t, "the campaign before confirming", table.State(), before)
	table.Do(":as ana")
	table.Refuses(":press Confirm", "GM")
	table.Do(":as gm")
	table.Restart()
	table.Says(":press Confirm", "Campaign imported", `"name":"Local"`)
	late := func(label string) commands.Request {
		req := tapOn(t, question, "gm", label)
		req.Guild, req.Channel = table.Guild, table.Channel()
		return req
	}
	idle(t, table, late("Confirm"), "again")
	idle(t, table, late("Cancel"), "closed")
	moved := strings.NewReplacer(`"guild": "1"`, `"guild": "2"`, `"began": 4`, `"began": 5`,
		`"fight": 4`, `"fight": 5`)
	equal(t, "the moved campaign", table.State(), moved.Replace(home))
	equal(t, "its statistics", table.Do("/log stats").Embed.Description, stats)
	table.Says("/amend halve:true", "(halved)")
	turn(t, table, "/encounter next", "1 Ogre")
}

func TestResetAsksFirst(t *testing.T) {
	t.Parallel()
	table := party(t)
	confirm := tapOn(t, table.Do("/campaign reset"), "gm", "Confirm")
	table.Do(":press Cancel")
	idle(t, table, confirm, "nothing was done")
	table.Do("/campaign reset", "/attack attacker:Ogre target:Mira")
	table.Refuses(":press Confirm", "has changed")
	before := table.State()
	keepsake := table.Do("/campaign reset", ":press Confirm").Files[0].Data
	table.Says("/log show", "Nothing has happened")
	table.Refuses(":press Attack again", "out of date")

	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write(append([]byte("\ufeff"), keepsake...)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	table.Do("/campaign import file:"+table.File(packed.Bytes()), ":press Confirm")
	equal(t, "the campaign brought back", table.State(), before)
}

func TestABadExportIsRefused(t *testing.T) {
	t.Parallel()
	table := fight(t, "/attack attacker:Ogre target:Brienne with:Greatclub roll:7")
	export := strings.Replace(string(table.Do("/campaign export").Files[0].Data), `"habits":{`,
		`"habits":{},"unknown":{`, 1)
	for _, c := range [][3]string{
		{`"version":3`, `"version":4`, "newer Gambeson"},
		{`"format"`, `"kind"`, "/campaign export"},
		{`"name":"Mira"`, `"name":"Mira\nthe Bold"`, "line break"},
		{`"name":"Mira"`, `"name":"OGRE"`, "Two creatures"},
		{`"hp":44`, `"hp":45`, "hit point total"},
		{`"armour":"hauberk"`, `"armour":"cardboard"`, "cardboard"},
		{`"sneak":"3d6"`, `"sneak":"3d"`, "sides"},
		{`"order":[{"id":1`, `"order":[{"id":9`, "disagree"},
		{`"creatures":[`, `"creatures":[null,`, "empty record"},
		{`"creatures":[`, `"creatures":[],"Creatures":[`, "twice"},
		{`"speed":30`, `"speed":"fast"`, "“speed” has the wrong type"},
		{`"attacks":[`, `"attacks":[` + strings.Repeat("{},", 30_000), "larger than one record"},
		{`"name":"Mira"`, `"name":"Mira","resist":[` + strings.Repeat("0,", 60_000) + "0]", "larger than one record"},
		{`"owner":"ana"`, `"owner":"a\nna"`, "not the id of a user"},
		{`"prepared":[`, `"prepared":[{"name":"Ambush","monsters":[{"name":"Orc","count":-1}]}`, "count of 1 or more"},
		{`"habits":{`, `"habits":{"9223372036854775807":{}`, "out of range"},
		{`"target":{"id":1`, `"target":{"id":9223372036854775807`, "out of range"},
		{`"die":7`, `"die":9223372036854775807`, "out of range"},
		{`"number":1,`, `"number":1099511627776,`, "out of range"},
		{`"number":2,`, `"number":1,`, "out of order"},
		{`"log":[`, `"log":[{"number":1,"at":"9999-12-31T23:59:59-23:00"},`, "time is out of range"},
		{`"log":[`, `"log":[{,`, "JSON breaks after byte"},
		{`"version":3`, `"version":"3"`, "wrong type"},
	} {
		if !strings.Contains(export, c[0]) {
			t.Fatalf("the export has no %s", c[0])
		}
		table.Refuses("/campaign import file:"+table.File([]byte(strings.Replace(export, c[0], c[1], 1))), c[2])
	}
}

// Numbers at the very limit are taken, and must not use up what comes after.
func TestAnExportAtTheLimitsStaysPlayable(t *testing.T) {
	t.Parallel()
	file := `{"log":[{"number":7,"events":[{"kind":"damage","target":{"id":1000000000000}}]},
		{"number":1000000000000,"amends":7}],
		"encounters":[{"channel":"table","began":1000000000000,"step":10000000000000}],
		"creatures":[{"id":500000000001,"name":"Far","max_hp":1,"vitals":{"hp":1},
		"size":"tiny","scores":[1,1,1,1,1,1]}],"version":1,"format":"gambeson-campaign"}`
	table := tabletest.New(t)
	for range 3 {
		table.Do("/campaign import file:"+table.File([]byte(file)), ":press Confirm")
		table.Do("/monster spawn name:orc", "/encounter join who:Far initiative:5", "/encounter next",
			"/damage who:Far amount:0")
		file = string(table.Do("/campaign export").Files[0].Data)
	}
	a := table.Archive()
	equal(t, "the creatures", len(a.Creatures), 4)
	equal(t, "the entry that was amended", a.Log[1].Amends, a.Log[0].Number)
}

func FuzzReadArchive(f *testing.F) {
	seed, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	f.Fuzz(func(t *testing.T, text []byte) {
		a, err := campaign.ReadArchive(text)
		if err != nil {
			if refusal.As(err) == nil {
				t.Fatal(err)
			}
			return
		}
		for _, c := range a.Creatures {
			if len(a.Settings.Book().Defence(c, rules.Situation{}).Layers()) == 0 {
				t.Fatalf("%s has no defence", c.Name)
			}
		}
	})
}
