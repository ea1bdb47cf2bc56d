package tactics_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
	"gambeson/internal/testkit/scene"
)

// field is Finn's turn on a blank map. Each of places is a name and a square. Finn and Pim are characters, and the
// rest are monsters. paint is done before anyone is placed.
func field(t *testing.T, size string, paint []string, places ...string) *scene.Table {
	t.Helper()
	table := scene.New(t, "/encounter start", "/map use name:"+size)
	for _, squares := range paint {
		table.Do("/map paint squares:" + squares)
	}
	table.Game().Table.Encounter("scene").Field.Seen = nil
	for i, place := range places {
		name, at, _ := strings.Cut(place, " ")
		if name == "Finn" || name == "Pim" {
			table.Do("/character create hp:30 weapon:longsword name:" + name)
		} else {
			table.Do("/monster add ac:10 hp:30 name:"+name, "/weapon add name:club who:"+name)
		}
		table.Do(fmt.Sprintf("/encounter join who:%s initiative:%d", name, 20-i), "/map place who:"+name+" at:"+at)
	}
	table.Do("/encounter next")
	return table
}

func planner(table *scene.Table) *tactics.Planner {
	g := table.Game()
	g.Blind = true
	return tactics.For(g, table.Find("Finn"))
}

func brief(m *tactics.Move) string {
	if m == nil {
		return "none"
	}
	text := fmt.Sprintf("%s %d ft, risk %d", m.To.Square, m.Feet, m.Risk())
	if m.Dash {
		text += ", dash"
	}
	if m.To.Level > 0 {
		text += fmt.Sprintf(", %d up", m.To.Height())
	}
	return text
}

func TestEachPurposeHasItsBestWay(t *testing.T) {
	for _, c := range []struct {
		name, size    string
		paint, places []string
		purpose       tactics.Purpose
		want          string
	}{
		{"the near side", "12x3", nil, []string{"Finn A2", "Orc F2"}, tactics.Engage, "E2 20 ft, risk 0"},
		{"there already", "12x3", nil, []string{"Finn E2", "Orc F2"}, tactics.Engage, "none"},
		{"too far", "12x3", nil, []string{"Finn A2", "Orc I2"}, tactics.Engage, "none"},
		{"opposite Pim", "12x3", nil, []string{"Finn B2", "Orc F2", "Pim E2"}, tactics.Flank, "G2 25 ft, risk 0"},
		{"nobody to flank with", "12x3", nil, []string{"Finn B2", "Orc F2"}, tactics.Flank, "none"},
		{"as near as it can", "20x1", nil, []string{"Finn A1", "Orc T1"}, tactics.Advance, "G1 30 ft, risk 0"},
		{"by the bridge", "12x12", []string{"D1:E11 as:pit"}, []string{"Finn C1", "Orc F1"}, tactics.Advance,
			"C7 30 ft, risk 0"},
		{"behind the cart", "12x1", []string{"D1 as:cover"}, []string{"Finn F1", "Orc L1"}, tactics.TakeCover,
			"C1 20 ft, risk 0"},
		{"in the open", "12x3", nil, []string{"Finn A2", "Orc L2"}, tactics.TakeCover, "none"},
		{"under its blow", "12x1", nil, []string{"Finn B1", "Orc A1"}, tactics.BackAway, "H1 30 ft, risk 1"},
		{"cornered", "12x1", nil, []string{"Finn A1", "Orc B1"}, tactics.BackAway, "none"},
		{"no wings", "5x5", nil, []string{"Finn A1", "Orc E5"}, tactics.FlyUp, "none"},
		{"into the doorway", "9x1", []string{"D1 as:door"}, []string{"Finn A1"}, tactics.OpenDoor, "D1 15 ft, risk 0"},
		{"a far door", "20x1", []string{"S1 as:door"}, []string{"Finn A1"}, tactics.NearDoor, "G1 30 ft, risk 0"},
		{"all is seen", "9x9", nil, []string{"Finn A1"}, tactics.Explore, "none"},
	} {
		table := field(t, c.size, c.paint, c.places...)
		goal := tactics.Goal{Purpose: c.purpose}
		if c.purpose <= tactics.Advance {
			goal.Target = table.Find("Orc")
		}
		if got := brief(planner(table).Move(goal)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestExploringGoesToTheCornerAndNoFurtherThanIsKnown(t *testing.T) {
	table := field(t, "5x9", []string{"A2:D9 as:wall"}, "Finn A1")
	g := table.Game()
	field := &g.Table.Encounter("scene").Field
	field.Seen = nil
	for x := range 5 {
		field.Seen.Add(grid.Square{X: x})
	}
	p := planner(table)
	if got := brief(p.Move(tactics.Goal{Purpose: tactics.Explore})); got != "E1 20 ft, risk 0" {
		t.Errorf("it explores by %s", got)
	}
	if got := fmt.Sprint(p.InReach()); got != "[B1 C1 D1 E1]" {
		t.Errorf("it is shown %s", got)
	}
}

func TestASecretDoorIsNotOffered(t *testing.T) {
	table := field(t, "9x1", []string{"D1 as:door"}, "Finn A1")
	table.Do("/map door at:D1 state:secret")
	if all := planner(table).Intentions(nil); len(all) != 0 {
		t.Errorf("it is offered %s", brief(all[0]))
	}
}

func TestAChaseDashesOnlyWhileItMayAndThatHelps(t *testing.T) {
	for orc, want := range map[string]string{
		"B1": "none", "F1": "E1 20 ft, risk 0", "L1": "K1 50 ft, risk 0, dash", "T1": "M1 60 ft, risk 0, dash",
	} {
		table := field(t, "20x1", nil, "Finn A1", "Orc "+orc)
		if got := brief(planner(table).Chase(table.Find("Orc"))); got != want {
			t.Errorf("after an orc at %s: got %s, want %s", orc, got, want)
		}
	}
	table := field(t, "20x1", nil, "Finn A1", "Orc T1")
	table.Do("/use ability:Dodge Action who:Finn")
	if got := brief(planner(table).Chase(table.Find("Orc"))); got != "G1 30 ft, risk 0" {
		t.Errorf("with no action left: %s", got)
	}
}

func TestAFlierClimbsAndLands(t *testing.T) {
	table := field(t, "6x6", nil, "Finn A1", "Orc F6")
	table.Do("/cast spell:Fly who:Finn targets:Finn free:true")
	if got := brief(planner(table).Move(tactics.Goal{Purpose: tactics.FlyUp})); got != "A1 20 ft, risk 0, 20 up" {
		t.Errorf("it climbs by %s", got)
	}
	table.Do("/move who:Finn height:20")
	if got := brief(planner(table).Move(tactics.Goal{Purpose: tactics.Land})); got != "A1 20 ft, risk 0" {
		t.Errorf("it lands by %s", got)
	}
}

func TestNothingOfferedDependsOnAHiddenCreature(t *testing.T) {
	offered := func(places ...string) (all []string) {
		table := field(t, "12x3", nil, append([]string{"Finn A2", "Orc G2"}, places...)...)
		if places != nil {
			table.Find("Lurker").Hidden = true
		}
		p := planner(table)
		for _, m := range p.Intentions(nil) {
			all = append(all, fmt.Sprint(m.Purpose, brief(m)))
		}
		return append(all, fmt.Sprint(p.InReach()))
	}
	if alone, lurking := offered(), offered("Lurker C2"); !slices.Equal(alone, lurking) || len(alone) < 2 {
		t.Errorf("without it: %q\nwith it: %q", alone, lurking)
	}
}

func TestAGroupIsPlannedOntoSquaresOfItsOwn(t *testing.T) {
	table := field(t, "12x5", nil, "Orc A2", "Imp A3", "Rat A4", "Finn E3")
	group := []*rules.Creature{table.Find("Orc"), table.Find("Imp"), table.Find("Rat")}
	before := group[0].Seat
	moves := tactics.Together(table.Game(), group, func(p *tactics.Planner) *tactics.Move {
		return p.Move(tactics.Goal{Purpose: tactics.Engage, Target: table.Find("Finn")})
	})
	if len(moves) != 3 || !reflect.DeepEqual(group[0].Seat, before) {
		t.Fatalf("%d moves were planned, and left the orc as %+v", len(moves), group[0].Seat)
	}
	for _, m := range moves {
		if _, err := table.Game().Do(m.Walk()); err != nil {
			t.Errorf("%s: %v", m.Who.Name, err)
		}
	}
}

func TestMomentumIsRunOutWithoutLeavingAFoesReach(t *testing.T) {
	table := field(t, "12x5", nil, "Finn A3", "Orc H3")
	table.Do("/move who:Finn to:G3", "/encounter next", "/encounter next")
	finn, g := table.Find("Finn"), table.Game()
	if owed := combat.SquaresOwed(finn); owed != 3 {
		t.Fatalf("it owes %d", owed)
	}
	for _, leg := range tactics.RunOutAll(g, []*rules.Creature{finn}) {
		events, err := g.Do(leg.Walk())
		if err != nil || len(combat.Find[*combat.Offered](events)) > 0 {
			t.Errorf("%s gave %v, or drew an attack", brief(leg), err)
		}
	}
	if finn.Seat.Squares != 3 || g.BoardOf(finn).Feet(finn, table.Find("Orc")) != 5 {
		t.Errorf("it crossed %d squares, to %s", finn.Seat.Squares, finn.Seat.At.Square)
	}
}
