package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// skirmish is in round 1, on the turn of Ana's paladin. Then come four orcs as a group, Cy's cleric, Bo's rogue, Di's
// druid and a troll.
// Every die shows 3, and every d20 18.
func skirmish(t *testing.T, more ...string) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, append([]string{
		"/rules set ruleset:plain", ":dice 3 18",
		"/character create name:Brienne owner:ana class:paladin level:5 hp:60 str:18 cha:16 weapon:longsword",
		"/character create name:Odo owner:cy class:cleric level:5 hp:60 wis:18 weapon:mace",
		"/character create name:Mira owner:bo class:rogue level:5 hp:60 dex:18 weapon:rapier",
		"/character create name:Fern owner:di class:druid level:5 hp:60 wis:18 weapon:club",
		"/spell add who:Odo name:Bless", "/spell add who:Odo name:Sacred Flame",
		"/spell add who:Odo name:Spiritual Weapon",
		"/monster add name:Orc ac:12 hp:40 count:4", "/monster add name:Troll ac:12 hp:100",
		arm("Troll", "2d6"), arm("Orc 1", "1d12+3"), arm("Orc 2", "1d12+3"), arm("Orc 3", "1d12+3"),
		arm("Orc 4", "1d12+3"),
		"/encounter start", "/encounter join who:Brienne initiative:20",
		"/encounter join who:Orc initiative:18 group:true",
		"/encounter join who:Odo initiative:16", "/encounter join who:Mira initiative:14",
		"/encounter join who:Fern initiative:12",
		"/encounter join who:Troll initiative:10", ":press Begin",
	}, more...)...)
}

func arm(who, damage string) string {
	return "/weapon add name:Smash to-hit:5 who:" + who + " damage:" + damage
}

// until has the GM pass turns until it is a creature's, and then speaks as a user.
func until(table *tabletest.Table, name, user string) {
	table.Do(":as gm")
	for range 100 {
		if table.Do("/encounter next").Result.Encounter.Turn == name {
			break
		}
	}
	table.Do(":as " + user)
}

func offers(t *testing.T, table *tabletest.Table, labels ...string) {
	t.Helper()
	buttons, menu := table.OnOffer()
	for _, label := range labels {
		label, absent := strings.CutPrefix(label, "!")
		if slices.Contains(append(buttons, menu...), label) == absent {
			t.Errorf("wrong about %q among %q and %q", label, buttons, menu)
		}
	}
}

func health(table *tabletest.Table, names ...string) string {
	var all []string
	for _, c := range table.Archive().Creatures {
		if slices.Contains(names, c.Name) {
			all = append(all, fmt.Sprint(c.HP))
		}
	}
	return strings.Join(all, " ")
}

func privacy(r view.Reply) (kinds string) {
	for _, m := range r.Messages() {
		kinds += fmt.Sprintf("[private %t, edit %t]", m.Private, m.Replaces)
	}
	return kinds
}

func TestOnlyResultsArePublic(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana")
	equal(t, "opening",
		privacy(table.Says(":press My turn", "60/60 HP", "Slots left 4/2", "Lay on Hands 25/25", "+7 to hit")),
		"[private true, edit false]")
	equal(t, "aiming", privacy(table.Says(":choose Troll", "!100/100")), "[private true, edit true]")
	equal(t, "attacking", privacy(table.Says(":press Longsword", "1 more attack")),
		"[private true, edit true][private false, edit false]")
	equal(t, "the troll", health(table, "Troll"), "93")
	table.Do(":as bo")
	table.Says("/log show", "Brienne → Troll")
}

func TestAWeaponAttackIsThreeTapsAndItsRepeatOne(t *testing.T) {
	t.Parallel()
	const target, weapon = ":choose Troll", ":press Longsword ×2"
	for _, taps := range [][]string{{target, weapon}, {weapon, target}} {
		table := skirmish(t, ":as ana")
		equal(t, "a new attack", table.Count(append([]string{":press My turn"}, taps...)...),
			console.Counts{Taps: 3, Public: 1})
		equal(t, "the troll", health(table, "Troll"), "86")
		until(table, "Brienne", "ana")
		equal(t, "a repeat", table.Count(":press Repeat Longsword ×2 → Troll"), console.Counts{Taps: 1})
		equal(t, "the troll after it", health(table, "Troll"), "72")
		table.Do(":press Undo", ":press Repeat")
		equal(t, "the troll after an undo and another", health(table, "Troll"), "72")
	}
}

func TestThePanelRemembersItsAim(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/rules set ruleset:house", ":as ana", "/turn", ":choose Troll", ":press Disadvantage",
		":press Advantage",
		":press Flanked")
	table.Says(":press Cover", "half cover")
	table.Restart()
	table.Says("/turn", "🎯 Troll · advantage, flanked and half cover")
	table.Do(":press Longsword")
	a := table.Archive().Log
	made := a[len(a)-1].Play.Attack
	equal(t, "the attack", fmt.Sprint(made.Mode, made.Flanked, made.Cover), "advantagetrue 2")
	table.Says(":press Cover", "three-quarters cover")
	table.Says(":press Cover", "🎯 Troll · advantage and flanked\n")
	until(table, "Brienne", "ana")
	table.Says(":press Repeat Longsword ×2 → Troll (flanked)", "!Advantage")
	table.Do("/damage who:Troll amount:200")
	table.Says("/turn", "!🎯")
}

func TestTheAllySwitchBringsASneakAttack(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", "/turn")
	offers(t, table, "!Ally", "!Flanked")
	until(table, "Mira", "bo")
	table.Do(":press My turn", ":choose Troll", ":press Ally")
	equal(t, "1d8 + 4 + 3d6", table.Do(":press Rapier").Result.Attacks[0].HP, 16)
	table.Do(":press Undo", "/turn")
	table.Says(":press Ally", "no ally beside")
	equal(t, "1d8 + 4", table.Do(":press Rapier").Result.Attacks[0].HP, 7)
}

func TestASpellOnSeveralIsFiveTapsWithItsSlot(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	until(table, "Odo", "cy")
	equal(t, "the cost",
		table.Count(":press My turn", ":choose Bless", ":choose Level 2", ":choose The whole party", ":press Cast"),
		console.Counts{Taps: 5, Public: 1})
	equal(t, "slots", fmt.Sprint(table.Creature("Odo").Slots), "[4 2 2]")
	equal(t, "the fourth target", fmt.Sprint(table.Creature("Fern").Effects), "[Bless]")

	table.Do("/turn", ":choose Bless")
	table.Says(":press Cast", "Choose the targets first", "ends the concentration on Bless")
	table.Do(":choose Level 2", ":choose The whole party", ":choose Level 1")
	table.Says(":press Cast", "takes 3 at most")
	equal(t, "slots after two slips", fmt.Sprint(table.Creature("Odo").Slots), "[4 2 2]")
}

func TestSpellsFollowTheSlotsThatAreLeft(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", "/spell add name:Bless", "/cast spell:Bless level:2", "/cast spell:Bless level:2",
		"/turn",
		":choose Bless")
	offers(t, table, "Cast", "!Level 2")
	table.Do("/cast spell:Bless", "/cast spell:Bless", "/cast spell:Bless", "/cast spell:Bless")
	table.Says(":choose Brienne", "cannot be done any more")
	offers(t, table, "!Bless", "!Other spells…")
}

func TestALastingSpellIsUsedAgainAndACantripRepeated(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	until(table, "Odo", "cy")
	table.Do(":dice 3 2", ":press My turn", ":choose Sacred Flame", ":choose Troll", ":press Cast", ":dice 3 18")
	table.Says(":choose Spiritual Weapon", "🎯 Troll")
	table.Says(":press Cast", "Again, for nothing")
	equal(t, "the troll after 2d8 and 1d8 + 4", health(table, "Troll"), "87")
	until(table, "Odo", "cy")
	table.Do(":dice 3 2", ":press Repeat Sacred Flame → Troll", ":dice 3 18", ":press My turn",
		":choose Spiritual Weapon", ":press Cast")
	equal(t, "the troll a round later", health(table, "Troll"), "74")
	equal(t, "slots", fmt.Sprint(table.Creature("Odo").Slots), "[4 2 2]")
}

func TestSpellsThatAreNotOnTheSheetArePaged(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	until(table, "Odo", "cy")
	table.Do(":press My turn", ":choose Other spells…")
	offers(t, table, "Guidance", "!Bless", "!Fire Bolt", "!Spirit Guardians", "!Flame Strike")
	table.Do(":choose More spells…", ":choose Spirit Guardians")
	table.Says(":press Cast", "casts Spirit Guardians", "Again, for nothing")
}

func TestFeaturesAskForTheirAmountAndTheirShape(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/damage who:Mira amount:30", ":as ana", ":press My turn")
	table.Says(":press Heal", "Mira 30/60")
	table.Do(":choose Lay on Hands", ":choose Mira")
	table.Says(":press Use", "how many points")
	table.Do(":choose 12 points")
	table.Says(":press Use", "Lay on Hands 13/25")
	table.Do(":press Heal", ":choose Potion of Healing", ":choose Mira", ":press Use")
	equal(t, "Mira after 12 and 2d4 + 2", health(table, "Mira"), "50")

	until(table, "Fern", "di")
	table.Do(":press My turn", ":choose Wild Shape")
	offers(t, table, "Wolf", "!Goblin")
	table.Do(":choose Wolf", ":press Use")
	offers(t, table, "Bite", "!Club")
	table.Says(":choose Wild Shape", "own shape")
	offers(t, table, "Club", "!Bite")
}

func TestDodgeHelpAndFootwork(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/rules set ruleset:house", "/stagger damage who:Brienne amount:99", ":as ana",
		":press My turn")
	offers(t, table, "Recover", "!Stand", "!Move")
	table.Do(":press Recover", ":choose Bonus action", "/turn", ":press Stand", ":press Move")
	table.Says(":choose 45 ft", "Momentum 3", "takes the action")
	table.Do(":press Dodge", ":choose Troll", ":press Help")
	now := table.Creature("Brienne")
	equal(t, "Brienne", fmt.Sprint(now.Stagger, now.Prone, now.Momentum, now.Conditions), "5 false 3 [dodging]")
	table.Says("/attack target:Troll", "!Advantage")
	table.Do(":as gm")
	table.Says("/attack attacker:Orc 1 target:Troll", "Advantage (Help")
}

func TestADyingCharacterIsOfferedADeathSaveAlone(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/damage who:Brienne amount:60", ":as ana")
	table.Says(":press My turn", "cannot act")
	offers(t, table, "Death save", "End turn", "!Longsword", "!Heal", "!Dodge")
	table.Says(":press Death save", "passes a death save")
	offers(t, table, "!Death save")
	table.Do("/turn")
	reply := table.Do(":press End turn")
	equal(t, "the turn", reply.Result.Encounter.Turn, "Orc 1")
	equal(t, "what is left of the panel", len(reply.Rows), 0)
}

func TestAGroupActsInThreeTaps(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	until(table, "Orc 1", "gm")
	equal(t, "the cost", table.Count(":press My turn", ":choose Brienne, Odo", ":press Smash"),
		console.Counts{Taps: 3, Public: 1})
	equal(t, "two blows of 6 each", health(table, "Brienne", "Odo", "Mira"), "48 48 60")
	table.Do("/damage who:Orc 1 amount:40", "/condition add who:Orc 2 name:stunned")
	until(table, "Orc 2", "gm")
	equal(t, "the repeat", len(table.Do(":press Repeat Smash → Brienne and Odo").Result.Attacks), 2)
	equal(t, "one blow each", health(table, "Brienne", "Odo"), "42 42")
	equal(t, "the next turn", table.Do(":press End turn").Result.Encounter.Turn, "Odo")
}

func TestOneOfAGroupActsAloneAndTheRestTogether(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/rules set ruleset:house")
	until(table, "Orc 1", "gm")
	table.Do(":press My turn", ":choose Only Orc 3", ":choose Fern")
	table.Says(":press Smash", "Orc 3 → Fern")
	table.Says(":choose The whole group", "Yet to act: Orc 1, Orc 2 and Orc 4")
	table.Do(":press Dodge", ":press Move", ":choose 30 ft")
	for name, want := range map[string]string{"Orc 1": "3 [dodging]", "Orc 3": "3 []", "Orc 4": "3 [dodging]"} {
		orc := table.Do("/monster show who:" + name).Result.Creature
		equal(t, name, fmt.Sprint(orc.Momentum, orc.Conditions), want)
	}
}

func TestThoseHeldBackMayTurnOnAnother(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/damage who:Mira amount:50")
	until(table, "Orc 1", "gm")
	table.Do(":press My turn", ":choose Mira")
	table.Says(":press Smash", "Yet to act: Orc 3 and Orc 4")
	table.Do(":choose Fern")
	equal(t, "the rest", len(table.Do(":press Smash").Result.Attacks), 2)
	equal(t, "Mira and Fern", health(table, "Mira", "Fern"), "0 48")
}

func TestAnOpportunityAttackTakesTheReaction(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as bo")
	table.Refuses(":press My turn", "Brienne's turn")
	table.Says(":press Act out of turn", "Mira · between turns", "takes the reaction")
	offers(t, table, "Rapier", "!Dodge", "!Heal")
	table.Do(":choose Troll")
	table.Says(":press Rapier", "Mira → Troll", "The reaction is spent")
	table.Do(":as gm", "/attack attacker:Troll target:Mira")
	offers(t, table, "!Uncanny Dodge")
	until(table, "Mira", "bo")
	table.Says("/turn", "Left: action")
}

// crowd is a wizard's turn against sixty rats.
func crowd(t *testing.T) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, ":dice 1 2",
		"/character create name:Odo owner:cy class:wizard level:5 int:18 weapon:dagger",
		"/spell add who:Odo name:Fireball",
		"/monster add name:Rat ac:10 hp:50", arm("Rat", "1"), "/monster edit who:Rat file:true",
		"/monster remove who:Rat",
		"/monster spawn name:Rat count:30", "/monster add name:Bat ac:10 hp:50 count:30", "/encounter start",
		"/encounter join who:Odo initiative:20", "/encounter join who:Rat initiative:9 group:true",
		"/encounter join who:Bat initiative:5", ":press Begin", ":as cy")
}

func TestAnAreaOverSeveralPagesIsCastOnce(t *testing.T) {
	t.Parallel()
	table := crowd(t)
	var first []string
	for i := 1; i <= 23; i++ {
		first = append(first, fmt.Sprint("Rat ", i))
	}
	table.Do(":press My turn", ":choose Fireball", ":choose "+strings.Join(first, ", ")+", More targets…",
		":choose Rat 24, Rat 25, Bat 1",
		":choose Rat 24, Bat 1, Bat 2, More targets…")
	table.Says(":choose Bat 30", "and 22 more")
	equal(t, "those caught", len(table.Do(":press Cast").Result.Saves), 27)
	equal(t, "who was burnt", health(table, "Rat 23", "Rat 24", "Rat 25", "Bat 2", "Bat 30"), "42 42 50 42 42")
	equal(t, "slots", fmt.Sprint(table.Creature("Odo").Slots), "[4 3 1]")
	equal(t, "everyone", table.Count("/turn", ":choose Fireball", ":choose All monsters", ":press Cast"),
		console.Counts{Typed: 1, Taps: 3, Public: 1})
	equal(t, "after the second", health(table, "Rat 25", "Bat 29"), "42 42")
}

func TestSixtyCombatantsCanAllBeReached(t *testing.T) {
	t.Parallel()
	table := crowd(t)
	table.Do(":dice 1 19", ":press My turn", ":choose More targets…", ":choose More targets…", ":choose Bat 30")
	table.Says(":press Dagger", "Odo → Bat 30")
	table.Do(":press End turn", ":as gm", "/hp who:Odo value:1", "/heal who:Odo amount:99 temporary:true")
	table.Says(":press My turn", "Rat ×30", "22 more")
	equal(t, "the group's attacks", len(table.Do(":press Smash").Result.Attacks), 30)
	table.Says(":press GM tools", "Rat 23 50/50", "!Bat 29 50/50")
	table.Do(":choose More targets…")
	table.Says(":choose More targets…", "Bat 29 50/50")
}

func TestTheSwitchesCountForASpellsAttackAndNotForItsSaves(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":dice 3 6")
	until(table, "Odo", "cy")
	table.Do(":press My turn", ":choose Troll", ":press Advantage", ":press Cover", ":choose Spiritual Weapon")
	swing := table.Do(":press Cast").Result.Attacks[0]
	equal(t, "13 against AC 12 in half cover", fmt.Sprint(swing.Total, " ", swing.Outcome, " ", swing.Mode),
		"13 avoided advantage")
	table.Do(":choose Sacred Flame")
	equal(t, "the save's mode", table.Do(":press Cast").Result.Saves[0].Mode, "")
}
