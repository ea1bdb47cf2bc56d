package view

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// AttackContent asks for an attack's targets. Times is set if it is all that is left of an Attack action.
type AttackContent struct {
	Option   *combat.Option
	Times    int
	Targets  TargetMenu
	Switches []Offer
}

func (f AttackContent) draw(v View, p *Panel, c *card, r *Reply) {
	c.title, c.colour = esc(groupName(p.Waiting)+" · "+f.Option.Name())+timesMark(f.Times), purple
	c.add(esc(v.optionAbout(p.Who, f.Option)))
	ask := "Choose the target."
	if len(p.Waiting) > 1 {
		ask = "Choose the targets. They are shared out in turn."
	}
	c.paragraph(v.aimLine(p.Fight, p.Aim), ask)
	r.pick(v.targetPicker(p, f.Targets))
	r.offer(p.buttons(f.Switches)...)
	r.offer(p.back())
}

// UseContent asks for all that a spell or a feature needs.
type UseContent struct {
	Option   *combat.Option
	Targets  TargetMenu
	Switches []Offer
	Slots    []int
	// Points is the most that it offers to spend.
	Points int
	// Choice is one of Choices, or empty. With Shapes, they are creatures to turn into.
	Choices []string
	Choice  string
	Shapes  bool
	// Places are where its area could go on a map. With any, Targets is asked only if they have been declined.
	Places   []AreaOption
	Approach Approach
}

func (f UseContent) draw(v View, p *Panel, c *card, r *Reply) {
	o := *f.Option
	o.Slot = cmp.Or(int(p.Slot), o.Slot)
	c.title, c.colour = esc(shortName(p.Who.Name, 40)+" · "+o.Name()), purple
	c.add(esc(v.optionAbout(p.Who, &o)), esc(v.costWords(p.Who, &o)))
	if kept := v.Seen(p.Who).Effect(rules.Concentrating); kept != nil && o.Known.Concentration && !o.Again {
		c.add("🧠 This ends the concentration on " + esc(cmp.Or(kept.Spell, "the last spell")) + ".")
	}
	var points string
	if p.Amount > 0 {
		points = count(int(p.Amount), "point")
	}
	c.paragraph(dotted(v.aimLine(p.Fight, p.Aim), points, esc(capital(f.Choice))))
	c.add(f.placeLines(p)...)
	if p.Map != nil && len(f.Places) == 0 && !o.Again && !o.Known.Area.IsZero() && !o.Known.Area.IsAura() &&
		p.Place != NoPlace {
		c.add("-# From here it would catch nobody. To put it on a square, type the command with `at`.")
	}

	r.pick(f.placePicker(p))
	r.pick(v.targetPicker(p, f.Targets))
	r.pick(f.slotPicker(v, p, o.Slot))
	r.pick(f.pointPicker(p))
	r.pick(f.choicePicker(p))
	if len(r.Rows) < maxRows-1 {
		r.offer(p.buttons(f.Switches)...)
	}
	verb := "Use"
	if o.Kind == combat.ToCast {
		verb = "Cast"
	}
	label := f.Approach.label(verb)
	if f.Approach.TooFar && f.Option.Again && f.Option.Known.Spirit.Strikes() {
		label = "Move it nearer"
	}
	r.offer(p.button(label, discordgo.PrimaryButton, p.Doing(Confirm)), p.back())
}

func (f UseContent) slotPicker(v View, p *Panel, picked int) picker {
	menu := picker{id: p.menuID(PickSlot), placeholder: "Slot", picked: []string{number(picked)}}
	kit := v.book.Kit(p.Who)
	for _, level := range f.Slots {
		var left string
		if known := f.Option.Known; known.Charged != nil {
			left = count(known.Points+level-known.Scale.Level, "charge")
		} else if kit.CountsSlots {
			left = count(kit.SlotsLeft(p.Who, level), "slot") + " left"
		}
		menu.add("Level "+number(level), left, number(level))
	}
	return menu
}

func (f UseContent) pointPicker(p *Panel) picker {
	menu := picker{id: p.menuID(PickAmount), placeholder: "Points", noun: "points", page: p.ListPage}
	menu.picked = []string{fmt.Sprint(p.Amount)}
	for points := 1; points <= f.Points; points++ {
		menu.add(count(points, "point"), "", number(points))
	}
	return menu
}

func (f UseContent) choicePicker(p *Panel) picker {
	menu := picker{id: p.menuID(PickChoice), placeholder: "Choice", noun: "choices", page: p.ListPage}
	if f.Shapes {
		menu.placeholder = "Shape"
	}
	menu.picked = []string{fmt.Sprint(KeyOf(f.Choice))}
	for _, name := range f.Choices {
		menu.add(capital(name), "", fmt.Sprint(KeyOf(name)))
	}
	return menu
}
