package view

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// The signs of the tracker's lines.
const (
	healthSign        = "❤️"
	staggerSign       = "🌀"
	momentumSign      = "🏃"
	concentrationSign = "🧠"
)

// legend explains the signs that some lines use.
func legend(lines []string) string {
	all := strings.Join(lines, "")
	var meanings []string
	for _, meaning := range []string{
		staggerSign + " stagger left", momentumSign + " momentum", concentrationSign + " concentrating",
	} {
		if sign, _, _ := strings.Cut(meaning, " "); strings.Contains(all, sign) {
			meanings = append(meanings, meaning)
		}
	}
	return dotted(append(meanings, owedLegend(all))...)
}

// orderLines lists the combatants. In public no line is wider than a phone. A private copy has room for all that
// is on a creature. Either is narrowed until every combatant fits.
func (v View) orderLines(f combat.Fight) (lines []string) {
	widths := []int{4 * phoneWidth, phoneWidth, phoneWidth * 3 / 4, phoneWidth / 2, phoneWidth / 3}
	if !v.private {
		widths = widths[1:]
	}
	for _, room := range widths {
		lines = orderList{v, f, room}.lines()
		if length(lines...) < roomForLines {
			break
		}
	}
	return lines
}

// orderList words a fight's order in lines of some width.
type orderList struct {
	View
	combat.Fight
	room int
}

func (r orderList) lines() []string {
	var (
		lines  []string
		fallen []*rules.Creature
	)
	for _, group := range turnGroups(r.Order) {
		place, acting := group[0], slices.Contains(r.Acting(), group[0])
		var up []*rules.Creature
		for _, member := range group {
			if c := r.Creatures[member.ID]; !c.Out() || acting && c == r.Current() {
				up = append(up, c)
			} else if !member.Lair {
				fallen = append(fallen, c)
			}
		}
		lead := fmt.Sprintf("`%2s` ", number(place.Initiative))
		if acting {
			lead = "▶ " + lead
		}
		switch {
		case len(up) == 0:
		case place.Lair:
			lines = append(lines, r.line(lead, up[0].Name, "'s lair", acting, nil))
		case len(up) == 1:
			lines = append(lines, r.line(lead, up[0].Name, "", acting, up[0]))
		default:
			kind, _ := names.Group(up[0].Name)
			lines = append(lines, r.line(lead, kind, " ×"+number(len(up)), acting, nil))
			for _, c := range up {
				if len(r.figures(c))+len(r.conditions(c, false)) > 0 {
					lines = append(lines, r.line("↳ ", c.Name, "", false, c))
				}
			}
		}
	}
	if len(fallen) > 0 {
		lines = append(lines, "💀 "+esc(fitList(foldNames(fallen), r.room-width("💀 "))))
	}
	return lines
}

// turnGroups deals the order into those who share a turn.
func turnGroups(order []combat.Place) (groups [][]combat.Place) {
	for _, place := range order {
		if last := len(groups) - 1; place.Shares && last >= 0 {
			groups[last] = append(groups[last], place)
		} else {
			groups = append(groups, []combat.Place{place})
		}
	}
	return groups
}

// line is a name with whatever is out of the ordinary about c, which may be nil. Short of room, it gives
// up momentum, then the hit point maximum, then the end of a long name, then all but a count of its conditions.
func (r orderList) line(lead, name, suffix string, acting bool, c *rules.Creature) string {
	var figures, conditions []string
	if c != nil {
		figures, conditions = r.figures(c), r.conditions(c, false)
	}
	room := r.room - width(lead+suffix)
	full := r.conditions(c, true)
	if width(name+" · "+strings.Join(figures, " ")+", "+strings.Join(full, ", ")) <= room {
		conditions = full
	}
	state := func(room int) string {
		shown := strings.Join(figures, " ")
		if last, _ := utf8.DecodeLastRuneInString(shown); unicode.IsLetter(last) && len(conditions) > 0 {
			shown += ","
		}
		return spaced(shown, fitList(conditions, room-width(shown+" ")))
	}
	least := fitName(name, shortNameWidth)
	crowded := func() bool {
		forConditions := min(width(strings.Join(conditions, ", ")), conditionWidth)
		return width(least+" · "+strings.Join(figures, " ")+" ")+forConditions > room
	}
	if crowded() {
		figures = slices.DeleteFunc(figures, func(f string) bool { return strings.HasPrefix(f, momentumSign) })
	}
	if crowded() && len(figures) > 0 {
		figures[0], _, _ = strings.Cut(figures[0], "/")
	}
	rest := state(room - width(least+" · "))
	name = fitName(name, max(room-width(labelled(" · ", rest)), min(room, width(least))))
	name = esc(name) + suffix
	if acting {
		name = bold(name)
	}
	return lead + dotted(name, esc(rest))
}

// The pixels that a line keeps for a name, and for its conditions, when it must choose.
const shortNameWidth, conditionWidth = 70, 95

// figures are those of a creature that are not as they were at the start. A private copy always has the hit points.
func (v View) figures(c *rules.Creature) []string {
	c = v.Seen(c)
	if c.Life() == rules.Dying {
		saves := strings.Repeat("✓", c.Death.Successes) + strings.Repeat("✗", c.Death.Failures)
		return []string{spaced("🩸 dying", saves)}
	}
	if c.HP == 0 {
		return []string{string(c.Life())}
	}
	var figures []string
	switch seen, hurt := v.seesHP(c.GMControlled()), c.HP < c.Maximum(); {
	case !seen && hurt:
		figures = append(figures, healthWord(c))
	case seen && c.TempHP > 0:
		figures = append(figures, fmt.Sprintf("%s%d+%d/%d", healthSign, c.HP, c.TempHP, c.Maximum()))
	case seen && (hurt || v.private):
		figures = append(figures, fmt.Sprintf("%s%d/%d", healthSign, c.HP, c.Maximum()))
	}
	if v.staggered(c) {
		figures = append(figures, staggerSign+number(v.book.Stagger(c)))
	}
	if v.hasMomentum(c) {
		figures = append(figures, momentumSign+number(c.Momentum))
	}
	return nonEmpty(append(figures, concentrationMark(c))...)
}

// conditions names what is on a creature, the game's own conditions first. It leaves out those that go without saying.
// In full, each has what it brings and how soon it ends. c may be nil.
func (v View) conditions(c *rules.Creature, full bool) []string {
	c = v.Seen(c)
	if c == nil || c.HP == 0 {
		return nil
	}
	var first, then []string
	if c.Prone {
		first = append(first, string(rules.Prone))
	}
	for i := range c.Effects {
		switch e := &c.Effects[i]; {
		case e.Is(rules.Concentrating):
		case full:
			then = append(then, v.effectMark(c, e))
		case e.Shape && c.TrueForm != nil:
			first = append(first, c.TrueForm.As)
		case e.Imposes != "":
			first = append(first, e.Imposes.Names()...)
		case e.Feature:
			then = append(then, e.Name)
		default:
			first = append(first, effectName(e))
		}
	}
	return distinct(append(first, then...))
}

// foldNames names several of one kind once, as "Goblin ×3".
func foldNames(creatures []*rules.Creature) []string {
	ofKind := map[string]int{}
	for _, c := range creatures {
		kind, _ := names.Group(c.Name)
		ofKind[kind]++
	}
	return distinct(names.Of(creatures, func(c *rules.Creature) string {
		if kind, _ := names.Group(c.Name); ofKind[kind] > 1 {
			return kind + " ×" + number(ofKind[kind])
		}
		return c.Name
	}))
}
