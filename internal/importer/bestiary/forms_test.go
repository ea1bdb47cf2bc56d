package bestiary_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// duel has a monster, called It, about to act before a fighter who fails every save that can be failed.
func duel(t *testing.T, edition rules.Edition, block, name string) *tabletest.Table {
	table := tabletest.New(t, "/rules set ruleset:plain", "/rules set edition:"+edition.String(),
		"/character create name:Pim class:wizard 9 hp:200")
	if block != "" {
		table.Do("/monster import file:" + table.File([]byte(block)))
	}
	table.Do("/monster spawn as:It name:"+name, "/encounter start", "/encounter join who:It initiative:20",
		"/encounter join who:Pim initiative:10", "/encounter next", ":dice 2 2")
	return table
}

// play does lines. After " => " comes what the reply must say, or with a "!" must not; "refused" first has it fail.
func play(t *testing.T, table *tabletest.Table, lines []string) {
	t.Helper()
	for _, line := range lines {
		line, said, _ := strings.Cut(line, " => ")
		line = strings.NewReplacer("$hit", "/attack attacker:It target:Pim roll:19 with:", "$use",
			"/use who:It targets:Pim ability:",
			"$back", "/attack attacker:Pim target:It to-hit:0", "$pim", "/character show who:Pim", "$next",
			"/encounter next",
		).Replace(line)
		texts := slices.DeleteFunc(strings.Split(said, "; "), func(text string) bool { return text == "" })
		if strings.HasPrefix(said, "refused") {
			table.Refuses(line, texts[1:]...)
		} else {
			table.Says(line, texts...)
		}
	}
}

func TestStartersPlayTheirNewerForms(t *testing.T) {
	for name, lines := range map[string][]string{
		"Mage": {
			"/monster show who:It => Mage armo; !Natural",
			"$back damage:9 roll:16", ":press Shield => Miss", "$next", "$next",
			"/cast who:Pim spell:Magic Missile targets:It", "/amend with:Counterspell who:It => countered",
			"/feature list who:It => Protective Magic; 1/3",
			"/use who:It ability:Protective Magic => refused; Counterspell or Shield",
		},
		"Priest": {"/cast who:It spell:Healing Word", "/cast who:It spell:Bless", "/cast who:It spell:Bless",
			"/cast who:It spell:Bless => refused; Divine Aid"},
		"Adult Red Dragon": {
			"$next", "$useFiery Rays", "$useFiery Rays => refused", "$usePounce", "$next", "$next", "$useFiery Rays",
			"/amend with:Counterspell who:Pim", "/use who:It ability:Commanding Presence targets:Pim, It",
		},
		"Berserker": {"/save targets:It ability:wis dc:5 => !Frenzy", "/hp who:It value:33",
			"/save targets:It ability:wis dc:5 => advantage (Bloodied Frenzy)"},
		"Knight":        {"$back damage:9 roll:19", ":press Parry => Miss"},
		"Gnoll Warrior": {"$useRampage roll:19 => 4 damage; Only after dealing"},
	} {
		t.Run(name, func(t *testing.T) { play(t, duel(t, rules.Edition2024, "", name), lines) })
	}
}

func TestSecondFailuresHaveTheirOwnEnds(t *testing.T) {
	const block = "Moth\nAC 10\nHP 9\nActions\nDust. Constitution Saving Throw: DC 15, one creature. Failure: it is " +
		"incapacitated until the end of its next turn, when it repeats the save. Second Failure: it is %s."
	for second, lines := range map[string][]string{
		"unconscious for 1 minute. The effect ends for the target if it takes damage": {
			"$pim => unconscious", "/damage who:Pim amount:1", "$pim => !unconscious"},
		"paralysed, and repeats the save at the end of each of its turns": {
			"$next", "$next", "$pim => paralysed", ":dice 2 20", "$next", "$next", "$pim => !paralysed"},
	} {
		table := duel(t, rules.Edition2024, fmt.Sprintf(block, second), "Moth")
		play(t, table, append([]string{"$useDust", "$pim => incapacitated", "$next", "$next"}, lines...))
	}
}

func playSRD(t *testing.T, edition rules.Edition, scenes map[string][]string) {
	monsters := tabletest.SRD(t, edition)
	for name, lines := range scenes {
		i := slices.IndexFunc(monsters, func(m statblock.Monster) bool { return m.Name == name })
		t.Run(name, func(t *testing.T) { play(t, duel(t, edition, monsters[i].Source, name), lines) })
	}
}

func TestSRDSurprise(t *testing.T) {
	const surprise = "/condition add name:surprised who:Pim"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Assassin": {"$hitShortsword => Advantage; !Critical", surprise, "$hitShortsword => Critical", "$next", "$next",
			"$hitShortsword => !Advantage; !Critical"},
		"Doppelganger": {"$hitSlam => 6 damage; !Advantage", surprise, "$hitSlam => 12 damage; Advantage"},
	})
}

func TestSRDNewerForms(t *testing.T) {
	const swing = "$back damage:1"
	playSRD(t, rules.Edition2024, map[string][]string{
		"Ettin":          {"$hitMorningstar", swing + " => Disadvantage", swing + " => !Disadvantage"},
		"Worg":           {"$hitBite => !Advantage", "$hitBite => Advantage"},
		"Chimera":        {"$hitBite => 8 damage", "$hitBite mode:advantage => 12 damage"},
		"Doppelganger":   {"$hitSlam => Advantage", "$next", "$next", "$hitSlam => !Advantage"},
		"Fire Elemental": {"$hitBurn => burning", "$next => 2 fire"},
		"Stirge": {"$hitProboscis => 5 damage", "$next", "$next => 4 necrotic", "/hp who:It value:0",
			"$pim => !Proboscis"},
		"Bearded Devil": {"$hitInfernal Glaive => 5 damage", "$next", "$pim => 193/200", ":dice 2 20",
			"/use who:Pim ability:Escape => Medicine", "$pim => !Infernal"},
		"Pit Fiend": {"$hitBite => poisoned", "$next => 12 poison",
			"/cast who:It spell:Fireball targets:Pim => 20 fire",
			"/cast who:It spell:Fireball targets:Pim", "/cast who:It spell:Fireball targets:Pim => refused; recharged"},
		"Phase Spider": {"/hp who:Pim value:1", "$hitBite", "$pim => stable; paralysed"},
		"Mummy":        {"/hp who:Pim value:1", "$hitRotting Fist => Pim dies"},
		"Incubus": {"$useNightmare => 8 psychic; !unconscious for", "/hp who:Pim value:20",
			"$useNightmare free:true", "$pim => 20/200; unconscious"},
		"Adult Gold Dragon": {"$next", "$useGuiding Light roll:19 => 10 damage"},
		"Adult Green Dragon": {"$next", "$useNoxious Miasma",
			"/attack attacker:It target:Pim to-hit:0 damage:1 roll:8 => Hit"},
		"Stone Giant":      {"$back damage:20 piercing ranged:true roll:19", ":press Deflect Missile => 12 damage"},
		"Sphinx of Wonder": {"/save targets:It ability:con dc:5", ":press Burst of Ingenuity => aves"},
		"Frost Giant":      {"/use who:It ability:War Cry => gains temporary", "$hitFrost Axe => Advantage"},
		"Giant Toad": {"$useSwallow => refused", "$hitBite", "$useSwallow", "$next => 6 acid",
			"$pim => blinded; !grappled"},
		"Tarrasque": {"/cast who:Pim spell:Blur", "$next", "$useWorld-Shaking Movement",
			"$pim => prone; !concentrating"},
		"Cockatrice":   {"$hitPetrifying Bite", "$next", "$next", "$pim => petrified"},
		"Steam Mephit": {swing + " => Disadvantage"},
	})
}
