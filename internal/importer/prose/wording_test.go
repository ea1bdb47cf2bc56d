package prose

import (
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

// A wording that does not decode is passed over in silence, so each is tried here with figures in its blanks.
func TestEveryWordingDecodes(t *testing.T) {
	for _, w := range wordings {
		var into any = &rules.Feature{}
		switch w.role {
		case "effect":
			into = &rules.EffectVerb{}
		case "besides":
			into = &[]*rules.Feature{}
		}
		if _, err := book.Decode([]byte(blank.ReplaceAllString(w.yaml, "5")), into); err != nil {
			t.Errorf("%s: %v", w.yaml, err)
		}
	}
}
