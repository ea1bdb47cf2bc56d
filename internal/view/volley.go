package view

import (
	"cmp"
	"fmt"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// volley fills in the card for several swings, with as much of their dice as fits, and returns its verdict.
func (v View) volley(c *card, a Attack) string {
	monster := a.Target.IsMonster()
	for _, faces := range []int{8, 0, -1} {
		c.lines = nil
		for i := range a.Results {
			c.add(v.swingLines(i, a.Results, monster, faces)...)
		}
		if length(c.lines...) < 3400 {
			break
		}
	}
	var hits, hp, dr, stagger int
	for _, res := range a.Results {
		if !v.rules.Misses(res.Outcome) {
			hits++
		}
		hp, dr, stagger = hp+res.HP, dr+res.DR(), stagger+res.Stagger
	}
	if held := len(a.Volley.Swings) - len(a.Results); held > 0 {
		c.addf("%s held back, since %s dropped.", count(held, "more attack"), esc(a.Target.Name))
	}
	seen := v.seesDefence(monster)
	c.tail = []string{"In all: " + dotted(bold(number(hp)+" damage"), when(seen && dr > 0, number(dr)+" stopped by DR"), when(seen && stagger > 0, number(stagger)+" stagger"))}
	return fmt.Sprintf("%d of %d hit for %d damage", hits, len(a.Results), hp)
}

// swingLines is one swing of several. With faces below 0 it leaves out all that it can.
func (v View) swingLines(i int, results []combat.Result, monster bool, faces int) []string {
	res := &results[i]
	name := names.Clip(cmp.Or(res.Aim.Strike.Name, "Attack"), 24)
	edges := edgeWords(res.Die.Edges)
	changed := i == 0 || edges != edgeWords(results[i-1].Die.Edges)
	lines := []string{when(changed, edges), bold(fmt.Sprintf("%d · %s", i+1, esc(name))) + " " + v.rollWords(res, monster, faces)}
	if res.Outcome == rules.Avoided {
		against := when(v.seesDefence(monster) && res.Die.Face != 1, " (below "+number(res.Defence[0].Below.Total())+")")
		return append(lines, "💨 "+verdict(res)+against)
	}
	var working []string
	if v.seesDefence(monster) && faces >= 0 {
		working = append(rolledLines(res.Rolled, faces), resistLines(&res.Wound)...)
	}
	caught := res.Caught()
	what := either(res.Contact.Critical, "💥 Critical"+bracket(string(res.Aim.Helpless)), "🎯 Hit")
	if len(caught) > 0 {
		what = "🛡️ " + capital(and(names.Strings(caught)))
	}
	miss := when(res.Outcome == rules.Absorbed && v.rules.Misses(res.Outcome), " (a miss)")
	return append(lines, strings.Join(working, ", "), what+": "+v.damageSum(&res.Wound, monster)+miss+when(res.After.Became != "", " · drops"))
}
