package console_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// play returns what the console prints for a script.
func play(t *testing.T, table *tabletest.Table, script string) string {
	t.Helper()
	var out strings.Builder
	table.Out = &out
	if err := table.Run(context.Background(), strings.NewReader(script)); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(out.String(), table.FileDir+string(filepath.Separator), "")
}

var prompted = regexp.MustCompile(`(?m)^\w+> (.*)$`)

// A transcript is its own script: the lines after a prompt are played again.
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var script strings.Builder
		for _, line := range prompted.FindAllStringSubmatch(string(text), -1) {
			script.WriteString(line[1] + "\n")
		}
		tabletest.Golden(t, path, play(t, tabletest.New(t), script.String()))
	}
}

func TestThreeRoundFight(t *testing.T) {
	for _, ruleset := range rules.Rulesets() {
		table := tabletest.New(t, "/rules set ruleset:"+string(ruleset),
			"/character create name:Brienne owner:ana level:5 hp:44 str:18 dex:10 con:14 athletics:proficient "+
				"armour:plate shield:steel weapon:longsword",
			"/character create name:Mira owner:bo level:5 hp:33 dex:18 con:12 acrobatics:expert "+
				"sneak:3d6 armour:studded-leather weapon:rapier",
			"/character create name:Odo owner:cy level:5 hp:27 dex:14 int:18 armour:mage-armour",
			"/spell add who:Odo name:Fire Bolt damage:2d10 fire",
			"/spell add who:Odo name:Burning Hands damage:3d6 fire save:dex half:true",
			"/character create name:Hild owner:di level:5 hp:55 str:18 dex:14 con:16 armour:barbarian weapon:greataxe",
			"/monster spawn name:troll", "/monster edit who:Troll hp:140", "/monster spawn name:goblin count:4",
		)
		said := play(t, table, "/encounter start\n:press Add monsters\n:choose All\n"+
			":as ana\n:press Join\n:as bo\n:press Join\n:as cy\n:press Join\n:as di\n:press Join\n:as gm\n")
		for step := 0; ; step++ {
			said += play(t, table, "/encounter next")
			e := table.Do("/encounter show").Result.Encounter
			said += play(t, table, tactics(table, e.Turn, e.Round, step)+"\n:as gm")
			later := e.Order[slices.Index(e.Order, e.Turn)+1:]
			standing := func(name string) bool { return table.Creature(name).HP > 0 }
			if e.Round == 3 && !slices.ContainsFunc(later, standing) {
				break
			}
		}
		tabletest.Golden(t, "testdata/fights/"+string(ruleset)+".txt", said+play(t, table, "/encounter end"))
	}
}

// tactics returns what a creature does on its turn.
func tactics(table *tabletest.Table, name string, round, step int) string {
	standing := func(names ...string) string {
		for _, name := range names {
			if table.Creature(name).HP > 0 {
				return name
			}
		}
		return names[0]
	}
	self, before := table.Creature(name), ""
	if self.Prone {
		before = fmt.Sprintf("/stagger recover forfeit:bonus who:%s\n/stagger stand who:%[1]s\n", name)
	}
	charge := ""
	if table.Archive().Settings.Book().Uses(rules.Stagger) {
		charge = "/move feet:30\n"
	}
	goblin := standing("Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4", "Troll")
	switch {
	case self.Life == rules.Dying:
		return "/deathsave who:" + name
	case name == "Brienne":
		return before + ":as ana\n/attack target:Troll times:2"
	case name == "Mira":
		return before + ":as bo\n/attack sneak:yes target:" + goblin
	case name == "Odo" && round == 1:
		return ":as cy\n/save targets:Goblin 3, Goblin 4, Troll with:Burning"
	case name == "Odo":
		return before + ":as cy\n/attack with:Fire Bolt target:" + goblin
	case name == "Hild" && round == 1:
		return ":as di\n/condition add name:raging rounds:10\n" + charge + "/attack target:Troll"
	case name == "Hild":
		return before + ":as di\n/attack target:Troll times:2 mode:advantage"
	case name == "Troll":
		return before + "/attack target:" + standing("Brienne", "Hild")
	}
	return before + "/attack target:" + standing([]string{"Hild", "Mira", "Odo"}[step%3], "Brienne")
}

func TestJSONGivesOneLineForEachLineThatAsks(t *testing.T) {
	table := tabletest.New(t)
	table.JSON = true
	out := play(t, table, "\ufeff# a comment\r\n\r\n:as ana\r\n:channel inn\r\n"+
		"/roll dice:3d1 secret:true\r\nnonsense\r\n:press Undo\r\n:complete /weapon add name:longs")
	var got []string
	for line := range strings.Lines(out) {
		var reply struct {
			OK, Private bool
			Result      json.RawMessage
		}
		if err := json.Unmarshal([]byte(line), &reply); err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprint(reply.OK, reply.Private, " ", string(reply.Result)))
	}
	want := []string{`true true {"total":3}`, `false true {}`, `false true {}`, `true true {"choices":["Longsword"]}`}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// Whatever is typed, the reply fits Discord and is no fault: the table checks both.
func TestAnEarlierSittingsFileIsKept(t *testing.T) {
	table := tabletest.New(t)
	earlier := filepath.Join(table.FileDir, "1-gambeson-campaign.json")
	if err := os.WriteFile(earlier, []byte("kept"), 0o600); err != nil {
		t.Fatal(err)
	}
	printed := play(t, table, "/campaign export")
	kept, _ := os.ReadFile(earlier)
	if string(kept) != "kept" || !strings.Contains(printed, "2-gambeson-campaign.json") {
		t.Errorf("the earlier file holds %q, and the console printed:\n%s", kept, printed)
	}
}

func FuzzLine(f *testing.F) {
	for _, seed := range []string{
		`/attack target:"gob 1" times:2 damage:1d8+3 slashing`, "/save Goblin, Mira ability:dex dc:9",
		":complete /save targets:Mira, g",
		"/character edit name:x resist:fire", "/odds target:troll to-hit:1d4",
		"/armour compare against:wolf", ":press End",
	} {
		f.Add(seed)
	}
	path := filepath.Join(f.TempDir(), "table.db")
	f.Fuzz(func(t *testing.T, line string) {
		if strings.Contains(strings.ToLower(line), "import") {
			t.Skip("it would read a file")
		}
		table := tabletest.Open(t, path)
		if len(table.Do(":complete /attack target:").Result.Choices) == 0 {
			if err := table.SeatDemo(context.Background()); err != nil {
				t.Fatal(err)
			}
		}
		table.Try(strings.ToValidUTF8(line, ""))
	})
}
