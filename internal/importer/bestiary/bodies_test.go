package bestiary_test

import (
	"testing"

	"gambeson/internal/rules"
)

const (
	itAtE5  = "/map place who:It at:E5"
	pimAway = "/map place who:Pim at:A20"
	pimAt   = "/map place who:Pim at:"
)

func TestSRDTheSwallowedAreInside(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Kraken": {field, pimAway, itAtE5, pimAt + "L5", "$hitTentacle", "$useSwallow", "/move who:It to:B9",
			"$back damage:1 roll:20 => From 5 ft"},
		"Behir": {second, seated, "$useConstrict", "$useSwallow",
			"/attack attacker:Pim target:Ada to-hit:0 damage:1 => refused; total cover"},
		"Gelatinous Cube": {second, seated, field, pimAway, "/map place who:Ada at:A1", itAtE5, pimAt + "G5",
			"/map place who:Ada at:D5", "$useEngulf",
			"/use who:Ada ability:Rescue targets:Pim roll:20 => Pim: comes out, to E4"},
	})
	playSRD(t, rules.Edition2014, map[string][]string{
		"Ghost": {field, pimAway, itAtE5, pimAt + "F5", "$usePossession", "/move who:Pim to:J5",
			itUses + "Leave the Body => It: comes out, to J4"},
		"Shambling Mound": {second, seated, "$hitMultiattack => blinded",
			atAda + "Multiattack => grappled; !Ada: Engulf"},
	})
}

func TestSRDBodiesThatAreMet(t *testing.T) {
	corridor := []string{field, pimAway, itAtE5, pimAt + "H5", "/map paint as:wall squares:G1:J4, G6:J20"}
	for _, edition := range rules.Editions {
		playSRD(t, edition, map[string][]string{
			"Fire Elemental": append(corridor, "/move who:It to:K5 => Fire Form", "$pim => 198/200"),
			"Swarm of Rats": {field, pimAway, itAtE5, pimAt + "F5", "/map paint as:wall squares:A4:T4, A6:T6", "$next",
				"/move who:Pim to:D5 => to D5"},
			"Troll": {field, pimAway, itAtE5, pimAt + "P5", "/hp who:It value:0",
				"/cast who:Pim spell:Fireball at:E5 => fire; !nobody", "$next", "$next", showIt + "defeated"},
			"Mimic":        {"$useAdhesive => refused; object form"},
			"Rust Monster": {"/weapon add who:Pim name:Dagger", "$useAntennae choice:weapon => Dagger is at −1"},
			"Couatl":       {"/cast who:Pim spell:Detect Thoughts targets:It => nothing to It (Shielded Mind)"},
			"Tyrannosaurus Rex": {second, seated, "$hitBite",
				atAda + "Multiattack => Tail"},
		})
	}
	playSRD(t, rules.Edition2014, map[string][]string{
		"Azer": {"/use who:Pim ability:Grapple targets:It => Heated Body", "$pim => 198/200"},
		"Cloaker": {itUses + "Phantasms", ":dice 90 2",
			"/cast who:Pim spell:Sacred Flame targets:It => nothing to It (Phantasms); 2 left"},
		"Gibbering Mouther": {field, pimAway, itAtE5, "/character edit who:Pim fly:30",
			pimAt + "F5 height:10", "/condition add who:It name:blinded", "$next => !save"},
	})
}

func TestSRDSightOfEachOther(t *testing.T) {
	const unseen = "/condition add name:invisible who:"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Basilisk": {"/condition add name:blinded who:It", "$usePetrifying Gaze => refused; not seen"},
		"Medusa":   {unseen + "Pim", "$usePetrifying Gaze => refused; not seen"},
		"Ghost":    {unseen + "It", "$useHorrifying Visage => refused; cannot see It"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Chain Devil":  {unseen + "Pim", "$useUnnerving Gaze => refused; not seen"},
		"Doppelganger": {unseen + "It", "$useUnsettling Visage => refused; cannot see It"},
	})
}

func TestSRDOneDoseAtATime(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Adult Gold Dragon": {"/cast who:It spell:Guiding Bolt targets:Pim roll:19", "$useWeakening Breath => fails"},
		"Harpy":             {saves, "$useLuring Song => Immune", "$useLuring Song => refused; immune"},
		"Cockatrice": {"$hitPetrifying Bite", "$next", "$next", "$hitPetrifying Bite", saves, "$next", "$next",
			"$pim => petrified; !restrained"},
		"Ice Devil": {"$hitIce Spear", "$hitIce Spear (thrown)", "$pim => 20 ft"},
		"Horned Devil": {"$useInfernal Tail", "/heal who:Pim amount:10 temporary:true", "$next",
			"$pim => 186/200 +10", "$useInfernal Tail => !for 1 minute"},
	})
	playSRD(t, rules.Edition2014, map[string][]string{
		"Tarrasque": {"$useFrightful Presence", "$useFrightful Presence => !disadvantage (", "$next",
			"$next => disadvantage (Frightful Presence)"},
		"Harpy": {"/monster spawn name:Harpy as:Sister", "$useLuring Song",
			"/use who:Sister ability:Luring Song targets:Pim => does nothing"},
		"Night Hag": {"/cast who:It spell:Plane Shift targets:Pim => refused; user alone"},
	})
}

func TestSRDBetweenTurnsAndOnTheMove(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Vampire": {"$hitGrave Strike => grappled", "$next", "$useBeguile choice:grovel => falls prone",
			itUses + "Shape-Shift choice:mist => Ended: grappled"},
		"Adult Blue Dragon": {"$next", "/cast who:Pim spell:Silence targets:It",
			"$useSonic Boom => refused; cannot cast spells"},
		"Unicorn": {field, pimAway, itAtE5, pimAt + "K5", "$next", "$useCharging Horn => moves 20 ft",
			"/move who:It to:I10 => refused"},
		"Tough Boss": {field, pimAway, itAtE5, pimAt + "F5", "$hitMultiattack => 2 of 2 hit; to H5"},
	})
	playSRD(t, rules.Edition2014, map[string][]string{
		"Vampire, Vampire Form": {"$next", "$useUnarmed Strike choice:grapple roll:19 => legendary; grappled"},
	})
}

func TestSRDSwarmIsNoShape(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Swarm of Rats": {"/cast who:Pim spell:Polymorph choice:Swarm of Rats => refused; not one creature"},
	})
}

func TestSRDTrollThatIsDustIsNotSaidToRise(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Troll": {"/hp who:It value:5", "/cast who:Pim spell:Disintegrate targets:It free:true => dust; !rises"},
	})
}

func TestSRDGrips(t *testing.T) {
	const sister = "/monster spawn as:Sister name:"
	for _, edition := range rules.Editions {
		playSRD(t, edition, map[string][]string{
			"Gelatinous Cube": {field, pimAway, itAtE5, pimAt + "I5", "$useEngulf => moves 10 ft to G5",
				"/move who:Pim to:M5 => refused; inside It"},
			"Water Elemental": {second, seated, field, pimAway, "/map place who:Ada at:A1", itAtE5, pimAt + "G5",
				"/map place who:Ada at:D5", "$useWhelm", "/use who:Ada ability:Rescue targets:Pim roll:20 => Ended"},
		})
	}
	playSRD(t, rules.Edition2014, map[string][]string{
		"Cloaker": {field, pimAway, itAtE5, pimAt + "G5", "$hitBite mode:advantage => blinded", "/move who:It to:A1",
			"$pim => !blinded"},
		"Stirge": {sister + "Stirge", "/encounter join who:Sister initiative:5", "$hitBlood Drain",
			"/attack attacker:Sister target:Pim roll:19", "$next", "$next", "$pim => 185/200"},
		"Mimic": {itUses + "Shapechanger", "/use who:Pim ability:Shove targets:It => Pim: Adhesive"},
		"Kraken": {field, pimAway, itAtE5, pimAt + "I5", "/map paint as:wall squares:N1:N20", "$hitTentacle",
			"$useFling => pushed 20 ft; bludgeoning", "$pim => 180/200"},
	})
}

func TestSRDActionsAndTheirButtons(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Rust Monster": {"$hitMultiattack", ":press Antennae: It => Antennae"},
		"Werebear":     {itUses + "Shape-Shift choice:bear", "$hitMultiattack => Rend; !Handaxe"},
		"Vampire":      {"$next", "/cast who:It spell:Command targets:Pim => Beguile"},
		"Pit Fiend": {"/cast who:It spell:Fireball targets:Pim", "$next", "$next",
			"/cast who:It spell:Fireball targets:Pim => refused; recharged"},
		"Balor":           {"/hp who:It value:0", "$useDeath Throes => !reaction"},
		"Sphinx of Valor": {itUses + "Roar => refused; First Roar"},
		"Gold Dragon Wyrmling": {"$useWeakening Breath",
			"/cast who:Pim spell:Fireball targets:It => Weakening Breath"},
	})
	playSRD(t, rules.Edition2014, map[string][]string{
		"Djinni":      {"/cast who:It spell:Conjure Elemental choice:Earth Elemental => refused; Air Elemental"},
		"Stone Golem": {"/condition add name:invisible who:Pim", "$useSlow => refused; not seen"},
		"Dryad":       {"$useFey Charm", saves, "$hitClub => Immune", "$useFey Charm => refused; immune"},
		"Archmage":    {"/monster show who:It => Prepared"},
		"Harpy": {"/feature add who:Pim name:Fey Ancestry", "$useLuring Song",
			"/damage who:Pim amount:1 => advantage (Fey Ancestry)"},
	})
}

func TestSRDInSunlight(t *testing.T) {
	const sun, hindered = "/condition add who:It name:sunlit", "/check who:It what:str => disadvantage (Sunlight"
	playSRD(t, rules.Edition2024, map[string][]string{
		"Vampire": {field, pimAway, itAtE5, pimAt + "F5", "$next", "/cast who:Pim spell:Daylight at:E5",
			"$next => 20 radiant", "$hitGrave Strike => Disadvantage"},
		"Wight":  {"/check who:It what:str => !disadvantage", sun, hindered},
		"Shadow": {sun, "/save targets:It ability:dex dc:5 => disadvantage (Sunlight"},
	})
	playSRD(t, rules.Edition2014, map[string][]string{
		"Vampire Spawn": {sun, "/hp who:It value:50", "$next", "$next", showIt + "30/82", "$hitClaws => Disadvantage"},
		"Kobold":        {sun, "$hitDagger => Disadvantage", "/check who:It what:str => !disadvantage"},
		"Shadow":        {sun, hindered},
	})
}
