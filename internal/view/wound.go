package view

import (
	"cmp"
	"fmt"
	"slices"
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
	case d.Again != "":
		return fmt.Sprintf("d20 (%d, ~~%d~~, %s)", d.Face, d.Dropped, esc(d.Again))
	case d.Dropped != 0:
		return fmt.Sprintf("d20 (%d, ~~%d~~)", d.Face, d.Dropped)
	}
	return "d20 (" + number(d.Face) + ")"
}

// modeWords says why a roll had advantage or disadvantage.
func modeWords(all rules.Circumstances) string {
	var sides []string
	for _, mode := range rules.Modes {
		var reasons []string
		for _, c := range all {
			if c.Mode == mode {
				reasons = append(reasons, reasonWords(c))
			}
		}
		if reasons != nil {
			sides = append(sides, string(mode)+bracket(reasons...))
		}
	}
	if len(sides) > 1 {
		return capital(and(sides)) + " cancel"
	}
	return capital(and(sides))
}

func reasonWords(c rules.Circumstance) string {
	switch c.Condition {
	case "":
		return esc(c.Why)
	case rules.Exhaustion:
		return c.Whose + "'s " + c.Why
	}
	return c.Whose + " " + c.Why
}

// rollOf shows a part's dice, or only its total if they are too many. With faces below 0 that is always so.
func rollOf(part *combat.RolledPart, faces int) string {
	if shown := part.Roll.Format(faces); faces >= 0 && length(shown) <= 300 {
		return shown
	}
	return number(part.Total)
}

// added shows a part as something added to a sum, with its name.
func added(part *combat.RolledPart, faces int) string {
	shown := spaced(rollOf(part, faces), esc(part.Name))
	if rest, negative := strings.CutPrefix(shown, "−"); negative {
		return " − " + rest
	}
	return " + " + shown
}

func boostWords(boosts combat.Rolled, faces int) string {
	return strings.Join(names.Of(boosts, func(part combat.RolledPart) string { return added(&part, faces) }), "")
}

func checkWords(c *combat.Checked) string {
	if c.Check.Fails != "" {
		return "no roll (" + esc(c.Check.Fails) + ")"
	}
	sum := d20(c.Die)
	if c.Die.Face < c.Check.Least {
		sum += " as " + number(c.Check.Least) + bracket(esc(c.Check.LeastBy))
	}
	if len(c.Check.Bonus.Terms) > 0 {
		sum += plus(c.Check.Bonus.Total)
	}
	sum += boostWords(c.Boosts, 4) + " = " + bold(number(c.Total))
	return dotted(sum+bracket(floorNote(c)), lowerFirst(modeWords(c.Check.Circumstances)))
}

// rolledLines shows each part with its dice. What joins a part is on that part's line.
func rolledLines(rolled combat.Rolled, faces int) []string {
	var lines []string
	for i := 0; i < len(rolled); {
		first := &rolled[i]
		shown, sum := rollOf(first, faces), first.Total
		for i++; i < len(rolled) && rolled[i].Joined && rolled[i].Type == first.Type; i++ {
			shown, sum = shown+added(&rolled[i], faces), sum+rolled[i].Total
		}
		if total := number(sum); shown != total {
			shown += " = " + total
		}
		lines = append(lines, spaced(shown, string(first.Type))+bracket(esc(first.Name)))
	}
	return lines
}

// resistLines shows what halving and resistance did to each type.
func resistLines(w *combat.Wound) []string {
	lines := reduction(w)
	for i, t := range w.Damage.Types {
		why := append(halving(w), susceptibility(t.Immune, t.Resistant, t.Vulnerable)...)
		if len(why) == 0 {
			continue
		}
		line := commas(why...) + bracket(string(t.Type))
		if w.Damage.Reduction == 0 {
			amount := max(0, w.Amounts[i])
			line += fmt.Sprintf(": %d → %d", amount, w.Damage.Taken(i, amount))
		}
		lines = append(lines, line+bracket(esc(t.Because)))
	}
	return lines
}

func reduction(w *combat.Wound) []string {
	if w.Damage.Reduction > 0 {
		return []string{"reduced by " + number(w.Damage.Reduction)}
	}
	return nil
}

func halving(w *combat.Wound) []string {
	if w.Damage.Halvings > 0 {
		return []string{"halved"}
	}
	return nil
}

// susceptibility names how a creature takes one type of damage.
func susceptibility(immune, resistant, vulnerable bool) (words []string) {
	if immune {
		return []string{"immune"}
	}
	if resistant {
		words = append(words, "resistant")
	}
	if vulnerable {
		words = append(words, "vulnerable")
	}
	return words
}

// changedTo ends a sum that something other than DR has changed.
func changedTo(w *combat.Wound) string {
	taken := " → " + bold(number(w.HP)+" damage")
	if w.Capped {
		taken += " (capped by the roll)"
	}
	return taken
}

// staggerDealt follows the damage taken.
func staggerDealt(w *combat.Wound) string {
	if w.Stagger > 0 {
		return ", " + number(w.Stagger) + " stagger"
	}
	return ""
}

// damageSum shows the way from the damage that arrived to the damage taken, with each layer's DR.
func (v View) damageSum(w *combat.Wound, monster bool) string {
	taken := bold(number(w.HP) + " damage")
	if !v.seesDefence(monster) {
		return taken
	}
	sum := ""
	for i, layer := range w.Defence.Layers() {
		if w.Stopped[i] > 0 {
			sum += fmt.Sprintf(" − %d %s", w.Stopped[i], layer.Kind)
		}
	}
	switch {
	case sum != "":
		taken = number(w.Incoming) + sum + " DR = " + taken
	case w.Incoming != w.HP:
		taken = number(w.Incoming) + changedTo(w)
	}
	return taken + staggerDealt(w)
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
	if len(lines) == 1 && w.HP == w.Rolled.Total() && w.Stagger == 0 { // the dice say it all
		return lines
	}
	return append(lines, v.damageSum(w, monster))
}

// damageLine goes from what was rolled to what was taken. It has the dice only if it has nothing else to say.
func (v View) damageLine(w *combat.Wound, monster bool) string {
	taken := bold(number(w.HP) + " damage")
	if !v.seesDefence(monster) || len(w.Rolled) == 0 {
		return taken + bracket(partNames(w.Rolled)...)
	}
	sum, stagger := partWords(w.Rolled), staggerDealt(w)
	if changes := append(halving(w), resistances(w)...); len(changes) > 0 {
		sum += bracket(changes...)
		if w.Incoming != w.HP {
			sum += " → " + number(w.Incoming)
		}
	}
	switch first := &w.Rolled[0]; {
	case w.DR() > 0:
		rest := plus(-w.DR()) + " DR = " + taken
		crowded := width(sum+strings.ReplaceAll(rest, "**", "")+stagger) > phoneWidth
		if crowded && first.Type != "" && len(w.Damage.Types) == 1 && w.Incoming == w.Rolled.Total() {
			sum = strings.Replace(sum, " "+string(first.Type), "", 1) // the type has changed nothing, and can go
		}
		sum += rest
	case w.HP != w.Rolled.Total():
		sum += changedTo(w)
	case len(w.Rolled) > 1:
		sum += " = " + taken
	default:
		sum = bold(number(w.HP)+" "+cmp.Or(string(first.Type), "damage")) + bracket(esc(first.Name))
		if rolled := rollOf(first, 8); rolled != number(w.HP) {
			sum = rolled + " = " + sum
		}
	}
	return sum + stagger
}

// partWords adds up rolled damage without its dice, as "10 slashing + 2 Rage + 9 radiant (Divine Smite)".
func partWords(rolled combat.Rolled) string {
	var out strings.Builder
	for i := range rolled {
		part := &rolled[i]
		if i == 0 {
			out.WriteString(number(part.Total))
		} else {
			out.WriteString(plus(part.Total))
		}
		if part.Name != "" && (part.Joined || part.Type == "") {
			out.WriteString(" " + esc(part.Name))
		} else {
			out.WriteString(labelled(" ", string(part.Type)) + bracket(esc(part.Name)))
		}
	}
	return out.String()
}

func partNames(rolled combat.Rolled) []string {
	return distinct(names.Of(rolled, func(part combat.RolledPart) string { return esc(part.Name) }))
}

// resistances names what the target itself did to some damage before DR.
func resistances(w *combat.Wound) []string {
	notes := reduction(w)
	for _, t := range w.Damage.Types {
		note := and(susceptibility(t.Immune, t.Resistant, t.Vulnerable))
		if note == "" {
			continue
		}
		if t.Because != "" {
			note = esc(t.Because) + ": " + note
		}
		if len(w.Damage.Types) > 1 {
			note += " to " + string(t.Type)
		}
		notes = append(notes, note)
	}
	return notes
}

// woundNotes names all that changed some damage, for a line that has no sums.
func (v View) woundNotes(w *combat.Wound, monster bool) []string {
	if !v.seesDefence(monster) {
		return partNames(w.Rolled)
	}
	notes := slices.Concat(partNames(w.Rolled), halving(w))
	if w.Capped {
		notes = append(notes, "capped")
	}
	return append(notes, resistances(w)...)
}

// checkNotes names all that changed a check, for a line that has only its total.
func checkNotes(c *combat.Checked) []string {
	if c.Check.Fails != "" {
		return []string{esc(c.Check.Fails)}
	}
	notes := partNames(c.Boosts)
	if c.Die.Face < c.Check.Least {
		notes = append(notes, esc(c.Check.LeastBy))
	}
	notes = append(notes, esc(c.Die.Again), floorNote(c), lowerFirst(modeWords(c.Check.Circumstances)))
	if c.Die.Typed {
		notes = append(notes, "typed in")
	}
	return notes
}

// floorNote names what lifted a check's total, if anything did.
func floorNote(c *combat.Checked) string {
	if c.Total != c.Check.Floor {
		return ""
	}
	return esc(c.Check.FloorBy)
}

func lowerFirst(text string) string {
	first := min(1, len(text))
	return strings.ToLower(text[:first]) + text[first:]
}

// sumWords shows some parts as one sum with its dice, as "1d4 (1) + 4 + 5 Disciple of Life".
func sumWords(rolled combat.Rolled, faces int) string {
	return strings.TrimPrefix(strings.TrimSpace(boostWords(rolled, faces)), "+ ")
}
