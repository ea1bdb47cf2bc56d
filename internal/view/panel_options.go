package view

import (
	"cmp"
	"fmt"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// HealContent offers the ways to heal, beside the allies who are hurt.
type HealContent struct {
	Options []*combat.Option
	Hurt    []*rules.Creature
}

func (f HealContent) draw(v View, p *Panel, c *card, r *Reply) {
	v.listPage(p, c, r, "Healing", f.Options)
	c.add(v.firstBriefs(f.Hurt, 9)...)
}

// OtherSpellsContent offers the spells that are not on the sheet.
type OtherSpellsContent struct{ Options []*combat.Option }

func (f OtherSpellsContent) draw(v View, p *Panel, c *card, r *Reply) {
	v.listPage(p, c, r, "Other spells", f.Options)
	c.add("`/spell add` puts one on the panel's first page.")
}

func (v View) listPage(p *Panel, c *card, r *Reply, what string, options []*combat.Option) {
	c.title = esc(shortName(p.Who.Name, 40)) + " · " + what
	c.add(slotsLine(p.Who, v.book.Kit(p.Who)))
	menu := v.optionPicker(p, options)
	menu.noun, menu.placeholder = "spells", what
	r.pick(menu)
	r.offer(p.back())
}

func (v View) optionPicker(p *Panel, options []*combat.Option) picker {
	menu := picker{id: p.menuID(PickOption), page: p.ListPage}
	for _, o := range options {
		label := o.Name()
		if o.Kind == combat.ToUse && o.Known.Item.Is(rules.MagicWeapon) { // its attack has the same name
			label = "Use " + label
		}
		menu.add(label, dotted(v.costWords(p.Who, o), v.optionAbout(p.Who, o)), fmt.Sprint(OptionKey(o)))
	}
	return menu
}

func (v View) optionAbout(c *rules.Creature, o *combat.Option) string {
	armed := o.Armed
	if armed == nil && o.Known.Attack != nil {
		armed = rules.FindArmed(v.book.Arsenal(c), o.Name())
	}
	if armed != nil {
		return v.attackWords(c, armed)
	}
	return o.Known.About
}

var timeWords = map[rules.Time]string{
	rules.BonusAction: "bonus action", rules.Reaction: "reaction", rules.Free: "free",
	rules.Legendary: "legendary action", rules.Lair: "lair action",
}

// costWords says what an option takes, where that is more than the action.
func (v View) costWords(c *rules.Creature, o *combat.Option) string {
	time := timeWords[o.Time]
	if o.Late {
		time = cmp.Or(time, "action") + " spent"
	}
	return capital(dotted(v.spendWords(c, o), time))
}

func (v View) spendWords(c *rules.Creature, o *combat.Option) string {
	switch known, kit := o.Known, v.book.Kit(c); {
	case known == nil:
		return ""
	case o.Again && known.Again == nil:
		return "ends it"
	case o.Again:
		return "again, for nothing"
	case o.Paid:
		return ""
	case known.Most > 0:
		return number(known.Left(c)) + " left"
	case known.Charged != nil && known.Spends != "":
		return number(known.Points+max(0, o.Slot-known.Scale.Level)) + " of " + known.Spends
	case known.Spends != "":
		return number(max(1, known.Points)) + " of " + known.Spends
	case o.Slot > 0 && kit.CountsSlots && !known.Innate:
		return "level " + number(o.Slot) + ", " + count(kit.SlotsLeft(c, o.Slot), "slot")
	case o.Slot > 0:
		return "level " + number(o.Slot)
	case known.IsSpell():
		return "cantrip"
	}
	return ""
}
