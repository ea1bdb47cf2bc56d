package rules

import (
	"math/bits"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// vocabulary is one of the closed sets of words that spells and features are written in.
// A word's place in the list is its bit in a set, or its value in an enum. Only the words are ever stored.
type vocabulary struct {
	what  string
	words []string
}

func vocabularyOf(what, words string) vocabulary { return vocabulary{what, strings.Fields(words)} }

var spellings = strings.NewReplacer(" ", "-", "_", "-", "armor", "armour", "paralyz", "paralys", "defense", "defence",
	"stabiliz", "stabilis")

// Word returns a word as the rules spell it: in lower case, hyphenated and British.
func Word(word string) string {
	word = names.Fold(word)
	if !strings.ContainsAny(word, " _z") && !strings.Contains(word, "armor") && !strings.Contains(word, "defense") {
		return word // nearly every word of the book, which is read at each start
	}
	return spellings.Replace(word)
}

// index returns a word's place, or refuses it with the nearest right word.
func (v vocabulary) index(word string) (int, error) {
	if i := slices.Index(v.words, word); i >= 0 {
		return i, nil
	}
	key := Word(word)
	if i := slices.Index(v.words, key); i >= 0 && key != "" {
		return i, nil
	}
	words := slices.DeleteFunc(slices.Clone(v.words), func(w string) bool { return w == "" })
	if near := names.Suggest(key, words, 3); len(near) > 0 && key != "" {
		return 0, refusal.Newf("“%s” is not a known %s. Did you mean %s?", word, v.what, names.Or(near))
	}
	return 0, refusal.Newf("“%s” is not a known %s. Use one such as %s.", word, v.what,
		names.Or(words[:min(len(words), 16)]))
}

// items yields the members of a list with commas.
func items(text []byte) []string {
	list := names.Of(strings.Split(string(text), ","), strings.TrimSpace)
	return slices.DeleteFunc(list, func(item string) bool { return item == "" })
}

func readSet[S ~uint16 | ~uint32 | ~uint64](v vocabulary, text []byte, set *S) error {
	*set = 0
	for _, word := range items(text) {
		i, err := v.index(word)
		if err != nil {
			return err
		}
		*set |= 1 << i
	}
	return nil
}

func (v vocabulary) members(set uint64) []string {
	var words []string
	for ; set != 0; set &= set - 1 {
		words = append(words, v.words[bits.TrailingZeros64(set)])
	}
	return words
}

func (v vocabulary) writeSet(set uint64) ([]byte, error) {
	return []byte(strings.Join(v.members(set), ", ")), nil
}

// readWord reads one of an enum's values.
func readWord[W ~string](what string, all []W, text []byte, word *W) error {
	i, err := vocabulary{what, names.Strings(all)}.index(strings.TrimSpace(string(text)))
	if err == nil {
		*word = all[i]
	}
	return err
}

// Vocabularies lists the closed sets that a spell or feature is written in, by the keys that take them.
func Vocabularies() map[string][]string {
	return map[string][]string{
		"to": rollWords.words, "has": qualityWords.words, "when": momentWords.words, "ends": endingWords.words,
		"if": tagWords.words, "time": names.Strings(Times), "per": names.Strings(Periods),
		"until":  names.Strings(Untils),
		"once":   {string(OnceATurn), string(OnceACasting), string(OnceOnly)},
		"regain": {RegainSlot, RegainNewSlot, RegainPact, RegainRage}, "zone": zoneWords.words,
		"weapon": {AnyWeapon, MeleeWeapon, RangedWeapon, OffHandWeapon, SecondLightWeapon, CleavingWeapon},
		"reroll": names.Strings(Rerolls), "amount": slices.Concat(statWords.words, perWords.words),
	}
}
