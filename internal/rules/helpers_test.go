package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

// expect compares two values as they are printed.
func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// expectRefusal checks that err is a refusal that holds some text.
func expectRefusal(t *testing.T, what string, err error, want string) {
	t.Helper()
	if refusal.As(err) == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.200s: got %v, want a refusal with %q", what, err, want)
	}
}

// spaced prints values with a space between them.
func spaced(values ...any) string { return strings.TrimSpace(fmt.Sprintln(values...)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// yaml reads a value as a rules file would have it.
func yaml[T any](text string) *T {
	value := new(T)
	must(book.Decode([]byte(text), value))
	return value
}

func entryCalled(name, keys string) *Feature {
	f := yaml[Feature]("{" + keys + "}")
	f.Name = name
	return f
}

// bookOf returns the book of a rules file.
func bookOf(file string) *Book { return book.Library().Book(must(book.ReadRules([]byte(file)))) }

// ash is a character of level 5, so of PB 3, with STR +3, DEX +2, CON +2, INT 0, WIS +1, CHA +4 and 40 hit points.
// With modifiers, it has them as the trait Knack.
func ash(modifiers string) *Creature {
	c := New("Ash")
	c.ID, c.Owner, c.Level, c.Scores = 1, "ana", 5, Scores{16, 14, 14, 10, 12, 18}
	c.SetMaxHP(40)
	return withKnack(c, modifiers)
}

// foe is a monster of AC 10 with every score at 10 and 100 hit points. Its modifiers are as ash's.
func foe(modifiers string) *Creature {
	c := monster(10, 10, 1, "")
	c.ID = 2
	return withKnack(c, modifiers)
}

func withKnack(c *Creature, modifiers string) *Creature {
	if modifiers != "" {
		c.Traits = []*Feature{entryCalled("Knack", "modifiers: ["+modifiers+"]")}
	}
	return c
}

// ashAs is ash with some classes, as "paladin 6, sorcerer 2".
func ashAs(classes string) *Creature {
	c := ash("")
	c.SetClasses(must(book.Under(Plain).ParseClasses(classes, 1)))
	return c
}

// having puts conditions on a creature.
func having(c *Creature, conditions ...Condition) *Creature {
	for _, name := range conditions {
		if name == Prone {
			c.Fall()
		} else {
			c.Effects = append(c.Effects, Effect{Name: string(name)})
		}
	}
	return c
}

// charm is an effect with modifiers or triggers of its own, as "modifiers: {to: ac, add: 2}".
func charm(name, lasting string) Effect {
	return Effect{Name: name, Feature: true, Own: yaml[Lasting]("{" + lasting + "}")}
}

func bearing(c *Creature, effects ...Effect) *Creature {
	c.Effects = append(c.Effects, effects...)
	return c
}

func wearing(c *Creature, g Gear) *Creature {
	c.Gear = g
	return c
}

// standing puts a creature on a square of the first row.
func standing(c *Creature, column int) *Creature {
	c.Seat.At = &grid.Position{Square: grid.Square{X: column}}
	return c
}

func damageOf(text string) dice.Damage { return must(dice.ParseDamage(text)) }

func factsOf(text string) Facts { return yaml[Test]("if: [" + text + "]").If }

// wielding returns a creature's strike with a standard weapon.
func wielding(b *Book, c *Creature, weapon WeaponName) Strike {
	return b.Strike(c, Attack{Name: string(weapon), Weapon: weapon})
}

func aimed(b *Book, s Strike, attacker, target *Creature) *AttackRoll {
	roll := new(AttackRoll)
	b.Aim(roll, &s, attacker, target, nil)
	return roll
}

// rolled describes a check as its whole bonus and its mode.
func rolled(c Check) string {
	bonus := dice.Flat(c.Bonus.Total)
	for _, boost := range c.Boosts {
		bonus = boost.Expr().Merge(bonus)
	}
	return spaced(bonus, c.Circumstances.Mode())
}
