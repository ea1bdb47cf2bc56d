package commands_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAmend(t *testing.T) {
	t.Parallel()
	table := party(t)
	start := table.State()
	outcome := func(line string) string {
		a := table.Do(line).Result.Attacks[0]
		return fmt.Sprint(a.Outcome, " ", a.DR, " ", a.HP)
	}
	equal(t, "the attack", outcome("/attack attacker:Ogre target:Brienne roll:10 damage:10d1 slashing"),
		"absorbed 10 0")
	equal(t, "smitten", outcome("/amend extra-damage:8d1 radiant"), "reduced 12 6")
	table.Do(":as ana")
	equal(t, "halved", outcome("/amend halve:true"), "absorbed 9 0")
	table.Do(":press Amend")
	equal(t, "shielded", outcome(":choose Shield"), "avoided 0 0")
	equal(t, "the campaign after a miss", table.State(), strings.Replace(start, `"habits": {}`,
		"\"habits\": {\n  \"3\": {\n   \"last_used\": \"Greatclub\"\n  }\n }", 1))
	table.Do(":as gm")
	table.Refuses("/undo entry:3", "later change")
	table.Says("/log stats", "!stopped")

	first := table.Do("/attack attacker:Mira target:Ogre roll:20 sneak:yes").Result.Attacks[0].HP
	equal(t, "a critical with 2d1 more", table.Do("/amend extra-damage:2d1").Result.Attacks[0].HP, first+4)
	equal(t, "the new target's damage", table.Do("/amend target:Brienne").Result.Attacks[0].HP, first+4)
	equal(t, "the spared ogre", table.Creature("Ogre").HP, 59)
	table.Do("/heal who:Brienne amount:1")
	equal(t, "halved, and healed since", table.Do("/amend halve:true").Result.Creature.HP, 44-(first+4)/2+1)

	table.Do("/attack target:Ogre to-hit:0 roll:15 damage:30 poison", "/monster edit who:Ogre hp:40")
	equal(t, "hit points within the new maximum", table.Do("/amend defence:20").Result.Creature.HP, 40)
}

func TestSneakAttackAfterTheRoll(t *testing.T) {
	t.Parallel()
	table := party(t, "/character edit who:Mira sneak:5d1", "/character edit who:Brienne resist:piercing", ":as bo")
	first := table.Do("/attack target:Brienne roll:19 to-hit:9 damage:4 piercing + 3d6 fire").Result.Attacks[0]
	table.Says(":press Amend", "Sneak attack 5d1", "!Uncanny Dodge")
	equal(t, "with 5 more piercing, resisted", table.Do(":choose Sneak").Result.Attacks[0].HP, first.HP-4/2+9/2)
	table.Says(":press Amend", "!Sneak attack")
	table.Refuses("/amend sneak:yes", "already")

	table.Do(":as gm", "/rules set ruleset:evasion", ":as bo", "/attack target:Ogre roll:10 to-hit:0 damage:4 piercing")
	after := table.Says("/amend sneak:yes", "adds to the attack roll").Result.Attacks[0]
	equal(t, "under evasion, the total and the damage", fmt.Sprint(after.Total, after.HP), "15 4")
	table.Do("/attack target:Ogre sneak:yes")
	table.Says(":press Attack again", "repeats the sneak attack")
}

func TestAmendAsksWhichRollOfSeveral(t *testing.T) {
	t.Parallel()
	table := party(t, "/attack attacker:Ogre target:Mira times:2 roll:15 damage:6 piercing", ":as bo")
	table.Says(":press Amend", "!Smite")
	table.Says(":choose Uncanny Dodge", "Which roll?", "6 damage")
	swings := table.Do(":choose 1").Result.Attacks
	equal(t, "the damage of each", fmt.Sprint(swings[0].HP, swings[1].HP), "3 6")
	table.Says("/amend defence:5", "+5 is for this attack only")
}
