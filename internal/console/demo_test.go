package console_test

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestAllThatTheGreetingSuggestsWorks(t *testing.T) {
	table := tabletest.New(t)
	if err := table.SeatDemo(context.Background()); err != nil {
		t.Fatal(err)
	}
	var greeting strings.Builder
	table.Out, table.Colour = &greeting, true
	table.Greet()
	suggested := regexp.MustCompile("\x1b\\[36m([^\x1b]+)").FindAllStringSubmatch(greeting.String(), -1)
	for _, line := range suggested {
		table.Do(line[1], ":as gm")
	}
	table.Tracks("Brienne", "Mira", "Odo", "Ansel", "Goblin ×")
}
