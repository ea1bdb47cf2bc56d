package rules

import (
	"regexp"
	"strconv"

	"gambeson/internal/refusal"
)

// Duration is a number of rounds. The zero Duration is not given.
type Duration int

// The units of time, and Forever for what lasts until it is ended.
const (
	Minute  Duration = 10
	Hour             = 60 * Minute
	Day              = 24 * Hour
	Forever Duration = -1

	// Year is the longest that a duration may be: a year and a day, as some spells last.
	Year = 366 * Day
)

var (
	durationText  = regexp.MustCompile(`^(\d{1,5})-?(round|minute|hour|day)?s?$`)
	durationUnits = map[string]Duration{"": 1, "round": 1, "minute": Minute, "hour": Hour, "day": Day}
)

func (d Duration) String() string {
	if d == Forever {
		return "until ended"
	}
	unit := "round"
	for _, larger := range []string{"minute", "hour", "day"} {
		if d%durationUnits[larger] == 0 {
			unit = larger
		}
	}
	if n := int(d / durationUnits[unit]); n != 1 {
		return strconv.Itoa(n) + " " + unit + "s"
	}
	return "1 " + unit
}

// Roughly returns the duration to the nearest of the largest unit that it has ten of.
func (d Duration) Roughly() Duration {
	for _, unit := range []Duration{Day, Hour, Minute} {
		if d >= 10*unit {
			return (d + unit/2) / unit * unit
		}
	}
	return d
}

// MarshalText writes "10 minutes".
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads "3 rounds", "1 minute", "8 hours", "10 days" or "until ended".
func (d *Duration) UnmarshalText(text []byte) error {
	key := Word(string(text))
	*d = Forever
	if key == "until-ended" {
		return nil
	}
	if m := durationText.FindStringSubmatch(key); m != nil {
		n, _ := strconv.Atoi(m[1]) // five digits
		*d = Duration(n) * durationUnits[m[2]]
	}
	if *d < 1 || *d > Year {
		return refusal.Newf("“%s” is not a duration. Write one like `3 rounds`, `1 minute`, `8 hours` or `until "+
			"ended`, of a year at most.", string(text))
	}
	return nil
}

// Until ends an effect at the edge of a turn.
type Until string

// "My" turns are the user's next and "its" turns the target's next. ItsTurnPasses is the end of the target's present
// turn, or else of its next.
const (
	MyTurnStarts  Until = "my-turn-starts"
	MyTurnEnds    Until = "my-turn-ends"
	ItsTurnStarts Until = "its-turn-starts"
	ItsTurnEnds   Until = "its-turn-ends"
	ThisTurnEnds  Until = "this-turn-ends"
	ItsTurnPasses Until = "its-turn-passes"
	// SummonerTurnEnds is MyTurnEnds for a user that nobody has summoned.
	SummonerTurnEnds Until = "summoner-turn-ends"
)

// Untils lists them.
var Untils = []Until{
	MyTurnStarts, MyTurnEnds, ItsTurnStarts, ItsTurnEnds, ThisTurnEnds, ItsTurnPasses, SummonerTurnEnds,
}

// UnmarshalText refuses an unknown word.
func (u *Until) UnmarshalText(text []byte) error { return readWord("end", Untils, text, u) }

// Endings are the things that end an effect early.
type Endings uint32

// The endings, in the order of endingWords. A long rest is a short one too.
const (
	EndsOnDamage Endings = 1 << iota
	EndsOnAttack
	EndsOnCast
	EndsIncapacitated
	EndsUnconscious
	EndsOnRescue // when another creature frees or wakes its bearer
	EndsWithGrip // when its source no longer grapples its bearer
	EndsOnShortRest
	EndsOnLongRest
	EndsWithSource    // when the creature that it came from is incapacitated or drops
	EndsWithSourceOut // when that creature falls unconscious or drops
	EndsOnHostileCast
	EndsOnMySideDamage // when the creature that it came from, or one of that side, damages its bearer
	EndsOnMySideHarm   // or attacks it, or uses anything that would hurt it
	EndsOnDealing      // when its bearer damages another
	EndsWithTempHP     // when its bearer has no temporary hit points left
	EndsOnHealing      // when its bearer regains hit points
	EndsOnMove         // when its bearer moves itself
	EndsOnMeddling     // when what its bearer uses affects another creature
	EndsOnLanding      // after a fall
	EndsOnSpokenCast   // when it casts a spell that has words
	EndsInArmour       // when its bearer puts armour on
	EndsInHeavyArmour
	EndsOnMagicHealing // when magic restores hit points to its bearer
	EndsOnSpellHealing // when a spell does
	EndsOnActing       // once its bearer has finished an action, a bonus action or a reaction
	EndsAsSourceDrops  // when the creature that it came from is at 0 hit points
)

var endingWords = vocabularyOf("way to end", `
	damage attack cast incapacitated unconscious rescue let-go
	short-rest long-rest source-down source-out hostile-cast
	my-side-damages my-side-harms deals-damage temp-hp-gone
	healed move affects-another landing spoken-cast armour heavy-armour magic-healed spell-healed acting source-drops`)

// MarshalText lists the endings.
func (e Endings) MarshalText() ([]byte, error) { return endingWords.writeSet(uint64(e)) }

// UnmarshalText reads a list of endings.
func (e *Endings) UnmarshalText(text []byte) error { return readSet(endingWords, text, e) }
