package forecast

import (
	"slices"
	"testing"

	"gambeson/internal/rules"
)

func TestTheRevisedBudgetHasNoMultiplier(t *testing.T) {
	q := Question{Book: house.With(rules.Rules{Edition: rules.Edition2024})}
	q.Party = heroes(1, "fighter", "cleric", "rogue", "wizard")
	for monsters, want := range map[string]Difficulty{
		"4 Wolf": "low", "5 Wolf": "moderate", "6 Wolf": "moderate", "8 Wolf": "high", "9 Wolf": "more than high",
	} {
		q.Monsters = starters.muster(monsters)
		if got, xp := q.Budget(); got != want || xp != 50*len(q.Monsters) {
			t.Errorf("%s: %s at %d XP, want %s", monsters, got, xp, want)
		}
	}
}

func TestASecondLightWeaponFollowsTheFirst(t *testing.T) {
	b := house.With(rules.Rules{Edition: rules.Edition2024})
	c := b.NewCreature("Pim")
	c.Owner, c.Level = "player", 1
	c.Attacks = []rules.Attack{{Name: "Shortsword", Weapon: "Shortsword"}, {Name: "Dagger", Weapon: "Dagger"}}
	c.SetMaxHP(20)
	got := position(t, Question{Book: b, Party: list(c), Monsters: list(brute("Ogre", 60, "2d8"))}, c)
	if want := []string{"Shortsword: Ogre", "Off-Hand Attack: Ogre"}; !slices.Equal(got, want) {
		t.Errorf("it did %q, want %q", got, want)
	}
}
