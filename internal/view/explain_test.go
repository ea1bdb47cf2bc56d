package view

import (
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

func TestRulesTextFillsEveryBlank(t *testing.T) {
	for line := range strings.Lines(RulesText(book.Under(rules.House))) {
		if strings.Contains(line, "{{") {
			t.Errorf("a blank is left in: %s", line)
		}
	}
}
