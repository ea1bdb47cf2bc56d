package bestiary_test

import (
	"testing"

	"gambeson/internal/rules"
)

func TestSRDAnAuraOpensAMultiattackOnAMap(t *testing.T) {
	const multiattack = "/attack attacker:It target:Pim with:Multiattack"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Adult Red Dragon": onField("H5", multiattack+" => Frightful Presence; Pim fails; !It fails; Claw"),
		"Nalfeshnee":       onField("G5", multiattack+" => Horror Nimbus; Pim fails; Claw"),
	})
}

func TestSRDMagicInABite(t *testing.T) {
	const bite = "/attack attacker:It target:Pal roll:19"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Cockatrice": {"/monster spawn as:Pal name:Imp", befriend, bite + " => resistant; Magic Resistance", "$next",
			"$next", "$next => Magic Resistance"},
	})
}

func TestSRDGripsAndSenses(t *testing.T) {
	tendrils := []string{"/monster spawn name:Goblin count:6", "/encounter join who:Goblin initiative:1"}
	for _, number := range "123456" {
		tendrils = append(tendrils, "/attack attacker:It with:Tendril roll:19 target:Goblin "+string(number)+" => grappled")
	}
	playSRD(t, rules.Edition2014, map[string][]string{
		"Roper": append(tendrils, "$hitTendril => refused; in its grip"),
		"Ancient Brass Dragon": {showIt + "Blindsight", itUses + "Change Shape choice:Wolf",
			showIt + "Legendary Resistance; !Blindsight"},
		"Couatl": {itUses + "Change Shape choice:Wolf", showIt + "Truesight"},
		"Dryad":  onField("F5", itUses+"Tree Stride at:O5 => teleported 50 ft", "/move who:It to:P5 => 15 ft left"),
	})
}

func TestSRDAnImmunityStopsOnlyWhatHangsOnIt(t *testing.T) {
	const bones, onPal = "/monster spawn as:Pal name:Skeleton", "/use who:It targets:Pal free:true ability:"
	const show = "/monster show who:Pal => "
	playSRD(t, rules.Edition2014, map[string][]string{
		"Androsphinx": {"/feature add who:Pim name:Aura of Courage", "$useFirst Roar", "$useSecond Roar",
			"$pim => deafened; !frightened; !paralysed"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Rakshasa": {"/feature add who:Pim name:Aura of Courage", "$useBaleful Command",
			"$pim => incapacitated; !frightened"},
		"Kraken": {bones, "$next", onPal + "Toxic Ink", show + "Toxic Ink (blinded, 1 round)"},
		"Ghost": {"/feature add who:Pim name:Turn Undead", "/use who:Pim ability:Turn Undead targets:It free:true",
			showIt + "Turn Undead (incapacitated)"},
	})
}

func TestSRDInsideAnother(t *testing.T) {
	for _, edition := range rules.Editions {
		playSRD(t, edition, map[string][]string{
			"Gelatinous Cube": {seatFriend, "$useEngulf", "/cast who:Ode spell:Fire Bolt targets:Pim => refused; total cover",
				rescuePim + " roll:20 => acid", "$pim => !restrained"},
			"Ghost": {second, seated, "$usePossession", "/cast who:Ada spell:Dispel Evil and Good",
				"/cast who:Ada spell:Dispel Evil and Good targets:Pim", "$pim => !incapacitated", showIt + "!Possessing"},
		})
	}
}

func TestAWeaponTraitReachesAWeaponThatIsNotInTheBlock(t *testing.T) {
	const sword, staff = "/weapon add who:It name:longsword", "/weapon add who:It name:quarterstaff"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Salamander": {sword, staff, "$hitLongsword => Heated Weapons", "$hitQuarterstaff => !fire",
			"$hitSpear => !Heated Weapons"},
		"Deva":    {sword, "$hitLongsword => radiant", "$hitMace => !Angelic Weapons"},
		"Erinyes": {staff, "$hitQuarterstaff => poison"},
	})
}

func TestAGiantThrowsWithStrength(t *testing.T) {
	const ray = "/cast who:Pim spell:Ray of Enfeeblement targets:It roll:19 free:true"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Hill Giant": {"$hitRock => Hit for 11", ray, "$hitRock => Hit for 5"},
		"Scout":      {"$hitLongbow => Hit for 4", ray, "$hitLongbow => Hit for 4"},
	})
}
