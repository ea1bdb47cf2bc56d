package console_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

var fourOfLevelFive = []string{
	"/monster import file:testdata/tapped/monsters.txt",
	"/character create name:Brienne owner:ana class:paladin level:5 hp:49 str:18 con:16 cha:14 " +
		"armour:chain-mail shield:steel weapon:longsword",
	"/character create name:Mira owner:bo class:rogue level:5 hp:38 dex:18 con:14 armour:studded-leather weapon:rapier",
	"/character create name:Odo owner:cy class:cleric level:5 hp:43 str:14 con:16 wis:18 " +
		"armour:scale-mail shield:wood weapon:mace",
	"/spell add who:Odo name:Bless", "/spell add who:Odo name:Sacred Flame", "/spell add who:Odo name:Guiding Bolt",
	"/spell add who:Odo name:Healing Word",
	"/character create name:Fern owner:di class:druid level:5 hp:38 dex:14 con:14 wis:18 " +
		"armour:hide weapon:quarterstaff",
	"/spell add who:Fern name:Thunderwave", "/spell add who:Fern name:Produce Flame",
	"/spell add who:Fern name:Faerie Fire",
}

// The three fights of docs/playing.md. Nothing is typed after /encounter start.
func TestTappedFights(t *testing.T) {
	counts := "| fight | turns | typed | taps | public messages |\n| --- | --- | --- | --- | --- |\n"
	var all []turnCost
	taken, most := map[deed]int{}, map[deed]int{}
	for _, fight := range []struct {
		file, title, spawn, join string
		rounds                   int
	}{
		{"goblins", "four goblins", "goblin count:4", "Goblin as a group", 2},
		{"troll", "a troll", "troll", "Troll", 3},
		{"dragon", "an adult dragon in its lair", "adult marsh dragon as:Dragon", "Dragon", 2},
	} {
		table := tabletest.New(t, append(fourOfLevelFive, "/monster spawn name:"+fight.spawn)...)
		p := &tapper{Table: table, t: t, taken: taken, most: most}
		p.as("gm")
		before := p.Counts
		turns, rounds := p.fight(fight.join, fight.rounds)
		cost := console.Counts{
			Typed:  p.Counts.Typed - before.Typed,
			Taps:   p.Counts.Taps - before.Taps,
			Public: p.Counts.Public - before.Public,
		}
		all = append(all, p.turns...)
		if cost.Typed != 1 {
			t.Errorf("%s took %d typed commands", fight.title, cost.Typed)
		}
		counts += fmt.Sprintf("| [%s, %d rounds](../internal/console/testdata/tapped/%s.txt) | %d | %d | %d | %d |\n",
			fight.title, rounds, fight.file, turns, cost.Typed, cost.Taps, cost.Public)
		tabletest.Golden(t, "testdata/tapped/"+fight.file+".txt", p.transcript.String())
	}
	counts += fmt.Sprintf("\n| turns in all | taps in a player's, median | public messages in each |\n"+
		"| --- | --- | --- |\n| %d | %s |\n", len(all), turnFigures(t, all))
	counts += "\n| deed | times | most taps |\n| --- | --- | --- |\n"
	for _, kind := range []deed{repeated, weapon, grouped, spell, feature} {
		if taken[kind] == 0 {
			t.Errorf("no fight had %s", kind.name)
		}
		counts += fmt.Sprintf("| %s | %d | %d |\n", kind.name, taken[kind], most[kind])
	}
	const page = "../../docs/playing.md"
	text, err := os.ReadFile(page)
	tables := regexp.MustCompile(`(?m)^\| fight \|.*\n(\|.*\n)+(\n(\|.*\n)+)+`)
	if err != nil || !tables.Match(text) {
		t.Fatalf("%s lacks its counts: %v", page, err)
	}
	tabletest.Golden(t, page, tables.ReplaceAllLiteralString(string(text), counts))
}

// fight plays until one side is down or the rounds are up.
func (p *tapper) fight(monsters string, limit int) (turns, rounds int) {
	p.tap("/encounter start")
	for _, player := range []rules.UserID{"ana", "bo", "cy", "di"} {
		p.as(player)
		p.tap(":press Join")
	}
	p.as("gm")
	p.tap(":press Add monsters")
	if strings.HasSuffix(monsters, "as a group") { // it goes first, so that all four get to attack
		p.Do(":dice 4 20")
	}
	p.tap(":choose " + monsters)
	p.Do(":dice off")
	p.tap(":press Begin")
	over := func() bool { return p.standing(true, 1) == "" || p.standing(false, 1) == "" }
	for p.mention.Result.Encounter.Round <= limit && !over() {
		now := p.mention.Result.Encounter
		turns, rounds = turns+1, now.Round
		p.legendaryAction(turns)
		if !over() {
			p.takeTurn(p.creature(func(c *rules.Creature) bool { return c.Name == now.Turn }), now.Round)
		}
		if !over() {
			p.answer(p.tap(":press End turn"))
		}
	}
	p.as("gm")
	if p.standing(true, 1) != "" {
		p.tap(":press GM tools")
		p.tap(":press End the fight")
	}
	p.tap(":press End the fight")
	return turns, rounds
}

// legendaryAction has the GM take up every other offer.
func (p *tapper) legendaryAction(turn int) {
	if p.mentions("Legendary action") != "" && turn%2 == 0 {
		p.as("gm")
		p.do(feature, ":press Legendary action", ":choose "+p.standing(false, 1), ":press Tail Lash")
	}
}

func (p *tapper) takeTurn(c *rules.Creature, round int) {
	p.as(ownerOf(c))
	if c.HP == 0 {
		if c.Life() == rules.Dying {
			p.tap(":press Death save")
		}
		return
	}
	if c.Prone && p.mentions("Stand") != "" {
		p.tap(":press Stand")
	}
	foe := ":choose " + p.standing(!c.IsMonster(), 1)
	dying := p.creature(func(other *rules.Creature) bool { return other.Life() == rules.Dying })
	switch repeat := p.mentions("Repeat"); {
	case c.Name == "Brienne" && dying != nil && c.UsedOf("Lay on Hands") == 0:
		p.do(feature, ":press My turn", ":choose Lay on Hands", ":choose "+dying.Name,
			":choose 20 points", ":press Use")
	case c.Name == "Odo" && dying != nil:
		p.do(spell, ":press My turn", ":choose Healing Word", ":choose "+dying.Name, ":press Cast")
		p.do(spell, ":choose Sacred Flame", foe, ":press Cast")
	case repeat != "":
		p.do(repeated, ":press "+repeat)
	case c.IsMonster():
		p.monsterTurn(c, round)
	default:
		p.characterTurn(c, round, foe)
	}
}

func (p *tapper) characterTurn(c *rules.Creature, round int, foe string) {
	const open = ":press My turn"
	alone := p.standing(true, 1) == p.standing(true, 2)
	switch {
	case c.Name == "Brienne":
		p.do(weapon, open, foe, ":press Longsword ×2")
	case c.Name == "Mira" && alone:
		p.do(weapon, open, foe, ":press Ally", ":press Rapier")
	case c.Name == "Mira":
		p.do(weapon, open, foe, ":press Rapier")
	case c.Name == "Odo" && round == 1:
		p.do(spell, open, ":choose Bless", ":choose Level 2", ":choose "+p.standing(false, 4), ":press Cast")
	case c.Name == "Odo":
		p.do(spell, open, ":choose Sacred Flame", foe, ":press Cast")
	case c.TrueForm != nil:
		p.do(weapon, open, foe, ":press Bite")
	case round == 1 && !alone:
		p.do(spell, open, ":choose Thunderwave", ":choose "+p.standing(true, 3), ":press Cast")
	case round == 1:
		p.do(spell, open, ":choose Faerie Fire", foe, ":press Cast")
	case p.standing(true, 1) == "Troll":
		p.do(spell, open, ":choose Produce Flame", ":press Cast")
	default:
		p.do(feature, open, ":choose Wild Shape", ":choose Wolf", ":press Use")
	}
}

func (p *tapper) monsterTurn(c *rules.Creature, round int) {
	const open = ":press My turn"
	switch foe := ":choose " + p.standing(false, 1); {
	case p.inLair():
		p.do(feature, open, foe, ":press Sucking Mire")
	case c.Name == "Dragon" && round == 1:
		p.do(feature, open, ":choose Bog Breath", ":choose "+p.standing(false, 3), ":press Use")
	case c.Name == "Dragon" || c.Name == "Troll":
		p.do(weapon, open, foe, ":press Multiattack")
	case p.standing(true, 3) == p.standing(true, 4):
		p.do(weapon, open, foe, ":press Notched Knife")
	default:
		p.do(grouped, open, ":choose "+p.standing(false, 2), ":press Notched Knife")
	}
}
