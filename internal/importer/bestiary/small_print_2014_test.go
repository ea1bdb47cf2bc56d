package bestiary_test

import (
	"slices"
	"strings"
	"testing"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

const (
	seatFriend = "/character create name:Ode hp:50"
	rescuePim  = "/use who:Ode ability:Rescue targets:Pim"
	showIt     = "/monster show who:It => "
	itUses     = "/use who:It ability:"
)

func TestSRDAnotherEndsItWithAnAction(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Couatl": {seatFriend, "$hitBite", rescuePim, "$pim => poisoned; !unconscious",
			rescuePim + " => refused"},
		"Brass Dragon Wyrmling": {seatFriend, "$useSleep Breath", rescuePim, "$pim => !unconscious"},
		"Fire Elemental": {"$hitTouch", "$useFire Form", "$next => 189/200", "/use who:Pim ability:Escape",
			"$pim => !On Fire"},
		"Bearded Devil": {seatFriend, "$hitGlaive", "$hitGlaive", rescuePim + " roll:11 => Medicine; !Ended",
			rescuePim + " roll:12", "$pim => !Glaive"},
		"Water Elemental": {seatFriend, "$useWhelm", rescuePim + " roll:14", "$pim => !grappled"},
		"Crocodile":       {seatFriend, "$hitBite", rescuePim + " => refused"},
		"Shambling Mound": {"$hitMultiattack => Engulf", "/use who:Pim ability:Escape roll:20", "$pim => !blinded"},
	})
}

func TestSRDWhatRidesOnAPoison(t *testing.T) {
	const proof = "/feature add who:Pim name:Purity of Body"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Drow": {"$hitHand Crossbow => unconscious", "/cast who:Pim spell:Lesser Restoration choice:poisoned",
			"$pim => !unconscious", proof, "$hitHand Crossbow", "$pim => !unconscious"},
		"Chuul": {proof, "$hitPincer", "$useTentacles", "$pim => !paralysed"},
	})
}

func TestSRDCorrosion(t *testing.T) {
	const sword, swing = "/weapon add who:Pim name:Dagger", "/attack attacker:Pim target:It with:Dagger roll:19"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Black Pudding": {"/armour set who:Pim armour:studded-leather", "$hitPseudopod => −1",
			"/attack attacker:It target:Pim with:Pseudopod roll:6 => Hit; destroyed", "$pim => No armour"},
		"Gray Ooze": {"/armour set who:Pim armour:leather", "$hitPseudopod => !Corrosion",
			"/armour set who:Pim armour:plate magic:1", "$hitPseudopod => !Corrosion",
			sword, swing + " => 2 damage", swing + " => 1 damage", swing, swing, swing + " => destroyed",
			swing + " => refused"},
		"Rust Monster": {"/armour set who:Pim armour:none shield:steel", "$useAntennae choice:shield => −1",
			"$useAntennae choice:shield => destroyed"},
	})
}

func TestSRDSmallPrintOf2014(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Oni":     {itUses + "Change Shape choice:small humanoid", "$hitGlaive => 6 damage"},
		"Dryad":   {"$hitClub => 2 damage", "/cast who:It spell:Shillelagh", "$hitClub => + 6 = 25; 6 damage"},
		"Duergar": {itUses + "Enlarge", "$hitWar Pick => 6 damage", "$hitWar Pick (enlarged) => 6 damage"},
		"Deva": {itUses + "Healing Touch => refused", itUses + "Change Shape choice:Wolf",
			showIt + "celestial; CON 18; Mace; Bite", "/damage who:It amount:10 radiant => 5 damage"},
		"Androsphinx": {"$useSecond Roar => refused", "$useFirst Roar", "$useFirst Roar => refused", "$useSecond Roar"},
		"Basilisk": {"$next", "$usePetrifying Gaze", "$next", "$pim => restrained; !petrified", "$next", "$next",
			"$pim => petrified"},
		"Bat": {"/condition add who:Pim name:invisible", "$hitBite => !Disadvantage",
			"/condition add who:It name:deafened", "$hitBite => Disadvantage"},
		"Ghost": {itUses + "Etherealness", "$back damage:9 roll:19 => Missed", "$hitWithering Touch => refused",
			itUses + "Etherealness", "$hitWithering Touch"},
		"Ankheg": {"$back damage:1 roll:11 => Missed", "/condition add who:It name:prone",
			"$back damage:1 roll:11 => Hit"},
		"Vrock":   {"/use who:It ability:Stunning Screech targets:Pim", "$pim => stunned", showIt + "Demon"},
		"Mimic":   {"$useAdhesive => refused; object form"},
		"Efreeti": {"/cast who:It spell:Conjure Elemental => refused; Fire Elemental"}, // which this bestiary lacks
		"Treant": {itUses + "Animate Trees => Animated Tree 2", "/hp who:It value:0",
			"/monster list => !Animated Tree"},
		"Clay Golem": {"/hp who:It value:60", ":dice 6 2", "$next", "$next => goes berserk", "$next",
			"$next => nearest; !1d6", "/hp who:It value:133", "$next", "$next => Ended: Berserk"},
	})
}

func TestSRDAWerewolfTakesItsOwnForms(t *testing.T) {
	var blocks []string
	for _, m := range slices.DeleteFunc(slices.Clone(tabletest.SRD(t, rules.Edition2014)),
		func(m statblock.Monster) bool { return !strings.HasPrefix(m.Name, "Werewolf") }) {
		blocks = append(blocks, m.Source)
	}
	const shift = itUses + "Shapechanger choice:"
	play(t, duel(t, rules.Edition2014, strings.Join(blocks, "\n\n"), "Werewolf, Human Form"), []string{
		"$hitBite => refused", shift + "wolf => (wolf); Wolf Form; !For another", "$hitBite => Lycanthropy",
		shift + "Ogre => refused", shift + "true form", "$hitBite => refused",
	})
}

func TestSRDSmallPrintOnAMap(t *testing.T) {
	onMap := func(pim string, lines ...string) []string {
		return append([]string{"/map use name:26x26 fog:false", "/map place who:Pim at:Z26", "/map place who:It at:E5",
			"/map place who:Pim at:" + pim}, lines...)
	}
	playSRD(t, rules.Edition2014, map[string][]string{
		"Djinni": onMap("K5", itUses+"Create Whirlwind at:M5", "$next", "/move who:Pim to:M5 => restrained", "$next",
			itUses+"Create Whirlwind at:M10 => to M10"),
		"Harpy":           onMap("K5", "$useLuring Song", "$next => Pim moves"),
		"Gelatinous Cube": onMap("P5", "$useEngulf => refused"),
		"Kraken":          onMap("I6", "$hitTentacle", "$useFling => pushed"),
		"Gnoll":           onMap("M5", "/hp who:Pim value:1", "$hitLongbow => !Rampage"),
		"Ice Devil":       onMap("K5", itUses+"Wall of Ice at:K5 choice:dome => 10 ft ring; !Pim fails"),
		"Sprite":          {"/feature add who:Pim name:Inscrutable", "$useHeart Sight => does nothing to Pim (Inscrutable)"},
		"Mummy Lord": onMap("K5", "/map paint squares:H1:H26 as:wall", "$next",
			itUses+"Channel Negative Energy free:true => Pim: Channel Negative Energy",
			itUses+"Whirlwind of Sand => 60 ft", "/damage who:It amount:10 fire => takes 0 damage",
			"/move who:It to:E17 => moves 60 ft", "/damage who:It amount:10 fire => takes 20 damage"),
	})
}

func TestSRDATrollThatIsKilledOutrightIsNotSaidToRise(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Troll": {"/damage who:It amount:900 => rises again", "/hp who:It value:50",
			"/cast who:Pim spell:Power Word Kill targets:It free:true => defeated; !rises again"},
	})
}

func TestSRDRustSparesWood(t *testing.T) {
	const staff, swing = "/weapon add who:Pim name:Quarterstaff", "/attack attacker:Pim target:It roll:19 with:"
	const dagger = "/weapon add who:Pim name:Dagger"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Rust Monster": {staff, swing + "Quarterstaff => Hit; !Corrosion", "$useAntennae choice:weapon => !Corrosion",
			dagger, swing + "Dagger => Dagger is at −1"},
		"Black Pudding": {staff, swing + "Quarterstaff => Quarterstaff is at −1"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Rust Monster": {staff, swing + "Quarterstaff", "$useAntennae choice:weapon => !Corrosion",
			dagger, swing + "Dagger", "$useAntennae choice:weapon => Dagger is at −1"},
	})
}

func TestSRDEndingsLeftToTheGM(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Bearded Devil": {"$next => !end its fear", "$next => !end its fear", "/condition add who:It name:frightened",
			"$next", "$next => end its fear"},
		"Vampire, Vampire Form": {"$useCharm", "/condition remove who:Pim name:Charm => !put back any Charm", "$useCharm",
			"/damage who:It amount:500 => put back any Charm"},
	})
}
