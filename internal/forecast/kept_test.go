package forecast

import (
	"strings"
	"testing"

	"gambeson/internal/book/readymade"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// brawl has every class, with foes that leave conditions, react, drain and take legendary actions.
func brawl() Question {
	foes := starters.muster("Adult Red Dragon, Troll, Wight, 3 Ghoul, 2 Wolf")
	return Question{Book: house, Party: heroes(7, readymade.Classes()...), Monsters: foes}
}

// An effect's link is kept with it, and a clone has none. So a link that has gone stale reads otherwise than a clone.
func TestKeptReadingsAreNeverStale(t *testing.T) {
	f, compared := newFight(t.Context(), must(newSetup(brawl()))), 0
	read := func(c *rules.Creature) string {
		b := f.book
		return asJSON([]any{
			b.Answers(c), b.Incapacitated(c), b.Defence(c, rules.Situation{}).Layers(), b.Speed(c),
			b.SavingThrow(c, rules.DEX, rules.Occasion{}), b.Immunities(c, rules.Occasion{}),
		})
	}
	f.watch = func(_ combat.Action, events []combat.Event) {
		for _, gained := range combat.Find[*combat.Gained](events) {
			compared++
			fresh := gained.Who.Clone()
			f.book.Ready(fresh)
			if kept, want := read(gained.Who), read(fresh); kept != want {
				t.Fatalf("with %s, %s reads as\n%s\nand afresh as\n%s", gained.Effect.Name, fresh.Name, kept, want)
			}
		}
	}
	for n := range 5 {
		must(f.play(n))
	}
	if compared < 50 {
		t.Errorf("only %d readings were compared", compared)
	}
}

func TestEnrollingEveryoneChangesNoFight(t *testing.T) {
	// Nobody has these moments until a spell brings them.
	wards := homebrew(`spells:
  Ward:
    level: 1
    lasts: 1 minute
    do: {triggers: [{when: struck, do: {damage: 3d6 cold}}, {when: turn-start, do: {heal: 9}}]}`)
	warded := Question{Book: wards, Party: list(caster("wizard", 5, "Ward")), Monsters: list(brute("Rat", 20, "1d4"))}
	for _, q := range []Question{brawl(), warded} {
		s := must(newSetup(q))
		var ends [2]string
		for i := range ends {
			f := newFight(t.Context(), s)
			if i == 1 {
				// A game that is told of a creature in another shape goes back to asking everyone.
				shaped := rules.New("Shaped")
				shaped.TrueForm = &rules.TrueForm{}
				f.watch = func(combat.Action, []combat.Event) { f.game.Enrol(list(shaped)) }
			}
			for n := range 3 {
				must(f.play(n))
				ends[i] += asJSON(f.table.Creatures)
			}
		}
		if q.Book == wards && !strings.Contains(ends[0], `"name":"Ward"`) {
			t.Error("Ward was never cast")
		}
		if ends[0] != ends[1] {
			t.Errorf("the fights of %s end otherwise when everyone is asked", q.Party[0].Name)
		}
	}
}
