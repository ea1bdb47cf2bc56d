package view

import (
	"cmp"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// ShowWorking asks for the sums behind a result. It carries the entry.
const ShowWorking Action = "working"

// Working shows every die and sum behind some events, as far as the audience may know them.
func (v View) Working(events []combat.Event) Reply {
	c := &card{title: "The working", colour: grey, footer: []string{v.rulesFooter()}}
	events = v.told(events)
	several := len(combat.Find[*combat.Attacked](events)) > 1
	var layers string // those of the swing before, which are not said again
	for _, event := range events {
		if !v.knowsOf(event.Subject()) {
			continue
		}
		switch e := event.(type) {
		case *combat.Attacked:
			heading := cmp.Or(e.Strike.Name, "Attack") + " → " + e.Who.Name
			if several {
				heading = dotted(number(combat.Nth(combat.Find[*combat.Attacked](events), e.Swing)), heading)
			}
			c.paragraph(bold(esc(heading)))
			c.add(v.rollWorking(e)...)
			if own := v.layerWorking(e); strings.Join(own, "\n") != layers {
				layers = strings.Join(own, "\n")
				c.add(own...)
			}
			if e.Outcome != rules.Avoided && len(e.Rolled) > 0 {
				if e.Contact.Critical {
					c.add("Critical: " + criticalStyles[v.book.Critical()])
				}
				c.add(v.woundLines(&e.Wound, e.Who.GMControlled())...)
			}
		case *combat.Saved:
			c.paragraph(dotted(bold(esc(e.Who.Name)), saveHeader(e)), v.checkWorking(e.Who, &e.Checked))
			if e.Wound != nil {
				c.add(v.woundLines(e.Wound, e.Who.GMControlled())...)
			}
		case *combat.CheckRolled:
			c.paragraph(dotted(bold(esc(e.Who.Name)), e.What), v.checkWorking(e.Who, &e.Checked))
		case *combat.Reminded:
			if v.secrecy == campaign.HideAll { // then the result may have left it out
				c.paragraph("📌 " + dotted(esc(e.Name), esc(e.Text)))
			}
		case *combat.Hurt:
			c.paragraph(dotted(bold(esc(e.Who.Name)), esc(e.Name)))
			c.add(v.woundLines(e.Wound, e.Who.GMControlled())...)
		}
	}
	if len(c.lines) == 0 {
		c.add("Nothing was worked out.")
	}
	return v.reply(c)
}

var criticalStyles = map[dice.Critical]string{
	dice.Twice: "dice rolled twice", dice.PlusMax: "highest dice, plus a roll",
	dice.Doubled: "damage doubled", dice.Normal: "dice rolled once",
}

func (v View) rollWorking(e *combat.Attacked) []string {
	lines := []string{v.rollWords(e, maxFaces), dotted(append(v.influences(e), v.criticalCause(e))...)}
	if e.Attacker == nil || v.seesHP(e.Attacker.GMControlled()) {
		lines = append(lines, strikeWorking(&e.Strike))
	}
	return lines
}

func (v View) layerWorking(e *combat.Attacked) []string {
	if !v.seesDefence(e.Who.GMControlled()) {
		return nil
	}
	return names.Of(e.Defence.Layers(), func(layer rules.Layer) string {
		line := v.layerName(e, layer)
		if sum := terms(layer.Below); sum != "" && sum != number(layer.Below.Total) {
			line += " = " + esc(sum)
		}
		if layer.DR.Total > 0 {
			line += "; DR " + esc(terms(layer.DR))
		}
		return line
	})
}

// checkWorking is a check with the parts of its bonus, which for a monster would give its scores away.
func (v View) checkWorking(c *rules.Creature, checked *combat.Checked) string {
	bonus := checked.Check.Bonus
	if len(bonus.Terms) == 0 || !v.seesHP(c.GMControlled()) {
		return checkWords(checked)
	}
	return dotted(checkWords(checked), "bonus: "+esc(terms(bonus)))
}
