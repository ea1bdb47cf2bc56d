package view

import (
	"cmp"
	"fmt"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
)

// MainContent is a creature's first page.
type MainContent struct {
	Left Left
	// Likely are the options to describe, and Listed those for the menu, which have no button.
	Likely, Listed []*combat.Option
	Targets        TargetMenu
	// Intentions take the place of Targets on a map, while no foe is known of.
	Intentions []*tactics.Move
	// Each of these is a row.
	Quick, Switches, Closing []Offer
	// Casts says that it has spells, and Book that its class has more than its sheet does.
	Casts, Book bool
	// Autoplay says that Play its turn belongs in the menu, since no row has room for it.
	Autoplay bool
	// Members are those of its group that could act alone. Monsters are the others, for a GM.
	Members, Monsters []*rules.Creature
}

// Left is what a creature has done with its turn, and which kinds of thing it has to do.
type Left struct {
	combat.Economy
	Attacks, BonusAction, Legendary bool
}

// The values of the menu of actions that are no options. One that opens a single creature of a group is its id
// after AloneValue.
const (
	BookValue     = "book"
	AutoplayValue = "play"
	TogetherValue = "together"
	AloneValue    = "alone:"
)

func (f MainContent) draw(v View, p *Panel, c *card, r *Reply) {
	c.title = esc(groupName(p.Group))
	switch {
	case p.OutOfTurn:
		c.title += " · between turns"
	case p.Fight.InLair:
		c.title += "'s lair"
	default:
		c.title += " · round " + number(p.Fight.Round)
	}
	v.ownNumbers(p, c)
	c.paragraph(v.optionLines(p.Who, f.Likely)...)
	lines := []string{v.leftLine(p, f.Left)}
	if len(f.Quick) > 0 {
		lines = append(lines, v.aimLine(p.Fight, p.Aim), f.approachLine(p))
	}
	c.paragraph(lines...)
	c.section("Monsters", monsterLine(f.Monsters))

	r.pick(intentionPicker(p, f.Intentions))
	r.pick(v.targetPicker(p, f.Targets))
	r.offer(p.buttons(f.Quick)...)
	r.pick(f.actionPicker(v, p))
	r.offer(p.buttons(f.Switches)...)
	r.offer(p.buttons(f.Closing)...)
	r.squeezeOwed(p.Who)
}

func (f MainContent) actionPicker(v View, p *Panel) picker {
	menu := v.optionPicker(p, f.Listed)
	menu.noun, menu.placeholder = "actions", "Other actions"
	if f.Casts {
		menu.placeholder = "Spells and features"
	}
	if f.Book {
		menu.add("Other spells…", "The rest of the class's list", BookValue)
	}
	if f.Autoplay {
		menu.add(playTurnLabel, "The bot plays what is left of it", AutoplayValue)
	}
	if p.Alone {
		menu.add("The whole group", "Act with them all at once", TogetherValue)
	}
	for _, member := range f.Members {
		menu.add("Only "+shortName(member.Name, 60), "Act with it alone", AloneValue+fmt.Sprint(member.ID))
	}
	return menu
}

func (v View) ownNumbers(p *Panel, c *card) {
	if len(p.Group) == 1 {
		c.add(v.status(p.Who)...)
	} else {
		c.add(v.firstBriefs(p.Group, 8)...)
	}
	slots := slotsLine(p.Who, v.book.Kit(p.Who))
	c.add(v.defenceBrief(p.Who), dotted(slots, v.usesLine(p.Who)))
	if p.Map != nil {
		c.add(v.standingLine(p))
	} else if p.Who.Momentum > 0 && !p.Who.Seat.Moved && !p.OutOfTurn && v.book.Uses(rules.Stagger) {
		c.addf("🏃 Momentum calls for a move of %d ft.", p.Who.Momentum*rules.Square)
	}
}

func (v View) usesLine(c *rules.Creature) string {
	return dotted(names.Of(v.book.Kit(c).Counted(), func(k *rules.Known) string { return usesWords(c, k) })...)
}

// leftLine says what is left of the turn.
func (v View) leftLine(p *Panel, left Left) string {
	unable := cmp.Or(lifeWords(p.Who), stateWords(v.book.Idle(v.Seen(p.Who))))
	switch {
	case unable != "":
		return capital(esc(unable)) + ", and cannot act."
	case v.book.Idle(p.Who) != "":
		return lock + " Cannot act. Ask the GM."
	case p.OutOfTurn:
		return left.betweenTurns()
	case p.Fight.InLair && left.Turn.Actions > 0:
		return "The lair has acted."
	case p.Fight.InLair:
		return "Choose a lair action, or end the turn."
	case len(p.Waiting) < len(p.Group):
		return "Yet to act: " + esc(few(creatureNames(p.Waiting), 4)) + "."
	}
	return left.inTurn()
}

func (left Left) betweenTurns() string {
	switch {
	case left.Turn.Legendary:
		return "It has taken its legendary action for this turn."
	case left.Legendary:
		return "Choose one legendary action."
	case left.Reacted:
		return "The reaction is spent."
	case left.Attacks:
		return "An attack now takes the reaction."
	}
	return ""
}

func (left Left) inTurn() string {
	var parts []string
	switch turn := left.Turn; {
	case turn.Held != "":
		parts = append(parts, "the rest of "+esc(turn.Held))
	case turn.Actions <= 0:
		parts = append(parts, "action")
	case turn.Swings > 0:
		parts = append(parts, count(turn.Swings, "more attack"))
	}
	if left.BonusAction && !left.Turn.Bonus {
		parts = append(parts, "bonus action")
	}
	if len(parts) == 0 {
		return "The action is spent."
	}
	return "Left: " + and(parts) + "."
}

// optionLines says what the first few options do.
func (v View) optionLines(c *rules.Creature, options []*combat.Option) []string {
	const most = 6
	return names.Of(options[:min(len(options), most)], func(o *combat.Option) string {
		if o.Known == nil {
			return v.attackLine(c, o.Armed)
		}
		name, about := bold(esc(o.Name())), names.Clip(v.optionAbout(c, o), MaxChoice)
		if cost := "costs " + number(o.Known.Points); o.Known.Points > 1 && !strings.Contains(about, cost) {
			name += bracket(cost)
		}
		return name + " " + esc(about)
	})
}

// monsterLine gives the true hit points of some monsters.
func monsterLine(monsters []*rules.Creature) string {
	const most = 16
	all := names.Of(monsters, func(c *rules.Creature) string { return esc(shortName(c.Name, 20)) + " " + hitPoints(c) })
	if len(all) > most {
		all = append(all[:most], number(len(all)-most)+" more under GM tools")
	}
	return dotted(all...)
}
