package book

import (
	"reflect"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// strayKey refuses a key that is none of those that are known.
func strayKey(key string, known []string) error {
	if near := names.Suggest(rules.Word(key), known, 3); len(near) > 0 {
		return refusal.Newf("“%s” is not a key that belongs here. Did you mean %s?", key, names.Or(near))
	}
	return refusal.Newf("“%s” is not a key that belongs here. "+
		"Check its indentation, and put quotes around text with a comma.", key)
}

// strayStepKey refuses a key that a step's verb does not take. verbKey names the verb, and is empty if it has none.
func strayStepKey(key, verbKey string) error {
	word := rules.Word(key)
	if other, _ := rules.VerbOf([]string{word}); other != nil {
		return refusal.Newf("One step has both %s and %s. Make them two steps, or put the second under `hit` or "+
			"`fail`.",
			verbKey, word)
	}
	known := slices.Clone(fieldsOf(reflect.TypeFor[rules.Step]()).keys)
	var takers []string
	for _, verb := range rules.Verbs() {
		keys := fieldsOf(reflect.TypeOf(verb).Elem()).keys
		if slices.Contains(keys, word) {
			takers = append(takers, keys[0])
		}
		known = append(known, keys...)
	}
	if takers != nil {
		return refusal.Newf("Here, `"+word+"` would do nothing. It goes with %s.", names.Or(takers))
	}
	slices.Sort(known)
	return strayKey(key, slices.Compact(known))
}
