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
	return capital(and(sides)) + when(len(sides) > 1, " cancel")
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
	shown := rollOf(part, faces) + when(part.Name != "", " "+esc(part.Name))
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
	least := when(c.Die.Face < c.Check.Least, " as "+number(c.Check.Least)+bracket(esc(c.Check.LeastBy)))
	bonus := when(len(c.Check.Bonus.Terms) > 0, plus(c.Check.Bonus.Total))
	sum := d20(c.Die) + least + bonus + boostWords(c.Boosts, 4) + " = " + bold(number(c.Total))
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
		total := number(sum)
		lines = append(lines, when(shown != total, shown+" = ")+total+when(first.Type != "", " "+string(first.Type))+bracket(esc(first.Name)))
	}
	return lines
}

// resistLines shows what halving and resistance did to each type.
func resistLines(w *combat.Wound) []string {
	lines := present(when(w.Damage.Reduction > 0, "reduced by "+number(w.Damage.Reduction)))
	for i, t := range w.Damage.Types {
		why := present(when(w.Damage.Halvings > 0, "halved"), when(t.Immune, "immune"),
			when(t.Resistant && !t.Immune, "resistant"), when(t.Vulnerable && !t.Immune, "vulnerable"))
		if len(why) > 0 {
			amount := max(0, w.Amounts[i])
			change := when(w.Damage.Reduction == 0, fmt.Sprintf(": %d → %d", amount, w.Damage.Taken(i, amount)))
			lines = append(lines, strings.Join(why, ", ")+bracket(string(t.Type))+change+bracket(esc(t.Because)))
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
	for i, layer := range w.Defence.Layers() {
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
	if len(lines) == 1 && w.HP == w.Rolled.Total() && w.Stagger == 0 { // the dice say it all
		return lines
	}
	return append(lines, v.damageSum(w, monster))
}

// damageLine goes from what was rolled to what was taken in one line. It has the dice only if it has nothing else to say.
func (v View) damageLine(w *combat.Wound, monster bool) string {
	taken := bold(number(w.HP) + " damage")
	if !v.seesDefence(monster) || len(w.Rolled) == 0 {
		return taken + bracket(partNames(w.Rolled)...)
	}
	sum, stagger := partWords(w.Rolled), when(w.Stagger > 0, ", "+number(w.Stagger)+" stagger")
	if changes := append(present(when(w.Damage.Halvings > 0, "halved")), resistances(w)...); len(changes) > 0 {
		sum += bracket(changes...) + when(w.Incoming != w.HP, " → "+number(w.Incoming))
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
		sum += " → " + taken + when(w.Capped, " (capped by the roll)")
	case len(w.Rolled) > 1:
		sum += " = " + taken
	default:
		rolled := rollOf(first, 8)
		sum = when(rolled != number(w.HP), rolled+" = ") + bold(number(w.HP)+" "+cmp.Or(string(first.Type), "damage")) + bracket(esc(first.Name))
	}
	return sum + stagger
}

// partWords adds up rolled damage without its dice, as "10 slashing + 2 Rage + 9 radiant (Divine Smite)".
func partWords(rolled combat.Rolled) string {
	var out strings.Builder
	for i := range rolled {
		part := &rolled[i]
		out.WriteString(either(i == 0, number(part.Total), plus(part.Total)))
		if part.Name != "" && (part.Joined || part.Type == "") {
			out.WriteString(" " + esc(part.Name))
		} else {
			out.WriteString(when(part.Type != "", " "+string(part.Type)) + bracket(esc(part.Name)))
		}
	}
	return out.String()
}

func partNames(rolled combat.Rolled) []string {
	return distinct(names.Of(rolled, func(part combat.RolledPart) string { return esc(part.Name) }))
}

// resistances names what the target itself did to some damage before DR.
func resistances(w *combat.Wound) []string {
	notes := present(when(w.Damage.Reduction > 0, "reduced by "+number(w.Damage.Reduction)))
	for _, t := range w.Damage.Types {
		how := strings.Join(present(when(t.Resistant, "resistant"), when(t.Vulnerable, "vulnerable")), " and ")
		if how = either(t.Immune, "immune", how); how != "" {
			notes = append(notes, when(t.Because != "", esc(t.Because)+": ")+how+when(len(w.Damage.Types) > 1, " to "+string(t.Type)))
		}
	}
	return notes
}

// woundNotes names all that changed some damage, for a line that has no sums.
func (v View) woundNotes(w *combat.Wound, monster bool) []string {
	if !v.seesDefence(monster) {
		return partNames(w.Rolled)
	}
	return slices.Concat(partNames(w.Rolled), []string{when(w.Damage.Halvings > 0, "halved"), when(w.Capped, "capped")}, resistances(w))
}

// checkNotes names all that changed a check, for a line that has only its total.
func checkNotes(c *combat.Checked) []string {
	if c.Check.Fails != "" {
		return []string{esc(c.Check.Fails)}
	}
	least := when(c.Die.Face < c.Check.Least, esc(c.Check.LeastBy))
	return append(partNames(c.Boosts), least, esc(c.Die.Again), floorNote(c),
		lowerFirst(modeWords(c.Check.Circumstances)), when(c.Die.Typed, "typed in"))
}

// floorNote names what lifted a check's total, if anything did.
func floorNote(c *combat.Checked) string { return when(c.Total == c.Check.Floor, esc(c.Check.FloorBy)) }

func lowerFirst(text string) string {
	first := min(1, len(text))
	return strings.ToLower(text[:first]) + text[first:]
}

// sumWords shows some parts as one sum with its dice, as "1d4 (1) + 4 + 5 Disciple of Life".
func sumWords(rolled combat.Rolled, faces detail) string {
	return strings.TrimPrefix(strings.TrimSpace(boostWords(rolled, faces)), "+ ")
}
