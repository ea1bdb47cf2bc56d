package book

import (
	"slices"
	"strings"
	"testing"

	"gambeson/internal/rules"
)

func TestEveryBuiltInPartHasAName(t *testing.T) {
	for _, f := range slices.Concat(Library().Spells(), Library().Features()) {
		if slices.ContainsFunc(f.PartNames(), func(name string) bool { return strings.HasPrefix(name, "#") }) {
			t.Errorf("%s has several lasting steps, and needs `part` to tell them apart: %q", f.Name, f.PartNames())
		}
	}
}

func TestEditingAnEntryRebindsNoEffect(t *testing.T) {
	ward := func(steps string) (*rules.Book, error) {
		r, err := ReadRules([]byte("features:\n  Ward:\n    choices: [a, b]\n    do: [" + steps + "]\n"))
		return Library().Book(r), err
	}
	const fire, cold, acid = "modifiers: {resist: fire}}", "modifiers: {resist: cold}}", "modifiers: {resist: acid}}"
	for _, c := range []struct{ before, after, want string }{
		{"{" + fire, "{" + acid, "acid"},
		{"{" + fire, "{part: new, " + cold + ", {" + fire, "fire"},
		{"{part: x, " + fire + ", {part: y, " + cold, "{part: y, " + cold + ", {part: x, " + acid, "acid"},
		{"{choice: a, " + fire + ", {choice: b, " + cold, "{choice: b, " + cold + ", {choice: a, " + fire, "fire"},
		{"{" + fire + ", {" + cold, "{" + acid + ", {" + cold + ", {" + fire, "fire"},
		{"{" + fire + ", {" + cold, "{" + acid + ", {" + cold, ""},
	} {
		before, err := ward(c.before)
		if err != nil {
			t.Fatal(err)
		}
		after, err := ward(c.after)
		if err != nil {
			t.Fatal(err)
		}
		f := before.Feature("Ward")
		effect := rules.Effect{Name: f.Name, Feature: true, Part: f.PartOf(f.Do[0].Effect())}
		got := ""
		if lasting := after.Lasting(&effect); lasting != nil {
			got = lasting.Modifiers[0].Resist.Names()[0]
		}
		if got != c.want {
			t.Errorf("from %s to %s, it resists %q, want %q", c.before, c.after, got, c.want)
		}
	}
	_, err := ward("{part: x, " + fire + ", {part: x, " + cold)
	if err == nil || !strings.Contains(err.Error(), "part: x") {
		t.Errorf("one name twice: %v", err)
	}
}

func TestAChosenWeaponIsKnownInEachOfItsWays(t *testing.T) {
	b := Under(rules.House)
	c := under(rules.Effect{Name: "Magic Weapon", Feature: true, Part: rules.MainPart})
	c.Effects[0].Choice = "Spear"
	c.Attacks = []rules.Attack{{Name: "Spear", Weapon: "Spear"}, {Name: "Spear (spare)", Weapon: "Spear"}}
	for name, want := range map[string]float64{
		"Spear": 1, "Spear (thrown)": 1, "Spear (two-handed)": 1, "Spear (spare)": 0,
	} {
		strike := &rules.FindArmed(b.Arsenal(c), name).Strikes[0]
		if toHit, _ := b.Standing(c, strike); toHit.Mean()-strike.ToHit.Mean() != want {
			t.Errorf("%s is %s to hit, from %s", name, toHit, strike.ToHit)
		}
	}
}
