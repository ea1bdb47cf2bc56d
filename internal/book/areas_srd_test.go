package book_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// TestSRDRangesAndAreasAgree holds each range to the data's field, and each area to the prose, since the data's own
// areas have mistakes.
func TestSRDRangesAndAreasAgree(t *testing.T) {
	var data []struct {
		Name, Range string
		Desc        []string
	}
	if err := json.Unmarshal(tabletest.Sample(t, "srd-5.1-spells.json"), &data); err != nil {
		t.Fatal(err)
	}
	// These are made of ten panels or cubes, 10 ft each, but for the last, whose area is the square of its object.
	unmeasured := []string{"Fire Storm", "Wall of Force", "Wall of Ice", "Wall of Stone", "Antipathy/Sympathy"}
	// These are cast on oneself and then reach another, as far as the prose says. Dimension Door's is to a companion.
	reaching := map[string]rules.Feet{
		"Produce Flame": 30, "Flame Blade": 5, "Vampiric Touch": 5, "Eyebite": 60, "Detect Thoughts": 30,
		"Dispel Evil and Good": 5, "Magic Jar": 100, "Etherealness": 10, "Dimension Door": 5,
	}
	// These take many targets, in no one shape.
	shapeless := []string{
		"Animal Shapes", "Control Water", "Seeming",
	}
	for _, theirs := range data {
		ours, prose := book.Under(rules.House).Feature(theirs.Name), strings.Join(theirs.Desc, " ")
		var feet rules.Feet
		if feet.UnmarshalText([]byte(strings.Replace(theirs.Range, "1 mile", "5280", 1))) != nil {
			feet = reaching[theirs.Name]
		}
		area := ours.Area
		switch {
		case area.IsAura() && int(feet) == area.Size, ours.Name == "Forbiddance": // its prose gives square feet
			continue
		case ours.Range != feet && ours.Range != reaching[theirs.Name] || ours.Range == 0 && feet != 0:
			t.Errorf("%s has a range of %d, and %s in the data", ours.Name, ours.Range, theirs.Range)
		case area.IsZero() && ours.Targets.Area != slices.Contains(shapeless, ours.Name):
			t.Errorf("%s should have an area, or be listed as shapeless", ours.Name)
		}
		if area.IsZero() || slices.Contains(unmeasured, ours.Name) {
			continue
		}
		says := func(n int) bool {
			return n == 0 || strings.Contains(prose, fmt.Sprint(n, "-foot")) ||
				strings.Contains(prose, fmt.Sprint(n, " f"))
		}
		if !says(area.Size) || !says(area.Width) || area.Height != grid.Feet && !says(area.Height) {
			t.Errorf("the prose of %s does not have the figures of %+v", ours.Name, area)
		}
		if area.Spreads != strings.Contains(prose, "around corners") {
			t.Errorf("%s is wrong about corners", ours.Name)
		}
	}
}
