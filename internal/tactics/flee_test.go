package tactics_test

import "testing"

func TestWhatMagicDrivesAwayRuns(t *testing.T) {
	for _, c := range []struct {
		edition, monster, use string
		feet                  int
	}{
		{"2014", "Zombie", "/use who:Odo ability:Turn Undead", 5 + 40}, // it dashes
		{"2024", "Zombie", "/use who:Odo ability:Turn Undead", 5 + 20}, // incapacitated, it cannot
		{"2014", "Bandit", "/cast who:Odo spell:Fear targets:Bandit free:true", 5 + 60},
		{"2024", "Bandit", "/cast who:Odo spell:Command choice:flee targets:Bandit", 5 + 60},
	} {
		script := []string{"/rules set edition:" + c.edition, "/character create hp:30 wis:18 class:cleric 3 name:Odo",
			"/monster spawn name:" + c.monster}
		table := position(t, script, "Odo B10", c.monster+" C10")
		table.Do(":dice 1", c.use, "/encounter next")
		p := playTurn(t, table)
		table.Do("/encounter next")
		if got := p.feet("Odo", c.monster); got != c.feet || p.deeds != nil {
			t.Errorf("%s %s: it did %q and is %d ft off, want %d", c.edition, c.use, p.deeds, got, c.feet)
		}
	}
}

func TestADominatedBeastLeavesItsMastersFriendsAlone(t *testing.T) {
	script := []string{"/character create hp:30 wis:18 class:druid 15 name:Odo", "/character create hp:30 name:Bo",
		"/monster spawn name:Wolf"}
	for _, spell := range []string{"Dominate Beast", "Dominate Monster"} {
		table := position(t, script, "Odo B10", "Wolf C10", "Bo D10")
		table.Do(":dice 1", "/cast who:Odo spell:"+spell+" targets:Wolf", "/encounter next")
		if p := playTurn(t, table); p.deeds != nil {
			t.Errorf("under %s it did %q, and should do nothing", spell, p.deeds)
		}
	}
}
