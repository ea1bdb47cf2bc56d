package statblock

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"gambeson/internal/rules"
)

// extentOf words how far an attack goes.
func extentOf(a *rules.Attack) string {
	var parts []string
	if a.Range.Reach > 0 {
		parts = append(parts, fmt.Sprint("reach ", a.Range.Reach))
	}
	if a.Range.Normal > 0 {
		parts = append(parts, "range "+a.Range.Shot())
	}
	if a.Save != nil && a.Save.Range > 0 {
		parts = append(parts, fmt.Sprint("within ", a.Save.Range))
	}
	if a.Save != nil && !a.Save.Area.IsZero() {
		area, _ := a.Save.Area.MarshalText()
		parts = append(parts, string(area))
	}
	return strings.Join(parts, "; ")
}

func thing(t *testing.T, speed, action string) Monster {
	const scores = "\nSTR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10\nActions\nTrick. "
	return read(t, []byte("Thing\nArmor Class 10\nHit Points 9\nSpeed "+speed+scores+action)).Monsters[0]
}

func TestReachRangeAndShape(t *testing.T) {
	const (
		hit    = ", one target. Hit: 1d6 piercing damage."
		older  = " must make a DC 12 Dexterity saving throw or take 2d6 fire damage."
		newer  = "Dexterity Saving Throw: DC 12, %s. Failure: 7 (2d6) Fire damage, and it is lit within 90 feet."
		melee  = "Melee Weapon Attack: +3 to hit, "
		ranged = "Ranged Weapon Attack: +3 to hit, "
	)
	in2024 := func(who string) string { return fmt.Sprintf(newer, who) }
	for _, c := range [][2]string{
		{melee + "reach 15 ft." + hit, "reach 15"},
		{melee + "reach 0 ft." + hit, "reach 5"},
		{melee + "10 ft." + hit, "reach 10"},
		{"Melee Weapon Attack: +3 to hit" + hit, ""},
		{ranged + "range 80/320 ft." + hit, "range 80/320"},
		{ranged + "range 80 ft./320 ft." + hit, "range 80/320"},
		{"Ranged Attack Roll: +3, range 120 ft. Hit: 1d6 fire damage.", "range 120"},
		{"Melee or " + ranged + "reach 5 ft. or range 20/60 ft." + hit, "reach 5; range 20/60"},
		{"It exhales fire in a 15-foot cone. Each creature in that area" + older, "15 ft cone"},
		{"Each creature in a 90-foot line that is 10 feet wide" + older, "90 by 10 ft line"},
		{"It spits a line that is 30 ft. long and 5 ft. wide. Each creature in it" + older, "30 ft line"},
		{"Each creature of its choice within 120 feet" + older, "120 ft aura, foes only"},
		{"Each creature within 60 feet that can hear it" + older, "60 ft aura, round corners"},
		{"One creature that it can see within 30 ft." + older, "within 30"},
		{"It targets a creature within 60 feet, which" + older, "within 60"},
		{"It hurls fire at a point it can see within 500 feet. Each creature within 10 feet of that point" + older,
			"within 500; 10 ft sphere"},
		{in2024("each creature in a 60-foot-long, 10-foot-wide Line"), "60 by 10 ft line"},
		{in2024("each creature in a 30-foot Cone"), "30 ft cone"},
		{in2024("each enemy in a 20-foot Emanation originating from it"), "20 ft aura, foes only"},
		{in2024("each creature in a 20-foot-radius Sphere centered on a point it can see within 90 feet"),
			"within 90; 20 ft sphere"},
		{in2024("each creature in a 10-foot-radius, 40-foot-high Cylinder from a point within 150 feet"),
			"within 150; 10 ft cylinder, 40 ft high"},
		{in2024("one creature it can see within 60 feet"), "within 60"},
	} {
		if got := extentOf(thing(t, "30 ft.", c[0]).Saved("Trick")); got != c[1] {
			t.Errorf("%s\n got %q, want %q", c[0], got, c[1])
		}
	}
}

func TestEverySpeed(t *testing.T) {
	m := thing(t, "10 ft., Burrow 15 ft., climb 20 ft., fly 60 ft. (hover), swim 40 ft.", "+3 to hit, 1d6 fire")
	if got := fmt.Sprint(m.Speed, m.Burrow, m.Climb, m.Fly, m.Swim, m.Hover); got != "10 15 20 60 40 true" {
		t.Error(got)
	}
}

func TestSRDHasEveryReachAndShape(t *testing.T) {
	shaped, hovering := regexp.MustCompile(`(?:foot|a) (cone|line)\b`), 0
	for _, m := range srdMonsters(t) {
		if m.Hover {
			hovering++
		}
		for _, saved := range m.Attacks {
			for _, a := range saved.Ways() {
				shape, strike := shaped.FindStringSubmatch(a.About), plainRules.Strike(m.Creature, a)
				switch {
				case a.Save == nil && a.Routine == nil && strike.Furthest() == 0:
					t.Errorf("%s's %s has no reach or range", m.Name, a.Name)
				case shape != nil && string(a.Save.Area.Shape) != shape[1]:
					t.Errorf("%s's %s is a %s, and has %q", m.Name, a.Name, shape[1], extentOf(&a))
				}
			}
		}
	}
	if hovering != 7 {
		t.Errorf("%d hover", hovering)
	}
}
