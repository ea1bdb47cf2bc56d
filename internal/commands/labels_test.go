package commands_test

import (
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

// latestLabel returns the label of the log's latest entry, or of one that many before it.
func latestLabel(table *tabletest.Table, back int) string {
	lines := strings.Split(table.Do("/log show").Embed.Description, "\n")
	return strings.Split(lines[len(lines)-1-back], "`")[1]
}

func TestNoLabelCountsAnEntryThatItsReaderMayNotSee(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/monster spawn name:ogre", "/character create name:Ash owner:ana hp:20",
		"/roll dice:2 secret:true",
		":as ana", "/attack target:Ogre to-hit:1 damage:1 roll:19 secret:true", "/damage who:Ash amount:3")
	table.Says("/log show", "#1 Created Ash", "#S1 🔒 Ash → Ogre", "#2 Ash takes 3", "!#S2", "!#3")
	table.Says(":complete /undo entry:", "#S1 Ash → Ogre", "#2 Ash takes 3")
	table.Says("/log export format:json", `"entry":2,`, `!"entry":3,`)
	table.Refuses("/undo entry:S2", "no entry")
	table.Refuses("/undo entry:3", "no entry")

	table.Do(":as gm")
	table.Says("/log show", "#1 Created Ash", "#S1 🔒 Put Ogre", "#S3 🔒 Ash → Ogre", "#2 Ash takes 3")
	table.Refuses("/undo entry:1", "#2, “Ash takes 3", "entry:2")
	equal(t, "privacy", table.Says("/undo entry:#s3", "Undid #S3").Private, true)
	equal(t, "privacy", table.Says("/undo entry:2", "Undid #2").Private, false)

	table.Do("/campaign reset", ":press Confirm", "/roll dice:1")
	equal(t, "the first label after a reset", latestLabel(table, 0), "#1")
}
