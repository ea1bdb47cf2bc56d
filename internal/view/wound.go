package view

import (
	"fmt"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// maxFaces is how many dice are listed before a pool shows only its total.
const maxFaces = 24

func d20(d combat.D20) string {
	switch {
	case d.Typed:
		return fmt.Sprintf("d20 (%d, typed in)", d.Face)
	case d.Dropped != 0:
		return fmt.Sprintf("d20 (%d, ~~%d~~)", d.Face, d.Dropped)
	}
	return "d20 (" + number(d.Face) + ")"
}

// edgeWords says why a roll had advantage or disadvantage.
func edgeWords(edges rules.Edges) string {
	var sides []string
	for _, mode := range rules.Modes {
		var reasons []string
		for _, edge := range edges {
			if edge.Mode == mode {
				reasons = append(reasons, edge.Why)
			}
		}
		if reasons != nil {
			sides = append(sides, string(mode)+bracket(reasons...))
		}
	}
	return capital(and(sides)) + when(len(sides) > 1, " cancel")
}

func checkWords(c combat.Checked) string {
	if c.Fails != "" {
		return "no roll (" + string(c.Fails) + ")"
	}
	return dotted(d20(c.Die)+plus(c.Bonus.Total())+" = "+bold(number(c.Total)), strings.ToLower(edgeWords(c.Edges)))
}

// rolledLines shows each part with its dice.
func rolledLines(rolled combat.Rolled, faces int) []string {
	var lines []string
	for _, part := range rolled {
		shown, total := part.Format(faces), number(part.Total)
		if length(shown) > 300 || faces < 0 {
			shown = total
		}
		lines = append(lines, when(shown != total, shown+" = ")+total+when(part.Type != "", " "+string(part.Type)))
	}
	return lines
}

// resistLines shows what halving and resistance did to each type.
func resistLines(w *combat.Wound) []string {
	var lines []string
	for i, kind := range w.Blow.Kinds {
		why := present(when(w.Blow.Halved, "halved"), when(kind.Immune, "immune"),
			when(kind.Resistant && !kind.Immune, "resistant"), when(kind.Vulnerable && !kind.Immune, "vulnerable"))
		if len(why) > 0 {
			lines = append(lines, fmt.Sprintf("%s%s: %d → %d", strings.Join(why, ", "), bracket(string(kind.Type)), max(0, w.Amounts[i]), w.Blow.Taken(i, w.Amounts[i])))
		}
	}
	return lines
}

// damageSum shows the way from the damage that arrived to the damage taken, with each layer's DR.
func (v View) damageSum(w *combat.Wound, monster bool) string {
	taken := bold(number(w.HP) + " damage")
	if !v.seesDefence(monster) {
		return taken
	}
	sum := ""
	for i, layer := range w.Defence {
		if w.Stopped[i] > 0 {
			sum += fmt.Sprintf(" − %d %s", w.Stopped[i], layer.Kind)
		}
	}
	switch {
	case sum != "":
		taken = number(w.Incoming) + sum + " DR = " + taken
	case w.Incoming != w.HP:
		taken = number(w.Incoming) + " → " + taken + when(w.Capped, " (capped by the roll)")
	}
	return taken + when(w.Stagger > 0, ", "+number(w.Stagger)+" stagger")
}

// woundLines is the whole working of some damage, or only its end if the target's numbers are secret.
func (v View) woundLines(w *combat.Wound, monster bool) []string {
	var lines []string
	if v.seesDefence(monster) {
		lines = append(rolledLines(w.Rolled, maxFaces), names.Of(resistLines(w), capital)...)
	}
	if len(lines) == 1 && lines[0] == number(w.Incoming) { // a bare number, which the sum repeats
		lines = nil
	}
	return append(lines, v.damageSum(w, monster))
}
