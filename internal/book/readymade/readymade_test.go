package readymade_test

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/book/readymade"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func made(t *testing.T, b *rules.Book, class rules.ClassName, level int) *rules.Creature {
	t.Helper()
	c, err := readymade.Make(b, class, level)
	if err != nil {
		t.Fatal(err)
	}
	c.Owner = "ana"
	return c
}

func TestEveryClassIsSoundAtEveryLevel(t *testing.T) {
	for _, edition := range rules.Editions {
		t.Run(edition.String(), func(t *testing.T) { checkEveryLevel(t, book.In(edition, rules.House)) })
	}
}

func checkEveryLevel(t *testing.T, b *rules.Book) {
	if !slices.Equal(readymade.Classes(), b.ClassNames()) {
		t.Fatalf("the recipes are for %v, and the book has %v", readymade.Classes(), b.ClassNames())
	}
	for _, class := range readymade.Classes() {
		for level := 1; level <= readymade.MaxLevel; level++ {
			c := made(t, b, class, level)
			highest := cmp.Or(map[int]int{19: 21, 20: 25}[level], 20) // a boon, and then a class's last feature
			if err := c.Validate(); err != nil || b.CheckGear(c.Gear) != nil || slices.Max(c.Scores[:]) > highest ||
				c.HP != c.MaxHP {
				t.Errorf("%s %d is unsound (%v): %+v", class, level, err, c)
			}
			if drawbacks := book.In(b.Rules.Edition, rules.Dodge).Drawbacks(c); drawbacks.NeedsStrength > 0 {
				t.Errorf("%s %d is too weak for its armour", class, level)
			}
			kit := b.Kit(c)
			if open := kit.Unpicked(); len(open) > 0 {
				t.Errorf("%s %d has yet to choose its %s", class, level, open[0].Name)
			}
			for _, spell := range kit.Spells {
				if spell.LowestSlot() > kit.HighestSlot(c) {
					t.Errorf("%s %d has no slot for %s", class, level, spell.Name)
				}
			}
		}
	}
}

func TestAPaladinOfLevelFive(t *testing.T) {
	c := made(t, book.Under(rules.House), "paladin", 5)
	// 10 + 4 × 6 from the hit dice and 5 × 2 from CON; splint and a shield.
	if ac := book.Under(rules.House).PlainAC(c); c.MaxHP != 44 || c.Score(rules.STR) != 18 || ac != 19 {
		t.Errorf("%d hit points, STR %d and AC %d; want 44, 18 and 19", c.MaxHP, c.Score(rules.STR), ac)
	}
}

func TestOtherClassesAndLevelsAreRefused(t *testing.T) {
	for class, level := range map[rules.ClassName]int{"tinker": 3, "rogue": 21, "monk": 0} {
		if _, err := readymade.Make(book.Under(rules.House), class, level); refusal.As(err) == nil {
			t.Errorf("%s %d: got %v, want a refusal", class, level, err)
		}
	}
}

func TestTheBookHasAllThatTheRecipesName(t *testing.T) {
	for _, edition := range rules.Editions {
		b := book.In(edition, rules.House)
		own := slices.Concat(b.Features(), b.Spells())
		for class, recipe := range readymade.Recipes() {
			recipe = recipe.In(edition)
			listed := slices.AppendSeq(slices.Collect(maps.Values(recipe.Features)), maps.Values(recipe.Spells))
			for _, name := range slices.Concat(listed...) {
				if !slices.Contains(own, b.Feature(name)) {
					t.Errorf("the %s's %s is not in the book of %s", class, name, edition)
				}
			}
		}
	}
}

func TestNamesGoOnWhenTheyAreTaken(t *testing.T) {
	var party []string
	for range 4 {
		party = append(party, readymade.Recipes()["rogue"].FreeName(func(name string) bool { return slices.Contains(party, name) }))
	}
	if want := []string{"Mira", "Finch", "Nix", "Mira 2"}; !slices.Equal(party, want) {
		t.Errorf("got %v, want %v", party, want)
	}
}
