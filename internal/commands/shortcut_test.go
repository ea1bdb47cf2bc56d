package commands_test

import (
	"regexp"
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/testkit/tabletest"
)

// lineUp begins a fight in which Cy's Kit goes first, then some monsters, and then Bo's Cleo.
func lineUp(t *testing.T, monsters string, more ...string) *tabletest.Table {
	table := tabletest.New(t,
		"/character create name:Cleo owner:bo class:cleric level:5 hp:40 wis:16 weapon:mace",
		"/spell add who:Cleo name:Sacred Flame", "/spell add who:Cleo name:Healing Word",
		"/character create name:Kit owner:cy class:fighter level:5 hp:40 str:16 weapon:longsword",
		"/monster spawn name:"+monsters, "/encounter start", "/encounter join who:Kit initiative:20",
		"/encounter join who:Ogre initiative:10", "/encounter join who:Cleo initiative:5")
	table.Do(more...)
	return table
}

func TestAFirstAttackIsOneTapAndTakesTheMentionsPlace(t *testing.T) {
	t.Parallel()
	table := lineUp(t, "Ogre")
	mention := table.Says(":press Begin", "[Longsword ×2 → Ogre]", "Next: Ogre, then Cleo")
	swing := tapOn(t, mention, "cy", "Longsword ×2 → Ogre")
	table.Do(":as bo")
	table.Refuses(":press Longsword ×2 → Ogre", "someone else's")
	table.Do(":as cy")
	before := table.State()
	equal(t, "its cost", table.Count(":press Longsword ×2 → Ogre"), console.Counts{Taps: 1})
	idle(t, table, swing, "made already")
	table.Says(":press Undo", "[Longsword ×2 → Ogre]", "[End turn]")
	equal(t, "the table after an undo", table.State(), before)
	equal(t, "attacks", len(table.Do(":press Longsword ×2 → Ogre").Result.Attacks), 2)
	table.Says(":press End turn", "Ogre's turn", "Next: Cleo", "!Greatclub")
	idle(t, table, swing, "turn is over")
}

func TestAResultLeavesAMentionThatHasMoreToTell(t *testing.T) {
	t.Parallel()
	table := lineUp(t, "Ogre", ":press Begin", "/damage who:Cleo amount:1")
	equal(t, "an edit after another result", table.Do(":press Longsword ×2 → Ogre").Replaces, false)

	table = lineUp(t, "Ogre", ":press Begin", "/stagger damage who:Kit amount:3",
		"/character edit who:Kit dex:14", "/encounter next", "/encounter next")
	table.Says("/encounter next", "Stagger regained")
	equal(t, "an edit of news", table.Do(":press Longsword ×2 → Ogre").Replaces, false)
}

func TestADeedAsksForItsTargetAmongSeveral(t *testing.T) {
	t.Parallel()
	table := lineUp(t, "Ogre count:2", ":press Begin", ":as cy")
	equal(t, "the question", privacy(table.Do(":press Attack ×2…")), "[private true, edit false]")
	equal(t, "attacks", len(table.Says(":choose Ogre 2", "Kit → Ogre 2").Result.Attacks), 2)
}

func TestAHealerIsOfferedTheDying(t *testing.T) {
	t.Parallel()
	table := lineUp(t, "Ogre", ":press Begin", "/encounter next")
	table.Says("/encounter next", "[Sacred Flame → Ogre] [Mace → Ogre]", "!Healing Word", "Next: Kit")
	table.Do("/undo", "/damage who:Kit amount:40", "/encounter next", ":as bo", ":press Healing Word…", ":press Cast")
	equal(t, "whether Kit is up", table.Creature("Kit").HP > 0, true)
}

func TestAWeaponGainedLaterHasAButton(t *testing.T) {
	t.Parallel()
	table := lineUp(t, "Ogre", ":press Begin", ":as cy", "/weapon add name:javelin", "/weapon add name:maul")
	table.Says("/turn", "[Longsword] [Longsword ×2] [Javelin] [Maul] [Dodge]")
	table.Says(":choose Help", "Help")
}

func TestBlockIsOneNumberOnTheSheetAndInAResult(t *testing.T) {
	t.Parallel()
	table := lineUp(t, "Ogre", "/rules set ruleset:evasion", "/armour set who:Kit armour:chain-mail", ":press Begin")
	block := regexp.MustCompile(`Block \d+ \(below \d+\)`).FindString(console.Text(table.Do("/turn")))
	if block == "" {
		t.Fatal("the panel shows no Block")
	}
	table.Says("/attack attacker:Ogre target:Kit roll:19", block)
}

// All that is typed is /setup and the link.
func TestANewPlayerGoesFromALinkToTheEndOfATurn(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/monster spawn name:Ogre", "/encounter start", "/encounter join who:Ogre initiative:-5",
		":as ana")
	withBeyond(t, table, beyondWizard(3, `{"definition":{"name":"Fire Bolt","level":0}}`))
	effort := func(lines ...string) (cost console.Counts) {
		cost = table.Count(lines...)
		cost.Public = 0
		return cost
	}
	equal(t, "taking a seat", effort("/setup", ":press Import mine", ":press Paste a link",
		":submit https://www.dndbeyond.com/characters/77", ":press Join the fight"), console.Counts{Typed: 2, Taps: 3})
	table.Do(":as gm")
	equal(t, "who is pinged", table.Says(":press Begin", "Next: Ogre").Ping, "ana")
	table.Do(":as ana", ":dice 1 15")
	equal(t, "the first turn", effort(":press Fire Bolt → Ogre", ":press End turn"), console.Counts{Taps: 2})
	if ogre := table.Creature("Ogre"); ogre.HP == ogre.MaxHP {
		t.Error("the ogre is unhurt")
	}
	table.Tracks("Ogre's turn")
}

func TestNoShortcutAimsAtOneWhoIsOnAnotherPlane(t *testing.T) {
	t.Parallel()
	table := lineUp(t, "Ogre")
	table.Do("/cast who:Ogre spell:Etherealness free:true")
	table.Says("/encounter next", "Next: Ogre, then Cleo", "!→ Ogre")
}
