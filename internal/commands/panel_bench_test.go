package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

// BenchmarkPanel is one tap that draws the panel again, in the largest fight: a caster of level 20, and a group of
// fifty.
func BenchmarkPanel(b *testing.B) {
	for name, who := range map[string]string{"caster": "Hero", "group": "Kobold"} {
		b.Run(name, func(b *testing.B) {
			table := tabletest.New(b, "/setup class:wizard level:20 name:Hero owner:ana",
				"/monster spawn name:kobold count:50",
				"/monster spawn name:goblin count:49", "/encounter start",
				"/encounter join who:"+who+" initiative:99 group:true",
				"/encounter join who:Hero, Kobold, Goblin", ":press Begin", "/turn")
			for b.Loop() {
				table.Answer(b.Context(), ":press Advantage")
			}
		})
	}
}
