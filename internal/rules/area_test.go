package rules_test

import (
	"testing"

	"gambeson/internal/rules"
)

var areaTexts = map[string]string{
	"20 ft sphere": "20 ft sphere", " 20-Foot-Radius Sphere ": "20 ft sphere", "20' radius": "20 ft sphere",
	"15ft. cone": "15 ft cone", "100 by 5 ft line": "100 by 5 ft line", "60 ft x 10 ft line": "60 by 10 ft line",
	"15 feet cube from self": "15 ft cube from self", "10 ft sphere from self": "10 ft aura",
	"5 ft burst":   "5 ft burst",
	"10 ft square": "10 ft cube, 5 ft high", "60 ft wall, 20 ft tall, foes only": "60 ft wall, 20 ft high, foes only",
	"20 ft sphere, +20 ft per slot, spreads round corners": "20 ft sphere, round corners, +20 per slot",

	"sphere": "", "0 ft cone": "", "9999 ft cone": "", "20 ft blob": "", "20 ft cone, green": "", "": "",
}

func TestAreasAreReadAsAGMWritesThem(t *testing.T) {
	for text, want := range areaTexts {
		var area rules.Area
		err := area.UnmarshalText([]byte(text))
		got, _ := area.MarshalText()
		if (err != nil) != (want == "") || err == nil && string(got) != want {
			t.Errorf("%q gave %q and %v, want %q", text, got, err, want)
		}
	}
	for text, want := range map[string]rules.Feet{"60": 60, "120 feet": 120, "Touch": 5, "far": 0, "-5": 0} {
		var feet rules.Feet
		if err := feet.UnmarshalText([]byte(text)); feet != want || (err != nil) != (want == 0) {
			t.Errorf("%q gave %d and %v, want %d", text, feet, err, want)
		}
	}
}

func FuzzArea(f *testing.F) {
	for text := range areaTexts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var area, again rules.Area
		if area.UnmarshalText([]byte(text)) != nil {
			return
		}
		written, _ := area.MarshalText()
		if err := again.UnmarshalText(written); err != nil || again != area {
			t.Errorf("%q was written as %q, which gave %+v and %v", text, written, again, err)
		}
	})
}
