// Package scene plays a test's lines on combat.Memory: the engine and the book, with no store and no handlers.
// The lines are written as the console's are, so that a scene which fails can be pasted there. Each must name its
// creatures in full, since nothing is implied and nobody's rights are checked.
package scene

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

const channel rules.ChannelID = "scene"

// Table is a game in memory.
type Table struct {
	t     testing.TB
	rules rules.Rules
	dice  fixedDice
	now   moment
	// earlier has the table as it was before each line that may be undone.
	earlier []moment
}

// moment is all that /undo takes back.
type moment struct {
	memory *combat.Memory
	// history begins with the latest play that may be amended, and events is what that came to.
	history combat.History
	events  []combat.Event
}

func clone(m *combat.Memory) *combat.Memory {
	copied := &combat.Memory{Ground: m.Ground}
	for i, c := range m.Creatures {
		if c != nil {
			c = c.Clone()
		}
		copied.Creatures, copied.Economies = append(copied.Creatures, c), append(copied.Economies, new(*m.Economies[i]))
	}
	if m.Fight != nil {
		copied.Fight = m.Fight.Clone()
	}
	return copied
}

// New returns an empty table under the default rules, and plays the lines of script, which must all succeed.
func New(t testing.TB, script ...string) *Table {
	t.Helper()
	table := &Table{t: t, now: moment{memory: &combat.Memory{}}}
	table.dice.source = rand.New(rand.NewPCG(1, 2))
	table.Do(script...)
	return table
}

// Import puts a rules file in force.
func (table *Table) Import(file string) {
	table.t.Helper()
	read, err := book.ReadRules([]byte(file))
	table.must(err)
	table.rules = read
}

func (table *Table) book() *rules.Book { return book.Library().Book(table.rules) }

func (table *Table) game() *combat.Game {
	return &combat.Game{Book: table.book(), Table: table.now.memory, Dice: &table.dice}
}

func (table *Table) view() view.View {
	feetLeft := func(c *rules.Creature) int { return table.Game().MovementLeft(c, false) }
	return view.For(&campaign.Settings{Rules: table.rules}, true, true).Moving(feetLeft)
}

func (table *Table) must(err error) {
	table.t.Helper()
	if err != nil {
		table.t.Fatal(err)
	}
}

// Try plays a line, and returns its reply whatever that is. A line that is refused changes nothing.
func (table *Table) Try(text string) view.Reply {
	table.t.Helper()
	if faces, isDice := strings.CutPrefix(text, ":dice "); isDice {
		table.dice.fix(faces)
		return view.Reply{}
	}
	if text == "/undo" {
		last := len(table.earlier) - 1
		table.now, table.earlier = table.earlier[last], table.earlier[:last]
		return view.Reply{}
	}
	before := table.now
	table.now.memory = clone(before.memory)
	l := table.parse(text)
	reply, err := table.play(l, before.memory)
	if refusal.As(err) != nil {
		table.now = before
		return view.Refusal(err)
	}
	table.must(err)
	if len(l.options) > 0 {
		table.t.Fatalf("%s: a scene does not take %v", text, l.options)
	}
	table.earlier = append(table.earlier, before)
	reply.Entry = int64(len(table.earlier))
	return reply
}

// Do plays lines that must succeed, and returns the last reply.
func (table *Table) Do(lines ...string) (reply view.Reply) {
	table.t.Helper()
	for _, line := range lines {
		reply = table.Try(line)
		if reply.Refused {
			table.t.Fatalf("%s was refused: %s", line, Text(reply))
		}
	}
	return reply
}

// Says plays a line that must succeed, and whose reply must hold each text. One that starts with ! must be absent.
func (table *Table) Says(line string, texts ...string) view.Reply {
	table.t.Helper()
	reply := table.Do(line)
	table.holds(line, reply, texts)
	return reply
}

// Refuses is Says for a line that must be refused.
func (table *Table) Refuses(line string, texts ...string) {
	table.t.Helper()
	reply := table.Try(line)
	if !reply.Refused {
		table.t.Errorf("%s should be refused, but gave: %s", line, Text(reply))
	}
	table.holds(line, reply, texts)
}

func (table *Table) holds(line string, reply view.Reply, texts []string) {
	table.t.Helper()
	for _, text := range texts {
		text, absent := strings.CutPrefix(text, "!")
		if strings.Contains(Text(reply), text) == absent {
			table.t.Errorf("%s: wrong about %q in:\n%s", line, text, Text(reply))
		}
	}
}

var markup = strings.NewReplacer("**", "", "`", "", `\`, "")

// Text returns the words of a reply.
func Text(r view.Reply) string {
	lines := []string{r.Content}
	if r.Embed != nil {
		lines = append(lines, r.Embed.Title, r.Embed.Description)
		for _, field := range r.Embed.Fields {
			lines = append(lines, field.Name, field.Value)
		}
	}
	return markup.Replace(strings.Join(lines, "\n"))
}

// Creature returns a creature's figures as they stand.
func (table *Table) Creature(name string) *view.CreatureResult {
	table.t.Helper()
	return table.view().Private().Sheet(table.find(name)).Result.Creature
}

func (table *Table) find(name string) *rules.Creature {
	table.t.Helper()
	present := table.now.memory.Present()
	i := slices.IndexFunc(present, func(c *rules.Creature) bool { return c.Name == name })
	if i < 0 {
		table.t.Fatalf("nobody is called %q", name)
	}
	return present[i]
}

// OnOffer lists the reactions and riders that the latest roll offers.
func (table *Table) OnOffer() (offers, menu []string) {
	for _, offer := range combat.Find[*combat.Offered](table.now.events) {
		offers = append(offers, offer.Name)
	}
	return offers, nil
}
