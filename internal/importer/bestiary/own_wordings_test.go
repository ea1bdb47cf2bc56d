package bestiary_test

import (
	"testing"

	"gambeson/internal/rules"
)

// These play the traits and actions that have a wording of their own.

const (
	friend   = "/monster spawn as:Pal name:Wolf"
	befriend = "/encounter join who:Pal initiative:1"
	atPal    = "/attack attacker:It target:Pal roll:19 with:"
	saves    = ":dice 2 19"
)

func TestSRDMonstersThatWoundsMultiply(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Black Pudding": {"/damage who:It amount:5 => !splits", "/damage who:It amount:5 slashing => splits",
			"/monster show who:It 2 => Medium; 40/40", "/undo", "/monster show who:It => Large; 80/85",
			"/damage who:It amount:1 lightning", "/damage who:It amount:1 lightning => splits",
			"/damage who:It amount:1 lightning => !splits"},
		"Ochre Jelly": {"/hp who:It value:9", "/damage who:It amount:5 slashing => !splits"},
		"Hydra": {"/damage who:It amount:15 => !head", "/damage who:It amount:10 => leaves 4",
			"/damage who:It amount:30 => !head", "$hitMultiattack => of 4 hit", "$next => has 6; healed for 20",
			"/damage who:It amount:25 fire => leaves 5", "$next", "$next => stopped by fire"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Black Pudding": {"/damage who:It amount:10 => !splits", "/damage who:It amount:30 => splits"},
		"Hydra":         {"/damage who:It amount:25", "$next => has 6; healed for 20"},
		"Troll": {"/damage who:It amount:15 slashing", "/damage who:It amount:35 => !exhaustion",
			"$next => exhaustion; Troll Limb"},
	})
}

func TestSRDHolds(t *testing.T) {
	const hurt = "/damage who:It amount:11"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Cloaker": {hurt + " => takes 11", "$hitBite mode:advantage => blinded",
			hurt + " => takes 5; 6 damage"},
		"Rug of Smothering": {"$hitSmother", hurt + " => takes 5; Damage Transfer"},
		"Constrictor Snake": {friend, "$hitConstrict", atPal + "Constrict => refused; in its grip"},
		"Stirge":            {"$hitBlood Drain", "$next", "$next => 5 damage", "$hitBlood Drain => refused"},
		"Mimic": {"$hitPseudopod => !grappled", "/use who:It ability:Shapechanger choice:object",
			"$hitPseudopod => grappled", "/use who:Pim ability:Escape => disadvantage"},
		"Purple Worm": {friend, "$hitMultiattack => Swallowed; 1 more attack held back, since Pim has total cover",
			"/attack attacker:Pal target:Pim => refused; total cover",
			"$next", "$back damage:30 roll:19", "$next => DC 21 CON; Pim falls prone"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Cloaker": {"$hitAttach", hurt + " => takes 5; Damage Transfer; !6 damage"},
	})
}

func TestSRDMultiattacksThatDoMore(t *testing.T) {
	const all = "/attack attacker:It target:Pim with:Multiattack"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Adult Red Dragon": {saves, all + " => Frightful Presence; DC 19 WIS save; Pim saves", "$next", "$next",
			all + " => !WIS save"},
		"Shambling Mound": {all + " => !Engulf", saves, all + " => grappled; Engulf"},
		"Violet Fungus":   {all + " => of 2 hit", ":dice 4 2", all + " => of 4 hit"},
	})
}

func TestSRDReactionsAndAuras(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Stone Giant": {saves, "$back damage:9 bludgeoning ranged:true roll:19", ":press Rock Catching => Missed"},
		"Knight": {friend, befriend, "/use who:It ability:Leadership targets:Pal",
			"/attack attacker:Pal target:Pim => Leadership"},
		"Marilith": {"$back damage:1 roll:19", ":press Parry", "$next", "$back damage:1 roll:19",
			":press Parry => Miss"},
		"Wolf": {"/use who:It ability:Search => advantage (Keen Hearing and Smell)"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Pirate Captain": {saves, "$back damage:9 roll:18", ":press Riposte => Missed; Rapier; Pim takes"},
		"Goblin Boss":    {friend, befriend, "$back damage:3 roll:19", ":press Redirect Attack => Pim → Pal"},
	})
}

func TestSRDSongsAndDurations(t *testing.T) {
	song := []string{"$useLuring Song => charmed", saves, "$next", "$next => Pim saves", ":dice 2 2",
		"$useLuring Song free:true => refused; immune"}
	playSRD(t, rules.Edition2024, map[string][]string{"Harpy": song})
	playSRD(t, rules.Edition2014, map[string][]string{
		"Harpy":         song,
		"Homunculus":    {":dice 7 2", "$hitBite => for 7 minutes"},
		"Bearded Devil": {"$hitGlaive", "$hitGlaive => !CON save", "$next", "$pim => 186/200"},
	})
}

func TestSRDShapes(t *testing.T) {
	const shift, show = "/use who:It ability:Shape", "/monster show who:It => "
	playSRD(t, rules.Edition2014, map[string][]string{
		"Imp":                 {shift + "changer choice:spider", show + "climb 20 ft; !fly"},
		"Werebear, Bear Form": {show + "Large"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Werebear": {shift + "-Shift choice:bear", show + "Large; 40 ft, climb 30 ft",
			"$hitHandaxe => refused; humanoid or hybrid form", "$hitRend",
			shift + "-Shift choice:true form", show + "!Large; !climb", "$hitHandaxe",
			"$hitRend => refused; bear or hybrid"},
		"Weretiger": {shift + "-Shift choice:tiger", show + "Large; 40 ft"},
		"Vampire": {shift + "-Shift choice:mist", "/damage who:It amount:10 fire => takes 5",
			"$hitGrave Strike => refused"},
	})
}
