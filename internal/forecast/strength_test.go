package forecast

import (
	"cmp"
	"slices"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
	"gambeson/internal/testkit/soak"
)

// plainPlayer walks to the nearest foe and uses its best attack or spell on it, with its action and its bonus action.
// It shares nothing with the tactician but the answers to reactions.
type plainPlayer struct {
	*fight
	odds    odds.Estimator
	damages map[plainKey]float64
}

type plainKey struct {
	user, target rules.ID
	name         string
	slot         int
	again        bool
}

func (p *plainPlayer) damage(c, foe *fighter, o *combat.Option) float64 {
	key := plainKey{c.ID, foe.ID, o.Name(), o.Slot, o.Again}
	if _, known := p.damages[key]; known {
		return p.damages[key]
	}
	switch {
	case o.Armed != nil && o.Time == rules.OneAttack:
		p.damages[key] = p.odds.Attack(o.Armed.Strikes, p.book.AttacksPerAction(c.start), c.start, foe.start).Damage
	case o.Armed != nil:
		p.damages[key] = p.odds.Attack(o.Armed.Strikes, 1, c.start, foe.start).Damage
	case o.Known != nil && o.Again:
		p.damages[key] = p.odds.Use(o.Known, o.Known.AgainSteps(), 0, "", c.start, foe.start).Damage
	case o.Known != nil:
		p.damages[key] = p.odds.Use(o.Known, o.Known.Do, o.Slot, "", c.start, foe.start).Damage
	}
	return p.damages[key]
}

func (p *plainPlayer) takeTurn(c *fighter) {
	me, board := &c.Creature, p.game.Board(channel)
	if c.Life() == rules.Dying && !c.Seat.DeathSaved {
		_ = p.do(&combat.DeathSave{Who: c.ID})
	}
	if c.Prone && p.game.CanStand(me) == nil {
		_ = p.do(&combat.Stand{Who: c.ID})
	}
	var used []string
	for p.game.CanAct(me) && !p.over() {
		foes := slices.DeleteFunc(slices.Clone(p.sides[1-c.side]), func(foe *fighter) bool { return foe.HP == 0 })
		foe := slices.MinFunc(foes, func(one, other *fighter) int {
			return board.Feet(me, &one.Creature) - board.Feet(me, &other.Creature)
		})
		if p.strike(c, foe, &used) {
			continue
		}
		if move := tactics.For(&p.game, me).Chase(&foe.Creature); move != nil && p.game.Economy(me).Turn.Actions == 0 {
			_ = p.do(move.Walk())
		}
		return
	}
}

// strike uses the best thing that the game will take, and reports whether there was any.
func (p *plainPlayer) strike(c, foe *fighter, used *[]string) bool {
	turn := p.game.Economy(&c.Creature).Turn
	options := slices.DeleteFunc(p.game.Options(&c.Creature), func(o combat.Option) bool {
		wasteful := o.Known != nil && !o.Again && (o.Known.Concentration && c.Has(rules.Concentrating) ||
			o.Slot > 0 && turn.Levelled)
		return o.Late || wasteful || slices.Contains(*used, o.Name()) || p.damage(c, foe, &o) == 0
	})
	slices.SortStableFunc(options, func(one, other combat.Option) int {
		return cmp.Compare(p.damage(c, foe, &other), p.damage(c, foe, &one))
	})
	for _, o := range options {
		action := o.Action(&c.Creature, foe.ID)
		if use, isUse := action.(*combat.Use); isUse && !o.Known.Area.IsZero() {
			use.Targets, use.At = nil, combat.Spot{Creature: foe.ID}
		}
		combat.Approach(action)
		err := p.do(action)
		if o.Armed == nil || err != nil || o.Time == rules.Free {
			*used = append(*used, o.Name())
		}
		if err == nil {
			return true
		}
	}
	return false
}

// mirror returns the share of fights that the tactician wins against the plain player with the same creatures, taking
// each side in turn. A draw is half a win.
func mirror(t *testing.T, book *rules.Book, troop []*rules.Creature, fights int) float64 {
	for _, c := range troop {
		c.Owner = "" // so that each side has the same rules for dropping
	}
	q := Question{Book: book, Party: troop, Monsters: troop, Seed: 20}
	q.Targeting, q.Distance = Weakest, 60
	p := &plainPlayer{fight: newFight(t.Context(), must(newSetup(q))), damages: map[plainKey]float64{}}
	p.odds = odds.Estimator{Game: &combat.Game{Book: p.book, Table: &p.table}}
	var won float64
	for n := range fights {
		p.reset(n / 2)
		if err := p.open(); err != nil {
			t.Fatal(err)
		}
		for !p.over() && p.encounter.Round <= MaxRounds {
			if err := p.do(&p.next); err != nil {
				t.Fatal(err)
			}
			if c := &p.fighters[p.encounter.Turn-1]; c.side == n%2 {
				p.tactician.TakeTurn(&c.Creature)
			} else {
				p.takeTurn(c)
			}
		}
		won += map[Ending][2]float64{Won: {1, 0}, Wiped: {0, 1}, Drawn: {0.5, 0.5}}[p.ending()][n%2]
	}
	return won / float64(fights)
}

func TestTheTacticianBeatsAPlainOpponent(t *testing.T) {
	if !soak.On() {
		if won := mirror(t, house, classic(5), 20); won < 0.7 {
			t.Errorf("it won %.0f%%", 100*won)
		}
		return
	}
	const fights = 200
	entries, plain := srd(t), house.Under(rules.Plain)
	matches := []struct {
		name  string
		book  *rules.Book
		troop []*rules.Creature
	}{
		{"fighter, cleric, rogue, wizard 3", house, classic(3)},
		{"fighter, cleric, rogue, wizard 9", plain, classic(9)},
		{"paladin, bard, druid, sorcerer 5", house, heroes(5, "paladin", "bard", "druid", "sorcerer")},
		{"barbarian, monk, ranger, warlock 7", plain, heroes(7, "barbarian", "monk", "ranger", "warlock")},
		{name: "Mage, 2 Veteran", book: house}, {name: "Priest, Cult Fanatic, 4 Guard", book: plain},
		{name: "4 Scout, 2 Thug", book: house}, {name: "Bugbear, 6 Goblin", book: plain},
		{name: "Ogre, 2 Orc, 3 Hobgoblin", book: house}, {name: "2 Manticore, 2 Hippogriff", book: plain},
		{name: "Young Green Dragon, 4 Kobold", book: house}, {name: "Wyvern, 2 Harpy, 2 Centaur", book: plain},
	}
	var total, played float64
	for _, m := range matches {
		t.Run(m.name, func(t *testing.T) {
			if m.troop == nil {
				m.troop = entries.muster(m.name)
			}
			won := mirror(t, m.book, m.troop, fights)
			total, played = total+won, played+1
			t.Logf("%3.0f%%  %s, under %s", 100*won, m.name, m.book.Ruleset())
			if won < 0.5 {
				t.Error("it is the weaker")
			}
		})
	}
	mean := total / played
	t.Logf("%3.0f%%  on average", 100*mean)
	if mean < 0.7 {
		t.Error("that is less than 70%")
	}
}
