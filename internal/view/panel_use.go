package view

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

func (p *Panel) back() discordgo.MessageComponent { return p.plain("Back", p.doing(Back)) }

// Choices lists what the chosen option lets its user choose between: shapes, or its own words.
func (p *Panel) Choices() []string {
	if p.Needs.Form {
		return p.Forms
	}
	return p.Needs.Choices
}

// Choice returns which of those is chosen, or "". The game then takes the likeliest.
func (p *Panel) Choice() string {
	for _, name := range p.Choices() {
		if KeyOf(name) == p.Draft.Choice {
			return name
		}
	}
	return ""
}

// Lacking says what must still be chosen before the option can be used, or is empty.
func (p *Panel) Lacking() string {
	switch n := p.Needs; {
	case len(p.Targets) < n.Least:
		return either(n.Most == 1, "Choose a target first.", "Choose the targets first.")
	case len(p.Targets) > n.Most:
		return fmt.Sprintf("That is %d targets, and it takes %d at most. Choose fewer.", len(p.Targets), n.Most)
	case n.Points > 0 && p.Amount == 0:
		return "Choose how many points first."
	case n.Form && p.Choice() == "" && !p.Chosen().Known.IsSpell():
		return "Choose a shape first."
	}
	return ""
}

// usePage asks for all that an option needs. An attack needs only its targets, and is made as they are chosen.
func (v View) usePage(p *Panel, c *card, r *Reply) {
	o := p.Chosen()
	c.title, c.colour = esc(groupName(p.Waiting)+" · "+o.Name())+when(p.Whole, " ×"+number(p.SwingsLeft)), purple
	c.add(esc(v.optionAbout(p.Who, o)))
	if o.Known == nil {
		ask := either(len(p.Waiting) > 1, "Choose the targets. They are shared out in turn.", "Choose the target.")
		c.paragraph(v.aimLine(p, p.Switches), ask)
		r.pick(v.targetPicker(p))
		r.offer(v.switchButtons(p)...)
		r.offer(p.back())
		return
	}
	c.title = esc(shortName(p.Who.Name, 40) + " · " + o.Name())
	upcast := *o
	upcast.Slot = cmp.Or(int(p.Slot), o.Slot)
	c.add(esc(v.costWords(p.Who, &upcast)))
	if kept := p.Who.Effect(rules.Concentrating); kept != nil && o.Known.Concentration && !o.Again {
		c.add("🧠 This ends the concentration on " + esc(cmp.Or(kept.Spell, "the last spell")) + ".")
	}
	var on combat.Switches
	if p.Needs.RollsToHit {
		on = p.Switches
	}
	c.paragraph(dotted(v.aimLine(p, on), when(p.Amount > 0, count(int(p.Amount), "point")), esc(capital(p.Choice()))))
	if p.Needs.Most > 0 {
		r.pick(v.targetPicker(p))
	}
	v.needPickers(p, r)
	if p.Needs.RollsToHit && len(r.Rows) < maxRows-1 {
		r.offer(v.switchButtons(p)...)
	}
	r.offer(p.button(either(o.Verb == combat.ToCast, "Cast", "Use"), discordgo.PrimaryButton, p.doing(Confirm)), p.back())
}

func (v View) needPickers(p *Panel, r *Reply) {
	kit, needs := v.book.Kit(p.Who), p.Needs
	slots := picker{id: p.id(p.doing(PickSlot)), placeholder: "Slot", picked: []string{number(cmp.Or(int(p.Slot), p.Chosen().Slot))}}
	for _, level := range needs.Slots {
		left := when(kit.CountsSlots, count(kit.SlotsLeft(p.Who, level), "slot")+" left")
		slots.choices = append(slots.choices, choice{"Level " + number(level), left, number(level)})
	}
	if len(slots.choices) > 1 {
		r.pick(slots)
	}
	amounts := picker{id: p.id(p.doing(PickAmount)), placeholder: "Points", noun: "points", page: p.ListPage}
	amounts.picked = []string{fmt.Sprint(p.Amount)}
	for points := 1; points <= min(needs.Points, mostPoints); points++ {
		amounts.choices = append(amounts.choices, choice{count(points, "point"), "", number(points)})
	}
	r.pick(amounts)
	choices := picker{id: p.id(p.doing(PickChoice)), placeholder: either(needs.Form, "Shape", "Choice"), noun: "choices", page: p.ListPage}
	choices.picked = []string{fmt.Sprint(KeyOf(p.Choice()))}
	for _, name := range p.Choices() {
		choices.choices = append(choices.choices, choice{capital(name), "", fmt.Sprint(KeyOf(name))})
	}
	r.pick(choices)
}

// mostPoints is as far as the menu of points goes. /use takes more.
const mostPoints = 240

// listPage offers the ways to heal, or the spells that are not on the sheet.
func (v View) listPage(p *Panel, c *card, r *Reply) {
	what := either(p.Page == HealPage, "Healing", "Other spells")
	c.title = esc(shortName(p.Who.Name, 40)) + " · " + what
	c.add(slotsLine(p.Who, v.book.Kit(p.Who)))
	if p.Page == HealPage {
		for _, ally := range v.candidates(p) {
			if combat.Allied(ally, p.Who) && !ally.Out() && ally.HP < ally.Maximum() && len(c.lines) < 10 {
				c.add(v.briefs([]*rules.Creature{ally})...)
			}
		}
	} else {
		c.add("`/spell add` puts one on the panel's first page.")
	}
	choices := v.optionChoices(p, p.listed(p.Page))
	r.pick(picker{id: p.id(p.doing(PickOption)), placeholder: what, noun: "spells", page: p.ListPage, choices: choices})
	r.offer(p.back())
}

func (v View) footworkPage(p *Panel, c *card, r *Reply) {
	c.title = esc(groupName(p.Group)) + either(p.Page == MovePage, " · Move", " · Recover")
	if p.Page == MovePage {
		c.add("How far this turn, in all?", when(p.Who.Momentum > 0, "Momentum now: "+number(p.Who.Momentum)+"."))
		r.pick(picker{id: p.id(p.doing(PickFeet)), placeholder: "Distance", choices: v.distances(p.Who)})
	} else {
		c.add("Give up part of the turn to regain stagger.")
		r.pick(picker{id: p.id(p.doing(PickForfeit)), placeholder: "Give up", choices: v.forfeits(p.Who)})
	}
	r.offer(p.back())
}

// distances lists how far a creature could move. Beyond its speed is a dash.
func (v View) distances(c *rules.Creature) (choices []choice) {
	movement := v.book.Movement(c)
	furthest := movement.Furthest(true)
	step := rules.Square * (furthest/(rules.Square*(MaxChoices-1)) + 1)
	for feet := 0; feet <= furthest; feet += step {
		dash := feet > movement.Furthest(false)
		var notes []string
		if dash {
			notes = append(notes, "Dash")
		}
		if movement.Flies(feet, dash) {
			notes = append(notes, "flying")
		}
		notes = append(notes, "momentum "+number(movement.Momentum(feet, dash)))
		choices = append(choices, choice{fmt.Sprintf("%d ft", feet), dotted(notes...), number(feet)})
	}
	return choices
}

// forfeits lists what a creature has not yet given up this round.
func (v View) forfeits(c *rules.Creature) (choices []choice) {
	regain := fmt.Sprintf("Regain %d stagger", v.book.Figure(rules.ForfeitPoints))
	for _, forfeit := range combat.Forfeits(c) {
		choices = append(choices, choice{capital(forfeit.Label()), regain, string(forfeit)})
	}
	return choices
}

// GroupActed shows one thing that several creatures did, for which no dice were rolled. what follows their names.
func (v View) GroupActed(group []*rules.Creature, what string) Reply {
	return v.group(group, sky, "· "+what)
}
