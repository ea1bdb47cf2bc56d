package bestiary_test

import (
	"testing"

	"gambeson/internal/rules"
)

// These play the exceptions and the limits that single monsters have.

const (
	second = "/character create name:Ada class:cleric 9 hp:200"
	seated = "/encounter join who:Ada initiative:1"
	atAda  = "/attack attacker:It target:Ada roll:19 with:"
	onAda  = "/use who:It targets:Ada free:true ability:"
	cure   = "/cast who:Ada spell:Cure Wounds targets:Pim"
	potion = "/item add who:Pim name:Potion of Healing"
	drink  = "/use who:Pim ability:Potion of Healing"
	field  = "/map use name:20x20"
)

func TestSRDCharmsAndBreaths(t *testing.T) {
	const fiend = "/monster spawn as:Pal name:Skeleton"
	sight := []string{fiend, saves, "$useHeart Sight => Pim saves",
		"/use who:It ability:Heart Sight targets:Pal => fails; undead"}
	playSRD(t, rules.Edition2014, map[string][]string{
		"Succubus/Incubus": {second, seated, "$useCharm", "$pim => charmed", saves, onAda + "Charm", "$pim => charmed",
			"/undo", ":dice 2 2", onAda + "Charm", "$pim => !charmed; Immune to Charm"},
		"Sprite": sight,
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Vampire": {"/cast who:It spell:Charm Person targets:Pim", "$useBite => necrotic", "$pim => charmed",
			"$hitGrave Strike", "$pim => !charmed"},
		"Gold Dragon Wyrmling": {second, seated, "$useWeakening Breath",
			"/use who:It ability:Weakening Breath targets:Pim, Ada => affected already; Ada fails; !Pim fails"},
		"Sprite": sight,
	})
}

func TestSRDInfernalWounds(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Bearded Devil": {second, potion, "$hitGlaive", "/heal who:Pim amount:1 => only magical healing",
			"$pim => Glaive", cure, "$pim => !Glaive", "$hitGlaive", drink, "$pim => !Glaive"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Bearded Devil": {second, potion, "$hitInfernal Glaive => CON save", "$hitInfernal Glaive => !CON save",
			drink + " => only a spell's healing", "$pim => Infernal", cure, "$pim => !Infernal"},
	})
}

func TestSRDTurnDefiance(t *testing.T) {
	const turn = "/use who:Ada ability:Turn Undead free:true targets:"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Ghast": {second, seated, "/monster spawn as:Pal name:Ghoul", befriend, "/monster spawn as:Bones name:Skeleton",
			"/encounter join who:Bones initiative:2", field, "/map place who:It at:A1", "/map place who:Pal at:G1",
			"/map place who:Bones at:F2", "/map place who:Ada at:H2", turn + "Pal => Turn Defiance", "/undo",
			turn + "Bones => !Turn Defiance", "/map place who:Pal at:H1", turn + "Pal => !Turn Defiance"},
	})
}

func TestSRDMovesThatComeWithAnAction(t *testing.T) {
	const show = "/monster show who:It => "
	for _, edition := range rules.Editions {
		playSRD(t, edition, map[string][]string{
			"Bulette": {field, "/map place who:It at:C3", "/map place who:Pim at:E3", saves,
				"$useDeadly Leap => Pim saves; F3"},
			"Darkmantle": {field, "/map place who:It at:C3", "/map place who:Pim at:D3", "$hitCrush mode:advantage",
				"/move who:It to:B3 => refused", "/use who:It ability:Detach", "$pim => !Crush; !blinded",
				"/move who:It to:B3", "/move who:It to:C3", "$hitCrush", show + "Attached", ":dice 2 20",
				"/use who:Pim ability:Escape", show + "!Attached"},
		})
	}
	playSRD(t, rules.Edition2014, map[string][]string{
		"Kraken": {field, "/map place who:It at:A1", "/map place who:Pim at:T20", "/condition add who:It name:grappled",
			"/use who:It ability:Freedom of Movement", "/move who:It to:B1 => 10 ft left"},
		"Stirge": {"$hitBlood Drain", "/use who:Pim ability:Escape => !DC", "$pim => !Blood Drain", "$hitBlood Drain",
			"$next", "$next => 5 damage", "$pim => Blood Drain", "$next", "$next => 5 damage", "$pim => !Blood Drain"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Nalfeshnee": {field, "/map place who:It at:A1", "/map place who:Pim at:T20",
			"/use who:It ability:Pursuit at:Q19 => teleported; Q19"},
		"Sphinx of Lore": {field, "/map place who:It at:A1", "/map place who:Pim at:H1", "$next",
			"$useArcane Prowl roll:19 => teleported 25 ft; Hit for 10", "/undo", "/map place who:Pim at:K1",
			"$useArcane Prowl => refused", "/map place who:Pim at:C1", "$useArcane Prowl at:F5 => refused"},
		"Solar": {field, "/map place who:It at:A1", "/map place who:Pim at:M1", "$next",
			"/use who:It ability:Radiant Teleport at:J1 => teleported 45 ft; Pim fails; 4 radiant"},
		"Stirge": {"$hitProboscis => an action to escape", "/use who:Pim ability:Escape => !DC", "$pim => !Proboscis",
			"$hitProboscis", "/use who:It ability:Detach", "$pim => !Proboscis"},
	})
}

func TestSRDFullMonsters(t *testing.T) {
	const full = " => refused; is full"
	bites := []string{second, seated, "$hitBite", "$useSwallow", atAda + "Bite" + full}
	playSRD(t, rules.Edition2014, map[string][]string{
		"Giant Toad": {second, seated, "$hitBite", "$useSwallow roll:19", atAda + "Bite", onAda + "Swallow" + full},
		"Shambling Mound": {second, seated, "/condition add who:Pim, Ada name:grappled", "$useEngulf",
			onAda + "Engulf" + full},
		"Gelatinous Cube": {"$useEngulf => up to four"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Giant Toad": bites,
		"Giant Frog": append([]string{"/character edit who:Pim size:small"}, bites...),
		"Behir": {second, seated, "/condition add who:Pim, Ada name:grappled", "$useSwallow",
			onAda + "Swallow" + full},
		"Remorhaz": {second, seated, friend, befriend, "/condition add who:Pim, Ada, Pal name:grappled", "$useSwallow",
			onAda + "Swallow", "/use who:It targets:Pal ability:Swallow" + full},
	})
}

func TestSRDSpikesAndCarapaces(t *testing.T) {
	const seven = "$hitTail Spike times:7"
	const missile = "/cast who:Pim spell:Magic Missile targets:It"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Manticore": {seven, seven, seven, "/attack attacker:It target:Pim with:Multiattack (3 Tail Spike) => !no use",
			"$hitTail Spike => no use of Tail Spike left", "/monster show who:It => Tail Spike 0/24"},
		"Tarrasque": {missile + " => not reflected; !takes", ":dice 6 19",
			"/cast who:Pim spell:Lightning Bolt targets:It => It is reflected; !takes"},
	})
	playSRD(t, rules.Edition2024, map[string][]string{
		"Tarrasque": {":dice 6 19", "/cast who:Pim spell:Ray of Frost targets:It => It is reflected; !takes"},
	})
}

func TestSRDDraconicOrigin(t *testing.T) {
	const origin = "/use who:It ability:Draconic Origin choice:"
	playSRD(t, rules.Edition2024, map[string][]string{
		"Half-Dragon": {origin + "fire", origin + "cold", "/damage who:It amount:10 cold => takes 5",
			"/damage who:It amount:10 fire => takes 10", "$hitClaw => cold; !untyped",
			"$useDragon's Breath => 16 cold"},
	})
}
