package commands_test

import (
	"encoding/csv"
	"encoding/json"
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestNoCellOfTheLogIsAFormula(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "a;=1+1": `"a;'=1+1"`, "a; @SUM(1)": `"a;' @SUM(1)"`, `a;"=1`: `"a;'""=1"`, "a|-1": `"a|'-1"`,
		"＝1":  "'＝1",
		"a;b": `"a;b"`, "a,=1": `"a,=1"`, "Ash-Grey": "Ash-Grey",
	} {
		table := tabletest.New(t, "/character create name:"+name, "/damage amount:1 who:"+name)
		file := string(table.Do("/log export").Files[0].Data)
		rows, err := csv.NewReader(strings.NewReader(file)).ReadAll()
		if err != nil || len(rows) != 3 || !strings.Contains(file, ",damage,,"+want+",") {
			t.Errorf("%s should be written %s (%v):\n%s", name, want, err, file)
		}
	}
}

func TestTheLogAsJSON(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	equal(t, "an empty log", string(table.Do("/log export format:json").Files[0].Data), "[]")
	table.Do("/character create name:a;=1 hp:20", "/attack target:a;=1 to-hit:50 damage:3 roll:10 times:2")
	var rows []struct {
		Entry, HP int
		Target    string
	}
	if err := json.Unmarshal(table.Do("/log export format:json").Files[0].Data, &rows); err != nil || len(rows) != 3 {
		t.Fatal(rows, err)
	}
	if rows[0].Entry != 1 || rows[2].Entry != 2 || rows[2].HP != 3 || rows[2].Target != "a;=1" {
		t.Errorf("got %+v", rows)
	}
}
