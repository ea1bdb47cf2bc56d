package combat_test

import (
	"slices"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

func TestAWholeFightThroughTheGameAlone(t *testing.T) {
	tb := newTable(t, rules.House)
	knight, thief, ogre := tb.hero("Knight", 30, plateAndShield), tb.hero("Thief", 12, rules.Gear{}), tb.foe("Ogre", 30)
	knight.Scores[0] = 16
	knight.Attacks = []rules.Attack{{Name: "Longsword", Weapon: "Longsword"}}
	thief.Attacks = []rules.Attack{{Name: "Dagger", Weapon: "Dagger"}}
	ogre.Attacks = []rules.Attack{{Name: "Club", ToHit: diceOf("6"), Damage: damageOf("4d8+4 bludgeoning")}}
	take := func(c *rules.Creature, verb combat.OptionKind, target *rules.Creature, d20s ...int) []combat.Event {
		t.Helper()
		options := tb.Options(c)
		i := slices.IndexFunc(options, func(o combat.Option) bool { return o.Kind == verb })
		if i < 0 {
			t.Fatalf("%s has no option of verb %d", c.Name, verb)
		}
		return tb.do(options[i].Action(c, combat.IDOf(target)), d20s...)
	}

	tb.fight(knight, ogre, thief)
	tb.equal("the longsword, for 4 + 3", blows(take(knight, combat.ToAttack, ogre, 5)), []string{"hit 7"})
	tb.equal("the turn", tb.next(), "1 Ogre")
	tb.equal("a 15, past the shield and on the plate", blows(take(ogre, combat.ToAttack, knight, 9)),
		[]string{"reduced 8"})
	tb.equal("the knight's hit points and stagger", []int{knight.HP, knight.StaggerDamage}, []int{22, 6})
	tb.equal("the turn", tb.next(), "1 Thief")
	tb.equal("a critical's two dice", blows(take(thief, combat.ToAttack, ogre, 20)), []string{"critical 8"})

	tb.equal("the turn", tb.next(), "2 Knight")
	take(knight, combat.ToRecover, nil)
	tb.equal("the stagger left after a forfeit", knight.StaggerDamage, 1)
	tb.equal("a 9 against dodge 10", blows(take(knight, combat.ToAttack, ogre, 4)), []string{"avoided 0"})
	tb.next()
	take(ogre, combat.ToAttack, thief, 10)
	tb.equal("the thief after 20", thief.Life(), rules.Dying)
	tb.equal("the turn", tb.next(), "2 Thief")
	tb.equal("the options of the dying", len(tb.Options(thief)), 2)
	take(thief, combat.ToSaveFromDeath, nil, 20)
	tb.equal("the thief after a 20", thief.HP, 1)
	take(thief, combat.ToStand, nil)

	tb.equal("the turn", tb.next(), "3 Knight")
	tb.equal("a critical longsword", blows(take(knight, combat.ToAttack, ogre, 20)), []string{"critical 11"})
	tb.do(&combat.Save{Targets: combat.IDs(ogre), Ability: rules.DEX, DC: 10, Damage: damageOf("2d6 fire"),
		Half: new(true)}, 10)
	tb.equal("the ogre after half of 8", ogre.Life(), rules.Defeated)
	tb.equal("the turn, past the defeated", tb.next(), "3 Thief")
	tb.do(&combat.End{Channel: hall})
	tb.do(&combat.Rest{Who: combat.IDs(knight, thief), Kind: rules.LongRest})
	tb.equal("the party, rested", []int{knight.HP, knight.StaggerDamage, thief.HP}, []int{30, 0, 12})
}

func TestARunStopsWhenItsTargetDrops(t *testing.T) {
	tb := newTable(t, rules.House)
	for _, target := range []*rules.Creature{tb.foe("Rat", 15), tb.hero("Ash", 15, rules.Gear{})} {
		a := swing(nil, target, "10 piercing")
		a.Times = 5
		events := tb.do(a)
		tb.equal("the blows", blows(events), []string{"hit 10", "hit 10"})
		tb.equal("the swings left", combat.Find[*combat.HeldBack](events)[0].Count, 3)
	}
}

func TestTheHelplessHaveNoShieldOrMomentum(t *testing.T) {
	for condition, want := range map[string]string{"restrained": "avoided 0", "stunned": "reduced 18",
		"petrified": "reduced 3"} {
		tb := newTable(t, rules.House)
		knight := tb.hero("Knight", 50, plateAndShield)
		tb.do(&combat.Move{Who: knight.ID, Feet: 30})
		tb.put(condition, knight)
		tb.equal("a 12 on one who is "+condition, blows(tb.do(swing(nil, knight, "30 piercing"), 12, 12)),
			[]string{want})
	}
}

func TestEveryoneActsOnceARound(t *testing.T) {
	for name, c := range map[string]struct {
		who, initiative int
		want            []string
	}{
		"the one whose turn it is goes down": {1, 1, []string{"1 C", "2 A", "2 C", "2 B"}},
		"the one whose turn it is goes up":   {1, 40, []string{"1 C", "2 B", "2 A", "2 C"}},
		"one who has acted goes down":        {0, 1, []string{"1 C", "2 B", "2 C", "2 A"}},
		"one who has not goes up":            {2, 40, []string{"1 C", "2 C", "2 A", "2 B"}},
	} {
		tb := newTable(t, rules.House)
		all := []*rules.Creature{tb.foe("A", 5), tb.foe("B", 5), tb.foe("C", 5)}
		tb.fight(all...)
		tb.next()
		tb.do(&combat.Join{Channel: hall, Who: combat.IDs(all[c.who]), Initiative: &c.initiative})
		tb.equal(name, []string{tb.next(), tb.next(), tb.next(), tb.next()}, c.want)
	}
}

func TestMomentumIsOwedAndLapses(t *testing.T) {
	tb := newTable(t, rules.House)
	ash := tb.hero("Ash", 10, rules.Gear{})
	tb.fight(ash)
	tb.refuses(&combat.Move{Who: ash.ID, Feet: 35})
	tb.do(&combat.Move{Who: ash.ID, Feet: 60, Dash: true})
	tb.equal("the momentum of a dash", ash.Momentum, 6)
	tb.next()
	tb.equal("the feet demanded", combat.Find[*combat.Moved](tb.do(&combat.Move{Who: ash.ID, Feet: 25}))[0].Demanded,
		30)
	tb.equal("the momentum of 25 feet", ash.Momentum, 2)
	tb.next()
	tb.next()
	tb.equal("the momentum after a turn at rest", ash.Momentum, 0)
}

func TestStandingNeedsAStaggerPoint(t *testing.T) {
	tb := newTable(t, rules.House)
	ash := tb.hero("Ash", 10, rules.Gear{})
	tb.do(&combat.LoseStagger{Who: ash.ID, Amount: diceOf("21")})
	tb.equal("prone with 1 point left", ash.Prone, false)
	tb.do(&combat.LoseStagger{Who: ash.ID, Amount: diceOf("9")})
	tb.equal("prone with none", ash.Prone, true)
	tb.refuses(&combat.Stand{Who: ash.ID})
	tb.do(&combat.Recover{Who: ash.ID, Forfeit: rules.MoveForfeit})
	tb.equal("the points after a forfeit", tb.Book.Stagger(ash), 5)
	tb.do(&combat.Stand{Who: ash.ID})
}
