package view

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// amounts are those that the GM's menus offer. A draft's Amount counts them from 1.
var amounts = []string{
	"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "12", "15", "20", "25", "30", "40", "50",
	"1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6", "10d6",
}

// GMAmount returns the damage or the healing that the GM has chosen, as it would be typed. It is empty if no amount is.
func (p *Panel) GMAmount() string {
	if p.Amount == 0 || int(p.Amount) > len(amounts) {
		return ""
	}
	return amounts[p.Amount-1]
}

// DamageType returns the type that the GM has chosen, if any.
func (p *Panel) DamageType() dice.Type {
	if i := slices.IndexFunc(dice.Types, func(t dice.Type) bool { return KeyOf(t) == p.Draft.Choice }); i >= 0 {
		return dice.Types[i]
	}
	return dice.Untyped
}

// Picked returns the draft's targets.
func (p *Panel) Picked() (picked []*rules.Creature) {
	for _, id := range p.Targets {
		picked = append(picked, p.Fight.Creatures[id])
	}
	return picked
}

// monsterLine gives the true hit points of the monsters that the panel is not about.
func (v View) monsterLine(p *Panel) string {
	const most = 16
	var all []string
	for _, place := range p.Fight.Order {
		if c := p.Fight.Creatures[place.ID]; c.IsMonster() && !place.Lair && !c.Out() && !slices.Contains(p.Group, c) {
			all = append(all, esc(shortName(c.Name, 20))+" "+hitPoints(c))
		}
	}
	if len(all) > most {
		all = append(all[:most], number(len(all)-most)+" more under GM tools")
	}
	return dotted(all...)
}

func (v View) gmPage(p *Panel, c *card, r *Reply) {
	c.colour = grey
	tools := p.plain("Back", p.On(ToolsPage))
	if p.Page != FinishPage {
		r.pick(v.targetPicker(p))
	}
	if picked := p.Picked(); p.Page != ToolsPage {
		c.add(v.briefs(picked[:min(len(picked), 10)])...)
		c.add(when(len(picked) > 10, "…and "+number(len(picked)-10)+" more"))
	}
	other := discordgo.Button{Label: "Another amount…", Style: discordgo.SecondaryButton, CustomID: p.Draft.id(AskAmount, p.Fight)}
	switch p.Page {
	case DamagePage:
		c.title = "Damage"
		r.pick(p.amountPicker())
		types := picker{id: p.id(p.doing(PickChoice)), placeholder: "Type, if it has one", picked: []string{fmt.Sprint(p.Draft.Choice)}, most: 1}
		for _, t := range dice.Types {
			types.choices = append(types.choices, choice{capital(t), "", fmt.Sprint(KeyOf(t))})
		}
		r.pick(types)
		r.offer(p.button("Deal it", discordgo.DangerButton, p.doing(Confirm)), other, tools)
	case RestorePage:
		c.title = "Healing"
		r.pick(p.amountPicker())
		r.offer(p.button("Heal", discordgo.SuccessButton, p.doing(Confirm)), p.plain("Temporary", p.doing(GiveTemporary)), other, tools)
	case ConditionPage:
		c.title = "Conditions"
		p.conditionPickers(r)
		r.offer(tools)
	case FinishPage:
		c.title = "End the fight?"
		c.add("Some monsters are still standing.")
		r.offer(p.button("End the fight", discordgo.DangerButton, p.doing(Confirm)), tools)
	default:
		v.toolsPage(p, c, r)
	}
}

func (p *Panel) amountPicker() picker {
	menu := picker{id: p.id(p.doing(PickAmount)), placeholder: "Amount", picked: []string{fmt.Sprint(p.Amount)}}
	for i, amount := range amounts {
		menu.choices = append(menu.choices, choice{amount, "", number(i + 1)})
	}
	return menu
}

// conditionPickers keep the rounds in the draft's Amount.
func (p *Panel) conditionPickers(r *Reply) {
	lasts := picker{id: p.id(p.doing(PickAmount)), picked: []string{fmt.Sprint(p.Amount)}, choices: []choice{{"Until removed", "", "0"}}}
	for _, rounds := range []rules.Duration{1, 2, 3, 5, rules.Minute} {
		lasts.choices = append(lasts.choices, choice{"For " + rounds.String(), "", number(int(rounds))})
	}
	r.pick(lasts)
	add := picker{id: p.id(p.doing(PickCondition)), placeholder: "Put on"}
	for _, name := range append(names.Strings(rules.KnownConditions()), string(rules.Stable)) {
		add.choices = append(add.choices, choice{capital(name), "", name})
	}
	r.pick(add)
	cure := picker{id: p.id(p.doing(PickCure)), placeholder: "Take off", noun: "conditions", page: p.ListPage}
	for _, name := range p.Removable() {
		cure.choices = append(cure.choices, choice{"Remove " + name, "", fmt.Sprint(KeyOf(name))})
	}
	r.pick(cure)
}

// Removable lists all that could be taken off any of the draft's targets.
func (p *Panel) Removable() (all []string) {
	for _, c := range p.Picked() {
		all = append(all, combat.Removable(c)...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// toolsPage has the true numbers of the monsters on the menu's page.
func (v View) toolsPage(p *Panel, c *card, r *Reply) {
	c.title = "GM tools"
	shown, _ := pageOf(v.crowds(p), p.TargetsPage)
	var above string
	for _, line := range shown {
		monster := p.Fight.Creatures[line.members[0]]
		if len(line.members) > 1 || !monster.IsMonster() || monster.Out() {
			continue
		}
		uses := names.Of(v.book.Kit(monster).Counted(), func(k *rules.Known) string { return usesWords(monster, k) })
		if numbers := dotted(append([]string{v.defenceBrief(monster)}, uses...)...); numbers != above {
			c.paragraph(numbers)
			above = numbers
		}
		c.add(v.briefs([]*rules.Creature{monster})...)
	}
	c.tail = []string{v.aimLine(p, 0)}
	row := buttons{p.plain("Damage", p.On(DamagePage)), p.plain("Heal", p.On(RestorePage)), p.plain("Conditions", p.On(ConditionPage))}
	if picked := p.Picked(); len(picked) == 1 && p.Fight.Round > 0 {
		its := Draft{Who: picked[0].ID, Picks: Picks{Input: Reopen}}
		row = append(row, opener("Act as "+shortName(picked[0].Name, 30), discordgo.SecondaryButton, p.Fight, its))
	}
	if len(p.Targets) > 0 {
		row = append(row, p.plain("Take out of the fight", p.doing(Dismiss)))
	}
	r.offer(row...)
	r.offer(legendButtons(p.Fight, p.Legends, Reopen)...)
	finish := p.On(FinishPage)
	finish.Targets = nil
	if p.Fight.MonstersBeaten() {
		finish.Input = Confirm
	}
	row = buttons{plainButton("Add monsters", tap(OfferMonsters, p.Fight.Began)), p.plain("End the fight", finish)}
	if p.Fight.Round > 0 {
		row = append(row, myTurn(p.Fight, Reopen))
	}
	r.offer(row...)
}

// AmountForm asks for an amount that the GM's menu lacks.
func AmountForm(p *Panel) Reply {
	label := either(p.Page == DamagePage, "How much damage: 17, or 3d6 fire", "How many hit points: 17, or 2d4+2")
	return Reply{Private: true, Form: &Form{ID: p.Draft.id(GiveAmount, p.Fight), Title: "Another amount", Labels: []string{label}}}
}
