package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/commands/panel"
	"gambeson/internal/importer/bestiary"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

// chooseSummons reads a use's choice, "Wolf" or "4 Wolf", into how many come and the entry that they are made from.
func (c *call) chooseSummons(a *combat.Use, user *rules.Creature) error {
	known := c.game().Known(user, a.Name, a.Spell, true)
	if known == nil || a.Form != nil || !known.Summons() || known.ChoiceEach && strings.Contains(a.Choice, ",") {
		return nil
	}
	number, rest, _ := strings.Cut(a.Choice, " ")
	if count, err := strconv.Atoi(number); err == nil {
		if count < 1 || count > rules.MaxSummoned {
			return refusal.Newf("From 1 to %d creatures can be summoned. Change the number in `choice`.",
				rules.MaxSummoned)
		}
		a.Summons, a.Choice = count, strings.TrimSpace(rest)
	}
	if !known.SummonsFromBestiary() || a.Choice == "" && known.Choices == nil {
		return nil
	}
	entry, err := c.findSummons(known.Feature, a.Choice)
	if err != nil {
		return err
	}
	a.Form = entry.Fresh()
	a.Form.Origin = rules.Origin{Read: entry.Origin.Read}
	return nil
}

// findSummons returns the entry that typed names or, if it is empty, the first choice that the bestiary has.
func (c *call) findSummons(f *rules.Feature, typed string) (*rules.Creature, error) {
	singular := strings.TrimSuffix(strings.Replace(names.Fold(typed), "ves", "f", 1), "s")
	if entry := cmp.Or(c.knownEntry(typed), c.knownEntry(singular)); entry != nil {
		return entry, nil
	}
	wanted := f.Choices
	if typed != "" && !bestiary.InSRD(c.shelf(), typed) || slices.Contains(f.Choices, typed) {
		offered := c.summonsNames(f)
		i, err := names.Pick("creature for "+f.Name, typed, offered)
		if err != nil {
			return nil, err
		}
		wanted = offered[i : i+1]
	} else if typed != "" {
		wanted = []string{typed}
	}
	for _, name := range wanted {
		if entry := c.knownEntry(name); entry != nil {
			return entry, nil
		}
	}
	if c.gm {
		return nil, refusal.Newf("The bestiary has no %s. %s", wanted[0], errNoSRD)
	}
	return nil, refusal.Newf("The bestiary has no %s. Ask your GM to run `/monster import source:srd`.", wanted[0])
}

// afterSummoned draws the panel of a summoned creature that has just gone: for the rest of its group, or closed.
func (c *call) afterSummoned(p *panel.Panel) (view.Reply, error) {
	f, fighting := c.fight(c.Channel)
	if !fighting || p.OutOfTurn || f.Current() == nil || !c.controls(f.Current()) {
		return view.ClosedPanel(p.Who.Name + " is gone."), nil
	}
	d := p.On(view.MainPage)
	d.Who, d.Alone = f.Current().ID, false
	return c.mainPage(c.panels().Open(f, d))
}

// summonsNames lists what a feature is offered to bring: its own choices, and the starters of its types.
func (c *call) summonsNames(f *rules.Feature) []string {
	all, types := slices.Clone(f.Choices), f.SummonableTypes()
	for _, starter := range c.allStarters() {
		if slices.Contains(types, starter.Type) {
			all = append(all, starter.Name)
		}
	}
	return distinct(all)
}

// hasSummoned reports whether a monster on the table is one that the caller's characters have summoned.
func (c *call) hasSummoned(listed store.Listing) bool {
	if listed.Owner != "" {
		return false
	}
	for _, l := range c.tx.Roster() {
		if l.Owner == c.User && slices.Contains(c.tx.Creature(l.ID).Followers(), listed.ID) {
			return true
		}
	}
	return false
}

// handOverFollowers has a character's summoned creatures go with it to its owner.
func (c *call) handOverFollowers(character *rules.Creature) {
	for _, id := range character.Followers() {
		if follower := c.tx.Creature(id); follower != nil {
			follower.Summoned.Player = character.Owner
		}
	}
}
