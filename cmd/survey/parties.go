package main

import (
	"gambeson/internal/book/readymade"
	"gambeson/internal/rules"
)

// party is four characters, of any level.
type party struct {
	name    string
	classes []rules.ClassName
	// refit, if set, changes each one's ready-made choices.
	refit func(*readymade.Recipe)
}

// mixed are parties as a table might have them.
var mixed = []party{
	{name: "armoured", classes: []rules.ClassName{"fighter", "fighter", "paladin", "cleric"}},
	{name: "nimble", classes: []rules.ClassName{"barbarian", "monk", "ranger", "rogue"}},
	{name: "casters", classes: []rules.ClassName{"bard", "sorcerer", "warlock", "wizard"}},
}

// builds are four of a kind.
var builds = []party{
	{name: "shield", classes: four("fighter")},
	{name: "great weapon", classes: four("fighter"), refit: func(r *readymade.Recipe) {
		arm(r, "Great Weapon Fighting", "Greatsword", "Javelin")
	}},
	{name: "two weapons", classes: four("fighter"), refit: func(r *readymade.Recipe) {
		arm(r, "Two-Weapon Fighting", "Shortsword", "Scimitar", "Shortbow")
		lighten(r)
	}},
	{name: "archer", classes: four("fighter"), refit: func(r *readymade.Recipe) {
		arm(r, "Archery", "Longbow", "Rapier")
		lighten(r)
	}},
	{name: "monk", classes: four("monk")},
	{name: "caster", classes: four("wizard")},
}

func four(class rules.ClassName) []rules.ClassName {
	return []rules.ClassName{class, class, class, class}
}

// arm gives a fighter a style and its weapons, in place of sword and shield.
func arm(r *readymade.Recipe, style string, weapons ...rules.WeaponName) {
	r.Shield, r.Weapons = "", weapons
	r.Features = map[int][]string{1: {style}, 3: {"Champion"}, 10: {"Defense"}}
}

// lighten makes a fighter one who lives by Dexterity.
func lighten(r *readymade.Recipe) {
	nimble := readymade.Recipes()["ranger"]
	r.Armour = nimble.Armour
	r.Scores = map[rules.Ability]int{
		rules.STR: 13, rules.DEX: 16, rules.CON: 16, rules.INT: 8, rules.WIS: 12, rules.CHA: 10,
	}
	r.Raises = map[int]rules.Ability{4: rules.DEX, 6: rules.DEX, 8: rules.CON, 12: rules.CON, 14: rules.WIS}
}

func (p party) at(b *rules.Book, level int) (members []*rules.Creature, err error) {
	for _, class := range p.classes {
		recipe := readymade.Recipes()[class]
		if p.refit != nil {
			p.refit(&recipe)
		}
		c, err := recipe.Make(b, class, level)
		if err != nil {
			return nil, err
		}
		c.Owner, members = "player", append(members, c)
	}
	return members, nil
}

// foe is a monster, and the level of the party that meets it.
type foe struct {
	level int
	name  string
}

// Each list has foes that deal small blows, foes that deal great ones and foes in metal armour. A tuning is chosen on
// the usual ones, and checked on the others.
var (
	usualFoes = []foe{
		{1, "Kobold"}, {1, "Orc"}, {1, "Guard"},
		{5, "Goblin"}, {5, "Ogre"}, {5, "Veteran"},
		{11, "Thug"}, {11, "Hill Giant"}, {11, "Knight"},
		{17, "Bandit Captain"}, {17, "Young Black Dragon"}, {17, "Fire Giant"},
	}
	otherFoes = []foe{
		{3, "Wolf"}, {3, "Bugbear"}, {3, "Hobgoblin"},
		{6, "Scout"}, {6, "Owlbear"}, {6, "Animated Armor"},
		{9, "Gnoll"}, {9, "Ettin"}, {9, "Wight"},
		{14, "Manticore"}, {14, "Frost Giant"}, {14, "Gladiator"},
	}
)
