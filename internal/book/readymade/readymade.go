// Package readymade makes a character of any class at any level, ready to fight. The choices are in characters.yaml.
package readymade

import (
	_ "embed"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"sync"

	"gambeson/internal/book"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// MaxLevel is the last level that a class has.
const MaxLevel = 20

// Recipe is the choices that make one class's character. The keys of its maps by number are levels.
type Recipe struct {
	// Names are for the first such character at a table, and the next ones.
	Names []string `json:"names"`
	About string   `json:"about"`

	Scores   map[rules.Ability]int         `json:"scores"`
	Raises   map[int]rules.Ability         `json:"raises"`
	Boosts   map[int]map[rules.Ability]int `json:"boosts"`
	Skills   []rules.SkillName             `json:"skills"`
	Expert   map[int][]rules.SkillName     `json:"expert"`
	Armour   map[int]rules.Armour          `json:"armour"`
	Shield   rules.Material                `json:"shield"`
	Weapons  []rules.WeaponName            `json:"weapons"`
	Features map[int][]string              `json:"features"`
	Spells   map[int][]string              `json:"spells"`

	// Editions has the choices that differ in a later edition. Each takes the place of this recipe's.
	Editions map[string]*Recipe `json:"editions"`
}

// In returns the recipe as an edition has it.
func (r Recipe) In(e rules.Edition) Recipe {
	revised := r.Editions[e.String()]
	if revised == nil {
		return r
	}
	own, other := reflect.ValueOf(&r).Elem(), reflect.ValueOf(*revised)
	for i := range own.NumField() {
		if !other.Field(i).IsZero() {
			own.Field(i).Set(other.Field(i))
		}
	}
	return r
}

// FreeName returns the first of the recipe's names that is not taken or, after those, a numbered one.
func (r Recipe) FreeName(taken func(name string) bool) string {
	for i := 0; ; i++ {
		name := r.Names[i%len(r.Names)]
		if round := i / len(r.Names); round > 0 {
			name += " " + strconv.Itoa(round+1)
		}
		if !taken(name) {
			return name
		}
	}
}

//go:embed characters.yaml
var source []byte

// Recipes returns each class's recipe. Callers must not change them.
var Recipes = sync.OnceValue(func() (recipes map[rules.ClassName]Recipe) {
	if _, err := book.Decode(source, &recipes); err != nil {
		panic(err) // the file is embedded, and a test reads it
	}
	return recipes
})

// Classes lists the classes that have a recipe, by name.
func Classes() []rules.ClassName { return slices.Sorted(maps.Keys(Recipes())) }

// Make returns a new character of the book's edition at full health, with the recipe's first name, and as yet
// no ID or owner. Without an owner it counts as a monster. A spell or a feature that the book lacks is left out.
func Make(b *rules.Book, class rules.ClassName, level int) (*rules.Creature, error) {
	recipe, known := Recipes()[class]
	if !known || level < 1 || level > MaxLevel {
		return nil, refusal.Newf("There is no ready-made %s of level %d. `/setup` offers the twelve classes, at "+
			"levels 1 to %d.",
			string(class), level, MaxLevel)
	}
	return recipe.In(b.Rules.Edition).Make(b, class, level)
}

// Make is the package's Make, for a recipe that may be no class's own.
func (r Recipe) Make(b *rules.Book, class rules.ClassName, level int) (*rules.Creature, error) {
	c := b.NewCreature(r.Names[0])
	c.SetClasses([]rules.ClassLevel{{Class: class, Level: level}})
	for i, ability := range rules.Abilities {
		c.Scores[i] = r.Scores[ability]
	}
	for _, ability := range upTo(level, r.Raises) {
		c.Scores[slices.Index(rules.Abilities, ability)] += 2
	}
	for _, boosts := range upTo(level, r.Boosts) {
		for ability, points := range boosts {
			c.Scores[slices.Index(rules.Abilities, ability)] += points
		}
	}
	for _, skill := range r.Skills {
		c.SetSkill(skill, rules.Skill{Training: rules.Proficient})
	}
	for _, skill := range slices.Concat(upTo(level, r.Expert)...) {
		c.SetSkill(skill, rules.Skill{Training: rules.Expert})
	}
	for _, armour := range upTo(level, r.Armour) {
		c.Gear.Wear(armour)
	}
	c.Gear.Hold(r.Shield)
	for _, weapon := range r.Weapons {
		c.Attacks = append(c.Attacks, rules.Attack{Name: string(weapon), Weapon: weapon})
	}
	for _, name := range slices.Concat(append(upTo(level, r.Features), upTo(level, r.Spells)...)...) {
		if f := b.Feature(name); f != nil {
			if _, err := c.AddFeature(f); err != nil {
				return nil, err
			}
		}
	}
	c.SetMaxHP(b.TypicalHP(c))
	return c, nil
}

// upTo lists what has come by a level, the earliest first.
func upTo[T any](level int, byLevel map[int]T) (reached []T) {
	for _, from := range slices.Sorted(maps.Keys(byLevel)) {
		if from <= level {
			reached = append(reached, byLevel[from])
		}
	}
	return reached
}
