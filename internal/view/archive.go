package view

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

func contentsWords(c campaign.Contents) string {
	list := []string{
		count(c.Count[campaign.CreatureKind], "creature") + " on the table",
		number(c.Count[campaign.BestiaryKind]) + " in the bestiary",
		count(c.Count[campaign.EncounterKind], "encounter"),
	}
	if n := c.Count[campaign.PreparedKind]; n > 0 {
		list = append(list, number(n)+" prepared")
	}
	if n := c.Count[campaign.MapKind]; n > 0 {
		list = append(list, count(n, "map"))
	}
	log := number(c.Count[campaign.EntryKind]) + " in the log"
	if c.Abridged {
		log += " (older entries did not fit)"
	}
	return and(append(list, log)) + mapsLeftOut(c)
}

func mapsLeftOut(c campaign.Contents) string {
	var list []string
	if n := c.LeftOut[campaign.MapKind] + c.LeftOut[campaign.LaidKind]; n > 0 {
		list = append(list, count(n, "map"))
	}
	if n := c.LeftOut[campaign.PictureKind]; n > 0 {
		list = append(list, count(n, "map picture"))
	}
	if list == nil {
		return ""
	}
	return ". It had no room for " + and(list) + ", so keep those files to import again"
}

// withExport is a reply with an export attached, unless that is nil.
func (v View) withExport(card *card, export *campaign.Export) Reply {
	r := v.reply(card)
	if export != nil {
		name := "gambeson-campaign.json"
		if export.Compressed {
			name += ".gz"
		}
		r.Files = []File{{Name: name, Data: export.Data}}
	}
	return r
}

// campaignLine names a campaign, unless it is the first and so most likely the only one.
func campaignLine(c campaign.Ref) string {
	if c.ID == campaign.Main {
		return ""
	}
	return "This channel plays in " + bold(esc(c.Name)) + "."
}

// Exported hands a campaign over.
func (v View) Exported(c campaign.Ref, export campaign.Export) Reply {
	card := &card{title: "Campaign exported", colour: green}
	card.add(campaignLine(c), capital(contentsWords(export.Contents))+".",
		"It holds every secret, so keep it from players. `/campaign import` reads it on any server.")
	return v.withExport(card, &export)
}

// CurrentCampaign is the campaign that a question is about.
type CurrentCampaign struct {
	campaign.Ref
	Creatures int
	// Next is its next entry number, by which a button can tell that nothing has happened since.
	Next int64
}

func wouldGo(creatures int) string {
	return fmt.Sprintf("would go: %s, the bestiary, the rules and the log. `/undo` cannot bring it back, "+
		"but for %d days `/campaign restore` can, and you will be handed an export of it.",
		count(creatures, "creature"), campaign.KeptDays)
}

func (v View) ask(title string, confirm, cancel Tap, lines ...string) Reply {
	r := v.reply(&card{title: title, colour: red, lines: nonEmpty(lines...)})
	r.offer(button("Confirm", discordgo.DangerButton, confirm), plainButton("Cancel", cancel))
	return r
}

// AskToReset asks before a campaign is erased.
func (v View) AskToReset(p CurrentCampaign) Reply {
	return v.ask("Erase this campaign?", tap(ConfirmReset, p.Next), tap(Cancel, p.Next),
		campaignLine(p.Ref), "Everything here "+wouldGo(p.Creatures))
}

// AskToImport asks before a campaign is replaced by the file that was staged under ticket.
func (v View) AskToImport(p CurrentCampaign, incoming campaign.Contents, ticket int64) Reply {
	return v.ask("Replace this campaign?", tap(ConfirmImport, p.Next, ticket), tap(Cancel, p.Next),
		campaignLine(p.Ref), "The file has "+contentsWords(incoming)+".", "Everything here "+wouldGo(p.Creatures))
}

// AskToDelete asks before a campaign is deleted.
func (v View) AskToDelete(p CurrentCampaign) Reply {
	confirm, cancel := tap(ConfirmDelete, p.Next, int64(p.ID)), tap(CancelDelete, p.Next, int64(p.ID))
	return v.ask("Delete a campaign?", confirm, cancel,
		"Everything in "+bold(esc(p.Name))+" "+wouldGo(p.Creatures), "Its channels would play in **main** again.")
}

// AskToRestore asks before a kept campaign is brought back. others is how many more there are to choose from.
func (v View) AskToRestore(p CurrentCampaign, k campaign.Kept, others int) Reply {
	where := "It would take the place of what is here now (" + count(p.Creatures, "creature") +
		"), which is kept in its turn."
	if k.Cause == campaign.Delete {
		where = "It would come back beside the server's other campaigns."
	}
	var more string
	switch {
	case others == 1:
		more = "`name` picks another: there is 1 more."
	case others > 1:
		more = "`name` picks another: there are " + number(others) + " more."
	}
	confirm, cancel := tap(ConfirmRestore, p.Next, k.Copy), tap(CancelRestore, p.Next, k.Copy)
	return v.ask("Bring this back?", confirm, cancel, keptLine(k), where, more)
}

func keptNote(old *campaign.Export) string {
	note := fmt.Sprintf("For %d days, `/campaign restore` brings back what was there. ", campaign.KeptDays)
	if old == nil {
		return note + "It is too large to attach."
	}
	return note + "It is attached too, for `/campaign import`."
}

// Erased confirms a reset. old is the export of what was there, or nil if it was too large.
func (v View) Erased(old *campaign.Export) Reply {
	return v.withExport(&card{title: "The campaign is erased", colour: green, lines: []string{keptNote(old)}}, old)
}

// Replaced confirms an import. old is as for Erased.
func (v View) Replaced(incoming campaign.Contents, move *campaign.Move, old *campaign.Export) Reply {
	card := &card{title: "Campaign imported", colour: green}
	card.add(capital(contentsWords(incoming)) + ".")
	if move.Moved {
		card.add("One encounter moved to this channel.")
	}
	if move.Ended > 0 {
		card.add(count(move.Ended, "encounter") + " ended, having no channel in this campaign.")
	}
	card.add("Characters keep their players. To give one to someone else, use `/character edit owner:`.", keptNote(old))
	return v.withExport(card, old)
}

// Deleted confirms a deletion. old is as for Erased.
func (v View) Deleted(c campaign.Ref, old *campaign.Export) Reply {
	card := &card{title: "Campaign deleted", colour: green}
	card.add(bold(esc(c.Name))+" is gone, and its channels play in **main** again.", keptNote(old))
	return v.withExport(card, old)
}

// Restored confirms that a kept campaign is back.
func (v View) Restored(k campaign.Kept, fightsElsewhere []rules.ChannelID) Reply {
	card := &card{title: "Campaign restored", colour: green}
	next := "To change your mind, run `/campaign restore` again."
	if k.Cause == campaign.Delete {
		next = "To play it, run `/campaign use` in each of its channels."
	}
	card.add(keptLine(k), next)
	for _, channel := range fightsElsewhere {
		card.add("Its fight in <#" + esc(string(channel)) + "> waits until you run `/campaign use` there. " +
			"`/encounter leave` frees anyone who is needed sooner.")
	}
	return v.reply(card)
}

func keptCause(k campaign.Kept) string {
	if k.Cause == campaign.Delete {
		return "deleted"
	}
	return "before the " + string(k.Cause)
}

func keptLine(k campaign.Kept) string {
	return fmt.Sprintf("%s, %s on %s, with %s.",
		bold(esc(k.Name)), keptCause(k), k.At.Format(keptTime), count(k.Creatures, "creature"))
}

const keptTime = "2 Jan 15:04 UTC"

// KeptLabels gives each kept campaign a different name to be chosen by.
func KeptLabels(all []campaign.Kept) (labels []string) {
	for _, k := range all {
		base := fmt.Sprintf("%s %s on %s", names.Clip(k.Name, 50), keptCause(k), k.At.Format(keptTime))
		label := base
		for n := 2; slices.Contains(labels, label); n++ {
			label = fmt.Sprintf("%s (%d)", base, n)
		}
		labels = append(labels, label)
	}
	return labels
}

// Cancelled confirms that nothing happened.
func Cancelled() Reply { return Reply{Content: "Cancelled. Nothing was changed.", Private: true} }
