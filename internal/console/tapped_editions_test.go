package console_test

import (
	"testing"

	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// Four ready-made characters of level 5 fight two ogres, and nothing is typed after /encounter start.
func TestTappedFightsOfEachEdition(t *testing.T) {
	const to2014, to2024 = "/rules set edition:2014", "/rules set edition:2024"
	for file, editions := range map[string][2]string{
		"party-2014": {to2014, to2014}, "party-2024": {to2024, to2024}, "party-mixed": {to2024, to2014},
	} {
		table := tabletest.New(t, editions[0],
			"/setup class:fighter level:5 name:Finn owner:ana", "/setup class:cleric level:5 name:Cleo owner:bo",
			editions[1],
			"/setup class:rogue level:5 name:Pim owner:cy", "/setup class:wizard level:5 name:Wyn owner:di",
			"/monster spawn name:ogre count:2")
		p := &tapper{Table: table, t: t, taken: map[deed]int{}, most: map[deed]int{}}
		p.as("gm")
		typed := p.Counts.Typed
		p.fightOgres()
		if p.standing(true, 1) != "" || p.Counts.Typed != typed+1 {
			t.Errorf("%s: %q still stands, after %d typed commands", file, p.standing(true, 2), p.Counts.Typed-typed)
		}
		tabletest.Golden(t, "testdata/tapped/"+file+".txt", p.transcript.String())
	}
}

func (p *tapper) fightOgres() {
	const mostRounds = 10
	p.tap("/encounter start")
	for _, player := range []rules.UserID{"ana", "bo", "cy", "di"} {
		p.as(player)
		p.tap(":press Join")
	}
	p.as("gm")
	p.tap(":press Add monsters")
	p.tap(":choose Ogre")
	p.tap(":press Begin")
	for now := p.mention.Result.Encounter; now.Round <= mostRounds; now = p.mention.Result.Encounter {
		c := p.creature(func(c *rules.Creature) bool { return c.Name == now.Turn })
		p.as(ownerOf(c))
		if c.HP > 0 {
			p.ogreFightTurn(c, now.Round)
		}
		if p.standing(true, 1) == "" {
			break
		}
		p.answer(p.tap(":press End turn"))
	}
	p.as("gm")
	p.tap(":press End the fight")
}

func (p *tapper) ogreFightTurn(c *rules.Creature, round int) {
	const open = ":press My turn"
	if c.Prone && p.mentions("Stand") != "" {
		p.tap(":press Stand")
	}
	foe := ":choose " + p.standing(!c.IsMonster(), 1)
	switch weaponName := c.Attacks[0].Name; {
	case c.Name == "Wyn" && round == 1:
		p.do(spell, open, ":choose Fireball", ":choose "+p.standing(true, 2), ":press Cast")
	case c.Name == "Wyn":
		p.do(spell, open, ":choose Fire Bolt", foe, ":press Cast")
	case c.Name == "Cleo" && round == 2:
		p.do(spell, open, ":choose Cure Wounds", ":choose Finn", ":press Cast")
	case c.Name == "Cleo":
		p.do(spell, open, ":choose Guiding Bolt", foe, ":press Cast")
	case c.Name == "Finn":
		p.do(weapon, open, foe, ":press "+weaponName+" ×2")
	case c.Name == "Pim" && c.Edition == rules.Edition2024 && round == 1:
		p.do(weapon, open, foe, ":press Dagger")
		p.do(feature, open, ":choose Off-Hand Attack", ":press Use")
	default:
		p.do(weapon, open, foe, ":press "+weaponName)
	}
}
