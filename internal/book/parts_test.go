package book

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryBuiltInPartHasAName(t *testing.T) {
	for _, f := range slices.Concat(Library().Spells(), Library().Features()) {
		if slices.ContainsFunc(f.PartNames(), func(name string) bool { return strings.HasPrefix(name, "#") }) {
			t.Errorf("%s has several lasting steps, and needs `part` to tell them apart: %q", f.Name, f.PartNames())
		}
	}
}
