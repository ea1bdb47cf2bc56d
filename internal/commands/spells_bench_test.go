package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func BenchmarkSuggestSpells(b *testing.B) {
	table := tabletest.New(b, "/character create name:Wyn class:wizard 17 int:20 hp:90")
	for name, typed := range map[string]string{"nothing": "", "start": "fi", "other name": "tasha",
		"slip": "prestidigatation"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				play(b, table, ":complete /cast spell:"+typed)
			}
		})
	}
}
