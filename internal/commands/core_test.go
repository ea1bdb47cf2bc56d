package commands_test

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gambeson/internal/commands"
	"gambeson/internal/console"
	"gambeson/internal/testkit/tabletest"
)

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// party seats Ana's Brienne and Bo's Mira against an ogre, and leaves the GM speaking.
func party(t *testing.T, more ...string) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, append([]string{
		"/character create name:Brienne owner:ana level:5 hp:44 str:16 dex:14 con:14 armour:hauberk shield:wood " +
			"weapon:longsword",
		"/character create name:Mira owner:bo level:5 hp:30 dex:18 sneak:3d6 weapon:rapier",
		"/monster spawn name:ogre",
	}, more...)...)
}

func TestEachRefusalOnTheWayToAFirstAttackNamesTheNextStep(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	table.Refuses("/attack target:goblin", "/monster spawn")
	table.Refuses("/armour set armour:plate", "/character create")
	table.Do("/monster spawn name:goblin", ":as ana")
	table.Refuses("/attack target:goblin", "/character create")
	table.Do("/character create name:Mira")
	table.Refuses("/attack target:goblin", "/weapon add")
	table.Do("/weapon add name:longsword", "/attack target:goblin")
}

func TestHelpShowsAPlayerTheFewCommandsThatTheyNeed(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	table.Says("/help", "/monster spawn", "/encounter start")
	table.Do(":as ana")
	var shown []string
	for line := range strings.Lines(table.Says("/help", "!/monster", "!/encounter").Embed.Description) {
		if strings.HasPrefix(line, "`/") {
			shown = append(shown, strings.Split(line, "`")[1])
			table.Do("/help topic:" + shown[len(shown)-1])
		}
	}
	equal(t, "the first three", strings.Join(shown[:3], ", "), "/attack, /armour set, /stagger")
	equal(t, "how many", len(shown), 8)
}

func TestEveryTopicHasAnAnswerThatFits(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	for _, group := range commands.Definitions() {
		table.Says("/help topic:"+group.Name, "!did not fit")
		for _, command := range group.Commands {
			table.Says("/help topic:"+group.Path(command), command.About)
		}
	}
	for _, topic := range table.Do(":complete /rules explain topic:").Result.Choices {
		table.Says("/rules explain topic:"+topic, "!did not fit")
	}
	table.Says("/rules explain topic:rulings", "smitten", "Leather has DR 6")
	for _, ruleset := range []string{"house", "dodge", "layered", "evasion"} {
		table.Do("/rules set ruleset:" + ruleset)
		table.Says("/armour list", "Chain mail", "!did not fit")
	}
}

func TestRights(t *testing.T) {
	t.Parallel()
	table := party(t, ":as ana", "/attack target:Ogre", ":as bo")
	for _, line := range []string{
		"/armour set who:Brienne armour:none", "/attack attacker:Brienne target:Ogre", "/hp who:Brienne value:1",
		"/character delete who:Brienne",
		"/weapon add who:Ogre name:dagger", "/stagger reset who:Ogre", "/move who:Brienne feet:5",
		"/rest kind:long who:Brienne",
		"/character edit owner:ana", "/monster list", "/monster import", "/rules set ruleset:dodge", "/campaign export",
		"/campaign reset",
		"/stagger round", "/encounter start", "/undo entry:3", "/amend halve:true", ":press Undo",
		":press Attack again", ":press Amend",
	} {
		table.Refuses(line, "GM")
	}
	table.Do("/damage who:Brienne amount:1", "/heal who:Brienne amount:1", "/condition add who:Ogre name:prone",
		"/save targets:Brienne ability:dex dc:10")
	table.Do(":as gm", "/campaign set gm-role:keepers", ":as bo keepers", "/monster list", "/hp who:Brienne value:1")
}

func TestServersAreApart(t *testing.T) {
	t.Parallel()
	table := party(t, "/attack attacker:Ogre target:Mira")
	table.Guild = "2"
	table.Refuses("/attack target:Ogre to-hit:1 damage:1", "no creature")
	table.Refuses(":press Undo", "out of date")
	table.Says("/log show", "Nothing has happened")
	equal(t, "suggestions", len(table.Do(":complete /attack target:").Result.Choices), 0)
}

func TestSecrecy(t *testing.T) {
	t.Parallel()
	table := party(t, "/monster add name:Lurker ac:29 hp:847 dex:24 con:30", "/encounter start",
		"/encounter join who:Lurker")
	looks := []string{
		"/attack target:Lurker to-hit:10 roll:10 damage:73 slashing",
		"/attack target:Lurker to-hit:10 roll:10 damage:73 slashing times:2",
		"/damage who:Lurker amount:70+3 weapon-like:true",
		"/save targets:Lurker ability:dex dc:50 damage:70+3 weapon-like:true", "/heal who:Lurker amount:5000",
		"/character show who:Lurker", "/armour show who:Lurker", "/stagger show who:Lurker", "/encounter show",
		"/log show", "/log stats", "/log export", "/log export format:json",
	}
	table.Do(":as ana")
	for _, line := range looks {
		table.Says(line, "!847", "!786")
	}
	table.Says("/odds target:Lurker", "!To drop")
	table.Says(looks[0], "−12 DR", "Armour 29")

	table.Do(":as gm", "/campaign set secrecy:all", "/stagger reset who:Lurker")
	table.Says(looks[0], "61 damage", "!29", "!73", "!stagger")
	table.Says("/encounter show", "/847")
	table.Do(":as ana")
	for _, line := range looks[:len(looks)-2] {
		table.Says(line, "!847", "!29", "!73 ", "!12 DR", "!armour 1", "!/32")
	}
	table.Says("/log export format:json", `"hp":61,"stagger":0,"shield_dr":0,"armour_dr":0`, `!"armour_dr":12`)
	table.Refuses("/odds target:Lurker", "secret")
	table.Refuses("/armour compare against:Ogre", "secret")

	table.Do(":as gm", "/campaign set secrecy:none", ":as ana")
	table.Says("/character show who:Lurker", "/847 HP")
}

func TestHiddenMonstersAndSecretRolls(t *testing.T) {
	t.Parallel()
	table := party(t, "/monster add name:Zyx ac:10 hp:9 hidden:true", "/weapon add who:Zyx name:dagger",
		"/roll dice:4321 secret:true")
	equal(t, "privacy", table.Do("/damage who:Zyx amount:1").Private, true)
	equal(t, "privacy of its undoing", table.Do("/undo").Private, true)
	table.Do(":as ana")
	for _, line := range []string{":complete /attack target:", ":complete /armour compare against:",
		":complete /undo entry:", "/log show", "/log stats", "/log export"} {
		table.Says(line, "!Zyx", "!4321")
	}
	table.Refuses("/attack target:Zy", "!Zyx")
	table.Refuses("/armour compare against:zyx", "!Zyx")
	table.Do(":as gm", "/attack attacker:Zyx target:Mira", ":as ana", "/attack target:Zyx")
}

func TestUndo(t *testing.T) {
	t.Parallel()
	table := party(t, "/move who:Brienne feet:30", "/stagger damage who:Brienne amount:25")
	before := table.State()
	equal(t, "prone", table.Do("/attack attacker:Ogre target:Brienne roll:10 damage:30 slashing").Result.Creature.Prone,
		true)
	table.Do(":as ana", "/armour set armour:plate", ":as gm")
	table.Restart()
	table.Refuses(":press Undo", "later change to Brienne", "changes gear")
	table.Do(":as ana", ":channel elsewhere")
	table.Refuses("/undo", "nothing to undo")
	table.Do(":channel table", "/undo", ":as gm", "/roll dice:d20", ":press Undo")
	equal(t, "the campaign", table.State(), before)
	table.Refuses(":press Undo", "already")

	table.Do("/character delete who:Mira", ":as cy", "/character create name:mira", ":as gm")
	table.Refuses("/undo", "name")
}

func TestWeapons(t *testing.T) {
	t.Parallel()
	table := party(t, ":as ana", "/weapon add name:javelin",
		"/weapon add name:Dawn base:longsword magic:1 silvered:true")
	table.Says("/attack target:Ogre with:longsword (two roll:15", "1d10", "both hands")
	table.Says("/attack target:Ogre roll:15", "Longsword (two-handed)")
	table.Says("/attack target:Ogre with:dawn roll:15 to-hit:1d20+2", "+ 2 = 17")
	table.Do("/character edit level:9 str:20", "/condition add who:Ogre name:prone", "/condition add name:rage")
	table.Says("/attack target:Ogre with:jav roll:15", "+ 9 =", "+ 3 raging =", "Advantage (target prone)")
	table.Says("/attack target:Ogre with:javelin (thrown) roll:15", "+ 5 =", "Disadvantage (target prone)")
	table.Refuses("/weapon add name:Zweihander", "damage")
	table.Do("/weapon remove name:long")
	table.Refuses("/attack target:Ogre with:longsword", "Javelin")
}

func TestIgnoredOptionsGetANote(t *testing.T) {
	t.Parallel()
	table := party(t, "/rules set ruleset:dodge")
	table.Says("/attack attacker:Ogre target:Mira flanked:true", "flanked is ignored under the dodge rules")
	table.Says("/armour set who:Mira armour:plate parry:2 material:bronze", "parry is ignored", "material is ignored")
	table.Says("/monster edit who:Ogre ac:17", "its AC of 17 does not")
	table.Says("/rules set size:flat", "ignored")
	table.Refuses("/move who:Mira feet:5", "house or evasion")
	table.Do("/rules set ruleset:layered")
	table.Says("/damage who:Mira amount:4 weapon-like:true", "weapon-like is ignored", "4 damage")
	table.Says("/attack attacker:Ogre target:Mira ethereal:true flanked:false", "ethereal is ignored", "!flanked")
}

func TestSloppyAndBadInput(t *testing.T) {
	t.Parallel()
	table := party(t, ":as ana")
	table.Says("/Armor SET  Armor: Splint Mail  SHIELD:None defense-style:YES", "Splint", "Defence style")
	table.Says("/character edit name:\"Bri  hp:5\" resist:Fire and COLD saves:Strength, con", "Bri hp:5", "fire, cold",
		"STR +6, CON +5")
	table.Says("/roll 3D1 −1", "2")
	for line, cause := range map[string]string{
		"/armour set armour:none magic:1": "need worn armour", "/armour set shield-magic:1": "needs a shield",
		"/armour set":                  "what to change",
		"/armour set armour:plat mail": "choice", "/character edit resist:frie": "Did you mean fire",
		"/character edit str:99":    "1 to 30",
		"/character edit name:ogre": "taken", "/attack": "target", "/attack taget:Ogre": "target",
		"/attack target:Ogre times:21":  "1 to 20",
		"/attack target:Ogre sneak:yes": "sneak:3d6", "/attack target:Ogre damage:1d8+STR": "as its number",
		"/roll 1d20 adv":             "2d20kh1",
		"/damage who:Ogre amount:-4": "/heal", "/hp value:45": "maximum of 44", "/armour": "/armour set",
		"attack": "slash",
	} {
		table.Refuses(line, cause)
	}
}

func TestTheLargestInputsFitAndKeepTheirTotals(t *testing.T) {
	t.Parallel()
	name := strings.Repeat("*_", 40)
	pools := strings.TrimSuffix(strings.Repeat("41d1000!+", 22), "+")
	typed := strings.TrimSuffix(strings.Repeat("76d999 fire+76d999 acid+", 6), "+")
	table := tabletest.New(t, "/monster add ac:30 hp:1000000 resist:fire count:50 name:"+name,
		"/monster spawn count:50 name:"+name)
	target := name + " 10"
	for i := range 12 {
		table.Do(fmt.Sprintf("/condition add who:%s name:%s%02d rounds:14400", name, name[:78], i))
	}
	for _, times := range []int{1, 2} {
		line := fmt.Sprintf("/attack attacker:%s 11 target:%s to-hit:%s extra-hit:%[3]s damage:%s "+
			"extra-damage:%[4]s sneak:1000d1000 times:%d", name, target, pools, typed, times)
		reply, total := table.Do(line), 0
		for _, attack := range reply.Result.Attacks {
			total += attack.HP
		}
		equal(t, "attacks", len(reply.Result.Attacks), times)
		table.Says(":press Undo", "Undid")
		if said := console.Text(reply); !strings.Contains(said, fmt.Sprint(total, " damage")) ||
			strings.Contains(said, "did not fit") {
			t.Errorf("the total of %d is missing, or lines are:\n%s", total, said)
		}
	}
	table.Says(fmt.Sprintf("/attack attacker:%s 11 target:%s to-hit:9 damage:99d9 fire times:20", name, target),
		"of 20 hit", "!did not fit")
	table.Do("/encounter start", "/encounter join who:"+name, "/roll dice:"+pools, "/monster list",
		"/monster show who:"+target, "/log show count:50")
	table.Says("/encounter next", "!did not fit")
	table.Says("/save targets:"+name+" ability:dex dc:50 damage:"+typed, "!did not fit")
	table.Do("/weapon add name:club", ":press My turn", ":press GM tools", "/log stats", "/encounter end")
}

func TestLimits(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, slices.Repeat([]string{"/monster spawn name:kobold count:50"}, 20)...)
	table.Refuses("/character create name:One Too Many", "1000 creatures")
	table.Do("/monster remove who:Kobold", "/character create name:Mira")
	table.Refuses("/character create name:"+strings.Repeat("x", 81), "limit is 80")
	for i := range 50 {
		table.Do(fmt.Sprintf("/weapon add name:Knife %d damage:1", i))
	}
	table.Refuses("/weapon add name:dagger", "50 saved attacks")
}

type broken struct{}

func (broken) IntN(int) int { panic("the die rolled off the table") }

func TestAPanicGetsAnAnswerAndStopsNothing(t *testing.T) {
	t.Parallel()
	table := party(t)
	var log strings.Builder
	bot := commands.New(commands.Config{Store: table.Bot.Store, Dice: broken{},
		Log: slog.New(slog.NewTextHandler(&log, nil))})
	reply, answered := bot.Handle(context.Background(),
		commands.Request{Guild: "1", User: "ana", Command: "attack", Options: map[string]string{"target": "Ogre"}})
	if !answered || !reply.Private || !strings.Contains(reply.Content, "nothing was changed") ||
		!strings.Contains(log.String(), "off the table") {
		t.Errorf("the reply was %q, and the log %q", reply.Content, log.String())
	}
	table.Do("/attack attacker:Ogre target:Mira")
}
