package forecast_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"gambeson/internal/combat"
	"gambeson/internal/forecast"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
)

// typed returns the command that a GM would type for an action.
func typed(table combat.Table, action combat.Action) string {
	name := func(id rules.ID) string { return table.Creature(id).Name }
	option := func(name string, value any) string {
		if text := fmt.Sprint(value); text != "" && text != "0" {
			return " " + name + ":" + text
		}
		return ""
	}
	switch a := action.(type) {
	case *combat.Join:
		return "/encounter join who:" + strings.Join(names.Of(a.Who, name), ", ")
	case *combat.Next:
		return "/encounter next"
	case *combat.Attack:
		return fmt.Sprintf("/attack attacker:%s target:%s with:%s times:%d", name(a.Attacker), name(a.Target), a.With,
			a.Times)
	case *combat.Use:
		rest := " who:" + name(a.Who) + option("targets", strings.Join(names.Of(a.Targets, name),
			", ")) + option("choice", a.Choice)
		if a.Spell {
			return "/cast spell:" + a.Name + rest + option("level", a.Slot)
		}
		return "/use ability:" + a.Name + rest + option("amount", a.Points)
	case *combat.DeathSave:
		return "/deathsave who:" + name(a.Who)
	case *combat.Stand:
		return "/condition remove name:prone who:" + name(a.Who)
	case *combat.Recover:
		return "/stagger recover forfeit:" + string(a.Forfeit) + " who:" + name(a.Who)
	}
	panic(fmt.Sprintf("no command for a %T", action))
}

// Nobody here has a reaction or a Multiattack. At the table a reaction is taken after the damage is rolled, so the
// same dice would fall in another order, and the rest of a Multiattack is a button.
func TestAFightTypedAsCommandsEndsInTheSameState(t *testing.T) {
	kinds := map[string]int{}
	rulesets := []rules.Ruleset{rules.House}
	if soak.On() {
		rulesets = append(rules.Rulesets(), rules.House, rules.Evasion)
	}
	for seed, ruleset := range rulesets {
		table := tabletest.New(t, "/rules set ruleset:"+string(ruleset), "/rules tune name:stagger.base value:5",
			"/character create name:Finn class:fighter 5 str:16 armour:plate shield:wood weapon:longsword",
			"/character create name:Ansel class:cleric 3 wis:16 armour:chain-mail weapon:mace",
			"/character create name:Mira class:rogue 4 dex:17 armour:leather weapon:rapier",
			"/character create name:Odo class:wizard 5 int:17",
			"/feature add who:Odo name:Fireball", "/feature add who:Odo name:Fire Bolt",
			"/feature add who:Odo name:Magic Missile",
			"/feature add who:Ansel name:Healing Word", "/feature add who:Ansel name:Spiritual Weapon",
			"/feature add who:Ansel name:Bless",
			"/monster spawn name:Ogre count:2", "/monster spawn name:Ghoul", "/monster spawn name:Zombie",
			"/monster spawn name:Wolf count:2",
			"/encounter start")
		before := table.Archive()
		q := forecast.Question{Book: before.Settings.Book(), Party: before.Creatures[:4],
			Monsters: before.Creatures[4:], Seed: uint64(seed)}
		q.NoMap = true
		var lines []string
		watch := func(on combat.Table, a combat.Action, events []combat.Event) {
			lines = append(lines, typed(on, a))
			kinds[fmt.Sprintf("%T", a)]++
			for _, e := range combat.Find[*combat.Saved](events) {
				if e.Kind == combat.ConcentrationCheck {
					lines = append(lines, ":press Concentration")
				}
			}
		}
		want, err := forecast.PlayOne(t.Context(), q, rand.New(rand.NewPCG(7, q.Seed)), watch)
		if err != nil {
			t.Fatal(err)
		}
		table.Dice.Source = rand.New(rand.NewPCG(7, q.Seed))
		table.Do(lines...)
		for i, c := range table.Archive().Creatures {
			diff := cmp.Diff(want[i].State, c.State, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(rules.Effect{}))
			if diff != "" {
				t.Fatalf("under %s, %s differs (-forecast +table):\n%s\nafter:\n%s", ruleset, c.Name, diff,
					strings.Join(lines, "\n"))
			}
		}
	}
	if soak.On() && len(kinds) != 7 {
		t.Errorf("the fights had only %v", kinds)
	}
}
