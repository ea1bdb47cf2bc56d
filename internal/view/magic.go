package view

import (
	"fmt"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// magicLine words the events that few but spells have. It is empty for any other.
func (n *narrator) magicLine(event combat.Event) string {
	name := shownName(event.Subject())
	switch e := event.(type) {
	case *combat.TableRolled:
		rolled := "🎲 " + esc(e.Name) + ", for " + name + ": " + dotted(rolledLines(e.Rolled, n.faces)...)
		switch {
		case e.Means != "":
			return dotted(rolled, e.Means)
		case e.Needs == 0:
			return rolled
		case e.Rolled.Total() >= e.Needs:
			return dotted(rolled, "a double draws the attack")
		}
		return dotted(rolled, "a double needs "+number(e.Needs))
	case *combat.LastCharge:
		fate := "it holds"
		if e.Roll == 1 {
			fate = "it is destroyed"
		}
		return fmt.Sprintf("🎲 The last charge of %s: the d20 shows %d, and %s.", esc(e.Item), e.Roll, fate)
	case *combat.ChargeLost:
		return "⌛ " + esc(e.Name) + " has " + number(e.Left) + " left."
	case *combat.SaveCounted:
		t := &e.Effect
		return fmt.Sprintf("⌛ %s on %s: %d saved and %d failed, of %d.", esc(t.Name), name, t.Passes, t.Fails, t.Tally)
	}
	return ""
}

// SpellsAdded confirms several spells of the book on a sheet.
func (v View) SpellsAdded(c *rules.Creature, spells []*rules.Feature) Reply {
	summary := c.Name + " learns " + count(len(spells), "spell")
	card := &card{title: esc(summary), colour: green, tail: []string{"Next: `/cast`."}}
	for _, f := range spells {
		card.add(bold(esc(f.Name)) + " " + esc(names.Clip(f.About, 200)))
	}
	return v.withCreature(c, v.change(card, summary))
}
