package combat_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

// arena is a fight on a blank field, in which every die shows 3 and every d20 15.
type arena struct {
	*scene.Table
	t *testing.T
}

// newArena plays a script, and then seats creatures in order, each written as "Finn A1". It is the first one's turn.
func newArena(t *testing.T, size, places string, script ...string) arena {
	t.Helper()
	a := arena{scene.New(t, ":dice 3 15", "/encounter start", "/map use name:"+size), t}
	a.Do(script...)
	a.seat(places)
	return a
}

func (a arena) seat(places string) {
	a.t.Helper()
	for i, place := range strings.Split(places, ", ") {
		name, square, _ := strings.Cut(place, " ")
		a.Do(fmt.Sprintf("/encounter join who:%s initiative:%d", name, 30-i), "/map place who:"+name+" at:"+square)
	}
	a.Do("/encounter next")
}

func (a arena) is(what string, got, want any) {
	a.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		a.t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// stands checks Finn's square, the feet that it has left and its momentum.
func (a arena) stands(square string, feet, momentum int) {
	a.t.Helper()
	c := a.Find("Finn")
	a.is("Finn's footing", []any{c.Seat.At.Square, a.Game().MovementLeft(c, false), c.Momentum},
		[]any{square, feet, momentum})
}

func (a arena) situation(attacker, target string) rules.Situation {
	one, other := a.Find(attacker), a.Find(target)
	return a.Game().Space(one, other).Situation(rules.Situation{}, one, other)
}

func (a arena) mode(line, want string) {
	a.t.Helper()
	a.is("the mode of "+line, a.Do(line).Result.Attacks[0].Mode, want)
}

const (
	finn  = "/character create name:Finn hp:40 str:16 weapon:longsword"
	dummy = "/monster add name:Dummy ac:10 hp:500"
	other = "/monster add name:Other ac:10 hp:500"
)

func TestATurnsMovesAddUp(t *testing.T) {
	a := newArena(t, "16x1", "Finn A1", finn, "/map paint squares:B1:C1 as:rough")
	a.Do("/move who:Finn to:C1")
	a.stands("C1", 10, 0)
	a.Refuses("/move who:Finn to:F1", "15 ft", "dash:true")
	a.Do("/move who:Finn to:E1")
	a.stands("E1", 0, 1)
	a.Do("/move who:Finn to:K1 dash:true")
	a.stands("K1", 0, 4)
	a.is("the actions taken", a.Game().Economy(a.Find("Finn")).Turn.Actions, 1)
	a.Do("/encounter next", "/move who:Finn to:L1")
	a.is("the squares owed", combat.SquaresOwed(a.Find("Finn")), 3)
}

func TestBadPlacesAreRefused(t *testing.T) {
	a := newArena(t, "5x1", "Finn A1, Dummy B1", finn, dummy, "/map paint squares:E1 as:wall")
	for _, command := range []string{"/move who:Finn to:", "/map place who:Finn at:"} {
		a.Refuses(command+"F1", "off the map")
		a.Refuses(command+"E1", "wall")
		a.Refuses(command+"B1", "Dummy")
	}
	a.Refuses("/move who:Finn to:C1", "no way")
	a.Refuses("/move who:Finn height:10", "cannot fly")
	a.Do("/hp who:Dummy value:0", "/move who:Finn to:B1")
}

func TestCrawlingAndStandingSpendMovement(t *testing.T) {
	a := newArena(t, "9x1", "Finn A1", finn)
	a.Do("/condition add who:Finn name:prone", "/move who:Finn to:B1")
	a.stands("B1", 20, 0)
	a.Do("/condition remove who:Finn name:prone")
	a.stands("B1", 5, 0)
	a.Do("/undo", "/move who:Finn to:C1")
	a.Refuses("/condition remove who:Finn name:prone", "too little")
}

func TestFlankingAndCoverComeFromTheMap(t *testing.T) {
	a := newArena(t, "9x3", "Dummy A2, Finn E2, Other F2", finn, dummy, other)
	a.is("an arrow in the back", a.situation("Dummy", "Finn"), rules.Situation{Flanked: true, Distance: 20})
	a.is("a shot past Finn", a.situation("Dummy", "Other").Cover, rules.HalfCover)
	a.is("Finn being crowded", a.situation("Finn", "Dummy").Crowded, true)
	a.Do("/condition add who:Other name:stunned")
	a.is("flanked by the stunned", a.situation("Dummy", "Finn").Flanked, false)
	a.Do("/condition add who:Finn name:prone")
	a.is("a shot over the prone", a.situation("Dummy", "Other").Cover, 0)
}

func TestTheTablesWordOverrulesTheMap(t *testing.T) {
	a := newArena(t, "9x1", "Dummy A1, Finn E1, Other F1", finn, dummy, other, "/armour set who:Finn shield:steel")
	const shot = "/attack attacker:Dummy target:Finn to-hit:0 roll:11 damage:5"
	a.is("the damage past no shield", a.Do(shot).Result.Attacks[0].HP, 5)
	a.is("the damage past a shield", a.Do(shot + " flanked:false").Result.Attacks[0].HP, 0)
	const past = "/attack attacker:Dummy target:Other to-hit:0 roll:11 damage:5"
	a.is("the damage past cover", a.Do(past).Result.Attacks[0].HP, 0)
	a.is("the damage past none", a.Do(past + " cover:none").Result.Attacks[0].HP, 5)
}

func TestTunedDiagonalsAndFlanking(t *testing.T) {
	a := newArena(t, "9x9", "Dummy A1, Finn E5, Other F6", finn, dummy, other)
	a.Import("tune:\n  diagonals: 5-10\n  flanking: advantage\n")
	a.is("four diagonals", a.situation("Dummy", "Finn").Distance, 30)
	a.mode("/attack attacker:Other target:Finn to-hit:0 damage:1", "")
	a.mode("/attack attacker:Dummy target:Finn to-hit:0 damage:1", "advantage")
}

func TestReachAndRange(t *testing.T) {
	a := newArena(t, "30x1", "Finn A1, Dummy C1", finn, dummy, "/weapon add who:Finn name:glaive",
		"/weapon add who:Finn name:javelin")
	const attack, throw = "/attack attacker:Finn target:Dummy with:",
		"/attack attacker:Finn target:Dummy with:Javelin (thrown)"
	a.Do(attack + "Glaive")
	_, err := a.Game().Do(&combat.Attack{Attacker: 1, Target: 2, With: "Longsword"})
	a.is("a move being offered", errors.Is(err, combat.ErrMoveFirst), true)
	a.Do(attack + "Longsword approach:true")
	a.stands("B1", 25, 0)
	a.mode(throw, "disadvantage")
	a.Do("/map place who:Dummy at:H1")
	a.mode(throw, "")
	a.Do("/map place who:Dummy at:I1")
	a.mode(throw, "disadvantage")
	a.Do("/map place who:Dummy at:AA1")
	a.Refuses(throw, "125 ft away", "120")
}

func TestDistanceDecidesForTheProneAndTheParalysed(t *testing.T) {
	a := newArena(t, "5x5", "Finn A1, Dummy C1, Other A3", finn, dummy, other, "/weapon add who:Finn name:glaive",
		"/condition add who:Dummy name:prone", "/condition add who:Other name:paralysed")
	a.mode("/attack attacker:Finn target:Dummy with:Glaive", "disadvantage")
	const stab = "/attack attacker:Finn target:Other with:Glaive"
	a.is("a hit from 10 ft", a.Do(stab).Result.Attacks[0].Outcome, rules.Hit)
	a.is("a hit from 5 ft", a.Do("/move who:Finn to:A2", stab).Result.Attacks[0].Outcome, rules.Critical)
}

func TestSneakAttackAsksWhoIsBesideTheTarget(t *testing.T) {
	a := newArena(t, "10x5", "Pim A1, Finn A5, Dummy H1", finn, dummy,
		"/character create name:Pim class:rogue 5 dex:16 weapon:shortbow")
	const shot = "/attack attacker:Pim target:Dummy"
	a.is("the damage alone", a.Do(shot).Result.Attacks[0].HP, 6)
	a.is("the damage with Finn there", a.Do("/map place who:Finn at:I2", shot).Result.Attacks[0].HP, 15)
}

func TestAnOpportunityAttack(t *testing.T) {
	a := newArena(t, "10x1", "Finn B1, Orc A1, Dummy H1", finn, dummy, "/monster spawn name:orc")
	a.Do("/move who:Finn to:F1", ":press Opportunity attack")
	a.is("Finn's hit points", a.Find("Finn").HP, 34)
	a.stands("F1", 10, 1)
	a.is("the orc's reaction being spent", a.Game().Economy(a.Find("Orc")).Reacted, true)

	a.Do("/undo", "/undo", "/hp who:Finn value:5", "/attack attacker:Finn target:Dummy approach:true",
		":press Opportunity attack")
	a.stands("B1", 0, 0)
	a.is("the hit points of a foe that he never reached", a.Find("Dummy").HP, 500)

	for _, unseen := range []string{"/use who:Finn ability:Disengage", "/condition add who:Finn name:invisible"} {
		a := newArena(t, "10x1", "Finn B1, Orc A1", finn, "/monster spawn name:orc")
		a.Do(unseen, "/move who:Finn to:F1")
		offers, _ := a.OnOffer()
		a.is("the offers after "+unseen, offers, "[]")
	}
}

func TestAFlierFallsUnlessItHovers(t *testing.T) {
	a := newArena(t, "6x6", "Finn A1, Dummy C3", finn, dummy, "/cast who:Dummy spell:Fly targets:Finn")
	a.Do("/move who:Finn to:E1 height:30")
	a.stands("E1", 30, 0)
	a.Do("/condition remove who:Dummy name:concentrating")
	c := a.Find("Finn")
	a.is("his height, hit points and being prone", []any{c.Seat.At.Height(), c.HP, c.Prone}, "[0 31 true]")
	a.Do("/undo")
	a.Find("Finn").Hover = true
	a.Do("/condition add who:Finn name:restrained")
	a.is("a hoverer's height", a.Find("Finn").Seat.At.Height(), 30)
}

func TestAMonsterIsHiddenUntilItIsSeen(t *testing.T) {
	a := newArena(t, "9x1", "Finn A1", finn, dummy, "/map paint squares:E1 as:door")
	a.Do("/encounter join who:Dummy initiative:1", "/encounter next")
	fight := a.Game().Table.Encounter(a.Find("Finn").Seat.Channel)
	a.is("its being hidden, and the round", []any{a.Find("Dummy").Hidden, fight.Round}, "[true 2]")
	a.Do("/map door at:D1 state:locked")
	a.Refuses("/move who:Finn to:F1", "no way")
	a.Do("/map door at:D1 state:closed", "/move who:Finn to:F1")
	a.is("its being hidden once the door is open", a.Find("Dummy").Hidden, false)
}

func TestSidesStartApartAndNobodyOnAnother(t *testing.T) {
	a := arena{scene.New(t, finn, dummy, other, "/monster spawn name:ogre", "/encounter start",
		"/encounter join who:Finn, Dummy, Other, Ogre", "/map use name:12x8"), t}
	a.is("the distance between the sides", a.situation("Finn", "Dummy").Distance >= 20, true)
	b := a.Game().BoardOf(a.Find("Finn"))
	for c := range b.Creatures() {
		for _, obstacle := range b.Obstacles(c) {
			a.is(c.Name+" sharing a square", obstacle.Overlaps(b.Box(c)), false)
		}
	}
}

func TestHiding(t *testing.T) {
	const pim = "/character create name:Pim class:rogue 2 dex:18 skills:stealth weapon:shortbow"
	a := newArena(t, "9x1", "Pim A1, Dummy I1", pim, dummy)
	a.Refuses("/use who:Pim ability:Hide", "plain view of Dummy")
	a.Do("/map paint squares:D1 as:cover", "/use who:Pim ability:Hide roll:4")
	a.is("hiding on a tie", a.Find("Pim").Has(rules.Hiding), false)
	a.Do("/undo", "/use who:Pim ability:Hide roll:9")
	turn := a.Game().Economy(a.Find("Pim")).Turn
	a.is("what a rogue's Hide took", []any{turn.Actions, turn.Bonus}, "[0 true]")
	for line, stays := range map[string]bool{
		"/use who:Dummy ability:Search roll:14": true, "/use who:Dummy ability:Search": false,
		"/move who:Pim to:F1": false,
	} {
		a.Do(line)
		a.is("hiding after "+line, a.Find("Pim").Has(rules.Hiding), stays)
		a.Do("/undo")
	}
	a.mode("/attack attacker:Pim target:Dummy", "advantage")
	a.mode("/attack attacker:Pim target:Dummy", "")
}

func TestSurpriseTakesTheFirstTurn(t *testing.T) {
	a := newArena(t, "9x1", "Finn B1, Dummy A1", finn, dummy)
	a.Do("/condition add who:Dummy name:surprised", "/move who:Finn to:D1")
	offers, _ := a.OnOffer()
	a.is("its reactions", offers, "[]")
	a.Do("/encounter next")
	for _, option := range a.Game().Options(a.Find("Dummy")) {
		a.is("an option in that turn being late, or its end", option.Late || option.Kind == combat.ToEndTurn, true)
	}
	a.Do("/encounter next")
	a.is("its being surprised afterwards", a.Find("Dummy").Has(rules.Surprised), false)
}

func TestTheAlertAndTheForesightedAreNeverSurprised(t *testing.T) {
	a := newArena(t, "9x1", "Finn B1, Dummy A1", finn, dummy)
	a.Do("/feature add who:Finn name:Alert", "/condition add who:Dummy name:Foresight",
		"/condition add who:Finn name:surprised", "/condition add who:Dummy name:surprised")
	a.is("the alert", a.Find("Finn").Has(rules.Surprised), false)
	a.is("the foresighted", a.Find("Dummy").Has(rules.Surprised), false)
}

func TestAReadiedAttackTakesTheReaction(t *testing.T) {
	a := newArena(t, "9x1", "Finn A1, Dummy B1", finn, dummy)
	a.Do("/use who:Finn ability:Ready", "/encounter next")
	a.is("the first option out of turn", a.Game().OutOfTurn(a.Find("Finn"))[0].Name(), "Longsword")
	a.Do("/attack attacker:Finn target:Dummy")
	a.is("his reaction, and what is on him", []any{a.Game().Economy(a.Find("Finn")).Reacted, a.Find("Finn").Effects},
		"[true []]")
}
