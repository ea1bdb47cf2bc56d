package dice

import (
	"strings"
	"testing"

	"gambeson/internal/refusal"
)

func TestParseQuery(t *testing.T) {
	for text, want := range map[string]string{
		"1d20+5 Stealth":                  "1d20+5|Stealth",
		"1d20−1 für Zoë – now":            "1d20-1|für Zoë – now",
		"1d20 for initiative":             "1d20|for initiative",
		"1d20+2 dex save":                 "1d20+2|dex save",
		"1d20+2 con":                      "1d20+2|con",
		"1d20 disguise":                   "1d20|disguise",
		"1d6 gold":                        "1d6|gold",
		"2d4+2 potion":                    "2d4+2|potion",
		"8d6 fireball":                    "8d6|fireball",
		"8d6 lightning bolt":              "8d6|lightning bolt",
		"2d6 damage to the orc":           "2d6|damage to the orc",
		"1d8 slashing + 1d6 fire and run": "1d8 slashing + 1d6 fire|and run",
		"1d8 slashing":                    "1d8 slashing|",
		"1d20 # 2nd try":                  "1d20|2nd try",
		"1d20 2nd try":                    "1d20|2nd try",
		"2d20kh1 (luck)":                  "2d20kh1|(luck)",
		"1d20 **loud**":                   "1d20|**loud**",
		"1d20 <@1>":                       "1d20|<@1>",
		"1d20+5 >= 15":                    "1d20+5 ≥ 15|",
		"1d20>1d20+2 arm wrestle":         "1d20 > 1d20+2|arm wrestle",
		"1d6 != 5":                        "1d6 ≠ 5|",
		"1d6!=5":                          "1d6!=5|",
		"4d6k>3 == 10":                    "4d6k>3 = 10|",
	} {
		if q, err := ParseQuery(text); err != nil || q.String()+"|"+q.Comment != want {
			t.Errorf("ParseQuery(%q) = %s|%s, %v; want %s", text, q, q.Comment, err, want)
		}
	}
}

func TestSlipsAreNoComments(t *testing.T) {
	for text, want := range map[string]string{
		"1d8 slahsing":             "Did you mean slashing",
		"1d8 slahsing to the face": "Did you mean slashing",
		"1d8 fier + 1d6":           "Did you mean fire",
		"1d8 cold + 1d6 fier":      "Did you mean fire",
		"1d20+5 adv":               "2d20kh1",
		"1d20 1d4":                 "cannot read",
		"1d20 5":                   "cannot read",
		"1d6 x 2":                  "cannot read",
		"4d6r1":                    "cannot read",
		"4d6 r1":                   "cannot read",
		"1d20 )":                   "cannot read",
		"1d20+str":                 "as its number",
		"1d20 >=":                  "missing",
		"1 < 2 < 3":                "cannot read",
		"stealth":                  "neither dice",
	} {
		if _, err := ParseQuery(text); refusal.As(err) == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseQuery(%q) = %v, want a refusal with %q", text, err, want)
		}
	}
}

func TestComparisons(t *testing.T) {
	for c, want := range map[Comparison][3]bool{
		Below: {true, false, false}, AtMost: {true, true, false}, Equals: {false, true, false},
		AtLeast: {false, true, true}, Above: {false, false, true}, Differs: {true, false, true},
	} {
		if got := [3]bool{c.Holds(14, 15), c.Holds(15, 15), c.Holds(16, 15)}; got != want {
			t.Errorf("14, 15 and 16 %s 15 give %v", c, got)
		}
	}
}
