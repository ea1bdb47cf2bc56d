package rules_test

import (
	"strings"
	"testing"

	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

func TestWhatAnAmountComesTo(t *testing.T) {
	values := &Values{
		Scale: Scale{Level: 5, Above: 2, Mod: 4, DC: 15, Choice: "cold"}, Of: ash(""),
		Slot: 3, Spent: 7, Dealt: 11, Used: 2, Rounds: 3, Form: 34,
	}
	for text, want := range map[string]string{
		"8d6 + 1d6 per slot fire": "10d6 fire", "1d10 + level": "1d10+5", "half level": "2", "half dealt": "5",
		"1: 1d10 fire; 5: 2d10 fire; 11: 3d10 fire": "2d10 fire", "7: 3; 9: 4": "3",
		"int at least 1": "1", "cha at least 1": "4", "8 + pb + str - dex": "12", "strength + dexterity": "30",
		"mod + dc + slot + spent": "29", "form": "34", "3 + lair": "3", "2 per level": "10", "1d12 per use": "2d12",
		"1d6 per round": "3d6", "1d8 per mod": "4d8", "2d8 choice": "2d8 cold",
		"1d8 + 3 Slashing damage + 2d6 fire + 1": "1d8+3 slashing + 2d6+1 fire",
	} {
		expect(t, text, must(ParseAmount(text)).Append(nil, "", values).Damage(), want)
	}
	amount := must(ParseAmount("2d6 + 1d4 per slot + mod"))
	expect(t, "the mean, and the number alone", spaced(amount.Mean(values), amount.Number(values)), "16 4")
}

func TestABadAmountIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"": "An amount is missing", "leval": "Did you mean level", "1 per slto": "Did you mean slot",
		"half 2d6": "`half` goes before a word", "2d6 fyre": "fire",
		strings.Repeat("1+", 101): "200 characters", strings.Repeat("1;", 501): "1000 characters",
	} {
		_, err := ParseAmount(text)
		expectRefusal(t, text, err, want)
	}
}

func TestDurations(t *testing.T) {
	for text, want := range map[string]string{
		"3": "3 3 rounds", "10 rounds": "10 1 minute", "10 Minutes": "100 10 minutes", "8 hours": "4800 8 hours",
		"24 hours": "14400 1 day", "until ended": "-1 until ended",
	} {
		var d Duration
		expect(t, text, d.UnmarshalText([]byte(text)), nil)
		expect(t, text, spaced(int(d), d), want)
	}
	for _, text := range []string{"0", "367 days", "a while"} {
		expectRefusal(t, text, new(Duration).UnmarshalText([]byte(text)), "not a duration")
	}
	expect(t, "the rests", spaced(ShortRest.Duration(), LongRest.Duration()), "1 hour 8 hours")
}
