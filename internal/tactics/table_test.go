package tactics_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
	"gambeson/internal/testkit/scene"
)

// middling is dice that always show their middle face: 11 on a d20.
type middling struct{}

func (middling) IntN(n int) int { return n / 2 }

// The creatures that the positions are made of. Each is given a name.
const (
	soldier = "/character create hp:40 str:16 weapon:longsword name:"
	archer  = "/character create hp:30 dex:16 weapon:longbow name:"
	wizard  = "/character create hp:30 int:18 class:wizard 5 name:"
)

// position is the first one's turn on a blank map of 20 by 20. Each of places is a name and a square, and any that has
// not been made yet is a monster with a greatclub.
func position(t testing.TB, script []string, places ...string) *scene.Table {
	t.Helper()
	table := scene.New(t, "/rules set ruleset:plain", "/encounter start", "/map use name:20x20")
	table.Do(script...)
	for i, place := range places {
		at := strings.LastIndex(place, " ")
		name := place[:at]
		if !strings.Contains(strings.Join(script, "\n")+"\n", "name:"+name+"\n") {
			table.Do("/monster add ac:10 hp:30 str:16 weapon:greatclub name:" + name)
		}
		table.Do(fmt.Sprintf("/encounter join who:%s initiative:%d", name, 30-i),
			"/map place who:"+name+" at:"+place[at+1:])
	}
	table.Do("/encounter next")
	return table
}

// played is a turn that has been played at a table.
type played struct {
	*scene.Table
	// deeds are the attacks and the uses, as "Longsword: Orc", with whom each was on.
	deeds  []string
	events []combat.Event
}

func playTurn(t testing.TB, table *scene.Table) *played {
	t.Helper()
	g, p := table.Game(), &played{Table: table}
	g.Dice = middling{}
	err := tactics.PlayTurn(t.Context(), g, g.Table.Encounter("scene"), func(a combat.Action) error {
		events, err := g.Do(combat.Record(a))
		p.events = append(p.events, events...)
		if attack, ok := a.(*combat.Attack); ok {
			p.deeds = append(p.deeds, attack.With+": "+g.Creature(attack.Target).Name)
		} else if used := combat.OwnUse(events); used != nil {
			on := names.Of(used.Targets, func(c *rules.Creature) string { return c.Name })
			p.deeds = append(p.deeds, used.Name+": "+strings.Join(on, ", "))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *played) board() *combat.Board { return p.Game().Board("scene") }

func (p *played) feet(one, other string) int { return p.board().Feet(p.Find(one), p.Find(other)) }

func (p *played) apart(one, other string, least, most int) bool {
	return least <= p.feet(one, other) && p.feet(one, other) <= most
}

func TestATurnOnAMap(t *testing.T) {
	fireball := []string{wizard + "Odo", "/feature add who:Odo name:Fireball", "/feature add who:Odo name:Fire Bolt"}
	for _, c := range []struct {
		name   string
		script []string
		places []string
		// then is done once it is the first one's turn.
		then  []string
		deeds string
		holds func(*played) bool
	}{
		{
			name: "it closes", script: []string{soldier + "Finn"}, places: []string{"Finn C3", "Orc H3"},
			deeds: "Longsword (two-handed): Orc",
		},
		{
			name: "it dashes at one who is far off", script: []string{soldier + "Finn"},
			places: []string{"Finn A1", "Orc T1"}, holds: func(p *played) bool { return p.feet("Finn", "Orc") == 35 },
		},
		{
			name: "it goes round a wall", script: []string{soldier + "Finn", "/map paint squares:E1:E4 as:wall"},
			places: []string{"Orc F3", "Finn F6"},
			then:   []string{"/map place who:Finn at:D3"}, deeds: "Greatclub: Finn",
		},
		{
			name: "it keeps its range", script: []string{archer + "Pim"}, places: []string{"Pim J10", "Orc M10"},
			deeds: "Longbow: Orc", holds: func(p *played) bool { return p.feet("Pim", "Orc") > 35 },
		},
		{
			name: "it takes cover",
			script: []string{archer + "Pim", "/monster add ac:10 hp:30 dex:16 weapon:longbow name:Sniper",
				"/map paint squares:D8:D9 as:cover"},
			places: []string{"Pim C12", "Sniper S9"}, deeds: "Longbow: Sniper",
			holds: func(p *played) bool {
				b := p.board()
				return b.Cover(b.Box(p.Find("Sniper")), b.Box(p.Find("Pim")), nil) == grid.HalfCover
			},
		},
		{
			name: "it flanks one who has a shield",
			script: []string{"/rules set ruleset:evasion", soldier + "Finn", soldier + "Pim",
				"/monster add ac:15 hp:60 dex:14 armour:leather shield:metal weapon:mace name:Guard"},
			places: []string{"Finn H7", "Pim I10", "Guard J10"}, deeds: "Longsword (two-handed): Guard",
			holds: func(p *played) bool { return combat.Find[*combat.Attacked](p.events)[0].Strike.Flanked },
		},
		{
			name: "it breathes from the air", script: []string{soldier + "Finn", soldier + "Pim",
				"/monster spawn name:Young Green Dragon"},
			places: []string{"Young Green Dragon B9", "Finn L10", "Pim L11"}, deeds: "Poison Breath: Finn, Pim",
			holds: func(p *played) bool { return p.Find("Young Green Dragon").Seat.At.Height() >= 10 },
		},
		{
			name: "it spares a friend", script: append([]string{soldier + "Finn"}, fireball...),
			places: []string{"Odo B10", "Finn K10", "A L10", "B L11", "C M9"}, deeds: "Fireball: A, B, C",
		},
		{
			name: "it keeps a slot from a trifle", script: append([]string{"/monster spawn name:Kobold"}, fireball...),
			places: []string{"Odo B10", "Kobold L10"}, deeds: "Fire Bolt: Kobold",
		},
		{
			name: "it does not bunch against breath", script: []string{archer + "Pim", archer + "Ann", archer + "Bo",
				"/monster spawn name:Young Green Dragon"},
			places: []string{"Pim B10", "Ann A10", "Bo A11", "Young Green Dragon Q10"},
			deeds:  "Longbow: Young Green Dragon", holds: func(p *played) bool { return p.apart("Pim", "Ann", 15, 40) },
		},
		{
			name:   "it runs out what it owes, and keeps to its foe",
			script: []string{"/rules set ruleset:house", soldier + "Finn"},
			places: []string{"Finn C3", "Orc J3"},
			then:   []string{"/move who:Finn to:I3", "/encounter next", "/encounter next"},
			deeds:  "Longsword (two-handed): Orc",
			holds: func(p *played) bool {
				finn := p.Find("Finn")
				return finn.Seat.Owed == 3 && combat.SquaresOwed(finn) == 0 && p.feet("Finn", "Orc") == 5
			},
		},
		{
			name:   "it gains momentum when it is hard pressed",
			script: []string{"/rules set ruleset:house", soldier + "Finn"},
			places: []string{"Finn C3", "Orc D3"}, then: []string{"/damage who:Finn amount:35"},
			deeds: "Longsword (two-handed): Orc", holds: func(p *played) bool { return p.Find("Finn").Momentum == 3 },
		},
		{
			name: "it passes the harmless by", script: []string{soldier + "Finn", "/monster add ac:10 hp:1 name:Frog"},
			places: []string{"Finn C3", "Frog D3", "Orc H5"}, deeds: "Longsword (two-handed): Orc",
		},
		{
			name:   "it strikes the greater threat",
			script: []string{archer + "Pim", "/monster add ac:10 hp:25 weapon:club name:Lout"},
			places: []string{"Pim A1", "Lout P3", "Orc T5"}, deeds: "Longbow: Orc",
		},
		{
			name:   "the mindless go for the nearest",
			script: []string{soldier + "Finn", wizard + "Odo", "/monster spawn name:Zombie"},
			places: []string{"Zombie J10", "Finn L10", "Odo G10"}, then: []string{"/damage who:Odo amount:29"},
			deeds: "Slam: Finn",
		},
		{
			name:   "it drinks a potion that it carries",
			script: []string{soldier + "Finn", "/item add who:Finn name:Potion of Healing"},
			places: []string{"Finn C3", "Orc D3"}, then: []string{"/damage who:Finn amount:37"},
			deeds: "Potion of Healing: Finn",
		},
		{
			name: "and none that it does not", script: []string{soldier + "Finn"},
			places: []string{"Finn C3", "Orc D3"}, then: []string{"/damage who:Finn amount:37"},
			deeds: "Longsword (two-handed): Orc",
		},
		{
			name: "it strikes and slips away", script: []string{soldier + "Finn", "/monster spawn name:Goblin"},
			places: []string{"Goblin J10", "Finn K10"}, deeds: "Scimitar: Finn; Disengage: Goblin",
		},
		{
			name:   "it knows nothing of a foe that is hidden",
			script: append([]string{"/map paint squares:J1:J20 as:wall"}, fireball...),
			places: []string{"Odo B10", "Orc M10"},
			holds:  func(p *played) bool { return p.Find("Orc").Hidden && p.events == nil },
		},
		{
			name: "the surprised do nothing", script: []string{soldier + "Finn"}, places: []string{"Finn C3", "Orc D3"},
			then:  []string{"/condition add who:Finn name:surprised"},
			holds: func(p *played) bool { return p.events == nil },
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			table := position(t, c.script, c.places...)
			table.Do(c.then...)
			p := playTurn(t, table)
			if got := strings.Join(p.deeds, "; "); got != c.deeds || c.holds != nil && !c.holds(p) {
				who := c.places[0][:strings.LastIndex(c.places[0], " ")]
				t.Errorf("played %q and ended at %+v; want %q", got, *table.Find(who).Seat.At, c.deeds)
			}
		})
	}
}

func TestSuggestionsAreTheTacticians(t *testing.T) {
	script := []string{wizard + "Odo", "/feature add who:Odo name:Fireball", "/feature add who:Odo name:Fire Bolt",
		"/monster add ac:10 hp:1 name:Frog", "/monster add ac:10 hp:1 name:Toad"}
	table := position(t, script, "Odo J10", "Frog J2", "Toad K2", "Orc J20")
	g, odo := table.Game(), table.Find("Odo")
	planner := tactics.For(g, odo)
	if first := planner.Intentions(nil)[0]; first.Target.Name != "Orc" {
		t.Errorf("the first intention is about %s", first.Target.Name)
	}
	option := &combat.Option{Kind: combat.ToCast, Known: g.Book.Spell(odo, "Fireball"), Slot: 3}
	if first := planner.Placements(option, 0)[0]; len(first.Foes) != 1 || first.Foes[0].Name != "Orc" {
		t.Errorf("the first placement catches %s and %d more", first.Foes[0].Name, len(first.Foes)-1)
	}
}
