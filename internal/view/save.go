package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Saves shows several targets' saves against one hazard. caster may be nil.
func (v View) Saves(entry int64, caster *rules.Creature, h combat.Hazard, saves []combat.Saving, given []rules.Feature) Reply {
	var (
		targets []*rules.Creature
		saved   int
		hp      int
		results []SaveResult
	)
	for _, s := range saves {
		if s.Saved {
			saved++
		}
		targets, hp = append(targets, s.Target), hp+s.Wound.HP
		results = append(results, SaveResult{s.Target.Name, s.Saved, s.Wound.DR(), s.Wound.HP})
	}
	what := fmt.Sprintf("DC %d %s save", h.DC, h.Ability.Label())
	verdict := fmt.Sprintf("%d of %d saved", saved, len(saves))
	if len(saves) == 1 {
		verdict = targets[0].Name + either(saved == 1, " saves", " fails")
	}
	summary := dotted(combat.RefOf(caster).Name, h.Name, what, verdict)
	card := &card{title: dotted(esc(shortName(combat.RefOf(caster).Name, 30)), esc(dotted(names.Clip(h.Name, 40), what, verdict))), colour: orange, footer: []string{v.rulesFooter()}}
	if v.SeesDefenceOf(targets...) {
		card.add(rolledLines(h.Rolled, maxFaces)...)
	}
	card.add(when(h.Half && len(h.Rolled) > 0, "Half on a success."))

	var lines []string
	for _, detailed := range []bool{true, false} {
		lines = nil
		for i := range saves {
			lines = append(lines, v.savingLines(&saves[i], detailed)...)
		}
		if length(lines...) < roomForLines-800 {
			break
		}
	}
	card.paragraph(lines...)
	card.tail = append(v.ignored(given), when(h.Reminder != "" && saved < len(saves), "📌 "+esc(h.Reminder)), when(len(saves) > 1 && hp > 0, "In all: "+bold(number(hp)+" damage")))

	r := v.change(card, summary)
	if r.Result.Saves = results; len(targets) == 1 {
		r = v.of(targets[0], r)
	}
	offered := buttons{plainButton("Undo", tap(UndoEntry, entry))}
	for _, s := range saves {
		if s.Wound.After.ConcentrationDC > 0 && len(offered) < 2*maxInRow {
			offered = append(offered, plainButton("Concentration"+when(len(saves) > 1, ": "+s.Target.Name), tap(Concentrate, entry, int64(s.Target.ID))))
		}
	}
	r.offer(offered...)
	return r
}

func (v View) savingLines(s *combat.Saving, detailed bool) []string {
	c, w := s.Target, &s.Wound
	verdict := either(s.Saved, "✅ ", "❌ ")
	if !detailed {
		return []string{verdict + dotted(esc(names.Clip(c.Name, 20)), either(s.Saved, "saves", "fails"), when(w.HP > 0, number(w.HP)+" damage"), when(w.After.Became != "", string(w.After.Became)))}
	}
	lines := []string{verdict + bold(esc(c.Name)) + either(s.Saved, " saves: ", " fails: ") + checkWords(s.Check)}
	if len(w.Rolled) == 0 {
		return lines
	}
	working := when(v.seesDefence(c.IsMonster()), strings.Join(resistLines(w), "; "))
	lines = append(lines, dotted(capital(working), v.damageSum(w, c.IsMonster()), v.health(c)))
	if dc := w.After.ConcentrationDC; dc > 0 {
		lines = append(lines, v.concentrationPrompt(c, []int{dc}))
	}
	return slices.Concat(lines, aftermath(c.Name, w.After))
}

// Concentrated shows Concentration checks against their DCs, up to the first that failed.
func (v View) Concentrated(c *rules.Creature, checks []combat.Checked, dcs []int) Reply {
	var lines []string
	for i, check := range checks {
		lines = append(lines, fmt.Sprintf("DC %d: %s", dcs[i], checkWords(check)))
	}
	if c.Has(rules.Concentrating) {
		return v.happened(c, green, "keeps concentration", lines...)
	}
	return v.happened(c, red, "loses concentration", lines...)
}
