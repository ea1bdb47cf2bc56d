package combat_test

import (
	"testing"

	"gambeson/internal/rules"
)

func TestSensesOfASummonsAndADevil(t *testing.T) {
	a := newArena(t, "12x6", "Wyn A1, Imp L1", plain2024, "/character create name:Wyn class:wizard 9 hp:40",
		"/monster spawn name:Imp")
	a.Do("/cast who:Wyn spell:Summon Dragon")
	for name, sense := range map[string]string{"Imp": "Devil's Sight", "Draconic Spirit": "Blindsight"} {
		near := rules.Occasion{Other: a.Find("Wyn")}
		a.is("how "+name+" sees in darkness", a.Game().Book.Quality(a.Find(name), rules.SeesInDarkness, near), sense)
	}
}

func TestAnimalShapesGivesEachItsOwnBeast(t *testing.T) {
	a := unmapped(t, plain2024, finn, "/character create name:Ash hp:20",
		"/character create name:Oak class:druid 15 hp:90")
	const cast = "/cast who:Oak spell:Animal Shapes "
	shaped := func(name, beast string, temp int) {
		t.Helper()
		c := a.Find(name)
		a.is(name+"'s shape", []any{c.TrueForm.As, c.TempHP}, []any{beast, temp})
	}
	a.Refuses(cast+"targets:Finn, Ash choice:Wolf, Ogre", "Ogre")
	a.Do(cast + "targets:Finn, Ash choice:Brown Bear, Wolf")
	shaped("Finn", "Brown Bear", 22)
	shaped("Ash", "Wolf", 11)
	a.Do(cast + "targets:Ash, Finn choice:Brown Bear, Wolf")
	shaped("Ash", "Brown Bear", 11)
	shaped("Finn", "Wolf", 22)
}

func TestMergingWithShadowsLastsThroughOneAction(t *testing.T) {
	a := newArena(t, "16x2", "Finn A1, Post B1", plain2024, post,
		"/character create name:Finn class:fighter 5 hp:40 weapon:longsword",
		"/feature add who:Finn name:Boon of the Night Spirit")
	const merge, swing = "/use who:Finn ability:Merge with Shadows", "/attack attacker:Finn target:Post with:Longsword"
	unseen := func(want bool, lines ...string) {
		t.Helper()
		a.Do(lines...)
		a.is("unseen after "+lines[len(lines)-1], a.Find("Finn").Has("invisible"), want)
	}
	unseen(true, merge, swing)
	a.mode(swing, "advantage")
	a.is("unseen after the action", a.Find("Finn").Has("invisible"), false)
	unseen(false, merge, swing, "/encounter next")
	unseen(true, "/encounter next", merge, "/move who:Finn to:A2")
	unseen(false, "/move who:Finn to:J2 dash:true")
}

func TestAMultiattackThrowsAtWhatItCannotReach(t *testing.T) {
	a := newArena(t, "30x2", "Lizardfolk A1, Post F1, Finn A2", plain2014, post, finn, "/monster spawn name:Lizardfolk")
	a.Refuses("/attack attacker:Lizardfolk target:Post with:Multiattack", "25 ft away") // its two are melee attacks
	c := a.Find("Lizardfolk")
	c.Attacks = append(c.Attacks, rules.Attack{Name: "Volley", Routine: []string{"Javelin", "Javelin"}})
	a.Game().Book.Ready(c)
	const volley = "/attack attacker:Lizardfolk target:Post with:Volley"
	a.deals(volley, "Post", 10)
	a.Do("/map place who:Post at:K1")
	a.mode(volley, "disadvantage")
	a.Do("/map place who:Post at:Z1")
	a.Refuses(volley, "125 ft away, and it reaches 120")
}

func TestAMinimumOfOneIsOnTheWholeRoll(t *testing.T) {
	a := unmapped(t, plain2024, "/character create name:Tam class:ranger 10 wis:6 hp:40",
		"/character create name:Mo class:monk 6 wis:6 hp:40", "/feature add who:Mo name:Wholeness of Body",
		"/damage who:Mo amount:10", ":dice 1 15", "/use who:Tam ability:Tireless",
		"/use who:Mo ability:Wholeness of Body")
	a.is("the points given", []int{a.Find("Tam").TempHP, a.Find("Mo").HP}, []int{1, 31})
}

func TestWhatComesBackWithATurnAsksForNoRest(t *testing.T) {
	a := unmapped(t, plain2024, "/character create name:Finn class:fighter 17 hp:400",
		"/monster spawn name:Adult Red Dragon", "/encounter start", "/encounter join who:Finn initiative:20",
		"/encounter join who:Adult Red Dragon initiative:10", "/encounter next")
	const surge = "/use who:Finn ability:Action Surge"
	const rays = "/use who:Adult Red Dragon ability:Fiery Rays targets:Finn"
	a.Do(surge, rays)
	a.Refuses(surge, "next turn")
	a.Refuses(rays, "next turn")
	a.Do("/encounter next", "/encounter next", surge)
	a.Refuses(surge, "/rest")
}

func TestAHeadlineLeavesOutTheCastersOwnDamage(t *testing.T) {
	const overchannel, missile = "/use who:Wyn ability:Overchannel", "/cast who:Wyn spell:Magic Missile targets:Post"
	a := unmapped(t, plain2024, post, "/character create name:Wyn class:wizard 14 hp:60",
		"/feature add who:Wyn name:Overchannel", overchannel, missile, overchannel)
	a.Says(missile, "Magic Missile · 15 damage")
	a.is("Wyn's hit points", a.Find("Wyn").HP, 54)
}
