package book_test

import "testing"

func TestPhantasmalKillerWoundsTheFearless(t *testing.T) {
	c := newCasting(t, fight...)
	c.Do("/cast who:Cleo spell:Heroes' Feast targets:Dummy", "/cast who:Wyn spell:Phantasmal Killer targets:Dummy")
	c.under("Dummy", "Heroes' Feast", "Phantasmal Killer")
	c.costs("Dummy", 12, "/encounter next")
}

func TestOneSaveEndsAllOfPhantasmalKiller(t *testing.T) {
	c := newCasting(t, fight...)
	c.Do("/cast who:Wyn spell:Phantasmal Killer targets:Dummy")
	c.under("Dummy", "frightened", "Phantasmal Killer")
	c.costs("Dummy", 0, ":dice 3 18", "/encounter next")
	c.under("Dummy")
	c.under("Wyn")
}

func TestBlindingSicknessTakesOneThatCannotBeBlinded(t *testing.T) {
	c := newCasting(t, fight...)
	c.Import("features:\n  Eyeless:\n    modifiers: {prevents: blinded}\n")
	c.Do("/feature add who:Other name:Eyeless")
	for _, who := range []string{"Dummy", "Other"} {
		c.Do("/cast who:Cleo spell:Contagion choice:blinding sickness targets:" + who)
		if mode := c.Do("/check what:wis who:" + who).Result.Checks[0].Mode; mode != "disadvantage" {
			t.Errorf("%s's WIS check has mode %q, want disadvantage", who, mode)
		}
	}
	c.under("Dummy", "blinded", "Contagion")
	c.under("Other", "Contagion")
	c.number("the count of saves as a turn ends", len(c.Do("/encounter next", "/encounter next").Result.Saves), 1)
}

func TestTheRaisedAreCuredOfContagion(t *testing.T) {
	c := newCasting(t, "/cast who:Wyn spell:Contagion targets:Finn choice:seizure", "/damage who:Finn amount:900")
	for _, spell := range []string{"Raise Dead", "Resurrection"} {
		c.Do("/cast who:Cleo targets:Finn spell:" + spell)
		c.under("Finn", "Back from the Dead")
		c.Do("/undo")
	}
}

func TestTrueResurrectionCuresHarm(t *testing.T) {
	c := newCasting(t, "/cast who:Wyn spell:Harm targets:Finn")
	c.Says("/cast who:Cleo spell:True Resurrection targets:Finn free:true", "not dead")
	c.under("Finn", "Harm")
	c.Do("/damage who:Finn amount:900", "/cast who:Cleo spell:True Resurrection targets:Finn")
	c.under("Finn")
	c.number("Finn's hit points", c.Creature("Finn").HP, 200)
}

func TestALuckyDispelEndsNeitherImprisonmentNorPrismaticWall(t *testing.T) {
	c := newCasting(t, "/cast who:Wyn spell:Imprisonment targets:Dummy", "/cast who:Wyn spell:Prismatic Wall free:true",
		":dice 3 20",
		"/cast who:Cleo spell:Dispel Magic targets:Dummy", "/cast who:Cleo spell:Dispel Magic targets:Wyn")
	c.under("Dummy", "restrained", "Imprisonment")
	c.under("Wyn", "Prismatic Wall")
}

func TestPrismaticWallDazzlesOnlyThoseWhoSee(t *testing.T) {
	c := newCasting(t, "/condition add who:Dummy name:blinded",
		"/cast who:Wyn spell:Prismatic Wall targets:Dummy, Other choice:glare")
	c.under("Dummy", "blinded")
	c.under("Other", "blinded", "Prismatic Wall")
	c.costs("Dummy", 30, "/cast who:Wyn spell:Prismatic Wall targets:Dummy choice:red")
}

func TestWishCuresAllThatGreaterRestorationDoes(t *testing.T) {
	c := newCasting(t, "/cast who:Finn spell:Contact Other Plane", "/condition add who:Finn name:exhaustion")
	c.under("Finn", "exhaustion", "Contact Other Plane")
	c.Do("/cast who:Wyn spell:Wish targets:Finn choice:heal")
	c.under("Finn")
}

func TestDominateBeastLastsLongerFromAHigherSlot(t *testing.T) {
	c := newCasting(t, "/monster spawn name:wolf")
	c.Says("/cast who:Wyn spell:Dominate Beast level:6 targets:Wolf roll:1", "for 1 hour")
}
