package forecast

import (
	"math"
	"testing"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
)

// duellist is all that changes about a duellist.
type duellist struct {
	hp, stagger int
	prone       bool
}

// chain is a duel as a Markov chain. It shares the arithmetic of one attack with the game, and nothing of turns, policy
// or dice.
type chain struct {
	book  *rules.Book
	pair  [2]*rules.Creature
	known map[[3]duellist]map[rules.Harm]float64
}

func (c *chain) as(who int, s duellist) *rules.Creature {
	creature := c.pair[who].Clone()
	creature.StaggerDamage, creature.Prone = s.stagger, s.prone
	return creature
}

// harms lists all that one attack may do, over every face of every die.
func (c *chain) harms(who int, own, other duellist) map[rules.Harm]float64 {
	key := [3]duellist{{hp: who}, {prone: own.prone}, {stagger: other.stagger, prone: other.prone}}
	if c.known[key] != nil {
		return c.known[key]
	}
	var roll rules.AttackRoll
	attacker := c.as(who, own)
	strike := c.book.Arsenal(attacker)[0].Strikes[0]
	c.book.Aim(&roll, &strike, attacker, c.as(1-who, other), nil)
	harms, sides, bonus := map[rules.Harm]float64{}, strike.Damage[0].Dice.FirstDie(), strike.Damage[0].Dice.Fixed()
	for face := 1; face <= 20; face++ {
		byMode := map[rules.Mode]int{"": 20, rules.Advantage: 2*face - 1, rules.Disadvantage: 41 - 2*face}
		ways := byMode[roll.Circumstances.Mode()]
		contact := roll.Contact(face, face+strike.ToHit.Fixed()+roll.Opening)
		for pair := range sides * sides {
			amount := bonus + pair%sides + 1
			if contact.Critical {
				amount += pair/sides + 1
			}
			h := roll.Damage.Harm(contact, []int{amount})
			harms[rules.Harm{HP: h.HP, Stagger: h.Stagger}] += float64(ways) / 400 / float64(sides*sides)
		}
	}
	c.known[key] = harms
	return harms
}

// win returns the chance that duellist 0 wins if first goes first, and the mean of the rounds.
func (c *chain) win(first int) (win, rounds float64) {
	states := map[[2]duellist]float64{{{hp: c.pair[0].HP}, {hp: c.pair[1].HP}}: 1}
	for turn := range 2 * MaxRounds {
		who, next := (first+turn)%2, map[[2]duellist]float64{}
		most := [2]int{c.book.MaxStagger(c.pair[0]).Total, c.book.MaxStagger(c.pair[1]).Total}
		for s, chance := range states {
			if turn%2 == 0 {
				rounds += chance
				for i := range s {
					s[i].stagger = max(0, s[i].stagger-c.pair[i].Mod(rules.DEX))
				}
			}
			if own := &s[who]; own.prone && own.stagger < most[who] {
				own.prone = false
			} else if 2*own.stagger >= most[who] {
				own.stagger = max(0, own.stagger-5)
			}
			for damage, share := range c.harms(who, s[who], s[1-who]) {
				after := s
				hit := &after[1-who]
				hit.hp, hit.stagger = hit.hp-damage.HP, min(most[1-who], hit.stagger+damage.Stagger)
				hit.prone = hit.prone || damage.Stagger > 0 && hit.stagger == most[1-who]
				if hit.hp > 0 && chance > 1e-9 {
					next[after] += chance * share
				} else if hit.hp <= 0 && who == 0 {
					win += chance * share
				}
			}
		}
		states = next
	}
	return win, rounds
}

func TestADuelAgreesWithItsMarkovChain(t *testing.T) {
	knight, raider := brute("Knight", 9, "1d6+3 slashing"), brute("Raider", 11, "1d8+3 bludgeoning")
	knight.Owner, knight.Gear = "player", rules.Gear{Armour: "chain-shirt", Shield: rules.Wood}
	raider.Gear, raider.Scores[1], raider.Attacks[0].ToHit = rules.Gear{Armour: "leather"}, 12, dice.Flat(5)
	// The raider's +1 wins initiative, ties included, with 229 of the 400 pairs of dice.
	const knightFirst = 171.0 / 400
	for _, ruleset := range rules.Rulesets() {
		if !soak.On() && ruleset != rules.House && ruleset != rules.Plain {
			continue
		}
		t.Run(string(ruleset), func(t *testing.T) {
			// With so few stagger points, both are often floored.
			fewPoints := &rules.Tuning{Figures: map[rules.Figure]int{rules.StaggerBase: 5}}
			b := house.With(rules.Rules{Ruleset: ruleset, Tuning: fewPoints})
			c := &chain{book: b.Quiet(), pair: [2]*rules.Creature{knight, raider},
				known: map[[3]duellist]map[rules.Harm]float64{}}
			winFirst, roundsFirst := c.win(0)
			winSecond, roundsSecond := c.win(1)
			win := knightFirst*winFirst + (1-knightFirst)*winSecond
			rounds := knightFirst*roundsFirst + (1-knightFirst)*roundsSecond

			fights := 2000
			if soak.On() {
				fights = 40_000
			}
			q := Question{Book: b, Party: list(knight), Monsters: list(raider), Fights: fights, Seed: 14}
			q.NoMap = true
			f := must(Run(t.Context(), q))
			if math.Abs(f.Win-win) > 1.5*f.Margin(win) ||
				math.Abs(f.MeanRounds-rounds) > 3*rounds/math.Sqrt(float64(fights)) {
				t.Errorf("won %.4f in %.3f rounds, where the chain has %.4f in %.3f", f.Win, f.MeanRounds, win, rounds)
			}
			t.Logf("won %.4f in %.3f rounds; the chain has %.4f in %.3f", f.Win, f.MeanRounds, win, rounds)
		})
	}
}
