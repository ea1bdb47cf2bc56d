package book_test

import (
	"testing"

	"gambeson/internal/testkit/scene"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// table is where the book's tests are played.
type table interface {
	Do(lines ...string) view.Reply
	Try(line string) view.Reply
	Says(line string, texts ...string) view.Reply
	Refuses(line string, texts ...string)
	Import(rulesFile string)
	Creature(name string) *view.CreatureResult
	OnOffer() (buttons, menu []string)
}

// newTable returns a scene or, in a soak, a real table, where the same lines go through the handlers and SQLite.
func newTable(t *testing.T, script ...string) table {
	t.Helper()
	if soak.On() {
		return tabletest.New(t, script...)
	}
	return scene.New(t, script...)
}

// checkUndone returns a check that a real table is as it is now.
func checkUndone(t *testing.T, played table) func() {
	stored, ok := played.(*tabletest.Table)
	if !ok {
		return func() {}
	}
	before := stored.State()
	return func() {
		if after := stored.State(); after != before {
			t.Errorf("undoing left the table changed:\n%s", after)
		}
	}
}
