package view

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

var rulesetLines = map[rules.Ruleset]string{
	rules.House:   "One roll against dodge, shield and armour. Their DR stacks, and what it stops staggers you.",
	rules.Dodge:   "Armour makes you easier to hit, and takes its DR off each hit.",
	rules.Layered: "One roll against three ACs. Shield and armour DR stack.",
	rules.Evasion: "Missed, blocked or wounded, with stagger and momentum.",
}

var secrecyLines = map[campaign.Secrecy]string{
	campaign.HideHP:   "players see a monster's health in words",
	campaign.HideAll:  "players see a monster's health in words, and none of its ACs, DR, stagger or damage before DR",
	campaign.HideNone: "players see every number",
}

func secrecyWords(s campaign.Secrecy) string {
	s = cmp.Or(s, campaign.HideHP)
	return fmt.Sprintf("Secrecy `%s`: %s.", s, secrecyLines[s])
}

func (v View) rulesCard(title string) *card {
	r := v.rules
	card := &card{title: title, colour: blue, footer: []string{v.rulesFooter()}}
	card.add(rulesetLines[r.Name()])
	if r.Uses(rules.EvasionOptions) {
		card.paragraph(
			"Size: "+either(r.Size == rules.FlatSize, "flat, ±2 at any distance from Medium", "2 for each step from Medium"),
			"Unarmoured: "+either(r.Unarmoured == rules.PlainUnarmoured, "plain, no doubling", "Acrobatics and Athletics count double"),
			"Sneak attack: "+either(r.Sneak == rules.UnblockableSneak, "unblockable", "adds to the attack roll"),
			"Damage cap: "+either(r.DamageCap, "on", "off"),
		)
	}
	return card
}

// Rules shows the rules in force.
func (v View) Rules() Reply {
	card := v.rulesCard(capital(v.rules.Name()) + " rules")
	card.paragraph(secrecyWords(v.secrecy))
	return v.reply(card)
}

// RulesSet confirms a change of rules. optionsGiven says whether any of the evasion options was.
func (v View) RulesSet(optionsGiven bool) Reply {
	summary := "Now playing under the " + string(v.rules.Name()) + " rules"
	card := v.rulesCard(summary)
	card.tail = []string{
		when(optionsGiven && !v.rules.Uses(rules.EvasionOptions), "ℹ️ `size`, `unarmoured`, `sneak` and `damage-cap` are saved, but are ignored except under evasion."),
		"Nobody's gear has changed, only how it is read. `/armour show` has your numbers.",
	}
	return v.change(card, summary)
}

// CampaignSet confirms the campaign's settings.
func (v View) CampaignSet(s *campaign.Settings) Reply {
	card := &card{title: "Campaign settings", colour: green}
	card.add("GMs: anyone with Manage Server"+when(s.GMRole != "", ", or the role <@&"+string(s.GMRole)+">")+".", secrecyWords(s.Secrecy))
	return v.change(card, "Changed the campaign's settings")
}

func holdings(a *campaign.Archive) string {
	return fmt.Sprintf("%s on the table, %d in the bestiary, %s and %d in the log", count(len(a.Creatures), "creature"), len(a.Bestiary), count(len(a.Encounters), "encounter"), len(a.Log)) +
		when(a.Abridged, " (older entries did not fit)")
}

// ArchiveFile encodes a campaign as an attachment, compressed if it would not fit otherwise. If even
// that is too large, it drops the older part of the log from a.
func ArchiveFile(a *campaign.Archive) (File, error) {
	data, err := json.Marshal(a)
	if err != nil || len(data) <= MaxFile {
		return File{Name: "gambeson-campaign.json", Data: data}, err
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err = w.Write(data)
	switch err = errors.Join(err, w.Close()); {
	case err != nil || packed.Len() <= MaxFile && len(data) <= campaign.MaxArchive:
		return File{Name: "gambeson-campaign.json.gz", Data: packed.Bytes()}, err
	case len(a.Log) == 0:
		return File{}, refusal.Newf("This campaign is too large for one attachment, even compressed. Ask the bot's admin for a `bot backup` instead.")
	}
	a.Log, a.Abridged = a.Log[len(a.Log)/2+1:], true
	return ArchiveFile(a)
}

// Exported hands a campaign over.
func (v View) Exported(a *campaign.Archive, file File) Reply {
	card := &card{title: "Campaign exported", colour: green}
	card.add(capital(holdings(a))+".", "It holds every secret, so keep it from players. `/campaign import` reads it on any server.")
	r := v.reply(card)
	r.Files = []File{file}
	return r
}

// AskFirst asks before a campaign is replaced. incoming is nil for a reset. next is the campaign's
// next entry number, by which the button can tell that nothing has happened since.
func (v View) AskFirst(incoming *campaign.Archive, creatures int, next, ticket int64) Reply {
	card, t := &card{title: "Erase this campaign?", colour: red}, tap(ConfirmReset, next)
	if incoming != nil {
		card.title, t = "Replace this campaign?", tap(ConfirmImport, next, ticket)
		card.add("The file has " + holdings(incoming) + ".")
	}
	card.addf("Everything here would go: %s, the bestiary, the rules and the log. `/undo` cannot bring it back, but you will be handed an export of it.", count(creatures, "creature"))
	r := v.reply(card)
	r.offer(button("Confirm", discordgo.DangerButton, t), plainButton("Cancel", tap(Cancel, next)))
	return r
}

// Replaced confirms an import or, if incoming is nil, a reset. old is the export of what was there,
// and ended the encounters that could not move.
func (v View) Replaced(incoming *campaign.Archive, old File, ended int) Reply {
	card := &card{title: "The campaign is erased", colour: green}
	if incoming != nil {
		card.title = "Campaign imported"
		card.add(capital(holdings(incoming))+".", when(ended > 0, "One encounter moved to this channel, and the other "+number(ended)+" ended, since their channels are on the old server."))
		card.add("Characters keep their players. To give one to someone else, use `/character edit owner:`.")
	}
	card.add("What was here before is attached, and `/campaign import` brings it back.")
	r := v.reply(card)
	r.Files = []File{old}
	return r
}

// Cancelled confirms that nothing happened.
func Cancelled() Reply { return Reply{Content: "Cancelled. Nothing was changed.", Private: true} }
