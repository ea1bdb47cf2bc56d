package campaign

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// What marks an archive. Version rises whenever an older release could not read the format.
const (
	Format  = "gambeson-campaign"
	Version = 1
)

// GuildID is a Discord server, and so a campaign.
type GuildID string

// Archive is a whole campaign, less its undo history.
type Archive struct {
	Format     string                   `json:"format"`
	Version    int                      `json:"version"`
	Guild      GuildID                  `json:"guild"`
	Settings   Settings                 `json:"settings"`
	Creatures  []*rules.Creature        `json:"creatures"`
	Bestiary   []*rules.Creature        `json:"bestiary"`
	Encounters []*combat.Encounter      `json:"encounters"`
	Players    map[rules.UserID]*Player `json:"players"`
	Habits     map[rules.ID]*Habit      `json:"habits"`
	Log        []Entry                  `json:"log"`
	// Abridged says that older log entries did not fit, and were left out.
	Abridged bool `json:"abridged,omitzero"`
}

// ReadArchive reads an export, and refuses one that is damaged or from a newer release.
func ReadArchive(text []byte) (*Archive, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), text)
	if err != nil {
		return nil, refusal.Newf("That file is not UTF-8 text. Attach the one that `/campaign export` made or, if you edited it, save it again as UTF-8.")
	}
	var mark struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	if json.Unmarshal(text, &mark) != nil || mark.Format != Format || mark.Version < 1 {
		return nil, refusal.Newf("That is not a whole Gambeson campaign. Attach the file that `/campaign export` made; monsters go through `/monster import`.")
	}
	if mark.Version > Version {
		return nil, refusal.Newf("That export is format %d, from a newer Gambeson; this one reads up to format %d. Ask the bot's admin to upgrade it.", mark.Version, Version)
	}
	a := &Archive{}
	err = json.Unmarshal(text, a)
	if err != nil && refusal.As(err) == nil {
		err = refusal.Newf("A value has the wrong type (%s).", err.Error())
	}
	if err == nil {
		err = a.validate()
	}
	if err != nil {
		return nil, refusal.Newf("That export is damaged. %s Export the campaign again, or mend the file.", err)
	}
	return a, nil
}

func (a *Archive) validate() error {
	if a.Settings.Secrecy != "" && !slices.Contains(Secrecies, a.Settings.Secrecy) {
		return refusal.Newf("“%s” is not a known secrecy.", string(a.Settings.Secrecy))
	}
	if slices.Contains(slices.Concat(a.Creatures, a.Bestiary), nil) || slices.Contains(a.Encounters, nil) ||
		slices.Contains(slices.Collect(maps.Values(a.Players)), nil) || slices.Contains(slices.Collect(maps.Values(a.Habits)), nil) {
		return refusal.Newf("It has an empty record.")
	}
	return cmp.Or(
		a.Settings.Rules.Validate(), validateCreatures(a.Creatures, MaxCreatures), validateCreatures(a.Bestiary, MaxBestiary),
		a.validateSeats(), a.validateLog(),
	)
}

func validateCreatures(creatures []*rules.Creature, limit int) error {
	if len(creatures) > limit {
		return refusal.Newf("It lists %d creatures where the limit is %d.", len(creatures), limit)
	}
	seen := map[string]bool{}
	for _, c := range creatures {
		if err := c.Validate(); err != nil {
			return refusal.Newf("%s: %s", c.Name, err)
		}
		if seen[names.Fold(c.Name)] {
			return refusal.Newf("Two creatures are called %s.", c.Name)
		}
		seen[names.Fold(c.Name)] = true
	}
	return nil
}

// maxSerial bounds IDs and entry numbers, so that counting on from them cannot overflow.
const maxSerial = 1 << 40

// validateSeats checks that creatures and encounters agree about who is where.
func (a *Archive) validateSeats() error {
	seats, channels := map[rules.ID]rules.ChannelID{}, map[rules.ChannelID]bool{}
	for _, c := range a.Creatures {
		if _, taken := seats[c.ID]; taken || c.ID < 1 || c.ID > maxSerial {
			return refusal.Newf("%s has no id of its own.", c.Name)
		}
		seats[c.ID] = c.Seat.Channel
	}
	disagree := refusal.Newf("Its encounters and its creatures disagree about who is fighting.")
	for _, e := range a.Encounters {
		if e.Channel == "" || channels[e.Channel] || len(e.Order) > combat.MaxCombatants || e.Turn != 0 && seats[e.Turn] != e.Channel {
			return disagree
		}
		channels[e.Channel] = true
		for _, place := range e.Order {
			if seats[place.ID] != e.Channel {
				return disagree
			}
			seats[place.ID] = ""
		}
	}
	for _, channel := range seats {
		if channel != "" {
			return disagree
		}
	}
	return nil
}

func (a *Archive) validateLog() error {
	var last int64
	for _, e := range a.Log {
		if e.Number <= last || e.Number > maxSerial || e.Volley != nil && (len(e.Volley.Swings) == 0 || len(e.Volley.Swings) > rules.MaxSwings) {
			return refusal.Newf("Log entry %d is out of order or incomplete.", e.Number)
		}
		last = e.Number
	}
	return nil
}

// MoveTo fits an archive to the server that imports it. Another server's role and channels mean
// nothing there, so it keeps its own GM role, the first encounter moves to channel, and any
// others end. MoveTo returns how many ended.
func (a *Archive) MoveTo(guild GuildID, channel rules.ChannelID, gmRole RoleID) (ended int) {
	if a.Guild == guild {
		return 0
	}
	a.Guild, a.Settings.GMRole = guild, gmRole
	if len(a.Encounters) == 0 {
		return 0
	}
	kept := a.Encounters[0]
	for _, c := range a.Creatures {
		if c.Seat.Channel == kept.Channel {
			c.Seat.Channel = channel
		} else {
			c.Seat = rules.Seat{}
		}
	}
	for i, e := range a.Log {
		if e.Channel == kept.Channel {
			a.Log[i].Channel = channel
		}
	}
	ended, kept.Channel, a.Encounters = len(a.Encounters)-1, channel, a.Encounters[:1]
	return ended
}
