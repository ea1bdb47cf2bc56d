package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestRollTakesOtherBotsDice(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":dice 4 15")
	for notation, want := range map[string]int{
		"4d6d1": 12, "2d20 d1": 15, "3d10k2": 8, "4d6k>4": 0, "1d6ra4": 8, "(1d4, 2)kh1": 4, "1d20 // 2": 7,
		"1d20+5 stealth": 20, "1d20 + 1d4[bless]": 19, "1d20+5 >= 20": 1, "1d20+5 > 20": 0,
	} {
		equal(t, notation, *table.Do("/roll dice:" + notation).Result.Total, want)
	}
	table.Refuses("/roll dice:1d8 slahsing", "Did you mean slashing")
}

func TestLabelsAndCommentsStayText(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":dice 4 15")
	reply := table.Do("/roll dice:1d4[**<@1>] >= 3 a [b](https://example.com) @everyone")
	equal(t, "the roll", reply.Embed.Title, "🎲 4, passed")
	equal(t, "its working", reply.Embed.Description,
		`a \[b\](https\://example.com) \@everyone`+"\n"+`1d4 (4) \[\*\*\<\@1\>\] = 4`+"\n"+`Needs ≥ 3`)
}

func TestOneCommandHasOneBudgetOfDice(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":dice 1")
	table.Refuses("/roll dice:1000d6ro1ro1ro1ro1ro1ro1ro1ro1ro1ro1", "10000 dice")
	block := "Titan\nHuge giant, neutral\nArmor Class 12\nHit Points 3500 (1000d6)\nSpeed 30 ft.\n" +
		"STR DEX CON INT WIS CHA\n10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0)\nChallenge 1 (200 XP)\n"
	table.Do("/monster import file:" + table.File([]byte(block)))
	before := table.State()
	table.Refuses("/monster spawn name:Titan count:11 roll-hp:true", "10000 dice")
	equal(t, "the table after a refusal", table.State(), before)
	table.Do("/monster spawn name:Titan count:10 roll-hp:true")
	equal(t, "rolled hit points", table.Creature("Titan 10").MaxHP, 1000)
}
