package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

func TestArmourCompareShowsTheTwoClaims(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/rules set ruleset:dodge",
		"/character create name:Ash level:5 hp:200 dex:14 str:17 armour:breastplate",
		"/monster add name:Brute ac:10 hp:9", "/weapon add who:Brute name:Maul to-hit:5 damage:50 bludgeoning",
		"/monster add name:Horde ac:10 hp:9", "/weapon add who:Horde name:Knife to-hit:5 damage:10 piercing")
	before := table.State()
	damage := func(line string) map[string]float64 {
		taken := map[string]float64{}
		for _, row := range table.Says(line, "worn now", "clunky").Result.Ranking {
			taken[row.Name] = row.MeanHP
		}
		return taken
	}
	if taken := damage("/armour compare against:Brute"); taken["no armour"] >= taken["plate"] ||
		len(taken) != len(book.Under(rules.House).Armours())+1 {
		t.Errorf("against a heavy hitter: %v", taken)
	}
	if taken := damage("/armour compare against:Horde count:5"); taken["plate"] >= taken["no armour"] {
		t.Errorf("against a thousand cuts: %v", taken)
	}
	table.Says("/armour compare against:Brute", "Shed your armour")
	table.Says("/rules compare attacker:Horde target:Ash", "Plain fifth edition", "Dodge (in use)", "Evasion")
	equal(t, "privacy", table.Says("/odds attacker:Brute target:Ash", "To drop Ash", "Median").Private, true)
	table.Refuses("/odds target:Ash to-hit:5 damage:1000d1000", "limit")
	equal(t, "the campaign", table.State(), before)
}

func TestArmourCompareAgreesWithOdds(t *testing.T) {
	t.Parallel()
	for _, ruleset := range rules.Rulesets() {
		table := party(t, "/rules set ruleset:"+string(ruleset), "/condition add who:Mira name:raging",
			"/condition add who:Mira name:mage armor", ":as bo")
		mean := func() float64 { return table.Do("/odds attacker:Ogre target:Mira with:Greatclub").Result.Odds.MeanHP }
		reply := table.Says("/armour compare against:Ogre", "Throughout: raging, mage-armour")
		ranking := reply.Result.Ranking
		equal(t, "what is worn now",
			ranking[slices.IndexFunc(ranking, func(r view.RankResult) bool { return r.Current })].MeanHP, mean())
		if _, rest, advised := strings.Cut(reply.Embed.Description, "`"); advised {
			command, _, _ := strings.Cut(rest, "`")
			table.Do(command)
		}
		verdict, _, _ := strings.Cut(reply.Embed.Description, "\n")
		if got := fmt.Sprintf("%.1f damage a round", mean()); !strings.Contains(verdict, got) {
			t.Errorf("%s: following the advice takes %s, and it said: %s", ruleset, got, verdict)
		}
	}
}

func TestOddsStateTheirCutOff(t *testing.T) {
	t.Parallel()
	table := party(t)
	table.Says("/odds target:Ogre to-hit:5 damage:1d6!", "Exploding dice are followed")
	table.Says("/odds target:Ogre to-hit:5 damage:1d6", "!Exploding")
}
