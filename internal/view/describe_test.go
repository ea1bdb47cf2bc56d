package view

import (
	"reflect"
	"strings"
	"testing"

	"gambeson/internal/rules"
)

func TestEveryKeyIsWorded(t *testing.T) {
	check := func(section string, part any) {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(part).Elem()) {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			_, worded := phrasings()[section].phrases[key]
			_, isTest := phrasings()["test"].phrases[key]
			if key != "" && key != "-" && !worded && !isTest {
				t.Errorf("describe.txt has no line under [%s] for %q, a key of %T", section, key, part)
			}
		}
	}
	for _, verb := range rules.Verbs() {
		check("step", verb)
	}
	check("step", new(rules.Step))
	check("zone", new(rules.Zone))
	check("fringe", new(rules.Fringe))
	check("spirit", new(rules.Spirit))
	check("modifier", new(rules.Modifier))
	check("trigger", new(rules.Trigger))
	check("entry", new(rules.Feature))
}
