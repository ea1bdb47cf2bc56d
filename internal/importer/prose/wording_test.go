package prose

import (
	"encoding/json"
	"strings"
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
		case "only":
			into = &rules.Requirement{}
		case "rolled":
			into = &rolled{}
		case "besides":
			into = &[]*rules.Feature{}
		}
		if _, err := book.Decode([]byte(blank.ReplaceAllString(w.yaml, "5")), into); err != nil {
			t.Errorf("%s: %v", w.yaml, err)
		}
	}
}

func TestWordingsTakeTheirParagraphsFigures(t *testing.T) {
	for paragraph, want := range map[string]string{
		"It has seven heads. Whenever it takes 18 or more damage in a single turn, one of its heads dies. Two grow " +
			"back, unless it has taken fire damage. It regains 6 hit points for each head.": `"count":7,"falls-at":18`,
		"When it is subjected to lightning or slashing damage, it splits into two new blobs if it has at least 10 " +
			"hit points.": `"split":true`,
		"If a log is hurled at the thing, it can, with a successful DC 13 Dexterity saving throw, catch the " +
			"missile.": `"dc":"13"`,
		"The thing adds 4 to its AC against that attack, if it can. On a miss, it makes one Rapier " +
			"attack.": `"guard":"4"`,
		"A Small or Medium ally within 5 feet swaps places with " +
			"it.": `"redirect":true`,
		"It can take one reaction on every " +
			"turn.": `"has":"reactive"`,
		"It has seven heads, and argues with itself.": "",
	} {
		f := &rules.Feature{Name: "Knack"}
		whole := Read(paragraph).Whole(f)
		got, _ := json.Marshal(f)
		if whole != (want != "") || !strings.Contains(string(got), want) {
			t.Errorf("%s\n got %s\nwant %s", paragraph, got, want)
		}
	}
}
