package forecast

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/book/readymade"
	"gambeson/internal/campaign"
	"gambeson/internal/dice"
	"gambeson/internal/importer/bestiary"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var house = book.Under(rules.House)

// homebrew returns the book of a rules file.
func homebrew(file string) *rules.Book { return house.With(must(book.ReadRules([]byte(file)))) }

func hero(class rules.ClassName, level int) *rules.Creature {
	c := must(readymade.Make(house, class, level))
	c.Owner = "player"
	return c
}

func heroes(level int, classes ...rules.ClassName) (party []*rules.Creature) {
	for _, class := range classes {
		party = append(party, hero(class, level))
	}
	return party
}

// caster is a character of some class who knows just these spells, and has no weapon.
func caster(class rules.ClassName, level int, spells ...string) *rules.Creature {
	c := hero(class, level)
	c.Spells, c.Attacks, c.Features = spells, nil, nil
	return c
}

// brute is an unarmoured monster with one attack at +4.
func brute(name string, hp int, damage string) *rules.Creature {
	c := rules.New(name)
	c.SetMaxHP(hp)
	c.Attacks = []rules.Attack{{Name: "Blow", ToHit: dice.Flat(4), Damage: must(dice.ParseDamage(damage))}}
	return c
}

// entryList is bestiary entries.
type entryList []*rules.Creature

var starters = entryList(must(bestiary.Starters(rules.Edition2014)))

var readSRD = sync.OnceValues(func() (entries entryList, err error) {
	data, err := os.ReadFile(filepath.Join(os.Getenv("GAMBESON_SAMPLES"), "srd-5.1-monsters.json"))
	if err != nil {
		return nil, err
	}
	for _, m := range must(statblock.Read(data, 1000)).Monsters {
		entries = append(entries, m.Creature)
	}
	return entries, nil
})

func srd(t testing.TB) entryList {
	if os.Getenv("GAMBESON_SAMPLES") == "" {
		t.Skip("GAMBESON_SAMPLES is not set")
	}
	return must(readSRD())
}

// muster returns the monsters of a list such as "Troll, 4 Goblin".
func (s entryList) muster(list string) (all []*rules.Creature) {
	find := func(name string) int {
		return slices.IndexFunc(s, func(c *rules.Creature) bool { return names.Same(c.Name, name) })
	}
	reader := campaign.Bestiary{
		Has:  func(name string) bool { return find(name) >= 0 },
		Find: func(name string) (string, error) { return name, nil },
	}
	for _, troop := range must(reader.ParseTroops(list)) {
		all = Muster(all, s[find(troop.Name)], troop.Count)
	}
	return all
}

func list(creatures ...*rules.Creature) []*rules.Creature { return creatures }
