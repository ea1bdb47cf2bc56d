package view

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Panel is the private message from which a creature acts, or a GM mends things. Package panel decides all of it.
type Panel struct {
	Draft
	Fight combat.Fight
	// Note says why the last tap did less than it might have.
	Note    string
	Content PageContent

	// The rest is not set on the GM's pages.
	Who *rules.Creature
	// Group is those whom the panel is for, and Waiting those of them who attack.
	Group, Waiting []*rules.Creature
	Aim            Aim
	// Map is nil unless the creature is on one.
	Map *PanelMap
}

// PageContent is what one page offers. Each page has a type of its own.
type PageContent interface {
	draw(v View, p *Panel, c *card, r *Reply)
}

// Offer is a button. What its draft does gives it its label.
type Offer struct {
	Draft Draft
	// Option is what it takes, if anything, and Times how often, if more than once.
	Option *combat.Option
	Times  int
	// Lit marks one that is likely to be wanted, or a switch that is on.
	Lit bool
	// Approach is what it takes, on a map, to get near enough.
	Approach Approach
}

// Picked returns the draft's targets.
func (p *Panel) Picked() (picked []*rules.Creature) {
	for _, id := range p.Targets {
		picked = append(picked, p.Fight.Creatures[id])
	}
	return picked
}

// Panel draws the panel's page, in the place of the message that was tapped if that is private.
func (v View) Panel(p *Panel) Reply {
	v = v.Private()
	c, r := &card{colour: sky}, Reply{Private: true, Replaces: true}
	if p.Page.ForGM() {
		c.colour = grey
	}
	if p.Note != "" {
		c.add("⚠️ " + esc(p.Note))
	}
	p.Content.draw(v, p, c, &r)
	r.Embed = c.embed()
	if p.Who != nil {
		return v.withCreature(p.Who, r)
	}
	return r
}

// Under puts a result after the panel that brought it about.
func Under(panel, result Reply) Reply {
	panel.Then, panel.Result = []Reply{result}, result.Result
	return panel
}

// ClosedPanel is what is left of a panel that has nothing more to offer.
func ClosedPanel(why string) Reply { return Reply{Content: "-# " + why, Private: true, Replaces: true} }

// menuID returns the id of the menu that answers with an input.
func (p *Panel) menuID(input Input) string { return p.Doing(input).id(TapPanel, p.Fight) }

func (p *Panel) button(label string, style discordgo.ButtonStyle, d Draft) discordgo.MessageComponent {
	if d.Input == Reopen {
		return opener(label, style, p.Fight, d)
	}
	return button(label, style, d.tap(TapPanel, p.Fight))
}

func (p *Panel) back() discordgo.MessageComponent {
	d := p.Doing(Back)
	if p.Page.ForGM() {
		d = p.On(ToolsPage)
	}
	return p.button("Back", discordgo.SecondaryButton, d)
}

func (p *Panel) buttons(offers []Offer) (row buttons) {
	for _, offer := range offers {
		style := discordgo.SuccessButton
		switch input := offer.Draft.Input; {
		case !offer.Lit:
			style = discordgo.SecondaryButton
		case input == Take || input == Reopen || input == Chase:
			style = discordgo.PrimaryButton
		}
		row = append(row, p.button(p.label(offer), style, offer.Draft))
	}
	return row
}

// inputLabels name buttons by what they do. A switch keeps its label, so that it stays under the same thumb.
var inputLabels = map[Input]string{
	FlipAdvantage: "Advantage", FlipDisadvantage: "Disadvantage", FlipFlanked: "Flanked", FlipCover: "Cover",
	FlipAlly: "Ally", FlipMastery: "No mastery", PassTurn: "End turn", Dismiss: "Take out of the fight",
	Autoplay: playTurnLabel,
}

// pageLabels name the other buttons, by the page that they lead to.
var pageLabels = map[Page]string{
	MainPage: "My turn", HealPage: "Heal", MovePage: "Move", RecoverPage: "Recover",
	ToolsPage: "GM tools", DamagePage: "Damage", RestorePage: "Heal", ConditionPage: "Conditions",
	FinishPage: "End the fight",
}

func (p *Panel) label(offer Offer) string {
	switch d := offer.Draft; {
	case offer.Option != nil:
		return offer.Approach.label(optionLabel(offer.Option) + timesMark(offer.Times))
	case d.Input == Autoplay && d.OutOfTurn:
		return playLegendLabel
	case d.Input == Chase:
		return ChaseLabel(offer.Approach.Dash, p.Picked())
	case d.Input == Reopen && d.Who != 0:
		return "Act as " + shortName(p.Fight.Creatures[d.Who].Name, 30)
	case inputLabels[d.Input] != "":
		return inputLabels[d.Input]
	default:
		return pageLabels[d.Page]
	}
}

func optionLabel(o *combat.Option) string {
	switch {
	case o.Kind == combat.ToSaveFromDeath:
		return "Death save"
	case o.Kind == combat.ToStand:
		return "Stand"
	case o.Skip > 0:
		return "Rest of " + o.Name()
	case o.Known != nil && o.Known.Everyone:
		return strings.TrimSuffix(o.Name(), " Action")
	}
	return o.Name()
}

// timesMark returns " ×2", or nothing for once.
func timesMark(times int) string {
	if times <= 1 {
		return ""
	}
	return " ×" + number(times)
}

// groupName names one creature, or several of a kind.
func groupName(group []*rules.Creature) string {
	if len(group) == 1 {
		return shortName(group[0].Name, 40)
	}
	kind, _ := names.Group(group[0].Name)
	return names.Clip(kind, 40) + timesMark(len(group))
}

// firstBriefs has a line for each of the first few creatures, and one that counts the rest.
func (v View) firstBriefs(creatures []*rules.Creature, most int) []string {
	if len(creatures) <= most {
		return v.briefs(creatures)
	}
	return append(v.briefs(creatures[:most]), "…and "+number(len(creatures)-most)+" more")
}
