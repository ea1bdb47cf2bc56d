package commands_test

import (
	"strconv"
	"strings"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/console"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
)

// plot is a fight in its first round, in which Rog goes first, then Mage and then Wiz.
var plot = []string{
	":as gm", "/character create name:Rog owner:ana hp:900 weapon:rapier",
	"/character create name:Wiz owner:bo hp:900 weapon:dagger",
	"/monster add name:Mage ac:10 hp:900", "/weapon add who:Mage name:club", "/encounter start",
	"/encounter join who:Rog initiative:20", "/encounter join who:Mage initiative:15",
	"/encounter join who:Wiz initiative:10",
	"/encounter next",
}

func plotting(t *testing.T, more ...string) *tabletest.Table {
	table := tabletest.New(t, ":dice 3 5")
	table.Do(plot...)
	table.Do(more...)
	return table
}

// A secret spell still changes rolls, so these campaigns differ. But nothing that a player sees may name it.
func TestNoSpellCastInSecretIsNamedLater(t *testing.T) {
	soak.Only(t)
	t.Parallel()
	script := []struct{ user, line string }{
		{"ana", "/character show who:Mage"}, {"ana", "/character show"}, {"ana", "/encounter show"}, {"bo", "/turn"},
		{"bo", "/odds target:Rog"}, {"bo", "/feature list who:Rog"},
		{"ana", "/stagger stand"}, {"ana", "/move feet:30"}, {"ana", "/cast spell:Mending"},
		{"ana", "/attack target:Mage roll:15"}, {"ana", ":press Working"}, {"ana", "/check what:str"},
		{"ana", "/encounter next"}, {"gm", "/attack attacker:Mage target:Rog roll:15"}, {"ana", ":press Working"},
		{"gm", "/save targets:Rog, Mage ability:dex dc:15 damage:2 fire"},
		{"gm", "/encounter next"}, {"bo", "/encounter next"},
		{"ana", "/encounter next"}, {"ana", "/heal amount:1"}, {"ana", "/damage who:Mage amount:200"},
		{"gm", "/encounter end"}, {"gm", "/rest kind:long who:Rog, Mage"}, {"ana", "/log export"},
	}
	table, tried := tabletest.New(t, ":dice 3 5"), 0
	for i, spell := range new(campaign.Settings).Book().Spells() {
		if spell.Lasts == 0 && spell.FirstEffect() == nil || spell.Name == "Shield" { // a layer has that name too
			continue
		}
		table.Guild = campaign.GuildID(strconv.Itoa(i + 1))
		table.Do(plot...)
		cast := "/cast who:Mage secret:true spell:" + spell.Name
		if table.Try(cast+" targets:Rog").Refused && table.Try(cast).Refused {
			continue
		}
		tried++
		for _, step := range script {
			table.Do(":as " + step.user)
			reply := table.Try(step.line)
			for j := range reply.Files {
				if reply.Files[j].Alt != "" {
					reply.Files[j].Data = nil // a picture's bytes may spell anything
				}
			}
			if shown := seen(reply, step.user == "gm"); strings.Contains(shown, spell.Name) {
				t.Errorf("%s names %s:\n%s", step.line, spell.Name, shown)
				break
			}
		}
	}
	if tried < 150 {
		t.Errorf("only %d spells were tried", tried)
	}
}

func TestASecretEffectIsToldOnlyToItsUserAndTheGM(t *testing.T) {
	t.Parallel()
	table := plotting(t, ":as bo", "/cast spell:Hold Person targets:Rog secret:true")
	table.Tracks("!paralysed", "!🧠")
	table.Says("/encounter show", "!Hold Person")
	table.Says("/turn", "Hold Person")

	table.Do(":as gm")
	table.Says("/encounter show", "Hold Person")
	attack := table.Says("/attack attacker:Mage target:Rog roll:15", "Advantage (target 🔒)", "!paralysed",
		"!Hold Person")
	equal(t, "the mode", string(attack.Result.Attacks[0].Mode), "advantage")
	table.Says(":press Working", "paralysed")

	mention := table.Do("/encounter next")
	if public := seen(mention, true); strings.Contains(public, "save") || strings.Contains(public, "Working") {
		t.Errorf("the mention tells of the save:\n%s", public)
	}
	equal(t, "the GM hears of the save", strings.Contains(console.Text(mention), "Hold Person"), true)
	table.Says("/log show", "🔒 Rog fails (Hold Person)")
	table.Do(":as ana")
	table.Says("/log export", "!Hold Person")
	table.Refuses("/condition remove name:Hold Person", "no conditions")

	table.Do(":as gm")
	equal(t, "privacy of its removal", table.Do("/condition remove who:Rog name:Hold Person").Private, true)
}

func TestASecretConcentrationIsCheckedWithoutAButton(t *testing.T) {
	t.Parallel()
	table := plotting(t, ":as bo", "/cast spell:Bless secret:true", ":as ana")
	table.Says("/attack target:Wiz roll:19", "!oncentrat", "!Bless")
	equal(t, "effects after a failed check", len(table.Creature("Wiz").Effects), 0)
}

func TestASecretAttackIsNotRepeatedOrMadeTheUsualOne(t *testing.T) {
	t.Parallel()
	table := plotting(t, ":as ana", "/weapon add name:Venom damage:1d4", "/attack target:Mage with:rapier",
		"/attack target:Wiz with:Venom secret:true", ":as gm", "/encounter next", "/encounter next")
	table.Says("/encounter next", "Repeat Rapier → Mage", "!Venom")
	table.Says("/attack attacker:Rog target:Mage", "Rapier", "!Venom")
}

func TestAMonstersTextIsForTheGMUnderFullSecrecy(t *testing.T) {
	t.Parallel()
	const attack = "/attack attacker:Mage target:Rog with:Sting roll:19"
	table := plotting(t, "/monster mend name:Mage text:Sting. Melee Weapon Attack: +5 to hit, reach 5 ft., one "+
		"target. "+
		"Hit: 3 (1d6) piercing damage. The target dreams of the silver bell.")
	equal(t, "the text under hp", strings.Contains(seen(table.Do(attack), true), "silver bell"), true)
	table.Do("/campaign set secrecy:all")
	reply := table.Says(attack, "silver bell")
	equal(t, "the text under all", strings.Contains(seen(reply, true), "silver bell"), false)
	table.Says(":press Working", "silver bell")
	table.Do(":as ana")
	table.Says(":press Working", "!silver bell")
}

func TestAHiddenMonstersRoundStaysOutOfThePlayersLog(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/monster spawn name:troll hidden:true", "/damage who:Troll amount:20",
		"/condition add who:Troll name:poisoned save:con 30")
	table.Says("/stagger round", "!Troll", "!Working")
	table.Says("/log export", "Regeneration")
	table.Do(":as ana")
	table.Says("/log export", "A new round", "!Troll", "!Regeneration")
}

func TestTheOddsOfARunDoNotGiveHitPointsAway(t *testing.T) {
	t.Parallel()
	odds := func(hp string) string {
		table := tabletest.New(t, "/monster add name:Zyx ac:10 hp:"+hp, ":as ana")
		return seen(table.Do("/odds target:Zyx to-hit:5 damage:1d6 times:10"), false)
	}
	equal(t, "the odds", odds("9") == odds("14"), true)
}

func TestASecretSpellWoundsWithoutAWord(t *testing.T) {
	t.Parallel()
	table := plotting(t, "/cast who:Mage spell:Phantasmal Killer targets:Rog secret:true",
		"/encounter next", "/encounter next", ":as bo")
	table.Says("/encounter next", "Rog's turn", "!damage", "!save", "!Phantasmal")
	equal(t, "hit points after 4d10", table.Creature("Rog").HP, 888)
	table.Says("/log stats", "!Mage")
	table.Do(":as gm")
	table.Says("/log show", "🔒 Rog takes 12 (Phantasmal Killer)")
}
