package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Panel is the private message from which a creature acts, or a GM mends things.
type Panel struct {
	Draft
	Fight combat.Fight
	// Note says why the last tap did less than it might have.
	Note string
	// Legends could take a legendary action now. They are for the GM.
	Legends []*rules.Creature

	// The rest is not set on the GM's pages.
	Who *rules.Creature
	// Able is all of its group who can act, Group those whom the panel is for, and Waiting those of them who attack.
	Able, Group, Waiting []*rules.Creature
	Habit                combat.Habit
	SwingsLeft           int
	Favourite            string
	// Options are on the sheet, and OffSheet the rest of its classes' spells.
	Options, OffSheet []combat.Option
	// Needs is that of the chosen option, and Forms the shapes that it could take.
	Needs combat.Needs
	Forms []string
}

// Find returns the option that has a key, or nil.
func (p *Panel) Find(key Key) *combat.Option {
	for _, options := range [][]combat.Option{p.Options, p.OffSheet} {
		if i := slices.IndexFunc(options, func(o combat.Option) bool { return OptionKey(&o) == key }); i >= 0 {
			return &options[i]
		}
	}
	return nil
}

// Chosen returns the draft's option, or nil.
func (p *Panel) Chosen() *combat.Option { return p.Find(p.Option) }

// Standing changes when an option would come to something else: others would take it, or it has become too late.
func (p *Panel) Standing(o *combat.Option) Key {
	return KeyOf(combat.IDs(p.Waiting...), o.Late, o.Skip)
}

// taking returns the draft of an option's button, which has the option's standing in place of a choice.
func (p *Panel) taking(o *combat.Option) Draft {
	d := p.Draft
	d.Input, d.Option, d.Choice = Take, OptionKey(o), p.Standing(o)
	return d
}

func (p *Panel) id(d Draft) string { return d.id(TapPanel, p.Fight) }

func (p *Panel) button(label string, style discordgo.ButtonStyle, d Draft) discordgo.MessageComponent {
	return discordgo.Button{Label: names.Clip(label, 80), Style: style, CustomID: p.id(d)}
}

func (p *Panel) plain(label string, d Draft) discordgo.MessageComponent {
	return p.button(label, discordgo.SecondaryButton, d)
}

func styleIf(condition bool, style discordgo.ButtonStyle) discordgo.ButtonStyle {
	if condition {
		return style
	}
	return discordgo.SecondaryButton
}

// Panel draws the panel's page, in the place of the message that was tapped if that is private.
func (v View) Panel(p *Panel) Reply {
	v = v.Private()
	c, r := &card{colour: sky}, Reply{Private: true, Replaces: true}
	c.add(when(p.Note != "", "⚠️ "+esc(p.Note)))
	switch p.Page {
	case MainPage:
		v.mainPage(p, c, &r)
	case UsePage:
		v.usePage(p, c, &r)
	case HealPage, BookPage:
		v.listPage(p, c, &r)
	case MovePage, RecoverPage:
		v.footworkPage(p, c, &r)
	default:
		v.gmPage(p, c, &r)
	}
	r.Embed = c.embed()
	if p.Who != nil {
		return v.of(p.Who, r)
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

// groupName names one creature, or several of a kind.
func groupName(group []*rules.Creature) string {
	if len(group) == 1 {
		return shortName(group[0].Name, 40)
	}
	kind, _ := names.Group(group[0].Name)
	return names.Clip(kind, 40) + " ×" + number(len(group))
}

func (v View) mainPage(p *Panel, c *card, r *Reply) {
	switch c.title = esc(groupName(p.Group)); {
	case p.OutOfTurn:
		c.title += " · between turns"
	case p.Fight.InLair:
		c.title += "'s lair"
	default:
		c.title += " · round " + number(p.Fight.Round)
	}
	v.ownNumbers(p, c)
	quick, shown := v.quickButtons(p)
	aims := len(quick) > 0 // those go for the target that is set, so it must be seen
	c.paragraph(v.optionLines(p)...)
	c.paragraph(v.leftLine(p), when(aims, v.aimLine(p, p.Switches)))
	if v.gm {
		c.section("Monsters", v.monsterLine(p))
	}
	if aims {
		r.pick(v.targetPicker(p))
	}
	r.offer(quick...)
	r.pick(picker{
		id: p.id(p.doing(PickOption)), noun: "actions", page: p.ListPage, choices: v.actionChoices(p, shown),
		placeholder: either(len(v.book.Kit(p.Who).Spells)+len(p.OffSheet) > 0, "Spells and features", "Other actions"),
	})
	if len(p.attacks()) > 0 {
		r.offer(v.switchButtons(p)...)
	}
	r.offer(v.closingButtons(p)...)
}

func (v View) ownNumbers(p *Panel, c *card) {
	const mostListed = 8
	if len(p.Group) == 1 {
		c.add(v.status(p.Who)...)
	} else {
		c.add(v.briefs(p.Group[:min(len(p.Group), mostListed)])...)
		c.add(when(len(p.Group) > mostListed, "…and "+number(len(p.Group)-mostListed)+" more"))
	}
	kit := v.book.Kit(p.Who)
	uses := names.Of(kit.Counted(), func(k *rules.Known) string { return usesWords(p.Who, k) })
	c.add(v.defenceBrief(p.Who), dotted(append([]string{slotsLine(p.Who, kit)}, uses...)...))
	if speed := p.Who.Momentum * rules.Square; speed > 0 && !p.Who.Seat.Moved && !p.OutOfTurn && v.book.Uses(rules.Stagger) {
		c.addf("🏃 Momentum calls for a move of %d ft.", speed)
	}
}

// leftLine says what is left of the turn.
func (v View) leftLine(p *Panel) string {
	turn, unable := p.Habit.Turn, cmp.Or(lifeWords(p.Who), v.book.Incapacitated(p.Who))
	switch {
	case unable != "":
		return capital(esc(unable)) + ", and cannot act."
	case p.Fight.InLair && !p.OutOfTurn:
		return either(turn.Actions > 0, "The lair has acted.", "Choose a lair action, or end the turn.")
	case turn.Legendary && p.OutOfTurn:
		return "It has taken its legendary action for this turn."
	case len(p.special()) > 0:
		return "Choose one legendary action."
	case p.OutOfTurn:
		return either(p.Habit.Reacted, "The reaction is spent.", when(len(p.attacks()) > 0, "An attack now takes the reaction."))
	case len(p.Waiting) < len(p.Group):
		return "Yet to act: " + esc(few(creatureNames(p.Waiting), 4)) + "."
	}
	action := either(turn.Actions <= 0, "action", when(turn.Swings > 0, count(turn.Swings, "more attack")))
	left := present(either(turn.Held != "", "the rest of "+esc(turn.Held), action), when(!turn.Bonus && p.hasBonusAction(), "bonus action"))
	return either(len(left) > 0, "Left: "+and(left)+".", "The action is spent.")
}

func (p *Panel) hasBonusAction() bool {
	return slices.ContainsFunc(p.Options, func(o combat.Option) bool { return o.Time == rules.BonusAction })
}

// attacks lists the options to attack: an unfinished Multiattack first, then the favourite, and other ways to use a weapon last.
func (p *Panel) attacks() (all []*combat.Option) {
	for i := range p.Options {
		if p.Options[i].Verb == combat.ToAttack {
			all = append(all, &p.Options[i])
		}
	}
	rank := func(o *combat.Option) int {
		return slices.Index([]bool{o.Skip > 0, o.Name() == p.Favourite, o.Armed.Routine != nil, o.Armed.Base == o.Name(), true}, true)
	}
	slices.SortStableFunc(all, func(a, b *combat.Option) int { return cmp.Compare(rank(a), rank(b)) })
	return all
}

// isBasic picks out what anyone may do with an action and no dice, as dodging is.
func isBasic(o *combat.Option) bool {
	return o.Known != nil && o.Known.Everyone && o.Time == rules.Action && len(o.Known.Choices) == 0 &&
		slices.ContainsFunc(o.Known.Do, func(s rules.Step) bool { return s.MakesEffect() })
}

// special lists the legendary actions or the lair's. Where there are any, they are what the panel is open for.
func (p *Panel) special() (all []*combat.Option) {
	for i := range p.Options {
		if o := &p.Options[i]; o.Time == rules.Legendary || o.Time == rules.Lair {
			all = append(all, o)
		}
	}
	return all
}

// quickButtons is one row of the likeliest options. It also returns those that it shows.
func (v View) quickButtons(p *Panel) (row buttons, shown []*combat.Option) {
	const mostBasic = 2
	if special := p.special(); len(special) > 0 {
		shown = special[:min(len(special), maxInRow)]
		for _, o := range shown {
			row = append(row, p.button(o.Name(), styleIf(!o.Late, discordgo.PrimaryButton), p.taking(o)))
		}
		return row, shown
	}
	var basic []*combat.Option
	for i := range p.Options {
		if o := &p.Options[i]; isBasic(o) && len(basic) < mostBasic {
			basic = append(basic, o)
		}
	}
	for i, o := range p.attacks() {
		label := when(o.Skip > 0, "Rest of ") + o.Name()
		if likely := i == 0 || o.Armed.Base == o.Name(); likely && len(row)+len(basic) < maxInRow {
			row, shown = append(row, p.button(label, styleIf(!o.Late, discordgo.PrimaryButton), p.taking(o))), append(shown, o)
		}
		if i == 0 && o.Time == rules.OneAttack && p.SwingsLeft > 1 {
			whole := p.taking(o)
			whole.Whole = true
			row = append(row, p.button(label+" ×"+number(p.SwingsLeft), discordgo.PrimaryButton, whole))
		}
	}
	for _, o := range basic {
		row = append(row, p.plain(strings.TrimSuffix(o.Name(), " Action"), p.taking(o)))
	}
	return row, append(shown, basic...)
}

// optionLines says what the likeliest options do.
func (v View) optionLines(p *Panel) []string {
	const most = 6
	options := p.special()
	if len(options) == 0 {
		options = p.attacks()
	}
	return names.Of(options[:min(len(options), most)], func(o *combat.Option) string {
		if o.Known == nil {
			return v.attackLine(p.Who, o.Armed)
		}
		about, cost := names.Clip(v.optionAbout(p.Who, o), MaxChoice), "costs "+number(o.Known.Points)
		return bold(esc(o.Name())) + bracket(when(o.Known.Points > 1 && !strings.Contains(about, cost), cost)) + " " + esc(about)
	})
}

// switchButtons keep their labels, so that they stay under the same thumb. The line on the aim says how they stand.
func (v View) switchButtons(p *Panel) buttons {
	on := p.Switches
	switcher := func(label string, lit, to combat.Switches) discordgo.MessageComponent {
		return p.button(label, styleIf(on&lit != 0, discordgo.SuccessButton), p.switched(to))
	}
	row := buttons{
		switcher("Advantage", combat.WithAdvantage, on.Flip(combat.WithAdvantage, combat.WithDisadvantage)),
		switcher("Disadvantage", combat.WithDisadvantage, on.Flip(combat.WithDisadvantage, combat.WithAdvantage)),
	}
	if v.book.Uses(rules.Flanking) || on&combat.Flanked != 0 {
		row = append(row, switcher("Flanked", combat.Flanked, on.Flip(combat.Flanked, 0)))
	}
	row = append(row, switcher("Cover", combat.HalfCover|combat.ThreeQuartersCover, on.Cycle(combat.HalfCover, combat.ThreeQuartersCover)))
	if v.book.Asks(p.Who, rules.AllyNear) || on&(combat.AllyBeside|combat.NoAlly) != 0 {
		row = append(row, switcher("Ally", combat.AllyBeside, on.Cycle(combat.AllyBeside, combat.NoAlly)))
	}
	return row
}

// closingButtons are footwork, healing and the ways out, as far as they fit in a row.
func (v View) closingButtons(p *Panel) (row buttons) {
	for i := range p.Options {
		switch o := &p.Options[i]; o.Verb {
		case combat.ToSaveFromDeath:
			row = append(row, p.button("Death save", discordgo.PrimaryButton, p.taking(o)))
		case combat.ToStand:
			row = append(row, p.plain("Stand", p.taking(o)))
		case combat.ToMove:
			row = append(row, p.plain("Move", p.On(MovePage)))
		case combat.ToRecover:
			row = append(row, p.plain("Recover", p.On(RecoverPage)))
		default:
		}
	}
	if len(p.listed(HealPage)) > 0 {
		row = append(row, p.plain("Heal", p.On(HealPage)))
	}
	if v.gm {
		row = append(row, opener("GM tools", discordgo.SecondaryButton, p.Fight, Draft{Picks: Picks{Input: Reopen, Page: ToolsPage}}))
	}
	if p.OutOfTurn {
		return append(row, myTurn(p.Fight, Reopen))
	}
	return append(row, p.button("End turn", discordgo.SuccessButton, p.doing(PassTurn)))
}
