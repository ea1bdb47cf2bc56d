package statblock

import (
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// erratum is a mistake in dnd5eapi's file of the SRD, in the words of a block's source.
type erratum struct{ cr, wrong, right, about string }

const (
	deafened           = "it is immune to being deafened"
	innate, innateOnce = "Innate Spellcasting.", "Innate Spellcasting (1/Day)."
	castsOnce          = "it casts its spell once a day"
)

// errata are by monster. Each is a figure that the rest of its block contradicts, or a lost immunity or limit.
var errata = map[string]erratum{
	"Kraken":                {"23", "+7 to hit", "+17 to hit", "it is +17 to hit"},
	"Purple Worm":           {"15", "+9 to hit", "+14 to hit", "it is +14 to hit"},
	"Cult Fanatic":          {"2", "Hit Points 22 (6d8-5)", "Hit Points 33 (6d8+6)", "it has 33 hit points"},
	"Solar":                 {"21", "190 hit points", "100 hit points", "its longbow slays at 100 hit points"},
	"Ice Devil":             {"14", "Wall of Ice.", "Wall of Ice (Recharge 6).", "its Wall of Ice recharges"},
	"Vampire, Bat Form":     {"13", "Medium undead", "Tiny undead", "it is Tiny"},
	"Werebear, Bear Form":   {"5", "Medium humanoid", "Large humanoid", "it is Large"},
	"Werebear, Hybrid Form": {"5", "Medium humanoid", "Large humanoid", "it is Large"},
	"Wererat, Rat Form":     {"2", "Medium humanoid", "Small humanoid", "it is Small"},
	"Weretiger, Tiger Form": {"4", "Medium humanoid", "Large humanoid", "it is Large"},
	"Dust Mephit":           {"1/2", innate, innateOnce, castsOnce},
	"Ice Mephit":            {"1/2", innate, innateOnce, castsOnce},
	"Magma Mephit":          {"1/2", innate, innateOnce, castsOnce},
	"Steam Mephit":          {"1/4", innate, innateOnce, castsOnce},
	"Black Pudding":         {"4", "Charmed, Exhaustion", "Charmed, Deafened, Exhaustion", deafened},
	"Flying Sword":          {"1/4", "Charmed, Blinded", "Charmed, Deafened", deafened},
	"Ochre Jelly":           {"2", "Charmed, Blinded", "Charmed, Deafened", deafened},
	"Rug of Smothering":     {"2", "Charmed, Blinded", "Charmed, Deafened", deafened},
	"Shambling Mound":       {"5", "Blinded, Blinded", "Blinded, Deafened", deafened},
	"Shrieker":              {"0", "Blinded, Blinded", "Blinded, Deafened", deafened},
	"Violet Fungus":         {"1/4", "Blinded, Blinded", "Blinded, Deafened", deafened},
}

// corrected returns a finished block without its erratum, or the same block if it has none.
func (b *block) corrected() *block {
	e, listed := errata[b.name]
	if !listed || b.cr != e.cr || !strings.Contains(b.source(), e.wrong) {
		return b
	}
	right := readSource(strings.ReplaceAll(b.source(), e.wrong, e.right))
	if right == nil {
		return b
	}
	right.remarks = b.remarks
	right.guess("%s, where the SRD's file has a mistake", e.about)
	return right
}

// brokenTables are the monsters whose tables of scores are garbled in the Markdown of the SRD 5.2.1, with the hit
// points that they are known by.
var brokenTables = map[string]struct {
	hp     int
	scores rules.Scores
	saves  map[rules.Ability]int
}{
	"Will-o'-Wisp": {27, rules.Scores{1, 28, 10, 13, 14, 11}, nil},
	"Ancient Red Dragon": {507, rules.Scores{30, 10, 29, 18, 15, 27},
		map[rules.Ability]int{rules.DEX: 7, rules.WIS: 9}},
	"Remorhaz": {195, rules.Scores{24, 13, 21, 4, 10, 5}, nil},
}

// mendScores gives one of those its scores, and drops the pieces of the table that were taken for other things.
func (b *block) mendScores() {
	right, listed := brokenTables[b.name]
	if !listed || b.hp != right.hp || b.scores[0] > 0 {
		return
	}
	b.scores, b.saves, b.remarks = right.scores, right.saves, remarks{}
	b.speed, _, _ = strings.Cut(b.speed, " MOD")
	b.features = slices.DeleteFunc(b.features, func(f feature) bool {
		_, isScore := rules.ParseAbility(f.name)
		return isScore
	})
	b.finishInitiative()
	b.guess("its scores are mended, where the SRD's file has a broken table")
}
