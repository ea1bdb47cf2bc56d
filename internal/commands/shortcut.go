package commands

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/view"
)

// announced is shown for a turn's mention, which has the likeliest shortcuts too.
func (c *call) announced(f combat.Fight) view.Fight {
	shown := c.shown(f)
	if shown.Turn != nil {
		shown.Turn.Shortcuts = c.panels().Shortcuts(shown.Fight)
	}
	return shown
}

// shortcutTapped does what the button named, if that is still just what it would come to, or asks for what it lacks.
func shortcutTapped(c *call) (view.Reply, error) {
	p, _, err := c.tappedPanel()
	if err != nil {
		return view.Reply{}, err
	}
	shortcuts := c.panels().Shortcuts(p.Fight)
	i := slices.IndexFunc(shortcuts, func(d view.Shortcut) bool { return d.Key() == p.Option })
	if i < 0 {
		err := refusal.Newf("That move has been made already, or its target has changed, so nothing was done.")
		return view.Reply{}, view.WithMyTurn(err, p.Fight)
	}
	shortcut := shortcuts[i]
	if shortcut.Action != nil {
		p.Targets = shortcut.Aim.Targets()
		return c.play(shortcut.Action, shortcut.Group[0], false, p.Picked()...)
	}
	o := p.Find(view.OptionKey(shortcut.Option))
	if o == nil {
		return c.noLongerOffered(p)
	}
	p.Whole = shortcut.Times > 1
	p.Prepare(o)
	return c.redraw(p)
}

// overMention puts a result in the place of the mention that was tapped, so that the turn is one message. It does so
// only while nothing public has happened since: no result is written over, and the channel stays in order.
func overMention(run runner) runner {
	return func(c *call) (view.Reply, error) {
		reply, err := run(c)
		if mention := c.tap.BareMention(); err == nil && mention != 0 && !reply.Private {
			reply.Replaces = c.isLatestPublic(mention)
		}
		return reply, err
	}
}

func (c *call) isLatestPublic(entry int64) bool {
	if entry == c.tx.NextNumber()-1 {
		return true
	}
	latest := c.tx.Log(campaign.Audience{}, 1)
	return len(latest) == 1 && latest[0].Number == entry
}

// withShortcutsAgain offers the turn's shortcuts under the undoing of one, whose result may have taken the mention's
// place.
func (c *call) withShortcutsAgain(reply view.Reply, undone *campaign.Entry) view.Reply {
	f, fighting := c.fight(c.Channel)
	if !fighting || undone.Play == nil || undone.Amends != 0 || reply.Private || !f.IsTurnOf(undone.Play.Actor()) {
		return reply
	}
	return c.view().WithTurn(reply, c.announced(f).Turn)
}
