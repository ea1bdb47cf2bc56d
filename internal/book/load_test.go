package book

import (
	"testing"

	"gambeson/internal/rules"
)

// BenchmarkLoad is what the whole built-in book adds to the bot's start.
func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Load(files); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkItems is what the first use of a magic item adds.
func BenchmarkItems(b *testing.B) {
	b.ReportAllocs()
	library := must(Load(files))
	for b.Loop() {
		stockItems(library, nil)
		library.Items()
	}
}

func TestItemsAreNotReadUntilOneIsNamed(t *testing.T) {
	library, reads := must(Load(files)), 0
	library.Stock(func() []string { return []string{"Lucky Coin"} }, func() ([]*rules.Feature, error) {
		reads++
		return []*rules.Feature{{Name: "Lucky Coin", Item: &rules.Item{Kind: rules.WornItem}}}, nil
	})
	b, c := library.Book(rules.Rules{}), rules.New("Finn")
	c.Features, c.Items = []string{"No Such Feat"}, []rules.Carried{{Name: "Potion of Healing", Count: 1}}
	if b.Kit(c).Known("Potion of Healing") == nil || reads != 0 {
		t.Errorf("a potion of healing took %d readings of the items, or is unknown", reads)
	}
	if b.Item("lucky coin") == nil || b.Item("Lucky Coin") == nil || reads != 1 {
		t.Errorf("an item took %d readings, or is unknown", reads)
	}
}
