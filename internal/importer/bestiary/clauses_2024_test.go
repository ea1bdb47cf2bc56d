package bestiary_test

import (
	"slices"
	"testing"

	"gambeson/internal/rules"
)

// These play the odd clauses of the monsters of 2024.

const (
	itself  = "/monster show who:It => "
	useOwn  = "/use who:It ability:"
	blindIt = "/condition add who:It name:blinded"
)

// onField has It at E5 of a blank map and Pim on some square, before the lines.
func onField(square string, lines ...string) []string {
	return slices.Concat([]string{"/map use name:26x26 fog:false", "/map place who:Pim at:Y25",
		"/map place who:It at:E5", "/map place who:Pim at:" + square}, lines)
}

func TestSRDActionsNeedSightAndBorrowChoices(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Mummy Lord": {"$useDread Command choice:grovel", "$next => Pim falls prone", blindIt,
			"$useDreadful Glare => refused; not seen", "$useGlare => refused; not seen"},
		"Vampire": {"$useBeguile", "/amend with:Counterspell who:Pim => refused",
			blindIt, "$useBeguile free:true => refused; not seen",
			useOwn + "Shape-Shift choice:mist", "/cast who:It spell:Charm Person targets:Pim => refused"},
		"Adult Gold Dragon": {"$useBanish => demiplane; !does nothing"},
	})
	playSRD(t, rules.Edition2014, map[string][]string{
		"Knight": {blindIt, "$back damage:1 roll:18 => !Parry"},
	})
}

func TestSRDMultiattacksThatSwapOrRepeat(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Lion":               {"$hitMultiattack (Rend, Roar) => 5 damage; DC 11 WIS save; frightened"},
		"Young Brass Dragon": {"$hitMultiattack (Rend, Sleep Breath) => Hit for 8; part of this Multiattack"},
		"Sphinx of Valor":    {"$hitMultiattack => First Roar; !Second Roar"},
		"Planetar":           {"$hitMultiattack => Holy Burst twice"},
		"Clay Golem": {"$hitMultiattack (3 Slam) => refused; Hasten", useOwn + "Hasten",
			"$hitMultiattack (3 Slam) => 3 of 3"},
	})
}

func TestSRDHoldsEndAsWritten(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Giant Toad": {"$hitBite", "$useSwallow", "$next => 6 acid", "$next => !acid",
			"/condition add who:It name:unconscious", "$pim => Swallowed", "/hp who:It value:0", "$pim => !Swallowed"},
		"Giant Frog": {"/character edit who:Pim size:small", "$hitBite", "$useSwallow", "$next => !acid",
			"$next => !acid", "$next => 4 acid; Pim falls prone"},
		"Erinyes": {friend, befriend, "$useEntangling Rope", useOwn + "Entangling Rope targets:Pal",
			"$pim => !restrained", "$useEntangling Rope", useOwn + "Release the Rope", "$pim => !restrained"},
		"Ghost": {"$usePossession", "$back damage:1 => refused; total cover", "/hp who:Pim value:0",
			itself + "!Possessing", "$pim => Immune to Possession"},
		"Water Elemental": {"/monster spawn as:Big name:Ogre", "/encounter join who:Big initiative:1",
			useOwn + "Whelm targets:Big, Pim", "/monster show who:Big => grappled", "$pim => !grappled"},
		"Otyugh": {"$hitTentacle", useOwn + "Tentacle Slam => Pim fails"},
		"Cloaker": {"$hitAttach", friend, "/use who:Pim ability:Escape => Athletics",
			"/use who:Pal ability:Rescue targets:Pim => Athletics"},
		"Kraken":            {"$useFling => refused; in its grip"},
		"Ettercap":          {"$useReel => refused", "$useWeb Strand", "$useReel => 25 ft"},
		"Invisible Stalker": {"$useVortex", "/cast who:Pim spell:Fire Bolt targets:It => refused; Vortex"},
		"Tarrasque":         {"$hitBite", "/cast who:Pim spell:Misty Step => does nothing to Pim"},
	})
}

func TestSRDCursesCharmsAndWards(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Werewolf": {useOwn + "Shape-Shift choice:wolf", saves, "$hitBite => Pim saves", "$hitBite => !CON save"},
		"Wererat": {useOwn + "Shape-Shift choice:rat", "$hitBite => Curse", "/damage who:Pim amount:199",
			"$pim => 10/200"},
		"Brass Dragon Wyrmling": {friend, "$useSleep Breath", "$next", "$next => unconscious",
			"/use who:Pal ability:Rescue targets:Pim", "$pim => !unconscious"},
		"Aboleth": {"$useDominate Mind", "/condition add who:It name:unconscious", "$pim => charmed"},
		"Dryad": {friend, "/cast who:It spell:Charm Monster targets:Pim",
			"/cast who:It spell:Charm Monster targets:Pal", "$pim => !charmed"},
		"Unicorn":           {"/cast who:It spell:Cure Wounds targets:It => refused; another creature"},
		"Shield Guardian":   {"$useBound", "/damage who:Pim amount:11 => Pim takes 5; 6 damage"},
		"Nightmare":         {"$useConfer Fire Resistance", "/damage who:Pim amount:10 fire => takes 5"},
		"Gibbering Mouther": {"$next", "$useGibbering", "$back damage:1 => could not normally attack"},
		"Flesh Golem": {"/hp who:It value:20", ":dice 6 2", "$next", "$next => is berserk", ":dice 1 2", "$next",
			"$next => is berserk", "/hp who:It value:120", "$next", "$next => !is berserk"},
	})
}

func TestSRDClausesThatNeedAMap(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Barbed Devil":  onField("F5", "$next", "$next => !piercing", "$hitClaws", "$next", "$next => 2 piercing"),
		"Azer Sentinel": onField("F5", "$next", "$next", ":press Play its turn => !uses Fire Aura"),
		"Hobgoblin Captain": onField("J5", friend, befriend, "/map place who:Pal at:E7",
			"/save targets:Pal ability:dex dc:10 => advantage", "/map place who:Pal at:E8",
			"/save targets:Pal ability:dex dc:10 => !advantage", "/map place who:Pal at:E7", "/encounter end",
			"/monster show who:Pal => !Authority"),
		"Fire Elemental": onField("T5", "/map paint squares:A7:Z8 as:water", "/move who:It to:E10 => 2 cold"),
		"Roc": onField("I5", "$hitTalons", useOwn+"Swoop", "/move who:It to:E10 height:30",
			"$next => Pim falls 30 ft"),
		"Mummy Lord": onField("F5", "$back damage:1 roll:18", ":press Whirlwind of Sand => Missed",
			useOwn+"Blinding Sand at:G5 => teleported; Pim: blinded"),
		"Nalfeshnee": onField("H5", useOwn+"Horror Nimbus", "/map paint squares:G1:G26 as:wall", "$next", "$next",
			"$pim => !frightened"),
		"Giant Octopus": onField("G5", "$next", "$back damage:1 roll:19", useOwn+"Ink Cloud => 10 ft cube; 60 ft"),
		"Seahorse":      {useOwn + "Bubble Dash => 20 ft"},
		"Sea Hag":       onField("F5", "/cast who:It spell:Disguise Self", "$next => !WIS save"),
		"Harpy": onField("N5", useOwn+"Luring Song", "$next => Pim moves 30 ft", "/monster spawn name:Harpy",
			"/encounter join who:Harpy", "/map place who:Harpy at:A1",
			"/use who:Harpy ability:Luring Song => does nothing to Pim (Luring Song)"),
		"Ice Devil": onField("G5", "$hitIce Spear", "$next", "$back damage:1",
			"/move who:Pim to:G6 => refused; has acted"),
		"Triceratops": onField("M5", "/move who:It to:J5", "$hitGore => (charge)", "$hitGore => !(charge)"),
	})
}

func TestSRDOozesRustAndTreesOf2024(t *testing.T) {
	const arm, swing = "/weapon add who:Pim name:Longsword", "/attack attacker:Pim target:It with:Longsword roll:19"
	playSRD(t, rules.Edition2024, map[string][]string{
		"Gray Ooze": {arm, swing, swing + " => Corrosion"},
		"Rust Monster": {arm, swing, "$useReflexive Antennae choice:weapon => Corrosion",
			"$hitMultiattack => Antennae twice"},
		"Treant": {useOwn + "Animate Trees => Animated Tree 2"},
		"Succubus": {"/spell add who:Pim name:Counterspell", "/cast who:It spell:Dominate Person targets:Pim",
			"/amend with:Counterspell who:Pim => refused"},
		"Shambling Mound": onField("G5", "$useEngulf", "/move who:It to:E11 => 30 ft"),
	})
}
