package commands_test

import (
	"strings"
	"testing"

	"gambeson/internal/names"
	"gambeson/internal/view"
)

func TestACharacterCannotTakeAGroupsName(t *testing.T) {
	t.Parallel()
	table := party(t, "/monster spawn name:goblin count:2", ":as cy", "/character create name:party",
		"/character create name:Goblin", ":as gm")
	savers := func(targets string, texts ...string) string {
		saves := table.Says("/save ability:dex dc:10 targets:"+targets, texts...).Result.Saves
		return strings.Join(names.Of(saves, func(s view.SaveResult) string { return s.Name }), ", ")
	}
	equal(t, "the party", savers("party", "in quotes"), "Brienne, Mira, party, Goblin")
	equal(t, "the goblins", savers("Ogre, goblin", "in quotes"), "Ogre, Goblin 1, Goblin 2")
	equal(t, "the characters", savers(`"Goblin", “party”`, "!in quotes"), "Goblin, party")
	table.Says(":complete /save targets:gob", `"Goblin"`)
	table.Do(":as cy")
	equal(t, "a player's own", savers("Goblin"), "Goblin")
}

func TestUsingACharacterSaysWhenATurnOverrulesIt(t *testing.T) {
	t.Parallel()
	table := fight(t, ":as ana", "/character create name:Pod")
	table.Says("/character use who:Pod", "Brienne until it ends")
	table.Do(":as gm", "/encounter next", ":as ana")
	table.Says("/character use who:Pod", "now mean this character")
}
