package view

import (
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Aftermath is what an amendment did to the entries that came after it.
type Aftermath struct {
	Changes []Change
	// Creatures are all that it changed.
	Creatures []*rules.Creature
	// Fight is set if it is now another's turn.
	Fight *Fight
}

// Change is an entry that comes out differently, by its summary before and after.
type Change struct {
	Was, Is      string
	Void, Secret bool
}

const voidMark = "Did not happen: "

// Resummarise returns the summary of an entry that has been played again. differs says that its outcome does.
func (v View) Resummarise(summary string, p Played, void, differs bool) string {
	summary = strings.TrimPrefix(summary, voidMark)
	rolled := p.Play.Attack != nil || p.Play.Attacks != nil || p.Play.Save != nil || p.Play.Use != nil ||
		p.Play.Damage != nil || p.Play.Check != nil || p.Play.Death != nil || p.Play.Turn != nil || onlyMoves(p)
	switch {
	case void && p.Play.Next == nil: // the end of a turn is named for the turn after it, which did come
		return voidMark + summary
	case differs && rolled && !void:
		return v.Play(p).Summary
	}
	return summary
}

// WithAftermath follows an amended result with a message of its own, since that result may be far up the channel.
func (v View) WithAftermath(r Reply, a Aftermath) Reply {
	const most = 8
	v = v.PrivateIf(r.Private)
	changes := slices.DeleteFunc(slices.Clone(a.Changes), func(c Change) bool { return c.Secret && !v.private })
	if len(changes) > 0 {
		card := &card{title: "↪️ That changes what came after", colour: orange}
		card.add(names.Of(changes[:min(len(changes), most)], changeLine)...)
		if len(changes) > most {
			card.add("…and " + number(len(changes)-most) + " more, in `/log show`.")
		}
		known := slices.DeleteFunc(slices.Clone(a.Creatures), func(c *rules.Creature) bool { return !v.knowsOf(c) })
		card.paragraph(v.briefs(known[:min(len(known), most)])...)
		r.Then = append(r.Then, v.reply(card))
	}
	if a.Fight != nil { // the latest buttons in the channel are out of date
		v.private = false
		r.Then = append(r.Then, v.NewTurn(*a.Fight, Played{}))
	}
	return r
}

func changeLine(c Change) string {
	switch {
	case c.Void:
		return "~~" + esc(c.Was) + "~~ did not happen."
	case c.Was == voidMark+c.Is:
		return esc(c.Is) + ", after all."
	case c.Was == c.Is:
		return esc(c.Is) + ": its rolls come out differently."
	}
	return "~~" + esc(c.Was) + "~~\n" + esc(c.Is)
}

// AmendmentUndone announces the undo of an entry that amended an earlier one, and that the earlier one stands.
// checker is the creature whose Concentration check it was, or nil.
func (v View) AmendmentUndone(e, earlier *campaign.Entry, checker *rules.Creature, restored []*rules.Creature) Reply {
	if checker != nil {
		check := *e
		check.Summary = checker.Name + "'s Concentration check"
		e = &check
	}
	r := v.Undone(e, restored)
	stands := "This stands: " + esc(earlier.Summary)
	if checker != nil {
		stands = "The check is owed again. " + stands
		r.offer(owedButtons(checker)...)
	}
	undone, rest, _ := strings.Cut(r.Embed.Description, "\n")
	r.Embed.Description = names.Clip(strings.TrimSpace(undone+"\n"+stands+"\n"+rest), maxDescription)
	return r
}
