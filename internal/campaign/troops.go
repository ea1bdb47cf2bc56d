package campaign

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

var (
	troopSeparator = regexp.MustCompile(`(?i)\s*(?:[,;+&]\s*(?:and\s)?|\sand\s)\s*`)
	countBefore    = regexp.MustCompile(`(?i)^(-?\d+)(?:\s*[×*]|\s*x\s|\s)\s*(.+)$`)
	countAfter     = regexp.MustCompile(`(?i)^(.+?)(?:\s*[×*]\s*|\s+x\s*|\s+|\s*\()(\d+)\)?$`)
	countWords     = strings.Fields("one two three four five six seven eight nine ten eleven twelve")
	// plurals are the endings that a name may have been given, each with its own.
	plurals = [][2]string{{"", ""}, {"s", ""}, {"es", ""}, {"ves", "f"}, {"ies", "y"}, {"men", "man"}}
)

// Bestiary finds monsters by name.
type Bestiary struct {
	// Has reports whether this is an entry's whole name, and Find returns the name that typed stands for, or a refusal.
	Has  func(name string) bool
	Find func(typed string) (name string, err error)
}

// ParseTroops reads a list such as "Troll, 4 Goblin", "a troll and four goblins" or "Goblin x4".
// Since a name may hold a comma, the longest run of pieces that is exactly a name is taken first.
func (b Bestiary) ParseTroops(typed string) ([]Troop, error) {
	var troops []Troop
	total, ends := 0, append(troopSeparator.FindAllStringIndex(typed, -1), []int{len(typed), len(typed)})
	for from := 0; len(ends) > 0; {
		const longest = 4
		n := min(len(ends), longest) - 1
		for n > 0 && b.exactly(typed[from:ends[n][0]]).Name == "" {
			n--
		}
		piece := strings.TrimSpace(typed[from:ends[n][0]])
		from, ends = ends[n][1], ends[n+1:]
		if piece == "" {
			continue
		}
		troop, err := b.troop(piece)
		if err != nil {
			return nil, err
		}
		total += troop.Count
		if total > combat.MaxCombatants {
			return nil, refusal.Newf("That is more than %d monsters, which is the limit for a whole fight. "+
				"Take some out.", combat.MaxCombatants)
		}
		if i := slices.IndexFunc(troops, func(t Troop) bool { return t.Name == troop.Name }); i >= 0 {
			troops[i].Count += troop.Count
		} else {
			troops = append(troops, troop)
		}
	}
	if len(troops) == 0 {
		return nil, refusal.Newf("That names no monster. List them with commas between, like `Troll, 4 Goblin`.")
	}
	return troops, nil
}

// exactly returns the troop that a piece spells out in full, or one with no name.
func (b Bestiary) exactly(piece string) Troop {
	for _, t := range []Troop{{strings.TrimSpace(piece), 1}, counted(piece)} {
		for _, ending := range plurals {
			if stem, ok := strings.CutSuffix(names.Fold(t.Name), ending[0]); ok && b.Has(stem+ending[1]) {
				return Troop{stem + ending[1], t.Count}
			}
		}
	}
	return Troop{}
}

func (b Bestiary) troop(piece string) (t Troop, err error) {
	t = b.exactly(piece)
	if t.Name == "" {
		t = counted(piece)
	}
	if t.Count < 1 {
		return t, refusal.Newf("“%s” needs a count of 1 or more. Write it like `4 Goblin`.", piece)
	}
	t.Name, err = b.Find(t.Name)
	return t, err
}

// counted takes the count off a piece. One beyond the limit stands for any that is.
func counted(piece string) Troop {
	piece = strings.TrimSpace(piece)
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // too many digits give the largest number
		return min(n, combat.MaxCombatants+1)
	}
	if m := countBefore.FindStringSubmatch(piece); m != nil {
		return Troop{m[2], number(m[1])}
	}
	if m := countAfter.FindStringSubmatch(piece); m != nil {
		return Troop{m[1], number(m[2])}
	}
	word, rest, _ := strings.Cut(piece, " ")
	word = strings.ToLower(word)
	if word == "a" || word == "an" {
		word = countWords[0]
	}
	if i := slices.Index(countWords, word); i >= 0 && rest != "" {
		return Troop{rest, i + 1}
	}
	return Troop{piece, 1}
}

// String returns "4 Goblin", or "Troll" for one.
func (t Troop) String() string {
	if t.Count == 1 {
		return t.Name
	}
	return strconv.Itoa(t.Count) + " " + t.Name
}
