package view

import (
	"reflect"
	"strings"
	"testing"

	"gambeson/internal/rules"
)

func TestEveryKeyOfAVerbIsWorded(t *testing.T) {
	worded := phrasings()["step"].phrases
	for _, verb := range rules.Verbs() {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(verb).Elem()) {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if _, found := worded[key]; key != "" && key != "-" && !found {
				t.Errorf("describe.txt has no line under [step] for %q, a key of %T", key, verb)
			}
		}
	}
}
