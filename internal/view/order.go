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
	return dotted(
		when(strings.Contains(all, staggerSign), staggerSign+" stagger left"),
		when(strings.Contains(all, momentumSign), momentumSign+" momentum"),
		when(strings.Contains(all, concentrationSign), concentrationSign+" concentrating"),
		owedLegend(all),
	)
}

// orderLines lists the combatants. In public no line is wider than a phone. A private copy has room for all that
// is on a creature. Either is narrowed until every combatant fits.
func (v View) orderLines(f combat.Fight) (lines []string) {
	widths := []int{4 * phoneWidth, phoneWidth, phoneWidth * 3 / 4, phoneWidth / 2, phoneWidth / 3}
	if !v.private {
		widths = widths[1:]
	}
	for _, room := range widths {
		if lines = (orderList{v, f, room}).lines(); length(lines...) < roomForLines {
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
		lead := when(acting, "▶ ") + fmt.Sprintf("`%2s` ", number(place.Initiative))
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
	if full := r.conditions(c, true); width(name+" · "+strings.Join(figures, " ")+", "+strings.Join(full, ", ")) <= room {
		conditions = full
	}
	state := func(room int) string {
		shown := strings.Join(figures, " ")
		if last, _ := utf8.DecodeLastRuneInString(shown); unicode.IsLetter(last) && len(conditions) > 0 {
			shown += ","
		}
		return strings.Join(present(shown, fitList(conditions, room-width(shown+" "))), " ")
	}
	least := fitName(name, shortNameWidth)
	crowded := func() bool {
		return width(least+" · "+strings.Join(figures, " ")+" ")+min(width(strings.Join(conditions, ", ")), conditionWidth) > room
	}
	if crowded() {
		figures = slices.DeleteFunc(figures, func(figure string) bool { return strings.HasPrefix(figure, momentumSign) })
	}
	if crowded() && len(figures) > 0 {
		figures[0], _, _ = strings.Cut(figures[0], "/")
	}
	rest := state(room - width(least+" · "))
	name = fitName(name, max(room-width(when(rest != "", " · "+rest)), min(room, width(least))))
	return lead + dotted(either(acting, bold(esc(name)+suffix), esc(name)+suffix), esc(rest))
}

// The pixels that a line keeps for a name, and for its conditions, when it must choose.
const shortNameWidth, conditionWidth = 70, 95

// figures are those of a creature that are not as they were at the start. A private copy always has the hit points.
func (v View) figures(c *rules.Creature) []string {
	c = v.Seen(c)
	var health string
	switch {
	case c.Life() == rules.Dying:
		health = "🩸 dying " + strings.Repeat("✓", c.Death.Successes) + strings.Repeat("✗", c.Death.Failures)
	case c.HP == 0:
		health = string(c.Life())
	case !v.seesHP(c.IsMonster()):
		health = when(c.HP < c.Maximum(), healthWord(c))
	case c.HP < c.Maximum() || c.TempHP > 0 || v.private:
		health = fmt.Sprintf("%s%d%s/%d", healthSign, c.HP, when(c.TempHP > 0, "+"+number(c.TempHP)), c.Maximum())
	}
	if c.HP == 0 {
		return []string{strings.TrimSpace(health)}
	}
	return present(health, when(v.staggered(c), staggerSign+number(v.book.Stagger(c))),
		when(c.Momentum > 0 && v.book.Uses(rules.Stagger), momentumSign+number(c.Momentum)),
		concentrationMark(c))
}

// conditions names what is on a creature, the game's own conditions first. It leaves out those that go without saying.
// In full, each has what it brings and how soon it ends. c may be nil.
func (v View) conditions(c *rules.Creature, full bool) []string {
	c = v.Seen(c)
	if c == nil || c.HP == 0 {
		return nil
	}
	first, then := present(when(c.Prone, string(rules.Prone))), []string{}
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
			first = append(first, e.Name+when(e.Is(rules.Exhaustion), " "+number(e.Level)))
		}
	}
	return distinct(append(first, then...))
}

// foldNames names several of one kind once, as "Goblin ×3".
func foldNames(creatures []*rules.Creature) []string {
	kindOf := func(c *rules.Creature) string {
		kind, _ := names.Group(c.Name)
		return kind
	}
	return distinct(names.Of(creatures, func(c *rules.Creature) string {
		alike := slices.DeleteFunc(slices.Clone(creatures), func(other *rules.Creature) bool { return kindOf(other) != kindOf(c) })
		return either(len(alike) > 1, kindOf(c)+" ×"+number(len(alike)), c.Name)
	}))
}
