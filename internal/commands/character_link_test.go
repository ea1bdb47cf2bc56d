package commands_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

// beyondWizard has 10 in every score but INT 16, and so 6 hit points and 4 more at each later level.
func beyondWizard(level int, spells ...string) string {
	return fmt.Sprintf(`{"success":true,"data":{"name":"Wyn","baseHitPoints":%d,
		"stats":[{"id":1,"value":10},{"id":2,"value":10},{"id":3,"value":10},{"id":4,"value":16},{"id":5,"value":10},
			{"id":6,"value":10}],
		"classes":[{"level":%d,"definition":{"name":"Wizard","hitDice":6}}],"classSpells":[{"spells":[%s]}]}}`,
		2+4*level, level, strings.Join(spells, ","))
}

// beyond stands in for D&D Beyond, where character 77 is whatever sheet holds.
type beyond struct {
	sheet    atomic.Value
	requests atomic.Int32
}

func withBeyond(t *testing.T, table *tabletest.Table, sheet string) *beyond {
	b := &beyond{}
	b.sheet.Store(sheet)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b.requests.Add(1)
		if r.URL.String() != "/character/v5/character/77" {
			http.NotFound(w, r)
			return
		}
		fmt.Fprint(w, b.sheet.Load())
	}))
	t.Cleanup(server.Close)
	table.Bot.BeyondURL = server.URL
	return b
}

func TestImportByLinkAndRefresh(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":as ana")
	service := withBeyond(t, table, beyondWizard(3))
	table.Says("/character import link:https://www.dndbeyond.com/characters/77/AbCd?x=1", "Imported Wyn", "14 HP")
	table.Do("/damage who:Wyn amount:5", "/character edit name:Wynne")

	service.sheet.Store(beyondWizard(4))
	table.Do(":as bob", "/character show who:Wynne")
	table.Refuses(":press Refresh", "someone else's")
	equal(t, "requests", int(service.requests.Load()), 1)
	table.Do(":as ana")
	c := table.Says(":press Refresh", "Updated Wynne", "3 → 4").Result.Creature
	equal(t, "hit points", fmt.Sprint(c.HP, c.MaxHP), "13 18")
	table.Says("/character import link:77", "Updated Wynne")
	table.Says("/character import link:77 name:Twin", "Imported Twin")

	table.Do("/character import name:Twin file:" + table.File([]byte(beyondWizard(2))))
	table.Refuses(":press Refresh", "no longer comes from that link")
}

func TestAPastedLinkLeadsIntoTheFight(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/encounter start", ":as ana")
	withBeyond(t, table, beyondWizard(3))
	table.Do("/character import", ":press Paste a link", ":submit My sheet: https://ddb.ac/characters/77/x9")
	table.Says(":press Join the fight", "Wyn")
	table.Tracks("Wyn")
}

func TestLinksThatFail(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":as ana")
	service := withBeyond(t, table, "")
	table.Refuses("/character import link:https://www.dndbeyond.com/monsters/77-goblin", "not the link")
	table.Refuses("/character import link:77 file:"+table.File([]byte("{}")), "not both")
	table.Refuses("/character import name:Wyn", "link", "file")
	equal(t, "requests", int(service.requests.Load()), 0)
	table.Refuses("/character import link:78", "no character of that number", "character/78", "By file")
	for answer, want := range map[string][]string{
		`{"success":false,"data":{"errorCode":"x"}}`: {"private", "By file"},
		`{"success":true,"hero":{"name":"Wyn"}}`:     {"may have changed", "By file"},
		`{"success":true,"data":{"stats":[`:          {"may have changed", "By file"},
		beyondWizard(0):                              {"Finish it in D&D Beyond", "!By file"},
	} {
		service.sheet.Store(answer)
		table.Refuses("/character import link:77", want...)
	}
}

func TestAServerMayNotFetchWithoutEnd(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	service := withBeyond(t, table, beyondWizard(1))
	for range 12 {
		table.Try("/character import link:78")
	}
	table.Refuses("/character import link:77", "Try again in", "By file")
	equal(t, "requests", int(service.requests.Load()), 12)
	table.Guild = "2"
	table.Says("/character import link:77", "Imported Wyn")
}
