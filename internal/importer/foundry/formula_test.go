package foundry

import (
	"slices"
	"testing"

	"gambeson/internal/dice"
)

func three(path string) (string, bool) { return "3", path == "prof" }

func TestWork(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "0",
		"1d8[fire] + @prof":         "1d8+3",
		"8 + max(1, @prof) + @prof": "8+3+3",
		"ceil(@prof / 2)":           "2",
		"(@prof)d6":                 "3d6",
		"abs(1 - @prof)":            "2",
		"2d6r<3":                    "2d6ro<3",
	} {
		if got, ok := evaluate(text, three); !ok || got.String() != want {
			t.Errorf("%q gives %s, %v; want %s", text, got, ok, want)
		}
	}
	for _, text := range []string{"@unknown", "sqrt(4)", "1d6 +", "((((((((((((1))))))))))))"} {
		if got, ok := evaluate(text, three); ok {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestTerms(t *testing.T) {
	want := []term{{"1d8[fire]", "fire"}, {"max(1, 2 + 3)", ""}, {"@prof - 1", ""}}
	if got := termsOf("1d8[fire] + max(1, 2 + 3) + + @prof - 1"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzWork(f *testing.F) {
	f.Add("max(1, ceil(@prof / 2))d6[fire] + {1d4, 2}kh")
	f.Fuzz(func(t *testing.T, text string) {
		e, ok := evaluate(text, three)
		if again, err := dice.Parse(e.String()); ok && err == nil && again.Mean() != e.Mean() {
			t.Errorf("%q comes to %s, which reads as %s", text, e, again)
		}
	})
}
