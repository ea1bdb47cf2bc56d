package view

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// ToolsContent is the GM's first page. It has the true numbers of the monsters on the menu's page.
type ToolsContent struct {
	Targets        TargetMenu
	Tools, Closing []Offer
	// Legends could take a legendary action now.
	Legends []*rules.Creature
}

func (f ToolsContent) draw(v View, p *Panel, c *card, r *Reply) {
	c.title = "GM tools"
	var above string
	for _, line := range f.Targets.On(p.TargetsPage) {
		monster := line.Members[0]
		if len(line.Members) > 1 || !monster.IsMonster() || monster.Out() {
			continue
		}
		if numbers := dotted(v.defenceBrief(monster), v.usesLine(monster)); numbers != above {
			c.paragraph(numbers)
			above = numbers
		}
		c.add(v.briefs(line.Members)...)
	}
	c.tail = []string{targetLine(v.targetNames(p.Fight, p.Targets), nil)}
	r.pick(v.targetPicker(p, f.Targets))
	r.offer(p.buttons(f.Tools)...)
	r.offer(legendButtons(p.Fight, f.Legends, Reopen)...)
	r.offer(append(buttons{plainButton("Add monsters", tap(OfferMonsters, p.Fight.Began))}, p.buttons(f.Closing)...)...)
}

// toolPage begins a page that does something to the chosen creatures.
func (v View) toolPage(p *Panel, c *card, r *Reply, title string, targets TargetMenu) {
	c.title = title
	c.add(v.firstBriefs(p.Picked(), 10)...)
	r.pick(v.targetPicker(p, targets))
}

// DamageContent asks for an amount and a type.
type DamageContent struct {
	Targets TargetMenu
	Amounts []string
	Types   []dice.Type
}

func (f DamageContent) draw(v View, p *Panel, c *card, r *Reply) {
	v.toolPage(p, c, r, "Damage", f.Targets)
	r.pick(p.amountPicker(f.Amounts))
	types := picker{id: p.menuID(PickChoice), placeholder: "Type, if it has one", most: 1}
	types.picked = []string{fmt.Sprint(p.Choice)}
	for _, t := range f.Types {
		types.add(capital(t), "", fmt.Sprint(KeyOf(t)))
	}
	r.pick(types)
	r.offer(p.button("Deal it", discordgo.DangerButton, p.Doing(Confirm)), p.anotherAmount(), p.back())
}

// RestoreContent asks for an amount of hit points.
type RestoreContent struct {
	Targets TargetMenu
	Amounts []string
}

func (f RestoreContent) draw(v View, p *Panel, c *card, r *Reply) {
	v.toolPage(p, c, r, "Healing", f.Targets)
	r.pick(p.amountPicker(f.Amounts))
	heal := p.button("Heal", discordgo.SuccessButton, p.Doing(Confirm))
	temporary := p.button("Temporary", discordgo.SecondaryButton, p.Doing(GiveTemporary))
	r.offer(heal, temporary, p.anotherAmount(), p.back())
}

// amountPicker counts the amounts from 1.
func (p *Panel) amountPicker(amounts []string) picker {
	menu := picker{id: p.menuID(PickAmount), placeholder: "Amount", picked: []string{fmt.Sprint(p.Amount)}}
	for i, amount := range amounts {
		menu.add(amount, "", number(i+1))
	}
	return menu
}

func (p *Panel) anotherAmount() discordgo.MessageComponent {
	return plainButton("Another amount…", p.tap(AskAmount, p.Fight))
}

// AmountForm asks for an amount that the GM's menu lacks.
func AmountForm(p *Panel) Reply {
	label := "How many hit points: 17, or 2d4+2"
	if p.Page == DamagePage {
		label = "How much damage: 17, or 3d6 fire"
	}
	form := &Modal{ID: p.id(GiveAmount, p.Fight), Title: "Another amount", Labels: []string{label}}
	return Reply{Private: true, Form: form}
}

// ConditionContent asks what to put on, and for how long, or what to take off.
type ConditionContent struct {
	Targets            TargetMenu
	Durations          []rules.Duration
	Addable, Removable []string
}

func (f ConditionContent) draw(v View, p *Panel, c *card, r *Reply) {
	v.toolPage(p, c, r, "Conditions", f.Targets)
	lasts := picker{id: p.menuID(PickAmount), picked: []string{fmt.Sprint(p.Amount)}}
	lasts.add("Until removed", "", "0")
	for _, rounds := range f.Durations {
		lasts.add("For "+rounds.String(), "", number(int(rounds)))
	}
	r.pick(lasts)
	add := picker{id: p.menuID(PickCondition), placeholder: "Put on"}
	for _, name := range f.Addable {
		add.add(capital(name), "", name)
	}
	r.pick(add)
	cure := picker{id: p.menuID(PickCure), placeholder: "Take off", noun: "conditions", page: p.ListPage}
	for _, name := range f.Removable {
		cure.add("Remove "+name, "", fmt.Sprint(KeyOf(name)))
	}
	r.pick(cure)
	r.offer(p.back())
}

// FinishContent asks before it ends a fight that is not won.
type FinishContent struct{}

func (FinishContent) draw(_ View, p *Panel, c *card, r *Reply) {
	c.title = "End the fight?"
	c.add("Some monsters are still standing.")
	r.offer(p.button("End the fight", discordgo.DangerButton, p.Doing(Confirm)), p.back())
}
