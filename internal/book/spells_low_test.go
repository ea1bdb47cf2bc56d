package book_test

import "testing"

func TestFaerieFireHelpsOnlyThoseWhoSee(t *testing.T) {
	c := newCasting(t, "/cast who:Wyn spell:Faerie Fire targets:Dummy")
	c.mode(finnSwings, "advantage")
	c.Do("/condition add who:Finn name:blinded")
	c.mode(finnSwings, "disadvantage")
	c.Do("/condition remove who:Finn name:blinded", "/condition add who:Dummy name:blinded")
	c.Says(finnSwings, "Advantage (Faerie Fire")
}

func TestGaseousFormEndsAtZeroAndNotInSleep(t *testing.T) {
	c := newCasting(t, "/hp who:Finn value:5", "/cast who:Wyn spell:Gaseous Form targets:Finn",
		"/cast who:Dummy spell:Sleep targets:Finn")
	c.under("Finn", "unconscious", "Sleep", "Gaseous Form")
	c.Do("/damage who:Finn amount:20")
	c.under("Finn", "unconscious")
	c.under("Wyn")
	for _, drop := range []string{"/damage who:Other amount:1000", "/hp who:Other value:0"} {
		c.Do("/hp who:Other value:5", "/cast who:Wyn spell:Gaseous Form targets:Other free:true", drop)
		c.under("Other")
		c.under("Wyn")
	}
}

func TestColorSpraySaysThatItSparesTheBlind(t *testing.T) {
	c := newCasting(t, "/hp who:Dummy value:5", "/hp who:Other value:18")
	c.Says("/cast who:Wyn spell:Color Spray targets:Other", "!not affected")
	c.Do("/undo", "/condition add who:Dummy name:blinded")
	c.Says("/cast who:Wyn spell:Color Spray targets:Dummy, Other", "not affected")
	c.under("Dummy", "blinded")
	c.under("Other", "blinded", "Color Spray")
}

func TestAnimalFriendshipSaysThatItSparesTheDeaf(t *testing.T) {
	c := newCasting(t, "/monster edit who:Dummy int:2", "/monster edit who:Other int:2",
		"/condition add who:Dummy name:deafened")
	c.Says("/cast who:Wyn spell:Animal Friendship level:2 targets:Dummy, Other", "not affected")
	c.under("Dummy", "deafened")
	c.under("Other", "charmed", "Animal Friendship")
}

func TestConjureAnimalsGrowsToTheLastSlot(t *testing.T) {
	newCasting(t).Says("/cast who:Wyn spell:Conjure Animals level:9", "Wolf 1 to Wolf 32")
}

func TestChillTouchIsNamedOnceOnTheUndead(t *testing.T) {
	c := newCasting(t, "/monster spawn name:zombie")
	c.Says("/cast who:Wyn spell:Chill Touch targets:Zombie roll:19", "Chill Touch, for 1 round.", "!for 1 round.\n✨")
}
