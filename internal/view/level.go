package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// The actions of a new level. Each carries the creature and that level.
const (
	PickFeature   Action = "pick"    // then the key of the feature's name
	ImproveScores Action = "improve" // then how many improvements are owed
)

// figureChanges lists what differs between the main figures of two versions of a sheet.
func (v View) figureChanges(before, after *rules.Creature) string {
	was, now := before.Fresh(), after.Fresh()
	var changes []string
	compare := func(what string, from, to int) {
		if from != to {
			changes = append(changes, what+" "+number(from)+" → "+number(to))
		}
	}
	compare("level", was.Level, now.Level)
	compare("HP", was.MaxHP, now.MaxHP)
	compare("AC", v.book.PlainAC(was), v.book.PlainAC(now))
	compare("PB", was.PB(), now.PB())
	for _, a := range rules.Abilities {
		compare(a.Label(), was.Score(a), now.Score(a))
	}
	return capital(dotted(changes...))
}

// Levelled says what a change of level brought, and offers what it leaves to choose. owed counts its ability score
// improvements.
func (v View) Levelled(c, before *rules.Creature, owed int) Reply {
	summary := c.Name + " is now level " + number(c.Level)
	card := &card{title: esc(summary), colour: green}
	had, has := v.book.Kit(before), v.book.Kit(c.Clone())
	card.add(v.figureChanges(before, c))
	if has.Slots != had.Slots || has.Pact != had.Pact {
		card.add(slotsLine(c, has))
	}
	const mostDescribed = 6
	brought := slices.DeleteFunc(slices.Concat(has.Features, has.Spells), func(k *rules.Known) bool {
		return k.Pick != nil || had.Known(k.Name) != nil
	})
	if len(brought) > mostDescribed {
		card.section("New", usesList(c, brought))
	} else {
		card.section("New", names.Of(brought, func(k *rules.Known) string { return featureLine(c, k) })...)
	}
	choices := names.Of(has.Unpicked(), pickLine)
	if owed > 0 {
		choices = append(choices, improvementLine(owed))
	}
	if has.HighestSlot(c) > had.HighestSlot(before) {
		choices = append(choices, bold("Spells")+" of level "+number(has.HighestSlot(c))+", with `/spell add`")
	}
	card.section("To choose", choices...)
	if c.Origin.File != nil {
		card.tail = []string{"The next import puts its own level and hit points in the place of these."}
	}
	r := v.withCreature(c, v.change(card, summary))
	r.offerImprovement(c, owed)
	return v.OfferNewPicks(r, c, nil)
}

func improvementLine(owed int) string {
	line := bold("Ability scores") + " from the menu, or a feat with `/feature add`"
	if owed > 1 {
		line += bracket(number(owed) + " times")
	}
	return line
}

func (r *Reply) offerImprovement(c *rules.Creature, owed int) {
	open := c.Improvable()
	if owed < 1 || len(open) == 0 {
		return
	}
	m := discordgo.SelectMenu{
		MenuType: discordgo.StringSelectMenu, Placeholder: "Raise one score by 2, or two by 1",
		CustomID: tap(ImproveScores, int64(c.ID), int64(c.Level), int64(owed)).id(), MaxValues: min(2, len(open)),
	}
	for _, a := range open {
		m.Options = append(m.Options,
			discordgo.SelectMenuOption{Label: a.Label(), Description: "Now " + number(c.Score(a)), Value: string(a)})
	}
	r.offer(m)
}

// OfferNewPicks adds a button for each way to make a character's open choices, but for those already offered.
func (v View) OfferNewPicks(r Reply, c *rules.Creature, offered []*rules.Known) Reply {
	var shown []string
	for _, choice := range v.book.Kit(c.Clone()).Unpicked() {
		if slices.Contains(names.Of(offered, rules.KnownName), choice.Name) {
			continue
		}
		var row buttons
		for _, name := range choice.Pick {
			if !slices.Contains(shown, name) { // Discord refuses two buttons with one id
				shown = append(shown, name)
				row = append(row, plainButton(name, tap(PickFeature, int64(c.ID), int64(c.Level), int64(KeyOf(name)))))
			}
		}
		r.offer(row...)
	}
	return r
}

// Improved confirms an ability score improvement, and offers the next if one is owed.
func (v View) Improved(c, before *rules.Creature, owed int) Reply {
	summary := c.Name + " improves"
	card := &card{title: esc(summary), colour: green}
	card.add(v.figureChanges(before, c))
	if owed > 0 {
		card.section("To choose", improvementLine(owed))
	}
	r := v.withCreature(c, v.change(card, summary))
	r.offerImprovement(c, owed)
	return r
}

// xpLine says what the foes who are out of a fight were worth, in all and to each character in it.
func xpLine(f combat.Fight) string {
	xp, characters, unrated := 0, 0, 0
	for _, c := range f.Creatures {
		switch sheet := c.OwnSheet(); {
		case !c.IsMonster():
			characters++
		case c.Friendly || c.IsSummoned() || !c.Out():
		case sheet.CR == 0 && sheet.HitDice.IsZero(): // made by hand, and not from a stat block
			unrated++
		default:
			xp += sheet.CR.XP()
		}
	}
	if xp == 0 {
		return ""
	}
	line := bold("XP: ") + thousands(xp)
	if characters > 1 {
		line += ", or " + thousands(xp/characters) + " each for " + number(characters)
	}
	if unrated > 0 {
		line += bracket("not counting " + count(unrated, "foe") + " with no rating")
	}
	return line
}
