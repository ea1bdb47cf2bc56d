package console_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// Each fight is played by one policy, on its map and then with none. Nothing is typed once the map is laid.
func TestTappedMapFights(t *testing.T) {
	counts := "| on a map | turns | taps | taps a turn | with none: turns | taps | taps a turn |\n" +
		"| --- | --- | --- | --- | --- | --- | --- |\n"
	var all []turnCost
	for _, fight := range []struct {
		file, title, scene, spawn, join string
		rounds                          int
		shows                           []string
	}{
		{"road", "an ambush on a road", "road", "goblin count:4", "Goblin as a group", 4,
			[]string{"Move + ", "no friends"}},
		{"crypt", "a crypt with doors", "crypt", "troll", "Troll", 7, []string{"opens the door", "Troll"}},
		{"flight", "a flying dragon", "field", "adult marsh dragon as:Dragon", "Dragon", 3,
			[]string{"ft up", "Bog Breath"}},
	} {
		row := fmt.Sprintf("| [%s](../internal/console/testdata/tapped/%s.txt) |", fight.title, fight.file)
		for _, scene := range []string{fight.scene, ""} {
			table := tabletest.New(t, append(slices.Clip(fourOfLevelFive), "/monster spawn name:"+fight.spawn,
				"/weapon add who:Mira name:shortbow", "/weapon add who:Brienne name:javelin")...)
			p := &walker{tapper: &tapper{Table: table, t: t}}
			turns, taps := p.fight(scene, fight.join, fight.rounds)
			all = append(all, p.turns...)
			row += fmt.Sprintf(" %d | %d | %.1f |", turns, taps, float64(taps)/float64(turns))
			if scene == "" {
				continue
			}
			tabletest.Golden(t, "testdata/tapped/"+fight.file+".txt", p.transcript.String())
			for _, text := range fight.shows {
				if !strings.Contains(p.transcript.String(), text) {
					t.Errorf("%s never came to %q", fight.title, text)
				}
			}
		}
		counts += row + "\n"
	}
	counts += fmt.Sprintf("\n| turns in all | taps in a player's, median | public messages in each |\n"+
		"| --- | --- | --- |\n| %d | %s |\n", len(all), turnFigures(t, all))
	const page = "../../docs/playing.md"
	text, err := os.ReadFile(page)
	table := regexp.MustCompile(`(?m)^\| on a map \|.*\n(\|.*\n)+(\n(\|.*\n)+)*`)
	if err != nil || !table.Match(text) {
		t.Fatalf("%s lacks its counts: %v", page, err)
	}
	tabletest.Golden(t, page, table.ReplaceAllLiteralString(string(text), counts))
}

// walker is a tapper that takes whatever a panel puts first, so that it can play on any map or none.
type walker struct{ *tapper }

func (p *walker) fight(scene, monsters string, limit int) (turns, taps int) {
	p.as("gm")
	p.tap("/encounter start")
	if scene != "" {
		p.tap("/map use name:" + scene)
	}
	before := p.Counts
	for _, player := range []rules.UserID{"ana", "bo", "cy", "di"} {
		p.as(player)
		p.tap(":press Join")
	}
	p.as("gm")
	p.tap(":press Add monsters")
	p.Do(":dice 4 20") // they strike first
	p.tap(":choose " + monsters)
	p.Do(":dice off")
	p.tap(":press Begin")
	over := func() bool { return p.standing(true, 1) == "" || p.standing(false, 1) == "" }
	for ; p.mention.Result.Encounter.Round <= limit && !over(); turns++ {
		now := p.mention.Result.Encounter
		p.takeTurn(p.creature(func(c *rules.Creature) bool { return c.Name == now.Turn }), now.Round)
		if !over() {
			p.endTurn()
		}
	}
	if p.Counts.Typed != before.Typed {
		p.t.Errorf("the fight with %s took typed commands", monsters)
	}
	return turns, p.Counts.Taps - before.Taps
}

func (p *walker) endTurn() {
	end := ":press End turn"
	if labelled(p.latest, "Run out and end") != "" {
		end = ":press Run out and end"
	}
	reply := p.tap(end)
	if labelled(reply, "Run them out") != "" {
		reply = p.tap(":press Run them out")
	}
	p.answer(reply)
}

func (p *walker) takeTurn(c *rules.Creature, round int) {
	p.as(ownerOf(c))
	switch {
	case c.Life() == rules.Dying:
		p.tap(":press Death save")
		return
	case c.HP == 0 || p.inLair():
		return
	case c.Prone && p.mentions("Stand") != "":
		p.tap(":press Stand")
	}
	if repeat := p.mentions("Repeat"); repeat != "" {
		p.answer(p.tap(":press " + repeat))
		return
	}
	if deed := p.aimedDeed(c, round); deed != "" {
		p.answer(p.tap(":press " + deed))
		return
	}
	panel := p.tap(":press My turn")
	if ways := optionsOf(panel, "Where to?"); len(ways) > 0 { // nobody is in sight
		moved := p.tap(":choose " + ways[0])
		if panel = moved; len(picked(moved)) == 0 {
			return
		}
	}
	switch {
	case c.Name == "Dragon" && round == 1:
		p.takeOff(panel)
		p.use("Bog Breath", "Use", p.standing(false, 3))
	case c.Name == "Fern" && round == 1 && p.standing(true, 1) != p.standing(true, 2):
		p.use("Thunderwave", "Cast", p.standing(true, 3))
	case c.Name == "Fern":
		p.use("Produce Flame", "Cast", p.standing(true, 1))
	case c.Name == "Odo":
		p.use("Sacred Flame", "Cast", p.standing(true, 1))
	default:
		p.strike(c, panel)
	}
}

// aimedDeed returns the mention's button for what the policy would do from the panel, if that asks nothing.
func (p *walker) aimedDeed(c *rules.Creature, round int) string {
	usual := map[string]string{
		"Brienne": "Longsword ×2", "Mira": "Rapier", "Odo": "Sacred Flame", "Fern": "Produce Flame",
	}
	if c.IsMonster() || c.Name == "Fern" && round == 1 {
		return ""
	}
	return p.mentions(usual[c.Name] + " → ")
}

func (p *walker) takeOff(panel view.Reply) {
	if !strings.Contains(panel.Embed.Description, "📍") {
		return
	}
	ways := optionsOf(p.tap(":press Move"), "Where to?")
	p.tap(":choose " + ways[slices.IndexFunc(ways, func(way string) bool { return strings.HasPrefix(way, "Fly up") })])
}

// use names its targets only if the page has none to offer. What is too far is closed on.
func (p *walker) use(name, verb, targets string) {
	page := p.tap(":choose " + name)
	if len(picked(page)) == 0 {
		page = p.tap(":choose " + targets)
	}
	if labelled(page, verb+" (too far)") == "" {
		p.answer(p.tap(":press " + buttonsOf(page)[len(buttonsOf(page))-2].Label))
		return
	}
	if way := labelled(p.tap(":press Back"), "Dash towards"); way != "" {
		p.answer(p.tap(":press " + way))
	}
}

// strike presses the first of the weapons' buttons that will get there, all of an Attack action for choice.
func (p *walker) strike(c *rules.Creature, panel view.Reply) {
	if len(picked(panel)) == 0 {
		panel = p.tap(":choose " + p.standing(!c.IsMonster(), 1))
	}
	var row []string
	for _, component := range panel.Rows[1].Components {
		if b := component.(discordgo.Button); b.Style == discordgo.PrimaryButton {
			row = append(row, b.Label)
		}
	}
	if len(row) > 1 && (strings.HasPrefix(row[1], row[0]+" ×") || strings.Contains(row[0], " towards ")) {
		row = row[1:]
	}
	if len(row) > 0 {
		p.answer(p.tap(":press " + row[0]))
	}
}

// labelled returns the label of a reply's first button that starts so, or "".
func labelled(reply view.Reply, start string) string {
	for _, b := range buttonsOf(reply) {
		if strings.HasPrefix(b.Label, start) {
			return b.Label
		}
	}
	return ""
}

// optionsOf lists the labels of the menu that has some placeholder.
func optionsOf(reply view.Reply, placeholder string) (labels []string) {
	for _, row := range reply.Rows {
		if menu, _ := row.Components[0].(discordgo.SelectMenu); menu.Placeholder == placeholder {
			for _, option := range menu.Options {
				labels = append(labels, option.Label)
			}
		}
	}
	return labels
}
